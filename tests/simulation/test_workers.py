import csv
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType

import psutil
import pytest

import boardgame
from boardgame import BoardgameError, Engine, PluginError
from boardgame.analysis.simulation import run as running
from boardgame.workers.pool import InProcess
from boardgame.workers.same_code import loaded_code
from tests.simulation import toss
from tests.toys import let_bots_play

STALLED = [
    "boardgame_cli",
    "simulate",
    "toss",
    "-p",
    "stalling",
    "-p",
    "random",
    "--seed",
    1,
    "--no-compiled",
]


@pytest.mark.parametrize(("game", "games"), [("toss", 3001), ("lasvegas", 41)])
def test_one_seed_gives_the_same_results_on_any_number_of_workers(engine, game, games):
    alone, shared = (engine.simulate(game, games=games, seed=1, workers=n) for n in (1, 3))
    assert alone == shared
    assert alone.games == games


def test_workers_are_gone_when_the_call_returns(engine):
    before = psutil.Process().children()
    engine.simulate("toss", games=10, workers=2)
    assert set(psutil.Process().children()) <= set(before)


def test_slow_games_go_out_one_by_one_and_few_at_a_time(engine, monkeypatch):
    sent = []

    class Hasty(InProcess):
        task_seconds = 0
        capacity = 4

        def send(self, task):
            sent.append(task.args[1])
            return super().send(task)

    job = engine.simulate("toss", games=1)._job
    monkeypatch.setattr(running, "InProcess", Hasty)
    run = running.Run(job, 10**12, 1, None)
    for done, _ in zip(range(20), run.batches(), strict=False):
        assert len(sent) == done + 4
    assert {len(numbers) for numbers in sent} == {1}


@pytest.mark.parametrize("plugin", ["sys.modules[__name__]", "SimpleNamespace(**hooks)"])
def test_a_script_may_define_its_game_and_needs_no_guard(tmp_path, plugin):
    script = tmp_path / "study.py"
    script.write_text(
        Path(toss.__file__).read_text()
        + f"""
import sys, boardgame
from types import SimpleNamespace
print("once")
hooks = {{"boardgame_games": boardgame_games}}
engine = boardgame.Engine([{plugin}])
one, two = (engine.simulate("toss", games=50, seed=1, workers=n) for n in (1, 2))
print(one == two)
"""
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("once\nTrue\n", "")


def test_a_plugin_that_workers_cannot_import_is_explained(monkeypatch):
    ghost = ModuleType("ghost")
    ghost.boardgame_games = toss.boardgame_games
    monkeypatch.setitem(sys.modules, "ghost", ghost)
    with pytest.raises(PluginError, match=r"No module named 'ghost'.*one worker"):
        Engine([ghost]).simulate("toss", workers=2)


def test_the_first_game_that_raises_is_named_on_any_number_of_workers(
    engine, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    sound = engine.simulate("toss", games=1, seed=4)
    number = next(n for n in range(1, 999) if 1 in sound.match(n).view(None))
    for workers in (1, 2):
        with pytest.raises(PluginError, match=f"Game {number} of seed 4 .*snake eyes") as caught:
            engine.simulate("toss", setup={"fault": "raise"}, seed=4, workers=workers)
        assert isinstance(caught.value.__cause__, ValueError)
    match = engine.load(next(tmp_path.glob("*/*.jsonl")))
    with pytest.raises(ValueError, match="snake eyes"):
        match.play(match.active[0], match.think(match.active[0]))


def test_a_worker_that_dies_is_reported(engine):
    with pytest.raises(BoardgameError, match=r"A worker died \(status 9\)"):
        engine.simulate("toss", setup={"fault": "exit"}, seed=1, workers=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_what_a_game_prints_stays_out_of_the_json(command, installed_toss, workers):
    done = command("simulate", "toss", "--set", "fault=print", "--json", "--workers", workers)
    assert json.loads(done.stdout)["games"] == 1000
    assert "chatter" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent as a POSIX terminal sends it")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_gives_the_results_so_far(launch, until, command, installed_toss, tmp_path, workers):
    process = launch(
        *STALLED,
        *["--games", 10**9, "--workers", workers, "--json", "--csv", "a.csv", "--report", "a.html"],
        env={"STALL": str(tmp_path / "stalled")},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    until((tmp_path / "stalled").exists)
    children = process.children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=120)
    results = json.loads(out)
    assert (process.returncode, results["partial"]) == (130, True)
    assert "Traceback" not in err
    assert not any(child.is_running() for child in children)
    if workers == 1 or results["games"]:  # one worker can stall before the other has started
        shorter = command(*STALLED[1:], "--games", results["games"], "--workers", 1, "--json")
        assert json.loads(shorter.stdout)["players"] == results["players"]
        rows = list(csv.DictReader((tmp_path / "a.partial.csv").read_text().splitlines()))
        assert len(rows) == 2 * results["games"]
        assert "Partial results" in (tmp_path / "a.partial.html").read_text(encoding="utf-8")


def test_workers_die_with_their_parent_even_in_mid_game(launch, until, installed_toss, tmp_path):
    stalled = tmp_path / "stalled"
    process = launch(*STALLED, "--games", 10**9, "--workers", 2, env={"STALL": str(stalled)})
    until(stalled.exists)
    assert len(process.children(recursive=True)) >= 2
    process.kill()
    # The workers share its standard error, which ends only when the last of them has.
    assert process.communicate(timeout=120) == ("", "")


def test_workers_never_play_other_rules_than_those_loaded(engine, monkeypatch):
    monkeypatch.setattr("boardgame_lasvegas.rules.LasVegas.score", lambda self, seat: (seat,))
    with pytest.warns(UserWarning, match=r"one process, since boardgame_lasvegas\S*LasVegas"):
        patched = engine.simulate("lasvegas", ["random"] * 2, games=6, seed=1, workers=2)
    assert [seat.win_rate for seat in patched.seats] == [0, 1]


@pytest.mark.parametrize(
    "name", ["lasvegas", "ludo", "backgammon", "hearts", "morris", "truco", "yacht"]
)
def test_playing_leaves_our_games_code_as_a_worker_imports_it(name):
    match = boardgame.start(name)
    before = loaded_code(match.plan)
    let_bots_play(boardgame.start(name, kinds=["greedy"] * len(match.names)), most=20)
    assert loaded_code(match.plan) == before
