"""Expressions and gestures that the characters share, for a head about 0.7 wide on the origin."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from kit import Surface, decal, egg, fuse, group, parts, pose, tube, vertices
from ornaments import fluff
from shapes import Array, Colour, arc, curve, fade, oval, resample, smooth
from studio import photograph, retouch

Mood = Literal["happy", "cheer", "sad", "wow"]
Hand = Callable[[int], None]  # models a hand above the origin; side 1 has its thumb to the left

MOODS: tuple[Mood, ...] = ("happy", "cheer", "sad", "wow")
LASH, THROAT, TONGUE = "#401808", "#700c18", "#ff6070"
BROWS: dict[Mood, list[tuple[float, float]]] = {  # from the nose outwards
    "happy": [(0.085, 0.15), (0.145, 0.172), (0.208, 0.122)],
    "cheer": [(0.08, 0.145), (0.145, 0.178), (0.21, 0.128)],
    "sad": [(0.055, 0.185), (0.11, 0.132), (0.22, 0.105)],
    "wow": [(0.075, 0.185), (0.14, 0.222), (0.21, 0.16)],
}


def stroke(face: Surface, path: ArrayLike, radius: ArrayLike, colour: str, finish: str = "matte") -> None:
    tube([face(*p) for p in np.array(path)], radius, colour, finish)


def eye(face: Surface, mood: Mood, side: int, iris: tuple[str, str]) -> None:
    x = 0.135 * side
    if mood == "cheer":
        lid = curve([(0.068, -0.005), (0.1, 0.068), (0.175, 0.068), (0.215, -0.008)]) * (side, 1)
        stroke(face, lid, (0.012, 0.021, 0.021, 0.012), LASH)
        return
    rx, ry, y, size = (0.088, 0.106, 0.03, 0.9) if mood == "wow" else (0.074, 0.086, 0.015, 1)
    if mood == "sad":
        rx, ry, y, size = 0.082, 0.092, 0.005, 1.08

    def lidded(outline: Array) -> Array:
        """A sad lid slopes down towards the ear."""
        ceiling = 0.074 - 0.36 * (outline[:, 0] - x) * side if mood == "sad" else 1
        return np.c_[outline[:, 0], np.minimum(outline[:, 1], ceiling)]

    look = x - 0.008 * side
    tint = fade((0, 1, 0), {y - 0.065: iris[0], y + 0.025: iris[1]})
    decal(lidded(oval(x, y, rx, ry)), face, "#ffffff", "skin", 0.006)
    decal(lidded(oval(look, y + 0.003, 0.061 * size, 0.076 * size)), face, tint, "matte", 0.012)
    decal(lidded(oval(look, y + 0.007, 0.04 * size, 0.05 * size)), face, "#100c14", "matte", 0.016)
    decal(oval(look - 0.02 * size, y + 0.03 * size, 0.019 * size, 0.02 * size), face, "#ffffff", "fire", 0.022)
    decal(oval(look + 0.022 * size, y - 0.03 * size, 0.009, 0.009), face, "#ffffff", "fire", 0.022)
    stroke(face, lidded(arc(0, 0, 1, 5, 175, 28) * (rx + 0.002, ry + 0.002) + (x, y)), (0.006, 0.013, 0.006), LASH)


def eyes(face: Surface, mood: Mood, iris: tuple[str, str], brow: str, bushy: float = 1) -> None:
    for side in (1, -1):
        eye(face, mood, side, iris)
        widths = np.array((0.013, 0.018, 0.008)) * bushy
        stroke(face, curve(BROWS[mood]) * (side, 1), widths, brow, "skin" if bushy > 1 else "matte")


def mouth(face: Surface, mood: Mood) -> None:
    if mood == "sad":
        # A faint, rueful smile: under these brows a frown would be misery.
        lips = curve([(-0.066, -0.181), (-0.025, -0.197), (0.03, -0.197), (0.07, -0.175)])
        stroke(face, lips, (0.01, 0.015, 0.015, 0.01), THROAT)
    elif mood == "wow":
        decal(oval(0, -0.212, 0.068, 0.08), face, "#500814", "matte", 0.003)
        decal(oval(0, -0.258, 0.042, 0.026), face, TONGUE, "skin", 0.007)
    else:
        wide, corner, lip, chin = (0.15, -0.125, -0.165, -0.26) if mood == "happy" else (0.19, -0.085, -0.14, -0.295)
        gape = [(-wide, corner), (-wide * 0.58, chin), (wide * 0.58, chin), (wide, corner), (0, lip)]
        decal(smooth(gape, 0.22), face, THROAT, "matte", 0.003)
        tongue = (lip - chin) * 0.25
        decal(oval(0, chin + tongue + 0.004, wide * 0.38, tongue), face, TONGUE, "skin", 0.007)
        teeth = np.array([(-0.77, corner - 0.01), (-0.5, lip - 0.03), (0.5, lip - 0.03), (0.77, corner - 0.01)])
        decal(smooth([*teeth * (wide, 1), (0, lip + 0.013)]), face, "#ffffff", "skin", 0.007)


def features(face: Surface, mood: Mood, iris: tuple[str, str], brow: str, nose: str) -> None:
    eyes(face, mood, iris, brow)
    egg(face(0, -0.06 if mood == "cheer" else -0.075), (0.048, 0.038, 0.045), nose, "skin")
    mouth(face, mood)


def glove(colour: str, finish: str, side: int, spread: float = 1) -> None:
    pieces = [egg((0, 0.095, 0), (0.085, 0.09, 0.05), colour, finish)]
    for x, reach in ((-1, 0.225), (0, 0.245), (1, 0.21)):
        finger = [(x * 0.045 * side, 0.12, 0), (x * (0.064 + 0.024 * spread) * side, reach, 0.01)]
        pieces.append(tube(finger, 0.033, colour, finish))
    pieces.append(tube([(-0.04 * side, 0.07, 0.01), (-0.13 * side, 0.115, 0.03)], 0.034, colour, finish))
    fuse(pieces, colour, finish, 0.007, 8)


def fur_cuff(r: float) -> None:
    fluff([(x, 0, z) for x, z in oval(0, 0, r, r)[::10]], r * 0.66)


def limb(joints: ArrayLike, side: int, turn: float, girth: float, cloth: Colour, hand: Hand) -> None:
    """An arm through a shoulder, an elbow and a wrist on the right, which `side` mirrors."""
    path = resample(curve(joints), 40) * (side, 1, 1)
    sleeve = path[np.linalg.norm(path - path[-1], axis=1) > girth * 0.3]  # or its round end shows beyond the cuff
    tube(sleeve, (girth, girth * 0.94, girth * 0.66), cloth, "satin", 24)
    with group(path[-1], (12, 0, turn * side)):
        hand(-side if turn > 45 else side)  # laid across the chest, it shows its back


def portrait(keyline: str, sky: float = 1) -> Image.Image:
    """The chest stays centred and on one line, so that a change of mood does not make the bust jump."""
    x, y, _ = np.vstack([vertices(part) for part in parts()]).T
    scale = float(min(0.595 / abs(x).max(), 1.17 / np.ptp(y)))
    pose(to=(0, -0.58 - y.min() * scale, 0), scale=scale)
    return retouch(photograph((384, 384), 308, sky=sky), keyline, drop=4, shadow=0.4, line=1.6)
