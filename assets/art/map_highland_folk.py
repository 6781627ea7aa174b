"""The little people and animals of the map's last five chapters. Each is about 1 high and faces +Z."""

from __future__ import annotations

from kit import Surface, ball, box, egg, fuse, group, top_of, tube
from map_highland_kit import ring, rod
from props import COAL
from shapes import GOLD, GREEN, RED, arc, at_height, curve

SKIN, FUR = "#ffbe8c", "#fffaf2"


def face(surface: Surface, y: float, size: float, singing: bool = False) -> None:
    for side in (1, -1):
        egg(surface(0.4 * size * side, y + 0.1 * size), (0.11 * size, 0.15 * size, 0.07 * size), COAL, "candy")
        egg(surface(0.65 * size * side, y - 0.2 * size), (0.16 * size, 0.11 * size, 0.05 * size), "#ff8890", "skin")
    if singing:
        egg(surface(0, y - 0.42 * size), (0.16 * size, 0.22 * size, 0.06 * size), "#700c18", "matte")
    else:
        tube([surface(*p) for p in arc(0, y - 0.1 * size, 0.27 * size, 205, 335, 9)], 0.055 * size, "#700c18", "matte")


def bobble_hat(y: float, r: float, colour: str, trim: str = FUR) -> None:
    with group((0, y, -0.1 * r), (-14, 0, 0), r):
        spine = at_height(curve([(0, 0), (0, 0.8), (0.5, 1.5), (1.2, 1)]), 0)
        tube(spine, (0.85, 0.6, 0.34, 0.12), colour, "satin")
        ring(0.88, 0, 0.22, trim, "skin")
        ball((1.25, 0.9, 0), 0.3, trim, "skin")


def scarf(y: float, r: float, colour: str) -> None:
    ring(r, y, r * 0.26, colour, "satin")
    rod((r * 0.5, y, r), (r * 0.75, y - r * 0.95, r * 1.3), r * 0.24, colour)


def elf(coat: str = GREEN, hat: str = RED) -> None:
    egg((0, 0.32, 0), (0.18, 0.21, 0.16), coat, "satin")
    ring(0.165, 0.27, 0.025, COAL, "satin")
    for side in (1, -1):
        rod((0.08 * side, 0.2, 0), (0.09 * side, 0.05, 0), 0.045, FUR)
        egg((0.1 * side, 0.04, 0.04), (0.065, 0.05, 0.1), hat, "satin")
        hand = (0.33 * side, 0.44 + 0.14 * side, 0.08)
        rod((0.12 * side, 0.43, 0), hand, 0.048, coat)
        ball(hand, 0.06, SKIN, "skin")
        rod((0.19 * side, 0.65, 0), (0.32 * side, 0.74, -0.02), (0.055, 0.012), SKIN, "skin")
    with group((0, 0.67, 0), (-16, 0, 0)):
        face(top_of(egg((0, 0, 0), (0.22, 0.2, 0.2), SKIN, "skin")), -0.02, 0.2)
        bobble_hat(0.13, 0.2, hat)


def santa() -> None:
    egg((0, 0.28, 0), (0.3, 0.3, 0.26), RED, "satin")
    for hand in ((-0.44, 0.7, 0.08), (0.4, 0.36, 0.15)):
        rod((hand[0] * 0.45, 0.42, 0), hand, 0.08, RED)
        ball(hand, 0.095, FUR, "skin")
    with group((0, 0.7, 0.03), (-14, 0, 0)):
        face(top_of(ball((0, 0, 0), 0.2, SKIN, "skin")), 0.01, 0.19)
        beard = [ball((x, y, 0.14), 0.075, FUR, "skin") for x, y in arc(0, -0.02, 0.17, 190, 350, 7)]
        fuse([*beard, egg((0, -0.19, 0.17), (0.14, 0.15, 0.1), FUR, "skin")], FUR, "skin", 0.012, 6)
        ball((0, -0.02, 0.21), 0.04, "#ff8878", "skin")
        bobble_hat(0.14, 0.2, RED)


def penguin(muffler: str = RED, postman: bool = False) -> None:
    navy = "#202c50"
    egg((0, 0.34, 0), (0.3, 0.34, 0.27), navy, "satin")
    egg((0, 0.31, 0.09), (0.23, 0.27, 0.21), FUR, "skin")
    for side in (1, -1):
        egg((0.13 * side, 0.03, 0.17), (0.1, 0.04, 0.13), "#ff9408", "skin")
        rod((0.24 * side, 0.48, 0), (0.44 * side, 0.46 + 0.16 * side, 0.05), (0.08, 0.04), navy)
    scarf(0.56, 0.2, muffler)
    with group((0, 0.75, 0), (-16, 0, 0)):
        ball((0, 0, 0), 0.23, navy, "satin")
        face(top_of(*(egg((x, -0.02, 0.11), (0.12, 0.14, 0.12), FUR, "skin") for x in (0.07, -0.07))), 0, 0.2)
        rod((0, -0.05, 0.21), (0, -0.07, 0.31), (0.055, 0.015), "#ff9408", "skin")
        if postman:
            egg((0, 0.22, 0), (0.24, 0.09, 0.22), "#1868e0", "satin")
            box((0, 0.14, 0.16), (0.15, 0.018, 0.12), COAL, "candy")
            ball((0, 0.22, 0.21), 0.04, GOLD, "gold")


def bear_head() -> None:
    """Centred on the origin, 0.5 wide."""
    top = top_of(egg((0, 0, 0), (0.26, 0.225, 0.22), FUR, "skin"))
    muzzle = top_of(egg((0, -0.06, 0.17), (0.115, 0.09, 0.1), "#ffe8cc", "skin"))
    egg((0, -0.025, 0.26), (0.048, 0.033, 0.025), COAL, "candy")
    tube([muzzle(*p) for p in arc(0, -0.06, 0.05, 210, 330, 8)], 0.009, COAL, "matte")
    for side in (1, -1):
        egg((0.19 * side, 0.18, 0), (0.08, 0.08, 0.05), FUR, "skin")
        egg((0.19 * side, 0.185, 0.035), (0.045, 0.045, 0.025), "#ffb0b0", "skin")
        tube([top(*p) for p in arc(0.11 * side, 0.03, 0.036, 15, 165, 8)], 0.012, COAL, "matte")
        egg(top(0.175 * side, -0.04), (0.04, 0.028, 0.012), "#ffa0a8", "skin")


def bear(muffler: str, tilt: float = 0) -> None:
    """Seated."""
    limbs = [egg((0, 0.3, 0), (0.33, 0.36, 0.29), FUR, "skin")]
    for side in (1, -1):
        limbs.append(rod((0.2 * side, 0.11, 0.05), (0.31 * side, 0.11, 0.32), 0.115, FUR))
        limbs.append(rod((0.25 * side, 0.46, 0.06), (0.15 * side, 0.25, 0.29), 0.088, FUR))
        egg((0.33 * side, 0.12, 0.415), (0.06, 0.07, 0.025), "#ffb0b0", "skin")
    fuse(limbs, FUR, "skin", 0.014, 8)
    scarf(0.58, 0.21, muffler)
    with group((0, 0.78, 0.03), (-22, 0, tilt)):
        bear_head()
