"""Gearshift City on a sunny day, painted in pixels from the top left.

Portrait screens keep only X 430 to 1170 and landscape ones only Y 300 to 1300,
so the sun, the high street and its traffic lie inside both.
"""

from __future__ import annotations

from functools import cache, partial

import numpy as np
from PIL import Image

import greenery
import homes
from canvas import alpha, bump, ease, lay, noise, shine, wash
from diorama import SIZE as PROP_SIZE
from diorama import UNIT, stage
from fittings import park
from kit import Model
from shapes import Array, ramp, srgb
from skyline import HAZE, HORIZON, SIZE, X, Y, sky, skyline
from studio import Catalogue, photograph, retouch
from town import PROPS, SUNSHINE
from vehicles import compact, sedan, suv, van

ROAD = (1212, 1300)  # far and near kerb
Placement = tuple[str, int, int, int]  # model, x and y of its foot, size
MODELS: dict[str, tuple[Model, float]] = PROPS | {
    "oak": (greenery.oak, 0),
    "poplar": (greenery.poplar, 0),
    "flats": (partial(homes.apartments, "#a070f0", "#ff9818"), 22),
    "bungalow": (partial(homes.house, "#fff0e0", "#2880e8"), 26),
    "red": (partial(park, compact, "red", (0, 0, 0), 0, 1), -14),
    "pink": (partial(park, compact, "pink", (0, 0, 0), 180, 1), 14),
    "blue": (partial(park, sedan, "blue", (0, 0, 0), 180, 1), 14),
    "orange": (partial(park, sedan, "orange", (0, 0, 0), 0, 1), -14),
    "yellow": (partial(park, van, "yellow", (0, 0, 0), 0, 1), -10),
    "purple": (partial(park, van, "purple", (0, 0, 0), 0, 1), -10),
    "green": (partial(park, suv, "green", (0, 0, 0), 180, 1), 10),
}
HIGH_STREET: list[Placement] = [
    ("oaks", 30, 1180, 170), ("flats", 150, 1196, 220), ("fuel-station", 322, 1198, 185), ("poplar", 428, 1176, 130),
    ("apartments", 510, 1196, 205), ("diner", 668, 1198, 165), ("tower", 800, 1196, 250), ("oak", 880, 1168, 95),
    ("car-park", 985, 1198, 225), ("flats", 1150, 1196, 195), ("car-wash", 1300, 1200, 175), ("oak", 1395, 1170, 110),
    ("tower", 1470, 1196, 285), ("oaks", 1580, 1186, 160), ("traffic-light", 868, 1208, 84),
]  # fmt: skip
TRAFFIC: list[Placement] = [
    ("blue", 230, 1250, 88), ("green", 610, 1252, 132), ("pink", 930, 1250, 82), ("blue", 1340, 1250, 88),
    ("purple", 90, 1294, 146), ("orange", 470, 1292, 96), ("red", 775, 1293, 94), ("yellow", 1085, 1294, 146),
    ("red", 1490, 1293, 94),
]  # fmt: skip
PARK: list[Placement] = [
    ("house", 540, 1548, 260), ("fountain", 800, 1520, 200), ("bungalow", 1060, 1552, 260), ("oaks", 270, 1560, 270),
    ("oaks", 1335, 1560, 270), ("oak", 50, 1650, 330), ("oak", 1555, 1655, 340), ("poplar", 410, 1470, 170),
    ("poplar", 1200, 1465, 165),
]  # fmt: skip


@cache
def sunlit(name: str) -> Image.Image:
    stage(*MODELS[name], pitch=13)
    return retouch(photograph((PROP_SIZE, PROP_SIZE), UNIT, sky=SUNSHINE), "#385078", shadow=0, line=0.4)


def place(picture: Array, placements: list[Placement], haze: float = 0, shadow: str = "#287840") -> None:
    sheet = Image.new("RGBA", (SIZE, SIZE))
    for name, x, y, size in sorted(placements, key=lambda placement: placement[2]):
        sprite = sunlit(name).resize((size, size), Image.Resampling.LANCZOS)
        if size > 80:
            left, _, right, _ = sprite.getbbox() or (0, 0, size, size)
            half = (right - left) / 2
            reach = np.hypot(X - x - half * 0.12, (Y - y + half * 0.13) * 5) / half
            lay(picture, shadow, ease(reach, 1.2, 0.6) * 0.55)
        sheet.alpha_composite(sprite, (x - size // 2, y - round(size * 0.93)))
    colour = np.array(sheet)[..., :3] / 255
    lay(colour, HAZE, np.full_like(Y, haze))
    lay(picture, colour, alpha(sheet))


def lawn(picture: Array, crest: Array, pale: str, deep: str) -> None:
    depth = Y - crest
    grass = ramp(depth + 18 * noise(SIZE, SIZE, (6, 26), int(crest.mean()), 2), {0: pale, 190: deep}, srgb)
    shine(grass, "#f0ffa0", bump(depth, 7) * 0.3)
    lay(picture, grass, ease(depth, -1, 1))


def band(top: float, bottom: float) -> Array:
    return ease(Y, top - 1, top + 1) * ease(Y, bottom + 1, bottom - 1)


def road(picture: Array) -> None:
    far, near = ROAD
    lay(picture, "#287840", band(near, near + 25) * 0.4)
    lay(picture, "#f4e8d0", band(far - 30, near + 20))
    lay(picture, "#d0c0a8", band(far - 30, near + 20) * bump((X + (Y - far) * 0.3) % 54 - 27, 1.2))
    lay(picture, "#b8a898", band(far - 5, far))
    lay(picture, ramp(Y, {far: "#505870", far + 14: "#687088", near: "#586078"}, srgb), band(far, near))
    crossing = ease(abs(X - 862), 30, 28)
    middle = (far + near) / 2
    lay(picture, "#ffffff", band(middle - 2, middle + 2) * ease(abs(X % 80 - 40), 22, 20) * (abs(X - 862) > 60) * 0.9)
    lay(picture, "#ffffff", band(far + 3, near - 3) * crossing * ease(abs((Y - far) % 14.6 - 7.3), 4.5, 3) * 0.9)


def garden(picture: Array) -> None:
    """A path through the fountain's plaza, and flowers in the grass."""
    rng = np.random.default_rng(3)
    for i, (x, y) in enumerate(rng.integers((10, 1345), (SIZE - 10, SIZE - 10), (170, 2))):
        area = np.s_[y - 9 : y + 9, x - 9 : x + 9]
        r = np.hypot(X[area] - x, (Y[area] - y) * 1.25) / (y - 1100) * 400
        lay(picture[area], ("#ffffff", "#ffe858", "#ffa8d0")[i % 3], ease(r, 4.4, 3))
    path = (abs(X - 800 - 62 * ease(Y, 1470, 1310)) - 24 - (Y - 1320) * 0.13) * 0.8
    edge = np.minimum(path, (np.hypot(X - 800, (Y - 1496) * 3.2) - 135) * 0.45)
    for colour, inset in (("#d8c098", 0), ("#f4e8d0", -4)):
        lay(picture, colour, ease(edge, inset + 1, inset - 1) * (ROAD[1] + 18 < Y))


def grove(level: int, count: int, size: int) -> list[Placement]:
    rng = np.random.default_rng(level)
    spots = np.linspace(0, SIZE, count) + rng.normal(0, 12, count)
    kinds = ("oak", "oaks", "poplar", "oaks")
    return [
        (kinds[rng.integers(4)], int(x), level + int(rng.integers(12)), int(size * rng.uniform(0.7, 1))) for x in spots
    ]


def city() -> Image.Image:
    picture = sky()
    for height, width, haze, seed in ((330, 62, 0.78, 1), (250, 72, 0.5, 4), (160, 80, 0.1, 9)):
        skyline(picture, height, width, haze, seed)
    lawn(picture, HORIZON + 5 * np.sin(X / 130), "#b8e498", "#88cc68")
    place(picture, grove(HORIZON + 10, 56, 54), 0.42)
    lawn(picture, 1098 + 9 * np.sin(X / 190 + 2), "#a8e070", "#78c450")
    place(picture, grove(1116, 26, 78), 0.2)
    lawn(picture, Y * 0 + ROAD[1], "#9fd670", "#68bc44")
    road(picture)
    garden(picture)
    place(picture, HIGH_STREET, 0.04)
    place(picture, TRAFFIC, shadow="#181c38")
    place(picture, PARK)
    picture += np.random.default_rng(0).normal(0, 0.004, (SIZE, SIZE, 1))  # grain against banding
    return wash(picture, np.ones_like(X)).convert("RGB")


SPRITES: Catalogue = {"city": city}
