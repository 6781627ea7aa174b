"""The ground, walls and surroundings of each district, seen from above."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

import district_airport
import district_downtown
import district_foundry
import district_gardens
import district_ground as ground
import district_harbour
import district_old_town
import district_skyline
import district_suburbs
from district_camera import obstacle, scene
from shapes import Array
from studio import Catalogue

# Each module lists its WALLS, its PROPS with the two light fillers last, and its LANDMARK.
DISTRICTS = {
    "maple-suburbs": (ground.lawn, district_suburbs),
    "garden-quarter": (ground.bowling_green, district_gardens),
    "downtown": (ground.paving, district_downtown),
    "harbourside": (ground.planks, district_harbour),
    "old-town": (ground.cobbles, district_old_town),
    "foundry-works": (ground.concrete, district_foundry),
    "gearshift-airport": (ground.apron, district_airport),
    "skyline-heights": (ground.terrace, district_skyline),
}


def painted(pattern: Callable[[], Array]) -> Image.Image:
    return ground.as_image(pattern())


def catalogue() -> Catalogue:
    jobs: Catalogue = {}
    for name, (pattern, models) in DISTRICTS.items():
        jobs[f"{name}-ground"] = partial(painted, pattern)
        for number, model in enumerate(models.WALLS, 1):
            jobs[f"{name}-wall-{number}"] = partial(obstacle, model)
        for number, model in enumerate(models.PROPS, 1):
            jobs[f"{name}-prop-{number}"] = partial(scene, model, 384, 2)
        jobs[f"{name}-landmark"] = partial(scene, models.LANDMARK, 640, 4)
    return jobs


SPRITES = catalogue()
