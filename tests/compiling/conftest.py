import fcntl
import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation.conftest import launch, until  # noqa: F401

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def first_build(tmp_path_factory):
    """The one real build, which all of pytest's processes share: its folder, and what was said."""
    shared = tmp_path_factory.getbasetemp()
    shared = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "race"
    about = shared / "site/boardgame_race-1.0.dist-info"
    about.mkdir(parents=True, exist_ok=True)
    with (shared / "said").open("a+") as said:
        fcntl.flock(said, fcntl.LOCK_EX)
        if not (about / "METADATA").exists():
            (about / "METADATA").write_text("Name: boardgame-race\nVersion: 1.0\n")
            (about / "entry_points.txt").write_text("[boardgame]\nrace = boardgame_race\n")
            shutil.copy(HERE / "boardgame_race.py", shared / "site")
            settings = {"BOARDGAME_HOME": str(shared / "home"), "_BOARDGAME_OPTIMISATION": "0"}
            paths = [str(shared / "site"), *filter(None, [os.getenv("PYTHONPATH")])]
            subprocess.run(
                [sys.executable, "-m", "boardgame_cli", "compile", "race", "--lang", "en"],
                env=os.environ | settings | {"PYTHONPATH": os.pathsep.join(paths)},
                stdout=said,
                stderr=said,
            )
    return shared, (shared / "said").read_text()


@pytest.fixture
def build(first_build, home, install, monkeypatch):
    """Installs the game "race", and gives this test a copy of its build."""
    shared, said = first_build
    assert "Race is compiled" in said, said
    shutil.copytree(shared / "home", home)
    monkeypatch.setenv("PYTHONPATH", str(shared / "site"), prepend=os.pathsep)
    monkeypatch.syspath_prepend(shared / "site")
    monkeypatch.delitem(sys.modules, "boardgame_race", raising=False)
    [folder] = (home / "compiled").iterdir()
    return folder


@pytest.fixture
def race(tmp_path, monkeypatch):
    """A copy of the game's module, whose file the test may change."""
    shutil.copy(HERE / "boardgame_race.py", tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "boardgame_race", raising=False)
    return importlib.import_module("boardgame_race")
