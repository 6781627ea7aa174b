"""The map's landscapes from Cocoa Springs to Silent Night Summit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

import map_aurora
import map_cocoa
import map_highland_ground
import map_market
import map_post
import map_summit
from canvas import wash
from kit import Model
from map_highland_kit import Weather, portrait
from shapes import Array
from studio import Catalogue

LANDMARK, PROP = 448, 256
SKIES = map_aurora.SKIES | map_summit.SKIES


def opaque(painter: Callable[[], Array]) -> Image.Image:
    picture = painter()
    return wash(picture, np.ones(picture.shape[:2])).convert("RGB")


def chapter(
    name: str, ground: Callable[[], Array], weather: Weather, landmarks: list[Model], props: list[Model]
) -> Catalogue:
    sprites: Catalogue = {f"{name}-ground": partial(opaque, ground)}
    for kind, models, size in (("landmark", landmarks, LANDMARK), ("prop", props, PROP)):
        for number, model in enumerate(models, 1):
            sprites[f"{name}-{kind}-{number}"] = partial(portrait, model, weather, size, SKIES.get(model))
    return sprites


SPRITES: Catalogue = {
    name: job
    for place, ground, models in (
        ("cocoa-springs", map_highland_ground.cocoa, map_cocoa),
        ("polar-post-office", map_highland_ground.post, map_post),
        ("clocktower-market", map_highland_ground.market, map_market),
        ("aurora-valley", map_highland_ground.aurora, map_aurora),
        ("silent-night-summit", map_highland_ground.summit, map_summit),
    )
    for name, job in chapter(place, ground, models.WEATHER, models.LANDMARKS, models.PROPS).items()
}
