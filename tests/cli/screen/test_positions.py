"""Both terminal modes draw positions alone, and draw every kind of thing."""

import io
import json
import sys

import pytest
from attrs import frozen

import boardgame
from boardgame import Language
from boardgame.hosting import Position, Presenter
from boardgame.hosting.text.drawing import Drawing
from boardgame.scene import Thing
from boardgame_cli.main import run
from boardgame_cli.screen.choosing import Choosing
from boardgame_cli.screen.drawing.frame import Frame
from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.screen.drawing.window import Window
from boardgame_cli.table.session import Session
from tests import every_kind
from tests.cli.screen.test_drawing import alone, paint, text

GAMES = {"lasvegas": "rounds=1", "lanterns": "garlands=1", "liars-dice": "dice=1"}


@pytest.fixture
def sent(monkeypatch):
    """Sends each position through JSON, and keeps all but a session from its match."""
    texts, position = [], Presenter.position

    def through_json(*arguments, **options):
        texts.append(json.dumps(position(*arguments, **options).to_json()))
        return Position.from_json(json.loads(texts[-1]))

    def match(session):
        caller = sys._getframe(1).f_globals["__name__"]
        assert not caller.startswith(("boardgame_cli.lines", "boardgame_cli.screen"))
        return session.host.match

    monkeypatch.setattr(Presenter, "position", through_json)
    monkeypatch.setattr(Session, "match", property(match))
    return texts


@pytest.mark.parametrize("game", GAMES)
def test_the_line_mode_plays_the_same_from_json(engine, game, request, monkeypatch, capsys):
    def play():
        typed = "\n" + "".join(f"{n}\n" for n in range(1, 61)) + "call\nbid 1 2\n"
        monkeypatch.setattr("sys.stdin", io.StringIO(typed * 20))
        seats = ["-p", "Ana=human", "-p", "greedy"]
        assert run(["play", game, *seats, "--seed", "1", "--set", GAMES[game]], engine) == 0
        return capsys.readouterr().out.rpartition("Saved in")[0]

    direct = play()
    texts = request.getfixturevalue("sent")
    assert play() == direct
    assert "Rank" in direct
    assert json.loads(texts[-1])["result"]


@pytest.mark.parametrize("game", GAMES)
def test_the_full_screen_plays_to_the_end_from_json(play, game, sent):
    async def script(player):
        while player.offers[0].action != "rematch":
            moves = list(player.table.choosing.moves) if player.table.choosing else []
            player.table.take(move_target(moves[-1]) if moves else player.offers[0])
            await player.is_asked()
        await player.sees(json.loads(sent[-1])["result"]["verdict"])

    play(script, game, "Ana=human", "greedy", changes=[GAMES[game]])


def in_lines(position):
    return "\n".join(line.plain for line in Drawing(position, Language("en")).table())


def on_screen(position):
    return text(paint(Window(160, 60), Frame(position)))


@pytest.mark.parametrize("draw", [in_lines, on_screen])
@pytest.mark.parametrize("kind", sorted(every_kind.SAMPLES.keys() - {"Prompt"}))
def test_every_kind_of_thing_shows(draw, kind, monkeypatch):
    thing, words = every_kind.SAMPLES[kind]
    monkeypatch.setattr(every_kind, "SAMPLES", {kind: (thing, words)})
    match = boardgame.Engine([every_kind]).start("every-kind", ["Xu", "Yv"])
    shown = draw(Presenter(match, Language("en")).position(0))
    assert words in shown or "[Y Y Y]" in shown  # the line mode lists a tower's pieces


def test_a_prompt_shows_where_the_player_is_asked(monkeypatch, capsys):
    engine, language = boardgame.Engine([every_kind]), Language("en")
    position = Presenter(engine.start("every-kind", ["Xu", "Yv"]), language).position(0)
    frame = Choosing(Frame(position), 0, language, lambda move: move).frame()
    assert "what now?" in text(paint(Window(160, 60), frame, [m.move for m in position.moves]))
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    run(["play", "every-kind", "-p", "Xu=human", "-p", "random"], engine)
    assert "what now?" in capsys.readouterr().out


@pytest.mark.parametrize("draw", [in_lines, on_screen])
def test_an_unknown_kind_is_an_error(draw):
    @frozen
    class Meeple(Thing):
        pass

    with pytest.raises(NotImplementedError, match="Meeple"):
        draw(alone(Meeple()).position)
