"""The traffic dispatcher who marks the player's place."""

from __future__ import annotations

import numpy as np
from PIL import Image

from elf import features
from kit import ball, box, decal, drum, egg, fit, fuse, group, hoop, lathe, move, puff, top_of, tube
from shapes import GOLD, RED, WHITE, Array, curve, fade, linear, oval, smooth
from studio import Catalogue, photograph, retouch

SKIN, HAIR, BLUE, BLACK = "#cc8650", "#40200e", "#1868e8", "#181e38"


def complexion(points: Array) -> Array:
    blush = np.exp(-(((abs(points[:, 0]) - 0.235) / 0.085) ** 2 + ((points[:, 1] + 0.115) / 0.065) ** 2))[:, None]
    return linear(SKIN) * (1 - blush * 0.7) + linear("#e85848") * blush * 0.7


def head() -> None:
    lumps = [
        egg((0, 0.03, 0), (0.33, 0.33, 0.28), SKIN, "skin"),
        egg((0, -0.1, 0.01), (0.335, 0.24, 0.26), SKIN, "skin"),
    ]
    features(top_of(fuse(lumps, complexion, "skin", 0.008, 120)), ("#b86818", "#482008"), HAIR, "#cc7848")
    for side in (1, -1):
        for x, y, z, r in ((0.3, 0.15, 0.1, 0.07), (0.25, 0.2, 0.16, 0.06), (0.35, 0.16, -0.02, 0.08)):
            ball((x * side, y, z), r, HAIR, "satin")
        for x, y in ((0.33, -0.2), (0.41, -0.16), (0.38, -0.27), (0.28, -0.28), (0.45, -0.23)):
            ball((x * side, y, -0.12), 0.08, HAIR, "satin")


def cap() -> None:
    with group((0, 0.235, 0), (4, 0, 0), (1, 1, 0.86)):
        drum(0.335, 0, 0.11, BLACK, "satin")
        for i, turn in enumerate(np.linspace(-90, 90, 15)):
            for row in (0, 1):
                if (i + row) % 2:
                    check = box((0, 0.036 + row * 0.046, 0.332), (0.037, 0.023, 0.008), WHITE, "skin", 0.004)
                    move(check, turn=(0, turn, 0))
        crown = curve([(0.32, 0.1), (0.36, 0.13), (0.48, 0.22), (0.36, 0.33), (0, 0.37)])
        lathe(crown, fade((0, 1, 0), {0.1: "#0848c0", 0.3: "#2888ff"}), "satin")
    with group((0, 0.232, 0.22), (-66, 0, 0)):
        puff(oval(0, 0, 0.33, 0.2, 2.3), 0, 0.028, "#0c50d0", "candy")
        hoop(oval(0, 0, 0.33, 0.2, 2.3), 0, 0.013, GOLD, "gold")
    with group((0, 0.445, 0.42)):  # the badge is a traffic light
        box((0, 0, 0), (0.15, 0.066, 0.025), GOLD, "gold", 0.045)
        box((0, 0, 0.012), (0.133, 0.05, 0.02), BLACK, "matte", 0.035)
        for x, colour in ((-0.083, "#ff1020"), (0, "#ffc000"), (0.083, "#18e040")):
            egg((x, 0, 0.03), (0.036, 0.036, 0.02), colour, "glass")


def headset() -> None:
    for side in (1, -1):
        egg((0.335 * side, -0.02, 0.04), (0.06, 0.135, 0.125), BLACK, "satin")
        egg((0.385 * side, -0.02, 0.04), (0.07, 0.112, 0.105), RED, "candy")
        tube([(0.4 * side, 0.05, 0.03), (0.35 * side, 0.28, 0.03)], 0.024, "#c8d6ec", "paint")
    tube(curve([(0.41, -0.06, 0.12), (0.38, -0.22, 0.24), (0.22, -0.235, 0.3)]), 0.015, BLACK, "satin")
    egg((0.205, -0.235, 0.3), (0.055, 0.042, 0.042), BLACK, "satin")


def shoulders() -> None:
    outline = smooth([(-0.48, -0.68), (0.48, -0.68), (0.44, -0.37), (0, -0.29), (-0.44, -0.37)])
    top = top_of(puff(outline, -0.08, 0.2, BLUE, "satin", 2.4))
    for side in (1, -1):
        panel = smooth(np.array([(0.06, -0.69), (0.36, -0.68), (0.34, -0.36), (0.17, -0.33)]) * (side, 1), 0.14)
        vest = top_of(decal(panel[::side], top, "#ff8808", "skin", 0.025))
        tube([vest(0.245 * side, y) for y in np.linspace(-0.39, -0.64, 10)], 0.026, "#fff8c0", "skin")
        collar = smooth(np.array([(0, -0.38), (0.11, -0.48), (0.2, -0.33), (0.1, -0.29)]) * (side, 1), 0.12)
        puff(collar[::side], 0.14, 0.03, WHITE, "skin")
    puff(smooth([(0, -0.38), (-0.06, -0.58), (0, -0.66), (0.06, -0.58)], 0.12), 0.125, 0.025, RED, "candy")
    ball((0, -0.4, 0.16), 0.036, GOLD, "gold")


def dispatcher() -> Image.Image:
    shoulders()
    with group(turn=(0, 4, -5)):
        head()
        cap()
        headset()
    fit(1.16, 1.16)
    return retouch(photograph((384, 384), 308, sky=1.2), "#201430", drop=4, shadow=0.4, line=1.6)


SPRITES: Catalogue = {"dispatcher": dispatcher}
