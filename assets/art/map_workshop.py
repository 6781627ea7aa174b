"""Santa's Toy Workshop on the map: toys being made, on a honey-coloured floor."""

from __future__ import annotations

import numpy as np
from PIL import Image

from buildings import arch, cog
from canvas import bump, ease, lay
from district_ground import X, Y, mottle, offsets, spot
from items import sack
from kit import ball, box, drum, egg, group, hoop, lathe, move, puff, skin, slab, top_of, tube
from map_folk import CHEERING, SKIN, elf, santa, smile
from map_kit import (
    BLUE,
    PINE,
    PURPLE,
    TIMBER,
    Setting,
    at,
    cloud,
    flat,
    gifts,
    gores,
    ladder,
    opaque,
    ring,
    rod,
    wreath,
)
from ornaments import candy_rod, gold_star
from props import BAUBLES, COAL, WOOD, fir
from shapes import GOLD, GREEN, ICING, RED, arc, at_height, curve, fade, oval, ramp, rounded, srgb
from toys import blocks, engine, rocking_horse, stocking, teddy, toy_drum, wagon

SETTING = Setting("#58280c", "#5c2c14")
TEAL, STEEL = "#10a0a0", "#b8c8dc"


def ground() -> Image.Image:
    rng, rows = np.random.default_rng(21), 12
    width = 512 / rows
    row, v = (Y // width).astype(int), Y % width
    starts = (np.arange(rows) * 197 + rng.uniform(0, 50, rows)) % 512
    lengths = rng.uniform(200, 312, rows)[row]
    along = (X - starts[row]) % 512
    second = along > lengths
    u = np.where(second, along - lengths, along)
    end = np.minimum(u, np.where(second, 512, lengths) - along)
    shuffle = (X.astype(int) + row * 131 + second * 77) % 512  # so that the grain stops at each board's edge
    grain = (mottle(22, 46, 1.1) * 0.11 + mottle(23, 60, 5) * 0.1)[Y.astype(int), shuffle]
    light = rng.uniform(-0.32, 0.32, (rows, 2))[row, second.astype(int)] + grain
    for x, board in ((90, 1), (390, 4), (220, 7), (470, 10)):
        dx, dy = offsets(x, (board + 0.5) * width)
        r = np.hypot(dx / 2.6, dy)
        light -= bump(r, 11) * (0.2 + 0.25 * np.cos(r * 1.3))
    floor = ramp(light, {-1: "#bc7c42", 0: "#d49858", 1: "#e8b474"}, srgb)
    lay(floor, "#f4cc90", bump(v - 3, 1.3) * 0.35)
    lay(floor, "#94582c", np.maximum(ease(np.minimum(v, width - v), 2, 0.3), ease(end, 1.8, 0.3)) * 0.55)
    for board, start in enumerate(starts):
        for gap in (-8, 8):
            for share in (0.3, 0.72):
                lay(floor, "#94582c", spot(start + gap, (board + share) * width, 1.6, 1.6) * 0.5)
    return opaque(floor)


def rug(rx: float, rz: float, colour: str, border: str = ICING) -> None:
    for i, (inset, tint) in enumerate(((0, colour), (0.06, border), (0.1, colour))):
        flat(oval(0, 0, rx - inset, rz - inset, 2.3), 0.012 + i * 0.003, 0.012, tint, "matte")


def block(x: float, y: float, z: float, half: float, colour: str, turn: float = -16) -> None:
    with at(x, y + half, z, half, turn):
        box((0, 0, 0), (1, 1, 1), colour, "candy", 0.16)
        box((0, 0, 0.3), (0.74, 0.74, 0.73), ICING, "skin", 0.1)
        move(gold_star(0.62), (0, 0, 1.04))


def paint_pot(x: float, y: float, z: float, r: float, colour: str) -> None:
    with at(x, y, z, r):
        drum(1, 0, 1.6, STEEL, "satin", 0.06)
        drum(1.02, 0.4, 1.1, colour, "satin", 0.05)
        drum(0.86, 1.4, 1.64, colour, "candy")
        rod([(0.3, 1.58, 0.9), (0.3, 1.2, 0.96)], 0.16, colour, "candy")


def spool(x: float, y: float, z: float, r: float, colour: str) -> None:
    with at(x, y, z, r):
        for low in (0, 1.7):
            drum(1, low, low + 0.22, "#ffd898", "satin", 0.2)
        for height in np.linspace(0.36, 1.56, 6):
            ring(0.66, height, 0.15, colour)
        drum(0.2, 1.8, 1.93, WOOD, "matte")


def trimmed_tree() -> None:
    fir(snowy=False)
    for i in range(20):
        y, turn = 0.17 + i * 0.04, i * 2.4
        reach = 0.43 - i * 0.0165
        ball((reach * np.sin(turn), y, reach * np.cos(turn)), 0.048, (*BAUBLES, GOLD)[i % 5], "candy")
    move(gold_star(0.16), (0, 1.22, 0.02), (-18, 0, 0))


def train_loop() -> None:
    flat(oval(0, 0, 0.98, 0.98), 0.012, 0.012, "#2878d0", "matte")
    flat(oval(0, 0, 0.92, 0.92), 0.016, 0.012, "#fff0d8", "matte")
    for turn in range(0, 360, 12):
        move(box((0, 0.04, 0.74), (0.03, 0.012, 0.12), TIMBER, "matte"), turn=(0, turn, 0))
    for r in (0.67, 0.81):
        ring(r, 0.06, 0.016, "#586890")
    with at(0, 0.03, -0.16):
        for x, colour in ((-0.3, RED), (0.3, BLUE)):
            with at(x, 0, 0):
                box((0, 0.18, 0), (0.17, 0.18, 0.17), GOLD if x > 0 else PURPLE, "candy")
                drum(0.13, 0.36, 0.78, colour, "candy", 0.06)
        box((0, 0.84, 0), (0.48, 0.06, 0.17), "#ff9418", "candy")
        block(0, 0.9, 0, 0.16, TEAL, 0)
        slab(rounded([(-0.24, 1.22), (0.24, 1.22), (0, 1.52)], 0.03), 0, 0.17, RED, "candy")
        for x in (-0.34, 0.34):
            move(lathe(curve([(0, 0.9), (0.13, 0.9), (0, 1.22)], 0.08), GREEN if x < 0 else GOLD, "candy"), (x, 0, 0))
    for turn, model, size in ((22, engine, 0.74), (-32, wagon, 0.64), (-76, wagon, 0.64)):
        with at(0, 0, 0, turn=turn), at(0, 0.06, 0.74, size):
            model()
    cloud(0.48, 0.7, 0.6, 0.075)


def workbench() -> None:
    rug(1.02, 0.62, "#2468c0")
    with at(0, 0.02, -0.1, turn=-10):
        box((0, 0.48, 0), (0.76, 0.045, 0.3), "#ffcc84", "satin")
        for x in (-0.64, 0.64):
            for z in (-0.22, 0.22):
                box((x, 0.22, z), (0.05, 0.22, 0.05), RED, "satin")
        box((0, 0.36, 0), (0.64, 0.08, 0.25), "#b81018", "satin")
        for x in (-0.32, 0.32):
            ball((x, 0.35, 0.27), 0.035, GOLD, "gold")
        with at(-0.18, 0.52, 0.04, 1.05):
            rocking_horse()
        with at(0.6, 0.52, 0.08, 0.7, -14):
            elf(hands=((-0.3, 0.5, 0.12), (0.24, 0.27, 0.06)))
            rod([(-0.24, 0.44, 0.12), (-0.5, 0.66, 0.12)], 0.02, PINE)
            rod([(-0.5, 0.66, 0.12), (-0.6, 0.75, 0.1)], (0.05, 0.015), RED, "candy")
    for x, z, r, colour in ((-0.56, 0.36, 0.12, RED), (-0.28, 0.44, 0.09, GOLD), (0.6, 0.36, 0.11, GREEN)):
        paint_pot(x, 0.02, z, r, colour)
    egg((0.36, 0.035, 0.46), (0.16, 0.012, 0.08), "#30d048", "candy")


def wrapping_machine() -> None:
    with at(0, 0, 0, turn=-14):
        box((0, 0.3, 0.08), (1, 0.07, 0.2), "#384060", "satin", 0.07)
        for x in np.linspace(-0.9, 0.9, 9):
            puff(oval(x, 0.3, 0.05, 0.05), 0.28, 0.016, GOLD, "gold", 4)
        for x in (-0.82, 0.82):
            box((x, 0.12, 0.08), (0.05, 0.12, 0.17), RED, "candy")
        slab(arch(0.4, 1.15), 0, 0.32, fade((0, 1, 0), {0: "#088088", 1: "#20c0b8"}), "candy", 0.01)
        hoop(arch(0.4, 1.15), 0.32, 0.03, GOLD, "gold")
        with at(0, 0.8, 0.33):
            puff(oval(0, 0, 0.19, 0.19), 0, 0.02, ICING, "skin", 4)
            hoop(oval(0, 0, 0.2, 0.2), 0.01, 0.028, GOLD, "gold")
            for start, colour in ((20, RED), (70, GOLD), (120, GREEN)):
                tube(at_height(arc(0, 0, 0.13, start, start + 38, 8), 0.02), 0.022, colour, "skin")
            rod([(0, -0.04, 0.035), (0.07, 0.08, 0.035)], (0.022, 0.008), COAL)
        for x, y, r in ((-0.12, 0.34, 0.17), (0.17, 0.22, 0.12)):
            with at(x, y, 0.35):
                cog(r)
        for x, colour in ((0.1, RED), (0.25, "#58f060")):
            ball((x, 0.5, 0.33), 0.045, colour, "lamp")
        with at(-0.14, 1.08, 0):
            lathe(curve([(0.08, 0), (0.08, 0.16), (0.28, 0.38), (0.24, 0.4), (0, 0.2)], 0.1), GOLD, "gold")
            for x, colour in ((-0.1, RED), (0.02, PURPLE), (0.12, GREEN)):
                candy_rod([(x * 0.5, 0.3, 0), (x * 1.6, 0.58, 0)], 0.05, 0.16, colour)
        candy_rod(curve([(0.3, 0.9, -0.1), (0.58, 0.92, -0.1), (0.58, 1.25, -0.1)]), 0.065, 0.2)
        cloud(0.58, 1.38, -0.1, 0.09)
        with at(-0.72, 0.37, 0.1, 0.56, 14):
            teddy()
        gifts((0.58, 0.37, 0.1, 0.36, RED), (0.88, 0.37, 0.1, 0.3, PURPLE))
    gifts((0.72, 0, 0.62, 0.36, BLUE), (0.4, 0, 0.64, 0.26, GREEN))
    with at(-0.5, 0, 0.5, 0.56, 10):
        elf(GREEN, RED, CHEERING)


def giant_teddy() -> None:
    rug(1.02, 0.7, "#c82030")
    with at(-0.06, 0.02, -0.16, 1.75, 6):
        teddy()
        with group((0.05, 0.26, 0.215), (-4, 12, 12)):
            box((0, 0, 0), (0.055, 0.055, 0.012), TEAL, "matte")
            for y in (-0.03, 0, 0.03):
                for x in (-0.055, 0.055):
                    rod([(x - 0.012, y, 0.012), (x + 0.012, y, 0.012)], 0.004, ICING)
    spool(0.72, 0.02, 0.2, 0.2, BLUE)
    with at(0.72, 0.4, 0.2, 0.62, -16):
        elf(hands=((-0.3, 0.56, 0.1), (0.24, 0.27, 0.06)))
        rod([(-0.28, 0.45, 0.12), (-0.4, 0.95, 0.12)], (0.024, 0.008), STEEL)
    rod([(0.52, 0.7, 0.24), (0.4, 0.4, 0.4), (0.26, 0.62, 0.34), (0.14, 0.5, 0.22)], 0.012, BLUE)
    ladder((-0.86, 0.02, 0.1), (-0.56, 0.95, -0.16))
    with at(-0.58, 0.9, -0.1, 0.52, 10):
        elf(BLUE, GREEN)
    spool(-0.04, 0.02, 0.52, 0.09, GOLD)


def nutcracker() -> None:
    for side in (1, -1):
        with at(0.085 * side, 0, 0):
            drum(0.075, 0, 0.22, COAL, "candy")
            drum(0.07, 0.2, 0.5, ICING, "satin")
            egg((0, 0.04, 0.06), (0.075, 0.05, 0.11), COAL, "candy")
        rod([(0.23 * side, 0.8, 0), (0.29 * side, 0.6, 0.06)], 0.06, RED, "candy")
        ball((0.29 * side, 0.54, 0.08), 0.06, ICING, "skin")
        egg((0.23 * side, 0.86, 0), (0.09, 0.04, 0.08), GOLD, "gold")
    drum(0.185, 0.46, 0.88, RED, "candy")
    drum(0.19, 0.52, 0.58, COAL, "satin")
    for y in (0.55, 0.65, 0.73):
        rod([(-0.06, y, 0.18), (0.06, y, 0.18)], 0.018, GOLD, "gold")
    with group((0, 1.03, 0.01), (-10, 0, 0)):
        smile(top_of(ball((0, 0, 0), 0.18, SKIN, "skin")), 0.18, None)
        egg((0, 0, -0.06), (0.22, 0.17, 0.15), "#ffffff", "skin")
        egg((0, -0.17, 0.14), (0.07, 0.09, 0.05), "#ffffff", "skin")
        for side in (1, -1):
            rod(
                [(0.01 * side, -0.05, 0.18), (0.07 * side, -0.08, 0.17), (0.12 * side, -0.05, 0.14)],
                (0.024, 0.01),
                COAL,
            )
        drum(0.175, 0.1, 0.42, "#1c3890", "candy")
        ring(0.172, 0.125, 0.022, GOLD, "gold")
        move(gold_star(0.08), (0, 0.27, 0.18))
        egg((0, 0.48, 0.08), (0.045, 0.1, 0.045), RED, "satin")


def toy_band() -> None:
    rug(1.05, 0.66, "#6c38b8", GOLD)
    with at(0, 0.02, -0.18, 1.15):
        nutcracker()
    with at(-0.62, 0.02, 0.08, turn=16):
        block(0, 0, 0, 0.22, TEAL, 0)
        t = np.linspace(0, 1, 120)
        tube(np.c_[0.08 * np.cos(t * 30) - 0.08 * t * t, 0.44 + t * 0.3, 0.08 * np.sin(t * 30)], 0.016, STEEL, "satin")
        with group((-0.1, 0.92, 0.02), (-16, 0, 12)):
            smile(top_of(ball((0, 0, 0), 0.17, SKIN, "skin")), 0.17)
            ball((0, -0.01, 0.17), 0.038, RED, "candy")
            for x, z in oval(0, 0, 0.13, 0.13)[::12]:
                ball((x, -0.17, z), 0.055, ICING, "skin")
            for side, colour in ((1, GREEN), (-1, RED)):
                rod([(0.06 * side, 0.12, 0), (0.16 * side, 0.34, 0), (0.27 * side, 0.2, 0)], (0.1, 0.05, 0.02), colour)
                ball((0.28 * side, 0.17, 0), 0.042, GOLD, "gold")
    with at(0.62, 0.06, 0.08, 0.78):
        toy_drum()
    for i, colour in enumerate((RED, "#ff9418", GOLD, GREEN, BLUE)):
        box((i * 0.12 - 0.24, 0.1, 0.44), (0.05, 0.018, 0.16 - i * 0.016), colour, "candy")
    for z in (0.38, 0.5):
        rod([(-0.32, 0.06, z), (0.32, 0.06, z)], 0.026, PINE)


def fireplace() -> None:
    box((0, 0.42, 0), (0.44, 0.42, 0.16), "#e8c8a0", "matte")
    for course, y in enumerate(np.arange(0.06, 1.55, 0.115)):
        count = 4 if y < 0.8 else 3
        edges = np.clip(np.arange(-count / 2 - course % 2 / 2, count / 2 + 0.6), -count / 2, count / 2) * 0.225
        for i, (a, b) in enumerate(zip(edges, edges[1:], strict=False)):
            box(
                ((a + b) / 2, y, 0),
                ((b - a) / 2 - 0.004, 0.054, 0.17),
                ("#c85038", "#dc6c48")[(i + course) % 2],
                "matte",
            )
    slab(arch(0.26, 0.54), 0.17, 0.01, fade((0, 1, 0), {0: "#c04008", 0.45: "#381008"}), "fire", 0.003)
    for x, height in ((-0.12, 0.24), (0.12, 0.27), (0, 0.38)):
        flame = fade((0, 1, 0), {0.08: "#ffe860", height: "#ff8410"})
        rod(
            [(x, 0.13, 0.18), (x - 0.02, height * 0.7, 0.18), (x + 0.02, height, 0.18)],
            (0.085, 0.06, 0.008),
            flame,
            "fire",
        )
    rod([(-0.18, 0.05, 0.26), (0.18, 0.05, 0.26)], 0.045, WOOD)
    box((0, 0.84, 0.03), (0.52, 0.035, 0.21), ICING, "skin")
    for x, colour in ((-0.36, GREEN), (0.3, BLUE)):
        with at(x, 0.66, 0.25, 0.3):
            stocking(colour)
    box((0, 1.6, 0), (0.38, 0.04, 0.2), WOOD, "satin")
    with at(0, 1.2, 0.2):
        wreath(0.15)


def santas_corner() -> None:
    with at(0.78, 0.28, 0.36, 0.5):
        sack()  # first, because it tilts everything modelled so far
    rug(1.08, 0.9, "#2860c0", GOLD)
    with at(-0.5, 0.02, -0.42, 1.08, 10):
        fireplace()
    with group((0.52, 0.02, -0.42), scale=(1.15, 1.5, 1.15)):
        trimmed_tree()
    with at(0.14, 0.02, 0.24):
        slab(arch(0.36, 1.2), -0.22, 0.06, "#7c30c8", "satin", 0.01)
        hoop(arch(0.36, 1.2), -0.16, 0.04, GOLD, "gold")
        box((0, 0.16, 0), (0.38, 0.14, 0.24), "#7c30c8", "satin", 0.05)
        with at(0, 0.34, 0, 0.98):
            santa()
        run = curve([(-0.44, 0.76, 0.3), (-0.46, 0.4, 0.34), (-0.42, 0.02, 0.3), (-0.6, 0.03, 0.5)])
        skin([[p + (-0.1, 0, 0), p + (0.1, 0, 0), p + (0, -0.004, -0.004)] for p in run], ICING, "skin", faceted=True)
        for i, (x, y, z) in enumerate(run[3:16:3]):
            rod([(x - 0.06, y, z + 0.008), (x + 0.06, y, z + 0.008)], 0.011, RED if i == 2 else GREEN)
        for x, y, z in run[[0, -1]]:
            rod([(x - 0.09, y + 0.01, z), (x + 0.09, y + 0.01, z)], 0.04, "#ffe8b8", "skin")
    gifts((-0.78, 0.02, 0.36, 0.3, GREEN), (0.54, 0.02, 0.66, 0.22, GOLD))


def toy_blocks() -> None:
    with at(0, 0, 0, turn=-20):
        blocks()


def spools() -> None:
    spool(-0.1, 0, -0.1, 0.26, "#d83040")
    spool(0.28, 0, 0.16, 0.17, TEAL)
    rod([(-0.26, 0.2, 0), (-0.44, 0.02, 0.1), (-0.3, 0.02, 0.34), (0, 0.02, 0.26)], 0.022, "#d83040")


def spinning_top() -> None:
    with group((-0.14, 0.02, 0), (0, 0, 16)):
        lathe(curve([(0, 0), (0.08, 0.1), (0.38, 0.3), (0.3, 0.44), (0, 0.5)]), gores(ICING, BLUE, 5), "candy")
        rod([(0, 0.48, 0), (0, 0.66, 0)], 0.03, TIMBER)
        ball((0, 0.68, 0), 0.06, RED, "candy")
    with group((0.26, 0.16, 0.2), (40, 0, 30)):
        ball((0, 0, 0), 0.16, gores(RED, GOLD, 3), "candy")


LANDMARKS = (train_loop, workbench, wrapping_machine, giant_teddy, toy_band, santas_corner)
PROPS = (toy_blocks, spools, spinning_top)
