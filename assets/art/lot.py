"""Photographs of everything on the parking lot, from above."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from ambulance import ambulance
from canvas import alpha, blur, grid, stack, twinkle, wash
from coachwork import polish
from covers import covered
from items import POLISH
from kit import Model, ball, box, group, hoop, pose, puff, skin
from liveries import LIVERIES
from rarities import hypercar, tow
from shapes import at_height, curve, fade, oval
from studio import CELL, HEADINGS, SPRITE, Catalogue, Light, frame, photograph, retouch, shoot
from vehicles import CLASSES

TILT = 15  # any more and a short car seen side-on looks as wide as it is long
# Strips square to the grid draw a highlight along a car's whole shoulder, whatever its heading.
CAR_LIGHTS: list[Light] = [
    ((-0.4, 4, 3.8), (4.5, 0.9), 160, "#fff8ee"),
    ((-3.8, 1.7, 3.6), (4.5, 1), 150, "#fff8ee"),
    ((0, -3.4, 4.2), (5, 1), 80, "#ffffff"),
    ((4.5, 2, -0.8), (3, 3), 170, "#cfe6ff"),
]


def vehicle(model: Model, length: int, heading: int, keyline: str) -> Image.Image:
    model()
    pose(turn=(0, 0, heading), scale=(0.98, 1.06, 1) if length == 1 else 0.97)
    polish()
    shot = photograph(frame(length, heading), lights=CAR_LIGHTS, tilt=TILT, aim=0.1 + 0.1 * length, tight=True)
    return retouch(shot, keyline, drop=8)


def shortened(model: Model) -> None:
    """Keep a wing or a hook clear of the next cell."""
    model()
    pose(to=(0.01, 0, 0), scale=(0.95, 0.96, 0.96))


def wildcard(heading: int) -> Image.Image:
    car = vehicle(partial(shortened, hypercar), 1, heading, "#4a2400")
    x, y = grid(SPRITE, SPRITE, CELL)
    halo = np.clip(blur((alpha(car) > 0.9) * 1.0, 8) * 1.5, 0, 1) * 0.8
    a, b = (0.24, 0.36) if heading % 180 else (0.36, 0.24)
    glints = twinkle(x + a, y - b, 0.11) + twinkle(x - a * 1.05, y + b * 0.8, 0.075)
    return stack(wash("#ffd860", halo), car, wash("#ffffff", glints))


def cargo() -> None:
    profile = [(0, -0.06), (0.45, -0.06), (0.45, 0.07), (0.38, 0.07), (0.365, 0.02), (0.3, 0.02)]
    skin([at_height(oval(0, 0, r, r), z) for r, z in curve(profile, 0.2)], POLISH, "gold")
    puff(oval(0, 0, 0.38, 0.38), 0.02, 0.016, fade((0, 1, 0), {-0.3: "#ffd840", 0.35: "#f8b010"}), "gilt")
    hoop(oval(0, 0, 0.365, 0.365), 0.035, 0.008, "#b06000", "gilt")
    with group((0, 0, 0.1), scale=(1, 1, 0.3)), group(turn=(28, 0, 0)), group(turn=(0, -36, 0)):
        box((0, 0, 0), (0.19, 0.16, 0.19), fade((0, 1, 0), {0.14: "#8c4410", 0.16: "#c87830"}), "matte")
        box((0, 0.05, 0), (0.045, 0.115, 0.195), "#fff4dc", "gilt", 0.01)
        box((0.19, -0.03, 0), (0.005, 0.055, 0.085), "#fff4dc", "gilt")
    ball((-0.29, 0.29, 0.065), 0.016, "#ffffff", "fire")


def catalogue() -> Catalogue:
    jobs: Catalogue = {"cargo": partial(shoot, cargo, "#6a3000")}
    for letter, heading in HEADINGS.items():
        jobs[f"hypercar-{letter}"] = partial(wildcard, heading)
        jobs[f"tow-{letter}"] = partial(vehicle, partial(shortened, tow), 1, heading, "#14161f")
        jobs[f"ambulance-{letter}"] = partial(vehicle, partial(ambulance, heading), 2, heading, "#101a38")
        for model, length in CLASSES.items():
            dressed = {name: (partial(model, livery, heading), livery.dark) for name, livery in LIVERIES.items()}
            dressed["hidden"] = (partial(covered, model, heading), "#241e10")
            for name, (build, keyline) in dressed.items():
                jobs[f"{model.__name__}-{name}-{letter}"] = partial(vehicle, build, length, heading, keyline)
    return jobs


SPRITES = catalogue()
