"""The traffic dispatcher who marks the player's place."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from acting import Mood, features, glove, limb, portrait
from kit import ball, box, decal, drum, egg, fuse, group, hoop, lathe, move, puff, skin, top_of, tube
from ornaments import gold_star
from shapes import GOLD, RED, WHITE, Array, arc, curve, fade, linear, oval, smooth

SKIN, HAIR, BLUE, BLACK = "#cc8650", "#40200e", "#1868e8", "#181e38"
KEYLINE = "#201430"
TURNS = {"happy": (0, 4, -5), "cheer": (-7, 0, 4), "sad": (2, -4, 9), "wow": (-3, 0, -2)}
CAP_LIFTS = {"happy": 0.04, "cheer": 0.04, "sad": 0.07, "wow": 0.095}  # clear of the brows


def complexion(points: Array) -> Array:
    blush = np.exp(-(((abs(points[:, 0]) - 0.235) / 0.085) ** 2 + ((points[:, 1] + 0.115) / 0.065) ** 2))[:, None]
    return linear(SKIN) * (1 - blush * 0.7) + linear("#e85848") * blush * 0.7


def head(mood: Mood) -> None:
    lumps = [
        egg((0, 0.03, 0), (0.33, 0.33, 0.28), SKIN, "skin"),
        egg((0, -0.1, 0.01), (0.335, 0.24, 0.26), SKIN, "skin"),
    ]
    features(top_of(fuse(lumps, complexion, "skin", 0.008, 120)), mood, ("#b86818", "#482008"), HAIR, "#cc7848")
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
        panel = smooth(np.array([(0.06, -0.675), (0.35, -0.645), (0.34, -0.37), (0.17, -0.33)]) * (side, 1), 0.14)
        vest = top_of(decal(panel[::side], top, "#ff8808", "skin", 0.025))
        tube([vest(0.245 * side, y) for y in np.linspace(-0.39, -0.62, 10)], 0.026, "#fff8c0", "skin")
        collar = smooth(np.array([(0, -0.38), (0.11, -0.48), (0.2, -0.33), (0.1, -0.29)]) * (side, 1), 0.12)
        puff(collar[::side], 0.14, 0.03, WHITE, "skin")
    puff(smooth([(0, -0.38), (-0.06, -0.58), (0, -0.66), (0.06, -0.58)], 0.12), 0.125, 0.025, RED, "candy")
    ball((0, -0.4, 0.16), 0.036, GOLD, "gold")


def hand(side: int, spread: float = 1) -> None:
    glove(WHITE, "skin", side, spread)
    drum(0.086, -0.05, 0.02, "#ff8808", "skin", 0.25)


def arms(mood: Mood) -> None:
    closed = partial(hand, spread=0)
    if mood == "sad":
        limb([(0.38, -0.48, -0.02), (0.48, -0.62, 0.16), (0.27, -0.59, 0.26)], -1, 72, 0.1, BLUE, closed)
    for side in (1, -1):
        if mood == "cheer":
            limb([(0.32, -0.5, -0.04), (0.54, -0.34, 0.08), (0.58, -0.03, 0.2)], side, -12, 0.115, BLUE, hand)
        elif mood == "wow":
            limb([(0.38, -0.5, 0), (0.42, -0.64, 0.2), (0.29, -0.39, 0.34)], side, -18, 0.1, BLUE, closed)


def dispatcher(mood: Mood) -> Image.Image:
    shoulders()
    arms(mood)
    with group(turn=TURNS[mood]):
        head(mood)
        headset()
        with group((0, CAP_LIFTS[mood], 0)):
            cap()
    return portrait(KEYLINE, 1.2)


def crown() -> None:
    """Its jewels are the lamps of a traffic light, like the badge on her cap."""
    angles = np.linspace(0, 2 * np.pi, 192, endpoint=False)
    peaks = 0.17 + 0.16 * abs(angles * 4 / np.pi % 1 * 2 - 1) ** 1.4
    rings = []
    for share, inset in [(t, 0.0) for t in np.linspace(0, 1, 10)] + [(1, 0.025), (0, 0.025)]:
        r = 0.27 + 0.9 * (peaks * share) ** 2 - inset
        rings.append(np.c_[r * np.sin(angles), peaks * share, r * np.cos(angles)])
    skin(rings, fade((0, 1, 0), {0: "#ff9c00", 0.25: "#ffd828"}), "gold")
    tube([*rings[9], *rings[9][:2]], 0.014, "#ffe050", "gold")
    for tip in rings[9][::24]:
        ball(tip + (0, 0.015, 0), 0.036, "#ffe050", "gold")
    egg((0, 0.13, 0), (0.255, 0.19, 0.255), "#b00828", "satin")
    move(hoop(oval(0, 0, 0.275, 0.275), 0, 0.03, GOLD, "gold"), turn=(90, 0, 0))
    for turn, colour in ((-42, "#e80010"), (0, "#ff7000"), (42, "#10d040")):
        with group(turn=(0, turn, 0)):
            hoop(oval(0, 0.125, 0.052, 0.064), 0.298, 0.012, "#fff0a0", "gold")
            egg((0, 0.125, 0.295), (0.05, 0.062, 0.035), colour, "satin")


def regalia() -> None:
    around = oval(0, 0, 1, 1)
    rings = []
    for across in np.linspace(-0.27, 0.27, 7):  # slanting slices of a shape just larger than her chest
        ring = np.c_[around[:, 0] * 0.64 + across * 0.77, across * 0.64 - around[:, 0] * 0.77, around[:, 1]]
        ring /= (abs(ring) ** 2.7).sum(axis=1, keepdims=True) ** (1 / 2.7)
        rings.append(ring * (0.47, 0.2, 0.3) + (0, -0.495, -0.08))
    skin(rings, "#8820d8", "satin")
    for edge in (rings[0], rings[-1]):
        tube([*edge, *edge[:2]], 0.016, GOLD, "gold")
    with group((0.12, -0.56, 0.25), scale=0.85):
        for x, y in arc(0, 0, 0.092, 0, 330, 12):
            ball((x, y, 0), 0.03, WHITE, "skin")
        egg((0, 0, 0.01), (0.095, 0.095, 0.03), RED, "candy")
        move(gold_star(0.1), (0, 0, 0.045))


def marshal() -> Image.Image:
    shoulders()
    regalia()
    arms("cheer")
    with group(turn=TURNS["cheer"]):
        head("cheer")
        headset()
        for x, y in arc(0, 0.08, 1, 20, 160, 8) * (0.3, 0.21) + (0, 0.063):
            ball((x, y, 0.19 - x * x * 1.2), 0.075, HAIR, "satin")
        for side in (1, -1):  # these hide the ends of the headband
            ball((0.33 * side, 0.28, 0.04), 0.08, HAIR, "satin")
        with group((0.01, 0.31, 0.03), (12, 0, -9), (1.05, 1.05, 0.9)):
            crown()
    return portrait(KEYLINE, 1.2)
