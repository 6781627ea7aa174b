"""What crowns a finished tree."""

from __future__ import annotations

from functools import partial

import numpy as np
from PIL import Image

from acting import LASH, THROAT, stroke
from kit import Model, ball, decal, egg, fit, group, hoop, lathe, move, puff, skin, top_of, tube
from ornaments import facet, gold_star, snowflake
from shapes import GOLD, arc, at_height, curve, fade, oval, resample, smooth, star
from studio import Catalogue, photograph, retouch


def faceted_star() -> None:
    points = star(5, 0.5, 0.245)
    for a, b in zip(points, np.roll(points, -1, axis=0), strict=True):
        lit = np.array([b[1] - a[1], a[0] - b[0]]) @ (-0.6, 0.8) / 0.34  # painted, so that every facet is distinct
        facet(
            [(*a, 0), (*b, 0), (0, 0, 0.12)],
            ("#f08800", "#ffb008", "#ffd020", "#ffe860")[int(np.clip(2 + lit * 2, 0, 3))],
        )
    hoop(resample(smooth(points, 0.07), 240), 0.01, 0.024, GOLD, "gold")
    for x, y in points[::2]:
        ball((x, y, 0.02), 0.045, GOLD, "gold")
    hoop(oval(0, 0, 0.085, 0.085), 0.11, 0.018, GOLD, "gold")
    egg((0, 0, 0.11), (0.08, 0.08, 0.06), "#ff1030", "glaze")


def moon() -> None:
    t = np.linspace(0, 1, 90)
    girth = 0.022 + 0.175 * np.sin(np.pi * t) ** 1.1
    spine = at_height(arc(0, 0, 0.5 - girth, 68, 335, 90), 0)
    pearl = fade((0.5, 1, 0), {-0.5: "#ffc030", 0.3: "#fff0a0"})
    face = top_of(move(tube(spine, girth, pearl, "skin", 40), scale=(1, 1, 0.7)))
    stroke(face, arc(-0.28, 0.04, 0.06, 200, 340, 14), (0.009, 0.015, 0.009), LASH)
    stroke(face, arc(-0.17, -0.13, 0.085, 205, 290, 14), (0.009, 0.014, 0.009), THROAT)
    decal(oval(-0.33, -0.11, 0.058, 0.045), face, "#ff9878", "skin", 0.002)
    egg((-0.11, -0.05, 0.03), (0.07, 0.05, 0.05), "#ffdc70", "skin")
    tube([(0.18, 0.44, 0), (0.18, 0.2, 0)], 0.01, "#ffffff", "skin")
    with group((0.18, 0.1, 0.03)):
        gold_star(0.2)


def ribbon_bow() -> None:
    satin = fade((0, 1, 0), {-0.5: "#c00018", 0.3: "#ff1830"})
    loop = smooth([(0, 0.04), (0.4, -0.14), (0.54, 0.1), (0.44, 0.48), (0, 0.16)])
    tail = smooth([(-0.04, 0.1), (0.04, -0.2), (0.2, -0.52), (0.27, -0.36), (0.44, -0.38), (0.2, -0.02)], 0.08)
    for side in (1, -1):
        for outline, z, half in ((tail, -0.08, 0.05), (loop, 0, 0.13)):
            shape = (outline * (side, 1))[::side]
            top = top_of(puff(shape, z, half, satin, "candy"))
            hoop(shape, z, 0.018, GOLD, "gold")
        decal(smooth([(0.07, 0.1), (0.34, 0.04), (0.33, 0.21)]) * (side, 1), top, "#8c0010", "matte", 0.003)
    egg((0, 0.1, 0.08), (0.105, 0.125, 0.1), "#ff1830", "candy")


def crystal() -> None:
    snowflake(0.45, 0.045, "#c8eeff", "lamp")
    for turn in range(0, 360, 60):
        move(puff(smooth(star(2, 0.1, 0.07), 0.1) + (0, 0.45), 0.02, 0.05, "#ffffff", "snow", 1.3), turn=(0, 0, turn))
    hoop(smooth(star(3, 0.18, 0.18), 0.08), 0.05, 0.028, "#ffffff", "snow")
    skin([at_height(star(3, r, r), z) for r, z in ((0.16, 0.06), (0.085, 0.13), (0, 0.13))], "#1898ff", "glass", True)


def angel() -> None:
    complexion = "#ffc498"
    gown = fade((0, 1, 0), {-0.5: "#b8d8ff", -0.1: "#ffffff"})
    move(lathe(curve([(0, -0.5), (0.34, -0.5), (0.2, -0.2), (0.08, 0.08)], 0.15), gown, "skin"), scale=(1, 1, 0.6))
    for x in np.linspace(-0.27, 0.27, 7):
        ball((x, -0.48, 0.6 * np.sqrt(0.3**2 - x * x)), 0.05, GOLD, "gold")
    for side in (1, -1):
        for x, y in ((0.47, 0.24), (0.48, 0.07), (0.43, -0.08), (0.34, -0.2)):
            feather = curve([(0.08, -0.08, -0.14), (x * 0.6, y * 0.8 + 0.02, -0.14), (x, y, -0.12)]) * (side, 1, 1)
            tube(feather, (0.05, 0.08, 0.045), "#ffd040", "gold")
        tube(
            curve([(0.1, -0.04, 0.05), (0.21, -0.2, 0.13), (0.07, -0.19, 0.19)]) * (side, 1, 1),
            (0.045, 0.06),
            "#ffffff",
            "skin",
        )
        ball((0.18 * side, 0.07, 0.02), 0.075, "#c86420", "satin")
    with group((0, -0.16, 0.26)):
        gold_star(0.115)
    egg((0, 0.2, -0.01), (0.215, 0.195, 0.16), "#c86420", "satin")
    face = top_of(egg((0, 0.15, 0.07), (0.18, 0.165, 0.15), complexion, "skin"))
    for side in (1, -1):
        move(egg((0, 0, 0), (0.115, 0.055, 0.07), "#d87428", "satin"), (0.085 * side, 0.275, 0.14), (0, 0, -30 * side))
        stroke(face, arc(0.072 * side, 0.135, 0.034, 15, 165, 12), 0.01, LASH)
        decal(oval(0.11 * side, 0.095, 0.032, 0.023), face, "#ff8880", "skin", 0.002)
    stroke(face, arc(0, 0.1, 0.045, 210, 330, 12), 0.01, THROAT)
    move(hoop(oval(0, 0, 0.16, 0.16), 0, 0.024, "#ffd830", "lamp"), (0, 0.45, 0), (-72, 0, 0))


def topper(model: Model, keyline: str) -> Image.Image:
    model()
    fit(0.94, 0.94)
    return retouch(photograph((192, 192), 192), keyline, drop=1, shadow=0, line=1.3)


TOPPERS = {
    "star": (faceted_star, "#6c3400"),
    "moon": (moon, "#6c3c08"),
    "bow": (ribbon_bow, "#4a0010"),
    "snowflake": (crystal, "#103c90"),
    "angel": (angel, "#543018"),
}
SPRITES: Catalogue = {f"topper-{name}": partial(topper, *look) for name, look in TOPPERS.items()}
