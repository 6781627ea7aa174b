"""A square of icing that lies under a tile."""

from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

from canvas import alpha, ease, grid, wash
from kit import ball, box, group, move, tube
from shapes import arc, at_height, fade, rectangle, resample
from studio import CELL, SPRITE, Catalogue, photograph, retouch

SPRINKLES = ("#ffe030", "#ffffff", "#40e0e0", "#80f050")


def piping() -> None:
    """Two strands twisted into a rope, which is all that shows round a large tile."""
    outline = rectangle(0, 0, 0.442, 0.442, 0.11)
    path = resample(np.vstack([outline, outline[:1]]), 481)
    along = np.gradient(path, axis=0)
    outward = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    for start in (0, 0.5):
        twist = (np.linspace(0, 10, len(path)) + start) * tau
        strand = np.c_[path + 0.016 * outward * np.cos(twist)[:, None], 0.03 + 0.016 * np.sin(twist)]
        tube(strand, 0.034, "#e888cc", "candy")


def icing_square() -> None:
    # Mid-toned, so that the white cane and the dark tree both stand out.
    box((0, 0, -0.02), (0.47, 0.47, 0.04), fade((-0.3, 1, 0), {-0.5: "#9458c4", 0.5: "#b464c4"}), "gilt", 0.028)
    piping()
    for r, start, stop in ((0.27, 95, 190), (0.27, 275, 370), (0.16, 10, 120), (0.16, 190, 290)):  # the knife's swirls
        swirl = at_height(arc(0, 0, np.linspace(r - 0.03, r + 0.03, 48), start, stop), 0)
        move(tube(swirl, (0.004, 0.04, 0.004), "#b874d4", "candy"), (0, 0, 0.018), scale=(1, 1, 0.5))
    for corner in range(4):
        with group(turn=(0, 0, 90 * corner)):
            for i, (x, y, dx, dy) in enumerate(((0.33, 0.335, 0.026, -0.022), (0.2, 0.355, 0.03, 0.012))):
                tube(at_height([(x - dx, y - dy), (x + dx, y + dy)], 0.03), 0.02, SPRINKLES[corner - i], "lamp")
            ball((0.355, 0.215, 0.03), 0.024, SPRINKLES[corner - 2], "lamp")


def icing() -> Image.Image:
    icing_square()
    sprite = retouch(photograph(), "#701c78", shadow=0, line=0.7)
    x, y = grid(SPRITE, SPRITE, CELL)
    opacity = 0.8 + 0.08 * ease(np.maximum(abs(x), abs(y)), 0.37, 0.42)
    return wash(np.array(sprite)[..., :3] / 255, alpha(sprite) * opacity)


SPRITES: Catalogue = {"icing": icing}
