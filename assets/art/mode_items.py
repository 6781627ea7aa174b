"""Icons for the ways to play. Each is modelled at any size and then fitted to one cell."""

from __future__ import annotations

from functools import partial

import numpy as np

from items import icon
from kit import (
    Model,
    ball,
    box,
    drum,
    egg,
    fuse,
    group,
    hoop,
    lathe,
    lattice,
    move,
    pose,
    puff,
    slab,
    solid,
    top_of,
    tube,
)
from ornaments import candy_rod, gold_star, snowflake
from pageant import chequers
from shapes import GOLD, ICING, RED, arc, at_height, curve, fade, oval, resample, rounded, smooth, star
from studio import Catalogue


def calendar() -> None:
    box((0, -0.03, -0.07), (0.45, 0.45, 0.03), "#b00014", "candy", 0.07)
    box((0, -0.06, -0.02), (0.425, 0.385, 0.02), "#e8d4b0", "skin", 0.05)
    page = [(-0.425, -0.41), (0.22, -0.41), (0.425, -0.205), (0.425, 0.3), (-0.425, 0.3)]
    slab(rounded(page, 0.04), 0.02, 0.015, ICING, "skin", 0.01)
    puff(rounded([(0.2, -0.42), (0.435, -0.185), (0.22, -0.2)], 0.04), 0.06, 0.03, "#f8d8a0", "skin")
    puff(oval(0, 0.31, 0.465, 0.14, 7), 0.02, 0.085, fade((0, 1, 0), {0.17: RED, 0.42: "#ff2028"}), "candy", 3.5)
    for x in (-0.23, 0.23):
        egg((x, 0.33, 0.1), (0.065, 0.06, 0.012), "#58000c", "matte")
        tube([(x, 0.335, 0.11), (x, 0.42, 0.15), (x, 0.51, 0.11)], 0.045, GOLD, "gold")
    move(gold_star(0.28), (-0.015, -0.125, 0.065))
    move(puff(smooth(star(5, 0.31, 0.16), 0.16), 0, 0.012, "#b85400", "gilt", 4), (-0.015, -0.128, 0.05))
    pose(turn=(-4, -8, 5))


def flame() -> None:
    body = fuse(
        [
            tube(at_height(resample(curve(spine), 60), 0), radii, RED, "candy", 24)
            for spine, radii in (
                ([(0, -0.14), (0.04, 0.12), (0.1, 0.36), (-0.04, 0.6)], (0.38, 0.32, 0.22, 0.12, 0.02)),
                ([(-0.03, -0.16), (-0.33, -0.08), (-0.32, 0.27)], (0.3, 0.22, 0.15, 0.09, 0.02)),
                ([(0.03, -0.16), (0.36, -0.14), (0.39, 0.16)], (0.3, 0.21, 0.14, 0.085, 0.02)),
            )
        ],
        fade((0, 1, 0), {-0.45: "#ff8c00", 0: "#ff6000", 0.5: "#f82800"}),
        "candy",
        0.008,
        30,
    )
    move(body, scale=(1, 1, 0.45))
    spine = at_height(curve([(0, -0.18), (0, -0.05), (0.06, 0.08), (0.02, 0.24)]), 0)
    glow = fade((0, 1, 0), {-0.42: "#fff060", -0.15: "#ffe018", 0.2: "#ffc400"})
    core = fuse([tube(spine, (0.25, 0.23, 0.16, 0.09, 0.015), GOLD, "glass", 32)], glow, "skin", 0.008, 40)
    top = top_of(move(core, (0, 0, 0.16), scale=(1.08, 1, 0.3)))
    for x in (-0.1, 0.1):
        egg(top(x, -0.16), (0.036, 0.052, 0.015), "#5c1400", "satin")
        egg(np.add(top(x - 0.01, -0.14), (0, 0, 0.014)), (0.012, 0.015, 0.005), "#ffffff", "fire")
    tube([top(*p) for p in arc(0, -0.225, 0.085, 210, 330, 16)], 0.016, "#5c1400", "satin")


def race_flag() -> None:
    """A flag that flies to the right of its pole, which crosses the origin."""
    tube([(0, -0.26, 0), (0, 0.7, 0)], 0.036, GOLD, "gold")
    ball((0, 0.75, 0), 0.06, RED, "candy")
    u, v = np.meshgrid(np.linspace(0.0005, 0.2495, 160), np.linspace(-0.0005, -0.1875, 120))
    wave = np.sin(u * 27 + v * 4) * np.sqrt(u * 4)
    points = np.dstack([0.02 + u * 1.75, 0.68 + v * 2.65 + u * 0.3 + wave * 0.035, wave * 0.06]).reshape(-1, 3)
    solid(points, lattice(*u.shape), lambda _: chequers(np.c_[u.ravel(), v.ravel()]), "skin")
    sheet = points.reshape(*u.shape, 3)
    for hem in (sheet[0], sheet[:, -1], sheet[-1]):  # keeps the dark squares from melting into a dark ground
        tube(hem[::3], 0.013, "#ffffff", "skin")


def flags() -> None:
    for side in (1, -1):
        with group((0, 0, side * 0.03), (0, 0, -20 * side), (side, 1, 1)):
            race_flag()


def mug() -> None:
    with group(turn=(30, 0, 0)):
        wall = [(0, -0.4), (0.3, -0.4), (0.37, -0.2), (0.375, 0.16), (0.32, 0.16), (0.31, 0)]
        top = top_of(lathe(curve(wall), fade((0, 1, 0), {-0.4: "#c00014", 0.1: "#f41020"}), "candy"))
        move(hoop(oval(0, 0, 0.35, 0.35), 0, 0.036, ICING, "skin"), (0, 0.15, 0), (90, 0, 0))
        drum(0.33, 0.05, 0.125, "#64280c", "satin")
        tube(at_height(arc(0.39, -0.1, 0.165, 115, -125), 0), 0.055, RED, "candy")
        with group(top(0, -0.125), (6, 0, 0), (1, 1, 0.8)):
            snowflake(0.15, 0.019, "#ffffff", "skin")
        for x, z, turn, colour in ((-0.06, 0.13, 24, ICING), (0.17, 0.03, -24, "#ffb8cc"), (0.02, -0.13, 8, ICING)):
            move(drum(0.072, -0.06, 0.06, colour, "skin", 0.12), (x, 0.15, z), (0, 0, turn))
        with group((-0.2, 0.08, -0.06), (0, 0, 16)):
            candy_rod(at_height(np.vstack([[(0, 0)], arc(-0.1, 0.3, 0.1, 0, 195)]), 0), 0.046, 0.14)


def cocoa() -> None:
    mug()
    t = np.linspace(0, 1, 40)
    for x, y, rise in ((0.02, 0.4, 0.28), (0.22, 0.36, 0.24)):
        wisp = np.c_[x + 0.028 * np.sin(t * 6.3), y + rise * t, t * 0]
        tube(wisp, (0.016, 0.042, 0.036, 0.016), "#ffffff", "snow")


ICONS: dict[str, tuple[Model, str]] = {
    "calendar": (calendar, "#4a0010"),
    "flame": (flame, "#6a1000"),
    "flags": (flags, "#1c2040"),
    "cocoa": (cocoa, "#4a1008"),
}
SPRITES: Catalogue = {name: partial(icon, model, keyline) for name, (model, keyline) in ICONS.items()}
