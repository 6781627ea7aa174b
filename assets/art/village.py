"""Photographs of the map's props, in three-quarter view."""

from __future__ import annotations

from functools import partial
from math import cos, radians, sin

import numpy as np
from PIL import Image, ImageDraw

import buildings
import props
from canvas import blur, ease, grid, stack, wash
from kit import Model, fit, parts, pose, vertices
from shapes import Array, oval
from studio import Catalogue, photograph, retouch

SIZE, UNIT, PITCH = 384, 300, 22
PROPS: dict[str, tuple[Model, float]] = {  # model, turn about Y
    "fir": (props.lone_fir, 0),
    "firs": (props.firs, 0),
    "cottage": (buildings.cottage, -27),
    "cottage-blue": (buildings.blue_cottage, 27),
    "bakery": (buildings.bakery, -30),
    "workshop": (buildings.workshop, -22),
    "snowman": (props.snowman, 10),
    "lamp-post": (props.lamp_post, 0),
    "candy-canes": (props.candy_canes, 0),
    "lollipops": (props.lollipops, 0),
    "gifts": (props.gifts, 0),
    "pond": (props.pond, 0),
    "pole": (props.pole, 0),
    "tree-lit": (props.lit_tree, 0),
}


def footprints() -> list[Array]:
    """The hull of each part's shadow on the ground, as the camera will see it."""
    compass, hulls = oval(0, 0, 1, 1)[::3], []
    for part in parts():
        x, y, z = vertices(part).T
        flat = np.c_[x + 0.16 * y, -(z - 0.04 * y) * sin(radians(PITCH)) - 0.035 * cos(radians(PITCH))]
        hulls.append(flat[(flat @ compass.T).argmax(axis=0)])
    return hulls


def stage(name: str, pitch: float = PITCH) -> list[Array]:
    """Put a prop before the camera; returns its shadow as outlines in pixels."""
    model, turn = PROPS[name]
    model()
    pose(turn=(0, turn, 0))
    hulls = footprints()
    pose(turn=(pitch, 0, 0))
    scale, shift = fit(1.12, 1.16, floor=-0.555)
    return [(hull * scale + shift[:2]) * (UNIT, -UNIT) + SIZE / 2 for hull in hulls]


def prop(name: str) -> Image.Image:
    ground = Image.new("L", (SIZE, SIZE))
    for hull in stage(name):
        ImageDraw.Draw(ground).polygon(hull.ravel().tolist(), 255)
    x, y = grid(SIZE, SIZE, SIZE / 2)
    shade = blur(np.array(ground) / 255, 7) * 0.45 * ease(np.maximum(abs(x), abs(y)), 1, 0.93)
    return stack(wash("#4874c0", shade), retouch(photograph((SIZE, SIZE), UNIT), "#5478b4", shadow=0, line=0.7))


SPRITES: Catalogue = {name: partial(prop, name) for name in PROPS}
