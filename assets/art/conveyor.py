"""The conveyor's icon: a workshop belt that carries a teddy bear."""

from __future__ import annotations

from functools import partial

import numpy as np

from kit import ball, egg, group, hoop, move, slab, tube
from ornaments import bow
from shapes import GOLD, RED, arc, at_height, oval, rounded
from studio import Catalogue, shoot

FUR, MUZZLE, BUTTON = "#c87830", "#ffdca8", "#200c08"


def teddy() -> None:
    """Sits on the origin."""
    egg((0, 0.16, 0), (0.17, 0.18, 0.13), FUR, "satin")
    egg((0, 0.13, 0.09), (0.095, 0.1, 0.05), MUZZLE, "satin")
    egg((0, 0.44, 0.03), (0.185, 0.16, 0.14), FUR, "satin")
    egg((0, 0.395, 0.15), (0.075, 0.06, 0.045), MUZZLE, "satin")
    egg((0, 0.415, 0.19), (0.03, 0.022, 0.02), BUTTON, "candy")
    for side in (1, -1):
        ball((0.072 * side, 0.475, 0.15), 0.023, BUTTON, "candy")
        for at, r in (((0.145 * side, 0.57, 0), 0.07), ((0.17 * side, 0.07, 0.12), 0.08)):
            ball(at, r, FUR, "satin")
            egg((at[0], at[1], at[2] + r * 0.8), (r * 0.55, r * 0.55, 0.02), MUZZLE, "satin")
        tube([(0.12 * side, 0.26, 0.03), (0.25 * side, 0.22 + 0.06 * side, 0.06)], 0.055, FUR, "satin")
    with group((0, 0.29, 0.14), scale=0.42):
        bow(RED, "#8c0010", "candy")


def conveyor() -> None:
    with group((0, -0.1, 0)):
        teddy()
    with group((0, -0.3, 0)):
        loop = np.vstack([arc(0.35, 0, 0.165, -90, 90), arc(-0.35, 0, 0.165, 90, 270)])
        slab(loop, 0, 0.1, "#109038", "satin")
        hoop(loop, 0.1, 0.036, "#586078", "satin")
        for x in np.linspace(-0.35, 0.35, 7):
            for y in (0.17, -0.17):
                egg((x, y, 0.11), (0.022, 0.038, 0.036), "#c0c8d8", "satin")
        for x in (-0.35, 0.35):
            slab(oval(x, 0, 0.115, 0.115), 0.11, 0.025, GOLD, "gold")
            ball((x, 0, 0.13), 0.045, RED, "candy")
        chevron = rounded([(-0.08, -0.105), (0, -0.105), (0.085, 0), (0, 0.105), (-0.08, 0.105), (0, 0)], 0.015)
        for x in (-0.135, 0, 0.135):
            move(slab(chevron, 0.11, 0.012, "#ffffff", "skin", 0.005), (x, 0, 0))
    for y, start in ((0.3, -0.46), (0.16, -0.52), (0.02, -0.46)):
        tube(at_height([(start, y), (start + 0.13, y)], 0), (0.012, 0.022), "#ffe050", "lamp")


SPRITES: Catalogue = {"conveyor": partial(shoot, conveyor, "#241420")}
