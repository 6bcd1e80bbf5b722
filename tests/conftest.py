"""Fixtures for all tests: a private data folder, the command, and plugins that seem installed."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

import boardgame
import boardgame_lasvegas
import boardgame_ludo

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

LONG = (
    "tests/authoring/test_tutorial.py",
    "tests/cli/screen/test_whole_games.py",
    "tests/compiling/",
    "tests/simulation/test_cluster.py",
    "tests/test_installing.py",
    "tests/test_wheels.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as long the tests that use a browser, a compiler, a cluster or an installer."""
    for item in items:
        if "browse" in item.fixturenames or item.nodeid.startswith(LONG):
            item.add_marker(pytest.mark.long)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder. Every test has its own, and reads English."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("BOARDGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def engine():
    return boardgame.Engine(plugins=[boardgame_lasvegas, boardgame_ludo])


@pytest.fixture
def command(tmp_path):
    """Runs `boardgame` in a process of its own, in the test's folder."""

    def run(*arguments, typed="", env=None, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "boardgame_cli", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=120,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr or "--debug" in arguments
        return done

    return run


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a plugin look installed to child processes: an example, or a module's source."""
    site = tmp_path / "site"
    paths = [site, ROOT, *sorted(ROOT.glob("docs/examples/*/src"))]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, paths)), prepend=os.pathsep)

    def add(name, source=None, version="1.0"):
        module = "boardgame_" + name.replace("-", "_")
        about = site / f"{module}-{version}.dist-info"
        about.mkdir(parents=True)
        (about / "METADATA").write_text(
            f"Metadata-Version: 2.1\nName: boardgame-{name}\nVersion: {version}\n"
        )
        (about / "entry_points.txt").write_text(f"[boardgame]\n{name} = {module}\n")
        if source is not None:
            (site / f"{module}.py").write_text(textwrap.dedent(source), encoding="utf-8")
        return site

    return add
