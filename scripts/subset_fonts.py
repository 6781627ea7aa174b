"""Cut the fonts in assets/languages/fonts down to the letters that the game needs. It needs npm.

Run it with: scripts/python-tool python scripts/subset_fonts.py
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

import polib
from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ROOT / "assets/languages"
FREDOKA = TTFont(ROOT / "assets/fonts/Fredoka-Medium.ttf")
PACKAGES = ["nunito@0.4.2", "m-plus-rounded-1c@0.4.4", "zcool-kuaile@0.4.2", "noto-sans-sc@0.4.3"]
MEDIUM, BOLD = 500, 600

# The source of each weight.
FAMILIES = {
    "ru": {MEDIUM: "Nunito_700Bold", BOLD: "Nunito_800ExtraBold"},
    "ja": {MEDIUM: "MPLUSRounded1c_500Medium", BOLD: "MPLUSRounded1c_700Bold"},
    # The playful one is hard to read in a paragraph.
    "zh_CN": {MEDIUM: "NotoSansSC_500Medium", BOLD: "ZCOOLKuaiLe_400Regular"},
}
OWN_NAMES = {"ru": "Русский", "ja": "日本語", "zh_CN": "简体中文"}
# Dates come from the locale, and not from the catalogue.
IN_DATES = {"ru": "".join(map(chr, range(0x410, 0x450))), "ja": "年月火水木金土日", "zh_CN": "年月日周一二三四五六"}
# French groups digits with this, and none of the fonts has it.
NARROW_SPACE = 0x202F


def download() -> dict[str, bytes]:
    fonts = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", *(f"@expo-google-fonts/{it}" for it in PACKAGES)],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        for path in Path(folder).iterdir():
            with tarfile.open(path) as package:
                for member in package:
                    if member.name.endswith(".ttf") and (file := package.extractfile(member)):
                        fonts[Path(member.name).stem] = file.read()
    return fonts


def catalogue_letters(code: str) -> str:
    return "".join(it.msgstr + "".join(it.msgstr_plural.values()) for it in polib.pofile(str(LANGUAGES / f"{code}.po")))


def encoded_letters(encoding: str, last_row: int) -> str:
    """Those of a national standard, whose first rows hold the commonest."""
    pairs = (bytes([row, cell]) for row in range(0xA1, last_row + 1) for cell in range(0xA1, 0xFF))
    return "".join(pair.decode(encoding, "ignore") for pair in pairs)


def write(path: str, source: bytes, weight: int, letters: str) -> None:
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    for table in font["cmap"].tables:
        if ord(" ") in table.cmap:
            table.cmap[NARROW_SPACE] = table.cmap[ord(" ")]
    subsetter = Subsetter(Options(hinting=False, name_IDs=[0, 1, 2, 13, 14]))
    subsetter.populate(unicodes=set(map(ord, letters)) - set(FREDOKA.getBestCmap()))
    subsetter.subset(font)
    # The weights of a language are one family, and every other file is one of its own.
    family = f"Tinsel {Path(path).parent if Path(path).parent.name in FAMILIES else path}"
    for record in font["name"].names:
        record.string = {1: family, 2: "Regular"}.get(record.nameID, record.string)
    # Fredoka's line, so that a text is as tall in every language.
    ascent, descent, metrics = FREDOKA["hhea"].ascent, FREDOKA["hhea"].descent, font["OS/2"]
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = ascent, descent, 0
    metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = ascent, descent, 0
    metrics.usWeightClass = weight
    target = LANGUAGES / "fonts" / f"{path}.ttf"
    target.parent.mkdir(parents=True, exist_ok=True)
    font.save(target)


def main() -> None:
    sources = download()
    bold = {code: sources[weights[BOLD]] for code, weights in FAMILIES.items()}
    for code, weights in FAMILIES.items():
        for weight, source in weights.items():
            write(f"{code}/{weight}", sources[source], weight, catalogue_letters(code) + IN_DATES[code])
        write(f"menu/{code}", bold[code], BOLD, OWN_NAMES[code] + chr(NARROW_SPACE))
    write("names/alphabets", bold["ru"], BOLD, "".join(map(chr, range(0x2000))))
    write("names/ja", bold["ja"], BOLD, encoded_letters("euc_jp", 0xCF))
    write("names/zh_CN", bold["zh_CN"], BOLD, encoded_letters("gb2312", 0xF7))


if __name__ == "__main__":
    main()
