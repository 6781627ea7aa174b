"""The bunting that dresses Car Match's screens."""

from __future__ import annotations

import numpy as np
from PIL import Image

from canvas import seamless
from kit import ball, box, group, lattice, puff, solid, tube
from shapes import GOLD, WHITE, Array, blend, linear, ramp, rounded
from studio import Catalogue, photograph, retouch

LENGTH, OVERLAP, UNIT = 768, 64, 256
PERIOD = LENGTH / UNIT
SWAG = PERIOD / 2
PENNANTS = ("#f01420", "#ffd010", None, "#1478ff", "#20c040", "#ff8408", "#9430f0", None, "#ff58b0", "#10c0d8")


def cord(x: Array) -> Array:
    """Two swags a period, pinned at its ends and its middle."""
    along = x % SWAG / SWAG
    return np.c_[x, 0.2 - 0.34 * along * (1 - along), x * 0]


def chequers(points: Array) -> Array:
    dark = (np.floor(points[:, 0] / 0.0625) + np.floor(points[:, 1] / 0.0625 - 1e-6)) % 2
    return ramp(dark, {0: "#ffffff", 1: "#181c2c"})


def chequered_flag() -> None:
    x, y = np.meshgrid(np.linspace(-0.1245, 0.1245, 80), np.linspace(-0.0005, -0.2495, 80))
    flat = np.c_[x.ravel(), y.ravel()]
    wave = np.sin(x * 26 + y * 9) * y
    points = np.dstack([x, y + wave * 0.025, wave * 0.09]).reshape(-1, 3)
    solid(points, lattice(*x.shape), lambda _: chequers(flat), "skin")


def pennant(colour: str) -> None:
    outline = rounded([(-0.135, 0.01), (0, -0.33), (0.135, 0.01)], 0.035)
    tip = linear(blend(colour, "#400820", 0.18))
    puff(outline, 0, 0.03, lambda p: linear(colour) + (linear(colour) - tip) * p[:, 1:2] * 3, "candy", 2.4)
    box((0, -0.055, 0.016), (0.098, 0.012, 0.014), WHITE, "skin", 0.008)


def bunting() -> Image.Image:
    tube(cord(np.linspace(-PERIOD, PERIOD, 401)) + (0, 0, 0.04), 0.014, "#fff4dc", "skin")
    for i in range(-7, 7):
        x = (i + 0.5) * PERIOD / len(PENNANTS)
        before, at, after = cord(np.array([x - 0.01, x, x + 0.01]))
        with group(at, (0, 0, np.degrees(np.arctan2(*(after - before)[1::-1])))):
            colour = PENNANTS[i % len(PENNANTS)]
            if colour:
                pennant(colour)
            else:
                chequered_flag()
    for pin in cord(np.array([-SWAG, 0, SWAG])):
        ball(pin + (0, 0, 0.05), 0.034, GOLD, "gold")
    shot = photograph((LENGTH + 2 * OVERLAP, 128), UNIT, distance=30, sky=1.2)
    return seamless(retouch(shot, "#1c2040", drop=3, shadow=0.5, line=0.7), OVERLAP)


SPRITES: Catalogue = {"bunting": bunting}
