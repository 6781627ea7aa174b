"""Trees and bushes in summer leaf. Each stands on the origin, with Y up."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fittings import put
from kit import ball, egg, fuse, normals, paint, tube, vertices
from shapes import curve, ramp

BARK = "#94501e"
FRESH, DEEP = ("#08682c", "#2ca830", "#98dc34"), ("#04583c", "#12944c", "#68cc48")
Clump = tuple[float, float, float, float]  # centre and radius


def foliage(clumps: Sequence[Clump], greens: tuple[str, str, str] = FRESH, tufts: int = 16) -> None:
    """Balls of leaves with a knobbly skin, painted lighter where they face the sun."""
    rng, lumps = np.random.default_rng(5), []
    for x, y, z, r in clumps:
        lumps.append(ball((x, y, z), r, BARK, "matte"))
        for i in range(tufts):
            up, angle = 1 - 1.7 * (i + 0.5) / tufts, i * 2.4 + x * 9
            way = np.array([np.sqrt(1 - up**2) * np.cos(angle), up, np.sqrt(1 - up**2) * np.sin(angle)])
            lumps.append(ball(way * r * 0.7 + (x, y, z), r * rng.uniform(0.38, 0.46), BARK, "matte"))
    crown = fuse(lumps, BARK, "matte", clumps[0][3] / 24, 6)
    height = vertices(crown)[:, 1]
    light = 0.55 * (height - height.min()) / np.ptp(height) + normals(crown) @ (-0.1, 0.3, 0) + 0.15
    paint(crown, lambda _: ramp(light, dict(zip((0, 0.5, 1), greens, strict=True))), "satin")


def bush() -> None:
    foliage([(0, 0.26, 0, 0.34), (0.3, 0.17, 0.1, 0.23), (-0.3, 0.16, 0.08, 0.22)], tufts=9)
    for x, y, z in ((-0.14, 0.46, 0.26), (0.14, 0.36, 0.33), (0.36, 0.3, 0.27), (-0.33, 0.26, 0.27)):
        ball((x, y, z), 0.055, "#ff78b8", "skin")


def trunk(r: float, height: float) -> None:
    limbs = [tube([(0, r * 0.6, 0), (0.01, height / 2, 0), (0, height, 0)], (r * 1.15, r * 0.85, r), BARK, "satin")]
    for angle in np.radians([20, 95, 160, 230, 300]):
        way = np.array([np.cos(angle), 0, np.sin(angle)])
        root = curve([(0, r * 2, 0), way * r + (0, r * 0.4, 0), way * r * 1.8 + (0, r * 0.2, 0)])
        limbs.append(tube(root, (r * 0.7, r * 0.3), BARK, "satin"))
        limbs.append(tube([(0, height * 0.55, 0), way * r * 2.2 + (0, height, 0)], r * 0.5, BARK, "satin"))
    fuse(limbs, BARK, "satin", r / 8)


def oak(greens: tuple[str, str, str] = FRESH) -> None:
    trunk(0.085, 0.52)
    crown = [(0, 0.9, 0, 0.3), (-0.28, 0.68, 0.04, 0.23), (0.28, 0.69, 0, 0.24), (0.02, 0.68, 0.22, 0.21)]
    foliage([*crown, (0, 0.7, -0.22, 0.24)], greens)


def poplar() -> None:
    trunk(0.05, 0.3)
    tiers = ((0.42, 0.2), (0.6, 0.205), (0.78, 0.18), (0.94, 0.145), (1.08, 0.105), (1.19, 0.065))
    foliage([(0.012 * (-1) ** i, y, 0, r) for i, (y, r) in enumerate(tiers)], DEEP, 12)


def knoll(rx: float, rz: float) -> None:
    """A patch of grass and daisies that beds a tree into the lawn."""
    egg((0, 0, 0), (rx, 0.03, rz), "#70bc40", "matte")
    for i, (x, z) in enumerate(((-0.62, 0.35), (-0.42, 0.62), (0.55, 0.5), (0.74, 0.15))):
        ball((x * rx, 0.035, z * rz), 0.022, "#ffe040" if i % 2 else "#ffffff", "skin")


def oaks() -> None:
    knoll(0.9, 0.62)
    put(oak, (0, 0, -0.25), 1.12)
    put(lambda: oak(DEEP), (-0.5, 0, 0.15), 0.76, 40)
    put(lambda: oak(("#2c7c18", "#6cbc24", "#c8e83c")), (0.5, 0, 0.22), 0.68, -30)
    put(bush, (0, 0, 0.4), 0.36)
