"""The village's buildings. Each stands on the origin with its gable towards +Z."""

from __future__ import annotations

from math import atan2, degrees, hypot

import numpy as np

from kit import ball, box, drum, egg, fuse, group, hoop, move, puff, slab, tube
from ornaments import candy_rod, gift, gold_star
from props import WOOD, fir, mound
from shapes import FAIRY_LIGHTS, GOLD, GREEN, ICING, RED, SNOW, Array, arc, at_height, fade, oval, rounded, smooth

EAVE = 0.09
FIRELIGHT = fade((0, 1, 0), {-0.08: "#ffd850", 0.1: "#ff9c18"})


def arch(half: float, height: float) -> Array:
    return rounded(np.vstack([[(-half, 0), (half, 0)], arc(0, height - half, half, 0, 180, 14)]), 0.015)


def window(frame: str, circular: bool = False) -> None:
    outline = oval(0, 0, 0.08, 0.08) if circular else arch(0.078, 0.2) - (0, 0.1)
    slab(outline, 0, 0.012, FIRELIGHT, "fire", 0.003)
    hoop(outline, 0.014, 0.016, frame, "satin")
    for reach in ((0.075, 0), (0, 0.085)):
        tube(at_height(np.outer((1, -1), reach), 0.014), 0.008, frame, "satin")
    if not circular:
        egg((0, -0.108, 0.025), (0.11, 0.026, 0.04), SNOW, "snow")


def door(colour: str, frame: str, half: float = 0.1, height: float = 0.33) -> None:
    slab(arch(half, height), 0, 0.016, colour, "satin", 0.005)
    hoop(arch(half, height), 0.016, 0.019, frame, "satin")
    puff(oval(0, height - half, 0.042, 0.042), 0.016, 0.006, "#ffc838", "fire")
    ball((half * 0.55, height * 0.4, 0.025), 0.016, GOLD, "gold")
    box((0, 0.015, 0.05), (half + 0.04, 0.03, 0.06), "#98a4c0", "matte")


def shell(half: float, depth: float, eaves: float, ridge: float, wall: str, trim: str, logs: bool = True) -> None:
    """Walls under a snowy roof, with lights along the gable."""
    gable = [(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)]
    slab(rounded(gable, 0.03), 0, depth, wall, "satin")
    for y in np.arange(0.06, ridge - 0.1, 0.085) if logs else ():
        reach = half * min(1, (ridge - y - 0.04) / (ridge - eaves))
        box((0, y, 0), (reach + 0.004, 0.039, depth + 0.008), wall, "satin", 0.014)
    slope, length = degrees(atan2(ridge - eaves, half)), hypot(half, ridge - eaves) + EAVE
    rng, snow = np.random.default_rng(7), []
    for turn in (0, 180):
        with group((0, ridge + 0.01, 0), (0, turn, 0)), group(turn=(0, 0, -slope)):
            box((length / 2, 0, 0), (length / 2 + 0.01, 0.032, depth + EAVE), trim, "satin")
            snow.append(box((length / 2 - 0.03, 0.07, 0), (length / 2 + 0.03, 0.05, depth + EAVE), SNOW, "snow", 0.04))
            for z in np.linspace(-depth - 0.03, depth + 0.03, 6):
                snow.append(egg((length - 0.04, 0.055, z), (rng.uniform(0.07, 0.12), 0.06, 0.075), SNOW, "snow"))
            for i, x in enumerate(np.linspace(0.08, length - 0.04, 5)):
                z = (depth + EAVE + 0.008) * (-1 if turn else 1)
                ball((x, -0.025, z), 0.024, FAIRY_LIGHTS[(i + turn // 90) % 6], "fire")
                snow.append(egg((x, 0.07, z * 0.9), (0.08, rng.uniform(0.05, 0.07), 0.06), SNOW, "snow"))
    fuse(snow, SNOW, "snow", 0.012, 24)


def chimney(x: float, top: float, z: float, brick: str = "#b8503c") -> None:
    for course in range(5):
        box((x + 0.004 * (course % 2), top - 0.06 - course * 0.062, z), (0.07, 0.032, 0.07), brick, "matte", 0.012)
    box((x, top, z), (0.092, 0.038, 0.092), SNOW, "snow", 0.035)
    egg((x, top + 0.033, z), (0.045, 0.01, 0.045), "#40304c", "matte")


def side_windows(half: float, spots: tuple[float, ...], frame: str) -> None:
    for side in (1, -1):
        for z in spots:
            with group(((half + 0.008) * side, 0.22, z), (0, 90 * side, 0)):
                window(frame)


def cottage() -> None:
    mound(0.68, 0.66)
    shell(0.37, 0.36, 0.46, 0.84, "#d02028", "#7c3c18")
    chimney(0.22, 1.0, -0.1)
    with group((-0.15, 0.03, 0.37)):
        door(GREEN, ICING)
    with group((0.17, 0.25, 0.37)):
        window(ICING)
    with group((0, 0.55, 0.37), scale=0.9):
        window(ICING, circular=True)
    side_windows(0.37, (-0.16, 0.16), ICING)
    with group((-0.53, 0.02, 0.42), scale=0.36):
        fir()


def blue_cottage() -> None:
    mound(0.62, 0.6)
    shell(0.33, 0.32, 0.58, 1.02, "#2484e8", "#f8e8c8")
    chimney(-0.2, 1.14, -0.08, "#d89058")
    with group((0.13, 0.03, 0.33)):
        door(RED, ICING)
    for x, y in ((-0.16, 0.26), (0, 0.61)):
        with group((x, y, 0.33)):
            window(ICING)
    with group((0, 0.06, 0)):
        side_windows(0.33, (-0.14, 0.14), ICING)
    with group((0.44, 0.03, 0.4), (0, 15, 0), 0.22):
        gift(RED)


def peppermint(r: float) -> None:
    puff(oval(0, 0, r, r), 0, r * 0.3, "#ffffff", "candy", 3)
    for turn in range(0, 360, 72):
        petal = smooth([(0, 0), (r * 1.05, -r * 0.35), (r * 1.05, r * 0.45)], 0.12)
        move(puff(petal, r * 0.24, r * 0.1, RED, "candy", 3), turn=(0, 0, turn))


def bakery() -> None:
    half, depth, eaves, ridge = 0.38, 0.36, 0.44, 0.88
    mound(0.68, 0.66)
    slab(
        rounded([(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)], 0.03), 0, depth, "#c47c40", "matte"
    )
    slope, length, reach = degrees(atan2(ridge - eaves, half)), 0.68, depth + 0.08
    for turn in (0, 180):
        with group((0, ridge + 0.02, 0), (0, turn, 0)), group(turn=(0, 0, -slope)):
            box((length / 2, 0, 0), (length / 2, 0.035, reach), "#8c4820", "matte")
            zs = np.linspace(-reach + 0.02, reach - 0.02, 81)
            for row, x in enumerate((0.14, 0.34, 0.54)):
                tube(
                    np.c_[x + 0.1 * abs(np.sin(np.linspace(0, 4 * np.pi, 81))), zs * 0 + 0.037, zs],
                    0.017,
                    ICING,
                    "skin",
                )
                for i, z in enumerate(zs[10::20]):
                    egg((x + 0.01, 0.04, z), (0.042, 0.035, 0.042), FAIRY_LIGHTS[(i + row * 2) % 6], "candy")
            for x in np.linspace(0.02, length, 9):
                for z in (reach, -reach):
                    ball((x, 0.005, z), 0.052, ICING, "skin")
    for i, z in enumerate(np.linspace(-reach, reach, 6)):
        egg((0, ridge + 0.08, z), (0.06, 0.075, 0.06), (RED, GREEN, GOLD)[i % 3], "candy")
    for x, z in ((half, depth), (-half, depth), (half, -depth)):
        candy_rod([(x, 0.03, z), (x, eaves - 0.04, z)], 0.042, 0.15)
    with group((0, 0.03, depth)):
        door("#f8589c", ICING, 0.095)
    for x in (-0.225, 0.225):
        with group((x, 0.25, depth), scale=0.78):
            window(ICING)
    with group((0, 0.56, depth + 0.02)):
        peppermint(0.105)
    side_windows(half, (-0.15, 0.15), ICING)


def cog(r: float) -> None:
    hoop(oval(0, 0, r * 0.6, r * 0.6), 0, r * 0.24, GOLD, "gold")
    for turn in range(0, 360, 45):
        move(box((r * 0.86, 0, 0), (r * 0.18, r * 0.16, r * 0.16), GOLD, "gold"), turn=(0, 0, turn))


def workshop() -> None:
    mound(1.0, 0.7)
    with group((0.18, 0, 0)):
        shell(0.48, 0.38, 0.52, 0.92, "#18944c", "#c01820")
        chimney(0.28, 1.08, -0.14)
        with group((0, 0.03, 0.39)):
            door("#c01820", GOLD, 0.16, 0.4)
        with group((0, 0.61, 0.41)):
            cog(0.115)
        for x in (-0.32, 0.32):
            with group((x, 0.27, 0.39), scale=0.9):
                window(ICING)
        side_windows(0.48, (-0.17, 0.17), ICING)
    with group((-0.54, 0, 0.22)):
        drum(0.23, 0, 0.92, "#f8dca8", "satin", 0.05)
        for y in (0.04, 0.46):
            drum(0.242, y, y + 0.06, WOOD, "satin", 0.2)
        for tier in range(5):
            r = 0.31 - tier * 0.06
            move(drum(r, 0, 0.13, "#ffffff" if tier % 2 else RED, "candy", 0.3), (0, 0.86 + tier * 0.088, 0))
        move(gold_star(0.13), (0, 1.43, 0), (0, 25, 0))
        with group(turn=(0, 22, 0)):
            for y in (0.27, 0.67):
                with group((0, y, 0.225), scale=0.9):
                    window(WOOD, circular=y > 0.5)
    for x, z, size, paper in ((0.6, 0.54, 0.26, "#2078f0"), (-0.2, 0.58, 0.2, "#9428f0")):
        with group((x, 0.02, z), (0, 10, 0), size):
            gift(paper)
