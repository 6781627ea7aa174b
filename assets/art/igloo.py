"""An igloo with a fire inside. It stands on the origin with its door towards +Z."""

from __future__ import annotations

from math import tau

import numpy as np

from buildings import arch
from fittings import flag, put
from kit import ball, box, egg, group, lathe, move, puff, slab, tube, vertices
from ornaments import gift, holly
from props import IRON, fir, mound
from shapes import FAIRY_LIGHTS, RED, arc, blend, fade, oval

RADIUS, JOINT = 0.56, "#1860d0"
ICE = ("#74b8f4", "#b8dcfc")


def ice_block(bearing: float, width: float, elevation: float, tint: str) -> None:
    """A block bent to the dome. Angles are in radians."""
    part = puff(oval(bearing, elevation, width * 0.49, 0.135, 9), RADIUS, 0.028, tint, "satin", 5)
    around, up, r = vertices(part).T
    bent = np.c_[np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)] * r[:, None]
    part.data.vertices.foreach_set("co", bent.ravel())
    part.data.update()


def porch() -> None:
    slab(arch(0.24, 0.4), 0.5, 0.17, JOINT, "skin", 0.005)
    for z in (0.46, 0.62):
        for turn in range(-72, 73, 36):
            move(box((0, 0.215, z), (0.07, 0.045, 0.077), ICE[1], "satin", 0.025), (0, 0.17, 0), (0, 0, turn))
        for x in (-0.215, 0.215):
            box((x, 0.095, z), (0.045, 0.072, 0.077), ICE[1], "satin", 0.025)
    slab(arch(0.165, 0.33), 0.67, 0.008, fade((0, 1, 0), {0.04: "#ffe060", 0.32: "#f87810"}), "fire", 0.003)
    with group((0, 0.41, 0.71), scale=0.6):
        holly()


def igloo() -> None:
    with group((0, 0, 0.1)):
        mound(0.7, 0.74)
    profile = arc(0, 0, RADIUS, 0, 90)
    lathe(profile, JOINT, "skin")
    rng = np.random.default_rng(2)
    for course, count in enumerate((12, 12, 10, 8, 5)):
        for i in range(count):
            ice_block((i + course / 2) * tau / count, tau / count, 0.19 + course * 0.275, blend(*ICE, rng.uniform()))
    egg((0, RADIUS, 0), (0.09, 0.035, 0.09), ICE[1], "satin")
    put(porch, (0, 0, -0.04), 1.1)
    angles = np.linspace(0, tau, 145)
    elevation = 0.84 - 0.16 * abs(np.sin(angles * 3))
    wire = np.c_[np.cos(elevation) * np.sin(angles), np.sin(elevation), np.cos(elevation) * np.cos(angles)]
    tube(wire * (RADIUS + 0.035), 0.009, IRON, "satin")
    for i, at in enumerate(wire[4::8]):
        ball(at * (RADIUS + 0.055), 0.034, FAIRY_LIGHTS[i % 6], "glass")
    flag((0, RADIUS, 0), 0.4, RED)
    put(fir, (-0.47, 0.03, 0.46), 0.4)
    put(lambda: gift(RED), (0.45, 0.03, 0.5), 0.24, 10)
