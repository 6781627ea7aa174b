"""Roofs, walls and openings. Each building is centred on the origin and faces south."""

from __future__ import annotations

from math import atan2, degrees, hypot

import numpy as np

from district_kit import TALL, at, blob, block, circle, disc, facade, kerb, oblong, plate, rod, spread, spun
from fittings import CREAM, NAVY
from kit import group, move, skin, tube
from shapes import GOLD, WHITE, arc, at_height, blend, fade

SLATE, STEEL, TIMBER = "#58627c", "#b4c0d4", "#6c3c20"


def glass(
    x: float, y: float, rx: float, ry: float, z: float = 0.02, tints: tuple[str, str] = ("#1868c8", "#88dcff")
) -> None:
    middle, reach = y - 0.4 * x, ry + 0.4 * rx
    block(x, y, rx, ry, (0, z), fade((-0.4, 1, 0), {middle - reach: tints[0], middle + reach: tints[1]}), "glass", 0.01)


def window(x: float, y: float, rx: float = 0.07, ry: float = 0.075, frame: str = WHITE, shutters: str = "") -> None:
    block(x, y, rx + 0.018, ry + 0.018, (0, 0.012), frame, "skin", 0.015)
    glass(x, y, rx, ry, 0.016)
    for bar in np.linspace(-rx, rx, max(2, round(rx / 0.06)) + 1)[1:-1]:
        block(x + bar, y, 0.007, ry, (0, 0.02), frame, "skin")
    for side in (-1, 1) if shutters else ():
        block(x + side * (rx + 0.045), y, 0.026, ry + 0.012, (0, 0.014), shutters, corner=0.01)


def door(x: float, colour: str, rx: float = 0.075, height: float = 0.24, frame: str = WHITE) -> None:
    for grow, depth, tint in ((0.022, 0.012, frame), (0, 0.018, colour)):
        top = arc(x, height - rx, rx + grow, 0, 180, 12)
        plate(np.vstack([[(x - rx - grow, 0), (x + rx + grow, 0)], top]), (0, depth), tint, "skin", 0.002)
    blob((x + rx * 0.5, height * 0.42, 0.02), 0.013, GOLD, "gold")


def shutter(x: float, rx: float, height: float, colour: str, frame: str = WHITE) -> None:
    """A slatted garage or warehouse door."""
    block(x, height / 2 + 0.01, rx + 0.025, height / 2 + 0.015, (0, 0.01), frame, "skin", 0.01)
    for y in spread(height / 2, 4):
        block(x, height / 2 + y, rx, height / 8 - 0.004, (0, 0.02), colour, corner=0.012)


def gabled(rx: float, ry: float, eaves: float, rise: float, wall: str, roof: str, tile: float = 0.17) -> None:
    """A house with its ridge running north, so that a gable faces the viewer. A long `tile` gives sheeting."""
    ends = [(-rx, 0), (rx, 0), (rx, eaves), (0, eaves + rise), (-rx, eaves)]
    skin([[(x, y, z) for x, z in ends] for y in (ry, -ry)], wall, "satin", faceted=True, capped=True)
    rng, slope, depth = np.random.default_rng(1), hypot(rx, rise) + 0.06, ry + 0.04
    rows, columns = max(1, round(slope / tile)), max(2, round(depth / 0.085))
    for turn in (0, 180):
        with at(0, 0, eaves + rise, turn), group(turn=(0, degrees(atan2(rise, rx)), 0)):
            block(slope / 2, 0, slope / 2, depth + 0.008, (-0.02, 0.02), blend(roof, WHITE, 0.75), corner=0.01)
            for x in spread(slope / 2, rows):
                for y in spread(depth, columns):
                    # The south or west slope is paler, which gives the roof its shape.
                    tint = (
                        blend(roof, "#ffe8c0", rng.uniform(0.06, 0.16))
                        if turn
                        else blend(roof, NAVY, rng.uniform(0.06, 0.16))
                    )
                    piece = block(0, 0, slope / rows * 0.54, depth / columns + 0.002, (0, 0.035), tint, corner=0.03)
                    move(piece, (slope / 2 + x, y, 0.025), (0, -8 if rows > 1 else 0, 0))
    top = eaves + rise + 0.05
    tube([(0, -depth + 0.02, top), (0, depth - 0.02, top)], 0.036, blend(roof, WHITE, 0.15), "satin", 12)


def ridged(rx: float, ry: float, eaves: float, rise: float, wall: str, roof: str, tile: float = 0.17) -> None:
    """A house with its ridge running east."""
    with at(0, 0, turn=90):
        gabled(ry, rx, eaves, rise, wall, roof, tile)


def hip_roof(rx: float, ry: float, z: float, rise: float, colour: str, courses: int = 5) -> None:
    step = min(rx, ry) / courses
    for i in range(courses):
        low = z + rise * i / courses
        profile = ((i, low - 0.02), (i, low + 0.012), (i + 0.1, low + 0.03), (i + 0.96, low + rise / courses))
        rings = [at_height(oblong(rx - step * n, ry - step * n, 0.03), h) for n, h in profile]
        skin(rings, blend(colour, "#ffe8c0", 0.03 * i), "satin", capped=True)
    reach = min(rx, ry)
    for sx, sy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        peak = (sx * (rx - reach), sy * (ry - reach), z + rise + 0.02)
        rod((sx * (rx - 0.02), sy * (ry - 0.02), z + 0.03), peak, 0.022, blend(colour, WHITE, 0.2))
    if rx > ry:
        rod((ry - rx, 0, z + rise + 0.02), (rx - ry, 0, z + rise + 0.02), 0.026, blend(colour, WHITE, 0.2))


def cone_roof(x: float, y: float, r: float, z: float, rise: float, colour: str, tip: str = GOLD) -> None:
    for i in range(5):
        outer, inner, low = r * (1 - i / 5), r * (0.78 - i / 5) + 0.01, z + rise * i / 5
        profile = [(outer * 0.9, low - 0.02), (outer, low), (outer * 0.97, low + 0.03), (inner, low + rise / 5 + 0.01)]
        spun(x, y, profile, blend(colour, WHITE, 0.035 * i), "candy")
    blob((x, y, z + rise + 0.02), 0.04, tip, "gold")


def dome(x: float, y: float, r: float, z: float, colour: str, ribs: str, finish: str = "candy") -> None:
    profile = arc(0, 0, r, 0, 90, 10)
    spun(x, y, profile + (0, z), fade((0, 0, 1), {z: colour, z + r: blend(colour, WHITE, 0.3)}), finish)
    for way in circle(1, 8):
        tube(np.c_[profile[:, :1] * way + (x, y), profile[:, 1] + z], 0.014, ribs, "satin", 6)
    kerb(circle(r + 0.025) + (x, y), 0.05, (z - 0.03, z + 0.03), ribs)
    blob((x, y, z + r + 0.02), 0.045, GOLD, "gold")


def vault(
    rx: float, ry: float, z: float, rise: float, colour: str, ribs: str, bays: int, finish: str = "satin"
) -> None:
    """A barrel roof that runs north."""
    bow = arc(0, 0, 1, 0, 180, 20) * (rx, rise) + (0, z)
    sheen = fade((1, 0, 0), {-rx: colour, -rx * 0.35: blend(colour, WHITE, 0.35), rx: colour})
    skin([np.insert(bow, 1, y, axis=1) for y in (ry, ry - 0.01, 0.01 - ry, -ry)], sheen, finish, capped=True)
    for y in np.linspace(-ry, ry, bays + 1):
        tube(np.insert(bow, 1, y, axis=1), 0.018, ribs, "skin", 8)


def flat_topped(
    rx: float, ry: float, height: float, wall: str, deck: str, trim: str = CREAM, corner: float = 0.04
) -> None:
    block(0, 0, rx, ry, (0, height - 0.02), wall, corner=corner)
    block(0, 0, rx - 0.02, ry - 0.02, (height - 0.05, height), deck, "matte", corner)
    kerb(oblong(rx + 0.02, ry + 0.02, corner + 0.01), 0.06, (height - 0.04, height + 0.06), trim)


def storeys(rx: float, ry: float, levels: tuple[float, ...], columns: int, frame: str = WHITE) -> None:
    """Rows of windows on the south wall, centred at the given heights."""
    with facade(-ry):
        for level in levels:
            for x in spread(rx - 0.04, columns):
                window(x, level / TALL, 0.06, 0.062, frame)


def chimney(x: float, y: float, top: float, colour: str = "#d8704c") -> None:
    block(x, y, 0.06, 0.06, (top - 0.5, top), colour)
    block(x, y, 0.078, 0.078, (top, top + 0.05), CREAM)
    block(x, y, 0.04, 0.04, (top, top + 0.055), NAVY, "matte")


def air_conditioner(x: float, y: float, z: float, r: float = 0.11, colour: str = STEEL) -> None:
    with at(x, y, z, scale=r):
        plate(oblong(1, 1, 0.2), (0, 1.1), colour, bevel=0.1)
        disc(0, 0, 0.74, (1, 1.12), "#2c344c", "matte")
        kerb(circle(0.82), 0.12, (1, 1.22), blend(colour, WHITE, 0.3))
        for turn in range(10, 370, 72):
            move(blob((0.36, 0.06, 1.16), (0.3, 0.15, 0.04), colour), turn=(0, 0, turn))
        blob((0, 0, 1.18), 0.14, blend(colour, WHITE, 0.3))


def solar_panel(x: float, y: float, z: float, columns: int, rows: int, cell: float = 0.11) -> None:
    rx, ry = columns * cell / 2, rows * cell / 2
    with group((x, y, z + 0.03 + ry * 0.2), (10, 0, 0)):
        block(0, 0, rx + 0.015, ry + 0.015, (-0.03, 0.008), STEEL)
        for a in spread(rx, columns):
            for b in spread(ry, rows):
                glass(a, b, cell * 0.46, cell * 0.46, 0.016, ("#24386c", "#40649c"))
