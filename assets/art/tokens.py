"""Fleet Credit tokens: acrylic chips, each value with its own colour and outline."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np

from items import icon
from kit import decal, fuse, group, hoop, move, puff, skin, top_of, tube
from shapes import Array, arc, at_height, blend, curve, fade, oval, resample, rounded
from studio import Catalogue

# Strokes within -1 to 1, since the font's three digits would be too small and thin at 30 px.
GLYPHS: dict[str, tuple[float, list[Array]]] = {  # relative width, strokes
    "0": (1, [np.vstack([oval(0, 0, 1, 1, 2.7), [(1, 0)]])]),
    "1": (0.5, [np.array([(-1, 0.66), (1, 1)]), np.array([(1, 1), (1, -1)])]),
    "5": (
        1,
        [
            np.array([(0.8, 1), (-0.75, 1)]),
            np.array([(-0.75, 1), (-0.9, 0.14)]),
            curve([(-0.9, 0.14), (0, 0.3), (1, 0.1), (1, -0.9), (-0.2, -1.06), (-1, -0.84)]),
        ],
    ),
    "K": (1, [np.array([(-1, 1), (-1, -1)]), np.array([(0.9, 1), (-1, -0.2)]), np.array([(-0.3, 0.2), (1, -1)])]),
}
FACE = 0.07


def value(text: str, half: tuple[float, float], weight: float, ink: str) -> None:
    """White figures edged in `ink`; `half` is the half size of a full-width figure."""
    gap = weight * 2.8
    widths = [2 * half[0] * GLYPHS[figure][0] for figure in text]
    left = -(sum(widths) + gap * (len(text) - 1)) / 2
    for figure, width in zip(text, widths, strict=True):
        paths = [at_height(resample(s * (width / 2, half[1]), 60), 0) for s in GLYPHS[figure][1]]
        with group((left + width / 2, 0, FACE + 0.03), scale=(1, 1, 0.6)):
            fuse([tube(path, weight, "#ffffff", "skin") for path in paths], "#ffffff", "skin", 0.005, 12)
            for path in paths:
                move(tube(path, weight + 0.026, ink, "matte"), (0, -0.01, -0.02), scale=(1, 1, 0.3))
        left += width + gap


def chip(text: str, outline: Array, deep: str, bright: str, ink: str) -> None:
    # Acrylic gathers light opposite the lamp, so the well glows from below.
    rim = curve([(0.95, -0.08), (1.02, 0), (0.97, 0.1), (0.87, 0.1), (0.83, 0.02)])
    tint = fade((-0.3, 1, 0), {-0.5: blend(deep, bright, 0.35), 0.4: bright})
    skin([at_height(outline * r, z) for r, z in rim], tint, "candy")
    well = puff(outline * 0.87, 0.02, FACE - 0.02, fade((0, 1, 0), {-0.44: bright, -0.12: deep}), "candy", 3)
    edge = resample(np.vstack([outline, outline[:1]]), 360)
    edge = edge[np.argsort(np.arctan2(edge[:, 0], -edge[:, 1]) % tau)]  # anticlockwise from the foot
    crown = edge[edge[:, 1] > 0.1 + 0.2 * edge[:, 0]] * 0.8
    glare = fade((-0.25, 1, 0), {0: blend(deep, bright, 0.4), 0.46: blend(bright, "#ffffff", 0.55)})
    decal(np.vstack([crown, np.linspace(crown[-1], crown[0], 30)[1:-1]]), top_of(well), glare, "candy", 0.003)
    tube(at_height(edge[200:246] * 0.93, 0.1), (0.004, 0.015, 0.015, 0.004), "#ffffff", "fire")
    hoop(outline * 0.85, 0.065, 0.009, blend(bright, "#ffffff", 0.6), "lamp")
    if len(text) > 2:
        value(text, (0.068, 0.15), 0.041, ink)
    else:
        value(text, (0.088, 0.155), 0.052, ink)


def scalloped() -> Array:
    return arc(0, 0, 0.485 + 0.03 * np.cos(np.linspace(0, tau, 241) * 10), 90, 450, 241)[:-1]


CHIPS: dict[str, tuple[str, Array, str, str, str]] = {  # value, outline, deep, bright, ink
    "token-100": ("100", oval(0, 0, 0.5, 0.5), "#0458e8", "#30c0ff", "#052a78"),
    "token-500": ("500", rounded(arc(0, 0, 0.58, 0, 300, 6), 0.08), "#048424", "#50e038", "#043c14"),
    "token-1000": ("1K", oval(0, 0, 0.47, 0.47, 6), "#cc0018", "#ff5038", "#58000c"),
    "token-5000": ("5K", scalloped(), "#6410d0", "#d058ff", "#2c0464"),
}
SPRITES: Catalogue = {name: partial(icon, partial(chip, *design), design[-1]) for name, design in CHIPS.items()}
