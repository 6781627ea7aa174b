"""A garage with its roof cut away. The floor is bare, for the queue that the game draws on it."""

from __future__ import annotations

from functools import partial

from PIL import Image

from canvas import stack
from kit import box, pose, slab
from shapes import rounded
from studio import HEADINGS, Catalogue, frame, outlined, photograph, retouch

WALL, PIER, FLOOR, INK = "#fff0d0", "#f06428", "#5a6278", "#181420"


def building() -> None:
    box((0, 0, -0.02), (0.98, 0.46, 0.02), FLOOR, "matte")
    box((-0.957, 0, 0.03), (0.035, 0.46, 0.049), WALL, "skin")
    for side in (1, -1):
        box((0, 0.45 * side, 0.03), (0.97, 0.037, 0.05), WALL, "skin")
        box((-0.945, 0.44 * side, 0.05), (0.052, 0.052, 0.05), PIER, "candy")
        box((0.93, 0.425 * side, 0.06), (0.07, 0.07, 0.06), PIER, "candy")
    # The slats of the door, rolled up; darker than a wall, so that this end looks open.
    for x, colour in ((0.925, "#7c88a4"), (0.968, "#98a4c0")):
        box((x, 0, 0.03), (0.018, 0.38, 0.02), colour, "satin")


def garage(heading: int) -> Image.Image:
    size = frame(2, heading)
    building()
    pose(turn=(0, 0, heading))
    walls = photograph(size, distance=3, tight=True)
    slab(rounded([(1.09, 0), (0.875, 0.27), (0.875, -0.27)], 0.04), 0, 0.03, "#ffe020", "gilt", 0.005)
    pose(turn=(0, 0, heading))
    arrow = outlined(photograph(size, distance=3, tight=True), INK, 6)
    return stack(retouch(walls, INK, drop=5), retouch(arrow, INK, shadow=0, line=0.4))


SPRITES: Catalogue = {f"garage-{letter}": partial(garage, heading) for letter, heading in HEADINGS.items()}
