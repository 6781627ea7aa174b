"""The empty site of Gearshift City, painted in thousandths of its side from the top left."""

from __future__ import annotations

import numpy as np
from PIL import Image

from canvas import bump, ease, lay, noise, shine, wash
from shapes import Array, ramp, srgb
from skyline import cloud

SIZE = 1400
PIXELS = SIZE / 1000
HORIZON = 192
STREETS = (464, 664)  # the middle line of each
HALF_STREET, PAVEMENT = 25, 13
PLAZA = (500, 782)
TERRACES = (338, 662)  # along the promenade, for the bandstand and the fountain
PAVING, JOINT, KERB = "#f8ecd4", "#dcc8a8", "#b8a490"
Sheet = tuple[Array, Array, Array]  # colour, and each pixel's X and Y


def within(distance: Array, soft: float = 0.6) -> Array:
    return ease(distance, soft, -soft)


def patch(sheet: Sheet, x: float, y: float, reach: float) -> Sheet:
    """The square about a point, with coordinates that start there."""
    rows, columns = (slice(max(0, int((n - reach) * PIXELS)), max(0, int((n + reach) * PIXELS))) for n in (y, x))
    return sheet[0][rows, columns], sheet[1][rows, columns] - x, sheet[2][rows, columns] - y


def strip(sheet: Sheet, top: int, bottom: int) -> Sheet:
    rows = slice(int(top * PIXELS), int(bottom * PIXELS))
    return sheet[0][rows], sheet[1][rows], sheet[2][rows]


def thicket(sheet: Sheet, x: float, y: float, r: float, greens: tuple[str, str, str]) -> None:
    """A bush of shaded balls, with its foot at a point."""
    picture, u, v = patch(sheet, x, y, r * 2.6)
    lay(picture, "#1c6c40", ease(np.hypot(u - r * 0.2, v * 3), r * 1.9, r * 1.1) * 0.35)
    for dx, dy, size in ((0, -1.05, 0.85), (-0.8, -0.5, 0.66), (0.8, -0.5, 0.68), (0, -0.35, 0.62)):
        a, b = (u / r - dx) / size, (v / r - dy) / size
        tint = ramp(np.hypot(a + 0.35, b + 0.55), dict(zip((0.1, 0.85, 1.7), greens, strict=True)), srgb)
        lay(picture, tint, within((np.hypot(a, b) - 1) * r * size))


def distance(sheet: Sheet) -> None:
    """Sky, hills and sea."""
    picture, x, y = strip(sheet, 0, 340)
    picture[:] = ramp(y, {0: "#2c90f4", 90: "#54b8fc", 160: "#a4e0fc", HORIZON: "#e8f8f0"}, srgb)
    r = np.hypot(x - 130, y - 50)
    shine(picture, "#fff8d8", ease(np.sin(np.arctan2(y - 50, x - 130) * 12), -0.3, 0.5) * bump(r, 260) * 0.12)
    shine(picture, "#fff0c0", bump(r, 130) * 0.35 + bump(r, 52) * 0.8)
    lay(picture, ramp(r, {6: "#fffbd0", 34: "#ffe050"}, srgb), within(r - 27))
    for placement in ((440, 130, 230, 1), (860, 85, 190, 1), (1210, 150, 260, 1), (70, 190, 200, 0.8)):
        cloud(picture, *placement)
    far = HORIZON - 62 * bump(x - 250, 120) - 44 * bump(x - 480, 90) - 46 * bump(x, 110) - 26 * bump(x - 1000, 90)
    lay(picture, ramp(y - far, {0: "#88c4dc", 70: "#b4e0e0"}, srgb), within(far + 3 - y))
    sea = ramp(y, {HORIZON: "#78d4f4", 215: "#28a8ec", 270: "#18b4ec", 320: "#48dce4"}, srgb)
    glints = noise(SIZE, len(y), (30, 130), 3, 1)
    shine(sea, "#ffffff", ease(glints, 0.68, 0.9) * 0.5)
    lay(picture, sea, within(HORIZON - y))
    for crest, pale, deep in (
        (250 - 84 * bump(x - 90, 170) - 62 * bump(x - 400, 150) + 200 * ease(x, 520, 760), "#98d890", "#58b878"),
        (268 - 58 * bump(x + 20, 150) - 52 * bump(x - 290, 150) + 200 * ease(x, 480, 760), "#b0e478", "#68c058"),
    ):
        lay(picture, ramp(y - crest, {0: pale, 60: deep}, srgb), within(crest - y))
    for tx, ty in ((30, 186), (52, 182), (140, 182), (396, 196), (420, 198), (442, 204), (16, 222), (256, 226)):
        thicket(sheet, tx, ty, 7, ("#90d880", "#50b070", "#388c70"))


def land(sheet: Sheet) -> None:
    picture, x, y = strip(sheet, 220, 1000)
    bay = ease(x, 560, 740)
    shore = 246 + 62 * bay + 4 * np.sin(x / 55) - 18 * ease(x, 930, 1040)
    beach = ease(x, 500, 640)
    lay(picture, "#90f0e8", ease(shore - y, 22, 2) * beach * 0.7)
    lay(picture, "#ffffff", within(shore - y - 3 - 1.2 * np.sin(x / 9)) * beach)
    lay(picture, "#ffe8a8", within(shore - y) * beach)
    grass = ramp(y, {240: "#b4e470", 420: "#94d858", 800: "#7ccc48", 1000: "#58b440"}, srgb)
    mown = ease(np.sin((x - 500) / (y + 900) * 150), -0.25, 0.25)
    grass *= (0.985 + 0.035 * mown + 0.022 * noise(SIZE, len(y), (7, 10), 2, 2))[..., None]
    lay(picture, grass, within(shore + 15 * beach - y))


def flowers(sheet: Sheet) -> None:
    rng = np.random.default_rng(4)
    for i, (x, y) in enumerate(rng.uniform((10, 335), (990, 990), (80, 2))):
        for dx, dy in rng.normal(0, (8, 3.5), (3, 2)):
            picture, u, v = patch(sheet, x + dx, y + dy, 6)
            r = 0.8 + y / 520
            lay(picture, "#48a438", within(np.hypot(u, (v - r) * 1.4) - r * 1.3) * 0.6)
            lay(picture, ("#ffffff", "#ffe858", "#ffb0d4")[i % 3], within(np.hypot(u, v * 1.2) - r))


def streets(sheet: Sheet) -> None:
    picture, x, y = strip(sheet, 300, 1000)
    off = np.minimum(abs(y - STREETS[0]), abs(y - STREETS[1]))
    # The cross streets lean as the buildings do.
    upper, lower = x - 738 + (y - 440) * 0.3, x - 262 + (y - 690) * 0.45
    quay = np.maximum(abs(upper) - 22, np.maximum(345 - y, y - STREETS[0]))
    quay = np.minimum(quay, (np.hypot(x - 765, (y - 350) * 2.4) - 38) * 0.6)
    side = np.maximum(abs(lower) - 28, STREETS[1] - y)
    road = np.minimum(off - HALF_STREET, np.minimum(quay, side))
    ring = np.hypot(x - PLAZA[0], (y - PLAZA[1]) * 2.3)
    path = np.maximum(abs(x - 500) - 17 - (y - 690) * 0.05, np.maximum(STREETS[1] - y, y - 880))
    promenade = np.maximum(abs(y - PLAZA[1]) - 11, -lower)
    paved = np.minimum(np.minimum(road - PAVEMENT, (ring - 92) * 0.6), np.minimum(path, promenade))
    for centre in TERRACES:
        paved = np.minimum(paved, (np.hypot(x - centre, (y - PLAZA[1]) * 2.3) - 64) * 0.6)
    lay(picture, "#3c9838", within(np.vstack([paved[:3], paved[:-3]]) - 1.5, 1.5) * 0.55)
    lay(picture, JOINT, within(paved))
    lay(picture, PAVING, within(paved + 1.4))
    lay(picture, JOINT, within(road - PAVEMENT) * bump((x + y * 0.4) % 24 - 12, 0.7) * (off < 39))
    teeth = 52 + 11 * ease(np.cos(np.arctan2((y - PLAZA[1]) * 2.3, x - PLAZA[0]) * 8), -0.3, 0.3)
    lay(picture, "#f0a888", within(abs(ring - 80) - 4, 1))
    lay(picture, "#ffc840", within(ring - teeth, 1.2))
    lay(picture, PAVING, within(ring - 24, 1.2))
    lay(picture, KERB, within(road - 1))
    tarmac = ramp(-road, {0: "#586080", 9: "#6c7694", 25: "#747e9c"}, srgb)
    lay(picture, tarmac, within(np.maximum(road, np.roll(road, 4, axis=0))))
    zebra = within(abs(x - 500 + (y - STREETS[1]) * 0.1) - 21) * (abs(y - STREETS[1]) < 21)
    lay(picture, "#ffffff", zebra * within(abs(np.mod(y - STREETS[1] + 4, 8.6) - 4.3) - 2.5) * 0.92)
    dashes = within(off - 1.2) * within(abs(np.mod(x, 50) - 25) - 13) * ((abs(x - 500) > 45) | (y < 600))
    dashes += within(abs(lower) - 1.5) * within(abs(np.mod(y, 36) - 18) - 9) * (y > 700)
    dashes += within(abs(upper) - 1.3) * within(abs(np.mod(y, 24) - 12) - 6) * (abs(y - 400) < 36)
    lay(picture, "#ffffff", dashes * 0.88)


def foreground(sheet: Sheet) -> None:
    """A pond and bushes, for the buttons to sit on."""
    picture, x, y = strip(sheet, 820, 1000)
    edge = (np.hypot((x - 540) / 2.9, y - 912) - 56 + 3 * np.sin(x / 42)) * 1.4
    lay(picture, JOINT, within(edge - 12, 0.9))
    lay(picture, PAVING, within(edge - 10, 0.9))
    water = ramp(y, {850: "#1898e0", 890: "#30bcf0", 970: "#68dcf4"}, srgb)
    shine(water, "#ffffff", ease(noise(SIZE, len(y), (22, 44), 5, 1), 0.66, 0.9) * 0.4)
    lay(picture, water, within(edge, 0.9))
    for px, py in ((440, 900), (466, 914), (630, 926), (604, 888)):
        pad, u, v = patch(sheet, px, py, 14)
        lay(pad, "#48b848", within(np.hypot(u, v * 2.2) - 11))
        lay(pad, "#ffb0d4", within(np.hypot(u - 2, v + 2) - 3.2))
    for bx, by, r in (
        (6, 400, 17), (992, 392, 18), (8, 560, 19), (994, 570, 19), (18, 850, 24), (985, 846, 25), (790, 880, 16),
        (300, 890, 16), (930, 920, 30), (10, 950, 36), (1000, 975, 44), (850, 1000, 36), (270, 1005, 32),
    ):  # fmt: skip
        thicket(sheet, bx, by, r, ("#a0e040", "#40b038", "#147440"))


def ground() -> Image.Image:
    x, y = np.meshgrid(np.arange(SIZE) / PIXELS, np.arange(SIZE) / PIXELS)
    sheet = (np.ones((SIZE, SIZE, 3)), x, y)
    for painter in (distance, land, flowers, streets, foreground):
        painter(sheet)
    return wash(sheet[0], np.ones_like(x)).convert("RGB")
