"""A piece as sections, each a chord chart with parts played over it.

A pattern is one or more bars of equal steps, repeated: a dot rests, a dash holds, and any other sign plays.
A level is a part's loudness in LU beside that of the tune.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from instruments import Instrument
from notation import Chord, Note, chart, melody
from voicing import at_or_above, ladder, lead_voices

STROKES = {"X": 104, "x": 82, "o": 58}
BASS_FLOOR = 36


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    level: float
    is_written: bool = False  # Composed note by note, where other parts are derived from the chords.


@dataclass
class Section:
    start: float
    metre: int
    chords: list[Chord]
    dynamic: float  # LU, added to the level of every part.
    linger: float  # Beats by which the end is drawn out.
    slowing: float  # How many beats before the end that begins.
    parts: list[Part] = field(default_factory=list)

    @property
    def length(self) -> float:
        return self.chords[-1].start + self.chords[-1].length

    def chord_at(self, beat: float) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.start <= beat % self.length + 1e-6)

    def steps(self, pattern: str) -> Iterator[tuple[float, float, str]]:
        """The start, length and sign of each step that plays."""
        bars = pattern.split()
        for index in range(round(self.length / self.metre)):
            bar = bars[index % len(bars)]
            step = self.metre / len(bar)
            for hit in re.finditer(r"[^.-]-*", bar):
                yield index * self.metre + hit.start() * step, len(hit[0]) * step, hit[0][0]

    def line(self, instrument: Instrument, text: str, level: float = 0, octave: int = 0) -> None:
        """A written line, which leans on its high notes and first beats."""
        notes = melody(text, self.metre)
        if notes[-1].start >= self.length:
            raise ValueError(f"a line outlasts its chords: {text.strip()[:40]}")
        middle = sum(note.pitch for note in notes) / len(notes)
        shaped = []
        for note in notes:
            stress = 4 * (note.start % self.metre == 0) - 5 * (note.start % 1 != 0)
            velocity = 80 + 0.7 * (note.pitch - middle) + stress
            shaped.append(replace(note, pitch=note.pitch + 12 * octave, velocity=velocity))
        self.parts.append(Part(instrument, shaped, level, is_written=True))

    def pad(self, instrument: Instrument, level: float, floor: int = 52) -> None:
        """Held chords, with common tones tied for up to two bars."""
        notes: list[Note] = []
        held: dict[int, int] = {}
        for chord, voicing in zip(self.chords, lead_voices(self.chords, floor), strict=True):
            held = {key: at for key, at in held.items() if key in voicing and notes[at].length < 2 * self.metre}
            for key in voicing:
                if key in held:
                    notes[held[key]] = replace(notes[held[key]], length=notes[held[key]].length + chord.length)
                else:
                    held[key] = len(notes)
                    notes.append(Note(chord.start, chord.length, key, 66))
        self.parts.append(Part(instrument, notes, level))

    def strum(self, instrument: Instrument, pattern: str, level: float, floor: int = 53) -> None:
        """Chords in a rhythm of X, x and o, from loud to soft."""
        voicings = dict(zip(self.chords, lead_voices(self.chords, floor), strict=True))
        notes = [
            Note(start, length, key, STROKES[sign] - 8)
            for start, length, sign in self.steps(pattern)
            for key in voicings[self.chord_at(start)]
        ]
        self.parts.append(Part(instrument, notes, level))

    def arpeggio(
        self, instrument: Instrument, pattern: str, level: float, floor: int = 41, pedal: bool = False
    ) -> None:
        """Broken chords. A digit counts chord tones up from the bass, and the pedal holds each to its chord's end."""
        notes = []
        for start, length, sign in self.steps(pattern):
            chord = self.chord_at(start)
            held = chord.start + chord.length - start if pedal else length
            notes.append(Note(start, held, ladder(chord, floor)[int(sign)], 74 if start % 1 == 0 else 65))
        self.parts.append(Part(instrument, notes, level))

    def bass(self, instrument: Instrument, pattern: str, level: float) -> None:
        """Degrees 1, 3, 5 and 8, or > to lead into the next note from below. Each chord opens on its bass."""
        notes = []
        previous = None
        for start, length, sign in self.steps(pattern):
            chord = self.chord_at(start)
            root = at_or_above(chord.bass, BASS_FLOOR)
            choices = {
                "1": root,
                "3": at_or_above(chord.tones[1], root + 1),
                "5": at_or_above(chord.tones[2], BASS_FLOOR),
                "8": root + 12,
                ">": at_or_above(self.chord_at(start + length).bass, BASS_FLOOR) - 1,
            }
            notes.append(Note(start, length, choices[sign] if chord is previous else root, 88 - 8 * (sign != "1")))
            previous = chord
        self.parts.append(Part(instrument, notes, level))

    def held_bass(self, instrument: Instrument, level: float) -> None:
        notes = [Note(chord.start, chord.length, at_or_above(chord.bass, BASS_FLOOR), 68) for chord in self.chords]
        self.parts.append(Part(instrument, notes, level))

    def drums(self, kit: Instrument, patterns: dict[int, str], level: float) -> None:
        notes = [
            Note(start, length, key, STROKES[sign])
            for key, pattern in patterns.items()
            for start, length, sign in self.steps(pattern)
        ]
        self.parts.append(Part(kit, notes, level))


@dataclass
class Score:
    tempo: float
    metre: int
    hall: float  # Seconds for the reverb to fall by 60 dB.
    wet: float  # The reverb's level in dB beside the dry sound.
    loudness: float = -20
    swing: float = 0.5  # Where in a beat its second half starts.
    loops: bool = True  # Until it is given an ending.
    sections: list[Section] = field(default_factory=list)

    @property
    def length(self) -> float:
        return sum(section.length for section in self.sections)

    def section(self, chords: str, dynamic: float = 0, linger: float = 0) -> Section:
        self.sections.append(Section(self.length, self.metre, chart(chords, self.metre), dynamic, linger, self.metre))
        return self.sections[-1]

    def ending(self, chords: str, dynamic: float, linger: float) -> Section:
        """A last section that slows throughout, and makes this a piece to play once."""
        self.loops = False
        section = self.section(chords, dynamic, linger)
        section.slowing = section.length
        return section

    def seconds(self, beat: float) -> float:
        """When a beat falls, after swing and slowing. Beats outside the piece belong to its other laps."""
        laps, beat = divmod(beat, self.length)
        within = beat % 1
        swung = math.floor(beat) + within + (2 * self.swing - 1) * min(within, 1 - within)
        for section in self.sections:
            into_slowing = (beat - section.start - section.length) / section.slowing + 1
            swung += section.linger * (laps + min(max(into_slowing, 0), 1) ** 2)
        return (laps * self.length + swung) * 60 / self.tempo
