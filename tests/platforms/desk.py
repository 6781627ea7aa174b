"""The real window, on an X11 display of its own."""

import json
import os
import re
import subprocess
import time

from PIL import ImageGrab

from support import TARGET, eventually

PROGRAM = TARGET / "debug/tinsel-traffic"
SCREEN = (1400, 1000)


class Desk:
    def __init__(self, home, has_opengl=True):
        self.home, self.processes, self.window = home, [], None
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
        flags = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*SCREEN)]
        if not has_opengl:
            flags += ["-extension", "GLX"]
            self.environment["__EGL_VENDOR_LIBRARY_DIRS"] = str(home / "no-drivers")
        server = self.spawn("Xvfb", *flags, stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.spawn("openbox")
        eventually(lambda: "Openbox" in self.ask("wmctrl", "-m"))

    def spawn(self, *command, **options):
        self.processes.append(subprocess.Popen(command, env=self.environment, cwd=self.home, text=True, **options))
        return self.processes[-1]

    def ask(self, *command):
        return subprocess.run(command, env=self.environment, text=True, capture_output=True).stdout

    def clear(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def launch(self, *flags, program=PROGRAM):
        """Returns once the game has the keyboard and has drawn something."""
        self.game = self.spawn(program, *flags, stderr=subprocess.PIPE)

        def active_window():
            assert self.game.poll() is None, self.game.stderr.read()
            self.window = self.ask("xdotool", "getactivewindow").strip()
            return self.window and "Tinsel" in self.ask("xdotool", "getwindowname", self.window)

        eventually(active_window)
        eventually(lambda: ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).getcolors(5000) is None)

    def close(self):
        """Returns what the game said."""
        self.ask("wmctrl", "-i", "-c", self.window)
        said = self.game.communicate()[1]
        assert self.game.returncode == 0, said
        return said

    def size(self):
        geometry = self.ask("xdotool", "getwindowgeometry", self.window)
        return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))

    def wait_for_size(self, size):
        eventually(lambda: self.size() == size)

    def press(self, *keys):
        for key in keys:
            self.ask("xdotool", "key", key)
            time.sleep(0.05)

    def tap(self, x, y):
        """Waits for any dialog that this opens to slide in."""
        self.ask("xdotool", "mousemove", "--window", self.window, str(x), str(y), "click", "1")
        time.sleep(1.5)

    def save(self):
        path = self.home / ".local/share/tinsel-traffic/save.json"
        return json.loads(path.read_text()) if path.exists() else {}
