"""The source of each file in assets/music, assets/ambience and assets/sounds."""

from fnmatch import fnmatch

import board_sounds
import car_sounds
import carols
import chases
import christmas_sounds
import city_tunes
import fireside
import interface_sounds
import lullabies
import mechanic_sounds
import nocturnes
import old_carols

TRACKS = {
    "home": carols.o_christmas_tree,
    "christmas-1": carols.deck_the_halls,
    "christmas-2": carols.jingle_bells,
    "zen-1": lullabies.silent_night,
    "zen-2": lullabies.away_in_a_manger,
    "zen-3": old_carols.es_ist_ein_ros,
    "zen-4": old_carols.greensleeves,
    "zen-5": old_carols.o_come_emmanuel,
    "zen-6": lullabies.still_still_still,
    "zen-7": nocturnes.first_snow,
    "zen-8": nocturnes.embers,
    "chaos": chases.shchedryk,
    "city-1": city_tunes.sunday_driver,
    "city-2": city_tunes.green_wave,
    "battle": chases.bumper_to_bumper,
}
AMBIENCES = {"fireside": fireside.fireside}
EFFECTS = (
    christmas_sounds.EFFECTS
    | board_sounds.EFFECTS
    | car_sounds.EFFECTS
    | mechanic_sounds.EFFECTS
    | interface_sounds.EFFECTS
)
FOLDERS = {"music": list(TRACKS), "ambience": list(AMBIENCES), "sounds": list(EFFECTS)}


def select(patterns: list[str]) -> list[str]:
    """The names, such as music/home, that match any of the patterns."""
    names = [f"{folder}/{name}" for folder, files in FOLDERS.items() for name in files]
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in names):
            raise SystemExit(f"nothing matches {pattern!r}")
    return [name for name in names if any(fnmatch(name, pattern) for pattern in patterns)]
