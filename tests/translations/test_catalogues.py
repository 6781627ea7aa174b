"""Each language has every text, with its placeholders, in letters that its fonts have."""

import re
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))

import translations  # noqa: E402

TEMPLATE = polib.pofile(str(translations.TEMPLATE))
# Each language's code, and its locale, which names its store listing.
LOCALES = dict(re.findall(r'\("(\w+)", "[^"]+", "([\w-]+)"\)', (ROOT / "src/progress/language.rs").read_text("utf-8")))
CODES = [code for code in LOCALES if code != "en"]
every_language = pytest.mark.parametrize("code", CODES)


def catalogue(code):
    return polib.pofile(str(translations.LANGUAGES / f"{code}.po"))


def keys(file):
    return {(it.msgctxt, it.msgid, it.msgid_plural) for it in file}


def forms(entry):
    return [entry.msgstr_plural[index] for index in sorted(entry.msgstr_plural)] or [entry.msgstr]


def placeholders(text):
    """As Slint numbers them."""
    names = re.findall(r"\{([^{}]*)\}", text)
    assert len(names) == text.count("{") == text.count("}"), text
    return {name for name in names if name} | {str(index) for index in range(names.count(""))}


def test_every_language_of_the_game_has_a_catalogue_and_no_other_does():
    assert sorted(CODES) == sorted(it.stem for it in translations.LANGUAGES.glob("*.po")) and len(CODES) >= 7


def test_the_template_is_up_to_date():
    assert keys(TEMPLATE) == keys(translations.template()), "run scripts/translations.py"


def test_no_text_holds_a_number_of_the_rules():
    numbered = {it.msgid for it in TEMPLATE if re.search(r"\d", it.msgid)}
    names = r"Match 3|of 3 stars|Deck [23]|Player [12]|WebGL 2|^−1$|1 to \{\}|2 players at once"
    assert [it for it in numbered if re.search(r"\d", re.sub(names, "", it))] == []


@every_language
def test_gettext_accepts_it(code):
    subprocess.run(["msgfmt", "--check-format", "--output-file=/dev/null", catalogue(code).fpath], check=True)


@every_language
def test_no_entry_is_missing_or_stale(code):
    file = catalogue(code)
    assert keys(TEMPLATE) - keys(file) == set(), "missing"
    assert keys(file) - keys(TEMPLATE) == set(), "stale"
    assert [it.msgid for it in file if it.fuzzy or it.obsolete or not all(forms(it))] == []


@every_language
def test_every_form_has_its_placeholders(code):
    file = catalogue(code)
    count = int(re.search(r"nplurals=(\d)", file.metadata["Plural-Forms"])[1])
    broken = []
    for entry in file:
        assert len(forms(entry)) == (count if entry.msgid_plural else 1), entry.msgid
        for index, form in enumerate(forms(entry)):
            allowed = [placeholders(entry.msgid_plural or entry.msgid)]
            # Where the first form is also that of 21, or of every number, it must show the number.
            allowed += [placeholders(entry.msgid)] if index == 0 and count == 2 else []
            broken += [] if placeholders(form) in allowed else [form]
    assert broken == []


@every_language
@pytest.mark.parametrize("main, weight", [("Medium", 500), ("SemiBold", 600)])
def test_the_fonts_have_every_glyph(code, main, weight):
    folder = translations.LANGUAGES / "fonts"
    fonts = [
        ROOT / f"assets/fonts/Fredoka-{main}.ttf",
        *folder.glob(f"{code}/{weight}.ttf"),
        *folder.glob("menu/*.ttf"),
    ]
    drawn = {chr(letter) for font in fonts for letter in TTFont(font).getBestCmap()}
    needed = {letter for entry in catalogue(code) for letter in entry.msgid + "".join(forms(entry))}
    assert needed - drawn == set(), "run scripts/subset_fonts.py"


@pytest.mark.parametrize("code", LOCALES)
def test_the_store_texts_are_within_plays_limits(code):
    folder = ROOT / "fastlane/metadata/android" / ("en-US" if code == "en" else LOCALES[code])
    for name, most in [("title", 30), ("short_description", 80), ("full_description", 4000)]:
        assert 0 < len((folder / f"{name}.txt").read_text("utf-8").strip()) <= most, name
