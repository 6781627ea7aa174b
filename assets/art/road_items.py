"""Car Match's icons. Each is modelled at any size and then fitted to one cell."""

from __future__ import annotations

from functools import partial

import numpy as np

from fittings import cone, on_wheels
from items import icon
from kit import Model, drum, egg, fuse, group, hoop, lathe, move, pose, puff, top_of, tube
from ornaments import arrowhead
from rarities import tow
from shapes import WHITE, arc, at_height, curve, fade, oval, resample
from studio import Catalogue


def hint() -> None:
    globe = np.vstack([[(0, -0.3), (0.15, -0.3), (0.16, -0.17)], arc(0, 0.14, 0.34, -42, 90, 9)])
    top = top_of(lathe(curve(globe), fade((0, 1, 0), {-0.28: "#ff9c00", 0.05: "#ffd010", 0.4: "#ffec48"}), "glass"))
    t = np.linspace(-1, 1, 60)
    coil = np.c_[0.11 * t - 0.045 * np.sin(t * 2 * np.pi), 0.08 + 0.05 * np.cos(t * 2 * np.pi)]
    wire = np.vstack(
        [np.linspace((-0.05, -0.24), (-0.125, 0.08), 12), coil, np.linspace((0.125, 0.08), (0.05, -0.24), 12)]
    )
    tube([top(*p) for p in wire], 0.017, "#f06800", "gilt")
    tube([top(*p) for p in arc(0, 0.14, 0.26, 110, 160, 12)], (0.012, 0.026, 0.012), "#ffffff", "fire")
    for i in range(3):
        drum(0.175 - i * 0.012, -0.35 - i * 0.07, -0.27 - i * 0.07, "#b8c8e4", "paint", 0.3)
    egg((0, -0.5, 0), (0.085, 0.055, 0.085), "#384068", "satin")
    for turn in (-84, -42, 0, 42, 84):
        move(tube([(0, 0.43, 0), (0, 0.48, 0)], (0.034, 0.044), "#ffc818", "gold"), (0, 0.14, 0), (0, 0, turn))
    pose(turn=(0, 0, -10))


def undo() -> None:
    tint = fade((0, 1, 0), {-0.45: "#0860e8", 0.4: "#30c0ff"})
    path = resample(np.vstack([[(-0.2, 0.2)], arc(0.08, -0.09, 0.29, 90, -100), [(-0.14, -0.36)]]), 80)
    shaft = move(tube(at_height(path, 0), (0.14, 0.135, 0.12, 0.085), tint, "candy", 32), scale=(1, 1, 0.8))
    head = move(arrowhead(0.46, 0.36, tint, "candy"), (-0.12, 0.2, 0), (0, 0, 180), (1, 1, 1.25))
    fuse([shaft, head], tint, "candy", 0.007, 60)
    pose(turn=(-6, -8, 0))


def tow_truck() -> None:
    with on_wheels((0, 0, 0), -38, 1), group(scale=(1, 1, 1.12)):
        tow()
    pose(turn=(20, 0, 0))


def parking() -> None:
    puff(oval(0, 0, 0.46, 0.46, 5.5), 0, 0.09, fade((0, 1, 0), {-0.4: "#0444d0", 0.4: "#1888ff"}), "candy", 4)
    hoop(oval(0, 0, 0.45, 0.45, 5.5), 0.04, 0.042, WHITE, "skin")
    bowl = resample(np.vstack([[(-0.11, 0.22)], arc(0.03, 0.085, 0.135, 90, -90), [(-0.11, -0.05)]]), 50)
    strokes = [tube(at_height(p, 0.09), 0.062, WHITE, "skin") for p in (bowl, [(-0.12, 0.22), (-0.12, -0.23)])]
    fuse(strokes, "#ffffff", "skin", 0.006, 20)
    pose(turn=(-6, -10, 0))


def traffic_cone() -> None:
    cone()
    egg((0, 0.938, 0), (0.05, 0.008, 0.05), "#702000", "matte")
    pose(turn=(0, 28, 0))
    pose(turn=(17, 0, -6))


ICONS: dict[str, tuple[Model, str]] = {
    "hint": (hint, "#6a3000"),
    "undo": (undo, "#052a78"),
    "tow": (tow_truck, "#241424"),
    "parking": (parking, "#052a78"),
    "cone": (traffic_cone, "#5c1c00"),
}
SPRITES: Catalogue = {name: partial(icon, model, keyline) for name, (model, keyline) in ICONS.items()}
