"""The Polar Post Office on the map."""

from __future__ import annotations

from functools import partial
from math import tau

import numpy as np

from buildings import arch
from fittings import clock_face, flag
from kit import Model, Point, ball, box, drum, egg, fuse, group, hoop, move, puff, skin, slab, tube
from map_highland_folk import FUR, bear_head, elf, penguin, scarf
from map_highland_kit import (
    Weather,
    around,
    at,
    cloud,
    doorway,
    drift,
    gores,
    pane,
    ring,
    rod,
    trees,
    turned,
)
from ornaments import candy_rod, gift, gold_star, holly
from post_box import letter, snow_cap
from props import COAL, WOOD
from shapes import GOLD, GREEN, ICING, RED, SNOW, arc, at_height, curve, oval, rounded
from toys import parcel, postage_stamp

WEATHER = Weather("#4874c0", "#5478b4")
BLUE, NAVY, KRAFT = "#1870e8", "#1c3c8c", "#d89c58"
PAPERS = (ICING, "#ffe08c", "#ffb8d0", "#a8dcff")
postman = partial(penguin, RED, postman=True)


def mail(where: Point, scale: float, lean: float = 0, paper: str = ICING) -> None:
    with group(where, (-18, 0, lean), scale):
        letter(paper)


def flurry(*spots: tuple[float, float, float]) -> None:
    for i, spot in enumerate(spots):
        mail(spot, 0.95, 28 - 24 * (i * 2 % 3), PAPERS[i % 4])


def parcels(*spots: tuple[float, float, float, float, float]) -> None:
    for i, spot in enumerate(spots):
        with at(*spot):
            parcel((KRAFT, "#f0c888", "#c88448")[i % 3])


def mailbag(colour: str = "#e0bc84") -> None:
    profile = curve([(0, 0), (0.42, 0), (0.46, 0.34), (0.22, 0.62), (0.34, 0.78)])[::2]
    gores(profile, [colour], 9, 0.07, "matte")
    ring(0.3, 0.62, 0.035, RED, "satin")
    for x, y, z, lean, paper in ((-0.14, 0.84, 0, 30, 0), (0.15, 0.86, -0.05, -25, 3), (0.02, 0.8, 0.12, -4, 2)):
        mail((x, y, z), 1.3, lean, PAPERS[paper])
    with at(0, 0.3, 0.43, 0.3):
        postage_stamp(BLUE)


def wheel(x: float, r: float) -> None:
    for z in (0.21, -0.21):
        puff(oval(x, r + 0.06, r, r), z, 0.03, RED, "candy", 4)
        hoop(oval(x, r + 0.06, r, r)[::3], z, 0.02, COAL, "satin")
        ball((x, r + 0.06, z * 1.1), r * 0.35, GOLD, "gold")


def train() -> None:
    with group(turn=(0, -32, 0)):
        drift(1.25, 0.62)
        for x in np.linspace(-1, 1.05, 12):
            box((x, 0.03, 0), (0.045, 0.02, 0.32), WOOD, "satin")
        for z in (0.2, -0.2):
            rod((-1, 0.06, z), (1.1, 0.06, z), 0.022, "#8898b8", "metal")
        box((0.36, 0.25, 0), (0.52, 0.045, 0.2), COAL, "satin")
        move(drum(0.2, 0.15, 0.8, BLUE, "candy"), (0, 0.49, 0), (0, 0, -90))
        for x in (0.35, 0.55, 0.74):
            move(drum(0.21, 0, 0.04, GOLD, "gold"), (x, 0.49, 0), (0, 0, -90))
        egg((0.81, 0.49, 0), (0.06, 0.1, 0.1), "#ffe070", "fire")
        slab(rounded([(0.8, 0.09), (1.04, 0.09), (0.84, 0.3), (0.8, 0.3)], 0.02), 0, 0.21, RED, "candy", 0.01)
        box((0.04, 0.58, 0), (0.2, 0.32, 0.21), RED, "candy")
        box((0.04, 0.92, 0), (0.26, 0.03, 0.26), NAVY, "candy")
        box((0.04, 0.98, 0), (0.25, 0.05, 0.25), SNOW, "snow", 0.045)
        pane(0.04, 0.72, 0.21, 1.15, GOLD)
        mail((0.04, 0.48, 0.24), 0.7)
        with at(0.62, 0.62, 0):
            turned([(0.07, 0), (0.07, 0.16), (0.17, 0.32), (0.12, 0.38), (0, 0.38)], COAL)
            ring(0.15, 0.31, 0.025, GOLD)
        egg((0.38, 0.7, 0), (0.07, 0.1, 0.07), GOLD, "gold")
        for x, r in ((0.04, 0.17), (0.4, 0.11), (0.66, 0.11), (-0.44, 0.11), (-0.82, 0.11)):
            wheel(x, r)
        box((-0.63, 0.38, 0), (0.36, 0.16, 0.2), GREEN, "candy")
        box((-0.63, 0.54, 0), (0.38, 0.025, 0.22), GOLD, "gold")
        parcels((-0.48, 0.55, 0, 0.5, 8), (-0.52, 0.82, 0, 0.42, 25))
        with at(-0.85, 0.5, 0, 0.55, 25):
            mailbag()
    cloud([(0.5, 1.16, 0.3, 0.09), (0.32, 1.36, 0.2, 0.15), (-0.04, 1.52, 0.1, 0.2)])
    flurry((-0.55, 1.32, -0.2), (-0.85, 1.12, -0.3))
    trees((0.78, -0.2, 0.75))
    with at(-0.5, 0, 0.28, 0.55):
        postman()


def pillar_house() -> None:
    drift(0.98, 0.7)
    with at(-0.12, 0, -0.1):
        drum(0.5, 0, 0.14, NAVY, "candy")
        drum(0.46, 0.1, 1.25, RED, "candy", 0.03)
        drum(0.54, 1.2, 1.32, RED, "candy", 0.3)
        for y in (0.15, 0.8, 1.18):
            ring(0.465, y, 0.025, GOLD)
        with at(0, 1.35, 0, 1.75):
            snow_cap(0)
        with group((0.12, 1.56, 0.3), (-35, 0, -12)):
            holly()
        box((0, 1, 0.38), (0.28, 0.1, 0.1), GOLD, "gold", 0.04)
        box((0, 1, 0.4), (0.24, 0.06, 0.09), COAL, "matte")
        doorway(0, 0.02, 0.5, 1.6, GREEN)
        for turn in (-48, 48):
            with group(turn=(0, turn, 0)):
                pane(0, 0.52, 0.46, 1.15)
    flurry((-0.04, 0.98, 0.5), (0.32, 1.06, 0.5), (0.62, 1.24, 0.35), (0.74, 1.52, 0.1), (0.52, 1.74, -0.1))
    with at(0.58, 0, 0.3, 0.7, -12):
        postman()
    with at(-0.7, 0, 0.32, 0.5, 10):
        mailbag()


def balloon() -> None:
    drift(0.95, 0.6)
    with group((0.1, 0.26, 0), (0, 0, -6)):
        profile = curve([(0.16, 0.66), (0.3, 0.8), (0.72, 1.15), (0.62, 1.66), (0, 1.76)])
        gores(profile[::2], (RED, ICING, BLUE, ICING), 16, 0.045)
        ring(0.18, 0.67, 0.035, GOLD)
        mail((0, 1.25, 0.7), 1.7)
        ball((0, 1.78, 0), 0.06, GOLD, "gold")
        turned([(0, 0), (0.22, 0), (0.27, 0.24), (0, 0.24)], "#c88038", "matte")
        for y, r in ((0.06, 0.225), (0.14, 0.245), (0.24, 0.27)):
            ring(r, y, 0.026, KRAFT, "matte")
        for low, high in zip(around(0.27, 0.24, 4, 55), around(0.2, 0.7, 4, 55), strict=True):
            rod(low, high, 0.012, WOOD)
        with at(0, 0.06, 0.08, 0.5):
            postman()
        for x in (-0.34, 0.34):
            rod((x * 0.8, 0.24, 0.08), (x, 0.1, 0.08), 0.01, WOOD)
            parcels((x, -0.02, 0.08, 0.24, x * 60))
    tube(curve([(0, 0.28, 0.1), (-0.1, 0.08, 0.25), (-0.36, 0.14, 0.35)]), 0.014, WOOD, "matte")
    rod((-0.36, 0, 0.35), (-0.38, 0.17, 0.35), 0.03, WOOD)
    parcels((-0.62, 0, 0.1, 0.5, 15), (-0.6, 0.27, 0.1, 0.38, -12), (0.42, 0, 0.35, 0.34, -20))
    trees((0.74, -0.05, 0.6))
    cloud([(-0.72, 1.0, -0.1, 0.12)], SNOW, "snow")


def chute() -> None:
    drift(1, 0.78)
    gores([(0.36, 0), (0.31, 0.7), (0.26, 1.4)], (ICING, BLUE), 14, 0.02)
    drum(0.36, 1.32, 1.38, GOLD, "gold")
    drum(0.25, 1.35, 1.66, ICING, "satin", 0.05)
    pane(0, 1.52, 0.25, 1, RED)
    gores(curve([(0.42, 1.64), (0.16, 1.78), (0, 2.02)])[::2], (RED, ICING), 12)
    flag((0, 2, 0), 0.26, BLUE)
    t = np.linspace(0, 1, 120)
    angle, reach, y = -1.6 + t * (tau * 2 + 1.1), 0.43 + 0.27 * t**1.6, 1.32 - 1.24 * t
    middle = np.c_[reach * np.sin(angle), y, reach * np.cos(angle)]
    outward = np.c_[np.sin(angle), 0 * t, np.cos(angle)]
    trough = [(-0.16, 0.04), (-0.1, 0), (0.1, 0), (0.16, 0.07), (0.17, 0.02), (0.12, -0.05), (-0.15, -0.05)]
    skin(np.stack([middle + outward * u + (0, v, 0) for u, v in trough], axis=1), RED, "candy", capped=True)
    tube(middle + outward * 0.165 + (0, 0.06, 0), 0.022, GOLD, "gold")
    for step, paper in ((6, GREEN), (22, KRAFT), (56, "#9428f0"), (68, KRAFT), (80, GREEN), (104, BLUE)):
        with group(middle[step], (0, np.degrees(angle[step]), -8), 0.3):
            gift(paper, RED if paper == KRAFT else GOLD)
    with at(-0.72, 0, 0.4, 0.5, 15):
        mailbag()
    with at(0.8, 0, 0.32, 0.56, -15):
        elf()
    trees((-0.78, -0.2, 0.7))


def plane() -> None:
    drift(0.92, 0.68)
    with group((0, 0.55, 0.05), (0, -42, 0)), group(turn=(0, 0, 9)):
        with group(turn=(0, 0, -90)):
            turned([(0, -0.95), (0.1, -0.85), (0.28, 0), (0.28, 0.5), (0, 0.56)], RED, cut=0.25)
            ring(0.245, 0.42, 0.045, GOLD)
        egg((0.62, 0, 0), (0.12, 0.08, 0.08), GOLD, "gold")
        for turn in (20, 140, 260):
            move(egg((0.6, 0.22, 0), (0.02, 0.2, 0.06), ICING, "satin"), turn=(turn, 0, 0))
        for x, y, span in ((0.16, -0.14, 0.95), (-0.78, 0.03, 0.38)):
            move(puff(oval(x, 0, span * 0.16 + 0.08, span, 4), y, 0.04, ICING, "satin", 3), turn=(-90, 0, 0))
            for side in (1, -1):
                for share, colour in ((0.78, RED), (0.56, BLUE)):
                    box((x, y, span * share * side), (span * 0.15 + 0.08, 0.043, span * 0.055), colour, "satin", 0.03)
        slab(rounded([(-0.95, 0), (-0.58, 0.05), (-0.8, 0.46), (-0.98, 0.46)], 0.08), 0, 0.03, BLUE, "candy")
        move(gold_star(0.1), (-0.83, 0.26, 0.035))
        for z in (0.28, -0.28):
            tube(at_height(curve([(-0.2, -0.48), (0.42, -0.54), (0.55, -0.44)]), z), 0.04, GOLD, "gold")
            for x in (0, 0.3):
                rod((0.15, -0.15, z * 0.7), (x, -0.5, z), 0.022, NAVY)
        with at(0.04, -0.16, 0, 0.9, 46):
            egg((0, 0.46, 0), (0.22, 0.2, 0.2), FUR, "skin")
            rod((-0.15, 0.52, 0), (-0.42, 0.72, 0.05), 0.08, FUR, "skin")
            scarf(0.58, 0.21, BLUE)
            with group((0, 0.78, 0.03), (-22, 0, 6)):
                bear_head()
            egg((0, 1, -0.05), (0.2, 0.08, 0.17), BLUE, "satin")
            ball((0, 1.01, 0.11), 0.035, GOLD, "gold")
        with at(-0.42, 0.1, 0, 0.5, 52):
            mailbag()
    candy_rod([(0.55, 0, -0.4), (0.55, 1.35, -0.4)], 0.03, 0.2)
    for i in range(4):
        a, b = ((0.57 + 0.09 * n, 1.26 - 0.012 * n**2, -0.4) for n in (i, i + 1))
        rod(a, b, 0.09 - 0.015 * i, ICING if i % 2 else "#ff7408")
    parcels((-0.25, 0, 0.45, 0.3, 12))
    flurry((-0.7, 1.28, -0.3), (-0.35, 1.52, -0.3))


def sorting_hall() -> None:
    drift(1.28, 0.85)
    with group(turn=(0, -10, 0)):
        box((0, 0.36, -0.1), (0.9, 0.36, 0.26), "#e03028", "satin")
        for side in (1, -1):
            pane(0.58 * side, 0.42, 0.16, 1.15)
            with at(0.9 * side, 0, 0.04):
                drum(0.2, 0, 0.95, "#ffd890", "satin", 0.05)
                turned([(0, 0.92), (0.3, 0.92), (0.1, 1.18), (0, 1.42)], BLUE)
                ring(0.24, 0.93, 0.035, SNOW, "snow")
                ball((0, 1.4, 0), 0.045, GOLD, "gold")
                pane(0, 0.66, 0.2, 1.05, NAVY)
        box((0, 0.76, -0.1), (0.8, 0.06, 0.31), SNOW, "snow", 0.05)
        box((0, 0.6, 0), (0.46, 0.6, 0.36), RED, "satin")
        box((0, 1.21, 0), (0.52, 0.04, 0.42), GOLD, "gold")
        box((0, 1.27, 0), (0.5, 0.045, 0.4), SNOW, "snow", 0.04)
        box((0, 0.92, 0.37), (0.33, 0.225, 0.02), GOLD, "gold")
        with at(0, 0.92, 0.39, 2.1):
            letter()
        for x in (-0.37, 0.37):
            candy_rod([(x, 0.05, 0.42), (x, 0.6, 0.42)], 0.055, 0.2, BLUE)
        slab(arch(0.22, 0.58), 0.36, 0.02, "#ffc040", "fire", 0.005)
        hoop(arch(0.22, 0.58), 0.38, 0.03, ICING, "candy")
        drum(0.33, 1.28, 1.68, "#ffd890", "satin", 0.05)
        with at(0, 1.5, 0.34, 1.25):
            clock_face()
        gores(arc(0, 1.68, 0.38, 0, 90, 14), (BLUE, "#48a0ff"), 14, 0.04, "candy")
        ring(0.37, 1.68, 0.035, GOLD)
        move(gold_star(0.14), (0, 2.17, 0))
        box((0, 0.09, 0.6), (0.17, 0.04, 0.26), NAVY, "satin")
        parcels((0, 0.13, 0.46, 0.32, 0), (0, 0.13, 0.76, 0.3, 10))
    with at(0.5, 0, 0.62, 0.46, -10):
        postman()
    with at(-0.66, 0, 0.46, 0.42):
        mailbag()
    flurry((-0.6, 1.5, 0), (-0.72, 1.82, 0), (0.62, 1.58, 0), (0.72, 1.9, 0))


def parcel_stack() -> None:
    drift(0.6, 0.42)
    parcels((-0.1, 0, -0.05, 0.85, -18), (-0.08, 0.46, -0.05, 0.58, 10), (0.34, 0, 0.22, 0.4, -30))
    egg((-0.08, 0.78, -0.05), (0.22, 0.055, 0.16), SNOW, "snow")


def lone_mailbag() -> None:
    drift(0.58, 0.48)
    mailbag()


def mailbox() -> None:
    drift(0.55, 0.36)
    trees((-0.24, -0.1, 0.85))
    with at(0.22, 0, 0.12, 1, -35):
        box((0, 0.2, 0), (0.035, 0.2, 0.035), WOOD, "satin")
        move(slab(arch(0.12, 0.22), 0, 0.17, BLUE, "candy", 0.01), (0, 0.4, 0))
        move(slab(arch(0.09, 0.17), 0.17, 0.005, NAVY, "matte", 0.002), (0, 0.42, 0))
        fuse([egg((0, 0.61, z), (0.11, 0.05, 0.12), SNOW, "snow") for z in (-0.07, 0.07)], SNOW, "snow")
        mail((0, 0.49, 0.22), 0.6, 10)


LANDMARKS: list[Model] = [pillar_house, train, balloon, chute, plane, sorting_hall]
PROPS: list[Model] = [mailbox, parcel_stack, lone_mailbag]
