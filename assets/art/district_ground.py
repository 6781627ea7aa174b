"""Each district's ground, painted flat. Every pattern repeats across four cells."""

from __future__ import annotations

import numpy as np
from PIL import Image

from canvas import ease, lay
from shapes import Array, srgb

SIZE = 512
X, Y = np.meshgrid(np.arange(SIZE) + 0.5, np.arange(SIZE) + 0.5)


def mottle(seed: int, across: float, down: float | None = None) -> Array:
    """Noise that wraps at the edges, with a deviation of 1 and features of about the given size in pixels."""
    f = np.fft.fftfreq(SIZE)
    keep = np.exp(-2 * np.pi**2 * ((f * across) ** 2 + (f[:, None] * (down or across)) ** 2))
    field = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=X.shape)) * keep).real
    return (field - field.mean()) / field.std()


def offsets(x: float, y: float) -> tuple[Array, Array]:
    """From a point to each pixel, by the shortest way round."""
    return (X - x + SIZE / 2) % SIZE - SIZE / 2, (Y - y + SIZE / 2) % SIZE - SIZE / 2


def spot(x: float, y: float, rx: float, ry: float, turn: float = 0) -> Array:
    u, v = offsets(x, y)
    c, s = np.cos(turn), np.sin(turn)
    return ease(np.hypot((u * c + v * s) / rx, (v * c - u * s) / ry), 1 + 0.8 / min(rx, ry), 1 - 0.8 / min(rx, ry))


def scatter(seed: int, count: int) -> Array:
    """One point in each square of a `count` by `count` grid, so that none bunch up."""
    squares = np.indices((count, count)).reshape(2, -1).T
    return (squares + np.random.default_rng(seed).uniform(0.1, 0.9, squares.shape)) * SIZE / count


def tinted(colour: str, light: Array) -> Array:
    """Shade leans to blue and light to yellow, as on the models."""
    return srgb(colour) * (1 + light[..., None] * (1.05, 1, 0.8))


def courses(width: int, height: int, stagger: float, corner: float, x: Array = X, y: Array = Y) -> tuple[Array, Array]:
    """Bevelled slabs in rows: their relief, and a random tone from -1 to 1 for each."""
    row = (y // height).astype(int) % (SIZE // height)
    x = x + row * stagger * width
    column = (x // width).astype(int) % (SIZE // width)
    u, v = x % width - width / 2, y % height - height / 2
    du, dv = np.maximum(abs(u) - width / 2 + corner, 0), np.maximum(abs(v) - height / 2 + corner, 0)
    inside = corner - np.hypot(du, dv)
    facing = -(np.sign(u) * du * 0.6 + np.sign(v) * dv) / (np.hypot(du, dv) + 1e-6)
    relief = -ease(inside, 2.2, 0.6) + 0.4 * facing * ease(inside, min(corner, 6), 2) * ease(inside, 1, 2.4)
    return relief, np.random.default_rng(width).uniform(-1, 1, (SIZE // height, SIZE // width))[row, column]


def grass(colour: str, mowing: Array, seed: int) -> Array:
    light = 0.028 * np.clip(mowing * 8, -1, 1) + 0.012 * mottle(seed, 26) + 0.009 * mottle(seed + 1, 1.2, 3)
    for x, y in scatter(seed, 6):
        light -= 0.09 * np.max([spot(x + 4.5 * n, y + abs(n), 1.7, 6, n * 0.45) for n in (-1, 0, 1)], axis=0)
    return tinted(colour, light)


def lawn() -> Array:
    picture = grass("#84b852", np.sin(X * np.pi / 64), 1)
    for i, (x, y) in enumerate(scatter(9, 3)):
        leaf = np.max([spot(x + 4 * np.cos(i + a), y + 4 * np.sin(i + a), 5.5, 2.6, i + a) for a in (-1, 0, 1)], axis=0)
        lay(picture, "#d88c3c" if i % 2 else "#dcb848", leaf * 0.75)
    return picture


def bowling_green() -> Array:
    picture = grass("#5aa878", np.sin((X + Y) * np.pi / 128) * np.sin((X - Y) * np.pi / 128) * 3, 4)
    for i, (x, y) in enumerate(scatter(5, 4)):
        petals = np.max(
            [spot(x + 3.4 * np.cos(a), y + 3.4 * np.sin(a), 2.3, 2.3) for a in np.arange(5) * 1.257], axis=0
        )
        lay(picture, "#e4f4e4" if i % 3 else "#f0c4d8", petals * 0.6)
        lay(picture, "#ecd870", spot(x, y, 1.8, 1.8))
    return picture


def paving() -> Array:
    relief, tone = courses(64, 64, 0, 6)
    chequer = (X // 64 + Y // 64) % 2 - 0.5
    return tinted("#b6b0a6", 0.1 * relief + 0.014 * tone + 0.035 * chequer + 0.005 * mottle(2, 2))


def planks() -> Array:
    relief, tone = courses(256, 32, 0.375, 4)
    along = (X + Y // 32 * 96 + 128) % 256 - 128
    nails = ease(np.hypot(abs(along) - 10, abs(Y % 32 - 16) - 7), 2.4, 1)
    return tinted("#bc9868", 0.15 * relief + 0.035 * tone + 0.014 * mottle(3, 26, 1) - 0.14 * nails)


def cobbles() -> Array:
    relief, tone = courses(32, 32, 0.5, 12, X + 1.5 * mottle(1, 9), Y + 1.3 * mottle(2, 9) + 3 * np.sin(X * np.pi / 64))
    return tinted("#b8948c", 0.115 * relief + 0.035 * tone + 0.01 * mottle(3, 30))


def concrete() -> Array:
    relief, tone = courses(256, 128, 0.5, 5)
    picture = tinted("#82908a", 0.13 * relief + 0.025 * tone + 0.012 * mottle(4, 16) + 0.01 * mottle(5, 1.2))
    lay(picture, "#9c7454", 0.2 * ease(mottle(6, 18) + 0.2 * mottle(7, 4), 1.1, 1.8))
    lay(picture, "#585858", 0.13 * ease(mottle(8, 12), 1.8, 2.05))
    rivets = np.hypot(abs((X + Y // 128 * 128) % 256 - 128) - 114, abs(Y % 128 - 64) - 50)
    lay(picture, "#605c54", 0.4 * ease(rivets, 3.8, 2.4))
    return picture


def apron() -> Array:
    relief, tone = courses(128, 128, 0, 4)
    picture = tinted("#8ea6b8", 0.09 * relief + 0.02 * tone + 0.006 * mottle(6, 1, 14) + 0.007 * mottle(7, 24))
    u, v = abs((X + 128) % 256 - 128), abs((Y + 128) % 256 - 128)
    lay(picture, "#e8d484", 0.55 * ease(v, 4, 2.6) * ease(abs(X % 64 - 32), 20, 18.6))
    lay(picture, "#dce8f0", 0.45 * ease(u, 3.4, 2) * ease(abs(v - 128), 25, 23.6))
    return picture


def terrace() -> Array:
    relief, _ = courses(128, 128, 0, 6, X + Y, X - Y)
    chequer = ((X + Y) // 128 + (X - Y) // 128) % 2 - 0.5
    picture = tinted("#9496c6", 0.05 * chequer + 0.005 * mottle(8, 6) - 0.07 * relief)
    u, v = abs((X + 32) % 64 - 32), abs((Y + 32) % 64 - 32)
    lay(picture, "#c4c0dc", 0.7 * ease(u + v, 9, 7.5) * (((X + 32) // 64 + (Y + 32) // 64) % 2 == 0))
    return picture


def as_image(picture: Array) -> Image.Image:
    return Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8))
