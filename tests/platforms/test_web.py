"""Run by scripts/test-web, which builds dist/web first."""

import gzip
import json
import os
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from phone import DENSITY, GIVE_CALM_SAVE, SITE, Phone, differ
from support import ROOT, eventually

COUNTDOWN_MILLIS = 3000
EAVESDROP = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (next) {
  if (next instanceof AudioDestinationNode) window.ear = connect.call(this, new AnalyserNode(this.context));
  return connect.call(this, next);
};
window.isAudible = () => {
  const samples = new Float32Array(2048);
  ear.getFloatTimeDomainData(samples);
  return ear.context.state === "running" && Math.max(...samples) > 0.005;
};
"""
NO_OGG = "BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('no Ogg'));"
# Chromium's own Back skips what is pushed while a page deals with Back, though history.back() does not.
WATCH_PUSHES = """
const push = history.pushState.bind(history);
history.pushState = (...given) => (window.pushes = (window.pushes ?? 0) + 1) && push(...given);
"""
SET_VISIBILITY = """state => {
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def browser():
    flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*flags, "--disable-quic"])


@pytest.fixture
def phone(request, browser, host, plan):
    """A test may give it a density, and a script to run first."""
    options = {"density": DENSITY, "script": ""} | getattr(request, "param", {})
    screen = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": options["density"]}
    context = browser.new_context(**screen, is_mobile=True, has_touch=True)
    context.add_init_script(f"if (location.host) {{ {GIVE_CALM_SAVE} }}{EAVESDROP}{options['script']}")
    phone = Phone(context, f"{host.url}?seed={plan['seed']}")
    yield phone
    context.close()
    assert phone.errors == []


def deploy(host, changed):
    """Another build, with that one picture changed."""
    shutil.copy(host.folder / "assets/sprites/items/star.webp", host.folder / changed)
    subprocess.run([ROOT / "scripts/seal_site.py", host.folder], check=True)
    # The test's server tells that a file is newer only to the second.
    for name in ("index.html", "offline.js"):
        os.utime(host.folder / name, (2e9, 2e9))


def board(phone):
    return phone.save()["christmas_game"]["game"]


def score(phone):
    return board(phone)["tally"].get("score", 0)


def make_match(phone, swipe):
    """On a busy machine one frame can outlast a long press, so a swipe gets a second try."""
    before = score(phone)
    for _ in range(2):
        phone.swipe(*swipe)
        phone.page.wait_for_timeout(1500)
        if score(phone) > before:
            return
        phone.open()
    pytest.fail("the swipe made no match")


def start_battle(phone, plan):
    phone.open()
    *menus, start = plan["battle"]["route"]
    phone.tap(*menus)
    phone.page.touchscreen.tap(**start)
    eventually(lambda: (phone.save().get("battle_game") or {}).get("millis", 0) >= COUNTDOWN_MILLIS)


def sides_that_moved(phone):
    return sorted(int(action.split(":")[1]) for action in phone.save()["battle_game"]["actions"].split())


def test_at_most_5_mb_are_fetched_for_a_whole_home_screen(phone, host):
    # Stops it from going on to the rest, so that the list is of what Home needs.
    (script,) = host.folder.glob("code-*/page.js")
    script.write_text(script.read_text().replace("assets.fetchTheRest()", "new Promise(() => {})"))
    phone.open()
    assert {f"{script.parent.name}/game_bg.wasm", "assets/music/home.ogg"} <= set(host.served)
    assert any("village" in path and "ground" in path for path in host.served)
    # Home does not wait for its music.
    needed = [path for path in host.served if not path.startswith("assets/music/")]
    size = sum(len(gzip.compress((SITE / path).read_bytes())) for path in needed)
    print(f"{size} bytes")
    assert size <= 5e6


def test_play_goes_on_while_files_fail_and_they_come_once_they_can(phone, host, plan):
    host.spoilt = "assets/sprites/christmas/"
    phone.open()
    phone.tap(*plan["board"]["route"])
    make_match(phone, plan["board"]["swipes"][0])
    eventually(lambda: "assets/music/zen-2.ogg" in host.served)
    phone.settle()
    tile = plan["board"]["swipes"][0][0]
    bare = phone.look(tile)
    host.spoilt = None
    eventually(lambda: differ(phone.look(tile), bare))
    phone.wait_until_kept()
    assert phone.errors and all("integrity" in error or "ERR_FAILED" in error for error in phone.errors)
    phone.errors.clear()


def test_an_update_fetches_only_what_changed(phone, host):
    phone.open()
    phone.wait_until_kept()
    changed = "assets/sprites/items/coin.webp"
    deploy(host, changed)
    host.served.clear()
    phone.page.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => {})")
    eventually(lambda: phone.page.evaluate("navigator.serviceWorker.ready.then(it => it.waiting !== null)"))
    assert [path for path in host.served if path.startswith(("assets/", "code-")) and "keep.js" not in path] == [
        changed
    ]


def test_a_deploy_during_a_first_visit_is_taken_up_at_home(phone, host, plan):
    changed = host.spoilt = "assets/sprites/rivals/owl-sad.webp"
    phone.open()
    old = phone.page.evaluate("BUILD.digest")
    deploy(host, changed)
    host.spoilt = None
    eventually(lambda: host.served.count("index.html") > 1 and changed in host.served)
    phone.page.wait_for_timeout(20_000)
    with phone.page.expect_navigation():
        phone.page.touchscreen.tap(195, 200)
    phone.wait_for_game()
    phone.wait_until_kept()
    assert phone.page.evaluate("BUILD.digest") != old
    phone.errors.clear()


@pytest.mark.parametrize("phone", [{"density": 1}, {"density": 3}], indirect=True)
def test_at_other_densities_it_is_sharp_and_takes_swipes_where_they_land(phone, plan):
    phone.open()
    assert phone.page.evaluate("canvas.width / devicePixelRatio") == 390
    phone.tap(*plan["board"]["route"])
    make_match(phone, plan["board"]["swipes"][0])


def test_typing_a_name_leaves_the_pages_size_alone_even_through_a_turn(phone, plan):
    phone.open()
    phone.tap(*plan["name"])
    phone.page.keyboard.type("Jo")
    eventually(lambda: phone.save()["profile"]["sprint_setup"]["seats"][0]["name"] == "Jo")
    for width, height in [(390, 844), (844, 390), (360, 640)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_timeout(500)
        page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight, visualViewport.scale]"
        assert phone.page.evaluate(page) == [width, height, 1]


@pytest.mark.parametrize("phone", [{"script": NO_OGG}], indirect=True)
def test_there_is_music_in_a_browser_that_cannot_decode_ogg(phone):
    phone.open()
    phone.page.touchscreen.tap(195, 200)
    eventually(lambda: phone.page.evaluate("isAudible()"))


@pytest.mark.parametrize("phone", [{"script": "navigator.standalone = false;"}], indirect=True)
def test_in_a_tab_on_ios_installing_is_offered_at_once(phone):
    phone.open()
    assert "safekeeping-0" in phone.save()["profile"]["met"]


@pytest.mark.parametrize(
    "phone", [{"script": "navigator.storage.persist = () => (window.asked = true);"}], indirect=True
)
def test_the_browser_is_asked_to_keep_the_save_once_it_has_a_star(phone, plan):
    phone.open()
    phone.tap(*plan["board"]["route"])
    *earlier, last = plan["board"]["swipes"]
    for swipe in earlier:
        make_match(phone, swipe)
        phone.settle()
    assert not phone.page.evaluate("window.asked")
    phone.swipe(*last)
    eventually(lambda: phone.page.evaluate("window.asked"))


def test_it_shows_how_much_has_loaded_then_fills_the_screen_either_way_up(phone, host):
    host.flowing.clear()
    phone.page.goto(phone.url)
    eventually(lambda: 0.4 < phone.page.locator("progress").evaluate("bar => bar.position") < 0.6)
    assert phone.page.locator("progress").is_visible()
    host.flowing.set()
    phone.wait_for_game()
    for width, height in [(390, 844), (844, 390)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.settle()
        canvas = phone.page.locator("#canvas")
        assert canvas.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        assert canvas.evaluate("it => [it.width, it.height]") == [width * DENSITY, height * DENSITY]


def test_a_swipe_makes_a_match_and_a_reload_resumes_the_board(phone, plan):
    phone.open()
    phone.tap(*plan["board"]["route"])
    assert (score(phone), board(phone)["budget"]["left"]) == (0, 20)
    make_match(phone, plan["board"]["swipes"][0])
    played = board(phone)

    phone.open()
    assert board(phone) == played
    make_match(phone, plan["board"]["swipes"][1])
    assert board(phone)["budget"]["left"] == 18


def test_a_car_drives_into_the_bay(phone, plan):
    lot = plan["lot"]
    phone.open()
    phone.tap(*lot["route"])
    empty = phone.look(lot["slots"][0])
    phone.tap(lot["car"])
    assert phone.save()["car_game"]["steps"] == lot["cell"]
    assert differ(phone.look(lot["slots"][0]), empty)


@pytest.mark.parametrize("sides", [[1], [0, 1]])
def test_in_battle_each_finger_fills_its_own_bay_even_when_both_are_down(phone, plan, sides):
    cars, slots = plan["battle"]["cars"], plan["battle"]["slots"]
    start_battle(phone, plan)
    empty = [phone.look(slot) for slot in slots]

    def touch():
        phone.touch(("touchStart", {side: cars[side] for side in sides}), ("touchEnd", {}))
        phone.page.wait_for_timeout(1500)
        return sides_that_moved(phone)

    # A slow frame can hold the fingers down for so long that they count as a resting hand.
    assert eventually(touch) == sides
    eventually(lambda: [side for side in (0, 1) if differ(phone.look(slots[side]), empty[side])] == sides)


def test_sound_waits_for_a_touch_and_hiding_the_page_stops_it_and_pauses(phone, plan):
    phone.open()
    assert phone.page.evaluate("ear.context.state") == "suspended"
    start_battle(phone, plan)
    phone.settle()
    eventually(lambda: phone.page.evaluate("isAudible()"))
    in_play = phone.look()
    phone.page.evaluate(SET_VISIBILITY, "hidden")
    eventually(lambda: phone.page.evaluate("ear.context.state") == "suspended")
    phone.page.evaluate(SET_VISIBILITY, "visible")
    eventually(lambda: phone.page.evaluate("isAudible()"))
    assert differ(phone.look(), in_play), "the pause dialog is up"


@pytest.mark.parametrize("phone", [{"script": WATCH_PUSHES}], indirect=True)
def test_the_browsers_back_steps_out_a_level_at_a_time_with_no_new_entry_and_leaves_from_home(phone, plan):
    phone.open()
    views = []
    for place in plan["battle"]["route"][:2]:
        views.append(phone.look())
        phone.tap(place)
    pushes = phone.page.evaluate("pushes")
    while views:
        assert differ(phone.look(), views[-1])
        phone.page.evaluate("history.back()")
        eventually(lambda: not differ(phone.look(), views[-1]))
        views.pop()
    eventually(lambda: phone.page.evaluate("history.state") is None)
    assert phone.page.evaluate("pushes") == pushes
    phone.page.evaluate("history.back()")
    phone.page.wait_for_url("about:blank")


def test_it_is_installable_and_starts_offline(phone, host, plan):
    phone.open()
    phone.wait_until_kept()
    errors = phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert phone.devtools.send("Page.getAppManifest")["errors"] == []

    host.stop()
    phone.devtools.send("Network.clearBrowserCache")
    phone.page.context.set_offline(True)
    phone.open()
    phone.tap(*plan["lot"]["route"])
    empty = phone.look(plan["lot"]["slots"][0])
    phone.tap(plan["lot"]["car"])
    assert differ(phone.look(plan["lot"]["slots"][0]), empty), "its sprites are there too"


def test_a_second_tab_waits_for_the_first_and_then_has_its_progress(phone, plan):
    phone.open()
    second = Phone(phone.page.context, phone.url)
    second.page.goto(phone.url)
    second.page.get_by_text("open in another tab").wait_for()
    phone.page.bring_to_front()
    phone.tap(*plan["board"]["route"])
    phone.page.close()
    second.wait_for_game()
    make_match(second, plan["board"]["swipes"][0])
    assert board(second)["budget"]["left"] == 19


def test_play_here_takes_the_game_from_the_other_tab(phone, plan):
    phone.open()
    phone.tap(*plan["board"]["route"])
    second = Phone(phone.page.context, phone.url)
    second.page.goto(phone.url)
    second.page.get_by_role("button", name="Play here").click()
    second.wait_for_game()
    phone.page.get_by_text("open in another tab").wait_for()
    make_match(second, plan["board"]["swipes"][0])


def test_a_seed_that_is_no_number_is_named_as_plain_text(phone, host):
    phone.page.goto(f"{host.url}?seed=<b>x")
    phone.page.get_by_text('the seed "<b>x" is not').wait_for()
    assert phone.page.get_by_role("button", name="Try again").is_visible()


def test_progress_is_imported_from_a_file_and_exported_as_one(phone, plan):
    settings, import_button, accept = plan["import"]
    # Playwright turns interception on without waiting, so a tap can overtake it. Chromium then cancels the dialog.
    phone.page.on("filechooser", lambda _: None)
    phone.open()
    phone.tap(settings)
    with phone.page.expect_file_chooser() as asked:
        phone.tap(import_button)
    before = phone.look()
    asked.value.set_files(ROOT / "tests/fixtures/faults/save-rich.json")
    eventually(lambda: differ(phone.look(), before))
    phone.page.wait_for_timeout(1000)
    assert phone.save()["profile"]["coins"] == 7
    phone.tap(accept)
    assert phone.save()["profile"]["coins"] == 7777

    phone.open()
    with phone.page.expect_download() as offered:
        phone.tap(*plan["export"])
    assert offered.value.suggested_filename.startswith("tinsel-traffic-20")
    assert json.loads(offered.value.path().read_text())["profile"] == phone.save()["profile"]


def test_leaving_asks_first_while_storage_refuses_the_progress(phone, plan):
    phone.open()
    phone.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    phone.tap(*plan["board"]["route"])
    with phone.page.expect_event("dialog") as asked:
        phone.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_only_the_browsers_language_is_fetched_and_the_loading_page_speaks_it(phone, host):
    phone.page.add_init_script('Object.defineProperty(navigator, "languages", { value: ["pl", "ja-JP", "de"] })')
    phone.open()
    phone.wait_until_kept()
    fetched = {path for path in host.served if path.startswith("assets/languages/") and "/menu/" not in path}
    assert fetched == {f"assets/languages/{it}" for it in ["ja.po", "fonts/ja/500.ttf", "fonts/ja/600.ttf"]}
    assert phone.page.evaluate("document.documentElement.lang") == "ja"

    host.stop()
    phone.page.context.set_offline(True)
    phone.open()
    assert phone.errors == [], "the language is kept with the rest"
    second = Phone(phone.page.context, phone.url)
    second.page.add_init_script('Object.defineProperty(navigator, "languages", { value: ["de-CH"] })')
    second.page.goto(phone.url)
    second.page.get_by_role("button", name="Hier spielen").wait_for()
