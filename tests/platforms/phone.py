"""The built web app in Chromium, as a phone with a touch screen."""

import io
import json
import os
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image, ImageChops, ImageStat

from support import PATIENCE_SECONDS, ROOT, eventually

DENSITY = 2
SITE = ROOT / "dist/web"
SAVE = "tinsel-traffic/save.json"
# With these the screen comes to rest, which is how a test knows when to go on.
SETTINGS = {"reduced_motion": True, "hints": False}
CALM = {"version": 1, "profile": {"coins": 7, "inventory": {}, "settings": SETTINGS, "christmas": {}}}
GIVE_CALM_SAVE = f"localStorage[{SAVE!r}] ??= {json.dumps(CALM)!r};"


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback. The second half of the program waits for `flowing`.

    `served` lists the files asked for. While one's path starts with `spoilt`, a sign-in page is sent in its place.
    """

    request_queue_size = 64

    def __init__(self, folder):
        self.flowing = flowing = threading.Event()
        flowing.set()
        self.folder, self.served, self.spoilt = folder, [], None
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=folder.parent)

            def do_GET(self):
                path = self.path.split("?")[0].removeprefix(f"/{folder.name}/")
                host.served.append(path or "index.html")
                if host.spoilt and path.startswith(host.spoilt):
                    self.path = f"/{folder.name}/index.html"
                super().do_GET()

            def copyfile(self, source, output):
                if self.path.endswith(".wasm"):
                    output.write(source.read(os.fstat(source.fileno()).st_size // 2))
                    flowing.wait()
                super().copyfile(source, output)

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        # Below the root, as on many hosts.
        self.url = f"http://127.0.0.1:{self.server_port}/{folder.name}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.flowing.set()
        self.shutdown()
        self.server_close()


def differ(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 8


class Phone:
    def __init__(self, context, url):
        self.page, self.url, self.errors = context.new_page(), url, []
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.devtools = context.new_cdp_session(self.page)

    def open(self):
        self.page.goto(self.url)
        self.wait_for_game()

    def wait_for_game(self):
        self.page.wait_for_selector("#curtain", state="hidden")
        self.settle()

    def wait_until_kept(self):
        eventually(lambda: self.page.evaluate("navigator.serviceWorker.controller !== null"))

    def look(self, around=None):
        clip = around and {"x": around["x"] - 10, "y": around["y"] - 10, "width": 20, "height": 20}
        return Image.open(io.BytesIO(self.page.screenshot(clip=clip, scale="css"))).convert("RGB")

    def settle(self):
        """Waits for half a second of stillness, since a new dialog ignores taps for its first 350 ms."""
        views = []
        eventually(lambda: views.append(self.look()) or views[-3:] == [views[-1]] * 3, pause=0.25)

    def touch(self, *steps):
        """Each step is a kind of event and its fingers, as places by number."""
        for kind, fingers in steps:
            points = [{"id": number, **place} for number, place in fingers.items()]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, *places):
        for place in places:
            self.page.touchscreen.tap(**place)
            self.settle()

    def swipe(self, start, end):
        self.touch(("touchStart", {0: start}), ("touchMove", {0: end}), ("touchEnd", {}))

    def save(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", SAVE))
