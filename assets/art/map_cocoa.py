"""Cocoa Springs on the map."""

from __future__ import annotations

from math import tau

import numpy as np

from buildings import peppermint
from kit import Model, Point, ball, box, drum, egg, fuse, group, move, skin, slab, top_of, tube
from map_highland_folk import FUR, bear_head, bobble_hat, elf, face
from map_highland_kit import Weather, around, at, crag, doorway, drift, pane, ring, rod, turned
from ornaments import candy_rod, holly, snowflake
from shapes import GOLD, GREEN, ICING, RED, arc, at_height, curve, fade, resample, rounded
from toys import candy_cane

WEATHER = Weather("#6c3818", "#6a3418")
DARK, MILK, COCOA, FROTH, CREAM = "#4c200c", "#7c3c18", "#94481c", "#dca064", "#fff0d8"
PINK, MINT, BISCUIT = "#ffa8c4", "#20b8a8", "#e8a850"


def ground(rx: float = 1, rz: float = 0.72) -> None:
    drift(rx, rz, "#f4d8c0", "skin")


def mallow(where: Point, r: float, colour: str = ICING, lean: float = 0, alive: bool = False) -> None:
    with group(where, (-10 if alive else 12, 0, lean), r):
        body = turned([(0, -0.9), (1, -0.9), (1, 0.9), (0, 0.9)], colour, "skin", 0.12)
        if alive:
            face(top_of(body), 0, 0.95)
            for side in (1, -1):
                rod((0.9 * side, -0.1, 0), (1.5 * side, 0.55, 0.2), 0.2, colour, "skin")
                egg((0.5 * side, -0.9, 0.6), (0.3, 0.25, 0.4), colour, "skin")


def whip(where: Point, r: float, cherry: bool = False) -> None:
    t, a = np.linspace(0, 1, 60)[:, None], np.linspace(0, tau, 96, endpoint=False)
    reach = np.sqrt(np.minimum(t * 7, 1)) * (1 - t) ** 0.85 * (1 + 0.12 * np.cos(7 * a + t * 13))
    with group(where, scale=r):
        skin(np.dstack([reach * np.sin(a), t * 1.5 + 0 * a, reach * np.cos(a)]) * (1.15, 1, 1.15), ICING, "skin")
        if cherry:
            ball((0, 1.45, 0), 0.36, RED, "candy")
            tube(curve([(0, 1.7, 0), (0.05, 2.05, 0), (0.3, 2.2, 0)]), 0.05, GREEN, "satin")


def steam(where: Point, height: float) -> None:
    t = np.linspace(0, 1, 30)
    with group(where, scale=height):
        tube(np.c_[0.11 * np.sin(t * 7), t, 0 * t], (0.02, 0.09, 0.1, 0.06, 0.015), "#fff4e4", "fire")


def brew(r: float, y: float) -> None:
    """The surface of a round pool, with a swirl of froth."""
    drum(r, y - 0.03, y, COCOA, "satin")
    swirl = arc(0, 0, np.linspace(0.3, 0.85, 70) * r, 0, 620, 70)
    tube(np.insert(swirl, 1, y - r * 0.012, axis=1), (r * 0.02, r * 0.045, r * 0.02), FROTH, "satin")


def pour(path: list[tuple[float, float, float]], r: float) -> None:
    stream = curve(path)
    tube(stream, (r * 0.85, r, r * 1.1), COCOA, "candy")
    tube(stream[6:-4] + (-r * 0.2, r * 0.2, r * 0.8), (r * 0.1, r * 0.3, r * 0.12), FROTH, "satin")
    for offset in around(r * 1.2, 0, 6):
        ball(stream[-1] + offset, r * 0.6, "#f4cc98", "skin")


def pool(r: float) -> None:
    brew(r, 0.07)
    rng = np.random.default_rng(4)
    for i, point in enumerate(around(r, 0.05, int(10 + r * 12))):
        stone = box((0, 0, 0), rng.uniform(0.07, 0.105, 3), (DARK, MILK, "#a86030")[i % 3], "satin", 0.045)
        move(stone, point, rng.uniform(-20, 20, 3) * (1, 4, 1))


def cup(colour: str) -> None:
    turned([(0, 0), (0.3, 0), (0.48, 0.25), (0.5, 0.6), (0.44, 0.6), (0.43, 0.4)], colour)
    ring(0.47, 0.58, 0.04, ICING, "skin")
    brew(0.45, 0.52)
    tube(at_height(arc(0.52, 0.33, 0.17, 110, -130), 0), 0.055, colour, "candy")
    with group((0, 0.31, 0.465), (14, 0, 0)):
        snowflake(0.14, 0.02, "#ffffff", "skin")


def truffle_tree() -> None:
    drum(0.08, 0, 0.25, BISCUIT, "satin")
    for y, r, colour in ((0.15, 0.42, DARK), (0.42, 0.33, MILK), (0.66, 0.23, COCOA)):
        turned([(0, y), (r * 1.1, y), (r * 0.55, y + 0.22), (0, y + 0.42)], colour, "satin")
        for point in around(r * 0.9, y + 0.04, int(r * 42)):
            ball(point, 0.06, CREAM, "skin")
    whip((0, 0.9, 0), 0.12)


def grove(*spots: tuple[float, float, float]) -> None:
    for x, z, size in spots:
        with at(x, 0, z, size):
            truffle_tree()


def bar(columns: int, rows: int, step: float, colour: str = MILK) -> None:
    """A bar of chocolate that lies flat, from the origin along +X."""
    box((columns * step / 2, 0, 0), (columns * step / 2, step * 0.14, rows * step / 2), DARK, "satin")
    for i, j in np.ndindex(columns, rows):
        middle = ((i + 0.5) * step, step * 0.16, (j + 0.5 - rows / 2) * step)
        box(middle, (step * 0.42, step * 0.16, step * 0.42), colour, "satin", 0.03)


def geyser() -> None:
    ground()
    with group(scale=(1, 1, 0.8)):
        pool(0.72)
    crag((0, 0, -0.05), 0.5, 0.42, (DARK, MILK), CREAM, 0.62)
    t, a = np.linspace(0, 1, 50)[:, None], np.linspace(0, tau, 120, endpoint=False)
    profile = resample(curve([(0.15, 0.35), (0.14, 0.8), (0.28, 1.25), (0.52, 1.3), (0.56, 1.16)]), 50)
    reach = profile[:, :1] * (1 + 0.1 * np.cos(9 * a + 3 * t))
    plume = np.dstack([reach * np.sin(a), profile[:, 1:] - 0.05 * t**6 * np.cos(9 * a + 3), reach * np.cos(a)])
    with group((0, 0, -0.05), (-14, 0, 0)):
        skin(plume, fade((0, 1, 0), {0.4: MILK, 0.95: COCOA, 1.3: "#c8803c"}), "candy")
        for i, point in enumerate(around(0.64, 0.98, 9, 20)):
            drop = point * (1 + 0.1 * (i % 2), 1 - 0.16 * (i % 2), 1)
            rod(drop, drop * (0.96, 1, 0.96) + (0, 0.09, 0), (0.05, 0.012), COCOA, "candy")
        foam = [ball(p, 0.13, CREAM, "skin") for p in (*around(0.36, 1.32, 11), *around(0.16, 1.4, 5))]
        fuse(foam, CREAM, "skin", 0.014, 6)
    mallow((0, 1.64, -0.2), 0.21, PINK, -10, alive=True)
    mallow((-0.62, 1.6, 0), 0.09, ICING, 35)
    mallow((0.64, 1.66, 0), 0.08, ICING, -30)
    mallow((-0.42, 0.16, 0.36), 0.13, ICING, 12, alive=True)
    mallow((0.35, 0.1, 0.38), 0.08, ICING, -25)
    grove((0.82, -0.2, 0.6), (-0.82, -0.25, 0.5))


def bath() -> None:
    ground(0.95)
    for i in range(22):
        with group(turn=(0, i * 360 / 22, 0)):
            box((0, 0.26, 0.62), (0.087, 0.28, 0.04), ("#d89048", "#c47c38")[i % 2], "satin")
    for y in (0.12, 0.4):
        ring(0.665, y, 0.028, RED, "candy")
    brew(0.6, 0.47)
    limbs = [egg((0, 0.55, -0.25), (0.36, 0.32, 0.26), FUR, "skin")]
    for side in (1, -1):
        arm = curve([(0.22 * side, 0.68, -0.28), (0.5 * side, 0.66, -0.28), (0.63 * side, 0.6, -0.02)])
        limbs.append(tube(arm, 0.105, FUR, "skin"))
        egg((0.17 * side, 0.54, 0.26), (0.1, 0.14, 0.08), FUR, "skin")
        egg((0.17 * side, 0.56, 0.32), (0.055, 0.065, 0.03), PINK, "skin")
    fuse(limbs, FUR, "skin", 0.014, 10)
    with group((0, 1.02, -0.2), (-20, 0, 7), 1.35):
        bear_head()
        bobble_hat(0.19, 0.14, RED)
    for x, z, colour in ((-0.42, 0.2, PINK), (0.42, 0.22, PINK), (0, 0.46, ICING), (-0.02, 0.1, PINK)):
        mallow((x, 0.5, z), 0.07, colour, x * 70)
    steam((-0.58, 0.88, -0.2), 0.48)
    steam((-0.76, 0.76, -0.2), 0.34)
    steam((0.64, 0.86, -0.2), 0.42)
    with at(0.72, 0, 0.45, 0.36):
        cup(MINT)
    mallow((-0.68, 0.15, 0.5), 0.13, PINK, 6, alive=True)


def teapot() -> None:
    ground(1.05)
    with at(0.2, 0, -0.08):
        turned([(0, 0), (0.42, 0), (0.72, 0.4), (0.58, 0.92), (0.3, 1.04), (0, 1.04)], MINT, cut=0.25)
        ring(0.42, 0.04, 0.05, GOLD)
        ring(0.4, 1, 0.04, GOLD)
        turned([(0.4, 1), (0.36, 1.14), (0, 1.2)], RED)
        whip((0, 1.13, 0), 0.22, cherry=True)
        for point in around(0.52, 0.86, 16):
            ball(point, 0.04, ICING, "skin")
        candy_rod(at_height(arc(0.6, 0.62, 0.27, 115, -105), 0), 0.06, 0.2)
        spout = curve([(-0.5, 0.4, 0), (-0.82, 0.45, 0), (-0.76, 0.95, 0), (-0.94, 1, 0)])
        with group(turn=(0, 20, 0)):
            tube(spout, (0.17, 0.11, 0.08, 0.07), MINT, "candy")
            ball((-0.95, 1, 0), 0.085, GOLD, "gold")
            pour([(-0.98, 1, 0), (-1.1, 0.95, 0.03), (-1.08, 0.3, 0.12)], 0.045)
        box((0, 0.24, 0.48), (0.19, 0.24, 0.16), MINT, "candy", 0.08)
        doorway(0, 0.02, 0.65, 1.35, RED, ICING)
        with at(0, 0.55, 0.67, 0.6):
            holly()
        for turn in (-38, 38):
            with group(turn=(0, turn, 0)):
                pane(0, 0.56, 0.655, 1.35, circular=True)
    with at(-0.77, 0, 0.4, 0.56, 0):
        cup(RED)
    steam((-0.68, 1.18, 0.25), 0.42)
    steam((-0.5, 1.18, 0.25), 0.3)
    mallow((0.75, 0.14, 0.45), 0.12, PINK, -8, alive=True)


def mill() -> None:
    ground(1.05)
    with at(-0.25, 0, -0.1, 1, 22):
        slab(rounded([(-0.42, 0), (0.42, 0), (0.42, 0.8), (0, 1.22), (-0.42, 0.8)], 0.03), 0, 0.36, "#ffd8a0", "satin")
        for turn in (0, 180):
            with at(0, 1.27, 0, 1, turn), group(turn=(0, 0, -44)):
                bar(4, 4, 0.215, COCOA)
                for x in np.linspace(0.04, 0.84, 9):
                    ball((x, 0, -0.44 if turn else 0.44), 0.058, ICING, "skin")
        for z in (-0.3, 0, 0.3):
            whip((0, 1.29, z), 0.13)
        for x in (-0.41, 0.41):
            rod((x, 0, 0.35), (x, 0.76, 0.35), 0.045, MILK)
        box((0, 0.6, 0.36), (0.42, 0.03, 0.02), MILK, "satin")
        doorway(-0.12, 0, 0.37, 1.4, "#f8589c", ICING)
        pane(0, 0.85, 0.37, 1.35, MILK, circular=True)
        with at(-0.42, 0, 0, 1, -90):
            pane(0, 0.36, 0, 1.3, MILK)
    with at(0.48, 0, 0.25), group(scale=(1, 1, 0.72)):
        pool(0.5)
    with group((0.5, 0.5, 0.22), (0, -18, 10)):
        for z in (-0.1, 0.1):
            candy_rod(at_height(arc(0, 0, 0.42, 0, 360), z), 0.042, 0.22)
        for turn in range(0, 360, 36):
            with group(turn=(0, 0, turn)):
                box((0.41, 0, 0), (0.11, 0.022, 0.1), BISCUIT, "satin")
                rod((0, 0, 0.08), (0.4, 0, 0.08), 0.022, BISCUIT)
        with at(0, 0, 0.11):
            peppermint(0.16)
    candy_rod([(0.62, 0, -0.2), (0.62, 1.25, -0.1)], 0.04, 0.2)
    with group((0.5, 1.2, 0.1), (0, 0, -48), (-0.5, 0.5, 0.5)):
        cup(MINT)
    pour([(0.8, 1.26, 0.12), (0.94, 1.2, 0.2), (0.96, 0.1, 0.36)], 0.06)
    grove((-0.88, 0.25, 0.5))


def falls() -> None:
    ground(1.05, 0.8)
    for x, z, r, low, high in ((0, -0.38, 0.66, 0, 0.62), (0.08, -0.48, 0.44, 0.62, 1.16)):
        with group((x, 0, z), scale=(1.15, 1, 0.7)):
            levels = np.linspace(low, high, 6)
            for i, colour in enumerate((DARK, CREAM, MILK, PINK, DARK)):
                drum(r - 0.015 * (i % 2), levels[i] - 0.02 * (1 - i % 2), levels[i + 1], colour, "satin", 0.06)
            icing = [drum(r + 0.02, high - 0.03, high + 0.04, CREAM, "skin")]
            for i, point in enumerate(around(r, high, 20)):
                icing.append(rod(point, point - (0, 0.03 + 0.035 * (i * 2 % 3), 0), 0.048, CREAM))
            fuse(icing, CREAM, "skin", 0.014, 10)
    with at(0, 0, 0.3), group(scale=(1.15, 1, 0.62)):
        pool(0.72)
    for x in (-0.12, -0.04, 0.04, 0.12):
        pour([(x + 0.08, 1.2, -0.55), (x + 0.06, 1.26, -0.12), (x + 0.04, 1, -0.1), (x, 0.69, -0.06)], 0.055)
        pour([(x, 0.67, -0.1), (x - 0.1, 0.7, 0.16), (x * 1.2 - 0.16, 0.45, 0.18), (x * 1.4 - 0.18, 0.1, 0.2)], 0.06)
    for x, y, z, r in ((-0.58, 0.66, -0.3, 0.15), (0.4, 1.2, -0.48, 0.15), (-0.24, 1.2, -0.5, 0.13)):
        whip((x, y, z), r, cherry=True)
    with group((0.42, 0.02, 0.46), (0, 0, -7), 0.56):
        cup(RED)
        with at(0, 0.3, 0, 1.1):
            elf(GREEN, GREEN)
    for x, z, colour in ((-0.52, 0.42, PINK), (-0.2, 0.56, ICING)):
        mallow((x, 0.1, z), 0.075, colour, x * 60)
    grove((-0.92, -0.1, 0.55), (0.92, -0.2, 0.7))


def fountain() -> None:
    ground(1.08, 0.9)
    turned([(0, 0), (0.82, 0), (0.88, 0.28), (0.78, 0.28), (0.78, 0.1)], RED)
    ring(0.83, 0.28, 0.055, GOLD)
    brew(0.8, 0.24)
    for turn in range(-75, 76, 30):
        with group(turn=(0, turn, 0)), at(0, 0.13, 0.86):
            peppermint(0.075)
    for r, low, y, count in ((0.56, 0.24, 0.86, 6), (0.34, 0.86, 1.34, 4)):
        stem = [(r * 0.5, low), (r * 0.16, low + 0.12), (r * 0.2, y - 0.26), (r * 0.85, y - 0.2), (r, y), (0, y)]
        turned(stem, fade((0, 1, 0), {y - 0.28: GOLD, y - 0.23: ICING}), "skin")
        ring(r * 0.97, y, 0.038, GOLD)
        brew(r * 0.94, y + 0.015)
        for turn in np.arange(count) * 360 / count + 45 * (count == 4):
            with group(turn=(0, turn, 0)):
                pour([(r - 0.08, y + 0.02, 0), (r + 0.12, y + 0.09, 0), (r + 0.13, low + 0.02, 0)], 0.05)
    with at(0, 1.33, 0, 0.56):
        cup(RED)
        whip((0, 0.52, 0), 0.42, cherry=True)
        with group((-0.25, 0.5, 0), (0, 0, 25), 0.75):
            candy_cane()
    mallow((0, 0.38, 0.58), 0.14, ICING, 6, alive=True)
    for side in (1, -1):
        mallow((0.56 * side, 0.28, 0.3), 0.07, PINK, 20 * side)
        with at(0.88 * side, 0, 0.42, 0.34, 90 - 90 * side):
            cup(MINT)
            whip((0, 0.5, 0), 0.4)
    grove((-0.92, -0.3, 0.8), (0.92, -0.3, 0.8))


def two_trees() -> None:
    ground(0.58, 0.36)
    grove((-0.14, -0.06, 1), (0.3, 0.14, 0.6))


def mallow_heap() -> None:
    ground(0.55, 0.38)
    with group((0.05, 0, -0.14), (0, -20, 0)), group(turn=(90, 0, 72)):
        bar(3, 2, 0.2)
    for x, z, r, colour, lean in ((-0.24, 0.06, 0.16, ICING, 8), (0.18, 0.18, 0.13, PINK, -14)):
        mallow((x, r * 0.9, z), r, colour, lean)


def spring() -> None:
    ground(0.56, 0.46)
    pool(0.36)
    mallow((0.1, 0.1, 0.06), 0.07, PINK, 20)
    steam((-0.1, 0.2, 0), 0.42)
    steam((0.1, 0.26, 0), 0.3)


LANDMARKS: list[Model] = [bath, geyser, teapot, falls, mill, fountain]
PROPS: list[Model] = [two_trees, mallow_heap, spring]
