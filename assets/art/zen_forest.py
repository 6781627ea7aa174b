"""The snowfield where finished trees are planted.

A phone shows only X 430 to 1170 and a desktop only Y 300 to 1300, so the moon lies inside both.
"""

from __future__ import annotations

import numpy as np

from brush import SIZE, Y, glint, glow, graded, mark
from canvas import ease, lay, shine
from landscape import Rock, aurora, hill, mountains, orb, specks, stars, wave
from shapes import Array, blend

HORIZON = round(SIZE * 0.45)
FAR_ROCK = Rock("#283c90", "#3c58b0", "#5470c8", "#a0b8f4", "#4864bc")
NEAR_ROCK = Rock("#1c2c78", "#3450a8", "#5874d0", "#c4d8ff", "#4460b8")


def tree_line(picture: Array, crest: Array, count: int, height: float, needles: str, snow: str) -> None:
    """Flat firs, too far off to be taken for the player's."""
    rng = np.random.default_rng(count)
    for x in rng.permutation((np.arange(count) + rng.uniform(0, 1, count)) * SIZE / count):
        tall = height * rng.uniform(0.6, 1) * (0.85 + 0.25 * np.cos(x / 95 + count))
        foot = np.array([x, crest[0, int(x)] + 4])
        for base, half, top in ((0, 0.3, 0.55), (0.28, 0.23, 0.78), (0.55, 0.16, 1)):
            mark(picture, foot + np.array([(-half, -base), (half, -base), (0, -top)]) * tall, needles)
            moonlit = [(0.02, -base - 0.16), (half * 0.8, -base - 0.07), (0, -top)]
            mark(picture, foot + np.array(moonlit) * tall, snow)


def forest() -> Array:
    picture = graded({0: "#070c34", 300: "#101e64", 540: "#24409c", 700: "#5c6cc4"})
    stars(picture, 900, HORIZON)
    aurora(picture, 410, -0.09, 0.9, 130, 0.42)
    for x, y, r in ((190, 370, 15), (520, 150, 18), (640, 350, 12), (900, 90, 13), (1130, 190, 15), (1400, 390, 17)):
        glint(picture, x, y, r)
    orb(picture, 1040, 400, 54, "#fffbe8", "#88a8ff", 0.22)
    mountains(
        picture, [(-20, 540), (330, 520), (700, 565), (930, 580), (1260, 530), (1610, 545)], FAR_ROCK, 800, 0.25, 3
    )
    mountains(picture, [(150, 500), (530, 530), (1130, 570), (1450, 490)], NEAR_ROCK, 850, 0, 8)
    far, edge = wave(HORIZON - 14, 7, 150, 300), wave(HORIZON, 5, 230, 1250)
    tree_line(picture, far, 150, 42, "#304c9c", blend("#304c9c", "#a0b8f4", 0.3))
    hill(picture, far, "#5470c4", "#4460b4")
    tree_line(picture, edge, 96, 58, "#183470", "#5478c0")
    hill(picture, edge, "#8ca4e8", "#607cd0")
    for level, reach, length, summit, pale, deep in (
        (820, 18, 210, 350, "#88a0e4", "#5c78cc"),
        (965, 30, 270, 1250, "#809ce4", "#5470c8"),
        (1160, 40, 320, 250, "#7894e0", "#4c68c0"),
        (1400, 46, 360, 1300, "#6c88d8", "#405ab4"),
    ):
        hill(picture, wave(level, reach, length, summit), pale, deep)
    glow(picture, 1020, 860, 380, "#b8ccff", 0.22, 0.3)
    shine(picture, "#e8f0ff", specks(700, 5, 1.2) * ease(Y, HORIZON, HORIZON + 300) * 0.6)
    lay(picture, "#202c80", ease(Y, 1250, 1800) * 0.4)
    return picture
