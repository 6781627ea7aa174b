"""The sprites of Christmas Match's mechanics."""

import chimneys
import conveyor
import fairy_lights
import gingerbread_man
import icing
import mail
import robin
import sleigh_ride
import stockings
from studio import Catalogue

SPRITES: Catalogue = (
    icing.SPRITES
    | gingerbread_man.SPRITES
    | robin.SPRITES
    | stockings.SPRITES
    | chimneys.SPRITES
    | mail.SPRITES
    | fairy_lights.SPRITES
    | sleigh_ride.SPRITES
    | conveyor.SPRITES
)
