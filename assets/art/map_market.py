"""Clocktower Market on the map."""

from __future__ import annotations

import numpy as np

from buildings import chimney, shell
from kit import Model, ball, box, drum, egg, group, hoop, move, puff, top_of, tube
from landmarks import spire, stall
from map_highland_folk import FUR, SKIN, elf, face, penguin
from map_highland_kit import (
    Weather,
    around,
    at,
    bare,
    cloud,
    doorway,
    drift,
    festoon,
    glow,
    gores,
    lantern,
    pane,
    ring,
    rod,
    turned,
)
from ornaments import bow, candy_rod, gift, gold_star
from props import COAL, IRON, WOOD, fir, lit_tree
from reindeer import deer
from shapes import FAIRY_LIGHTS, GOLD, GREEN, ICING, RED, SNOW, arc, at_height, curve, oval

WEATHER = Weather("#48243c", "#583048")
TEAL, PINE, BLUE, BULB = "#14989c", "#e8b068", "#1870e8", "#ffe880"


def ground(rx: float, rz: float) -> None:
    drift(rx, rz, "#f4e4e4")


def wreath(x: float, y: float, z: float, r: float) -> None:
    with at(x, y, z, r):
        for i, (u, v) in enumerate(oval(0, 0, 1, 1)[::8]):
            ball((u, v, 0), 0.38, GREEN if i % 2 else "#0c8030", "leaf")
        with at(0, 0.9, 0.4, 3.6):
            bow(RED, "#8c0010", "candy")


def barrel(fruit: str) -> None:
    gores(curve([(0.26, 0), (0.36, 0.3), (0.27, 0.6)])[::2], ("#b06c30", "#985824"), 12, 0.02)
    for y in (0.14, 0.47):
        ring(0.305, y, 0.022, IRON, "satin")
    for point in (*around(0.17, 0.62, 6), np.array((0, 0.72, 0))):
        ball(point, 0.1, fruit, "candy")


def stalls() -> None:
    ground(1.15, 0.75)
    with at(0, 0, -0.42, 1.3):
        bare(lit_tree)
    for x, colour in ((-0.56, RED), (0.56, BLUE)):
        with at(x, 0, 0.08, 0.88, -x * 36):
            stall(colour)
            glow((0, 0.6, 0.3), 0.4)
    with at(0.06, 0, 0.52, 0.56):
        elf()
    with at(-0.42, 0, 0.58, 0.36):
        barrel("#ff8c10")


def carousel() -> None:
    ground(1.05, 0.92)
    drum(0.88, 0, 0.1, RED, "candy")
    drum(0.8, 0.08, 0.18, "#ffe0a0", "satin")
    ring(0.8, 0.17, 0.025, GOLD)
    gores([(0.22, 0.15), (0.22, 0.6), (0.22, 1.2)], ("#ffc040", "#ff9020"), 10, 0.04, "fire")
    for i, point in enumerate(around(0.62, 0.18, 5)):
        rod(point, point + (0, 1, 0), 0.02, GOLD, "gold")
        with at(point[0], 0.2 + 0.08 * (i % 2), point[2], 0.47, (10, 20, 170, 170, 0)[i]):
            deer()
    for point in around(0.76, 0.18, 4, 45):
        candy_rod([point, point + (0, 1, 0)], 0.028, 0.18)
    drum(0.86, 1.14, 1.28, TEAL, "candy", 0.06)
    ring(0.86, 1.29, 0.03, GOLD)
    for i in range(18):
        with group(turn=(0, i * 20, 0)):
            egg((0, 1.14, 0.85), (0.14, 0.08, 0.025), ICING if i % 2 else RED, "satin")
            ball((0, 1.235, 0.87), 0.033, BULB, "fire")
    gores(curve([(0.86, 1.29), (0.4, 1.44), (0.05, 1.86)])[::2], (RED, ICING), 16)
    ball((0, 1.86, 0), 0.08, GOLD, "gold")
    move(gold_star(0.15), (0, 2.04, 0))
    glow((0, 0.85, 0.4), 0.55)


def big_wheel() -> None:
    ground(0.95, 0.55)
    with group(turn=(0, -14, 0)):
        box((0, 0.05, 0), (0.6, 0.06, 0.26), RED, "candy")
        with at(0, 1.16, 0):
            hoop(oval(0, 0, 0.78, 0.78), 0, 0.045, RED, "candy")
            puff(oval(0, 0, 0.44, 0.44), 0, 0.04, ICING, "satin", 4)
            hoop(oval(0, 0, 0.44, 0.44), 0.02, 0.03, RED, "candy")
            for x, y in arc(0, 0, 0.78, 0, 345, 24):
                ball((x, y, 0.04), 0.03, BULB, "fire")
            for i, (x, y) in enumerate(arc(0, 0, 0.78, 22.5, 337.5, 8)):
                rod((0, 0, 0), (x, y, 0), 0.02, GOLD, "gold")
                with at(x, y, 0.16):
                    colour = (RED, BLUE, GREEN, "#9428f0")[i % 4]
                    turned([(0, -0.29), (0.14, -0.28), (0.16, -0.16), (0, -0.16)], colour)
                    drum(0.105, -0.18, -0.04, "#ffcc50", "fire")
                    turned([(0, -0.07), (0.18, -0.08), (0.08, 0.02), (0, 0.04)], colour)
                    egg((0, 0.01, 0), (0.11, 0.045, 0.11), SNOW, "snow")
            move(gold_star(0.24), (0, 0, 0.2))
        for x in (-0.42, 0.42):
            rod((x, 0.08, 0.1), (0, 1.16, 0.1), 0.055, TEAL, "candy")
    for x in (-0.74, 0.76):
        with at(x, 0, 0.1, 0.42):
            fir()


def nutcracker(coat: str) -> None:
    drum(0.22, 0, 0.12, GOLD, "gold")
    for side in (1, -1):
        rod((0.08 * side, 0.16, 0), (0.08 * side, 0.3, 0), 0.075, COAL, "candy")
        rod((0.08 * side, 0.3, 0), (0.08 * side, 0.55, 0), 0.07, FUR)
        rod((0.22 * side, 0.86, 0), (0.24 * side, 0.6, 0.02), 0.06, coat, "candy")
        ball((0.24 * side, 0.53, 0.03), 0.06, FUR, "skin")
        egg((0.21 * side, 0.92, 0), (0.09, 0.04, 0.08), GOLD, "gold")
        egg((0.15 * side, 1.07, -0.03), (0.07, 0.14, 0.11), FUR, "skin")
        move(egg((0, 0, 0), (0.065, 0.024, 0.02), COAL, "satin"), (0.06 * side, 1.05, 0.16), (0, 0, 15 * side))
    drum(0.175, 0.5, 0.95, coat, "candy")
    ring(0.17, 0.6, 0.028, GOLD)
    for y in (0.7, 0.78):
        rod((-0.07, y, 0.165), (0.07, y, 0.165), 0.017, GOLD, "gold")
    face(top_of(drum(0.16, 0.94, 1.26, SKIN, "skin")), 1.11, 0.17)
    egg((0, 0.94, 0.15), (0.075, 0.1, 0.04), FUR, "skin")
    turned([(0, 1.22), (0.17, 1.22), (0.2, 1.52), (0, 1.52)], COAL, cut=0.1)
    ring(0.17, 1.25, 0.022, GOLD)
    move(gold_star(0.085), (0, 1.39, 0.19))


def gate() -> None:
    ground(1.08, 0.6)
    for x, coat in ((-0.68, RED), (0.68, BLUE)):
        with at(x, 0, 0.16, 0.92, -x * 14):
            nutcracker(coat)
    span = np.vstack([[(0.42, 0), (0.42, 0.5)], arc(0, 1.1, 0.42, 0, 180), [(-0.42, 0.5), (-0.42, 0)]])
    candy_rod(at_height(span, -0.05), 0.06, 0.26)
    for i, (x, y) in enumerate(arc(0, 1.1, 0.5, 0, 180, 17)):
        ball((x, y, -0.02), 0.105, GREEN if i % 2 else "#0c8030", "leaf")
        if i % 2:
            ball((x, y + 0.02, 0.08), 0.04, FAIRY_LIGHTS[i // 2 % 6], "fire")
    with at(0, 1.62, 0.12, 0.95):
        bow(RED, "#8c0010", "candy")
    move(gold_star(0.17), (0, 1.88, 0))
    rod((0, 1.5, 0), (0, 1.25, 0), 0.012, IRON)
    lantern((0, 1.12, 0), 0.11)
    for x, z, size, paper in ((-0.12, -0.1, 0.42, GREEN), (0.16, 0.2, 0.3, "#9428f0")):
        with at(x, 0, z, size, 25):
            gift(paper)


def house(wall: str, eaves: float, colour: str) -> None:
    shell(0.27, 0.26, eaves, eaves + 0.4, wall, WOOD, logs=False)
    for y in (0.48, eaves - 0.04):
        box((0, y, 0.26), (0.28, 0.02, 0.02), WOOD, "satin")
    for x in (-0.12, 0.12):
        pane(x, (eaves + 0.46) / 2, 0.26, 0.95)
    pane(0, eaves + 0.11, 0.26, 0.8, circular=True)
    doorway(-0.1, 0, 0.26, 0.95, colour, ICING)
    pane(0.15, 0.25, 0.26, 0.85)


def chestnut_row() -> None:
    ground(1.15, 0.8)
    for x, z, wall, eaves, turn in ((-0.62, -0.1, "#f07858", 0.9, 20), (0.62, -0.1, TEAL, 1, -20)):
        with at(x, 0, z, 1, turn):
            house(wall, eaves, RED)
    with at(0, 0, -0.28):
        house("#ffc858", 1.3, GREEN)
        chimney(0.16, 1.82, -0.05)
    with at(0.22, 0, 0.55, 0.8, -10):
        box((0, 0.3, 0), (0.3, 0.13, 0.16), RED, "candy")
        box((0, 0.44, 0), (0.33, 0.02, 0.19), GOLD, "gold")
        for x in (-0.17, 0.17):
            puff(oval(x, 0.14, 0.13, 0.13), 0.18, 0.025, PINE, "satin", 4)
            ball((x, 0.14, 0.2), 0.04, COAL, "candy")
        for point in (*around(0.12, 0.5, 6), np.array((0, 0.57, 0))):
            ball(point, 0.065, "#7c3410", "candy")
        rod((0.24, 0.44, 0), (0.24, 0.72, 0), 0.04, COAL)
        cloud([(0.27, 0.86, 0, 0.06), (0.36, 1.02, 0, 0.09)])
    with at(-0.3, 0, 0.55, 0.55, 15):
        penguin(GREEN)


def dial(r: float) -> None:
    with group(scale=r):
        puff(oval(0, 0, 1, 1), 0, 0.04, "#ffeaa8", "fire", 4)
        hoop(oval(0, 0, 1.03, 1.03), 0.04, 0.12, GOLD, "gold")
        for x, y in arc(0, 0, 0.76, 0, 330, 12):
            ball((x, y, 0.04), 0.06, WOOD, "matte")
        for tip in ((-0.33, 0.58), (0.03, 0.48)):
            rod((0, 0, 0.08), (*tip, 0.08), (0.09, 0.05), COAL, "matte")


def clock_tower() -> None:
    ground(1.42, 0.8)
    brick, stone = "#d05c40", "#f8dcb0"
    for x, wall in ((-0.74, TEAL), (0.76, "#ffc858")):
        with at(x, 0, -0.1, 0.95, -x * 22):
            house(wall, 0.85, RED)
    with group(turn=(0, -18, 0)):
        box((0, 0.65, 0), (0.33, 0.65, 0.33), brick, "satin")
        for i, y in enumerate(np.arange(0.07, 1.25, 0.13)):
            for x, z in ((1, 1), (-1, 1), (1, -1)):
                reach = 0.05 + 0.02 * (i % 2)
                box((x * (0.345 - reach), y, z * (0.345 - reach)), (reach, 0.055, reach), stone, "satin")
        box((0, 1.62, 0), (0.4, 0.37, 0.4), stone, "satin")
        box((0, 1.25, 0), (0.45, 0.04, 0.45), TEAL, "candy")
        for turn in (0, 90):
            with group(turn=(0, turn, 0)), at(0, 1.62, 0.41):
                dial(0.29)
        doorway(0, 0, 0.33, 1.5, GREEN)
        wreath(0, 0.85, 0.37, 0.13)
        spire(0.5, 2, 2.55, TEAL)
        move(gold_star(0.16), (0, 2.64, 0.03))
        for x, z in ((1, 1), (-1, 1), (1, -1)):
            ball((0.45 * x, 2.08, 0.45 * z), 0.06, GOLD, "gold")
    for side in (1, -1):
        rod((1.24 * side, 0, 0.35), (1.24 * side, 0.75, 0.35), 0.025, IRON)
        lantern((1.24 * side, 0.82, 0.35), 0.1)
        festoon((0.4 * side, 0.9, 0.42), (1.24 * side, 0.7, 0.35), 0.16, 6, 0.04)
    with at(0.5, 0, 0.52, 0.52):
        bare(lit_tree)


def tub_tree() -> None:
    ground(0.36, 0.32)
    turned([(0, 0), (0.17, 0), (0.23, 0.24), (0, 0.24)], "#b8482c", "satin", 0.08)
    ring(0.22, 0.22, 0.028, PINE, "satin")
    with at(0, 0.2, 0, 0.72):
        fir()


def produce() -> None:
    ground(0.64, 0.42)
    with at(-0.2, 0, -0.08):
        barrel(RED)
    with at(0.3, 0, 0.16, 1, -20):
        for y in (0.06, 0.18):
            box((0, y, 0), (0.22, 0.055, 0.16), PINE, "matte")
        for x, z in np.ndindex(3, 2):
            ball((x * 0.14 - 0.14, 0.26, z * 0.14 - 0.07), 0.075, "#ff8c10", "satin")


def street_lamp() -> None:
    ground(0.3, 0.25)
    turned([(0.11, 0), (0.1, 0.12), (0.04, 0.2), (0.035, 0.85), (0, 0.95)], IRON)
    for side in (1, -1):
        tube(at_height(curve([(0, 0.58), (0.24 * side, 0.52), (0.24 * side, 0.7)]), 0), 0.022, IRON, "candy")
        lantern((0.24 * side, 0.78, 0), 0.1)
    with at(0, 0.48, 0.05, 0.4):
        bow(RED, "#8c0010", "candy")


LANDMARKS: list[Model] = [gate, stalls, carousel, chestnut_row, big_wheel, clock_tower]
PROPS: list[Model] = [tub_tree, produce, street_lamp]
