"""A pillar box that overflows with letters. It stands on the origin and faces +Z."""

from __future__ import annotations

import numpy as np

from fittings import lettering
from kit import box, drum, egg, fuse, group, tube
from ornaments import gift, holly
from props import COAL, mound
from shapes import GOLD, GREEN, ICING, RED, SNOW, at_height, oval

RADIUS = 0.26


def letter(paper: str = ICING) -> None:
    box((0, 0, 0), (0.14, 0.095, 0.01), paper, "skin")
    for side in (1, -1):
        tube(at_height([(0.128 * side, 0.082), (0, -0.015)], 0.009), 0.006, "#b88850", "matte")
    egg((0, -0.012, 0.012), (0.028, 0.028, 0.012), RED, "candy")


def snow_cap(y: float) -> None:
    rng = np.random.default_rng(6)
    lumps = [egg((0, y + 0.03, 0), (0.3, 0.13, 0.3), SNOW, "snow")]
    for x, z in oval(0, 0, 0.25, 0.25)[::8]:
        lumps.append(egg((x, y, z), (0.08, rng.uniform(0.04, 0.075), 0.08), SNOW, "snow"))
    fuse(lumps, SNOW, "snow", 0.01, 24)


def post_box(lettered: bool = True) -> None:
    mound(0.58, 0.46)
    drum(RADIUS + 0.035, 0, 0.17, COAL, "candy")
    drum(RADIUS, 0.1, 0.95, RED, "candy", 0.03)
    drum(RADIUS + 0.055, 0.9, 0.99, RED, "candy", 0.3)
    for y in (0.16, 0.86):
        drum(RADIUS + 0.016, y, y + 0.04, GOLD, "gold", 0.25)
    snow_cap(1.01)
    with group((0.08, 1.13, 0.17), (-35, 0, -12), 0.6):
        holly()
    box((0, 0.71, 0.21), (0.18, 0.062, 0.06), GOLD, "gold", 0.03)
    box((0, 0.71, 0.225), (0.15, 0.034, 0.05), COAL, "matte")
    with group((0.02, 0.665, 0.33), (-42, 0, -10), 0.85):
        letter()
    box((0, 0.4, 0.21), (0.175, 0.08, 0.06), GOLD, "gold", 0.03)
    box((0, 0.4, 0.22), (0.158, 0.063, 0.056), "#087830", "satin")
    if lettered:
        lettering("POST", (0, 0.4, 0.279), 0.08, "#ffffff")
    else:
        with group((0, 0.4, 0.28), scale=0.55):
            letter()
    for at, turn, paper in (
        ((-0.37, 0.17, 0.2), (-20, 5, 20), "#90d0ff"),
        ((-0.2, 0.13, 0.37), (-30, 10, -10), "#ffe8b0"),
        ((0.17, 0.11, 0.38), (-42, 0, 12), "#ffb8d0"),
    ):
        with group(at, turn):
            letter(paper)
    with group((0.41, 0.03, 0.13), (0, -15, 0), 0.3):
        gift(GREEN)
