"""Reindeer Meadows on the map: the herd's farm, on frosted grass."""

from __future__ import annotations

import numpy as np
from PIL import Image

from buildings import arch, shell, window
from canvas import ease, lay
from district_ground import mottle, scatter, spot
from items import sack, sleigh_body
from kit import ball, box, drum, fuse, group, hoop, lathe, move, slab
from map_folk import CHEERING, deer, deer_head, elf, rabbit
from map_kit import (
    BLUE,
    PURPLE,
    Setting,
    at,
    bank,
    blob,
    drifts,
    dripping,
    facing,
    fence,
    firs,
    flat,
    fluted,
    lamp,
    opaque,
    pen,
    ring,
    rod,
    swag,
    turret_roof,
    wheel,
    wreath,
)
from ornaments import candy_rod, gold_star
from props import WOOD
from shapes import GOLD, GREEN, ICING, RED, SNOW, arc, at_height, curve, fade, oval, ramp, rounded, srgb

SETTING = Setting("#286858", "#3c6458")
HAY, CARROT = "#f8c440", "#ff7c10"


def ground() -> Image.Image:
    light = drifts(38) * 0.4 + mottle(31, 30, 18) * 0.16 + mottle(33, 0.8, 2.2) * 0.07
    grass = ramp(light, {-1: "#84c49c", 0: "#a2d6b0", 1: "#c4e8c8"}, srgb)
    rime = mottle(32, 20, 9) + mottle(39, 1, 2.4) * 0.16
    lay(grass, "#e4f6f0", ease(rime, 0, 2.6) * 0.42)
    rng = np.random.default_rng(34)
    blades = [
        np.array([(x + lean * 2, y), (x + lean * 3, y - tall * 0.6), (x + lean * 6, y - tall)])
        for x, y in scatter(35, 8)
        for lean, tall in zip((-1, 0.1, 1), rng.uniform(7, 13, 3), strict=True)
    ]
    clumps = ease(mottle(36, 22), -1.2, 0.2)
    lay(grass, "#64ac88", pen(blades, 2) * 0.6 * clumps)
    lay(grass, "#f0fcf4", pen([blade[1:] - (0.6, 0.6) for blade in blades], 1.7) * 0.7 * clumps)
    for x, y in scatter(37, 4):
        for dx, dy in rng.normal(0, 7, (3, 2)):
            lay(grass, "#f8fffc", spot(x + dx, y + dy * 0.6, 2.2, 1.8) * 0.75)
    return opaque(grass)


def tuft(x: float, z: float, height: float = 0.13) -> None:
    for lean in (-0.6, 0, 0.6):
        tip = (x + lean * height, 0.04 + height * (1 - abs(lean) * 0.4), z)
        rod(
            [(x + lean * 0.03, 0.03, z), tip],
            (height * 0.17, height * 0.05),
            fade((0, 1, 0), {0.04: "#30a050", 0.06 + height: "#d8f8e0"}),
        )


def turf(rx: float, rz: float) -> None:
    bank(rx, rz, fade((0, 1, 0), {0: "#48a470", 0.05: "#84cc94", 0.062: "#90d4a0", 0.08: "#e0f8f0"}), "matte")
    for x, z in oval(0, 0, rx * 0.88, rz * 0.88)[[3, 13, 37, 45]]:
        tuft(x, z, 0.16)


def bale(x: float, y: float, z: float, turn: float = 0, size: float = 1) -> None:
    with at(x, y, z, size, turn):
        box((0, 0.1, 0), (0.18, 0.1, 0.12), HAY, "matte", 0.04)
        for height in (0.05, 0.1, 0.15):
            rod([(-0.17, height, 0.11), (0.17, height + 0.008, 0.11)], 0.016, "#ffdc68", "matte")
        for offset in (-0.08, 0.08):
            box((offset, 0.1, 0), (0.011, 0.106, 0.132), RED, "satin")


def carrot() -> None:
    """Its tip is at the origin."""
    lathe(curve([(0, 0), (0.08, 0.2), (0.17, 0.72), (0, 0.76)]), CARROT, "skin")
    for y, r in ((0.3, 0.088), (0.46, 0.114), (0.6, 0.128)):
        ring(r, y, 0.012, "#e05c08")
    for lean in (-0.17, 0, 0.17):
        rod([(0, 0.72, 0), (lean * 0.4, 0.9, 0), (lean, 1.04 - abs(lean) * 0.4, 0)], (0.02, 0.06, 0.03), "#28b038")


def stable() -> None:
    turf(1.05, 0.68)
    firs((0.52, -0.5, 1.1), y=0.5)
    rod([(0.52, 0, -0.5), (0.52, 0.6, -0.5)], 0.09, WOOD)
    with at(-0.08, 0.03, -0.14, turn=8):
        shell(0.64, 0.24, 0.86, 1.34, "#2878d0", ICING)
        for x, nose, colour in ((-0.3, RED, GREEN), (0.3, "#482410", RED)):
            with at(x, 0, 0.26):
                slab(arch(0.22, 0.72), 0, 0.008, fade((0, 1, 0), {0.3: "#b85810", 0.72: "#582408"}), "fire", 0.003)
                hoop(arch(0.22, 0.72), 0.01, 0.022, ICING, "satin")
                box((0, 0.15, 0.04), (0.22, 0.15, 0.025), colour, "satin")
                for lean in (0.19, -0.19):
                    rod([(-lean, 0.03, 0.07), (lean, 0.27, 0.07)], 0.016, ICING)
                with group((0, 0.46, 0.17), (-16, -8, x * 25), 0.78):
                    deer_head(nose=nose)
        with at(0, 0.98, 0.29):
            wreath(0.1)
    bale(0.72, 0.04, 0.3, -20)
    bale(0.74, 0.24, 0.28, 5, 0.8)
    with at(-0.74, 0.04, 0.4, 0.36):
        rabbit()


def carrot_cart() -> None:
    turf(1.05, 0.64)
    fence(((-0.85, -0.2), (-0.5, -0.42), (0, -0.5), (0.5, -0.42), (0.88, -0.2)), 0.36)
    with at(-0.3, 0.04, 0, turn=-14):
        for y in (0.3, 0.42, 0.54):
            box((0, y, 0), (0.46, 0.055, 0.26), "#2484e0", "satin")
        for x in (-0.44, 0.44):
            box((x, 0.43, 0.26), (0.03, 0.2, 0.02), ICING, "satin")
        with at(0, 0.25, 0.31):
            wheel(0.23, RED)
        rod([(0.44, 0.3, 0.2), (0.8, 0.04, 0.2)], 0.025, WOOD)
        for x, z, lean, size in (
            (-0.16, -0.1, 22, 1),
            (0.02, -0.1, -3, 1.25),
            (0.16, -0.06, -22, 0.95),
            (-0.2, 0.14, 34, 0.7),
            (-0.04, 0.16, 6, 0.72),
            (0.16, 0.16, -20, 0.64),
        ):
            with group((x, 0.36, z), (0, 0, lean), size):
                carrot()
    with at(0.66, 0.04, 0.14, 0.76):
        deer(way=-1, rug=RED)
    with at(-0.74, 0.04, 0.42, 0.38):
        rabbit()
    with group((0.02, 0.1, 0.54), (0, 15, -84), 0.42):
        carrot()


def flying_school() -> None:
    turf(1.05, 0.56)
    with at(0.22, 0, -0.14):
        with at(0, 1.12, 0, turn=-32):
            candy_rod(at_height(arc(0, 0, 0.54, -90, 270, 90), 0), 0.05, 0.2)
            move(gold_star(0.14), (0, 0.62, 0.02), (0, 30, 0))
        rod([(0, 0, 0), (0, 0.56, 0)], 0.045, WOOD)
        drum(0.15, 0, 0.14, RED, "candy")
    with group((0.2, 0.62, 0.1), (0, 0, 18), 0.82):
        deer("leap", rug=BLUE, nose=RED)
    for x, y, r in ((-0.42, 0.72, 0.07), (-0.56, 0.6, 0.055), (-0.36, 0.56, 0.045)):
        move(gold_star(r), (x, y, 0.2))
    with group((-0.62, 0.22, 0.16), (0, -10, 22)):
        for i in range(6):
            box((i * 0.115 - 0.29, 0, 0), (0.056, 0.02, 0.17), RED if i % 2 else ICING, "satin")
    bale(-0.46, 0.04, 0.2, -10, 0.95)
    rod([(-0.78, 0, -0.24), (-0.78, 1.3, -0.24)], 0.022, ICING)
    with group((-0.78, 1.22, -0.24), (0, 0, -100)):
        for i in range(4):
            drum(0.1 - i * 0.016, i * 0.1, i * 0.1 + 0.11, ICING if i % 2 else CARROT, "satin")
    with at(0.7, 0.04, 0.28, 0.56, -12):
        elf(hands=CHEERING)


def crown(*lumps: tuple[float, float, float, float]) -> None:
    """Leaves with snow lying on top."""
    rng = np.random.default_rng(8)
    for x, y, z, r in lumps:
        leaves = [ball((x, y, z), r * 0.85, GREEN, "leaf")]
        for direction in rng.normal(size=(22, 3)):
            centre = direction / np.linalg.norm(direction) * r * (0.75, 0.55, 0.7) + (x, y, z)
            leaves.append(ball(centre, r * 0.34, GREEN, "leaf"))
        fuse(leaves, fade((0, 1, 0), {y - r * 0.7: "#086c40", y + r * 0.5: "#28b058"}), "leaf", r / 18, 4)
        with at(x, y, z):
            dripping(arc(0, 0, 1, 0, 90) * (r * 1.04, r * 0.9), 0.6, drips=7)
        for i in range(7):
            turn = i * 0.5 - 1.5
            ball(
                (x + r * 0.9 * np.sin(turn), y + r * 0.16 * (-1) ** i, z + r * 0.92 * np.cos(turn)),
                r * 0.085,
                RED,
                "candy",
            )


def lantern_oak() -> None:
    turf(1, 0.62)
    with at(0, 0, -0.24):
        fluted(curve([(0.3, 0), (0.15, 0.14), (0.12, 0.6), (0.16, 1.1)]), 7, 0.2, WOOD, "satin", 0.6)
        for side in (1, -1):
            rod([(0, 0.65, 0), (0.3 * side, 0.92, 0), (0.62 * side, 1.05, 0)], (0.09, 0.04), WOOD)
            rod([(0.72 * side, 1.05, 0.15), (0.72 * side, 0.8, 0.15)], 0.008, WOOD)
            lamp(0.72 * side, 0.76, 0.15, 0.07)
        crown((0, 1.42, -0.1, 0.46), (-0.54, 1.22, 0.05, 0.34), (0.55, 1.24, 0.05, 0.35))
    with at(0, 0, 0.26):
        flat(blob(0.68, 0.28, 1, 0.1), 0.055, 0.015, HAY, "matte")
    with at(-0.36, 0.06, 0.22, 0.8):
        deer("lie", rug=PURPLE)
    with at(0.42, 0.06, 0.34, 0.56):
        deer("lie", -1, None, fawn=True)


def haystack(r: float, height: float) -> None:
    for low, high, reach in ((0, 0.62, 1), (0.34, 0.85, 0.92), (0.62, 1, 0.66)):
        profile = curve(
            [(r * reach, height * low), (r * reach * 0.86, height * (low + high) / 2), (0.02, height * high)]
        )
        fluted(profile, 34, 0.09, fade((0, 1, 0), {height * low: "#f0a820", height * high: "#ffe070"}), "matte")
    dripping(profile, 0.62, drips=7)
    rod([(0, height, 0), (0, height * 1.14, 0)], r * 0.05, WOOD)


def hide_and_seek() -> None:
    turf(1.05, 0.66)
    with at(0.56, 0.03, -0.3):
        haystack(0.4, 0.9)
    with at(-0.2, 0.03, -0.12):
        haystack(0.62, 1.4)
        with group((-0.02, 0.56, 0.56), (-18, 0, 10), 0.85):
            deer_head(nose=RED)
        for x in (-0.17, 0.17):
            ball((x, 0.3, 0.6), 0.065, "#482410", "satin")
        with group((-0.72, 0.03, 0.3), (-8, 0, -14)):
            rod([(0, 0, 0), (0, 0.8, 0)], 0.02, WOOD)
            rod([(-0.09, 1.02, 0), (-0.1, 0.8, 0), (0.1, 0.8, 0), (0.09, 1.02, 0)], 0.016, "#8c9cc0")
            rod([(0, 0.8, 0), (0, 1.04, 0)], 0.016, "#8c9cc0")
    with at(0.66, 0.04, 0.34, 0.62):
        deer(way=-1, rug=None, fawn=True)
    bale(-0.62, 0.04, 0.44, 15, 0.8)


def barn() -> None:
    """Its gambrel roof leaves a tall red face."""
    eaves = [(0.66, 0.72), (0.5, 1.2), (0, 1.48), (-0.5, 1.2), (-0.66, 0.72)]
    slab(
        rounded([(-0.62, 0), (0.62, 0), (0.62, 0.8), *eaves[1:4], (-0.62, 0.8)], 0.02),
        0,
        0.26,
        "#d42420",
        "satin",
        0.01,
    )
    for x in np.linspace(-0.5, 0.5, 9):
        rod([(x, 0, 0.256), (x, 1.42 - abs(x) * 0.56, 0.256)], 0.008, "#901410")
    snow = []
    for a, b in zip(eaves, eaves[1:], strict=False):
        rod([(*a, 0.3), (*b, 0.3)], 0.034, ICING)
        snow += [
            rod([(a[0] * 1.04, a[1] + 0.06, z), (b[0] * 1.04, b[1] + 0.06, z)], 0.062, SNOW)
            for z in np.linspace(-0.26, 0.26, 9)
        ]
        swag((a[0] * 0.94, a[1] - 0.04, 0.35), (b[0] * 0.94, b[1] - 0.04, 0.35), 0.02, 4)
    fuse(snow, SNOW, "snow", 0.018, 20)
    with at(0, 0, 0.27):
        slab(arch(0.28, 0.74), 0, 0.008, fade((0, 1, 0), {0.1: "#ffd860", 0.74: "#f08018"}), "fire", 0.003)
        hoop(arch(0.28, 0.74), 0.01, 0.03, ICING, "satin")
        with at(0, 1.05, 0.01, 1.5):
            window(ICING, circular=True)
        with at(0, 1.05, 0.03):
            wreath(0.17)
    rod([(0, 1.5, 0.1), (0, 1.7, 0.1)], 0.018, GOLD, "gold")
    move(gold_star(0.15), (0, 1.78, 0.1))


def sleigh_barn() -> None:
    with at(-0.62, 0.58, 0.51, 0.46, -10):
        sack()  # first, because it tilts everything modelled so far
    turf(1.15, 0.88)
    with at(0.68, 0.03, -0.5):
        fluted([(0.27, 0), (0.27, 1.25)], 20, 0.04, "#f8d8a0", "satin")
        for y in (0.4, 0.8):
            ring(0.275, y, 0.018, RED)
        with facing(0, 0.28, 1.0):
            window(RED, circular=True)
        turret_roof(0.35, 1.25, 0.46, GREEN)
    with at(-0.2, 0.03, -0.44, 1.05, 8):
        barn()
    with at(-0.58, 0.37, 0.52, 0.74, -10):
        sleigh_body()
    for x, z, nose in ((0.16, 0.64, "#482410"), (0.72, 0.46, RED)):
        with at(x, 0.04, z, 0.6):
            deer(nose=nose)
    rod([(-0.26, 0.48, 0.66), (0, 0.3, 0.8), (0.3, 0.4, 0.76)], 0.012, GOLD, "gold")
    rod([(0.3, 0.4, 0.76), (0.56, 0.28, 0.68), (0.86, 0.4, 0.58)], 0.012, GOLD, "gold")


def berry_bush() -> None:
    crown((-0.1, 0.24, -0.05, 0.32), (0.28, 0.15, 0.14, 0.2))
    tuft(-0.38, 0.22)


def paddock_fence() -> None:
    with at(0, 0, 0, 1.6):
        fence(((-0.26, 0.06), (0, 0), (0.26, -0.06)), 0.3)
    for x, z in ((-0.34, 0.18), (0.16, 0.1)):
        tuft(x, z, 0.16)


def small_haystack() -> None:
    haystack(0.36, 0.62)
    for x, z in ((-0.36, 0.18), (0.3, 0.26)):
        tuft(x, z)


LANDMARKS = (stable, carrot_cart, flying_school, lantern_oak, hide_and_seek, sleigh_barn)
PROPS = (berry_bush, paddock_fence, small_haystack)
