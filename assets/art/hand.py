"""The glove that points at a move."""

from __future__ import annotations

import numpy as np
from PIL import Image

from canvas import alpha, blur, ease, stack, wash
from kit import drum, fuse, group, move, normals, paint, parts, pose, puff, top_of, tube, vertices
from shapes import RED, WHITE, curve, oval, ramp
from studio import CELL, SPRITE, Catalogue, photograph, retouch

FINGERTIP = (0.35, 0.12)  # shares of the width and height; the game aims this point at its target
INK, CREASE = "#1c1838", "#6870a0"
KNUCKLES = ((0.03, 0.085), (0.165, 0.05), (0.29, -0.005))


def glove() -> None:
    pieces = [
        puff(oval(0.075, -0.13, 0.285, 0.215, 2.5), 0, 0.125, WHITE, "skin"),
        tube([(-0.115, -0.08, 0), (-0.125, 0.15, 0), (-0.13, 0.39, 0)], (0.09, 0.084, 0.092), WHITE, "skin"),
        tube(curve([(-0.05, -0.24, 0), (-0.22, -0.19, 0), (-0.31, -0.035, 0)]), (0.1, 0.078), WHITE, "skin"),
        *(tube([(x - 0.015, -0.12, 0.01), (x, y, 0.02)], 0.078, WHITE, "skin") for x, y in KNUCKLES),
    ]
    cloth = fuse(pieces, WHITE, "skin", 0.007, 24)
    # Plain white burns out flat under the lights, so the shading is painted on.
    light = normals(cloth) @ (-0.35, 0.45, 0.8)
    back = top_of(paint(cloth, lambda _: ramp(light, {0.1: "#94a4dc", 0.65: "#ccd4f0", 0.95: "#f4f4f8"}), "skin"))
    for x, y in ((-0.04, 0.1), (0.104, 0.085), (0.234, 0.035)):
        tube([back(x, y - drop) for drop in np.linspace(0, 0.1, 8)], (0.011, 0.006), CREASE, "matte")
    for spread in (-1, 0, 1):
        stitch = np.linspace((0.085 + 0.085 * spread, -0.125), (0.08 + 0.06 * spread, -0.24), 8)
        tube([back(*at) for at in stitch], (0.013, 0.008), CREASE, "matte")
    with group((0.075, 0, 0), scale=(1, 1, 0.65)):
        move(drum(0.24, -0.075, 0.075, RED, "candy", 0.3), (0, -0.375, 0), (-8, 0, 0))


def hand() -> Image.Image:
    glove()
    pose(turn=(0, 0, 10), scale=1.03)
    points = np.vstack([vertices(part) for part in parts()])
    target = np.array([FINGERTIP[0] - 0.5, 0.5 - FINGERTIP[1], 0]) * SPRITE / CELL
    pose(to=target - points[points[:, 1].argmax()])
    shot = photograph()
    # A keyline is too fine to hold up over a busy board, so the glove lies on a wider copy of itself.
    outline = wash(INK, ease(blur(alpha(shot), 7), 0.07, 0.11))
    return retouch(stack(outline, shot), INK, drop=5, shadow=0.7, line=0.5)


SPRITES: Catalogue = {"hand": hand}
