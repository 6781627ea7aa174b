"""Sights of the waterfront. Each stands in its own patch of sea, with Y up."""

from __future__ import annotations

import numpy as np

from buildings import arch
from fittings import CREAM, NAVY, flag, put, window
from greenery import bush
from kit import ball, box, drum, egg, fuse, group, hoop, lathe, lattice, move, skin, slab, solid, top_of, tube
from props import WOOD
from shapes import GOLD, RED, WHITE, Array, Colour, arc, at_height, curve, fade, oval, ramp, rounded, smooth
from street import SPRAY

ROCKS = ((-0.36, 0.12, 0.17), (-0.2, 0.32, 0.13), (0.24, 0.33, 0.12), (0.48, 0.2, 0.15), (0.56, -0.05, 0.14))


def sea(rx: float, rz: float) -> None:
    def depth(points: Array) -> Array:
        return ramp(np.hypot(points[:, 0] / rx, points[:, 2] / rz), {0.45: "#0870e0", 1: "#28b8f8"})

    shore = oval(0, 0, rx, rz)
    skin([np.insert(shore * r, 1, 0, axis=1) for r in np.linspace(0, 1, 12)], depth, "glass")
    move(hoop(shore, 0, 0.02, "#ffffff", "snow"), turn=(90, 0, 0))
    for start in (28, 74, 120):
        ripple = arc(0, 0, 0.85, start, start + 22, 12) * (rx, rz)
        tube(np.insert(ripple, 1, 0, axis=1), (0.006, 0.015, 0.006), SPRAY, "lamp")


def lifebuoy(r: float) -> None:
    hoop(oval(0, 0, r, r), 0, r * 0.4, WHITE, "skin")
    for start in range(25, 360, 90):
        tube(at_height(arc(0, 0, r, start + 10, start + 30, 8), 0), r * 0.44, RED, "candy")


def lantern() -> None:
    drum(0.3, 0, 0.06, NAVY, "candy", 0.25)
    move(hoop(oval(0, 0, 0.275, 0.275), 0, 0.014, WHITE, "skin"), (0, 0.14, 0), (90, 0, 0))
    for x, z in oval(0, 0, 0.275, 0.275)[::8]:
        tube([(x, 0.05, z), (x, 0.14, z)], 0.011, WHITE, "skin")
    drum(0.165, 0.05, 0.36, fade((0, 1, 0), {0.06: "#ffa010", 0.26: "#fff080"}), "fire", 0.03)
    for x, z in oval(0, 0, 0.168, 0.168)[::16]:
        tube([(x, 0.06, z), (x, 0.35, z)], 0.012, NAVY, "candy")
    lathe(curve([(0, 0.34), (0.25, 0.34), (0.22, 0.39), (0.15, 0.5), (0, 0.55)]), RED, "candy")
    ball((0, 0.58, 0), 0.048, GOLD, "gold")


def keepers_hut() -> None:
    slab(rounded([(-0.17, 0), (0.17, 0), (0.17, 0.25), (0, 0.39), (-0.17, 0.25)], 0.02), 0, 0.17, CREAM, "satin")
    for side in (1, -1):
        move(box((0, 0, 0), (0.15, 0.025, 0.21), "#1070f0", "candy"), (0.105 * side, 0.325, 0), (0, 0, -39 * side))
    with group((0.02, 0, 0.17)):
        window(0, 0.16, 0.06, 0.06, bars=1)


def lighthouse() -> None:
    with group((0.08, 0, 0.04)):
        sea(0.76, 0.62)
    egg((0.08, 0.02, 0), (0.54, 0.12, 0.4), "#58b830", "matte")
    for i, (x, z, r) in enumerate(ROCKS):
        lumps = [
            egg((x + dx * r, 0.03, z), (r * s, r * s * 0.8, r * s), WHITE, "matte") for dx, s in ((0, 0.8), (0.6, 0.55))
        ]
        fuse(lumps, "#98a0b8" if i % 2 else "#7884a4", "satin")
    with group((-0.06, 0.1, 0)):
        for band in range(5):
            low, r = band * 0.19, 0.28 - band * 0.02
            profile = [(0, low), (r, low), (r - 0.02, low + 0.195), (0, low + 0.195)]
            lathe(curve(profile, 0.03), WHITE if band % 2 else RED, "candy")
        put(lantern, (0, 0.94, 0), 1)
        with group(turn=(0, 14, 0)):
            with group((0, 0.02, 0.272), (-6, 0, 0)):
                slab(arch(0.07, 0.22), 0, 0.016, "#1070f0", "satin", 0.005)
                hoop(arch(0.07, 0.22), 0.012, 0.015, WHITE, "skin")
            for y, z in ((0.47, 0.228), (0.66, 0.208)):
                egg((0, y, z), (0.042, 0.042, 0.015), "#2890e8", "glass")
                hoop(oval(0, y, 0.046, 0.046), z + 0.004, 0.012, GOLD, "gold")
    put(keepers_hut, (0.37, 0.07, -0.02), 0.95)
    put(bush, (-0.33, 0.08, 0.2), 0.2)


def sail(foot: float, low: float, high: float, colour: Colour) -> None:
    """A bellied triangle that reaches `foot` along X from the mast."""
    u, v = np.meshgrid(np.linspace(0, 1, 24), np.linspace(1, 0, 160))
    reach = 1 - v**1.45
    belly = 0.13 * np.sin(np.pi * u) * reach**0.7 * (0.5 + np.sin(np.pi * v) * 0.5)
    sheet = np.dstack([np.sign(foot) * 0.04 + foot * u * reach, low + (high - low) * v, belly])
    solid(sheet.reshape(-1, 3), lattice(*u.shape), colour, "skin")
    for hem in (sheet[::4, -1], sheet[-1]):
        tube(hem, 0.012, WHITE, "skin")


def sailboat() -> None:
    def stripes(points: Array) -> Array:
        return ramp((points[:, 1] - 0.42) / 0.3 % 1, {0: WHITE, 0.48: WHITE, 0.52: RED, 0.96: RED, 1: WHITE})

    sea(0.8, 0.56)
    deck = smooth([(0.78, 0), (0.3, 0.27), (-0.56, 0.25), (-0.56, -0.25), (0.3, -0.27)], 0.2)

    def strake(size: float, y: float) -> Array:
        return np.c_[deck[:, 0] * size, y + y * 0.55 * np.maximum(deck[:, 0], 0) ** 2, -deck[:, 1] * size]

    hull = top_of(skin([strake(0.74 + 0.26 * t**0.6, 0.25 * t) for t in np.linspace(0, 1, 12)], RED, "candy"))
    skin([strake(size, 0.24) for size in (1, 0.5, 0)], "#e8a050", "satin")
    for size, y, r, colour in ((1, 0.25, 0.026, WHITE), (0.8, 0.015, 0.028, "#ffffff")):
        tube(np.vstack([strake(size, y), strake(size, y)[:2]]), r, colour, "skin")
    for x in (-0.08, 0.08, 0.24):
        with group(hull(x, 0.14), (12, x * 45, 0)):
            egg((0, 0, 0), (0.036, 0.036, 0.014), SPRAY, "glass")
            hoop(oval(0, 0, 0.04, 0.04), 0.004, 0.012, GOLD, "gold")
    with group((-0.31, 0.17, 0.275), (8, 0, 0)):
        lifebuoy(0.07)
    box((-0.15, 0.28, 0), (0.17, 0.055, 0.12), "#1070f0", "candy", 0.04)
    with group((0.1, 0, 0)):
        tube([(0, 0.24, 0), (0, 1.34, 0)], 0.024, WOOD, "satin")
        tube([(0, 0.4, 0), (-0.66, 0.4, 0)], 0.02, WOOD, "satin")
        sail(-0.6, 0.44, 1.3, stripes)
        sail(0.48, 0.4, 1.18, fade((0, 1, 0), {0.4: "#ffa800", 1: "#ffd820"}))
        flag((0, 1.2, 0), 0.3, "#1070f0")
