"""What first_level.py is played on."""

import io
import json
import subprocess
import time

from PIL import Image, ImageGrab

from desk import Desk
from support import ROOT, eventually

PACKAGE = "games.tinseltraffic"


def adb(*arguments, check=True):
    """Always to the emulator, so that no save on a phone that is plugged in can be touched."""
    return subprocess.run(["adb", "-e", *map(str, arguments)], stdout=subprocess.PIPE, check=check).stdout


class Emulator:
    def __init__(self, seed):
        self.seed = seed
        adb("uninstall", PACKAGE, check=False)
        adb("install", ROOT / "dist/tinsel-traffic.apk")
        # The first time that the bars hide, a hint would cover the game.
        adb("shell", "settings put secure immersive_mode_confirmations confirmed")
        adb("shell", "settings put system accelerometer_rotation 0")
        adb("shell", "settings put system user_rotation 0")
        adb("logcat", "-c")

    def start(self):
        adb("shell", "am start -W -n", f"{PACKAGE}/.MainActivity", "--el seed", self.seed)

    def screenshot(self):
        return Image.open(io.BytesIO(adb("exec-out", "screencap -p")))

    def tap(self, x, y):
        adb("shell", "input tap", x, y)

    def swipe(self, start, end):
        adb("shell", "input swipe", *start, *end, 150)

    def leave_and_return(self):
        adb("shell", "input keyevent KEYCODE_HOME")
        time.sleep(3)
        self.start()

    def turn(self):
        adb("shell", "settings put system user_rotation 1")

    def kill(self):
        adb("shell", "am force-stop", PACKAGE)

    def save(self):
        return json.loads(adb("shell", "run-as", PACKAGE, "cat files/save.json", check=False) or "{}")

    def finish(self):
        return adb("logcat", "-d", check=False).decode(errors="replace")


class DesktopWindow:
    """The mouse stands in for a finger, and another shape of window for a turn."""

    def __init__(self, home, seed):
        self.desk, self.seed, self.log = Desk(home), seed, ""
        self.desk.environment["SLINT_BACKEND"] = "winit-software"
        self.save = self.desk.save

    def xdotool(self, *arguments):
        return self.desk.ask("xdotool", *map(str, arguments))

    def start(self):
        self.desk.launch("--size", "390x844", "--seed", str(self.seed))

    def screenshot(self):
        fields = dict(
            line.partition(":")[::2] for line in self.desk.ask("xwininfo", "-id", self.desk.window).splitlines()
        )
        left, top = (int(fields[f"  Absolute upper-left {axis}"]) for axis in "XY")
        width, height = self.desk.size()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.desk.environment["DISPLAY"])

    def tap(self, x, y):
        self.desk.tap(x, y)

    def swipe(self, start, end):
        move = ["mousemove", "--window", self.desk.window]
        self.xdotool(*move, *start, "mousedown", 1, "sleep", 0.05, *move, *end, "sleep", 0.05, "mouseup", 1)

    def leave_and_return(self):
        self.xdotool("windowminimize", "--sync", self.desk.window)
        time.sleep(1)
        self.xdotool("windowactivate", "--sync", self.desk.window)

    def turn(self):
        self.xdotool("windowsize", self.desk.window, 844, 390)

    def kill(self):
        self.desk.game.kill()
        self.log += self.desk.game.communicate()[1]
        eventually(lambda: "Tinsel" not in self.desk.ask("wmctrl", "-l"))

    def finish(self):
        self.kill()
        self.desk.clear()
        return self.log
