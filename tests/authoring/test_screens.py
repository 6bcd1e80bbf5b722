"""What `check` finds wrong with a drawing, and the line that it names."""

from functools import cache

import pytest

from boardgame import testing
from boardgame.scene import Card, Column, Die, Map, Spot, Text
from boardgame.testing import BrokenPromise
from tests.authoring import pile_games
from tests.picking import Picking
from tests.picking import draw as draw_picks
from tests.toys import Race, game_of


def bad_tint(view, seat):
    late = Text("hot", tint="scarlet" if max(view["totals"]) > 12 else "red")  # here
    return Column([Text("fine"), late])


@cache
def kept_spots():
    return [Spot(9, 1)]  # here


def off_the_map(view, seat):
    return Map(3, 3, kept_spots())


def both(view, seat):
    return Die(3, move="roll", pick="roll")  # here


def picture(name):
    def draw(view, seat):
        card = Card("ace", image=name)  # here
        return Column([card])

    return draw


def check(rules=Race, **facts):
    return testing.check(game_of(rules, **facts), 2, effort=0.05)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (bad_tint, "its tint must be one of"),
        (off_the_map, "lies off its Map"),
        (both, "a move or a pick, and not both"),
        (picture("lost.png"), "there is no such file"),
        (picture("huge.png"), "make it smaller"),
        (picture("../outside.png"), "outside the game's assets"),
    ],
)
def test_a_bad_thing_is_refused_with_the_line_that_made_it(draw, cause, tmp_path):
    (assets := tmp_path / "assets").mkdir()
    (assets / "huge.png").write_bytes(bytes(3_000_000))
    (tmp_path / "outside.png").write_bytes(b"x")
    with pytest.raises(BrokenPromise, match=cause) as caught:
        check(draw=draw, assets=assets)
    assert caught.value.promise == "Scenes are valid."
    assert "# here" in str(caught.value)


def test_moves_of_several_picks_can_be_put_together():
    assert check(Picking, draw=draw_picks).matches


def test_a_set_that_cannot_be_put_together_is_found(monkeypatch):
    monkeypatch.setattr("boardgame.hosting.set_draft.SetDraft.next_picks", ())
    with pytest.raises(BrokenPromise, match=r'"show \d+\+" cannot be put together'):
        testing.check(pile_games.game(pile_games.AsksOnlyWhoKnows), 2, effort=0.05)


def test_a_move_that_cannot_be_put_together_is_found(monkeypatch):
    monkeypatch.setattr("boardgame.hosting.draft.Draft.options", [])
    with pytest.raises(BrokenPromise, match="can be put together on the screen"):
        check()
