"""Effects for the match-3 board's mechanics."""

import numpy as np

from dsp import Samples, clock
from effect import SOFT, TICK, Effect
from synth import (
    CHIME,
    GLASS,
    METAL,
    WOOD,
    bubble,
    crunch,
    hertz,
    layer,
    peal,
    puff,
    slide,
    sparkle,
    strike,
    thump,
    unit,
    whoosh,
)


def flutter(seconds: float, rate: float, *centres: float) -> Samples:
    """Air that is beaten `rate` times a second."""
    return unit(whoosh(seconds, *centres, crest=0.2) * (0.1 + np.cos(np.pi * rate * clock(seconds)) ** 4))


def shake(seed: int) -> Samples:
    """One shake of a strap of bells, in each of which a pellet rattles."""
    rng = np.random.default_rng(seed)
    bells = (2093, 2349, 2637, 2794, 3136, 3520)
    hits = [
        (0.006 * i * rng.uniform(0.7, 1), 0.9**i, strike(METAL, rng.choice(bells) * rng.uniform(0.99, 1.01), 0.28))
        for i in range(12)
    ]
    return layer((0, 0.35, puff(5000, 9000, 0.12)), *hits)


def icing() -> Samples:
    return layer(
        (0, 1, bubble(620, 260, 0.13)),
        (0, 0.5, whoosh(0.14, 1900, 700, crest=0.15)),
        (0.02, 0.2, crunch(1400, 3000, 5, 0.07)),
        (0.06, 0.55, bubble(360, 680, 0.1)),
    )


def gingerbread_man() -> Samples:
    # Each note of the giggle scoops up and falls back, as a laughed syllable does.
    notes = [hertz(name) for name in ("E6", "G6", "E6", "D6", "E6", "C6")]
    giggle = [(0.26 + 0.078 * i, 0.8 - 0.05 * i, slide(0.075, 0.85 * f, f, f, 0.92 * f)) for i, f in enumerate(notes)]
    return layer(
        (0, 0.7, strike(WOOD, hertz("C5"), 0.1)),
        (0.01, 0.9, slide(0.22, 330, 520, 900)),
        (0.76, 0.8, peal(CHIME, "G6 C7", 0.06, 0.4)),
        *giggle,
    )


def conveyor() -> Samples:
    slats = [(0.048 * i, 1 - 0.09 * i, strike(WOOD, 520 if i % 2 else 660, 0.06)) for i in range(6)]
    return layer((0, 0.3, whoosh(0.3, 380, 520, 380)), (0.29, 0.6, strike(WOOD, 392, 0.09)), *slats)


def robin() -> Samples:
    return layer(
        (0, 0.8, slide(0.07, 2300, 3500, 3000)),
        (0.1, 0.8, slide(0.07, 2500, 3800, 3200)),
        (0.21, 0.7, slide(0.17, 3500, 2700, 3400, 2700, 3400, 2800, 3900)),
        (0.05, 1, flutter(0.55, 17, 700, 1100, 1500)),
    )


def stocking() -> Samples:
    return layer(
        (0, 0.4, whoosh(0.12, 1800, 700, crest=0.3)),
        (0, 0.45, slide(0.1, 900, 520)),
        (0.08, 1, bubble(440, 240, 0.16)),
        (0.1, 0.45, peal(CHIME, "E6 G6", 0.05, 0.25)),
    )


def stocking_full() -> Samples:
    return layer(
        (0, 0.8, bubble(260, 620, 0.16)),
        (0.05, 1, peal(CHIME, "G5 C6 E6 G6", 0.07, 0.6)),
        (0.33, 0.8, peal(CHIME, "C6 E6 C7", 0.008, 0.8)),
        (0.33, 0.4, shake(1)),
        (0.4, 0.25, sparkle(8, 0.35)),
    )


def chimney() -> Samples:
    return layer((0, 1, whoosh(0.3, 1500, 600, 420, crest=0.25)), (0, 0.2, slide(0.26, 620, 330)))


def letter() -> Samples:
    return layer(
        (0, 0.7, strike(METAL, 620, 0.08)),
        (0.055, 0.4, strike(METAL, 540, 0.07)),
        (0.04, 0.9, flutter(0.28, 26, 2200, 3600, 4400)),
        (0.05, 0.35, crunch(2500, 6000, 8, 0.18)),
    )


def bulb() -> Samples:
    mains = np.sign(np.sin(2 * np.pi * 120 * clock(0.07)))
    return layer(
        (0, 0.3, puff(2500, 6000, 0.07) * (1 + mains)),
        (0, 0.3, bubble(900, 1760, 0.06)),
        (0.02, 1, strike(GLASS, hertz("A6"), 0.4)),
    )


def fairy_lights() -> Samples:
    return layer(
        (0, 0.7, peal(GLASS, "C5 E5 G5 A5 C6 D6 E6 G6 A6 C7", 0.036, 0.35)),
        (0, 0.5, whoosh(0.5, 600, 2200, 7000, crest=0.7)),
        (0.36, 0.55, thump(110, 0.4)),
        (0.36, 0.6, puff(400, 4000, 0.6)),
        (0.37, 1, peal(CHIME, "C6 G6 C7 E7", 0.015, 1)),
        (0.45, 0.45, sparkle(18, 0.65)),
    )


def sleigh_bells() -> Samples:
    return layer((0, 1, shake(2)), (0.12, 0.65, shake(3)), (0.24, 0.9, shake(4)))


def take_off() -> Samples:
    gallop = [(1.1 * (i / 10) ** 0.85, 0.75 - 0.05 * i, shake(i)) for i in range(10)]
    return layer(
        (0, 1, whoosh(1.3, 350, 900, 2600, 6500, crest=0.6)),
        (0.1, 0.2, slide(1, 260, 420, 1050)),
        (0.6, 0.6, peal(CHIME, "G5 C6 E6 G6 C7", 0.08, 0.7)),
        (0.95, 0.25, sparkle(10, 0.45)),
        *gallop,
    )


EFFECTS = {
    "icing": Effect(icing, SOFT, room=0.2),
    "gingerbread-man": Effect(gingerbread_man),
    # The belt runs on every move.
    "conveyor": Effect(conveyor, TICK, room=0.15),
    "robin": Effect(robin, SOFT, room=0.4),
    "stocking": Effect(stocking, SOFT, room=0.25),
    "stocking-full": Effect(stocking_full, room=0.6),
    "chimney": Effect(chimney, TICK, room=0.3),
    "letter": Effect(letter, SOFT, room=0.2),
    "bulb": Effect(bulb, SOFT),
    "fairy-lights": Effect(fairy_lights, room=0.8),
    "sleigh-bells": Effect(sleigh_bells, SOFT),
    "take-off": Effect(take_off, room=0.8),
}
