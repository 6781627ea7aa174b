"""A bare Christmas tree in a pot, for the game to hang ornaments on."""

from __future__ import annotations

import numpy as np
from PIL import Image

from kit import drum, group, lathe, move, parts, pose, tube, vertices
from shapes import GOLD, RED, Array, blend, curve, fade, ramp
from studio import Catalogue, photograph, retouch

SIZE, UNIT = 640, 320
FRAME = SIZE / UNIT
# Shares of the sprite, from its top. The game places ornaments by them.
TIP, HEM, SPREAD = 0.12, 0.84, 0.76
TIERS = 9


def bough(length: float, light: float) -> None:
    """A spray of plump needles that points down from the origin, paler towards its end."""
    shades = {0: "#045028", length * 0.55: "#0c8c30", length * 1.05: blend("#28b838", "#78e040", light)}

    def greens(points: Array) -> Array:
        return ramp(np.linalg.norm(points, axis=1), shades)

    t = np.linspace(0, 1, 10)
    for start, splay, reach in ((0, 0, 1), (0.42, 0.19, 0.46), (0.22, 0.3, 0.5), (0.02, 0.35, 0.5)):
        for side in (1, -1) if splay else (0,):
            run = start + reach * t
            path = np.c_[side * splay * t, -run, 0.16 * run**2 - 0.1 * splay * t] * length
            tube(path, np.array((0.05, 0.085, 0.09, 0.07, 0.025)) * length, greens, "leaf", 10)


def foliage() -> None:
    lathe([(0, 0.02), (0.58, 0.02), (0, 1.3)], "#034020", "matte")
    for tier in range(TIERS):
        up = tier / (TIERS - 1)
        radius, y, length = 0.56 * (1 - up), 0.22 + 1.2 * up, 0.33 - 0.09 * up
        steps = round(8 - 5 * up)
        # Alternate tiers are staggered; the far side is never seen.
        for i in range(-(tier % 2) - 1, steps + 1):
            around = (i + 0.5 + tier % 2 / 2) * 180 / steps - 90
            with group(turn=(0, around, 0)), group((0, y, radius), (-30, 0, 0)):
                bough(length, 0.3 + 0.6 * up)
    tube([(0, 1.3, 0), (0, 1.4, 0), (0, 1.5, 0)], (0.05, 0.04, 0.012), "#38bc38", "leaf")
    points = np.vstack([vertices(part) for part in parts()])
    low, high = points.min(axis=0), points.max(axis=0)
    across, tall = SPREAD * FRAME / (high[0] - low[0]), (HEM - TIP) * FRAME / (high[1] - low[1])
    pose((0, (0.5 - HEM) * FRAME - low[1] * tall, 0), scale=(across, tall, across))


def pot() -> None:
    # Set forward of the boughs' shade, which a flat view does not betray.
    with group((0, -0.935, 0.5), (6, 0, 0)):
        drum(0.07, 0.1, 0.4, "#70340c", "satin")
        glaze = fade((0, 1, 0), {0: "#c00014", 0.16: "#f41020"})
        lathe(curve([(0, 0), (0.21, 0), (0.27, 0.19), (0, 0.19)], 0.15), glaze, "candy")
        drum(0.3, 0.155, 0.245, RED, "candy", 0.25)
        move(drum(0.272, 0.135, 0.16, GOLD, "gold", 0.25))


def zen_tree() -> Image.Image:
    foliage()
    pot()
    return retouch(photograph((SIZE, SIZE), UNIT, distance=2, sky=1.2), "#04301c", drop=4, shadow=0.5, line=1.2)


SPRITES: Catalogue = {"zen-tree": zen_tree}
