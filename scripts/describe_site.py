#!/usr/bin/env python3
"""Write a built site's build.js, which tells its page and its service worker what the build is made of."""

import base64
import hashlib
import json
import sys
from pathlib import Path


def digest(content: bytes) -> str:
    """In the form that a fetch's `integrity` takes."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def main() -> None:
    site = Path(sys.argv[1])
    files = sorted(path for path in site.rglob("*") if path.is_file() and path.name != "build.js")
    digests = {path.relative_to(site).as_posix(): digest(path.read_bytes()) for path in files}
    build = {
        "digest": digest(json.dumps(digests).encode()),
        "programBytes": (site / "game_bg.wasm").stat().st_size,
        "files": ["./", "build.js", *(name for name in digests if not name.startswith("assets/"))],
        "assets": {name.removeprefix("assets/"): it for name, it in digests.items() if name.startswith("assets/")},
    }
    (site / "build.js").write_text(f"const BUILD = {json.dumps(build)};\n")
    print(f"Built {site}: {sum(path.stat().st_size for path in files)} bytes")


if __name__ == "__main__":
    main()
