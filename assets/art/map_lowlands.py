"""The map's first five chapters: a ground, six landmarks and three props for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

import map_candy
import map_lake
import map_meadows
import map_village
import map_workshop
from kit import Model
from map_kit import LANDMARK, PROP, Setting, picture
from studio import Catalogue


def chapter(
    name: str, ground: Callable[[], Image.Image], setting: Setting, landmarks: Sequence[Model], props: Sequence[Model]
) -> Catalogue:
    sprites: Catalogue = {f"{name}-ground": ground}
    for kind, models, size in (("landmark", landmarks, LANDMARK), ("prop", props, PROP)):
        for number, model in enumerate(models, 1):
            sprites[f"{name}-{kind}-{number}"] = partial(picture, model, setting, size)
    return sprites


CHAPTERS = {
    "elf-village": map_village,
    "candy-cane-forest": map_candy,
    "santas-toy-workshop": map_workshop,
    "reindeer-meadows": map_meadows,
    "mirror-lake": map_lake,
}
SPRITES: Catalogue = {
    name: job
    for title, source in CHAPTERS.items()
    for name, job in chapter(title, source.ground, source.SETTING, source.LANDMARKS, source.PROPS).items()
}
