"""Run by scripts/test-desktop, which builds the program first."""

import json
import os
import shutil
import subprocess
import time

import pytest

import first_level
from desk import PROGRAM, SCREEN, Desk
from devices import DesktopWindow
from support import ROOT, eventually

# At 390x844.
SETTINGS, EXPORT, IMPORT = (354, 34), (115, 602), (275, 602)


@pytest.fixture
def desk(request, tmp_path):
    desk = Desk(tmp_path, **getattr(request, "param", {}))
    yield desk
    desk.clear()


def test_the_window_remembers_its_size_but_not_full_screen_and_has_a_minimum(desk):
    desk.launch()
    assert desk.size() == (1100, 760)
    desk.ask("xdotool", "windowsize", desk.window, "100", "100")
    desk.wait_for_size((340, 340))
    desk.ask("xdotool", "windowsize", desk.window, "500", "700")
    desk.wait_for_size((500, 700))
    for size in (SCREEN, (500, 700), SCREEN):
        desk.press("F11")
        desk.wait_for_size(size)
    assert "without OpenGL" not in desk.close()
    desk.launch()
    assert desk.size() == (500, 700)


def test_a_maximised_window_comes_back_so_with_its_own_size_behind_it(desk):
    def maximise(verb):
        desk.ask("wmctrl", "-i", "-r", desk.window, "-b", f"{verb},maximized_vert,maximized_horz")

    desk.launch("--size", "600x500")
    maximise("add")
    eventually(lambda: desk.size()[0] == SCREEN[0])
    desk.close()
    desk.launch()
    eventually(lambda: desk.size()[0] == SCREEN[0])
    maximise("remove")
    desk.wait_for_size((600, 500))


@pytest.mark.parametrize("desk", [{"has_opengl": False}], indirect=True)
def test_without_opengl_it_falls_back_and_plays(desk):
    folder = desk.home / ".local/share/tinsel-traffic"
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/saves/v1-car.json", folder / "save.json")
    steps = desk.save()["car_game"]["steps"]
    desk.launch("--size", "390x844")
    assert desk.size() == (390, 844)
    # A card for the lot's mechanics is up, and the cursor starts on d4.
    desk.press("Escape", "Right", "space")
    eventually(lambda: desk.save()["car_game"]["steps"] == f"{steps} e4")
    assert "trying again without OpenGL" in desk.close()


def test_a_second_copy_is_refused_and_told_why(desk):
    desk.launch()
    second = desk.spawn(PROGRAM, stderr=subprocess.PIPE)
    eventually(lambda: "is already open" in desk.ask("wmctrl", "-l"))
    assert "already open" in second.communicate()[1] and second.returncode == 1
    assert desk.game.poll() is None


def test_the_deb_has_a_menu_entry_an_icon_and_licences_and_its_program_runs(desk):
    root, dist = desk.home / "root", desk.home / "dist"
    subprocess.run([ROOT / "scripts/build-deb", PROGRAM], env=os.environ | {"DIST": str(dist)}, check=True)
    (deb,) = dist.glob("tinsel-traffic_*.deb")
    subprocess.run(["dpkg-deb", "--extract", deb, root], check=True)
    assert "libasound2" in subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
    licences = (root / "usr/share/doc/tinsel-traffic/copyright").read_text()
    assert all(name in licences for name in ("Fredoka", "MuseScore", "Royalty-free", "symphonia"))

    (menu_entry,) = root.glob("usr/share/applications/*.desktop")
    subprocess.run(["desktop-file-validate", menu_entry], check=True)
    entry = dict(line.split("=") for line in menu_entry.read_text().splitlines()[1:])
    assert (root / f"usr/share/icons/hicolor/256x256/apps/{entry['Icon']}.png").exists()
    desk.launch(program=root / "usr/games" / entry["Exec"])
    assert f'"{entry["StartupWMClass"]}"' in desk.ask("xprop", "-id", desk.window, "WM_CLASS")


def test_progress_is_imported_and_exported_through_the_desktops_file_dialog(desk):
    def game_has_focus():
        return desk.ask("xdotool", "getactivewindow").strip() == desk.window

    def choose(path):
        eventually(lambda: desk.ask("xdotool", "getactivewindow", "getwindowname").strip() == "zenity")
        time.sleep(1)
        desk.press("ctrl+l", "ctrl+a")
        desk.ask("xdotool", "type", str(path))
        # The dialog drops a Return that comes while it is still completing the name.
        eventually(lambda: game_has_focus() or desk.press("Return"), pause=2)

    desk.launch("--size", "390x844")
    desk.tap(*SETTINGS)
    desk.tap(*IMPORT)
    choose(ROOT / "tests/fixtures/faults/save-rich.json")
    eventually(lambda: desk.press("Return") or desk.save()["profile"]["coins"] == 7777, pause=1)
    desk.close()

    desk.launch()
    desk.tap(*SETTINGS)
    desk.tap(*EXPORT)
    exported = desk.home / "mine.json"
    choose(exported)
    eventually(exported.exists)
    assert json.loads(exported.read_text())["profile"] == desk.save()["profile"]


def test_the_emulators_journey_is_played_in_the_window(tmp_path):
    first_level.run(DesktopWindow(tmp_path, first_level.SEED), tmp_path / "journey")
    assert (tmp_path / "journey/6-won.png").exists()
