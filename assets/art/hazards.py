"""Overlays that lie on a tile, and blocks that fill a cell."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from canvas import alpha, blur, bump, ease, grid, noise, stack, twinkle, wash
from kit import ball, box, egg, fuse, group, hoop, move, puff, skin, slab, top_of, tube
from ornaments import bow, facet, snowflake
from shapes import (
    GREEN,
    ICING,
    RED,
    SNOW,
    Array,
    at_height,
    blend,
    curve,
    fade,
    oval,
    ramp,
    rectangle,
    resample,
    rounded,
    smooth,
    srgb,
)
from studio import CELL, SPRITE, Catalogue, photograph, retouch, shoot


def ribbon() -> None:
    """Crossed low, to leave the top of the tile clear; red edges part it from the gold bell."""
    x = np.linspace(-0.53, 0.53, 40)
    sheen = fade((1, 0, 0), {-0.53: "#d87c00", -0.3: "#ffe45c", 0: "#f8a808", 0.3: "#ffdc40", 0.53: "#d87c00"})
    for turn, z in ((24, 0), (-24, 0.03)):
        with group(to=(0, -0.17, z), turn=(0, 0, turn)):
            rise = 0.16 * np.sqrt(1 - (x / 0.54) ** 4)
            section = oval(0, 0, 0.05, 0.016, 3)
            rings = [np.c_[np.full(96, a), section + (0, b)] for a, b in zip(x, rise, strict=True)]
            skin(rings, sheen, "gold", capped=True)
            for y in (-0.052, 0.052):
                tube(np.c_[x, np.full(40, y), rise], 0.011, "#b00c14", "satin")


def knot() -> None:
    with group(to=(0, -0.16, 0.26), scale=0.8):
        bow("#ffcc20", "#a84800", "gold")


def tied_ribbon() -> Image.Image:
    """The bow is shot apart, so that its own keyline lifts it off the bands."""
    return stack(shoot(ribbon, "#4a1400", 0.7), shoot(knot, "#7c0c08", 0.5))


def ice_frame(layers: int) -> None:
    """A bevel of painted facets that widens with each layer: pale, then blue, then white under snow."""
    inner = 0.495 - (0.025, 0.06, 0.07)[layers - 1]
    lights = ("#6cc4f8", "#d0f2ff", "#e8faff", "#ffffff", "#b0e6ff", "#70c8f8", "#3c9ce8", "#2c84dc")
    octagon = np.array([(1, -1), (1, 1), (1, 1), (-1, 1), (-1, 1), (-1, -1), (-1, -1), (1, -1)], dtype=float)
    chamfer = np.array([(0, 1), (0, -1), (-1, 0), (1, 0), (0, -1), (0, 1), (1, 0), (-1, 0)])
    outside, inside = octagon * 0.495 + chamfer * 0.05, octagon * inner + chamfer * (0.04, 0.11, 0.12)[layers - 1]
    for i, colour in enumerate(lights):
        j = (i + 1) % 8
        tint = blend(colour, *(("#ffffff", 0), ("#0070f0", 0.62), ("#ffffff", 0.6))[layers - 1])
        facet([(*outside[i], 0), (*outside[j], 0), (*inside[j], 0.03), (*inside[i], 0.03)], tint)
        tube([(*outside[i], 0), (*inside[i], 0.03)], 0.005, "#ffffff", "lamp")
    hoop(rounded(outside, 0.01), 0, 0.006, "#e0f6ff", "lamp")
    hoop(rounded(inside, 0.01), 0.03, 0.007, "#ffffff", "lamp")


def ice_corners(layers: int) -> None:
    """A stud for each layer, and snow on the third. They keep to the corners, clear of a cracker's ends."""
    studs = ((0.42, -0.29), (0.29, -0.42)) if layers == 2 else ((0.42, -0.265), (0.265, -0.42), (0.42, -0.42))
    for x, y in studs:
        with group(to=(x, y, 0.06), scale=0.76):
            puff(oval(0, 0, 0.105, 0.105), 0, 0.02, "#0848b0", "glass")
            with group(to=(0, 0, 0.025)):
                snowflake(0.075, 0.013, "#ffffff", "lamp")
    if layers == 3:
        for side in (1, -1):
            heaps = ((0.41, 0.43, 0.105), (0.3, 0.47, 0.062), (0.46, 0.34, 0.055))
            fuse([egg((x * side, y, 0.07), (r, r, 0.06), SNOW, "snow") for x, y, r in heaps], SNOW, "snow", 0.008, 20)
            icicle = resample([(0.35 * side, 0.4, 0.05), (0.35 * side, 0.25, 0.06)], 6)
            tube(icicle, (0.045, 0.008), "#e0f6ff", "glass")
        heaps = ((0.42, 0.42, 0.09), (0.31, 0.455, 0.055), (0.455, 0.32, 0.05))
        fuse([egg((-x, -y, 0.07), (r, r, 0.06), SNOW, "snow") for x, y, r in heaps], SNOW, "snow", 0.008, 20)


def ice(layers: int) -> Image.Image:
    ice_frame(layers)
    if layers > 1:
        ice_corners(layers)
    frame = retouch(photograph(), "#2c78d0", shadow=0, line=0.6)
    x, y = grid(SPRITE, SPRITE, CELL)
    square = ease(np.maximum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) / 1.9), 0.492, 0.485)
    # The frost gathers at the rim and leaves a window for the tile's own colour and outline.
    rim = ease(np.hypot(x, y) + 0.04 * noise(SPRITE, SPRITE, (8, 8), layers), 0.34, 0.64)
    centre, edge = ((0.1, 0.45), (0.12, 0.62), (0.14, 0.8))[layers - 1]
    tint = ramp(y - 0.4 * x, {-0.5: "#48b8ff", 0.5: ("#70d4ff", "#50c4ff", "#d0f4ff")[layers - 1]}, srgb)
    slant = y - x
    gleam = ease(abs(slant - 0.42), 0.075, 0.06) * 0.42 + ease(abs(slant - 0.27), 0.028, 0.014) * 0.36
    gleam += bump(slant + 0.5, 0.035) * 0.3
    # Thick ice clears at the middle of each side, where a cracker's ends show which way it lies.
    clear = ease(np.minimum(abs(x), abs(y)), 0.3, 0.17) if layers > 1 else np.zeros_like(x)
    inside = clear * ease(np.maximum(abs(x), abs(y)), 0.485, 0.47)
    rim *= 1 - 0.9 * clear
    solid = (0.55 + 0.45 * ease(np.hypot(x, y * 1.12), 0.42, 0.54)) * (1.0 - 0.88 * inside)
    if layers > 1:
        solid = np.maximum(solid, ease(np.minimum(abs(x), abs(y)), 0.17, 0.24))
    return stack(
        wash(tint, square * (centre + (edge - centre) * rim)),
        wash("#c8f0ff", square * gleam * (0.35 + 0.65 * rim)),
        wash("#1c64c0", blur(alpha(frame), 3) * square * 0.5 * (1.0 - clear)),
        wash(np.array(frame)[..., :3] / 255, alpha(frame) * solid),
        wash("#ffffff", twinkle(x + 0.38, y - 0.38, 0.12)),
    )


def biscuit_wall() -> None:
    box((0, 0, -0.04), (0.49, 0.49, 0.08), fade((0, 0, 1), {-0.04: "#6c3010", 0.04: "#a05c28"}), "matte", 0.06)
    box((0, 0, 0.03), (0.41, 0.41, 0.03), ICING, "satin")
    rng = np.random.default_rng(4)
    for y, joints in ((0.275, (-0.415, 0, 0.415)), (0, (-0.415, -0.21, 0.21, 0.415)), (-0.275, (-0.415, 0, 0.415))):
        for left, right in zip(joints, joints[1:], strict=False):
            x, half = (left + right) / 2, (right - left) / 2 - 0.016
            baked = fade((0, 0, 1), {0.06: "#743614", 0.115: str(rng.choice(["#b87238", "#c07c40", "#b06c34"]))})
            top = top_of(puff(oval(x, y, half, 0.122, 8), 0.06, 0.06, baked, "matte", 3.5))
            for dx in (-0.09, 0, 0.09) if half > 0.15 else (0,):
                egg(top(x + dx, y), (0.016, 0.016, 0.004), "#5c280c", "matte")
    for x, y, colour in ((-1, 1, RED), (1, 1, GREEN), (1, -1, RED), (-1, -1, GREEN)):
        ball((x * 0.4, y * 0.4, 0.06), 0.075, ICING, "satin")
        ball((x * 0.4, y * 0.4, 0.11), 0.052, colour, "candy")


def chocolate_square(x: float, y: float) -> None:
    levels = ((0.228, 0.03), (0.222, 0.05), (0.172, 0.125), (0.162, 0.132), (0.155, 0.132))
    cocoa = fade((-0.4, 0.6, 1), {v + 0.6 * y - 0.4 * x: c for v, c in ((-0.15, "#3c180c"), (0.3, "#7c4428"))})
    skin([at_height(rectangle(x, y, r, r, 0.04), z) for r, z in levels], cocoa, "satin", capped=True)
    swirl = curve([(-0.1, -0.03), (-0.1, 0.1), (0.03, 0.1)], 0.15) + (x, y)
    tube(at_height(swirl, 0.13), (0.004, 0.014, 0.004), "#b87848", "satin")


def chocolate() -> None:
    box((0, 0, -0.02), (0.49, 0.49, 0.07), "#4c200c", "satin", 0.04)
    for x in (-0.235, 0.235):
        for y in (-0.235, 0.235):
            chocolate_square(x, y)


def cracked_chocolate() -> None:
    """A corner is gone and pale filling shows in the cracks, so the outline changes too."""
    bite = [(0.49, 0.02), (0.36, 0.1), (0.28, 0.04), (0.19, 0.17), (0.2, 0.29), (0.07, 0.34), (0.03, 0.49)]
    outline = np.array([(-0.49, -0.49), (0.49, -0.49), *bite, (-0.49, 0.49)])
    slab(rounded(outline, 0.04), -0.02, 0.07, "#4c200c", "satin", 0.012)
    crumb = [(0.44, -0.02), (0.35, 0.06), (0.27, 0.0), (0.15, 0.16), (0.16, 0.27), (0.04, 0.31), (0.0, 0.44)]
    tube(at_height(curve(crumb, 0.1), 0.045), 0.04, "#c88c50", "matte")
    with_gap = ((-0.24, 0.24, 5), (-0.24, -0.24, -3), (0.24, -0.245, -6))
    for x, y, turn in with_gap:
        with group(to=(x, y, 0), turn=(0, 0, turn), scale=(0.96, 0.96, 1)):
            chocolate_square(0, 0)
    cracks = (
        [(0.1, 0.1), (-0.08, 0.08), (-0.16, 0.22), (-0.28, 0.17), (-0.44, 0.33)],
        [(0.1, 0.1), (0.02, -0.06), (-0.14, -0.12), (-0.17, -0.27), (-0.33, -0.3), (-0.4, -0.44)],
        [(0.12, 0.08), (0.2, -0.1), (0.14, -0.22), (0.3, -0.3), (0.3, -0.45)],
    )
    for crack in cracks:
        path = at_height(curve(crack, 0.04), 0)
        move(tube(path, (0.048, 0.036, 0.014), "#140400", "matte"), (-0.006, 0.008, 0.136), scale=(1, 1, 0.1))
        move(tube(path, (0.024, 0.016, 0.004), "#e0a464", "skin"), (0.012, -0.016, 0.142), scale=(1, 1, 0.1))
    for x, y, r in ((0.36, 0.3, 0.06), (0.25, 0.42, 0.035)):
        move(box((0, 0, 0), (r, r * 0.8, r), "#74381a", "satin", 0.012), (x, y, 0), (25, 30, 20))


def dune(crest: list[tuple[float, float]], z: float) -> None:
    """A bank that fills the cell below a crest, listed from right to left, and turns blue with depth."""
    skyline = curve(crest)[::-1]
    body = smooth([(-0.5, -0.38), (-0.44, -0.5), (0.44, -0.5), (0.5, -0.38), *crest])

    def tint(points: Array) -> Array:
        depth = np.interp(points[:, 0], skyline[:, 0], skyline[:, 1]) - points[:, 1]
        return ramp(depth, {0.07: SNOW, 0.22: "#c0d8fc", 0.4: "#78a8f0"})

    fuse([puff(body, z, 0.13, SNOW, "snow", 2.6)], tint, "snow", 0.01, 6)


def drift() -> None:
    dune(
        [(0.5, 0.1), (0.47, 0.36), (0.28, 0.39), (0.12, 0.52), (-0.16, 0.53), (-0.3, 0.37), (-0.47, 0.33), (-0.5, 0)],
        -0.2,
    )
    dune([(0.51, -0.2), (0.5, 0.2), (0.22, 0.24), (0, 0.03), (-0.3, -0.06), (-0.5, -0.2)], -0.06)
    dune([(0.5, -0.3), (0.2, -0.24), (-0.04, -0.14), (-0.24, 0.06), (-0.5, 0.02), (-0.51, -0.25)], 0.08)
    for x, y, r in ((0.35, -0.36, 0.13), (0.16, -0.41, 0.085)):
        ball((x, y, 0.24), r, fade((0, 1, 0), {y - r: "#a0c4f8", y + r * 0.3: SNOW}), "snow")
    for x, y, z, r in ((-0.14, 0.25, -0.06, 0.1), (-0.24, -0.24, 0.22, 0.075)):
        with group(to=(x, y, z)):
            snowflake(r, 0.011, "#4c9cf0", "glass")


SPRITES: Catalogue = {
    "ribbon": tied_ribbon,
    **{f"ice-{layers}": partial(ice, layers) for layers in (1, 2, 3)},
    "block-gingerbread": partial(shoot, biscuit_wall, "#421a04"),
    "block-chocolate": partial(shoot, chocolate, "#1c0802"),
    "block-chocolate-cracked": partial(shoot, cracked_chocolate, "#1c0802"),
    "snow": partial(shoot, drift, "#4478c0"),
}
