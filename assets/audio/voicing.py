"""Choose the octaves in which a chord's tones are played."""

from itertools import pairwise, product

from notation import Chord


def at_or_above(tone: int, floor: int) -> int:
    return floor + (tone - floor) % 12


def lead_voices(chords: list[Chord], floor: int) -> list[list[int]]:
    """Voice each chord just above the floor, moving as little as possible and avoiding semitones."""
    voicings = [[floor + 3, floor + 7, floor + 11]]

    def cost(voicing: list[int]) -> float:
        movement = sum(min(abs(new - old) for old in voicings[-1]) for new in voicing)
        crowding = sum({1: 20, 2: 2}.get(high - low, 0) for low, high in pairwise(voicing))
        return movement + crowding + abs(sum(voicing) / len(voicing) - floor - 7)

    for chord in chords:
        # The bass has the root, so rich chords can do without it.
        is_rich = len(chord.tones) > 3 and chord.bass == chord.tones[0]
        tones = chord.tones[1:] if is_rich else chord.tones
        octaves = [range(at_or_above(tone, floor), floor + 16, 12) for tone in tones]
        voicings.append(min((sorted(choice) for choice in product(*octaves)), key=cost))
    return voicings[1:]


def ladder(chord: Chord, floor: int) -> list[int]:
    """Ten rising chord tones from the bass, spaced widely where they are low and would be muddy."""
    rungs = [at_or_above(chord.bass, floor)]
    while len(rungs) < 10:
        gap = 5 if rungs[-1] < 52 else 2
        rungs.append(min(at_or_above(tone, rungs[-1] + gap) for tone in chord.tones))
    return rungs
