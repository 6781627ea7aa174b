"""Read melodies and chord charts from text. Times are in beats, and pitches are MIDI numbers."""

import re
from dataclasses import dataclass, replace

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 2),
    "maj7": (0, 4, 7, 11),
    "add9": (0, 4, 7, 2),
    "sus": (0, 5, 7),
    "7sus": (0, 5, 7, 10),
    "m": (0, 3, 7),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    velocity: float = 80


@dataclass(frozen=True)
class Chord:
    start: float
    length: float
    tones: tuple[int, ...]  # Pitch classes: root, third, fifth, then any others.
    bass: int


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + ACCIDENTALS[name[1:]]) % 12


def pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + LETTERS[name[0]] + ACCIDENTALS[name[1:-1]]


def phrase(text: str) -> tuple[list[Note], float]:
    """The notes and length of text like 'C4:1.5 D4:.5 r E4+G4:2'. A length starts at 1 and holds till changed."""
    notes: list[Note] = []
    now, length = 0.0, 1.0
    for token in text.split():
        names, _, given = token.partition(":")
        length = float(given or length)
        if names != "r":
            notes += [Note(now, length, pitch(name)) for name in names.split("+")]
        now += length
    return notes, now


def melody(text: str, metre: int) -> list[Note]:
    """Phrases between bar lines. A short first bar is an upbeat, and a bar that opens with ~ ties the note before."""
    notes: list[Note] = []
    now = 0.0
    for index, bar in enumerate(text.split("|")):
        if bar.strip().startswith("~"):
            bar = bar.replace("~", "r", 1)
            notes[-1] = replace(notes[-1], length=notes[-1].length + phrase(bar.split()[0])[1])
        found, length = phrase(bar)
        if index == 0 and length < metre:
            now = -length
        elif length != metre:
            raise ValueError(f"{length} beats in a bar of {metre}: {bar.strip()}")
        notes += [replace(note, start=now + note.start) for note in found]
        now += length
    return notes


def chart(text: str, metre: int) -> list[Chord]:
    """Read 'C | Am7 . D7/F#'. The symbols of a bar share it equally, and a dot holds the chord before."""
    chords: list[Chord] = []
    for index, bar in enumerate(text.split("|")):
        symbols = bar.split()
        length = metre / len(symbols)
        for place, symbol in enumerate(symbols):
            if symbol == ".":
                chords[-1] = replace(chords[-1], length=chords[-1].length + length)
                continue
            match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
            if not match or match[2] not in QUALITIES:
                raise ValueError(f"unknown chord {symbol}")
            tones = tuple((pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]])
            chords.append(Chord(index * metre + place * length, length, tones, pitch_class(match[3] or match[1])))
    return chords
