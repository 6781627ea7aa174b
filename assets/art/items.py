"""Boosters, rewards and icons. Each is modelled at any size and then fitted to one cell."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np
from PIL import Image

from kit import Model, ball, box, drum, egg, fit, fuse, group, hoop, lathe, move, pose, puff, skin, slab, top_of, tube
from ornaments import arrowhead, candy_rod, fluff, gift, gold_star, snowflake
from shapes import GOLD, GREEN, RED, WHITE, arc, at_height, curve, fade, oval, resample, rounded, smooth, star
from studio import Catalogue, photograph, retouch

POLISH = fade((-0.4, 0.9, 0), {-0.45: "#ffa000", 0: "#ffc818", 0.4: "#ffe048"})
STAR = smooth(star(5, 0.6, 0.31), 0.16)


def hammer() -> None:
    candy_rod([(0, -0.55, 0), (0, 0.1, 0)], 0.078, 0.24, GREEN)
    ball((0, -0.6, 0), 0.11, GOLD, "gold")
    drum(0.11, -0.04, 0.06, GOLD, "gold")
    ball((0, 0.49, 0), 0.07, GOLD, "gold")
    with group(to=(0, 0.25, 0), turn=(0, 0, 90)):
        lathe(curve([(0.19, -0.3), (0.25, 0), (0.19, 0.3)]), RED, "candy")
        for y in (-0.32, 0.32):
            drum(0.245, y - 0.075, y + 0.075, GOLD, "gold", 0.22)
    move(gold_star(0.17), (0, 0.25, 0.235))
    pose(turn=(0, 22, 0))
    pose(turn=(0, 0, 36))


def sleigh_body() -> None:
    lip = [(0.5, 0.2), (0.33, 0.2), (0.25, -0.03), (-0.12, -0.03), (-0.24, 0.3), (-0.52, 0.33)]
    side = smooth([(-0.42, -0.27), (0.36, -0.27), (0.5, -0.02), *lip, (-0.46, 0.05)], 0.22)
    slab(side, 0, 0.17, fade((0, 1, 0), {-0.27: "#b80014", 0.2: "#f41024"}), "candy", 0.03)
    runner = np.vstack([[(-0.52, -0.42), (0, -0.42)], arc(0.44, -0.28, np.linspace(0.14, 0.07, 48), -90, 150)])
    for z in (0.17, -0.17):
        hoop(side, z * 0.93, 0.021, GOLD, "gold")
        tube(at_height(runner, z), 0.036, GOLD, "gold")
        for x in (-0.26, 0.18):
            tube([(x, -0.26, z), (x - 0.04, -0.42, z)], 0.028, GOLD, "gold")
    tube(at_height(arc(-0.3, 0.0, np.linspace(0.02, 0.15, 48), 560, -70), 0.17), 0.016, "#ffd840", "gold")
    move(gold_star(0.085), (0.06, -0.15, 0.18))


def sleigh() -> None:
    sleigh_body()
    pose(turn=(12, -14, 6))
    # The arrows say "swap" where the sleigh alone would not.
    for turn, colour in ((0, "#ffffff"), (180, "#48e040")):
        with group(to=(0.1, 0.36, 0.35), turn=(0, 0, turn), scale=1.12):
            tube(at_height(arc(0, 0, 0.2, 160, 55), 0), (0.035, 0.056), colour, "candy")
            move(arrowhead(0.21, 0.14, colour, "candy"), (0.09, 0.175, 0.02), (0, 0, -42))


def frost() -> None:
    curls = ((0.47, -0.1, "#0c68e8", "#30b0ff"), (0.37, 0, "#1c90f8", "#68d0ff"), (0.28, 0.08, "#48b8ff", "#a8e8ff"))
    for r, z, deep, pale in curls:
        tail = curve([(0.52, -r + 0.08), (0.3, -r - 0.02), (0, -r)])[:-1]
        crest = arc(0, 0, np.linspace(r, r * 0.88, 60), -90, -298, 60)
        path = at_height(resample(np.vstack([tail, crest]), 90), z)
        tube(path, (0.015, 0.07, 0.09, 0.08, 0.025), fade((-0.3, 1, 0), {-0.4: deep, 0.4: pale}), "candy", 24)
    with group(to=(0.17, 0.0, 0.2), turn=(0, 0, 12)):
        snowflake(0.32, 0.036, "#f0fbff", "snow")
        puff(rounded(star(3, 0.11, 0.11), 0.02), 0.03, 0.04, "#40c0ff", "glass", 1.4)
    for x, y, r in ((0.44, 0.38, 0.04), (0.32, 0.47, 0.027), (0.54, 0.26, 0.024)):
        ball((x, y, 0), r, "#c8f0ff", "glass")


def plus_button() -> None:
    puff(oval(0, 0, 0.45, 0.45), 0, 0.13, fade((0, 1, 0), {-0.4: "#089020", 0.4: "#48dc30"}), "candy", 2.4)
    hoop(oval(0, 0, 0.45, 0.45), 0.02, 0.055, POLISH, "gold")
    arms = [box((0, 0, 0.14), half, WHITE, "satin", 0.05) for half in ((0.28, 0.088, 0.07), (0.088, 0.28, 0.07))]
    fuse(arms, "#ffffff", "skin", 0.007, 20)


def extra_moves() -> None:
    plus_button()
    pose(turn=(-8, -8, 0))


def coin() -> None:
    profile = [(0, -0.07), (0.5, -0.07), (0.5, 0.08), (0.4, 0.08), (0.385, 0.025), (0.3, 0.025)]
    skin([at_height(oval(0, 0, r, r), z) for r, z in curve(profile, 0.2)], POLISH, "gold")
    puff(oval(0, 0, 0.4, 0.4), 0.025, 0.018, fade((-0.4, 0.9, 0), {-0.3: "#e89400", 0.35: "#b86000"}), "gilt")
    puff(smooth(star(5, 0.375, 0.195), 0.14) + (0.006, -0.012), 0.04, 0.012, "#9c4800", "gilt", 4)
    puff(smooth(star(5, 0.34, 0.17), 0.14), 0.045, 0.1, "#ffdc30", "gold", 1.5)


def one_coin() -> None:
    coin()
    pose(turn=(-8, -16, 0))


def coins() -> None:
    rng = np.random.default_rng(2)
    with group(turn=(24, 0, 0)):
        for x, z, count in ((-0.1, -0.7, 8), (0.72, -0.1, 5), (-0.74, 0.1, 3)):
            for level in range(count):
                with group(to=(x + rng.normal(0, 0.03), level * 0.17, z + rng.normal(0, 0.02)), turn=(-90, 0, 0)):
                    coin()
    with group(to=(0.08, -0.06, 1.1), turn=(-14, -12, 8), scale=1.1):
        coin()


def reward_star() -> None:
    puff(STAR, 0, 0.09, fade((0, 1, 0), {-0.45: "#f07800", 0.45: "#ffb400"}), "gold", 3)
    puff(STAR * 0.84, 0.07, 0.15, fade((0, 1, 0), {-0.4: "#ffb000", 0.3: "#ffe838"}), "gold", 1.5)


def empty_star() -> None:
    levels = curve([(1, -0.02), (1, 0.07), (0.86, 0.07), (0.82, -0.04), (0.6, -0.04), (0, -0.04)], 0.2)
    dull = fade((0, 0, 1), {-0.035: "#3c4468", 0.06: "#687298"})
    skin([at_height(STAR * r, z) for r, z in levels], dull, "matte")


def lock() -> None:
    shackle = np.vstack([[(0.23, 0)], arc(0, 0.25, 0.23, 0, 180), [(-0.23, 0)]])
    tube(at_height(shackle, 0), 0.075, "#c8d6ec", "paint", 24)
    top = top_of(puff(oval(0, -0.17, 0.41, 0.33, 4.5), 0, 0.17, POLISH, "gold", 3))
    egg(top(0, -0.1), (0.085, 0.085, 0.012), "#4a1c00", "matte")
    slot = rounded([(-0.07, -0.34), (0.07, -0.34), (0.025, -0.1), (-0.025, -0.1)], 0.025)
    slab(slot, 0.16, 0.015, "#4a1c00", "matte", 0.004)
    for x in (-0.29, 0.29):
        for y in (0.03, -0.37):
            ball(top(x, y), 0.028, "#fff0a0", "gold")
    pose(turn=(6, -10, 0))


def clock() -> None:
    puff(oval(0, 0, 0.42, 0.42), 0, 0.06, "#fffaec", "skin", 5)
    hoop(oval(0, 0, 0.41, 0.41), 0.04, 0.07, RED, "candy")
    hoop(oval(0, 0, 0.34, 0.34), 0.075, 0.018, GOLD, "gold")
    slab(rounded(np.vstack([[(0, 0)], arc(0, 0, 0.32, 15, 90, 12)]), 0.005), 0.06, 0.004, "#7cd0ff", "skin", 0.001)
    for turn in range(0, 360, 30):
        tick = [(0, 0.27 if turn % 90 else 0.24, 0.06), (0, 0.29, 0.06)]
        move(tube(tick, 0.01 if turn % 90 else 0.018, "#24305c", "matte"), turn=(0, 0, turn))
    tube([(0, 0, 0.09), (0, 0.21, 0.09)], (0.035, 0.02), "#24305c", "satin")
    tube([(0, 0, 0.11), (0.24, 0.065, 0.11)], (0.032, 0.016), RED, "satin")
    ball((0, 0, 0.12), 0.05, GOLD, "gold")
    for turn, size in ((0, 1), (-42, 0.7), (42, 0.7)):
        with group(turn=(0, 0, turn)):
            drum(0.05 * size, 0.44, 0.54, GOLD, "gold")
            drum(0.12 * size, 0.52, 0.52 + 0.1 * size, GOLD, "gold", 0.25)
    pose(turn=(0, -8, -6))


def sack() -> None:
    around = np.linspace(0, tau, 160, endpoint=False)
    profile = curve([(0, -0.48), (0.42, -0.5), (0.52, -0.22), (0.4, 0.04), (0.2, 0.14), (0.34, 0.28)])
    rings = []
    for r, y in profile:
        reach = r + 0.022 * np.exp(-(((y - 0.1) / 0.2) ** 2)) * np.cos(around * 11)
        rings.append(np.c_[reach * np.sin(around), np.full(160, y), 0.8 * reach * np.cos(around)])
    top = top_of(skin(rings, fade((0, 1, 0), {-0.5: "#b00014", 0: "#ec1020"}), "satin"))
    fluff(np.c_[0.33 * np.sin(around), np.full(160, 0.29), 0.26 * np.cos(around)][::7], 0.065)
    move(hoop(oval(0, 0, 0.285, 0.235), 0, 0.032, GOLD, "gold"), (0, 0.125, 0), (90, 0, 0))
    move(gold_star(0.22), top(0, -0.17), (0, 0, -6))
    with group(to=(0.1, 0.2, 0), turn=(0, -25, -14), scale=0.5):
        gift(GREEN)
    candy_rod(at_height(np.vstack([[(-0.12, 0.2)], arc(-0.27, 0.52, 0.095, 10, 200)]), 0), 0.048, 0.14)
    pose(turn=(10, 0, 0))


def trophy() -> None:
    cup = [(0.2, -0.31), (0.07, -0.26), (0.05, -0.12), (0.28, -0.02), (0.33, 0.42), (0.29, 0.42), (0.2, 0.1), (0, 0.1)]
    brass = fade((1, 0, 0), {-0.33: "#f5a008", -0.12: "#ffdc30", 0.08: "#ffcc18", 0.2: "#ec9004", 0.33: "#ffc820"})
    top = top_of(lathe(curve(cup), brass, "gold"))
    move(hoop(oval(0, 0, 0.32, 0.32), 0, 0.032, "#ffd838", "gold"), (0, 0.41, 0), (90, 0, 0))
    for side in (1, -1):
        handle = curve([(0.3, 0.3), (0.52, 0.38), (0.5, 0.08), (0.22, 0.01)]) * (side, 1)
        tube(at_height(handle, 0), 0.042, GOLD, "gold")
    egg((0, -0.16, 0), (0.1, 0.04, 0.1), GOLD, "gold")
    box((0, -0.39, 0), (0.27, 0.09, 0.2), "#a8141c", "candy", 0.03)
    box((0, -0.39, 0.2), (0.14, 0.04, 0.012), GOLD, "gold")
    puff(smooth(star(5, 0.17, 0.085), 0.14) + (0, 0.19), top(0, 0.19)[2] - 0.005, 0.05, RED, "candy", 1.6)
    pose(turn=(12, 0, 0))


def icon(model: Model, keyline: str) -> Image.Image:
    model()
    fit(1.02, 1.02)
    return retouch(photograph(), keyline, drop=5, shadow=0.65, line=1.5)


ICONS: dict[str, tuple[Model, str]] = {
    "hammer": (hammer, "#4a1408"),
    "sleigh": (sleigh, "#4a1008"),
    "frost": (frost, "#052a78"),
    "extra-moves": (extra_moves, "#5c2c00"),
    "coin": (one_coin, "#6a3000"),
    "coins": (coins, "#6a3000"),
    "star": (reward_star, "#7a3000"),
    "star-empty": (empty_star, "#10142c"),
    "lock": (lock, "#3c2410"),
    "clock": (clock, "#4a0010"),
    "trophy": (trophy, "#5c2c00"),
}
SPRITES: Catalogue = {name: partial(icon, model, keyline) for name, (model, keyline) in ICONS.items()}
