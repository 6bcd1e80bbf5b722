import pytest
from attrs import evolve

from boardgame import Engine, ScriptedDice
from boardgame_ludo import boardgame_games, boardgame_players
from boardgame_ludo.board import Board
from boardgame_ludo.rules import Ludo
from tests.toys import play, plugin


@pytest.fixture
def position():
    """A match with each seat's pieces at the given steps, after seat 0 has made its first roll."""

    def start(*steps, rolls=(), **setup):
        pieces = max(map(len, steps))
        steps = [[*own] + [-1] * (pieces - len(own)) for own in steps]

        class Placed(Ludo):
            @classmethod
            def start(cls, setup, table):
                return cls(setup, Board.of(setup, steps))

        game = evolve(boardgame_games()[0], rules=Placed)
        engine = Engine(plugins=[plugin(games=[game], players=boardgame_players())])
        names = ["Ana", "Bia", "Caio", "Duda"][: len(steps)]
        setup |= {"pieces_per_player": pieces}
        match = engine.start("ludo", names, setup=setup, dice=ScriptedDice(rolls), seed=1)
        return play(match, *["roll"][: len(rolls)])

    return start
