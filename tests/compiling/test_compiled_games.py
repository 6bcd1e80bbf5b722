"""Simulations with a real build."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from random import Random

import psutil
import pytest

import boardgame
from boardgame.analysis.simulation.pickling import pack, play_packed
from boardgame.compiling import building
from boardgame.workers.worker import Worker
from boardgame_cli.main import run
from tests.simulation.test_cluster import address, start_workers  # noqa: F401

RUN = ["simulate", "race", "--games", 24, "--seed", 5, "--json"]


def results(done):
    """The totals as text, in which 1 is not 1.0, and whether they came from a build."""
    totals = re.sub(r'"(seconds|compiled)": [^,]*', "", done.stdout)
    return totals, json.loads(done.stdout)["compiled"]


def test_the_steps_are_shown_and_a_current_build_is_not_made_again(first_build, build, command):
    steps = ["1/3 Translating to C", "2/3 Compiling the C", "3/3 Playing games both ways"]
    assert first_build[1].splitlines()[:3] == steps
    assert "já está compilado" in command("compile", "race", "--lang", "pt").stdout
    assert "played compiled" in command(*RUN[:-1], "--workers", 1).stdout


@pytest.mark.parametrize(
    "options",
    [
        "-p careful -p greedy -p search:6 -p random --workers 2 --sweep goal=9,12 --metrics",
        "-p hasty -p careful --dice lucky --scoring middling --turn-order zigzag --workers 1",
        "-p careful -p random --workers 2 --sweep opening=0,3 --moves --metrics",
    ],
)
def test_results_are_the_same_either_way(build, command, install, tmp_path, options):
    install("house-rules")
    fast, used = results(command(*RUN, *options.split(), "--csv", "fast.csv"))
    slow = results(command(*RUN, *options.split(), "--csv", "slow.csv", "--no-compiled"))
    assert used
    assert slow == (fast, False)
    assert (tmp_path / "fast.csv").read_text() == (tmp_path / "slow.csv").read_text()


@pytest.mark.long
def test_a_script_compiles_and_plays_the_same_games(home, command, monkeypatch):
    monkeypatch.setenv("_BOARDGAME_OPTIMISATION", "0")
    assert run(["compile", "truco"], boardgame.Engine()) == 0
    options = ["simulate", "truco", *RUN[2:], "--workers", 1]
    fast, used = results(command(*options))
    assert used
    assert results(command(*options, "--no-compiled")) == (fast, False)


@pytest.mark.long
def test_a_variant_compiles_with_its_bases_and_plays_the_same_games(command, install, monkeypatch):
    monkeypatch.setenv("_BOARDGAME_OPTIMISATION", "0")
    site = install("house-rules")
    command("new", "odd", "--variant", "jackpot", "--file")
    command("new", "other", "--variant", "lasvegas", "--file")  # It stays plain Python.
    compiling = [sys.executable, "-m", "boardgame_cli", "compile", "odd", "--plugin", "odd.py"]
    subprocess.run(compiling, cwd=site.parent, check=True)
    files = ["--plugin", "odd.py", "--plugin", "other.py"]
    options = ["simulate", "odd", *RUN[2:], "--workers", 1, "--dice", "lucky", *files]
    fast, used = results(command(*options))
    assert used
    assert results(command(*options, "--no-compiled")) == (fast, False)


def test_an_observer_is_played_to_in_plain_python(build, command, install, tmp_path):
    install("house-rules")
    done = command(*RUN, "--workers", 1, env={"HOUSE_DIARY": "diary"})
    assert not results(done)[1]
    assert (tmp_path / "diary").read_text().count(" goes ") == json.loads(done.stdout)["moves"]


def test_in_python_one_worker_is_the_caller(build):
    engine = boardgame.Engine([__import__("boardgame_race")])
    choices = [{}, {"workers": 1}, {"compiled": False}]
    runs = [engine.simulate("race", 2, games=8, seed=1, **choice) for choice in choices]
    assert [one.compiled for one in runs] == [True, False, False]
    assert runs[0] == runs[1] == runs[2]


def test_a_tournament_uses_the_build(build):
    engine = boardgame.Engine([__import__("boardgame_race")])
    options = {"bots": ["careful", "random", "greedy"], "games": 12, "seed": 1}
    fast, slow = (
        engine.tournament("race", **options),
        engine.tournament("race", **options, workers=1),
    )
    assert (fast.compiled, slow.compiled) == (True, False)
    assert fast == slow


def test_a_review_uses_the_build(build):
    engine = boardgame.Engine([__import__("boardgame_race")])
    match = engine.simulate("race", ["random", "careful"], games=1, seed=1, workers=1).match(1)
    fast, slow = (boardgame.review(match, effort=0.2, workers=count) for count in (2, 1))
    assert (fast.compiled, slow.compiled) == (True, False)
    assert (fast.chances, fast.players) == (slow.chances, slow.players)


def test_a_worker_runs_the_compiled_modules_in_little_memory(build):
    engine = boardgame.Engine([__import__("boardgame_race")])
    job = engine.simulate("race", ["random"] * 2, games=1, workers=1)._job
    worker = Worker(build)
    try:
        assert worker.call(play_packed, pack(job), range(1, 500), False).tallies[0].games == 499
        for function in [
            "__import__('boardgame_race').careful",
            "__import__('boardgame').Dice.roll",
        ]:
            assert worker.call(eval, f"type({function}).__name__") != "function"
        assert psutil.Process(worker.process.pid).memory_info().rss < 150e6
    finally:
        worker.close()


def test_an_error_is_shown_in_the_authors_own_lines(build, command):
    err = command(*RUN, "--set", "fault=raise", "--workers", 1, status=1).stderr
    assert "ZeroDivisionError" in err
    assert "return 1 // (length - length)" in err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux signals a parent's death")
def test_a_worker_in_an_endless_compiled_loop_dies_with_its_parent(build, launch, until, tmp_path):
    process = launch("boardgame_cli", *RUN, "--set", "fault=endless", "--workers", 1)
    until((tmp_path / "looping").exists)
    [worker] = process.children()
    process.kill()
    try:
        process.communicate(timeout=60)  # the worker shares its standard error
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    assert process.returncode == -9


def test_a_value_that_belies_its_type_is_played_in_plain_python(build, command):
    options = [*RUN, "--set", "fault=half", "--workers", 1]
    assert results(command(*options)) == results(command(*options, "--no-compiled"))


def test_a_build_that_plays_otherwise_is_thrown_away(build, home, tmp_path, monkeypatch, capsys):
    moved = shutil.move(build, tmp_path / "moved")
    monkeypatch.setattr(
        building, "run_mypyc", lambda *given: shutil.copytree(moved, given[3] / "built")
    )
    monkeypatch.setenv("RACE_DIFFERS", "1")
    assert run(["compile", "race"], boardgame.Engine([__import__("boardgame_race")])) == 1
    err = capsys.readouterr().err
    assert "The build of Race was thrown away" in err
    assert "Game 1 differs" in err
    assert not list(home.glob("compiled/*"))


def test_on_a_cluster_each_worker_uses_its_own_build_or_none(
    build,
    command,
    address,  # noqa: F811
    start_workers,  # noqa: F811
    until,
    tmp_path,
):
    from distributed import Client

    built, _ = start_workers(built={}, bare={"BOARDGAME_HOME": str(tmp_path / "bare")})
    plain, _ = results(command(*RUN, "--metrics", "--no-compiled", "--workers", 1))
    assert "bonus steps" in plain
    assert results(command(*RUN, "--metrics", "--scheduler", address)) == (plain, True)
    until(lambda: not built.children())
    with Client(address, set_as_default=False) as client:
        loaded = client.run(
            eval, "[m for m in __import__('sys').modules if 'boardgame_build' in m]"
        )
        assert list(loaded.values()) == [[], []]


def test_a_build_gives_a_bot_the_same_words(build):
    def reader(decision):
        said = decision.text() + json.dumps(decision.to_json())
        return decision.read(Random(said).choice(decision.moves).upper())

    engine = boardgame.Engine()
    plain, compiled = (
        engine.simulate("race", [reader, reader], games=4, seed=1, workers=workers)
        for workers in (1, 2)
    )
    assert compiled.compiled
    assert compiled == plain
