"""Maple Suburbs: family houses among red trees, and their school."""

from __future__ import annotations

from district_buildings import chimney, door, gabled, hip_roof, ridged, shutter, window
from district_furniture import (
    CORAL,
    MUSTARD,
    PAVING,
    TEAL,
    WOOD,
    bench,
    deck,
    fence,
    lounger,
    parasol,
    pennant,
    pool,
    ring_float,
    stepping_stones,
)
from district_kit import at, blob, blobs, block, circle, corners, disc, facade, kerb, oblong, rod, spread
from district_plants import AMBER, CLIPPED, GREEN, MAPLE, SOIL, bush, fir, flower_bed, flowers, hedge, tree
from fittings import CREAM, NAVY, clock_face
from kit import group
from shapes import WHITE


def clipped_hedge() -> None:
    hedge(0, 0, 0.48, 0.44, 0.34, CLIPPED)


def fenced_hedge() -> None:
    hedge(0, 0, 0.41, 0.38, 0.28, CLIPPED)
    for a, b in corners(0.46, 0.43):
        block(a, b, 0.04, 0.04, (0, 0.33), "#c8bca4")
    for side in (-1, 1):
        fence((-0.38, side * 0.43), (0.38, side * 0.43), "#c8bca4", 0.27)
        block(side * 0.46, 0, 0.024, 0.42, (0.1, 0.25), "#c8bca4")


def flowering_hedge() -> None:
    hedge(0, 0, 0.48, 0.44, 0.34, ("#24482c", "#507c38", "#8ca44c"))
    spots = (
        (-0.3, 0.26),
        (0.05, 0.3),
        (0.32, 0.14),
        (-0.1, 0.02),
        (-0.33, -0.2),
        (0.2, -0.14),
        (-0.02, -0.3),
        (0.35, -0.32),
    )
    flowers([(x, y, 0.37) for x, y in spots], ["#dcd8c0"], 0.05)


def family_house() -> None:
    with at(0, 0.12):
        ridged(0.7, 0.38, 0.66, 0.36, "#ffdc70", "#e04830")
        chimney(0.42, 0.1, 1.14, CREAM)
        with facade(-0.38):
            window(0.4, 0.17, 0.12, shutters=TEAL)
    with at(-0.28, -0.12):
        gabled(0.33, 0.3, 0.62, 0.34, "#ffe490", "#e04830")
        with facade(-0.3):
            door(0, "#1c80e8", 0.085, 0.27)
            window(0, 0.38, 0.04, 0.035)
    stepping_stones(-0.28, -0.5, -0.78)
    fence((-0.08, -0.78), (0.8, -0.78))
    fence((-0.82, -0.78), (-0.48, -0.78))
    flower_bed(0.34, -0.44, 0.24, 0.1)
    bush(0.74, -0.46, 0.15)
    bush(-0.7, -0.48, 0.16, MAPLE)


def house_with_garage() -> None:
    block(0.52, -0.5, 0.26, 0.34, (0, 0.015), "#d8d0c4", corner=0.05)
    with at(0.52, 0.1):
        gabled(0.3, 0.36, 0.5, 0.22, CREAM, "#3878d0")
        with facade(-0.36):
            shutter(0, 0.19, 0.22, "#78b4e8")
    with at(-0.3, 0.12):
        block(0, 0, 0.5, 0.42, (0, 0.8), CREAM)
        hip_roof(0.56, 0.47, 0.8, 0.36, "#3878d0")
        chimney(-0.24, 0.14, 1.2)
        with facade(-0.42):
            door(0, CORAL, height=0.28)
            for x in (-0.3, 0.3):
                window(x, 0.2, 0.08, 0.09)
    stepping_stones(-0.3, -0.4, -0.78)
    hedge(-0.66, -0.74, 0.2, 0.08)
    hedge(0.03, -0.74, 0.17, 0.08)
    flower_bed(-0.64, -0.43, 0.16, 0.08)
    bush(0.03, -0.42, 0.13, AMBER)


def house_with_pool() -> None:
    with at(-0.22, 0.32):
        ridged(0.56, 0.32, 0.66, 0.32, "#ffd0bc", "#20a098")
        chimney(-0.3, 0.06, 1.08)
        with facade(-0.32):
            window(0.2, 0.16, 0.2, 0.1)
            door(-0.3, MUSTARD)
    deck(0, -0.42, 0.82, 0.38)
    pool(0.26, -0.44, 0.5, 0.3, 0.02, 0.2)
    ring_float(0.38, -0.42, 0.06)
    lounger(-0.42, -0.55, CORAL, 0.02)
    lounger(-0.65, -0.55, MUSTARD, 0.02)
    tree(0.64, 0.26, 0.28, MAPLE)


def cottage() -> None:
    with at(0.3, 0.06):
        gabled(0.46, 0.46, 0.62, 0.48, "#a8d8f8", "#e8803c")
        chimney(0.26, 0.2, 1.12, CREAM)
        with facade(-0.46):
            door(-0.18, CORAL, height=0.26)
            window(0.18, 0.17, 0.09)
            window(0, 0.43, 0.055, 0.05)
    stepping_stones(0.12, -0.5, -0.76)
    tree(-0.54, 0.26, 0.34, AMBER)
    block(-0.52, -0.48, 0.3, 0.28, (0, 0.04), SOIL, "matte")
    kerb(oblong(0.32, 0.3, 0.03) + (-0.52, -0.48), 0.035, (0, 0.08), WOOD)
    for y, tint in ((-0.32, "#68c840"), (-0.48, "#ff8c1c"), (-0.64, "#68c840")):
        blobs([(-0.52 + x, y, 0.07) for x in spread(0.27, 4)], 0.06, [tint])
    fence((0.32, -0.76), (0.82, -0.76))
    bush(0.55, -0.54, 0.14)


def maples() -> None:
    tree(-0.4, 0, 0.5, MAPLE)
    tree(0.5, 0.1, 0.42, AMBER)
    tree(0.12, -0.62, 0.32, GREEN)
    bush(-0.6, -0.52, 0.16)
    bench(0.68, -0.58)
    leaves = [(-0.72, -0.2, 0), (-0.36, -0.66, 0), (0.3, -0.74, 0), (0.76, -0.3, 0), (-0.4, -0.3, 0)]
    blobs(leaves, (0.04, 0.028, 0.012), MAPLE[1:])


def play_things() -> None:
    block(0, 0, 0.72, 0.48, (0, 0.03), "#f8dc94", "matte", 0.2)
    kerb(oblong(0.75, 0.51, 0.22), 0.05, (0, 0.06), WOOD)
    with at(-0.38, 0.1):
        for a, b in corners(0.13, 0.13):
            rod((a, b, 0), (a, b, 0.62), 0.022, WHITE)
        block(0, 0, 0.15, 0.15, (0.28, 0.32), WOOD)
        hip_roof(0.2, 0.2, 0.62, 0.2, CORAL, 3)
        with group((0.14, 0, 0.32), (0, 26, 0)):
            block(0.3, 0, 0.31, 0.08, (-0.03, 0), MUSTARD, "candy")
            for b in (-0.085, 0.085):
                rod((0, b, 0.01), (0.6, b, 0.01), 0.022, MUSTARD, "candy")
    with group((0.3, -0.26, 0.12), (0, 10, 8)):
        block(0, 0, 0.28, 0.04, (0, 0.03), "#2c84e8", "candy")
        blobs([(-0.24, 0, 0.04), (0.24, 0, 0.04)], (0.06, 0.06, 0.025), [CORAL])
    blob((0.3, -0.26, 0.05), 0.06, WHITE)
    blob((-0.4, -0.27, 0.09), 0.07, TEAL, "candy")


def playground() -> None:
    with at(0, -0.3):
        play_things()
    tree(0.44, 0.32, 0.3, GREEN)
    fir(-0.6, 0.42, 0.2)
    bush(-0.14, 0.5, 0.18, MAPLE)


def school() -> None:
    brick, slate = "#e87050", "#4470b8"
    block(0, -0.8, 0.24, 0.95, (0, 0.015), PAVING)
    block(0, -0.02, 1.55, 0.3, (0, 0.018), PAVING, corner=0.1)
    with at(0, 0.78):
        ridged(1.1, 0.44, 0.85, 0.42, brick, slate, 0.22)
        with facade(-0.44):
            for x in (-0.8, -0.56, 0.56, 0.8):
                window(x, 0.22, 0.07, 0.12)
    for x in (-1.28, 1.28):
        with at(x, 0.66):
            gabled(0.36, 0.58, 0.85, 0.36, brick, slate, 0.22)
            with facade(-0.58):
                window(0, 0.24, 0.2, 0.13)
    with at(0, 0.5):
        gabled(0.4, 0.46, 1.2, 0.42, CREAM, slate, 0.22)
        with facade(-0.46):
            door(0, "#c83428", 0.15, 0.36)
            with at(0, 0.6, scale=1.3):
                clock_face()
        with at(0, 0.1):
            block(0, 0, 0.13, 0.13, (1.4, 2), WHITE)
            with facade(-0.13, z=1.72):
                door(0, NAVY, 0.06, 0.12)
            hip_roof(0.19, 0.19, 2, 0.3, CORAL, 3)
            pennant(0, 0, 2.3, MUSTARD)
    with at(0.98, -0.98):
        block(0, 0, 0.66, 0.5, (0, 0.02), "#3c9cc8", "matte", 0.06)
        kerb(oblong(0.58, 0.42, 0.02), 0.022, (0, 0.028), WHITE)
        block(0, 0, 0.011, 0.41, (0, 0.03), WHITE)
        for x in (-0.42, 0, 0.42):
            disc(x, 0, 0.15, (0, 0.024), "#f09858")
            kerb(circle(0.16) + (x, 0), 0.02, (0, 0.034), WHITE)
        blob((0.2, -0.22, 0.07), 0.05, "#f87818")
    with at(-0.98, -0.98, scale=0.9):
        play_things()
    for side in (-1, 1):
        hedge(side * 1, -1.68, 0.66, 0.08)
        flower_bed(side * 0.66, 0.12, 0.22, 0.1)
        tree(side * 1.56, -0.42, 0.26, MAPLE if side < 0 else AMBER)
    parasol(-0.5, -0.36, 0.17, TEAL)


WALLS = (clipped_hedge, fenced_hedge, flowering_hedge)
PROPS = (family_house, house_with_garage, house_with_pool, cottage, maples, playground)
LANDMARK = school
