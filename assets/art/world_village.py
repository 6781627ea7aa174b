"""Santa's Village, the scene that the player builds. assets/worlds/village.json places these among other sprites."""

from __future__ import annotations

from functools import partial

import buildings
import map_cocoa
import map_market
import props
import world_village_buildings as built
import world_village_folk as folk
import world_village_ornaments as ornaments
from kit import Model
from map_kit import BLUE, PURPLE
from shapes import GOLD, GREEN, ICING, RED, SNOW
from studio import Catalogue
from world_village_ground import ground
from world_village_kit import LARGE, MEDIUM, SMALL, picture, repainted

PINK, TEAL = "#f8589c", map_market.TEAL
NEEDLES, FROSTED = ("#28b040", "#045430"), ("#ffffff", "#88b8f0")
ON_SNOW = {"#f4e4e4": SNOW}  # the market's ground is pink

STANDING: dict[str, tuple[Model, int, float]] = {  # model, size, turn about Y
    "workshop": (partial(built.workshop, "#d02028", "#129048"), LARGE, 0),
    "great-tree": (partial(built.great_tree, NEEDLES, GOLD, (RED, GOLD)), LARGE, 0),
    "toy-shop": (partial(built.toy_shop, "#9048e0", RED), MEDIUM, -18),
    "stable": (partial(built.stable, "#c07030"), MEDIUM, 14),
    "chapel": (built.chapel, MEDIUM, 20),
    "stalls": (partial(built.stalls, RED, GREEN), MEDIUM, 0),
    "carousel": (repainted(map_market.carousel, ON_SNOW), MEDIUM, 0),
    "porters": (folk.porters, SMALL, 0),
    "skaters": (folk.skaters, SMALL, 0),
    "sledgers": (folk.sledgers, SMALL, 0),
    "penguins": (folk.penguins, SMALL, 0),
    "carollers": (folk.carollers, SMALL, 0),
    "reindeer": (folk.reindeer, SMALL, 0),
    "bears": (folk.bears, SMALL, 0),
    "dancers": (folk.dancers, SMALL, 0),
    "santa": (folk.santa, SMALL, 0),
    "fairy-lights": (built.fairy_lights, SMALL, 0),
    "candy-lamp": (built.candy_lamp, SMALL, 0),
    "lit-fir": (built.lit_fir, SMALL, 0),
    "twin-lamp": (repainted(map_market.street_lamp, ON_SNOW), SMALL, 0),
    "well": (built.well, SMALL, -15),
    "bench": (built.bench, SMALL, -20),
    "bonfire": (built.bonfire, SMALL, 0),
    "sleigh": (built.sleigh, SMALL, -12),
    "ice-swans": (ornaments.ice_swans, SMALL, 0),
    "golden-reindeer": (ornaments.golden_reindeer, MEDIUM, 0),
    "cocoa-house": (repainted(map_cocoa.teapot, {"#f4d8c0": SNOW}), MEDIUM, 0),
    "cottage-green": (repainted(buildings.cottage, {"#d02028": "#18a050", GREEN: RED}), LARGE, -27),
    "cottage-blue": (repainted(buildings.cottage, {"#d02028": "#2484e8", GREEN: RED}), LARGE, -27),
    "workshop-green": (partial(built.workshop, "#18944c", "#d02028"), LARGE, 0),
    "great-tree-bright": (partial(built.great_tree, NEEDLES, ICING, props.BAUBLES), LARGE, 0),
    "great-tree-frosted": (partial(built.great_tree, FROSTED, GOLD, (BLUE, PURPLE, PINK)), LARGE, 0),
    "toy-shop-yellow": (partial(built.toy_shop, "#ffb828", BLUE), MEDIUM, -18),
    "stable-red": (partial(built.stable, "#d02028"), MEDIUM, 14),
    "stalls-blue": (partial(built.stalls, BLUE, PURPLE), MEDIUM, 0),
    "carousel-blue": (repainted(map_market.carousel, ON_SNOW | {RED: BLUE, TEAL: PURPLE}), MEDIUM, 0),
    "snowman-blue": (repainted(props.snowman, {RED: BLUE, GREEN: GOLD}), SMALL, 10),
}
SPRITES: Catalogue = {name: partial(picture, *staged) for name, staged in STANDING.items()} | {
    "balloon": partial(picture, partial(ornaments.balloon, (RED, ICING)), MEDIUM, flying=True),
    "balloon-bright": partial(picture, partial(ornaments.balloon, (PINK, GOLD, BLUE, ICING)), MEDIUM, flying=True),
    "snow-globe": ornaments.snow_globe,
    "fireworks": ornaments.fireworks,
    "sleigh-flight": ornaments.sleigh_flight,
    "ground": ground,
}
