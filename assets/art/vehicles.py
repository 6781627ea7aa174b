"""The four classes of vehicle. `heading` is how far the model will be turned, in degrees."""

from __future__ import annotations

from collections.abc import Callable

from coachwork import (
    CHROME,
    DARK_GLASS,
    HEADLAMP,
    PALE_GLASS,
    TAIL_LAMP,
    TRIM,
    cabin,
    emblem,
    lamps,
    lid,
    metallic,
    spare_wheel,
    stripe,
    wheel_arch,
    wheels,
)
from kit import ball, box, egg, group, hoop, puff, slab, top_of, tube
from liveries import Livery
from shapes import WHITE, blend, curve, mirrored, oval, rectangle, rounded


def compact(livery: Livery, heading: int) -> None:
    """A short, round bubble with frog eyes and a white disc for a roof."""
    paint = metallic(livery.paint, livery.dark, 0.08, 0.19)
    wheels((0.21, -0.21), 0.25, 0.09)
    top = top_of(puff(oval(0, 0, 0.435, 0.305, 2.05), 0.14, 0.115, paint, "lacquer", 2.5))
    for side in (1, -1):
        for x in (0.21, -0.21):
            puff(oval(x, 0.205 * side, 0.13, 0.075), 0.16, 0.065, paint, "lacquer")
        ball((0.33, 0.145 * side, 0.2), 0.068, CHROME, "metal")
        ball((0.342, 0.145 * side, 0.216), 0.059, HEADLAMP, "lamp")
        ball((-0.355, 0.135 * side, 0.185), 0.032, TAIL_LAMP, "lamp")
        bumper = curve([(0.385, -0.15, 0.09), (0.46, 0, 0.09), (0.385, 0.15, 0.09)]) * (side, 1, 1)
        tube(bumper, 0.022, CHROME, "metal")
    stripe(top, -0.43, 0.43, 0, 0.034, livery.on_paint)
    roof = (-0.055, 0.212, 0.205, 0.31)
    cabin((-0.005, 0.3, 0.232, 0.22), roof, paint, 2.1, ((0, 58),), DARK_GLASS)
    # The roof is flat on top, or the symbol would seem to slide off it in the tilted view.
    disc = slab(oval(roof[0], 0, 0.222, 0.212, 2.15), 0.315, 0.02, WHITE, "gilt", 0.018)
    emblem(disc, roof[0], 0.16, livery, heading, livery.on_white)


def sedan(livery: Livery, heading: int) -> None:
    """A long, square-cornered saloon with a dark roof: the compact's opposite in shape and tone."""
    paint = metallic(livery.paint, livery.dark, 0.08, 0.2)
    wheels((0.3, -0.29), 0.262, 0.085)
    top = top_of(puff(oval(0, 0, 0.478, 0.29, 14), 0.145, 0.09, paint, "lacquer", 4))
    bonnet = puff(oval(0.33, 0, 0.135, 0.125, 7), 0.225, 0.03, paint, "lacquer", 2.6)
    stripe(top_of(bonnet), 0.22, 0.462, 0, 0.03, livery.on_paint)
    stripe(top, -0.472, -0.29, 0, 0.03, livery.on_paint)
    for side in (1, -1):
        box((0.468 * side, 0, 0.09), (0.024, 0.27, 0.026), CHROME, "metal")
        box((0.435, 0.2 * side, 0.215), (0.036, 0.062, 0.025), HEADLAMP, "lamp")
        box((-0.452, 0.19 * side, 0.205), (0.02, 0.07, 0.022), TAIL_LAMP, "lamp")
        egg(top(0.16, 0.272 * side), (0.022, 0.04, 0.03), livery.paint, "lacquer")
    roof, dark = (-0.065, 0.195, 0.19, 0.31), blend(livery.dark, "#101420", 0.5)
    cabin((-0.025, 0.275, 0.215, 0.225), roof, dark, 9, ((0, 41),), PALE_GLASS)
    emblem(lid(roof, 9, dark, "matte", 0.028), roof[0], 0.168, livery, heading, "#ffffff")


def suv(livery: Livery, heading: int) -> None:
    """An off-roader: fat black wheel arches, a black roof rack, a tapering bonnet and a spare wheel."""
    paint = metallic(livery.paint, livery.dark, 0.14, 0.32)
    wheels((0.56, -0.42), 0.375, 0.16)
    plan = rounded(mirrored([(0.89, 0.28), (0.25, 0.37), (-0.7, 0.37)]), 0.14)
    top = top_of(slab(plan, 0.25, 0.13, paint, "lacquer", 0.06))
    bonnet = puff(oval(0.59, 0, 0.27, 0.21, 4), 0.36, 0.07, paint, "lacquer", 2.4)
    lamps(top, 0.835, -0.66, 0.2, 0.072)
    tube(
        curve([(0.86, -0.2, 0.25), (0.96, -0.17, 0.27), (0.96, 0.17, 0.27), (0.86, 0.2, 0.25)]), 0.028, CHROME, "metal"
    )
    for side in (1, -1):
        for x in (0.56, -0.42):
            wheel_arch(x, side)
        tube([(-0.14, 0.385 * side, 0.2), (0.28, 0.385 * side, 0.2)], 0.035, CHROME, "metal")
        stripe(top_of(bonnet), 0.4, 0.845, 0.062 * side, 0.036, livery.on_paint)
    with group((-0.775, 0, 0.36), (0, -22, 0)):
        spare_wheel()
    panes = ((0, 41), *((side * b, 12) for side in (1, -1) for b in (62, 90, 118)))
    roof = (-0.19, 0.4, 0.3, 0.5)
    cabin((-0.1, 0.53, 0.325, 0.36), roof, paint, 7, panes, DARK_GLASS)
    deck = lid(roof, 7, paint, "lacquer", 0.04)
    hoop(rectangle(roof[0], 0, 0.385, 0.295, 0.1), 0.55, 0.03, TRIM, "satin")
    emblem(deck, roof[0], 0.245, livery, heading, livery.on_paint, not livery.pale)


def van(livery: Livery, heading: int) -> None:
    """One big, square box with a white roof in a painted border, behind a narrow stub of a cab."""
    paint = metallic(livery.paint, livery.dark, 0.1, 0.3)
    wheels((0.68,), 0.29, 0.12)
    wheels((-0.52,), 0.365, 0.13)
    top = top_of(puff(oval(0.66, 0, 0.3, 0.33, 4), 0.21, 0.13, paint, "lacquer", 3))
    box((0.94, 0, 0.12), (0.035, 0.24, 0.04), CHROME, "metal", 0.04)
    lamps(top, 0.905, 0.42, 0.18, 0.066)
    roof = (0.55, 0.14, 0.265, 0.44)
    cabin((0.62, 0.24, 0.305, 0.3), roof, paint, 5, ((0, 41), (75, 24), (-75, 24)), DARK_GLASS)
    lid(roof, 5, paint, "lacquer", 0.04)
    puff(oval(-0.245, 0, 0.715, 0.425, 18), 0.34, 0.19, paint, "lacquer", 7)
    for side in (1, -1):
        egg((0.72, 0.36 * side, 0.35), (0.03, 0.055, 0.04), livery.paint, "lacquer")
        egg((-0.955, 0.3 * side, 0.3), (0.025, 0.05, 0.07), TAIL_LAMP, "lamp")
    panel = box((-0.245, 0, 0.525), (0.57, 0.295, 0.02), WHITE, "gilt", 0.03)
    hoop(rectangle(-0.245, 0, 0.572, 0.297, 0.04), 0.53, 0.013, livery.on_white, "matte")
    for x in (-0.73, -0.63, 0.14, 0.24):
        tube([(x, -0.2, 0.54), (x, 0.2, 0.54)], 0.014, blend(livery.paint, WHITE, 0.55), "gilt")
    emblem(panel, -0.245, 0.248, livery, heading, livery.on_white)


Vehicle = Callable[[Livery, int], None]
CLASSES: dict[Vehicle, int] = {compact: 1, sedan: 1, suv: 2, van: 2}  # length in cells
