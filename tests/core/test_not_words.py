"""A game that gives something else in place of words is named."""

import pytest

from boardgame import BoardgameError, Language, PluginError
from boardgame.hosting import Presenter
from tests.toys import Race, engine_of


@pytest.mark.parametrize(("source", "move"), [("describe", "step"), ("refusal", "fly")])
def test_what_is_said_of_a_move(source, move):
    match = engine_of(Race, **{source: lambda view, seat, move: 5}).start("toy", 2)
    with pytest.raises(PluginError, match=rf'Plugin "toy": {source}\(\) gave 5'):
        Presenter(match, Language("en")).describe(0, move)


@pytest.mark.parametrize("facts", [{"summary": 5}, {"score_labels": (5,)}, {"move_words": [5]}])
def test_what_it_declares(facts):
    with pytest.raises(BoardgameError, match=r"(?s)toy.*has 5 in place of words"):
        engine_of(Race, **facts).game("toy")
