"""Skyline Heights: the tops of glass towers, with their pools and gardens."""

from __future__ import annotations

import numpy as np

from district_aircraft import helicopter, helipad
from district_buildings import air_conditioner, glass
from district_furniture import CORAL, TEAL, bench, deck, lounger, parasol, pool, ring_float, water
from district_kit import at, block, circle, corners, disc, kerb, oblong, rod, spread
from district_plants import CHERRY, SOIL, TURF, bush, flower_bed, palm, tree
from fittings import NAVY
from kit import move, solid, tube
from shapes import GOLD, WHITE, blend, fade, resample

AZURE, JADE, INDIGO = ("#0c3088", "#2898e8"), ("#04506c", "#20b4b0"), ("#202478", "#5870e0")


def glass_pyramid(r: float, z: float, rise: float, colour: str, bars: str) -> None:
    # Each pane mirrors a different part of the sky; lit alike, the pyramid looks flat.
    for turn, sky, share in ((0, NAVY, 0.12), (90, NAVY, 0.45), (180, WHITE, 0.15), (270, WHITE, 0.35)):
        pane = np.array([(-r, -r, z), (r, -r, z), (0, 0, z + rise)])
        move(solid(pane, [(0, 1, 2)], blend(colour, sky, share), "satin"), turn=(0, 0, turn))
    for x, y in corners(r, r):
        rod((x, y, z), (0, 0, z + rise), r * 0.045, bars)
    kerb(oblong(r * 0.53, r * 0.53, 0.01), r * 0.06, (z + rise * 0.45, z + rise * 0.54), bars)


def skylight() -> None:
    kerb(oblong(0.5, 0.5, 0.04), 0.08, (0, 0.26), "#9498a8")
    glass_pyramid(0.43, 0.24, 0.3, "#487488", "#a8b0c0")


def cooling_unit() -> None:
    air_conditioner(0, 0, -0.18, 0.5, "#8890a4")
    for z in (-0.08, 0.04, 0.16):
        block(0, -0.5, 0.36, 0.01, (z, z + 0.06), "#404860")


def solar_block() -> None:
    block(0, 0, 0.5, 0.48, (0, 0.26), "#9498a8", corner=0.04)
    for x in spread(0.44, 3):
        for y in spread(0.42, 3):
            glass(x, y, 0.135, 0.128, 0.275, ("#283858", "#445c84"))


def tower(
    rx: float, ry: float, height: float, glazing: tuple[str, str], roof: str, corner: float = 0.08, z: float = 0
) -> None:
    """A curtain wall with a terrace on top."""
    block(
        0, 0, rx, ry, (z, height - 0.03), fade((-0.3, 0, 1), {z - 0.2: glazing[0], height: glazing[1]}), "glass", corner
    )
    outline = oblong(rx + 0.01, ry + 0.01, corner)
    for level in np.linspace(z, height, round((height - z) / 0.28) + 1)[:-1]:
        kerb(outline, 0.03, (level, level + 0.04), WHITE, "skin")
    for x, y in resample(np.vstack([outline, outline[:1]]), round((rx + ry) * 22)):
        if y < 0:
            rod((x, y, z), (x, y, height - 0.03), 0.006, WHITE, "skin")
    block(0, 0, rx - 0.01, ry - 0.01, (height - 0.05, height), roof, "matte", corner)
    kerb(oblong(rx + 0.025, ry + 0.025, corner + 0.02), 0.05, (height - 0.05, height + 0.06), WHITE, "skin")


def potted_palm(x: float, y: float, r: float, z: float = 0) -> None:
    disc(x, y, r * 0.34, (z, z + r * 0.4), WHITE)
    disc(x, y, r * 0.27, (z, z + r * 0.41), SOIL, "matte")
    palm(x, y, r, z)


def pool_tower() -> None:
    tower(0.82, 0.58, 0.9, AZURE, "#f0d8b0", 0.14)
    pool(-0.2, -0.02, 0.54, 0.44, 0.9, 0.16)
    ring_float(-0.34, -0.08, 0.95, 0.085, "#ff68a8")
    for x in (0.47, 0.66):
        lounger(x, -0.28, CORAL, 0.9)
    potted_palm(0.56, 0.18, 0.28, 0.9)


def garden_tower() -> None:
    tower(0.82, 0.58, 0.6, JADE, TURF)
    with at(-0.32, 0.18):
        tower(0.44, 0.34, 1.16, JADE, TURF, z=0.6)
        flower_bed(0.12, -0.06, 0.2, 0.14, z=1.16)
        bush(-0.24, 0.06, 0.16, z=1.16)
    deck(0.1, -0.36, 0.62, 0.13, 0.6)
    tree(0.48, 0.1, 0.28, CHERRY, 0.6)
    bush(-0.64, -0.38, 0.13, z=0.6)
    bench(0.4, -0.34, z=0.62)


def spire_tower() -> None:
    tower(0.8, 0.62, 0.58, INDIGO, "#e4dcf0", 0.05)
    with at(0, 0.06):
        tower(0.46, 0.42, 1.14, INDIGO, "#e4dcf0", 0.05, 0.58)
        glass_pyramid(0.38, 1.18, 0.55, "#2888e8", GOLD)
        tube([(0, 0, 1.7), (0, 0, 1.9), (0, 0, 2.1)], (0.04, 0.012), GOLD, "gold")
    for x, y in corners(0.63, 0.42):
        bush(x, y, 0.12, z=0.58)


def round_tower() -> None:
    tower(0.74, 0.68, 0.9, ("#803814", "#e8a038"), TURF, 0.66)
    with at(0, 0, 0.9):
        block(0, 0, 0.53, 0.35, (0, 0.02), "#d87058", "matte", 0.06)
        block(0, 0, 0.45, 0.27, (0, 0.025), "#3888d0", "matte")
        for rx, ry in ((0.45, 0.27), (0.25, 0.2)):
            kerb(oblong(rx, ry, 0.005), 0.016, (0, 0.034), WHITE)
        block(0, 0, 0.25, 0.008, (0, 0.036), WHITE)
        block(0, 0, 0.012, 0.31, (0, 0.12), WHITE)
        for y in (-0.5, 0.48):
            for x in (-0.18, 0, 0.18):
                bush(x, y, 0.1)


def sun_deck() -> None:
    deck(0, 0, 0.8, 0.66)
    potted_palm(-0.5, 0.26, 0.42)
    kerb(circle(0.33) + (0.4, 0.24), 0.07, (0, 0.16), WHITE)
    water(circle(0.28) + (0.4, 0.24), 0.12, "#20b8ec", "#80ecf8", 3)
    for x in (-0.52, -0.22):
        with at(x, -0.36, 0.02, scale=1.4):
            lounger(0, 0, TEAL)
    parasol(0.4, -0.48, 0.28, CORAL)


def pergola() -> None:
    block(0, 0, 0.8, 0.66, (0, 0.04), TURF, "matte", 0.12)
    kerb(oblong(0.83, 0.69, 0.14), 0.05, (0, 0.09), WHITE)
    deck(-0.2, 0.08, 0.46, 0.44, 0.04)
    for x, y in corners(0.42, 0.2):
        block(x - 0.2, y + 0.3, 0.025, 0.025, (0, 0.6), WHITE)
    for y in (0.1, 0.5):
        block(-0.2, y, 0.5, 0.02, (0.56, 0.6), WHITE)
    for x in spread(0.5, 7):
        block(x - 0.2, 0.3, 0.022, 0.28, (0.6, 0.64), WHITE)
    for x, y, r in ((-0.6, 0.42, 0.16), (-0.38, 0.5, 0.12), (0.2, 0.16, 0.11)):
        bush(x, y, r, ("#6030a8", "#a068e8", "#dcb8ff"), 0.58)
    for x in (-0.42, -0.2, 0.02):
        block(x, 0.04, 0.105, 0.1, (0.06, 0.18), CORAL, corner=0.05)
    disc(-0.2, -0.22, 0.1, (0.06, 0.16), WHITE)
    potted_palm(0.54, -0.16, 0.32, 0.04)
    flower_bed(-0.1, -0.52, 0.52, 0.08, z=0.04)


def helipad_tower() -> None:
    tower(1.76, 1.3, 0.85, AZURE, "#f0e0c4", 0.3)
    with at(-0.66, 0.3):
        tower(0.86, 0.8, 1.7, INDIGO, "#e4dcf0", 0.78, 0.85)
        helipad(0.98, 1.8, "#485478")
        with at(0.08, -0.1, 1.84, -28, 1.15):
            helicopter("#f04838")
    deck(0.98, -0.1, 0.64, 1, 0.85)
    pool(1, 0.2, 0.52, 0.66, 0.87, 0.26)
    ring_float(1.1, 0.26, 0.92, 0.09, "#ff68a8")
    for x in (0.62, 0.86, 1.1):
        lounger(x, -0.78, CORAL, 0.87)
    parasol(1.42, -0.92, 0.24, TEAL, 0.87)
    block(-0.68, -0.92, 0.88, 0.24, (0.85, 0.88), TURF, "matte", 0.2)
    flower_bed(-0.68, -0.98, 0.42, 0.1, z=0.88)
    for x, y in ((-1.38, -0.92), (0.02, -0.92), (1.42, 0.98), (0.52, 1.02)):
        potted_palm(x, y, 0.32, 0.86)


WALLS = (skylight, cooling_unit, solar_block)
PROPS = (pool_tower, garden_tower, spire_tower, round_tower, sun_deck, pergola)
LANDMARK = helipad_tower
