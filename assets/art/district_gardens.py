"""The Garden Quarter: glasshouses, ponds and blossom around a bandstand."""

from __future__ import annotations

import numpy as np

from district_buildings import chimney, dome, door, gabled, ridged, vault, window
from district_furniture import FOAM, WOOD, bench, lamp, water
from district_kit import at, blob, blobs, block, circle, corners, disc, facade, kerb, oblong, rod, spread, spun
from district_plants import CHERRY, CLIPPED, GREEN, TURF, bush, fir, flower_bed, flowers, hedge, tree
from fittings import CREAM, awning
from kit import move, tube
from shapes import GOLD, WHITE, at_height, resample

GRAVEL, LIMESTONE = "#f0dcb0", "#a8a08c"
GLASS = "#189ca8"


def raised_bed() -> None:
    kerb(oblong(0.5, 0.46, 0.06), 0.09, (0, 0.24), LIMESTONE, "matte")
    block(0, 0, 0.44, 0.4, (0, 0.17), "#24482c", "matte")


def lavender_bed() -> None:
    raised_bed()
    for x in spread(0.41, 3):
        for y in spread(0.37, 3):
            bush(x, y, 0.15, ("#2c5040", "#6c6898", "#a898c4"), 0.14, 20)


def topiary_bed() -> None:
    raised_bed()
    hedge(0, 0, 0.4, 0.36, 0.1, ("#143828", "#245c38", "#407c48"), 0.14)
    bush(0, -0.03, 0.3, CLIPPED, 0.2, 50)


def rose_bed() -> None:
    raised_bed()
    hedge(0, 0, 0.4, 0.36, 0.14, CLIPPED, 0.15)
    spots = [(x, y, 0.33) for x in spread(0.38, 3) for y in spread(0.35, 3)]
    flowers(spots, ["#c8949c", "#d8ccb8"], 0.082)


def pond(x: float, y: float, rx: float, ry: float) -> None:
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    shore = np.c_[np.cos(angles) * rx, np.sin(angles) * ry] * (1 + 0.07 * np.sin(3 * angles))[:, None] + (x, y)
    water(shore, 0.012, "#1090d0", "#50d8e0", 4)
    stones = resample(np.vstack([shore, shore[:1]]), round((rx + ry) * 26))[1:]
    sizes = np.random.default_rng(1).uniform(0.058, 0.085, (len(stones), 1)) * (1, 1, 0.6)
    blobs(at_height(stones, 0.02), sizes, ["#d8d4cc", "#b0b4c0", "#e8dcc4"])
    pads = [(x + a * rx, y + b * ry, 0.025) for a, b in ((-0.6, -0.3), (-0.42, 0.4), (0.55, -0.42), (0.62, 0.15))]
    blobs(pads, (0.085, 0.085, 0.012), ["#48b838"], sides=14)
    flowers([(a, b, 0.05) for a, b, _ in pads[::2]], ["#ffb0d0"], 0.055)


def greenhouse() -> None:
    block(0, -0.55, 0.16, 0.25, (0, 0.015), GRAVEL)
    with at(0, 0.18):
        block(0, 0, 0.82, 0.37, (0, 0.1), "#d8805c")
        block(0, 0, 0.8, 0.35, (0.1, 0.4), GLASS, "glass")
        with at(0, 0, turn=90):
            vault(0.35, 0.8, 0.4, 0.3, GLASS, WHITE, 8)
        for y, z in ((-0.35, 0.4), (-0.2, 0.65), (0.1, 0.69)):
            rod((-0.8, y, z), (0.8, y, z), 0.014, WHITE, "skin")
        for x in np.linspace(-0.8, 0.8, 9):
            rod((x, -0.35, 0.1), (x, -0.35, 0.4), 0.018, WHITE, "skin")
        block(0, -0.06, 0.33, 0.42, (0, 0.66), WHITE, "skin")
        dome(0, -0.06, 0.35, 0.7, GLASS, WHITE)
        with facade(-0.48):
            door(0, "#28a078", 0.09, 0.28)
            for x in (-0.21, 0.21):
                window(x, 0.18, 0.045, 0.1)
    flower_bed(-0.52, -0.56, 0.3, 0.2, ["#ff6c9c"])
    flower_bed(0.52, -0.56, 0.3, 0.2, ["#ffd438", WHITE])


def florist() -> None:
    block(-0.12, -0.46, 0.7, 0.32, (0, 0.015), GRAVEL, corner=0.12)
    with at(-0.16, 0.2):
        ridged(0.6, 0.34, 0.84, 0.32, "#fff0e0", "#9868d0")
        chimney(-0.34, 0.08, 1.26)
        with facade(-0.34):
            window(-0.2, 0.15, 0.27, 0.1)
            door(0.36, "#28a078", height=0.3)
            awning(-0.2, 0.42, 0.33, "#f868a0")
    for x, colours in ((-0.6, ["#ffd438"]), (-0.22, ["#ff6c9c", WHITE])):
        flower_bed(x, -0.56, 0.16, 0.14, colours, WOOD, 0.03)
    disc(0.36, -0.6, 0.1, (0, 0.14), "#d87848")
    bush(0.36, -0.6, 0.13, GREEN, 0.12)
    tree(0.66, -0.2, 0.27, CHERRY)


def lily_pond() -> None:
    pond(0, -0.12, 0.78, 0.56)
    bow = np.array([(0, y, 0.24 - 0.5 * (y + 0.12) ** 2) for y in np.linspace(-0.74, 0.5, 13)])
    for _, y, z in bow:
        move(block(0, 0, 0.16, 0.052, (0, 0.03), WOOD), (0, y, z), (-52 * (y + 0.12), 0, 0))
    for x in (-0.16, 0.16):
        tube(bow + (x, 0, 0.16), 0.022, "#e84030", "candy", 8)
        for foot in bow[::3]:
            rod(foot + (x, 0, 0), foot + (x, 0, 0.19), 0.026, "#e84030", "candy")
    tree(-0.56, 0.36, 0.27, CHERRY)
    bush(0.6, 0.52, 0.2)


def parterre() -> None:
    block(0, 0, 0.88, 0.86, (0, 0.015), GRAVEL, "matte", 0.08)
    for (x, y), colour in zip(corners(1, 1), ("#ff6c9c", "#ffd438", WHITE, "#b080f0"), strict=True):
        hedge(x * 0.48, y * 0.74, 0.33, 0.06, 0.16)
        hedge(x * 0.75, y * 0.42, 0.06, 0.28, 0.16)
        flower_bed(x * 0.46, y * 0.45, 0.21, 0.21, [colour])
    kerb(circle(0.27), 0.06, (0, 0.14), WHITE)
    water(circle(0.23), 0.1, ripples=0)
    spun(0, 0, [(0.04, 0), (0.03, 0.26), (0.11, 0.32), (0.11, 0.34), (0, 0.34)], WHITE)
    blob((0, 0, 0.38), 0.055, FOAM, "glass")


def cherry_trees() -> None:
    tree(0.36, 0, 0.5, CHERRY)
    tree(-0.5, 0.14, 0.36, GREEN)
    tree(-0.3, -0.6, 0.33, ("#d888a8", "#fcc8dc", "#fff4f4"))
    bench(0.34, -0.56)
    bush(0.72, -0.5, 0.15)


def flower_rows() -> None:
    for y, colour in ((0.14, "#ff5878"), (-0.2, "#ffd438"), (-0.54, "#b888f8")):
        flower_bed(0, y, 0.74, 0.14, [colour], WOOD)
    with at(0.02, 0.54, scale=0.62):
        gabled(0.46, 0.24, 0.55, 0.26, "#f8e8c8", "#d86848")
        with facade(-0.24):
            door(-0.16, "#28a078", 0.09, 0.27)
            window(0.18, 0.17)
    fir(-0.58, 0.48, 0.17)
    bush(0.58, 0.54, 0.18, CHERRY)


def bandstand_park() -> None:
    block(0, 0, 1.8, 1.76, (0, 0.008), TURF, "matte", 0.4)
    kerb(oblong(1.82, 1.78, 0.42), 0.05, (0, 0.04), CREAM)
    block(0, 0, 0.22, 1.76, (0, 0.014), GRAVEL, "matte")
    block(0, 0, 1.8, 0.2, (0, 0.017), GRAVEL, "matte")
    disc(0, 0, 1.02, (0, 0.021), GRAVEL, "matte", 64)
    for r, z in ((0.8, 0.07), (0.72, 0.14)):
        spun(0, 0, [(r, 0), (r, z), (0, z)], CREAM, sides=8)
    spun(0, 0, [(0.6, 0.15), (0, 0.15)], WOOD, sides=8)
    for x, y in circle(0.63, 8):
        rod((x, y, 0.1), (x, y, 1.05), 0.036, WHITE, "skin")
    disc(-0.02, -0.36, 0.1, (0.15, 0.3), "#e84030")
    disc(-0.02, -0.36, 0.09, (0.3, 0.31), WHITE)
    roof = [(0.72, 1.04), (0.4, 1.2), (0.2, 1.45)]
    spun(0, 0, [(0.7, 0.96), (0.72, 1.04)], WHITE, "skin", 8)
    spun(0, 0, roof, "#20a8a0", "candy", 8)
    for way in circle(1, 8):
        tube([(*(way * r), z) for r, z in roof], 0.022, WHITE, "skin", 8)
        blob((*(way * 0.72), 1.08), 0.045, GOLD, "gold")
    dome(0, 0, 0.21, 1.46, "#f8b820", WHITE)
    pond(-1.08, -1.08, 0.52, 0.44)
    for y, colour in ((-0.86, "#ff5878"), (-1.16, "#ffd438"), (-1.46, "#b888f8")):
        flower_bed(1.06 - (y < -1) * 0.1, y, 0.42 + (y < -1) * 0.1, 0.13, [colour])
    for side in (-1, 1):
        tree(side * 1.26, 0.86, 0.46, CHERRY)
        tree(side * 0.62, 1.26, 0.28, GREEN)
        bench(side * 1.4, 0.2)
        lamp(side * 0.3, -1.2)
        hedge(side * 1.36, -0.34, 0.32, 0.07, 0.16)


WALLS = (lavender_bed, topiary_bed, rose_bed)
PROPS = (greenhouse, florist, lily_pond, parterre, cherry_trees, flower_rows)
LANDMARK = bandstand_park
