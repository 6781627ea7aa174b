"""Light solids for scenes that stand on the ground. X is east, Y is north and Z is up.

A scene has hundreds of small parts, so these have far fewer vertices than the solids in `kit.py`.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import pi, tau

import bpy
import numpy as np
from numpy.typing import ArrayLike

from kit import Part, Point, group, skin, solid, tube
from shapes import Array, Colour, at_height, linear, smooth

Span = tuple[float, float]  # lowest and highest Z
TALL = 1.8  # how much a facade is stretched, since the steep view squashes it


def at(x: float, y: float, z: float = 0, turn: float = 0, scale: float = 1) -> AbstractContextManager[None]:
    """Place whatever is modelled inside the block."""
    return group((x, y, z), (0, 0, turn), scale)


def facade(y: float, x: float = 0, z: float = 0) -> AbstractContextManager[None]:
    """Stand what is drawn on the XY plane against a south wall."""
    return group((x, y, z), (90, 0, 0), (1, TALL, 1))


def circle(r: float, sides: int = 40) -> Array:
    angles = (np.arange(sides) + 0.5) * tau / sides
    return np.c_[np.cos(angles), np.sin(angles)] * r


def oblong(rx: float, ry: float, corner: float) -> Array:
    """A rounded rectangle. The points crowded at each end of a corner keep the sides shaded flat."""
    corner = min(corner, 0.98 * min(rx, ry))
    steps = np.radians([0, 4, 45, 86, 90] if corner < 0.06 else [0, 2, *range(10, 90, 10), 88, 90])
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return np.vstack(
        [
            np.c_[np.cos(steps + i * pi / 2), np.sin(steps + i * pi / 2)] * corner
            + (sx * (rx - corner), sy * (ry - corner))
            for i, (sx, sy) in enumerate(signs)
        ]
    )


def shrunk(outline: Array, inset: float) -> Array:
    """Scale an outline in by a distance on each side. A true offset would fold at tight corners."""
    low, high = outline.min(axis=0), outline.max(axis=0)
    return outline - (outline - (low + high) / 2) * 2 * inset / (high - low)


def plate(outline: Array, span: Span, colour: Colour, finish: str = "satin", bevel: float = 0.015) -> Part:
    """An outline extruded upwards, with its top edge rounded."""
    # Faces that share a plane render black, so no two parts end at quite the same height.
    low, high = span[0], span[1] + len(bpy.data.objects) % 61 * 2e-5
    bevel = min(bevel, (high - low) * 0.8)
    edge = [(bevel * (1 - np.cos(a)), high - bevel * (1 - np.sin(a))) for a in np.radians([0, 4, 45, 86, 90])]
    rings = [at_height(shrunk(outline, inset), z) for inset, z in [(0, low), *edge]]
    return skin(rings, colour, finish, capped=True)


def block(
    x: float, y: float, rx: float, ry: float, span: Span, colour: Colour, finish: str = "satin", corner: float = 0.025
) -> Part:
    return plate(oblong(rx, ry, corner) + (x, y), span, colour, finish, min(0.02, 0.7 * min(corner, rx, ry)))


def disc(x: float, y: float, r: float, span: Span, colour: Colour, finish: str = "satin", sides: int = 40) -> Part:
    return plate(circle(r, sides) + (x, y), span, colour, finish, min(0.02, r * 0.3))


def spun(x: float, y: float, profile: ArrayLike, colour: Colour, finish: str = "satin", sides: int = 32) -> Part:
    """Spin (radius, z) pairs about an upright axis; few `sides` give flat facets."""
    rings = [at_height(circle(r, sides) + (x, y), z) for r, z in np.array(profile)]
    return skin(rings, colour, finish, faceted=sides <= 12)


def kerb(outline: Array, width: float, span: Span, colour: Colour, finish: str = "satin") -> Part:
    """A low wall just inside an outline."""
    low, high = span
    lip = min(width * 0.3, (high - low) * 0.5)
    profile = [(0, low), (0, high - lip), (lip, high), (width - lip, high), (width, high - lip), (width, low)]
    rings = [at_height(shrunk(outline, inset), z) for inset, z in profile]
    return skin(rings, colour, finish)


def rod(start: Point, end: Point, r: float, colour: Colour, finish: str = "satin") -> Part:
    return tube(np.array([start, end]), r, colour, finish, 8)


def pipe(points: ArrayLike, r: float, colour: Colour, finish: str = "candy") -> Part:
    return tube(smooth(points, 0.2, closed=False), r, colour, finish, 12)


def blobs(centres: ArrayLike, radii: ArrayLike, colours: Sequence[str], finish: str = "satin", sides: int = 10) -> Part:
    """Many balls in one mesh, taking the colours in turn. `radii` broadcasts to an XYZ triple for each."""
    points = np.array(centres, dtype=float).reshape(-1, 3)
    sizes = np.broadcast_to(np.array(radii, dtype=float), points.shape)
    rows = np.linspace(-pi / 2, pi / 2, sides // 2 + 2)
    unit = np.vstack([at_height(circle(np.cos(a), sides), np.sin(a)) for a in rows])
    index = np.arange(len(points) * len(unit)).reshape(len(points), len(rows), sides)
    beside = np.roll(index, -1, axis=2)
    faces = np.stack([index[:, :-1], beside[:, :-1], beside[:, 1:], index[:, 1:]], axis=-1).reshape(-1, 4)
    tints = np.repeat([linear(colours[i % len(colours)]) for i in range(len(points))], len(unit), axis=0)
    return solid((points[:, None] + unit * sizes[:, None]).reshape(-1, 3), faces.tolist(), lambda _: tints, finish)


def blob(centre: Point, radii: float | Point, colour: str, finish: str = "satin") -> Part:
    return blobs(np.array(centre), radii, [colour], finish, 20)


def spread(reach: float, count: int) -> list[float]:
    """The centres of `count` equal steps from `-reach` to `reach`."""
    return [reach * ((2 * i + 1) / count - 1) for i in range(count)]


def corners(rx: float, ry: float) -> list[tuple[float, float]]:
    return [(-rx, ry), (rx, ry), (-rx, -ry), (rx, -ry)]
