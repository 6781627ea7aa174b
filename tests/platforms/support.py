import os
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
# Only so that a failure ends. No test is about speed.
PATIENCE_SECONDS = 90


def eventually(probe, pause=0.1):
    """What `probe` returns, once that is truthy."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return result
