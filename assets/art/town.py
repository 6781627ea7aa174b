"""The buildings of Gearshift City's backdrop, its car park alone, and the tow trucks' station."""

from __future__ import annotations

from functools import partial

import greenery
import homes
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
    "oaks": (greenery.oaks, 0),
}
SPRITES: Catalogue = {"car-park": partial(prop, *PROPS["car-park"], "#286838", "#2c4c40", sky=SUNSHINE)}
STATION: Catalogue = {"station": partial(prop, roadside.station, -18, "#080c18", "#1c2038", 288, SUNSHINE)}
