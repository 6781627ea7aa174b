"""Every package has a licence text for all that is in it. Run by scripts/test-desktop."""

import runpy
import subprocess

import pytest

from support import ROOT

SCRIPT = ROOT / "scripts/licences.py"


@pytest.mark.parametrize(
    ("package", "target", "works"),
    [
        ("tinsel-traffic-android", "aarch64-linux-android", ["kira (copyright", "FreeType, inside", "Skia, inside"]),
        ("tinsel-traffic-web", "wasm32-unknown-unknown", ["Inter, inside", "lewton"]),
        ("tinsel-traffic", "x86_64-pc-windows-msvc", ["Boost Software License"]),
        ("tinsel-traffic", "aarch64-apple-darwin", ["objc2 (copyright"]),
    ],
)
def test_each_platform_has_all_its_notices(package, target, works):
    notices = subprocess.check_output([SCRIPT, package, target], text=True)
    assert [work for work in works if work not in notices] == []


def test_a_crate_with_no_text_is_refused(tmp_path):
    crate = {"name": "bare", "license": "MIT AND Odd", "authors": [], "manifest_path": tmp_path / "Cargo.toml"}
    with pytest.raises(SystemExit, match="bare carries no licence text"):
        runpy.run_path(SCRIPT)["notices"](crate)
