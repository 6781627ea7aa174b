"""The board's post box and the letters that it gives."""

from __future__ import annotations

from functools import partial

from PIL import Image

from canvas import stack
from kit import box, egg, fit, fuse, group, hoop, move, pose, slab, tube
from ornaments import gold_star
from shapes import GOLD, RED, SNOW, at_height, fade, oval, rectangle, rounded
from studio import Catalogue, shoot


def envelope() -> None:
    box((0, 0, 0), (0.5, 0.34, 0.025), fade((0, 1, 0), {-0.34: "#ecdcbc", 0.2: "#fff4dc"}), "gilt", 0.016)
    for side in (1, -1):
        tube(at_height([(0.47 * side, -0.31), (0.08 * side, 0.02)], 0.022), 0.011, "#c09860", "matte")
    flap = rounded([(-0.5, 0.335), (0, -0.12), (0.5, 0.335)], 0.06)
    slab(flap, 0.04, 0.014, "#fffaf0", "gilt", 0.006)
    hoop(flap, 0.03, 0.013, "#b88850", "matte")
    wax = [egg((x, y, 0.07), (0.05, 0.05, 0.03), RED, "candy") for x, y in oval(0, -0.05, 0.115, 0.115)[::12]]
    fuse([*wax, egg((0, -0.05, 0.07), (0.15, 0.15, 0.04), RED, "candy")], RED, "candy", 0.006, 10)
    move(gold_star(0.105), (0, -0.05, 0.11))


def letter() -> None:
    envelope()
    pose(turn=(0, 0, 12))
    fit(1.04, 1)


def post_box() -> None:
    """Square-shouldered, with a black slot and foot that no red tile has."""
    enamel = fade((1, 0, 0), {-0.45: "#b00014", -0.22: "#f01c24", 0.1: "#d40018", 0.45: "#900010"})
    box((0, -0.06, 0), (0.44, 0.4, 0.14), enamel, "candy", 0.09)
    box((0, -0.415, 0.02), (0.485, 0.075, 0.16), "#202030", "candy", 0.03)
    tube([(-0.44, -0.33, 0.14), (0.44, -0.33, 0.14)], 0.018, GOLD, "gold")
    slab(oval(0, 0.27, 0.45, 0.23, 2.4), 0, 0.15, enamel, "candy", 0.08)
    box((0, 0.245, 0.02), (0.495, 0.05, 0.18), enamel, "candy", 0.035)
    heaps = ((-0.28, 0.41, 0.045), (-0.15, 0.44, 0.07), (0, 0.47, 0.055), (0.15, 0.445, 0.065), (0.28, 0.42, 0.04))
    fuse([egg((x, y, 0.13), (0.11, r, 0.09), SNOW, "snow") for x, y, r in heaps], SNOW, "snow", 0.008, 24)
    box((0, 0.075, 0.14), (0.33, 0.07, 0.01), "#08040c", "matte")
    hoop(rectangle(0, 0.075, 0.335, 0.08, 0.05), 0.15, 0.026, GOLD, "gold")


def posted() -> None:
    with group((0, -0.135, 0), (0, 0, -7), 0.5):
        envelope()


def post_box_with_letter() -> Image.Image:
    return stack(shoot(post_box, "#30000c"), shoot(posted, "#4a0010", 0.6))


SPRITES: Catalogue = {"post-box": post_box_with_letter, "letter": partial(shoot, letter, "#5c3410")}
