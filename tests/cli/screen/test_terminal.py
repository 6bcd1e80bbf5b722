"""The command in a real pseudo-terminal, which must be left as it was found."""

import os
import re
import select
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty", reason="needs a pseudo-terminal")
termios = pytest.importorskip("termios")

ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


def converse(arguments, awaited, answer, **env):
    """Waits for some words, answers, and returns the exit status and all that was written."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before, written = termios.tcgetattr(theirs), b""
    with subprocess.Popen(
        [sys.executable, "-m", "boardgame_cli", *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm-256color"} | env,
    ) as child:
        try:
            for _ in range(3000):
                is_gone = child.poll() is not None
                if select.select([ours], [], [], 0.02)[0]:
                    written += os.read(ours, 65536)
                elif is_gone:
                    break
                if answer and awaited.encode() in written:
                    answer = answer(child) if callable(answer) else not os.write(ours, answer)
        finally:
            child.kill()
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
    return child.returncode, written.decode()


@pytest.mark.parametrize(
    ("answer", "status"), [(b"q", 0), (b"\x03", 130), (subprocess.Popen.terminate, 130)]
)
def test_leaving_restores_the_terminal_and_tells_how_to_go_on(answer, status):
    code, written = converse(["play", "ludo", "--players", "2"], "Roll the die", answer)
    assert code == status
    assert "Go on with: boardgame resume" in written.partition(LEAVE_SCREEN)[2]


def test_an_error_in_a_game_is_one_sentence_after_the_screen(install):
    install(
        "cracked",
        """
        import attrs, boardgame, boardgame_pig

        @boardgame.hookimpl
        def boardgame_games():
            pig = boardgame_pig.boardgame_games()[0]
            return [attrs.evolve(pig, name="cracked", draw=lambda view, seat: 1 / 0)]
        """,
    )
    code, written = converse(["play", "cracked", "--players", "2"], "", None)
    assert code == 1
    assert 'cracked" raised ZeroDivisionError' in written.partition(LEAVE_SCREEN)[2]
    assert "Traceback" not in written


def test_no_color_sends_no_colour():
    code, written = converse(["play", "lasvegas", "--players", "2"], "Quit", b"q", NO_COLOR="1")
    assert code == 0
    codes = {part for found in re.findall(r"\x1b\[([\d;]*)m", written) for part in found.split(";")}
    assert codes <= {"", "0", "1", "2", "4", "7", "39", "49"}


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_plain_and_dumb_terminals_get_the_line_mode(flags, term):
    arguments = ["play", "ludo", "--players", "2", *flags]
    code, written = converse(arguments, "[roll]>", b"quit\n", TERM=term)
    assert code == 0
    assert ENTER_SCREEN not in written
