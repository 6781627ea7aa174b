"""Parts that vehicles share. A vehicle stands on Z = 0 with its nose towards +X."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import radians

import numpy as np

from canvas import bump
from kit import (
    Part,
    Surface,
    decal,
    egg,
    group,
    hoop,
    lathe,
    material,
    move,
    normals,
    parts,
    puff,
    skin,
    slab,
    vertices,
)
from liveries import Livery, turned
from shapes import Colour, blend, curve, fade, oval, squircle

RUBBER, CHROME, HEADLAMP, TAIL_LAMP = "#23252d", "#e4eaf2", "#fff6c8", "#e00014"
TRIM, TRIM_EDGE = "#14161c", "#a8b8c8"
DARK_GLASS, PALE_GLASS = ("#061230", "#1858a8"), ("#2890e0", "#a0e4ff")
Level = tuple[float, float, float, float]  # centre x, half length, half width, z
Panes = Sequence[tuple[float, float]]  # bearing from the nose and half width, in degrees


def metallic(paint: str, dark: str, sill: float, shoulder: float) -> Colour:
    """Metallic paint darkens as it turns away from the eye, so it is graded from sill to shoulder."""
    return fade((0, 0, 1), {sill: blend(paint, dark, 0.45), shoulder: paint})


def polish() -> None:
    """Paint a sheen on the posed bodywork: under lights alone, flat panels look like enamel."""
    for part in parts():
        if part.data.materials[0] == material("lacquer"):
            points, layer = vertices(part), part.data.color_attributes["Color"].data
            facing = normals(part) @ (-0.5, 0.62, 0) + points @ (-0.3, 0.62, 0)
            sheen = (bump(facing - 0.3, 0.17) + 0.45 * bump(facing + 0.62, 0.12))[:, None]
            rgba = np.empty(len(points) * 4, dtype=np.float32)
            layer.foreach_get("color", rgba)
            rgb = rgba.reshape(-1, 4)[:, :3]
            rgb[:] = np.minimum(rgb * (0.84 + 0.5 * sheen) + np.sqrt(rgb + 0.006) * 0.18 * sheen, 1)
            layer.foreach_set("color", rgba)


def wheels(axles: Sequence[float], track: float, r: float, rim: str = CHROME) -> None:
    tyre = curve([(0, -0.45), (1, -0.45), (1, 0.45), (0, 0.45)], 0.2)[::3] * r
    for x in axles:
        for side in (1, -1):
            move(lathe(tyre, RUBBER, "satin"), (x, track * side, r))
            egg((x, (track + r * 0.42) * side, r), (r * 0.6, r * 0.14, r * 0.6), rim, "skin")
            egg((x, (track + r * 0.52) * side, r), (r * 0.24, r * 0.1, r * 0.24), "#687490", "satin")


def wheel_arch(x: float, side: int) -> None:
    """A big wheel under a black flare, edged in grey so that it shows against asphalt."""
    flare = oval(x, 0.37 * side, 0.21, 0.088, 4.5)
    puff(flare, 0.33, 0.075, TRIM, "satin", 3)
    hoop(flare, 0.345, 0.02, TRIM_EDGE, "gilt")


def spare_wheel() -> None:
    """Lying flat about the origin, so that it shows as a ring from above."""
    hoop(oval(0, 0, 0.195, 0.195), 0.01, 0.019, TRIM_EDGE, "gilt")
    hoop(oval(0, 0, 0.135, 0.135), 0, 0.062, TRIM, "satin")
    egg((0, 0, 0.03), (0.088, 0.088, 0.035), CHROME, "skin")
    egg((0, 0, 0.06), (0.03, 0.03, 0.015), "#687490", "satin")


def cabin(base: Level, roof: Level, paint: Colour, power: float, panes: Panes, glass: tuple[str, str]) -> None:
    """Glazed walls between two levels."""

    def wall(bearing: float, v: float, swell: float = 0) -> Sequence[float]:
        x, rx, ry, _ = np.add(base, np.subtract(roof, base) * (0.6 * v + 0.4 * v * v))
        c, s = squircle(radians(bearing), power)
        return x + (rx + swell) * c, (ry + swell) * s, base[3] + (roof[3] - base[3]) * v

    skin([[wall(b, v) for b in range(0, 360, 4)] for v in np.linspace(-0.3, 1, 9)], paint, "lacquer", capped=True)
    tint = fade((0, 0, 1), {base[3]: glass[0], roof[3]: glass[1]})
    for bearing, half in panes:
        decal(oval(bearing, 0.53, half, 0.39, 7)[::2], partial(wall, swell=0.004), tint, "glass", 0.003)


def lid(roof: Level, power: float, colour: Colour, finish: str, dome: float = 0.036) -> Part:
    return puff(oval(roof[0], 0, roof[1] + 0.006, roof[2] + 0.006, power), roof[3], dome, colour, finish, 2.5)


def lamps(top: Surface, nose: float, tail: float, y: float, r: float = 0.055) -> None:
    for side in (y, -y):
        egg(np.subtract(top(nose, side), (0, 0, r * 0.3)), (r * 0.75, r * 1.1, r * 0.75), HEADLAMP, "lamp")
        egg(np.subtract(top(tail, side), (0, 0, r * 0.2)), (r * 0.45, r * 1.1, r * 0.55), TAIL_LAMP, "lamp")


def stripe(top: Surface, start: float, stop: float, y: float, half: float, colour: str) -> None:
    """A painted band along the vehicle, which also shows the way it drives."""
    section = ((-1, -0.002), (-0.9, 0.005), (0, 0.005), (0.9, 0.005), (1, -0.002), (0, -0.03))
    xs = np.linspace(start, stop, 28)
    skin([[np.add(top(x, y + half * at), (0, 0, lift)) for at, lift in section] for x in xs], colour, "gilt")


def emblem(roof: Part, x: float, size: float, livery: Livery, heading: int, fill: str, border: bool = False) -> None:
    """The colour's symbol, turned so that it stays upright on screen."""
    outline = turned(livery.symbol, -heading) * size
    with group((x, 0, float(vertices(roof)[:, 2].max()))):
        if livery.hole:
            outer, inner = float(outline.max()), livery.hole * size
            profile = curve([(outer, -0.02), (outer, 0.012), (inner, 0.012), (inner, -0.02)], 0.04)
            move(lathe(profile, fill, "gilt"), turn=(90, 0, 0))
        else:
            slab(outline, -0.004, 0.016, fill, "gilt", 0.002)
        if border:
            for edge in [outline] + ([oval(0, 0, 1, 1) * livery.hole * size] if livery.hole else []):
                hoop(edge, 0.006, 0.011, livery.dark, "matte")
