"""The real window, under a Wayland compositor with no screen. Run by scripts/test-desktop."""

import io
import json
import os
import pwd
import subprocess
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from desk import PROGRAM
from first_level import cell_finder, green_button
from support import eventually

# Sway is not to be run as root.
NOBODY = pwd.getpwnam("nobody")
SWAY_USER = {"user": NOBODY.pw_uid, "group": NOBODY.pw_gid, "extra_groups": []} if os.getuid() == 0 else {}


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as path:
        os.chown(path, SWAY_USER.get("user", -1), -1)
        yield Path(path)


@pytest.mark.parametrize("backend", ["winit-femtovg", "winit-software"])
def test_it_draws_takes_keys_and_saves_as_it_closes(folder, backend):
    (folder / "config").write_text("output * resolution 800x600\ndefault_border none\nxwayland disable\n")
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
    processes = [subprocess.Popen(["sway", "--config", folder / "config"], env=environment | headless, **SWAY_USER)]

    def ask(*command):
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout

    def screen():
        return Image.open(io.BytesIO(ask("grim", "-t", "ppm", "-")))

    def press(key):
        # The pause lets the window learn of the new keyboard.
        ask("wtype", "-s", "500", "-k", key, "-s", "500")

    try:
        environment["WAYLAND_DISPLAY"] = eventually(lambda: next(folder.glob("wayland-?"), None)).name
        environment["SWAYSOCK"] = str(eventually(lambda: next(folder.glob("sway-ipc.*"), None)))
        game = subprocess.Popen([PROGRAM, "--data-dir", folder / "data"], env=environment | {"SLINT_BACKEND": backend})
        processes.append(game)
        eventually(lambda: green_button(screen()))
        eventually(lambda: cell_finder(screen()) or press("Return"))
        ask("swaymsg", "[app_id=tinsel-traffic] kill")
        assert game.wait() == 0
        assert json.loads((folder / "data/save.json").read_text())["christmas_game"]["level"]["id"] == "first-snowfall"
        assert json.loads((folder / "data/window.json").read_text())["size"] == [800, 600]
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()
