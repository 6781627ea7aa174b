"""The title: lettering drawn flat, then inflated."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from canvas import blur, ease, grid, noise, stack, twinkle, wash
from kit import Part, ball, box, egg, group, move, pose, puff, slab, solid, tube
from ornaments import gold_star, holly
from shapes import GOLD, RED, SNOW, Array, Colour, at_height, fade, oval, smooth
from studio import Catalogue, photograph, retouch

FONT = Path(__file__).resolve().parents[1] / "fonts" / "Fredoka-SemiBold.ttf"
WIDTH, HEIGHT, UNIT = 1000, 560, 400
X, Y = grid(WIDTH, HEIGHT, UNIT)


def lettering(text: str, size: int, left: float, baseline: float, arch: float) -> tuple[Array, list[Array]]:
    """Fattened letters on an arch; returns their mask and the foot of each, in units."""
    font, sheet, feet = ImageFont.truetype(FONT, size * 2), Image.new("L", (WIDTH * 2, HEIGHT * 2)), []
    for letter in text:
        advance = font.getlength(letter) / 2 + size * 0.045
        x = left + advance / 2
        off = x / WIDTH * 2 - 1
        y = baseline + arch * off**2
        glyph = Image.new("L", sheet.size)
        ImageDraw.Draw(glyph).text((x * 2, y * 2), letter, 255, font, "ms", stroke_width=size * 0.036)
        sheet.paste(255, glyph.rotate(-off * arch * 0.23, Image.Resampling.BICUBIC, center=(x * 2, y * 2)))
        feet.append(np.array([x - WIDTH / 2, HEIGHT / 2 - y]) / UNIT)
        left += advance - size * (0.07 if letter == "T" and text[1] == "r" else 0)
    return np.array(sheet.reduce(2)) / 255, feet


def grow(mask: Array, pixels: float) -> Array:
    return ease(blur(mask, pixels / 1.5), 0.05, 0.085)


def lower(mask: Array, pixels: int) -> Array:
    return np.roll(mask, pixels, axis=0)


def inflate(mask: Array, z: float, height: float, colour: Colour, finish: str, passes: int = 24) -> Part:
    """Blow a mask up like a membrane; fewer `passes` leave a flat top with rounded edges."""
    pressure = np.zeros_like(mask)
    for _ in range(passes):
        pressure = blur(pressure + 1, 4) * mask
    rise = blur(np.sqrt(np.maximum(pressure / pressure.max(), 0)), 1.5) * height + z
    field = blur(mask, 1.2)
    index = np.arange(mask.size).reshape(mask.shape)
    quads = np.stack([index[1:, :-1], index[1:, 1:], index[:-1, 1:], index[:-1, :-1]], axis=-1).reshape(-1, 4)
    used, faces = np.unique(quads[field.ravel()[quads].max(axis=1) > 0.5], return_inverse=True)
    # Pull the outer vertices onto the contour, or the edge would show pixel steps.
    down, right = np.gradient(field)
    pull = np.maximum(0.5 - field, 0) / np.maximum(down**2 + right**2, 0.04) / UNIT
    points = np.dstack([X + right * pull, Y - down * pull, rise]).reshape(-1, 3)
    return solid(points[used], faces.reshape(-1, 4).tolist(), colour, finish)


def letters(mask: Array, face: Colour, side: str) -> None:
    inflate(grow(np.maximum(mask, lower(mask, 9)), 5), 0.05, 0.02, side, "satin", 3)
    inflate(mask, 0.08, 0.075, face, "candy")


def snow_caps(mask: Array, above: float) -> Array:
    depth = 15 + 11 * noise(WIDTH, 1, (44, 1), 8, 1)[0]
    exposed = np.maximum(mask - lower(grow(mask, 2), 7), 0) * (above < Y)
    cap = np.max([lower(exposed, step) * (step < depth) for step in range(-7, 26, 2)], axis=0)
    return ease(blur(cap, 5), 0.33, 0.43)


def toy_car(paint: str) -> None:
    """A bubble car from the side, one unit long, with its wheels on Y = 0."""
    puff(oval(0, 0.26, 0.5, 0.17, 3), 0, 0.14, paint, "candy", 2.6)
    puff(smooth([(-0.42, 0.25), (0.33, 0.25), (0.18, 0.68), (-0.33, 0.68)]), 0, 0.12, paint, "candy", 3)
    for pane in (
        [(-0.29, 0.42), (-0.08, 0.42), (-0.08, 0.6), (-0.24, 0.6)],
        [(-0.04, 0.42), (0.21, 0.42), (0.11, 0.6), (-0.04, 0.6)],
    ):
        slab(smooth(pane, 0.15), 0.12, 0.015, "#c0ecff", "glass", 0.005)
    for x in (-0.27, 0.27):
        puff(oval(x, 0.13, 0.14, 0.14), 0.13, 0.05, "#181a24", "satin", 3)
        egg((x, 0.13, 0.18), (0.07, 0.07, 0.025), "#ffffff", "satin")
    ball((0.45, 0.31, 0.08), 0.055, "#ffe060", "fire")


def traffic_light() -> None:
    box((0, 0, 0), (0.075, 0.185, 0.04), GOLD, "gold", 0.03)
    box((0, 0, 0.02), (0.061, 0.171, 0.04), "#181a24", "satin", 0.025)
    for y, colour in ((0.11, "#ff1820"), (0, "#ffb810"), (-0.11, "#20e040")):
        egg((0, y, 0.06), (0.046, 0.046, 0.03), colour, "glass")


def logo() -> Image.Image:
    tinsel, top_feet = lettering("Tınsel", 226, 58, 222, 26)
    ampersand, _ = lettering("&", 180, 772, 222, 26)
    traffic, low_feet = lettering("Traffıc", 212, 92, 420, 22)
    bend = -0.465 - 22 / UNIT * (X / 1.25) ** 2
    road = ease(np.hypot(np.maximum(abs(X) - 1.03, 0), Y - bend), 0.1, 0.095)
    everything = np.max([tinsel, ampersand, traffic, road, (abs(X) < 0.85) * (abs(Y + 0.06) < 0.36)], axis=0)
    plaque = ease(blur(grow(everything, 22), 9), 0.47, 0.53)
    inflate(grow(plaque, 11), -0.06, 0.04, fade((0, 1, 0), {-0.6: "#f09400", 0.5: "#ffd430"}), "gold", 5)
    inflate(plaque, -0.02, 0.015, fade((0, 1, 0), {-0.5: "#0c2468", 0.4: "#1448a8"}), "satin", 2)
    inflate(road, 0.01, 0.025, "#454c68", "matte", 4)
    for x in np.linspace(-0.52, 0.26, 4).tolist() + [0.87]:
        dash = [(u, -0.478 - 22 / UNIT * (u / 1.25) ** 2) for u in (x, x + 0.12)]
        tube(at_height(dash, 0.036), 0.012, "#ffffff", "skin")
    letters(tinsel, fade((0, 1, 0), {0.1: "#cc0018", 0.5: "#ff2830"}), "#fff0d8")
    letters(ampersand, fade((0, 1, 0), {0.1: "#0c9c2c", 0.42: "#58e038"}), "#fff0d8")
    letters(traffic, fade((0, 1, 0), {-0.38: "#ff8400", -0.05: "#ffe028"}), "#8c3400")
    inflate(snow_caps(np.maximum(tinsel, ampersand), 0.345), 0.15, 0.045, SNOW, "snow", 10)
    move(gold_star(0.105), (top_feet[1][0] + 0.005, top_feet[1][1] + 0.385, 0.2), (0, 0, 8))
    x, y = low_feet[5] + (0.015, 0.365)
    egg((x, y, 0.1), (0.066, 0.066, 0.03), "#181a24", "satin")
    egg((x, y, 0.13), (0.052, 0.052, 0.035), "#20e040", "glass")
    with group((1.0, -0.17, 0.16), (0, 0, -7), 1.05):
        traffic_light()
    for x, y, turn, paint in ((-0.78, -0.6, 4, RED), (0.62, -0.595, -3, "#1884ff")):
        with group((x, y, 0.2), (0, 0, turn), 0.34):
            toy_car(paint)
    with group((-1.07, 0.12, 0.2), (0, 0, 78), 0.46):
        holly()
    pose(to=(0, 0.03, 0), scale=0.97)  # room for the shadow
    title = retouch(photograph((WIDTH, HEIGHT), UNIT, distance=2), "#3c1404", drop=6, shadow=0.7, line=1.6)
    glints = sum(
        (twinkle(X - x, Y - y, r) for x, y, r in ((-0.36, 0.5, 0.07), (0.62, 0.53, 0.07), (-0.95, -0.2, 0.06))), X * 0
    )
    return stack(title, wash("#ffffff", glints))


SPRITES: Catalogue = {"logo": logo}
