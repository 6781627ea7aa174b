"""The four classes of vehicle. `heading` is how far the model will be turned, in degrees."""

from __future__ import annotations

from collections.abc import Callable

from coachwork import (
    CHROME,
    DARK_GLASS,
    FOUR_DOORS,
    HEADLAMP,
    PALE_GLASS,
    RUBBER,
    TAIL_LAMP,
    cabin,
    emblem,
    lamps,
    lid,
    metallic,
    stripe,
    wheels,
)
from kit import ball, box, egg, puff, top_of, tube
from liveries import Livery
from shapes import WHITE, blend, curve, oval


def compact(livery: Livery, heading: int) -> None:
    """A bubble car: round mudguards, frog eyes, a white roof and twin stripes."""
    paint = metallic(livery.paint, livery.dark, 0.1, 0.22)
    wheels((0.24, -0.24), 0.212, 0.095)
    top = top_of(puff(oval(0, 0, 0.46, 0.24, 2.3), 0.16, 0.115, paint, "lacquer", 2.5))
    for side in (1, -1):
        for x in (0.24, -0.24):
            puff(oval(x, 0.165 * side, 0.155, 0.085, 2.3), 0.17, 0.075, paint, "lacquer")
        ball((0.355, 0.145 * side, 0.205), 0.06, CHROME, "metal")
        ball((0.368, 0.145 * side, 0.218), 0.051, HEADLAMP, "lamp")
        ball((-0.372, 0.145 * side, 0.2), 0.033, TAIL_LAMP, "lamp")
        stripe(top, 0.2, 0.452, 0.034 * side, 0.019, livery.on_paint)
        tube(
            curve([(0.41 * side, -0.14, 0.1), (0.47 * side, 0, 0.1), (0.41 * side, 0.14, 0.1)]), 0.024, CHROME, "metal"
        )
    roof = (-0.045, 0.212, 0.19, 0.35)
    cabin((-0.015, 0.31, 0.22, 0.22), roof, paint, 2.5, FOUR_DOORS, DARK_GLASS)
    emblem(lid(roof, 2.6, WHITE, "gilt"), roof[0], 0.16, livery, heading, livery.on_white)


def sedan(livery: Livery, heading: int) -> None:
    """A long, square-cut saloon with a dark roof: the compact's opposite in shape and tone."""
    paint = metallic(livery.paint, livery.dark, 0.08, 0.21)
    wheels((0.3, -0.29), 0.228, 0.09)
    top = top_of(puff(oval(0, 0, 0.485, 0.255, 7), 0.155, 0.1, paint, "lacquer", 2.9))
    stripe(top, -0.48, 0.48, 0, 0.036, livery.on_paint)
    lamps(top, 0.44, -0.455, 0.16)
    for side in (1, -1):
        box((0.468 * side, 0, 0.1), (0.028, 0.22, 0.026), CHROME, "metal")
        tube([(-0.17, 0.252 * side, 0.165), (0.18, 0.252 * side, 0.165)], (0.01, 0.02), livery.on_paint, "gilt")
        egg((0.16, 0.25 * side, 0.245), (0.022, 0.036, 0.024), livery.paint, "lacquer")
    roof = (-0.045, 0.19, 0.186, 0.33)
    cabin((-0.025, 0.28, 0.222, 0.225), roof, paint, 6, FOUR_DOORS, PALE_GLASS)
    emblem(lid(roof, 6, blend(livery.dark, "#101420", 0.25), "matte"), roof[0], 0.163, livery, heading, "#ffffff")


def suv(livery: Livery, heading: int) -> None:
    """A long striped bonnet, big tyres, roof rails and a spare wheel."""
    paint = metallic(livery.paint, livery.dark, 0.14, 0.33)
    wheels((0.55, -0.45), 0.325, 0.17)
    top = top_of(puff(oval(0.04, 0, 0.85, 0.345, 7), 0.26, 0.14, paint, "lacquer", 3.2))
    bonnet = top_of(puff(oval(0.55, 0, 0.3, 0.2, 5), 0.365, 0.065, paint, "lacquer", 2.4))
    box((0.88, 0, 0.16), (0.06, 0.3, 0.045), CHROME, "metal", 0.04)
    box((0.87, 0, 0.27), (0.03, 0.13, 0.045), RUBBER, "satin")
    lamps(top, 0.83, -0.77, 0.235, 0.072)
    for side in (1, -1):
        stripe(bonnet, 0.3, 0.84, 0.06 * side, 0.036, livery.on_paint)
        for x in (0.55, -0.45):
            puff(oval(x, 0.31 * side, 0.23, 0.07, 4), 0.33, 0.05, paint, "lacquer", 2.6)
        tube([(-0.2, 0.34 * side, 0.27), (0.3, 0.34 * side, 0.27)], (0.014, 0.034), livery.on_paint, "gilt")
        egg((0.27, 0.37 * side, 0.41), (0.032, 0.055, 0.036), livery.paint, "lacquer")
        rail = [(-0.62, 0.283, 0.55), (-0.58, 0.283, 0.6), (0.08, 0.283, 0.6), (0.12, 0.283, 0.55)]
        tube(curve(rail, 0.1) * (1, side, 1), 0.019, CHROME, "metal")
    puff(oval(-0.865, 0, 0.085, 0.19, 4), 0.3, 0.18, "#4a505e", "satin", 2.2)
    puff(oval(-0.905, 0, 0.06, 0.15, 4), 0.33, 0.15, WHITE, "satin", 2.2)
    panes = ((0, 41), (180, 38), *((side * b, 12) for side in (1, -1) for b in (62, 90, 118)))
    roof = (-0.25, 0.42, 0.29, 0.55)
    cabin((-0.17, 0.57, 0.32, 0.36), roof, paint, 7, panes, DARK_GLASS)
    emblem(lid(roof, 7, paint, "lacquer", 0.05), roof[0], 0.24, livery, heading, livery.on_paint, not livery.pale)


def van(livery: Livery, heading: int) -> None:
    """A snub cab and a big cargo box with a white roof panel."""
    paint = metallic(livery.paint, livery.dark, 0.1, 0.33)
    wheels((0.6, -0.52), 0.32, 0.14)
    top = top_of(puff(oval(0.55, 0, 0.39, 0.34, 4.5), 0.23, 0.14, paint, "lacquer", 3))
    box((0.91, 0, 0.125), (0.045, 0.27, 0.04), CHROME, "metal", 0.04)
    box((0.92, 0, 0.235), (0.025, 0.11, 0.04), RUBBER, "satin")
    lamps(top, 0.885, 0.3, 0.205, 0.072)
    roof = (0.42, 0.2, 0.275, 0.5)
    cabin((0.51, 0.32, 0.315, 0.32), roof, paint, 5, ((0, 40), (75, 24), (-75, 24)), DARK_GLASS)
    cab = top_of(lid(roof, 5, paint, "lacquer", 0.05))
    hold = top_of(puff(oval(-0.31, 0, 0.63, 0.37, 12), 0.38, 0.23, paint, "lacquer", 4.6))
    for side in (1, -1):
        egg((0.66, 0.37 * side, 0.38), (0.03, 0.055, 0.04), livery.paint, "lacquer")
        stripe(hold, -0.935, 0.315, 0.075 * side, 0.046, livery.on_paint)
        stripe(cab, 0.3, 0.615, 0.075 * side, 0.046, livery.on_paint)
        tube([(-0.8, 0.358 * side, 0.4), (0.16, 0.358 * side, 0.4)], (0.018, 0.042), livery.on_paint, "gilt")
        egg((-0.93, 0.26 * side, 0.3), (0.025, 0.04, 0.07), TAIL_LAMP, "lamp")
    panel = puff(oval(-0.31, 0, 0.32, 0.3, 6), 0.606, 0.026, WHITE, "gilt", 5)
    emblem(panel, -0.31, 0.245, livery, heading, livery.on_white)


Vehicle = Callable[[Livery, int], None]
CLASSES: dict[Vehicle, int] = {compact: 1, sedan: 1, suv: 2, van: 2}  # length in cells
