"""The sky and distant towers behind Gearshift City, painted in pixels from the top left."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageDraw

from canvas import alpha, blur, bump, ease, lay, shine
from shapes import Array, blend, ramp, srgb

SIZE, HORIZON = 1600, 1056
X, Y = np.meshgrid(np.arange(SIZE, dtype=float), np.arange(SIZE, dtype=float))
HAZE = "#d4ecf8"
FACADES = ("#4890e8", "#f88870", "#38b8c8", "#9878e8", "#f8c050", "#5878d8", "#f080b0")
COOL = ("#3c84f0", "#8070f0", "#28b0e0", "#5068e8")
CLOUDS = (  # x and y of the middle of the base, width, opacity
    (130, 480, 400, 1), (1400, 540, 430, 1), (1060, 250, 300, 1), (700, 110, 220, 1), (1480, 170, 260, 1),
    (130, 150, 240, 1), (1080, 700, 190, 0.55), (470, 690, 170, 0.5),
    (150, 760, 280, 0.7), (800, 850, 230, 0.6), (1470, 770, 300, 0.7),
)  # fmt: skip
BILLOWS = ((0.13, 0.12, 0.17), (-0.08, 0.17, 0.2), (0.31, 0.06, 0.12), (-0.29, 0.07, 0.13), (0.43, 0.02, 0.07),
           (-0.43, 0.02, 0.07), (0.04, 0.03, 0.13), (-0.16, 0.02, 0.1), (0.2, 0.02, 0.09))  # fmt: skip


def cloud(picture: Array, x: int, y: int, width: int, opacity: float) -> None:
    """Merged balls, shaded as one soft solid with a flattened base."""
    area = np.s_[max(0, y - width // 2) : y + width // 4, max(0, x - width * 2 // 3) : x + width * 2 // 3]
    u, v = (X[area] - x) / width * (-1) ** (width // 10), (y - Y[area]) / width
    v = np.where(v < 0, v * 1.7, v)
    billows = np.array(BILLOWS) * np.random.default_rng(x).uniform((0.85, 0.5, 0.82), (1.05, 1.35, 1.12), (9, 3))
    depth = np.max([r * r - (u - a) ** 2 - (v - b) ** 2 for a, b, r in billows], axis=0)
    lumps = np.sqrt(np.maximum(depth, 0))
    down, right = np.gradient(blur(lumps, width / 55) * width)
    light = 0.45 + v * 1.5 + np.tanh(down * 0.7 + right * 0.45) * 0.46
    colour = ramp(light, {0: "#b0d0f8", 0.45: "#e0eeff", 0.85: "#ffffff", 1.3: "#fffdf4"}, srgb)
    lay(picture[area], colour, blur((depth > 0) * 1.0, 1.3) * opacity)


def sky() -> Array:
    picture = ramp(Y, {0: "#1c7cec", 400: "#38a4f8", 750: "#7cd0fc", 960: "#c8f0f8", 1060: "#fff4d0"}, srgb)
    r, angle = np.hypot(X - 520, Y - 385), np.arctan2(Y - 385, X - 520)
    shine(picture, "#fff8d8", ease(np.sin(angle * 12), -0.3, 0.5) * bump(r, 430) * 0.11)
    shine(picture, "#fff0c0", bump(r, 230) * 0.36 + bump(r, 100) * 0.7)
    lay(picture, "#fff8b8", bump(r - 56, 20) * 0.7)
    lay(picture, ramp(np.hypot(X - 506, Y - 370), {10: "#fffbc8", 80: "#ffd838"}, srgb), ease(r, 61, 59))
    for placement in CLOUDS:
        cloud(picture, *placement)
    return picture


def high_rise(pen: ImageDraw.ImageDraw, x: float, width: float, top: float, colour: str, style: int) -> None:
    """A tower with a shaded right side and one of five crowns."""
    right, foot, middle = x + width, HORIZON * 2 + 80, x + width / 2
    shade, pale = blend(colour, "#5030a0", 0.26), blend(colour, "#ffffff", 0.6)
    if style == 0:
        pen.rounded_rectangle((x + width * 0.2, top - width * 0.3, right - width * 0.2, top + 20), 8, colour)
        pen.rounded_rectangle((middle - 4, top - width * 0.75, middle + 4, top), 4, shade)
    elif style == 1:
        pen.ellipse((x + width * 0.12, top - width * 0.38, right - width * 0.12, top + width * 0.38), shade)
        pen.rounded_rectangle((middle - 4, top - width * 0.55, middle + 4, top), 4, shade)
    elif style == 2:
        pen.polygon([(x + 4, top), (middle, top - width * 0.55), (right - 4, top)], colour)
        pen.polygon([(middle + width * 0.2, top), (middle, top - width * 0.55), (right - 4, top)], shade)
    elif style == 3:
        pen.rounded_rectangle((x + width * 0.15, top - width * 0.18, middle, top + 20), 6, shade)
    pen.rectangle((x, top, right, foot), shade)
    pen.rectangle((x, top, x + width * 0.74, foot), colour)
    pen.rounded_rectangle((x - 6, top - 6, right + 6, top + 12), 8, pale)
    columns = 1 if style == 4 else 3
    step = width * 0.62 / columns
    for y in np.arange(top + 34, foot, width * 0.27):
        for left in x + width * 0.085 + np.arange(columns) * step:
            pen.rounded_rectangle((left, y, left + step - width * 0.06, y + width * 0.15), 4, pale)
        pen.rounded_rectangle((x + width * 0.82, y, x + width * 0.92, y + width * 0.15), 4, colour)


def skyline(picture: Array, height: float, width: float, haze: float, seed: int) -> None:
    """One rank of towers, lowest in the middle, where the game's panels sit."""
    rng, sheet = np.random.default_rng(seed), Image.new("RGBA", (SIZE * 2, SIZE * 2))
    x, count = -30.0, seed
    while x < SIZE:
        span = width * rng.uniform(0.8, 1.25)
        rise = height * rng.uniform(0.55, 1) * (0.72 + 0.55 * abs(x + span / 2 - 800) / 800)
        facade = COOL[count % 4] if haze > 0.3 else FACADES[count % 7]  # haze turns warm colours grey
        high_rise(ImageDraw.Draw(sheet), x * 2, span * 2, (HORIZON - rise) * 2, facade, count * 2 % 5)
        x, count = x + span * rng.uniform(1.02, 1.4), count + 1
    layer = sheet.reduce(2)
    colour = np.array(layer)[..., :3] / 255
    lay(colour, "#a0d4f8", np.full_like(Y, haze))
    lay(colour, HAZE, ease(Y, HORIZON - height * 0.7, HORIZON + 30) * 0.6)
    lay(picture, colour, alpha(layer))
