"""Signs that direct traffic: the one-way arrow and the signals at the exits."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from canvas import blur, stack, wash
from kit import box, hoop, move, pose, slab
from road_items import lit_lens
from shapes import Array, fade, rectangle, rounded
from studio import HEADINGS, Catalogue, outlined, photograph, retouch

INK = "#10131f"
ARROW = [(0.14, 0), (-0.025, 0.185), (-0.025, 0.068), (-0.125, 0.068)]
ARROW += [(x, -y) for x, y in ARROW[:0:-1]]


def one_way(heading: int) -> Image.Image:
    dart = rounded([(0.19, 0), (-0.18, 0.33), (-0.145, 0), (-0.18, -0.33)], 0.06)
    slab(dart, 0, 0.03, "#ffffff", "skin", 0.008)
    pose(turn=(0, 0, heading))
    return retouch(outlined(photograph(tight=True), INK, 10), INK, drop=4, shadow=0.6, line=0.5)


def housing() -> None:
    box((0, 0, 0), (0.17, 0.45, 0.04), "#0c0e16", "matte", 0.05)
    hoop(rectangle(0, 0, 0.16, 0.44, 0.08), 0.04, 0.021, "#ffd010", "gilt")


def glowing(sprite: Image.Image, colour: str, lit: Array) -> Image.Image:
    """Spill the lamps' light on whatever is dark around them."""
    dark = 1 - np.array(sprite)[..., :3].max(axis=2) / 255
    return stack(sprite, wash(colour, blur(lit, 7) * dark * 0.8))


def signal(heading: int, go: bool) -> Image.Image:
    housing()
    if go:
        for y in (0.205, -0.205):
            lamp = slab(
                rounded(ARROW, 0.015), 0.05, 0.012, fade((1, 0, 0), {-0.12: "#28f050", 0.1: "#b8ff98"}), "fire", 0.003
            )
            move(lamp, (-0.005, y, 0))
    else:
        for y in (0.275, 0, -0.275):
            move(lit_lens(0.12, "#ff8060", "#ff4030", "#f00818"), (0, y, 0.045))
            # Red is dark in greyscale, so a pale core shows that the lamp is lit.
            move(lit_lens(0.066, "#fff4e8", "#ffd0b8", "#ff5840"), (0, y, 0.095))
    pose(turn=(0, 0, heading))
    sprite = retouch(photograph(tight=True), INK, drop=5)
    red, green = np.array(sprite).astype(float).transpose(2, 0, 1)[:2] / 255
    # The yellow rim is as red as it is green, so only the lamps pass.
    lit = np.clip((green - red) * 5 if go else (red - green - 0.35) * 5, 0, 1)
    return glowing(sprite, "#38ff60" if go else "#ff2018", lit)


def catalogue() -> Catalogue:
    jobs: Catalogue = {}
    for letter, heading in HEADINGS.items():
        jobs[f"one-way-{letter}"] = partial(one_way, heading)
        jobs[f"signal-go-{letter}"] = partial(signal, heading, True)
        jobs[f"signal-stop-{letter}"] = partial(signal, heading, False)
    return jobs


SPRITES = catalogue()
