"""The app's icon: a bauble and a toy car on a snowy night."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image

from canvas import bump, ease, grid, lay, shine, stack, twinkle, wash
from fittings import on_wheels
from kit import Model, fit, group, pose
from liveries import LIVERIES
from shapes import Array, ramp, srgb
from studio import Catalogue, photograph, retouch
from tiles import bauble
from vehicles import compact

SIZE = 512
FLAKES = (
    (-0.8, 0.78, 0.03), (-0.42, 0.86, 0.02), (-0.84, 0.3, 0.022), (-0.74, -0.1, 0.03), (0.34, 0.82, 0.028),
    (0.8, 0.72, 0.02), (0.74, 0.3, 0.032), (0.88, -0.08, 0.02), (-0.62, 0.56, 0.016), (0.56, 0.1, 0.016),
)  # fmt: skip


def snowy_night() -> Array:
    x, y = grid(SIZE, SIZE, SIZE / 2)
    picture = ramp(np.hypot(x, y - 0.05), {0.2: "#2868e8", 0.7: "#16349c", 1.3: "#0a1048"}, srgb)
    for across, up, r in FLAKES:
        lay(picture, "#e8f0ff", ease(np.hypot(x - across, y - up), r + 0.004, r - 0.004) * 0.9)
    shine(picture, "#fff0b0", twinkle(x - 0.5, y - 0.46, 0.14))
    far, near = -0.36 + 0.05 * np.cos(x * 4.2 + 3.6) - y, -0.38 - 0.13 * x * x - y
    lay(picture, "#7ca0ec", ease(far, -0.004, 0.004))
    lay(picture, ramp(near, {0: "#ffffff", 0.2: "#e4eeff", 0.62: "#a8c4f8"}, srgb), ease(near, -0.004, 0.004))
    lay(picture, "#4868c0", bump(np.hypot((x - 0.1) / 0.52, (y + 0.57) / 0.13) ** 2, 1) * 0.65)
    return picture


def toy_car() -> None:
    # The board's yellow has brown trim, which looks muddy at this size.
    livery = replace(LIVERIES["yellow"], paint="#ffc800", dark="#ff9000", pale=False)
    with group(turn=(13, 0, 0)), on_wheels((0, 0, 0), -34, 1):
        compact(livery, -90)


def cut_out(model: Model, size: float, centre: tuple[float, float], sky: float) -> Image.Image:
    """One toy, in shares of the icon's width. Shot together, the car would smear the bauble with reflections."""
    model()
    fit(size, size)
    pose(to=(*centre, 0))
    return retouch(photograph((SIZE, SIZE), SIZE, distance=0.7, sky=sky), "#181040", shadow=0.4)


def layers() -> tuple[Image.Image, Image.Image, Image.Image]:
    """The scenery, the bauble and the car. Launchers may crop all but the middle 66%."""
    scenery = stack(wash(snowy_night(), np.ones((SIZE, SIZE))))
    return scenery, cut_out(bauble, 0.55, (-0.065, 0.045), 1), cut_out(toy_car, 0.46, (0.085, -0.17), 1.35)


def app_icon() -> Image.Image:
    return stack(*layers()).convert("RGB")


SPRITES: Catalogue = {"icon": app_icon}
