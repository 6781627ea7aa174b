"""Finish an effect: give it a room, trim it, and set its loudness."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import ogg
from dsp import Samples, band, burst_loudness, frames, gain, reverberate
from synth import layer, unit

# LUFS over the loudest 200 ms.
FULL, SOFT, TICK = -19, -23, -28
# Vorbis overshoots, so this leaves room under -6 dBFS.
CEILING = gain(-7.2)
QUALITY = 5


@dataclass(frozen=True)
class Effect:
    build: Callable[[], Samples]
    loudness: float = FULL
    room: float = 0.35  # Seconds of reverb.
    longest: float = 3.5  # Seconds, for instruments that would ring on.


def trim(samples: Samples) -> Samples:
    """Cut the silence from both ends, and fade both so that neither clicks."""
    size = np.abs(unit(samples))
    kept = samples[np.flatnonzero(size > gain(-36))[0] : np.flatnonzero(size > gain(-46))[-1]]
    index = np.arange(len(kept))
    fade_in = np.minimum(index / frames(0.002), 1)
    fade_out = np.minimum(index[::-1] / (0.25 * len(kept)), 1)
    return kept * np.sin(fade_in * np.pi / 2) ** 2 * np.sin(fade_out * np.pi / 2) ** 2


def round_peaks(samples: Samples) -> Samples:
    knee = 0.7 * CEILING
    excess = np.maximum(np.abs(samples) - knee, 0)
    return samples - np.sign(samples) * (excess - (CEILING - knee) * np.tanh(excess / (CEILING - knee)))


def export(effect: Effect, path: Path) -> None:
    dry = band(effect.build(), 90, 11000)
    samples = trim(layer((0, 1, dry), (0, gain(-13), reverberate(dry, effect.room)))[: frames(effect.longest)])
    samples = round_peaks(samples * gain(effect.loudness - burst_loudness(samples)))
    # Vorbis smears an attack backwards, and these margins keep that noise off the first and last samples.
    ogg.write(path, np.pad(samples, (frames(0.003), frames(0.02))), QUALITY)
