"""A young reindeer in harness, standing on the origin with Y up."""

from __future__ import annotations

import numpy as np

from kit import ball, drum, egg, fuse, group, hoop, move, skin, top_of, tube
from props import COAL
from shapes import GOLD, GREEN, RED, arc, at_height, curve, fade, oval

FUR, PALE_FUR, HOOF, ANTLER = "#b8641c", "#ffe4b8", "#482410", "#f0c078"
TINES = (
    [(0.08, 0.15), (0.14, 0.3), (0.28, 0.36), (0.31, 0.52)],
    [(0.13, 0.26), (0.09, 0.34), (0.1, 0.42)],
    [(0.22, 0.34), (0.33, 0.32), (0.4, 0.38)],
)


def head() -> None:
    face = top_of(egg((0, 0, 0), (0.235, 0.215, 0.21), FUR, "skin"))
    muzzle = top_of(egg((0, -0.085, 0.14), (0.15, 0.11, 0.13), PALE_FUR, "skin"))
    egg((0, -0.035, 0.27), (0.062, 0.052, 0.05), RED, "candy")
    tube([muzzle(*p) for p in arc(0, -0.075, 0.075, 215, 325, 12)], 0.009, HOOF, "matte")
    for side in (1, -1):
        eye = face(0.098 * side, 0.055)
        egg(eye, (0.036, 0.048, 0.02), COAL, "candy")
        ball(np.add(eye, (-0.01, 0.018, 0.017)), 0.012, "#ffffff", "fire")
        with group((0.28 * side, 0.11, 0), (0, 0, 22 * side)):
            egg((0, 0, 0), (0.11, 0.058, 0.035), FUR, "skin")
            egg((0.01 * side, 0, 0.022), (0.07, 0.032, 0.018), "#ffa898", "skin")
        tines = [tube(at_height(curve(tine) * (side, 1), -0.02), (0.036, 0.028), ANTLER, "satin") for tine in TINES]
        fuse(tines, ANTLER, "satin", 0.007)


def body() -> None:
    """Faces +X."""
    pieces = [
        egg((0, 0.43, 0), (0.35, 0.2, 0.2), FUR, "skin"),
        tube([(0.2, 0.48, 0), (0.27, 0.75, 0)], (0.135, 0.1), FUR, "skin"),
    ]
    for x in (-0.21, 0.2):
        for z in (0.105, -0.105):
            pieces.append(tube([(x, 0.38, z), (x * 1.1, 0.12, z)], (0.085, 0.052), FUR, "skin"))
            move(drum(0.066, 0.03, 0.13, HOOF, "satin", 0.2), (x * 1.1, 0, z))
    fuse(pieces, fade((0, 1, 0), {0.1: "#985018", 0.45: FUR}), "skin", 0.01, 24)
    move(egg((0, 0, 0), (0.09, 0.055, 0.055), PALE_FUR, "skin"), (-0.36, 0.56, 0), (0, 0, -45))
    over_back = arc(0, 0.43, 0.205, -5, 185)
    for x in (-0.16, 0.06):
        tube(np.c_[np.full(48, x), over_back[:, 1], over_back[:, 0]], 0.016, GOLD, "gold")
    skin([np.c_[np.full(48, x), over_back[:, 1], over_back[:, 0]] for x in (-0.16, 0.06)], GREEN, "satin")
    with group((0.235, 0.6, 0), (0, 0, -20)):
        move(hoop(oval(0, 0, 0.135, 0.135), 0, 0.034, RED, "candy"), turn=(90, 0, 0))
        for x, z in oval(0, 0, 0.17, 0.17)[::12]:
            ball((x, -0.025, z), 0.036, GOLD, "gold")


def deer() -> None:
    with group(turn=(0, -28, 0)):
        body()
    with group((0.24, 0.87, 0.16), (-14, 6, -5)):
        head()
