"""Striped and wrapped tiles, and the Rainbow Star. Only specials glow."""

from __future__ import annotations

from functools import partial
from math import pi, tau

import numpy as np
from PIL import Image

from canvas import alpha, blur, bump, ease, grid, stack, twinkle, wash
from kit import ball, group, hoop, material, parts, pose, puff, skin, tube
from ornaments import facet
from shapes import GOLD, RED, blend, fade, linear, oval, ramp, rounded, srgb, star
from studio import CELL, SPRITE, Catalogue, photograph, retouch
from tiles import TILES, Tile

X, Y = grid(SPRITE, SPRITE, CELL)
FRAME = ease(np.maximum(abs(X), abs(Y)), 0.622, 0.54)  # no glow may reach the sprite's edge
SPECTRUM = ("#ff1c3c", "#ff7c08", "#ffd800", "#30d828", "#00d0d8", "#1874ff", "#8430ff", "#ff38c8")


def stripe(finish: str, across: tuple[float, float, float], colour: str, offset: float) -> None:
    """Band every part of one finish. A shader keeps the edges crisp on any mesh."""
    banded = material(finish).copy()
    nodes, links = banded.node_tree.nodes, banded.node_tree.links
    dot = nodes.new("ShaderNodeVectorMath")
    dot.operation, dot.inputs[1].default_value = "DOT_PRODUCT", across
    links.new(nodes.new("ShaderNodeNewGeometry").outputs["Position"], dot.inputs[0])
    value = dot.outputs["Value"]
    for operation, operand in (("SUBTRACT", offset), ("PINGPONG", 0.11), ("LESS_THAN", 0.043)):
        step = nodes.new("ShaderNodeMath")
        step.operation, step.inputs[1].default_value = operation, operand
        links.new(value, step.inputs[0])
        value = step.outputs[0]
    band, mix = nodes.new("ShaderNodeBsdfPrincipled"), nodes.new("ShaderNodeMixShader")
    for socket in ("Base Color", "Emission Color"):
        band.inputs[socket].default_value = (*linear(colour), 1)
    band.inputs["Emission Strength"].default_value = 0.1
    band.inputs["Roughness"].default_value = 0.2
    band.inputs["Specular IOR Level"].default_value = 0.15
    for source, socket in zip((value, nodes["Principled BSDF"].outputs[0], band.outputs[0]), mix.inputs, strict=True):
        links.new(source, socket)
    links.new(mix.outputs[0], nodes["Material Output"].inputs["Surface"])
    for part in parts():
        if part.data.materials[0] == material(finish):
            part.data.materials[0] = banded


def halo(sprite: Image.Image, colour: str) -> Image.Image:
    shape = alpha(sprite)
    return stack(
        wash(colour, np.clip(blur(shape, 9) * 1.7, 0, 1) * FRAME), wash("#ffffff", blur(shape, 2.6) * 2.2 * FRAME)
    )


def striped(name: str, row: bool) -> Image.Image:
    tile = TILES[name]
    tile.bare()
    pose(scale=0.9 if row else 0.84)
    bend = 0.12 if name in ("bauble", "cane", "bell") else 0  # curves the bands round a plump body
    across = (0, 1, bend) if row else (1, 0, bend * 0.5)
    stripe(tile.striped, across, RED if name == "cane" else "#ececf0", 0.0 if row else 0.01)
    body = retouch(photograph(), tile.dark, shadow=0)
    for turn in (0, 180) if row else (90, 270):
        with group(turn=(0, 0, turn)):
            chevron = rounded([(0.375, -0.21), (0.62, 0), (0.375, 0.21), (0.41, 0)], 0.05)
            puff(chevron, 0, 0.02, "#ffb410", "fire", 4)
            puff((chevron - (0.485, 0)) * 0.74 + (0.485, 0), 0.03, 0.03, "#fff8d0", "lamp")
    arrows = retouch(photograph(), "#4a1c00", shadow=0, line=1.5)
    along, off = (X, Y) if row else (Y, X)
    streak = bump(off, 0.15) * ease(abs(along), 0.62, 0.35)
    return stack(wash(tile.glow, streak), halo(body, tile.glow), body, arrows)


def wrapper(tile: Tile) -> None:
    """A clear round sweet wrapper with twisted ends. Its lining is dark so that the tile stands out."""
    puff(oval(0, 0, 0.43, 0.43), -0.3, 0.03, blend(tile.dark, "#080418", 0.35), "fire")
    hoop(oval(0, 0, 0.435, 0.435), -0.22, 0.022, tile.bright, "candy")
    around = np.linspace(0, tau, 140, endpoint=False)
    pleats = np.cos(around * 11)
    for turn in (45, 225):
        with group(turn=(0, 0, turn), to=(0, 0, -0.25)):
            rings = []
            for t in np.linspace(0, 1, 16):
                y = (0.06 + 0.165 * t**0.85) * np.cos(around)
                x = 0.44 + t * (0.225 + 0.012 * pleats) - 1.4 * t * y**2
                rings.append(np.c_[x, y, (0.04 + 0.035 * t + 0.024 * t * pleats) * np.sin(around)])
            skin(rings, tile.bright, "candy")
            tube(rings[-1][:70] + (0, 0, 0.004), 0.012, "#fff4d0", "lamp")
            tube([(0.465, -0.055, 0.06), (0.465, 0.055, 0.06)], 0.03, GOLD, "gold")


def wrapped(name: str) -> Image.Image:
    tile = TILES[name]
    wrapper(tile)
    foil = retouch(photograph(), tile.dark, shadow=0)
    tile.model()
    pose(scale=0.8, to=(0, 0.02, 0))
    body = retouch(photograph(), tile.dark, shadow=0, line=0.9)
    r, angle = np.hypot(X, Y), np.arctan2(Y, X)
    burst = ease(r - 0.13 * abs((angle * 16 / pi) % 2 - 1) ** 1.2, 0.475, 0.46)
    flames = ramp(r, {0.45: "#ffffff", 0.57: blend(tile.glow, "#ffffff", 0.25)}, srgb)
    rim = wash("#ffffff", ease(blur(alpha(body), 2.4), 0.08, 0.25))
    glint = wash("#ffffff", twinkle(X + 0.31, Y - 0.31, 0.18))
    return stack(wash(tile.bright, ease(r, 0.64, 0.44) * FRAME), wash(flames, burst), foil, rim, body, glint)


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
