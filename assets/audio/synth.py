"""Mono building blocks for effects. Each peaks at one, so that the gains in `layer` compare."""

from dataclasses import replace

import numpy as np

import sampler
from dsp import RATE, Samples, band, clock, frames
from instruments import Instrument
from notation import phrase, pitch

# Partials as (frequency ratio, strength, share of the decay time).
Material = tuple[tuple[float, float, float], ...]
CHIME: Material = ((1, 1, 1), (2, 0.3, 0.6), (3, 0.12, 0.4), (4.01, 0.14, 0.25), (6.27, 0.04, 0.1))
GLASS: Material = ((1, 1, 1), (1.004, 0.4, 0.9), (2.32, 0.35, 0.5), (4.25, 0.12, 0.25))
WOOD: Material = ((1, 1, 1), (2.57, 0.4, 0.5), (4.1, 0.2, 0.3), (6.3, 0.08, 0.2))
METAL: Material = ((1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.7), (2.93, 0.35, 0.5), (4.17, 0.2, 0.3))
HIGHEST_PARTIAL = 14000


def unit(samples: Samples) -> Samples:
    return samples / np.abs(samples).max()


def hertz(name: str) -> float:
    return 440 * 2 ** ((pitch(name) - 69) / 12)


def layer(*layers: tuple[float, float, Samples]) -> Samples:
    """Mix sounds given as (start in seconds, gain, samples)."""
    mixed = np.zeros(max(frames(start) + len(samples) for start, _, samples in layers))
    for start, strength, samples in layers:
        mixed[frames(start) : frames(start) + len(samples)] += strength * samples
    return unit(mixed)


def contour(seconds: float, *points: float) -> Samples:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def decay(seconds: float, attack: float = 0.002) -> Samples:
    """A quick rise, then a fall of 60 dB."""
    time = clock(seconds)
    return np.minimum(time / attack, 1) * 1e-3 ** (time / seconds)


def arch(seconds: float, crest: float) -> Samples:
    """Rise until the given share of the time, then fall. The rise starts at once, to answer a touch."""
    share = clock(seconds) / seconds
    return np.minimum((share / crest) ** 0.7, ((1 - share) / (1 - crest)) ** 2)


def phase(frequencies: Samples) -> Samples:
    return 2 * np.pi * np.cumsum(frequencies) / RATE


def hiss(seconds: float, seed: float) -> Samples:
    return np.random.default_rng(round(seed)).standard_normal(frames(seconds))


def strike(material: Material, frequency: float, seconds: float) -> Samples:
    ringing = [
        (0.0, strength, np.sin(2 * np.pi * frequency * ratio * clock(seconds * share)) * decay(seconds * share))
        for ratio, strength, share in material
        if frequency * ratio < HIGHEST_PARTIAL
    ]
    return layer(*ringing)


def peal(material: Material, names: str, step: float, seconds: float) -> Samples:
    return layer(*((i * step, 1, strike(material, hertz(name), seconds)) for i, name in enumerate(names.split())))


def bubble(start: float, end: float, seconds: float) -> Samples:
    """A plop whose pitch slides quickly from one frequency to another."""
    angle = phase(end + (start - end) * np.exp(-6 * clock(seconds) / seconds))
    return unit((np.sin(angle) + 0.15 * np.sin(2 * angle)) * decay(seconds))


def thump(frequency: float, seconds: float) -> Samples:
    """A low hit, overdriven so that a phone's speaker has harmonics to play."""
    return unit(np.tanh(3 * bubble(3 * frequency, frequency, seconds)))


def slide(seconds: float, *frequencies: float) -> Samples:
    angle = phase(contour(seconds, *frequencies))
    return unit((np.sin(angle) + 0.2 * np.sin(2 * angle)) * arch(seconds, 0.3))


def puff(low: float, high: float, seconds: float, attack: float = 0.002) -> Samples:
    return unit(band(hiss(seconds, low + high), low, high) * decay(seconds, attack))


def whoosh(seconds: float, *centres: float, crest: float = 0.35) -> Samples:
    """Air whose pitch passes through the given frequencies."""
    centre = contour(seconds, *centres)
    air = np.zeros(len(centre))
    for frequency in np.geomspace(150, 10000, 19):
        nearness = np.exp(-((np.log2(centre / frequency) / 0.45) ** 2))
        air += unit(band(hiss(seconds, frequency), frequency * 0.9, frequency * 1.1)) * nearness
    return unit(air * arch(seconds, crest))


def scatter(grains: list[Samples], seconds: float) -> Samples:
    """Drop grains one after another, ever sparser and softer, as debris falls."""
    rng = np.random.default_rng(len(grains))
    shares = [max(index + rng.uniform(-0.8, 0), 0) / len(grains) for index in range(len(grains))]
    return layer(
        *(
            (seconds * share**1.4, (1 - 0.85 * share) * rng.uniform(0.6, 1), grain)
            for share, grain in zip(shares, grains, strict=True)
        )
    )


def crunch(low: float, high: float, count: int, seconds: float) -> Samples:
    centres = np.random.default_rng(count).uniform(low, high, count)
    return scatter([puff(0.7 * centre, 1.4 * centre, 0.045, 0.001) for centre in centres], seconds)


def shards(material: Material, low: float, high: float, count: int, seconds: float) -> Samples:
    frequencies = np.random.default_rng(count).uniform(low, high, count)
    return scatter([strike(material, frequency, 0.2) for frequency in frequencies], seconds)


def sparkle(count: int, seconds: float) -> Samples:
    """Glints on the pentatonic scale of C, which sits well with the keys of most of the music."""
    names = np.random.default_rng(count).choice(["A6", "C7", "D7", "E7", "G7", "A7", "C8"], count)
    return scatter([strike(CHIME, hertz(name), 0.3) for name in names], seconds)


def engine(seconds: float, revs: tuple[float, ...], throat: float, growl: float) -> Samples:
    """Firing pulses at the rates in `revs`, through an exhaust that resonates at `throat` Hz."""
    rate = contour(seconds, *revs) * (1 + 0.03 * unit(band(hiss(seconds, throat), 5, 40)))
    angle = phase(rate)
    exhaust = np.zeros(len(rate))
    for harmonic in range(1, int(5000 / max(revs))):
        resonance = 0.25 + np.exp(-(np.log2(harmonic * rate / throat) ** 2) * 2)
        exhaust += np.sin(harmonic * angle + harmonic**2) * resonance / harmonic**0.7
    breath = unit(band(hiss(seconds, throat), throat, 4 * throat)) * (1 + np.sin(angle))
    uneven_firing = 1 + growl * np.sin(angle / 2) + growl / 2 * np.sin(angle / 4)
    return unit(band((unit(exhaust) + 0.15 * breath) * uneven_firing, 110, 4 * throat) * arch(seconds, 0.3))


def horn(names: str, seconds: float) -> Samples:
    """A toy car's horn, with one reed for each note."""
    time = clock(seconds)
    reeds = np.zeros(len(time))
    for name in names.split():
        angle = phase(hertz(name) * (1 - 0.06 * np.exp(-time / 0.015)))
        for harmonic in range(1, 10):
            reeds += np.sin(harmonic * angle + harmonic**2) / harmonic
    return unit(band(reeds, 350, 2200) * np.clip(np.minimum(time / 0.008, (seconds - time) / 0.04), 0, 1))


def siren(names: str, step: float) -> Samples:
    """One round voice that glides from note to note, `step` seconds apart."""
    held = np.repeat([hertz(name) for name in names.split()], frames(step))
    glide = frames(0.025)
    angle = phase(np.convolve(np.pad(held, (glide - 1, 0), "edge"), np.ones(glide) / glide, "valid"))
    swell = np.minimum(np.arange(len(held)) / frames(0.015), 1) * np.linspace(1, 0, len(held)) ** 0.4
    return unit((np.sin(angle) + 0.18 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle)) * swell)


def beep(name: str, seconds: float) -> Samples:
    time = clock(seconds)
    angle = 2 * np.pi * hertz(name) * time
    return unit((np.sin(angle) + 0.25 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle)) * arch(seconds, 0.02) ** 0.5)


def played(instrument: Instrument, text: str, beat: float, velocity: float = 96) -> Samples:
    """A phrase from the soundfont, at `beat` seconds to the beat."""
    notes = [replace(n, start=n.start * beat, length=n.length * beat, velocity=velocity) for n in phrase(text)[0]]
    return unit(sampler.play(instrument, notes).mean(axis=0))
