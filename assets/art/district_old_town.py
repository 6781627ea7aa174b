"""The Old Town: timbered houses and a market under the castle."""

from __future__ import annotations

import numpy as np

from district_buildings import STEEL, TIMBER, chimney, cone_roof, door, gabled, hip_roof, ridged, storeys, window
from district_furniture import PAVING, WOOD, barrel, bench, crate, deck, pennant, stall, water
from district_kit import (
    TALL,
    at,
    blob,
    blobs,
    block,
    circle,
    corners,
    disc,
    facade,
    kerb,
    oblong,
    rod,
    shrunk,
    spread,
    spun,
)
from district_plants import CLIPPED, TURF, bush, flower_bed, tree
from fittings import CREAM, NAVY, clock_face
from kit import group
from shapes import GOLD, WHITE, blend

STONE, TERRACOTTA, SLATE_BLUE = "#e0d0b0", "#e06434", "#5068b8"


def masonry(rx: float, ry: float, height: float, colour: str, stone: float = 0.12) -> None:
    """A block whose top and south face are laid in stones."""
    rng = np.random.default_rng(2)
    block(0, 0, rx - 0.015, ry - 0.015, (0, height - 0.03), blend(colour, NAVY, 0.45), "matte")
    rows, layers, columns = max(1, round(ry / stone)), max(2, round(height / 0.2)), max(1, round(rx / stone / 1.4))
    for row, y in enumerate(spread(ry, rows)):
        for layer in range(layers) if row == 0 else (layers - 1,):
            joints = np.linspace(-rx, rx, columns + 1)
            if (row + layer) % 2:
                joints = np.r_[-rx, spread(rx, columns), rx]
            for left, right in zip(joints[:-1], joints[1:], strict=True):
                span = (height * layer / layers, height * (layer + 1) / layers + rng.uniform(-0.015, 0))
                tint = blend(colour, "#686878", rng.uniform(0, 0.3))
                block((left + right) / 2, y, (right - left) / 2 - 0.003, ry / rows - 0.003, span, tint, "matte", 0.04)


def stone_wall() -> None:
    """Battlements keep it from reading as a paved floor."""
    masonry(0.5, 0.45, 0.46, "#888478", 0.13)
    for x in (-0.385, 0, 0.385):
        for y in (-0.35, 0, 0.35):
            if x or y:
                block(x, y, 0.115, 0.1, (0.44, 0.68), "#b0a898", "matte", 0.04)


def ivied_wall() -> None:
    stone_wall()
    for x, y, r in ((-0.2, 0.16, 0.2), (0.04, 0.06, 0.16), (-0.3, -0.08, 0.15), (0.22, -0.3, 0.14)):
        bush(x, y, r, CLIPPED, 0.52)


def casks() -> None:
    masonry(0.5, 0.48, 0.14, "#a49c8c", 0.16)
    for x, y in corners(0.235, 0.22):
        with group((x, y, 0.1), scale=(1, 1, 0.55)):
            barrel(0, 0, 0.235, "#8c6844", "#484858")


def timbers(rx: float, eaves: float, rise: float = 0) -> None:
    """Beams on a facade, and on its gable if that has a `rise`."""
    top, belt = eaves / TALL, eaves / TALL * 0.55
    beams = [(-rx, y, rx, y) for y in (belt, top)] + [(x, 0, x, top) for x in (-rx, rx)]
    beams += [(s * rx, belt, s * (rx - 0.17), top) for s in (-1, 1)]
    beams += [(s * (rx - 0.17), belt, s * (rx - 0.17), top) for s in (-1, 1)]
    if rise:
        beams += [(0, top, s * rx * 0.45, top + rise / TALL * 0.5) for s in (-1, 0, 1)]
    for x, y, a, b in beams:
        rod((x, y, 0), (a, b, 0), 0.017, TIMBER)


def gabled_house(rx: float, eaves: float, wall: str, roof: str, paintwork: str) -> None:
    gabled(rx, 0.44, eaves, 0.46, wall, roof)
    with facade(-0.44):
        timbers(rx - 0.02, eaves, 0.46)
        door(-rx * 0.4, paintwork, 0.065, 0.21, TIMBER)
        window(rx * 0.4, 0.13, 0.06, 0.055, TIMBER)
        window(0, eaves / TALL * 0.78, 0.09, 0.055, TIMBER)


def inn() -> None:
    with at(0.08, 0.14):
        ridged(0.7, 0.36, 0.85, 0.4, CREAM, TERRACOTTA)
        chimney(0.44, 0.08, 1.36, STONE)
        with facade(-0.36):
            timbers(0.68, 0.85)
            for x in (0.14, 0.42):
                window(x, 0.13, 0.07, 0.06, TIMBER)
            window(0.26, 0.34, 0.12, 0.04, TIMBER)
    with at(-0.4, 0):
        gabled_house(0.38, 0.85, CREAM, TERRACOTTA, "#c03028")
    barrel(0.68, -0.46, 0.12)
    barrel(0.44, -0.5, 0.1)
    flower_bed(0.16, -0.44, 0.14, 0.09, edge=WOOD)


def town_houses() -> None:
    with at(-0.41, 0):
        gabled_house(0.38, 1, "#ffe090", "#c84434", "#2870c8")
        chimney(-0.2, 0.2, 1.48, STONE)
    with at(0.41, -0.08):
        gabled_house(0.38, 0.84, "#fff0e8", "#389090", "#c03028")
    flower_bed(-0.22, -0.56, 0.16, 0.08, edge=WOOD)


def clock_hall() -> None:
    with at(0.24, 0.1):
        ridged(0.58, 0.42, 0.7, 0.42, STONE, SLATE_BLUE)
        with facade(-0.42):
            for x in (-0.14, 0.12, 0.38):
                door(x, "#48a0e0", 0.07, 0.27, CREAM)
    with at(-0.48, -0.24):
        masonry(0.28, 0.28, 0.8, STONE)
        block(0, 0, 0.3, 0.3, (0.78, 1.4), CREAM)
        hip_roof(0.34, 0.34, 1.4, 0.7, TERRACOTTA)
        blob((0, 0, 2.14), 0.05, GOLD, "gold")
        with facade(-0.3):
            door(0, TIMBER, 0.1, 0.3)
            with at(0, 0.58, scale=1.1):
                clock_face()
    bush(0.66, -0.52, 0.15)
    bench(0.2, -0.52)


def windmill() -> None:
    disc(0, 0, 0.74, (0, 0.03), TURF, "matte", 56)
    kerb(circle(0.77, 56), 0.06, (0, 0.07), STONE)
    spun(0, 0, [(0.44, 0), (0.3, 1.05)], CREAM)
    cone_roof(0, 0, 0.37, 1.02, 0.4, "#c84434")
    with facade(-0.44):
        door(0, TIMBER, 0.09, 0.2)
    with group((0, -0.36, 1.22), (38, 0, 0)):
        blob((0, 0, 0.04), 0.07, "#c84434", "candy")
        for turn in range(40, 400, 90):
            with at(0, 0, turn=turn):
                rod((0, 0, 0.02), (0.78, 0, 0.02), 0.022, TIMBER)
                block(0.49, 0.09, 0.29, 0.09, (0, 0.014), WHITE, "skin", 0.01)
                for x in np.linspace(0.2, 0.78, 5):
                    rod((x, 0, 0.018), (x, 0.18, 0.018), 0.009, WOOD)
    blobs([(0.4, -0.42, 0.09), (0.53, -0.28, 0.09)], (0.09, 0.09, 0.11), ["#e8c888"], "matte", 14)
    bush(-0.5, -0.34, 0.13)


def market() -> None:
    stall(-0.44, 0.36, "#e04038", ("#f04028", "#88cc30", "#ffc828"))
    stall(0.44, 0.36, "#2890c8", ("#ff8c20", "#a050c8", "#f04028"))
    stall(0, -0.5, "#30a050", ("#ffc828", "#f04028", "#ff8c20"))
    barrel(-0.64, -0.56, 0.13)
    crate(0.64, -0.56, 0.14, turn=12)


def well() -> None:
    disc(-0.36, 0.14, 0.34, (0, 0.04), TURF, "matte")
    kerb(circle(0.37) + (-0.36, 0.14), 0.06, (0, 0.09), STONE)
    tree(-0.36, 0.14, 0.46)
    with at(0.42, -0.3):
        for turn in range(0, 360, 36):
            with at(0, 0, turn=turn):
                block(0.27, 0, 0.06, 0.09, (0, 0.22), blend(STONE, "#888898", turn % 108 / 240), corner=0.04)
        water(circle(0.23), 0.14, ripples=0)
        for x in (-0.27, 0.27):
            rod((x, 0.04, 0.2), (x, 0.04, 0.72), 0.026, TIMBER)
        with at(0, 0.06, 0.7):
            ridged(0.3, 0.14, 0.02, 0.14, TIMBER, TERRACOTTA)
    bench(-0.42, -0.4)
    flower_bed(-0.36, -0.66, 0.3, 0.09, edge=WOOD)
    barrel(0.6, 0.56, 0.13)


def turret(x: float, y: float, r: float, height: float) -> None:
    layers = round(height / 0.2)
    for i in range(layers):
        disc(x, y, r, (height * i / layers, height * (i + 1) / layers), blend(STONE, "#a09898", i % 2 * 0.22))
    disc(x, y, r + 0.04, (height - 0.08, height + 0.04), CREAM)
    cone_roof(x, y, r + 0.08, height + 0.05, r * 2.2, SLATE_BLUE)
    pennant(x, y, height + r * 2.2, "#e83830", 0.34)
    with facade(y - r, x, height * 0.45):
        door(0, NAVY, 0.035, 0.13, CREAM)


def castle() -> None:
    with at(0, -0.12):
        basin = oblong(1.86, 1.62, 0.45)
        kerb(basin, 0.08, (0, 0.07), STONE)
        water(shrunk(basin, 0.05), 0.015, ripples=0)
    block(0, 0, 1.52, 1.2, (0, 0.06), TURF, "matte", 0.3)
    block(0, -0.3, 0.2, 0.7, (0, 0.07), PAVING)
    for x, y, rx, ry in ((0, 0.85, 1.2, 0.11), (-1.2, 0, 0.11, 0.85), (1.2, 0, 0.11, 0.85), (0, -0.9, 1.2, 0.11)):
        with at(x, y):
            masonry(rx, ry, 0.6, STONE)
            for step in spread(max(rx, ry), 10):
                a, b = (step, -0.07) if rx > ry else (0.07 * np.sign(x), step)
                block(a, b, 0.06, 0.05, (0.58, 0.72), CREAM)
    with at(0, 0.44):
        ridged(0.62, 0.32, 1.15, 0.4, CREAM, "#c84434", 0.2)
        storeys(0.62, 0.32, (0.5, 0.88), 4, STONE)
    for x, y in corners(1.2, 0.87):
        turret(x, y, 0.29, 0.95)
    turret(0.52, 0.6, 0.2, 1.7)
    with at(0, -0.98):
        masonry(0.44, 0.2, 0.95, STONE)
        for x in spread(0.5, 4):
            block(x, -0.14, 0.07, 0.06, (0.9, 1.08), CREAM)
        with facade(-0.205):
            door(0, "#402418", 0.17, 0.4, CREAM)
            for x in (-0.1, 0, 0.1):
                rod((x, 0.14, 0.025), (x, 0.35, 0.025), 0.01, STEEL)
            for x in (-0.32, 0.32):
                block(x, 0.33, 0.06, 0.13, (0, 0.02), "#e03030")
                blob((x, 0.34, 0.02), (0.032, 0.04, 0.01), GOLD, "gold")
    deck(0, -1.5, 0.22, 0.32, 0.08)
    for x in (-0.74, 0.74):
        tree(x, -0.3, 0.2)


WALLS = (stone_wall, ivied_wall, casks)
PROPS = (inn, town_houses, clock_hall, windmill, market, well)
LANDMARK = castle
