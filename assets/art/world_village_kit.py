"""The camera and the paint shop of Santa's Village. Y is up and fronts face +Z."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageDraw

from canvas import blur, ease, grid, stack, wash
from diorama import PITCH, footprints
from kit import Model, fit, parts, pose
from map_highland_kit import FRAME, kindle
from map_kit import LIGHTS, SHOT, compact
from shapes import linear
from studio import OVERSAMPLE, photograph, retouch

SHADOW, KEYLINE = "#4060b8", "#44609c"
LARGE, MEDIUM, SMALL = 320, 256, 160
FOOT = 0.92  # the front of a model's base, which puts its middle at about 90%


def repainted(model: Model, swaps: dict[str, str]) -> Model:
    """The same model with some of its colours exchanged."""

    def build() -> None:
        before = set(parts())
        model()
        for part in set(parts()) - before:
            layer = part.data.color_attributes["Color"].data
            rgba = np.empty((len(layer), 4), dtype=np.float32)
            layer.foreach_get("color", rgba.ravel())
            original = rgba[:, :3].copy()
            for old, new in swaps.items():
                rgba[abs(original - linear(old)).max(axis=1) < 0.002, :3] = linear(new)
            layer.foreach_set("color", rgba.ravel())

    return build


def picture(model: Model, size: int, turn: float = 0, flying: bool = False) -> Image.Image:
    """A model in three-quarter view. One that flies is seen level and casts no shadow."""
    model()
    pose(turn=(0, turn, 0))
    hulls = [] if flying else footprints()
    pose(turn=(6 if flying else PITCH, 0, 0))
    scale, shift = fit(FRAME * 0.93, FRAME * (FOOT - 0.02), floor=FRAME * (0.5 - FOOT))
    outline = Image.new("L", (size, size))
    for hull in hulls:
        corners = (hull * scale + shift[:2]) * (1, -1) * size / FRAME + size / 2
        ImageDraw.Draw(outline).polygon(corners.ravel().tolist(), 255)
    x, y = grid(size, size, size / 2)
    shade = blur(np.array(outline) / 255, size / 50) * 0.42 * ease(np.maximum(abs(x), abs(y)), 1, 0.92)
    haloes = kindle(x, y)
    small = round(size * SHOT)
    shot = photograph((small, small), small / FRAME, LIGHTS, tight=True)
    shot = shot.resize((size * OVERSAMPLE, size * OVERSAMPLE), Image.Resampling.BICUBIC)
    return compact(stack(wash(SHADOW, shade), retouch(shot, KEYLINE, shadow=0, line=0.6), *haloes), SHADOW)
