"""What can be checked of the Android app from its text, with a bare JDK and no part of the SDK."""

import re
import subprocess
import tomllib
from xml.etree import ElementTree

from PIL import Image

from support import ROOT

MAIN = ROOT / "android/app/src/main"
GRADLE = (ROOT / "android/app/build.gradle.kts").read_text()
PACKAGE = re.search(r'namespace = "(.*)"', GRADLE)[1]
SOURCES = MAIN / "java" / PACKAGE.replace(".", "/")
MANIFEST = ElementTree.parse(MAIN / "AndroidManifest.xml").getroot()
APPLICATION, ACTIVITY = MANIFEST.find("application"), MANIFEST.find("application/activity")
JNI_TYPES = {"long": "J", "boolean": "Z", "String": "Ljava/lang/String;", "void": "V"}
RUST_TYPES = {"i32": "int", "i64": "long", "f32": "float", "bool": "boolean"}


def attribute(element, name):
    return element.get("{http://schemas.android.com/apk/res/android}" + name)


def resources():
    """By reference, such as `@string/app_name`: each value's element, and each other file's path."""
    found = {}
    for path in MAIN.glob("res/*/*"):
        kind = path.parent.name.split("-")[0]
        if kind == "values":
            found |= {f"@{value.tag}/{value.get('name')}": value for value in ElementTree.parse(path).getroot()}
        else:
            found[f"@{kind}/{path.stem}"] = path
    return found


def test_it_asks_only_to_vibrate_and_runs_either_way_up_on_api_26_to_36():
    assert [attribute(it, "name") for it in MANIFEST.iter("uses-permission")] == ["android.permission.VIBRATE"]
    assert re.findall(r"(?:min|target)Sdk = (\d+)", GRADLE) == ["26", "36"]
    assert resources()[attribute(APPLICATION, "label")].text == "Tinsel & Traffic"
    assert attribute(ACTIVITY, "screenOrientation") == "fullUser"


def test_every_resource_that_is_referred_to_exists():
    references = {it for path in MAIN.rglob("*.xml") for it in re.findall(r"@\w+/[\w.]+", path.read_text())}
    assert len(references) >= 6 and references <= resources().keys()


def test_the_icon_is_adaptive():
    icon = ElementTree.parse(resources()[attribute(APPLICATION, "icon")])
    assert [it.tag for it in icon.iter()] == ["adaptive-icon", "background", "foreground", "monochrome"]


def test_it_is_backed_up_and_not_restarted_by_turning():
    assert attribute(APPLICATION, "allowBackup") == "true"
    assert {"orientation", "screenLayout", "screenSize"} <= set(attribute(ACTIVITY, "configChanges").split("|"))


def test_the_manifest_and_java_name_the_activity_and_the_library_that_exist():
    assert attribute(ACTIVITY.find("intent-filter/category"), "name") == "android.intent.category.LAUNCHER"
    assert "extends NativeActivity" in (SOURCES / f"{attribute(ACTIVITY, 'name').lstrip('.')}.java").read_text()
    library = tomllib.loads((ROOT / "android/Cargo.toml").read_text())["package"]["name"].replace("-", "_")
    assert attribute(ACTIVITY.find("meta-data"), "value") == library
    assert f'loadLibrary("{library}")' in (SOURCES / "MainActivity.java").read_text()


def test_the_java_parses():
    """There is no android.jar here to check its types against."""
    only_parse = ["-proc:none", "-XDshould-stop.ifError=PARSE", "-XDshould-stop.ifNoError=PARSE"]
    subprocess.run(["javac", *only_parse, *SOURCES.glob("*.java")], check=True)


def test_every_method_that_rust_calls_is_in_the_activity():
    rust, java = (ROOT / "android/src/activity.rs").read_text(), (SOURCES / "MainActivity.java").read_text()
    calls = set(re.findall(r'jni_str!\("(\w+)"\),\s+jni_sig!\("(.+?)"\)', rust))
    methods = {
        (name, f"({''.join(JNI_TYPES[kind] for kind in parameters.split()[::2])}){JNI_TYPES[result]}")
        for result, name, parameters in re.findall(r"public (\w+) (\w+)\((.*?)\) \{", java)
    }
    assert len(calls) == 7 and calls == methods


def test_each_native_method_is_exported_under_its_name_and_with_its_types():
    rust = "".join(path.read_text() for path in (ROOT / "android/src").glob("*.rs"))
    natives = [
        (path.stem, *found)
        for path in SOURCES.glob("*.java")
        for found in re.findall(r"static native (\w+) (\w+)\((.*?)\)", path.read_text(), re.S)
    ]
    assert len(natives) == rust.count("export_name")
    for java_class, result, name, parameters in natives:
        symbol = f"Java_{PACKAGE.replace('.', '_')}_{java_class}_{name}"
        signature = re.search(rf'"{symbol}"\)\](.*?)\{{', rust, re.S)[1]
        exported = [RUST_TYPES[kind] for kind in re.findall(r"(?::|->) (\w+)", signature)]
        assert exported == [kind for kind in [*parameters.split()[::2], result] if kind != "void"]


def test_both_sides_agree_on_what_may_be_heard():
    java, rust = (SOURCES / "AudioFocus.java").read_text(), (ROOT / "android/src/entry.rs").read_text()
    for name in ("EVERYTHING", "EFFECTS_ONLY"):
        assert re.search(rf"int {name} = (.*);", java)[1] == re.search(rf"{name}: i32 = (.*);", rust)[1]


def test_version_codes_rise_through_release_candidates():
    def code(version):
        return subprocess.run([ROOT / "scripts/version", "--code", version], capture_output=True, text=True)

    codes = [int(code(it).stdout) for it in ("0.1.0", "1.0.0-rc.1", "1.0.0-rc.12", "1.0.0", "1.0.1", "1.10.0")]
    assert codes == [10099, 1000001, 1000012, 1000099, 1000199, 1100099]
    assert "such as 1.2.3" in code("1.0.0-beta").stderr


def test_the_store_listing_is_within_googles_limits():
    for listing in (ROOT / "fastlane/metadata/android").iterdir():
        for name, limit in (("title", 30), ("short_description", 80), ("full_description", 4000)):
            assert 0 < len((listing / f"{name}.txt").read_text().strip()) <= limit, f"{listing.name}/{name}"
    images = ROOT / "fastlane/metadata/android/en-US/images"
    assert [Image.open(images / it).size for it in ("icon.png", "featureGraphic.jpg")] == [(512, 512), (1024, 500)]
    for kind in ("phone", "tenInch"):
        sizes = [sorted(Image.open(path).size) for path in (images / f"{kind}Screenshots").iterdir()]
        assert 2 <= len(sizes) <= 8 and all(short >= 1080 and long <= 2 * short for short, long in sizes)


def test_both_sides_of_the_document_picker_agree_on_their_file_and_outcomes():
    java, rust = (SOURCES / "DocumentPicker.java").read_text(), (ROOT / "android/src/file_dialogs.rs").read_text()
    for name in ("TRANSFER_FILE", "EXPORTED", "CANCELLED", "IMPORTED"):
        assert re.search(rf"{name} = (.*);", java)[1] == re.search(rf"{name}: \S+ = (.*);", rust)[1]
