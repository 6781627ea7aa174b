"""Fairy-light bulbs, which are drawn small over a tile's corner and so have heavy keylines."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from canvas import alpha, blur, ease, grid, stack, twinkle, wash
from kit import drum, group, lathe, tube
from shapes import GOLD, Array, at_height, blend, curve, ramp
from studio import CELL, SPRITE, Catalogue, outlined, photograph, retouch

X, Y = grid(SPRITE, SPRITE, CELL)
GLOW = ease(np.hypot(X, Y), 0.62, 0.42)  # no glow may reach the sprite's edge
KEYLINE = "#0c0c24"
LIT = ("#ff1828", "#ffcc00", "#20e038", "#2098ff")


def bulb(glass: str, lit: bool, socket: str = "#188038") -> None:
    """Points up, about 0.9 long and centred on the origin."""

    def shine(points: Array) -> Array:
        off = np.hypot(points[:, 0], (points[:, 1] - 0.06) * 0.72)
        return ramp(off, {0.07: "#fffff0", 0.13: blend(glass, "#fff8c0", 0.6), 0.22: glass})

    profile = curve([(0, -0.24), (0.14, -0.24), (0.31, -0.06), (0.29, 0.2), (0.1, 0.45), (0, 0.48)])
    lathe(profile, shine if lit else glass, "fire" if lit else "candy")
    drum(0.15, -0.43, -0.2, socket, "candy", 0.2)
    drum(0.175, -0.26, -0.19, GOLD if lit else "#a8b0c0", "gold", 0.3)
    if not lit:
        filament = curve(
            [(-0.04, -0.14), (-0.11, 0.1), (-0.04, 0.14), (0, 0.05), (0.04, 0.14), (0.11, 0.1), (0.04, -0.14)]
        )
        tube(at_height(filament, 0.29), 0.016, blend(glass, KEYLINE, 0.55), "matte")


def shot(glass: str, lit: bool, socket: str, scale: float = 1) -> Image.Image:
    with group(turn=(0, 0, -24), scale=scale):
        bulb(glass, lit, socket)
    return photograph()


def off() -> Image.Image:
    return retouch(outlined(shot("#7c849c", False, "#586074"), KEYLINE, 9), KEYLINE, shadow=0.6)


def next_to_light() -> Image.Image:
    rimmed = outlined(outlined(shot("#a0acc8", False, "#188038", 0.9), KEYLINE, 6), "#ffffff", 17)
    return retouch(outlined(rimmed, KEYLINE, 5), KEYLINE, shadow=0)


def lit(glass: str) -> Image.Image:
    dark = blend(glass, KEYLINE, 0.82)
    body = retouch(outlined(shot(glass, True, "#188038"), dark, 9), dark, shadow=0)
    halo = wash(blend(glass, "#ffffff", 0.5), blur(alpha(body), 15) * 3 * GLOW)
    return stack(halo, body, wash("#ffffff", twinkle(X + 0.12, Y - 0.22, 0.2)))


def swag() -> Image.Image:
    x = np.linspace(-0.52, 0.52, 80)
    for start in (0, np.pi):
        twist = x * 30 + start
        tube(np.c_[x, 0.19 + 0.8 * x**2 + 0.018 * np.sin(twist), 0.018 * np.cos(twist)], 0.026, "#28a848", "candy")
    for at, turn, glass in (((-0.365, 0.03), 166, LIT[0]), ((0, -0.13), 180, LIT[1]), ((0.365, 0.03), 194, LIT[3])):
        with group((*at, 0.05), (0, 0, turn), (0.62, 0.7, 0.62)):
            bulb(glass, True)
    body = retouch(photograph(), KEYLINE, shadow=0, line=1.8)
    tint = ramp(X, {-0.3: "#ffb0a8", 0: "#fff0a0", 0.3: "#b0e0ff"})
    return stack(wash(tint, blur(alpha(body), 10) * 1.3 * GLOW * ease(Y, 0.25, 0)), body)


SPRITES: Catalogue = {
    "bulb-off": off,
    "bulb-next": next_to_light,
    **{f"bulb-lit-{number}": partial(lit, glass) for number, glass in enumerate(LIT, 1)},
    "lights": swag,
}
