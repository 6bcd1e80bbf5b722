"""An author's mistake gets a message with the plugin, the cause and the fix."""

import io
import sys

import pytest

from boardgame_cli.main import run

SOUND = """
from pathlib import Path
from attrs import define, frozen
from boardgame import Game, Rules, hookimpl
from boardgame.scene import Grid, Square, Text

@frozen
class Setup:
    target: int = 2

@define
class Count(Rules):
    total: int = 0
    @classmethod
    def start(cls, setup, table): return cls()
    def moves(self, seat, turns): return ["add"]
    def play(self, seat, move, table):
        self.total += 1
        table.say("Now {total}.", total=self.total)
        table.end()
    def score(self, seat): return (self.total,)
    def view(self, seat, turns): return {"total": self.total}

def draw(view, seat): return Text("")

@hookimpl
def boardgame_games():
    return [Game(name="count", title="Count", players=(1, 1), setup=Setup, rules=Count, draw=draw)]
"""

# What is written, what is written instead, and words of the cause and of the fix.
MISTAKES = [
    ("def score", "def points", "no method score", "def score(self, seat)"),
    ("def play", "def make", "no method play", "def play(self, seat, move, table)"),
    ("    @classmethod\n", "", "start takes the wrong", "@classmethod def start"),
    ("total: int = 0", "score: int = 0", 'a field called "score"', "Rename the field"),
    ("    def view", "    def imagine(self): ...\n    def view", "imagine takes", "seat, dice)"),
    ('["add"]', "[1]", "moves() offered 1", "use str()"),
    ('{"total": self.total}', "{1}", "holds a set", "use sorted()"),
    ("def boardgame_games", "def boardgame_game", "no hook", 'mean "boardgame_games"'),
    ("@hookimpl\ndef boardgame_games", "def boardgame_game", "no hook", 'mean "boardgame_games"'),
    ("@hookimpl\n", "", "is not marked", "Put @boardgame.hookimpl"),
    ("@hookimpl\ndef boardgame_games", "def games", "has no hook", "such as boardgame_games"),
    ("return [Game", "[Game", "boardgame_games gave None", "Return a list"),
    ("{total}.", "{sum}.", 'unknown field "sum"', "Pass sum=..."),
    ("draw=draw", "scoring='low'", "names a missing part", 'mean "lowest"'),
    ("draw(view, seat)", "draw(view)", "Game(draw=...)", "(view, seat)"),
    ('Text("")', "Text(None)", "draw() gave Text", "must be a string"),
    ('Text("")', "Grid(2, 2, [Square(0, 0, width=0)])", "draw() gave Square", "from 1"),
    ("draw=draw", "score_labels='Total'", "is one string", "Give a tuple"),
    ("draw=draw", "defaults=Path(__file__).with_name('a.yaml')", "disagree", 'mean "target"'),
]


@pytest.fixture
def play(install, monkeypatch, capsys, request):
    """Plays the game in this process, and returns what was written to standard error."""

    def play_source(source):
        site = install("count", source)
        (site / "a.yaml").write_text("targte: 3\n")
        monkeypatch.syspath_prepend(site)
        monkeypatch.setattr(sys, "stdin", io.StringIO("add\n"))
        request.addfinalizer(lambda: sys.modules.pop("boardgame_count", None))
        status = run(["play", "count", "--plain", "-p", "Ana=human"])
        return status, capsys.readouterr().err

    return play_source


def test_the_game_without_a_mistake_plays(play):
    assert play(SOUND)[0] == 0


@pytest.mark.parametrize(("right", "wrong", "cause", "fix"), MISTAKES)
def test_a_mistake_is_told_with_its_plugin_cause_and_fix(play, right, wrong, cause, fix):
    assert right in SOUND
    status, message = play(SOUND.replace(right, wrong))
    assert status == 1
    for words in ('Plugin "boardgame-count"', cause, fix):
        assert words in message


def test_a_misspelt_format_shows_how_to_name_a_player(play):
    status, message = play(SOUND.replace("{total}.", "{total:nmae}."))
    assert (status, 'Plugin "boardgame_count"' in message) == (1, True)
    assert "Write a player as {seat:name}" in message


@pytest.mark.parametrize("line", ["self.total += 1", "target: int = 2"], ids=["move", "import"])
def test_an_exception_shows_the_authors_frames_alone(play, line):
    status, message = play(SOUND.replace(line, "1 / 0"))
    assert status == 1
    assert 'Plugin "boardgame-count"' in message
    assert "ZeroDivisionError" in message
    files = [line for line in message.splitlines() if line.startswith("  File")]
    assert files
    assert all("boardgame_count.py" in file for file in files)
