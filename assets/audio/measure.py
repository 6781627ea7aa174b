"""Decode the files, print their figures, and fail if any is out of bounds. Names are as for render.py."""

import argparse
import sys
from functools import cache
from pathlib import Path

import numpy as np

import ambience
import ogg
from catalogue import AMBIENCES, EFFECTS, TRACKS, select
from dsp import RATE, Samples, burst_loudness, decibels, frames, gain, seam
from harmony import clashes
from mixer import duration

ASSETS = Path(__file__).resolve().parents[1]
ZEN = {name: ASSETS / "music" / f"{name}.ogg" for name in TRACKS if name.startswith("zen-")}
meter = cache(ogg.meter)


def describe(path: Path, samples: Samples) -> str:
    reading = meter(path)
    return (
        f"{samples.shape[1] / RATE:7.3f} s  {path.stat().st_size / 1000:4.0f} KB  {reading.loudness} LUFS  "
        f"range {reading.spread} LU  surge {reading.surge:.1f} LU  peak {reading.peak} dB"
    )


def measure_track(name: str) -> tuple[str, bool]:
    score, path = TRACKS[name](), ASSETS / "music" / f"{name}.ogg"
    samples, reading = ogg.read(path, 2), meter(path)
    figures = describe(path, samples)
    is_sound = samples.shape[1] == duration(score) and abs(reading.loudness - score.loudness) <= 1 and reading.peak < -3
    if score.loops:
        return f"{figures}  seam {seam(samples):.2f}", is_sound and seam(samples) <= 1
    ends = decibels(max(np.abs(samples[:, : frames(0.1)]).max(), np.abs(samples[:, -frames(1) :]).max()))
    faults = clashes(score)
    is_calm = reading.spread <= 8 and reading.surge <= 8 and ends < -70 and not faults
    is_in_time = 110 <= samples.shape[1] / RATE <= 135
    return "\n    ".join([f"{figures}  ends {ends:.0f} dB", *faults]), is_sound and is_calm and is_in_time


def measure_zen() -> tuple[str, bool]:
    seconds = sum(duration(TRACKS[name]()) for name in ZEN) / RATE
    size = sum(path.stat().st_size for path in ZEN.values())
    return f"{seconds:7.3f} s  {size / 1000:4.0f} KB", seconds >= 16 * 60 and size <= 7_000_000


def measure_ambience(name: str) -> tuple[str, bool]:
    path = ASSETS / "ambience" / f"{name}.ogg"
    loop, reading = ogg.read(path, 2), meter(path)
    # A track may start anywhere in the loop, so take the worst case, in which the two peaks coincide.
    sums = {track: decibels(gain(reading.peak) + gain(meter(file).peak)) for track, file in ZEN.items()}
    lines = [f"{describe(path, loop)}  seam {seam(loop):.2f}"]
    lines += [f"with {track}: peak at most {peak:.1f} dB" for track, peak in sums.items()]
    is_whole = loop.shape[1] == frames(ambience.SECONDS) and seam(loop) <= 1
    is_quiet = abs(reading.loudness - ambience.LOUDNESS) <= 1 and reading.peak < -12 and max(sums.values()) < -1
    return "\n    ".join(lines), is_whole and is_quiet and path.stat().st_size <= 600_000


def measure_effect(name: str) -> tuple[str, bool]:
    samples = ogg.read(ASSETS / "sounds" / f"{name}.ogg", 1)[0]
    size = np.abs(samples)
    loudness, peak, ends = burst_loudness(samples), decibels(size.max()), decibels(max(size[0], size[-1]))
    onset = 1000 * np.argmax(size > size.max() * gain(-40)) / RATE
    figures = (
        f"{len(size) / RATE:5.2f} s  {loudness:.1f} LUFS  peak {peak:.1f} dB  onset {onset:.1f} ms  ends {ends:.0f} dB"
    )
    return figures, bool(abs(loudness - EFFECTS[name].loudness) <= 1 and peak < -6 and onset < 6 and ends < -45)


def measure(name: str) -> tuple[str, bool]:
    if name in TRACKS:
        return measure_track(name)
    if name in AMBIENCES:
        return measure_ambience(name)
    return measure_effect(name) if name in EFFECTS else measure_zen()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"])
    names = [Path(name).name for name in select(parser.parse_args().names)]
    if any(name in ZEN for name in names):
        names.append("all of Zen")
    failures = []
    for name in names:
        figures, is_within_bounds = measure(name)
        print(f"{name:14} {figures}", flush=True)
        if not is_within_bounds:
            failures.append(name)
    if failures:
        sys.exit(f"out of bounds: {', '.join(failures)}")


if __name__ == "__main__":
    main()
