"""Sprays of needles, and how they are set round a cone. A whole tier is one mesh: there are thousands of needles."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kit import lathe, solid
from shapes import Array, ramp

RADIUS, HEIGHT = 0.76, 1.44  # of a cone whose hem is at Y 0
# A spray is rows of start (3), end (3), radius, and lightness at each end. It runs from the origin to Y 1, facing Z.
Spray = Array
Shades = dict[float, str]


def needle(start: Sequence[float], end: Sequence[float], r: float, dark: float, light: float) -> list[float]:
    return [*start, *end, r, dark, light]


def frond(pairs: int, reach: float, r: float) -> Spray:
    """Flat, like a feather."""
    rows = [needle((0, 0.1, 0.03), (0, 1, 0.06), r, 0.1, 1)]
    for t in np.linspace(0.1, 0.62, pairs):
        for side in (1, -1):
            rows.append(
                needle((0, t, 0.03), (side * reach * (1.15 - t), t + 0.33 - 0.08 * t, 0), r, t * 0.6, 0.4 + t * 0.8)
            )
    return np.array(rows)


def brush() -> Spray:
    """Bristling all round, like a spruce's shoot."""
    rows = [needle((0, 0, 0), (0, 1, 0), 0.09, 0, 0.9)]
    for i, t in enumerate(np.linspace(0.18, 0.72, 4)):
        spread = 0.27 - 0.15 * t
        for angle in np.radians(np.arange(-18 + 18 * (i % 2), 200, 54)):
            end = (spread * np.cos(angle), t + 0.27, spread * np.sin(angle))
            rows.append(needle((0, t, 0), end, 0.07, t * 0.45, 0.25 + t))
    return np.array(rows)


def fan() -> Spray:
    """A pine's long needles."""
    rows = []
    for lift, length, count in ((0, 1, 5), (0.08, 0.76, 4)):
        for angle in np.radians(np.linspace(-21, 21, count) * length):
            end = (length * np.sin(angle), length * np.cos(angle * 1.3), lift)
            rows.append(needle((0, 0, 0), end, 0.066, 0, length))
    return np.array(rows)


def tassel() -> Spray:
    """A larch's twig, hung with rosettes."""
    rows = []
    for x, y, size in ((0, 0.22, 0.4), (0, 0.62, 0.38)):
        for angle in np.radians(np.linspace(-62, 62, 5)):
            end = (x + size * np.sin(angle), y + size * np.cos(angle), 0.13 - y * 0.08)
            rows.append(needle((x, y - 0.04, 0.06 - y * 0.08), end, 0.072, y * 0.6, 0.5 + y * 0.8))
    return np.array(rows)


def whorl(y: float, length: float, spacing: float, droop: float, stagger: bool, reach: float = 1) -> list[Array]:
    """Boughs on the player's side whose tips touch the cone at `y`. Each is rows of across, along, out and origin."""
    rng, radius = np.random.default_rng(round(y * 1000)), RADIUS * (1 - y / HEIGHT) * reach
    step = np.pi / 2 / max(1, round(np.pi / 2 * radius / spacing))
    fall, boughs = np.radians(droop), []
    for around in np.arange(-np.pi / 2 - step / 2 * stagger, np.pi / 2 + step * 0.6, step):
        away = np.array([np.sin(around), 0, np.cos(around)])
        along = away * np.cos(fall) - (0, np.sin(fall), 0)
        out = away * np.sin(fall) + (0, np.cos(fall), 0) + (0, 0, 0.5)  # turned to the player, or the sides look thin
        across = np.cross(along, out)
        across /= np.linalg.norm(across)
        tip = away * radius + (0, y + rng.normal(0, 0.03 * length), 0)
        boughs.append(
            np.array([across * length, along * length, np.cross(across, along) * length, tip - along * length])
        )
    return boughs


def place(points: Array, bough: Array) -> Array:
    return points @ bough[:3] + bough[3]


def grow(spray: Spray, boughs: Sequence[Array], shades: Shades, finish: str = "leaf", light: float = 1) -> None:
    sides = 8
    run = np.array([0, 0.2, 0.45, 0.7, 0.88, 0.97, 1])
    girth = np.array([0.35, 0.8, 1, 0.88, 0.56, 0.27, 0])
    start, end = (np.vstack([place(spray[:, i : i + 3], bough) for bough in boughs]) for i in (0, 3))
    r, dark, pale = np.tile(spray[:, 6:], (len(boughs), 1)).T
    along = end - start
    side = np.cross(along, (0.01, 0.02, 1))
    front = np.cross(along, side)
    side, front = (v / np.linalg.norm(v, axis=1, keepdims=True) for v in (side, front))
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    spokes = (np.cos(angles) * side[:, None] + np.sin(angles) * front[:, None]) * r[:, None, None]
    centres = start[:, None] + along[:, None] * run[:, None]
    points = centres[:, :, None] + spokes[:, None] * girth[:, None, None] * np.linalg.norm(boughs[0][1])
    index = np.arange(points.size // 3).reshape(points.shape[:3])
    beside = np.roll(index, -1, axis=2)
    faces = np.stack([index[:, :-1], beside[:, :-1], beside[:, 1:], index[:, 1:]], axis=-1).reshape(-1, 4)
    tones = np.repeat((dark[:, None] + (pale - dark)[:, None] * run).ravel(), sides) * light
    solid(points.reshape(-1, 3), faces.tolist(), lambda _: ramp(tones, shades), finish)


def clothe(
    spray: Spray, shades: Shades, tiers: int, length: float, spacing: float, droop: float, finish: str = "leaf"
) -> None:
    """Cover the whole cone evenly."""
    core(shades[0], finish)
    grow(spray, whorl(0.01, length * 0.7, spacing, droop, True, 0.94), shades, finish, 0.7)  # fills the hem
    for tier, up in enumerate(np.linspace(0, 1, tiers)):
        size = 1 - 0.42 * up
        y = 1.1 * up * (1.22 - 0.22 * up)
        grow(spray, whorl(y, length * size, spacing * size, droop + 8 * up**2, tier % 2 == 1), shades, finish)
    grow(spray, whorl(1.24, 0.16, 0.075, 58, False), shades, finish)
    leader(shades, finish)


def core(colour: str, finish: str = "leaf", share: float = 0.7) -> None:
    """Hides the sky between the boughs."""
    lathe([(0, 0.1), (RADIUS * share, 0.1), (0, HEIGHT - 0.14)], colour, finish)


def leader(shades: Shades, finish: str = "leaf") -> None:
    upright = np.array([(0.2, 0, 0), (0, 0.2, 0), (0, 0, 0.2), (0, HEIGHT - 0.17, 0)])
    grow(np.array([needle((0, 0, 0), (0, 1, 0), 0.19, 0.3, 1)]), [upright], shades, finish)
