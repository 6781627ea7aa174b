"""The props of Gearshift City's map, and the tow trucks' station."""

from __future__ import annotations

from functools import partial

import airfield
import greenery
import harbour
import homes
import landmarks
import roadside
import street
from diorama import prop
from kit import Model
from studio import Catalogue

SUNSHINE = 1.35  # the sky's strength: enough to keep shaded walls in colour
PROPS: dict[str, tuple[Model, float]] = {  # model, turn about Y
    "tower": (homes.tower, -30),
    "apartments": (homes.apartments, -26),
    "house": (homes.house, -28),
    "diner": (roadside.diner, -20),
    "fuel-station": (roadside.fuel_station, -18),
    "car-wash": (roadside.car_wash, -24),
    "car-park": (roadside.car_park, -14),
    "fountain": (street.fountain, 0),
    "traffic-light": (street.traffic_light, -16),
    "roadworks": (street.roadworks, -16),
    "lighthouse": (harbour.lighthouse, -18),
    "sailboat": (harbour.sailboat, -16),
    "aeroplane": (airfield.aeroplane, -28),
    "factory": (landmarks.factory, -22),
    "clock-tower": (landmarks.clock_tower, -24),
    "oak": (greenery.lone_oak, 0),
    "oaks": (greenery.oaks, 0),
    "poplar": (greenery.lone_poplar, 0),
}
SPRITES: Catalogue = {
    name: partial(prop, *staged, "#286838", "#2c4c40", sky=SUNSHINE) for name, staged in PROPS.items()
}
STATION: Catalogue = {"station": partial(prop, roadside.station, -18, "#080c18", "#1c2038", 288, SUNSHINE)}
