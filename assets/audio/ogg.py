"""Write, read and meter Ogg Vorbis files with ffmpeg."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dsp import RATE, Samples


@dataclass(frozen=True)
class Reading:
    loudness: float  # Integrated LUFS.
    spread: float  # The loudness range in LU.
    surge: float  # LU by which the loudest 400 ms exceeds the whole.
    peak: float  # True peak in dB.


def ffmpeg(*arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    command = ["ffmpeg", "-hide_banner", "-nostats", "-y", *arguments]
    result = subprocess.run(command, input=feed, capture_output=True)
    if result.returncode:
        raise RuntimeError(result.stderr.decode())
    return result


def write(path: Path, samples: Samples, quality: float) -> None:
    channels = np.atleast_2d(samples)
    path.parent.mkdir(parents=True, exist_ok=True)
    source = f"-f f32le -ar {RATE} -ac {len(channels)} -i -".split()
    # Without bitexact the stream gets a random serial number, and every render changes the file.
    codec = f"-c:a libvorbis -q:a {quality} -fflags +bitexact -flags:a +bitexact".split()
    ffmpeg(*source, *codec, str(path), feed=channels.T.astype("<f4").tobytes())


def read(path: Path, channels: int) -> Samples:
    raw = ffmpeg("-c:a", "libvorbis", "-i", str(path), "-f", "f32le", "-").stdout
    return np.frombuffer(raw, "<f4").reshape(-1, channels).T.astype(np.float64)


def meter(path: Path) -> Reading:
    """Measure a file by EBU R 128."""
    log = ffmpeg("-i", str(path), "-af", "ebur128=peak=true", "-f", "null", "-").stderr.decode()
    loudness, spread, peak = (float(re.findall(rf"\s{key}:\s+(\S+)", log)[-1]) for key in ("I", "LRA", "Peak"))
    loudest = max(float(moment) for moment in re.findall(r"\sM:\s*(-?[\d.]+)", log))
    return Reading(loudness, spread, loudest - loudness, peak)
