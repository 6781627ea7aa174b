"""Portraits of the drivers whom the player races, each happy and sad."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PIL import Image

from rival_birds import duck, magpie, owl
from rival_mammals import bulldog, fox, hare, sloth
from rival_tortoise import tortoise
from studio import Catalogue, photograph, retouch

SIZE, UNIT = 256, 198  # one scale for all, so that a change of mood does not make the bust jump
Driver = Callable[[bool], None]
KEYLINES: dict[Driver, str] = {
    sloth: "#301848",
    duck: "#582008",
    bulldog: "#3c1c10",
    tortoise: "#38182c",
    hare: "#3c1820",
    magpie: "#080c28",
    fox: "#3c1408",
    owl: "#30100c",
}


def portrait(driver: Driver, sad: bool) -> Image.Image:
    driver(sad)
    return retouch(photograph((SIZE, SIZE), UNIT, tight=True), KEYLINES[driver], drop=2, shadow=0.3, line=1.4)


SPRITES: Catalogue = {
    f"{driver.__name__}-{mood}": partial(portrait, driver, mood == "sad")
    for driver in KEYLINES
    for mood in ("happy", "sad")
}
