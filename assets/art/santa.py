"""Santa from the waist up, facing the player. His head is about 0.8 wide and centred on the origin."""

from __future__ import annotations

import numpy as np

from kit import ball, box, decal, egg, fuse, group, move, top_of, tube
from ornaments import fluff
from shapes import GOLD, RED, Array, arc, at_height, curve, fade, linear, oval

SKIN, WHISKERS = "#ffb488", "#ffffff"


def complexion(points: Array) -> Array:
    blush = np.exp(-(((abs(points[:, 0]) - 0.21) / 0.09) ** 2 + ((points[:, 1] + 0.06) / 0.06) ** 2))[:, None] * 0.85
    return linear(SKIN) * (1 - blush) + linear("#ff6058") * blush


def face() -> None:
    top = top_of(fuse([egg((0, 0.02, 0), (0.33, 0.31, 0.27), SKIN, "skin")], complexion, "skin", 0.008, 4))
    for side in (1, -1):
        x = 0.125 * side
        decal(oval(x, 0.06, 0.062, 0.072), top, "#ffffff", "skin", 0.006)
        decal(oval(x + 0.008, 0.058, 0.048, 0.06), top, "#10204c", "matte", 0.012)
        decal(oval(x - 0.008, 0.084, 0.017, 0.018), top, "#ffffff", "fire", 0.018)
        tube([top(*p) for p in arc(x * 1.1, 0.07, 0.095, 55, 125, 10)], (0.016, 0.026, 0.016), WHISKERS, "skin")
    egg((0, -0.04, 0.31), (0.07, 0.058, 0.06), "#ff7868", "skin")


def beard() -> None:
    curls = [egg((0, -0.27, 0.1), (0.3, 0.2, 0.19), WHISKERS, "skin")]
    for x, y in arc(0, 0, 1, 172, 368, 11) * (0.31, 0.39) + (0, -0.04):
        curls.append(ball((x, y, 0.12), 0.07 - y * 0.12, WHISKERS, "skin"))
    shaded = fade((0, 1, 0), {-0.55: "#c8d4ec", -0.2: "#f0f4fc"})
    top = top_of(fuse(curls, shaded, "skin", 0.008, 16))
    decal(oval(0, -0.2, 0.085, 0.075), top, "#700c18", "matte", 0.004)
    decal(oval(0, -0.24, 0.05, 0.028), top, "#ff6070", "skin", 0.008)
    for side in (1, -1):
        sweep = curve([(0.04 * side, -0.11, 0.3), (0.14 * side, -0.18, 0.3), (0.26 * side, -0.11, 0.26)])
        tube(sweep, (0.04, 0.06, 0.045, 0.012), WHISKERS, "skin")


def hat() -> None:
    """Its tip streams to the left."""
    spine = at_height(curve([(0, 0.24), (0, 0.44), (-0.14, 0.62), (-0.38, 0.6), (-0.48, 0.48)]), -0.02)
    felt = fade((0, 1, 0), {0.3: "#c80014", 0.65: "#f81c28"})
    move(tube(spine, (0.29, 0.23, 0.15, 0.085, 0.04), felt, "satin", 48), scale=(1, 1, 0.75))
    fluff([(-0.5 + x, 0.44 + y, 0.05) for x, y in oval(0, 0, 0.035, 0.035)[::16]], 0.08)
    angles = np.radians(np.linspace(-120, 120, 17))
    fluff(np.c_[0.31 * np.sin(angles), 0.19 + 0.1 * np.cos(angles), 0.22 * np.cos(angles)], 0.078)


def head() -> None:
    face()
    beard()
    hat()


def arm(shoulder: tuple[float, float], elbow: tuple[float, float], hand: tuple[float, float], z: float) -> None:
    sleeve = at_height(curve([shoulder, elbow, hand]), z)
    tube(sleeve, (0.13, 0.095), RED, "satin")
    along = (sleeve[-1] - sleeve[-4]) / np.linalg.norm(sleeve[-1] - sleeve[-4])
    with group(sleeve[-1], (0, 0, float(np.degrees(np.arctan2(-along[0], along[1]))))):
        fluff([(x, 0.03, depth) for x, depth in oval(0, 0, 0.075, 0.075)[::12]], 0.055)
        egg((0, 0.18, 0), (0.1, 0.125, 0.07), "#18a838", "satin")
        egg((-0.1, 0.14, 0.02), (0.055, 0.045, 0.045), "#18a838", "satin")


def santa() -> None:
    """He waves with the hand on the right of the picture."""
    egg((0, -0.62, -0.1), (0.44, 0.42, 0.28), RED, "satin")
    box((0, -0.76, -0.08), (0.43, 0.055, 0.26), "#201820", "satin", 0.035)
    box((0, -0.76, 0.18), (0.09, 0.075, 0.02), GOLD, "gold")
    arm((0.25, -0.5), (0.55, -0.45), (0.58, -0.2), -0.02)
    arm((-0.3, -0.42), (-0.48, -0.62), (-0.3, -0.74), 0.08)
    with group(turn=(0, 10, 4)):
        head()
