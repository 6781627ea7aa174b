"""Downtown: shops, flats and the square before the city hall."""

from __future__ import annotations

import numpy as np

from district_buildings import (
    air_conditioner,
    cone_roof,
    dome,
    door,
    flat_topped,
    gabled,
    hip_roof,
    solar_panel,
    storeys,
    window,
)
from district_furniture import (
    CORAL,
    FOAM,
    MUSTARD,
    PAVING,
    TEAL,
    WOOD,
    barrel,
    bench,
    cafe_table,
    deck,
    lamp,
    parasol,
    pennant,
    water,
)
from district_kit import at, blob, blobs, block, circle, corners, disc, facade, kerb, oblong, rod, spread, spun
from district_plants import CLIPPED, GREEN, TURF, Leaves, bush, flower_bed, tree
from fittings import CREAM, NAVY, awning
from kit import group, hoop
from shapes import GOLD, WHITE, at_height, fade

GRANITE, COPPER = "#8c8c98", "#38b098"


def kiosk() -> None:
    block(0, 0, 0.47, 0.42, (0, 0.4), "#a0947c")
    for x in spread(0.44, 3):
        block(x, -0.42, 0.11, 0.01, (0.08, 0.3), "#38485c")
    hip_roof(0.5, 0.43, 0.42, 0.24, "#48787c", 4)
    blob((0, 0, 0.7), 0.06, "#b8a878")


def planter() -> None:
    kerb(oblong(0.5, 0.46, 0.05), 0.12, (0, 0.3), GRANITE, "matte")
    block(0, 0, 0.42, 0.38, (0, 0.2), "#382c24", "matte")
    for x, y in corners(0.18, 0.16):
        bush(x, y, 0.23, CLIPPED, 0.16, 20)


def news_stand() -> None:
    block(0, 0, 0.47, 0.42, (0, 0.4), "#586070")
    for x, tint in zip(spread(0.42, 4), ("#c8c0a8", "#8ca0b0", "#b89080", "#c8c0a8"), strict=True):
        block(x, -0.42, 0.08, 0.014, (0.05, 0.26), tint)
    for i, x in enumerate(spread(0.5, 7)):
        tint = "#b0a898" if i % 2 else "#84585c"
        block(x, 0.03, 0.072, 0.42, (0.38, 0.46), tint)
        blob((x, -0.385, 0.41), (0.07, 0.06, 0.05), tint)


def street_tree(x: float, y: float, r: float, leaves: Leaves = GREEN) -> None:
    kerb(oblong(r * 0.8, r * 0.8, 0.06) + (x, y), 0.045, (0, 0.1), CREAM)
    block(x, y, r * 0.72, r * 0.72, (0, 0.06), TURF, "matte")
    tree(x, y, r, leaves)


def flats() -> None:
    flat_topped(0.78, 0.46, 1.25, "#e8684c", "#8c7088")
    block(0, 0, 0.79, 0.47, (0, 0.46), CREAM)
    storeys(0.78, 0.46, (0.66, 1), 5)
    with facade(-0.47):
        door(0, "#1c70e0", 0.09, 0.22)
        for x in (-0.45, 0.45):
            window(x, 0.12, 0.22, 0.07, "#10a058")
    with at(0.42, 0, 1.25):
        barrel(0, 0, 0.18, WOOD, belly=0.02)
        cone_roof(0, 0, 0.22, 0.44, 0.14, COPPER)
    air_conditioner(-0.5, 0.16, 1.25, 0.13)
    air_conditioner(-0.2, 0.16, 1.25, 0.13)
    flower_bed(-0.3, -0.22, 0.34, 0.1, z=1.25)
    for x in (-0.2, 0.2):
        bush(x, -0.56, 0.085)


def doughnut_shop() -> None:
    with at(0, 0.2):
        flat_topped(0.76, 0.46, 0.8, "#fff0e0", "#58c8c8", WHITE, 0.12)
        with facade(-0.46):
            door(0, "#e84880", height=0.3)
            for x in (-0.4, 0.4):
                window(x, 0.14, 0.22, 0.09)
                awning(x, 0.4, 0.27, "#f85890", 5)
        with group((-0.16, 0, 0.98), (14, 0, 0)):
            hoop(circle(0.24), 0, 0.14, "#e8a050", "satin")
            hoop(circle(0.24), 0.04, 0.122, "#ff78b0", "candy")
            for i, way in enumerate(circle(1, 15)):
                tint = (WHITE, "#ffe040", "#40c0f8")[i % 3]
                a, b = way * (0.2 + i % 2 * 0.08)
                with at(a, b, 0.156, i * 67):
                    rod((-0.02, 0, 0), (0.02, 0, 0), 0.012, tint)
        air_conditioner(0.5, 0.14, 0.8, 0.12)
    for x in (-0.5, 0.5):
        flower_bed(x, -0.5, 0.26, 0.09)


def portico(rx: float, height: float, columns: int, roof: str) -> None:
    """Steps, columns and a pediment, with the wall behind them at Y = 0."""
    for i in range(3):
        block(0, -0.14, rx + 0.1 - i * 0.035, 0.3 - i * 0.06, (0, 0.035 * (i + 1)), WHITE)
    for x in np.linspace(0.06 - rx, rx - 0.06, columns):
        disc(x, -0.22, 0.042, (0.1, height), WHITE, "skin", 16)
    block(0, -0.01, rx - 0.04, 0.02, (0, height), "#486090")
    with at(0, 0.02, height):
        gabled(rx, 0.28, 0.07, rx * 0.5, WHITE, roof, 1)
        blob((0, -0.28, 0.07 + rx * 0.14), (0.05, 0.015, 0.07), GOLD, "gold")


def bank() -> None:
    flat_topped(0.8, 0.44, 0.85, "#f4d8a0", "#c8a880", WHITE)
    with facade(-0.44):
        for x in (-0.61, 0.61):
            window(x, 0.23, 0.07, 0.13)
    disc(0, 0.1, 0.31, (0.8, 1.08), CREAM)
    dome(0, 0.1, 0.3, 1.08, COPPER, WHITE)
    with at(0, -0.44):
        portico(0.38, 0.66, 4, COPPER)
    for x in (-0.56, 0.56):
        with at(x, 0, 0.85):
            hip_roof(0.14, 0.26, 0.03, 0.1, "#60b8f0", 2)
        bush(x * 1.2, -0.64, 0.14)


def shops() -> None:
    for x, height, wall, deck_tint, stripe in (
        (-0.41, 1.3, "#58a8e8", "#5878a8", CORAL),
        (0.41, 1, "#ffc848", "#c08860", "#18a060"),
    ):
        with at(x, 0):
            flat_topped(0.39, 0.46, height, wall, deck_tint, WHITE)
            storeys(0.39, 0.46, (height - 0.24,), 3)
            with facade(-0.46):
                window(-0.1, 0.1, 0.17, 0.07)
                door(0.23, NAVY, 0.06, 0.2)
                awning(0, 0.33, 0.35, stripe)
    solar_panel(-0.41, 0.14, 1.3, 4, 3, 0.125)
    air_conditioner(-0.54, -0.24, 1.3)
    parasol(0.46, -0.04, 0.22, CORAL, 1)
    bush(0.2, 0.26, 0.12, z=1)
    bush(0.2, -0.26, 0.1, z=1)


def shady_corner() -> None:
    street_tree(-0.44, 0.12, 0.4)
    street_tree(0.46, 0.12, 0.4)
    for x in (-0.48, 0.48):
        bench(x, -0.36)
    flower_bed(0, -0.68, 0.66, 0.11)
    lamp(0, -0.36)


def pavement_cafe() -> None:
    deck(0, 0, 0.8, 0.7)
    cafe_table(-0.42, 0.24, CORAL)
    cafe_table(0.42, 0.24, TEAL)
    cafe_table(0, -0.36, MUSTARD)
    for x in (-0.6, 0.6):
        block(x, -0.5, 0.13, 0.13, (0, 0.14), WHITE)
        bush(x, -0.5, 0.15, z=0.1)


def city_square() -> None:
    block(0, -0.55, 1.8, 1.25, (0, 0.012), PAVING, "matte", 0.2)
    for r, z, tint in ((1.02, 0.015, "#e09878"), (0.92, 0.018, CREAM), (0.84, 0.021, "#e09878")):
        disc(0, -0.76, r, (0, z), tint, "matte", 64)
    with at(0, 0.95):
        block(0, 0, 1.6, 0.4, (0, 0.9), "#f8dca8")
        hip_roof(1.66, 0.45, 0.9, 0.3, "#5878c0")
        for x in (-1.06, 1.06):
            with at(x, 0):
                storeys(0.52, 0.4, (0.24, 0.6), 4)
        disc(0, 0.05, 0.42, (0.9, 1.42), CREAM)
        dome(0, 0.05, 0.41, 1.42, "#f8b418", WHITE)
        with at(0, -0.42):
            portico(0.52, 0.78, 6, "#5878c0")
        for x in (-1.2, 1.2):
            pennant(x, 0, 1.2, CORAL)
    with at(0, -0.78):
        kerb(circle(0.74, 64), 0.11, (0, 0.15), WHITE)
        water(circle(0.66), 0.1, "#28b0f0", "#0878d0")
        for r, z in ((0.32, 0.4), (0.16, 0.66)):
            spun(0, 0, [(0.07, 0), (0.06, z - 0.12), (r, z - 0.02)], CREAM)
            kerb(circle(r), 0.04, (z - 0.03, z + 0.03), WHITE)
            water(circle(r - 0.02), z + 0.01, "#28b0f0", ripples=0)
        blob((0, 0, 0.76), 0.07, GOLD, "gold")
        spun(0, 0, [(0.4, 0.1), (0.38, 0.28), (0.31, 0.41)], fade((0, 0, 1), {0.1: FOAM, 0.4: "#48c0f8"}), "satin")
        blobs(at_height(circle(0.42, 22), 0.11), [[0.04 + i % 2 * 0.015] for i in range(22)], [WHITE], "snow")
    for side in (-1, 1):
        street_tree(side * 1.42, -0.24, 0.31)
        street_tree(side * 1.42, -1.42, 0.31)
        lamp(side * 0.9, -1.58)
        flower_bed(side * 1.1, 0.36, 0.38, 0.09)
        bench(side * 1.2, -0.72, -side * 90)


WALLS = (kiosk, planter, news_stand)
PROPS = (flats, doughnut_shop, bank, shops, shady_corner, pavement_cafe)
LANDMARK = city_square
