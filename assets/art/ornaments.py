"""Pieces that several models share."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from kit import Part, ball, box, decal, egg, fuse, group, move, puff, skin, slab, top_of, tube
from shapes import GOLD, RED, Array, Colour, at_height, curve, fade, ramp, resample, rounded, smooth, star


def candy_rod(path: ArrayLike, radius: float, pitch: float, stripe: str = RED, ground: str = "#ffffff") -> Part:
    """A rod with one stripe that winds round it every `pitch`."""
    sides = 64

    def stripes(points: Array) -> Array:
        rings = points.reshape(-1, sides, 3)
        run = np.cumsum(np.linalg.norm(np.gradient(rings.mean(axis=1), axis=0), axis=1))
        phase = (run[:, None] / pitch + np.arange(sides) / sides) % 1
        return ramp(phase.ravel(), {0: ground, 0.04: stripe, 0.46: stripe, 0.5: ground})

    return tube(resample(path, 220), radius, stripes, "candy", sides)


def bow(colour: Colour, crease: str, finish: str) -> None:
    """A flat bow about 0.6 wide, knotted at the origin."""
    loop = smooth([(0, -0.03), (0.26, -0.12), (0.32, 0.02), (0.25, 0.17), (0, 0.04)])
    tail = smooth([(0, 0.03), (0.03, -0.07), (0.14, -0.22), (0.16, -0.14), (0.24, -0.13)], 0.1)
    for flip in (0, 180):
        wing = move(puff(loop, 0, 0.07, colour, finish), turn=(0, flip, 0))
        fold = smooth([(0.04, 0), (0.2, -0.025), (0.2, 0.05)]) * (-1 if flip else 1, 1)
        decal(fold, top_of(wing), crease, "matte", 0.003)
        move(puff(tail, 0, 0.03, colour, finish), (0, -0.01, -0.03), (0, flip, 0))
    ball((0, 0.005, 0.05), 0.066, colour, finish)


def gift(paper: Colour, band: str = GOLD, height: float = 0.6) -> None:
    """A box 0.7 wide that stands on the origin, with a lid and a looped bow."""
    finish = "gold" if band == GOLD else "candy"
    for y, half, reach in ((height / 2, height / 2, 0.32), (height - 0.04, 0.08, 0.365)):
        box((0, y, 0), (reach, half, reach), paper, "candy", 0.035)
        for turn in (0, 90):
            move(box((0, y + 0.006, 0), (0.075, half + 0.006, reach + 0.012), band, finish, 0.02), turn=(0, turn, 0))
    loop = at_height(curve([(0, 0), (0.2, 0), (0.4, 0.1), (0.33, 0.3), (0.14, 0.22), (0, 0.02)]), 0)
    for turn in (25, 205):
        ribbon = tube(loop, (0.025, 0.045, 0.05, 0.045, 0.025), band, finish)
        move(ribbon, (0, height + 0.07, 0), (0, turn, 0), (0.9, 0.9, 2.1))
    egg((0, height + 0.11, 0), (0.085, 0.08, 0.11), band, finish)


def snowflake(r: float, thickness: float, colour: Colour, finish: str) -> None:
    strokes = np.array([[(0, 0), (0, 1)], [(0, 0.53), (0.253, 0.755)], [(0, 0.53), (-0.253, 0.755)]]) * r
    for turn in range(0, 360, 60):
        for stroke in strokes:
            move(tube(at_height(stroke, 0), thickness, colour, finish), turn=(0, 0, turn))


def gold_star(r: float) -> Part:
    tint = fade((0, 1, 0), {-r * 0.8: "#ff9c00", r * 0.5: "#ffdc20"})
    return puff(smooth(star(5, r, r * 0.5), 0.16), 0, r * 0.33, tint, "gold", 1.5)


def arrowhead(length: float, half: float, colour: Colour, finish: str) -> Part:
    """A head that points along +X from the origin."""
    outline = rounded([(0, -half), (length, 0), (0, half)], half * 0.4)
    return puff(outline, 0, half * 0.3, colour, finish, 2.6)


def facet(corners: ArrayLike, colour: Colour) -> Part:
    """One flat face of a jewel."""
    ring = np.array(corners, dtype=float)
    return skin([ring, ring * 0 + ring.mean(axis=0)], colour, "glass", faceted=True)


def holly() -> None:
    """Two leaves and three berries, about 0.6 wide."""
    edge = [(0.36, 0), (0.26, 0.04), (0.25, 0.11), (0.17, 0.065), (0.11, 0.12), (0.07, 0.04), (0, 0)]
    outline = rounded([*edge, *[(x, -y) for x, y in edge[-2:0:-1]]], 0.025)
    for turn in (18, 162):
        with group(turn=(0, 0, turn)):
            slab(outline, 0, 0.015, "#14a034", "candy", 0.008)
            tube([(0.04, 0, 0.012), (0.29, 0, 0.012)], 0.009, "#7ce058", "satin")
    for at in ((-0.05, 0.02, 0.04), (0.05, 0.02, 0.04), (0, -0.055, 0.05)):
        ball(at, 0.055, RED, "candy")


def fluff(path: ArrayLike, r: float, colour: str = "#ffffff") -> Part:
    """Fur trim along a path."""
    rng = np.random.default_rng(3)
    tufts = [ball(p + rng.normal(0, r * 0.13, 3), r * rng.uniform(0.85, 1.1), colour, "matte") for p in np.array(path)]
    return fuse(tufts, colour, "skin", r / 8, 8)
