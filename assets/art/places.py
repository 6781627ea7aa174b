"""The backdrop and the trim of each Christmas chapter."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

import indoors
import outdoors
import trims
from canvas import wash
from kit import Model
from shapes import Array
from studio import Catalogue

PLACES: dict[str, tuple[Callable[[], Array], Model]] = {
    "elf-village": (outdoors.elf_village, trims.elf_village),
    "candy-cane-forest": (outdoors.candy_cane_forest, trims.candy_cane_forest),
    "santas-toy-workshop": (indoors.santas_toy_workshop, trims.santas_toy_workshop),
    "reindeer-meadows": (outdoors.reindeer_meadows, trims.reindeer_meadows),
    "mirror-lake": (outdoors.mirror_lake, trims.mirror_lake),
    "cocoa-springs": (outdoors.cocoa_springs, trims.cocoa_springs),
    "polar-post-office": (indoors.polar_post_office, trims.polar_post_office),
    "clocktower-market": (outdoors.clocktower_market, trims.clocktower_market),
    "aurora-valley": (outdoors.aurora_valley, trims.aurora_valley),
    "silent-night-summit": (outdoors.silent_night_summit, trims.silent_night_summit),
}


def backdrop(painter: Callable[[], Array]) -> Image.Image:
    picture = painter()
    return wash(picture, np.ones(picture.shape[:2])).convert("RGB")


SPRITES: Catalogue = {}
for _name, (_painter, _model) in PLACES.items():
    SPRITES[f"{_name}-backdrop"] = partial(backdrop, _painter)
    SPRITES[f"{_name}-trim"] = partial(trims.trim, _model)
