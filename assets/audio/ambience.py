"""Finish an ambience: a long, quiet loop to play under the music."""

from pathlib import Path

import numpy as np

import master
from dsp import RATE, Samples, decibels, gain, window_powers

SECONDS = 75
LOUDNESS = -30
# Vorbis overshoots on clicks, so this leaves room under -12 dBFS.
CEILING = gain(-17)
QUALITY = 0
# Noise is dear to encode, and even the lowest quality is too big with the top octave left in.
HIGHEST_HERTZ = 8000


def export(loop: Samples, path: Path) -> None:
    loop = loop * gain(LOUDNESS - decibels(np.sqrt(window_powers(loop, 0.4).mean())))
    spectrum = np.fft.rfft(CEILING * np.tanh(loop / CEILING))
    spectrum *= np.clip((HIGHEST_HERTZ - np.fft.rfftfreq(loop.shape[1], 1 / RATE)) / 1500, 0, 1)
    master.write_loop(path, np.fft.irfft(spectrum, loop.shape[1]), LOUDNESS, QUALITY)
