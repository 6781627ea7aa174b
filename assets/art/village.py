"""The props of the Christmas map."""

from __future__ import annotations

from functools import partial

import buildings
import igloo
import post_box
import props
from diorama import prop
from kit import Model
from studio import Catalogue

PROPS: dict[str, tuple[Model, float]] = {  # model, turn about Y
    "fir": (props.lone_fir, 0),
    "firs": (props.firs, 0),
    "cottage": (buildings.cottage, -27),
    "cottage-blue": (buildings.blue_cottage, 27),
    "bakery": (buildings.bakery, -30),
    "workshop": (buildings.workshop, -22),
    "snowman": (props.snowman, 10),
    "lamp-post": (props.lamp_post, 0),
    "candy-canes": (props.candy_canes, 0),
    "lollipops": (props.lollipops, 0),
    "gifts": (props.gifts, 0),
    "pole": (props.pole, 0),
    "tree-lit": (props.lit_tree, 0),
    "igloo": (igloo.igloo, -28),
    "post-box": (post_box.post_box, -10),
}
SPRITES: Catalogue = {
    name: partial(prop, *staged, "#4874c0", "#5478b4")
    for name, staged in PROPS.items()
    if name != "fir"  # it appears only in backdrops
}
