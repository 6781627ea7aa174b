#!/usr/bin/env python3
"""Time this tree's frames beside those of an earlier commit: `benches/compare.py a0b2dc0`."""

import argparse
import json
import os
import re
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
SCENE = re.compile(r"^(.+), \d+ frames\n.*median +([\d.]+), p99 +([\d.]+).*\n.*p99 +([\d.]+)", re.MULTILINE)

# By scene, for each run: the whole frame's median and p99, and the p99 of its own work.
Timings = dict[str, list[list[float]]]


def checked_out(commit: str) -> Path:
    folder = TARGET / "compare" / commit
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=folder, check=True)
    return folder


def built(tree: Path, target: Path) -> str:
    """The path of the tree's benchmark."""
    command = ["cargo", "bench", "--bench", "app", "--locked", "--no-run", "--message-format=json-render-diagnostics"]
    environment = os.environ | {"CARGO_TARGET_DIR": str(target)}
    output = subprocess.run(command, cwd=tree, env=environment, stdout=subprocess.PIPE, check=True).stdout
    messages = map(json.loads, output.splitlines())
    return next(str(it["executable"]) for it in messages if it.get("target", {}).get("kind") == ["bench"])


def run(benchmark: str, timings: Timings) -> None:
    output = subprocess.run([benchmark], stdout=subprocess.PIPE, text=True, check=True).stdout
    for scene, *figures in SCENE.findall(output):
        timings[scene].append([float(figure) for figure in figures])


def medians(timings: Timings) -> dict[str, list[float]]:
    return {scene: [statistics.median(it) for it in zip(*runs, strict=True)] for scene, runs in timings.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    earlier = checked_out(arguments.commit)
    benchmarks = {arguments.commit: built(earlier, earlier / "target"), "this tree": built(ROOT, TARGET)}
    timings: dict[str, Timings] = {name: defaultdict(list) for name in benchmarks}
    # By turns, so that both meet the same machine.
    for _ in range(arguments.runs):
        for name, benchmark in benchmarks.items():
            run(benchmark, timings[name])
    worst = max(p99 for _, p99, _ in medians(timings[arguments.commit]).values())
    for name, results in timings.items():
        print(f"{name}: median, p99, its share of the earlier commit's worst, p99 of own work")
        for scene, (median, p99, own_work) in medians(results).items():
            print(f"  {scene:20}{median:6.1f}{p99:6.1f} ms{p99 / worst:6.0%}{own_work:6.1f} ms")


if __name__ == "__main__":
    main()
