"""Gearshift City's traffic and people. Vehicles face +X."""

from __future__ import annotations

import numpy as np

from coachwork import CHROME, HEADLAMP, RUBBER
from district_kit import blob, blobs
from fittings import CREAM, NAVY, awning, block, glazing
from kit import Model, Point, box, group, hoop, move, pose, puff, slab, tube
from ornaments import gold_star
from shapes import GOLD, WHITE, Colour, curve, fade, oval, smooth
from world_city_kit import BLUE, GAY, LIME, ORANGE, PINK, PURPLE, SCARLET, TEAL, YELLOW, gear, panel, post, rod, spin

FAIR, TAN, DARK = "#ffc8a0", "#d8945c", "#8c5430"


def leftward(model: Model) -> None:
    model()
    pose(turn=(0, 180, 0))


def chassis(length: float, width: float, axle: float, r: float, lamps: float, hub: str = CHROME) -> None:
    """Wheels, bumpers and lamps for a body of these half sizes."""
    for side in (1, -1):
        for x in (axle, -axle):
            slab(oval(x, r, r, r)[::2], side * width, 0.04, RUBBER, "satin", 0.025)
            blob((x, r, side * (width + 0.035)), (r * 0.56, r * 0.56, 0.02), hub, "skin")
        box((side * length, r * 1.05, 0), (0.035, 0.028, width), CHROME, "satin")
        blob((length - 0.02, lamps, side * (width - 0.04)), 0.048, HEADLAMP, "lamp")
        blob((0.012 - length, lamps, side * (width - 0.03)), 0.034, ORANGE, "lamp")


def glass(y: float, reach: float) -> Colour:
    return fade((0, 1, 0), glazing(y - reach * 0.6, reach * 1.4))


def panes(xs: list[float], y: float, rx: float, ry: float, width: float) -> None:
    for x in xs:
        box((x, y, 0), (rx, ry, width + 0.008), glass(y, ry), "glass", 0.02)


def car(paint: str, roof: str = WHITE, finish: str = "candy", hub: str = CHROME) -> None:
    body = smooth([(-0.52, 0.08), (0.52, 0.08), (0.52, 0.33), (0.1, 0.38), (-0.52, 0.38)], 0.2)
    slab(body, 0, 0.22, paint, finish, 0.05)
    slab(smooth([(-0.43, 0.28), (0.33, 0.28), (0.16, 0.6), (-0.34, 0.6)], 0.14), 0, 0.185, paint, finish, 0.02)
    panel([(-0.05, 0.385), (0.275, 0.385), (0.17, 0.545), (-0.05, 0.545)], 0, 0.192, glass(0.46, 0.08), "glass")
    panel([(-0.34, 0.385), (-0.1, 0.385), (-0.1, 0.545), (-0.29, 0.545)], 0, 0.192, glass(0.46, 0.08), "glass")
    with group((-0.08, 0.595, 0), (90, 0, 0)):
        puff(oval(0, 0, 0.265, 0.2, 4), 0, 0.042, roof, finish)
    chassis(0.5, 0.2, 0.29, 0.125, 0.26, hub)


def taxi() -> None:
    car(YELLOW, YELLOW)
    box((-0.08, 0.68, 0), (0.11, 0.05, 0.06), WHITE, "lamp", 0.03)
    for i in range(12):
        box((-0.33 + i * 0.055, 0.275 + i % 2 * 0.045, 0), (0.028, 0.023, 0.224), NAVY, "satin", 0.002)


def bus(paint: str) -> None:
    box((0, 0.47, 0), (0.68, 0.38, 0.21), paint, "candy", 0.08)
    box((0, 0.52, 0), (0.684, 0.022, 0.214), CREAM, "skin")
    block(0, 0, (0.62, 0.17), (0.82, 0.875), CREAM, 0.1)
    panes([-0.5, -0.25, 0, 0.25, 0.5], 0.68, 0.1, 0.08, 0.21)
    panes([-0.5, -0.25, 0, 0.25, 0.5], 0.385, 0.1, 0.075, 0.21)
    for y in (0.385, 0.68):
        box((0.67, y, 0), (0.018, 0.075, 0.15), glass(y, 0.08), "glass")
    chassis(0.68, 0.195, 0.4, 0.125, 0.22, GOLD)


def ice_cream_van() -> None:
    panel([(-0.55, 0.3), (0.44, 0.3), (0.3, 0.68), (-0.55, 0.68)], 0, 0.215, CREAM, "skin", 0.09)
    box((0, 0.22, 0), (0.57, 0.14, 0.225), PINK, "candy", 0.07)
    panel([(0.1, 0.4), (0.41, 0.4), (0.33, 0.6), (0.1, 0.6)], 0, 0.222, glass(0.5, 0.1), "glass")
    panes([-0.23], 0.48, 0.22, 0.09, 0.215)
    for turn, x in ((0, -0.23), (180, 0.23)):
        with group(turn=(0, turn, 0)), group((0, 0, 0.19)):
            awning(x, 0.68, 0.27, TEAL, 5)
    with group((-0.36, 0.72, 0), (0, 0, -62)):
        spin((0, 0, 0), [(0, -0.08), (0.125, 0.3), (0, 0.3)], "#e8a040")
        blobs([(0, 0.35, 0), (0, 0.49, 0), (0, 0.61, 0)], [[0.14], [0.11], [0.045]], [PINK, CREAM, SCARLET], "skin", 20)
    chassis(0.56, 0.205, 0.33, 0.125, 0.27)


def fire_engine() -> None:
    box((0, 0.32, 0), (0.6, 0.22, 0.21), SCARLET, "candy", 0.06)
    box((0, 0.28, 0), (0.604, 0.025, 0.214), YELLOW, "skin")
    panes([0.4], 0.42, 0.12, 0.07, 0.21)
    box((0.59, 0.42, 0), (0.02, 0.075, 0.16), glass(0.42, 0.08), "glass")
    for z in (-0.09, 0.09):
        rod((-0.55, 0.58, z), (0.3, 0.66, z), 0.025, WHITE)
    for t in np.linspace(0.1, 0.9, 5):
        rod((0.85 * t - 0.55, 0.58 + 0.08 * t, -0.09), (0.85 * t - 0.55, 0.58 + 0.08 * t, 0.09), 0.02, WHITE)
    blob((0.46, 0.57, 0), (0.06, 0.06, 0.12), BLUE, "lamp")
    chassis(0.6, 0.2, 0.36, 0.125, 0.22)


def sailing_boat(sail: str) -> None:
    blob((0, 0, 0), (0.66, 0.01, 0.24), "#d8f8ff", "lamp")
    panel([(-0.42, 0), (0.34, 0), (0.58, 0.22), (-0.52, 0.19)], 0, 0.13, WHITE, "skin", 0.07)
    panel([(-0.47, 0.07), (0.44, 0.08), (0.5, 0.14), (-0.5, 0.13)], 0, 0.135, sail, soft=0.01)
    block(-0.02, 0, (0.44, 0.095), (0.15, 0.215), "#e0a058")
    rod((0.04, 0.2, 0), (0.04, 1.2, 0), 0.02, "#94501e")
    puff(smooth([(-0.52, 0.3), (0.01, 0.3), (0.01, 1.16), (-0.32, 0.8)], 0.06), 0, 0.05, WHITE, "skin")
    puff(smooth([(0.08, 0.28), (0.58, 0.28), (0.4, 0.72), (0.08, 1.08)], 0.06), 0, 0.06, sail, "skin")
    panel([(0.04, 1.1), (0.04, 1.24), (-0.2, 1.18)], 0, 0.01, YELLOW, soft=0.01)
    gear((-0.19, 0.55, 0.06), 0.11, sail)


def person(at: Point, shirt: str, tone: str, hair: str, scale: float = 1, dress: bool = False, cap: str = "") -> None:
    """About 1 high, with one hand raised at (0.27, 0.62)."""
    with group(at, scale=scale):
        for side in (1, -1):
            rod((0.06 * side, 0.32, 0), (0.08 * side, 0.06, 0.03 * side), 0.052, tone if dress else NAVY)
            blob((0.085 * side, 0.035, 0.03 + 0.03 * side), (0.062, 0.04, 0.085), WHITE)
            blob((0.065 * side, 0.77, 0.168), (0.022, 0.03, 0.015), NAVY)
            hand = (0.27, 0.62, 0.05) if side > 0 else (-0.2, 0.33, 0.05)
            rod((0.1 * side, 0.52, 0), hand, 0.042, shirt)
            blob(hand, 0.052, tone, "skin")
        hem = (0.21, 0.2) if dress else (0.145, 0.27)
        spin((0, 0, 0), curve([(0, hem[1]), hem, (0.115, 0.6), (0, 0.61)], 0.15)[::3], shirt, "skin")
        blob((0, 0.77, 0), (0.19, 0.18, 0.18), tone, "skin")
        blob((0, 0.83, -0.045), (0.205, 0.17, 0.185), hair)
        tube(curve([(-0.05, 0.7, 0.16), (0, 0.66, 0.17), (0.05, 0.7, 0.16)])[::4], 0.011, "#a02820", "satin", 8)
        if dress:
            blobs([(-0.2, 0.76, -0.04), (0.2, 0.76, -0.04)], 0.085, [hair])
        if cap:
            post((0, 0.88, 0), 0.17, 0.17, cap)
            blob((0, 0.89, 0.07), (0.19, 0.025, 0.19), GOLD, "gold")


def balloons(hand: Point, centre: Point, r: float, first: int = 0) -> None:
    spots = ((0, 1.5, 0), (-1.4, 0.6, 0), (1.4, 0.6, 0), (-0.75, -0.7, 0.6), (0.8, -0.7, 0.6), (0, 0.3, 1))
    for i, offset in enumerate(spots):
        at = np.array(offset) * r + centre
        rod(hand, at, r * 0.05, WHITE)
        blob(at, (r, r * 1.15, r), GAY[(i + first) % 8], "candy")


def family() -> None:
    person((0.1, 0, -0.1), ORANGE, TAN, "#382018", 1.1)
    balloons((0.4, 0.68, -0.05), (0.4, 1.42, -0.1), 0.16)
    person((-0.36, 0, 0.12), PINK, DARK, "#201418", 0.76, True)
    person((0.55, 0, 0.22), BLUE, FAIR, "#e8a020", 0.7)


def dog_walkers() -> None:
    person((-0.5, 0, -0.03), TEAL, DARK, "#201418")
    person((-0.02, 0, 0.05), SCARLET, FAIR, "#c85018", 0.95, True)
    rod((0.24, 0.59, 0.1), (0.62, 0.3, 0.1), 0.012, NAVY)
    fur = "#f0a848"
    rod((0.36, 0.21, 0.1), (0.6, 0.22, 0.1), 0.09, fur)
    for x in (0.32, 0.4, 0.56, 0.64):
        rod((x, 0.2, 0.1), (x, 0.03, 0.1), 0.032, fur)
    rod((0.3, 0.25, 0.1), (0.24, 0.38, 0.1), 0.026, WHITE)
    head = [(0.68, 0.36, 0.1), (0.78, 0.33, 0.13), (0.84, 0.35, 0.15), (0.62, 0.35, 0.2), (0.72, 0.4, 0.19)]
    blobs(head, [[0.11], [0.065], [0.026], [0.06], [0.018]], [fur, WHITE, NAVY, "#8c4818", NAVY], sides=16)


def band() -> None:
    """Three players on an open stage, under bunting."""
    post((0, 0, 0), 1.02, 0.16, CREAM)
    post((0, 0, 0), 0.94, 0.18, "#e8a860")
    block(0, 1, (0.3, 0.12), (0, 0.09), CREAM)
    for x, z, tone in ((-0.56, 0.25, DARK), (0, 0.45, FAIR), (0.54, 0.2, TAN)):
        person((x, 0.18, z), SCARLET, tone, "#382018", cap=BLUE)
    slab(oval(0, 0.46, 0.2, 0.2), 0.68, 0.08, WHITE, "skin")
    hoop(oval(0, 0.46, 0.2, 0.2), 0.76, 0.03, BLUE, "candy")
    move(gold_star(0.12), (0, 0.46, 0.78))
    for at, turn in (((-0.58, 0.8, 0.44), (30, 0, 70)), ((0.56, 0.55, 0.42), (25, 0, -40))):
        with group(at, turn):
            spin((0, 0, 0), [(0.025, 0), (0.05, 0.24), (0.09, 0.36), (0.19, 0.43), (0, 0.36)], GOLD, "gold")
    for x in (-0.88, 0.88):
        rod((x, 0.1, -0.3), (x, 1.6, -0.3), 0.04, WHITE)
        blob((x, 1.66, -0.3), 0.08, GOLD, "gold")
    for i, x in enumerate(np.linspace(-0.72, 0.72, 7)):
        y = 1.4 + 0.24 * x * x
        panel([(x - 0.13, y - 0.06 * x), (x, y - 0.26), (x + 0.13, y + 0.06 * x)], -0.3, 0.012, GAY[i], "skin", 0.02)


def parade_float() -> None:
    box((0, 0.24, 0), (0.72, 0.12, 0.25), PURPLE, "candy", 0.06)
    block(0, 0, (0.74, 0.27), (0.33, 0.38), GOLD, 0.08)
    frill = [(x, 0.3, 0.27) for x in np.linspace(-0.66, 0.66, 12)]
    blobs(frill, 0.058, [PINK, WHITE, YELLOW], "skin")
    for r, y, colour in ((0.3, 0.38, WHITE), (0.22, 0.47, PINK)):
        post((0, y, 0), r, 0.09, colour)
    move(gold_star(0.34), (0, 0.85, 0))
    balloons((-0.56, 0.38, 0), (-0.55, 0.86, -0.05), 0.095)
    person((0.48, 0.38, 0.05), LIME, TAN, "#382018", 0.58, True)
    chassis(0.72, 0.24, 0.45, 0.115, 0.24, GOLD)
