"""Time the web app from the link to a drawn Home, on a slow link. Run scripts/build-web first."""

import gzip
import mimetypes
import shutil
import statistics
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

SITE = Path(__file__).resolve().parents[1] / "dist/web"
FILES = {path.relative_to(SITE).as_posix(): gzip.compress(path.read_bytes()) for path in SITE.rglob("*.*")}
LINK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}
RUNS = 3


class Handler(BaseHTTPRequestHandler):
    """Gzips, as GitHub Pages does."""

    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        name = self.path.split("?")[0][1:] or "index.html"
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(FILES[name])))
        self.end_headers()
        self.wfile.write(FILES[name])

    def log_message(self, *_: object) -> None:
        pass


def visit(page: Page, address: str) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", LINK)
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("document.getElementById('curtain')?.hidden", polling=20, timeout=0)
    return time.perf_counter() - start


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address, first, second = f"http://127.0.0.1:{server.server_port}/", [], []
    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for _ in range(RUNS):
            with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True) as phone:
                with phone.new_page() as page:
                    first.append(visit(page, address))
                    page.wait_for_function("navigator.serviceWorker.controller", polling=500, timeout=0)
                second.append(visit(phone.new_page(), address))
    print(f"first visit {statistics.median(first):.1f} s, second {statistics.median(second):.1f} s")


if __name__ == "__main__":
    main()
