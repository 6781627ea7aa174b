"""Buildings that mark a district of the city. Each stands on the origin and faces +Z."""

from __future__ import annotations

import numpy as np

from buildings import arch, cog
from fittings import CREAM, NAVY, SIGN_BLUE, block, clock_face, pavement, put, walls, window
from greenery import bush, poplar
from kit import Point, ball, box, drum, fuse, group, hoop, move, pose, skin, slab
from props import WOOD
from shapes import GOLD, RED, WHITE, blend, curve, fade, oval, rectangle, rounded

BRICK, SANDSTONE, WEATHERED = "#f06038", "#e8bc7c", "#c8945c"


def steam(at: Point, size: float) -> None:
    with group(at, scale=size):
        puffs = ((0, 0, 0.06), (0.06, 0.08, 0.08), (0.17, 0.13, 0.105), (0.28, 0.11, 0.07), (0.17, 0.06, 0.07))
        fuse([ball((x, y, 0), r, WHITE, "snow") for x, y, r in puffs], "#ffffff", "snow", 0.008, 8)


def smokestack(bands: int) -> None:
    for band in range(bands):
        drum(0.105 - band * 0.003, band * 0.11, band * 0.11 + 0.115, WHITE if band % 2 else RED, "candy", 0.04)
    drum(0.115, bands * 0.11 - 0.01, bands * 0.11 + 0.04, NAVY, "candy", 0.25)
    steam((0, bands * 0.11 + 0.08, 0), 0.95)


def factory() -> None:
    pavement(0.8, 0.56)
    block(0, 0, (0.66, 0.34), (0, 0.52), BRICK)
    block(0, 0, (0.672, 0.352), (0, 0.08), "#a83820")
    block(0, 0, (0.68, 0.36), (0.48, 0.53), CREAM)
    for x in (-0.44, 0, 0.44):
        with group((x, 0.52, 0)):
            slab(rounded([(-0.22, 0), (0.21, 0), (0.21, 0.24)], 0.015), 0, 0.335, BRICK, "satin", 0.004)
            move(box((0, 0, 0), (0.26, 0.022, 0.37), SIGN_BLUE, "candy"), (0, 0.135, 0), (0, 0, 29))
            with group((0.21, 0.115, 0), (0, 90, 0)):
                window(0, 0, 0.27, 0.06, bars=3)
    for half in walls(0.66, 0.34):
        for x in (-0.44, 0.44) if half > 0.5 else (0,):
            window(x, 0.29, 0.13 if x else 0.22, 0.1, CREAM, 2)
    box((0, 0.17, 0.34), (0.2, 0.17, 0.022), "#ffc810", "skin")
    box((0, 0.15, 0.35), (0.165, 0.15, 0.018), NAVY, "matte")
    for y in (0.27, 0.21, 0.15):
        box((0, y, 0.365), (0.16, 0.028, 0.012), "#58a8f0", "satin")
    with group((0, 0.5, 0.385), (90, 0, 0)):
        drum(0.16, -0.02, 0.02, NAVY, "satin")
    put(lambda: cog(0.135), (0, 0.5, 0.41), 1)
    for x in (-0.5, 0.02):
        with group((x, 0.56, -0.2)):
            smokestack(5)
    for x, y in ((0.42, 0.07), (0.58, 0.07), (0.5, 0.21)):
        box((x, y, 0.46), (0.07, 0.07, 0.07), "#e0a050", "satin", 0.012)
        box((x, y, 0.46), (0.016, 0.073, 0.073), CREAM, "satin")
    put(bush, (-0.62, 0, 0.46), 0.24)


def masonry(half: float, courses: int) -> None:
    """A square shaft of stones, each course breaking the joints of the one below."""
    rng = np.random.default_rng(4)
    block(0, 0, (half, half), (0, courses * 0.11), WOOD)
    for _ in walls(half, half):
        for course in range(courses):
            joints = np.array((-1, -0.5, 0.5, 1) if course % 2 else (-1, 0, 1)) * (half + 0.008)
            for left, right in zip(joints[:-1], joints[1:], strict=True):
                tint = blend(SANDSTONE, WEATHERED, rng.uniform(0, 1))
                box(
                    ((left + right) / 2, course * 0.11 + 0.055, -0.015),
                    ((right - left) / 2, 0.055, 0.03),
                    tint,
                    "matte",
                    0.012,
                )


def clock_tower() -> None:
    pavement(0.56, 0.46)
    masonry(0.25, 6)
    block(0, 0, (0.33, 0.33), (0.65, 0.72), CREAM)
    block(0, 0, (0.295, 0.295), (0.7, 1.22), SANDSTONE)
    block(0, 0, (0.345, 0.345), (1.2, 1.26), CREAM)
    for _ in walls(0.295, 0.295):
        with group((0, 0.95, 0.004), scale=1.65):
            clock_face()
            ball((0, 0, 0.028), 0.016, RED, "candy")
            for x, y in oval(0, 0, 0.088, 0.088)[::8]:
                ball((x, y, 0.012), 0.007, NAVY, "matte")
    spire = curve([(0.34, 1.25), (0.17, 1.42), (0.02, 1.78)])
    rings = [np.insert(rectangle(0, 0, r, r, r * 0.2) * (1, -1), 1, y, axis=1) for r, y in spire]
    skin(rings, fade((0, 1, 0), {1.25: "#6020c8", 1.7: "#a050f8"}), "candy")
    ball((0, 1.78, 0), 0.045, GOLD, "gold")
    for x, z in ((0.3, 0.3), (-0.3, 0.3), (0.3, -0.3)):
        ball((x, 1.3, z), 0.045, GOLD, "gold")
    with group((0, 0.02, 0.265)):
        slab(arch(0.11, 0.34), 0, 0.018, RED, "satin", 0.005)
        hoop(arch(0.11, 0.34), 0.014, 0.026, CREAM, "satin")
        ball((0.055, 0.14, 0.028), 0.018, GOLD, "gold")
    put(poplar, (-0.43, 0, 0.2), 0.5)
    put(bush, (0.38, 0, 0.32), 0.28)
    pose(scale=(1.08, 1, 1.08))
