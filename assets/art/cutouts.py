"""Models that are photographed once, then set into any backdrop and tinted to its light."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from PIL import Image, ImageOps

import buildings
import landmarks
import props
import toys
from brush import SIZE, glow, smudge, window
from canvas import blur, ease, lay, shine
from igloo import igloo
from items import sack, sleigh_body
from kit import Model, fit, parts, pose
from mode_items import mug
from ornaments import gift
from post_box import letter, post_box
from reindeer import deer
from shapes import GREEN, RED, Array, srgb
from studio import Light, photograph

Placement = tuple[str, float, float, float]  # cutout, x and y of its foot, height; a negative height mirrors it

# So dim that only lamps and windows come out bright, which is how they are found and spared the tint.
DIM: list[Light] = [
    ((2.4, 3.4, 3.6), (3, 3), 120, "#fff4e8"),
    ((-2.4, -0.5, 4), (5, 5), 34, "#ffe8d0"),
    ((-4, 2.5, -1), (3, 3), 70, "#cfe0ff"),
]
GAIN = 1.35
LIT = (
    "cottage",
    "cottage-blue",
    "bakery",
    "workshop",
    "tree-lit",
    "lamp-post",
    "igloo",
    "barn",
    "chapel",
    "stall",
    "stall-green",
)
MODELS: dict[str, tuple[Model, float, int]] = {  # model, turn about Y, longest side in pixels
    "fir": (props.fir, 0, 440),
    "tree-lit": (props.lit_tree, 0, 380),
    "cottage": (buildings.cottage, -27, 380),
    "cottage-blue": (buildings.blue_cottage, 27, 380),
    "bakery": (buildings.bakery, -30, 380),
    "workshop": (buildings.workshop, -22, 420),
    "snowman": (props.snowman, 10, 240),
    "lamp-post": (props.lamp_post, 0, 320),
    "igloo": (igloo, -28, 340),
    "deer": (deer, 0, 320),
    "post-box": (partial(post_box, lettered=False), -10, 360),
    "letter": (letter, 0, 140),
    "parcel": (toys.parcel, -20, 220),
    "sack": (sack, 0, 260),
    "sleigh": (sleigh_body, 0, 280),
    "gift": (partial(gift, RED), -25, 200),
    "mug": (mug, 0, 340),
    "marshmallow": (toys.marshmallow, 0, 160),
    "marshmallow-pink": (partial(toys.marshmallow, "#ffb0c8"), 180, 160),
    "cane": (partial(toys.candy_cane, RED, 1.5), 0, 800),
    "cane-green": (partial(toys.candy_cane, GREEN, 1.2), 0, 600),
    "lolly": (partial(toys.lolly, ("#f81c78", "#ffffff"), 0.9), 0, 360),
    "gumdrop": (partial(toys.gumdrop, "#30d890"), 0, 120),
    "teddy": (toys.teddy, -10, 260),
    "drum": (toys.toy_drum, 0, 200),
    "engine": (toys.engine, -12, 260),
    "wagon": (toys.wagon, -12, 220),
    "blocks": (toys.blocks, -18, 200),
    "horse": (toys.rocking_horse, -12, 300),
    "cog": (partial(buildings.cog, 1), 0, 240),
    "lantern": (partial(toys.lantern, "#ff6818"), 0, 120),
    "clocktower": (landmarks.clocktower, -14, 1100),
    "townhouse": (partial(landmarks.townhouse, "#d87858"), -16, 440),
    "townhouse-teal": (partial(landmarks.townhouse, "#409ca0"), 16, 440),
    "stall": (partial(landmarks.stall, RED), -10, 300),
    "stall-green": (partial(landmarks.stall, GREEN), 10, 300),
    "barn": (landmarks.barn, -22, 380),
    "chapel": (landmarks.chapel, -20, 340),
}


@dataclass(frozen=True)
class Air:
    """The light of a place, and the colour that distant things fade into."""

    light: str
    mist: str


@cache
def cutout(name: str) -> Image.Image:
    model, turn, side = MODELS[name]
    model()
    for part in parts():
        part.hide_render = "mound" in part  # the painted ground takes its place
    pose(turn=(0, turn, 0))
    pose(turn=(9, 0, 0))
    fit(0.98, 0.98)
    shot = photograph((side // 2, side // 2), side / 2, DIM, sky=0.3, tight=True)
    return shot.crop(shot.getchannel("A").getbbox())


def paste(picture: Array, placement: Placement, air: Air, haze: float = 0, turn: float = 0) -> None:
    name, x, y, height = placement
    shot, pad = cutout(name), 48
    scale = abs(height) / shot.height
    shot = (ImageOps.mirror(shot) if height < 0 else shot).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    shot = ImageOps.expand(shot.resize([round(n * scale) for n in shot.size], Image.Resampling.LANCZOS), pad)
    left, top = round(x - shot.width / 2), round(y + pad - shot.height)
    rows, columns = at = window(left, top, left + shot.width - 1, top + shot.height - 1)
    pixels = np.array(shot.crop((columns.start - left, rows.start - top, columns.stop - left, rows.stop - top))) / 255
    colour, cover = pixels[..., :3], pixels[..., 3]
    lamps = ease(colour[..., 0], 0.86, 0.93) * ease(colour[..., 2], 0.8, 0.7) * cover
    tinted = np.minimum(colour * GAIN, 1) * srgb(air.light)
    lay(tinted, air.mist, np.full_like(cover, haze))
    lay(tinted, colour, lamps * (1 - haze / 2))
    lay(picture[at], tinted, cover)
    if lamps.any():
        shine(picture[at], "#ff9428", np.minimum(blur(lamps, 14) * 1.1, 0.45) * (1 - haze))


def stand(picture: Array, placements: list[Placement], air: Air, haze: float = 0) -> None:
    """Set things on the ground from back to front, each on its shadow."""
    for name, x, y, height in sorted(placements, key=lambda placement: placement[2]):
        shot = cutout(name)
        half = abs(height) * shot.width / shot.height / 2
        if name in LIT:
            glow(picture, x, y, half * 1.3 + 30, "#ff9840", 0.45 * (1 - haze), 0.26)
        smudge(picture, x, y - half * 0.1, half * 0.9, "#0c0820", 0.5 * (1 - haze), 0.17)
        paste(picture, (name, x, y, height), air, haze)


def along(crest: Array, name: str, count: int, height: float, clearing: float = 0) -> list[Placement]:
    """Scatter copies along a crest, keeping `clearing` pixels from the middle."""
    rng = np.random.default_rng(count + int(crest.mean()))
    spots = (np.arange(count) + rng.uniform(0, 1, count)) * SIZE / count
    return [
        (name, x, crest[0, int(x)] + height * rng.uniform(0.08, 0.25), height * rng.uniform(0.6, 1))
        for x in spots
        if abs(x - SIZE / 2) >= clearing
    ]
