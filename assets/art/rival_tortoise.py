"""The rival with a shell."""

from __future__ import annotations

import numpy as np

from kit import ball, decal, egg, group, hoop, puff, top_of, tube
from rival_kit import Eyes, Patch, blush, coat, collar, eyes, lump, mouth, sculpt, shoulders
from shapes import arc, at_height, fade, oval, smooth, star

PINK = "#f8489c"


def shell() -> None:
    outline = smooth([(-0.6, -0.6), (0.6, -0.6), (0.56, -0.14), (0, 0.1), (-0.56, -0.14)])
    back = top_of(puff(outline, -0.24, 0.16, "#6c3c14", "satin", 2.6))
    for side in (1, -1):
        for x, y in ((0.45, -0.41), (0.41, -0.235), (0.28, -0.13), (0.29, -0.33)):
            decal(smooth(star(3, 0.095, 0.095), 0.12) + (x * side, y), back, "#d08c30", "candy", 0.02)


def headscarf(sad: bool) -> None:
    hood = smooth([(0, -0.36), (0.42, -0.2), (0.45, 0.28), (0, 0.54), (-0.45, 0.28), (-0.42, -0.2)])
    cloth = top_of(puff(hood, -0.04, 0.22, PINK, "satin", 2.6))
    for x, y in arc(0, 0, 1, 10, 170, 9) * (0.385, 0.41):
        decal(oval(x, y, 0.025, 0.025), cloth, "#ffffff", "skin", 0.003)
    tube(at_height(arc(0, 0, 1, -88, 268, 96) * (0.335, 0.315), 0.11), 0.03, "#ff78b8", "satin")
    for side in (1, -1):
        with group((0, -0.345, 0.22), (0, 0, (-50 if sad else -18) * side)):
            end = smooth([(0, 0), (0.12, -0.085), (0.26, 0), (0.12, 0.07)], 0.2)
            puff((end * (side, 1))[::side], 0, 0.035, PINK, "satin")
    ball((0, -0.34, 0.25), 0.048, "#ff78b8", "satin")


def spectacles(y: float) -> None:
    for side in (1, -1):
        hoop(oval(0.145 * side, y, 0.115, 0.115), 0.335, 0.012, "#782cc0", "candy")
        tube([(0.26 * side, y + 0.02, 0.33), (0.33 * side, y + 0.04, 0.16)], 0.012, "#782cc0", "candy")
    tube(at_height(arc(0, y, 0.036, 20, 160, 10), 0.335), 0.012, "#782cc0", "candy")


def tortoise(sad: bool) -> None:
    green = fade((0, 1, 0), {-0.2: "#84d040", 0.25: "#48b030"})
    shell()
    cardigan = shoulders("#b088e8", 0.33)
    collar("#ffffff", 0.22, -0.36)
    for y in (-0.5, -0.555):
        ball(cardigan(0, y), 0.02, "#ffffff", "candy")
    with group((0, 0.07, 0.06), (0, 0, -7 if sad else 5), 1.12):
        lumps = [lump((0, 0.02, 0.03), (0.325, 0.29, 0.26)), lump((0, -0.11, 0.08), (0.33, 0.195, 0.25))]
        face = sculpt(lumps, coat(green, Patch("#d8ec80", 0, -0.27, 0.24, 0.12, soft=0.4), blush(0.215, -0.125)), 50)
        eyes(face, Eyes(0.14, 0.035, 0.076, ("#c88030", "#502408"), "#58b030"), sad)
        mouth(face, -0.165, 0.14, 0.07, sad)
        for side in (1, -1):
            egg(face(0.026 * side, -0.085), (0.009, 0.012, 0.005), "#286018", "matte")
        for x in np.linspace(-0.19, 0.19, 5):
            ball((x, 0.24 - x * x * 1.3, 0.19 - x * x), 0.06, "#ece8f8", "skin")
        spectacles(0.01 if sad else 0.03)
        headscarf(sad)
