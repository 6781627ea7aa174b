"""Effects for the car park."""

from dsp import Samples
from effect import SOFT, Effect
from instruments import BRASS, MARIMBA, TROMBONE, VIBRAPHONE
from synth import (
    CHIME,
    METAL,
    WOOD,
    beep,
    engine,
    horn,
    layer,
    peal,
    played,
    puff,
    shards,
    slide,
    sparkle,
    strike,
    thump,
    whoosh,
)


def engine_light() -> Samples:
    return layer((0, 1, engine(0.6, (75, 135, 170, 150, 175), 750, 0.3)), (0.1, 0.15, whoosh(0.5, 700, 1500)))


def engine_heavy() -> Samples:
    return layer((0, 1, engine(0.8, (42, 66, 86, 76, 90), 460, 0.6)), (0.45, 0.12, puff(2500, 6000, 0.4, 0.03)))


def engine_hyper() -> Samples:
    return layer(
        (0, 1, engine(0.85, (130, 290, 390, 290, 420, 470, 380), 1200, 0.4)),
        (0.05, 0.1, slide(0.7, 1400, 2600, 3400)),
        (0.15, 0.35, whoosh(0.65, 1000, 4000, 1500)),
    )


def bump() -> Samples:
    return layer(
        (0, 0.7, thump(130, 0.2)),
        (0, 0.8, strike(METAL, 340, 0.16)),
        (0, 0.4, puff(500, 2200, 0.07)),
        (0.09, 0.45, horn("F4 Ab4", 0.13)),
    )


def bay_clunk() -> Samples:
    return layer(
        (0, 0.5, strike(WOOD, 720, 0.06)),
        (0.04, 0.5, thump(150, 0.13)),
        (0.04, 1, strike(WOOD, 390, 0.15)),
        (0.04, 0.25, strike(METAL, 1250, 0.09)),
    )


def convoy() -> Samples:
    return layer(
        (0, 0.6, horn("C5 E5", 0.085)),
        (0.11, 0.6, horn("E5 G5", 0.15)),
        (0, 1, peal(CHIME, "C6 E6 G6", 0.11, 0.6)),
        (0.15, 0.5, engine(0.65, (90, 160, 200, 230), 800, 0.3)),
    )


def combo() -> Samples:
    return layer(
        (0, 1, played(MARIMBA, "G5 A5 C6 E6 G6:2", 0.05)),
        (0.2, 0.7, played(BRASS, "E4+G4+C5+E5", 0.2, 110)),
        (0.2, 0.3, sparkle(8, 0.3)),
    )


def tow() -> Samples:
    ratchet = [(0.14 + 0.05 * tooth, 0.45, strike(METAL, 900 + 45 * tooth, 0.06)) for tooth in range(9)]
    return layer(
        (0, 1, strike(METAL, 520, 0.3)),
        (0.02, 0.4, shards(METAL, 1500, 2800, 6, 0.12)),
        (0.12, 0.3, slide(0.5, 330, 520, 640)),
        (0.35, 0.7, engine(0.6, (50, 75, 95), 480, 0.5)),
        *ratchet,
    )


def cargo() -> Samples:
    return layer(
        (0, 1, strike(WOOD, 350, 0.16)),
        (0.05, 0.8, peal(CHIME, "D6 G6 D7", 0.06, 0.5)),
        (0.05, 0.25, shards(METAL, 2200, 3200, 5, 0.15)),
    )


def last_call() -> Samples:
    return played(VIBRAPHONE, "G5 E5 C6:2.5", 0.15)


def undo() -> Samples:
    return layer((0, 0.8, whoosh(0.26, 3000, 600, crest=0.5)), (0, 1, peal(WOOD, "A5 G5 E5 C5", 0.05, 0.16)))


def gridlock() -> Samples:
    return layer(
        (0, 0.7, thump(90, 0.35)),
        (0, 0.8, horn("F4 A4", 0.18)),
        (0.17, 0.7, horn("Ab4 B4", 0.16)),
        (0.32, 0.6, horn("C5 Eb5", 0.12)),
        (0.44, 1, horn("D4 F4 Ab4", 0.55)),
        (0.44, 0.6, played(TROMBONE, "D3", 0.55)),
    )


def turn() -> Samples:
    return layer((0, 0.4, strike(WOOD, 900, 0.05)), (0, 1, peal(CHIME, "G5 C6", 0.1, 0.45)))


def traffic_block() -> Samples:
    return layer(
        (0, 0.4, whoosh(0.14, 2200, 500)),
        (0.09, 0.8, thump(105, 0.3)),
        (0.09, 1, strike(METAL, 310, 0.45)),
        (0.22, 0.4, strike(METAL, 415, 0.2)),
        (0.3, 0.25, beep("A5", 0.1)),
        (0.42, 0.25, beep("Eb5", 0.16)),
    )


def countdown() -> Samples:
    return layer((0, 1, beep("C5", 0.2)), (0, 0.4, peal(CHIME, "C6", 0, 0.2)))


def go() -> Samples:
    return layer(
        (0, 1, beep("C6", 0.55)),
        (0, 0.6, peal(CHIME, "C5 G5 E6", 0, 0.8)),
        (0.05, 0.7, engine(0.7, (100, 210, 280, 320), 950, 0.35)),
    )


EFFECTS = {
    # An engine and a clunk sound on every move, so they sit below the rewards.
    "engine-light": Effect(engine_light, SOFT),
    "engine-heavy": Effect(engine_heavy, SOFT),
    "engine-hyper": Effect(engine_hyper),
    "bump": Effect(bump),
    "bay-clunk": Effect(bay_clunk, SOFT),
    "convoy": Effect(convoy, room=0.6),
    "combo": Effect(combo, room=0.6),
    "tow": Effect(tow),
    "cargo": Effect(cargo, room=0.6),
    "last-call": Effect(last_call, room=0.9),
    "undo": Effect(undo, SOFT),
    "gridlock": Effect(gridlock, room=0.7),
    "turn": Effect(turn, SOFT),
    "traffic-block": Effect(traffic_block),
    "countdown": Effect(countdown),
    "go": Effect(go, room=0.6),
}
