"""The ground of the map's last five chapters, painted flat. Each repeats both ways."""

from __future__ import annotations

import numpy as np

from canvas import bump, ease, lay, shine, twinkle
from district_ground import SIZE, X, Y, mottle, offsets, scatter, spot, tinted
from shapes import Array, ramp, srgb

TURN = 2 * np.pi / SIZE


def local(x: float, y: float, turn: float, squash: float = 0.75) -> tuple[Array, Array]:
    """Coordinates on something that lies on the ground, foreshortened like the props."""
    u, v = offsets(x, y)
    v = v / squash
    return u * np.cos(turn) + v * np.sin(turn), v * np.cos(turn) - u * np.sin(turn)


def drifts(seed: int) -> Array:
    """Light on wind-blown banks: each has a bright crest, and shade that fades away below it."""
    phase = (Y * 4 / SIZE + 0.17 * mottle(seed, 50, 44)) % 1
    bank = ease(phase, 0.55, 0.97) * ease(phase, 1, 0.975) * 0.7 - ease(phase, 0, 0.035) * ease(phase, 0.45, 0.03)
    return bank * ease(mottle(seed + 1, 44, 26), -0.7, 0.9) + 0.2 * mottle(seed + 2, 30, 18)


def specks(picture: Array, colour: str, seed: int, count: int, r: float, opacity: float) -> None:
    rng = np.random.default_rng(seed)
    for x, y in scatter(seed, count):
        size = r * rng.uniform(0.6, 1.2)
        lay(picture, colour, spot(x, y, size, size * 0.8) * opacity * rng.uniform(0.4, 1))


def glints(picture: Array, colour: str, seed: int, count: int, opacity: float) -> None:
    rng = np.random.default_rng(seed)
    for x, y in scatter(seed, count):
        shine(picture, colour, twinkle(*offsets(x, y), rng.uniform(4, 9)) * opacity * rng.uniform(0.5, 1))


def cocoa() -> Array:
    picture = ramp(drifts(4), {-1.3: "#d8ac88", 0: "#e6c4a0", 1: "#f0d6b6"}, srgb)
    dusting = ease(mottle(6, 26, 16), 0, 2)
    lay(picture, "#a06848", dusting * 0.1 + ease(mottle(5, 0.9), 0.9, 2.2) * dusting * 0.3)
    rng = np.random.default_rng(7)
    for i, (x, y) in enumerate(scatter(8, 5)):
        u, v = local(x, y, rng.uniform(0, np.pi))
        sprinkle = ease(np.hypot(np.maximum(abs(u) - 4, 0), v), 3, 1.6)
        lay(picture, "#a06c44", np.roll(sprinkle, 2, axis=0) * 0.3)
        lay(picture, ("#f8e4c8", "#a06840", "#eca4a0")[i % 3], sprinkle * 0.7)
    return picture


def post() -> Array:
    picture = ramp(drifts(12), {-1.3: "#aec8ec", 0: "#c6daf2", 1: "#dae8f8"}, srgb)
    rng = np.random.default_rng(14)
    for i, (x, y) in enumerate(scatter(17, 3)):
        u, v = local(x, y, rng.uniform(-0.6, 0.6))
        if i % 2:
            r = np.hypot(u, v)
            wavy = v + 2.5 * np.sin(u / 4.5)
            waves = bump((wavy + 4.5) % 9 - 4.5, 1.3) * ease(abs(wavy), 13, 12)
            flake = bump(r * np.sin(np.arctan2(v, u) * 3) / 3, 1.1) * ease(r, 11, 9)
            ink = bump(r - 22, 1.5) + bump(r - 16.5, 1) + flake + waves * ease(u, 24, 27) * ease(u, 72, 52)
            lay(picture, "#c07890" if i == 3 else "#7898cc", ink * 0.3 * ease(mottle(i, 4), -2.2, 0.2))
        else:
            paper = ease(np.maximum(abs(u) - 15, abs(v) - 10), 0.8, -0.8) * ease(u + v, 22, 12)
            lay(picture, "#8ca8d4", np.roll(paper, 2, axis=0) * 0.4)
            lay(picture, "#eceef0" if i % 4 else "#ece4dc", paper * 0.8)
            lay(picture, "#a0b0cc", bump(v - 2 + abs(u) * 0.78, 1.1) * paper * 0.7)
            lay(picture, "#dc8890", ease(np.hypot(u, v - 1), 3.4, 2) * 0.8)
    specks(picture, "#ffffff", 15, 8, 1.8, 0.55)
    return picture


def market() -> Array:
    rng, columns, rows = np.random.default_rng(21), 14, 22
    nearest, second, tone, rise = (np.full(X.shape, 99.0) for _ in range(4))
    for row, column in np.ndindex(rows, columns):
        x = (column + row % 2 / 2 + rng.uniform(-0.2, 0.2)) * SIZE / columns
        u, v = offsets(x, (row + rng.uniform(-0.1, 0.1)) * SIZE / rows + 7 * np.sin(x * TURN * 2))
        distance = (abs(u) ** 3 + abs(v * 1.55) ** 3) ** (1 / 3)
        closer = distance < nearest
        second, nearest = np.minimum(second, np.maximum(nearest, distance)), np.minimum(nearest, distance)
        tone[closer], rise[closer] = rng.uniform(-1, 1), -v[closer] / 12
    stone = ease(second - nearest, 1, 5) * ease(nearest, 22, 17.5)
    picture = tinted("#bc8c78", 0.028 * tone * stone + 0.035 * rise * stone - 0.085 * (1 - stone))
    warmth = mottle(22, 46, 36)
    shine(picture, "#ffb040", ease(warmth, -0.3, 2.2) * 0.2)
    lay(picture, "#987090", ease(warmth, 0.2, -2) * 0.16)
    lay(picture, "#e0d0dc", ease(mottle(23, 22, 14), 0.5, 1.9) * (1 - stone) * 0.25)
    return picture


def aurora() -> Array:
    wash = mottle(37, 62, 30)
    picture = ramp(wash, {-2: "#5c62aa", -0.4: "#4670a6", 0.6: "#4080a4", 2.2: "#44989e"}, srgb)
    picture *= 1 + 0.09 * drifts(32)[..., None]
    shine(picture, "#60ffc0", ease(wash, 0.2, 2) * ease(mottle(33, 3, 36), -1, 2) * 0.06)
    specks(picture, "#d0fff0", 35, 8, 1.5, 0.45)
    glints(picture, "#c8ffe8", 36, 3, 0.45)
    return picture


def summit() -> Array:
    picture = tinted("#324490", 0.17 * drifts(42))
    lay(picture, "#4c4498", ease(mottle(43, 50, 36), 0, 2) * 0.4)
    rng = np.random.default_rng(44)
    for x, y in scatter(45, 3)[[0, 2, 4, 5, 6]]:
        for dx, dy, r in ((0, 0, rng.uniform(11, 17)), (rng.choice((-19, 20)), 6, rng.uniform(6, 9))):
            u, v = offsets(x + dx, y + dy)
            edge = np.maximum(np.maximum(abs(u) * 0.9 - v * 0.6, -v * 1.4 + u * 0.25), v * 3.2 + abs(u) * 0.5)
            rock = ease(edge, r + 1, r - 1)
            lay(picture, "#28357c", bump(np.hypot(u - 4, (v - 4) * 3), r * 1.3) * 0.5)
            lay(picture, "#313a7c", rock * 0.9)
            lay(picture, "#272e6c", rock * ease(u + v * 0.4, 0, 2) * 0.7)
            lay(picture, "#5268b4", rock * ease(v + 1.5 * np.sin(u / 2.5), -r * 0.3, -r * 0.42) * 0.85)
    specks(picture, "#b8ccff", 46, 10, 1.3, 0.55)
    glints(picture, "#fff0c8", 47, 3, 0.55)
    return picture
