"""An aeroplane that climbs from its runway, with its nose towards +X and Y up."""

from __future__ import annotations

from coachwork import CHROME
from fittings import ASPHALT, NAVY, block, pavement
from kit import ball, decal, drum, egg, group, lathe, move, puff, top_of, tube
from shapes import GOLD, RED, WHITE, curve, fade, oval, smooth

SKY_BLUE = "#1078f8"
FUSELAGE = [(0, -0.78), (0.08, -0.74), (0.25, -0.2), (0.27, 0.35), (0.22, 0.62), (0, 0.76)]


def wing(span: float, chord: float) -> None:
    """A swept pair, lying flat."""
    outline = smooth([(chord / 2, -0.1), (chord * 0.05, span), (-chord * 0.6, span), (-chord * 0.6, -0.1)])
    for side in (1, -1):
        move(puff(outline, 0, chord * 0.1, RED, "satin", 2.6), turn=(84 * side, 0, 0))


def engine() -> None:
    with group(turn=(0, 0, -90)):
        drum(0.095, -0.14, 0.14, GOLD, "candy", 0.25)
        drum(0.066, 0.1, 0.146, NAVY, "matte")
        egg((0, 0.145, 0), (0.028, 0.04, 0.028), CHROME, "satin")


def airliner() -> None:
    body = move(lathe(curve(FUSELAGE), WHITE, "candy"), turn=(0, 0, -90))
    flank = top_of(body)
    egg((0.655, 0, 0), (0.105, 0.135, 0.135), RED, "candy")
    for x in (-0.27, -0.12, 0.03, 0.18):
        decal(oval(x, 0.085, 0.048, 0.05), flank, SKY_BLUE, "glass")
    egg((0.39, 0.115, 0), (0.2, 0.155, 0.195), fade((0, 1, 0), {0.08: "#0c50b8", 0.28: "#48b0f8"}), "glass")
    tube([flank(x / 20, -0.01) for x in range(-13, 12)], 0.016, GOLD, "gold")
    fin = smooth([(-0.25, 0.1), (-0.62, 0.56), (-0.84, 0.56), (-0.72, 0)], 0.2)
    decal(oval(-0.62, 0.33, 0.075, 0.075), top_of(puff(fin, 0, 0.045, SKY_BLUE, "candy", 2.6)), WHITE, "skin")
    with group((0.12, -0.11, 0)):
        wing(1.08, 0.52)
    with group((-0.62, 0.04, 0)):
        wing(0.44, 0.22)
    for side in (1, -1):
        with group((0.2, -0.16, 0.41 * side)):
            engine()


def aeroplane() -> None:
    pavement(0.76, 0.42, ASPHALT)
    for x in (-0.54, -0.18, 0.18, 0.54):
        block(x, 0, (0.11, 0.025), (-0.01, 0.006), WHITE, 0.015)
    for z in (0.34, -0.34):
        block(0, z, (0.62, 0.014), (-0.01, 0.006), GOLD, 0.01)
        for x in (-0.68, 0.68):
            ball((x, 0.02, z * 0.95), 0.032, "#ffa800", "glass")
    # Banked towards the viewer, or the wings would be seen edge-on.
    with group((0, 0.72, 0), (20, 0, 14)):
        airliner()
