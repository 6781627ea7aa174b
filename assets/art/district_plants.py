"""Trees, hedges and flowers, seen from above."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from district_kit import at, blob, blobs, block, disc, kerb, oblong, rod, spread
from kit import Part, fuse, normals, paint, skin, vertices
from shapes import at_height, blend, fade, ramp

Leaves = tuple[str, str, str]  # shaded, middling and sunlit
GREEN: Leaves = ("#0a6a30", "#30a834", "#9cdc3c")
PINE: Leaves = ("#04503a", "#12884c", "#5cc050")
MAPLE: Leaves = ("#981c14", "#e8501c", "#ffa030")
AMBER: Leaves = ("#b05810", "#f09c18", "#ffd848")
CHERRY: Leaves = ("#c04880", "#f488b4", "#ffd0e0")
CLIPPED: Leaves = ("#16482c", "#357a3c", "#6ca452")
BARK, SOIL, TURF = "#8c5028", "#5c3a26", "#6cbc44"
POSY = ("#ff6c9c", "#ffffff", "#ffd438")


def sunlit(crown: Part, leaves: Leaves) -> None:
    height = vertices(crown)[:, 2]
    light = 0.5 * (height - height.min()) / np.ptp(height) + normals(crown) @ (-0.16, 0.1, 0.32) - 0.02
    paint(crown, lambda _: ramp(light, dict(zip((0, 0.5, 1), leaves, strict=True))), "satin")


def bush(x: float, y: float, r: float, leaves: Leaves = GREEN, z: float = 0, tufts: int = 14) -> None:
    rng, i = np.random.default_rng(round(abs(x * 91 + y * 57))), np.arange(tufts)
    up, angle = 1 - 1.35 * (i + 0.5) / tufts, i * 2.4 + x * 9
    ways = np.c_[np.sqrt(1 - up**2) * np.cos(angle), np.sqrt(1 - up**2) * np.sin(angle), up]
    size, centre = 1.5 / tufts**0.5, np.array((x, y, z + r * 0.6))
    lumps = blobs(centre + ways * r * (1 - size), rng.uniform(0.88, 1.12, (tufts, 1)) * size * r, [BARK], sides=12)
    sunlit(fuse([lumps, blob(centre, r * 0.74, BARK)], BARK, "satin", r / (8 + tufts / 2.5), 3), leaves)


def tree(x: float, y: float, r: float, leaves: Leaves = GREEN, z: float = 0) -> None:
    disc(x, y, r * 0.16, (z, z + r * 2.2), BARK, sides=12)
    bush(x, y, r, leaves, z + r * 1.75, 30)


def fir(x: float, y: float, r: float, z: float = 0) -> None:
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    frill = np.c_[np.cos(angles), np.sin(angles)] * (1 + 0.08 * np.cos(8 * angles))[:, None]
    for tier in range(4):
        reach, low = r * (1 - tier * 0.21), z + r * (0.2 + tier * 0.85)
        rings = [
            at_height(frill * reach * s + (x, y), low + r * h) for s, h in ((0.8, 0), (1, 0.1), (0.9, 0.3), (0, 1.4))
        ]
        skin(rings, fade((0, 0, 1), {low: blend(PINE[1], PINE[2], tier / 4), low + r * 1.4: PINE[1]}), "satin")


def palm(x: float, y: float, r: float, z: float = 0) -> None:
    rod((x, y, z), (x, y, z + r * 1.7), r * 0.09, "#b88048")
    t = np.linspace(0, 1, 9)
    for i in range(9):
        reach = r * (1 - i % 2 * 0.15)
        width, lift = np.sin(np.pi * t**0.8) * r * 0.19 + 0.002, r * (t * (0.9 + i % 2 * 0.3) - 1.1 * t * t)
        section = ((1, -0.4), (0, 0.15), (-1, -0.4), (0, -0.3))
        rings = [[(a * reach, w * u, h + w * v) for u, v in section] for a, w, h in zip(t, width, lift, strict=True)]
        with at(x, y, z + r * 1.75, i * 40 + x * 50):
            skin(rings, fade((1, 0, 0), {0: "#148840", r: "#8cd83c"}), "satin")


def hedge(x: float, y: float, rx: float, ry: float, height: float = 0.2, leaves: Leaves = GREEN, z: float = 0) -> None:
    rng, step = np.random.default_rng(3), 0.085
    across, along = spread(rx - 0.015, max(1, round(2 * rx / step))), spread(ry - 0.015, max(1, round(2 * ry / step)))
    tops = [(x + a, y + b, z + height - 0.05) for a in across for b in along]
    tops += [(x + a, y + along[0], z + h) for a in across for h in np.arange(0.04, height - 0.08, step)]
    jitter, radii = rng.normal(0, 0.009, (len(tops), 3)), rng.uniform(0.05, 0.068, (len(tops), 1))
    block(x, y, rx - 0.01, ry - 0.01, (z, z + height - 0.04), leaves[0])
    crown = blobs(tops + jitter, radii, [BARK])
    light = normals(crown) @ (-0.18, 0.1, 0.4) + 0.25
    light += np.repeat(rng.normal(0, 0.09, len(tops)), len(light) // len(tops))
    paint(crown, lambda _: ramp(light, dict(zip((0, 0.5, 1), leaves, strict=True))), "satin")


def flowers(spots: Sequence[Sequence[float]], colours: Sequence[str] = POSY, r: float = 0.04) -> None:
    """Five petals and an eye at each spot."""
    angles = np.arange(5) * 2 * np.pi / 5 + 0.3
    ring = np.c_[np.cos(angles), np.sin(angles), np.zeros(5)] * r * 0.6
    petals = [colour for colour in colours for _ in ring]
    blobs(np.array(spots)[:, None] + ring, (r * 0.5, r * 0.5, r * 0.3), petals, "skin", 6)
    blobs(np.array(spots) + (0, 0, r * 0.25), r * 0.3, ["#ffc830"], "skin", 6)


def flower_bed(
    x: float, y: float, rx: float, ry: float, colours: Sequence[str] = POSY, edge: str = "#f0e4cc", z: float = 0
) -> None:
    kerb(oblong(rx, ry, 0.05) + (x, y), 0.03, (z, z + 0.07), edge)
    block(x, y, rx - 0.02, ry - 0.02, (z, z + 0.05), "#1c7434")
    rng = np.random.default_rng(2)
    across, along = spread(rx - 0.03, max(1, round(rx / 0.058))), spread(ry - 0.03, max(1, round(ry / 0.058)))
    spots = np.array([(x + a, y + b, z + 0.11) for a in across for b in along])
    blobs(spots - (0, 0, 0.05), (0.055, 0.055, 0.04), GREEN[1:2], sides=8)
    flowers((spots + rng.normal(0, 0.007, spots.shape)).tolist(), colours, 0.046)
