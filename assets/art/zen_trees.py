"""Six kinds of bare tree, for the game to hang ornaments on."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from kit import Model, egg, fuse, group, parts, pose, tube, vertices
from shapes import SNOW, curve, fade
from studio import OVERSAMPLE, Catalogue, photograph, retouch
from zen_foliage import brush, clothe, core, fan, frond, grow, leader, place, tassel, whorl
from zen_ornaments import pine_cone

SIZE, FRAME = 768, 2
SHOT = 512  # the size that is rendered: finer needles would only swell the file
# Shares of the sprite, from its top. The game places ornaments by them.
TIP, HEM, SPREAD, FOOT = 0.12, 0.84, 0.76, 0.97


def fir() -> None:
    clothe(frond(3, 0.36, 0.088), {0: "#012414", 0.55: "#06682c", 1: "#30b448"}, 7, 0.4, 0.22, 44)


def blue_spruce() -> None:
    clothe(brush(), {0: "#082c50", 0.5: "#1c7098", 1: "#90dcec"}, 7, 0.4, 0.175, 40)


def snow_laden() -> None:
    greens = {0: "#02301c", 0.6: "#066038", 1: "#189048"}
    core(greens[0], share=0.68)
    for tier, (y, length) in enumerate(((0, 0.46), (0.29, 0.43), (0.56, 0.39), (0.82, 0.35), (1.07, 0.32))):
        droop = 50 + tier * 2.5
        for stagger in (False, True):
            grow(frond(3, 0.3, 0.075), whorl(y + 0.015 * stagger, length, 0.2, droop, stagger), greens)
        drifts = []
        for i, bough in enumerate(whorl(y, length, 0.15 - tier * 0.008, droop, tier % 2 == 1)):
            path = place(np.linspace((0, 0.06, 0.03), (0, (0.36, 0.6, 0.42, 0.55)[i % 4], 0.09), 5), bough)
            drifts.append(tube(path, np.array((0.14, 0.18, 0.15)) * length, SNOW, "snow"))
        if tier == 4:
            drifts.append(tube(np.linspace((0, 1.28, 0), (0, 1.44, 0), 5), (0.09, 0.025), SNOW, "snow"))
        fuse(drifts, fade((0, 1, 0), {y + 0.12: SNOW, y + 0.36: "#b0c8f0"}) if tier < 4 else SNOW, "snow", 0.012, 14)


def frosted() -> None:
    clothe(frond(4, 0.36, 0.06), {0: "#6880d0", 0.45: "#bcd4f8", 0.85: "#ffffff"}, 6, 0.44, 0.22, 46, "skin")


def larch() -> None:
    clothe(tassel(), {0: "#6c3408", 0.5: "#d89410", 1: "#ffe448"}, 6, 0.43, 0.26, 49)


def pine() -> None:
    greens = {0: "#0c4414", 0.55: "#388c14", 1: "#a0d830"}
    core("#0c3410", share=0.6)
    for tier, (y, length) in enumerate(((0, 0.46), (0.33, 0.41), (0.63, 0.36), (0.9, 0.32), (1.14, 0.24))):
        droop = 36 + tier * 5
        grow(fan(), whorl(y, length, 0.2, droop + 10, True), greens, light=0.65)
        boughs = whorl(y + 0.045, length, 0.2 - tier * 0.015, droop, False)
        grow(fan(), boughs, greens)
        for share in ((), (0.2, 0.46, 0.78), (0.33, 0.72), (0.52,), ())[tier]:
            around, radius = (share - 0.5) * np.pi, 0.76 * (1 - y / 1.44) - 0.01
            with group((radius * np.sin(around), y - 0.03, radius * np.cos(around) + 0.04), scale=(0.15, 0.2, 0.15)):
                pine_cone("#e8b880")
    leader(greens)


def keep_contract() -> None:
    for part in parts():  # seen a little from above, the tiers curve
        points = vertices(part)
        points[:, 1] -= 0.06 * points[:, 2]
        part.data.vertices.foreach_set("co", points.ravel())
    points = np.vstack([vertices(part) for part in parts()])
    low, high = points.min(axis=0), points.max(axis=0)
    across, tall = SPREAD * FRAME / (high[0] - low[0]), (HEM - TIP) * FRAME / (high[1] - low[1])
    pose((-(low[0] + high[0]) / 2 * across, (0.5 - HEM) * FRAME - low[1] * tall, 0), scale=(across, tall, across))


def footing(bark: str) -> None:
    with group((0, (0.5 - FOOT) * FRAME, 0.42)):  # set forward, out of the boughs' shade
        wood = [tube([(0, 0.16, 0), (0, 0.34, 0)], 0.082, bark, "satin")]
        for x, z in ((-0.13, 0.02), (-0.05, 0.11), (0.06, 0.1), (0.135, 0.01)):
            wood.append(
                tube(curve([(x * 0.35, 0.32, z * 0.35), (x * 0.45, 0.16, z * 0.5), (x, 0.09, z)]), 0.042, bark, "satin")
            )
        fuse(wood, fade((0, 1, 0), {0.14: bark, 0.32: "#4c240c"}), "skin", 0.008, 6)
        heaps = (
            (0, 0.075, 0.24, 0.075),
            (-0.25, 0.05, 0.13, 0.045),
            (0.26, 0.045, 0.12, 0.04),
            (-0.13, 0.095, 0.12, 0.075),
            (0.14, 0.08, 0.11, 0.066),
        )
        fuse([egg((x, y, 0.08), (rx, ry, rx * 0.7), SNOW, "snow") for x, y, rx, ry in heaps], SNOW, "snow", 0.01, 60)


def tree(foliage: Model, keyline: str, bark: str) -> Image.Image:
    foliage()
    keep_contract()
    footing(bark)
    shot = photograph((SHOT, SHOT), SHOT / FRAME, distance=2, sky=1.2, tight=True)
    sprite = retouch(shot.resize((SIZE * OVERSAMPLE,) * 2, Image.Resampling.BICUBIC), keyline, shadow=0, line=1.3)
    sprite.putalpha(sprite.getchannel("A").point(lambda a: round(a / 51) * 51))  # alpha is stored without loss
    return sprite


KINDS = (
    (fir, "#04301c", "#94501e"),
    (blue_spruce, "#082848", "#80502c"),
    (snow_laden, "#143450", "#94501e"),
    (frosted, "#3c50a0", "#98806c"),
    (larch, "#5c2804", "#884018"),
    (pine, "#0c300c", "#b05820"),
)
SPRITES: Catalogue = {f"tree-{number}": partial(tree, *kind) for number, kind in enumerate(KINDS, 1)}
