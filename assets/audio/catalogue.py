"""The source of each file in assets/music and assets/sounds."""

import board_sounds
import car_sounds
import carols
import chases
import christmas_sounds
import city_tunes
import interface_sounds
import lullabies
import mechanic_sounds

TRACKS = {
    "home": carols.o_christmas_tree,
    "christmas-1": carols.deck_the_halls,
    "christmas-2": carols.jingle_bells,
    "zen-1": lullabies.silent_night,
    "zen-2": lullabies.away_in_a_manger,
    "chaos": chases.shchedryk,
    "city-1": city_tunes.sunday_driver,
    "city-2": city_tunes.green_wave,
    "battle": chases.bumper_to_bumper,
}
EFFECTS = (
    christmas_sounds.EFFECTS
    | board_sounds.EFFECTS
    | car_sounds.EFFECTS
    | mechanic_sounds.EFFECTS
    | interface_sounds.EFFECTS
)
