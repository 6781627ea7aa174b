"""A log fire, with wind and church bells outside. Every layer repeats exactly, so the loop needs no crossfade."""

import numpy as np
from numpy.random import Generator

from ambience import SECONDS
from dsp import RATE, Samples, band, clock, fold, frames, gain, playing_loudness, reverberate, seat
from synth import WOOD, Material, layer, peal, puff, strike

LENGTH = frames(SECONDS)
# Hum, prime, tierce, quint, nominal and above. The minor tierce is faint, as the music's key is unknown.
CHURCH_BELL: Material = (
    (0.5, 0.35, 1),
    (1, 0.7, 0.7),
    (1.003, 0.3, 0.7),
    (1.19, 0.2, 0.4),
    (1.5, 0.12, 0.35),
    (2, 1, 0.5),
    (2.004, 0.35, 0.5),
    (3, 0.35, 0.25),
    (4.12, 0.15, 0.15),
)
# Start in seconds, notes, and seconds between them. D, G and A belong to the keys of all the Zen tracks.
PEALS = ((9, "A4 G4 D4", 1.5), (36, "D4 D4", 2.8), (57, "G4 A4 G4 D4", 1.3))
# The crest in seconds, half the width in seconds, and the strength.
GUSTS = ((2, 4, 0.55), (23, 6, 1), (32, 3, 0.4), (49, 5, 0.8), (69, 4, 0.65))


def noise(rng: Generator, low: float, high: float, channels: int = 1) -> Samples:
    """Noise of unit power in a band, made from the harmonics of the loop."""
    hertz = np.maximum(np.fft.rfftfreq(LENGTH, 1 / RATE), 1e-6)
    shape = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    samples = np.fft.irfft(shape * np.exp(2j * np.pi * rng.random((channels, len(hertz)))), LENGTH)
    return samples / samples.std()


def flames(rng: Generator) -> Samples:
    """A fluttering murmur, and the hiss of sap."""
    murmur = noise(rng, 80, 330) * np.exp(0.25 * noise(rng, 1, 7))
    sap = noise(rng, 1500, 5000, 2) * np.exp(0.4 * noise(rng, 0.2, 14))
    return murmur + 0.09 * sap


def crackles(rng: Generator) -> Samples:
    """Ticks in bursts that come and go, and now and then the pop of a log."""
    ticks = [puff(0.6 * at, 1.5 * at, rng.uniform(0.006, 0.03), 0.0003) for at in np.geomspace(1100, 5500, 48)]
    pops = [
        layer((0, 1, puff(at, 6 * at, 0.04, 0.0005)), (0, 0.35, strike(WOOD, at, 0.035)))
        for at in np.geomspace(330, 800, 12)
    ]
    liveliness = np.exp(0.5 * noise(rng, 0.05, 0.4)[0])
    track = np.zeros((2, LENGTH + RATE))
    for grains, bursts, most, strength in ((ticks, 420, 1, 0.22), (ticks, 170, 6, 0.6), (pops, 34, 2, 1)):
        for start in rng.choice(LENGTH, bursts, p=liveliness / liveliness.sum()):
            place = seat(rng.uniform(-0.5, 0.5))
            for _ in range(rng.integers(most) + 1):
                grain = grains[rng.integers(len(grains))]
                track[:, start : start + len(grain)] += place * grain * strength * gain(rng.uniform(-15, 0))
                start += frames(rng.uniform(0.008, 0.07))
    room = np.stack([reverberate(track.mean(axis=0), 0.35, side)[: track.shape[1]] for side in range(2)])
    return fold(track + gain(-13) * room, LENGTH)


def wind(rng: Generator) -> Samples:
    """Gusts that rise in pitch as they swell."""
    time = clock(SECONDS)
    force = np.zeros(LENGTH)
    for crest, width, strength in GUSTS:
        distance = (time - crest + SECONDS / 2) % SECONDS - SECONDS / 2
        force += strength * np.exp(-((distance / width) ** 2))
    force *= 1 + 0.1 * noise(rng, 0.15, 0.7)[0]
    centre = 260 * 2 ** (1.3 * force)
    air = np.zeros((2, LENGTH))
    for frequency in np.geomspace(240, 760, 5):
        nearness = np.exp(-((np.log2(centre / frequency) / 0.4) ** 2))
        air += noise(rng, 0.9 * frequency, 1.1 * frequency, 2) * nearness
    return air * (0.22 + force)


def bells() -> Samples:
    """Distance takes away the treble, and leaves more echo than bell."""
    tower = band(layer(*((start, 1, peal(CHURCH_BELL, names, step, 8)) for start, names, step in PEALS)), 140, 1300)
    echo = np.stack([reverberate(tower, 3.5, side) for side in range(2)])
    echo[:, : len(tower)] += 0.8 * seat(0.5) * tower
    return fold(echo, LENGTH)


def fireside() -> Samples:
    rng = np.random.default_rng(0)
    layers = ((flames(rng), -3), (crackles(rng), -2), (wind(rng), -2), (bells(), -2))
    return np.sum([samples * gain(level - playing_loudness(samples)) for samples, level in layers], axis=0)
