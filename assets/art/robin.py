"""A robin in flight, and the birdhouse that it peeps out of."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from canvas import ease, stack
from kit import Surface, ball, box, decal, egg, fit, fuse, group, hoop, move, pose, puff, slab, top_of, tube
from ornaments import holly
from shapes import SNOW, Array, at_height, fade, linear, oval, resample, rounded, smooth
from studio import Catalogue, photograph, retouch, shoot

BROWN, BREAST, BELLY, BEAK = "#94542c", "#ff4c10", "#fff4e4", "#ffc020"


def plumage(bib: tuple[float, float, float, float], belly: float, points: Array) -> Array:
    """Brown above the height `belly` and cream below, with an oval red bib."""
    x, y, rx, ry = bib
    pale = ease(points[:, 1], belly + 0.03, belly - 0.03)[:, None]
    red = ease(np.hypot((points[:, 0] - x) / rx, (points[:, 1] - y) / ry), 1.04, 0.96)[:, None]
    return (linear(BROWN) * (1 - pale) + linear(BELLY) * pale) * (1 - red) + linear(BREAST) * red


def eye(top: Surface, x: float, y: float, r: float) -> None:
    decal(oval(x, y, r, r * 1.12), top, "#ffffff", "skin", 0.006)
    decal(oval(x + r * 0.08, y, r * 0.72, r * 0.84), top, "#140c10", "matte", 0.012)
    decal(oval(x - r * 0.16, y + r * 0.34, r * 0.26, r * 0.26), top, "#ffffff", "fire", 0.018)


def fan(lengths: tuple[float, ...], spread: float, root: str, tip: str) -> None:
    """Feathers that spread anticlockwise from +Y."""
    for i, length in enumerate(lengths):
        feather = smooth(
            [(0.04, -0.04), (0.1, length * 0.75), (0, length * 1.08), (-0.09, length * 0.75), (-0.04, -0.04)]
        )
        tint = fade((0, 1, 0), {length * 0.35: root, length: tip})
        move(puff(feather, -0.012 * i, 0.035, tint, "satin"), turn=(0, 0, spread * i))


def flying() -> None:
    lumps = [egg((0, -0.1, 0), (0.33, 0.27, 0.24), BROWN, "satin"), ball((0.19, 0.1, 0.02), 0.225, BROWN, "satin")]
    top = top_of(fuse(lumps, partial(plumage, (0.27, -0.02, 0.235, 0.25), -0.15), "skin", 0.008, 120))
    eye(top, 0.245, 0.135, 0.068)
    for y, lift in ((0.09, 0.03), (0.05, -0.045)):
        tube(resample([(0.39, y, 0.06), (0.54, y + lift, 0.06)], 6), (0.045, 0.007), BEAK, "candy")
    with group((-0.02, 0.08, -0.2), (0, 0, -2)):
        fan((0.46, 0.42), 20, "#5c3018", "#94603c")
    with group((-0.24, -0.12, -0.05), (0, 0, 76)):
        fan((0.3, 0.33, 0.3), 20, "#6c3818", "#b87840")
    with group((-0.03, -0.04, 0.27), (0, 0, 22)):
        fan((0.56, 0.5, 0.42, 0.32), 17, "#884820", "#e0a868")
    for x in (-0.06, 0.06):
        tube([(x, -0.33, 0.1), (x - 0.07, -0.42, 0.1), (x - 0.13, -0.42, 0.1)], 0.018, BEAK, "candy")


def robin(facing: int) -> Image.Image:
    flying()
    pose(scale=(facing, 1, 1))
    fit(1.08, 1.04)
    return retouch(photograph(), "#381404", line=1.5)


def peeping() -> None:
    with group((0, -0.075, 0.1), (0, 0, -8)):
        head = egg((0, 0, 0), (0.225, 0.215, 0.15), BROWN, "satin")
        top = top_of(fuse([head], partial(plumage, (0, -0.07, 0.195, 0.17), -0.3), "skin", 0.006, 4))
        for side in (1, -1):
            eye(top, 0.092 * side, 0.04, 0.062)
        puff(smooth([(-0.07, -0.02), (0, -0.135), (0.07, -0.02), (0, 0.01)], 0.15), 0.16, 0.04, BEAK, "candy")
        for lean in (-0.05, 0.01, 0.06):
            tube(resample([(0, 0.18, 0.05), (lean, 0.26, 0.07)], 5), (0.03, 0.012), BROWN, "skin")


def house() -> None:
    """Wide and low-pitched, to fill the cell as the other blocks do."""
    for i, x in enumerate(np.linspace(-0.352, 0.352, 5)):
        left, right = x - 0.087, x + 0.087
        plank = [(left, -0.44), (right, -0.44), (right, 0.42 - abs(right) * 0.4), (left, 0.42 - abs(left) * 0.4)]
        paint = fade((0, 1, 0), {-0.45: "#0c9c98", 0.3: "#30d0c0" if i % 2 else "#24c4b8"})
        slab(rounded(plank, 0.02), 0, 0.05, paint, "satin", 0.012)
    box((0, -0.44, 0.03), (0.485, 0.05, 0.1), "#c88440", "satin", 0.03)
    puff(oval(0, -0.06, 0.27, 0.27), 0.05, 0.004, "#140804", "matte")
    hoop(oval(0, -0.06, 0.28, 0.28), 0.06, 0.036, "#fff0c8", "satin")
    eaves = resample([(-0.47, 0.2), (0, 0.39), (0.47, 0.2)], 11)
    for side in (1, -1):
        move(
            box((0, 0, 0.05), (0.275, 0.055, 0.12), "#d81020", "candy", 0.03),
            (0.24 * side, 0.29, 0),
            (0, 0, -22 * side),
        )
    heaps = [
        egg((x * 0.94, y + 0.095, 0.08), (0.075, 0.06 + 0.012 * (i % 2), 0.13), SNOW, "snow")
        for i, (x, y) in enumerate(eaves)
    ]
    fuse([*heaps, tube(at_height(eaves * (0.92, 1) + (0, 0.1), 0.1), 0.06, SNOW, "snow")], SNOW, "snow", 0.008, 30)
    with group((0.33, -0.37, 0.16), (0, 0, 30), 0.5):
        holly()


def birdhouse() -> Image.Image:
    return stack(shoot(house, "#08343c"), shoot(peeping, "#381404", 0.4))


SPRITES: Catalogue = {"birdhouse": birdhouse, "robin-e": partial(robin, 1), "robin-w": partial(robin, -1)}
