"""The light, the land and the common pieces of the map's last five chapters. Y is up and fronts face +Z."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import tau

import bpy
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from buildings import door, window
from canvas import blur, bump, ease, grid, stack, wash
from diorama import PITCH, footprints
from kit import (
    Model,
    Part,
    Point,
    ball,
    egg,
    fit,
    fuse,
    group,
    hoop,
    lathe,
    lattice,
    move,
    normals,
    paint,
    parts,
    pose,
    skin,
    solid,
    tube,
    vertices,
)
from props import IRON, fir
from shapes import FAIRY_LIGHTS, GOLD, ICING, SNOW, Array, Colour, curve, fade, linear, oval, ramp
from studio import TILE_LIGHTS, Light, photograph, retouch

Sky = Callable[[Array, Array], Image.Image]  # paints behind a scene; X and Y run from -1 to 1
FRAME = 1.28  # the width of a sprite in units, as in diorama.py, so that the same lamps suit it
FLAME = "#ffb040"
MARKER = 0.01  # a glow's size in the model, as a share of its reach


@dataclass(frozen=True)
class Weather:
    shadow: str
    keyline: str
    lights: Sequence[Light] = tuple(TILE_LIGHTS)
    sky: float = 1


def at(x: float, y: float, z: float, scale: float = 1, turn: float = 0) -> AbstractContextManager[None]:
    return group((x, y, z), (0, turn, 0), scale)


def glow(where: Point, reach: float, colour: str = FLAME) -> None:
    """Mark a lamp. The marker is a mesh so that it moves with the model."""
    corners = np.vstack([np.eye(3), -np.eye(3)]) * reach * MARKER
    solid(corners + np.array(where), [(0, 1, 2)], colour, "fire")["glow"] = colour


def kindle(x: Array, y: Array) -> list[Image.Image]:
    """Swap each marker for a real light; returns their haloes."""
    haloes = []
    for marker in [part for part in parts() if "glow" in part]:
        points, colour = vertices(marker), marker["glow"]
        centre = points.mean(axis=0)
        reach = float(np.linalg.norm(points[0] - centre)) / MARKER
        light = bpy.data.lights.new("glow", "POINT")
        light.energy, light.color, light.shadow_soft_size = 26 * reach**2, linear(colour), reach * 0.2
        lamp = bpy.data.objects.new("glow", light)
        lamp.location, lamp.visible_glossy = centre, False
        bpy.context.collection.objects.link(lamp)
        bpy.data.objects.remove(marker)
        distance = np.hypot(x * FRAME / 2 - centre[0], y * FRAME / 2 - centre[1])
        haloes.append(wash(colour, 0.3 * bump(distance, reach * 0.7) * ease(np.maximum(abs(x), abs(y)), 1, 0.9)))
    return haloes


def portrait(model: Model, weather: Weather, size: int, sky: Sky | None = None) -> Image.Image:
    model()
    hulls, unit = footprints(), size / FRAME
    pose(turn=(PITCH, 0, 0))
    scale, shift = fit(1.19, 0.98 if sky else 1.16, floor=-0.555)
    ground = Image.new("L", (size, size))
    for hull in hulls:
        ImageDraw.Draw(ground).polygon(((hull * scale + shift[:2]) * (unit, -unit) + size / 2).ravel().tolist(), 255)
    x, y = grid(size, size, size / 2)
    shade = blur(np.array(ground) / 255, size / 60) * 0.45 * ease(np.maximum(abs(x), abs(y)), 1, 0.93)
    haloes = kindle(x, y)
    shot = photograph((size, size), unit, weather.lights, sky=weather.sky, tight=True)
    behind = [sky(x, y)] if sky else []
    sprite = stack(*behind, wash(weather.shadow, shade), retouch(shot, weather.keyline, shadow=0, line=0.8), *haloes)
    # Alpha is stored losslessly, so fewer levels make a much smaller file.
    sprite.putalpha(sprite.getchannel("A").point([round(a / 5) * 5 for a in range(256)]))
    return sprite


def bare(model: Model) -> None:
    """A village prop without its heap of snow."""
    before = set(parts())
    model()
    bpy.data.batch_remove([part for part in set(parts()) - before if "mound" in part])


def drift(rx: float, rz: float, colour: str = SNOW, finish: str = "snow", seed: int = 1) -> None:
    """A patch of ground whose top is at about Y = 0."""
    rng, thick = np.random.default_rng(seed), 0.05 + 0.03 * rx
    lumps = [egg((0, -0.04, 0), (rx * 0.92, thick * 0.8, rz * 0.92), colour, finish)]
    for x, z in oval(0, 0, rx * 0.7, rz * 0.7)[::8]:
        size = rng.uniform(0.24, 0.36)
        lumps.append(egg((x, -0.04, z), (rx * size, thick * rng.uniform(0.7, 1), rz * size), colour, finish))
    fuse(lumps, colour, finish, 0.016, 14)


def crag(where: Point, r: float, height: float, stone: tuple[str, str], cap: str = SNOW, top: float = 0.1) -> None:
    """A faceted rock under snow. `top` is its summit's share of its width: near 0 a peak, near 1 a table."""
    rng = np.random.default_rng(int(r * 977 + height * 131))
    angles = (np.arange(8) + rng.uniform(-0.25, 0.25, 8)) * tau / 8
    ridges, rings = 1 + 0.12 * np.cos(np.arange(8) * np.pi), []
    for t in (0, 0.35, 0.7, 1):
        reach = r * (1 + (top - 1) * t**1.2) * ridges * rng.uniform(0.88, 1.1, 8)
        y = height * (t + rng.uniform(-0.08, 0.08, 8) * (0 < t < 1))
        rings.append(np.c_[reach * np.sin(angles), y, reach * np.cos(angles)])
    rock = fuse([skin(rings, cap, "matte", capped=True)], cap, "matte", max(r, height) / 85, 4)
    points, facing = vertices(rock), normals(rock)
    bearing = np.arctan2(points[:, 0], points[:, 2])
    line = 0.62 + 0.28 * top + (0.06 * np.sin(bearing * 7) + 0.04 * np.sin(bearing * 4 + 1)) * (1 - top * 0.4)
    snowy = ease(points[:, 1] / height - line, -0.015, 0.015)[:, None]
    tint = ramp(points[:, 1], {0: stone[0], height * 0.8: stone[1]}) * (1 - snowy) + linear(cap) * snowy
    rock.data.vertices.foreach_set("co", (points + facing * snowy * 0.025).ravel())
    rock.data.update()
    move(paint(rock, lambda _: tint, "skin"), where)


def rod(a: Point, b: Point, r: ArrayLike, colour: Colour, finish: str = "satin") -> Part:
    return tube(np.array([a, b]), r, colour, finish, 12)


def ring(r: float, y: float, thickness: float, colour: Colour, finish: str = "gold") -> Part:
    """A level hoop round the Y axis."""
    return move(hoop(oval(0, 0, r, r)[::2], 0, thickness, colour, finish), (0, y, 0), (90, 0, 0))


def turned(profile: ArrayLike, colour: Colour, finish: str = "candy", cut: float = 0.2) -> Part:
    return lathe(curve(profile, cut)[::2], colour, finish)


def around(r: float, y: float, count: int, start: float = 0) -> Array:
    angles = np.radians(start) + np.arange(count) * tau / count
    return np.c_[r * np.sin(angles), np.full(count, y), r * np.cos(angles)]


def gores(profile: ArrayLike, colours: Sequence[str], count: int, swell: float = 0.04, finish: str = "satin") -> None:
    """A striped canopy or balloon, spun from (radius, y) pairs."""
    r, y = np.array(profile).T[:, ::-1, None]
    t = np.linspace(0, 1, 7)
    for i in range(count):
        angle, reach = (i + t - 0.5) * tau / count, r * (1 + swell * np.sin(t * np.pi))
        points = np.dstack([reach * np.sin(angle), y + 0 * t, reach * np.cos(angle)])
        solid(points.reshape(-1, 3), lattice(len(r), 7), colours[i % len(colours)], finish)


def cloud(puffs: Sequence[Sequence[float]], colour: str = "#ffffff", finish: str = "skin") -> None:
    """Steam or smoke, from the X, Y, Z and radius of each puff."""
    lumps = [
        ball((x + dx * r, y + dy * r, z), r * size, colour, finish)
        for x, y, z, r in puffs
        for dx, dy, size in ((0, 0, 1), (0.85, -0.25, 0.68), (-0.85, -0.3, 0.6))
    ]
    fuse(lumps, colour, finish, min(puff[3] for puff in puffs) / 6, 6)


def sag(a: Point, b: Point, depth: float, count: int = 25) -> Array:
    t = np.linspace(0, 1, count)
    return np.linspace(np.array(a), np.array(b), count) - np.outer(4 * t * (1 - t), (0, depth, 0))


def festoon(a: Point, b: Point, depth: float, bulbs: int = 6, r: float = 0.035) -> None:
    tube(sag(a, b, depth), 0.009, IRON, "satin", 8)
    for i, point in enumerate(sag(a, b, depth, bulbs + 2)[1:-1]):
        ball(point - (0, r * 0.7, 0), r, FAIRY_LIGHTS[i % 6], "fire")


def lantern(where: Point, r: float, frame: str = IRON) -> None:
    with group(where, scale=r):
        turned([(0, -1), (0.65, -1), (0.9, 0.8), (0, 0.8)], fade((0, 1, 0), {-1: "#ff9c14", 0.3: "#ffe880"}), "fire")
        turned([(0, 0.7), (1.2, 0.7), (0.4, 1.35), (0, 1.7)], frame)
        turned([(0, -1.25), (0.75, -1.25), (0.75, -0.9), (0, -0.9)], frame)
        for low, high in zip(around(0.62, -1, 4, 40), around(0.86, 0.8, 4, 40), strict=True):
            rod(low, high, 0.1, frame)
        glow((0, 0, 1.8), 3.6)


def pane(x: float, y: float, z: float, scale: float = 1, frame: str = ICING, circular: bool = False) -> None:
    with at(x, y, z, scale):
        window(frame, circular)


def doorway(x: float, y: float, z: float, scale: float, colour: str, frame: str = GOLD) -> None:
    with at(x, y, z, scale):
        door(colour, frame, 0.12)


def trees(*spots: tuple[float, float, float], y: float = 0) -> None:
    """Snowy firs, from the X, Z and size of each."""
    for x, z, size in spots:
        with at(x, y, z, size, x * 200):
            fir()
