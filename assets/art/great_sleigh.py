"""Santa's big sleigh, waiting for its load and in flight. It faces +X, with the rim of its well at Y = 0."""

from __future__ import annotations

import numpy as np
from PIL import Image

import reindeer
from acting import limb
from canvas import bump, grid, stack, twinkle, wash
from kit import ball, box, drum, egg, fuse, group, hoop, lathe, move, parts, pose, slab, top_of, tube, vertices
from ornaments import candy_rod, gift, gold_star, snowflake
from reindeer import FUR, HOOF, PALE_FUR
from santa import close_up, mitten
from shapes import GOLD, GREEN, RED, Array, arc, at_height, curve, fade, oval, resample, smooth
from studio import photograph, retouch

KEYLINE, TRIM, UNIT = "#38080c", "#ffd840", 200
TEAM = ((0.1, -0.13, 8), (0.76, 0, 14), (1.4, 0.16, 16))  # each deer's X, Y and climb in degrees
DEER_SCALE = 0.66


def scroll(x: float, y: float, r: float, start: float, stop: float) -> Array:
    """A spiral that winds inwards from the angle `start`."""
    return arc(x, y, np.linspace(r, r * 0.2, 64), start, stop, 64)


def panel() -> None:
    stern = [(-0.99, 0), (-1.02, 0.16), (-1.03, 0.34), (-1.19, 0.34), (-1.17, 0), (-1.08, -0.42), (-0.86, -0.62)]
    prow = [(0.6, -0.62), (0.92, -0.5), (1.06, -0.16), (1.08, 0.22), (0.93, 0.2), (0.87, -0.08), (0.74, -0.2)]
    rim = [(0.5, -0.2), (0.4, -0.1), (0.32, 0), (0.1, -0.01), (-0.8, -0.01)]
    side = smooth([*stern, (-0.5, -0.62), *prow, *rim])
    coat = fade((0, 1, 0), {-0.62: "#a00014", -0.1: "#f01024"})
    fuse([slab(side, 0, 0.06, RED, "candy", 0.03)], coat, "candy", 0.016, 6)
    hoop(side, 0.06, 0.038, GOLD, "gold")
    for x, y, start, stop in ((-1.11, 0.32, -20, 480), (1.02, 0.22, 200, -300)):
        egg((x, y, 0.06), (0.115, 0.115, 0.05), "#f09c08", "gold")
        tube(at_height(scroll(x, y, 0.095, start, stop), 0.11), (0.032, 0.026), GOLD, "gold")
    for x in np.linspace(-0.9, 0.24, 11):
        ball((x, -0.1, 0.06), 0.018, TRIM, "gold")
    with group((-0.28, -0.35, 0.07)):
        egg((0, 0, 0), (0.17, 0.17, 0.035), "#088030", "candy")
        hoop(oval(0, 0, 0.17, 0.17), 0.01, 0.024, GOLD, "gold")
        with group((0, 0, 0.035)):
            snowflake(0.115, 0.014, "#ffffff", "skin")
        for flip in (1, -1):
            vine = np.vstack(
                [curve([(0.21, 0), (0.3, 0.03), (0.38, -0.11), (0.49, -0.11)])[:-1], scroll(0.5, 0.01, 0.12, -90, 380)]
            )
            tube(at_height(resample(vine, 90) * (flip, 1), 0), (0.012, 0.025, 0.02, 0.02), TRIM, "gold")
            egg((0.3 * flip, 0.085, 0), (0.025, 0.025, 0.02), TRIM, "gold")
    move(gold_star(0.11), (0.56, -0.41, 0.07))
    move(gold_star(0.065), (0.82, -0.33, 0.07))


def sleigh() -> None:
    before = set(parts())
    panel()
    for part in set(parts()) - before:  # a belly gives the lacquer a highlight
        points = vertices(part)
        points[:, 2] += 0.34 - 0.13 * points[:, 0] ** 2 - 0.9 * np.minimum(points[:, 1] + 0.12, 0) ** 2
        part.data.vertices.foreach_set("co", points.ravel())
        part.data.update()
    for shift, colour in (((0.07, 0.05, -0.3), "#c07c08"), ((0, 0, 0.3), GOLD)):
        with group(shift):
            blade = curve([(-1.17, -0.74), (-1.08, -0.84), (-0.8, -0.84), (0.7, -0.84), (0.96, -0.84)])[:-1]
            tube(
                at_height(np.vstack([blade, scroll(0.98, -0.65, 0.19, -90, 300)]), 0),
                (0.04, 0.042, 0.03),
                colour,
                "gold",
            )
            for x in (-0.62, 0.36):
                tube(at_height(arc(x, -0.83, 0.2, 0, 180), -0.2), 0.03, colour, "gold")


def seat() -> None:
    """Clear of the well, where the game piles its gifts."""
    rolls = [egg((0.4 - 0.03 * i, -0.12 + 0.15 * i, 0), (0.1, 0.105, 0.16), GREEN, "satin") for i in range(4)]
    rolls.append(egg((0.6, -0.17, -0.02), (0.25, 0.1, 0.16), GREEN, "satin"))
    fuse(rolls, fade((0, 1, 0), {-0.2: "#087428", 0.3: "#18b038"}), "satin")
    tube(curve([(0.33, -0.1, 0.16), (0.26, 0.1, 0.16), (0.25, 0.38, 0.16)]), 0.032, GOLD, "gold")
    ball((0.26, 0.42, 0.16), 0.052, GOLD, "gold")


def lantern() -> None:
    tube(at_height(curve([(1.04, 0.25), (1.13, 0.55), (1.06, 0.8), (0.84, 0.8), (0.82, 0.68)]), 0), 0.022, GOLD, "gold")
    with group((0.82, 0.4, 0.02)):
        lathe([(0, 0), (0.07, 0), (0.1, 0.19), (0, 0.19)], fade((0, 1, 0), {0: "#ffb020", 0.14: "#fff4b0"}), "fire")
        lathe(curve([(0, 0.18), (0.15, 0.18), (0.05, 0.27), (0, 0.3)], 0.12), RED, "candy")
        drum(0.088, -0.035, 0.01, GOLD, "gold")
        for x, z in arc(0, 0, 1, 0, 180, 4):
            tube([(x * 0.072, 0, z * 0.072), (x * 0.102, 0.19, z * 0.102)], 0.01, "#c07c08", "gold")


def empty() -> Image.Image:
    sleigh()
    seat()
    lantern()
    return retouch(photograph((512, 384), UNIT, distance=1.4, tight=True), KEYLINE, drop=4, shadow=0.4, line=1.6)


def sack() -> None:
    cloth = fade((0, 1, 0), {-0.1: "#985420", 0.8: "#e0a858"})
    lumps = [egg((-0.45, 0.28, -0.3), (0.6, 0.55, 0.36), cloth, "matte")]
    lumps += [ball((x, y, -0.22), 0.24, cloth, "matte") for x, y in ((-0.8, 0.3), (-0.15, 0.42))]
    lumps += [
        tube([(-0.58, 0.7, -0.25), (x, y, -0.2)], (0.1, 0.075), cloth, "matte")
        for x, y in arc(-0.62, 0.8, 0.24, 50, 170, 4)
    ]
    top = top_of(fuse(lumps, cloth, "satin", 0.02, 14))
    tube(curve([(-0.76, 0.73, -0.16), (-0.6, 0.73, 0.02), (-0.42, 0.85, -0.16)]), 0.04, GREEN, "candy")
    move(gold_star(0.19), top(-0.55, 0.34), (0, 0, 12))
    with group((-0.86, -0.06, 0), (10, 25, 14), 0.42):
        gift("#2080f0")
    candy_rod(at_height(np.vstack([[(-0.14, 0.6)], arc(-0.2, 0.98, 0.1, -10, 190)]), -0.42), 0.04, 0.16)


def driver() -> None:
    egg((0, -0.62, -0.12), (0.44, 0.46, 0.28), RED, "satin")
    box((0, -0.84, -0.1), (0.42, 0.055, 0.27), "#201820", "satin", 0.035)
    box((0.04, -0.84, 0.17), (0.09, 0.075, 0.02), GOLD, "gold")
    limb([(0.26, -0.5, -0.04), (0.6, -0.38, 0.04), (0.68, -0.04, 0.12)], 1, -20, 0.145, RED, mitten)
    limb([(0.3, -0.42, 0), (0.5, -0.62, 0.2), (0.3, -0.68, 0.36)], -1, 84, 0.125, RED, mitten)
    with group(turn=(0, 12, 2)):
        close_up("happy")


def leaping_deer(stride: float, leader: bool) -> None:
    """Its body is centred on the origin. A `stride` of 1 is full stretch."""
    pieces = [
        egg((0, 0, 0), (0.33, 0.18, 0.17), FUR, "skin"),
        tube([(0.18, 0.04, 0), (0.28, 0.3, 0)], (0.13, 0.1), FUR, "skin"),
    ]
    for z, lag in ((0.1, 0), (-0.1, 0.3)):
        reach = stride - lag
        fore = [(0.18, -0.05), (0.3 + 0.14 * reach, -0.2 + 0.12 * reach), (0.24 + 0.24 * reach, -0.36 + 0.16 * reach)]
        hind = [(-0.19, -0.02), (-0.2 - 0.1 * reach, -0.22), (-0.3 - 0.18 * reach, -0.36 + 0.11 * reach)]
        for joints, girth in ((fore, 0.078), (hind, 0.11)):
            leg = at_height(curve(joints), z)
            pieces.append(tube(leg, (girth, 0.055, 0.044), FUR, "skin"))
            ahead = (leg[-1] - leg[-4]) / np.linalg.norm(leg[-1] - leg[-4])
            tube([leg[-1] + ahead * 0.015, leg[-1] + ahead * 0.04], 0.053, HOOF, "satin")
    fuse(pieces, fade((0, 1, 0), {-0.3: "#985018", 0.05: FUR}), "skin", 0.012, 16)
    move(egg((0, 0, 0), (0.09, 0.055, 0.055), PALE_FUR, "skin"), (-0.34, 0.13, 0), (0, 0, -45))
    with group((-0.03, 0, 0), (0, 0, 90)):
        drum(0.187, -0.085, 0.085, GREEN, "satin", 0.05)
        for y in (-0.085, 0.085):
            move(hoop(oval(0, 0, 0.183, 0.183), y, 0.016, GOLD, "gold"), turn=(90, 0, 0))
    with group((0.22, 0.14, 0), (12, 0, -24)):
        move(hoop(oval(0, 0, 0.135, 0.135), 0, 0.036, RED, "candy"), turn=(90, 0, 0))
        for x, z in oval(0, 0, 0.17, 0.17)[::12]:
            ball((x, -0.025, z), 0.036, GOLD, "gold")
    with group((0.3, 0.41, 0.08), (0, 30, -4), 1.08):
        reindeer.head()
        # Only the leader's nose is red, so the others' are covered.
        size, colour, finish = (0.095, "#f00008", "glass") if leader else (0.068, "#30180c", "candy")
        egg((0, -0.035, 0.275), (size, size * 0.86, size * 0.85), colour, finish)


def stardust() -> Image.Image:
    x, y = grid(768, 384, UNIT)
    rng, dust = np.random.default_rng(4), np.zeros_like(x)
    for along in np.linspace(-0.2, 1.7, 13):
        down = -0.66 + 0.13 * (along + 0.2) ** 2 + rng.uniform(-0.08, 0.08)
        dust = np.maximum(dust, twinkle(x - along, y - down, rng.uniform(0.04, 0.11)))
    return wash("#ffd850", dust)


def flight() -> Image.Image:
    with group((-1.1, -0.27, 0), (0, 0, 9), 0.6):
        sleigh()
        sack()
        with group((0.45, 0.76, 0)):
            driver()
    backs = []
    for (x, y, climb), stride in zip(TEAM, (1, 0.45, 1.05), strict=True):
        with group((x, y, 0), (0, 0, climb), DEER_SCALE):
            leaping_deer(stride, x == TEAM[-1][0])
        backs.append((x - 0.02, y, 0.135))
        ball(backs[-1], 0.03, GOLD, "gold")
    for a, b in zip([(-0.48, -0.3, 0.135), *backs], backs, strict=False):
        tube(curve([a, np.add(a, b) / 2 - (0, 0.04, 0), b]), 0.013, RED, "candy")
    tube(curve([(-0.5, -0.05, 0.03), (-0.15, -0.07, 0.06), (0.2, 0.02, 0.06)]), 0.01, GOLD, "gold")
    pose(to=(0.02, 0, 0), scale=0.985)
    shot = retouch(photograph((768, 384), UNIT, distance=2, tight=True), KEYLINE, shadow=0, line=1.3)
    across, up = grid(768, 384, UNIT)
    across, up = across - 1.64, up - 0.43  # the leader's nose
    glow = wash("#ff3020", 0.9 * bump(np.hypot(across - 0.03, up), 0.13))
    return stack(stardust(), glow, shot, wash("#ffffff", twinkle(across - 0.05, up - 0.05, 0.06)))
