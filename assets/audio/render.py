"""Render music, ambience and effects. Names look like music/home and may be patterns such as 'sounds/match-*'."""

import argparse
from pathlib import Path

import ambience
import effect
import mixer
from catalogue import AMBIENCES, EFFECTS, TRACKS, select


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1])
    args = parser.parse_args()
    for name in select(args.names):
        path = args.out / f"{name}.ogg"
        if path.stem in TRACKS:
            mixer.export(TRACKS[path.stem](), path)
        elif path.stem in AMBIENCES:
            ambience.export(AMBIENCES[path.stem](), path)
        else:
            effect.export(EFFECTS[path.stem], path)
        print(f"rendered {name}", flush=True)


if __name__ == "__main__":
    main()
