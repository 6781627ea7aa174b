"""Effects for buttons, the shop and the end of a level."""

from functools import partial

from dsp import Samples
from effect import SOFT, TICK, Effect
from instruments import BASSOON, CELESTA, CLARINET, GLOCKENSPIEL, HARP, HORNS, PIZZICATO, TIMPANI, TRUMPET, VIOLINS
from synth import CHIME, METAL, WOOD, bubble, layer, peal, played, puff, shards, sparkle, strike, thump, whoosh

STAR_CHORDS = ("E5 G5 C6", "G5 C6 E6", "C6 E6 G6 C7")


def tap() -> Samples:
    return layer((0, 1, bubble(480, 820, 0.08)), (0, 0.3, strike(WOOD, 1500, 0.03)))


def dialog() -> Samples:
    return layer(
        (0, 0.5, whoosh(0.18, 600, 2400)), (0.02, 0.7, bubble(330, 523, 0.15)), (0.09, 1, bubble(520, 784, 0.2))
    )


def hint() -> Samples:
    return layer((0, 1, peal(CHIME, "E6 A6", 0.12, 0.6)), (0.14, 0.2, sparkle(4, 0.2)))


def purchase() -> Samples:
    return layer(
        (0, 0.6, strike(WOOD, 520, 0.1)),
        (0, 0.5, shards(METAL, 1500, 2800, 6, 0.09)),
        (0.11, 1, peal(CHIME, "G6 C7 E7", 0.012, 0.8)),
        (0.16, 0.3, shards(METAL, 2400, 3600, 7, 0.25)),
    )


def coins() -> Samples:
    return layer((0, 1, shards(METAL, 2000, 3300, 15, 0.5)), (0, 0.5, peal(CHIME, "G6 A6 C7 D7 E7", 0.08, 0.25)))


def star(rank: int) -> Samples:
    return layer(
        (0, 0.4, thump(130 + 30 * rank, 0.18)),
        (0, 0.25, puff(3000, 8000, 0.4)),
        (0, 1, peal(CHIME, STAR_CHORDS[rank], 0.022, 0.8 + 0.25 * rank)),
        (0, 0.5, played(PIZZICATO, ("C4", "E4", "G4+C5")[rank], 0.3)),
        (0.08, 0.25, sparkle(5 + 4 * rank, 0.25 + 0.15 * rank)),
    )


def victory() -> Samples:
    beat = 0.13
    return layer(
        (0, 1, played(TRUMPET, "E4 G4 C5 E5:2 C5:1 D5 F5 A5 G5:2 B4:1 E5+C5:7", beat, 104)),
        (0, 0.7, played(HORNS, "r:3 E4+G4+C4 F4+A4+D4 D4+G4+B3 E4+G4+C4:7", beat)),
        (0, 0.55, played(VIOLINS, "r:3 C3+G4+E5 F3+A4+F5 G2+B4+G5 C3+E5+G5+C6:7", beat)),
        (0, 0.6, played(TIMPANI, "r:3 C3:6 G2:1 G2 G2 C3:5", beat)),
        (12 * beat, 0.4, played(GLOCKENSPIEL, "C5 E5 G5 C6:6", 0.06)),
        (12 * beat, 0.15, puff(4000, 10000, 1.8)),
        (12 * beat, 0.15, sparkle(15, 0.9)),
    )


def defeat() -> Samples:
    """A shrug that ends in the major, as an invitation to try again."""
    beat = 0.24
    return layer(
        (0, 1, played(CLARINET, "C5 A4 Ab4 F4 E4:3", beat, 76)),
        (0, 0.6, played(BASSOON, "F3:2 D3 C3:3", beat, 70)),
        (0, 0.6, played(HARP, "F3+A3+C4:2 F3+Ab3+C4 C3:.3 G3 C4 G4:2", beat, 70)),
    )


def prize() -> Samples:
    return layer(
        (0, 0.6, bubble(240, 620, 0.15)),
        (0, 0.8, played(HARP, "G4 B4 D5 F5 G5 B5 D6", 0.045)),
        (0.32, 1, played(CELESTA, "C6+E6+G6:2 E6:1 G6 C7:4", 0.08)),
        (0.3, 0.6, played(HORNS, "C4+E4+G4+C5", 0.6)),
        (0.32, 0.3, sparkle(16, 0.8)),
    )


EFFECTS = {f"star-{rank + 1}": Effect(partial(star, rank), room=0.9) for rank in range(len(STAR_CHORDS))} | {
    "tap": Effect(tap, TICK, 0.15),
    "dialog": Effect(dialog, TICK),
    "hint": Effect(hint, SOFT, 0.8),
    "purchase": Effect(purchase, room=0.6),
    "coins": Effect(coins),
    "victory": Effect(victory, room=1.4),
    "defeat": Effect(defeat, room=1.1, longest=2.5),
    "prize": Effect(prize, room=1.2, longest=2.2),
}
