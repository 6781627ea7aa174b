"""Elf Village on the map: homes made of whatever an elf can find, in trodden snow."""

from __future__ import annotations

import numpy as np
from PIL import Image

from buildings import chimney, door, shell, side_windows, window
from canvas import ease, lay
from district_ground import mottle, scatter, spot
from kit import ball, box, drum, egg, fuse, group, hoop, lathe, move, puff, tube
from map_folk import CHEERING, HOLDING, cap, elf
from map_kit import (
    BLUE,
    PINE,
    PURPLE,
    TIMBER,
    Setting,
    at,
    bank,
    cloud,
    drifts,
    dripping,
    facing,
    fence,
    firs,
    flat,
    fluted,
    gifts,
    ladder,
    lamp,
    log,
    opaque,
    pen,
    ring,
    rod,
    swag,
    turret_roof,
    wreath,
)
from ornaments import candy_rod, gold_star
from props import COAL, WOOD, lit_tree
from shapes import GOLD, GREEN, ICING, RED, SNOW, arc, blend, curve, fade, oval, ramp, srgb

SETTING = Setting("#4874c0", "#5478b4")
PLASTER, STONE = "#ffe8c0", ("#8c9cc0", "#b8c4dc")


def ground() -> Image.Image:
    light = drifts(3) * 0.6 + mottle(1, 34, 20) * 0.16 + mottle(2, 1.2) * 0.03
    snow = ramp(light, {-1: "#bcd3f2", 0: "#d6e6fa", 1: "#ecf4ff"}, srgb)
    runs = ([(20, 60), (120, 90), (170, 190), (310, 200)], [(300, 470), (380, 450), (420, 350), (560, 330)])
    for run in map(curve, runs):
        along = np.gradient(run, axis=0)
        side = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True) * 6
        for cut in (1, 7, 12, 17):  # overlaid lengths fade the ends out
            rails = np.array([run + side, run - side])[:, cut:-cut]
            lay(snow, "#a8c2ea", pen(rails, 3) * 0.15)
            lay(snow, "#ffffff", pen(rails + (0, 2.5), 1.5) * 0.15)
    for x, y, heading in ((70, 400, -0.5), (370, 50, 0.7)):
        for i in range(9):
            turn, sway = heading + i * 0.05, 4.5 * (-1) ** i
            step = x + i * 12 * np.cos(turn) - sway * np.sin(turn), y + i * 12 * np.sin(turn) + sway * np.cos(turn)
            lay(snow, "#a8c2ea", spot(*step, 4.2, 2.4, turn) * 0.5 * np.sin((i + 1) * np.pi / 10))
    lay(snow, "#ffffff", sum(spot(x, y, 1.5, 1.5) for x, y in scatter(4, 8)) * ease(mottle(5, 20), -1, 1))
    return opaque(snow)


def cottage(wall: str, entrance: str, eaves: float = 0.55) -> None:
    shell(0.3, 0.26, eaves, eaves + 0.42, wall, WOOD)
    with at(0, 0.03, 0.27):
        door(entrance, ICING)
    with at(0, eaves + 0.04, 0.27):
        window(ICING, circular=True)
    side_windows(0.3, (0,), ICING)


def stepping_stones(*spots: tuple[float, float]) -> None:
    for i, (x, z) in enumerate(spots):
        egg((x, 0.05, z), (0.085, 0.018, 0.06), STONE[i % 2], "matte")


def well() -> None:
    bank(1.05, 0.8)
    with at(-0.52, 0.02, -0.3, 1.12, 24):
        cottage("#f8a818", GREEN, 0.72)
        chimney(-0.16, 1.25, -0.05)
    with at(0.56, 0.02, -0.26, 1, -28):
        cottage("#18a8a0", RED)
    firs((0.1, -0.62, 1.4))
    with at(0.04, 0.04, 0.42, 0.95):
        for course in range(3):
            for i in range(10):
                with facing(i * 36 + course * 18, 0.2, 0.04 + course * 0.075):
                    box((0, 0, 0), (0.068, 0.038, 0.04), STONE[(i + course) % 2], "matte")
        drum(0.19, 0, 0.2, "#2890e8", "glass")
        for side in (1, -1):
            rod([(0.22 * side, 0.2, 0), (0.22 * side, 0.62, 0)], 0.025, WOOD)
        rod([(-0.22, 0.46, 0), (0.3, 0.46, 0), (0.3, 0.38, 0)], 0.02, PINE)
        drum(0.06, 0.28, 0.38, GOLD, "gold")
        turret_roof(0.3, 0.62, 0.28, RED)
    with at(-0.52, 0.05, 0.48, 0.52, 12):
        elf()
    with at(0.58, 0.05, 0.44, 0.48, -15):
        elf(BLUE, GREEN, CHEERING)


def boot_house() -> None:
    bank(1, 0.55)
    leather = fade((0, 1, 0), {0: "#c00818", 0.6: "#f02028"})
    toe = curve([(-0.3, 0.27, 0), (0.3, 0.22, 0), (0.8, 0.25, 0), (0.92, 0.62, 0), (0.68, 0.72, 0)])
    pieces = [tube(toe, (0.34, 0.29, 0.17, 0.08, 0.035), RED, "satin", 24)]
    pieces.append(move(drum(0.33, 0.05, 1, RED, "satin"), (-0.32, 0, 0)))
    fuse(pieces, leather, "satin", 0.02, 20)
    flat(oval(-0.02, 0, 0.68, 0.37, 2.6), 0.07, 0.04, WOOD)
    ball((0.65, 0.63, 0), 0.085, GOLD, "gold")
    with at(-0.32, 0, 0):
        for turn in range(0, 360, 36):
            with facing(turn, 0.33, 0.93):
                egg((0, 0, 0), (0.115, 0.09, 0.07), "#ffffff", "skin")
        with at(0, 0.97, 0, 0.92, 14):
            shell(0.31, 0.26, 0.24, 0.6, PLASTER, GREEN, logs=False)
            with at(0, 0.26, 0.27, 1.1):
                window(WOOD, circular=True)
            chimney(0.2, 0.72, -0.08)
        with facing(4, 0.35, 0.09, 1.15):
            door(GREEN, GOLD)
        with facing(4, 0.33, 0.68):
            window(ICING)
    with at(0.2, 0.29, 0.27, 1.1, 12):
        window(GOLD, circular=True)
    for y in (0.6, 0.7, 0.8):
        for lean in (0.04, -0.04):
            rod([(-0.09, y - lean, 0.25), (0.03, y, 0.17), (0.02, y + lean, 0.02)], 0.014, GOLD, "gold")
    egg((0.3, 0.47, -0.02), (0.22, 0.07, 0.16), SNOW, "snow")
    with at(0.3, 0.51, 0, 0.48):
        elf(GREEN, BLUE)
    firs((-0.82, 0.1, 0.6))
    gifts((0.55, 0.04, 0.36, 0.24, BLUE))


def toadstool(colour: str) -> None:
    lathe(curve([(0.3, 0), (0.37, 0.2), (0.28, 0.6), (0.24, 0.85)]), PLASTER, "skin")
    with group((0, 0.78, 0), (-12, 0, 0)):
        dome = arc(0, 0, 1, 0, 90) * (0.6, 0.48)
        lathe(np.vstack([[(0, 0.02), (0.55, -0.04)], dome]), colour, "candy")
        dripping(dome, 0.42)
        for i in range(14):
            rise = np.radians(13 + 21 * (i % 2))
            with facing(i * 360 / 14, 0.6 * np.cos(rise), 0.48 * np.sin(rise)):
                move(egg((0, 0, 0), (0.07, 0.06, 0.018), "#ffffff", "skin"), turn=(-1.15 * np.degrees(rise), 0, 0))
    with facing(-8, 0.345, 0.03):
        door(GREEN if colour == RED else RED, WOOD)
    for turn, y in ((42, 0.36), (-50, 0.42)):
        with facing(turn, 0.325, y, 0.85):
            window(WOOD, circular=True)


def toadstools() -> None:
    bank(1.05, 0.66)
    for x, z, size, colour in ((-0.16, -0.2, 1.3, RED), (0.66, 0.2, 0.7, "#ff8c10"), (-0.76, 0.26, 0.46, PURPLE)):
        with at(x, 0.03, z, size):
            toadstool(colour)
    with at(0.2, 0, -0.3):
        rod([(0, 1.3, 0), (0.04, 1.68, 0)], 0.055, STONE[0])
        cloud(0.08, 1.76, 0, 0.07)
    stepping_stones((-0.22, 0.36), (-0.3, 0.5))
    with at(0.13, 0.05, 0.45, 0.52):
        elf(BLUE)


def windmill() -> None:
    bank(0.95, 0.62)
    with at(0.52, 0.02, -0.05, 0.85, -24):
        cottage("#d02028", GREEN, 0.42)
    with at(-0.18, 0, 0):
        lathe(curve([(0.42, 0), (0.4, 0.2), (0.28, 1.1)]), "#2c8cf0", "satin")
        for y in np.arange(0.3, 1.05, 0.13):
            ring(0.418 - y * 0.128, y, 0.012, "#1464c8")
        fluted([(0.44, 0), (0.43, 0.2), (0.38, 0.22)], 16, 0.06, STONE[1], "matte")
        turret_roof(0.38, 1.08, 0.45, RED)
        with facing(0, 0.43, 0.04, 1.1):
            door(RED, ICING)
        with group((0, 1.12, 0.46), (-12, -8, 0)):
            rod([(0, 0, -0.3), (0, 0, 0)], 0.05, WOOD)
            for turn in range(40, 400, 90):
                with group(turn=(0, 0, turn)):
                    rod([(0, 0, 0), (0.78, 0, 0)], 0.024, WOOD)
                    for i in range(5):
                        box((0.26 + i * 0.115, 0.11, 0), (0.058, 0.1, 0.014), ICING if i % 2 else RED, "skin", 0.006)
            move(gold_star(0.15), (0, 0, 0.05))
    for x, z in ((-0.72, 0.24), (-0.56, 0.38)):
        with at(x, 0.04, z):
            lathe(curve([(0, 0), (0.13, 0), (0.13, 0.17), (0.02, 0.22), (0.08, 0.29), (0, 0.28)]), "#f0d098", "matte")
            ring(0.05, 0.22, 0.016, RED)
    with at(0.3, 0.05, 0.44, 0.5, -10):
        elf(hands=HOLDING)
        gifts((0, 0.22, 0.3, 0.36, GOLD))


def sledge() -> None:
    box((0, 0.16, 0), (0.36, 0.025, 0.2), PINE, "satin")
    for z in (0.19, -0.19):
        rod([(-0.42, 0.03, z), (0.4, 0.01, z), (0.6, 0.14, z), (0.46, 0.3, z)], 0.035, RED, "candy")
        for x in (-0.22, 0.22):
            rod([(x, 0.03, z), (x, 0.15, z)], 0.028, RED, "candy")


def tree_house() -> None:
    bank(1.05, 0.68)
    firs((0.5, -0.4, 1.1))
    with at(-0.3, 0, -0.1):
        bark = fade((0, 1, 0), {0: "#844018", 0.7: TIMBER})
        fluted(curve([(0.52, 0), (0.33, 0.16), (0.3, 0.5), (0.33, 0.8)]), 11, 0.16, bark, "satin")
        drum(0.5, 0.76, 0.83, PINE, "satin", 0.1)
        ring(0.48, 0.98, 0.016, RED)
        for turn in range(0, 360, 24):
            with facing(turn, 0.48, 0.83):
                rod([(0, 0, 0), (0, 0.15, 0)], 0.014, ICING)
        with at(0, 0.82, -0.02, 0.92, 16):
            cottage("#18a048", RED, 0.46)
        with facing(0, 0.42, 0.04, 1.1):
            door(BLUE, PINE)
        lamp(-0.42, 0.62, 0.22)
    slide = curve([(0.14, 0.8, -0.05), (0.6, 0.66, -0.05), (0.82, 0.4, 0.2), (0.58, 0.12, 0.48), (0.2, 0.07, 0.54)])
    along = np.gradient(slide, axis=0) * (1, 0, 1)
    side = np.cross(along, (0, 1, 0)) / np.linalg.norm(along, axis=1, keepdims=True)
    for offset in np.linspace(-0.1, 0.1, 6):
        tube(slide + side * offset, 0.028, "#ffd040", "skin")
    for offset in (-0.13, 0.13):
        candy_rod(slide + side * offset + (0, 0.035, 0), 0.032, 0.16)
    for x, y, z in slide[[18, 34]]:
        rod([(x, 0, z), (x, y - 0.04, z)], 0.03, WOOD)
    with group(slide[30] - (0, 0.06, 0), (-10, -10, -10), 0.54):
        elf(BLUE, RED, CHEERING)
    ladder((-0.86, 0.04, 0.3), (-0.7, 0.82, 0.12))


def hat_tower(height: float, felt: str) -> None:
    drum(0.22, 0, height, PLASTER, "skin", 0.04)
    for y in (0.06, height * 0.52):
        ring(0.22, y, 0.025, WOOD)
    for y in (height * 0.3, height * 0.74):
        with facing(0, 0.215, y, 0.95):
            window(WOOD)
    with at(0, height, 0):
        cap(felt, 0.26, GOLD)


def town_hall() -> None:
    bank(1.15, 0.8)
    with at(0, 0.02, -0.42):
        box((0, 0.85, 0), (0.23, 0.85, 0.2), PLASTER, "skin")
        with at(0, 1.42, 0.21):
            puff(oval(0, 0, 0.16, 0.16), 0, 0.012, "#fff4c8", "fire", 4)
            hoop(oval(0, 0, 0.165, 0.165), 0.01, 0.024, GOLD, "gold")
            for tip in ((0, 0.115), (0.075, -0.03)):
                rod([(0, 0, 0.02), (*tip, 0.02)], 0.014, COAL)
        turret_roof(0.37, 1.72, 0.42, RED)
        move(gold_star(0.13), (0, 2.24, 0))
    with at(0, 0.02, -0.08):
        shell(0.5, 0.24, 0.6, 1.06, "#d82028", GREEN)
        with at(0, 0.04, 0.25):
            door(GREEN, GOLD, 0.15, 0.44)
        for x in (-0.32, 0.32):
            with at(x, 0.32, 0.25):
                window(ICING)
        with at(0, 0.72, 0.28):
            wreath(0.1)
    for side, felt in ((-1, GREEN), (1, BLUE)):
        with at(0.76 * side, 0.02, -0.12):
            hat_tower(1.05, felt)
        swag((0.74 * side, 1.3, -0.1), (0.22 * side, 1.62, -0.2), 0.1, 4, 0.036)
    flat(oval(0, -0.46, 0.15, 0.26, 8), 0.055, 0.01, RED)
    with at(-0.68, 0.03, 0.42, 0.6):
        lit_tree()
    for x, z, coat, hat in ((0.36, 0.54, GREEN, RED), (0.74, 0.4, RED, GREEN)):
        with at(x, 0.05, z, 0.48, -12):
            elf(coat, hat, CHEERING)


def saplings() -> None:
    bank(0.62, 0.34)
    firs((-0.16, -0.06, 0.95), (0.32, 0.12, 0.58))


def woodpile() -> None:
    bank(0.56, 0.4)
    with at(0, 0.04, 0, turn=-24):
        for x, y in ((-0.22, 0.1), (0, 0.1), (0.22, 0.1), (-0.11, 0.29), (0.11, 0.29)):
            log((x, y, 0.22), 0.46, 0.11)
        heaps = [egg((x, 0.39, -0.02), (0.15, 0.08, 0.25), SNOW, "snow") for x in (-0.1, 0.1)]
        fuse(heaps, SNOW, "snow", 0.02)


def parked_sledge() -> None:
    bank(0.62, 0.36)
    fence(((-0.42, -0.1), (0, -0.18), (0.42, -0.1)), 0.46, blend(TIMBER, WOOD, 0.3))
    with at(-0.04, 0.05, 0.12, 0.7, -12):
        sledge()


LANDMARKS = (well, boot_house, toadstools, windmill, tree_house, town_hall)
PROPS = (saplings, woodpile, parked_sledge)
