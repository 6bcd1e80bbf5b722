import json
import re

import pytest

from boardgame import load
from tests.toys import Race, engine_of

ANY_FACE = "\n1\n2\n3\n4\n5\n6\n" * 200
SHORT = ["play", "lasvegas", "--seed", 1, "--set", "rounds=1"]


def test_off_a_terminal_it_is_you_against_two_bots_to_the_final_table(in_process):
    out = in_process(*SHORT, typed=ANY_FACE).stdout
    assert "How many" not in out
    for told in ("Round 1 of 1", "start card", "Casino 6: ", "as it stands", "is paid out"):
        assert told in out
    assert re.search(r"Rank +Player +Money +Notes\n1 .*\n\d .*\n\d .*\n.* win", out)


def test_with_json_standard_output_is_one_value(in_process):
    result = json.loads(in_process(*SHORT, "--players", 5, "--json", typed=ANY_FACE).stdout)
    assert (result["game"], result["over"], len(result["standings"])) == ("lasvegas", True, 5)
    assert list(result["standings"][0]) == ["seat", "name", "rank", "score", "won", "forfeited"]


def test_a_move_can_be_typed_in_any_case_or_by_its_number(in_process, tmp_path):
    for number, typed in enumerate(["place 3", "PLACE  3", "3", "place3"]):
        dice = f"\n3 3 3 3 3 3 3 1\n{typed}\n"
        in_process(*SHORT, "--dice", "typed", "--save", number, typed=dice)
        assert load(tmp_path / str(number)).view(0)["bets"][2][0] == 7


def test_anything_else_lists_the_moves_and_asks_again(in_process, tmp_path):
    typed = "\n12345678\n11111112\n\nplace\n6\n\x1b[2Jfly\n"
    out = in_process(*SHORT, "--dice", "typed", "--save", "m", typed=typed).stdout
    assert "That takes 8 numbers from 1 to 6." in out
    assert 'Not "6": no die shows 6.' in out
    assert (out.count("  place 2 - "), "\x1b" in out) == (5, False)
    assert load(tmp_path / "m").played == 1


def test_help_rules_hint_and_undo(in_process, tmp_path):
    typed = "undo\nhelp\nrules\n\nhint\n1\n2\n3\n\nundo\nquit\n"
    out = in_process(*SHORT, "--save", "m", typed=typed).stdout
    for told in ("no choice of yours", "hint: what", "Ties go first", "%  place", "Taken back"):
        assert told in out
    assert load(tmp_path / "m").moves(0) != ["roll"]


def test_it_is_readable_on_an_ascii_terminal_without_colour(command):
    env = {"PYTHONIOENCODING": "ascii", "NO_COLOR": "1", "FORCE_COLOR": "1"}
    out = command("play", "ludo", "-p", "João=human", "-p", "Zé=random", typed="\n", env=env).stdout
    assert out.isascii()
    assert not re.search(r"\x1b\[[0-9;]*3\d", out)
    assert all(text in out for text in ("J1", "Z4", "j>", "-> Joao (J)"))


def test_markup_braces_and_escape_codes_in_a_name_do_nothing(command):
    seats = ["-p", "[/b]{0}\x1b[2J=random", "-p", "a=b=random"]
    out = command(*SHORT, *seats, env={"FORCE_COLOR": "1"}).stdout
    assert "[/b]{0}[2J rolls" in out
    assert "a=b rolls" in out
    assert "\x1b[2J" not in out


def test_a_shared_screen_shows_nobodys_money_in_las_vegas(in_process):
    seats = ["-p", "Ana=human", "-p", "Bia=human", "--first", "bia", "--set", "rounds=2"]
    out = in_process(*SHORT, *seats, typed=ANY_FACE).stdout.rpartition("Round 2 is paid out")[0]
    assert "Round 1 of 2. Bia has the start card." in out
    assert not re.search(r"Ana: .*\$", out)


def test_a_person_plays_ludo_to_the_standings(in_process):
    out = in_process(
        "play", "ludo", "--preset", "quick", "--seed", 1, typed="\n1\n2\n" * 600
    ).stdout
    assert re.search(r"Rank +Player +Pieces home +Distance\n1 .* 2 +114", out)


def test_bots_alone_stop_at_the_cap(in_process):
    done = in_process("play", "ludo", "-p", "random", "-p", "random", "--max-moves", 9, "--json")
    assert json.loads(done.stdout) == {"game": "ludo", "over": False, "standings": []}
    assert "9 moves" in done.stderr


def test_a_game_with_no_drawing_is_played_from_its_view(command, install):
    source = """
        from tests.toys import Guess, game_of, plugin
        boardgame_games = plugin(games=[game_of(Guess)]).boardgame_games
    """
    install("toy", source)
    out = command("play", "toy", "--players", 2, typed="1\n").stdout
    assert re.search(r"You hold (\d)\.\n\ncard: \1\n", out)
    assert out.count("You hold") == 1


def test_with_no_drawing_each_hand_and_each_entry_has_a_line():
    class Hands(Race):
        def view(self, seat, turns):
            return {"hands": [["A", "B"], [None, None]], "bids": {"low": 1, "high": 2}}

    text = engine_of(Hands).start("toy", 2).decision(0).text()
    assert re.search(r"hands: *\n  A, B\n  -, -\nbids: *\n  low: 1\n  high: 2\n", text)


@pytest.mark.parametrize(
    ("answers", "names", "kinds", "first"),
    [
        ("\n" * 8, ("Player 1", "Astro", "Bip"), ("human", "greedy", "greedy"), 0),
        (
            "9\n2\nn\nAna\nwhat\nsearch:5\nana\nBia\nCaio\n2\n",
            ("Ana", "Bia"),
            ("human", "search:5"),
            1,
        ),
    ],
)
def test_on_a_terminal_it_asks_who_plays(
    monkeypatch, capsys, tmp_path, answers, names, kinds, first
):
    import io

    from boardgame_cli.main import run

    monkeypatch.setattr("sys.stdin", io.StringIO(answers))
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert run(["play", "lasvegas", "--plain", "--save", str(tmp_path / "m")]) == 0
    match = load(tmp_path / "m")
    assert (match.names, match.kinds, match.view(0)["starter"]) == (names, kinds, first)
    assert "Who is the oldest?" in capsys.readouterr().out
