"""Pieces that the city's models share. Y is up, and whatever hangs on a wall faces +Z."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from canvas import blur, grid
from kit import (
    Model,
    Point,
    box,
    egg,
    group,
    hoop,
    lathe,
    lattice,
    material,
    move,
    paint,
    parts,
    puff,
    slab,
    solid,
    tube,
)
from liveries import LIVERIES
from shapes import GOLD, WHITE, Colour, curve, fade, oval, rectangle, rounded
from vehicles import Vehicle

FONT = Path(__file__).resolve().parents[1] / "fonts" / "Fredoka-SemiBold.ttf"
CREAM, STONE, ASPHALT, NAVY, SIGN_BLUE = "#fff2d8", "#e4d8c4", "#565e74", "#1c2850", "#0c64f0"


def lettering(text: str, at: Point, height: float, colour: Colour, finish: str = "skin") -> None:
    """Raised, rounded capitals centred on a point."""
    font = ImageFont.truetype(FONT, 90)
    sheet = Image.new("L", (round(font.getlength(text)) + 20, 130))
    ImageDraw.Draw(sheet).text((10, 10), text, 255, font, stroke_width=1)
    mask = np.pad(np.array(sheet.crop(sheet.getbbox())) / 255, 6)
    x, y = grid(mask.shape[1], mask.shape[0], (mask.shape[0] - 12) / height)
    # The sheet dips into the board between the letters, which gives them smooth edges.
    points = np.dstack([x, y, (blur(mask, 1.6) - 0.55) * 0.03]).reshape(-1, 3)
    solid(points + at, lattice(*mask.shape), colour, finish)


def block(
    x: float, z: float, half: tuple[float, float], levels: tuple[float, float], colour: Colour, corner: float = 0.04
) -> None:
    """A box between two heights, with its upright corners rounded."""
    low, high = levels
    bevel = min(0.018, (high - low) * 0.4, corner * 0.6)
    part = slab(rectangle(x, -z, *half, corner), (low + high) / 2, (high - low) / 2, WHITE, "satin", bevel)
    paint(move(part, turn=(-90, 0, 0)), colour, "satin")


def pavement(rx: float, rz: float, colour: str = STONE) -> None:
    block(0, 0, (rx, rz), (-0.05, 0), colour, 0.16)


def walls(rx: float, rz: float) -> Iterator[float]:
    """Visit the front and both sides of a block, as if each were the plane Z = 0; yields its half width."""
    for to, turn, half in (((0, 0, rz), 0, rx), ((rx, 0, 0), 90, rz), ((-rx, 0, 0), -90, rz)):
        with group(to, (0, turn, 0)):
            yield half


def window(x: float, y: float, rx: float, ry: float, frame: str = WHITE, bars: int = 0) -> None:
    box((x, y, 0), (rx + 0.016, ry + 0.016, 0.014), frame, "skin", 0.012)
    box((x, y, 0.006), (rx, ry, 0.012), fade((-0.4, 1, 0), glazing(y - 0.4 * x, ry + 0.4 * rx)), "glass", 0.008)
    for bar in np.linspace(-rx, rx, bars + 2)[1:-1]:
        box((x + bar, y, 0.012), (0.007, ry, 0.012), frame, "skin")


def glazing(middle: float, reach: float) -> dict[float, str]:
    return {middle - reach: "#0c50b8", middle + reach: "#68c8f8"}


def awning(x: float, y: float, half: float, colour: str, stripes: int = 7) -> None:
    step = half / stripes
    with group((x, y, 0), (32, 0, 0)):
        for i in range(stripes):
            at, tint = (2 * i + 1) * step - half, WHITE if i % 2 else colour
            box((at, 0, 0.07), (step, 0.012, 0.08), tint, "skin", 0.006)
            egg((at, -0.012, 0.148), (step, 0.036, 0.018), tint, "skin")


def signboard(text: str, at: Point, half: tuple[float, float], colour: str, rim: str = WHITE) -> None:
    with group(at):
        box((0, 0, 0), (half[0] + 0.02, half[1] + 0.02, 0.028), rim, "skin", 0.04)
        box((0, 0, 0.012), (*half, 0.026), colour, "satin", 0.03)
        lettering(text, (0, 0, 0.04), half[1] * 1.3, "#ffffff")


def clock_face() -> None:
    """A dial about 0.27 wide, centred on the origin."""
    puff(oval(0, 0, 0.115, 0.115), 0, 0.015, WHITE, "lamp", 4)
    hoop(oval(0, 0, 0.118, 0.118), 0.01, 0.018, GOLD, "gold")
    for tip in ((0, 0.08), (0.055, -0.025)):
        tube([(0, 0, 0.02), (*tip, 0.02)], 0.012, NAVY, "matte")


def cone() -> None:
    """A traffic cone about 1 high."""
    block(0, 0, (0.42, 0.42), (0, 0.1), "#f86400", 0.14)
    for low, high, colour in ((0.08, 0.94, "#ff7800"), (0.28, 0.44, "#ffffff"), (0.6, 0.75, "#ffffff")):
        a, b = (0.345 - 0.27 * y + 0.008 * (colour == "#ffffff") for y in (low, high))
        lathe(curve([(0, low), (a, low), (b, high), (0, high)], 0.08), colour, "candy")


def flag(at: Point, height: float, colour: str) -> None:
    with group(at, scale=height):
        tube([(0, 0, 0), (0, 1, 0)], 0.035, WHITE, "satin")
        egg((0, 1.04, 0), (0.07, 0.07, 0.07), GOLD, "gold")
        slab(rounded([(0, 0.52), (0.7, 0.72), (0, 0.96)], 0.06), 0, 0.02, colour, "skin", 0.008)


@contextmanager
def on_wheels(at: Point, heading: float, scale: float) -> Iterator[None]:
    """Stand a vehicle, which is modelled with Z up, on the ground. Heading -90 drives at the viewer."""
    with group(at, (-90, heading, 0), (scale, scale, scale * 1.18)):
        yield
    for part in parts():  # from the side, metal mirrors the unlit floor and turns muddy
        if part.data.materials[0] == material("lacquer"):
            part.data.materials[0] = material("candy")


def park(model: Vehicle, colour: str, at: Point, heading: int, scale: float) -> None:
    with on_wheels(at, heading, scale):
        model(LIVERIES[colour], heading)


def put(model: Model, at: Point, scale: float, turn: float = 0) -> None:
    with group(at, (0, turn, 0), scale):
        model()
