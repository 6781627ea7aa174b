"""Foundry Works: furnaces, tanks and molten iron."""

from __future__ import annotations

import numpy as np

from district_buildings import SLATE, STEEL, TIMBER, door, gabled, glass, shutter, window
from district_furniture import MUSTARD, TEAL, barrel, crate, pallet, steam, traffic_cone
from district_kit import at, blob, blobs, block, circle, corners, disc, facade, kerb, oblong, pipe, rod, spread, spun
from fittings import CREAM, NAVY
from kit import group, hoop, move, skin
from shapes import WHITE, Array, arc, at_height, curve, ramp

BRICK, IRON, COPPER, FLOOR = "#d05c3c", "#485068", "#e08848", "#b4b0a8"


def pipe_stack() -> None:
    pallet(0.5, 0.46)
    for x in spread(0.48, 4):
        with group((x, 0.42, 0.2), (90, 0, 0)):
            kerb(circle(0.12, 24), 0.03, (0, 0.84), "#74849c", "candy")
            disc(0, 0, 0.1, (0.6, 0.78), "#181c28", "matte")
    for y in (-0.2, 0.24):
        block(0, y, 0.49, 0.03, (0.05, 0.335), "#a08c58")


def ingots() -> None:
    pallet(0.5, 0.46)
    for x in spread(0.47, 2):
        for y in spread(0.43, 3):
            rings = [
                at_height(oblong(0.23 - n, 0.14 - n, 0.02) + (x, y), z)
                for n, z in ((0, 0.07), (0.035, 0.27), (0.045, 0.28), (0.05, 0.28))
            ]
            skin(rings, "#a4745c", "candy", capped=True)
            block(x, y, 0.09, 0.03, (0.2, 0.284), "#80543c")


def oil_drums() -> None:
    pallet(0.5, 0.48)
    for i, (x, y) in enumerate(corners(0.235, 0.22)):
        with group((x, y, 0.06), scale=(1, 1, 0.6)):
            barrel(0, 0, 0.22, "#4c747c" if i % 3 else "#86604c", "#8c949c", 0)


def smokestack(x: float, y: float, r: float, height: float) -> None:
    for i in range(5):
        spun(
            x, y, [(r * (1.25 - n * 0.05), height * n / 5) for n in (i, i + 1)], WHITE if i % 2 else "#e03c30", "candy"
        )
    kerb(circle(r * 1.14) + (x, y), r * 0.36, (height - 0.04, height + 0.05), IRON)
    disc(x, y, r * 0.9, (height - 0.04, height), "#181824", "matte")
    steam((x, y, height + 0.12), r * 1.25)


def melt(outline: Array, z: float) -> None:
    centre, scales = outline.mean(axis=0), np.linspace(1, 0, 6)
    tints = np.repeat(ramp(scales, {0.1: "#ffec70", 0.6: "#ffa818", 1: "#f84808"}), len(outline), axis=0)
    skin([at_height(centre + (outline - centre) * s, z) for s in scales], lambda _: tints, "fire")


def mould(x: float, y: float, rx: float, ry: float) -> None:
    kerb(oblong(rx, ry, 0.04) + (x, y), 0.035, (0, 0.11), IRON)
    melt(oblong(rx - 0.02, ry - 0.02, 0.03) + (x, y), 0.085)


def crucible(x: float, y: float, r: float, height: float) -> None:
    spun(x, y, curve([(r * 0.7, 0), (r * 1.04, height * 0.3), (r, height)]), IRON, "candy")
    kerb(circle(r * 1.06) + (x, y), r * 0.24, (height - 0.06, height + 0.04), "#78849c", "candy")
    blobs(at_height(circle(r * 0.94, 12) + (x, y), height + 0.04), r * 0.055, [STEEL])
    melt(circle(r * 0.86) + (x, y), height)


def hazard_floor(rx: float, ry: float) -> None:
    block(0, 0, rx, ry, (0, 0.03), FLOOR, "matte", 0.06)
    count = round(rx / 0.16) * 2 + 1
    for i, x in enumerate(spread(rx - 0.04, count)):
        block(x, 0.06 - ry, (rx - 0.04) / count, 0.035, (0, 0.04), NAVY if i % 2 else MUSTARD, corner=0.005)


def tank(x: float, y: float, r: float, height: float, colour: str) -> None:
    crown = arc(0, 0, 1, 0, 90, 8) * (r, r * 0.4) + (0, height)
    spun(x, y, np.vstack([[(r, 0), (r, height - 0.02)], crown]), colour, "candy")
    for z in (height * 0.35, height):
        kerb(circle(r + 0.012) + (x, y), 0.03, (z - 0.05, z + 0.02), WHITE)
    disc(x, y, r * 0.26, (height, height + r * 0.4 + 0.04), IRON)


def cog(x: float, y: float, r: float, colour: str, z: float = 0) -> None:
    kerb(circle(r * 0.8) + (x, y), r * 0.48, (z, z + r * 0.36), colour, "candy")
    for turn in range(0, 360, 45):
        move(block(r * 0.82, 0, r * 0.18, r * 0.15, (0, r * 0.34), colour, "candy"), (x, y, z), (0, 0, turn))


def workshop() -> None:
    block(0, 0, 0.8, 0.5, (0, 0.66), BRICK)
    block(0, 0, 0.82, 0.52, (0.62, 0.68), CREAM)
    for x in spread(0.8, 3):
        tooth = [(x - 0.26, 0.68), (x + 0.26, 0.68), (x + 0.26, 0.96)]
        skin([[(a, y, z) for a, z in tooth] for y in (0.5, -0.5)], BRICK, "satin", faceted=True, capped=True)
        with group((x, 0, 0.83), (0, -28, 0)):
            block(0, 0, 0.3, 0.53, (0, 0.035), "#3c78b0")
            for y in spread(0.48, 4):
                glass(0.08, y, 0.12, 0.095, 0.045)
    with facade(-0.5):
        shutter(0, 0.18, 0.28, SLATE, MUSTARD)
        for x in (-0.52, 0.52):
            window(x, 0.18, 0.17, 0.08, CREAM)
    smokestack(-0.62, 0.3, 0.1, 1.3)
    crate(0.62, -0.68, 0.11)
    barrel(-0.66, -0.66, 0.09, TEAL, WHITE, 0)


def casting_floor() -> None:
    hazard_floor(0.86, 0.82)
    crucible(0, 0.22, 0.44, 0.5)
    for x in (-0.6, 0.6):
        block(x, 0.22, 0.08, 0.18, (0, 0.56), MUSTARD, "candy", 0.05)
        rod((x, 0.22, 0.42), (x * 0.6, 0.22, 0.42), 0.06, STEEL)
    rod((0, -0.16, 0.53), (0, -0.27, 0.5), 0.045, "#ffa818", "fire")
    rod((0, -0.27, 0.5), (0, -0.42, 0.08), 0.04, "#ffb828", "fire")
    for x in spread(0.8, 5):
        mould(x, -0.48, 0.135, 0.17)


def tank_farm() -> None:
    hazard_floor(0.86, 0.8)
    tank(-0.4, 0.26, 0.38, 0.7, "#28a0a8")
    tank(0.44, 0.32, 0.33, 0.55, "#e88838")
    tank(0.42, -0.38, 0.23, 0.34, STEEL)
    pipe([(-0.5, 0, 0.3), (-0.6, -0.46, 0.3), (-0.6, -0.46, 0.1), (0.3, -0.46, 0.1)], 0.055, MUSTARD)
    pipe([(-0.4, 0.26, 0.9), (-0.38, 0.26, 1.02), (0.44, 0.32, 1.02), (0.44, 0.32, 0.7)], 0.045, STEEL)
    hoop(circle(0.1, 20) + (-0.16, -0.46), 0.22, 0.022, "#e03c30", "candy")
    for turn in (0, 90):
        move(rod((-0.1, 0, 0), (0.1, 0, 0), 0.016, "#e03c30"), (-0.16, -0.46, 0.22), (0, 0, turn))


def forge() -> None:
    with at(-0.24, 0):
        gabled(0.52, 0.52, 0.66, 0.34, BRICK, "#607088", 1)
        with facade(-0.52):
            door(0, "#f85810", 0.22, 0.36, IRON)
            blob((0, 0.1, 0.02), (0.18, 0.17, 0.01), "#ffa818", "fire")
            blob((0, 0.07, 0.03), (0.1, 0.11, 0.01), "#ffec70", "fire")
        for y in (-0.24, 0.24):
            spun(-0.24, y, [(0.06, 0.7), (0.06, 1.02), (0.11, 1.02), (0, 1.1)], STEEL, "candy")
    smokestack(0.56, 0.14, 0.15, 1.2)
    coal(0.56, -0.48, 0.28)


def coal(
    x: float, y: float, r: float, z: float = 0, tints: tuple[str, ...] = ("#343848", "#4c5468", "#282c3c")
) -> None:
    i = np.arange(round(20 + 260 * r * r))
    reach = np.sqrt(i / len(i))
    centres = np.c_[
        x + r * 0.85 * reach * np.cos(i * 2.4), y + r * 0.85 * reach * np.sin(i * 2.4), z + r * 0.8 * (1 - reach) + 0.03
    ]
    sizes = np.random.default_rng(1).uniform(0.8, 1.25, (len(i), 3)) * (0.035 + r * 0.11)
    blobs(centres, sizes, tints, "candy", 5).data.shade_flat()


def ore_siding() -> None:
    coal(-0.38, 0.32, 0.44)
    coal(0.44, 0.28, 0.36, tints=("#c06838", "#a04c2c", "#d88850"))
    for x in spread(0.85, 9):
        block(x, -0.48, 0.045, 0.22, (0, 0.03), TIMBER)
    for y in (-0.61, -0.35):
        block(0, y, 0.86, 0.018, (0, 0.06), STEEL, "candy")
    for x in (-0.36, 0.26):
        kerb(oblong(0.26, 0.19, 0.05) + (x, -0.48), 0.035, (0.1, 0.36), "#a85838")
        block(x, -0.48, 0.24, 0.17, (0.1, 0.3), "#181824")
        for a in (-0.09, 0.09):
            coal(x + a, -0.48, 0.12, 0.3)
            blob((x + a * 1.6, -0.675, 0.09), (0.065, 0.02, 0.08), IRON)


def spare_parts() -> None:
    cog(-0.38, 0.34, 0.42, COPPER)
    cog(-0.5, -0.36, 0.28, STEEL)
    for x, y, tint in ((0.32, 0.56, TEAL), (0.64, 0.42, MUSTARD), (0.36, 0.2, "#d04c38")):
        barrel(x, y, 0.155, tint, WHITE, 0)
    with at(0.36, -0.42, scale=0.72):
        pipe_stack()
    traffic_cone(-0.12, -0.66)


def blast_furnace() -> None:
    hazard_floor(1.82, 1.7)
    for x in (-1.4, -0.82):
        tank(x, 0.86, 0.27, 1.4, "#28a0a8")
        pipe([(x, 0.7, 0.8), (x, 0.3, 0.8), (-0.3, 0.2, 0.8)], 0.07, MUSTARD)
    smokestack(0.78, 1.1, 0.15, 1.4)
    smokestack(1.36, 1.1, 0.15, 1.15)
    spun(0, 0.2, curve([(0.62, 0), (0.7, 0.7), (0.44, 1.4), (0.42, 1.75)]), BRICK)
    for r, z in ((0.67, 0.68), (0.56, 1.15)):
        hoop(circle(r) + (0, 0.2), z, 0.05, IRON, "candy")
    with at(0, 0.2, 1.5):
        crucible(0, 0, 0.46, 0.3)
    pipe([(0.4, 0.2, 1.5), (0.9, 0.2, 1.6), (1.2, 0.1, 1.1), (1.2, 0.1, 0.6)], 0.1, STEEL)
    tank(1.24, 0.06, 0.36, 0.6, COPPER)
    block(0, -0.42, 0.3, 0.14, (0, 0.62), IRON, corner=0.05)
    with facade(-0.56):
        door(0, "#f85810", 0.18, 0.29, MUSTARD)
        blob((0, 0.1, 0.025), (0.13, 0.14, 0.01), "#ffd040", "fire")
    block(0, -0.76, 0.13, 0.24, (0, 0.1), IRON)
    block(0, -0.78, 0.085, 0.24, (0, 0.125), "#ffb828", "fire")
    mould(0, -1, 1, 0.1)
    for x in spread(1, 7):
        mould(x, -1.3, 0.115, 0.2)
    coal(-1.3, -0.34, 0.42)
    crucible(1.42, -1.1, 0.26, 0.32)
    for x, y in ((-1.54, -1.1), (-1.28, -1.22), (-1.54, -1.38)):
        barrel(x, y, 0.125, TEAL, WHITE, 0)
    cog(0.84, -0.58, 0.22, STEEL, 0.03)


WALLS = (pipe_stack, ingots, oil_drums)
PROPS = (workshop, casting_floor, tank_farm, forge, ore_siding, spare_parts)
LANDMARK = blast_furnace
