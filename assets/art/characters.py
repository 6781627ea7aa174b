"""The cast in each of its moods, and Santa's big sleigh."""

from __future__ import annotations

from functools import partial

from acting import MOODS
from dispatcher import dispatcher, marshal
from elf import elf
from great_sleigh import empty, flight
from santa import bust
from studio import Catalogue

CAST = (("elf", elf), ("dispatcher", dispatcher), ("santa", bust))
SPRITES: Catalogue = {f"{name}-{mood}": partial(actor, mood) for name, actor in CAST for mood in MOODS}
SPRITES |= {"marshal": marshal, "sleigh-empty": empty, "sleigh-flight": flight}
