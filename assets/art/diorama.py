"""Photographs of a model that stands on the ground, in three-quarter view."""

from __future__ import annotations

from math import cos, radians, sin

import numpy as np
from PIL import Image, ImageDraw

from canvas import blur, ease, grid, stack, wash
from kit import Model, fit, parts, pose, vertices
from shapes import Array, oval
from studio import photograph, retouch

SIZE, UNIT, PITCH = 384, 300, 22


def footprints() -> list[Array]:
    """The hull of each part's shadow on the ground, as the camera will see it."""
    compass, hulls = oval(0, 0, 1, 1)[::3], []
    for part in parts():
        x, y, z = vertices(part).T
        flat = np.c_[x + 0.16 * y, -(z - 0.04 * y) * sin(radians(PITCH)) - 0.035 * cos(radians(PITCH))]
        hulls.append(flat[(flat @ compass.T).argmax(axis=0)])
    return hulls


def stage(model: Model, turn: float, pitch: float = PITCH, height: int = SIZE) -> list[Array]:
    """Put a prop before the camera; returns its shadow as outlines in pixels."""
    model()
    pose(turn=(0, turn, 0))
    hulls = footprints()
    pose(turn=(pitch, 0, 0))
    scale, shift = fit(1.12, 1.16 * height / SIZE, floor=-0.555 * height / SIZE)
    return [(hull * scale + shift[:2]) * (UNIT, -UNIT) + (SIZE / 2, height / 2) for hull in hulls]


def prop(model: Model, turn: float, shadow: str, keyline: str, height: int = SIZE, sky: float = 1) -> Image.Image:
    ground = Image.new("L", (SIZE, height))
    for hull in stage(model, turn, height=height):
        ImageDraw.Draw(ground).polygon(hull.ravel().tolist(), 255)
    x, y = grid(SIZE, height, SIZE / 2)
    shade = blur(np.array(ground) / 255, 7) * 0.45 * ease(np.maximum(abs(x), abs(y) * SIZE / height), 1, 0.93)
    return stack(wash(shadow, shade), retouch(photograph((SIZE, height), UNIT, sky=sky), keyline, shadow=0, line=0.7))
