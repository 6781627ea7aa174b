"""Level 1 by touch, on any device. It goes by the screen and the save alone, so bars and cutouts do not matter."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from devices import DesktopWindow, Emulator
from support import eventually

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


def best_swap(rows):
    """The two cells whose swap lines up most, baubles first."""
    tiles = {(r, c): token[0] for r, row in enumerate(rows) for c, token in enumerate(row.split()) if token != "_"}

    def worth(swap):
        after = tiles | {swap[0]: tiles[swap[1]], swap[1]: tiles[swap[0]]}
        lines = [[(r + n * down, c + n * (1 - down)) for n in range(3)] for r, c in tiles for down in (0, 1)]
        matched = {cell for line in lines if len({after.get(it) for it in line}) == 1 for cell in line}
        return sum(5 if after[cell] == "B" else 1 for cell in matched)

    swaps = [((r, c), other) for r, c in tiles for other in ((r + 1, c), (r, c + 1)) if other in tiles]
    return max(swaps, key=worth)


class Journey:
    def __init__(self, device, folder):
        self.device, self.folder, self.steps = device, folder, 0

    def note(self, name):
        self.steps += 1
        self.device.screenshot().save(self.folder / f"{self.steps}-{name}.png")
        print(name, flush=True)

    def game(self):
        return (self.device.save().get("christmas_game") or {}).get("game")

    def press_green_button(self):
        time.sleep(SETTLING_SECONDS)
        self.device.tap(*eventually(lambda: green_button(self.device.screenshot())))

    def swap(self):
        before = self.game()

        def has_counted():
            time.sleep(SETTLING_SECONDS)
            if self.game() == before and (place := cell_finder(self.device.screenshot())):
                self.device.swipe(*(place(*cell) for cell in best_swap(before["board"])))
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
        self.swap()
        self.note("first-swap")

        game = self.game()
        self.device.leave_and_return()
        assert self.game() == game
        self.swap()
        self.note("back-from-the-background")

        self.device.turn()
        eventually(lambda: (picture := self.device.screenshot()).width > picture.height)
        if self.game():
            self.swap()
        self.note("sideways")

        game = self.game()
        self.device.kill()
        self.device.start()
        time.sleep(SETTLING_SECONDS)
        assert self.game() == game
        self.note("restarted")

        while (game := self.game()) is not None:
            assert game["outcome"] == "playing", "the level was lost"
            self.swap()
        assert self.device.save()["profile"]["christmas"]["first-snowfall"]["stars"] > 0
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
        run(Emulator() if arguments.device == "android" else DesktopWindow(Path(home)), arguments.folder)
