"""Flat painting with arrays: masks run from 0 to 1 and colours are sRGB."""

from __future__ import annotations

import numpy as np
from PIL import Image

from shapes import Array, srgb


def grid(width: int, height: int, unit: float) -> tuple[Array, Array]:
    """Pixel coordinates about the centre, in units of `unit` pixels, with Y up."""
    x, y = np.meshgrid(np.arange(width) - (width - 1) / 2, (height - 1) / 2 - np.arange(height))
    return x / unit, y / unit


def ease(values: Array, start: float, stop: float) -> Array:
    """A smooth step from 0 at `start` to 1 at `stop`, in either direction."""
    t = np.clip((values - start) / (stop - start), 0, 1)
    return t * t * (3 - 2 * t)


def bump(values: Array, width: float | Array) -> Array:
    return np.exp(-((values / width) ** 2))


def blur(mask: Array, sigma: float) -> Array:
    """A Gaussian blur in floating point, smooth enough to take slopes from."""
    pad = int(3 * sigma) + 1
    padded = np.pad(mask, pad)
    fy, fx = np.fft.fftfreq(padded.shape[0])[:, None], np.fft.rfftfreq(padded.shape[1])
    spectrum = np.fft.rfft2(padded) * np.exp(-2 * (np.pi * sigma) ** 2 * (fx**2 + fy**2))
    return np.fft.irfft2(spectrum, padded.shape)[pad:-pad, pad:-pad]


def noise(width: int, height: int, cells: tuple[int, int], seed: int, octaves: int = 4) -> Array:
    """Cloudy noise of about -1 to 1, with `cells` features across and down."""
    rng, total = np.random.default_rng(seed), np.zeros((height, width))
    for octave in range(octaves):
        coarse = rng.uniform(-1, 1, (cells[1] << octave, cells[0] << octave)).astype(np.float32)
        total += np.array(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)) / 2**octave
    return total


def alpha(image: Image.Image) -> Array:
    return np.array(image.getchannel("A")) / 255


def wash(colour: str | Array, mask: Array) -> Image.Image:
    """A layer of colour with `mask` as its opacity."""
    rgb = np.broadcast_to(srgb(colour) if isinstance(colour, str) else colour, (*mask.shape, 3))
    return Image.fromarray(np.round(np.clip(np.dstack([rgb, mask]), 0, 1) * 255).astype(np.uint8))


def lay(picture: Array, colour: str | Array, mask: Array) -> None:
    picture += ((srgb(colour) if isinstance(colour, str) else colour) - picture) * np.clip(mask, 0, 1)[..., None]


def shine(picture: Array, colour: str | Array, mask: Array) -> None:
    picture += (1 - picture) * (srgb(colour) if isinstance(colour, str) else colour) * np.clip(mask, 0, 1)[..., None]


def seamless(strip: Image.Image, overlap: int) -> Image.Image:
    """Trim both ends of a repeating strip. The overhang fades into the start, hiding render noise at the seam."""
    end = strip.width - overlap
    tile = strip.crop((overlap, 0, end, strip.height))
    fading = Image.linear_gradient("L").rotate(-90).resize((overlap // 2, strip.height))
    tile.paste(strip.crop((end, 0, end + overlap // 2, strip.height)), (0, 0), fading)
    return tile


def stack(*layers: Image.Image) -> Image.Image:
    """Flatten layers, listed from back to front."""
    result = layers[0].copy()
    for layer in layers[1:]:
        result.alpha_composite(layer)
    return result


def twinkle(x: Array, y: Array, r: float) -> Array:
    """A four-point glint at the origin."""
    spikes = ease(np.power(np.abs([x / r, y / r]), 0.55).sum(axis=0), 1, 0.72)
    return np.clip(spikes + 0.6 * bump(np.hypot(x, y), r * 0.36), 0, 1)
