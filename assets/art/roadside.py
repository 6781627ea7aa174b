"""Businesses that serve drivers. Each building stands on the origin and faces +Z."""

from __future__ import annotations

import numpy as np

from coachwork import CHROME, RUBBER
from fittings import (
    ASPHALT,
    CREAM,
    NAVY,
    SIGN_BLUE,
    block,
    cone,
    flag,
    on_wheels,
    park,
    pavement,
    put,
    signboard,
    walls,
    window,
)
from greenery import bush
from kit import ball, box, drum, egg, group, hoop, lathe, move, slab, tube
from rarities import tow
from shapes import GOLD, RED, WHITE, arc, at_height, curve, oval, rounded
from vehicles import compact, sedan


def burger() -> None:
    drum(0.27, 0, 0.1, "#f0a038", "satin", 0.3)
    drum(0.295, 0.09, 0.18, "#682c10", "satin", 0.3)
    block(0, 0, (0.26, 0.26), (0.175, 0.195), "#ffd010")
    drum(0.28, 0.19, 0.235, RED, "candy", 0.3)
    for x, z in oval(0, 0, 0.25, 0.25)[::8]:
        egg((x, 0.24, z), (0.07, 0.022, 0.07), "#48c828", "satin")
    lathe(curve([(0, 0.24), (0.31, 0.24), (0.27, 0.45), (0, 0.47)]), "#f0a038", "satin")
    for i in range(14):
        r = 0.06 * np.sqrt(i + 0.5)
        egg((r * np.cos(i * 2.4), 0.472 - r * r * 1.15, r * np.sin(i * 2.4)), (0.02, 0.01, 0.012), CREAM, "skin")


def diner() -> None:
    pavement(0.78, 0.52)
    block(0, 0, (0.64, 0.33), (0, 0.46), "#48d8c0", 0.12)
    block(0, 0, (0.655, 0.345), (0.02, 0.15), RED, 0.12)
    block(0, 0, (0.662, 0.352), (0.07, 0.095), WHITE, 0.12)
    block(0, 0, (0.7, 0.39), (0.44, 0.5), WHITE, 0.16)
    block(0, 0, (0.67, 0.36), (0.49, 0.56), RED, 0.16)
    for half in walls(0.64, 0.33):
        for x in (-0.35, 0.35) if half > 0.5 else (0,):
            window(x, 0.29, 0.17, 0.085, bars=1)
    block(0, 0.35, (0.125, 0.05), (0, 0.42), CREAM)
    with group((0, 0, 0.4)):
        window(0, 0.19, 0.075, 0.15, RED)
    put(burger, (0, 0.64, -0.06), 1.3)
    drum(0.2, 0.5, 0.66, WHITE, "satin")
    signboard("DINER", (0, 0.59, 0.39), (0.36, 0.1), "#e81868", GOLD)
    for x in (-0.58, 0.58):
        put(bush, (x, 0, 0.44), 0.22)


def pump(colour: str) -> None:
    box((0, 0.17, 0), (0.085, 0.17, 0.06), colour, "candy", 0.04)
    box((0, 0.24, 0.055), (0.055, 0.045, 0.012), WHITE, "lamp")
    ball((0, 0.375, 0), 0.05, WHITE, "lamp")
    tube(curve([(0.08, 0.1, 0), (0.16, 0.02, 0), (0.16, 0.2, 0), (0.09, 0.26, 0)]), 0.014, RUBBER, "satin")


def fuel_station() -> None:
    pavement(0.76, 0.58)
    block(0, -0.33, (0.56, 0.18), (0, 0.62), CREAM)
    with group((0, 0, -0.15)):
        window(0, 0.27, 0.42, 0.13, bars=3)
    for x in (-0.48, 0.48):
        block(x, 0.1, (0.035, 0.035), (0, 0.7), WHITE)
    block(0, -0.16, (0.63, 0.38), (0.66, 0.8), RED, 0.12)
    block(0, -0.16, (0.638, 0.388), (0.71, 0.745), GOLD, 0.12)
    block(0, -0.16, (0.56, 0.31), (0.78, 0.815), WHITE, 0.1)
    for x, colour in ((-0.5, RED), (-0.17, "#10a848")):
        with group((x, 0, 0.36), scale=1.15):
            pump(colour)
    park(compact, "blue", (0.36, 0, 0.38), 0, 0.62)
    signboard("FUEL", (0, 0.95, 0.08), (0.36, 0.135), "#089840", GOLD)


def car_wash() -> None:
    pavement(0.66, 0.74)
    outer, inner = arc(0, 0.34, 0.5, 0, 180, 30), arc(0, 0.3, 0.34, 180, 0, 30)
    vault = rounded(np.vstack([[(0.5, 0)], outer, [(-0.5, 0), (-0.34, 0)], inner, [(0.34, 0)]]), 0.02)
    slab(vault, -0.2, 0.38, "#28a8f8", "candy", 0.008)
    box((0, 0.33, -0.3), (0.36, 0.33, 0.02), "#0c3080", "matte")
    for z in (0.18, -0.2, -0.56):
        tube(at_height(np.vstack([[(0.49, 0.02)], outer * 0.99, [(-0.49, 0.02)]]), z), 0.035, WHITE, "skin")
    for x, colour in ((-0.31, "#ff58b0"), (0.31, "#ffd020")):
        with group((x, 0, 0.28)):
            for i in range(6):
                drum(0.095, 0.02 + i * 0.075, 0.11 + i * 0.075, WHITE if i % 2 else colour, "skin", 0.3)
    park(compact, "red", (0, 0, 0.38), -90, 0.72)
    signboard("WASH", (0, 0.76, 0.24), (0.31, 0.1), "#8428e0")
    rng = np.random.default_rng(2)
    for x, y, z, size in (
        (-0.2, 0.88, -0.05, 1),
        (0.16, 0.9, -0.2, 1.2),
        (0.48, 0.04, 0.45, 0.7),
        (-0.4, 0.04, 0.55, 0.6),
    ):
        for _ in range(7):
            ball(rng.uniform(-1, 1, 3) * (0.12, 0.05, 0.1) * size + (x, y, z), 0.085 * size, "#ffffff", "snow")
    for x, y, r in ((-0.4, 1.05, 0.07), (0.02, 1.17, 0.085), (0.42, 1.13, 0.055), (-0.22, 1.22, 0.04)):
        ball((x, y, 0), r, "#90dcff", "glass")


def car_park() -> None:
    pavement(1.0, 0.6)
    colours = iter(("red", "yellow", "green", "purple", "orange", "blue", "pink", "red", "yellow"))
    block(-0.2, -0.25, (0.62, 0.1), (0, 1.08), "#38487c")
    for deck, band in enumerate(("#ff7c20", "#20b858", "#f84090")):
        y = 0.36 * (deck + 1)
        block(-0.2, 0, (0.7, 0.4), (y - 0.07, y + 0.01), CREAM, 0.08)
        block(-0.2, 0, (0.71, 0.41), (y - 0.062, y - 0.004), band, 0.08)
        block(-0.2, 0, (0.66, 0.36), (y, y + 0.016), ASPHALT, 0.06)
        for i, x in enumerate((-0.62, -0.24, 0.12)):
            park(sedan if (i + deck) % 2 else compact, next(colours), (x, y + 0.016, 0.17), -90, 0.46)
    for x in (-0.85, -0.43, -0.06):
        block(x, 0.35, (0.03, 0.03), (0, 1.04), WHITE)
    park(sedan, "blue", (-0.24, 0, 0.33), -90, 0.46)
    for i in range(4):
        box((-0.78 + i * 0.085, 0.13, 0.48), (0.044, 0.018, 0.012), WHITE if i % 2 else RED, "skin")
    box((-0.84, 0.08, 0.48), (0.035, 0.085, 0.035), GOLD, "candy")
    with group((0.6, 0, 0.1)):
        drum(0.28, 0, 1.3, "#2c88e8", "glass", 0.03)
        t = np.linspace(0, 1, 200)
        ramp_path = np.c_[0.29 * np.cos(t * 22), 0.05 + 1.18 * t, -0.29 * np.sin(t * 22)]
        tube(ramp_path, 0.062, CREAM, "satin")
        tube(ramp_path * (1.15, 1, 1.15), 0.026, GOLD, "gold")
        drum(0.37, 1.24, 1.33, CREAM, "satin", 0.2)
        drum(0.2, 1.32, 1.38, GOLD, "gold", 0.2)
        with group(turn=(0, 14, 0)):
            signboard("P", (0, 1.6, 0), (0.21, 0.21), SIGN_BLUE)
    for x, colour in ((-0.84, RED), (-0.42, GOLD), (0, "#20b858")):
        flag((x, 1.08, -0.32), 0.4, colour)
    put(bush, (0.84, 0, 0.48), 0.26)
    put(bush, (0.3, 0, 0.52), 0.2)


def station() -> None:
    """The tow trucks' garage, with one door up and a truck on the forecourt."""
    pavement(0.92, 0.62, "#a8b0c0")
    block(0, -0.24, (0.76, 0.3), (0, 0.62), CREAM)
    block(0, -0.24, (0.77, 0.31), (0, 0.12), RED)
    block(0, -0.24, (0.82, 0.36), (0.6, 0.7), RED, 0.08)
    block(0, -0.24, (0.75, 0.29), (0.68, 0.708), "#8890a8")
    for x, slats in ((-0.36, 2), (0.36, 6)):
        box((x, 0.255, 0.06), (0.3, 0.255, 0.022), "#ffc810", "skin")
        box((x, 0.235, 0.07), (0.255, 0.235, 0.018), NAVY, "matte")
        for i in range(slats):
            box((x, 0.43 - i * 0.077, 0.085), (0.25, 0.037, 0.014), "#58a8f0", "satin")
    with group((0.76, 0, -0.24), (0, 90, 0)):
        window(0, 0.35, 0.17, 0.1, bars=1)
    signboard("TOW", (0, 0.77, 0.13), (0.31, 0.125), SIGN_BLUE, GOLD)
    for x in (-0.6, 0.6):
        box((x, 0.72, -0.02), (0.07, 0.02, 0.07), CHROME, "satin")
        egg((x, 0.76, -0.02), (0.058, 0.08, 0.058), "#ff9800", "glass")
    with on_wheels((-0.33, 0, 0.33), -38, 0.72):
        tow()
    for level in range(3):
        move(hoop(oval(0, 0, 0.075, 0.075), 0, 0.04, RUBBER, "satin"), (0.76, 0.04 + level * 0.07, 0.3), (90, 0, 0))
    put(cone, (0.42, 0, 0.46), 0.25)
