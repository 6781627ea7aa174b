#!/usr/bin/env python3
"""Compare the game's launch time and memory with KDiamond's, then measure the game at rest.

Needs a release build, and Debian's xvfb, xdotool, dbus and kdiamond.
"""

import json
import mmap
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
# Each is followed by the size of its window.
PROGRAMS = {"Tinsel & Traffic": [GAME, "--size"], "KDiamond": ["/usr/games/kdiamond", "-geometry"]}
WINDOWS = ["390x844", "1100x760"]
WIDTH, HEIGHT = 1400, 1000
HIDE_GAME = ["xdotool", "search", "--name", "Tinsel", "windowfocus", "--sync", "windowunmap", "--sync"]
LAUNCHES = 7
# A picture is drawn once this share of its pixels is within so many of 255 levels of how it ends up.
DRAWN_SHARE, TOLERANCE = 0.95, 12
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


def glance(screen: mmap.mmap) -> bytes:
    """The green of one pixel in every few hundred."""
    return screen[len(screen) - 4 * WIDTH * HEIGHT + 1 :: 4 * 331]


def is_drawn(seen: bytes, empty: bytes, final: bytes) -> bool:
    window = [abs(now - end) <= TOLERANCE for now, start, end in zip(seen, empty, final, strict=True) if end != start]
    return statistics.mean(window) >= DRAWN_SHARE


def launch(command: list[str], environment: Environment, screen: mmap.mmap) -> tuple[float, float]:
    """Milliseconds until its picture is drawn, and its resident MiB once it has settled."""
    time.sleep(0.5)
    empty, start = glance(screen), time.perf_counter()
    with running(command, environment) as process:
        film = []
        while time.perf_counter() < start + SETTLING_SECONDS:
            film.append((glance(screen), time.perf_counter() - start))
            time.sleep(0.004)
        status = Path(f"/proc/{process.pid}/status").read_text()
    seconds = next(seconds for seen, seconds in film if is_drawn(seen, empty, film[-1][0]))
    return 1000 * seconds, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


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


def report(environment: Environment, screen: mmap.mmap) -> None:
    for size in WINDOWS:
        # By turns, so that both meet the same machine.
        runs = [[launch([*it, size], environment, screen) for it in PROGRAMS.values()] for _ in range(LAUNCHES)]
        for name, own_runs in zip(PROGRAMS, zip(*runs, strict=True), strict=True):
            millis, memory = map(statistics.median, zip(*own_runs, strict=True))
            print(f"{name} at {size}: drawn after {millis:.0f} ms, {memory:.0f} MiB")
    for level in ("levels/christmas/165.json", "levels/car/120.json"):
        alone, hidden = (share_at_rest(level, environment, is_hidden) for is_hidden in (False, True))
        print(f"{level}: {alone:.1f}% of a core when left alone, {hidden:.1f}% when hidden")
    print(f"program: {Path(GAME).stat().st_size / 1e6:.1f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "SLINT_BACKEND": "winit-software"}
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", home, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with (
            running(xvfb, environment) as display,
            # KDiamond will not start without one.
            running(["dbus-daemon", "--session", "--print-address"], environment) as bus,
        ):
            number, address = (next(iter(server.stdout or [])).strip() for server in (display, bus))
            with Path(home, "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            report(environment | {"DISPLAY": f":{number}", "DBUS_SESSION_BUS_ADDRESS": address}, screen)


if __name__ == "__main__":
    main()
