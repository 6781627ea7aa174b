"""Render sprites into assets/sprites. Names look like christmas/bell and may be patterns such as 'items/*'."""

from __future__ import annotations

import argparse
import time
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image

import app_icon
import board_mechanics
import car_wash
import characters
import city
import decor
import districts
import effects
import garage
import hand
import hazards
import items
import locks
import logo
import lot
import map_highlands
import map_lowlands
import mode_items
import night
import pageant
import places
import rivals
import road_items
import signs
import specials
import tiles
import tokens
import town
import village
import world_city
import world_village
import zen_scene
from studio import Catalogue, open_studio

WINTER = village.SPRITES | decor.SPRITES | night.SPRITES
SUMMER = town.SPRITES | pageant.SPRITES | city.SPRITES
MECHANICS = signs.SPRITES | locks.SPRITES | garage.SPRITES | car_wash.SPRITES
FOLDERS = {
    "christmas": tiles.SPRITES | specials.SPRITES | hazards.SPRITES | board_mechanics.SPRITES,
    "car": lot.SPRITES | MECHANICS | town.STATION,
    "items": items.SPRITES | road_items.SPRITES | mode_items.SPRITES | tokens.SPRITES | hand.SPRITES | app_icon.SPRITES,
    "characters": characters.SPRITES,
    "city": world_city.SPRITES,
    "village": world_village.SPRITES,
    "districts": districts.SPRITES,
    "effects": effects.SPRITES,
    "map": map_lowlands.SPRITES | map_highlands.SPRITES,
    "places": places.SPRITES,
    "rivals": rivals.SPRITES,
    "scenery": logo.SPRITES | WINTER | SUMMER,
    "zen": zen_scene.SPRITES,
}
JOBS: Catalogue = {f"{folder}/{name}": job for folder, jobs in FOLDERS.items() for name, job in jobs.items()}
BACKDROP_BYTES = 130_000
# Pictures that a launch needs have narrower copies, which are quicker to decode.
SMALL_WIDTHS = {"village/ground": [400, 800], "city/ground": [400, 800], "scenery/logo": [250, 500]}
HOME_ITEMS = ("icon", "hammer", "calendar", "signal", "parking", "cocoa", "star", "coin", "trophy")
SMALL_WIDTHS |= {name: [128] for name in ("scenery/pole", *(f"items/{item}" for item in HOME_ITEMS))}


def save(sprite: Image.Image, name: str, path: Path) -> None:
    """Effects are lossless so that they stay pure white under any tint. A backdrop gives up quality to fit."""
    for quality in range(90, 0, -4):
        sprite.save(path, quality=quality, method=5, lossless=name.startswith("effects/"), exact=True)
        if not name.endswith(("-backdrop", "/ground")) or path.stat().st_size <= BACKDROP_BYTES:
            return


def save_small_copies(sprite: Image.Image, name: str, folder: Path) -> None:
    for width in SMALL_WIDTHS.get(name, []):
        folder.mkdir(exist_ok=True)
        small = sprite.resize((width, sprite.height * width // sprite.width), Image.Resampling.LANCZOS)
        save(small, name, folder / f"{name.replace('/', '-')}-{width}.webp")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1] / "sprites")
    args = parser.parse_args()
    for pattern in args.names:
        if not any(fnmatch(name, pattern) for name in JOBS):
            parser.error(f"no sprite matches {pattern!r}")
    for name, job in JOBS.items():
        if any(fnmatch(name, pattern) for pattern in args.names):
            start = time.perf_counter()
            open_studio()
            sprite = job()
            path = args.out / f"{name}.webp"
            path.parent.mkdir(parents=True, exist_ok=True)
            save(sprite, name, path)
            save_small_copies(sprite, name, args.out / "small")
            print(f"rendered {name} {time.perf_counter() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
