"""Santa in his sleigh, and the pennant at the end of his track."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from canvas import stack
from kit import ball, egg, fuse, group, hoop, lattice, move, pose, slab, solid, tube
from ornaments import candy_rod, gold_star
from santa import santa
from shapes import GOLD, arc, at_height, fade, smooth
from studio import Catalogue, outlined, photograph, retouch


def sack() -> None:
    cloth = fade((0, 1, 0), {-0.2: "#a06428", 0.25: "#e0b068"})
    lumps = [egg((-0.33, -0.01, -0.2), (0.2, 0.21, 0.15), cloth, "matte")]
    lumps += [
        egg((-0.39 + x, 0.24 + y, -0.2), (0.05, 0.07, 0.05), cloth, "matte")
        for x, y in ((-0.06, -0.02), (0, 0), (0.06, 0))
    ]
    fuse(lumps, cloth, "satin", 0.008, 20)
    tube([(-0.45, 0.16, -0.15), (-0.38, 0.17, -0.1), (-0.3, 0.2, -0.15)], 0.022, "#18a838", "candy")


def rider() -> None:
    sack()
    with group((0.06, 0.13, 0), scale=0.64):
        santa()


def sleigh() -> None:
    """Low, to leave most of the cell to his face."""
    lip = [(0.54, -0.06), (0.38, -0.07), (0.3, -0.225), (-0.16, -0.225), (-0.27, -0.06), (-0.56, -0.04)]
    side = smooth([(-0.44, -0.42), (0.38, -0.42), (0.5, -0.26), *lip, (-0.48, -0.2)], 0.22)
    slab(side, 0, 0.08, fade((0, 1, 0), {-0.42: "#a80014", -0.1: "#f41024"}), "candy", 0.025)
    hoop(side, 0.075, 0.021, GOLD, "gold")
    runner = np.vstack([[(-0.5, -0.51), (0, -0.51)], arc(0.45, -0.41, np.linspace(0.1, 0.06, 48), -90, 110)])
    tube(at_height(runner, 0.1), 0.028, GOLD, "gold")
    for x in (-0.26, 0.2):
        tube([(x, -0.42, 0.08), (x - 0.03, -0.51, 0.08)], 0.024, GOLD, "gold")
    tube(at_height(arc(-0.35, -0.25, np.linspace(0.015, 0.085, 48), 460, -70), 0.08), 0.014, "#ffd840", "gold")
    move(gold_star(0.07), (0.05, -0.325, 0.09))


def ride(facing: int) -> Image.Image:
    """The sleigh is shot apart, so that its keyline parts it from his coat."""
    layers = []
    for model in (rider, sleigh):
        model()
        pose(scale=(0.95 * facing, 0.95, 0.95))
        layers.append(retouch(photograph(), "#38080c", drop=4, shadow=0.7, line=1.4))
    return stack(*layers)


def pennant() -> None:
    columns, rows, fine = 4, 3, 8
    for column in range(columns):
        for row in range(rows):
            u, v = np.meshgrid((column + np.linspace(0, 1, fine)) / columns, (row + np.linspace(0, 1, fine)) / rows)
            wave = np.sin(u * 6.5)
            points = np.stack([-0.28 + 0.72 * u, 0.29 - 0.52 * v + 0.035 * wave, 0.04 * wave], axis=-1)
            solid(points.reshape(-1, 3), lattice(fine, fine), "#181428" if (column + row) % 2 else "#ffffff", "gilt")
    candy_rod([(-0.32, -0.44, 0.05), (-0.32, 0.32, 0.05)], 0.05, 0.2)
    ball((-0.32, -0.44, 0.05), 0.065, GOLD, "gold")
    move(gold_star(0.16), (-0.32, 0.37, 0.12))


def finish() -> Image.Image:
    pennant()
    pose(to=(0.02, 0, 0), turn=(0, 0, -6), scale=0.96)
    return retouch(outlined(photograph(), "#ffc41f", 7), "#301400", drop=4, line=2.6)


SPRITES: Catalogue = {"sleigh-e": partial(ride, 1), "sleigh-w": partial(ride, -1), "finish": finish}
