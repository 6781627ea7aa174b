"""The camera of Gearshift City's scene, and pieces that its models share. Y is up and fronts face +Z."""

from __future__ import annotations

from math import radians, sin

import bpy
import numpy as np
from mathutils import Matrix
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from canvas import blur, ease, grid, stack, wash
from district_kit import blob, circle
from kit import Model, Point, fit, group, parts, pose, skin, slab, tube, vertices
from map_kit import compact
from shapes import GOLD, WHITE, Array, Colour, arc, oval, rounded
from studio import OVERSAMPLE, Light, photograph, retouch

FRAME, FOOT, PITCH = 1.28, 0.9, 23
SLANT = 0.3  # a shear shows a building's side yet keeps its front parallel to the street
SHADOW, KEYLINE = "#143c48", "#34405c"
LIGHTS: list[Light] = [
    ((-3, 3.4, 4), (2.6, 1.9), 375, "#fff6e6"),
    ((2.4, -2.4, 3.8), (7, 5), 85, "#ffeedd"),
    ((4.5, 2, 0.2), (3, 3), 130, "#cfe6ff"),
]
SCARLET, BLUE, TEAL, YELLOW, PINK, PURPLE = "#ec2c24", "#1c78f0", "#14b8b0", "#ffc818", "#ff6cac", "#9450f0"
ORANGE, LIME = "#ff8418", "#38c040"
GAY = (SCARLET, YELLOW, BLUE, LIME, PINK, ORANGE, PURPLE, TEAL)


def rod(start: Point, end: Point, r: float, colour: Colour, finish: str = "satin") -> None:
    tube(np.array([start, end]), r, colour, finish, 8)


def spin(at: Point, profile: ArrayLike, colour: Colour, finish: str = "satin", sides: int = 32) -> None:
    """Spin (radius, y) pairs about an upright axis; few `sides` give flat facets."""
    c, s = circle(1, sides).T
    rings = [np.c_[r * c, np.full(sides, y), -r * s] + at for r, y in np.array(profile)]
    skin(rings, colour, finish, faceted=sides <= 12)


def post(at: Point, r: float, height: float, colour: Colour, finish: str = "satin") -> None:
    lip = min(r, height) * 0.2
    edge = [(r, height - lip * 1.1), (r, height - lip), (r - lip, height), (r - lip * 1.1, height)]
    spin(at, [(r, 0), *edge, (0, height)], colour, finish)


def panel(corners: ArrayLike, z: float, half: float, colour: Colour, finish: str = "satin", soft: float = 0.03) -> None:
    slab(rounded(corners, soft), z, half, colour, finish, min(half * 0.7, soft * 0.4))


def archway(x: float, low: float, high: float, r: float, z: float, colour: Colour, finish: str = "satin") -> None:
    slab(np.vstack([[(x - r, low), (x + r, low)], arc(x, high - r, r, 0, 180, 16)]), z, 0.012, colour, finish, 0.002)


def gear(at: Point, r: float, hub: str = WHITE) -> None:
    """The city's emblem."""
    tooth = ((-16, 0.76), (-9, 1), (9, 1), (16, 0.76))
    teeth = [arc(0, 0, reach, 45 * i + a, 0, 1)[0] for i in range(8) for a, reach in tooth]
    with group(at, scale=r):
        slab(rounded(teeth, 0.06), 0, 0.14, GOLD, "gold", 0.025)
        slab(oval(0, 0, 0.5, 0.5), 0, 0.18, "#ff9c00", "gold", 0.03)
        slab(oval(0, 0, 0.34, 0.34), 0, 0.2, hub, "candy", 0.03)


def shrub(x: float, z: float, r: float, y: float = 0, bloom: str = PINK) -> None:
    for dx, dy, size, colour in ((0, 0.8, 1, "#38b034"), (-0.8, 0.5, 0.7, "#58c438"), (0.8, 0.5, 0.7, "#209838")):
        blob((x + dx * r, y + dy * r, z), size * r, colour)
    for dx, dy, dz in ((-0.3, 1.4, 0.7), (0.4, 1, 0.9), (-0.9, 0.8, 0.6)):
        blob((x + dx * r, y + dy * r, z + dz * r), r * 0.24, bloom, "skin")


def shadows() -> list[Array]:
    """Each part's shadow on the ground, as the camera will see it."""
    compass, hulls = circle(1, 24), []
    for part in parts():
        x, y, z = vertices(part).T
        cast = np.c_[x + 0.11 * y + 0.02, -(z + 0.03 - 0.08 * y) * sin(radians(PITCH)) - 0.025]
        hulls.append(cast[(cast @ compass.T).argmax(axis=0)])
    return hulls


def picture(model: Model, size: int, slant: float = SLANT, lift: float = 0, shadow: float = 1) -> Image.Image:
    """A sprite of a model. One that flies is `lift` of the frame above its foot, and is seen nearly level."""
    model()
    shear = Matrix.Identity(4)
    shear[0][2] = -slant
    for part in parts():
        part.data.transform(shear)
    hulls = shadows()
    pose(turn=(8 if lift else PITCH, 0, 0))
    scale, shift = fit(FRAME * 0.93, FRAME * (FOOT - lift - 0.015), floor=FRAME * (0.5 - FOOT + lift))
    outline = Image.new("L", (size, size))
    for hull in hulls:
        corners = (hull * scale + shift[:2]) * (1, -1) * size / FRAME + size / 2
        ImageDraw.Draw(outline).polygon(corners.ravel().tolist(), 255)
    x, y = grid(size, size, size / 2)
    shade = blur(np.array(outline) / 255, size / 80) * 0.36 * shadow * ease(np.maximum(abs(x), abs(y)), 1, 0.93)
    bpy.context.scene.cycles.samples, bpy.context.scene.cycles.max_bounces = 6, 3
    small = round(size * 0.7)
    shot = photograph((small, small), small / FRAME, LIGHTS, sky=1.35, tight=True)
    shot = shot.resize((size * OVERSAMPLE, size * OVERSAMPLE), Image.Resampling.BICUBIC)
    return compact(stack(wash(SHADOW, shade), retouch(shot, KEYLINE, shadow=0, line=0.55)), SHADOW)
