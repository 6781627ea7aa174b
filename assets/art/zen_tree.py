"""A bare Christmas tree in a pot, for the game to hang ornaments on."""

from __future__ import annotations

import numpy as np
from PIL import Image

from kit import drum, group, lathe, parts, pose, tube, vertices
from shapes import GOLD, RED, Array, blend, curve, fade, ramp
from studio import Catalogue, photograph, retouch

SIZE, UNIT = 640, 320
FRAME = SIZE / UNIT
# Shares of the sprite, from its top. The game places ornaments by them.
TIP, HEM, SPREAD = 0.12, 0.84, 0.76
TIERS = 9


def bough(length: float, light: float) -> None:
    """A spray of plump needles that points down from the origin, paler towards its end."""
    shades = {length * 0.2: "#044428", length * 0.62: "#0a8430", length * 1.05: blend("#109030", "#68d840", light)}

    def greens(points: Array) -> Array:
        return ramp(np.linalg.norm(points, axis=1), shades)

    t = np.linspace(0, 1, 10)
    for start, splay, reach in ((0, 0, 1), (0.42, 0.19, 0.46), (0.22, 0.3, 0.5), (0.02, 0.35, 0.5)):
        for side in (1, -1) if splay else (0,):
            run = start + reach * t
            path = np.c_[side * splay * t, -run, 0.16 * run**2 - 0.1 * splay * t] * length
            tube(path, np.array((0.05, 0.085, 0.09, 0.08, 0.035)) * length, greens, "leaf", 10)


def whorl(radius: float, y: float, length: float, step: float, staggered: bool, light: float) -> None:
    """A tier of boughs `step` degrees apart, on the side that the player sees."""
    for around in np.arange(step / 2 if staggered else 0, 110, step):
        for turn in sorted({around, -around}):
            with group(turn=(0, turn, 0)), group((0, y, radius), (-30, 0, 0)):
                bough(length, light)


def foliage() -> None:
    lathe([(0, 0.02), (0.6, 0.02), (0, 1.32)], "#066028", "leaf")
    for tier in range(TIERS):
        up = tier / (TIERS - 1)
        radius, y, length = 0.56 * (1 - up), 0.22 + 1.2 * up, 0.34 - 0.1 * up
        step = 17 / (1 - 0.72 * up)
        whorl(radius, y, length, step, tier % 2 == 1, 0.5 + 0.5 * up)
        if tier == 0:  # fills the hem, where no lower tier shows between the boughs
            whorl(radius - 0.05, y - 0.01, length, step, True, 0)
    leader = fade((0, 1, 0), {1.36: "#087030", 1.48: "#38bc38"})
    tube(np.linspace((0, 1.34, 0), (0, 1.49, 0), 12), (0.058, 0.044, 0.026, 0.01), leader, "leaf")
    points = np.vstack([vertices(part) for part in parts()])
    low, high = points.min(axis=0), points.max(axis=0)
    across, tall = SPREAD * FRAME / (high[0] - low[0]), (HEM - TIP) * FRAME / (high[1] - low[1])
    pose((0, (0.5 - HEM) * FRAME - low[1] * tall, 0), scale=(across, tall, across))


def pot() -> None:
    # Set forward, out of the boughs' shade.
    with group((0, -0.925, 0.42), (2, 0, 0)):
        drum(0.075, 0.1, 0.31, "#70340c", "satin")
        glaze = fade((1, 0, 0), {-0.26: RED, -0.1: "#ff2028", 0.26: "#b80014"})
        lathe(curve([(0, 0), (0.21, 0), (0.262, 0.18), (0, 0.18)], 0.12), glaze, "candy")
        lathe(curve([(0, 0.16), (0.29, 0.16), (0.29, 0.245), (0, 0.245)], 0.1), glaze, "candy")
        lathe(curve([(0.22, 0.085), (0.245, 0.09), (0.255, 0.12), (0.23, 0.125)]), GOLD, "gold")


def zen_tree() -> Image.Image:
    foliage()
    pot()
    return retouch(photograph((SIZE, SIZE), UNIT, distance=2, sky=1.2), "#04301c", drop=3, shadow=0.4, line=1.2)


SPRITES: Catalogue = {"zen-tree": zen_tree}
