"""The buildings, trees and street furniture of Santa's Village."""

from __future__ import annotations

from math import tau

import numpy as np

import landmarks
import map_meadows
from buildings import arch, chimney, cog, shell
from items import sack, sleigh_body
from kit import ball, box, drum, egg, group, hoop, move, skin, slab, tube
from map_folk import deer_head
from map_highland_kit import around, at, doorway, drift, festoon, glow, lantern, pane, ring, rod
from map_kit import BLUE, PURPLE, TIMBER, cane, gifts, turret_roof, wreath
from map_market import dial
from ornaments import bow, candy_rod, gold_star
from props import AROUND, IRON, WOOD, bough_ring, fir, mound
from shapes import FAIRY_LIGHTS, GOLD, GREEN, ICING, RED, SNOW, Array, curve, fade
from toys import teddy

CREAM, BULB = "#fce4b4", "#ffe880"


def workshop(wall: str, roof: str) -> None:
    drift(1.5, 0.66)
    for side in (1, -1):
        with at(0.66 * side, 0, -0.08):
            box((0, 0.34, 0), (0.32, 0.34, 0.26), wall, "satin")
            with group((0, 0.72, 0), (45, 0, 0)):
                box((0, 0, 0), (0.32, 0.22, 0.22), roof, "satin")
                box((0, 0.05, -0.05), (0.33, 0.21, 0.21), SNOW, "snow", 0.05)
            pane(0.04 * side, 0.3, 0.27, 1.35)
        chimney(0.72 * side, 1.22, -0.16)
        with at(1.1 * side, 0, 0.08):
            drum(0.24, 0, 1, CREAM, "satin", 0.04)
            for y in (0.06, 0.52):
                ring(0.24, y, 0.03, wall, "satin")
            pane(0, 0.28, 0.24, 1.1, WOOD)
            pane(0, 0.73, 0.24, 1.1, WOOD, circular=True)
            turret_roof(0.32, 0.98, 0.58, roof)
            move(gold_star(0.1), (0, 1.65, 0))
    with at(0, 0, -0.1):
        box((0, 1.42, 0), (0.23, 0.4, 0.2), CREAM, "satin")
        with at(0, 1.58, 0.21):
            dial(0.15)
        turret_roof(0.36, 1.86, 0.42, roof)
        move(gold_star(0.16), (0, 2.4, 0))
    with at(0, 0, 0.16):
        shell(0.5, 0.26, 0.8, 1.24, wall, roof)
        with at(0, 0.02, 0.27):
            slab(arch(0.21, 0.56), 0, 0.012, fade((0, 1, 0), {0: "#ffe070", 0.56: "#ff9418"}), "fire", 0.003)
            hoop(arch(0.21, 0.56), 0.02, 0.032, GOLD, "gold")
            rod((0, 0, 0.02), (0, 0.55, 0.02), 0.012, WOOD)
            for x in (-0.36, 0.36):
                pane(x, 0.34, 0, 1.05)
        with at(0, 0.88, 0.3):
            cog(0.17)
        for step in range(3):
            box((0, 0.05 - step * 0.025, 0.34 + step * 0.08), (0.24 + step * 0.03, 0.02, 0.06), RED, "satin")
    gifts((-0.56, 0, 0.5, 0.3, BLUE), (-0.78, 0, 0.42, 0.22, GOLD), (0.56, 0, 0.5, 0.28, PURPLE))
    gifts((0.78, 0, 0.42, 0.24, GREEN))
    glow((0, 0.3, 0.75), 0.45)


def great_tree(needles: tuple[str, str], tinsel: str, baubles: tuple[str, ...]) -> None:
    drum(0.6, 0, 0.09, RED, "candy", 0.2)
    ring(0.59, 0.085, 0.02, GOLD)
    drum(0.1, 0, 0.4, WOOD, "satin")
    for level in range(6):
        tier = base, radius, height = 0.28 + level * 0.235, 0.62 - level * 0.092, 0.5 - level * 0.028
        lobes: Array = np.abs(np.cos(AROUND * (7 - level // 2) + level))
        steps = [(0.5, -0.14), (1.0, -0.04), (1.0, -0.005), *((float(r), 0.0) for r in np.linspace(0.98, 0, 10))]
        tint = fade((0, 1, 0), {base - 0.05: needles[0], base + height * 0.4: needles[1]})
        skin([bough_ring(tier, lobes, r, lift) for r, lift in steps], tint, "leaf")
        count = 10 - level
        angles = np.linspace(0, tau, count * 12 + 1)
        r = 0.76 + 0.15 * abs(np.sin(angles * count / 2))
        reach = radius * r + 0.02
        swag = np.c_[reach * np.sin(angles + level), base + height * (1 - r) ** 1.2, reach * np.cos(angles + level)]
        tube(swag, 0.016, tinsel, "gold")
        for i in range(count):
            if swag[i * 12, 2] > -0.25:
                ball(swag[i * 12] * (1.05, 1, 1.05), 0.032, "#fff0a0", "fire")
                colour = baubles[(i + level) % len(baubles)]
                ball(swag[i * 12 + 6] * (1.12, 1, 1.12) - (0, 0.05, 0), 0.05, colour, "candy")
    move(gold_star(0.21), (0, 1.9, 0.03), (-18, 0, 0))
    glow((0, 1.98, 0.4), 0.26, "#ffe070")


def toy_shop(wall: str, stripe: str) -> None:
    mound(0.72, 0.62)
    shell(0.46, 0.3, 0.72, 1.14, wall, ICING, logs=False)
    box((-0.14, 0.27, 0.31), (0.26, 0.17, 0.012), fade((0, 1, 0), {0.1: "#ffe070", 0.44: "#ff9c18"}), "fire")
    box((-0.14, 0.08, 0.37), (0.29, 0.035, 0.08), ICING, "satin")
    gifts((-0.29, 0.11, 0.38, 0.2, RED), (-0.12, 0.11, 0.38, 0.25, GREEN), (0.04, 0.11, 0.38, 0.16, BLUE))
    doorway(0.29, 0.03, 0.31, 1.1, stripe, ICING)
    with group((0, 0.56, 0.36), (32, 0, 0)):
        for i, x in enumerate(np.linspace(-0.42, 0.42, 9)):
            box((x, 0, 0), (0.053, 0.016, 0.1), ICING if i % 2 else stripe, "satin")
            egg((x, 0, 0.1), (0.053, 0.018, 0.05), ICING if i % 2 else stripe, "satin")
    pane(0, 0.8, 0.31, 1.35, circular=True)
    with at(0.47, 0, 0, 1, 90):
        pane(0, 0.4, 0, 1.4)
    with at(0.62, 0.04, 0.36, 0.5, 15):
        teddy()
    for x, y, colour in ((-0.66, 0.72, RED), (-0.58, 0.94, GOLD), (-0.78, 0.9, GREEN)):
        rod((-0.5, 0.08, 0.4), (x, y, 0.48), 0.005, ICING)
        egg((x, y, 0.48), (0.09, 0.105, 0.09), colour, "candy")


def stable(wall: str) -> None:
    mound(0.95, 0.6)
    shell(0.62, 0.28, 0.68, 1.12, wall, ICING)
    for x, nose in ((-0.29, RED), (0.29, "#482410")):
        with at(x, 0, 0.3):
            slab(arch(0.22, 0.68), 0, 0.008, fade((0, 1, 0), {0.3: "#ffc040", 0.68: "#c86010"}), "fire", 0.003)
            hoop(arch(0.22, 0.68), 0.01, 0.022, ICING, "satin")
            box((0, 0.15, 0.04), (0.22, 0.12, 0.025), GREEN, "satin")
            for lean in (0.19, -0.19):
                rod((-lean, 0.06, 0.07), (lean, 0.24, 0.07), 0.016, ICING)
            with group((0, 0.42, 0.16), (-16, -8, x * 25), 0.66):
                deer_head(nose=nose)
    with at(0, 0.84, 0.32):
        wreath(0.085)
    map_meadows.bale(0.78, 0.03, 0.22, -20, 0.8)


def chapel() -> None:
    mound(0.72, 0.72)
    landmarks.chapel()
    for z in (-0.16, 0.14):
        with at(-0.41, 0, z, 1, -90):
            pane(0, 0.22, 0, 0.9, WOOD)
    with at(0.56, 0.02, 0.3, 0.5):
        fir()


def stalls(left: str, right: str) -> None:
    for x, colour in ((-0.56, left), (0.56, right)):
        with at(x, 0, 0, 1, -x * 22):
            landmarks.stall(colour)
    move(gold_star(0.15), (0, 1.26, 0))
    rod((0, 0, 0), (0, 1.2, 0), 0.025, IRON)


def fairy_lights() -> None:
    for x in (-0.7, 0.7):
        candy_rod([(x, 0, 0), (x, 0.8, 0)], 0.042, 0.2)
        move(gold_star(0.12), (x, 0.92, 0))
        egg((x, 0, 0), (0.12, 0.05, 0.12), SNOW, "snow")
    festoon((-0.7, 0.78, 0.04), (0.7, 0.78, 0.04), 0.2, 7, 0.062)


def candy_lamp() -> None:
    mound(0.24, 0.22)
    with at(0.14, 0, 0):
        candy_rod(cane(0.95, 0.062), 0.052, 0.2)
    lantern((-0.17, 0.68, 0.02), 0.13, GREEN)


def lit_fir() -> None:
    mound(0.4, 0.38)
    fir()
    for level, (r, y, count) in enumerate(((0.47, 0.17, 10), (0.39, 0.41, 8), (0.3, 0.64, 7), (0.2, 0.86, 5))):
        for i, point in enumerate(around(r, y, count, level * 20)):
            ball(point, 0.05, FAIRY_LIGHTS[(i + level) % 5], "fire")
    move(gold_star(0.14), (0, 1.27, 0))


def bench() -> None:
    for z in (-0.08, 0.04, 0.16):
        box((0, 0.24, z), (0.46, 0.022, 0.052), RED, "satin")
    for y in (0.38, 0.52):
        box((0, y, -0.16), (0.46, 0.055, 0.02), RED, "satin")
    egg((0, 0.585, -0.16), (0.47, 0.04, 0.05), SNOW, "snow")
    for x in (-0.42, 0.42):
        rod((x, 0, -0.18), (x, 0.55, -0.18), 0.032, IRON)
        tube(curve([(x, 0, 0.2), (x, 0.42, 0.22), (x, 0.38, -0.16)]), 0.032, IRON, "satin")
    with at(0, 0.46, -0.12, 0.5):
        bow(GOLD, "#c07800", "gold")


def well() -> None:
    mound(0.46, 0.44)
    for course in range(3):
        for i, point in enumerate(around(0.28, 0.09 + course * 0.1, 10, course * 18)):
            egg(point, (0.105, 0.065, 0.105), "#8890b8" if i % 2 else "#a8acc8", "matte")
    drum(0.25, 0, 0.28, "#2890f0", "glass")
    for side in (1, -1):
        rod((0.3 * side, 0.3, 0), (0.3 * side, 0.88, 0), 0.036, TIMBER)
        with group((0, 1.12, 0), (0, 0, -35 * side)):
            box((0.25 * side, 0, 0), (0.27, 0.04, 0.22), RED, "satin")
            box((0.21 * side, 0.06, 0), (0.25, 0.04, 0.2), SNOW, "snow", 0.04)
    rod((-0.3, 0.76, 0), (0.3, 0.76, 0), 0.03, WOOD)
    rod((0, 0.76, 0), (0, 0.6, 0), 0.012, ICING)
    drum(0.09, 0.47, 0.62, GOLD, "gold")


def bonfire() -> None:
    for point in around(0.36, 0.04, 10):
        egg(point, (0.11, 0.075, 0.1), "#8890b8", "matte")
    for point in around(0.27, 0.06, 6, 15):
        rod(point, (0, 0.3, 0), 0.05, TIMBER)
    for x, z, r, height in ((0, 0.1, 0.19, 0.86), (-0.15, 0.14, 0.11, 0.58), (0.15, 0.16, 0.11, 0.64)):
        path = curve([(x, 0.28, z), (x * 1.2 + 0.05, height * 0.65, z), (x * 1.3 - 0.03, height, z)])
        tube(path, (r, r * 0.7, 0.01), fade((0, 1, 0), {0.15: "#ffe040", 0.45: "#ff8c10", 0.8: "#f83808"}), "fire")
    egg((0, 0.3, 0.28), (0.08, 0.14, 0.05), "#fff4a0", "fire")
    glow((0, 0.4, 0.45), 0.45)


def sleigh() -> None:
    with at(0, 0.45, 0):
        sleigh_body()
        with at(-0.14, 0.28, 0, 0.66):
            sack()
        gifts((0.2, 0.02, 0.05, 0.34, GREEN))
