"""Stockings on plaques, one for each tile, and the pips that count the room left in one."""

from __future__ import annotations

from functools import cache, partial

import numpy as np
from PIL import Image, ImageChops

from canvas import ease, stack
from kit import ball, box, egg, fit, fuse, group, hoop, move, pose, slab, tube
from ornaments import fluff, gold_star, holly
from shapes import GOLD, RED, Array, at_height, blend, fade, linear, oval, rectangle, resample
from specials import emblem
from studio import CELL, Catalogue, photograph, retouch, shoot
from tiles import TILES

# Woods as (planks, frame).
BIRCH, PINE, WALNUT = ("#ecd4a4", "#d8a868"), ("#d0a468", "#9c5c28"), ("#6c4020", "#542c14")
# Wool, toe and wood. They differ in lightness, so that the six are told apart in greyscale.
LOOKS = {
    "bauble": ("#d80018", "#ffe8e0", PINE),
    "cane": ("#ffa8c4", "#e83868", WALNUT),
    "tree": ("#067c28", "#045020", BIRCH),
    "bell": ("#ffc808", "#fff4c0", WALNUT),
    "gingerbread": ("#b05c1c", "#ffe8c8", BIRCH),
    "snowflake": ("#28a8ff", "#0850c8", PINE),
}


def plaque(wood: str, frame: str) -> None:
    grain = blend(wood, "#401c04", 0.3)
    box((0, 0, -0.05), (0.49, 0.49, 0.04), blend(frame, "#401c04", 0.5), "satin", 0.028)
    for y in (-0.3, 0, 0.3):
        box((0, y, 0), (0.45, 0.146, 0.02), wood, "matte", 0.01)
        for dy, left, right in ((0.06, -0.4, 0.1), (-0.05, 0, 0.4)):
            x = np.linspace(left, right, 20)
            tube(at_height(np.c_[x, y + dy + 0.01 * np.sin(x * 14)], 0.016), (0.002, 0.007, 0.002), grain, "matte")
    hoop(rectangle(0, 0, 0.455, 0.455, 0.06), 0.01, 0.036, frame, "satin")


@cache
def plaque_shot(wood: str, frame: str) -> Image.Image:
    return shoot(partial(plaque, wood, frame), "#381804")


def stocking(wool: str, patch: str) -> None:
    """The leg is broad enough for an emblem, and leaves the top right corner to the pips."""

    def knit(points: Array) -> Array:
        x, y, _ = points.T
        darned = ease(np.minimum(np.hypot(x - 0.48, y + 0.32) - 0.24, np.hypot(x + 0.42, y + 0.42) - 0.2), 0.01, -0.01)
        return linear(wool) * (1 - darned[:, None]) + linear(patch) * darned[:, None]

    leg = tube(resample([(-0.125, 0.1, 0), (-0.125, -0.17, 0)], 6), 0.27, wool, "satin", 32)
    foot = tube(resample([(-0.17, -0.24, 0), (0.26, -0.295, 0)], 6), (0.21, 0.175), wool, "satin", 32)
    move(fuse([leg, foot], knit, "candy", 0.008, 60), scale=(1, 1, 0.55))
    x = np.linspace(-0.34, 0.09, 7)
    fluff([(a, y, 0.15 - (a + 0.125) ** 2) for a in x for y in (0.265, 0.335)], 0.078)
    hoop(oval(-0.125, 0.43, 0.045, 0.055), 0.05, 0.018, GOLD, "gold")
    ball((-0.125, 0.465, 0.08), 0.035, GOLD, "gold")


def hung(name: str) -> Image.Image:
    wool, toe, woods = LOOKS[name]
    stocking(wool, toe)
    sock = retouch(photograph(tight=True), TILES[name].dark, drop=4, shadow=0.7, line=2)
    badge = ImageChops.offset(emblem(name, 0.57, -0.085), round(-0.115 * CELL), 0)
    return stack(plaque_shot(*woods), sock, badge)


def pips(count: int) -> None:
    step = 0.205
    reach = step * (count - 1) / 2
    slab(rectangle(0.365, 0.37 - reach, 0.118, reach + 0.118, 0.115), 0, 0.02, "#181040", "matte", 0.01)
    for i in range(count):
        egg(
            (0.365, 0.37 - i * step, 0.02),
            (0.08, 0.08, 0.05),
            fade((0, 1, 0), {0.29 - i * step: "#ffd020", 0.42 - i * step: "#fffce0"}),
            "lamp",
        )


def room(count: int) -> Image.Image:
    pips(count)
    return retouch(photograph(tight=True), "#181040", drop=2, shadow=0.4)


def plain() -> None:
    stocking(RED, "#14a034")
    move(gold_star(0.17), (-0.125, -0.04, 0.16))
    with group((-0.02, 0.3, 0.25), (0, 0, -10), 0.55):
        holly()
    pose(scale=(0.86, 1.06, 1))
    pose(turn=(0, 0, 10))
    fit(1, 1.04)


SPRITES: Catalogue = {
    "stocking": partial(shoot, plain, "#4a0010"),
    **{f"stocking-{name}": partial(hung, name) for name in TILES},
    **{f"stocking-room-{count}": partial(room, count) for count in (1, 2, 3)},
}
