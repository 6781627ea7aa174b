"""The main journeys in Firefox and WebKit, with a mouse. Run by scripts/test-web."""

import json
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from phone import GIVE_CALM_SAVE, SAVE
from support import eventually

# Neither makes a window as narrow as a phone.
FRAME = '<body style="margin: 0"><iframe style="border: 0" width="390" height="844"></iframe>'


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("webgl.force-enabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), env=environment))


def webkit(environment):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Tab:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def run(self, script):
        return self.driver.execute_script(script)

    def open(self):
        self.run(f"frames[0].isOld = true; frames[0].location.replace({self.address!r})")
        eventually(lambda: self.run("return !frames[0].isOld && frames[0].document.querySelector('#curtain')?.hidden"))
        time.sleep(2)

    def drag(self, start, end):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(**start).pointer_down().move_to_location(**end).pointer_up()
        actions.perform()
        time.sleep(2)

    def tap(self, *places):
        for place in places:
            self.drag(place, place)

    def save(self):
        return json.loads(self.run(f"return localStorage[{SAVE!r}]"))


@pytest.fixture(params=[firefox, webkit])
def tab(request, host, plan, tmp_path):
    flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1100x24"]
    display = subprocess.Popen(["Xvfb", *flags], stdout=subprocess.PIPE, text=True)
    environment = {"DISPLAY": ":" + display.stdout.readline().strip(), "HOME": str(tmp_path), "PATH": "/usr/bin:/bin"}
    (tmp_path / "frame.html").write_text(FRAME)
    try:
        with request.param(environment) as driver:
            driver.set_window_size(900, 1050)
            driver.get(f"{host.url}../frame.html")
            driver.execute_script(GIVE_CALM_SAVE)
            yield Tab(driver, f"{host.url}?seed={plan['seed']}")
    finally:
        display.terminate()
        display.wait()


def test_level_1_is_won_across_a_reload_and_a_car_is_driven_offline(tab, host, plan):
    tab.open()
    tab.tap(*plan["board"]["route"])
    for swipe in plan["board"]["swipes"]:
        before = tab.save()["christmas_game"]
        tab.drag(*swipe)
        eventually(lambda before=before: tab.save()["christmas_game"] != before)
        tab.open()
    assert tab.save()["profile"]["christmas"]["first-snowfall"]["stars"] == 3

    eventually(lambda: tab.run("return frames[0].navigator.serviceWorker.controller !== null"))
    host.stop()
    tab.open()
    tab.tap(*plan["lot"]["route"], plan["lot"]["car"])
    eventually(lambda: tab.save()["car_game"]["steps"] == plan["lot"]["cell"])
