"""The car wash that repaints whatever drives through it, and the drop that marks a car bound for one."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np
from PIL import Image

from coachwork import CHROME, emblem
from kit import ball, group, hoop, move, puff, slab, tube
from liveries import LIVERIES, Livery, turned
from shapes import arc, at_height, blend, curve, fade, oval, resample, smooth
from studio import Catalogue, outlined, photograph, retouch

FOAM = "#f0faff"
# Centre and radius of the bubbles beside one brush.
BUBBLES = ((0.14, 0.385, 0.062), (0.055, 0.43, 0.036), (0.415, 0.15, 0.045))


def brush(livery: Livery) -> None:
    """A shaggy roller, seen end on as it spins."""
    deep, pale = blend(livery.paint, livery.dark, 0.35), blend(livery.paint, "#ffffff", 0.45)
    for tier, (reach, count) in enumerate(((0.14, 24), (0.1, 16))):
        strand = at_height(curve([(0.01, 0), (reach * 0.7, -0.01), (reach * 0.92, reach * 0.4)])[::4], 0.025 * tier)
        for i in range(count):
            colour = (livery.paint, pale if tier else deep)[i % 2]
            move(tube(strand, (0.012, 0.019, 0.013), colour, "satin", 8), turn=(0, 0, 360 * i / count))
    ball((0, 0, 0.035), 0.04, CHROME, "metal")


def bubble(x: float, y: float, r: float) -> None:
    puff(oval(x, y, r, r), 0.03, 0.01, "#88d0f8", "gilt")
    hoop(oval(x, y, r, r), 0.03, 0.012, FOAM, "skin")
    ball((x - r * 0.3, y + r * 0.3, 0.04), r * 0.3, "#ffffff", "fire")


def car_wash(livery: Livery) -> Image.Image:
    # The puddle runs out between the brushes, along each of the ways through.
    angle = np.linspace(0, tau, 160, endpoint=False)
    reach = 0.37 + 0.045 * np.cos(4 * angle) + 0.012 * np.cos(12 * angle + 1) + 0.012 * np.sin(5 * angle)
    edge = np.c_[np.cos(angle), np.sin(angle)] * reach[:, None]
    puddle = slab(edge, 0, 0.012, blend(livery.paint, livery.dark, 0.12), "gilt", 0.008)
    hoop(edge, 0.006, 0.012, blend(livery.paint, "#ffffff", 0.55), "gilt")
    emblem(puddle, 0, 0.225, livery, 0, livery.on_paint, not livery.pale)
    for quarter in range(0, 360, 90):
        with group((*turned(np.array([0.345, 0.345]), quarter), 0.06)):
            brush(livery)
        for *centre, r in BUBBLES:
            x, y = turned(np.array(centre), quarter)
            bubble(x, y, r)
    # With hardly a shadow, it lies flat where a car stands proud.
    return retouch(photograph(distance=2, tight=True), livery.dark, drop=2, shadow=0.3, line=0.8)


def drop(livery: Livery) -> Image.Image:
    edge = resample(smooth(np.vstack([arc(0, -0.11, 0.37, 142, 398, 20), [(0.02, 0.5), (-0.02, 0.5)]]), 0.1), 120)
    tint = fade((0, 1, 0), {-0.5: blend(livery.paint, livery.dark, 0.15), 0: livery.paint})
    bead = puff(edge, 0, 0.05, tint, "gilt", 3.5)
    with group((0, -0.11, 0)):
        emblem(bead, 0, 0.255, livery, 0, livery.on_paint)
    tube([(-0.02, 0.35, 0.05), (-0.12, 0.23, 0.05)], (0.014, 0.028), blend(livery.paint, "#ffffff", 0.7), "fire")
    # A dark line inside the white one keeps a silver drop apart from its outline.
    shot = outlined(outlined(photograph(tight=True), livery.dark, 3), "#ffffff", 11)
    return retouch(shot, "#10131f", drop=3, shadow=0.6, line=1.8)


SPRITES: Catalogue = {f"wash-{name}": partial(car_wash, livery) for name, livery in LIVERIES.items()}
SPRITES |= {f"drop-{name}": partial(drop, livery) for name, livery in LIVERIES.items()}
