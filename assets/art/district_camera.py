"""Photographs of scenes that stand on the ground, from above and a little to the south."""

from __future__ import annotations

from math import radians, sin

import bpy
import numpy as np
from PIL import Image, ImageDraw

from canvas import blur, ease, grid, stack, wash
from district_kit import circle
from kit import Model, parts, pose, vertices
from shapes import Array
from studio import CELL, OVERSAMPLE, SPRITE, Light, photograph, retouch

TILT, WALL_TILT = 28, 20
LOFT = 1.18  # heights are exaggerated so that more of each front shows
FALL = (0.15, -0.08)  # how far a shadow reaches for each unit of height
KEYLINE, SHADE = "#2a2c40", "#141c38"
# The low light in the south keeps the fronts in colour, though the sun is behind them.
DAYLIGHT: list[Light] = [
    ((-3, 1.7, 5), (2.2, 1.6), 315, "#fff6e6"),
    ((0.4, -5.2, 1.5), (6, 2.4), 270, "#fff2e4"),
    ((5, 1.5, 1.5), (3, 3), 45, "#cfe6ff"),
]


def as_seen(points: Array, tilt: float) -> Array:
    return points[:, :2] + points[:, 2:] * (0, sin(radians(tilt)))


def shadow_of(points: Array) -> Array:
    return points[:, :2] + points[:, 2:] * FALL


def expose(size: int, unit: float, tilt: float) -> Image.Image:
    """Render with less oversampling than a board piece has, since scenery is drawn well under its full size."""
    scene = bpy.context.scene
    scene.render.resolution_percentage, scene.cycles.samples, scene.cycles.max_bounces = 70, 8, 3
    shot = photograph((size, size), unit, DAYLIGHT, distance=4, sky=1.15, tilt=tilt)
    return shot.resize((size * OVERSAMPLE,) * 2, Image.Resampling.BICUBIC)


def ground_shadow(size: int, unit: float) -> Image.Image:
    """The hull of each part's shadow, with a darker rim where the scene meets the ground."""
    cast, contact = Image.new("L", (size, size)), Image.new("L", (size, size))
    compass = circle(1, 24)
    for part in parts():
        points = vertices(part)
        flat = shadow_of(points)
        hull = (flat[(flat @ compass.T).argmax(axis=0)] * (unit, -unit) + size / 2).ravel().tolist()
        if points[:, 2].max() > 0.025:  # paint and paths cast nothing
            ImageDraw.Draw(cast).polygon(hull, 255)
            if points[:, 2].min() < 0.02:
                foot = points[points[:, 2] < 0.1, :2]
                rim = foot[(foot @ compass.T).argmax(axis=0)] * (unit, -unit) + (size / 2, size / 2 + 2)
                ImageDraw.Draw(contact).polygon(rim.ravel().tolist(), 255)
    x, y = grid(size, size, 1)
    shade = 0.3 * blur(np.array(cast) / 255, 4) + 0.25 * blur(np.array(contact) / 255, 4)
    shade *= ease(np.maximum(abs(x), abs(y)), size / 2 - 1, size / 2 - 8)
    return wash(SHADE, np.round(shade * 48) / 48)  # WebP stores alpha losslessly, so fewer levels save space


def scene(model: Model, size: int, cells: int) -> Image.Image:
    """A prop or a landmark, scaled so that it and its shadow fill the frame."""
    model()
    pose(scale=(1, 1, LOFT))
    points = np.vstack([vertices(part) for part in parts()])
    covered = np.vstack([as_seen(points, TILT), shadow_of(points)])
    low, high = covered.min(axis=0), covered.max(axis=0)
    scale = (cells - 0.12) / float((high - low).max())
    pose(to=(*(-(low + high) / 2 * scale), 0), scale=scale)
    shadow = ground_shadow(size, size / cells)
    return stack(shadow, retouch(expose(size, size / cells, TILT), KEYLINE, shadow=0, line=0.5))


def obstacle(model: Model) -> Image.Image:
    """A wall, stretched to meet its neighbours edge to edge."""
    model()
    seen = as_seen(np.vstack([vertices(part) for part in parts()]), WALL_TILT)
    low, high = seen.min(axis=0), seen.max(axis=0)
    across, up = 0.97 / (high - low)
    pose(to=(*(-(low + high) / 2 * (across, up)), 0), scale=(across, up, up))
    return retouch(expose(SPRITE, CELL, WALL_TILT), "#20242c", line=0.7)
