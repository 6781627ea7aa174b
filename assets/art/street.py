"""Street furniture. Each piece stands on the origin, with Y up."""

from __future__ import annotations

import numpy as np

from fittings import CREAM, NAVY, STONE, put
from greenery import bush
from kit import ball, box, drum, egg, group, hoop, lathe, move, slab, tube
from ornaments import gold_star
from shapes import GOLD, RED, WHITE, arc, at_height, curve, fade, oval, rounded

WATER, SPRAY = "#20b0f0", "#a8e8ff"


def signal() -> None:
    drum(0.14, 0, 0.07, NAVY, "candy", 0.25)
    drum(0.09, 0.05, 0.19, NAVY, "candy", 0.25)
    for i in range(5):
        drum(0.052, 0.16 + i * 0.075, 0.245 + i * 0.075, WHITE if i % 2 else NAVY, "candy", 0.05)
    box((0, 0.9, 0), (0.185, 0.4, 0.12), "#ffc010", "candy", 0.07)
    box((0, 0.9, 0.1), (0.145, 0.36, 0.03), "#181c2c", "matte", 0.06)
    egg((0, 1.3, 0), (0.11, 0.05, 0.09), "#ffc010", "candy")
    ball((0, 1.37, 0), 0.04, GOLD, "gold")
    for y, colour in ((1.125, "#f00010"), (0.9, "#ffb000"), (0.675, "#18e040")):
        egg((0, y, 0.13), (0.095, 0.095, 0.05), colour, "glass")
        egg((-0.028, y + 0.03, 0.17), (0.026, 0.02, 0.01), "#ffffff", "fire")
        move(tube(at_height(arc(0, y, 0.107, 0, 180), 0), 0.012, "#303850", "satin"), (0, 0, 0.14), scale=(1, 1, 4))


def traffic_light() -> None:
    drum(0.3, -0.04, 0.01, STONE, "satin", 0.1)
    signal()
    put(bush, (-0.24, 0, 0.05), 0.26)


def fountain() -> None:
    drum(0.74, -0.04, 0.02, STONE, "satin", 0.05)
    lathe(curve([(0.64, 0), (0.6, 0.1), (0.67, 0.14), (0.66, 0.2), (0.53, 0.2), (0.53, 0)], 0.2), CREAM, "satin")
    lathe([(0.56, 0.14), (0.3, 0.145), (0, 0.14)], fade((0, 0, 1), {-0.5: "#0c88e0", 0.5: "#38c8f8"}), "glass")
    stem = [(0.17, 0.1), (0.15, 0.22), (0.06, 0.28), (0.08, 0.42), (0.3, 0.47), (0.36, 0.57), (0.29, 0.57)]
    lathe(
        curve([*stem, (0.1, 0.5), (0.045, 0.62), (0.06, 0.74), (0.17, 0.78), (0.18, 0.84), (0, 0.82)]), CREAM, "satin"
    )
    drum(0.305, 0.53, 0.562, WATER, "glass")
    drum(0.14, 0.8, 0.842, WATER, "glass")
    tube([(0, 0.8, 0), (0, 0.95, 0)], 0.025, GOLD, "gold")
    move(gold_star(0.14), (0, 1.04, 0), (-12, 0, 0))
    t, falling = np.linspace(0, 1, 20), fade((0, 1, 0), {0.15: SPRAY, 0.5: "#58c8ff"})
    for turn in range(0, 360, 60):
        with group(turn=(0, turn, 0)):
            tube(np.c_[0.3 + 0.17 * t, 0.57 + 0.2 * t - 0.62 * t * t, t * 0], (0.018, 0.028), falling, "glass")
            tube(np.c_[0.14 + 0.11 * t, 0.84 + 0.14 * t - 0.4 * t * t, t * 0], (0.012, 0.02), falling, "glass")
            for dx, dz, r in ((0.03, 0.02, 0.035), (-0.035, 0.02, 0.03), (0, -0.035, 0.035)):
                ball((0.47 + dx, 0.155, dz), r, "#ffffff", "snow")
    move(hoop(oval(0, 0, 0.3, 0.3), 0, 0.009, SPRAY, "lamp"), (0, 0.146, 0), (90, 0, 0))
    for x in (-0.62, 0.62):
        put(bush, (x, 0, 0.44), 0.3)


def barrier() -> None:
    for x in (-0.34, 0.34):
        box((x, 0.26, -0.03), (0.03, 0.26, 0.025), WHITE, "satin")
        box((x, 0.025, -0.03), (0.05, 0.025, 0.12), NAVY, "satin")
        box((x, 0.53, -0.03), (0.04, 0.025, 0.035), NAVY, "satin")
        egg((x, 0.6, -0.03), (0.062, 0.062, 0.045), "#ffa800", "glass")
    for y in (0.21, 0.41):
        box((0, y, 0.01), (0.46, 0.066, 0.018), WHITE, "skin")
        for x in np.linspace(-0.35, 0.35, 4):
            band = [(x - 0.095, y - 0.062), (x + 0.02, y - 0.062), (x + 0.095, y + 0.062), (x - 0.02, y + 0.062)]
            slab(rounded(band, 0.008), 0.024, 0.007, RED, "satin", 0.002)
