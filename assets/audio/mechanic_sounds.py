"""Effects for the car park's special vehicles, fixtures and tools."""

from dsp import Samples
from effect import SOFT, TICK, Effect
from synth import CHIME, METAL, WOOD, bubble, layer, peal, puff, siren, slide, sparkle, strike, thump, whoosh


def click(frequency: float, seconds: float = 0.05) -> Samples:
    return layer((0, 1, strike(WOOD, frequency, seconds)), (0, 0.3, puff(2000, 5000, 0.015, 0.001)))


def one_way() -> Samples:
    return layer(*((0.13 * i, 1 - 0.12 * i, click(880 if i % 2 else 1320, 0.09)) for i in range(4)))


def barrier() -> Samples:
    return layer(
        (0, 0.6, click(1500)),
        (0.07, 0.9, strike(METAL, 780, 0.16)),
        (0.07, 0.45, thump(170, 0.1)),
        (0.16, 0.35, slide(0.42, 260, 400, 520)),
        (0.16, 0.2, whoosh(0.42, 600, 2200)),
        (0.46, 0.7, peal(CHIME, "G5 C6", 0.08, 0.45)),
    )


def ambulance() -> Samples:
    # A minor third within the scale of C: a siren's shape without its alarm.
    return siren("G5 E5 G5 E5", 0.19)


def garage() -> Samples:
    slats = [
        (0.5 * (i / 14) ** 0.85, 0.5 + 0.2 * (i % 2), strike(METAL, 360 + 14 * i + 40 * (i % 2), 0.08))
        for i in range(14)
    ]
    return layer(
        (0, 0.4, whoosh(0.6, 350, 700, 1000, crest=0.5)),
        (0, 0.2, slide(0.55, 150, 200, 220)),
        (0.54, 0.5, thump(140, 0.13)),
        (0.54, 0.8, strike(WOOD, 440, 0.14)),
        *slats,
    )


def wash() -> Samples:
    foam = [(0.1 + 0.07 * i, 0.45, bubble(0.6 * end, end, 0.09)) for i, end in enumerate((700, 950, 820, 1200))]
    return layer(
        (0, 0.8, whoosh(0.5, 2400, 4500, 3400, crest=0.2)),
        (0.36, 0.6, peal(CHIME, "E6 G6 C7", 0.05, 0.4)),
        (0.42, 0.3, sparkle(5, 0.2)),
        *foam,
    )


def lights() -> Samples:
    return layer((0, 1, click(1100, 0.04)), (0.028, 0.55, click(760, 0.05)))


def tool() -> Samples:
    teeth = [
        (0.24 * pull + 0.03 * tooth, 0.6 + 0.08 * tooth, strike(METAL, 1050 + 200 * pull + 35 * tooth, 0.07))
        for pull in range(2)
        for tooth in range(6)
    ]
    return layer((0, 0.5, click(620)), (0.43, 0.9, click(520, 0.12)), *teeth)


EFFECTS = {
    "one-way": Effect(one_way, SOFT, room=0.2),
    "barrier": Effect(barrier, room=0.5),
    "ambulance": Effect(ambulance, SOFT, room=0.5),
    "garage": Effect(garage, SOFT),
    "wash": Effect(wash, room=0.5),
    # The signals change on every move, so their click sits below even the other ticks.
    "lights": Effect(lights, TICK - 4, room=0.15),
    "tool": Effect(tool),
}
