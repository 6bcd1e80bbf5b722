"""Words, prompts, shortcuts and rematches in the line mode."""

import io

import pytest

import boardgame
from boardgame.hosting import Position
from boardgame.hosting.position import Move
from boardgame.hosting.text.drawing import Drawing
from boardgame.hosting.text.move_list import move_text
from boardgame.scene import Button, Row
from boardgame_cli.main import run
from tests.toys import engine_of, plugin
from tests.walking import WALK, Walk, line

WIN = "0 2\n2 4 take 7\n"


@pytest.fixture
def walk(monkeypatch, capsys):
    def type_in(typed, *flags, at_terminal=False, engine=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        monkeypatch.setattr("boardgame_cli.lines.terminal.is_terminal", lambda: at_terminal)
        arguments = ["play", "toy", "-p", "Ana=human", "-p", "Bia=human", "--plain", *flags]
        assert run(arguments, engine or boardgame.Engine([plugin(games=[WALK])])) == 0
        return "".join(capsys.readouterr())

    return type_in


@pytest.mark.parametrize(
    ("label", "text", "shown"),
    [
        ("pass 6C+9C", "Pass 6♣, 9♣", "pass 6C+9C"),
        ("move 13 8", "13 to 8: a hit", "move 13 8 - a hit"),
        ("place 1", "1 die on casino 1", "place 1 - 1 die on casino 1"),
        ("score fourkind", "Four of a kind: 20", "score fourkind - Four of a kind: 20"),
    ],
)
def test_a_listed_move_says_nothing_twice(label, text, shown):
    assert move_text(label, text) == shown


def test_a_shortcut_is_listed_typed_and_undone_whole(walk):
    before, after = walk("0 3\nundo\n").split("Taken back.")
    assert "go 3 4 take 7" in before
    assert "Walk on.\nMoves: go 0 1, go 0 2, go 0 3" in after


def test_a_program_is_offered_no_shortcut():
    text = boardgame.Engine([plugin(games=[WALK])]).start("toy", 2).decision(0).text()
    assert "go 0 2" in text and "go 0 3" not in text


@pytest.mark.parametrize("rest", ["8", "take 8", "go 2 4 take 8"])
def test_the_game_asks_for_the_rest_of_a_move(walk, rest):
    out = walk(f"0 2\n2 4\n{rest}\n")
    assert "Take a stone.\nMoves: go 2 4 take 7, go 2 4 take 8\nAna go 2 4 take>" in out
    assert "The line is walked. Ana wins." in out


def test_a_reason_that_was_just_told_is_not_repeated(walk):
    class Told(Walk):
        def play(self, seat, move, table):
            table.say("The walk is over.")
            table.end([seat])

    assert walk("0 2\n", engine=engine_of(Told, draw=line)).count("The walk is over.") == 1


def test_only_a_person_at_a_terminal_is_offered_a_rematch(walk):
    out = walk(f"{WIN}yes\n{WIN}\n", at_terminal=True)
    assert (out.count("A rematch?"), out.count("Wins in 2 matches: Ana 1 · Bia 1.")) == (2, 1)
    assert "A rematch?" not in walk(WIN) + walk(WIN, "--json", at_terminal=True)


def test_only_buttons_that_can_be_pressed_are_printed():
    scene = Row([Button("Roll", move="roll"), Button("Hold", move="hold")])
    position = Position(seat=0, played=0, players=(), scene=scene, moves=(Move("roll", "", ""),))
    assert list(map(str, Drawing(position, boardgame.Language("en")).table())) == ["<Roll>"]
