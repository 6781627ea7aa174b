"""The eight vehicle colours and the roof symbol of each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from shapes import Array, arc, blend, oval, rectangle, resample, rounded, smooth, star


@dataclass(frozen=True)
class Livery:
    paint: str
    dark: str  # keyline, and the symbol's border
    symbol: Array  # outline of radius about 1
    pale: bool = False  # too close to white to be paired with it
    hole: float = 0  # radius of a round hole in the symbol

    @property
    def on_paint(self) -> str:
        return self.dark if self.pale else "#ffffff"

    @property
    def on_white(self) -> str:
        """A deeper shade of the paint, which holds up against white in greyscale."""
        return blend(self.paint, self.dark, 0.8 if self.pale else 0.5)


def turned(outline: Array, degrees: float) -> Array:
    c, s = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return outline @ np.array([[c, s], [-s, c]])


def crescent() -> Array:
    edge = np.vstack([arc(0, 0, 1, 44, 316, 24), arc(0.5, 0, 0.66, 272, 88, 14)])
    return turned(smooth(edge)[::4], 32) * 0.96 + (0.02, 0.01)


def clover() -> Array:
    leaves = [arc(0.57, -0.14, 0.45, -135, 112, 12), arc(0, 0.58, 0.45, -42, 222, 12)]
    leaves.append(arc(-0.57, -0.14, 0.45, 68, 315, 12))
    stem = [(-0.1, -0.34), (-0.14, -0.7), (-0.3, -1.02), (0.3, -1.02), (0.14, -0.7), (0.1, -0.34)]
    edge = np.vstack([*leaves, stem])
    return resample(smooth(edge, 0.2), 200)


HEART = [(0, -1.1), (1.15, 0.1), (0.95, 0.92), (0.2, 0.92), (0, 0.45), (0, 0.44), (-0.2, 0.92), (-0.95, 0.92)]
BOLT = [(-0.45, -1.2), (0.92, 0.34), (0.24, 0.34), (0.45, 1.2), (-0.92, -0.34), (-0.24, -0.34)]
# No symbol has a single point to the side or the top, which would read as a direction to drive in.
LIVERIES = {
    "red": Livery("#ea0018", "#52030e", smooth([*HEART, (-1.15, 0.1)], 0.22)),
    "blue": Livery("#126cff", "#06205e", crescent()),
    "yellow": Livery("#ffd800", "#4a2c00", rounded(star(5, 1.2, 0.54), 0.14) - (0, 0.08), pale=True),
    "green": Livery("#14bc38", "#03401a", clover()),
    "orange": Livery("#ff8000", "#5c2200", rectangle(0, 0, 0.74, 0.74, 0.14)),
    "purple": Livery("#9030f0", "#2c0a58", oval(0, 0, 0.95, 0.95), hole=0.5),
    "pink": Livery("#ff68bc", "#661040", rounded(star(2, 1.14, 0.84), 0.14), pale=True),
    "silver": Livery("#c4cee0", "#222a3c", rounded(BOLT, 0.12), pale=True),
}
