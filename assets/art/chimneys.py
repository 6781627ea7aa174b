"""Chimneys that pieces fall into, and the fireplaces that they drop out of."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from math import tau

import numpy as np
from PIL import Image

from canvas import stack
from kit import box, egg, fuse, group, move, puff, slab
from shapes import SNOW, Array, arc, blend, fade, oval, resample, rounded, smooth, star
from studio import Catalogue, outlined, photograph, retouch, shoot

SOOT = "#140810"


@dataclass(frozen=True)
class Badge:
    outline: Array
    colour: str
    light: str
    clay: str  # differs in lightness, so that twins can be paired in greyscale


def heart() -> Array:
    t = np.linspace(tau, 0, 32, endpoint=False)
    y = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    return smooth(np.c_[16 * np.sin(t) ** 3, y + 2]) * 0.0145


BADGES = (
    Badge(smooth(star(5, 0.3, 0.15), 0.14) - (0, 0.015), "#ffc808", "#fff070", "#b03422"),
    Badge(oval(0, 0, 0.2, 0.2), "#0870f8", "#68d0ff", "#8890a4"),
    Badge(rounded(star(2, 0.26, 0.24), 0.04), "#18c030", "#a0ff70", "#48201c"),
    Badge(heart(), "#b020e8", "#f0a0ff", "#e8b0a0"),
)


def bricks(clay: str, half: float, low: float, high: float, courses: int) -> None:
    box((0, (low + high) / 2, -0.04), (half - 0.006, (high - low) / 2, 0.05), blend(clay, "#f0dcc8", 0.6), "matte")
    rng, rise = np.random.default_rng(2), (high - low) / courses
    for course in range(courses):
        joints = np.array((-3, -1, 1, 3) if course % 2 else (-3, -2, 0, 2, 3)) * half / 3
        for left, right in zip(joints, joints[1:], strict=False):
            fired = blend(clay, "#301010", rng.uniform(0, 0.16))
            at = ((left + right) / 2, low + rise * (course + 0.5), 0)
            box(at, ((right - left) / 2 - 0.009, rise / 2 - 0.009, 0.035), fired, "satin", 0.018)


def stack_of_bricks(badge: Badge) -> None:
    """The crown is drawn as if seen from above, so that its mouth shows."""
    bricks(badge.clay, 0.46, -0.49, 0.1, 4)
    box((0, 0.115, 0.03), (0.495, 0.075, 0.07), badge.colour, "candy", 0.03)
    with group((0, 0, -0.02)):
        for row, clay in enumerate(("#1c0808", "#4c1410", "#802418")):  # the far wall darkens with depth
            for x in np.arange(-0.27, 0.3, 0.18) if row % 2 else np.arange(-0.18, 0.2, 0.18):
                box((x, 0.27 + 0.072 * row, 0.03), (0.084, 0.03, 0.01), clay, "matte")
    puff(oval(0, 0.33, 0.42, 0.14, 4), 0, 0.005, SOOT, "matte")
    rng, rim = np.random.default_rng(5), oval(0, 0.325, 0.41, 0.14, 3.4)
    snow = []
    for x, y in resample(np.vstack([rim, rim[:1]]), 30):
        r = (0.034 + 0.27 * x * x) * rng.uniform(0.92, 1.12)
        snow.append(egg((x, y, 0.1), (max(r, 0.065), r, 0.05), SNOW, "snow"))
    for x, drip in ((-0.41, 0.1), (-0.27, 0.06), (0.29, 0.07), (0.42, 0.085)):
        snow.append(egg((x, 0.19, 0.1), (0.075, drip, 0.055), SNOW, "snow"))
    fuse(snow, SNOW, "snow", 0.008, 14)


def hearth(badge: Badge) -> None:
    """No floor and no fire: the arch runs off the foot of the cell."""
    bricks(badge.clay, 0.465, -0.49, 0.38, 6)
    box((0, 0.405, 0.03), (0.495, 0.085, 0.08), badge.colour, "candy", 0.03)
    arch = arc(0, 0, 1, 0, 180, 30) * (0.33, 0.22) + (0, -0.33)
    mouth = np.vstack([[(0.33, -0.495)], arch, [(-0.33, -0.495)]])
    slab(rounded(mouth, 0.005), 0.04, 0.004, fade((0, 1, 0), {-0.5: "#6c2408", -0.3: SOOT}), "fire", 0.001)
    for angle in np.linspace(0, 180, 9):
        x, y = np.cos(np.radians(angle)) * 0.385, np.sin(np.radians(angle)) * 0.265 - 0.32
        move(box((0, 0, 0), (0.062, 0.06, 0.04), "#ece0d0", "satin", 0.02), (x, y, 0.06), (0, 0, angle))
    for side in (1, -1):
        box((0.4 * side, -0.44, 0.06), (0.085, 0.053, 0.05), "#ece0d0", "satin", 0.02)


def badge_shot(badge: Badge, y: float) -> Image.Image:
    with group((0, y, 0)):
        puff(badge.outline, 0, 0.07, fade((-0.3, 1, 0), {0: badge.colour, 0.4: badge.light}), "candy", 2.2)
    shot = outlined(photograph(tight=True), "#ffffff", 6)
    return retouch(shot, "#300c08", drop=3, shadow=0.7, line=1.6)


def arrow_shot(badge: Badge, tip: float) -> Image.Image:
    half = [(0.19, 0.18), (0.075, 0.18), (0.075, 0.31)]
    outline = rounded([(0, -0.015), *half, *[(-x, y) for x, y in half[::-1]]], 0.03) + (0, tip)
    slab(outline, 0, 0.03, badge.light, "lamp", 0.012)
    return retouch(photograph(tight=True), SOOT, shadow=0, line=2.2)


def chimney(badge: Badge) -> Image.Image:
    body = shoot(partial(stack_of_bricks, badge), "#38100c")
    return stack(body, badge_shot(badge, -0.21), arrow_shot(badge, 0.235))


def fireplace(badge: Badge) -> Image.Image:
    body = shoot(partial(hearth, badge), "#38100c")
    return stack(body, badge_shot(badge, 0.17), arrow_shot(badge, -0.54))


SPRITES: Catalogue = {
    f"{end.__name__}-{pair}": partial(end, badge)
    for end in (chimney, fireplace)
    for pair, badge in enumerate(BADGES, 1)
}
