"""Play notes on the soundfont with fluidsynth."""

import os
import subprocess
import tempfile
from pathlib import Path

import mido  # type: ignore  # It has no type hints, and need not be installed to check ours.
import numpy as np

from dsp import RATE, Samples
from instruments import Instrument
from notation import Note

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"))
TICKS_PER_SECOND = 2000
RELEASE_SECONDS = 3


def write_midi(path: Path, instrument: Instrument, notes: list[Note]) -> None:
    channel = 9 if instrument.is_kit else 0
    events: list[tuple[int, int, int]] = []
    next_strike: dict[int, int] = {}
    for note in sorted(notes, key=lambda note: -note.start):
        start = round(note.start * TICKS_PER_SECOND)
        end = start + round((note.length * instrument.legato + instrument.ring) * TICKS_PER_SECOND)
        # A late release would cut off the next note of the same pitch.
        end = min(end, next_strike.get(note.pitch, end))
        next_strike[note.pitch] = start
        events += [(start, min(round(note.velocity), 127), note.pitch), (end, 0, note.pitch)]
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=instrument.program)])
    now = 0
    for tick, velocity, key in sorted(events):
        track.append(mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=RELEASE_SECONDS * TICKS_PER_SECOND))
    # MIDI's default tempo is two beats a second.
    mido.MidiFile(tracks=[track], ticks_per_beat=TICKS_PER_SECOND // 2).save(path)


def play(instrument: Instrument, notes: list[Note]) -> Samples:
    """Dry stereo samples of notes that are timed in seconds."""
    if not SOUNDFONT.is_file():
        raise FileNotFoundError(f"no soundfont at {SOUNDFONT}: install it, or set SOUNDFONT")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        write_midi(midi, instrument, notes)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", str(raw), str(SOUNDFONT), str(midi)], check=True)
        samples = np.fromfile(raw, np.float32).reshape(-1, 2).T.astype(np.float64)
    if np.abs(samples).max() < 1e-4:
        raise ValueError(f"program {instrument.program} is silent on these notes")
    return samples
