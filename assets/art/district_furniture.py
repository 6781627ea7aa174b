"""Small things that several districts share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from district_kit import at, blob, blobs, block, circle, corners, disc, kerb, oblong, plate, rod, spread, spun
from fittings import CREAM, NAVY
from kit import Point, fuse, group, move, skin, solid, tube
from shapes import GOLD, WHITE, Array, arc, at_height, blend, ramp, rounded

WOOD, PAVING, CORAL, TEAL, MUSTARD = "#d09450", "#ecdcc0", "#f0604c", "#20a8b0", "#f8bc28"
FOAM = "#c4f0ff"


def water(outline: Array, z: float, deep: str = "#0c84dc", shallow: str = "#40ccf0", ripples: int = 7) -> None:
    centre, reach = outline.mean(axis=0), np.ptp(outline, axis=0) / 2
    scales = np.linspace(1, 0, 8)
    tints = np.repeat(ramp(scales, {0.45: deep, 1: shallow}), len(outline), axis=0)
    skin([at_height(centre + (outline - centre) * s, z) for s in scales], lambda _: tints, "glass")
    t = np.linspace(-1, 1, 12)
    for i in range(ripples):
        way = outline[int(i * 0.382 * len(outline)) % len(outline)] - centre
        x, y = centre + way * (0.45 + 0.3 * (i * 0.618 % 1))
        wave = np.c_[x + t * min(0.09, reach[0] * 0.2), y + 0.01 * np.cos(t * 6), t * 0 + z]
        tube(wave, (0.004, 0.01, 0.004), FOAM, "skin", 6)


def pool(x: float, y: float, rx: float, ry: float, z: float = 0, corner: float = 0.1) -> None:
    kerb(oblong(rx, ry, corner) + (x, y), 0.05, (z, z + 0.05), WHITE)
    water(oblong(rx - 0.03, ry - 0.03, corner - 0.02) + (x, y), z + 0.025, "#14a8ec", "#58e0f4", 4)


def ring_float(x: float, y: float, z: float, r: float = 0.07, colour: str = CORAL) -> None:
    for i in range(6):
        tube(at_height(arc(x, y, r, i * 60, i * 60 + 50, 5), z), r * 0.4, WHITE if i % 2 else colour, "candy", 8)


def deck(x: float, y: float, rx: float, ry: float, z: float = 0, colour: str = WOOD) -> None:
    count = round(ry / 0.045)
    for i, b in enumerate(spread(ry, count)):
        block(x, y + b, rx, ry / count, (z, z + 0.02), blend(colour, CREAM, i * 0.37 % 1 * 0.22), "matte", 0.012)


def stepping_stones(x: float, start: float, stop: float) -> None:
    for y in np.linspace(start, stop, round(abs(stop - start) / 0.13) + 1):
        block(x, y, 0.1, 0.052, (0, 0.02), PAVING, corner=0.04)


def fence(start: tuple[float, float], end: tuple[float, float], colour: str = WHITE, height: float = 0.22) -> None:
    rod((*start, height * 0.55), (*end, height * 0.55), 0.014, colour, "skin")
    for x, y in np.linspace(start, end, round(float(np.hypot(*np.subtract(end, start))) / 0.085) + 1):
        block(x, y, 0.025, 0.018, (0, height), colour, "skin")


def bench(x: float, y: float, turn: float = 0, z: float = 0) -> None:
    with at(x, y, z, turn):
        for b, height in ((-0.045, 0.1), (0, 0.1), (0.05, 0.16), (0.06, 0.23)):
            block(0, b, 0.18, 0.02, (height - 0.03, height), WOOD)
        for a in (-0.15, 0.15):
            block(a, 0.005, 0.014, 0.07, (0, 0.13), NAVY)


def lamp(x: float, y: float) -> None:
    disc(x, y, 0.045, (0, 0.07), NAVY, sides=16)
    rod((x, y, 0), (x, y, 0.5), 0.016, NAVY)
    blob((x, y, 0.54), 0.058, "#ffe8a0", "lamp")


def parasol(x: float, y: float, r: float, colour: str, z: float = 0) -> None:
    rod((x, y, z), (x, y, z + r * 2.1), 0.014, WHITE)
    for i in range(8):
        hem = arc(0, 0, 1, i * 45, i * 45 + 45, 4) * np.array([1, 0.96, 0.96, 1])[:, None]
        rows = [at_height(hem * r * s + (x, y), z + r * (2.05 - 0.5 * s**1.7)) for s in (1, 0.7, 0.35, 0)]
        faces = [[j * 4 + k, j * 4 + k + 1, j * 4 + k + 5, j * 4 + k + 4] for j in range(3) for k in range(3)]
        solid(np.vstack(rows), faces, WHITE if i % 2 else colour, "satin")


def cafe_table(x: float, y: float, colour: str, z: float = 0) -> None:
    for a, b in ((-0.21, -0.08), (0.21, -0.08), (0, -0.2)):
        disc(x + a, y + b, 0.058, (z, z + 0.1), WOOD, sides=16)
    disc(x, y, 0.15, (z + 0.12, z + 0.16), WHITE)
    parasol(x, y, 0.26, colour, z)


def lounger(x: float, y: float, colour: str, z: float = 0) -> None:
    block(x, y, 0.07, 0.15, (z, z + 0.06), WHITE)
    block(x, y - 0.04, 0.056, 0.095, (z, z + 0.08), colour)
    move(block(0, 0.04, 0.056, 0.05, (0, 0.03), colour), (x, y + 0.055, z + 0.06), (35, 0, 0))


def stall(x: float, y: float, colour: str, wares: Sequence[str]) -> None:
    with at(x, y):
        block(0, -0.1, 0.35, 0.24, (0, 0.2), WOOD)
        for a, ware in zip(spread(0.33, len(wares)), wares, strict=True):
            block(a, -0.24, 0.1, 0.09, (0.1, 0.23), "#8c5428")
            blobs([(a + u, -0.24 + v, 0.25) for u, v in [*corners(0.046, 0.04), (0, 0)]], 0.044, [ware], "candy")
        for a, b in corners(0.34, 0.17):
            rod((a, b, 0), (a, b, 0.56), 0.016, WHITE)
        with group((0, 0.04, 0.6), (16, 0, 0)):
            for i, a in enumerate(spread(0.39, 7)):
                tint = WHITE if i % 2 else colour
                block(a, 0, 0.056, 0.22, (0, 0.035), tint, corner=0.015)
                blob((a, -0.215, 0), (0.056, 0.045, 0.036), tint)


def crate(x: float, y: float, r: float = 0.14, z: float = 0, turn: float = 0, colour: str = WOOD) -> None:
    with at(x, y, z, turn, r / 0.2):
        for a in spread(0.19, 4):
            block(a, 0, 0.046, 0.19, (0, 0.33), blend(colour, "#502810", 0.28), "matte", 0.012)
        for span in ((0, 0.07), (0.28, 0.36)):
            kerb(oblong(0.2, 0.2, 0.015), 0.05, span, colour, "matte")
        move(block(0, 0, 0.22, 0.026, (0.3, 0.352), colour, "matte", 0.01), turn=(0, 0, 45))
        for a in (-0.178, 0.178):
            block(a, -0.18, 0.025, 0.023, (0, 0.33), colour, "matte", 0.01)


def barrel(
    x: float, y: float, r: float = 0.11, colour: str = "#b07038", hoops: str = "#485068", belly: float = 0.14
) -> None:
    """A cask, or with no `belly` an oil drum."""
    t = np.linspace(0, 1, 7)
    girth = r * (1 - belly * (2 * t - 1) ** 2)
    spun(x, y, np.c_[girth, t * r * 2.4], colour)
    disc(x, y, girth[-1] * 0.98, (r, r * 2.34), blend(colour, CREAM, 0.2))
    for i in (2, 4, 6):
        kerb(
            circle(girth[i] + r * 0.04, 24) + (x, y),
            r * 0.16,
            (r * (t[i] * 2.4 - 0.18), r * (t[i] * 2.4 + 0.06)),
            hoops,
        )
    if belly:
        for a in (-0.26, 0.26):
            block(x + a * r, y, r * 0.025, r * 0.68, (r * 2.3, r * 2.35), blend(colour, "#301808", 0.5))
    else:
        disc(x + r * 0.4, y + r * 0.3, r * 0.16, (r * 2.3, r * 2.42), hoops, sides=12)


def container(x: float, y: float, rx: float, ry: float, colour: str, z: float = 0, height: float = 0.32) -> None:
    block(x, y, rx - 0.012, ry - 0.012, (z, z + height - 0.02), blend(colour, NAVY, 0.22))
    kerb(oblong(rx, ry, 0.015) + (x, y), 0.032, (z + height - 0.05, z + height + 0.004), colour)
    count = round(rx / 0.045)
    for a in spread(rx - 0.03, count):
        block(x + a, y, rx / count * 0.55, ry - 0.003, (z, z + height - 0.004), colour, corner=0.014)
    for a, b in corners(rx - 0.022, ry - 0.022):
        block(x + a, y + b, 0.026, 0.026, (z, z + height + 0.012), blend(colour, WHITE, 0.25), corner=0.01)


def pallet(rx: float, ry: float, colour: str = "#a88458") -> None:
    block(0, 0, rx - 0.01, ry - 0.01, (0, 0.04), blend(colour, "#201008", 0.6))
    deck(0, 0, rx, ry, 0.05, colour)


def traffic_cone(x: float, y: float, r: float = 0.08) -> None:
    block(x, y, r, r, (0, 0.025), "#f06410")
    for i, tint in enumerate(("#ff7c14", WHITE, "#ff7c14")):
        profile = [(r * (0.8 - 0.22 * n), r * 1.05 * n) for n in (i, i + 1)]
        spun(x, y, [*profile, (0, profile[1][1])], tint, "satin", 16)


def pennant(x: float, y: float, z: float, colour: str, height: float = 0.4) -> None:
    rod((x, y, z), (x, y, z + height), 0.013, WHITE)
    blob((x, y, z + height), 0.025, GOLD, "gold")
    cloth = plate(rounded([(0, -0.13), (0.24, -0.06), (0, 0)], 0.02), (0, 0.012), colour, "skin", 0.002)
    move(cloth, (x, y, z + height - 0.03), (45, 0, 0))


def steam(centre: Point, size: float) -> None:
    puffs = np.array(
        [(0, 0, 0, 0.5), (0.35, 0.1, 0.7, 0.62), (1, 0.2, 1.1, 0.75), (1.65, 0.1, 1.1, 0.5), (0.9, -0.3, 0.9, 0.5)]
    )
    fuse([blobs(puffs[:, :3] * size + centre, puffs[:, 3:] * size, [WHITE], sides=14)], "#ffffff", "snow", size / 12, 5)
