"""Encode a finished mix at its loudness."""

from pathlib import Path

import numpy as np

import ogg
from dsp import Samples, frames, gain, seam


def levelled(path: Path, samples: Samples, loudness: float, quality: float) -> Samples:
    """The standard meter has the last word, on a trial encoding."""
    ogg.write(path, samples, quality)
    return samples * gain(loudness - ogg.meter(path).loudness)


def write_piece(path: Path, piece: Samples, loudness: float, quality: float) -> None:
    ogg.write(path, levelled(path, piece, loudness, quality), quality)


def write_loop(path: Path, loop: Samples, loudness: float, quality: float) -> None:
    loop = levelled(path, loop, loudness, quality)
    # The two ends are encoded apart and their errors differ, so move the cut until they happen to agree.
    for milliseconds in range(40):
        ogg.write(path, np.roll(loop, frames(milliseconds / 1000), axis=1), quality)
        if seam(ogg.read(path, 2)) < 0.8:
            return
    raise ValueError(f"found no clean seam for {path.name}")
