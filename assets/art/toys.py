"""Toys, sweets and post for the places. Y is up, and each faces +Z."""

from __future__ import annotations

import numpy as np

from kit import ball, box, drum, egg, group, hoop, lathe, move, puff, slab, tube
from ornaments import bow, candy_rod, gold_star
from props import COAL, lollipop
from shapes import GOLD, GREEN, ICING, RED, arc, at_height, curve, fade, oval, resample, rounded, smooth, star

BLUE, TAN = "#1878f0", "#ffdca8"


def teddy() -> None:
    fur = "#c87830"
    egg((0, 0.27, 0), (0.24, 0.27, 0.2), fur, "matte")
    egg((0, 0.25, 0.12), (0.15, 0.17, 0.1), TAN, "matte")
    egg((0, 0.68, 0.03), (0.25, 0.22, 0.2), fur, "matte")
    egg((0, 0.62, 0.19), (0.11, 0.085, 0.08), TAN, "matte")
    egg((0, 0.65, 0.265), (0.04, 0.028, 0.02), COAL, "candy")
    for side in (1, -1):
        ball((0.095 * side, 0.73, 0.2), 0.028, COAL, "candy")
        tube([(0.19 * side, 0.42, 0.03), (0.32 * side, 0.28, 0.1)], 0.08, fur, "matte")
        for x, y, z, r in ((0.2, 0.86, 0, 0.09), (0.22, 0.11, 0.2, 0.115)):  # an ear and a foot
            ball((x * side, y, z), r, fur, "matte")
            egg((x * side, y, z + r * 0.8), (r * 0.6, r * 0.6, r * 0.3), TAN, "matte")
    with group((0, 0.47, 0.2), scale=0.55):
        bow(RED, "#8c0010", "candy")


def toy_drum() -> None:
    with group(turn=(12, 0, 0)):
        drum(0.4, 0, 0.5, RED, "candy", 0.05)
        for y in (0, 0.45):
            drum(0.43, y, y + 0.09, BLUE, "candy", 0.2)
        drum(0.38, 0.5, 0.55, ICING, "satin")
        lace = [(x, 0.09 + 0.36 * (i % 2), z) for i, (x, z) in enumerate(arc(0, 0, 0.42, 0, 180, 9))]
        for ends in zip(lace, lace[1:], strict=False):
            tube(ends, 0.018, GOLD, "gold")
        for side in (1, -1):
            tube([(-0.2 * side, 0.56, 0), (0.25 * side, 0.8, 0)], 0.022, TAN, "satin")
            ball((0.25 * side, 0.8, 0), 0.06, RED, "candy")


def wheels(*spots: float) -> None:
    for x in spots:
        puff(oval(x, 0.13, 0.13, 0.13), 0.2, 0.03, RED, "candy", 4)
        ball((x, 0.13, 0.22), 0.05, GOLD, "gold")


def engine() -> None:
    box((0, 0.18, 0), (0.5, 0.05, 0.19), COAL, "satin")
    move(drum(0.17, -0.1, 0.45, GREEN, "candy"), (0, 0.38, 0), (0, 0, -90))
    for x in (0.05, 0.32):
        move(drum(0.18, 0, 0.04, GOLD, "gold"), (x, 0.38, 0), (0, 0, -90))
    box((-0.27, 0.46, 0), (0.19, 0.26, 0.18), RED, "candy")
    box((-0.27, 0.54, 0.17), (0.1, 0.1, 0.02), "#ffd060", "fire")
    box((-0.27, 0.74, 0), (0.25, 0.04, 0.22), BLUE, "candy")
    move(lathe(curve([(0.06, 0.5), (0.06, 0.64), (0.13, 0.76), (0, 0.78)], 0.1), GOLD, "gold"), (0.25, 0, 0))
    wheels(-0.3, 0.03, 0.32)


def wagon() -> None:
    box((0, 0.3, 0), (0.4, 0.15, 0.18), BLUE, "candy")
    box((0, 0.45, 0), (0.43, 0.025, 0.2), GOLD, "gold")
    tube([(-0.52, 0.19, 0), (0.52, 0.19, 0)], 0.025, COAL, "satin")
    for x, colour in ((-0.24, RED), (0, GREEN), (0.24, "#a838ff")):
        ball((x, 0.55, 0), 0.13, colour, "candy")
    wheels(-0.22, 0.22)


def blocks() -> None:
    for x, y, colour in ((-0.22, 0.2, BLUE), (0.22, 0.2, GREEN), (0, 0.6, RED)):
        box((x, y, 0), (0.2, 0.2, 0.2), colour, "candy", 0.03)
        move(gold_star(0.15), (x, y, 0.2))


def rocking_horse() -> None:
    for z in (0.12, -0.12):
        tube(at_height(arc(0, 0.9, 0.88, 235, 305), z), 0.035, RED, "candy")
        for side in (1, -1):
            tube([(0.17 * side, 0.45, z * 0.6), (0.3 * side, 0.1, z)], (0.06, 0.04), ICING, "satin")
    egg((0, 0.49, 0), (0.31, 0.15, 0.14), ICING, "satin")
    tube([(0.19, 0.53, 0), (0.28, 0.83, 0)], (0.11, 0.08), ICING, "satin")
    tube([(0.29, 0.85, 0), (0.47, 0.75, 0)], (0.095, 0.065), ICING, "satin")
    egg((0.26, 0.97, 0.04), (0.03, 0.06, 0.03), ICING, "satin")
    ball((0.33, 0.86, 0.085), 0.02, COAL, "candy")
    for hair in ([(0.25, 0.93), (0.15, 0.85), (0.1, 0.66)], [(-0.29, 0.55), (-0.44, 0.58), (-0.43, 0.33)]):
        tube(at_height(curve(hair), 0), (0.04, 0.06, 0.03), "#a04818", "satin")
    egg((-0.03, 0.56, 0), (0.13, 0.11, 0.15), RED, "candy")


def parcel(paper: str = "#d09858") -> None:
    box((0, 0.27, 0), (0.4, 0.27, 0.3), paper, "matte", 0.03)
    box((-0.1, 0.27, 0), (0.022, 0.278, 0.308), RED, "satin")
    box((0, 0.2, 0), (0.408, 0.022, 0.308), RED, "satin")
    with group((-0.1, 0.2, 0.32), scale=0.5):
        bow(RED, "#8c0010", "satin")
    with group((0.24, 0.39, 0.3), (0, 0, -6), 0.2):
        postage_stamp(GREEN)


def postage_stamp(colour: str) -> None:
    corners = [(0.42, -0.5), (0.42, 0.5), (-0.42, 0.5), (-0.42, -0.5), (0.42, -0.5)]
    box((0, 0, 0), (0.42, 0.5, 0.02), ICING, "skin")
    for x, y in resample(corners, 23)[:-1]:
        egg((x, y, 0), (0.06, 0.06, 0.02), ICING, "skin")
    box((0, 0, 0.02), (0.33, 0.41, 0.02), colour, "satin")
    move(gold_star(0.29), (0, 0, 0.05))


def candy_cane(stripe: str = RED, shaft: float = 0.6, radius: float = 0.08) -> None:
    candy_rod(at_height(np.vstack([[(0, 0)], arc(-0.19, shaft, 0.19, 0, 200)]), 0), radius, 0.27, stripe)


def lolly(colours: tuple[str, str], stick: float) -> None:
    tube([(0, -stick, -0.04), (0, 0, -0.04)], 0.035, TAN, "satin")
    lollipop(0.3, colours)


def gumdrop(colour: str) -> None:
    lathe(curve([(0, 0), (0.5, 0), (0.42, 0.5), (0.25, 0.8), (0, 0.82)]), colour, "candy")


def marshmallow(colour: str = ICING) -> None:
    move(drum(0.4, -0.36, 0.36, colour, "skin", 0.07), turn=(32, 0, 16))


def lantern(colour: str) -> None:
    light = fade((1, 0, 0), {-0.26: colour, 0: "#ffe078", 0.26: colour})
    egg((0, 0, 0), (0.42, 0.4, 0.3), light, "fire")
    for r in (0.2, 0.35):
        for side in (1, -1):
            x, y = arc(0, 0, 1, -90, 90).T
            tube(np.c_[x * r * side, y * 0.4, x * 0.3 * np.sqrt(1 - (r / 0.42) ** 2)], 0.014, colour, "satin")
    for y in (0.34, -0.46):
        drum(0.19, y, y + 0.12, GOLD, "gold")


def stocking(colour: str) -> None:
    sock = [(-0.2, 0.4), (-0.22, -0.1), (-0.2, -0.46), (0.3, -0.5), (0.52, -0.2), (0.42, -0.1), (0.17, -0.16)]
    outline = smooth([*sock, (0.2, 0.4)], 0.22)
    slab(outline, 0, 0.08, colour, "candy", 0.04)
    for y in (0.12, -0.05):
        box((-0.015, y, 0.02), (0.195, 0.035, 0.075), ICING, "satin")
    box((0, 0.36, 0.02), (0.27, 0.12, 0.12), ICING, "skin", 0.08)
    ball((0.48, -0.08, 0.05), 0.1, GOLD, "gold")


def elf_hat() -> None:
    tube(at_height(curve([(0, 0), (0, 0.35), (0.15, 0.62), (0.4, 0.45)]), 0), (0.27, 0.17, 0.08, 0.03), GREEN, "satin")
    egg((0, -0.12, 0.1), (0.42, 0.17, 0.3), RED, "candy")
    ball((0.42, 0.38, 0.05), 0.11, GOLD, "gold")
    ball((0, -0.1, 0.38), 0.1, GOLD, "gold")


def sleigh_bell(colour: str) -> None:
    ball((0, 0, 0), 0.4, colour, "brass")
    move(hoop(oval(0, 0, 0.4, 0.4), 0, 0.035, colour, "brass"), (0, 0.04, 0), (90, 0, 0))
    hoop(oval(0, 0.45, 0.09, 0.09), 0, 0.035, colour, "brass")
    for side in (1, -1):
        x, y = np.linspace((0.15 * side, -0.13), (0.1 * side, -0.36), 8).T
        tube(np.c_[x, y, np.sqrt(0.155 - x**2 - y**2)], (0.05, 0.025, 0.025), "#3c1800", "matte")


def north_star() -> None:
    puff(rounded(star(4, 0.5, 0.15), 0.03), 0, 0.12, "#e0ecff", "skin", 1.2)
    move(puff(rounded(star(4, 0.34, 0.12), 0.03), 0, 0.06, GOLD, "gold", 1.2), turn=(0, 0, 45))
