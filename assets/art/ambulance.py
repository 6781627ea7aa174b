"""The ambulance. The rear of its roof is bare, for the countdown that the game draws there."""

from __future__ import annotations

import numpy as np

from coachwork import CHROME, DARK_GLASS, RUBBER, cabin, lamps, lid, stripe, wheels
from kit import box, egg, group, move, puff, top_of
from shapes import WHITE, fade, oval

CHECKS, STAR_BLUE, BEACON = ("#d80010", "#ffdc00"), "#003cd0", "#0048f8"


def beacon(x: float, y: float, z: float, rx: float, ry: float) -> None:
    puff(oval(x, y, rx, ry, 4), z, 0.05, BEACON, "glass", 3)
    egg((x, y, z + 0.045), (rx * 0.36, ry * 0.5, 0.012), "#90e4ff", "fire")


def ambulance(heading: int) -> None:
    wheels((0.62, -0.52), 0.345, 0.14)
    top = top_of(puff(oval(0.6, 0, 0.36, 0.365, 4), 0.21, 0.125, WHITE, "skin", 3))
    box((0.935, 0, 0.125), (0.04, 0.26, 0.04), CHROME, "metal", 0.04)
    lamps(top, 0.895, 0.3, 0.21, 0.072)
    stripe(top, 0.78, 0.95, 0, 0.075, CHECKS[0])
    roof = (0.47, 0.17, 0.3, 0.45)
    cabin((0.55, 0.29, 0.34, 0.29), roof, WHITE, 5, ((0, 41), (75, 22), (-75, 22)), DARK_GLASS)
    lid(roof, 5, WHITE, "skin")
    box((-0.28, 0, 0.3), (0.675, 0.395, 0.16), WHITE, "skin", 0.06)
    puff(oval(-0.28, 0, 0.67, 0.285, 12), 0.44, 0.065, fade((0, 0, 1), {0.45: "#a8b8d8", 0.5: WHITE}), "gilt", 7)
    box((0.48, 0, 0.49), (0.095, 0.36, 0.025), RUBBER, "satin", 0.03)
    for side in (1, -1):
        beacon(0.48, 0.185 * side, 0.53, 0.082, 0.17)
        beacon(-0.865, 0.17 * side, 0.5, 0.055, 0.09)
        # The chequers wrap over the roof's edge, since little of a flank shows from above.
        for i, x in enumerate(np.linspace(-0.865, 0.305, 9)):
            box((x, 0.315 * side, 0.43), (0.074, 0.04, 0.045), CHECKS[i % 2], "gilt", 0.006)
            box((x, 0.385 * side, 0.37), (0.074, 0.04, 0.07), CHECKS[1 - i % 2], "gilt", 0.006)
    with group((0.15, 0, 0.5), (0, 0, -heading)):
        for i in range(3):  # each bar at its own height, as faces that coincide render black
            move(box((0, 0, 0.001 * i), (0.05, 0.195, 0.012), STAR_BLUE, "gilt", 0.004), turn=(0, 0, 60 * i))
