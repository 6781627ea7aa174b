"""Turn a score into a stereo loop."""

from pathlib import Path

import numpy as np

import ogg
import sampler
from dsp import RATE, Samples, equalise, frames, gain, playing_loudness, reverberate, seam
from notation import Note
from score import Part, Score, Section

# Room before the first bar for upbeats, and after the last for notes to die away.
LEAD_SECONDS, TAIL_SECONDS = 3, 10
QUALITY = 2


def perform(score: Score, section: Section, part: Part, rng: np.random.Generator) -> list[Note]:
    """Time a part in seconds, swelling over each four bars and never quite regular."""
    notes = []
    for note in part.notes:
        start, end = (score.seconds(section.start + beat) for beat in (note.start, note.start + note.length))
        drift = rng.normal(0, 0.002 if part.instrument.is_kit else 0.004) - part.instrument.early
        swell = 0.95 + 0.1 * np.sin(np.pi * note.start / (4 * score.metre)) ** 2
        velocity = note.velocity * swell + rng.normal(0, 2)
        notes.append(Note(LEAD_SECONDS + start + drift, end - start, note.pitch, velocity))
    return notes


def stem(score: Score, section: Section, part: Part, rng: np.random.Generator) -> tuple[int, Samples]:
    """A part's first frame and its samples. Its level is measured, as the soundfont's voices differ widely."""
    notes = perform(score, section, part, rng)
    first = min(note.start for note in notes)
    samples = sampler.play(part.instrument, [Note(n.start - first, n.length, n.pitch, n.velocity) for n in notes])
    angle = (part.instrument.pan + 1) * np.pi / 4
    # Some voices lean to one side, so centre them before seating them.
    samples *= np.array([[np.cos(angle)], [np.sin(angle)]]) / samples.std(axis=1, keepdims=True)
    return frames(first), samples * gain(part.level + section.dynamic - playing_loudness(samples))


def fold(samples: Samples, length: int) -> Samples:
    """Wrap whatever sounds past either end of the loop round to the other."""
    padded = np.pad(samples, ((0, 0), (0, -samples.shape[1] % length)))
    return np.roll(padded.reshape(2, -1, length).sum(axis=1), -frames(LEAD_SECONDS), axis=1)


def tone(hertz: Samples) -> Samples:
    """Cut rumble, thin the crowded low middle, and add a little air."""
    dip = 1 - 0.2 * np.exp(-(np.log2(hertz / 280) ** 2))
    return dip * (1 + 0.3 / (1 + (4000 / hertz) ** 2)) / np.sqrt(1 + (45 / hertz) ** 4)


def mix(score: Score) -> Samples:
    rng = np.random.default_rng(0)
    length = frames(score.seconds(score.length))
    dry = np.zeros((2, length + (LEAD_SECONDS + TAIL_SECONDS) * RATE))
    send = np.zeros(dry.shape[1])
    for section in score.sections:
        for part in section.parts:
            first, samples = stem(score, section, part, rng)
            samples = samples[:, : len(send) - first]
            span = slice(first, first + samples.shape[1])
            dry[:, span] += samples
            send[span] += samples.mean(axis=0) * part.instrument.reverb
    wet = np.stack([reverberate(send, score.hall, side)[: len(send)] for side in range(2)])
    loop = fold(equalise(dry + wet * gain(score.wet), tone), length)
    return loop * gain(score.loudness - playing_loudness(loop))


def export(score: Score, path: Path) -> None:
    loop = mix(score)
    ogg.write(path, loop, QUALITY)
    # The standard meter has the last word, on the file as encoded.
    loop *= gain(score.loudness - ogg.meter(path)[0])
    # The two ends are encoded apart and their errors differ, so move the cut until they happen to agree.
    for milliseconds in range(40):
        ogg.write(path, np.roll(loop, frames(milliseconds / 1000), axis=1), QUALITY)
        if seam(ogg.read(path, 2)) < 0.8:
            return
    raise ValueError(f"found no clean seam for {path.name}")
