"""What the lowland chapters of the map share: a camera, a painter's pen and common scenery. Y is up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import cos, radians, sin, tau

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from canvas import alpha, blur, ease, grid, stack, wash
from diorama import PITCH
from district_ground import SIZE as TILE
from district_ground import Y, mottle
from kit import (
    Model,
    Part,
    Point,
    ball,
    box,
    drum,
    egg,
    fit,
    fuse,
    group,
    hoop,
    move,
    parts,
    pose,
    skin,
    slab,
    tube,
    vertices,
)
from ornaments import bow, gift
from props import WOOD, fir
from shapes import FAIRY_LIGHTS, GOLD, GREEN, RED, SNOW, Array, Colour, at_height, curve, fade, oval, ramp, resample
from studio import OVERSAMPLE, Light, photograph, retouch

LANDMARK, PROP = 448, 256
TILT = PITCH + 4  # a little steeper than a lone prop, so that a scene's floor can be read
SPAN, FOOT = 1.28, 0.935  # the frame's width in units, and how far down it a model stands
SHOT = 0.75  # these are shown at half size, so they need less oversampling than a board piece
LIGHTS: list[Light] = [  # more from the side than a tile's, so that a crowded scene keeps its depth
    ((-3.1, 3.5, 3.8), (2.6, 1.9), 385, "#fff6e8"),
    ((2.4, -3, 3.6), (7, 5), 78, "#ffeedd"),
    ((4.5, 2, -0.8), (3, 3), 190, "#cfe6ff"),
]
PINE, TIMBER, BLUE, PURPLE = "#e8ac60", "#b86c2c", "#1878f0", "#9438f0"
AROUND: Array = np.linspace(0, tau, 192, endpoint=False)


@dataclass(frozen=True)
class Setting:
    """How a chapter's models are bedded into its ground."""

    shadow: str
    keyline: str
    mirror: bool = False


def build(model: Model) -> None:
    """Make a model, and flatten whatever would show below the ground."""
    model()
    for part in parts():
        part.data.vertices.foreach_set("co", np.maximum(vertices(part), (-np.inf, -0.004, -np.inf)).ravel())
        part.data.update()


def shadows() -> list[Array]:
    """Each part's shadow on the ground, as the camera will see it. High parts cast none, or theirs would float."""
    compass, hulls = oval(0, 0, 1, 1)[::4], []
    for part in parts():
        x, y, z = vertices(part).T
        if y.min() < 0.5 and y.mean() < 0.62:
            cast = np.c_[x + 0.05 * y + 0.015, -(z + 0.035) * sin(radians(TILT))]
            hulls.append(cast[(cast @ compass.T).argmax(axis=0)])
    return hulls


def reflection(model: Model, size: int, scale: float, shift: Array) -> Image.Image:
    """A model as the ice shows it. It is faint and soft, so a small render serves."""
    build(model)
    pose(shift, (TILT, 0, 0), (scale, -scale * 0.7, scale))
    return photograph((size // 4, size // 4), size / 4 / SPAN, sky=1.6, tight=True).resize((size, size))


def picture(model: Model, setting: Setting, size: int) -> Image.Image:
    build(model)
    hulls = shadows()
    pose(turn=(TILT, 0, 0))
    foot = FOOT - 0.05 * setting.mirror
    scale, shift = fit(SPAN * 0.92, SPAN * (foot - 0.02), floor=SPAN * (0.5 - foot))
    outline = Image.new("L", (size, size))
    for hull in hulls:
        corners = (hull * scale + shift[:2]) * (1, -1) * size / SPAN + size / 2
        ImageDraw.Draw(outline).polygon(corners.ravel().tolist(), 255)
    x, y = grid(size, size, size / 2)
    inside = ease(abs(x), 1, 0.93) * ease(abs(y), 1, 0.92)
    cover = np.array(outline) / 255
    shade = (blur(cover, size / 55) * 0.3 + blur(cover, size / 170) * 0.2) * inside
    layers = [wash(setting.shadow, shade * (0.6 if setting.mirror else 1))]
    small = round(size * SHOT)
    shot = photograph((small, small), small / SPAN, LIGHTS, tight=True)
    shot = shot.resize((size * OVERSAMPLE, size * OVERSAMPLE), Image.Resampling.BICUBIC)
    if setting.mirror:
        image = reflection(model, size, scale, shift)
        faded = alpha(image) * 0.45 * ease(y, -1, -0.68) * inside
        layers.append(wash(np.array(image)[..., :3] / 255 * 0.85 + (0.05, 0.12, 0.15), faded))
    return compact(stack(*layers, retouch(shot, setting.keyline, shadow=0, line=0.8)), setting.shadow)


def compact(sprite: Image.Image, fill: str) -> Image.Image:
    """WebP stores alpha losslessly, so fewer levels of it, and nothing hidden behind it, save a fifth of the file."""
    opacity = np.round(alpha(sprite) * 42) / 42
    result = Image.new("RGBA", sprite.size, fill)
    result.paste(sprite, mask=Image.fromarray(opacity > 0))
    result.putalpha(Image.fromarray(np.round(opacity * 255).astype(np.uint8)))
    return result


def pen(paths: Iterable[ArrayLike], width: float) -> Array:
    """Strokes on a ground, which wrap at its edges."""
    sheet = Image.new("L", (TILE * 3, TILE * 3))
    for path in paths:
        for offset in np.indices((3, 3)).reshape(2, -1).T - 1:
            points = (np.array(path) + offset * TILE) * 3
            ImageDraw.Draw(sheet).line(points.ravel().tolist(), 255, round(width * 3), "curve")
    return np.array(sheet.reduce(3)) / 255


def drifts(seed: int) -> Array:
    """Light on wind-blown banks, from -1 to 1: each rises gently to a crest and drops into shade."""
    phase: Array = (Y / TILE * 7 + mottle(seed, 52, 44) * 0.3) % 1
    return (ease(phase, 0, 0.14) * ease(phase, 1, 0.1) * 2 - 1) * ease(mottle(seed + 1, 34, 20), -0.9, 1.3)


def opaque(ground: Array) -> Image.Image:
    return wash(ground, np.ones(ground.shape[:2])).convert("RGB")


def at(x: float, y: float, z: float, scale: float = 1, turn: float = 0) -> AbstractContextManager[None]:
    return group((x, y, z), (0, turn, 0), scale)


def rod(path: ArrayLike, radius: ArrayLike, colour: Colour, finish: str = "satin") -> Part:
    """A tube that bends smoothly through more than two points."""
    points = np.array(path, dtype=float)
    return tube(curve(points) if len(points) > 2 else points, radius, colour, finish)


def ring(r: float, y: float, thickness: float, colour: Colour, finish: str = "satin") -> Part:
    return move(hoop(oval(0, 0, r, r), 0, thickness, colour, finish), (0, y, 0), (90, 0, 0))


def flat(outline: Array, y: float, half: float, colour: Colour, finish: str = "satin") -> Part:
    """A slab laid on the ground; the outline's +Y points away from the viewer."""
    return move(slab(outline, 0, half, colour, finish, half * 0.8), (0, y, 0), (-90, 0, 0))


def blob(rx: float, rz: float, seed: float = 0, ripple: float = 0.05) -> Array:
    angles = AROUND[::2]
    waves = np.cos(angles * 3 + seed) * 0.7 + np.cos(angles * 7 + seed * 2) * 0.6 + np.cos(angles * 11) * 0.25
    return oval(0, 0, rx, rz) * (1 + ripple * waves)[:, None]


def bank(rx: float, rz: float, colour: Colour = SNOW, finish: str = "snow") -> None:
    """A low patch with a pillowy edge, for a scene to stand on."""
    rng = np.random.default_rng(round(rx * 100))
    lumps = [flat(oval(0, 0, rx * 0.88, rz * 0.88), 0, 0.05, colour)]
    for x, z in oval(0, 0, rx * 0.8, rz * 0.8)[::6]:
        size = rng.uniform(0.17, 0.27)
        lumps.append(egg((x, 0, z), (rx * size, size * 0.33, rz * size), colour, finish))
    fuse(lumps, colour, finish, 0.018, 12)


def fluted(profile: ArrayLike, ribs: int, depth: float, colour: Colour, finish: str, twist: float = 0) -> Part:
    """A lathed shape with ribs, which `twist` winds round it."""
    rings = []
    for r, y in resample(profile, 56):
        reach = r * (1 + depth * (abs(np.cos((AROUND + twist * y) * ribs / 2)) - 0.6))
        rings.append(np.c_[reach * np.sin(AROUND), np.full(len(AROUND), y), reach * np.cos(AROUND)])
    return skin(rings, colour, finish)


def gores(a: str, b: str, count: int, twist: float = 0) -> Colour:
    """Stripes round the Y axis."""

    def colour(points: Array) -> Array:
        phase = (np.arctan2(points[:, 0], points[:, 2]) + twist * points[:, 1]) / tau * count % 1
        return ramp(phase, {0: a, 0.05: b, 0.5: b, 0.55: a})

    return colour


def dripping(profile: ArrayLike, reach: float, colour: Colour = SNOW, finish: str = "snow", drips: int = 9) -> None:
    """Snow or icing on a lathed shape, from its top down to `reach` of the way along its profile."""
    line = resample(profile, 60)[::-1]
    edge = reach * (0.88 + 0.1 * np.cos(AROUND * drips) + 0.05 * np.cos(AROUND * 4 + 1))
    rings = []
    for share, lift in ((1, -0.005), (1.015, 0.012), (0.99, 0.026), *((s, 0.03) for s in np.linspace(0.94, 0, 16))):
        r, y = (np.interp(edge * share, np.linspace(0, 1, 60), column) for column in line.T)
        r = r + lift * 0.8 * min(1, share * 6)
        rings.append(np.c_[r * np.sin(AROUND), y + lift, r * np.cos(AROUND)])
    skin(rings, colour, finish)


def turret_roof(r: float, y: float, height: float, colour: Colour, snowy: bool = True) -> None:
    profile = curve([(r, y), (r * 0.5, y + height * 0.35), (0.005, y + height)])
    fluted(profile, 14, 0.05, colour, "satin")
    ring(r * 0.98, y, r * 0.08, SNOW if snowy else GOLD, "snow" if snowy else "gold")
    if snowy:
        dripping(profile, 0.5, drips=7)


def swag(a: Point, b: Point, sag: float, count: int = 6, r: float = 0.03) -> None:
    """A string of fairy lights."""
    t = np.linspace(0, 1, count * 4 + 1)
    wire = np.linspace(a, b, len(t)) - np.outer(4 * t * (1 - t), (0, sag, 0))
    tube(wire, r * 0.27, "#1c4c48", "satin")
    for i, point in enumerate(wire[2::4]):
        ball(point - (0, r * 0.7, 0), r, FAIRY_LIGHTS[i % 6], "lamp")


def fence(posts: Sequence[tuple[float, float]], height: float = 0.26, colour: str = TIMBER) -> None:
    for x, z in posts:
        box((x, height / 2, z), (0.028, height / 2, 0.028), colour, "satin")
        egg((x, height + 0.005, z), (0.042, 0.028, 0.042), SNOW, "snow")
    for a, b in zip(posts, posts[1:], strict=False):
        for y in (0.42 * height, 0.76 * height):
            rod([(a[0], y, a[1]), (b[0], y, b[1])], 0.019, colour)


def ladder(foot: Point, top: Point, half: float = 0.08, rungs: int = 6) -> None:
    side = np.array((half, 0, 0))
    for sign in (1, -1):
        rod([foot + side * sign, top + side * sign], 0.018, PINE)
    for point in np.linspace(foot, top, rungs + 2)[1:-1]:
        rod([point - side, point + side], 0.014, PINE)


def wreath(r: float) -> None:
    for i, (x, y) in enumerate(oval(0, 0, r, r)[::8]):
        ball((x, y, 0), r * 0.4, GREEN if i % 2 else "#0c8030", "leaf")
    with at(0, -r * 0.9, r * 0.4, r * 3.6):
        bow(RED, "#8c0010", "candy")


def lamp(x: float, y: float, z: float, r: float = 0.05) -> None:
    with at(x, y, z, r):
        drum(0.8, -1, 1, fade((0, 1, 0), {-1: "#ffa020", 0.6: "#ffe880"}), "fire", 0.25)
        egg((0, 1.05, 0), (1.1, 0.55, 1.1), RED, "candy")
        egg((0, -1, 0), (0.9, 0.3, 0.9), RED, "candy")


def cloud(x: float, y: float, z: float, r: float, colour: str = "#ffffff") -> None:
    for dx, dy, size in ((0, 0, 0.55), (0.7, 0.9, 0.8), (1.9, 1.6, 1), (2.7, 1.3, 0.7)):
        ball((x + dx * r, y + dy * r, z), r * size, colour, "skin")


def wheel(r: float, colour: str, spokes: int = 8) -> None:
    hoop(oval(0, 0, r, r), 0, r * 0.14, colour, "satin")
    for x, y in oval(0, 0, r, r)[:: 96 // spokes]:
        rod([(0, 0, 0), (x, y, 0)], r * 0.075, PINE)
    ball((0, 0, 0), r * 0.24, GOLD, "gold")


def log(end: Point, length: float, r: float) -> None:
    """Lies along Z, with its cut end showing."""
    with group(end, (90, 0, 0)):
        drum(r, -length, 0, WOOD, "satin", 0.06)
        drum(r * 0.8, -0.05, 0.005, "#f8d090", "satin", 0.04)


def firs(*spots: tuple[float, float, float], y: float = 0.03) -> None:
    for x, z, size in spots:
        with at(x, y, z, size, x * 200):
            fir()


def gifts(*spots: tuple[float, float, float, float, str]) -> None:
    for x, y, z, size, paper in spots:
        with at(x, y, z, size, 25 - 50 * sin(x * 9) ** 2):
            gift(paper, RED if paper in (GREEN, GOLD) else GOLD)


def cane(height: float, radius: float) -> Array:
    """The path of a candy cane that hooks towards -X."""
    hook = radius * 2.5
    angles = np.radians(np.linspace(0, 200, 40))
    return at_height(np.vstack([[(0, 0)], np.c_[hook * (np.cos(angles) - 1), height + hook * np.sin(angles)]]), 0)


def facing(turn: float, r: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
    """Fix something to a round wall."""
    return at(r * sin(radians(turn)), y, r * cos(radians(turn)), scale, turn)
