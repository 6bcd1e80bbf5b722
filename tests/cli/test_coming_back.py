"""The list of saves, what the terminal remembers, sole moves, and the board in words."""

import json
import os
import re

import pytest

from boardgame import load
from boardgame.hosting import Seat, Seating
from boardgame_cli.main import run
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.players import usual_seats
from tests.cli.test_sealed_answers import Keyboard
from tests.toys import Race, engine_of

LUDO = ["play", "ludo", "-p", "Ana=human", "-p", "Bia=random", "--seed", 1, "--save", "m"]
BOTS = ["play", "lasvegas", "-p", "Zé=random", "-p", "Bo=random", "--seed", 1]


@pytest.fixture
def at_a_terminal(monkeypatch, capsys, tmp_path):
    """Runs a command line as a person would, who types these lines. Gives what was printed."""
    for module in ("commands.playing", "lines.terminal"):
        monkeypatch.setattr(f"boardgame_cli.{module}.is_terminal", lambda: True)
    monkeypatch.chdir(tmp_path)

    def converse(line, *typed):
        monkeypatch.setattr("sys.stdin", Keyboard(*typed))
        assert run([*line.split(), "--plain"]) == 0
        return capsys.readouterr().out

    return converse


def test_saves_lists_the_newest_first_and_leaves_out_what_is_damaged(in_process, home, tmp_path):
    assert json.loads(in_process("saves", "--json").stdout) == []
    in_process(*BOTS, "--save", "old")
    os.utime(tmp_path / "old", (1e9, 1e9))
    in_process(*LUDO, typed="\n")
    (home / "broken.jsonl").write_text("{")
    done = in_process("saves", "--json")
    new, old = json.loads(done.stdout)
    assert new == {
        "path": str(tmp_path / "m"),
        "game": "ludo",
        "players": ["Ana", "Bia"],
        "over": False,
        "played": load(tmp_path / "m").played,
        "of_bots": False,
        "turn_order": "clockwise",
        "dice": "fair",
        "scoring": "highest",
    }
    assert old["over"] and "broken.jsonl" in done.stderr
    out = in_process("saves").stdout
    assert re.search(r"Ludo +Ana, Bia. Unfinished, after \d.*2001-.*Zé, Bo. \w+ wins", out, re.S)


def test_with_no_file_a_terminal_gets_the_list_and_a_pipe_does_not(command, at_a_terminal):
    command(*LUDO)
    command(*BOTS)
    out = at_a_terminal("resume", "7", "")
    assert "from 1 to 1" in out and "Las Vegas" not in out and "Ana [roll]>" in out
    assert "The match is not over." in at_a_terminal("replay", "1")
    assert "Which match" not in command("resume").stdout
    assert "FILE" in command("replay", status=2).stderr


def test_deleting_from_the_list_asks_first(in_process, at_a_terminal, tmp_path):
    in_process(*LUDO)
    in_process(*BOTS)
    for answer in ("", "yes"):
        assert (tmp_path / "m").exists()
        out = in_process("saves", "--delete", typed=f"1\n{answer}\n").stdout
        assert re.search(r"1 .*Ana, Bia.*\nMatches of bots alone:\n 2 .*Zé", out)
    assert not (tmp_path / "m").exists()


def test_the_list_reads_only_the_ends_it_shows(in_process, at_a_terminal, home, monkeypatch):
    in_process(*LUDO, typed="\n")
    for number in range(30):
        load("m").save(home / f"{number}.jsonl")
    (home / "oldest.jsonl").write_text("{")
    os.utime(home / "oldest.jsonl", (1e9, 1e9))
    monkeypatch.delattr("boardgame.match.reading.read")
    done = in_process("resume", typed="quit\n")
    assert (done.stdout.count("Unfinished"), done.stderr) == (20, "")


def test_names_levels_and_switches_are_remembered_but_never_for_a_pipe(command, at_a_terminal):
    out = at_a_terminal("play", "ludo", "2", "", "Ana", "novice", "", "", "pictures")
    assert "Novice: Knows the rules" in out and "A1" in out
    out = at_a_terminal("play", *[""] * 7)
    assert all(default in out for default in ("[ludo]", "[2]", "[Ana]", "[Novice]"))
    assert "A1" not in out
    assert "A1" in command(*LUDO).stdout


def test_the_default_opponent_of_one_game_is_not_carried_to_another():
    memory, engine = Memory(), engine_of(Race)
    memory.keep_seats("ludo", [Seat(), Seat("novice"), Seat("greedy")], "greedy")
    seating = Seating(engine, engine.game("toy"), engine.setup("toy"), [])
    kinds = [seat.kind for seat in usual_seats(seating, 3, memory)]
    assert kinds == ["human", "novice", seating.default_bot] and "greedy" not in kinds


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 9000, '{"seats": [1], "game": 7}', '{"seats": [["\\u001b", 1, []]]}']
)
def test_damaged_choices_are_done_without(home, text):
    home.mkdir()
    (home / "choices.json").write_text(text)
    assert (Memory.of_user().seats(), Memory.of_user().get("game", "")) == ([], "")


def test_the_only_move_and_the_only_button_are_two_switches(in_process, tmp_path):
    alone = [*LUDO, "--set", "pieces_per_player=1"]
    out = in_process(*alone, typed="auto\n" + "\n" * 30).stdout
    assert "Ana: piece 1" in out and set(re.findall(r"Ana \[(.*)\]>", out)) == {"roll"}
    (tmp_path / "m").unlink()
    in_process(*alone, typed="auto\nautoroll\n\n")
    assert load(tmp_path / "m").over


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("ludo", "", "Ana, pieces 1, 2, 3, 4: in the base."),
        ("morris", "d2\n", "Ana: d2."),
        ("backgammon", "", "5 pieces on 13"),
    ],
)
def test_where_tells_in_words_and_the_picture_can_be_left_out(in_process, game, typed, words):
    seats = ["-p", "Ana=human", "-p", "Bia=human", "--seed", 1]
    out = in_process("play", game, *seats, typed=f"pictures\n{typed}where\n").stdout
    assert words in out
    assert not re.search(r"---|\. +\. ", out.partition("(off)")[2])


def test_the_lobby_asks_again_for_a_count_that_the_teams_refuse(at_a_terminal):
    out = at_a_terminal("play ludo --set teams=true", "3", "4")
    assert "takes 4 players, not 3" in out and "are a team" in out


def test_the_rules_in_force_come_first(in_process):
    assert "Rules in force" not in in_process("rules", "ludo").stdout
    out = in_process("rules", "ludo", "--preset", "classic", "--set", "arm_length=5").stdout
    assert out.startswith("Rules in force") and "Arm length: 5" in out and "Castles: No" in out
    assert "Castles: No" in in_process(*LUDO, "--preset", "classic", typed="rules\n").stdout


def test_people_who_share_a_screen_hear_a_turn_once_and_pass_no_device(at_a_terminal):
    command = "play backgammon -p Ana=human -p Bia=human --seed 1 --dice typed"
    out = at_a_terminal(command, "roll", "1 3", "move 8 5", "move 6 5")
    assert out.count("Bia moves ") == out.count("Bia moves 8 to 5, 6 to 5.") == 1
    assert "Pass the device" not in out
