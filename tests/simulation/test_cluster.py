"""A real Dask cluster on loopback, started by the commands in the manual."""

import json
import re
import shlex
import socket
import subprocess
from pathlib import Path

import pytest

from boardgame import BoardgameError
from boardgame.workers import cluster
from boardgame_cli.main import run as run_command

MANUAL = (Path(__file__).parents[2] / "docs/simulating.md").read_text(encoding="utf-8")
SCHEDULER, WORKER, SIMULATE = re.search(r"(?s)```sh\n(dask .*?)\n```", MANUAL)[1].splitlines()
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def totals(text):
    return json.loads(text, object_hook=lambda fields: fields | {"seconds": 0})


@pytest.fixture
def address(launch, until, tmp_path):
    about = tmp_path / "scheduler.json"
    launch(*shlex.split(SCHEDULER.replace("8786", "0")), "--scheduler-file", about, **QUIET)
    until(lambda: about.exists() and about.read_text().endswith("}"))
    return json.loads(about.read_text())["address"]


@pytest.fixture
def start_workers(launch, until, address, tmp_path):
    """Starts workers, each given as its name and its environment, and waits for them."""
    from distributed import Client

    def start(**workers):
        words = shlex.split(WORKER.replace("tcp://127.0.0.1:8786", address))
        words += ["--no-nanny", "--local-directory", tmp_path]
        started = [
            launch(*words, "--name", name, env=env, **QUIET) for name, env in workers.items()
        ]
        with Client(address, set_as_default=False) as client:
            names = lambda dask_worker: dask_worker.name  # noqa: E731
            until(lambda: set(workers) <= set(client.run(names, on_error="ignore").values()))
        return started

    return start


def test_a_cluster_gives_the_same_totals_though_a_worker_is_killed(
    installed_toss, address, start_workers, launch, until, command, tmp_path, capsys
):
    stalled = tmp_path / "stalled"
    doomed, _ = start_workers(doomed={"STALL": str(stalled)}, steady={})
    run = ["simulate", "toss", "-p", "stalling", "-p", "random", "--games", 4000, "--seed", 1]
    run += ["--moves", "--sweep", "opening=0,1"]
    process = launch("boardgame_cli", *run, "--json", "--csv", "far.csv", "--scheduler", address)
    until(lambda: stalled.exists() or process.poll() is not None)
    assert process.poll() is None, process.communicate()
    doomed.kill()
    out, err = process.communicate(timeout=120)
    assert (process.returncode, err) == (0, 'Wrote "far.csv".\n')
    assert totals(out) == totals(
        command(*run, "--json", "--csv", "near.csv", "--workers", 1).stdout
    )
    assert (tmp_path / "far.csv").read_text() == (tmp_path / "near.csv").read_text()

    assert run_command(shlex.split(SIMULATE.replace("tcp://127.0.0.1:8786", address))[1:]) == 0
    assert "Las Vegas: 200 games, seed 1" in capsys.readouterr().out


def test_workers_that_cannot_play_are_named(
    installed_toss, address, start_workers, command, engine, tmp_path, monkeypatch
):
    monkeypatch.setattr(cluster, "SECONDS_FOR_A_FIRST_WORKER", 0.1)
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 60)
    with pytest.raises(BoardgameError, match=f"Start one with `dask worker {address}`"):
        engine.simulate("ludo", scheduler=address)

    older, bare = tmp_path / "older", tmp_path / "bare"
    for source in installed_toss.rglob("*"):
        if source.is_file() and source.suffix != ".pyc":
            copy = older / source.relative_to(installed_toss)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(source.read_text().replace("Version: 1.0", "Version: 0.9"))
    bare.mkdir()
    (bare / "boardgame.py").write_text("raise ModuleNotFoundError(\"No module named 'boardgame'\")")
    paths = {"lacking": "", "older": older, "bare": bare}
    start_workers(**{name: {"PYTHONPATH": str(path)} for name, path in paths.items()})
    err = command("simulate", "toss", "--scheduler", address, status=1).stderr
    assert re.search(r'Worker "lacking" \(tcp://127.*it lacks toss 1.0', err)
    assert re.search(r'Worker "older" .*it has toss 0.9, and this run uses 1.0', err)
    assert re.search(r"Worker \"bare\" .*No module named 'boardgame'", err)


def test_a_scheduler_that_does_not_answer_is_given_up(engine, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(BoardgameError, match="No Dask scheduler answers"):
            engine.simulate("toss", scheduler=f"127.0.0.1:{silent.getsockname()[1]}")
