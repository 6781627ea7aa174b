"""Filters, reverb and loudness for arrays of samples, which run along the last axis."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Samples = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()


def equalise(samples: Samples, response: Callable[[Samples], Samples]) -> Samples:
    """Scale each frequency without shifting its phase."""
    length = samples.shape[-1]
    size = fft_size(length + frames(0.1))
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(samples, size) * response(hertz), size)[..., :length]


def band(samples: Samples, low: float, high: float) -> Samples:
    return equalise(samples, lambda hertz: ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5)


def reverberate(samples: Samples, decay: float, seed: int = 0) -> Samples:
    """The wet sound alone, tail included, of a mono signal in a room whose treble dies first."""
    time = clock(decay * 1.2)
    hiss = np.random.default_rng(seed).standard_normal(len(time))
    response = np.zeros(len(time))
    for low, high, share in ((180, 1200, 1), (1200, 3500, 0.75), (3500, 7500, 0.4)):
        response += band(hiss, low, high) * 1e-3 ** (time / (decay * share))
    response *= np.clip((time - 0.015) / 0.03, 0, 1)
    length = len(samples) + len(response)
    size = fft_size(length)
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[:length]
    return wet * np.sqrt(np.sum(samples**2) / np.sum(wet**2))


def window_powers(samples: Samples, seconds: float) -> Samples:
    """Mean power in a sliding window, under a close fit to the K-weighting of ITU-R BS.1770."""

    def weighting(hertz: Samples) -> Samples:
        shelf = (hertz / 1682) ** 4
        return np.sqrt((1 + gain(4) ** 2 * shelf) / (1 + shelf)) / (1 + (38 / hertz) ** 2)

    width = frames(seconds)
    power = np.sum(np.atleast_2d(equalise(samples, weighting)) ** 2, axis=0)
    energy = np.cumsum(np.pad(power, width))
    return (energy[width:] - energy[:-width]) / width * gain(-0.691) ** 2


def playing_loudness(samples: Samples) -> float:
    """LUFS over the time that a part is sounding."""
    powers = window_powers(samples, 0.4)
    return decibels(np.sqrt(powers[powers > powers.max() / 30].mean()))


def burst_loudness(samples: Samples) -> float:
    """LUFS of the loudest 200 ms, about the time over which the ear sums a short sound."""
    return decibels(np.sqrt(window_powers(samples, 0.2).max()))


def fold(samples: Samples, length: int) -> Samples:
    """Wrap whatever sounds past the end of a stereo loop round to its start."""
    return np.pad(samples, ((0, 0), (0, -samples.shape[1] % length))).reshape(2, -1, length).sum(axis=1)


def seat(pan: float) -> Samples:
    """Left and right gains of constant power, for a pan from -1 to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.array([[np.cos(angle)], [np.sin(angle)]])


def seam(loop: Samples) -> float:
    """The kink where the end meets the start, as a multiple of the sharpest in the 50 ms on each side."""
    reach = frames(0.05)
    kinks = np.abs(np.diff(np.concatenate([loop[:, -reach:], loop[:, :reach]], axis=1), n=2)).max(axis=0)
    joint = [reach - 2, reach - 1]
    return float(kinks[joint].max() / np.delete(kinks, joint).max())
