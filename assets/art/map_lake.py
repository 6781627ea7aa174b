"""Mirror Lake on the map: penguins and their neighbours, on ice that reflects them."""

from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

from buildings import arch, door, shell, side_windows, window
from canvas import ease, lay, twinkle
from district_ground import X, Y, mottle, offsets, scatter
from fittings import flag
from kit import Point, ball, box, drum, egg, group, hoop, lathe, move, puff, skin, slab, top_of, tube
from map_folk import BEAK, penguin, polar_bear, scarf
from map_kit import (
    BLUE,
    PINE,
    PURPLE,
    Setting,
    at,
    bank,
    blob,
    cloud,
    dripping,
    facing,
    firs,
    flat,
    fluted,
    gifts,
    gores,
    lamp,
    opaque,
    pen,
    ring,
    rod,
    swag,
    turret_roof,
    wreath,
)
from ornaments import candy_rod, gold_star, snowflake
from props import COAL, WOOD
from shapes import GOLD, GREEN, ICING, RED, SNOW, arc, curve, fade, oval, ramp, smooth, srgb

SETTING = Setting("#1c68b0", "#24549c", mirror=True)
WATER, ROCK = "#0c58b8", "#6878a8"


def ground() -> Image.Image:
    wobble = mottle(41, 6) * 0.9
    seeds = np.random.default_rng(46).uniform(0, 512, (15, 2))
    gaps = np.array([np.hypot(dx + wobble, dy * 1.5 + wobble.T) for dx, dy in (offsets(x, y) for x, y in seeds)])
    plate = gaps.argmin(axis=0)
    tones = np.random.default_rng(42).uniform(-0.11, 0.11, len(seeds))[plate]
    sheen = mottle(43, 60, 7)[(Y + X).astype(int) % 512, X.astype(int)]  # sheared, so that it runs diagonally
    ice = ramp(tones + mottle(44, 36, 24) * 0.2 + sheen * 0.12, {-1: "#6cbce8", 0: "#8cd0f0", 1: "#b4e6fa"}, srgb)
    joints = (plate != np.roll(plate, 1, axis=0)) | (plate != np.roll(plate, 1, axis=1))
    lines = np.mean([np.roll(joints, step, (0, 1)) for step in ((0, 0), (0, 1), (1, 0), (1, 1))], axis=0)
    cracks = np.minimum(lines * 1.4, 1) * ease(mottle(45, 30), -0.7, 0.7)
    lay(ice, "#54a4dc", np.roll(cracks, 3, axis=0) * 0.35)
    lay(ice, "#e8faff", cracks * 0.55)
    t = np.linspace(0, 1, 120)
    loops = np.c_[40 + t * 230 + 34 * np.sin(t * tau * 2), 130 - t * 50 + 22 * np.cos(t * tau * 2)]
    sweep = arc(0, 0, 1, 190, 350, 120) * (120, -46) + (370, 370)
    for cut in (1, 14, 28):  # overlaid lengths fade the ends out
        lay(ice, "#f4fdff", pen([path[cut:-cut] for path in (loops, sweep, sweep + (6, 8))], 1.4) * 0.17)
    for i, (x, y) in enumerate(scatter(47, 3)):
        lay(ice, "#ffffff", twinkle(*offsets(x, y), 5 + i % 3 * 2) * 0.6)
    return opaque(ice)


def hole(x: float, z: float, rx: float, rz: float) -> None:
    """Open water in a rim of broken ice."""
    rng = np.random.default_rng(4)
    with at(x, 0, z):
        flat(oval(0, 0, rx, rz), 0.006, 0.006, fade((0, 1, 0), {-rz: "#2c90e8", rz: WATER}), "glass")
        for u, v in oval(0, 0, rx, rz)[:: 6 if rx > 0.3 else 10]:
            size = rng.uniform(0.8, 1.2) * (0.035 + rx * 0.1)
            chunk = box((0, 0, 0), (size, size * 0.5, size * 0.8), "#dcf2ff", "snow", 0.015)
            move(chunk, (u, 0.02, v), rng.uniform(-1, 1, 3) * (18, 90, 18))


def crystal(foot: Point, r: float, height: float, lean: float = 0) -> None:
    hexagon = arc(0, 0, 1, 15, -285, 6)
    rings = [np.insert(hexagon * r * s, 1, height * y, axis=1) for s, y in ((0.8, -0.1), (1, 0.72), (0, 1))]
    tint = fade((0, 1, 0), {0: "#3858e8", height * 0.7: "#80c8ff", height: "#ffffff"})
    move(skin(rings, tint, "glass", faceted=True), foot, (0, 0, lean))


def fish(colour: str) -> None:
    egg((0, 0, 0), (0.3, 0.5, 0.16), colour, "skin")
    puff(smooth([(0, -0.3), (-0.36, -0.85), (0.36, -0.85)], 0.12), 0, 0.07, colour, "skin")
    ball((0.08, 0.24, 0.13), 0.06, COAL, "candy")


def fishing_hut() -> None:
    with at(-0.42, 0, -0.24, 1.1, 20):
        for x in (-0.28, 0.28):
            rod([(x, 0.03, -0.4), (x, 0.02, 0.45), (x, 0.14, 0.54)], 0.028, WOOD)
        with at(0, 0.06, 0):
            shell(0.34, 0.28, 0.58, 0.92, "#e83020", "#fff0d0")
            with at(0, 0.02, 0.29):
                door("#ffc020", ICING, 0.12, 0.42)
            with group((0, 0.62, 0.31), (0, 0, -90), 0.17):
                fish(GOLD)
            with at(0, 0.1, 0):
                side_windows(0.34, (0,), ICING)
            rod([(0.2, 0.7, -0.1), (0.2, 1.08, -0.1)], 0.04, ROCK)
            cloud(0.22, 1.17, -0.1, 0.065)
    hole(0.2, 0.5, 0.28, 0.24)
    with at(0.76, 0, 0.24):
        drum(0.17, 0, 0.16, PINE, "satin")
        with at(0, 0.15, 0, 0.66, -20):
            penguin(GREEN, 0.42)
    rod([(0.52, 0.42, 0.2), (0.46, 0.95, 0.4), (0.22, 1, 0.5)], (0.018, 0.009), WOOD)
    rod([(0.22, 1, 0.5), (0.22, 0.55, 0.5)], 0.008, ICING)
    with group((0.22, 0.44, 0.5), (0, 0, 12), 0.28):
        fish(BEAK)
    lamp(-0.74, 0.09, 0.42, 0.07)


def narwhal() -> None:
    hole(0, 0, 0.82, 0.46)
    hide = fade((0.6, -0.25, 0.3), {-0.25: "#5c68d8", 0.02: "#8c9cf4", 0.2: "#f0f0ff"})
    body = tube(curve([(-0.18, -0.2, 0), (-0.16, 0.25, 0), (0, 0.52, 0.03)]), (0.3, 0.37, 0.35), hide, "skin", 48)
    face = top_of(body)
    for x in (-0.1, 0.2):
        egg(face(x, 0.64), (0.04, 0.052, 0.025), COAL, "candy")
        ball(np.add(face(x - 0.012, 0.66), (0, 0, 0.022)), 0.014, "#ffffff", "fire")
        egg(face(x * 1.45 - 0.022, 0.55), (0.05, 0.034, 0.014), "#ff90b0", "skin")
    tube([face(*p) for p in arc(0.05, 0.6, 0.09, 205, 335, 12)], 0.012, COAL, "matte")
    for point, lean in (((-0.5, 0.3, 0.16), -30), ((0.36, 0.3, 0.1), 30)):
        move(egg((0, 0, 0), (0.17, 0.08, 0.05), "#6c78e0", "skin"), point, (0, 0, lean))
    with group((-0.12, 0.24, 0.01), (0, 0, -14)):
        scarf(0.34, 0, RED)
    rod([(-0.55, -0.05, -0.18), (-0.7, 0.2, -0.2), (-0.72, 0.46, -0.2)], (0.15, 0.055), "#5c68d8", "skin")
    for side in (1, -1):
        move(egg((0.13 * side, 0, 0), (0.16, 0.075, 0.04), "#6c78e0", "skin"), (-0.72, 0.47, -0.2), (0, 0, 32 * side))
    with group((0.1, 0.8, 0.08), (0, 0, -38)):
        fluted([(0.075, 0), (0.01, 0.9)], 2, 0.3, "#ffe8a8", "skin", 26)
    for along, colour in ((0.3, RED), (0.52, GOLD), (0.74, GREEN)):
        x, y = 0.1 + along * 0.616, 0.8 + along * 0.788
        rod([(x, y, 0.12), (x, y - 0.14, 0.12)], 0.008, GOLD)
        ball((x, y - 0.2, 0.12), 0.07, colour, "candy")
    with at(0.6, 0, 0.2):
        flat(blob(0.2, 0.15), 0.04, 0.03, SNOW, "snow")
        with at(0, 0.06, 0, 0.46, -15):
            penguin(GOLD, 0.7)


def skater(x: float, z: float, size: float, lean: float, wool: str) -> None:
    with group((x, 0.03, z), (0, 0, lean), size), at(0, 0.07, 0):
        penguin(wool, 0.62)
        for side in (1, -1):
            rod([(0.12 * side, -0.06, 0), (0.12 * side, -0.07, 0.3), (0.12 * side, 0, 0.33)], 0.02, "#ffffff")


def bandstand() -> None:
    with at(0, 0, -0.24):
        drum(0.62, 0, 0.08, SNOW, "snow")
        drum(0.54, 0, 0.17, "#ffdca0", "satin", 0.06)
        for turn in (-140, -80, -36, 36, 80, 140):
            with facing(turn, 0.47, 0):
                candy_rod([(0, 0.17, 0), (0, 1.06, 0)], 0.032, 0.15)
        with at(0, 0.08, 0):
            roof = curve([(0.64, 0.98), (0.5, 1.2), (0.12, 1.3), (0.01, 1.52)])
            fluted(roof, 12, 0.05, gores(ICING, "#e82040", 6), "satin")
            ring(0.63, 0.98, 0.03, GOLD, "gold")
            move(gold_star(0.12), (0, 1.6, 0))
        rim = [(0.65 * np.sin(a), 1.02, 0.65 * np.cos(a)) for a in np.radians((-90, -30, 30, 90))]
        for a, b in zip(rim, rim[1:], strict=False):
            swag(a, b, 0.05, 4)
        box((0, 0.25, 0.12), (0.16, 0.08, 0.14), WOOD, "satin")
        rod([(0.08, 0.32, 0.1), (0.12, 0.46, 0.1), (0.02, 0.5, 0.14)], 0.028, GOLD, "gold")
        with group((0.04, 0.49, 0.13), (52, -50, 0)):
            fluted(
                curve([(0.03, 0), (0.05, 0.14), (0.2, 0.25)]),
                8,
                0.1,
                fade((0, 1, 0), {0.08: "#582400", 0.24: GOLD}),
                "gold",
            )
    skater(-0.66, 0.36, 0.6, 14, RED)
    skater(0.68, 0.3, 0.6, -16, PURPLE)
    skater(0.2, 0.6, 0.4, 10, GOLD)


def ice_yacht() -> None:
    with at(0, 0, 0, turn=-14):
        for x, z in ((-0.4, 0.38), (-0.4, -0.38), (0.62, 0)):
            rod([(x - 0.26, 0.025, z), (x + 0.22, 0.02, z), (x + 0.3, 0.13, z)], 0.026, GOLD, "gold")
            rod([(x, 0.03, z), (x, 0.17, z)], 0.024, WOOD)
        box((-0.4, 0.17, 0), (0.06, 0.02, 0.42), PINE, "satin")
        hull = smooth([(-0.85, 0.46), (-0.78, 0.16), (0.55, 0.14), (0.95, 0.52), (0.3, 0.42)], 0.15)
        slab(hull, 0, 0.2, "#e02028", "candy", 0.02)
        hoop(hull, 0.19, 0.02, GOLD, "gold")
        for x in (-0.4, -0.1, 0.2):
            puff(oval(x, 0.3, 0.045, 0.045), 0.2, 0.012, ICING, "skin")
        rod([(0.16, 0.4, -0.05), (0.16, 1.72, -0.05)], 0.026, WOOD)
        for reach, top, colours in ((-0.86, 1.66, (ICING, "#18a848")), (0.7, 1.5, ("#ffc820", "#ffd850"))):
            for band in range(6):
                rows = []
                for t in np.linspace(band / 6, (band + 1) / 6, 5):
                    s = np.linspace(0, 1, 12)
                    x = 0.16 + np.sign(reach) * 0.04 + s * reach * (1 - t**1.5 + 0.01)
                    row = np.c_[x, np.full(12, 0.66 + t * (top - 0.66)), -0.1 - 0.12 * np.sin(s * np.pi) * (1 - t)]
                    rows.append(np.vstack([row, row[::-1] - (0, 0, 0.01)]))
                skin(rows, colours[band % 2], "skin")
        flag((0.16, 1.66, -0.05), 0.24, RED)
        with at(-0.44, 0.4, 0.1, 0.66, 14):
            polar_bear()
        gifts((0.36, 0.43, 0.08, 0.26, BLUE))
        lamp(0.92, 0.6, 0)


def boulder(x: float, z: float, r: float) -> None:
    with at(x, 0, z, turn=x * 300):
        profile = curve([(r, 0), (r, r * 0.55), (r * 0.55, r), (0, r * 1.02)])
        fluted(profile, 5, 0.14, ROCK, "matte")
        dripping(profile * (1.03, 1), 0.58, drips=5)


def lighthouse() -> None:
    for x, z, r in ((-0.16, -0.1, 0.5), (0.44, -0.08, 0.42), (-0.68, 0.14, 0.24), (0.76, 0.26, 0.17)):
        boulder(x, z, r)
    with at(0.46, 0.36, -0.08, 0.66, -22):
        shell(0.34, 0.28, 0.42, 0.76, "#ffc030", RED)
        with at(0, 0.32, 0.29, 1.3):
            window(ICING)
    with at(-0.18, 0.42, -0.08):
        for i in range(5):
            low = i * 0.18
            lathe([(0.29 - low * 0.1, low), (0.272 - low * 0.1, low + 0.18)], ICING if i % 2 else RED, "candy")
        with facing(0, 0.285, 0.07, 0.8):
            door(GREEN, ICING)
        with facing(0, 0.26, 0.62):
            wreath(0.07)
        drum(0.3, 0.88, 0.94, "#243458", "satin")
        drum(0.16, 0.94, 1.26, fade((0, 1, 0), {0.95: "#ffb020", 1.14: "#fff4a0"}), "fire")
        ring(0.28, 1.03, 0.012, GOLD, "gold")
        for turn in range(20, 380, 45):
            with facing(turn, 0.28, 0.94):
                rod([(0, 0, 0), (0, 0.09, 0)], 0.01, GOLD, "gold")
        turret_roof(0.23, 1.27, 0.22, RED)
        ball((0, 1.54, 0), 0.045, GOLD, "gold")
    firs((-0.66, 0.1, 0.58), y=0.2)
    with at(0.22, 0, 0.5, 0.48):
        penguin(RED, 0.7)


def swan(way: int) -> None:
    with at(0, 0, 0, turn=-10 if way > 0 else 190):
        egg((0, 0.16, 0), (0.36, 0.18, 0.2), "#ffffff", "skin")
        for z in (0.15, -0.15):
            for i in range(3):
                rod(
                    [(0.1, 0.2, z), (-0.15, 0.2 + i * 0.03, z * 1.3), (-0.42 + i * 0.1, 0.34 + i * 0.08, z)],
                    (0.1, 0.09, 0.025),
                    "#ffffff",
                    "skin",
                )
            ball((0.38, 0.74, z * 0.5), 0.02, COAL, "candy")
        rod(
            [(0.22, 0.2, 0), (0.42, 0.36, 0), (0.14, 0.62, 0), (0.26, 0.82, 0), (0.38, 0.72, 0)],
            (0.1, 0.055, 0.06, 0.085),
            "#ffffff",
            "skin",
        )
        rod([(0.43, 0.68, 0), (0.54, 0.6, 0)], (0.045, 0.015), BEAK, "skin")


def ice_tower(x: float, y: float, z: float, r: float, height: float) -> None:
    with at(x, y, z):
        fluted([(r * 1.08, 0), (r, height)], 8, 0.1, fade((0, 1, 0), {0: "#3880f0", height: "#c0e8ff"}), "satin")
        turret_roof(r * 1.32, height, r * 3, "#7848e8")
        ball((0, height + r * 3 + 0.04, 0), 0.035, GOLD, "gold")
        with facing(0, r * 1.06, height - 0.2, r * 5.4):
            window("#ffffff")


def ice_palace() -> None:
    with at(0, 0, -0.2):
        bank(1.02, 0.52)
    ice_tower(0, 0.5, -0.36, 0.2, 0.82)
    with at(0, 2.06, -0.36):
        snowflake(0.13, 0.018, GOLD, "gold")
    wall = fade((0, 1, 0), {0: "#2868e0", 0.8: "#98d4ff"})
    box((0, 0.28, -0.16), (0.72, 0.28, 0.16), wall, "satin")
    for x in np.linspace(-0.6, 0.6, 9):
        box((x, 0.59, -0.03), (0.048, 0.05, 0.04), SNOW, "snow")
    for side in (1, -1):
        ice_tower(0.4 * side, 0.3, -0.32, 0.14, 0.74)
        ice_tower(0.76 * side, 0, -0.04, 0.17, 0.72)
        with at(0.44 * side, 0.3, 0.01):
            window("#ffffff")
        crystal((0.98 * side, 0, 0.1), 0.07, 0.36, -14 * side)
        with at(0.5 * side, 0, 0.52, 0.6):
            swan(-side)
    with at(0, 0.03, 0.04):
        slab(arch(0.27, 0.86), 0, 0.1, wall, "satin", 0.01)
        hoop(arch(0.27, 0.86), 0.1, 0.03, SNOW, "snow")
        slab(arch(0.15, 0.48), 0.1, 0.008, fade((0, 1, 0), {0: "#ffe070", 0.48: "#ff9820"}), "fire", 0.003)
        hoop(arch(0.15, 0.48), 0.11, 0.022, GOLD, "gold")
        with at(0, 0.66, 0.11):
            snowflake(0.11, 0.014, "#7848e8", "satin")


def reeds() -> None:
    bank(0.34, 0.2)
    for x, height in ((-0.13, 0.52), (0, 0.72), (0.13, 0.58)):
        rod([(x * 0.6, 0, 0), (x * 1.5, height + 0.07, 0)], 0.014, "#b89840")
        rod([(x * 1.3, height - 0.14, 0), (x * 1.45, height, 0)], 0.042, WOOD)
    for x in (-0.3, -0.14, 0.18, 0.32):
        rod([(x * 0.3, 0.03, 0.06), (x * 0.6, 0.26, 0.08), (x, 0.34, 0.08)], (0.026, 0.02, 0.006), "#58a888")


def crystals() -> None:
    bank(0.38, 0.22)
    for x, z, r, height, lean in (
        (0, -0.04, 0.12, 0.66, -3),
        (-0.14, 0.04, 0.085, 0.42, 22),
        (0.14, 0.07, 0.08, 0.36, -26),
    ):
        crystal((x, 0.03, z), r, height, lean)


def islet() -> None:
    boulder(-0.08, -0.04, 0.3)
    boulder(0.28, 0.12, 0.17)
    firs((-0.08, -0.04, 0.5), y=0.26)


LANDMARKS = (fishing_hut, narwhal, bandstand, ice_yacht, lighthouse, ice_palace)
PROPS = (reeds, crystals, islet)
