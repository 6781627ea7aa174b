"""Ornaments to hang on a tree. The glass ones differ in shape and pattern as well as in colour."""

from __future__ import annotations

from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from kit import Model, Part, ball, decal, drum, egg, fit, group, hoop, lathe, move, pose, puff, skin, top_of, tube
from shapes import GOLD, RED, Array, Colour, arc, blend, curve, fade, oval, ramp, resample, smooth, star
from studio import Catalogue, photograph, retouch

BALL = arc(0, 0, 0.42, -90, 90)
SILVER = "#dce4f4"


def cap(y: float, colour: str = GOLD) -> None:
    lathe(curve([(0.125, y - 0.04), (0.11, y), (0.105, y + 0.07), (0, y + 0.07)], 0.15), colour, "gold")
    hoop(oval(0, y + 0.11, 0.055, 0.055), 0, 0.02, colour, "gold")


def glass(lit: str, deep: str) -> Colour:
    return fade((0.4, -0.9, 0), {-0.3: lit, 0.12: deep, 0.42: lit})


def blown(profile: ArrayLike, colour: Colour, ribs: int = 0, twist: float = 0, finish: str = "glaze") -> Part:
    """Spin a profile, fluted with `ribs` that wind by `twist` radians to a unit of height."""
    rings = []
    for r, y in resample(profile, 110):
        around = np.linspace(0, 2 * np.pi, 160, endpoint=False)
        reach = r * (0.89 + 0.11 * abs(np.cos(around * ribs / 2)))
        rings.append(np.c_[reach * np.sin(around + twist * y), np.full(160, y), reach * np.cos(around + twist * y)])
    return skin(rings, colour, finish)


def girdle(r: float, y: float, thickness: float, colour: str, finish: str = "gold", waves: int = 0) -> None:
    around = np.linspace(0, 2 * np.pi, 160)
    path = np.c_[-r * np.sin(around), y + 0.055 * np.sin(around * waves), -r * np.cos(around)]
    tube(path, thickness, colour, finish)


def red() -> None:
    blown(BALL, glass("#f80820", "#c00018"))
    girdle(0.405, -0.02, 0.042, "#ffffff", "skin", 7)
    for y in (0.17, -0.21):
        for turn in np.arange(0, 360, 360 / 7):
            move(
                egg((0, y, np.sqrt(0.42**2 - y**2)), (0.036, 0.036, 0.02), "#ffffff", "skin"),
                turn=(0, turn + 13 * np.sign(y), 0),
            )
    cap(0.41)


def gold() -> None:
    blown(BALL * (1.06, 1), glass("#ffd828", "#f8a408"), 12, finish="brass")
    cap(0.41, "#f02028")


def blue() -> None:
    globe = top_of(blown(BALL, glass("#1888ff", "#0848e0")))
    decal(smooth(star(5, 0.29, 0.135), 0.1) + (0, 0.03), globe, "#fff4b8", "skin", 0.012)
    cap(0.41, SILVER)


def silver() -> None:
    """A mirror ball."""
    rng = np.random.default_rng(4)
    for low in np.arange(-90, 90, 22.5):
        for left in np.arange(-120, 120, 24):
            up, around = np.radians([low, low, low + 22.5, low + 22.5]), np.radians([left, left + 24, left + 24, left])
            corners = 0.43 * np.c_[np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)]
            middle = corners.mean(axis=0)
            tone = middle @ (-0.5, 0.6, 0.3) + rng.uniform(0, 0.8)
            rings = [corners, middle * 1.02 + (corners - middle) * 0.86, corners * 0 + middle * 1.02]
            skin(rings, blend("#485888", "#f0f4ff", np.clip(tone, 0, 1)), "glass", faceted=True)
    cap(0.42, SILVER)


def purple() -> None:
    onion = [(0, -0.52), (0.07, -0.33), (0.44, -0.18), (0.47, 0.14), (0.14, 0.28), (0.08, 0.38)]
    blown(curve(onion), glass("#b040ff", "#7818e0"))
    girdle(0.435, -0.02, 0.036, GOLD)
    ball((0, -0.5, 0), 0.05, GOLD, "gold")
    cap(0.36)


def pink() -> None:
    drop = [(0, -0.46), (0.3, -0.44), (0.45, -0.12), (0.24, 0.18), (0.08, 0.42)]
    body = top_of(blown(curve(drop), glass("#ff78c0", "#ff409c")))
    for x, y in ((0, -0.1), (-0.24, -0.16), (0.24, -0.16), (-0.11, 0.1), (0.11, 0.1), (-0.11, -0.31), (0.11, -0.31)):
        decal(oval(x, y, 0.055 - abs(x) * 0.04, 0.055), body, "#ffffff", "skin")
    cap(0.41)


def teal() -> None:
    def swirl(points: Array) -> Array:
        phase = (np.arctan2(points[:, 0], points[:, 2]) - 3.4 * points[:, 1]) * 5 / (2 * np.pi) % 1
        return ramp(phase, {0: "#e0fff8", 0.1: "#e0fff8", 0.14: "#00c0b0", 0.86: "#00a8a8", 0.9: "#e0fff8"})

    blown(curve([(0, -0.56), (0.16, -0.32), (0.56, -0.02), (0.22, 0.28), (0.08, 0.42)]), swirl, 0, 3.4)
    cap(0.41, SILVER)


def orange() -> None:
    """A reflector, with a starburst pressed into its face."""
    egg((0, 0, 0), (0.42, 0.42, 0.3), glass("#ff9418", "#ff7008"), "glaze")
    hoop(oval(0, 0.02, 0.235, 0.235), 0.26, 0.028, "#fff4d8", "skin")
    rays = star(8, 0.225, 0.225) + (0, 0.02)
    for i, (a, b) in enumerate(zip(rays, np.roll(rays, -1, axis=0), strict=True)):
        skin(
            np.array([[(*a, 0.27), (*b, 0.27), (0, 0.02, 0.34)], [(0, 0.02, 0.34)] * 3]),
            ("#ffe860", "#ff9c10")[i % 2],
            "glass",
            True,
        )
    cap(0.41)


def heart() -> None:
    half = [(0, -0.5), (0.48, -0.04), (0.48, 0.34), (0.14, 0.42), (0, 0.2)]
    outline = smooth([*half, *[(-x, y) for x, y in half[-2:0:-1]]], 0.22)
    face = top_of(puff(outline, 0, 0.22, glass("#ff2858", "#e00038"), "glaze"))
    for x, y in resample(np.vstack([outline, outline[:1]]) * 0.72, 19)[:-1]:
        ball(face(x, y + 0.01), 0.027, "#fff4e8", "skin")
    cap(0.31)


def icicle() -> None:
    ice = fade((0, 1, 0), {-0.6: "#f0fcff", -0.1: "#90dcff", 0.4: "#50b8ff"})
    blown(curve([(0, -0.62), (0.1, -0.2), (0.26, 0.3), (0.08, 0.42)]), ice, 5, 7, "lacquer")
    for side in (1, -1):  # one spike alone is a hairline at 24 px
        move(
            blown(curve([(0, -0.2), (0.06, 0), (0.14, 0.3), (0, 0.38)]), ice, 5, 7, "lacquer"),
            (0.21 * side, 0.03 * side - 0.03, 0),
        )
    for x in (-0.23, 0, 0.23):
        egg((x, 0.34 - abs(x) * 0.12, 0.03), (0.16, 0.085, 0.2), "#ffffff", "snow")
    cap(0.42, SILVER)


def pine_cone(tips: str) -> None:
    """About one unit tall, centred on the origin."""
    egg((0, 0.03, 0), (0.26, 0.4, 0.26), "#48200c", "matte")
    scale = smooth([(-0.12, 0.1), (-0.12, -0.06), (0, -0.16), (0.12, -0.06), (0.12, 0.1)])[::2]
    wood = fade((0, 1, 0), {-0.125: tips, -0.08: "#a85820", 0.06: "#642c10"})
    for row, (y, r) in enumerate(
        ((0.32, 0.19), (0.19, 0.28), (0.05, 0.3), (-0.09, 0.26), (-0.22, 0.18), (-0.34, 0.07))
    ):
        step = 36 if r > 0.2 else 60
        for turn in np.arange(-90 - step / 2 * (row % 2), 110, step):
            piece = move(puff(scale, 0, 0.045, wood, "satin"), (0, y, r), (-48 + row * 7, 0, 0))
            move(piece, turn=(0, turn, 0))


def cone() -> None:
    pine_cone("#fff0d8")
    cap(0.42)


def toy_drum() -> None:
    with group(turn=(14, 0, 0)):
        drum(0.4, -0.27, 0.27, "#10a838", "candy")
        drum(0.39, 0.2, 0.315, "#fff4dc", "skin")
        for y in (0.25, -0.27):
            girdle(0.4, y, 0.058, RED, "candy")
        knots = [
            (0.425 * np.sin(a), 0.18 * (-1) ** i - 0.01, 0.425 * np.cos(a))
            for i, a in enumerate(np.radians(np.arange(-90, 91, 30)))
        ]
        for a, b in zip(knots, knots[1:], strict=False):
            tube([a, b], 0.022, GOLD, "gold")
            ball(b, 0.036, GOLD, "gold")
    cap(0.38)


def hanging(model: Model, keyline: str) -> Image.Image:
    model()
    pose(turn=(8, 0, 0))
    fit(0.93, 0.93)
    return retouch(photograph((128, 128), 128, sky=1.7), keyline, drop=1, shadow=0, line=1.2)


ORNAMENTS = {
    "red": (red, "#4a0010"),
    "gold": (gold, "#5c2c00"),
    "blue": (blue, "#051c60"),
    "silver": (silver, "#283050"),
    "purple": (purple, "#2c0858"),
    "pink": (pink, "#600c38"),
    "teal": (teal, "#023840"),
    "orange": (orange, "#5c1c00"),
    "heart": (heart, "#500018"),
    "icicle": (icicle, "#103878"),
    "cone": (cone, "#301404"),
    "drum": (toy_drum, "#401010"),
}
SPRITES: Catalogue = {f"ornament-{name}": partial(hanging, *look) for name, look in ORNAMENTS.items()}
