"""Who lives in the lowlands. Each is about one unit tall, stands on the origin and faces +Z."""

from __future__ import annotations

import numpy as np

import reindeer
from kit import Surface, ball, box, egg, group, lathe, move, puff, top_of, tube
from map_kit import at, ring, rod
from props import COAL
from shapes import GOLD, GREEN, ICING, RED, arc, curve, oval

SKIN, BISCUIT, BEAK = "#ffc498", "#d08034", "#ff9410"
Hands = tuple[tuple[float, float, float], tuple[float, float, float]]
WAVING: Hands = ((-0.24, 0.27, 0.06), (0.32, 0.6, 0.05))
CHEERING: Hands = ((-0.32, 0.6, 0.05), (0.32, 0.6, 0.05))
HOLDING: Hands = ((-0.12, 0.38, 0.24), (0.12, 0.38, 0.24))


def smile(face: Surface, r: float, mouth: str | None = "#80201c") -> None:
    """Features for a head of radius `r` at the origin, set high because the camera looks down."""
    for side in (1, -1):
        egg(face(r * 0.36 * side, r * 0.1), (r * 0.11, r * 0.15, r * 0.06), COAL, "candy")
        egg(face(r * 0.6 * side, -r * 0.2), (r * 0.16, r * 0.12, r * 0.05), "#ff8880", "skin")
    if mouth:
        tube([face(*p) for p in arc(0, -r * 0.1, r * 0.33, 210, 330, 10)], r * 0.05, mouth, "matte")


def cap(colour: str, r: float, bobble: str = "#ffffff") -> None:
    """A pointed hat with its brim at the origin."""
    with at(0, 0, 0, r):
        lathe(curve([(1, 0), (0.85, 0.4), (0.5, 0.9), (0, 1)]), colour, "satin")
        rod([(0, 0.55, 0), (0.1, 1.4, 0), (0.7, 1.65, 0), (1.05, 1.2, 0)], (0.66, 0.36, 0.2, 0.1), colour)
        ring(0.95, 0, 0.2, "#ffffff", "skin")
        ball((1.1, 1.1, 0), 0.27, bobble, "skin")


def scarf(r: float, y: float, colour: str) -> None:
    ring(r, y, r * 0.25, colour)
    rod([(r * 0.5, y, r * 0.9), (r * 0.8, y - r * 0.4, r * 1.2), (r * 0.9, y - r, r * 1.2)], r * 0.22, colour)


def elf(coat: str = GREEN, hat: str = RED, hands: Hands = WAVING) -> None:
    lathe(curve([(0, 0.16), (0.21, 0.15), (0.15, 0.32), (0.11, 0.5), (0, 0.5)], 0.15), coat, "satin")
    ring(0.155, 0.29, 0.025, COAL)
    box((0, 0.29, 0.175), (0.04, 0.035, 0.015), GOLD, "gold")
    for side, hand in zip((-1, 1), hands, strict=True):
        rod([(0.07 * side, 0.2, 0), (0.08 * side, 0.05, 0)], 0.04, ICING)
        rod([(0.08 * side, 0.04, 0), (0.13 * side, 0.02, 0.14), (0.15 * side, 0.1, 0.16)], (0.055, 0.02), hat)
        rod([(0.1 * side, 0.43, 0), hand], 0.045, coat)
        ball(hand, 0.055, SKIN, "skin")
    with group((0, 0.65, 0.02), (-20, 0, 0)):
        smile(top_of(egg((0, 0, 0), (0.21, 0.19, 0.19), SKIN, "skin")), 0.2)
        ball((0, -0.02, 0.19), 0.028, "#ff9c78", "skin")
        for side in (1, -1):
            rod([(0.19 * side, -0.01, 0), (0.32 * side, 0.07, 0)], (0.05, 0.012), SKIN, "skin")
        with group((0, 0.125, -0.02), (-8, 0, 0)):
            cap(hat, 0.185, GOLD)


def santa() -> None:
    """Seated, with his lap at the origin."""
    egg((0, 0.22, 0), (0.3, 0.29, 0.25), RED, "satin")
    move(ring(0.29, 0.15, 0.04, COAL), scale=(1, 1, 0.85))
    box((0, 0.15, 0.28), (0.07, 0.055, 0.02), GOLD, "gold")
    for side, hand in ((-1, (-0.4, 0.3, 0.24)), (1, (0.45, 0.62, 0.1))):
        rod([(0.13 * side, 0.03, 0.05), (0.18 * side, 0.04, 0.38), (0.18 * side, -0.12, 0.38)], 0.095, RED)
        egg((0.18 * side, -0.13, 0.38), (0.11, 0.05, 0.11), "#ffffff", "skin")
        egg((0.19 * side, -0.23, 0.43), (0.095, 0.085, 0.14), COAL, "candy")
        cuff = np.multiply(hand, 0.9)
        rod(np.array([(0.2 * side, 0.38, 0), cuff]), 0.08, RED)
        ball(cuff, 0.09, "#ffffff", "skin")
        ball(np.multiply(hand, 1.08), 0.075, GREEN, "satin")
    with group((0, 0.62, 0.06), (-20, 0, 0)):
        smile(top_of(ball((0, 0, 0), 0.19, SKIN, "skin")), 0.19, None)
        for x, y in arc(0, -0.02, 0.17, 180, 360, 8):
            ball((x, y, 0.06 - y * 0.4), 0.06 - y * 0.12, "#ffffff", "skin")
        egg((0, -0.21, 0.15), (0.12, 0.13, 0.08), "#ffffff", "skin")
        for side in (1, -1):
            rod([(0.03 * side, -0.065, 0.2), (0.12 * side, -0.085, 0.19)], (0.04, 0.02), "#ffffff", "skin")
        ball((0, -0.025, 0.2), 0.037, "#ff8c78", "skin")
        with at(0, 0.13, -0.02):
            cap(RED, 0.18)


def gingerbread(buttons: str = RED, hands: Hands = WAVING) -> None:
    with group(turn=(-10, 0, 0), scale=(1, 1, 0.6)):
        egg((0, 0.42, 0), (0.19, 0.24, 0.14), BISCUIT, "skin")
        for side, (x, y, _) in zip((-1, 1), hands, strict=True):
            for root, tip in (((0.08 * side, 0.52), (x * 1.1, y + 0.06)), ((0.07 * side, 0.3), (0.17 * side, 0.08))):
                rod([(*root, 0), (*tip, 0)], 0.09, BISCUIT, "skin")
                dx, dy = np.subtract(tip, root) / np.hypot(*np.subtract(tip, root)) * 0.08
                cuff = [(tip[0] - dy, tip[1] + dx, 0.04), (*tip, 0.14), (tip[0] + dy, tip[1] - dx, 0.04)]
                rod(cuff, 0.02, ICING, "skin")
        for y in (0.36, 0.49):
            ball((0, y, 0.14), 0.042, buttons, "candy")
        with at(0, 0.8, 0):
            smile(top_of(egg((0, 0, 0), (0.23, 0.21, 0.15), BISCUIT, "skin")), 0.23, ICING)


def penguin(wool: str = RED, flap: float = 0.5) -> None:
    coat = "#243458"
    egg((0, 0.34, 0), (0.27, 0.33, 0.25), coat, "satin")
    egg((0, 0.32, 0.1), (0.21, 0.26, 0.19), "#ffffff", "skin")
    for side in (1, -1):
        rod([(0.22 * side, 0.48, 0), (0.42 * side, flap, 0.04)], (0.075, 0.035), coat)
        egg((0.12 * side, 0.03, 0.15), (0.09, 0.035, 0.13), BEAK, "skin")
    scarf(0.19, 0.56, wool)
    with group((0, 0.74, 0.02), (-18, 0, 0)):
        ball((0, 0, 0), 0.21, coat, "satin")
        cheeks = [egg((x, -0.015, 0.105), (0.125, 0.135, 0.12), "#ffffff", "skin") for x in (-0.065, 0.065)]
        smile(top_of(*cheeks), 0.2, None)
        rod([(0, -0.04, 0.22), (0, -0.05, 0.3)], (0.045, 0.012), BEAK, "skin")
        egg((0, 0.15, -0.02), (0.17, 0.12, 0.17), wool, "satin")
        ball((0, 0.29, -0.02), 0.06, "#ffffff", "skin")


def polar_bear() -> None:
    """Seated."""
    fur = "#fffaf0"
    egg((0, 0.3, 0), (0.3, 0.32, 0.26), fur, "skin")
    for side, paw in ((-1, (-0.3, 0.3, 0.2)), (1, (0.44, 0.7, 0.08))):
        rod([(0.2 * side, 0.46, 0), paw], 0.09, fur, "skin")
        rod([(0.15 * side, 0.1, 0.05), (0.22 * side, 0.11, 0.3)], 0.11, fur, "skin")
        egg((0.225 * side, 0.12, 0.4), (0.055, 0.06, 0.02), "#687898", "satin")
    scarf(0.21, 0.57, RED)
    with group((0, 0.77, 0.04), (-18, 0, 0)):
        smile(top_of(egg((0, 0, 0), (0.25, 0.21, 0.21), fur, "skin")), 0.25, None)
        egg((0, -0.07, 0.18), (0.11, 0.08, 0.09), fur, "skin")
        egg((0, -0.04, 0.265), (0.045, 0.032, 0.025), COAL, "candy")
        for side in (1, -1):
            ball((0.18 * side, 0.17, 0), 0.075, fur, "skin")
            puff(oval(0.18 * side, 0.175, 0.04, 0.04), 0.065, 0.012, "#ffb0b0", "skin")


def rabbit() -> None:
    egg((0, 0.22, 0), (0.24, 0.24, 0.24), "#ffffff", "skin")
    with group((0, 0.54, 0.06), (-18, 0, 0)):
        smile(top_of(egg((0, 0, 0), (0.22, 0.19, 0.19), "#ffffff", "skin")), 0.22, None)
        ball((0, -0.03, 0.19), 0.03, "#ff7890", "skin")
        for side in (1, -1):
            with group((0.13 * side, 0.33, 0), (0, 0, -12 * side)):
                egg((0, 0, 0), (0.07, 0.22, 0.05), "#ffffff", "skin")
                egg((0, 0, 0.03), (0.036, 0.15, 0.03), "#ffa8b8", "skin")
    for side in (1, -1):
        egg((0.14 * side, 0.05, 0.2), (0.08, 0.05, 0.12), "#ffffff", "skin")


def deer_head(fur: str = reindeer.FUR, nose: str = reindeer.HOOF, antlers: bool = True, asleep: bool = False) -> None:
    face = top_of(egg((0, 0, 0), (0.235, 0.215, 0.21), fur, "skin"))
    egg((0, -0.085, 0.14), (0.15, 0.11, 0.13), reindeer.PALE_FUR, "skin")
    egg((0, -0.04, 0.27), (0.062, 0.05, 0.05), nose, "lamp" if nose == RED else "candy")
    for side in (1, -1):
        if asleep:
            tube([face(*p) for p in arc(0.11 * side, 0.08, 0.045, 200, 340, 8)], 0.013, COAL, "matte")
        else:
            eye = face(0.098 * side, 0.06)
            egg(eye, (0.036, 0.048, 0.02), COAL, "candy")
            ball(np.add(eye, (-0.01, 0.018, 0.017)), 0.012, "#ffffff", "fire")
        with group((0.28 * side, 0.11, 0), (0, 0, 22 * side)):
            egg((0, 0, 0), (0.11, 0.058, 0.035), fur, "skin")
            egg((0.01 * side, 0, 0.022), (0.07, 0.032, 0.018), "#ffa898", "skin")
        for tine in reindeer.TINES if antlers else ():
            rod([(x * side, y, -0.02) for x, y in tine], (0.036, 0.028), "#ffdca0")


LEGS = {  # from hip or shoulder to hoof: hind, then fore
    "stand": ([(-0.21, 0.4), (-0.25, 0.22), (-0.23, 0.06)], [(0.2, 0.4), (0.21, 0.22), (0.22, 0.06)]),
    "leap": ([(-0.21, 0.4), (-0.36, 0.28), (-0.58, 0.27)], [(0.2, 0.4), (0.46, 0.4), (0.52, 0.24)]),
    "lie": ([(-0.22, 0.36), (-0.12, 0.3), (0.02, 0.3)], [(0.2, 0.34), (0.32, 0.3), (0.44, 0.3)]),
}


def deer(
    stance: str = "stand", way: int = 1, rug: str | None = GREEN, nose: str = reindeer.HOOF, fawn: bool = False
) -> None:
    """The body points along X, to the right or (with `way` -1) the left, and the head turns to the viewer."""
    fur = "#dc8c38" if fawn else reindeer.FUR
    with at(0, -0.24 if stance == "lie" else 0, 0):
        with at(0, 0, 0, turn=-15 if way > 0 else 195):
            egg((0, 0.44, 0), (0.35, 0.2, 0.2), fur, "skin")
            rod([(0.2, 0.48, 0), (0.27, 0.72, 0)], (0.135, 0.1), fur, "skin")
            ball((-0.35, 0.55, 0), 0.065, reindeer.PALE_FUR, "skin")
            for leg in LEGS[stance]:
                for z in (0.11, -0.11):
                    spread = z * (1.6 if stance == "lie" else 1)
                    rod([(x, y, spread) for x, y in leg], (0.09, 0.058, 0.05), fur, "skin")
                    ball((*leg[-1], spread), 0.063, reindeer.HOOF, "satin")
            if rug:
                egg((-0.05, 0.48, 0), (0.18, 0.18, 0.222), rug, "satin")
                with group((0.235, 0.61, 0), (0, 0, -20)):
                    ring(0.135, 0, 0.034, RED, "candy")
                    for x, z in oval(0, 0, 0.17, 0.17)[::16]:
                        ball((x, -0.025, z), 0.038, GOLD, "gold")
            for x, y, z in ((-0.2, 0.57, 0.09), (-0.06, 0.6, 0.1), (-0.12, 0.53, 0.155)) if fawn else ():
                for side in (1, -1):
                    ball((x, y, z * side), 0.03, ICING, "skin")
        with group((0.26 * way, 0.86, 0.12), (-18, 14 * way, -5 * way)):
            deer_head(fur, nose, not fawn, stance == "lie")
