"""The elf who marks the player's place."""

from __future__ import annotations

import numpy as np
from PIL import Image

from kit import Surface, ball, decal, egg, fit, fuse, group, move, puff, top_of, tube
from ornaments import fluff, holly
from shapes import GOLD, RED, Array, arc, at_height, curve, fade, linear, oval, smooth
from studio import Catalogue, photograph, retouch

SKIN, HAIR, LASH = "#ffbe8c", "#c04c10", "#401808"


def complexion(points: Array) -> Array:
    blush = np.exp(-(((abs(points[:, 0]) - 0.235) / 0.085) ** 2 + ((points[:, 1] + 0.115) / 0.065) ** 2))[:, None]
    return linear(SKIN) * (1 - blush * 0.85) + linear("#ff6860") * blush * 0.85


def features(face: Surface, iris: tuple[str, str], brow: str, nose: str) -> None:
    for side in (1, -1):
        x = 0.135 * side
        decal(oval(x, 0.015, 0.074, 0.086), face, "#ffffff", "skin", 0.006)
        decal(
            oval(x - 0.008 * side, 0.018, 0.061, 0.076),
            face,
            fade((0, 1, 0), {-0.05: iris[0], 0.04: iris[1]}),
            "matte",
            0.012,
        )
        decal(oval(x - 0.008 * side, 0.022, 0.04, 0.05), face, "#100c14", "matte", 0.016)
        decal(oval(x - 0.008 * side - 0.02, 0.05, 0.019, 0.02), face, "#ffffff", "fire", 0.022)
        tube(
            [face(*p) for p in arc(0, 0, 1, 5, 175, 20) * (0.076, 0.088) + (x, 0.015)],
            (0.005, 0.013, 0.005),
            LASH,
            "matte",
        )
        tube([face(*p) for p in arc(x * 1.08, 0.045, 0.1, 60, 120, 10)], (0.008, 0.015, 0.008), brow, "matte")
    egg(face(0, -0.075), (0.048, 0.038, 0.045), nose, "skin")
    mouth = smooth([(-0.15, -0.125), (-0.085, -0.26), (0.085, -0.26), (0.15, -0.125), (0, -0.165)], 0.22)
    decal(mouth, face, "#700c18", "matte", 0.003)
    decal(oval(0, -0.232, 0.055, 0.024), face, "#ff6070", "skin", 0.007)
    decal(
        smooth([(-0.115, -0.135), (-0.07, -0.195), (0.07, -0.195), (0.115, -0.135), (0, -0.152)]),
        face,
        "#ffffff",
        "skin",
        0.007,
    )


def head() -> None:
    lumps = [
        egg((0, 0.03, 0), (0.33, 0.33, 0.28), SKIN, "skin"),
        egg((0, -0.1, 0.01), (0.35, 0.235, 0.26), SKIN, "skin"),
    ]
    features(top_of(fuse(lumps, complexion, "skin", 0.008, 120)), ("#48c848", "#086030"), HAIR, "#ff9c78")
    ear = smooth([(0.27, -0.15), (0.46, -0.11), (0.63, 0.17), (0.3, 0.07)], 0.14)
    for side in (1, -1):
        top = top_of(puff((ear * (side, 1))[::side], 0.02, 0.05, SKIN, "skin", 2.6))
        decal(((ear - (0.43, -0.01)) * 0.5 + (0.43, -0.01)) * (side, 1), top, "#f88868", "skin", 0.002)
        lock = curve([(0.26 * side, 0.2, 0.14), (0.33 * side, 0.1, 0.12), (0.315 * side, -0.02, 0.13)])
        tube(lock, (0.07, 0.05, 0.012), HAIR, "satin")
    for x, sweep in ((-0.14, -0.08), (-0.03, -0.03), (0.08, -0.06), (0.18, 0.06)):
        z = 0.25 - x * x * 1.6
        lock = curve([(x + 0.04, 0.28, z - 0.04), (x + 0.03, 0.2, z + 0.02), (x + sweep, 0.155, z + 0.02)])
        tube(lock, (0.06, 0.05, 0.01), HAIR, "satin")


def hat() -> None:
    spine = at_height(curve([(0, 0.22), (-0.02, 0.45), (0.1, 0.66), (0.38, 0.66), (0.46, 0.5)]), -0.02)
    felt = fade((0, 1, 0), {0.25: "#0c8c2c", 0.75: "#34c838"})
    cone = tube(spine, (0.3, 0.235, 0.14, 0.075, 0.025), felt, "satin", 48)
    move(cone, scale=(1, 1, 0.75))
    ball((0.47, 0.45, 0.02), 0.08, GOLD, "gold")
    tube([(0.47, 0.43, 0.098), (0.47, 0.395, 0.078)], 0.011, "#5c2c00", "matte")
    angles = np.radians(np.linspace(-120, 120, 17))
    fluff(np.c_[0.3 * np.sin(angles), 0.2 + 0.11 * np.cos(angles), 0.22 * np.cos(angles)], 0.072)
    with group((-0.2, 0.35, 0.26), (0, -15, 24), 0.52):
        holly()


def shoulders() -> None:
    outline = smooth([(-0.46, -0.64), (0.46, -0.64), (0.42, -0.33), (0, -0.27), (-0.42, -0.33)])
    puff(outline, -0.08, 0.2, fade((0, 1, 0), {-0.66: "#087828", -0.35: "#20b434"}), "satin", 2.4)
    for turn in (-66, 66, -34, 34, 0):
        with group((0, -0.27, 0.13 - abs(turn) * 0.0008), (0, 0, turn)):
            length = 0.29 + abs(turn) * 0.0012
            puff(smooth([(0, 0), (-0.11, -0.13), (0, -length - 0.03), (0.11, -0.13)], 0.15), 0, 0.035, RED, "candy")
            ball((0, -length - 0.005, 0.02), 0.034, GOLD, "gold")


def elf() -> Image.Image:
    shoulders()
    with group(turn=(0, -5, 6)):
        head()
        hat()
    fit(1.16, 1.16)
    return retouch(photograph((384, 384), 308), "#3c1c10", drop=4, shadow=0.4, line=1.6)


SPRITES: Catalogue = {"elf": elf}
