"""Harbourside: boats in their basins, and cargo on the quay."""

from __future__ import annotations

import numpy as np

from district_buildings import SLATE, TIMBER, cone_roof, door, gabled, shutter, storeys
from district_furniture import CORAL, FOAM, MUSTARD, barrel, container, crate, deck, ring_float, water
from district_kit import at, blob, blobs, block, circle, corners, disc, facade, kerb, oblong, plate, rod, spread, spun
from district_plants import TURF
from fittings import CREAM, NAVY
from kit import hoop, move, skin, tube
from shapes import WHITE, arc, at_height, smooth

FREIGHT = ("#e05840", "#2888c8", "#f0b030", "#28a888", "#e8e4dc")
QUAY = "#c4c8d0"


def rusty_container() -> None:
    container(0, 0, 0.5, 0.44, "#94604c", height=0.42)


def slate_container() -> None:
    container(0, 0, 0.5, 0.44, "#50788c", height=0.42)


def crates() -> None:
    for i, (x, y) in enumerate(corners(0.25, 0.25)):
        crate(x, y, 0.245, colour="#a48860" if i % 3 else "#94785c")


def basin(rx: float, ry: float) -> None:
    """Water between timber piles. A smooth, pale rim would look like a button."""
    rng = np.random.default_rng(3)
    water(oblong(rx - 0.06, ry - 0.06, 0.02), 0.015, "#1898d0", "#0868a8", round(12 * rx))
    for side in (-1, 1):
        block(0, side * (ry - 0.07), rx - 0.05, 0.035, (0, 0.12), "#8c5c34", "matte")
        block(side * (rx - 0.07), 0, 0.035, ry - 0.05, (0, 0.115), "#8c5c34", "matte")
    across, along = (np.linspace(0.07 - r, r - 0.07, round(r * 4) + 1) for r in (rx, ry))
    piles = [(x, y) for x in across for y in along[[0, -1]]] + [(x, y) for x in across[[0, -1]] for y in along[1:-1]]
    for x, y in piles:
        top = rng.uniform(0.17, 0.25)
        disc(x, y, 0.062, (0, top), TIMBER, sides=16)
        disc(x, y, 0.05, (top - 0.02, top + 0.006), "#e0b878", "matte", 16)


def hull(length: float, beam: float, height: float, colour: str, planking: str, bow: float = 0.35) -> None:
    """Half-sizes; the bow points east."""
    side = [(length * bow, beam), (-length * 0.7, beam), (-length, beam * 0.75)]
    outline = smooth([(length * 1.1, 0), *side, *[(x, -y) for x, y in side[::-1]]], 0.22)
    skin([at_height(outline * s, z) for s, z in ((0.92, 0), (0.98, height * 0.5), (1, height))], colour, "candy")
    plate(outline * 0.97, (height - 0.05, height - 0.03), planking, "matte", 0.002)
    hoop(outline, height, 0.03, colour, "candy")
    hoop(outline * 0.96, 0.015, 0.016, FOAM, "skin")


def warehouse() -> None:
    for x, wall in ((-0.41, "#d85840"), (0.41, "#e8784c")):
        with at(x, 0.16):
            gabled(0.39, 0.48, 0.62, 0.32, wall, "#3c88b0", 1)
            with facade(-0.48):
                shutter(0, 0.2, 0.25, "#f0e0c0")
                blob((0, 0.38, 0), (0.045, 0.045, 0.02), WHITE, "skin")
    crate(-0.64, -0.56)
    crate(-0.34, -0.6, 0.11, turn=14)
    barrel(0.46, -0.6)
    barrel(0.7, -0.54)


def tugboat() -> None:
    basin(0.92, 0.88)
    with at(0, -0.08, turn=24):
        hull(0.68, 0.31, 0.22, "#e03c2c", "#e8b070")
        block(0.04, 0, 0.3, 0.18, (0.1, 0.36), WHITE, "skin", 0.08)
        block(0.16, 0, 0.15, 0.15, (0.36, 0.52), "#38a0e8", "glass", 0.06)
        block(0.16, 0, 0.18, 0.18, (0.52, 0.57), WHITE, "candy", 0.07)
        disc(-0.14, 0, 0.09, (0.36, 0.62), MUSTARD, "candy")
        disc(-0.14, 0, 0.095, (0.62, 0.69), NAVY)
        blob((0.16, 0, 0.59), 0.04, CORAL, "lamp")
        ring_float(-0.46, 0, 0.22, 0.08)
        for x in (-0.4, -0.14, 0.12):
            move(hoop(circle(0.05, 16), 0, 0.025, "#303444", "satin"), (x, -0.33, 0.13), (70, 0, 0))
    buoy(0.56, -0.54)


def buoy(x: float, y: float) -> None:
    disc(x, y, 0.1, (0, 0.025), FOAM, "skin")
    blob((x, y, 0.04), (0.08, 0.08, 0.06), CORAL, "candy")
    rod((x, y, 0.05), (x, y, 0.17), 0.028, WHITE)


def lighthouse() -> None:
    basin(0.92, 0.88)
    with at(-0.08, -0.28):
        shore = circle(1, 13) * (0.5, 0.34) + (0.1, 0)
        blobs(at_height(shore, 0.03), [[0.11 + i % 3 * 0.02] for i in range(13)], ["#98a0b8", "#b8bcc8"])
        blob((0.1, 0, 0.06), (0.46, 0.3, 0.15), TURF, "matte")
        for i in range(5):
            spun(
                -0.06,
                0,
                [(0.26 - n * 0.02, 0.1 + n * 0.23) for n in (i, i + 1)],
                WHITE if i % 2 else "#e83028",
                "candy",
            )
        disc(-0.06, 0, 0.24, (1.22, 1.27), NAVY)
        kerb(circle(0.25) - (0.06, 0), 0.025, (1.27, 1.33), WHITE)
        disc(-0.06, 0, 0.13, (1.27, 1.6), "#ffdc50", "lamp")
        cone_roof(-0.06, 0, 0.17, 1.6, 0.18, "#e83028")
        with at(0.38, 0, 0.12, scale=0.5):
            gabled(0.3, 0.3, 0.55, 0.26, WHITE, "#2878d8")
            with facade(-0.3):
                door(0, CORAL, 0.1)
    buoy(0.52, 0.46)


def gantry(x: float, south: float, north: float, reach: float, height: float) -> None:
    """A crane on four legs, whose boom runs north to `reach`."""
    for a in (x - 0.17, x + 0.17):
        for y in (south, north):
            block(a, y, 0.04, 0.04, (0, height), MUSTARD, "candy")
            block(a, y, 0.06, 0.09, (0, 0.08), NAVY)
    for a in (x - 0.12, x + 0.12):
        block(a, (south + reach) / 2, 0.04, (reach - south) / 2 + 0.06, (height, height + 0.08), MUSTARD, "candy")
    for y in (south, north, reach):
        block(x, y, 0.21, 0.04, (height - 0.03, height + 0.06), MUSTARD, "candy")
    block(x, (south + north) / 2, 0.15, 0.13, (height, height + 0.2), WHITE, corner=0.04)
    block(x, (south + north) / 2 - 0.13, 0.11, 0.01, (height + 0.08, height + 0.17), "#2888d8", "glass")


def container_yard() -> None:
    for i, (x, y) in enumerate((x, y) for x in (-0.42, 0.42) for y in (0.46, 0.04, -0.38)):
        container(x, y, 0.4, 0.19, FREIGHT[i % 5])
    container(-0.42, 0.46, 0.4, 0.19, FREIGHT[3], 0.33)
    gantry(0.4, -0.68, 0.72, 0.72, 0.62)


def quayside_stores() -> None:
    crate(-0.5, 0.42, 0.24)
    crate(0, 0.46, 0.21, turn=-8, colour="#e8b468")
    crate(-0.48, 0.42, 0.17, 0.43, 20, "#e8b468")
    for x, y in ((0.46, 0.52), (0.62, 0.22), (0.3, 0.1)):
        barrel(x, y, 0.16, "#3888c0", WHITE)
    tube(at_height(arc(-0.46, -0.34, np.linspace(0.04, 0.25, 90), 0, 1200, 90), 0.04), 0.032, CREAM, "matte", 8)
    with at(0.36, -0.42, 0.05, 50):
        rod((0, -0.26, 0), (0, 0.22, 0), 0.038, SLATE, "candy")
        rod((-0.12, 0.13, 0), (0.12, 0.13, 0), 0.032, SLATE, "candy")
        tube(at_height(arc(0, -0.04, 0.24, 190, 350, 16), 0), (0.055, 0.035, 0.04, 0.035, 0.055), SLATE, "candy")
        hoop(circle(0.06, 16) + (0, 0.29), 0, 0.024, SLATE, "candy")
    ring_float(-0.06, -0.08, 0.05, 0.11)


def moorings() -> None:
    basin(0.92, 0.88)
    deck(0, 0.22, 0.13, 0.62, 0.1, "#a86c38")
    for x, y in corners(0.14, 0.3):
        disc(x, y, 0.035, (0, 0.2), TIMBER, sides=16)
    for x, y, turn, colour in ((-0.46, 0.06, -96, MUSTARD), (0.46, -0.1, 100, "#e8503c")):
        with at(x, y, turn=turn):
            hull(0.44, 0.19, 0.14, colour, "#c88848", 0.2)
            for a in (-0.22, 0.06):
                block(a, 0, 0.045, 0.17, (0.1, 0.145), CREAM)
            rod((-0.3, -0.1, 0.17), (0.24, 0.1, 0.17), 0.014, TIMBER)


def container_ship() -> None:
    with at(0, 0.45):
        basin(1.9, 1.3)
    with at(0, 0.42):
        hull(1.68, 0.58, 0.36, "#e03c2c", "#d8d0c0", 0.62)
        rng = np.random.default_rng(6)
        for x in (-0.58, -0.04, 0.5):
            for y in (0.3, 0, -0.3):
                for level in range(1 + (y > 0 or x == -0.04 and y == 0)):
                    container(x, y, 0.255, 0.14, FREIGHT[rng.integers(5)], 0.33 + level * 0.23, 0.22)
        container(0.98, 0, 0.18, 0.14, FREIGHT[2], 0.33, 0.22)
        disc(1.34, 0, 0.06, (0.3, 0.46), WHITE)
        with at(-1.2, 0):
            block(0, 0, 0.26, 0.38, (0.3, 0.85), WHITE, "skin", 0.06)
            storeys(0.26, 0.38, (0.62,), 2)
            block(0.1, 0, 0.14, 0.44, (0.85, 0.97), "#38a0e8", "glass", 0.05)
            block(0.1, 0, 0.16, 0.47, (0.97, 1.02), WHITE, "candy", 0.05)
            disc(-0.16, 0, 0.11, (0.85, 1.2), CORAL, "candy")
            disc(-0.16, 0, 0.115, (1.2, 1.28), NAVY)
    block(0, -1.32, 1.9, 0.5, (0, 0.05), QUAY, "matte", 0.1)
    for x in spread(1.8, 12):
        block(x, -0.94, 0.09, 0.025, (0, 0.056), MUSTARD)
    for i, (x, y) in enumerate(((-1.42, -1.24), (-1.42, -1.6), (0.1, -1.24), (0.1, -1.6))):
        container(x, y, 0.36, 0.16, FREIGHT[i], 0.05, 0.26)
    for x in (-0.66, 0.86):
        gantry(x, -1.62, -1.08, -0.1, 0.95)
    crate(1.5, -1.24, 0.16, 0.05)
    crate(1.46, -1.6, 0.13, 0.05, 15)
    buoy(1.4, 1.3)
    buoy(1.56, -0.4)


WALLS = (rusty_container, slate_container, crates)
PROPS = (warehouse, tugboat, lighthouse, container_yard, quayside_stores, moorings)
LANDMARK = container_ship
