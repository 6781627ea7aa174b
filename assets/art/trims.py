"""The strings of ornaments that edge the panels, one for each place."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import tau

import numpy as np
from PIL import Image

import toys
from buildings import cog, peppermint
from canvas import seamless
from decor import LENGTH, OVERLAP, PERIOD, UNIT
from kit import Model, ball, box, egg, fuse, move, parts, skin, slab, tube, vertices
from mode_items import mug
from ornaments import gold_star, holly, snowflake
from post_box import letter
from shapes import GOLD, GREEN, ICING, RED, SNOW, Array, at_height, blend, fade, resample, rounded, star
from studio import photograph, retouch

Ornament = Callable[[], object]

STEP = PERIOD / 8
SPOTS = (np.arange(-1, 9) - 3.5) * STEP  # where the game's sparks fall, and one more at each end for the seam
RUN = np.linspace(-5 * STEP, 5 * STEP, 401)


def sag(x: Array) -> Array:
    return 0.17 + 0.022 * np.cos(x * tau / STEP)


def rope(*colours: str, radius: float = 0.022) -> None:
    for i, colour in enumerate(colours):
        twist = RUN * tau * 2 / STEP + i * tau / len(colours)
        tube(np.c_[RUN, sag(RUN) + radius * 0.8 * np.cos(twist), radius * np.sin(twist)], radius, colour, "candy")


def repeat(models: Sequence[Ornament], spots: Array, y: float, size: float, lean: float = 0) -> None:
    """Put the models in turn at the spots, each fitted to a square and leaning against the last."""
    for i, x in enumerate(spots):
        before = set(parts())
        models[i % len(models)]()
        added = set(parts()) - before
        points = np.vstack([vertices(part) for part in added])
        low, high = points.min(axis=0), points.max(axis=0)
        for part in added:
            move(move(part, -(low + high) / 2), (x, y, 0.1), (0, 0, lean * (-1) ** i), size / (high - low)[:2].max())


def threads(colour: str, end: float) -> None:
    for x in SPOTS:
        tube([(x, 0.15, 0), (x, end, 0)], 0.008, colour, "satin")


def hang(models: Sequence[Ornament], size: float = 0.32, lean: float = 8, thread: str = GOLD) -> None:
    threads(thread, 0.07)
    repeat(models, SPOTS, -0.04, size, lean)


def knots(models: Sequence[Ornament], size: float) -> None:
    """Smaller ornaments on the rope, between those that hang."""
    repeat(models, SPOTS + STEP / 2, 0.165, size)


def ledge(colour: str, finish: str, drips: tuple[float, ...]) -> None:
    """A soft band along the top, which runs down in drips of these lengths."""
    pieces = [box((0, 0.18, 0), (5 * STEP, 0.05, 0.05), colour, finish, 0.03)]
    for i, x in enumerate(np.arange(-15, 16) * STEP / 3):
        pieces.append(egg((x, 0.16, 0.01), (0.05, drips[i % len(drips)], 0.05), colour, finish))
    for part in pieces[1:]:
        y = vertices(part)[:, 1]
        move(part, (0, min(0, 0.235 - y.max()), 0))
    fuse(pieces, colour, finish, 0.008, 30)


def crystal(colour: str) -> None:
    rings = [np.insert(star(3, r, r), 1, y, axis=1) for r, y in ((0, -0.5), (0.3, 0.15), (0.2, 0.38), (0, 0.5))]
    tint = fade((0.6, -0.8, 0), {-0.4: blend(colour, "#ffffff", 0.55), 0.1: colour})
    move(skin(rings, tint, "glass", faceted=True), turn=(0, 12, 0))


def elf_village() -> None:
    rope(GREEN, "#087028", radius=0.028)
    hang([toys.elf_hat, partial(toys.stocking, RED), toys.elf_hat, partial(toys.stocking, toys.BLUE)])
    knots([holly], 0.22)


def candy_cane_forest() -> None:
    rope("#ff4890", "#ffffff", radius=0.026)
    sweets = [partial(toys.candy_cane, stripe, 0.45, 0.1) for stripe in (RED, GREEN)]
    hang([sweets[0], partial(peppermint, 1), sweets[1], partial(toys.lolly, ("#f81c78", "#ffffff"), 0.5)], 0.31)
    knots([partial(toys.gumdrop, colour) for colour in ("#30d890", "#ffc820")], 0.11)


def santas_toy_workshop() -> None:
    rope(toys.TAN, "#c88840", radius=0.015)
    for i, x in enumerate(SPOTS + STEP / 2):
        pennant = rounded([(x - 0.1, 0.18), (x, -0.02), (x + 0.1, 0.18)], 0.02)
        slab(pennant, -0.02, 0.01, (RED, GOLD, toys.BLUE, GREEN)[i % 4], "skin", 0.004)
    threads(GOLD, -0.04)
    repeat([toys.teddy, toys.engine, toys.toy_drum, toys.rocking_horse], SPOTS, -0.04, 0.31, 5)
    knots([partial(cog, 1)], 0.1)


def reindeer_meadows() -> None:
    box((0, 0.165, 0), (5 * STEP, 0.058, 0.02), "#c01018", "satin")
    for y in (0.115, 0.215):
        tube([(RUN[0], y, 0.02), (RUN[-1], y, 0.02)], 0.009, GOLD, "gold")
    for x in SPOTS:
        box((x, 0.13, 0.02), (0.03, 0.09, 0.02), "#7c3c14", "satin")
        ball((x, 0.165, 0.04), 0.022, GOLD, "gold")
    repeat([partial(toys.sleigh_bell, colour) for colour in (GOLD, "#d8e4f4")], SPOTS, -0.05, 0.28, 10)
    knots([holly], 0.21)


def mirror_lake() -> None:
    ice = fade((0, 1, 0), {-0.2: "#e8fcff", 0.14: "#48b0f0"})
    for i, x in enumerate(SPOTS):
        for dx, length, r in (
            (0, 0.35 - 0.05 * (i % 2), 0.052),
            (0.12, 0.16 + 0.03 * (i % 4), 0.036),
            (0.25, 0.2, 0.04),
        ):
            tube(at_height(resample([(x + dx, 0.14), (x + dx, 0.14 - length)], 8), -0.02), (r, 0.006), ice, "glass")
    ledge(SNOW, "snow", (0.07, 0.055, 0.08, 0.06))


def cocoa_springs() -> None:
    ledge("#7c3c18", "candy", (0.07, 0.055, 0.075, 0.12, 0.06, 0.07))
    tube(at_height(np.c_[RUN, 0.195 + 0.018 * np.sin(RUN * tau * 3 / STEP)], 0.06), 0.016, ICING, "skin")
    threads(ICING, 0)
    repeat([mug], SPOTS[::2], -0.04, 0.35, 6)
    repeat([toys.marshmallow, partial(toys.marshmallow, "#ffb0c8")], SPOTS[1::2], -0.05, 0.25, 14)


def polar_post_office() -> None:
    rope(RED, "#ffffff", toys.BLUE, radius=0.018)
    stamps = [partial(toys.postage_stamp, colour) for colour in (RED, toys.BLUE)]
    repeat([letter, stamps[0], partial(letter, "#ffe0a0"), stamps[1]], SPOTS, -0.02, 0.3, 9)
    for x in SPOTS:
        box((x, 0.125, 0.16), (0.02, 0.07, 0.015), "#e0a050", "satin")


def clocktower_market() -> None:
    rope("#a06820", GOLD, radius=0.014)
    hang([partial(toys.lantern, colour) for colour in ("#ff3820", "#ff9410", "#f83898", "#20b878")], 0.3, 3)
    knots([partial(ball, (0, 0, 0), 1, "#ffe490", "fire")], 0.075)


def aurora_valley() -> None:
    rope("#20e0a0", "#28a0f0", "#a858f8", radius=0.02)
    hang([partial(crystal, colour) for colour in ("#10d890", "#9848f8", "#18a8f8", "#f050c8")], 0.34, 0, ICING)
    knots([partial(snowflake, 1, 0.11, "#e8fcff", "skin")], 0.16)


def silent_night_summit() -> None:
    x = np.arange(-35, 36) * STEP / 7
    for at in np.c_[x, sag(x), x * 0]:
        ball(at, 0.027, GOLD, "gold")
    hang([partial(gold_star, 1), toys.north_star], 0.32)


def trim(model: Model) -> Image.Image:
    model()
    shot = photograph((LENGTH + 2 * OVERLAP, 128), UNIT, distance=30)
    return seamless(retouch(shot, "#281020", drop=3, shadow=0.5, line=0.9), OVERLAP)
