import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec

import psutil
import pytest

import boardgame
import boardgame_lasvegas
import boardgame_ludo
from boardgame_cli.main import run
from tests.simulation import toss


@pytest.fixture
def engine():
    return boardgame.Engine(plugins=[boardgame_lasvegas, boardgame_ludo, toss])


@pytest.fixture
def simulate(engine, tmp_path, monkeypatch, capsys):
    """Runs the command in this process, with one worker. With --json, `out` is parsed."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments, status=0):
        returned = run(["simulate", "--workers", "1", *map(str, arguments)], engine)
        out, err = capsys.readouterr()
        assert returned == status, err
        return json.loads(out) if "--json" in arguments and out else out, err

    return call


@pytest.fixture
def installed_toss(install):
    """The folder that makes child processes find the game."""
    return install("toss", toss.__loader__.get_source(toss.__name__))


@pytest.fixture
def launch(tmp_path):
    """Starts `python -m ...` in the background. What still runs after the test is ended."""
    started = []

    def start(*arguments, env=None, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        words = [sys.executable, "-m", *map(str, arguments)]
        env = os.environ | (env or {})
        started.append(psutil.Popen(words, cwd=tmp_path, env=env, text=True, **options))
        return started[-1]

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            for member in [process, *process.children(recursive=True)]:
                member.kill()
        process.communicate()


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait


collect_ignore = [] if find_spec("pettingzoo") else ["test_learning.py"]  # it refuses Python 3.15
