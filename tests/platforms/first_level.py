"""Level 1 by touch, on any device. It goes by the screen and the save alone, so bars and cutouts do not matter."""

import argparse
import json
import tempfile
import time
from pathlib import Path

import numpy as np

from devices import DesktopWindow, Emulator
from support import ROOT, eventually

LEVEL = json.loads((ROOT / "levels/christmas/001.json").read_text())
# On a fresh deal, any way of playing can lose.
SEED = LEVEL["solution_seed"]
GREEN_BUTTON = (0x17, 0x85, 0x31)
CELLS = [(0x26, 0x35, 0x7A), (0x1B, 0x27, 0x62)]
SIDE = 7
# For a swap's cascade, or a dialog's way in, on a slow emulator.
SETTLING_SECONDS = 2


def where(picture, *colours):
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    return np.any([np.abs(pixels - colour).max(axis=2) <= 1 for colour in colours], axis=0)


def green_button(picture):
    """The middle of the topmost, or None."""
    is_green = where(picture, GREEN_BUTTON)
    rows = np.flatnonzero(is_green.sum(axis=1) > min(picture.size) / 5)
    if rows.size == 0:
        return None
    row = int(np.median(rows[rows < rows[0] + min(picture.size) / 12]))
    return int(np.median(np.flatnonzero(is_green[row]))), row


def cell_finder(picture):
    """From a row and a column to the screen, or None if no board is in sight."""
    is_cell = where(picture, *CELLS)
    rows, columns = (np.flatnonzero(is_cell.sum(axis=axis) > min(picture.size) / 8) for axis in (1, 0))
    if min(rows.size, columns.size) == 0:
        return None
    width, height = columns[-1] - columns[0], rows[-1] - rows[0]
    if abs(width - height) > width / 20 or width < min(picture.size) / 2:
        return None
    return lambda row, column: (
        int(columns[0] + (column + 0.5) * width / SIDE),
        int(rows[0] + (row + 0.5) * height / SIDE),
    )


def row_and_column(cell):
    return int(cell[1:]) - 1, ord(cell[0]) - ord("a")


class Journey:
    def __init__(self, device, folder):
        self.device, self.folder, self.steps = device, folder, 0

    def note(self, name):
        self.steps += 1
        time.sleep(SETTLING_SECONDS)
        self.device.screenshot().save(self.folder / f"{self.steps}-{name}.png")
        print(name, flush=True)

    def game(self):
        return (self.device.save().get("christmas_game") or {}).get("game")

    def press_green_button(self):
        time.sleep(SETTLING_SECONDS)
        self.device.tap(*eventually(lambda: green_button(self.device.screenshot())))

    def swap(self, swap):
        before = self.game()

        def has_counted():
            time.sleep(SETTLING_SECONDS)
            if self.game() == before and (place := cell_finder(self.device.screenshot())):
                self.device.swipe(*(place(*row_and_column(cell)) for cell in swap.split("-")))
                time.sleep(0.5)
            return self.game() != before

        eventually(has_counted)

    def play(self):
        self.device.start()
        eventually(lambda: green_button(self.device.screenshot()))
        self.note("home")
        self.press_green_button()
        eventually(self.game)
        self.press_green_button()
        eventually(lambda: "story-elf-village" in self.device.save()["profile"]["met"])
        first, second, *others = LEVEL["solution"].split()
        # Until a move is made, a level that began again would look the same.
        self.swap(first)
        self.note("first-swap")

        game = self.game()
        self.device.leave_and_return()
        assert self.game() == game
        self.swap(second)
        self.note("back-from-the-background")

        game = self.game()
        self.device.kill()
        self.device.start()
        time.sleep(SETTLING_SECONDS)
        assert self.game() == game
        self.note("restarted")

        self.device.turn()
        eventually(lambda: (picture := self.device.screenshot()).width > picture.height)
        self.note("sideways")
        for swap in others:
            self.swap(swap)
        assert self.game() is None, "the solution did not win"
        assert self.device.save()["profile"]["christmas"][LEVEL["id"]]["stars"] == 3
        eventually(lambda: green_button(self.device.screenshot()))
        self.note("won")


def run(device, folder):
    folder.mkdir(parents=True, exist_ok=True)
    journey = Journey(device, folder)
    try:
        journey.play()
    except Exception:
        journey.note("failed")
        raise
    finally:
        (folder / "log.txt").write_text(device.finish())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", choices=["android", "desktop"])
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        run(Emulator(SEED) if arguments.device == "android" else DesktopWindow(Path(home), SEED), arguments.folder)
