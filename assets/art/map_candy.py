"""Candy Cane Forest on the map: gingerbread folk at work among sweets, on pink sugar."""

from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

from buildings import door, peppermint, window
from canvas import ease, lay
from district_ground import mottle, scatter, spot
from fittings import flag
from kit import Point, ball, box, drum, egg, fuse, group, hoop, lathe, move, slab, tube
from map_folk import CHEERING, gingerbread
from map_kit import (
    Setting,
    at,
    bank,
    blob,
    cane,
    drifts,
    dripping,
    facing,
    flat,
    fluted,
    gores,
    lamp,
    opaque,
    pen,
    ring,
    rod,
)
from ornaments import candy_rod, gold_star, holly
from props import lollipop
from shapes import FAIRY_LIGHTS, GREEN, ICING, RED, Array, arc, blend, curve, fade, ramp, rounded, srgb, star

SETTING = Setting("#a83070", "#8c2c60")
PINK, MINT, LILAC, LEMON, SKY = "#ff6cac", "#28cc98", "#a068f8", "#ffd840", "#48b8ff"
CHOCOLATE, WAFER, CREAM = "#6c3418", "#f0b058", "#fff0f0"


def ground() -> Image.Image:
    light = drifts(18) * 0.5 + mottle(11, 30, 20) * 0.2 + mottle(13, 0.9) * 0.06
    sugar = ramp(light, {-1: "#f2aacc", 0: "#fac4dc", 1: "#ffdfec"}, srgb)
    for x, y, r, start in ((100, 130, 44, 0), (350, 300, 52, 140), (150, 420, 30, 250)):
        swirl = arc(0, 0, np.linspace(3, r, 120), start, start + 800, 120) * (1, 0.55) + (x, y)
        lay(sugar, "#eea0c4", pen([swirl + (0, 2.5)], 4) * 0.22)
        lay(sugar, "#fff0f6", pen([swirl], 4) * 0.35)
    rng = np.random.default_rng(14)
    for i, (x, y) in enumerate(scatter(15, 7)):
        turn = rng.uniform(-1, 1)
        lay(sugar, "#dc84b0", spot(x + 0.5, y + 1.8, 5.5, 2, turn) * 0.35)
        lay(sugar, ("#ffffff", "#b4ecdc", "#fff0b0", "#f890bc", "#d4b8f8")[i % 5], spot(x, y, 5.5, 2, turn) * 0.75)
    lay(sugar, "#ffffff", sum(spot(x, y, 1.3, 1.3) for x, y in scatter(16, 11)) * ease(mottle(17, 20), -1, 1))
    return opaque(sugar)


def frosting(rx: float, rz: float) -> None:
    bank(rx, rz, fade((0, 1, 0), {0: "#f890c0", 0.05: "#ffdcec"}), "satin")


def canes(*spots: tuple[float, float, float, str, float]) -> None:
    for x, z, height, stripe, turn in spots:
        radius = 0.035 + height * 0.035
        with group((x, 0, z), (0, turn, -x * 5)):
            candy_rod(cane(height, radius), radius, radius * 3.6, stripe)


def gumdrop(x: float, y: float, z: float, r: float, colour: str) -> None:
    with at(x, y, z, r):
        lathe(curve([(0, 0), (1.1, 0), (0.9, 1), (0.55, 1.6), (0, 1.62)]), colour, "candy")
        for i in range(14):
            height = 0.3 + i * 0.085
            with facing(i * 137.5, 1.04 - 0.19 * height**2.6, height):
                ball((0, 0, 0), 0.075, blend(colour, "#ffffff", 0.75), "skin")


def lolly(x: float, z: float, height: float, r: float, colour: str) -> None:
    rod([(x, 0, z), (x, height, z)], r * 0.11, ICING)
    with group((x, height, z + r * 0.15), (-16, 0, 0)):
        lollipop(r, (colour, "#ffffff"))


def whip(r: float, y: float, height: float, colour: str, second: str = CREAM) -> None:
    """A piped swirl of cream."""
    t = np.linspace(0, 1, 160)
    reach, turn = r * 0.72 * (1 - t) ** 0.85, t * tau * 3.2 + 2.6
    coil = np.c_[reach * np.sin(turn), y + r * 0.06 + height * t**1.1, reach * np.cos(turn)]

    def tint(points: Array) -> Array:
        """Paler on top of each coil, which keeps the coils apart under soft light."""
        heights = points[:, 1].reshape(-1, 16)
        return ramp((heights - heights.mean(axis=1, keepdims=True)).ravel() / r, {-0.05: colour, 0.3: second})

    tube(coil, (r * 0.3, r * 0.29, r * 0.25, r * 0.17), tint, "satin")
    lathe([(r * 0.7, y), (0, y + height)], colour, "satin")


def cherry(point: Point, r: float) -> None:
    with group(point, scale=r):
        ball((0, 0, 0), 1, RED, "candy")
        rod([(0, 0.8, 0), (0.1, 1.8, 0), (0.8, 2.3, 0)], 0.12, GREEN)


def cupcake_house() -> None:
    frosting(1, 0.62)
    canes((-0.56, -0.3, 1.4, RED, 35), (0.6, -0.25, 1.05, GREEN, 150))
    fluted([(0.42, 0), (0.55, 0.62)], 22, 0.09, "#30c8b8", "satin")
    egg((0, 0.64, 0), (0.59, 0.14, 0.59), "#c87838", "skin")
    whip(0.6, 0.74, 0.66, "#f84898", "#ffd0e4")
    cherry((0, 1.58, 0), 0.12)
    for i in range(16):
        with facing(i * 47 - 100, 0.56 - i * 0.026, 0.93 + i * 0.033):
            ball((0, 0, 0), 0.032, (LEMON, "#ffffff", SKY)[i % 3], "candy")
    for turn in (-42, 42):
        with facing(turn, 0.52, 0.32):
            window(ICING, circular=True)
    with group((0, 0.04, 0.46), (10, 0, 0), 1.15):
        door(RED, ICING)
    with at(0.62, 0.04, 0.34, 0.56, -10):
        gingerbread()
    gumdrop(-0.66, 0.04, 0.3, 0.12, LILAC)
    gumdrop(-0.46, 0.04, 0.44, 0.08, LEMON)


def sawmill() -> None:
    frosting(1.05, 0.7)
    canes((-0.56, -0.3, 1.2, GREEN, 20), (-0.12, -0.52, 1.6, RED, 10), (0.6, -0.48, 1.35, RED, 160))
    with at(0.26, 0.04, -0.1, turn=-14):
        for x in (-0.36, 0.36):
            for z in (-0.2, 0.18):
                candy_rod([(x, 0, z), (x, 0.88, z)], 0.036, 0.14, CHOCOLATE, WAFER)
        for side in (1, -1):
            with group((0, 1.2, 0), (0, 90 - 90 * side, 0)), group(turn=(0, 0, -36)):
                box((0.3, 0, 0), (0.31, 0.025, 0.3), CHOCOLATE, "satin")
                for x in (0.11, 0.3, 0.49):
                    for z in (-0.19, 0, 0.19):
                        box((x, 0.03, z), (0.08, 0.025, 0.08), "#8c4820", "candy")
                rod([(0, 0.02, 0.31 * side), (0.6, 0.02, 0.31 * side)], 0.04, ICING, "skin")
        for z in (-0.2, 0, 0.2):
            gumdrop(0, 1.22, z, 0.06, PINK)
        with at(0, 0.46, 0):
            slab(rounded(star(16, 0.34, 0.27), 0.01), 0, 0.02, "#ffffff", "candy", 0.004)
            peppermint(0.26)
        box((0, 0.13, 0.1), (0.48, 0.13, 0.18), WAFER, "matte")
        box((0, 0.13, 0.1), (0.485, 0.035, 0.185), PINK, "skin")
        candy_rod([(-0.62, 0.33, 0.14), (-0.3, 0.33, 0.14)], 0.075, 0.22)
    with at(-0.56, 0.04, 0.3, turn=14):
        for i, (x, y) in enumerate(((-0.2, 0.1), (0, 0.1), (0.2, 0.1), (-0.1, 0.27), (0.1, 0.27))):
            candy_rod([(x, y, -0.16), (x, y, 0.1)], 0.095, 0.22, GREEN if i % 2 else RED)
            with at(x, y, 0.18):
                peppermint(0.09)
    with at(0.66, 0.04, 0.44, 0.6, -10):
        gingerbread(GREEN)
    with group((0.08, 0.08, 0.48), (-70, 0, 0)):
        peppermint(0.12)


def cake(r: float, low: float, high: float, sponge: str, icing: str) -> None:
    drum(r, low, high, sponge, "skin", 0.03)
    ring(r - 0.012, low + (high - low) * 0.36, 0.028, CREAM, "skin")
    profile = curve([(r, low), (r, high), (0, high)], 0.06)
    dripping(profile, (r + (high - low) * 0.36) / (r + high - low), icing, "candy", 13)


def syrup_falls() -> None:
    frosting(1.05, 0.85)
    syrup = fade((0, 1, 0), {0: "#f83098", 1.1: "#e01880"})
    with at(0, 0, -0.38):
        cake(0.62, 0, 0.52, CHOCOLATE, CREAM)
        with at(0, 0, -0.12):
            cake(0.38, 0.5, 1, "#f8b848", MINT)
            whip(0.2, 1.04, 0.16, CREAM)
            cherry((0, 1.36, 0), 0.11)
        fall = [(1.03, -0.05), (1.06, 0.3), (0.8, 0.31), (0.55, 0.31), (0.57, 0.66), (0.3, 0.68), (0.05, 0.7)]
        for i, x in enumerate(np.linspace(-0.12, 0.12, 5)):
            stream = [(x * (1.5 - y * 0.6), y, z - x * x * 1.5) for y, z in fall]
            rod(stream, 0.048, "#ff70b8" if i % 2 else syrup, "candy")
        for x, colour in ((-0.45, LEMON), (0.45, LILAC)):
            gumdrop(x, 0.55, 0.22, 0.09, colour)
    with at(0, 0, 0.44):
        flat(blob(0.56, 0.26), 0.07, 0.025, "#f83c9c", "candy")
        move(hoop(blob(0.58, 0.28), 0, 0.04, CREAM, "skin"), (0, 0.085, 0), (-90, 0, 0))
        for x in np.linspace(-0.22, 0.22, 6):
            ball((x, 0.12, -0.06 - abs(x) * 0.2), 0.058, "#ffd8e8", "skin")
    with at(0.32, 0.1, 0.5):
        ring(0.13, 0.04, 0.06, WAFER, "skin")
        ring(0.13, 0.062, 0.052, SKY, "candy")
        with at(0, -0.08, 0, 0.52):
            gingerbread(hands=CHEERING)
    canes((-0.62, -0.16, 1.15, RED, 35))
    lolly(0.8, -0.1, 0.85, 0.22, SKY)
    gumdrop(-0.74, 0.04, 0.36, 0.11, LEMON)


def floss(x: float, y: float, z: float, r: float, colour: str) -> None:
    rng = np.random.default_rng(round(r * 100))
    puffs = [ball((x, y, z), r * 0.8, colour, "skin")]
    for direction in rng.normal(size=(60, 3)):
        centre = direction / np.linalg.norm(direction) * r * (0.86, 0.68, 0.74) + (x, y, z)
        puffs.append(ball(centre, r * rng.uniform(0.2, 0.32), colour, "skin"))
    fuse(puffs, fade((0, 1, 0), {y - r * 0.5: colour, y + r: blend(colour, "#ffffff", 0.55)}), "matte", r / 26, 4)


def floss_tree() -> None:
    frosting(0.95, 0.5)
    candy_rod(curve([(-0.32, 0, 0), (-0.38, 0.5, 0), (-0.22, 1.2, 0)]), 0.12, 0.36)
    candy_rod(curve([(-0.33, 0.7, 0), (0, 1.08, 0.05), (0.68, 1.12, 0.05)]), 0.055, 0.22)
    for x, y, z, r, colour in (
        (-0.1, 1.56, -0.15, 0.46, "#ff58a8"),
        (-0.6, 1.26, 0.05, 0.34, LILAC),
        (0.5, 1.42, -0.05, 0.34, SKY),
    ):
        floss(x, y, z, r, colour)
    with group((0.36, 1.1, 0.08), (0, 0, 8)):
        for side in (1, -1):
            rod([(0.2 * side, 0, 0), (0.2 * side, -0.74, 0.06)], 0.014, CHOCOLATE)
        with at(0, -0.76, 0.06):
            ring(0.16, 0, 0.07, WAFER, "skin")
            ring(0.16, 0.028, 0.06, PINK, "candy")
            with at(0, -0.06, 0.02, 0.6):
                gingerbread(GREEN, CHEERING)
    gumdrop(-0.66, 0.04, 0.2, 0.13, MINT)
    gumdrop(-0.1, 0.04, 0.3, 0.09, LEMON)
    lolly(0.78, 0.05, 0.36, 0.13, "#ff8c10")


def gumdrop_mine() -> None:
    frosting(1.05, 0.78)
    for x, z, size, icing in ((0.48, -0.42, 0.8, PINK), (-0.18, -0.32, 1, CREAM)):
        with at(x, 0, z, size):
            hill = curve([(0.7, 0), (0.6, 0.6), (0.32, 1.2), (0, 1.26)])
            fluted(hill, 9, 0.1, fade((0, 1, 0), {0: CHOCOLATE, 1: "#a05828"}), "satin")
            dripping(hill * (1.04, 1), 0.46, icing, "candy", 8)
    with group((-0.18, 1.34, -0.24), (-30, 0, 0), 1.25):
        holly()
    for x, y, z, colour in ((0.24, 0.5, 0.1, LEMON), (0.62, 0.26, 0.04, SKY)):
        with group((x, y, z), (35, 0, -x * 50)):
            gumdrop(0, 0, 0, 0.09, colour)
    with at(-0.2, 0.04, 0.36):
        mouth = np.vstack([[(0.25, 0)], arc(0, 0.34, 0.25, 0, 180), [(-0.25, 0)]])
        slab(mouth, -0.12, 0.13, fade((0, 1, 0), {0: "#f88820", 0.4: "#481808"}), "fire", 0.003)
        candy_rod(np.c_[mouth, np.full(len(mouth), 0.02)], 0.055, 0.2)
        lamp(0, 0.44, 0.06)
    with at(-0.2, 0.05, 0.36, turn=-26):
        for x in np.arange(0, 0.8, 0.13):
            box((x, 0.01, 0.05), (0.035, 0.012, 0.15), WAFER, "matte")
        for z in (-0.04, 0.14):
            rod([(-0.08, 0.035, z), (0.84, 0.035, z)], 0.016, RED, "candy")
        with at(0.56, 0.04, 0.05):
            box((0, 0.17, 0), (0.21, 0.1, 0.13), SKY, "candy", 0.04)
            for i, (x, y, z) in enumerate(((-0.12, 0.25, 0.04), (0.12, 0.25, 0.04), (0, 0.25, 0.06), (0, 0.34, -0.03))):
                gumdrop(x, y, z, 0.075, FAIRY_LIGHTS[(0, 1, 5, 3)[i]])
            for x in (-0.12, 0.12):
                with at(x, 0.07, 0.14):
                    peppermint(0.075)
    with at(-0.7, 0.04, 0.46, 0.56, 10):
        gingerbread(GREEN)
        egg((0, 0.94, -0.14), (0.24, 0.13, 0.17), LEMON, "candy")
        ball((0, 0.98, 0.03), 0.06, "#ffffff", "fire")
    canes((0.62, -0.6, 1.35, GREEN, 160))


def sugar_tower(x: float, y: float, z: float, r: float, height: float, colour: str) -> None:
    with at(x, y, z):
        lathe(np.c_[np.full(60, r), np.linspace(0, height, 60)], gores("#ffffff", "#f8204c", 3, 1.3 / r), "candy")
        ring(r, height, r * 0.22, WAFER, "skin")
        whip(r * 1.35, height + r * 0.15, r * 1.7, colour, blend(colour, "#ffffff", 0.5))
        with facing(0, r + 0.005, height - r * 1.2, r * 5):
            window(ICING)


def sugar_castle() -> None:
    frosting(1.12, 0.8)
    with at(0, 0, -0.1):
        cake(0.66, 0, 0.58, "#f8488c", CREAM)
        cake(0.42, 0.58, 1.02, "#9458f0", CREAM)
        for i, turn in enumerate(range(-100, 101, 25)):
            with facing(turn, 0.57, 0.61):
                gumdrop(0, 0, 0, 0.048, (MINT, LEMON, RED)[i % 3])
        for turn in (-36, 0, 36):
            with facing(turn, 0.44, 0.8, 0.8):
                window(ICING)
        with facing(0, 0.68, 0.04, 1.15):
            door(CHOCOLATE, ICING, 0.14, 0.38)
        for turn in (-33, 33):
            with facing(turn, 0.69, 0.24):
                peppermint(0.09)
    sugar_tower(0, 1.02, -0.14, 0.2, 0.44, PINK)
    move(gold_star(0.13), (0, 2.02, -0.14))
    for side, near, far in ((-1, MINT, LEMON), (1, SKY, MINT)):
        sugar_tower(0.5 * side, 0.4, -0.42, 0.14, 0.8, far)
        sugar_tower(0.8 * side, 0, 0.14, 0.18, 0.8, near)
        flag((0.8 * side, 1.15, 0.14), 0.26, RED)
        with at(0.42 * side, 0.04, 0.66, 0.4):
            gingerbread(GREEN if side > 0 else RED)


def cane_grove() -> None:
    frosting(0.42, 0.24)
    canes((-0.06, -0.04, 0.72, "#f02850", 10), (0.12, 0.08, 0.42, "#20b880", 170))


def gumdrops() -> None:
    frosting(0.6, 0.36)
    for x, z, r, colour in ((-0.02, -0.08, 0.28, "#f858a0"), (-0.32, 0.14, 0.16, LILAC), (0.3, 0.16, 0.18, MINT)):
        gumdrop(x, 0.03, z, r, colour)


def floss_sapling() -> None:
    frosting(0.36, 0.22)
    candy_rod([(0, 0, 0), (0, 0.5, 0)], 0.045, 0.16, "#f02850")
    floss(0, 0.66, 0, 0.3, "#b478f4")


LANDMARKS = (cupcake_house, sawmill, syrup_falls, floss_tree, gumdrop_mine, sugar_castle)
PROPS = (cane_grove, gumdrops, floss_sapling)
