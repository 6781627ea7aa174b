"""The buildings and street furniture of Gearshift City's scene."""

from __future__ import annotations

from unittest.mock import patch

import numpy as np

import fittings
import greenery
import homes
from district_kit import blob, blobs
from district_plants import CHERRY
from fittings import CREAM, NAVY, awning, block, clock_face, cone, flag, pavement, put, walls, window
from kit import Model, Point, box, group, hoop, move, pose, skin, slab, tube
from ornaments import gold_star
from shapes import GOLD, WHITE, arc, at_height, blend, curve, fade, oval
from world_city_kit import (
    BLUE,
    GAY,
    LIME,
    PINK,
    SCARLET,
    TEAL,
    YELLOW,
    archway,
    gear,
    panel,
    post,
    rod,
    shrub,
    spin,
)
from world_city_traffic import car, fire_engine, glass, person


def pictogram(text: str, at: Point, height: float, _colour: str) -> None:
    """What a signboard shows in place of its word."""
    with group(at, scale=height):
        if text == "P":
            box((0, -0.08, 0), (0.58, 0.17, 0.03), WHITE, "lamp")
            panel([(-0.42, 0), (0.38, 0), (0.2, 0.38), (-0.3, 0.38)], 0, 0.04, WHITE, "lamp", 0.1)
            blobs([(-0.3, -0.27, 0.03), (0.3, -0.27, 0.03)], (0.17, 0.17, 0.05), [YELLOW], "lamp")
            return
        for x in (-1.3, 0, 1.3):
            if text == "DINER":
                move(gold_star(0.6), (x, 0, 0))
            else:
                drop = np.vstack([arc(x, -0.17, 0.36, 150, 390, 20), [(x, 0.56)]])
                slab(drop, 0, 0.04, YELLOW if text == "FUEL" else WHITE, "lamp", 0.005)


def wordless(model: Model) -> None:
    with patch.object(fittings, "lettering", pictogram):
        model()


def office(colour: str, wall: str) -> None:
    """A depot with a glazed lookout, a wireless mast and the city's gear."""
    pavement(0.9, 0.5)
    block(0, -0.05, (0.76, 0.3), (0, 0.48), wall)
    block(0, -0.05, (0.77, 0.31), (0, 0.09), colour)
    block(0, -0.05, (0.82, 0.36), (0.5, 0.59), colour, 0.08)
    block(0, -0.05, (0.75, 0.29), (0.55, 0.598), blend(colour, WHITE, 0.35))
    block(0, -0.05, (0.78, 0.32), (0.42, 0.5), WHITE)
    for half in walls(0.78, 0.27):
        for i, x in enumerate(np.arange(-half + 0.04, half - 0.02, 0.06)):
            box((x, 0.44 + i % 2 * 0.04, 0), (0.03, 0.02, 0.006), NAVY, "satin")
    with group((0, 0, 0.25)):
        for x in (-0.53, 0.53):
            window(x, 0.26, 0.16, 0.095, bars=1)
    with group((0.76, 0, -0.05), (0, 90, 0)):
        window(0, 0.26, 0.17, 0.095, bars=1)
    block(0, 0.03, (0.29, 0.3), (0, 0.88), wall)
    with group((0, 0, 0.33)):
        window(0, 0.17, 0.14, 0.15, colour, 1)
        awning(0, 0.44, 0.25, colour)
        gear((0, 0.66, 0.03), 0.175, colour)
    block(0, 0.03, (0.38, 0.37), (0.86, 0.92), colour, 0.14)
    spin((0, 0, 0.03), [(0.29, 0.92), (0.37, 1.17)], glass(1.03, 0.12), "glass", 8)
    for x, z in arc(0, 0, 1, 22.5, 337.5, 8):
        rod((0.29 * x, 0.92, 0.03 + 0.29 * z), (0.37 * x, 1.17, 0.03 + 0.37 * z), 0.016, WHITE)
    post((0, 1.16, 0.03), 0.41, 0.04, WHITE)
    spin((0, 1.2, 0.03), curve([(0.39, 0), (0.3, 0.13), (0, 0.17)]), colour, "candy")
    post((0, 1.35, 0.03), 0.075, 0.04, WHITE)
    blob((0, 1.42, 0.03), (0.06, 0.08, 0.06), "#ffa800", "lamp")
    for dx in (-0.09, 0.09):
        rod((-0.58 + dx, 0.58, -0.05), (-0.58, 1.2, -0.05), 0.016, WHITE)
    for y in (0.72, 0.86, 1):
        rod((-0.58 - (1.25 - y) * 0.14, y, -0.05), (-0.58 + (1.25 - y) * 0.14, y, -0.05), 0.014, WHITE)
    blob((-0.58, 1.22, -0.05), 0.045, SCARLET, "lamp")
    for start in (-40, 140):
        tube(at_height(arc(-0.58, 1.22, 0.11, start, start + 80, 10), -0.05), 0.014, GOLD, "gold")
    flag((0.56, 0.59, -0.05), 0.44, YELLOW)
    shrub(-0.62, 0.38, 0.085)
    shrub(0.52, 0.38, 0.085, bloom=YELLOW)
    put(cone, (0.78, 0, 0.4), 0.2)


def town_hall(roof: str) -> None:
    wall = "#ffdca0"
    pavement(0.8, 0.48)
    block(0, -0.05, (0.7, 0.27), (0, 0.66), wall)
    for y in (0.32, 0.64):
        block(0, -0.05, (0.725, 0.295), (y, y + 0.04), WHITE)
    with group((0, 0.68, -0.05), scale=(1.04, 1, 0.43)):
        spin((0, 0, 0), [(1, 0), (0.82, 0.2), (0, 0.23)], roof, "satin", 4)
    for y in (0.17, 0.5):
        with group((0, 0, 0.22)):
            for x in (-0.58, -0.41, 0.41, 0.58):
                window(x, y, 0.045, 0.08)
        with group((0.7, 0, -0.05), (0, 90, 0)):
            for x in (-0.12, 0.12):
                window(x, y, 0.05, 0.08)
    for i in range(3):
        block(0, 0.3, (0.38 - i * 0.03, 0.18 - i * 0.03), (0, 0.03 + i * 0.03), WHITE)
    archway(0, 0.08, 0.44, 0.09, 0.225, SCARLET)
    for x in (-0.27, -0.13, 0.13, 0.27):
        post((x, 0.08, 0.36), 0.034, 0.52, WHITE, "skin")
    panel([(-0.38, 0.58), (0.38, 0.58), (0.38, 0.64), (0, 0.84), (-0.38, 0.64)], 0.26, 0.15, WHITE, "skin")
    gear((0, 0.69, 0.42), 0.075, roof)
    block(0, -0.02, (0.19, 0.19), (0.7, 1.34), wall)
    for y in (0.93, 1.32):
        block(0, -0.02, (0.225, 0.225), (y, y + 0.045), WHITE)
    with group((0, 0, -0.02)):
        for _ in walls(0.19, 0.19):
            put(clock_face, (0, 1.14, 0), 1.15)
    spin((0, 1.36, -0.02), curve([(0.2, 0), (0.22, 0.18), (0.04, 0.27), (0.01, 0.4)]), roof, "candy")
    blob((0, 1.77, -0.02), 0.04, GOLD, "gold")
    for x in (-0.52, 0.52):
        flag((x, 0.86, 0), 0.32, YELLOW)
        shrub(x * 1.1, 0.36, 0.075)


def skyscraper(colour: str) -> None:
    pavement(0.56, 0.44)
    tint = fade((-0.5, 1, 0), {0: blend(colour, NAVY, 0.25), 1: colour, 2.1: blend(colour, "#e0ffff", 0.6)})
    for rx, low, high, bays in ((0.42, 0, 1.05, 4), (0.32, 1.05, 1.55, 3), (0.2, 1.55, 1.85, 2)):
        rz = rx * 0.75
        block(0, 0, (rx, rz), (low, high), tint)
        block(0, 0, (rx + 0.03, rz + 0.03), (high - 0.03, high + 0.035), CREAM)
        for y in np.arange(high - 0.17, low + 0.08, -0.16):
            block(0, 0, (rx + 0.006, rz + 0.006), (y, y + 0.018), blend(colour, WHITE, 0.7))
        for half in walls(rx, rz):
            for x in np.linspace(-half + 0.015, half - 0.015, bays + 1):
                box((x, (low + high) / 2, 0), (0.017, (high - low) / 2, 0.018), CREAM, "skin")
    block(0, 0.33, (0.24, 0.09), (0.22, 0.28), GOLD)
    box((0, 0.11, 0.33), (0.13, 0.11, 0.02), NAVY, "candy")
    spin((0, 1.88, 0), curve([(0.17, 0), (0.15, 0.12), (0.03, 0.17), (0.008, 0.42)]), GOLD, "gold")
    for x in (-0.38, 0.38):
        shrub(x, 0.38, 0.07)


def fire_station() -> None:
    brick = "#e8603c"
    pavement(0.76, 0.56)
    block(0.14, -0.18, (0.52, 0.28), (0, 0.66), brick)
    block(0.14, -0.18, (0.56, 0.32), (0.64, 0.71), CREAM)
    block(0.14, -0.18, (0.5, 0.26), (0.7, 0.72), "#7080a8")
    panel([(-0.14, 0.66), (0.46, 0.66), (0.46, 0.78), (0.16, 0.95), (-0.14, 0.78)], 0.11, 0.04, CREAM)
    gear((0.16, 0.76, 0.16), 0.11, SCARLET)
    for x, door in ((-0.09, NAVY), (0.39, SCARLET)):
        archway(x, 0, 0.56, 0.22, 0.1, CREAM)
        archway(x, 0, 0.52, 0.18, 0.112, door)
    for y in (0.08, 0.17, 0.26, 0.35):
        box((0.39, y, 0.125), (0.17, 0.008, 0.006), WHITE, "skin")
    block(-0.52, -0.1, (0.17, 0.2), (0, 0.92), brick)
    block(-0.52, -0.1, (0.2, 0.23), (0.88, 0.94), CREAM)
    with group((-0.52, 0, 0.1)):
        for y in (0.3, 0.64):
            window(0, y, 0.06, 0.1)
        for x in (-0.14, 0.14):
            rod((x, 0.94, -0.03), (x, 1.16, -0.03), 0.022, CREAM)
    spin((-0.52, 0.96, 0), curve([(0.1, 0), (0.06, 0.05), (0.06, 0.15), (0, 0.16)]), GOLD, "gold")
    spin((-0.52, 1.16, -0.1), [(0.31, 0), (0, 0.24)], SCARLET, "satin", 4)
    with group((0.66, 0, -0.18), (0, 90, 0)):
        window(0, 0.38, 0.14, 0.1, bars=1)
    put(fire_engine, (-0.08, 0, 0.36), 0.56, -18)
    post((0.58, 0, 0.42), 0.04, 0.13, YELLOW)
    shrub(-0.6, 0.34, 0.075)


def doughnut_shop(icing: str, wall: str) -> None:
    pavement(0.76, 0.5)
    block(-0.12, -0.08, (0.52, 0.28), (0, 0.5), wall, 0.08)
    block(-0.12, -0.08, (0.56, 0.32), (0.48, 0.56), WHITE, 0.1)
    block(-0.12, -0.08, (0.5, 0.26), (0.55, 0.57), icing, 0.08)
    with group((-0.12, 0, 0.2)):
        window(-0.16, 0.2, 0.25, 0.11, bars=2)
        window(0.3, 0.17, 0.08, 0.15, icing)
        awning(0, 0.47, 0.5, icing, 9)
    with group((-0.12, 0.82, -0.04), (-14, 0, 0)):
        hoop(oval(0, 0, 0.19, 0.19), 0, 0.11, "#e8a048", "satin")
        hoop(oval(0, 0, 0.185, 0.185), 0.035, 0.096, icing, "candy")
        for i, (x, y) in enumerate(arc(0, 0, 0.185 + 0.035 * (-1.0) ** np.arange(14), 0, 334, 14)):
            tip = (x + 0.025 * np.cos(i * 2), y + 0.025 * np.sin(i * 2), 0.125)
            rod((x, y, 0.125), tip, 0.011, (WHITE, YELLOW, TEAL)[i % 3])
    rod((0.6, 0, 0.26), (0.6, 0.5, 0.26), 0.012, WHITE)
    spin((0.6, 0.4, 0.26), [(0.24, 0), (0.14, 0.09), (0, 0.13)], YELLOW, "skin", 8)
    post((0.6, 0.14, 0.26), 0.12, 0.025, WHITE)
    shrub(-0.58, 0.38, 0.07)


def lighthouse(colour: str) -> None:
    blob((0.1, 0, 0), (0.72, 0.01, 0.5), "#d8f8ff", "lamp")
    rocks = [(0.1 + 0.5 * x, 0.06, 0.32 * z) for x, z in arc(0, 0, 1, 0, 330, 12)]
    blobs(rocks, [[0.11 + i % 3 * 0.025] for i in range(12)], ["#a8a8c0", "#c8c4cc"])
    blob((0.1, 0.1, 0), (0.5, 0.12, 0.32), "#78c840", "matte")
    for i in range(5):
        spin((0, 0.15, 0), [(0.25 - n * 0.02, n * 0.2) for n in (i, i + 1)], WHITE if i % 2 else colour, "candy")
    archway(0, 0.18, 0.36, 0.055, 0.245, NAVY)
    blob((0, 0.66, 0.195), (0.04, 0.055, 0.02), NAVY)
    post((0, 1.14, 0), 0.24, 0.05, NAVY)
    post((0, 1.19, 0), 0.13, 0.24, "#ffe060", "lamp")
    move(hoop(oval(0, 0, 0.22, 0.22), 0, 0.013, WHITE, "skin"), (0, 1.27, 0), (90, 0, 0))
    spin((0, 1.42, 0), curve([(0.19, 0), (0.12, 0.13), (0, 0.17)]), colour, "candy")
    blob((0, 1.62, 0), 0.04, GOLD, "gold")
    panel([(0.22, 0.1), (0.56, 0.1), (0.56, 0.38), (0.39, 0.52), (0.22, 0.38)], 0.02, 0.14, CREAM)
    for x, turn in ((0.29, 40), (0.49, -40)):
        move(box((0, 0, 0), (0.15, 0.022, 0.17), BLUE, "satin"), (x, 0.46, 0.02), (0, 0, turn))
    with group((0.4, 0, 0.16)):
        window(0, 0.3, 0.045, 0.045)


def house(wall: str, tiles: str) -> None:
    homes.house(wall, tiles)
    pose(scale=(1.08, 1, 0.9))


def lamp() -> None:
    iron = "#1c5c70"
    spin((0, 0, 0), curve([(0.13, 0), (0.11, 0.08), (0.05, 0.14), (0.035, 0.4), (0.03, 1)]), iron, "candy")
    tube(curve([(-0.2, 0.86, 0), (-0.17, 0.7, 0), (0.17, 0.7, 0), (0.2, 0.86, 0)]), 0.024, iron, "candy")
    for x, y in ((-0.2, 0.92), (0.2, 0.92), (0, 1.1)):
        blob((x, y, 0), 0.1, "#ffe888", "lamp")
        blob((x, y + 0.095, 0), (0.06, 0.035, 0.06), iron, "candy")
    shrub(0, 0.03, 0.07, 0.42)


def cherry_tree() -> None:
    greenery.oak(CHERRY)
    petals = np.random.default_rng(1).uniform(-1, 1, (16, 3)) * (0.4, 0, 0.2)
    blobs(petals, (0.03, 0.008, 0.03), [CHERRY[1], CHERRY[2]], "skin")


def balloon() -> None:
    profile = curve([(0.12, 0.36), (0.26, 0.56), (0.58, 0.92), (0.48, 1.4), (0, 1.48)])[::2]
    c, s = oval(0, 0, 1, 1)[::6].T
    gores = [np.c_[r * (0.84 + 0.17 * c), np.full(len(c), y), -r * 0.29 * s] for r, y in profile]
    for i in range(12):
        with group(turn=(0, i * 30 + 15, 0)):
            skin(gores, (SCARLET, YELLOW, TEAL, WHITE)[i % 4], "skin")
    post((0, 0, 0), 0.13, 0.15, "#c88038")
    post((0, 0.13, 0), 0.145, 0.035, CREAM)
    person((0, 0.04, 0), BLUE, "#ffc8a0", "#382018", 0.28)
    for x in (-0.125, 0.125):
        rod((x, 0.15, 0), (x, 0.4, 0), 0.01, NAVY)


def airship() -> None:
    profile = curve([(0, -1), (0.24, -0.7), (0.42, 0.1), (0.33, 0.85), (0, 0.98)])
    with group(turn=(0, 0, -90)):
        spin((0, 0, 0), profile, CREAM, "candy")
        for low, high, colour in ((-1, -0.72, BLUE), (-0.5, -0.32, SCARLET), (0.46, 0.6, SCARLET), (0.8, 0.98, GOLD)):
            ys = np.linspace(low, high, 12)
            spin((0, 0, 0), np.c_[np.interp(ys, profile[:, 1], profile[:, 0]) + 0.008, ys], colour, "candy")
    for turn in (0, 90, 180):
        with group(turn=(turn, 0, 0)):
            panel([(-0.98, 0.05), (-0.55, 0.2), (-0.8, 0.44), (-1.04, 0.44)], 0, 0.02, SCARLET, "candy", 0.06)
    gear((0.08, 0.02, 0.38), 0.25, BLUE)
    box((0.1, -0.44, 0), (0.34, 0.095, 0.12), BLUE, "candy", 0.06)
    blobs([(x, -0.45, 0.12) for x in (-0.1, 0.03, 0.16, 0.29)], (0.042, 0.042, 0.015), ["#ffe888"], "lamp")
    for i, x in enumerate(np.linspace(-1.1, -1.7, 4)):
        y = 0.04 * np.sin(i * 1.5)
        panel([(x - 0.1, y), (x, y - 0.24), (x + 0.1, y)], 0, 0.01, GAY[i], "skin", 0.02)
    rod((-1, 0.01, 0), (-1.8, 0.01, 0), 0.012, WHITE)


def big_wheel() -> None:
    pavement(0.72, 0.3)
    block(0, 0, (0.6, 0.22), (0, 0.08), SCARLET, 0.1)
    for r, width, colour in ((0.72, 0.026, WHITE), (0.46, 0.02, PINK)):
        hoop(oval(0, 1.08, r, r), 0, width, colour, "skin")
    for i, (x, y) in enumerate(arc(0, 1.08, 0.72, 0, 330, 12)):
        rod((0, 1.08, 0), (x, y, 0), 0.014, WHITE, "skin")
        spin((x, y, 0.1), curve([(0, -0.2), (0.11, -0.19), (0.115, -0.09), (0, -0.09)])[::3], GAY[i % 6], "candy")
        post((x, y - 0.1, 0.1), 0.075, 0.08, "#fff0b0", "lamp")
        spin((x, y, 0.1), [(0.125, -0.03), (0.08, 0.025), (0, 0.05)], GAY[i % 6], "candy")
    blobs(at_height(arc(0, 1.08, 0.46, 0, 345, 24), 0.03), 0.026, [YELLOW], "lamp")
    for x in (-0.42, 0.42):
        for z in (-0.16, 0.2):
            rod((x, 0.08, z), (0, 1.08, z * 0.7), 0.036, BLUE, "candy")
    gear((0, 1.08, 0.2), 0.21, SCARLET)


def golden_car() -> None:
    """A gold car on a jewelled cup, in a ring of stars."""
    for r, y, colour in ((0.66, 0, WHITE), (0.56, 0.07, SCARLET), (0.46, 0.14, WHITE)):
        post((0, y, 0), r, 0.08, colour)
    blobs([(0.66 * x, 0.09, 0.66 * z) for x, z in arc(0, 0, 1, 0, 345, 24)], 0.055, [LIME, PINK, LIME, YELLOW])
    post((0, 0.2, 0), 0.33, 0.24, BLUE, "candy")
    gear((0, 0.32, 0.34), 0.12, SCARLET)
    gilt = fade((0, 1, 0), {0.4: "#ff9c00", 0.8: "#ffd428"})
    cup = [(0.37, 0.42), (0.35, 0.49), (0.08, 0.52), (0.09, 0.66), (0.44, 0.7), (0.54, 0.84), (0, 0.82)]
    spin((0, 0, 0), curve(cup, 0.15), gilt, "gold")
    post((0, 0.78, 0), 0.46, 0.06, SCARLET)
    with group((0, 0.84, 0.04), (0, -22, 0), 0.95):
        car("#ffc820", "#ffe060", "gold", GOLD)
    tube(at_height(arc(0, 1.08, 0.62, -28, 208), -0.16), 0.022, GOLD, "gold")
    for i, (x, y) in enumerate(arc(0, 1.08, 0.62, 0, 180, 7)):
        move(gold_star(0.2 if i == 3 else 0.115), (x, y + 0.04 * (i == 3), -0.11))
