"""Where the city lives and works. Each building stands on the origin and faces +Z."""

from __future__ import annotations

import numpy as np

from fittings import CREAM, NAVY, awning, block, clock_face, pavement, put, walls, window
from greenery import bush, poplar
from kit import ball, box, drum, group, hoop, lathe, pose, puff, slab, tube
from shapes import GOLD, RED, WHITE, blend, curve, oval, rounded


def tower() -> None:
    pavement(0.52, 0.5)
    for half, low, high, columns, rows in ((0.36, 0.26, 0.92, 3, 3), (0.27, 0.96, 1.38, 2, 2)):
        block(0, 0, (half, half), (low, high), "#28b8c8")
        block(0, 0, (half + 0.03, half + 0.03), (high, high + 0.055), CREAM)
        for _ in walls(half, half):
            for x in np.linspace(-1, 1, columns) * (half - 0.145):
                for y in np.linspace(low + 0.13, high - 0.11, rows):
                    window(x, y, 0.062, 0.068, CREAM)
    block(0, 0, (0.39, 0.39), (0, 0.27), CREAM)
    block(0, 0, (0.19, 0.19), (1.4, 1.74), CREAM)
    block(0, 0, (0.22, 0.22), (1.72, 1.77), "#ff6848")
    for _ in walls(0.39, 0.39):
        window(0, 0.115, 0.24, 0.08, GOLD, 3)
    with group((0, 0, 0.39)):
        awning(0, 0.26, 0.18, RED, 5)
    for _ in walls(0.19, 0.19):
        put(clock_face, (0, 1.575, 0), 1)
    lathe(curve([(0.2, 1.76), (0.18, 1.9), (0.03, 1.96), (0.012, 2.1)]), GOLD, "gold")
    ball((0, 2.1, 0), 0.035, RED, "candy")
    for x in (-0.36, 0.36):
        put(bush, (x, 0, 0.45), 0.2)
    pose(scale=(1.15, 1, 1.15))


def apartments(brick: str = "#f86848", shade: str = "#10a058") -> None:
    pavement(0.62, 0.5)
    block(0, 0, (0.46, 0.32), (0, 1.08), brick)
    block(0, 0, (0.475, 0.335), (0, 0.34), CREAM)
    block(0, 0, (0.51, 0.37), (1.05, 1.13), CREAM)
    block(0, 0, (0.45, 0.31), (1.1, 1.138), blend(brick, NAVY, 0.45))
    for half in walls(0.46, 0.32):
        for y in (0.55, 0.86):
            for x in (-0.29, 0, 0.29) if half > 0.4 else (-0.14, 0.14):
                window(x, y, 0.068, 0.09, bars=1)
                if half > 0.4:
                    box((x, y - 0.115, 0.035), (0.1, 0.028, 0.04), CREAM, "satin")
                    for i, dx in enumerate((-0.06, -0.02, 0.02, 0.06)):
                        ball((x + dx, y - 0.078, 0.05), 0.027, "#ffd828" if i % 2 else "#28b038", "skin")
    for half in walls(0.475, 0.335):
        window(-0.13 if half > 0.4 else 0, 0.16, 0.23, 0.085, shade, 2)
    with group((0, 0, 0.335)):
        awning(-0.13, 0.35, 0.29, shade)
        box((0.3, 0.13, 0), (0.08, 0.13, 0.02), "#1c70e0", "satin")
        ball((0.34, 0.13, 0.025), 0.015, GOLD, "gold")
    with group((0.2, 1.13, -0.04)):
        drum(0.09, 0, 0.07, NAVY, "satin")
        drum(0.125, 0.05, 0.24, "#d89048", "satin")
        for y in (0.09, 0.18):
            drum(0.13, y, y + 0.018, "#6c3818", "satin")
        lathe(curve([(0, 0.23), (0.17, 0.23), (0, 0.35)], 0.1), shade, "candy")
    put(bush, (-0.2, 1.13, 0.05), 0.3)
    put(bush, (0.53, 0, 0.38), 0.22)


def house(wall: str = "#ffd860", tiles: str = "#e83c28") -> None:
    pavement(0.68, 0.62, "#6cc440")
    half, depth, eaves, ridge = 0.38, 0.33, 0.46, 0.82
    slab(rounded([(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)], 0.03), 0, depth, wall, "satin")
    for turn in (0, 180):
        with group((0, ridge + 0.02, 0), (0, turn, 0)), group(turn=(0, 0, -43.5)):
            box((0.31, -0.015, 0), (0.33, 0.025, depth + 0.075), WHITE, "skin")
            for row in range(4):
                for z in np.linspace(-0.34, 0.34, 5):
                    with group((0.085 + row * 0.16, 0.03, z), (0, 0, 9)):
                        box((0, 0, 0), (0.095, 0.022, 0.086), blend(tiles, GOLD, row % 2 * 0.08), "satin", 0.03)
    tube([(0, ridge + 0.055, -0.39), (0, ridge + 0.055, 0.39)], 0.042, tiles, "satin")
    block(0.2, -0.12, (0.065, 0.065), (0.6, 0.96), CREAM, 0.02)
    block(0.2, -0.12, (0.085, 0.085), (0.94, 0.99), tiles, 0.02)
    for reach in walls(half, depth):
        for x in (0.17,) if reach == half else (-0.15, 0.15):
            window(x, 0.25, 0.08, 0.08, bars=1)
    with group((0, 0, depth)):
        box((-0.15, 0.17, 0), (0.11, 0.18, 0.014), WHITE, "skin")
        box((-0.15, 0.16, 0.008), (0.088, 0.165, 0.014), "#1c80e8", "satin")
        ball((-0.1, 0.16, 0.028), 0.016, GOLD, "gold")
        puff(oval(0, 0.55, 0.07, 0.07), 0, 0.016, "#38a0e8", "glass")
        hoop(oval(0, 0.55, 0.07, 0.07), 0.008, 0.016, WHITE, "skin")
    block(-0.15, 0.47, (0.1, 0.15), (-0.01, 0.012), CREAM)
    box((0.3, 0.07, 0.54), (0.27, 0.012, 0.008), WHITE, "skin")
    for x in np.linspace(0.05, 0.55, 7):
        box((x, 0.07, 0.55), (0.024, 0.075, 0.01), WHITE, "skin")
    put(bush, (-0.43, 0, 0.46), 0.28)
    put(poplar, (-0.56, 0, 0.05), 0.55)
