"""The gingerbread man, alone and on the trays that lie under the icing."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from math import atan2, degrees

import numpy as np
from PIL import Image

from canvas import stack
from kit import Part, Surface, box, decal, egg, fit, fuse, group, hoop, pose, slab, top_of, tube
from ornaments import bow
from shapes import GREEN, ICING, RED, Array, arc, fade, oval, rectangle, smooth
from studio import CELL, MARGIN, Catalogue, photograph, retouch

DARK = "#4c1c04"
THICK = 0.07


@dataclass(frozen=True)
class Cutter:
    """The proportions of a man one unit wide, so that he can fill trays of any shape."""

    height: float
    head: float
    limb: float
    waist: float
    hands: float  # how far they are raised above the shoulders


CHUBBY = Cutter(1.16, 0.25, 0.105, 0.185, 0.08)
BROAD = Cutter(1.56, 0.32, 0.14, 0.245, 0.02)
TALL = Cutter(2.2, 0.43, 0.165, 0.29, -0.16)


def dough(start: Array, stop: Array, r: float) -> Part:
    heading = degrees(atan2(stop[1] - start[1], stop[0] - start[0]))
    ends = [
        arc(stop[0], stop[1], r, heading - 90, heading + 90),
        arc(start[0], start[1], r, heading + 90, heading + 270),
    ]
    return slab(np.vstack(ends), 0, THICK, DARK, "matte", 0.06)


def squiggle(top: Surface, start: Array, stop: Array, r: float) -> None:
    """A wavy cuff across the end of a limb."""
    along = (stop - start) / np.linalg.norm(stop - start)
    t = np.linspace(-1, 1, 40)[:, None]
    path = stop + along[::-1] * (1, -1) * t * r * 0.8 + along * r * (0.13 * np.cos(t * 7) - 0.08)
    tube([top(*p) for p in path], r * 0.17, ICING, "skin")


def face(top: Surface, y: float, r: float) -> None:
    for side in (1, -1):
        decal(oval(0.36 * r * side, y + 0.2 * r, 0.21 * r, 0.25 * r), top, ICING, "skin", 0.008)
        egg(top(0.34 * r * side, y + 0.18 * r), (0.135 * r, 0.17 * r, 0.025), "#280c04", "satin")
        decal(oval((0.34 * side - 0.04) * r, y + 0.25 * r, 0.05 * r, 0.05 * r), top, "#ffffff", "fire", 0.03)
        decal(oval(0.66 * r * side, y - 0.16 * r, 0.15 * r, 0.12 * r), top, "#ff6c68", "skin", 0.004)
    grin = smooth([(-0.52, -0.17), (-0.3, -0.68), (0.3, -0.68), (0.52, -0.17), (0, -0.27)], 0.2) * r + (0, y)
    decal(grin, top, "#7c0c10", "matte", 0.003)
    decal(oval(0, y - 0.54 * r, 0.2 * r, 0.1 * r), top, "#ff6070", "skin", 0.007)
    hoop(grin, THICK, 0.06 * r, ICING, "skin")


def man(cutter: Cutter) -> None:
    half, limb = cutter.height / 2, cutter.limb
    eyes, neck = half - cutter.head, half - 1.93 * cutter.head
    shoulder = neck - limb * 1.05
    hip = (shoulder - half) / 2 + 0.03
    limbs = []
    for side in (1, -1):
        limbs.append(
            (np.array((0.08 * side, shoulder)), np.array(((0.5 - limb) * side, shoulder + cutter.hands)), limb)
        )
        foot = np.array(((cutter.head + 0.1 - limb * 1.35) * side, limb * 1.15 - half))
        limbs.append((np.array((cutter.waist * 0.35 * side, hip)), foot, limb * 1.15))
    pieces = [dough(*it) for it in limbs]
    pieces.append(dough(np.array((0, hip + 0.06)), np.array((0, neck - cutter.waist * 0.7)), cutter.waist))
    pieces.append(slab(oval(0, eyes, cutter.head * 1.08, cutter.head), 0, THICK, DARK, "matte", 0.06))
    # Paler than the gingerbread star, which may lie on him.
    baked = fade((0, 0, 1), {0.01: "#8c4414", 0.055: "#b86c28", THICK: "#d08c40"})
    top = top_of(fuse(pieces, baked, "satin", 0.008, 40))
    face(top, eyes, cutter.head)
    for it in limbs:
        squiggle(top, *it)
    with group((0, neck - 0.02, THICK + 0.02), scale=cutter.head * 1.9):
        bow(RED, "#8c0010", "candy")
    for y, colour in zip(np.linspace(neck - cutter.head * 0.72, hip - 0.04, 2), (GREEN, RED), strict=True):
        egg(top(0, y), (limb * 0.58, limb * 0.58, 0.012), ICING, "skin")
        egg(top(0, y), (limb * 0.44, limb * 0.44, 0.05), colour, "candy")


def tray(columns: int, rows: int) -> None:
    x, y = columns / 2, rows / 2
    box((0, 0, -0.03), (x - 0.04, y - 0.04, 0.03), "#d4c098", "gilt")
    # Mint is a colour that neither the icing nor any tile has.
    hoop(rectangle(0, 0, x - 0.04, y - 0.04, 0.12), 0.02, 0.046, "#58f0d0", "candy")
    hoop(rectangle(0, 0, x - 0.088, y - 0.088, 0.08), 0, 0.012, "#185850", "matte")


def on_tray(columns: int, rows: int) -> Image.Image:
    size = (columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN)
    across, along = sorted((columns, rows))
    tray(columns, rows)
    under = retouch(photograph(size, distance=along), "#083c40", shadow=0, line=0.8)
    man(TALL if across == 1 else BROAD)
    fit(across - 0.13, along - 0.17)
    pose(turn=(0, 0, 90 if columns > rows else 0))
    return stack(under, retouch(photograph(size, distance=along), DARK, drop=3, shadow=0.5, line=1.5))


def alone() -> Image.Image:
    man(CHUBBY)
    pose(turn=(-6, 0, 8))
    fit(1.04, 1.06)
    return retouch(photograph(), DARK)


SPRITES: Catalogue = {
    "man": alone,
    **{f"man-{x}x{y}": partial(on_tray, x, y) for x, y in ((1, 2), (2, 1), (2, 3), (3, 2))},
}
