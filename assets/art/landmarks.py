"""Buildings that only the places use. Each stands on the origin with its front towards +Z."""

from __future__ import annotations

import numpy as np

from buildings import door, shell, window
from fittings import awning
from kit import ball, box, egg, group, hoop, move, puff, skin, tube
from ornaments import gift, gold_star
from props import COAL, WOOD
from shapes import FAIRY_LIGHTS, GOLD, GREEN, ICING, RED, SNOW, arc, fade, oval, rounded


def spire(half: float, low: float, high: float, colour: str) -> None:
    square = rounded([(1, 1), (1, -1), (-1, -1), (-1, 1)], 0.15)
    rings = [np.insert(square * half * (1 - t) ** 1.4, 1, low + (high - low) * t, axis=1) for t in np.linspace(0, 1, 9)]
    skin(rings, fade((0, 1, 0), {low + (high - low) * 0.4: colour, low + (high - low) * 0.55: SNOW}), "satin")
    box((0, low, 0), (half + 0.01, 0.025, half + 0.01), SNOW, "snow")
    move(gold_star(0.09), (0, high + 0.03, 0))


def clocktower() -> None:
    box((0, 1.1, 0), (0.25, 1.1, 0.25), "#b86850", "matte")
    for y in np.arange(0.1, 2.15, 0.14):
        for side in (1, -1):
            box((0.225 * side, y, 0.225), (0.04, 0.045, 0.04), "#e8c8a0", "matte")
    box((0, 2.45, 0), (0.31, 0.3, 0.31), "#e0b888", "matte")
    for y in (0.7, 1.4, 2.14):
        box((0, y, 0), (0.29 + 0.05 * (y > 2), 0.03, 0.34), SNOW, "snow")
    for y in (1.05, 1.78):
        with group((0, y, 0.25), scale=1.4):
            window(ICING)
    with group((0, 0, 0.25)):
        door(GREEN, GOLD, 0.14, 0.45)
    with group((0, 2.46, 0.32)):
        puff(oval(0, 0, 0.24, 0.24), 0, 0.01, "#ffe49c", "fire", 4)
        hoop(oval(0, 0, 0.25, 0.25), 0.01, 0.026, GOLD, "gold")
        for x, y in arc(0, 0, 1, 0, 330, 12):
            tube([(x * 0.18, y * 0.18, 0.012), (x * 0.205, y * 0.205, 0.012)], 0.009, COAL, "matte")
        for tip in ((0.09, 0.145), (-0.095, 0.06)):
            tube([(0, 0, 0.02), (*tip, 0.02)], (0.018, 0.009), COAL, "matte")
    spire(0.37, 2.76, 3.25, "#188c84")


def townhouse(wall: str) -> None:
    shell(0.3, 0.25, 1.0, 1.36, wall, WOOD, logs=False)
    for x, y in ((-0.14, 0.82), (0.14, 0.82), (-0.14, 0.52), (0.14, 0.52), (0.14, 0.22)):
        with group((x, y, 0.25), scale=0.9):
            window(ICING)
    with group((-0.13, 0, 0.25)):
        door(RED, ICING, 0.085)


def stall(colour: str) -> None:
    box((0, 0.15, 0.05), (0.46, 0.15, 0.2), WOOD, "satin")
    box((0, 0.31, 0.07), (0.5, 0.02, 0.23), "#d89850", "satin")
    box((0, 0.55, -0.12), (0.44, 0.25, 0.01), fade((0, 1, 0), {0.3: "#ffc860", 0.7: "#ff8c20"}), "fire")
    for side in (1, -1):
        tube([(0.45 * side, 0, 0.22), (0.45 * side, 0.8, 0.22)], 0.025, WOOD, "satin")
    with group((0, 1.0, -0.1), scale=(1, 2.6, 2.8)):
        awning(0, 0, 0.54, colour)
    egg((0, 1.0, -0.05), (0.56, 0.06, 0.14), SNOW, "snow")
    for x, paper in ((-0.28, RED), (0, "#1878f0"), (0.28, GREEN)):
        with group((x, 0.33, 0.12), (0, 20, 0), 0.26):
            gift(paper)
    for i, x in enumerate(np.linspace(-0.42, 0.42, 8)):
        ball((x, 0.24 - 0.07 * abs(np.sin(x * 7.5)), 0.27), 0.026, FAIRY_LIGHTS[i % 6], "fire")


def barn() -> None:
    shell(0.5, 0.4, 0.48, 0.9, "#c02820", ICING)
    box((0, 0.21, 0.41), (0.15, 0.21, 0.01), "#ffb840", "fire")
    for side in (1, -1):
        box((0.26 * side, 0.21, 0.42), (0.11, 0.21, 0.015), "#801410", "satin")
        for lean in (0.09, -0.09):
            tube([(0.26 * side - lean, 0.03, 0.44), (0.26 * side + lean, 0.4, 0.44)], 0.016, ICING, "satin")
    with group((0, 0.6, 0.42)):
        window(ICING, circular=True)


def chapel() -> None:
    shell(0.4, 0.35, 0.42, 0.8, "#e8d8c0", WOOD, logs=False)
    box((0, 0.55, 0.36), (0.16, 0.55, 0.16), "#f4e4cc", "matte")
    spire(0.21, 1.1, 1.6, "#2850b0")
    with group((0, 0, 0.52)):
        door(RED, GOLD)
    for x, y, z in ((0, 0.88, 0.52), (0, 0.55, 0.52), (-0.28, 0.24, 0.35), (0.28, 0.24, 0.35)):
        with group((x, y, z), scale=0.9):
            window(WOOD)
