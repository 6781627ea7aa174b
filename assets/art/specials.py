"""Crackers and gift boxes, which are the Striped and Wrapped tiles, and the Rainbow Star. Only specials glow."""

from __future__ import annotations

from functools import cache, partial
from math import tau

import numpy as np
from PIL import Image

from canvas import alpha, blur, bump, ease, grid, stack, twinkle, wash
from kit import ball, box, group, hoop, lathe, move, pose, puff, skin, tube
from ornaments import bow, facet
from shapes import GOLD, blend, curve, fade, oval, ramp, rounded, srgb, star
from studio import CELL, SPRITE, Catalogue, outlined, photograph, retouch
from tiles import TILES, Tile

X, Y = grid(SPRITE, SPRITE, CELL)
FRAME = ease(np.maximum(abs(X), abs(Y)), 0.622, 0.54)  # no glow may reach the sprite's edge
SPECTRUM = ("#ff1c3c", "#ff7c08", "#ffd800", "#30d828", "#00d0d8", "#1874ff", "#8430ff", "#ff38c8")


def halo(sprite: Image.Image, colour: str) -> Image.Image:
    shape = alpha(sprite)
    return stack(
        wash(colour, np.clip(blur(shape, 8) * 1.1, 0, 1) * FRAME), wash("#ffffff", blur(shape, 1.8) * 2 * FRAME)
    )


@cache
def sticker(name: str) -> Image.Image:
    """The plain tile with a white border, which keeps its outline on paper of its own colour."""
    tile = TILES[name]
    tile.model()
    pose(scale=0.92)
    shot = outlined(outlined(photograph(tight=True), tile.dark, 2), "#ffffff", 11)
    return retouch(shot, tile.dark, drop=5, shadow=0.8, line=2.4)


def emblem(name: str, scale: float, y: float) -> Image.Image:
    size, sheet = round(SPRITE * scale), Image.new("RGBA", (SPRITE, SPRITE))
    corner = (SPRITE - size) // 2
    sheet.paste(sticker(name).resize((size, size), Image.Resampling.LANCZOS), (corner, corner - round(y * CELL)))
    return sheet


def cracker(tile: Tile) -> None:
    """Lies along Y. The waists are deep, so that the outline still reads in a small cell."""
    barrel = [(0, -0.35), (0.06, -0.34), (0.235, -0.275), (0.245, 0), (0.235, 0.275), (0.06, 0.34), (0, 0.35)]
    lathe(curve(barrel, 0.15), tile.paper, "candy")
    around = np.linspace(0, tau, 160, endpoint=False)
    teeth = abs((around * 8 / tau) % 1 * 2 - 1)
    for turn in (0, 180):
        with group(turn=(0, 0, turn)):
            rings = []
            for t in np.linspace(0, 1, 12):
                r = (0.06 + 0.19 * t**1.05) * (1 + 0.1 * t * (teeth - 0.5))
                y = 0.345 + t * (0.145 + 0.06 * teeth)
                rings.append(np.c_[r * np.cos(around), y, -r * np.sin(around)])
            skin(rings, fade((0, 1, 0), {0.38: tile.paper, 0.55: tile.glow}), "candy")
            tube(rings[-1][79:], 0.02, "#fff0a8", "lamp")
            for y, r, width in ((0.345, 0.065, 0.028), (0.245, 0.228, 0.018)):
                move(hoop(oval(0, 0, r, r), 0, width, GOLD, "gold"), (0, y, 0), (90, 0, 0))


def striped(name: str, row: bool) -> Image.Image:
    tile = TILES[name]
    cracker(tile)
    pose(turn=(0, 0, 90 if row else 0))
    body = retouch(photograph(tight=True), tile.dark, shadow=0, line=1.4)
    along, off = (X, Y) if row else (Y, X)
    streak = bump(off, 0.1) * ease(abs(along), 0.625, 0.5)
    return stack(wash(tile.glow, streak), halo(body, tile.glow), body, emblem(name, 0.6, 0))


def gift_box(tile: Tile) -> None:
    """Square on, where the present that must be brought down is seen from a corner."""
    paper = fade((-0.3, 1, 0), {-0.55: blend(tile.paper, tile.dark, 0.2), 0.1: tile.paper})
    box((0, -0.12, 0), (0.415, 0.35, 0.2), paper, "candy", 0.04)
    box((0, 0.245, 0), (0.47, 0.085, 0.23), blend(tile.paper, tile.glow, 0.3), "candy", 0.035)
    tube([(-0.455, 0.165, 0.225), (0.455, 0.165, 0.225)], 0.017, GOLD, "gold")
    box((0, -0.12, 0), (0.075, 0.356, 0.21), tile.band, "gold")
    box((0, 0.245, 0), (0.08, 0.092, 0.245), tile.band, "gold")


def wrapped(name: str) -> Image.Image:
    tile = TILES[name]
    gift_box(tile)
    with group(to=(0, 0.385, 0.25), scale=(1.15, 1, 1)):
        bow(tile.band, blend(tile.band, "#401000", 0.55), "gold")
    body = retouch(photograph(tight=True), tile.dark, shadow=0, line=1.4)
    glints = twinkle(X + 0.39, Y - 0.29, 0.16) + twinkle(X - 0.38, Y + 0.4, 0.1)
    return stack(halo(body, tile.glow), body, emblem(name, 0.66, -0.115), wash("#ffffff", glints))


def rainbow_star() -> None:
    """Eight jewelled points, so that it never passes for the five-point biscuit."""
    points = star(8, 0.49, 0.295)
    points[2::4] *= 0.94
    puff(rounded(points * 1.14, 0.04), -0.03, 0.03, GOLD, "gold", 4)
    hoop(rounded(points * 1.06, 0.03), 0.01, 0.02, "#ffd840", "gold")
    for i, hue in enumerate(SPECTRUM):
        tip = points[-2 * i]
        for side, tint in ((1, blend(hue, "#ffffff", 0.1)), (-1, blend(hue, "#200040", 0.26))):
            corners = [(0, 0, 0.2), (*tip, 0.03), (*points[(side - 2 * i) % 16], 0.0)]
            facet(corners[::side], tint)
        tube([(0, 0, 0.2), (*points[(1 - 2 * i) % 16], 0.005)], 0.009, "#ffd840", "gold")
        tube([(0, 0, 0.2), (*tip, 0.03)], 0.004, blend(hue, "#ffffff", 0.6), "lamp")
    hoop(oval(0, 0, 0.125, 0.125), 0.17, 0.022, "#ffd840", "gold")
    ball((0, 0, 0.15), 0.115, fade((0.4, -0.9, 0), {-0.05: "#ffffff", 0.12: "#d8b8ff"}), "lamp")


def rainbow() -> Image.Image:
    rainbow_star()
    pose(scale=1.02)
    body = retouch(photograph(), "#4a1c00", shadow=0, line=1.6)
    r, turn = np.hypot(X, Y), np.arctan2(X, Y) / tau % 1
    hues = ramp(turn, {i / 8: hue for i, hue in enumerate((*SPECTRUM, SPECTRUM[0]))}, srgb) * 0.88 + 0.12
    glints = twinkle(X + 0.02, Y - 0.02, 0.27) + twinkle(X - 0.4, Y - 0.42, 0.12) + twinkle(X + 0.42, Y + 0.4, 0.1)
    rim = wash("#ffffff", blur(alpha(body), 2.4) * 2 * FRAME)
    return stack(wash(hues, blur(alpha(body), 12) * 2 * ease(r, 0.625, 0.4)), rim, body, wash("#ffffff", glints))


SPRITES: Catalogue = {"rainbow": rainbow}
for _name in TILES:
    SPRITES[f"{_name}-row"] = partial(striped, _name, True)
    SPRITES[f"{_name}-column"] = partial(striped, _name, False)
    SPRITES[f"{_name}-wrapped"] = partial(wrapped, _name)
