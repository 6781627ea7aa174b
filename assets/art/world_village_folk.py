"""Who lives in Santa's Village. All face the viewer, because the game never mirrors them."""

from __future__ import annotations

import map_folk
from kit import box, group
from map_folk import CHEERING, HOLDING, deer, elf, gingerbread, polar_bear
from map_kit import BLUE, PURPLE, at, gifts, rod
from map_lake import skater
from map_summit import caroller, note
from map_village import sledge
from shapes import GOLD, GREEN, RED


def porters() -> None:
    for x, z, coat, hat, paper in ((-0.3, 0, GREEN, RED, GOLD), (0.3, 0.12, RED, GREEN, BLUE)):
        with at(x, 0, z, 1, -x * 30):
            elf(coat, hat, HOLDING)
            gifts((0, 0.14, 0.32, 0.38, paper))


def skaters() -> None:
    for x, lean, coat, hat in ((-0.36, 12, RED, GREEN), (0.36, -12, PURPLE, GOLD)):
        with group((x, 0.06, 0), (0, 0, lean)):
            elf(coat, hat, CHEERING)
            for side in (1, -1):
                rod([(0.1 * side, -0.05, -0.06), (0.15 * side, -0.06, 0.2), (0.16 * side, 0, 0.24)], 0.018, "#ffffff")


def sledgers() -> None:
    with at(0, 0, 0, 1.25, -25):
        sledge()
    for x, z, coat, hat in ((-0.25, -0.1, BLUE, RED), (0.22, 0.12, GOLD, GREEN)):
        with at(x, 0.14, z, 0.9):
            elf(coat, hat, CHEERING)


def penguins() -> None:
    skater(-0.42, 0, 0.9, 8, RED)
    skater(0.36, -0.05, 0.8, -8, GREEN)
    skater(0, 0.4, 0.55, 5, GOLD)


def carollers() -> None:
    for x, z, size, colour, book in (
        (0, -0.15, 1.1, RED, GREEN),
        (-0.5, 0.2, 0.8, GREEN, RED),
        (0.5, 0.2, 0.75, BLUE, RED),
    ):
        with at(x, 0, z, size):
            caroller(colour, book, -x * 12)
    note(0.55, 1.05, -12)
    note(-0.6, 1.1, 10)


def reindeer() -> None:
    with at(-0.25, 0, -0.05):
        deer(nose=RED)
    with at(0.55, 0, 0.3, 0.62):
        deer(way=-1, rug=None, fawn=True)


def bears() -> None:
    with at(-0.2, 0, 0):
        polar_bear()
    with at(0.42, 0, 0.25, 0.6, -15):
        polar_bear()


def dancers() -> None:
    for x, lean, buttons in ((-0.38, 9, RED), (0.38, -9, GREEN)):
        with group((x, 0, 0), (0, 0, lean)):
            gingerbread(buttons, CHEERING)


def santa() -> None:
    box((0, 0.2, 0), (0.42, 0.12, 0.3), GOLD, "gold", 0.05)
    box((0, 0.72, -0.28), (0.4, 0.55, 0.05), GREEN, "satin", 0.05)
    rod(
        [(-0.42, 0, -0.26), (-0.44, 1.25, -0.26), (0, 1.5, -0.26), (0.44, 1.25, -0.26), (0.42, 0, -0.26)],
        0.06,
        GOLD,
        "gold",
    )
    with at(0, 0.34, 0):
        map_folk.santa()
