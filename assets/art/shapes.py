"""Colours and flat outlines. Outlines run anticlockwise."""

from __future__ import annotations

from collections.abc import Callable
from math import pi, tau

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Colour = str | Callable[[Array], Array]  # hex, or vertex positions -> linear RGB

GOLD, RED, GREEN, WHITE, ICING, SNOW = "#ffc41f", "#dc0014", "#12a032", "#f6f6f8", "#fffaf0", "#f4f8ff"
FAIRY_LIGHTS = ("#ff2a30", "#ffd024", "#28a8ff", "#ff58d0", "#ff9420", "#58f060")


def srgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code[1:]))) / 255


def linear(code: str) -> Array:
    c = srgb(code)
    return np.where(c < 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4)


def blend(a: str, b: str, share: float) -> str:
    """Colour `a` with a share of colour `b`."""
    return "#" + bytes(round(255 * c) for c in srgb(a) + (srgb(b) - srgb(a)) * share).hex()


def ramp(values: Array, stops: dict[float, str], space: Callable[[str], Array] = linear) -> Array:
    """Map values to colours through ascending stops."""
    colours = np.array([space(code) for code in stops.values()])
    return np.stack([np.interp(values, list(stops), c) for c in colours.T], axis=-1)


def fade(direction: ArrayLike, stops: dict[float, str]) -> Colour:
    """A painted gradient along a direction."""
    return lambda points: ramp(points @ np.array(direction), stops)


def smooth(points: ArrayLike, cut: float = 0.25, closed: bool = True) -> Array:
    """Round corners by cutting them repeatedly; a smaller `cut` keeps them tighter."""
    p = np.array(points, dtype=float)
    for t in (cut, 0.25, 0.25, 0.25):
        a, b = (p, np.roll(p, -1, axis=0)) if closed else (p[:-1], p[1:])
        cuts = np.stack([a + (b - a) * t, b + (a - b) * t], axis=1).reshape(-1, p.shape[1])
        p = cuts if closed else np.vstack([p[:1], cuts, p[-1:]])
    return p


def curve(points: ArrayLike, cut: float = 0.25) -> Array:
    return smooth(points, cut, closed=False)


def rounded(points: ArrayLike, reach: float) -> Array:
    """Round a polygon's corners over a fixed distance and leave its sides straight."""
    p = np.array(points, dtype=float)
    t = np.array([0, 0.02, *np.linspace(0.12, 0.88, 7), 0.98, 1])[:, None]
    corners = []
    for before, corner, after in zip(np.roll(p, 1, axis=0), p, np.roll(p, -1, axis=0), strict=True):
        a, b = ((q - corner) * min(0.49, reach / float(np.linalg.norm(q - corner))) for q in (before, after))
        corners.append(corner + a * (1 - t) ** 2 + b * t**2)
    return np.vstack(corners)


def rectangle(x: float, y: float, rx: float, ry: float, reach: float) -> Array:
    return rounded([(x + rx, y - ry), (x + rx, y + ry), (x - rx, y + ry), (x - rx, y - ry)], reach)


def resample(path: ArrayLike, count: int) -> Array:
    """Evenly spaced points along a path."""
    p = np.array(path, dtype=float)
    run = np.r_[0, np.cumsum(np.linalg.norm(np.diff(p, axis=0), axis=1))]
    return np.stack([np.interp(np.linspace(0, run[-1], count), run, c) for c in p.T], axis=-1)


def star(tips: int, outer: float, inner: float) -> Array:
    angles = pi / 2 + np.arange(2 * tips) * pi / tips
    return np.c_[np.cos(angles), np.sin(angles)] * np.tile([outer, inner], tips)[:, None]


def squircle(angle: ArrayLike, power: float) -> Array:
    """Points on the unit superellipse: power 2 is a circle, 8 is nearly a square."""
    c, s = np.cos(angle), np.sin(angle)
    return (np.array([c, s]) * (abs(c) ** power + abs(s) ** power) ** (-1 / power)).T


def oval(x: float, y: float, rx: float, ry: float, power: float = 2) -> Array:
    return squircle(np.linspace(0, tau, 96, endpoint=False), power) * (rx, ry) + (x, y)


def arc(x: float, y: float, r: float | Array, start: float, stop: float, count: int = 48) -> Array:
    """Part of a circle between two angles in degrees; an array of radii makes a spiral."""
    angles = np.radians(np.linspace(start, stop, count))
    return np.c_[x + r * np.cos(angles), y + r * np.sin(angles)]


def mirrored(half: ArrayLike) -> Array:
    """Complete an outline from its +Y half, listed from right to left."""
    return np.vstack([np.array(half), np.array(half)[::-1] * (1, -1)])


def at_height(outline: ArrayLike, z: float) -> Array:
    p = np.array(outline, dtype=float)
    return np.c_[p, np.full(len(p), z)]
