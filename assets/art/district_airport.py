"""Gearshift Airport: hangars, the tower and aircraft on their stands."""

from __future__ import annotations

from district_aircraft import airliner, helicopter, helipad, light_aeroplane
from district_buildings import SLATE, STEEL, air_conditioner, flat_topped, shutter, storeys, vault
from district_furniture import CORAL, MUSTARD, TEAL, WOOD, bench, traffic_cone
from district_kit import at, blob, block, circle, corners, disc, facade, kerb, oblong, plate, rod, spread, spun
from district_plants import bush, fir, flowers, hedge
from fittings import CREAM, NAVY
from kit import group, move
from shapes import WHITE, blend, smooth

TARMAC, SKY = "#606c88", "#2880e0"


def cargo_pod() -> None:
    block(0, 0, 0.48, 0.43, (0, 0.38), "#78889c", corner=0.05)
    kerb(oblong(0.5, 0.45, 0.06), 0.07, (0.3, 0.42), "#98a4b4")
    for turn in (42, -42):
        move(block(0, 0, 0.58, 0.028, (0.3, 0.4), "#8c9aac"), turn=(0, 0, turn))
    for x, y in corners(0.44, 0.39):
        block(x, y, 0.065, 0.065, (0, 0.44), "#4c586c")
    block(0, -0.43, 0.16, 0.01, (0.08, 0.24), "#b0a068")


def suitcase(x: float, y: float, rx: float, ry: float, z: float, colour: str, turn: float = 0) -> None:
    with at(x, y, z, turn):
        block(0, 0, rx, ry, (0, ry * 0.9), colour, corner=ry * 0.35)
        for a in (-0.55, 0.55):
            block(a * rx, 0, rx * 0.08, ry + 0.004, (0, ry * 0.9 + 0.008), blend(colour, CREAM, 0.45), corner=0.008)
        rod((-rx * 0.25, -ry * 1.1, ry * 0.6), (rx * 0.25, -ry * 1.1, ry * 0.6), ry * 0.1, NAVY)


def luggage_cage() -> None:
    kerb(oblong(0.5, 0.46, 0.05), 0.05, (0, 0.28), "#8c98a8")
    block(0, 0, 0.47, 0.43, (0, 0.14), "#343c50")
    for (x, y), tint in zip(corners(0.222, 0.2), ("#94684c", "#50787c", "#646c90", "#98845c"), strict=True):
        suitcase(x, y + 0.015, 0.21, 0.175, 0.18, tint)


def netted_freight() -> None:
    block(0, 0, 0.5, 0.46, (0, 0.06), "#8c98a8")
    for i, (x, y) in enumerate(corners(0.235, 0.215)):
        block(x, y, 0.232, 0.212, (0.05, 0.38), "#587490" if i % 3 else "#4c6884", corner=0.05)
    for step in (-0.235, 0.235):
        block(step, 0, 0.026, 0.437, (0.05, 0.39), "#b0a478", corner=0.01)
        block(0, step * 0.915, 0.477, 0.026, (0.05, 0.396), "#b0a478", corner=0.01)


def stand(r: float) -> None:
    block(0, 0, r, r, (0, 0.012), TARMAC, "matte")
    for step in spread(r - 0.06, 12):
        for side in (0.08 - r, r - 0.08):
            block(step, side, 0.09, 0.018, (0, 0.02), MUSTARD)
            block(side, step, 0.018, 0.09, (0, 0.02), MUSTARD)


def parked_aeroplane() -> None:
    with at(0.02, -0.12, turn=-52, scale=1.08):
        light_aeroplane()
    for x, y in ((0.72, -0.3), (-0.02, -0.76)):
        traffic_cone(x, y, 0.065)


def hangar() -> None:
    block(0, -0.56, 0.56, 0.26, (0, 0.012), TARMAC, "matte")
    for y in (-0.74, -0.56):
        block(0, y, 0.018, 0.06, (0, 0.02), MUSTARD)
    with at(0, 0.06):
        block(0, 0, 0.78, 0.48, (0, 0.4), WHITE)
        vault(0.8, 0.5, 0.38, 0.5, "#3888d8", WHITE, 4, "candy")
        with facade(-0.505):
            block(0, 0.16, 0.52, 0.17, (0, 0.01), WHITE, "skin")
            block(0, 0.145, 0.48, 0.145, (0, 0.016), "#202840", "matte")
            for x in (-0.36, 0.36):
                shutter(x, 0.12, 0.28, MUSTARD)
            blob((0, 0.12, 0.02), (0.08, 0.08, 0.08), CORAL, "candy")
            rod((-0.15, 0.08, 0.11), (0.15, 0.18, 0.11), 0.016, WHITE)
    for x in (-0.7, 0.7):
        traffic_cone(x, -0.66)


def radar(x: float, y: float, z: float, r: float) -> None:
    disc(x, y, r * 0.25, (z, z + r), SLATE)
    with group((x, y, z + r), (28, -20, 0), r):
        spun(0, 0, [(0, -0.1), (0.6, 0), (1, 0.3), (0.96, 0.34), (0.55, 0.1), (0, 0.02)], WHITE)
        rod((0, 0, 0), (0, 0, 0.7), 0.05, SLATE)
        blob((0, 0, 0.75), 0.14, CORAL, "candy")


def control_tower() -> None:
    with at(0.12, 0):
        flat_topped(0.72, 0.44, 0.5, WHITE, "#6890c0", WHITE, 0.08)
        storeys(0.72, 0.44, (0.25,), 6, SKY)
    radar(0.52, 0, 0.5, 0.25)
    with at(-0.36, -0.26):
        for i in range(5):
            spun(0, 0, [(0.28 - n * 0.018, n * 0.25) for n in (i, i + 1)], CORAL if i % 2 else WHITE, "candy")
        spun(0, 0, [(0.2, 1.15), (0.4, 1.26), (0.4, 1.3), (0, 1.3)], WHITE, sides=8)
        spun(0, 0, [(0.33, 1.3), (0.37, 1.68)], "#38a8f0", "glass", 8)
        for way in circle(1, 8):
            rod((*(way * 0.33), 1.3), (*(way * 0.37), 1.68), 0.016, WHITE)
        spun(0, 0, [(0.39, 1.66), (0.39, 1.71), (0.16, 1.82), (0, 1.82)], SKY, "candy", 8)
        rod((0, 0, 1.8), (0, 0, 2.05), 0.018, WHITE)
        blob((0, 0, 2.08), 0.045, "#ff4030", "lamp")
    hedge(0.42, -0.6, 0.38, 0.07, 0.15)


def helicopter_stand() -> None:
    helipad(0.86, 0.04, TARMAC)
    with at(0.08, -0.14, 0.07, -28, 1.12):
        helicopter(MUSTARD)


def windsock() -> None:
    edge = [(0.9, 0), (0.6, 0.6), (0, 0.42), (-0.7, 0.6), (-0.92, -0.1), (-0.6, -0.74), (0.7, -0.74)]
    plate(smooth(edge), (0, 0.03), "#68a850", "matte")
    fir(0.66, 0.2, 0.17)
    bush(-0.68, -0.16, 0.14)
    disc(-0.46, 0.1, 0.12, (0, 0.07), WHITE)
    rod((-0.46, 0.1, 0), (-0.46, 0.1, 0.85), 0.025, WHITE)
    with group((-0.44, 0.1, 0.78), (0, 98, -6)):
        for i in range(5):
            spun(0, 0, [(0.16 - n * 0.02, n * 0.18) for n in (i, i + 1)], WHITE if i % 2 else "#ff7020")
    for x in spread(0.56, 4):
        disc(x, -0.46, 0.06, (0, 0.08), SLATE)
        blob((x, -0.46, 0.11), 0.05, "#ffd850", "lamp")
    bush(0.5, -0.1, 0.17)
    flowers([(-0.34, -0.22, 0.05), (-0.1, -0.14, 0.05), (0.12, 0.02, 0.05)], [WHITE], 0.05)


def carousel() -> None:
    block(0, 0.16, 0.82, 0.52, (0, 0.12), "#404860", "matte", 0.5)
    kerb(oblong(0.85, 0.55, 0.53) + (0, 0.16), 0.05, (0, 0.16), "#dce4f0", "candy")
    block(0, 0.16, 0.46, 0.17, (0, 0.2), "#dce4f0", "candy", 0.16)
    hedge(0, 0.16, 0.32, 0.07, 0.12, z=0.2)
    bags = (
        (-0.3, -0.17, 0, CORAL),
        (0.2, -0.18, 8, TEAL),
        (0.62, 0.14, 84, MUSTARD),
        (0.16, 0.5, -6, "#b078d8"),
        (-0.56, 0.34, 50, WOOD),
    )
    for x, y, turn, tint in bags:
        suitcase(x, y, 0.15, 0.105, 0.12, tint, turn)
    suitcase(0.5, -0.62, 0.18, 0.13, 0, SKY, 12)
    bench(-0.5, -0.6)
    bench(-0.1, -0.6)


def airliner_at_gate() -> None:
    stand(1.86)
    with at(0, 0, turn=-45):
        for x in spread(2.2, 11):
            block(x, 0, 0.12, 0.02, (0, 0.02), WHITE)
    with at(-0.06, -0.2, turn=-45, scale=1.06):
        airliner()
    with at(1.56, 0.3):
        flat_topped(0.28, 0.62, 0.55, WHITE, "#6890c0", WHITE, 0.08)
        radar(0, 0.24, 0.55, 0.19)
        air_conditioner(0, -0.26, 0.55)
    block(1.56, -0.46, 0.11, 0.2, (0.2, 0.48), MUSTARD, "candy")
    disc(1.56, -0.66, 0.16, (0, 0.54), SKY, "candy")
    with at(1.56, -0.66, turn=200):
        block(0.32, 0, 0.3, 0.1, (0.24, 0.48), MUSTARD, "candy")
        for x in (0.5, 0.56, 0.62):
            block(x, 0, 0.022, 0.115, (0.22, 0.5), NAVY)
    for x, tint in ((-1.5, CORAL), (-1.14, TEAL)):
        block(x, -1.56, 0.16, 0.12, (0.03, 0.1), STEEL)
        suitcase(x, -1.56, 0.13, 0.09, 0.1, tint)
    for x, y in ((0.5, -1.55), (1.5, 1.5), (-1.55, -0.3)):
        traffic_cone(x, y)


WALLS = (cargo_pod, luggage_cage, netted_freight)
PROPS = (parked_aeroplane, hangar, control_tower, helicopter_stand, windsock, carousel)
LANDMARK = airliner_at_gate
