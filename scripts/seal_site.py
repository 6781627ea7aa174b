#!/usr/bin/env python3
"""Name a site's code after its content, and write the page and the service worker that tell what the build is made of.

Each names every file of its own build by digest, so no cache or half-finished upload can mix two builds.
"""

import base64
import gettext
import hashlib
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from string import Template

TEMPLATES = Path(__file__).resolve().parents[1] / "web/site"


def digest(content: bytes) -> str:
    """In the form that a fetch's `integrity` takes."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def digests(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): digest(path.read_bytes()) for path in files}


def name_of(contents: object) -> str:
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:16]


def page_words(site: Path) -> dict[str, dict[str, str]]:
    """What the loading page says in each language, since it speaks before any catalogue has come."""
    wanted = re.findall(r'translated\("(.*?)"\)', (TEMPLATES / "code/page.js").read_text("utf-8"))
    words = {}
    for po in sorted(site.glob("assets/languages/*.po")):
        compiled = subprocess.run(["msgfmt", "--output-file=-", po], check=True, stdout=subprocess.PIPE).stdout
        catalogue = gettext.GNUTranslations(io.BytesIO(compiled))
        words[po.stem.split("_")[0]] = {english: catalogue.gettext(english) for english in wanted}
    return words


def fill(site: Path, name: str, **values: str) -> None:
    (site / name).write_text(Template((TEMPLATES / name).read_text("utf-8")).substitute(values), "utf-8")


def main() -> None:
    site = Path(sys.argv[1])
    (code,) = site.glob("code*")
    code = code.rename(site / f"code-{name_of(digests(code))}")
    for name in ("index.html", "offline.js"):
        (site / name).write_bytes((TEMPLATES / name).read_bytes())
    build = {
        "digest": name_of(digests(site)),
        "programBytes": (code / "game_bg.wasm").stat().st_size,
        "assets": digests(site / "assets"),
        "words": page_words(site),
    }
    fill(site, "index.html", code=code.name, build=json.dumps(build))
    files = {name: it for name, it in digests(site).items() if not name.startswith(("assets/", "offline.js"))}
    fill(site, "offline.js", code=code.name, build=json.dumps(build), files=json.dumps(files))
    print(f"Built {site}: {sum(path.stat().st_size for path in site.rglob('*') if path.is_file())} bytes")


if __name__ == "__main__":
    main()
