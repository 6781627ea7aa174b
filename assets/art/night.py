"""The North Pole at night, painted in pixels from the top left.

Portrait screens keep only X 430 to 1170 and landscape ones only Y 300 to 1300,
so the moon and the heart of the village lie inside both.
"""

from __future__ import annotations

from functools import cache

import numpy as np
from PIL import Image

from brush import SIZE, X, Y
from canvas import alpha, blur, bump, ease, lay, noise, shine, twinkle, wash
from diorama import SIZE as PROP_SIZE
from diorama import UNIT, stage
from kit import parts
from landscape import Rock, aurora, hill, mountains, specks, wobble
from shapes import Array, ramp, srgb
from studio import Catalogue, Light, photograph, retouch
from village import PROPS

ROCK = Rock("#22368c", "#3c58b4", "#5470cc", "#b0c8fc", "#4c64c4")
MOONLIGHT: list[Light] = [
    ((2.2, 4.4, 2.4), (3, 3), 215, "#8cb0ff"),
    ((-2.4, 1, 4.4), (5, 5), 48, "#6080ff"),
    ((-0.6, -1.2, 4), (3, 2), 50, "#ffa850"),
]
GLOWING = ("cottage", "cottage-blue", "bakery", "workshop", "tree-lit", "lamp-post")
Placement = tuple[str, int, int, int]  # prop, x and y of its foot, size

FAR: list[Placement] = [
    ("cottage-blue", 330, 1128, 100), ("cottage", 690, 1138, 92), ("cottage-blue", 935, 1134, 96),
    ("bakery", 1290, 1122, 100), ("cottage", 130, 1112, 88), ("cottage", 1475, 1120, 92),
]  # fmt: skip
MIDDLE: list[Placement] = [
    ("firs", 60, 1225, 240), ("firs", 1545, 1225, 250), ("fir", 440, 1205, 150), ("fir", 1180, 1200, 160),
    ("cottage-blue", 545, 1262, 205), ("workshop", 1040, 1268, 250), ("tree-lit", 795, 1262, 220),
    ("bakery", 235, 1288, 235), ("cottage", 1385, 1290, 235), ("lamp-post", 680, 1282, 118),
    ("snowman", 392, 1290, 105), ("lamp-post", 1225, 1292, 125), ("candy-canes", 900, 1285, 90),
]  # fmt: skip
NEAR: list[Placement] = [
    ("bakery", 1050, 1545, 270), ("cottage", 545, 1530, 280), ("lamp-post", 870, 1500, 175),
    ("firs", 1330, 1550, 280), ("firs", 260, 1560, 280), ("snowman", 745, 1560, 150),
    ("fir", 60, 1660, 370), ("fir", 1540, 1665, 380),
]  # fmt: skip


def sky() -> Array:
    picture = ramp(Y, {0: "#080c38", 450: "#101e66", 800: "#1c3c98", 1000: "#4060c0", 1100: "#9080d0"}, srgb)
    shine(picture, "#4020a0", ease(noise(SIZE, SIZE, (4, 5), 1), -0.2, 1.4) * 0.3)
    stars = specks(1100, 2, 0.8) * 0.8 + specks(150, 3, 1.4) * 1.3
    shine(picture, "#e0ecff", stars * ease(Y, 1000, 450))
    aurora(picture, 520, -0.13, 0.9, 170, 0.92)
    aurora(picture, 250, 0.12, 3.4, 130, 0.42)
    for x, y, r in (
        (210, 390, 20),
        (520, 130, 22),
        (700, 345, 14),
        (1400, 560, 20),
        (1130, 110, 16),
        (1290, 350, 13),
        (470, 690, 12),
    ):
        shine(picture, "#fff8e0", twinkle(X - x, Y - y, r))
    r = np.hypot(X - 1075, Y - 395)
    shine(picture, "#88a8ff", bump(r, 190) * 0.35 + bump(r, 85) * 0.6)
    shine(picture, "#fff0c0", bump(r - 52, 20) * 0.5)
    moon = ramp(np.hypot(X - 1090, Y - 378), {25: "#fffdf0", 82: "#ecdcb4"}, srgb)
    for x, y, size in ((1055, 380, 13), (1092, 418, 10), (1062, 420, 6), (1098, 372, 7)):
        lay(moon, "#d8ccb0", ease(np.hypot(X - x, Y - y), size + 2, size - 2) * 0.5)
    lay(picture, moon, ease(r, 59, 57))
    return picture


@cache
def moonlit(name: str) -> Image.Image:
    stage(*PROPS[name], pitch=13)
    for part in parts():
        part.hide_render = "mound" in part  # the painted hills take its place
    return retouch(photograph((PROP_SIZE, PROP_SIZE), UNIT, MOONLIGHT, sky=0.12), "#2c4090", shadow=0, line=0.3)


def place(picture: Array, placements: list[Placement], haze: float) -> None:
    sheet = Image.new("RGBA", (SIZE, SIZE))
    for name, x, y, size in sorted(placements, key=lambda placement: placement[2]):
        if size > 80:
            reach = np.hypot(X - x + size * 0.03, (Y - y + size * 0.085) * 5) / size
            width = 0.12 if name == "lamp-post" else 0.24 if name == "snowman" else 0.38
            if name in GLOWING:
                pool = bump(np.hypot(X - x, (Y - y + size * 0.04) * 3.6) / size, 0.48)
                lay(picture, ramp(pool, {0.1: "#d898b8", 0.8: "#ffd490"}, srgb), pool * 0.85)
            lay(picture, "#283c90", ease(reach, width * 1.25, width * 0.55) * 0.5)
        sprite = moonlit(name).resize((size, size), Image.Resampling.LANCZOS)
        sheet.alpha_composite(sprite, (x - size // 2, y - round(size * 0.93)))
    colour = np.array(sheet)[..., :3] / 255
    windows = ease(colour[..., 0] + colour[..., 1] - colour[..., 2], 1.1, 1.5) * alpha(sheet)
    lay(colour, "#0c4c78", ease(colour[..., 1] - np.maximum(colour[..., 0], colour[..., 2]), 0, 0.2) * 0.4)
    lay(colour, "#3854b0", haze * (1 - windows))
    lay(picture, colour, alpha(sheet))
    shine(picture, "#ffa030", blur(windows, 6) * 0.7 + blur(windows, 26) * 2)


def smoke(picture: Array, x: int, y: int) -> None:
    rise = np.maximum(y - Y, 0)
    drift = X - x - rise * 0.2 - 7 * np.sin(rise / 14) * ease(rise, 0, 30)
    lay(picture, "#d0dcff", bump(drift, 5 + rise * 0.13) * ease(rise, 0, 4) * ease(rise, 150, 0) * 0.6)


def forest(crest: Array, count: int, size: int, seed: int) -> list[Placement]:
    rng = np.random.default_rng(seed)
    spots = rng.normal(rng.choice(np.linspace(0, SIZE, 9), count), 45).astype(int) % SIZE
    return [("fir", int(x), int(crest[0, x] + rng.uniform(6, 22)), int(size * rng.uniform(0.65, 1))) for x in spots]


def night() -> Image.Image:
    picture = sky()
    mountains(picture, [(700, 880), (330, 800), (1010, 860), (1420, 770), (-10, 790)], ROCK, 1130, 0.5, 4)
    mountains(picture, [(860, 945), (520, 880), (1200, 860), (130, 830), (1590, 850)], ROCK, 1130, 0.08, 5)
    crests = [
        level + reach * wobble(cells, level, 1) for level, reach, cells in ((1068, 24, 7), (1104, 18, 6), (1150, 14, 5))
    ]
    hill(picture, crests[0], "#5c7cd4", "#3450ac")
    place(picture, forest(crests[0], 120, 52, 1), 0.6)
    hill(picture, crests[1], "#7090e0", "#3854b0")
    place(picture, forest(crests[1], 44, 80, 2) + FAR, 0.28)
    hill(picture, crests[2], "#90acf0", "#5878d0")
    for x, y in ((511, 1092), (1105, 1122), (1436, 1128)):
        smoke(picture, x, y)
    shine(picture, "#ffb040", bump(np.hypot(X - 795, (Y - 1160) * 0.8), 85) * 0.5)  # behind the lit tree
    place(picture, MIDDLE, 0.04)
    shine(picture, "#ffe890", twinkle(X - 795, Y - 1081, 34) + bump(np.hypot(X - 795, Y - 1081), 26) * 0.6)
    hill(picture, 1345 + 22 * np.cos(X[:1] / 170 + 1), "#8cacf0", "#4462c0")
    hill(picture, 1432 + 20 * np.sin(X[:1] / 230 + 2), "#809ee8", "#3c56b0")
    place(picture, NEAR, 0)
    shine(picture, "#ffffff", specks(1500, 9, 0.9) * ease(Y, 1150, 1300) * 0.5)  # glitter on the ground
    shine(picture, "#ffffff", specks(170, 10, 2.2) * ease(Y, 650, 1100) * 0.8)  # falling snow
    picture += np.random.default_rng(0).normal(0, 0.004, (SIZE, SIZE, 1))  # grain against banding
    return wash(picture, np.ones_like(X)).convert("RGB")


SPRITES: Catalogue = {"night": night}
