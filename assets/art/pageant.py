"""Arrangements that dress Car Match's screens: the bunting and the game's card."""

from __future__ import annotations

import numpy as np
from PIL import Image

from canvas import grid, seamless, stack, twinkle, wash
from fittings import cone, on_wheels, park, put
from kit import ball, box, drum, group, lattice, move, puff, solid, tube
from ornaments import gold_star
from rarities import hypercar, tow
from shapes import GOLD, RED, WHITE, Array, blend, linear, ramp, rounded
from street import signal
from studio import Catalogue, photograph, retouch
from vehicles import compact, sedan, suv, van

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


def road_patch() -> None:
    with group(scale=(1, 1, 0.56)):
        drum(1.62, -0.09, 0, "#68728c", "matte", 0.02)
    angles = np.linspace(0, 2 * np.pi, 32 * 6 + 1)
    kerb = np.c_[1.6 * np.cos(angles), angles * 0 - 0.025, 0.9 * np.sin(angles)]
    for i in range(32):
        tube(kerb[i * 6 : i * 6 + 7], 0.052, WHITE if i % 2 else RED, "satin")
    for x in np.linspace(-1.2, 1.2, 6):
        box((x, 0, 0.22), (0.14, 0.006, 0.03), "#ffffff", "skin")


def card() -> Image.Image:
    with group((0, -0.56, -0.5), (22, 0, 0)):
        road_patch()
        put(signal, (0, 0, -0.45), 1.0, -8)
        park(van, "purple", (-0.84, 0, -0.25), -158, 0.68)
        park(suv, "green", (0.86, 0, -0.25), -22, 0.68)
        with group((-0.7, 0.52, -0.22), (0, 0, -9)):
            park(compact, "yellow", (0, 0, 0), -36, 0.7)
        with group((0.76, 0.5, -0.28), (0, 0, 10)):
            park(sedan, "blue", (0, 0, 0), -146, 0.7)
        park(compact, "red", (0, 0, 0.52), -58, 0.88)
        with on_wheels((-0.84, 0, 0.42), -142, 0.78):
            hypercar()
        with on_wheels((0.86, 0, 0.38), -34, 0.7):
            tow()
        put(cone, (-1.4, 0, 0.14), 0.24)
        put(cone, (0.46, 0, 0.74), 0.2)
    for x, y, r, turn in (
        (-1.32, 0.52, 0.13, 18),
        (1.33, 0.56, 0.12, -14),
        (-0.48, 0.8, 0.08, -10),
        (0.5, 0.82, 0.09, 12),
    ):
        move(gold_star(r), (x, y, 0), (0, 0, turn))
    heap = retouch(photograph((800, 480), 232, distance=2.5, sky=1.3), "#1c2050", drop=4, shadow=0.4, line=0.9)
    across, up = grid(800, 480, 232)
    glints = np.zeros_like(up)
    for x, y, r in ((-0.98, 0.76, 0.09), (1.0, 0.8, 0.08), (-1.54, 0.2, 0.07), (1.55, 0.22, 0.07)):
        glints += twinkle(across - x, up - y, r)
    return stack(heap, wash("#fff4c0", glints))


SPRITES: Catalogue = {"bunting": bunting, "car-card": card}
