"""Effects for the match-3 board."""

from functools import partial

from dsp import Samples
from effect import SOFT, TICK, Effect
from instruments import CELESTA, GLOCKENSPIEL, HARP, TUBULAR_BELLS, VIOLINS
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
    played,
    puff,
    shards,
    slide,
    sparkle,
    strike,
    thump,
    whoosh,
)

CASCADE = ("C5", "D5", "E5", "G5", "A5", "C6")


def swap() -> Samples:
    return layer((0, 1, whoosh(0.16, 700, 2200)), (0, 0.5, bubble(380, 620, 0.12)), (0.07, 0.4, bubble(520, 800, 0.12)))


def refuse() -> Samples:
    return layer((0, 1, peal(WOOD, "G4", 0, 0.2)), (0.11, 1, peal(WOOD, "Eb4", 0, 0.3)), (0, 0.3, slide(0.2, 390, 290)))


def match(step: int) -> Samples:
    """A pop and a chime, with more glitter the longer the cascade."""
    note = hertz(CASCADE[step])
    return layer(
        (0, 0.6, bubble(note / 2, note, 0.1)),
        (0, 0.2, puff(2000, 6000, 0.04)),
        (0.005, 1, strike(CHIME, note, 0.7)),
        (0.05, 0.45, strike(CHIME, 2 * note, 0.55)),
        (0.08, 0.08 + 0.04 * step, sparkle(3 + step, 0.15 + 0.03 * step)),
    )


def special_made() -> Samples:
    return layer(
        (0, 0.5, whoosh(0.3, 800, 5000, crest=0.6)),
        (0, 1, played(CELESTA, "G5 C6 E6 G6+C7:3", 0.055)),
        (0.17, 0.3, sparkle(7, 0.3)),
    )


def striped() -> Samples:
    return layer(
        (0, 1, whoosh(0.42, 900, 4500, 2500, crest=0.15)),
        (0, 0.6, bubble(2200, 420, 0.4)),
        (0.03, 0.35, peal(CHIME, "C6 E6 G6 A6 C7 E7", 0.04, 0.3)),
    )


def wrapped() -> Samples:
    return layer(
        (0, 0.8, thump(95, 0.45)),
        (0, 1, puff(250, 1800, 0.55)),
        (0.01, 0.5, crunch(1500, 4500, 14, 0.25)),
        (0.08, 0.3, sparkle(8, 0.4)),
    )


def rainbow() -> Samples:
    return layer(
        (0, 1, played(HARP, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6 G6", 0.036)),
        (0, 0.5, whoosh(0.8, 500, 2500, 7000, crest=0.55)),
        (0.45, 0.7, peal(CHIME, "C6 G6 E7", 0.015, 0.9)),
        (0.45, 0.4, sparkle(14, 0.5)),
    )


def special_pair() -> Samples:
    return layer(
        (0, 0.5, slide(0.22, 300, 600, 1500)),
        (0, 0.5, whoosh(0.22, 500, 4000, crest=0.7)),
        (0.16, 0.9, thump(75, 0.7)),
        (0.16, 1, puff(200, 2500, 0.9)),
        (0.17, 0.8, peal(CHIME, "C5 G5 C6 E6 G6", 0.02, 1.1)),
        (0.3, 0.35, sparkle(16, 0.65)),
    )


def ice() -> Samples:
    return layer(
        (0, 1, crunch(1800, 5000, 7, 0.07)),
        (0, 0.5, strike(GLASS, 1320, 0.2)),
        (0.02, 0.7, shards(GLASS, 2000, 4400, 10, 0.25)),
    )


def ribbon() -> Samples:
    return layer(
        (0, 0.5, puff(2500, 7000, 0.04)),
        (0, 0.7, whoosh(0.2, 1500, 5000, crest=0.2)),
        (0.05, 1, bubble(420, 880, 0.28)),
    )


def biscuit() -> Samples:
    return layer((0, 1, crunch(900, 3200, 22, 0.24)), (0, 0.6, strike(WOOD, 480, 0.14)), (0, 0.5, puff(500, 2500, 0.3)))


def chocolate() -> Samples:
    return layer(
        (0, 0.7, puff(900, 3500, 0.04)),
        (0, 1, strike(WOOD, 330, 0.2)),
        (0.06, 0.8, strike(WOOD, 440, 0.16)),
        (0.05, 0.6, crunch(500, 1500, 8, 0.16)),
    )


def snow() -> Samples:
    return layer(
        (0, 1, puff(300, 1500, 0.4, 0.015)), (0, 0.6, crunch(900, 2400, 30, 0.2)), (0.06, 0.1, sparkle(3, 0.1))
    )


def snow_spread() -> Samples:
    return layer(
        (0, 1, whoosh(0.5, 1600, 900, 450)),
        (0.05, 0.25, peal(GLASS, "E6 C6 A5", 0.09, 0.4)),
        (0.25, 0.45, crunch(600, 1600, 18, 0.2)),
    )


def present() -> Samples:
    return layer(
        (0, 0.7, bubble(260, 520, 0.14)),
        (0.03, 1, played(CELESTA, "E5+G5 G5+C6 C6+E6:3", 0.095)),
        (0.05, 0.35, shards(METAL, 2600, 3400, 16, 0.4)),
    )


def shuffle() -> Samples:
    return layer(
        (0, 1, whoosh(0.75, 600, 2200, 800, 2800, 1200, crest=0.5)),
        (0, 0.7, peal(WOOD, "C5 G5 D5 A5 E5 C6 G5 D6 A5 E6 C6", 0.055, 0.14)),
    )


def hammer() -> Samples:
    return layer(
        (0, 0.7, thump(120, 0.25)),
        (0, 1, strike(WOOD, 400, 0.25)),
        (0, 0.4, strike(METAL, 1050, 0.4)),
        (0.02, 0.6, crunch(1000, 3500, 12, 0.22)),
    )


def frost() -> Samples:
    return layer(
        (0, 1, whoosh(0.8, 1200, 5000, 2500, crest=0.25)),
        (0, 0.6, peal(GLASS, "A7 G7 E7 D7 C7 A6 G6 E6", 0.055, 0.5)),
        (0.25, 0.4, crunch(2500, 6000, 20, 0.4)),
    )


def bonus_move() -> Samples:
    return layer((0, 0.8, bubble(500, 1180, 0.12)), (0.02, 1, peal(CHIME, "G6 C7", 0.04, 0.25)))


def firework() -> Samples:
    return layer(
        (0, 0.25, slide(0.22, 1100, 1900, 2300)),
        (0.17, 0.7, thump(100, 0.35)),
        (0.17, 1, puff(300, 2600, 0.5)),
        (0.3, 0.5, crunch(2000, 6000, 26, 0.65)),
        (0.25, 0.15, sparkle(9, 0.5)),
    )


def time_bonus() -> Samples:
    return layer((0, 0.7, peal(WOOD, "C6 D6 E6 G6", 0.04, 0.06)), (0.15, 1, peal(CHIME, "A5 E6 A6", 0.06, 0.6)))


def clock_tick() -> Samples:
    return layer((0, 1, strike(WOOD, 1150, 0.08)), (0, 0.3, puff(2000, 5000, 0.015)), (0, 0.4, strike(WOOD, 560, 0.1)))


def ornament() -> Samples:
    return layer((0, 1, peal(GLASS, "G5 D6", 0.08, 1)), (0.12, 0.15, sparkle(4, 0.25)))


def tree_done() -> Samples:
    return layer(
        (0, 0.8, played(HARP, "F3 C4 F4 A4 C5 F5 A5 C6 C3+G3+E4+C5:12", 0.07)),
        (0, 0.5, played(VIOLINS, "F4+A4+C5 E4+G4+C5+E5:2", 0.56, 70)),
        (0.28, 1, played(CELESTA, "A5 C6 E6:2 G6 C6+C7:4", 0.14)),
        (0.56, 0.35, played(TUBULAR_BELLS, "C5", 1, 70)),
        (1.12, 0.25, played(GLOCKENSPIEL, "C6", 0.6)),
        (0.6, 0.15, sparkle(18, 1.2)),
    )


EFFECTS = {f"match-{step + 1}": Effect(partial(match, step), room=0.7) for step in range(len(CASCADE))} | {
    "swap": Effect(swap, SOFT),
    "refuse": Effect(refuse, SOFT),
    "special-made": Effect(special_made, room=0.8, longest=1),
    "striped": Effect(striped, room=0.6),
    "wrapped": Effect(wrapped, room=0.8),
    "rainbow": Effect(rainbow, room=1, longest=1.7),
    "special-pair": Effect(special_pair, room=1),
    "ice": Effect(ice),
    "ribbon": Effect(ribbon),
    "biscuit": Effect(biscuit),
    "chocolate": Effect(chocolate),
    "snow": Effect(snow),
    "snow-spread": Effect(snow_spread, SOFT),
    "present": Effect(present, room=0.8, longest=1.1),
    "shuffle": Effect(shuffle),
    "hammer": Effect(hammer),
    "frost": Effect(frost, room=0.9),
    "bonus-move": Effect(bonus_move, SOFT),
    "firework": Effect(firework, room=1.1),
    "time-bonus": Effect(time_bonus, room=0.6),
    "clock-tick": Effect(clock_tick, TICK, 0.15),
    "ornament": Effect(ornament, room=1),
    "tree-done": Effect(tree_done, room=1.4),
}
