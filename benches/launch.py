#!/usr/bin/env python3
"""Compare the game's launch time and memory with KDiamond's, then measure the game at rest.

Needs a release build, and Debian's xvfb, x11-utils, xdotool, dbus and kdiamond.
"""

import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAME = str(ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/tinsel-traffic")
PROGRAMS = {"Tinsel & Traffic": GAME, "KDiamond": "/usr/games/kdiamond"}
WATCH_WINDOWS = ["timeout", "20", "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
HIDE_GAME = ["xdotool", "search", "--name", "Tinsel", "windowfocus", "--sync", "windowunmap", "--sync"]
LAUNCHES = 5
SETTLING_SECONDS = 2
RESTING_SECONDS = 10
SILENT = {"coins": 0, "inventory": {}, "christmas": {}, "settings": {"music_volume": 0, "effects_volume": 0}}

Environment = dict[str, str]


@contextmanager
def running(command: list[str], environment: Environment) -> Iterator[subprocess.Popen[str]]:
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def launch(program: str, environment: Environment) -> tuple[float, float]:
    """Milliseconds until its window is mapped, and its resident MiB once it has settled."""
    with running(WATCH_WINDOWS, environment) as watcher:
        time.sleep(0.3)
        start = time.perf_counter()
        with running([program], environment) as process:
            next(line for line in watcher.stdout or [] if line.startswith("MapNotify"))
            millis = 1000 * (time.perf_counter() - start)
            time.sleep(SETTLING_SECONDS)
            status = Path(f"/proc/{process.pid}/status").read_text()
            return millis, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def share_at_rest(level: str, environment: Environment, is_hidden: bool) -> float:
    """The percentage of a core that a level uses once it has been left alone, or as soon as it is hidden."""
    folder = Path(environment["HOME"])
    (folder / "save.json").write_text(json.dumps({"version": 1, "profile": SILENT}))
    with running([GAME, "--data-dir", str(folder), "--level", str(ROOT / level)], environment) as game:
        time.sleep(SETTLING_SECONDS if is_hidden else RESTING_SECONDS)
        if is_hidden:
            subprocess.run(HIDE_GAME, env=environment, check=True)
        before = processor_seconds(game.pid)
        time.sleep(RESTING_SECONDS)
        return 100 * (processor_seconds(game.pid) - before) / RESTING_SECONDS


def report(environment: Environment) -> None:
    # By turns, so that both meet the same machine.
    runs = [{name: launch(path, environment) for name, path in PROGRAMS.items()} for _ in range(LAUNCHES)]
    for name in PROGRAMS:
        millis, memory = (statistics.median(part) for part in zip(*(run[name] for run in runs), strict=True))
        print(f"{name}: window after {millis:.0f} ms, {memory:.0f} MiB")
    for level in ("levels/christmas/165.json", "levels/car/120.json"):
        alone, hidden = (share_at_rest(level, environment, is_hidden) for is_hidden in (False, True))
        print(f"{level}: {alone:.1f}% of a core when left alone, {hidden:.1f}% when hidden")
    print(f"program: {Path(GAME).stat().st_size / 1e6:.1f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "SLINT_BACKEND": "winit-software"}
        with (
            running(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"], environment) as display,
            # KDiamond will not start without one.
            running(["dbus-daemon", "--session", "--print-address"], environment) as bus,
        ):
            number, address = (next(iter(server.stdout or [])).strip() for server in (display, bus))
            report(environment | {"DISPLAY": f":{number}", "DBUS_SESSION_BUS_ADDRESS": address})


if __name__ == "__main__":
    main()
