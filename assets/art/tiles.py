"""The six plain tiles and the present."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from math import pi, tau

import numpy as np

from kit import Model, ball, fit, group, lathe, move, pose, puff, skin, top_of, tube
from ornaments import bow, gift, snowflake
from shapes import GOLD, ICING, RED, Array, at_height, curve, fade, oval, ramp, smooth, star
from studio import Catalogue, shoot


def bauble() -> None:
    r = 0.425
    with group(to=(-0.005, -0.04, 0), turn=(16, 0, -24)):
        ball((0, 0, 0), r, fade((0.4, -0.9, 0), {-0.3: "#e8001c", 0.1: "#b80016", 0.4: "#e00020"}), "glaze")
        lathe(curve([(0.14, 0.38), (0.125, 0.42), (0.12, 0.5), (0, 0.5)], 0.15), GOLD, "metal")
        tube(at_height(oval(0, 0.53, 0.06, 0.06), 0), 0.02, GOLD, "metal")
        around = np.linspace(0, tau, 160)
        for y in (0.085, -0.085):
            ring = np.sqrt(r**2 - y**2) - 0.006
            tube(np.c_[-ring * np.sin(around), np.full(160, y), -ring * np.cos(around)], 0.018, GOLD, "metal")
        for turn in range(0, 360, 30):
            move(puff(smooth(star(2, 0.06, 0.06), 0.15), r - 0.003, 0.016, "#ffe9a8", "candy"), turn=(0, turn, 0))


def cane() -> None:
    hook = np.linspace(0, pi * 1.06, 130)
    shaft = np.c_[np.full(110, 0.23), np.linspace(-0.33, 0.13, 110, endpoint=False)]
    path = np.vstack([shaft, np.c_[0.23 * np.cos(hook), 0.13 + 0.23 * np.sin(hook)]])
    sides = 128

    def stripes(points: Array) -> Array:
        rings = points.reshape(-1, sides, 3)
        run = np.cumsum(np.linalg.norm(np.gradient(rings.mean(axis=1), axis=0), axis=1))
        phase = (run[:, None] / 0.275 + np.arange(sides) / sides + 0.35) % 1
        return ramp(phase.ravel(), {0: "#ffffff", 0.03: RED, 0.32: RED, 0.35: "#ffffff"})

    rod = tube(at_height(path, 0), 0.15, stripes, "candy", sides)
    move(rod, (-0.03, -0.005, 0), (0, 0, -20), 0.96)


def tree() -> None:
    around = np.linspace(0, tau, 180, endpoint=False)
    lobes = abs(np.cos(around * 4.5))
    profile = curve([(0, 0.1), (0.9, 0), (1.1, 0.08), (0.66, 0.5), (0.15, 1)])
    with group(turn=(10, 0, 0)):
        for base, radius, height in ((-0.31, 0.47, 0.44), (-0.09, 0.37, 0.38), (0.11, 0.26, 0.27)):
            rings = []
            for r, h in profile:
                reach = radius * r * (1 + 0.08 * r * (lobes - 0.6))
                y = base + height * h - 0.05 * r**3 * lobes
                rings.append(np.c_[reach * np.sin(around), y, 0.7 * reach * np.cos(around)])
            greens = {base - 0.05: "#34c030", base + 0.06: "#068428", base + 0.24: "#014a20"}
            skin(rings, fade((0, 1, 0), greens), "leaf")
        lathe(curve([(0, -0.49), (0.12, -0.49), (0.1, -0.2)], 0.1), "#8a4519", "satin")
    puff(smooth(star(5, 0.205, 0.1), 0.18) + (0, 0.325), 0.2, 0.07, "#ffd800", "candy", 1.5)


def bell() -> None:
    wall = [(0, 0.1), (0.2, 0), (0.3, -0.3), (0.41, -0.34), (0.45, -0.26), (0.33, -0.2), (0.275, -0.02)]
    brass = fade((1, 0, 0), {-0.4: "#f5a008", -0.14: "#ffd828", 0.08: "#ffcc18", 0.2: "#e88c04", 0.34: "#ffc820"})
    with group(to=(-0.015, 0.015, 0), turn=(0, 0, 10), scale=1.04):
        with group(turn=(-15, 0, 0)):
            profile = curve([*wall, (0.275, 0.22), (0.16, 0.34), (0, 0.35)])
            lathe(profile, brass, "brass")
            lathe([(0, -0.26), (0.34, -0.325)], "#5c2600", "matte")  # the dark mouth
            move(tube(at_height(oval(0, 0, 0.315, 0.315), 0), 0.016, "#ffe050", "brass"), (0, -0.14, 0), (90, 0, 0))
            ball((0, -0.36, 0.1), 0.105, "#ffcc20", "gold")
        with group(to=(0, 0.31, 0.3)):
            bow(RED, "#8c0010", "candy")


def gingerbread() -> None:
    baked = fade((0, 0, 1), {0: "#743614", 0.075: "#9c5626", 0.11: "#b87238"})
    with group(to=(-0.005, -0.035, 0), turn=(-10, 0, -7), scale=1.02):
        top = top_of(puff(smooth(star(5, 0.61, 0.29), 0.25), 0, 0.11, baked, "matte", 3))
        puff(oval(0, 0, 0.07, 0.07), 0.11, 0.05, RED, "candy")
        tube(at_height(smooth(star(5, 0.45, 0.205), 0.22), 0.1), 0.028, ICING, "satin")
        for x, y in star(5, 0.19, 0)[::2]:
            ball(top(x, y), 0.026, ICING, "satin")


def gem() -> None:
    hexagon = star(3, 1, 1)
    table = fade((-0.4, 0.9, 0), {-0.3: "#00a0f8", 0.3: "#0060d8"})
    skin([at_height(hexagon * r, 0.17) for r in (0.34, 0)], table, "glass", faceted=True)
    facets = ("#8ce6ff", "#28b4ff", "#0878f0", "#0054d4", "#0884f4", "#3cc4ff")  # painted light, from top left
    for a, b, colour in zip(hexagon, np.roll(hexagon, -1, axis=0), facets, strict=True):
        strip = [[(*a * r, z), (*b * r, z), (0, 0, -0.1)] for r, z in ((0.5, 0), (0.465, 0.08), (0.34, 0.17))]
        skin(strip, colour, "glass", faceted=True)
        tube([(*a * 0.34, 0.17), (*b * 0.34, 0.17)], 0.005, "#8fe4ff", "lamp")
    puff(smooth(star(4, 0.125, 0.03), 0.05) + (-0.295, 0.17), 0.2, 0.008, "#ffffff", "lamp")
    with group(to=(0, 0, 0.178)):
        snowflake(0.245, 0.022, "#f2fdff", "satin")


def present() -> None:
    with group(turn=(0, -25, 0)):
        gift(fade((0, 1, 0), {0: "#7a14dc", 0.6: "#a838ff"}))
    pose(turn=(20, 0, 0))
    fit(0.96, 1)


@dataclass(frozen=True)
class Tile:
    model: Model
    dark: str  # keyline
    paper: str  # of its cracker and gift box
    glow: str
    band: str = GOLD  # the gift box's ribbon


TILES = {
    "bauble": Tile(bauble, "#4a0010", "#d80018", "#ff6058"),
    "cane": Tile(cane, "#5c1424", "#ffd8e4", "#ffb8d8", "#f01838"),
    "tree": Tile(tree, "#02301a", "#067c28", "#70ff70"),
    "bell": Tile(bell, "#5c2c00", "#ffc808", "#ffe050", "#f01020"),
    "gingerbread": Tile(gingerbread, "#421a04", "#b05c1c", "#ffa858", ICING),
    "snowflake": Tile(gem, "#052a78", "#28a8ff", "#60d8ff", "#e8f8ff"),
}

SPRITES: Catalogue = {name: partial(shoot, tile.model, tile.dark) for name, tile in TILES.items()}
SPRITES["present"] = partial(shoot, present, "#2c0858")
