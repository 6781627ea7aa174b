"""Gearshift City, the scene that the player builds with stars. `assets/worlds/city.json` lays it out."""

from __future__ import annotations

from functools import partial

import greenery
import homes
import roadside
import street
import world_city_buildings as buildings
import world_city_traffic as traffic
from fittings import CREAM
from kit import Model
from studio import Catalogue
from world_city_ground import ground
from world_city_kit import BLUE, LIME, ORANGE, PINK, PURPLE, SCARLET, TEAL, picture

BUILDINGS: dict[str, Model] = {
    "office-red": partial(buildings.office, SCARLET, CREAM),
    "office-blue": partial(buildings.office, BLUE, CREAM),
    "office-purple": partial(buildings.office, PURPLE, "#ffe488"),
    "town-hall-green": partial(buildings.town_hall, "#14a890"),
    "town-hall-red": partial(buildings.town_hall, "#e04830"),
    "skyscraper-blue": partial(buildings.skyscraper, "#1c88f0"),
    "skyscraper-purple": partial(buildings.skyscraper, "#8858f0"),
    "flats-coral": homes.apartments,
    "flats-lilac": partial(homes.apartments, "#a070f0", ORANGE),
    "doughnuts-pink": partial(buildings.doughnut_shop, PINK, "#88e0e8"),
    "doughnuts-chocolate": partial(buildings.doughnut_shop, "#8c4820", "#ffd860"),
    "house-yellow": partial(buildings.house, "#ffd860", "#e83c28"),
    "house-white": partial(buildings.house, "#fff0e0", "#2880e8"),
    "house-pink": partial(buildings.house, "#ffb0c8", "#8858d8"),
    "fire-station": buildings.fire_station,
    "diner": partial(buildings.wordless, roadside.diner),
    "petrol-station": partial(buildings.wordless, roadside.fuel_station),
    "car-wash": partial(buildings.wordless, roadside.car_wash),
    "car-park": partial(buildings.wordless, roadside.car_park),
}
VEHICLES: dict[str, Model] = {
    "car-red": partial(traffic.leftward, partial(traffic.car, SCARLET)),
    "car-teal": partial(traffic.leftward, partial(traffic.car, TEAL)),
    "car-purple": partial(traffic.leftward, partial(traffic.car, PURPLE)),
    "bus-red": partial(traffic.bus, SCARLET),
    "bus-green": partial(traffic.bus, LIME),
    "taxi": traffic.taxi,
    "ice-cream-van": partial(traffic.leftward, traffic.ice_cream_van),
    "parade-float": traffic.parade_float,
}
SMALL: dict[str, Model] = {
    "tree": greenery.oak,
    "cherry-tree": buildings.cherry_tree,
    "lamp": buildings.lamp,
    "traffic-light": street.signal,
    "family": traffic.family,
    "dog-walkers": traffic.dog_walkers,
}
SPRITES: Catalogue = {
    "ground": ground,
    **{name: partial(picture, model, 320) for name, model in BUILDINGS.items()},
    **{name: partial(picture, model, 192, 0.12) for name, model in VEHICLES.items()},
    **{name: partial(picture, model, 192, 0) for name, model in SMALL.items()},
    "fountain": partial(picture, street.fountain, 256, 0),
    "band": partial(picture, traffic.band, 256, 0),
    "sailing-boat-red": partial(picture, partial(traffic.sailing_boat, SCARLET), 192, 0, shadow=0),
    "sailing-boat-blue": partial(picture, partial(traffic.sailing_boat, BLUE), 192, 0, shadow=0),
    "lighthouse-red": partial(picture, partial(buildings.lighthouse, SCARLET), 288, 0, shadow=0),
    "lighthouse-blue": partial(picture, partial(buildings.lighthouse, BLUE), 288, 0, shadow=0),
    "balloon": partial(picture, buildings.balloon, 288, 0, 0.24, 0),
    "airship": partial(picture, buildings.airship, 320, 0, 0.36, 0),
    "big-wheel": partial(picture, buildings.big_wheel, 320, 0.15),
    "golden-car": partial(picture, buildings.golden_car, 320, 0),
}
