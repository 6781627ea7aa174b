"""Keys and the barriers that they lift. A pair shares a colour and a shape."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image

from canvas import ease, grid, stack, wash
from kit import ball, box, fit, group, pose, puff, skin, slab, tube
from shapes import Array, Colour, arc, at_height, curve, fade, oval, rounded, star
from studio import CELL, SPRITE, Catalogue, outlined, photograph, retouch

POST = 0.405  # from the cell's centre to each boom


@dataclass(frozen=True)
class Mark:
    light: str
    deep: str
    dark: str
    shape: Array  # outline that looks as large as a circle of radius 1

    @property
    def metal(self) -> Colour:
        return fade((0, 1, 0), {-0.35: self.deep, 0.2: self.light})


MARKS = {
    "gold": Mark("#ffe038", "#ffb400", "#381a00", oval(0, 0, 1, 1)),
    "teal": Mark("#58fce8", "#08ccc4", "#02262e", rounded(star(3, 1.6, 0.8)[::2], 0.55)),
}


def key(mark: Mark) -> Image.Image:
    section = curve([(0.31, -0.07), (0.31, 0.08), (0.11, 0.08), (0.11, -0.07)], 0.2)
    # The shaft leaves a triangular bow by a corner: from a side, the two would make an arrow.
    with group(turn=(0, 0, 30)):
        skin([at_height(mark.shape * r, z) for r, z in section], mark.metal, "gold")
    box((0.52, 0, 0), (0.3, 0.098, 0.06), mark.light, "gold", 0.04)
    for x in (0.53, 0.745):
        box((x, -0.12, -0.005), (0.07, 0.14, 0.055), mark.metal, "gold", 0.03)
    pose(turn=(0, 0, -38))
    fit(0.92, 0.92)
    # Without the white rim, a gold key is lost on a yellow or orange car.
    shot = outlined(outlined(photograph(tight=True), mark.dark, 11), "#ffffff", 9)
    return retouch(shot, mark.dark, drop=2, shadow=0.6, line=0.9)


def booms(mark: Mark) -> None:
    box((0, 0, 0), (0.44, 0.44, 0.01), mark.dark, "matte")
    for turn in range(0, 360, 90):
        with group(turn=(0, 0, turn)):
            for i, x in enumerate(np.linspace(-0.28, 0.28, 5)):
                band = np.array([(0.04, -0.06), (0.1, 0.06), (-0.04, 0.06), (-0.1, -0.06)]) + (x, POST)
                slab(rounded(band, 0.006), 0.08, 0.03, "#20242f" if i % 2 else "#ffffff", "gilt", 0.002)
            puff(oval(POST, POST, 0.085, 0.085, 4), 0.1, 0.06, mark.deep, "candy", 3)


def padlock(mark: Mark) -> None:
    shackle = np.vstack([[(0.155, 0)], arc(0, 0.17, 0.155, 0, 180), [(-0.155, 0)]])
    tube(at_height(shackle, 0), 0.052, "#dce6f6", "paint", 24)
    puff(oval(0, -0.115, 0.295, 0.235, 5), 0, 0.1, mark.metal, "gold", 4)
    inlay = mark.shape * 0.14
    slab(inlay - (inlay.min(axis=0) + inlay.max(axis=0)) / 2 - (0, 0.115), 0.09, 0.014, mark.dark, "matte", 0.003)
    ball((-0.21, 0.04, 0.085), 0.016, "#ffffff", "fire")


def barrier(mark: Mark) -> Image.Image:
    booms(mark)
    fence = photograph(distance=2)
    padlock(mark)
    return retouch(stack(fence, outlined(photograph(tight=True), mark.dark, 7)), "#14161f", line=0.8)


def lifted() -> Image.Image:
    """The posts sunk flush, and the faint marks where the booms lay."""
    x, y = (abs(axis) for axis in grid(SPRITE, SPRITE, CELL))
    far, near = np.maximum(x, y), np.minimum(x, y)
    dashes = ease(abs(far - POST), 0.022, 0.014) * ease(abs(near - 0.13), 0.085, 0.077)
    cap = np.hypot(x - POST + 0.015, y - POST + 0.015)
    return stack(
        wash("#9aa4bc", dashes * 0.3),
        wash("#747e96", ease(cap, 0.076, 0.068)),
        wash("#3e4556", ease(cap, 0.05, 0.042)),
    )


SPRITES: Catalogue = {"barrier-open": lifted}
SPRITES |= {f"{job.__name__}-{name}": partial(job, mark) for job in (key, barrier) for name, mark in MARKS.items()}
