"""The two vehicles that have no colour: the hypercar and the tow truck."""

from __future__ import annotations

import numpy as np

from coachwork import CHROME, DARK_GLASS, RUBBER, cabin, lamps, lid, stripe, wheels
from kit import ball, box, egg, hoop, move, puff, slab, top_of, tube
from shapes import GOLD, RED, WHITE, arc, at_height, fade, mirrored, oval, rounded, smooth, star

SPECTRUM = ("#a030ff", "#2860ff", "#00c8f0", "#28e040", "#ffe400", "#ff7a08", "#ff1450")


def hypercar() -> None:
    """A rainbow racer with a jewel canopy, gold wheels and a gold wing."""
    paint = fade((1, 0, 0), dict(zip(np.linspace(-0.36, 0.42, 7).tolist(), SPECTRUM, strict=True)))
    wheels((0.27,), 0.212, 0.082, GOLD)
    wheels((-0.24,), 0.225, 0.095, GOLD)
    plan = smooth(mirrored([(0.5, 0.1), (0.38, 0.225), (0.03, 0.195), (-0.25, 0.255), (-0.47, 0.21)]), 0.2)
    hull = [puff(plan, 0.125, 0.085, paint, "lacquer", 2.8)]
    hoop(plan * 1.01, 0.085, 0.015, GOLD, "gold")
    for side in (1, -1):
        hull.append(egg((0.27, 0.16 * side, 0.15), (0.18, 0.075, 0.07), paint, "lacquer"))
        hull.append(egg((-0.22, 0.175 * side, 0.16), (0.22, 0.085, 0.08), paint, "lacquer"))
    top = top_of(*hull)
    for side in (1, -1):
        tube([top(0.445, 0.1 * side), top(0.36, 0.175 * side)], (0.016, 0.027), "#ffffff", "fire")
        egg((0.13, 0.21 * side, 0.215), (0.018, 0.034, 0.018), GOLD, "gold")
        box((-0.4, 0.1 * side, 0.24), (0.03, 0.012, 0.07), RUBBER, "satin")
        box((-0.425, 0.25 * side, 0.31), (0.068, 0.014, 0.04), GOLD, "gold")
        stripe(top, 0.2, 0.485, 0.024 * side, 0.013, "#ffffff")
    canopy = smooth(mirrored([(0.25, 0.09), (0.08, 0.15), (-0.14, 0.13), (-0.31, 0.04)]))
    hoop(canopy, 0.205, 0.014, GOLD, "gold")
    puff(canopy, 0.2, 0.1, fade((1, 0, 0), {-0.1: "#140a38", 0.25: "#183c98"}), "glass")
    puff(oval(-0.425, 0, 0.052, 0.25, 8), 0.315, 0.02, "#ffd028", "gold", 2.4)
    puff(smooth(star(4, 0.17, 0.058), 0.08) * (1.1, 0.9) - (0.01, 0), 0.3, 0.035, "#ffffff", "lamp", 1.4)


def tow() -> None:
    """A white cab with beacons, a hazard-striped deck and a red crane."""
    wheels((0.3, -0.24), 0.222, 0.1)
    top = top_of(puff(oval(0.235, 0, 0.245, 0.235, 4.5), 0.185, 0.1, WHITE, "candy", 3.2))
    stripe(top, 0.25, 0.474, 0, 0.05, RED)
    lamps(top, 0.44, 0.1, 0.145, 0.05)
    box((0.475, 0, 0.1), (0.03, 0.21, 0.032), CHROME, "metal")
    box((0.47, 0, 0.18), (0.016, 0.075, 0.03), RUBBER, "satin")
    roof = (0.115, 0.115, 0.185, 0.41)
    cabin((0.165, 0.185, 0.212, 0.26), roof, WHITE, 5, ((0, 41), (85, 30), (-85, 30), (180, 30)), DARK_GLASS)
    lid(roof, 5, WHITE, "candy")
    box((-0.235, 0, 0.19), (0.225, 0.225, 0.055), "#ffd000", "candy", 0.03)
    for side, beacon in ((1, "#ff1020"), (-1, "#0878ff")):
        puff(oval(0.115, 0.082 * side, 0.048, 0.078, 4), 0.46, 0.04, beacon, "glass", 3)
        puff(oval(0.3, 0.205 * side, 0.14, 0.052, 3), 0.195, 0.045, RED, "candy", 2.4)
        for x in (-0.1, -0.23, -0.36):
            bar = np.array([(x - 0.06, 0.205), (x - 0.01, 0.06), (x + 0.055, 0.06), (x + 0.005, 0.205)])
            slab(rounded((bar * (1, side))[::side], 0.008), 0.24, 0.008, RUBBER, "matte", 0.002)
        tube([(-0.27, 0.04 * side, 0.24), (-0.25, 0.04 * side, 0.38)], 0.018, CHROME, "metal")
    egg((-0.09, 0, 0.27), (0.075, 0.09, 0.075), RED, "candy")
    tube([(-0.09, 0, 0.29), (-0.42, 0, 0.51)], (0.058, 0.042), RED, "candy")
    ball((-0.43, 0, 0.515), 0.055, GOLD, "gold")
    tube([(-0.47, 0, 0.5), (-0.485, 0, 0.39)], 0.011, RUBBER, "satin")
    hook = np.vstack([[(0, 0.085)], arc(0, 0, 0.05, 100, 370, 20)])
    move(tube(at_height(hook, 0), (0.02, 0.022, 0.012), CHROME, "metal"), (-0.485, 0, 0.315), (90, 0, 180))
