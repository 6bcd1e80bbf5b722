import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from boardgame import load
from boardgame_cli.table import saves
from tests.toys import play_out

PLAY = ["play", "lasvegas", "--seed", "1", "--set", "rounds=1"]
ROUND = "\n1\n2\n3\n4\n5\n6\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def waiting_player(*options):
    """A `play` that has rolled, and now waits for a face."""
    process = subprocess.Popen(
        [sys.executable, "-m", "boardgame_cli", *PLAY, *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    process.stdin.write("\n")
    process.stdin.flush()
    assert any(line.startswith("  place") for line in process.stdout)
    return process


@pytest.mark.parametrize("ending", ["quit\n", ""])
@pytest.mark.parametrize("options", [[], ["--save", "mine.jsonl"]])
def test_resume_goes_on_as_if_unbroken(in_process, ending, options):
    assert "boardgame resume" in in_process(*PLAY, *options, typed="\n" + ending).stdout
    unbroken = in_process(*PLAY, "--json", typed=ROUND * 40).stdout
    assert in_process("resume", "--json", typed=ROUND[1:] + ROUND * 40).stdout == unbroken
    assert "no unfinished match" in in_process("resume", status=2).stderr


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_after_a_signal_the_last_move_is_there(in_process, name, status):
    with waiting_player() as process:
        process.send_signal(getattr(signal, name))
        assert process.wait(60) == status
        assert process.stderr.read() == ""
    assert "Player 1> " in in_process("resume").stdout


def test_two_processes_cannot_append_to_one_record(in_process):
    with waiting_player():
        assert "another process" in in_process("resume", status=2).stderr


def test_save_never_overwrites(in_process, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "already exists" in in_process(*PLAY, "--save", "notes", status=2).stderr
    assert (tmp_path / "notes").read_text() == "mine"


def test_with_no_place_to_save_the_player_is_warned_once_and_plays_on(in_process, home):
    home.write_text("a file where the folder should be")
    done = in_process(*PLAY, "--json", typed=ROUND * 40)
    assert (done.stderr.count("Warning"), json.loads(done.stdout)["over"]) == (1, True)


@posix
@pytest.mark.filterwarnings("ignore:.*was cut off")
def test_when_the_disk_fills_the_player_is_warned_once_and_the_record_opens(tmp_path):
    import resource

    done = subprocess.run(
        [sys.executable, "-B", "-m", "boardgame_cli", *PLAY, "--json", "--save", tmp_path / "m"],
        input=ROUND * 40,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500)),
    )
    assert (done.stderr.count("Warning"), json.loads(done.stdout)["over"]) == (1, True)
    assert load(tmp_path / "m").played > 0


def test_old_finished_records_are_pruned_and_unfinished_ones_never(engine, home, monkeypatch):
    monkeypatch.setattr(saves, "KEPT_FINISHED", 2)
    finished = play_out(engine.start("lasvegas", 2, setup={"rounds": 1}))
    paths = [saves.new_path("lasvegas") for _ in range(5)] + [home / "my-best-game.jsonl"]
    for age, path in enumerate(paths):
        (engine.start("ludo", 2) if age == 4 else finished).save(path)
        os.utime(path, (1000 - age, 1000 - age))
    saves.prune()
    assert [path.exists() for path in paths] == [True, True, False, False, True, True]


def test_replay_tells_the_whole_match(in_process):
    played = in_process(*PLAY, "-p", "random", "-p", "greedy", "--save", "m").stdout
    assert in_process("replay", "m").stdout == played.rpartition("Saved in")[0]
    assert json.loads(in_process("replay", "m", "--json").stdout)["over"]


def test_the_advice_on_quitting_opens_that_match(in_process):
    advice = in_process(*PLAY, "--save", "Ana's game", typed="\n").stdout.splitlines()[-1]
    in_process("play", "ludo")
    arguments = shlex.split(advice.partition("Go on with: boardgame ")[2])
    assert json.loads(in_process(*arguments, "--json").stdout)["game"] == "lasvegas"


def test_a_cut_off_line_is_said_once_in_the_players_language(command, tmp_path):
    command(*PLAY, "--save", "m", typed=ROUND)
    (tmp_path / "m").write_bytes((tmp_path / "m").read_bytes()[:-9])
    assert command("replay", "m").stderr.count("was cut off") == 1
    assert command("resume", "m", "--lang", "pt").stderr.count("foi cortada") == 1


def test_a_file_that_another_program_changes_is_left_and_the_match_saved_anew(tmp_path, home):
    with waiting_player("--save", tmp_path / "m") as process:
        (tmp_path / "m").write_text("my notes")
        assert "changed by another program" in process.communicate(ROUND * 40)[1]
    assert (tmp_path / "m").read_text() == "my notes"
    assert load(next(home.glob("*.jsonl"))).over
