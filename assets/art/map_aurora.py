"""Aurora Valley on the map."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from buildings import arch
from canvas import bump, ease, noise, wash
from kit import Model, Point, ball, box, drum, egg, group, hoop, move, puff, skin, slab, top_of, tube
from map_highland_folk import FUR, bear, elf, penguin
from map_highland_kit import (
    Sky,
    Weather,
    around,
    at,
    crag,
    doorway,
    drift,
    glow,
    gores,
    pane,
    rod,
    trees,
    turned,
)
from ornaments import gold_star, snowflake
from props import COAL, WOOD
from reindeer import deer
from shapes import GOLD, ICING, RED, SNOW, Array, arc, blend, curve, fade, ramp, rounded, srgb

WEATHER = Weather(
    "#182c68",
    "#243c78",
    (
        ((-2.4, 3.1, 4.4), (3, 1.9), 260, "#e4f4ff"),
        ((2.4, -3.6, 3), (7, 5), 70, "#c0a8ff"),
        ((3.5, 3.5, -0.8), (3, 3), 260, "#48ffb8"),
    ),
    0.8,
)
MINT, VIOLET, ICE, ROSE = "#28e0b0", "#9858f8", "#48b0f8", "#f868c8"
STONE = ("#343c80", "#6870b8")


def curtain(phase: float, x: Array, y: Array) -> Image.Image:
    """A ribbon of aurora, bright along its hem."""
    above = y - (0.4 + 0.13 * np.sin(x * 4.4 + phase) + 0.04 * np.sin(x * 9 + phase * 2) - 0.1 * x**2)
    rays = noise(x.shape[1], 1, (22, 1), 3, 2)
    height = above / (0.46 + 0.08 * rays)
    veil = ease(above, -0.035, 0.01) * ease(height, 1.1, 0.05) * (0.86 + 0.12 * rays) + 0.2 * bump(above, 0.12)
    colour = ramp(height, {0: "#c8ffe0", 0.14: "#48ffb0", 0.45: "#38d8d8", 0.75: "#c078ff"}, srgb)
    return wash(colour, veil * ease(abs(x), 0.99, 0.66) * ease(y, 1, 0.88))


def ground(rx: float, rz: float) -> None:
    drift(rx, rz, "#b8d8f0")


def crystal(where: Point, r: float, height: float, colour: str, lean: float = 0) -> None:
    rings = [around(r * share, height * t, 6, 12) for share, t in ((0.75, -0.05), (1, 0.74), (0.01, 1))]
    tint = fade((0, 1, 0), {0: blend(colour, "#202880", 0.45), height * 0.6: colour, height: blend(colour, SNOW, 0.7)})
    move(skin(rings, tint, "glass", faceted=True), where, (0, 0, lean))


def cluster(x: float, z: float, size: float, colour: str) -> None:
    with at(x, 0, z, size):
        for dx, dz, r, height, lean in (
            (0, 0, 0.17, 1, -4),
            (-0.14, 0.08, 0.13, 0.66, 24),
            (0.15, 0.1, 0.12, 0.54, -28),
        ):
            crystal((dx, 0, dz), r, height, colour, lean)


def campfire() -> None:
    for point in around(0.24, 0.04, 9):
        egg(point, (0.07, 0.055, 0.07), STONE[1], "matte")
    for point in around(0.17, 0.05, 5, 20):
        rod(point, (0, 0.16, 0), 0.04, WOOD)
    heat = fade((0, 1, 0), {0.1: "#ffe860", 0.3: "#ff9c14", 0.5: "#ff4c10"})
    for x, tip in ((0, 0.55), (-0.08, 0.38), (0.09, 0.42)):
        tongue = curve([(x * 0.5, 0.16, 0.04), (x * 1.5 + 0.04, tip * 0.7, 0.04), (x * 1.3 - 0.02, tip, 0.04)])
        tube(tongue, (0.09, 0.075, 0.008), heat, "fire")
    glow((0, 0.36, 0.2), 0.55)


def camp() -> None:
    ground(1.15, 0.72)
    with at(-0.3, 0, -0.15, 1, 14):
        gores([(0.62, 0), (0.33, 0.55), (0.07, 1.1)], ("#f8dcb0", "#f0cc98"), 10, -0.03, "matte")
        for low, colour in ((0.08, RED), (0.2, "#1870e8"), (0.74, RED)):
            gores([(0.635 - 0.515 * y, y) for y in (low, low + 0.09)], [colour], 10, -0.03)
        for point in around(0.17, 1.36, 5, 15):
            rod((-point[0] * 0.5, 0.95, -point[2] * 0.5), point, 0.022, WOOD)
        with group((0, 0, 0.645), (-27, 0, 0)):
            flap = rounded([(-0.21, 0), (0.21, 0), (0, 0.66)], 0.03)
            slab(flap, 0, 0.01, fade((0, 1, 0), {0: "#ffe060", 0.6: "#f87810"}), "fire", 0.004)
            hoop(flap, 0.01, 0.025, RED, "satin")
    with at(0.28, 0, 0.42, 0.85):
        campfire()
    with at(0.74, 0, 0.02, 0.68), group(scale=(-1, 1, 1)):
        deer()
    trees((0.32, -0.45, 0.8), (-0.94, 0.1, 0.5))


def grotto() -> None:
    ground(1.1, 0.7)
    crag((0, 0, -0.15), 0.76, 0.92, ("#5058b0", "#9098e0"), top=0.4)
    for x, z, r, height, colour, lean in (
        (0.02, -0.4, 0.28, 1.6, "#8030f8", -4),
        (-0.24, -0.3, 0.23, 1.4, "#00d898", 20),
        (0.28, -0.25, 0.22, 1.35, "#f840b8", -24),
        (-0.45, 0, 0.17, 0.95, "#f840b8", 32),
        (0.45, 0, 0.16, 0.95, "#00d898", -38),
    ):
        crystal((x, 0, z), r, height, colour, lean)
    with at(0, 0, 0.46):
        slab(arch(0.27, 0.6), -0.15, 0.16, fade((0, 1, 0), {0: "#d8fff0", 0.25: MINT, 0.6: "#2060b0"}), "fire", 0.005)
        for x, y in (*arc(0, 0.33, 0.32, 0, 180, 7), (0.33, 0.17), (-0.33, 0.17), (0.34, 0.03), (-0.34, 0.03)):
            move(box((0, 0, 0), (0.085, 0.085, 0.16), "#a8d8fc", "satin", 0.04), (x, y, -0.08), (0, 0, x * 160))
        glow((0, 0.5, 0.2), 0.2, "#60ffd0")
    with at(0.02, 0, 0.6, 0.5):
        penguin()
    cluster(0.72, 0.22, 0.7, VIOLET)
    cluster(-0.7, 0.3, 0.55, MINT)


def floe(x: float, z: float, r: float, height: float) -> None:
    corners = around(r, 0, 7, x * 90)[::-1, ::2] * (1, 0.68) * (1 + 0.08 * np.cos(np.arange(7) * 2.4))[:, None]
    for low, high, colour, finish in ((0, height, ICE, "glass"), (height - 0.02, height + 0.05, SNOW, "snow")):
        sheet = slab(rounded(corners, 0.06), (low + high) / 2, (high - low) / 2, colour, finish, 0.02)
        move(sheet, (x, 0, z), (-90, 0, 0))


def bears() -> None:
    ground(1.15, 0.8)
    water = fade((1, 0, 0), {-0.9: "#2848b0", -0.4: "#20c8a8", 0.1: "#1868b8", 0.8: "#7048d0"})
    egg((0, 0.04, 0), (1, 0.02, 0.68), water, "glass")
    floe(0, -0.08, 0.72, 0.14)
    floe(-0.66, 0.36, 0.17, 0.07)
    floe(0.55, 0.46, 0.14, 0.07)
    with at(-0.2, 0.18, -0.15, 1, 10):
        bear(RED, -10)
    with at(0.36, 0.18, 0.04, 0.58, -14):
        bear(VIOLET, 12)
    cluster(0.84, -0.25, 0.65, ICE)
    cluster(-0.88, -0.2, 0.45, ICE)


def observatory() -> None:
    ground(1.05, 0.75)
    with at(-0.12, 0, -0.05):
        drum(0.6, 0, 0.14, STONE[1], "satin")
        drum(0.54, 0.1, 0.72, "#f8e4c8", "satin", 0.04)
        drum(0.62, 0.68, 0.76, GOLD, "gold")
        gores(arc(0, 0.75, 0.56, 0, 90, 16), ("#5838d0", "#6848e8"), 12, 0.02, "candy")
        for turn, pitch in ((-50, 28), (-12, 20), (-24, 55), (22, 24)):
            with at(0, 0.75, 0, 1, turn), group(turn=(-pitch, 0, 0)):
                move(gold_star(0.075), (0, 0, 0.575))
        doorway(0, 0.04, 0.58, 1.4, RED)
        for turn in (-46, 46):
            with group(turn=(0, turn, 0)):
                pane(0, 0.42, 0.54, 1.2, WOOD)
        with group((0, 0.78, 0), (0, -22, 0)), group(turn=(0, 0, -50)):
            drum(0.22, 0.4, 0.57, COAL, "satin")
            for r, low, high, colour in ((0.13, 0.5, 0.85, GOLD), (0.165, 0.8, 1.15, ICING), (0.2, 1.1, 1.26, GOLD)):
                drum(r, low, high, colour, "gold" if colour == GOLD else "candy", 0.08)
            egg((0, 1.26, 0), (0.165, 0.04, 0.165), "#80f0ff", "lamp")
        glow((0, 0.35, 0.85), 0.35)
    with at(0.66, 0, 0.36, 0.55, -10):
        elf(VIOLET, RED)
    trees((-0.82, 0.15, 0.55), (0.76, -0.2, 0.62))


def fox() -> None:
    coat = "#ff7c20"
    brush = curve([(0.1, 0.1, -0.1), (0.6, 0.08, -0.05), (0.66, 0.55, -0.1), (0.45, 0.9, -0.15)])
    fire = fade((0, 1, 0), {0.48: coat, 0.56: FUR, 0.75: "#b8ffe0"})
    tube(brush, (0.07, 0.17, 0.22, 0.15, 0.02), fire, "skin")
    egg((0, 0.27, 0), (0.23, 0.32, 0.21), coat, "skin")
    egg((0, 0.38, 0.11), (0.14, 0.18, 0.12), FUR, "skin")
    for side in (1, -1):
        rod((0.09 * side, 0.3, 0.15), (0.08 * side, 0.04, 0.21), 0.048, fade((0, 1, 0), {0.08: WOOD, 0.2: coat}))
        egg((0.19 * side, 0.11, 0.03), (0.11, 0.12, 0.16), coat, "skin")
    with group((0, 0.7, 0.05), (-18, 0, 8)):
        top = top_of(egg((0, 0, 0), (0.25, 0.2, 0.19), coat, "skin"))
        for side in (1, -1):
            rod((0.08 * side, -0.08, 0.09), (0.3 * side, -0.06, 0.02), (0.1, 0.07, 0.012), FUR, "skin")
            egg(top(0.1 * side, 0.035), (0.026, 0.036, 0.018), COAL, "candy")
            with group((0.15 * side, 0.12, 0), (0, 0, -18 * side)):
                ear = rounded([(-0.1, 0), (0.1, 0), (0, 0.26)], 0.04)
                puff(ear, 0, 0.045, coat, "skin")
                puff(ear * 0.6 + (0, 0.03), 0.035, 0.02, WOOD, "skin")
        rod((0, -0.05, 0.14), (0, -0.06, 0.25), (0.075, 0.035), FUR, "skin")
        ball((0, -0.04, 0.28), 0.032, COAL, "candy")


def fire_fox() -> None:
    """In Finland the lights are sparks from a fox's tail."""
    ground(1.05, 0.65)
    crag((-0.1, 0, -0.05), 0.62, 0.42, STONE, top=0.72)
    with at(-0.2, 0.44, 0, 0.95):
        fox()
    for x, y, r in ((0.36, 1.44, 0.07), (0.58, 1.3, 0.05), (0.7, 1.5, 0.08)):
        move(gold_star(r), (x, y, -0.1))
    glow((0.28, 1.25, 0.1), 0.3, "#60ffd0")
    trees((0.78, -0.05, 0.68))
    cluster(-0.78, 0.2, 0.5, VIOLET)
    cluster(0.45, 0.42, 0.32, MINT)


def ice_tower(x: float, z: float, r: float, height: float, colour: str) -> None:
    with at(x, 0, z):
        wall = fade((0, 1, 0), {0: "#3c90e8", height: "#c0ecff"})
        skin([around(r, y, 8, 22.5) for y in (0, height)], wall, "glass", faceted=True)
        drum(r * 1.2, height - 0.04, height + 0.04, SNOW, "snow", 0.3)
        for point in around(r * 1.08, height - 0.03, 10):
            rod(point, point - (0, 0.09, 0), (0.028, 0.004), SNOW, "snow")
        roof = fade((0, 1, 0), {height: colour, height + r * 3.4: blend(colour, SNOW, 0.55)})
        bulb = ((0.95, 0), (1.15, 0.6), (0.45, 1.7), (0.01, 2.9))
        skin([around(r * w, height + r * h, 8, 22.5) for w, h in bulb], roof, "glass", faceted=True)
        ball((0, height + r * 2.9, 0), 0.032, GOLD, "gold")
        pane(0, height - 0.28, r * 0.93, r * 5.5)


def palace() -> None:
    ground(1.2, 0.75)
    ice_tower(0, -0.25, 0.24, 1.2, VIOLET)
    for side in (1, -1):
        ice_tower(0.44 * side, -0.15, 0.17, 0.9, MINT)
        ice_tower(0.8 * side, 0.14, 0.17, 0.55, ROSE)
        box((0.5 * side, 0.19, 0.14), (0.3, 0.19, 0.07), "#68b8f4", "glass")
        for x in (0.38, 0.54):
            box((x * side, 0.41, 0.14), (0.05, 0.045, 0.075), SNOW, "snow")
        cluster(0.52 * side, 0.46, 0.3, MINT)
    front = rounded([(-0.3, 0), (0.3, 0), (0.3, 0.55), (0, 0.82), (-0.3, 0.55)], 0.03)
    slab(front, 0.15, 0.16, "#98d8fc", "glass")
    tube([(-0.33, 0.54, 0.29), (-0.02, 0.83, 0.29), (0.02, 0.83, 0.29), (0.33, 0.54, 0.29)], 0.045, SNOW, "snow")
    slab(arch(0.16, 0.44), 0.31, 0.01, fade((0, 1, 0), {0: "#ffe880", 0.44: "#ff9c18"}), "fire", 0.004)
    hoop(arch(0.16, 0.44), 0.32, 0.028, SNOW, "snow")
    with at(0, 0.6, 0.32):
        snowflake(0.1, 0.014, VIOLET, "glass")
    for i in range(3):
        box((0, 0.07 - i * 0.03, 0.38 + i * 0.08), (0.2 + i * 0.04, 0.025, 0.06), "#c0e8ff", "glass")
    glow((0, 0.3, 0.55), 0.4)


def crystals() -> None:
    ground(0.5, 0.34)
    cluster(-0.08, -0.04, 0.85, VIOLET)
    cluster(0.24, 0.14, 0.4, MINT)


def spruces() -> None:
    ground(0.55, 0.35)
    with group(scale=(0.8, 1, 0.8)):
        trees((-0.2, -0.08, 1), (0.3, 0.14, 0.66))


def snow_lantern() -> None:
    ground(0.5, 0.42)
    turned([(0.27, 0), (0.2, 0.25), (0, 0.5)], "#ffc850", "fire")
    for r, y, count in ((0.3, 0.07, 9), (0.24, 0.23, 7), (0.15, 0.39, 5), (0, 0.54, 1)):
        for point in around(r, y, count, y * 200):
            ball(point, 0.088, SNOW, "snow")
    glow((0, 0.25, 0.42), 0.32)


LANDMARKS: list[Model] = [camp, grotto, bears, observatory, fire_fox, palace]
PROPS: list[Model] = [spruces, crystals, snow_lantern]
SKIES: dict[Model, Sky] = {
    model: partial(curtain, phase) for model, phase in ((camp, 0), (bears, 2.6), (fire_fox, 4.4), (palace, 1.5))
}
