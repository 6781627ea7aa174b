"""The elf who marks the player's place."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from acting import Mood, features, fur_cuff, glove, limb, portrait
from kit import ball, decal, egg, fuse, group, move, puff, top_of, tube
from ornaments import fluff, holly
from shapes import GOLD, RED, Array, at_height, curve, fade, linear, smooth

SKIN, HAIR, SLEEVE = "#ffbe8c", "#c04c10", "#18a830"
TURNS = {"happy": (0, -5, 6), "cheer": (-7, 0, -4), "sad": (2, 4, -10), "wow": (-3, 0, 2)}
EARS = {"happy": 0, "cheer": -8, "sad": -42, "wow": 14}  # degrees by which they prick up
HAT_TIPS = {
    "happy": [(0.1, 0.66), (0.38, 0.66), (0.46, 0.5)],
    "cheer": [(-0.04, 0.64), (0.14, 0.72), (0.28, 0.66)],
    "sad": [(0.08, 0.63), (0.4, 0.6), (0.45, 0.3)],
    "wow": [(0, 0.62), (0.16, 0.66), (0.3, 0.7)],
}


def complexion(points: Array) -> Array:
    blush = np.exp(-(((abs(points[:, 0]) - 0.235) / 0.085) ** 2 + ((points[:, 1] + 0.115) / 0.065) ** 2))[:, None]
    return linear(SKIN) * (1 - blush * 0.85) + linear("#ff6860") * blush * 0.85


def head(mood: Mood) -> None:
    lumps = [
        egg((0, 0.03, 0), (0.33, 0.33, 0.28), SKIN, "skin"),
        egg((0, -0.1, 0.01), (0.35, 0.235, 0.26), SKIN, "skin"),
    ]
    features(top_of(fuse(lumps, complexion, "skin", 0.008, 120)), mood, ("#48c848", "#086030"), "#8c3008", "#ff9c78")
    ear = smooth([(0.27, -0.15), (0.46, -0.11), (0.63, 0.17), (0.3, 0.07)], 0.14)
    for side in (1, -1):
        with group((0.3 * side, -0.04, 0), (0, 0, EARS[mood] * side)), group((-0.3 * side, 0.04, 0)):
            top = top_of(puff((ear * (side, 1))[::side], 0.02, 0.05, SKIN, "skin", 2.6))
            decal(((ear - (0.43, -0.01)) * 0.5 + (0.43, -0.01)) * (side, 1), top, "#f88868", "skin", 0.002)
        lock = curve([(0.26 * side, 0.2, 0.14), (0.33 * side, 0.1, 0.12), (0.315 * side, -0.02, 0.13)])
        tube(lock, (0.07, 0.05, 0.012), HAIR, "satin")


def fringe() -> None:
    for x, sweep in ((-0.14, -0.08), (-0.03, -0.03), (0.08, -0.06), (0.18, 0.06)):
        z = 0.25 - x * x * 1.6
        lock = curve([(x + 0.04, 0.28, z - 0.04), (x + 0.03, 0.2, z + 0.02), (x + sweep, 0.155, z + 0.02)])
        tube(lock, (0.06, 0.05, 0.01), HAIR, "satin")


def hat(mood: Mood) -> None:
    spine = at_height(curve([(0, 0.22), (-0.02, 0.45), *HAT_TIPS[mood]]), -0.02)
    felt = fade((0, 1, 0), {0.25: "#0c8c2c", 0.75: "#34c838"})
    cone = tube(spine, (0.3, 0.235, 0.14, 0.075, 0.025), felt, "satin", 48)
    move(cone, scale=(1, 1, 0.75))
    ahead = spine[-1] - spine[-4]
    with group(spine[-1] + ahead / np.linalg.norm(ahead) * 0.05 + (0, 0, 0.04)):
        ball((0, 0, 0), 0.08, GOLD, "gold")
        tube([(0, -0.02, 0.078), (0, -0.055, 0.058)], 0.011, "#5c2c00", "matte")
    angles = np.radians(np.linspace(-120, 120, 17))
    fluff(np.c_[0.3 * np.sin(angles), 0.2 + 0.11 * np.cos(angles), 0.22 * np.cos(angles)], 0.072)
    with group((-0.2, 0.35, 0.26), (0, -15, 24), 0.52):
        holly()


def shoulders() -> None:
    outline = smooth([(-0.46, -0.64), (0.46, -0.64), (0.42, -0.33), (0, -0.27), (-0.42, -0.33)])
    puff(outline, -0.08, 0.2, fade((0, 1, 0), {-0.66: "#087828", -0.35: "#20b434"}), "satin", 2.4)
    for turn in (-66, 66, -34, 34, 0):
        with group((0, -0.27, 0.13 - abs(turn) * 0.0008), (0, 0, turn)):
            length = 0.29 + abs(turn) * 0.0012
            puff(smooth([(0, 0), (-0.11, -0.13), (0, -length - 0.03), (0.11, -0.13)], 0.15), 0, 0.035, RED, "candy")
            ball((0, -length - 0.005, 0.02), 0.034, GOLD, "gold")


def hand(side: int, spread: float = 1) -> None:
    glove("#ffb080", "skin", side, spread)
    fur_cuff(0.06)


def arms(mood: Mood) -> None:
    closed = partial(hand, spread=0)
    if mood == "sad":
        limb([(0.36, -0.44, -0.02), (0.47, -0.57, 0.16), (0.25, -0.54, 0.26)], -1, 72, 0.095, SLEEVE, closed)
    for side in (1, -1):
        if mood == "cheer":  # behind the ears, which would otherwise be lost
            limb([(0.28, -0.46, -0.08), (0.52, -0.26, -0.14), (0.58, 0.15, -0.06)], side, -12, 0.115, SLEEVE, hand)
        elif mood == "wow":
            limb([(0.36, -0.46, 0), (0.4, -0.6, 0.2), (0.29, -0.42, 0.27)], side, -22, 0.095, SLEEVE, closed)


def elf(mood: Mood) -> Image.Image:
    shoulders()
    arms(mood)
    with group(turn=TURNS[mood]):
        head(mood)
        with group((0, {"happy": 0.035, "wow": 0.085}.get(mood, 0.06), 0)):  # clear of the brows
            fringe()
            hat(mood)
    return portrait("#3c1c10")
