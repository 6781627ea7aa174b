"""Car Match's icons. Each is modelled at any size and then fitted to one cell."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np

from coachwork import RUBBER
from fittings import cone, on_wheels
from items import POLISH, icon, plus_button
from kit import Model, Part, box, decal, drum, egg, fuse, group, hoop, lathe, move, pose, puff, slab, top_of, tube
from ornaments import arrowhead
from rarities import tow
from shapes import GOLD, RED, WHITE, Array, arc, at_height, curve, fade, oval, ramp, resample, rounded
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


def lit_lens(r: float, core: str, glow: str, edge: str) -> Part:
    stops = {r * 0.1: core, r * 0.5: glow, r: edge}
    return egg((0, 0, 0), (r, r, r * 0.4), lambda p: ramp(np.hypot(p[:, 0], p[:, 1]), stops), "fire")


def striped_board(half: float) -> Part:
    """A plank with enough vertices to carry crisp diagonal stripes."""

    def stripes(points: Array) -> Array:
        return ramp(np.cos((points[:, 0] - points[:, 1] * 0.8) * tau / 0.36), {-0.08: "#ffffff", 0.08: RED})

    return fuse([box((0, 0, 0), (0.52, half, 0.05), WHITE, "candy", 0.035)], stripes, "candy", 0.003, 20)


def master_signal() -> None:
    with group((0, -0.53, 0), (12, 0, 0)):
        foot = [(0, 0), (0.42, 0), (0.42, 0.1), (0.33, 0.1), (0.31, 0.16), (0.16, 0.17), (0.14, 0.26)]
        brass = {-0.42: "#f09c08", -0.18: "#ffe048", 0.06: "#ffc418", 0.24: "#d88004", 0.42: "#ffc020"}
        lathe(curve(foot, 0.18), fade((1, 0, 0), brass), "brass")
    box((0, 0.11, 0), (0.28, 0.44, 0.13), POLISH, "brass", 0.1)
    box((0, 0.11, 0.11), (0.21, 0.385, 0.03), "#181c2c", "matte", 0.09)
    egg((0, 0.55, 0), (0.15, 0.06, 0.1), GOLD, "brass")
    for y, colour in ((0.385, "#b80c14"), (0.185, "#c87c00")):
        egg((0, y, 0.14), (0.092, 0.092, 0.05), colour, "candy")
    for y in (0.36, 0.13, -0.1):
        visor = rounded([(0.22, y - 0.14), (0.44, y + 0.08), (0.22, y + 0.08)], 0.05)
        for flip in (0, 180):
            move(slab(visor, 0, 0.04, "#f8a810", "brass", 0.012), turn=(0, flip, 0))
    # The green lamp is oversized so that it is seen to be lit at 32 px.
    move(lit_lens(0.175, "#e8ffd0", "#48ff38", "#00c028"), (0, -0.1, 0.16))
    egg((-0.07, -0.02, 0.23), (0.035, 0.026, 0.008), "#ffffff", "fire")


def roadblock() -> None:
    for x in (-0.33, 0.33):
        box((x, -0.1, -0.06), (0.05, 0.33, 0.035), "#98acd0", "candy", 0.03)
        box((x, -0.43, -0.04), (0.125, 0.05, 0.1), "#ffb010", "candy", 0.04)
    for y, half in ((0.1, 0.135), (-0.205, 0.085)):
        move(striped_board(half), (0, y, 0))
    box((0, 0.26, -0.03), (0.085, 0.045, 0.05), "#8898b8", "candy", 0.025)
    move(lit_lens(0.135, "#fff8d0", "#ffd010", "#ff9000"), (0, 0.42, 0))
    hoop(oval(0, 0.42, 0.138, 0.138), 0, 0.02, "#f87000", "candy")
    pose(turn=(6, 0, 0))


def toolbox() -> None:
    steel = "#c8d6ec"
    with group((-0.27, 0.1, -0.06), (0, 0, 20)):
        tube([(0, 0, 0), (0, 0.24, 0)], 0.052, steel, "paint")
        move(tube(at_height(arc(0, 0.36, 0.1, 128, 412), 0), (0.04, 0.06, 0.04), steel, "paint"), scale=(1, 1, 0.8))
    with group((0.29, 0.1, -0.06), (0, 0, -18)):
        tube([(0, 0, 0), (0, 0.2, 0)], 0.026, steel, "paint")
        tube([(0, 0.2, 0), (0, 0.3, 0), (0, 0.4, 0)], (0.055, 0.07, 0.078), "#ffc018", "candy")
    box((0, -0.2, 0), (0.47, 0.22, 0.2), fade((0, 1, 0), {-0.42: "#b00014", 0: "#ec1020"}), "candy", 0.05)
    box((0, 0.05, 0), (0.5, 0.085, 0.23), "#f82028", "candy", 0.05)
    handle = curve([(-0.15, 0.1), (-0.15, 0.29), (0.15, 0.29), (0.15, 0.1)], 0.2)
    tube(at_height(handle, 0.1), 0.04, "#303858", "satin")
    for x in (-0.26, 0.26):
        box((x, -0.05, 0.23), (0.062, 0.1, 0.025), POLISH, "gold", 0.025)
    box((0, -0.28, 0.2), (0.36, 0.014, 0.008), "#800010", "matte")
    pose(turn=(14, -14, 0))


def extra_slot() -> None:
    puff(oval(0, 0, 0.42, 0.5, 7), 0, 0.07, fade((0, 1, 0), {-0.45: "#0444d0", 0.45: "#1888ff"}), "candy", 5)
    bay = curve([(-0.33, -0.39), (-0.33, 0.41), (0.33, 0.41), (0.33, -0.39)], 0.05)
    tube(at_height(resample(bay, 90), 0.065), 0.028, WHITE, "skin")
    with group((0, -0.02, 0.09)):
        for side in (1, -1):
            for y in (0.18, -0.18):
                box((0.18 * side, y, 0), (0.045, 0.07, 0.02), RUBBER, "satin", 0.03)
            egg((0.1 * side, 0.285, 0.045), (0.042, 0.03, 0.02), "#ffffff", "lamp")
        top = top_of(puff(oval(0, 0, 0.19, 0.34, 3.2), 0.01, 0.07, POLISH, "candy", 2.6))
        for near, far, half in ((0.03, 0.17, 0.15), (-0.17, -0.25, 0.125)):
            pane = rounded([(half - 0.035, near), (half, far), (-half, far), (0.035 - half, near)], 0.04)
            decal(pane, top, "#082878", "glass")
    with group((0.33, -0.31, 0.22), scale=0.54):
        plus_button()
    pose(turn=(-6, -10, 0))


def binoculars() -> None:
    for side in (1, -1):
        with group((0.26 * side, 0, 0)):
            barrel = [(0, 0.36), (0.15, 0.36), (0.17, 0.12), (0.225, 0), (0.235, -0.3), (0, -0.3)]
            lathe(curve(barrel[::-1], 0.15), "#1470f8", "candy")
            drum(0.125, 0.34, 0.54, "#303858", "satin", 0.2)
            drum(0.165, 0.32, 0.38, GOLD, "gold", 0.25)
            with group((0, -0.31, 0), (90, 0, 0)):
                hoop(oval(0, 0, 0.215, 0.215), 0, 0.045, GOLD, "gold")
                egg((0, 0, 0), (0.2, 0.2, 0.06), fade((-0.5, 1, 0), {-0.18: "#a0ecff", 0.16: "#1060c8"}), "glass")
                tube(at_height(arc(0, 0, 0.115, 95, 165, 12), 0.055), (0.014, 0.026, 0.014), "#ffffff", "fire")
    box((0, 0.14, 0.02), (0.16, 0.12, 0.06), "#303858", "satin", 0.04)
    move(drum(0.07, 0.12, 0.32, GOLD, "gold", 0.2), (0, 0, 0.1))
    pose(turn=(-44, 0, 0))
    pose(turn=(0, -12, 8))


ICONS: dict[str, tuple[Model, str]] = {
    "hint": (hint, "#6a3000"),
    "undo": (undo, "#052a78"),
    "tow": (tow_truck, "#241424"),
    "parking": (parking, "#052a78"),
    "signal": (master_signal, "#5c2c00"),
    "roadblock": (roadblock, "#3c0c14"),
    "cone": (traffic_cone, "#5c1c00"),
    "toolbox": (toolbox, "#3c0c14"),
    "extra-slot": (extra_slot, "#052a78"),
    "binoculars": (binoculars, "#0c1848"),
}
SPRITES: Catalogue = {name: partial(icon, model, keyline) for name, (model, keyline) in ICONS.items()}
