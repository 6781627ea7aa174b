#!/usr/bin/env python3
"""Print the licences that must go with a built package: the game's, its assets' and its crates'.

It fails on a crate for which there is no text. licences/standard has the texts that some crates name and do not
carry, and licences/inside those of other works that a crate builds in.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OWN = ("LICENSE", "assets/CREDITS", "assets/fonts/OFL.txt")
RULE = "\n" + "-" * 78 + "\n"


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(package: str, target: str) -> set[tuple[str, ...]]:
    """Each as a name and a version."""
    tree = cargo("tree", "--package", package, "--target", target, "--edges", "normal,no-proc-macro", "--prefix=none")
    return {tuple(line.split()[:2]) for line in tree.splitlines()}


def licence_texts(folder: Path) -> list[str]:
    named = [path for path in folder.iterdir() if path.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
    files = [file for path in named for file in (path.iterdir() if path.is_dir() else [path])]
    # Slint offers the GPL as one choice of three. The game takes the royalty-free licence.
    taken = [file for file in sorted(files) if not file.name.startswith(("GPL", "LicenseRef-Slint-Software"))]
    return [file.read_text("utf-8", errors="replace").strip() for file in taken]


def standard_text(expression: str) -> str | None:
    """Of the first licence on offer that is to hand."""
    choices = [ROOT / "licences/standard" / f"{name}.txt" for name in expression.split(" OR ")]
    return next((path.read_text("utf-8").strip() for path in choices if path.exists()), None)


def notices(crate: dict[str, Any]) -> list[tuple[str, str]]:
    """Each text, after the name of what it is for."""
    name = crate["name"]
    found = [(name, text) for text in licence_texts(Path(crate["manifest_path"]).parent)]
    if not found:
        text = standard_text(crate["license"] or "")
        if text is None:
            sys.exit(f"{name} carries no licence text, and licences/standard has none for {crate['license']}")
        holders = ", ".join(crate["authors"]) or "its authors"
        found = [(f"{name} (copyright {holders})", text)]
    inside = sorted((ROOT / "licences/inside" / name).glob("*.txt"))
    return found + [(f"{path.stem}, inside {name}", path.read_text("utf-8").strip()) for path in inside]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package")
    parser.add_argument("target")
    arguments = parser.parse_args()
    linked = linked_crates(arguments.package, arguments.target)
    index = ["Built with these Rust crates, unchanged. The source of each is published under its name and version.\n"]
    users: dict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked:
            index.append(f"{crate['name']} {crate['version']}: {crate['license']}; {crate['repository'] or ''}")
            for user, text in notices(crate):
                users[text].append(user)
    parts = [(ROOT / name).read_text("utf-8") for name in OWN] + ["\n".join(index)]
    parts += [f"For {', '.join(names)}:\n\n{text}" for text, names in users.items()]
    sys.stdout.buffer.write((RULE.join(parts) + "\n").encode())


if __name__ == "__main__":
    main()
