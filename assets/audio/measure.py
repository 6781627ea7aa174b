"""Decode the music and effects, print their figures, and fail if any is out of bounds."""

import sys
from pathlib import Path

import numpy as np

import ogg
from catalogue import EFFECTS, TRACKS
from dsp import RATE, burst_loudness, decibels, frames, gain, seam

ASSETS = Path(__file__).resolve().parents[1]


def measure_track(name: str) -> tuple[str, bool]:
    score, path = TRACKS[name](), ASSETS / "music" / f"{name}.ogg"
    loop = ogg.read(path, 2)
    loudness, spread, peak = ogg.meter(path)
    is_whole = loop.shape[1] == frames(score.seconds(score.length))
    figures = (
        f"{loop.shape[1] / RATE:5.1f} s  {loudness} LUFS  range {spread} LU  peak {peak} dB  seam {seam(loop):.2f}"
    )
    return figures, is_whole and abs(loudness - score.loudness) <= 1 and peak < -3 and seam(loop) <= 1


def measure_effect(name: str) -> tuple[str, bool]:
    samples = ogg.read(ASSETS / "sounds" / f"{name}.ogg", 1)[0]
    size = np.abs(samples)
    loudness, peak, ends = burst_loudness(samples), decibels(size.max()), decibels(max(size[0], size[-1]))
    onset = 1000 * np.argmax(size > size.max() * gain(-40)) / RATE
    figures = (
        f"{len(size) / RATE:5.2f} s  {loudness:.1f} LUFS  peak {peak:.1f} dB  onset {onset:.1f} ms  ends {ends:.0f} dB"
    )
    return figures, bool(abs(loudness - EFFECTS[name].loudness) <= 1 and peak < -6 and onset < 6 and ends < -45)


def main() -> None:
    failures = []
    for name in [*TRACKS, *EFFECTS]:
        figures, is_within_bounds = measure_track(name) if name in TRACKS else measure_effect(name)
        print(f"{name:14} {figures}", flush=True)
        if not is_within_bounds:
            failures.append(name)
    if failures:
        sys.exit(f"out of bounds: {', '.join(failures)}")


if __name__ == "__main__":
    main()
