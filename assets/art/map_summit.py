"""Silent Night Summit on the map."""

from __future__ import annotations

import numpy as np
from PIL import Image

from buildings import chimney, shell
from canvas import bump, ease, lay, stack, twinkle, wash
from items import sack, sleigh_body
from kit import Model, ball, box, egg, group, move, top_of, tube
from landmarks import chapel
from map_highland_folk import bobble_hat, face, santa, scarf
from map_highland_kit import (
    Sky,
    Weather,
    at,
    bare,
    crag,
    doorway,
    drift,
    festoon,
    glow,
    lantern,
    pane,
    ring,
    rod,
    sag,
    trees,
    turned,
)
from ornaments import bow, gold_star
from props import IRON, WOOD, lit_tree
from reindeer import deer
from shapes import GOLD, GREEN, ICING, RED, SNOW, Array, arc, at_height, curve, ramp, resample, srgb

WEATHER = Weather(
    "#0c1040",
    "#181c58",
    (
        ((-2.4, 3.1, 4.4), (3, 1.9), 260, "#dce4ff"),
        ((2.4, -3.6, 3), (7, 5), 70, "#c8b8ff"),
        ((4.5, 2.5, -0.8), (3, 3), 240, "#a8c8ff"),
    ),
    0.7,
)
STONE, TIMBER, BLUE = ("#77739f", "#b0a8cc"), "#c07838", "#1870e8"


def stars(x: Array, y: Array) -> Image.Image:
    spots = ((-0.78, 0.5, 0.07), (-0.5, 0.82, 0.05), (0.8, 0.78, 0.06))
    return wash("#fff0c0", np.sum([twinkle(x - u, y - v, r) for u, v, r in spots], axis=0))


def moon(x: Array, y: Array) -> Image.Image:
    u, v = (x - 0.16) / 0.52, (y - 0.36) / 0.52
    r = np.hypot(u, v)
    disc = ramp(np.hypot(u + 0.25, v - 0.25), {0.3: "#fffbe0", 1.3: "#ffdc90"}, srgb)
    for a, b, size in ((-0.45, 0.5, 0.17), (0.2, 0.72, 0.1), (0.62, -0.3, 0.15), (-0.7, 0.05, 0.09)):
        lay(disc, "#f0cc90", ease(np.hypot(u - a, v - b), size, size - 0.03) * 0.45)
    halo = wash("#d8d8ff", 0.5 * ease(r, 1.22, 0.85))
    return stack(stars(x, y), halo, wash(disc, ease(r, 1.005, 0.995)))


def north_star(x: Array, y: Array) -> Image.Image:
    u, v = x - 0.42, y - 0.66
    light = twinkle(u, v, 0.32) + twinkle(u + v, u - v, 0.22) + 0.3 * bump(np.hypot(u, v), 0.17)
    return stack(stars(x, y), wash("#fff0b8", light))


def ground(rx: float, rz: float) -> None:
    drift(rx, rz, "#98a8e8")


def cable_car() -> None:
    ground(1.22, 0.72)
    crag((0.58, 0, -0.15), 0.52, 1.15, STONE, top=0.4)
    crag((0, 0, -0.3), 0.42, 0.6, STONE)
    low, high = np.array((-0.88, 1.38, 0.25)), np.array((0.68, 1.82, 0))
    for top, foot in ((low, 0), (high, 1.1)):
        for dx in (-0.13, 0.13):
            rod((top[0] + dx, foot, top[2]), top, 0.032, TIMBER)
        for t in (0.25, 0.55):
            y, half = foot + (top[1] - foot) * t, 0.13 * (1 - t)
            rod((top[0] - half, y, top[2]), (top[0] + half, y, top[2]), 0.022, TIMBER)
        egg(top + (0, 0, 0.04), (0.11, 0.11, 0.04), RED, "candy")
        ball(top + (0, 0, 0.07), 0.045, GOLD, "gold")
    cable = sag(low + (0, 0.1, 0.04), high + (0, 0.1, 0.04), 0.05)
    tube(cable, 0.016, "#d8e0ff", "satin")
    with group(cable[10], (0, -20, 0)):
        rod((0, 0, 0), (0, -0.3, 0), 0.028, GOLD, "gold")
        rod((-0.1, -0.02, 0), (0.1, 0.03, 0), 0.04, GOLD, "gold")
        box((0, -0.6, 0), (0.34, 0.3, 0.22), RED, "candy", 0.09)
        box((0, -0.29, 0), (0.34, 0.06, 0.23), SNOW, "snow", 0.06)
        box((0, -0.69, 0), (0.348, 0.022, 0.228), GOLD, "gold")
        for x in (-0.19, 0, 0.19):
            box((x, -0.52, 0.21), (0.075, 0.11, 0.02), "#ffcc50", "fire")
        box((0.33, -0.52, 0), (0.02, 0.11, 0.13), "#ffb038", "fire")
        move(gold_star(0.075), (0, -0.79, 0.23))
        glow((0, -0.55, 0.5), 0.4)
    trees((-0.45, 0.2, 0.42), (0.25, 0.35, 0.5), (0.85, 0.3, 0.4))


def refuge() -> None:
    ground(1.1, 0.75)
    crag((0.35, 0, -0.45), 0.65, 1.7, STONE, top=0.04)
    crag((-0.45, 0, -0.45), 0.5, 1.25, STONE, top=0.04)
    with at(-0.1, 0, 0.16, 1, -20):
        shell(0.46, 0.3, 0.55, 0.92, TIMBER, RED)
        chimney(-0.26, 1.02, 0)
        doorway(0, 0, 0.31, 1, RED, ICING)
        for x in (-0.29, 0.29):
            pane(x, 0.22, 0.31)
        pane(0, 0.66, 0.31)
        box((0, 0.42, 0.37), (0.4, 0.018, 0.08), WOOD, "satin")
        rod((-0.38, 0.53, 0.44), (0.38, 0.53, 0.44), 0.016, ICING)
        for x in np.linspace(-0.38, 0.38, 9):
            rod((x, 0.43, 0.44), (x, 0.53, 0.44), 0.013, ICING)
        with at(0.47, 0, 0, 1, 90):
            pane(0, 0.25, 0)
        glow((0, 0.25, 0.62), 0.45)
    for lean, colour in ((14, RED), (-14, GOLD)):
        move(box((0, 0, 0), (0.035, 0.3, 0.012), colour, "candy"), (0.62, 0.28, 0.45 + lean / 900), (0, 0, lean))
    trees((-0.86, 0.15, 0.6), (0.9, 0.1, 0.5))


def caroller(colour: str, book: str, sway: float) -> None:
    with group(turn=(0, 0, sway)):
        egg((0, 0.26, 0), (0.32, 0.3, 0.3), SNOW, "snow")
        scarf(0.53, 0.19, colour)
        with group((0, 0.73, 0), (-20, 0, sway)):
            face(top_of(ball((0, 0, 0), 0.23, SNOW, "snow")), 0, 0.22, singing=True)
            rod((0, -0.01, 0.22), (0.05, -0.01, 0.33), (0.035, 0.008), "#ff7408", "skin")
            bobble_hat(0.16, 0.19, colour)
        for side in (1, -1):
            with group((0, 0.33, 0.38), (20, 22 * side, 0)):
                box((0.085 * side, 0, 0), (0.085, 0.1, 0.012), book, "satin")
                box((0.078 * side, 0.012, -0.016), (0.078, 0.1, 0.01), ICING, "skin")
            ball((0.18 * side, 0.31, 0.33), 0.05, colour, "satin")


def note(x: float, y: float, lean: float) -> None:
    with group((x, y, 0.1), (0, 0, lean)):
        egg((0, 0, 0), (0.065, 0.05, 0.03), "#ffd850", "fire")
        rod((0.05, 0, 0), (0.05, 0.22, 0), 0.016, "#ffd850", "fire")
        rod((0.05, 0.22, 0), (0.14, 0.15, 0), (0.026, 0.014), "#ffd850", "fire")


def choir() -> None:
    ground(1.08, 0.65)
    for x, z, size, colour, book, sway in (
        (0.08, -0.15, 1.12, RED, GREEN, 2),
        (-0.46, 0.2, 0.82, GREEN, RED, 6),
        (0.6, 0.22, 0.68, BLUE, RED, -7),
    ):
        with at(x, 0, z, size):
            caroller(colour, book, sway)
    crook = np.vstack([[(-0.84, 0), (-0.84, 0.8)], arc(-0.66, 1.5, 0.18, 180, 0)])
    tube(at_height(crook, -0.1), 0.032, IRON, "candy")
    lantern((-0.48, 1.3, -0.1), 0.13)
    for x, y, lean in ((0.55, 1.1, -12), (0.8, 1.34, 8), (0.42, 1.5, 12)):
        note(x, y, lean)
    trees((0.78, -0.25, 0.7))


def bell_bridge() -> None:
    ground(1.22, 0.7)
    for x, r in ((-0.68, 0.38), (0.68, 0.39)):
        crag((x, 0, 0), r, 0.7, STONE, top=0.72)
        rod((x * 0.85, 0.7, -0.05), (x * 0.8, 1.62, -0.05), 0.055, TIMBER)
        lantern((x * 1.1, 0.85, 0.15), 0.08)
    for point in sag((-0.46, 0.66, 0.15), (0.46, 0.66, 0.15), 0.2, 9):
        move(box((0, 0, 0), (0.05, 0.018, 0.16), TIMBER, "satin"), point, (0, 0, point[0] * 75))
    festoon((-0.46, 0.78, 0.32), (0.46, 0.78, 0.32), 0.22)
    box((0, 1.58, -0.05), (0.68, 0.045, 0.06), TIMBER, "satin")
    for turn in (0, 180):
        with at(0, 1.9, -0.05, 1, turn), group(turn=(0, 0, -20)):
            box((0.38, 0, 0), (0.42, 0.03, 0.2), RED, "satin")
            box((0.37, 0.06, 0), (0.42, 0.05, 0.21), SNOW, "snow", 0.05)
    with group((0, 1.52, 0), (0, 0, 12)):
        turned([(0, -0.5), (0.38, -0.56), (0.24, -0.4), (0.22, -0.04), (0, 0)], GOLD, "gold", 0.25)
        ring(0.32, -0.52, 0.035, GOLD)
        ball((0.04, -0.62, 0.08), 0.075, "#e08808", "gold")
        with at(0, -0.03, 0.18, 0.7):
            bow(RED, "#8c0010", "candy")
    trees((-0.92, 0.32, 0.45), (0.55, 0.46, 0.36), (0.92, 0.3, 0.48))


def high_chapel() -> None:
    ground(1.15, 0.8)
    crag((0, 0, -0.1), 0.85, 0.24, STONE, top=0.85)
    with at(-0.18, 0.26, -0.12, 1.05, 18), group(scale=(1.2, 0.92, 1)):
        chapel()
        glow((0, 0.3, 0.8), 0.3)
    with at(0.6, 0.26, 0.05, 0.62):
        bare(lit_tree)
    for i in range(3):
        box((0.06 + i * 0.02, 0.2 - i * 0.08, 0.56 + i * 0.08), (0.19, 0.05, 0.08), "#c8c8f0", "satin")
    for x in (-0.24, 0.42):
        lantern((x, 0.13, 0.72), 0.075)
    trees((-0.92, 0.2, 0.66))


def launch() -> None:
    ground(1.28, 0.68)
    crag((0.42, 0, -0.1), 0.62, 0.62, STONE, top=0.35)
    with group(turn=(0, -10, 0)):
        run = resample(curve([(-1.1, 0.2), (-0.4, 0.24), (0.42, 0.72)]), 15)
        for (x, y), (dx, dy) in zip(run, np.gradient(run, axis=0), strict=True):
            plank = box((0, 0, 0), (0.052, 0.025, 0.26), TIMBER, "satin")
            move(plank, (x, y, 0.15), (0, 0, np.degrees(np.arctan2(dy, dx))))
        tube(at_height(run, 0.42), 0.035, RED, "candy")
        for x, y in run[::2]:
            rod((x, 0, 0.38), (x, y, 0.38), 0.028, WOOD)
            ball((x, y, 0.46), 0.036, "#ffe880", "fire")
        with group((-0.48, 0.72, 0.15), (0, 0, 17), 0.92):
            sleigh_body()
            with at(-0.36, 0.42, -0.03, 0.55):
                sack()
            with at(0.06, -0.1, 0, 0.8, 12):
                santa()
        with group((0.58, 0.86, 0.15), (0, 0, 24), 0.74):
            deer()
            glow((0.27, 0.9, 0.6), 0.2, "#ff5040")
        tube(sag((-0.18, 0.98, 0.28), (0.54, 1.3, 0.32), 0.06), 0.013, GOLD, "gold")
        glow((-0.3, 0.4, 0.7), 0.4)
    trees((0.95, 0.2, 0.5), (0.55, 0.42, 0.32))


def night_firs() -> None:
    ground(0.55, 0.36)
    crag((0.26, 0, 0.1), 0.22, 0.26, STONE, top=0.4)
    trees((-0.12, -0.05, 0.9))


def peaks() -> None:
    ground(0.62, 0.4)
    crag((-0.1, 0, -0.05), 0.4, 0.8, STONE, top=0.05)
    crag((0.28, 0, 0.12), 0.25, 0.42, STONE, top=0.08)


def cairn() -> None:
    ground(0.42, 0.34)
    for x, y, r in ((0, 0.07, 0.27), (0.02, 0.22, 0.21), (-0.01, 0.35, 0.16)):
        egg((x, y, 0), (r, 0.095, r * 0.85), STONE[1], "satin")
    lantern((0, 0.56, 0), 0.11)


LANDMARKS: list[Model] = [refuge, cable_car, choir, bell_bridge, high_chapel, launch]
PROPS: list[Model] = [night_firs, peaks, cairn]
SKIES: dict[Model, Sky] = {high_chapel: north_star, launch: moon}
