"""Aircraft on the ground, each with its nose to the east."""

from __future__ import annotations

import numpy as np

from district_furniture import CORAL, MUSTARD
from district_kit import at, blob, blobs, block, circle, disc, kerb, rod
from fittings import NAVY
from kit import group, lathe, move, puff, tube
from shapes import WHITE, at_height, curve, fade, resample, rounded

COCKPIT = "#1c68c8"


def fuselage(profile: list[tuple[float, float]], z: float, colour: str) -> None:
    move(lathe(curve(profile), colour, "candy"), (0, 0, z), (0, 0, -90))


def wings(x: float, z: float, span: float, chord: float, sweep: float, colour: str, tips: str) -> None:
    taper = 0.4 if sweep > 0.2 * span else 0.8
    half = [
        (x + chord / 2, 0),
        (x - sweep + chord * taper / 2, span),
        (x - sweep - chord * taper / 2, span),
        (x - chord / 2, 0),
    ]
    outline = resample(rounded(half, chord * 0.22)[[*range(44), 0]], 121)[:-1]
    for turn in (0, 180):
        wing = puff(outline, 0, chord * 0.07, fade((0, 1, 0), {span * 0.76: colour, span * 0.78: tips}), "candy", 3)
        move(wing, (0, 0, z), (turn, 0, 0))


def fin(x: float, z: float, size: float, colour: str) -> None:
    outline = rounded([(0.6, 0), (-0.2, 1), (-0.6, 1), (-0.45, 0)], 0.15) * size
    move(puff(outline, 0, size * 0.07, colour, "candy", 3), (x, 0, z), (90, 0, 0))


def light_aeroplane() -> None:
    fuselage([(0, -0.78), (0.05, -0.76), (0.17, -0.05), (0.19, 0.4), (0.14, 0.6), (0, 0.62)], 0.26, "#e8402c")
    wings(0.16, 0.24, 0.9, 0.42, 0.02, WHITE, "#e8402c")
    wings(-0.64, 0.29, 0.34, 0.22, 0.03, WHITE, "#e8402c")
    fin(-0.6, 0.28, 0.28, WHITE)
    blob((0.14, 0, 0.39), (0.23, 0.125, 0.13), "#48b0f0", "glass")
    blob((0.64, 0, 0.26), 0.065, MUSTARD, "candy")
    blobs([(0.66, -0.16, 0.26), (0.66, 0.16, 0.26)], (0.028, 0.16, 0.04), [NAVY])
    for y in (-0.55, 0.55):
        disc(0.15, y, 0.07, (0.24, 0.275), "#2878d8")


def airliner() -> None:
    fuselage([(0, -1.75), (0.09, -1.7), (0.28, -0.9), (0.28, 0), (0.28, 1.2), (0.18, 1.6), (0, 1.72)], 0.42, WHITE)
    wings(0.22, 0.32, 1.7, 0.9, 0.68, "#dce4f0", "#2078e0")
    wings(-1.36, 0.46, 0.68, 0.42, 0.28, "#2078e0", "#2078e0")
    fin(-1.32, 0.52, 0.62, CORAL)
    blob((1.3, 0, 0.53), (0.19, 0.19, 0.13), COCKPIT, "glass")
    blob((1.6, 0, 0.42), (0.11, 0.13, 0.13), "#2078e0", "candy")
    for side in (-1, 1):
        blobs([(x, side * 0.205, 0.6) for x in np.linspace(-0.66, 0.98, 11)], (0.045, 0.035, 0.035), [COCKPIT], "glass")
        for x, y in ((0.46, 0.6), (0.2, 1.04)):
            with group((x, side * y, 0.22), (0, 90, 0)):
                disc(0, 0, 0.125, (-0.22, 0.2), CORAL, "candy")
                kerb(circle(0.135), 0.04, (0.16, 0.24), WHITE, "candy")
    rod((-0.8, 0, 0.672), (0.98, 0, 0.68), 0.032, "#2078e0", "candy")


def helicopter(colour: str) -> None:
    blob((0.08, 0, 0.26), (0.34, 0.22, 0.2), colour, "candy")
    blob((0.23, 0, 0.29), (0.21, 0.18, 0.155), "#48b0f0", "glass")
    tube([(-0.1, 0, 0.3), (-0.4, 0, 0.32), (-0.7, 0, 0.34)], (0.09, 0.035), colour, "candy")
    wings(-0.62, 0.34, 0.16, 0.11, 0.01, WHITE, WHITE)
    fin(-0.68, 0.33, 0.17, colour)
    for y in (-0.25, 0.25):
        rod((-0.18, y, 0.03), (0.36, y, 0.03), 0.022, WHITE)
        for x in (-0.06, 0.2):
            rod((x, y, 0.03), (x, y * 0.5, 0.2), 0.015, WHITE)
    disc(0, 0, 0.055, (0.4, 0.56), WHITE, "candy")
    for turn in range(45, 405, 90):
        with at(0, 0, 0.52, turn):
            block(0.3, 0, 0.28, 0.032, (0, 0.014), "#384058")
            block(0.55, 0, 0.045, 0.034, (0, 0.018), WHITE)


def helipad(r: float, z: float, colour: str) -> None:
    disc(0, 0, r, (z - 0.04, z + 0.03), colour, "matte", 64)
    kerb(circle(r * 0.82, 64), r * 0.06, (z, z + 0.04), MUSTARD)
    kerb(circle(r * 1.02, 64), r * 0.05, (z - 0.04, z + 0.05), WHITE)
    blobs(at_height(circle(r * 0.9, 12), z + 0.04), r * 0.035, ["#fff0a0"], "lamp")
