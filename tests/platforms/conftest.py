"""What the tests of every browser share."""

import json
import os
import shutil
import subprocess

import pytest

from phone import SITE, Host
from support import ROOT


@pytest.fixture(scope="session")
def plan(tmp_path_factory):
    path = tmp_path_factory.mktemp("plan") / "plan.json"
    command = [ROOT / "scripts/test", "--test", "screens", "--", "--ignored", "browser_plan"]
    subprocess.run(command, env=os.environ | {"PLAN": str(path)}, check=True)
    return json.loads(path.read_text())


@pytest.fixture
def host(tmp_path):
    host = Host(shutil.copytree(SITE, tmp_path / "game"))
    yield host
    host.stop()
