"""What `check` finds wrong with a drawing, and the line that it names."""

from functools import cache

import pytest

from boardgame import Rules, testing
from boardgame.scene import Button, Card, Column, Die, Map, Spot, Text
from boardgame.testing import BrokenPromise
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
    assert not [note for note in check(Picking, draw=draw_picks).notes if "pick" in note]


def test_a_move_that_cannot_be_put_together_is_found(monkeypatch):
    monkeypatch.setattr("boardgame.hosting.draft.Draft.options", [])
    with pytest.raises(BrokenPromise, match="can be put together on the screen"):
        check()


def test_picks_that_are_no_words_of_moves_get_a_note():
    notes = check(draw=lambda view, seat: Die(3, pick="Roll")).notes
    assert any('picks such as "Roll"' in note and 'Is it "roll"?' in note for note in notes)


class Steps(Rules):
    """Each seat walks a piece, by moves such as "10-11". The last square is never left."""

    def __init__(self):
        self.squares = [10, 20]

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return [f"{self.squares[seat]}-{self.squares[seat] + 1}"]

    def play(self, seat, move, table):
        self.squares[seat] += 1
        table.end() if self.squares[seat] % 10 == 4 else table.turns.advance()

    def score(self, seat):
        return (self.squares[seat] % 10,)

    def view(self, seat, turns):
        return self.squares


def notes_on_moves(moves):
    def draw(view, seat):
        return Column([Button("Go", move=move) for move in moves(view, seat or 0)])

    rules = type("Local", (Steps,), {})  # which spares the check its other processes
    return [note for note in check(rules, draw=draw).notes if "never legal" in note]


@pytest.mark.parametrize(
    "moves",
    [
        lambda view, seat: [f"{view[seat]}-{view[seat] + (1 if sum(view) % 2 == seat else 2)}"],
        lambda view, seat: [f"{square}-{square + step}" for square in view for step in (1, 2)],
    ],
    ids=["a waiting seat's", "every piece's"],
)
def test_drawn_moves_that_just_never_came_up_get_no_note(moves):
    assert notes_on_moves(moves) == []


def test_moves_drawn_in_another_notation_get_a_note():
    assert notes_on_moves(lambda view, seat: [f"{view[seat]}>{view[seat] + 1}"])


def test_moves_drawn_one_off_get_a_note():
    [note] = notes_on_moves(lambda view, seat: ["10-10", "11-12", "12-13", "13-14"])
    assert '"10-10", which was never legal. Is it "10-11"?' in note
