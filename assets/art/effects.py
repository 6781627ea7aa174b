"""Particles and flashes: pure white, with the shape in the alpha, for the game to tint."""

from __future__ import annotations

from functools import partial
from math import pi

import numpy as np
from PIL import Image

from canvas import bump, ease, grid, twinkle, wash
from shapes import Array
from studio import HEADINGS, Catalogue


def square(size: int) -> tuple[Array, Array]:
    return grid(size, size, size / 2)


def white(mask: Array) -> Image.Image:
    return wash("#ffffff", mask)


def glow() -> Image.Image:
    r = np.hypot(*square(128))
    return white(bump(r, 0.56) * ease(r, 1, 0.6))


def spark() -> Image.Image:
    x, y = square(96)
    return white(twinkle(x, y, 1.15) * ease(np.hypot(x, y), 1, 0.8))


def ring() -> Image.Image:
    r = np.hypot(*square(256))
    return white((bump(r - 0.87, 0.04) + 0.55 * ease(r, 0.5, 0.9) ** 2) * ease(r, 0.98, 0.88))


def beam() -> Image.Image:
    y = abs(grid(256, 64, 32)[1])
    return white((0.6 * ease(y, 0.3, 0.12) + 0.65 * bump(y, 0.58)) * ease(y, 0.98, 0.65))


def rays() -> Image.Image:
    x, y = square(512)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    long = ease(np.cos(angle * 12), 0.15, 0.6) * ease(r, 1, 0.1)
    short = ease(-np.cos(angle * 12), 0.8, 1) * ease(r, 0.75, 0.1)
    return white(1 - (1 - 0.85 * long - 0.45 * short) * (1 - bump(r, 0.24)))


def shard() -> Image.Image:
    x, y = square(48)
    corners = np.array([(-0.15, 0.9), (-0.75, -0.1), (-0.2, -0.85), (0.78, -0.3), (0.55, 0.35)])
    depth = np.ones_like(x)
    for a, b in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        dx, dy = (b - a) / np.linalg.norm(b - a)
        depth = np.minimum(depth, dx * (y - a[1]) - dy * (x - a[0]))
    return white(ease(depth, -0.03, 0.04) * (1 - 0.25 * ease(x - 0.1 * abs(y + 0.1), -0.03, 0.03)))


def flake() -> Image.Image:
    x, y = square(48)
    r, angle = np.hypot(x, y), abs((np.arctan2(x, y) + pi / 6) % (pi / 3) - pi / 6)
    along, off = r * np.cos(angle), r * np.sin(angle)
    arm = np.hypot(np.maximum(along - 0.8, 0), off)
    t = np.clip((along - 0.42 + off) / 2, 0, 0.2)
    twig = np.hypot(along - 0.42 - t, off - t)
    return white(ease(np.minimum(arm, twig), 0.13, 0.03) + 0.4 * ease(r, 1, 0))


def headlights(heading: int) -> Image.Image:
    x, y = square(192)
    run = (x + 1) / 2
    half = 0.13 + 0.3 * run
    left, right = (ease(abs(y - side * (0.32 + 0.17 * run)) / half, 1.2, 0.35) for side in (1, -1))
    beams = 1 - (1 - left) * (1 - right)
    return white(np.rot90(beams * ease(run, 0, 0.04) * ease(run, 1, -0.1) ** 0.9, heading // 90))


SPRITES: Catalogue = {effect.__name__: effect for effect in (glow, spark, ring, beam, rays, shard, flake)}
# The software renderer cannot turn a picture.
SPRITES["beam-upright"] = lambda: beam().transpose(Image.Transpose.ROTATE_90)
SPRITES |= {f"headlights-{letter}": partial(headlights, heading) for letter, heading in HEADINGS.items()}
