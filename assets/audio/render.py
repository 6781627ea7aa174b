"""Render music and effects. Names look like music/home and may be patterns such as 'sounds/match-*'."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

import effect
import mixer
from catalogue import EFFECTS, TRACKS

NAMES = [f"music/{name}" for name in TRACKS] + [f"sounds/{name}" for name in EFFECTS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1])
    args = parser.parse_args()
    for pattern in args.names:
        if not any(fnmatch(name, pattern) for name in NAMES):
            parser.error(f"nothing matches {pattern!r}")
    for name in NAMES:
        if any(fnmatch(name, pattern) for pattern in args.names):
            path = args.out / f"{name}.ogg"
            if path.stem in TRACKS:
                mixer.export(TRACKS[path.stem](), path)
            else:
                effect.export(EFFECTS[path.stem], path)
            print(f"rendered {name}", flush=True)


if __name__ == "__main__":
    main()
