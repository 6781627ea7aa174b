"""Small marks on a backdrop, in pixels from the top left. Each touches only its own corner of the picture."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from canvas import bump, ease, lay, shine, twinkle
from shapes import Array, ramp, rectangle, srgb

SIZE = 1600
X, Y = np.meshgrid(np.arange(SIZE, dtype=float), np.arange(SIZE, dtype=float))
Window = tuple[slice, slice]
Paint = str | dict[float, str]  # one colour, or colours by Y


def window(left: float, top: float, right: float, bottom: float) -> Window:
    x0, y0, x1, y1 = np.clip([left, top, right + 1, bottom + 1], 0, SIZE).astype(int)
    return slice(y0, y1), slice(x0, x1)


def graded(stops: dict[float, str]) -> Array:
    """A fresh picture whose colour changes from top to bottom."""
    return np.repeat(ramp(Y[:, :1], stops, srgb), SIZE, axis=1)


def mark(picture: Array, points: ArrayLike, paint: Paint, opacity: float = 1, width: float = 0) -> None:
    """Fill an outline or, given a width, draw a line through its points."""
    p, fine = np.array(points, dtype=float), 3
    at = window(*(p.min(axis=0) - width - 2), *(p.max(axis=0) + width + 2))
    rows, columns = X[at].shape
    if not rows or not columns:
        return
    mask = Image.new("L", (columns * fine, rows * fine))
    path = ((p - (at[1].start, at[0].start)) * fine).ravel().tolist()
    if width:
        ImageDraw.Draw(mask).line(path, 255, round(width * fine), "curve")
    else:
        ImageDraw.Draw(mask).polygon(path, 255)
    colour = paint if isinstance(paint, str) else ramp(Y[at][:, :1], paint, srgb)
    lay(picture[at], colour, np.array(mask.reduce(fine)) / 255 * opacity)


def plank(picture: Array, x: float, y: float, rx: float, ry: float, lit: str, shaded: str) -> None:
    """A rounded board, lit from above, with its shadow."""
    for drop in (5, 10, 16):
        mark(picture, rectangle(x, y + drop, rx + drop / 4, ry, 8), "#080204", 0.2)
    mark(picture, rectangle(x, y, rx, ry, 6), {y - ry: lit, y + ry: shaded})
    mark(picture, [(x - rx + 4, y - ry + 2), (x + rx - 4, y - ry + 2)], "#ffe0b0", 0.3, 3)


def spot(x: float, y: float, rx: float, ry: float) -> tuple[Window, Array]:
    at = window(x - 2.4 * rx, y - 2.4 * ry, x + 2.4 * rx, y + 2.4 * ry)
    return at, bump(np.hypot((X[at] - x) / rx, (Y[at] - y) / ry), 1)


def glow(picture: Array, x: float, y: float, r: float, colour: str, strength: float, squash: float = 1) -> None:
    at, mask = spot(x, y, r, r * squash)
    shine(picture[at], colour, mask * strength)


def smudge(picture: Array, x: float, y: float, r: float, colour: str, strength: float, squash: float = 1) -> None:
    at, mask = spot(x, y, r, r * squash)
    lay(picture[at], colour, mask * strength)


def glint(picture: Array, x: float, y: float, r: float, colour: str = "#fff8e0") -> None:
    at = window(x - 2 * r, y - 2 * r, x + 2 * r, y + 2 * r)
    shine(picture[at], colour, twinkle(X[at] - x, Y[at] - y, r))


def steam(picture: Array, x: float, y: float, height: float, colour: str) -> None:
    at = window(x - height / 2, y - height, x + height / 2, y)
    rise = (y - Y[at]) / height
    drift = (X[at] - x) / height - 0.09 * np.sin(rise * 8 + x) * ease(rise, 0, 0.4)
    lay(picture[at], colour, bump(drift, 0.035 + rise * 0.09) * ease(rise, 0, 0.12) * ease(rise, 1, 0.1) * 0.5)


def swag(start: tuple[float, float], stop: tuple[float, float], sag: float, count: int) -> Array:
    """Points along a cord that hangs between two ends."""
    t = np.linspace(0, 1, count)
    return np.linspace(start, stop, count) + np.c_[t * 0, 4 * sag * t * (1 - t)]
