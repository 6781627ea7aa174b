"""Faces and clothes that the rivals share, for a head about 0.8 wide on the origin."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from acting import LASH, THROAT, TONGUE, stroke
from kit import Part, Point, Surface, decal, egg, fuse, group, lathe, puff, top_of, tube
from shapes import Array, Colour, arc, curve, fade, linear, oval, resample, smooth, star

FLOOR = -0.6  # where every bust ends


class Patch(NamedTuple):
    """An oval marking, repeated on the other side of the face."""

    colour: str
    x: float
    y: float
    rx: float
    ry: float
    turn: float = 0
    soft: float = 0.08


class Eyes(NamedTuple):
    x: float
    y: float
    r: float
    iris: tuple[str, str]
    lid: str
    droop: float = 0  # the share of a happy eye that its lid covers
    glance: float = 0


def coat(base: Colour, *patches: Patch) -> Colour:
    def markings(points: Array) -> Array:
        colours = np.tile(linear(base), (len(points), 1)) if isinstance(base, str) else base(points)
        for patch in patches:
            offset = (abs(points[:, 0]) - patch.x + 1j * (points[:, 1] - patch.y)) / np.exp(1j * np.radians(patch.turn))
            reach = np.hypot(offset.real / patch.rx, offset.imag / patch.ry)
            colours += (linear(patch.colour) - colours) * np.clip((1 - reach) / patch.soft, 0, 1)[:, None]
        return colours

    return markings


def blush(x: float, y: float, colour: str = "#ff8878") -> Patch:
    return Patch(colour, x, y, 0.085, 0.06, soft=0.9)


def lump(at: Point, radii: Point) -> Part:
    """Clay for `sculpt`, which gives it its colour."""
    return egg(at, radii, "#ffffff", "skin")


def tuft(path: ArrayLike, r: float, colour: Colour = "#ffffff", finish: str = "skin") -> Part:
    return tube(resample(curve(path), 24), (r, r * 0.72, r * 0.14), colour, finish)


def sculpt(lumps: Sequence[Part], colour: Colour, melt: int = 30, finish: str = "skin") -> Surface:
    return top_of(fuse(lumps, colour, finish, 0.009, melt))


def eye(face: Surface, look: Eyes, side: int, sad: bool) -> None:
    r, tall = look.r, look.r * 1.14
    with group(face(look.x * side, look.y), (0, 12 * side, 0)):
        white = top_of(egg((0, 0, 0), (r, tall, r * 0.42), "#ffffff", "skin"), lump((0, 0, -0.02), (r, tall, 0.01)))
        x, y = (-0.08 * side + (0 if sad else look.glance)) * r, -0.1 * r if sad or look.droop else 0
        decal(
            oval(x, y, r * 0.72, r * 0.82),
            white,
            fade((0, 1, 0), {-r * 0.8: look.iris[0], r * 0.3: look.iris[1]}),
            "skin",
            0.002,
        )
        decal(oval(x, y + r * 0.04, r * 0.48, r * 0.56), white, "#100c14", "matte", 0.004)
        level, slope = (0.5 - look.droop * 0.6, -0.42 * side) if sad else (1 - 2 * look.droop, 0)
        spark = min(0.34, level - 0.42)
        decal(oval(x - r * 0.24, spark * r, r * 0.22, r * 0.23), white, "#ffffff", "fire", 0.007)
        decal(oval(x + r * 0.28, y - r * 0.36, r * 0.11, r * 0.11), white, "#ffffff", "fire", 0.007)
        if level < 1:
            eyelid(r * 1.05, tall * 1.05, level, slope, look.lid)
        else:
            rim = arc(0, 0, 1, 0, 180, 24) * (r, tall)
            tube(np.c_[rim, np.full(24, 0.012)], (0.005, 0.013, 0.005), LASH, "matte")


def eyelid(rx: float, ry: float, level: float, slope: float, colour: str) -> None:
    shell = top_of(dome := lump((0, 0, 0.004), (rx * 1.02, ry * 1.02, rx * 0.5)))
    dome.hide_render = True
    rim = arc(0, 0, 1, -60, 240, 120)
    rim = rim[rim[:, 1] > level + slope * rim[:, 0]] * (rx, ry)
    edge = np.linspace(rim[-1], rim[0], 24)
    decal(np.vstack([rim, edge[1:-1]]), shell, colour, "skin", 0.003)
    stroke(shell, edge, (0.008, 0.012, 0.012, 0.008), LASH)


def tear(at: Point) -> None:
    with group(at, scale=(1, 1, 0.6)):
        drop = curve([(0, -0.055), (0.05, -0.05), (0.05, 0.005), (0.014, 0.04), (0, 0.08)])
        lathe(drop, fade((0, 1, 0), {-0.05: "#28a8ff", 0.06: "#b8f0ff"}), "lamp")
        egg((-0.014, -0.004, 0.042), (0.01, 0.016, 0.01), "#ffffff", "fire")


def eyes(face: Surface, look: Eyes, sad: bool) -> None:
    for side in (1, -1):
        eye(face, look, side, sad)
    if sad:  # at 36 px the tear shows when the lids do not
        tear(np.add(face(look.x + look.r * 0.75, look.y - look.r * 1.14 - 0.04), (0, 0, 0.07)))


def brows(face: Surface, look: Eyes, sad: bool, colour: str, bushy: float = 1) -> None:
    line = [(-0.8, 1.75), (-0.1, 1.3), (1, 1.1)] if sad else [(-0.6, 1.45), (0.15, 1.72), (0.9, 1.3)]
    for side in (1, -1):
        path = (curve(line) * look.r + (look.x, look.y)) * (side, 1)
        stroke(face, path, np.array((0.013, 0.018, 0.008)) * bushy, colour, "skin")


def mouth(face: Surface, y: float, half: float, depth: float, sad: bool) -> None:
    """An open smile whose upper lip is at `y`, or a frown in its place."""
    if sad:
        low = y - depth * 0.62
        stroke(face, curve([(-half * 0.62, low), (0, y + depth * 0.12), (half * 0.62, low)]), 0.013, THROAT)
        return
    corner = y + half * 0.28
    gape = [(-half, corner), (-half * 0.55, y - depth), (half * 0.55, y - depth), (half, corner), (0, y - 0.01)]
    decal(smooth(gape, 0.2), face, THROAT, "matte", 0.003)
    decal(oval(0, y - depth * 0.68, half * 0.4, depth * 0.27), face, TONGUE, "skin", 0.008)


def nose(at: Point, r: float, colour: str = "#281418") -> None:
    outline = smooth([(-1.3, 0.7), (0, -1.15), (1.3, 0.7), (0, 0.85)]) * r + at[:2]
    puff(outline, at[2], r * 0.7, colour, "candy")


def shoulders(colour: Colour, half: float = 0.4, finish: str = "satin") -> Surface:
    outline = smooth([(-half, FLOOR), (half, FLOOR), (half * 0.92, -0.3), (0, -0.2), (-half * 0.92, -0.3)])
    return top_of(puff(resample(np.vstack([outline, outline[:1]]), 161)[:-1], -0.06, 0.2, colour, finish, 2.4))


def collar(colour: str, reach: float = 0.2, y: float = -0.33) -> None:
    flap = smooth([(0, y - 0.02), (reach * 0.5, y - 0.15), (reach * 1.15, y - 0.04), (reach, y + 0.06)], 0.16)
    for side in (1, -1):
        puff((flap * (side, 1))[::side], 0.15, 0.035, colour, "skin")


def sparkle(at: Point, r: float) -> None:
    puff(smooth(star(4, r, r * 0.24), 0.06) + at[:2], at[2], 0.01, "#fffbe0", "fire")
