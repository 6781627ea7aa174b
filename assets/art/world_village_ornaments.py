"""The last and grandest things built in Santa's Village."""

from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

import map_highland_folk
import map_lake
from buildings import cottage
from canvas import alpha, blur, bump, ease, grid, stack, twinkle, wash
from items import sack, sleigh_body
from kit import ball, drum, group, move, paint, parts, tube
from map_folk import CHEERING, deer, elf
from map_highland_kit import around, at, bare, gores, ring, rod, turned
from map_kit import compact
from ornaments import gold_star
from props import WOOD, lit_tree
from shapes import GOLD, GREEN, RED, SNOW, Array, curve, fade, ramp, srgb
from world_village_kit import LARGE, MEDIUM, SHADOW, picture

BULB = "#ffe880"


def ice_swans() -> None:
    drum(0.78, 0, 0.16, "#5030c0", "candy", 0.2)
    ring(0.77, 0.15, 0.035, GOLD)
    before = set(parts())
    for way in (1, -1):
        with at(-0.5 * way, 0.16, 0.1, 1):
            map_lake.swan(way)
    for part in set(parts()) - before:
        paint(part, fade((0, 1, 0), {0.15: "#80d0ff", 0.45: "#d0f4ff", 1: "#ffffff"}), "glass")
    move(gold_star(0.17), (0, 1.22, 0.1))


def golden_reindeer() -> None:
    turned([(0, 0), (0.52, 0), (0.52, 0.12), (0.38, 0.16), (0.38, 0.36), (0.46, 0.44), (0, 0.44)], "#c01030", cut=0.1)
    for r, y in ((0.52, 0.1), (0.45, 0.43)):
        ring(r, y, 0.03, GOLD)
    move(gold_star(0.11), (0, 0.25, 0.41))
    before = set(parts())
    with group((0.06, 0.48, 0), (0, 0, 22), 1.05):
        deer("leap", nose=RED)
    for part in set(parts()) - before:
        # Its eyes and hooves stay dark, or the face is lost.
        if part.data.materials[0].name.startswith(("skin", "satin")):
            paint(part, GOLD, "gold")
    ball((-0.05, 0.52, 0), 0.2, GOLD, "gold")


def balloon(colours: tuple[str, ...]) -> None:
    gores(curve([(0.16, 0.66), (0.3, 0.8), (0.72, 1.15), (0.62, 1.66), (0, 1.76)])[::2], colours, 16, 0.045)
    ring(0.18, 0.67, 0.035, GOLD)
    ring(0.665, 1.3, 0.022, GOLD)
    for point in around(0.68, 1.27, 16):
        ball(point, 0.04, BULB, "fire")
    move(gold_star(0.12), (0, 1.85, 0))
    turned([(0, 0), (0.22, 0), (0.27, 0.22), (0, 0.22)], "#c88038", "matte")
    ring(0.27, 0.22, 0.03, RED, "satin")
    for low, high in zip(around(0.27, 0.22, 4, 55), around(0.2, 0.7, 4, 55), strict=True):
        rod(low, high, 0.012, WOOD)
    with at(0, 0.06, 0.08, 0.55):
        elf(hands=CHEERING)


def globe_scene() -> None:
    turned([(0, 0), (0.72, 0), (0.7, 0.14), (0.56, 0.36), (0, 0.36)], RED, cut=0.1)
    for r, y in ((0.72, 0.06), (0.58, 0.35)):
        ring(r, y, 0.045, GOLD)
    for turn in (-45, 0, 45):
        with at(0, 0, 0, 1, turn):
            move(gold_star(0.09), (0, 0.2, 0.69), (-25, 0, 0))
    drum(0.56, 0.34, 0.46, SNOW, "snow", 0.4)
    with at(-0.2, 0.45, 0.1, 0.56, -20):
        bare(cottage)
    with at(0.26, 0.42, 0, 0.72):
        bare(lit_tree)
    ball((0, 1.72, 0), 0.06, GOLD, "gold")


def snow_globe() -> Image.Image:
    """The glass is painted, since a render of it would be slow and noisy."""
    x, y = grid(MEDIUM, MEDIUM, MEDIUM / 2)
    u, v = x / 0.69, (y - 0.2) / 0.69
    r = np.hypot(u, v)
    inside = ease(r, 1.01, 0.99)
    night = wash(ramp(v, {-0.6: "#68b8ff", 0.2: "#3060d8", 1: "#3830a8"}, srgb), inside)
    spots = np.random.default_rng(3).uniform(-0.9, 0.9, (46, 2))
    flakes = np.sum([bump(np.hypot(u - a, v - b), 0.028) for a, b in spots], axis=0) * ease(v, -0.4, -0.2)
    gleam = bump(r - 0.84, 0.05) * bump(np.arctan2(v, u) - 2.3, 0.4) * 0.9
    glass = (ease(r, 0.8, 1) ** 2 * 0.75 * ease(v, -0.75, -0.55) + gleam + flakes) * inside
    return compact(stack(night, picture(globe_scene, MEDIUM), wash("#eaf8ff", glass)), SHADOW)


def fireworks() -> Image.Image:
    x, y = grid(MEDIUM, MEDIUM, MEDIUM / 2)
    layers = []
    for cx, cy, reach, colour in (
        (-0.5, -0.2, 0.42, "#ff58a8"),
        (0.54, -0.26, 0.4, "#58e8ff"),
        (0.02, 0.3, 0.6, "#ffc830"),
    ):
        u, v = (x - cx) / reach, (y - cy) / reach
        v = v + 0.1 * (u**2 + v**2)  # sparks droop as they slow
        r, angle = np.hypot(u, v), np.arctan2(v, u)
        sparks = bump(r, 0.13)
        for length, offset in ((0.92, 0.0), (0.6, 0.5)):
            across = ((angle / tau * 14 + offset) % 1 - 0.5) * tau / 14 * r
            sparks += bump(across, 0.008 + 0.036 * r) * ease(r, length * 0.25, length) * ease(r, length + 0.05, length)
            sparks += bump(np.hypot(across, r - length), 0.055)
        layers += [
            wash(colour, bump(r, 0.62) * 0.4),
            wash(ramp(sparks, {0.7: colour, 1.6: "#ffffff"}, srgb), sparks * 1.3),
        ]
    return compact(stack(*layers), "#ffc830")


def team() -> None:
    with group((-1.0, 0.42, 0), (0, 0, 12), 1.05):
        sleigh_body()
        with at(-0.36, 0.42, -0.03, 0.55):
            sack()
        with at(0.06, -0.1, 0, 0.9, 12):
            map_highland_folk.santa()
    for x, y, nose in ((0.1, 0.22, "#482410"), (0.92, 0.48, RED)):
        with group((x, y, 0), (0, 0, 18), 0.76):
            deer("leap", rug=GREEN, nose=nose)
    tube(
        curve([(-0.62, 0.66, 0.2), (-0.2, 0.55, 0.2), (0.14, 0.72, 0.16), (0.5, 0.72, 0.2), (0.96, 0.98, 0.14)]),
        0.016,
        GOLD,
        "gold",
    )


def sleigh_flight() -> Image.Image:
    x, y = grid(LARGE, LARGE, LARGE / 2)
    rng = np.random.default_rng(4)
    dust: Array = np.zeros_like(x)
    for along in np.linspace(-0.88, 0.85, 22):
        level = -0.8 + 0.17 * (along + 0.6) ** 2 + rng.uniform(-0.05, 0.05)
        dust += twinkle(x - along, y - level, rng.uniform(0.03, 0.075))
    riders = picture(team, LARGE, flying=True)
    riders = riders.transform(riders.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, LARGE // 20))
    halo = blur(alpha(riders), 7) * 0.8 * ease(abs(x), 1, 0.9) + blur(dust, 6) * 1.2
    sprite = stack(wash("#ffd060", halo), wash("#fff4b0", dust), riders)
    return compact(sprite, "#ffe098")
