"""Santa from the waist up, facing the player. His head is about 0.8 wide and centred on the origin."""

from __future__ import annotations

import numpy as np
from PIL import Image

from acting import Mood, eyes, fur_cuff, limb, mouth, portrait
from kit import ball, box, decal, egg, fuse, group, move, puff, top_of, tube
from ornaments import fluff, holly
from shapes import GOLD, RED, Array, arc, at_height, curve, fade, linear, oval, smooth

SKIN, WHISKERS = "#ffb488", "#ffffff"
IRIS, MITTEN = ("#48a8ff", "#103080"), "#18a838"
TURNS = {"happy": (0, 5, 5), "cheer": (-7, 0, -4), "sad": (2, 4, 9), "wow": (-3, 0, -2)}
MOUSTACHE_TIPS = {"happy": -0.07, "cheer": -0.03, "sad": -0.19, "wow": -0.12}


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


def combed_beard(mood: Mood) -> None:
    """Parted into locks, which the plain beard is too small to need."""
    shaded = fade((0, 1, 0), {-0.66: "#b4c0e0", -0.4: "#dce2f2", -0.18: "#ccd4e8", 0.05: "#e8ecf8"})
    locks = [egg((0, -0.27, 0.1), (0.3, 0.21, 0.19), WHISKERS, "skin")]
    for side in (1, -1):
        for path, r in (
            ([(0.3, 0.12, 0.08), (0.35, -0.02, 0.1), (0.39, -0.16, 0.08)], 0.065),
            ([(0.28, -0.1, 0.11), (0.35, -0.25, 0.12), (0.34, -0.39, 0.11)], 0.095),
            ([(0.21, -0.2, 0.15), (0.27, -0.38, 0.16), (0.22, -0.53, 0.15)], 0.1),
            ([(0.11, -0.3, 0.17), (0.15, -0.47, 0.19), (0.09, -0.61, 0.17)], 0.1),
        ):
            locks.append(tube(curve(path) * (side, 1, 1), (r * 0.8, r, r * 0.9, 0.025), WHISKERS, "skin"))
    spike = curve([(0, -0.36, 0.19), (0, -0.52, 0.22), (0.01, -0.67, 0.19)])
    locks.append(tube(spike, (0.08, 0.095, 0.08, 0.02), WHISKERS, "skin"))
    top = top_of(fuse(locks, shaded, "skin", 0.008, 10))
    if mood == "sad":
        decal(oval(0, -0.24, 0.105, 0.058), top, "#ff9c84", "skin", 0.002)
    mouth(lambda x, y: top(x, y * 1.12 - 0.035), mood)
    for side in (1, -1):
        tip = MOUSTACHE_TIPS[mood]
        sweep = [(0.04, -0.105, 0.32), (0.14, tip / 3 - 0.15, 0.335), (0.27, tip, 0.3)]
        tube(curve(sweep) * (side, 1, 1), (0.038, 0.058, 0.046, 0.012), WHISKERS, "skin", 24)


def close_up(mood: Mood) -> None:
    """His head, for pictures in which it is large."""
    lumps = [
        egg((0, y, 0), radii, SKIN, "skin") for y, radii in ((0.04, (0.33, 0.33, 0.27)), (0.2, (0.3, 0.22, 0.235)))
    ]
    top = top_of(fuse(lumps, complexion, "skin", 0.008, 60))
    eyes(lambda x, y: top(x * 0.92, y * 0.88 + 0.05), mood, IRIS, WHISKERS, 1.7)
    egg((0, -0.045, 0.33), (0.07, 0.058, 0.06), "#ff7868", "skin")
    combed_beard(mood)
    with group((0, 0.12 if mood == "wow" else 0.09, 0), scale=(1, 0.94, 1)):
        hat()
        with group((0.22, 0.3, 0.27), (0, 20, -24), 0.46):
            holly()


def mitten(side: int) -> None:
    palm = egg((0, 0.15, 0), (0.1, 0.13, 0.065), MITTEN, "satin")
    thumb = tube([(-0.04 * side, 0.1, 0.01), (-0.125 * side, 0.15, 0.03)], 0.042, MITTEN, "satin")
    fuse([palm, thumb], MITTEN, "satin", 0.008)
    fur_cuff(0.075)


def bust(mood: Mood) -> Image.Image:
    coat = smooth([(-0.56, -0.76), (0.56, -0.76), (0.5, -0.34), (0, -0.24), (-0.5, -0.34)])
    puff(coat, -0.1, 0.22, fade((0, 1, 0), {-0.76: "#b80014", -0.35: "#f01824"}), "satin", 2.4)
    if mood == "happy":
        limb([(0.38, -0.54, -0.06), (0.6, -0.5, 0.04), (0.6, -0.24, 0.14)], 1, -14, 0.135, RED, mitten)
    elif mood == "sad":
        limb([(0.42, -0.5, -0.04), (0.54, -0.68, 0.16), (0.33, -0.64, 0.33)], -1, 68, 0.12, RED, mitten)
    else:
        for side in (1, -1):
            if mood == "cheer":
                limb([(0.36, -0.54, -0.06), (0.6, -0.36, 0.04), (0.62, -0.05, 0.14)], side, -14, 0.145, RED, mitten)
            else:
                limb([(0.42, -0.52, 0), (0.5, -0.68, 0.2), (0.36, -0.4, 0.3)], side, -14, 0.12, RED, mitten)
    with group(turn=TURNS[mood]):
        close_up(mood)
    return portrait("#38080c")
