"""What can be checked of the Android app with Debian's aapt, which knows API 29, and a bare JDK."""

import re
import subprocess
import tomllib

import pytest

from support import ROOT

MAIN = ROOT / "android/app/src/main"
GRADLE = (ROOT / "android/app/build.gradle.kts").read_text()
PACKAGE = re.search(r'namespace = "(.*)"', GRADLE)[1]
SOURCES = MAIN / "java" / PACKAGE.replace(".", "/")
FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
JNI_TYPES = {"J": "long", "Z": "boolean"}
RUST_TYPES = {"i32": "int", "i64": "long", "f32": "float", "bool": "boolean"}


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    """Links the manifest and resources as Gradle would, and asks aapt about the result."""
    folder = tmp_path_factory.mktemp("android")
    manifest = (MAIN / "AndroidManifest.xml").read_text().replace("<manifest ", f'<manifest package="{PACKAGE}" ')
    (folder / "AndroidManifest.xml").write_text(manifest)
    lowest, target = (re.search(rf"{name} = (\d+)", GRADLE)[1] for name in ("minSdk", "targetSdk"))
    link = ["link", "-I", FRAMEWORK, "--manifest", "AndroidManifest.xml", "-o", "linked.apk", "compiled.zip"]
    link += ["--min-sdk-version", lowest, "--target-sdk-version", target]
    for step in (["compile", "--dir", MAIN / "res", "-o", "compiled.zip"], link):
        subprocess.run(["aapt2", *step], cwd=folder, check=True)
    return lambda what, *rest: subprocess.check_output(
        ["aapt", "dump", what, "linked.apk", *rest], cwd=folder, text=True
    )


def test_it_asks_only_to_vibrate_and_runs_either_way_up_on_api_26_to_36(dump):
    badging = dump("badging")
    assert re.findall(r"uses-permission: name='(.*)'", badging) == ["android.permission.VIBRATE"]
    assert "sdkVersion:'26'" in badging and "targetSdkVersion:'36'" in badging
    assert "application-label:'Tinsel & Traffic'" in badging
    assert "android.hardware.screen" not in badging


def test_the_icon_is_adaptive(dump):
    icon = dump("xmltree", re.search(r"application: .* icon='(.*)'", dump("badging"))[1])
    assert re.findall(r"E: (\S+)", icon) == ["adaptive-icon", "background", "foreground", "monochrome"]


def test_it_is_backed_up_and_not_restarted_by_turning(dump):
    tree = dump("xmltree", "AndroidManifest.xml")
    value = {name: int(bits, 16) for name, bits in re.findall(r"android:(\w+)\(.*\)=\(type \w+\)(\w+)", tree)}
    orientation, screen_layout, screen_size = 0x80, 0x100, 0x400
    assert value["allowBackup"]
    assert all(value["configChanges"] & change for change in (orientation, screen_layout, screen_size))


def test_the_manifest_and_java_name_the_activity_and_the_library_that_exist(dump):
    activity = re.search(r"launchable-activity: name='(\S+)'", dump("badging"))[1]
    assert "extends NativeActivity" in (MAIN / "java" / f"{activity.replace('.', '/')}.java").read_text()
    library = tomllib.loads((ROOT / "android/Cargo.toml").read_text())["package"]["name"].replace("-", "_")
    assert f'"{library}"' in dump("xmltree", "AndroidManifest.xml")
    assert f'loadLibrary("{library}")' in (SOURCES / "FingerCatcher.java").read_text()


def test_the_java_parses():
    """There is no android.jar here to check its types against."""
    only_parse = ["-proc:none", "-XDshould-stop.ifError=PARSE", "-XDshould-stop.ifNoError=PARSE"]
    subprocess.run(["javac", *only_parse, *SOURCES.glob("*.java")], check=True)


def test_every_method_that_rust_calls_is_in_the_activity():
    calls = re.findall(r'jni_str!\("(\w+)"\), &jni_sig!\("\((\w)\)V"\)', (ROOT / "android/src/activity.rs").read_text())
    methods = re.findall(r"public void (\w+)\((\w+) \w+\)", (SOURCES / "MainActivity.java").read_text())
    assert calls and [(name, JNI_TYPES[code]) for name, code in calls] == methods


def test_the_native_method_is_exported_under_its_name_and_with_its_types():
    java, rust = (SOURCES / "FingerCatcher.java").read_text(), (ROOT / "android/src/entry.rs").read_text()
    result, name, parameters = re.search(r"static native (\w+) (\w+)\((.*?)\)", java, re.S).groups()
    symbol = f"Java_{PACKAGE.replace('.', '_')}_FingerCatcher_{name}"
    signature = re.search(rf'"{symbol}"\)\](.*?)\{{', rust, re.S)[1]
    exported = [RUST_TYPES[kind] for kind in re.findall(r"(?::|->) (\w+)", signature)]
    assert exported == [*(parameter.split()[0] for parameter in parameters.split(",")), result]
