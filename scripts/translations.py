"""Write the template of all that a player reads, and bring each language's PO file up to date with it.

Run it with: scripts/python-tool python scripts/translations.py
"""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "ui/tinsel-traffic.pot"
LANGUAGES = ROOT / "assets/languages"
STRING = r'"(?:[^"\\]|\\.)*"'
ARGUMENTS = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
IN_SLINT = re.compile(rf"@tr\(\s*(?:({STRING})\s*=>\s*)?({STRING})(?:\s*\|\s*({STRING}))?({ARGUMENTS})\)")
IN_CODE = re.compile(rf"\b(?:translated|translatable)(_name)?\(\s*({STRING}),?\s*\)")


def sources(*patterns: str) -> Iterator[tuple[str, str]]:
    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            yield path.relative_to(ROOT).as_posix(), path.read_text("utf-8")


def entry(path: str, text: str, context: str | None = None, plural: str = "", comment: str = "") -> polib.POEntry:
    forms = {0: "", 1: ""} if plural else {}
    return polib.POEntry(
        msgid=text, msgctxt=context, msgid_plural=plural, msgstr_plural=forms, comment=comment, occurrences=[(path, "")]
    )


def entries() -> Iterator[polib.POEntry]:
    for path, source in sources("ui/**/*.slint"):
        found = IN_SLINT.findall(source)
        if len(found) != source.count("@tr("):
            raise ValueError(f"{path} has an @tr that cannot be read here")
        for context, text, plural, arguments in found:
            given = " ".join(arguments.split()).lstrip(", ").replace("% ", "n = ", 1)
            comment = f"Filled in with: {given}" if given else ""
            yield entry(path, json.loads(text), json.loads(context or "null"), json.loads(plural or '""'), comment)
    for path, source in sources("src/**/*.rs", "web/site/code/page.js"):
        for is_name, text in IN_CODE.findall(source):
            yield entry(path, json.loads(text), "name" if is_name else None)
    for path, source in sources("linux/*.desktop"):
        for text in re.findall(r"^(?:GenericName|Comment)=(.*)", source, re.MULTILINE):
            yield entry(path, text)
    for path, source in sources("levels/christmas/*.json", "levels/car/*.json", "levels/blueprints/*.json"):
        level = json.loads(source)
        if "chapter" in level:
            yield entry(str(Path(path).parent), level["chapter"], "name")
        yield entry(path, level["name"], "name")


def template() -> polib.POFile:
    merged: dict[tuple[str | None, str], polib.POEntry] = {}
    for found in entries():
        first = merged.setdefault((found.msgctxt, found.msgid), found)
        if first.msgid_plural != found.msgid_plural:
            raise ValueError(f'"{found.msgid}" has two different plurals')
        first.occurrences = sorted({*first.occurrences, *found.occurrences})
    file = polib.POFile(wrapwidth=0)
    file.metadata = {"Project-Id-Version": "tinsel-traffic", "Content-Type": "text/plain; charset=UTF-8"}
    file.extend(merged.values())
    return file


def main() -> None:
    template().save(str(TEMPLATE))
    for po in sorted(LANGUAGES.glob("*.po")):
        subprocess.run(["msgmerge", "--quiet", "--update", "--no-wrap", "--backup=none", po, TEMPLATE], check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "--output-file", po, po], check=True)


if __name__ == "__main__":
    main()
