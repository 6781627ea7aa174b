"""The empty valley of Santa's Village. Places are in thousandths of its side, as in assets/worlds/village.json."""

from __future__ import annotations

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from brush import SIZE, X, Y, glint, graded, mark, smudge
from canvas import alpha, blur, ease, lay, noise, shine, wash
from landscape import Rock, aurora, mountains, orb, specks, stars, wobble
from props import fir
from shapes import Array, arc, curve, ramp, resample, srgb
from world_village_kit import MEDIUM, picture

SIDE = 1400
K = SIZE / 1000
U, V = X / K, Y / K
ROCK = Rock("#2840a0", "#4464c8", "#6080dc", "#d0dcff", "#7c94e8")
SQUARE, POND = (500, 590, 138, 72), (278, 756, 130, 48)  # centre and radii
LANES = (  # half-width and course
    (30, [(500, 640), (500, 720), (500, 810), (570, 880), (440, 950), (480, 1030)]),
    (24, [(500, 540), (500, 450), (500, 370), (555, 335), (455, 305), (500, 280)]),
    (17, [(400, 570), (345, 505), (250, 520), (130, 512), (60, 560), (-30, 550)]),
    (17, [(600, 570), (665, 488), (750, 505), (830, 560), (930, 530), (1030, 545)]),
    (17, [(400, 612), (330, 672), (230, 660), (130, 655), (60, 700), (-30, 690)]),
    (17, [(600, 615), (670, 668), (770, 650), (860, 690), (940, 670), (1030, 690)]),
)
Tree = tuple[float, float, float]  # foot and size


@cache
def sapling() -> Image.Image:
    return picture(fir, MEDIUM)


def plant(scene: Array, trees: list[Tree], haze: float, mist: str) -> None:
    sheet = Image.new("RGBA", (SIZE, SIZE))
    for x, y, size in sorted(trees, key=lambda tree: tree[1]):
        smudge(scene, (x + size * 0.1) * K, (y - size * 0.03) * K, size * 0.36 * K, "#6880d0", 0.5, 0.3)
        n = round(size * K)
        sheet.alpha_composite(
            sapling().resize((n, n), Image.Resampling.LANCZOS), (round(x * K - n / 2), round(y * K - n * 0.9))
        )
    colour = np.array(sheet)[..., :3] / 255
    # Wild trees are bluer than planted ones, so that what the player builds stands out.
    lay(colour, "#14587c", ease(colour[..., 1] - np.maximum(colour[..., 0], colour[..., 2]), 0, 0.2) * 0.62)
    lay(colour, mist, np.full(X.shape, haze))
    lay(scene, colour, alpha(sheet))


def sky() -> Array:
    scene = graded({0: "#101860", 130: "#1c3494", 260: "#2c48b4", 335: "#6c68d4", 400: "#e8a0d0"})
    stars(scene, 900, 330)
    aurora(scene, 195, -0.02, 0.9, 80, 0.8)
    orb(scene, 520, 262, 56, "#fff6d8", "#b0b8f0", 0.3)  # the sleigh flies across it
    for x, y, r in ((150, 90, 13), (470, 60, 10), (1010, 85, 12), (1330, 130, 14), (1510, 50, 9), (690, 150, 9)):
        glint(scene, x, y, r)
    return scene


def snowfield(scene: Array, crest: Array, pale: str, deep: str, reach: float) -> None:
    depth = V - crest
    snow = ramp(depth, {0: pale, reach: deep}, srgb)
    lay(scene, snow, ease(depth, -0.7, 0.7))


def floor(scene: Array) -> None:
    crest = 268 - 26 * ((U[:1] - 500) / 500) ** 2 + 5 * wobble(6, 3, 1)
    snow = ramp(
        np.hypot((U - 500) / 600, (V - 540) / 500),
        {0.1: "#dce8ff", 0.5: "#b8d2fc", 0.8: "#90b4f4", 1.2: "#5c84dc"},
        srgb,
    )
    for i, level in enumerate((318, 405, 478, 565, 690, 850, 925)):
        depth = V - level - 24 * wobble(5, 20 + i, 1) + 26 * ((U - 500) / 500) ** 2
        strength = ease(wobble(4, 40 + i, 1) + abs(U[:1] - 500) / 400, -0.3, 0.9)
        lay(snow, "#6088e0", ease(depth, -48, 0) ** 2 * ease(depth, 1.5, -1.5) * 0.34 * strength)
        lay(snow, "#ecf6ff", ease(depth, -1.5, 1.5) * ease(depth, 40, 0) * 0.4 * strength)
    lay(snow, "#d8e4ff", ease(V - crest, 26, 0) * 0.5)
    lay(scene, snow, ease(V - crest, -0.7, 0.7))


def sink(scene: Array, mask: Array, surface: Array) -> None:
    """Set a surface below the snow, so that its far bank shows in shade and its near lip in light."""
    lay(scene, "#fbfcff", blur(mask, 9) * 1.3)
    lay(scene, surface, mask)
    lay(scene, "#5c6cc4", mask * (1 - np.roll(blur(mask, 2.5), (7, 2), (0, 1))) * 0.55)


def reach(place: tuple[int, int, int, int]) -> Array:
    x, y, rx, ry = place
    return np.hypot((U - x) / rx, (V - y) / ry)


def streets(scene: Array) -> None:
    sheet = Image.new("L", (SIZE, SIZE))
    for half, points in LANES:
        for x, y in resample(curve(points), 200):
            r = half * (0.45 + y / 1100) * min(1, (y - 262) / 120)  # dwindles to the horizon
            ImageDraw.Draw(sheet).ellipse([n * K for n in (x - r, y - r * 0.62, x + r, y + r * 0.62)], 255)
    r = reach(SQUARE)
    cover = blur(np.maximum(np.array(sheet) / 255, r < 1), 7) + 0.1 * noise(SIZE, SIZE, (44, 70), 5, 1)
    paving = ramp(np.hypot(U - 500, V - 590), {90: "#e4c0a8", 260: "#c8b4bc", 520: "#8890d0"}, srgb)
    row = V / 9
    column = U / 17 + np.floor(row) * 0.5 + 0.2 * np.sin(np.floor(row) * 5)
    course = r * 7
    angle = np.arctan2((V - SQUARE[1]) / SQUARE[3], (U - SQUARE[0]) / SQUARE[2]) / np.pi
    row, column = np.where(r < 1, course, row), np.where(r < 1, angle * (np.floor(course) * 3 + 2), column)
    stone = ease((abs(row % 1 - 0.5) ** 4 + abs(column % 1 - 0.5) ** 4) ** 0.25, 0.5, 0.36)
    variety = np.sin(np.floor(row) * 12.9 + np.floor(column) * 78.2) * 0.5 + 0.5
    lay(paving, "#fff0d8", stone * (0.16 + 0.3 * variety) * ease(np.hypot(U - 500, V - 590), 640, 200))
    lay(paving, "#d07068", stone * (np.floor(course) == 5) * 0.5)
    tips = 0.2 + 0.3 * abs(angle * 4 % 1 - 0.5) ** 1.5 * 3
    lay(paving, "#ffc858", ease(r - tips, 0.012, -0.012) * 0.85)
    sink(scene, ease(cover, 0.44, 0.56), paving)


def pond(scene: Array) -> None:
    x, y, rx, ry = POND
    angle = np.arctan2((V - y) / ry, (U - x) / rx)
    r = reach(POND) + 0.06 * np.cos(angle * 3 + 1) + 0.035 * np.cos(angle * 5)
    bank = ease(r - 0.02 * np.cos(angle * 17), 1.15, 1.12)
    lay(scene, "#6088e0", np.roll(blur(bank, 4), 8, 0) * 0.5)
    lay(scene, "#ecf4ff", bank)
    ice = ramp(V, {y - ry: "#2c7ce0", y: "#50b4f4", y + ry: "#90e0fc"}, srgb)
    for offset, width in ((-58, 13), (-32, 4), (62, 9)):
        shine(ice, "#ffffff", ease(abs(U - x - offset + (V - y) * 1.3), width + 3, width - 3) * 0.26)
    for cx, start, stop in ((-34, 20, 320), (40, -150, 140)):
        mark(ice, (arc(cx, 0, 42, start, stop) * (1, 0.4) + (x, y + 8)) * K, "#ffffff", 0.55, 1.6)
    sink(scene, ease(r, 1.012, 0.988), ice)


def wood(level: float, count: int, size: float, seed: int) -> list[Tree]:
    rng = np.random.default_rng(seed)
    spots = rng.normal(rng.choice(np.linspace(0, 1000, 8), count), 34)
    return [(x, level - 26 * ((x - 500) / 500) ** 2 + rng.uniform(-5, 7), size * rng.uniform(0.7, 1)) for x in spots]


def ground() -> Image.Image:
    scene = sky()
    mountains(scene, [(800, 262), (590, 322), (1110, 240), (330, 305), (1390, 325)], ROCK, 520, 0.3, 4)
    mountains(scene, [(450, 335), (980, 305), (1250, 335), (80, 222), (1570, 236)], ROCK, 560, 0.0, 5)
    snowfield(scene, 246 - 16 * ((U[:1] - 500) / 500) ** 2 + 7 * wobble(8, 2, 1), "#b4c8fc", "#7c9ce8", 26)
    plant(scene, wood(256, 90, 24, 1), 0.55, "#7c94e0")
    floor(scene)
    streets(scene)
    pond(scene)
    shine(scene, "#ffffff", specks(600, 9, 1.1) * ease(V, 280, 400) * 0.9)
    plant(scene, wood(276, 30, 40, 2), 0.3, "#7c94e0")
    left: list[Tree] = [
        (22, 320, 66),
        (62, 335, 54),
        (8, 400, 84),
        (48, 430, 68),
        (14, 492, 88),
        (10, 625, 98),
        (44, 640, 66),
        (12, 790, 116),
        (58, 815, 80),
    ]
    right: list[Tree] = [
        (975, 315, 68),
        (935, 328, 50),
        (992, 400, 86),
        (950, 440, 70),
        (990, 480, 74),
        (990, 615, 100),
        (956, 632, 64),
        (992, 760, 104),
    ]
    plant(scene, left + right, 0.18, "#6480d8")
    near: list[Tree] = [
        (20, 960, 170),
        (115, 985, 135),
        (60, 1050, 170),
        (205, 1020, 110),
        (985, 965, 165),
        (890, 990, 130),
        (945, 1055, 170),
        (800, 1025, 105),
    ]
    plant(scene, near, 0.26, "#4460c0")
    return wash(scene, np.ones_like(X)).convert("RGB").resize((SIDE, SIDE), Image.Resampling.LANCZOS)
