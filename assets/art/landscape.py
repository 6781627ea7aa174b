"""Skies, mountains and snowfields for backdrops, painted in pixels from the top left."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from brush import SIZE, X, Y, glow, window
from canvas import blur, bump, ease, lay, noise, shine
from shapes import Array, ramp, srgb


class Rock(NamedTuple):
    shade: str
    lit: str
    snow_shade: str
    snow_lit: str
    mist: str


def wobble(cells: int, seed: int, octaves: int = 3) -> Array:
    """Noise that varies only from left to right."""
    return noise(SIZE, 1, (cells, 1), seed, octaves)


def specks(count: int, seed: int, sigma: float) -> Array:
    rng, field = np.random.default_rng(seed), np.zeros((SIZE, SIZE))
    field[tuple(rng.integers(0, SIZE, (2, count)))] = rng.uniform(0.3, 1, count)
    return blur(field, sigma) * 2 * np.pi * sigma**2


def stars(picture: Array, count: int, horizon: float) -> None:
    shine(picture, "#e0ecff", specks(count, count, 1.1) * ease(Y, horizon, horizon * 0.4) * 0.9)


def aurora(picture: Array, level: int, slope: float, phase: float, height: float, strength: float) -> None:
    hem = level + slope * (X - 800) + 62 * np.sin(X / 190 + phase) + 20 * np.sin(X / 73 + phase * 2)
    folds = noise(SIZE, SIZE, (52, 2), level, 3)
    up = hem - Y + 9 * folds
    curtain = ease(up, -55, 26) * np.exp(-np.maximum(up, 0) / (height * (1 + 0.22 * folds)))
    hues = ramp(up / height, {0: "#60ffc0", 0.35: "#10e8a8", 0.9: "#20a0e8", 1.6: "#b048f0"}, srgb)
    patchy = 0.3 + 0.7 * ease(np.sin(X / 260 + phase * 0.9), -0.9, 0.6)
    shine(picture, hues, curtain * (0.85 + 0.14 * folds) * strength * patchy)
    shine(picture, "#10b0a0", bump(up - 30, 130) * strength * patchy * 0.16)


def orb(picture: Array, x: float, y: float, r: float, colour: str, halo: str, craters: float = 0) -> None:
    """The sun or, with craters, the moon."""
    glow(picture, x, y, r * 3.6, halo, 0.35)
    glow(picture, x, y, r * 1.6, halo, 0.6)
    at = window(x - r - 2, y - r - 2, x + r + 2, y + r + 2)
    u, v = (X[at] - x) / r, (Y[at] - y) / r
    lay(picture[at], colour, ease(np.hypot(u, v), 1 + 1 / r, 1 - 1 / r))
    for cu, cv, size in ((-0.35, -0.25, 0.23), (0.3, 0.4, 0.18), (-0.25, 0.45, 0.1), (0.4, -0.4, 0.12)):
        lay(picture[at], halo, ease(np.hypot(u - cu, v - cv), size + 0.04, size - 0.04) * craters)


def clouds(picture: Array, level: float, depth: float, colour: str, strength: float) -> None:
    """Long, thin streaks about one height."""
    at = window(0, level - 2 * depth, SIZE, level + 2 * depth)
    streaks = noise(SIZE, len(Y[at]), (4, 12), int(level), 3)
    lay(picture[at], colour, ease(streaks, 0.1, 0.8) * bump(Y[at] - level, depth * 0.9) * strength)


def mountains(picture: Array, peaks: list[tuple[int, int]], rock: Rock, foot: int, haze: float, seed: int) -> None:
    """Each peak is split by a crooked spur into a lit face and a shaded one, and ends in mist at `foot`."""
    rng = np.random.default_rng(seed)

    def zigzag(along: Array, step: int, reach: float) -> Array:
        knots = np.cumsum(rng.uniform(0.5, 1.5, 2 * SIZE // step) * step) - 200
        return np.interp(along, knots, rng.uniform(0.3, 1, len(knots)) * (-1) ** np.arange(len(knots)) * reach)

    for x, y in peaks:
        at = window(x - 2 * (foot - y), y - 10, x + 2 * (foot - y), foot)
        down, off = Y[at] - y, X[at] - x
        depth = down - (np.hypot(off, 9) - 9) ** 0.93 * rng.uniform(1.05, 1.25)
        depth += zigzag(X[at], 46, 8) * ease(abs(off), 0, 70)
        lit = ease(off + down * 0.12 + zigzag(Y[at], 34, 24) * ease(down, 0, 110), -1.2, 1.2)
        gullies = zigzag(np.arctan2(off, np.maximum(down + 50, 1)) * 420 + 800, 48, 1)
        cap = ease(down + gullies * 30 - abs(off) * 0.12, 112, 109)
        face = ramp(lit, {0: rock.shade, 1: rock.lit}, srgb)
        lay(face, ramp(lit, {0: rock.snow_shade, 1: rock.snow_lit}, srgb), cap * (1 - down / 420))
        lay(face, rock.mist, haze + (1 - haze) * ease(Y[at], foot - 230, foot))
        lay(picture[at], face, ease(depth, -1, 1))


def hill(picture: Array, crest: Array, pale: str, deep: str, rim: str = "#a0b8ff") -> None:
    at = window(0, crest.min() - 2, SIZE, SIZE)
    depth = Y[at] - crest
    drifts = noise(SIZE, SIZE, (6, 26), int(crest.mean()), 2)[at]
    snow = ramp(depth + 22 * drifts * ease(depth, 0, 60), {0: pale, 170: deep}, srgb)
    shine(snow, rim, bump(depth, 7) * 0.35)
    lay(picture[at], snow, ease(depth, -1, 1))


def wave(level: float, reach: float, length: float, summit: float) -> Array:
    """A rolling crest that is highest at X = `summit`."""
    return level - reach * np.cos((X[:1] - summit) / length) + 5 * wobble(7, int(level), 1)
