"""Outdoor props for the map. Each stands on the origin, with Y up."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np

from kit import ball, box, drum, egg, fuse, group, hoop, lathe, move, skin, slab, top_of, tube
from ornaments import bow, candy_rod, gift, gold_star, holly, snowflake
from shapes import GOLD, GREEN, RED, SNOW, Array, arc, at_height, curve, fade, oval, ramp, rounded

IRON, COAL, WOOD = "#1c4c48", "#202434", "#8a4519"
BAUBLES = (RED, "#1478ff", "#f8288c", "#ff9408")
AROUND: Array = np.linspace(0, tau, 160, endpoint=False)
TIERS = ((0.15, 0.47, 0.46), (0.39, 0.385, 0.42), (0.62, 0.29, 0.38), (0.83, 0.19, 0.34))  # base, radius, height


def mound(rx: float, rz: float, height: float = 0.06) -> None:
    """A low heap of snow that beds a prop into the ground."""
    rng = np.random.default_rng(1)
    lumps = [egg((0, 0, 0), (rx * 0.9, height, rz * 0.9), SNOW, "snow")]
    for x, z in oval(0, 0, rx * 0.68, rz * 0.68)[::14]:
        size = rng.uniform(0.28, 0.42)
        lumps.append(egg((x, 0, z), (rx * size, height * size * 2.4, rz * size), SNOW, "snow"))
    fuse(lumps, SNOW, "snow", 0.014, 16)["mound"] = True


def bough_ring(tier: tuple[float, float, float], lobes: Array, r: float | Array, lift: float) -> Array:
    """A contour of one tier of a fir, `lift` above its surface; `r` is 1 at the hem."""
    base, radius, height = tier
    reach = radius * r * (1 + 0.1 * r * (lobes - 0.6)) + lift * 0.7
    y = base + height * (1 - r) ** 1.2 - 0.05 * r**3 * lobes + lift
    return np.c_[reach * np.sin(AROUND), y, reach * np.cos(AROUND)]


def fir(snowy: bool = True) -> None:
    drum(0.085, 0, 0.3, WOOD, "satin")
    for tier, (base, _, height) in enumerate(TIERS):
        lobes: Array = np.abs(np.cos(AROUND * (5 - tier // 2) + tier))
        ring = partial(bough_ring, TIERS[tier], lobes)
        rim = [ring(0.5, -0.14), ring(1, -0.04), ring(1, -0.015) * (1.04, 1, 1.04)]
        greens = {base - 0.07: "#28b040", base + 0.05: "#0c8438", base + height * 0.6: "#045430"}
        skin([*rim, *(ring(r, 0) for r in np.linspace(0.98, 0, 14))], fade((0, 1, 0), greens), "leaf")
        if snowy:
            edge = 0.8 - 0.025 * tier + 0.05 * np.cos(AROUND * (10 - tier // 2 * 2) + tier * 2)
            edge += 0.04 * np.cos(AROUND * 3 + tier * 2)
            lip = [(1, -0.005), (1.02, 0.008), (1, 0.02), (0.95, 0.026)]
            steps = lip + [(float(s), 0.026) for s in np.linspace(0.85, 0.08, 8)]
            skin([ring(edge * s, lift) for s, lift in steps], SNOW, "snow", capped=True)
    if snowy:
        ball((0, 1.165, 0), 0.033, SNOW, "snow")


def lone_fir() -> None:
    mound(0.36, 0.36)
    fir()


def firs() -> None:
    mound(0.8, 0.5)
    for x, z, size in ((0.02, -0.2, 1.15), (-0.48, 0.12, 0.82), (0.46, 0.2, 0.68)):
        with group((x, 0, z), (0, x * 200, 0), size):
            fir()


def lit_tree() -> None:
    mound(0.52, 0.5)
    with group((0, 0.05, 0)):
        fir(snowy=False)
        for tier, (base, radius, height) in enumerate(TIERS):
            count = 8 - tier
            angles = np.linspace(0, tau, count * 12 + 1)
            r = 0.72 + 0.16 * abs(np.sin(angles * count / 2))
            y = base + height * (1 - r) ** 1.2 + 0.005
            swag = np.c_[(radius * r + 0.015) * np.sin(angles + tier), y, (radius * r + 0.015) * np.cos(angles + tier)]
            tube(swag, 0.014, GOLD, "gold")
            for i in range(count):
                ball(swag[i * 12] * (1.05, 1, 1.05), 0.027, "#ffe880", "fire")
                ball(swag[i * 12 + 6] * (1.14, 1, 1.14) - (0, 0.035, 0), 0.047, BAUBLES[(i + tier) % 4], "candy")
        move(gold_star(0.18), (0, 1.2, 0.03), (-18, 0, 0))
    for x, z, turn, paper in ((-0.3, 0.46, 20, RED), (0.33, 0.47, -25, "#2078f0")):
        with group((x, 0.01, z), (0, turn, 0), 0.25):
            gift(paper)


def snowman() -> None:
    mound(0.42, 0.38)
    egg((0, 0.25, 0), (0.33, 0.29, 0.32), SNOW, "snow")
    ball((0, 0.54, 0), 0.23, SNOW, "snow")
    for y, z in ((0.54, 0.225), (0.42, 0.265), (0.3, 0.315)):
        ball((0, y, z), 0.03, COAL, "satin")
    move(hoop(oval(0, 0, 0.175, 0.175), 0, 0.055, RED, "satin"), (0, 0.69, 0), (96, 0, 0))
    candy_rod(curve([(0.13, 0.68, 0.17), (0.19, 0.58, 0.2), (0.21, 0.44, 0.22)]), 0.048, 0.13, "#ffffff", RED)
    for side in (1, -1):
        tube([(0.2 * side, 0.58, 0), (0.44 * side, 0.66 + 0.07 * side, 0)], 0.02, WOOD, "satin")
        egg((0.46 * side, 0.67 + 0.08 * side, 0), (0.06, 0.06, 0.04), GREEN, "satin")
        ball((0.41 * side, 0.71 + 0.08 * side, 0.01), 0.028, GREEN, "satin")
    with group((0, 0.87, 0.02), (-16, 0, 6)):
        face = top_of(ball((0, 0, 0), 0.2, SNOW, "snow"))
        for side in (1, -1):
            egg(face(0.07 * side, 0.035), (0.024, 0.031, 0.016), COAL, "candy")
            egg(face(0.125 * side, -0.035), (0.03, 0.022, 0.008), "#ffa0a8", "skin")
        tube([face(*p) for p in arc(0, -0.02, 0.085, 215, 325, 12)], 0.01, COAL, "matte")
        tube([(0, -0.015, 0.19), (0.09, -0.03, 0.32)], (0.034, 0.008), "#ff7408", "skin")
        with group(turn=(0, 0, 8)):
            drum(0.22, 0.125, 0.16, COAL, "satin", 0.2)
            drum(0.14, 0.14, 0.37, COAL, "satin")
            drum(0.146, 0.16, 0.225, RED, "satin", 0.05)
            with group((0.06, 0.21, 0.14), (0, 25, 0), 0.36):
                holly()


def lamp_post() -> None:
    mound(0.27, 0.25)
    post = [(0.13, 0), (0.13, 0.1), (0.07, 0.13), (0.075, 0.24), (0.04, 0.28), (0.04, 0.66), (0.11, 0.72), (0, 0.74)]
    lathe(curve(post, 0.2), IRON, "candy")
    drum(0.08, 0.22, 0.26, GOLD, "gold", 0.25)
    with group(turn=(0, 22, 0)):
        square = rounded([(1, 1), (1, -1), (-1, -1), (-1, 1)], 0.15)
        panes = [np.insert(square * r, 1, y, axis=1) for r, y in ((0.085, 0.73), (0.11, 0.86), (0.135, 1))]
        skin(panes, fade((0, 1, 0), {0.73: "#ff9c14", 0.88: "#ffe070"}), "fire")
        box((0, 0.73, 0), (0.105, 0.018, 0.105), IRON, "candy")
        box((0, 1.01, 0), (0.17, 0.022, 0.17), IRON, "candy")
        for x, z in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
            tube([(x * 0.085, 0.73, z * 0.085), (x * 0.135, 1, z * 0.135)], 0.015, IRON, "candy")
        cap = [box((0, 1.05, 0), (0.16, 0.03, 0.16), SNOW, "snow"), egg((0, 1.07, 0), (0.13, 0.08, 0.13), SNOW, "snow")]
        fuse(cap, SNOW, "snow", 0.01, 30)
    ball((0, 1.17, 0), 0.04, GOLD, "gold")
    with group((0, 0.52, 0.07)):
        for i, (x, y) in enumerate(oval(0, 0, 0.11, 0.11)[::8]):
            ball((x, y, 0), 0.045, GREEN if i % 2 else "#0c8030", "leaf")
        with group((0, 0.1, 0.05), scale=0.5):
            bow(RED, "#8c0010", "candy")


def candy_canes() -> None:
    mound(0.56, 0.34, 0.08)
    path = at_height(np.vstack([[(0, 0)], arc(-0.16, 0.8, 0.16, 0, 195)]), 0)
    for x, z, turn, lean, size, stripe in (
        (-0.06, -0.12, 190, -3, 1.12, RED),
        (-0.25, 0.1, 10, 10, 0.8, GREEN),
        (0.24, 0.15, 170, -10, 0.62, RED),
    ):
        with group((x, 0.03, z), (0, turn, lean), size):
            candy_rod(path, 0.076 / size**0.4, 0.23, stripe)


def lollipop(r: float, colours: tuple[str, str]) -> None:
    def swirl(points: Array) -> Array:
        turn = np.arctan2(points[:, 1], points[:, 0]) / tau * 3 + np.hypot(points[:, 0], points[:, 1]) / r * 1.5
        return ramp(turn % 1, {0: colours[0], 0.04: colours[1], 0.42: colours[1], 0.46: colours[0]})

    profile = np.linspace(-0.5, tau / 4, 70)
    rings = [at_height(arc(0, 0, r * np.cos(a), 0, 358.5, 240), 0.36 * r * np.sin(a)) for a in profile]
    skin(rings, swirl, "candy")


def lollipops() -> None:
    mound(0.5, 0.32, 0.08)
    for x, z, lean, height, r, colours in (
        (0, -0.14, -3, 0.9, 0.29, ("#f81c78", "#ffffff")),
        (-0.2, 0.08, 16, 0.56, 0.22, ("#1090f8", "#e0f8ff")),
        (0.2, 0.16, -17, 0.46, 0.19, ("#ff7c08", "#ffe848")),
    ):
        with group((x, 0.02, z), (0, 0, lean)):
            tube([(0, 0, 0), (0, height - r * 0.8, 0)], 0.03, "#ffe8c0", "satin")
            with group((0, height, 0.02), (-14, 0, 0)):
                lollipop(r, colours)
            with group((0, height - r - 0.05, 0.05), scale=0.36):
                bow(GREEN, "#04501c", "candy")


def gifts() -> None:
    mound(0.8, 0.58)
    for x, z, turn, size, height, paper, band in (
        (0.02, -0.2, -25, 0.85, 0.95, RED, GOLD),
        (-0.48, 0.14, 20, 0.6, 0.62, "#1878f0", "#ffffff"),
        (0.5, 0.12, -40, 0.58, 0.7, GREEN, RED),
        (0.02, 0.42, -12, 0.46, 0.5, "#9428f0", GOLD),
    ):
        with group((x, 0.02, z), (0, turn, 0), size):
            gift(paper, band, height)


def pole() -> None:
    mound(0.34, 0.3, 0.09)
    candy_rod([(0, 0.08, 0), (0, 0.9, 0)], 0.085, 0.2)
    drum(0.105, 0.9, 0.96, GOLD, "gold", 0.25)
    ball((0, 1.06, 0), 0.125, GOLD, "gold")
    sign = rounded([(-0.26, -0.085), (0.22, -0.085), (0.34, 0), (0.22, 0.085), (-0.26, 0.085)], 0.025)
    with group((0, 0.7, 0.11), (0, -12, 6), 1.1):
        slab(sign, 0, 0.025, "#14903c", "satin", 0.012)
        heaps = ((-0.18, 0.032), (-0.06, 0.04), (0.05, 0.032), (0.16, 0.038))
        fuse([egg((x, 0.09, 0), (0.09, r, 0.045), SNOW, "snow") for x, r in heaps], SNOW, "snow", 0.007)
        for x in (-0.14, 0.01, 0.16):
            with group((x, -0.01, 0.025)):
                snowflake(0.052, 0.009, "#ffffff", "skin")
