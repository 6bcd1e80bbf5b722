import errno
import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from boardgame import Recorder, load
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


def test_with_no_place_to_save_the_player_plays_on_and_keeps_knowing(in_process, home):
    home.write_text("a file where the folder should be")
    done = in_process(*PLAY, "--json", typed=ROUND * 40, status=1)
    assert (done.stderr.count("Warning"), json.loads(done.stdout)["over"]) == (1, True)
    assert done.stderr.count("Each move tries again") > 1
    assert done.stderr.splitlines()[-1].startswith("The match is not saved. The folder")


@pytest.mark.parametrize("is_full_at_first", [True, False])
@pytest.mark.parametrize("way_out", ["play on", "make room", "another file"])
def test_a_full_disk_loses_nothing(in_process, monkeypatch, tmp_path, way_out, is_full_at_first):
    full, write = [True] * is_full_at_first, Recorder._write

    def write_if_room(recorder, line):
        if full and recorder.path.name != "spare":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(recorder, line)

    def typing():
        full.append(True)
        yield "\n"
        if way_out != "play on":
            yield "quit\n"
        if way_out == "another file":
            yield from ("missing/spare\n", "spare\n")
        full.clear()
        yield from ("\n",) if way_out == "make room" else ROUND.splitlines(True)[1:]
        yield ""

    monkeypatch.setattr(Recorder, "_write", write_if_room)
    monkeypatch.setattr("boardgame_cli.lines.terminal.is_terminal", lambda: True)
    monkeypatch.setattr("boardgame_cli.lines.terminal.read_line", typing().__next__)
    assert "No space left" in in_process(*PLAY, "--save", "m").stderr
    assert load(tmp_path / ("spare" if way_out == "another file" else "m")).played >= 1


def test_a_persons_move_is_synced_before_it_is_told(in_process, monkeypatch):
    monkeypatch.setattr("boardgame.match.recorder.sync", lambda _: print("<synced>"))
    after_prompt = in_process(*PLAY, typed="\n").stdout.partition("[roll]>")[2]
    assert after_prompt.split()[0] == "<synced>"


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


def test_only_finished_matches_of_bots_alone_are_pruned(engine, home, in_process, monkeypatch):
    monkeypatch.setattr(saves, "KEPT_FINISHED", 2)

    def finished(*kinds):
        return play_out(engine.start("lasvegas", 2, setup={"rounds": 1}, kinds=kinds))

    bots, mine = finished("random", "search:5"), finished("human", "random")
    matches = [bots, bots, mine, engine.start("ludo", 2, kinds=["random"] * 2), bots, bots, bots]
    paths = [saves.new_path("lasvegas") for _ in range(6)] + [home / "my-best-game.jsonl"]
    for path, match in zip(paths, matches, strict=True):
        match.save(path)
    paths[4].write_text(paths[4].read_text().replace('"random"', '"guest"'))
    paths[5].write_text(paths[5].read_text().replace('"fair"', '"typed"'))
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))
    saves.remember("lasvegas", home / "unplugged" / "mine.jsonl")
    in_process(*PLAY, "-p", "random", "-p", "random")
    assert [path for path in paths if not path.exists()] == [paths[1]]
    assert len(list(home.glob("*.link"))) == 1


def test_a_match_is_deleted_on_request_unless_it_is_being_played(in_process, home, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with waiting_player("--save", tmp_path / "m"):
        assert "another process" in in_process("saves", "--delete", "m", status=2).stderr
    assert "not a record" in in_process("saves", "--delete", "m", "notes", status=2).stderr
    assert "FILE" in in_process("saves", "--delete", status=2).stderr
    assert "Deleted" in in_process("saves", "--delete", "m").stdout
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["notes"]


@pytest.mark.parametrize("at", [[], ["--at", 0]])
@pytest.mark.parametrize("key", ["game", "dice", "turn_order", "scoring", "kinds"])
def test_resuming_without_a_part_is_refused_at_once(in_process, tmp_path, key, at):
    in_process(*PLAY, "--save", "m")
    header = json.loads((tmp_path / "m").read_text())
    header[key] = ["human", "random", "gone"] if key == "kinds" else "gone"
    (tmp_path / "m").write_text(json.dumps(header) + "\n")
    done = in_process("resume", "m", *at, typed=ROUND, status=2)
    assert '"gone"' in done.stderr and "--plugin FILE.py" in done.stderr
    assert (done.stdout, len(saves.records())) == ("", 1)


@pytest.mark.parametrize(("game", "seats"), [("lasvegas", 2), ("ludo --preset teams", 4)])
def test_bots_fill_the_seats_that_a_game_needs(in_process, tmp_path, game, seats):
    in_process("play", *game.split(), "-p", "Ana=human", "--save", "m")
    assert load(tmp_path / "m").kinds == ("human", *["greedy"] * (seats - 1))
    run = ["simulate", *game.split(), "-p", "random", "--games", 1, "--workers", 1, "--json"]
    assert len(json.loads(in_process(*run).stdout)["players"]) == seats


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
