"""Turn a score into stereo samples: a loop, or a piece that ends."""

from pathlib import Path

import numpy as np

import master
import sampler
from dsp import RATE, Samples, equalise, fold, frames, gain, playing_loudness, reverberate, seat
from notation import Note
from score import Part, Score, Section

# Room before the first bar for upbeats, and after the last for notes to die away.
LEAD_SECONDS, TAIL_SECONDS = 3, 10
# The silence before a piece that ends, and the time for the hall to empty after its last bar.
BREATH_SECONDS, ECHO_SECONDS = 0.4, 3
# Zen's eight pieces have to fit in 7 MB.
LOOP_QUALITY, PIECE_QUALITY = 2, 0


def perform(score: Score, section: Section, part: Part, rng: np.random.Generator) -> list[Note]:
    """Time a part in seconds, swelling over each four bars and never quite regular."""
    notes = []
    for note in part.notes:
        start, end = (score.seconds(section.start + beat) for beat in (note.start, note.start + note.length))
        drift = rng.normal(0, 0.002 if part.instrument.is_kit else 0.004) - part.instrument.early
        swell = 0.95 + 0.1 * np.sin(np.pi * note.start / (4 * score.metre)) ** 2
        velocity = note.velocity * swell + rng.normal(0, 2) + part.instrument.touch
        notes.append(Note(LEAD_SECONDS + start + drift, end - start, note.pitch, velocity))
    return notes


def stem(score: Score, section: Section, part: Part, rng: np.random.Generator) -> tuple[int, Samples]:
    """A part's first frame and its samples. Its level is measured, as the soundfont's voices differ widely."""
    notes = perform(score, section, part, rng)
    first = min(note.start for note in notes)
    samples = sampler.play(part.instrument, [Note(n.start - first, n.length, n.pitch, n.velocity) for n in notes])
    # Some voices lean to one side, so centre them before seating them.
    samples *= seat(part.instrument.pan) / samples.std(axis=1, keepdims=True)
    return frames(first), samples * gain(part.level + section.dynamic - playing_loudness(samples))


def duration(score: Score) -> int:
    """The frames in a score's file."""
    return frames(score.seconds(score.length) + (0 if score.loops else BREATH_SECONDS + ECHO_SECONDS))


def hairpins(score: Score, length: int) -> Samples:
    """Gains that ease a piece in and let its last chord die, as the soundfont's strings and voices never would."""
    last = score.sections[-1]
    cadence, end = score.seconds(last.start + last.chords[-1].start), score.seconds(score.length)
    time = np.arange(length) / RATE - LEAD_SECONDS
    return 10 ** (np.interp(time, [0, 2.5, cadence + 1.5, end], [-7, 0, 0, -20]) / 20)


def cut(samples: Samples, length: int) -> Samples:
    """A piece with both of its ends brought to silence."""
    index = np.arange(length)
    fades = np.minimum(index / frames(BREATH_SECONDS), 1) * np.minimum(index[::-1] / frames(ECHO_SECONDS), 1)
    return samples[:, frames(LEAD_SECONDS - BREATH_SECONDS) :][:, :length] * fades**2


def tone(hertz: Samples) -> Samples:
    """Cut rumble, thin the crowded low middle, and add a little air."""
    dip = 1 - 0.2 * np.exp(-(np.log2(hertz / 280) ** 2))
    return dip * (1 + 0.3 / (1 + (4000 / hertz) ** 2)) / np.sqrt(1 + (45 / hertz) ** 4)


def mix(score: Score) -> Samples:
    rng = np.random.default_rng(0)
    length = duration(score)
    dry = np.zeros((2, length + (LEAD_SECONDS + TAIL_SECONDS) * RATE))
    send = np.zeros(dry.shape[1])
    for section in score.sections:
        for part in section.parts:
            first, samples = stem(score, section, part, rng)
            samples = samples[:, : len(send) - first]
            span = slice(first, first + samples.shape[1])
            dry[:, span] += samples
            send[span] += samples.mean(axis=0) * part.instrument.reverb
    if not score.loops:
        gains = hairpins(score, len(send))
        dry *= gains
        send *= gains
    wet = np.stack([reverberate(send, score.hall, side)[: len(send)] for side in range(2)])
    whole = equalise(dry + wet * gain(score.wet), tone)
    track = np.roll(fold(whole, length), -frames(LEAD_SECONDS), axis=1) if score.loops else cut(whole, length)
    return track * gain(score.loudness - playing_loudness(track))


def export(score: Score, path: Path) -> None:
    if score.loops:
        master.write_loop(path, mix(score), score.loudness, LOOP_QUALITY)
    else:
        master.write_piece(path, mix(score), score.loudness, PIECE_QUALITY)
