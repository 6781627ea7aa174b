"""The garland that dresses Christmas Match's screens."""

from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

from canvas import bump, grid, seamless, stack, wash
from kit import ball, drum, egg, fuse, group, skin, tube
from shapes import FAIRY_LIGHTS, GOLD, RED, SNOW, Array, blend, ramp
from studio import Catalogue, photograph, retouch

LENGTH, OVERLAP, UNIT = 768, 64, 256
PERIOD = LENGTH / UNIT


def bough(x: Array) -> Array:
    return np.c_[x, 0.035 + 0.03 * np.cos(x * 2 * tau / PERIOD), x * 0]


def needles(rng: np.random.Generator) -> None:
    """Sprigs of needles as one mesh: each needle closes to a point at both ends."""
    rings, shades = [], []
    corners = np.linspace(0, tau, 5, endpoint=False)[:, None]
    for root in bough(np.linspace(-PERIOD / 2, PERIOD / 2, 230, endpoint=False)):
        angle, light = rng.uniform(-0.7, 3.85), rng.uniform(0, 0.4)
        stem = np.array([rng.uniform(0.05, 0.14), 0.095 * np.cos(angle), 0.08 * np.sin(angle)])
        for t in np.linspace(0.15, 1, 22):
            way = stem / np.linalg.norm(stem) + rng.normal(0, 0.55, 3)
            way /= np.linalg.norm(way)
            side = np.cross(way, (0.1, 0.2, 1))
            spokes = np.cos(corners) * side + np.sin(corners) * np.cross(way, side)
            for run, width in ((0, 0), (0.01, 0.007), (0.055, 0.0065), (0.075, 0)):
                rings.append(root + stem * t + way * run + spokes * width)
                shades += [light + t * 0.3 + run * 5] * len(corners)
    greens = ramp(np.array(shades), {0.1: "#034424", 0.6: "#0c8834", 1: "#54cc48"})
    skin(rings, lambda _: greens, "leaf")


def garland_length(bulbs: Array) -> None:
    rng = np.random.default_rng(6)
    x = np.linspace(-PERIOD / 2, PERIOD / 2, 200)
    tube(bough(x), 0.06, "#03381c", "matte")
    needles(rng)
    tube(bough(x) + np.c_[x * 0, -0.005 + 0.05 * np.cos(x * 8 * tau / PERIOD), x * 0 + 0.17], 0.009, GOLD, "gold")
    for i, at in enumerate(bulbs):
        with group(at + (0, 0.06, 0), (0, 0, 14 if i % 2 else -14)):
            drum(0.02, -0.03, 0.01, GOLD, "gold")
            tube([(0, -0.055, 0), (0, -0.075, 0), (0, -0.105, 0)], (0.04, 0.037, 0.016), FAIRY_LIGHTS[i % 4], "fire")
    for at in bough((np.arange(4) * 2 - 3) * PERIOD / 8):
        for dx, dy in ((-0.03, 0.015), (0.03, 0.02), (0, -0.032)):
            ball(at + (dx, dy, 0.2), 0.033, RED, "candy")
    for at in bough((np.arange(8) - 3.6) * PERIOD / 8):
        spread = np.linspace(-1, 1, 5) * rng.uniform(0.04, 0.1)
        heap = [
            egg(
                at + (dx, rng.uniform(0.09, 0.11) - abs(dx) * 0.15, 0.13),
                (0.04, 0.028 - abs(dx) * 0.12, 0.04),
                SNOW,
                "snow",
            )
            for dx in spread
        ]
        fuse(heap, SNOW, "snow", 0.006)


def garland() -> Image.Image:
    bulbs = bough((np.arange(8) - 3.5) * PERIOD / 8) + (0, -0.115, 0.2)
    for shift in (-PERIOD, 0, PERIOD):
        with group((shift, 0, 0)):
            garland_length(bulbs)
    width = LENGTH + 2 * OVERLAP
    strip = retouch(photograph((width, 128), UNIT, distance=30), "#02240f", drop=4, shadow=0.6, line=0.6)
    x, y = grid(width, 128, UNIT)
    for i, (bx, by, _) in enumerate(bulbs):
        r = np.hypot((x - bx + PERIOD / 2) % PERIOD - PERIOD / 2, y - by + 0.01)
        strip = stack(
            strip,
            wash(blend(FAIRY_LIGHTS[i % 4], "#ffffff", 0.05), bump(r, 0.072) * 0.7),
            wash("#fffbe8", bump(r, 0.02)),
        )
    return seamless(strip, OVERLAP)


SPRITES: Catalogue = {"garland": garland}
