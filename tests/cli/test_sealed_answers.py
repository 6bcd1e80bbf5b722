"""Two people at one terminal never see each other's answers to an ask, in the line mode."""

import pytest

from boardgame_cli.main import run
from tests.toys import Auction, engine_of

CLEAR = "<cleared>"
PLAY = ["play", "toy", "-p", "Ana=human", "-p", "Bia=human", "--plain"]


class Keyboard:
    """Echoes what is typed, as a terminal does."""

    def __init__(self, *lines):
        self.lines = iter(lines)

    def isatty(self):
        return True

    def readline(self, most):
        print(line := next(self.lines, "quit"))
        return line + "\n"


@pytest.fixture(params=[False, True], ids=["", "once_public"])
def screens(request, monkeypatch, capsys):
    """What stood on the screen between each wipe and the next."""
    monkeypatch.setattr("boardgame_cli.lines.terminal.Terminal.clear", lambda self: print(CLEAR))

    def type_in(arguments, *lines):
        monkeypatch.setattr("sys.stdin", Keyboard(*lines))
        assert run(arguments, engine_of(Auction, once_public=request.param)) == 0
        shown = capsys.readouterr().out.split(CLEAR)
        assert not any("Ana>" in screen and "Bia>" in screen for screen in shown)
        assert not any(secret in shown[-1] for secret in ("Ana>", "Bia>", "Hint"))
        return shown

    return type_in


def test_every_answer_is_wiped_even_the_last(screens):
    shown = screens(PLAY, "", "3", "", "1", "", "2", "", "1")
    assert sum("Pass the device" in screen for screen in shown) == 4
    assert "Ana wins." in shown[-1]


def test_hints_undo_and_resuming_give_nothing_away(screens):
    shown = screens(PLAY, "", "3", "", "hint", "undo", "", "2", "", "hint")
    assert "Taken back.\nPass the device to Ana" in shown[-3]
    assert "Pass the device to Bia" in screens(["resume", "--plain"], "", "1")[1]
