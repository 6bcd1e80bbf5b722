"""What `check` tells an author who is new to scripts and piles."""

import pytest
from attrs import define

from boardgame import Game, Pile, Script, testing


@define
class Cards(Script):
    deck: Pile

    @classmethod
    def start(cls, setup, table):
        return cls(Pile("abc"))

    def score(self, seat):
        return (0,)


def report_of(turn, tmp_path):
    rules = type("Toy", (Cards,), {"turn": turn, "__slots__": ()})
    game = Game(name="toy", title="Toy", players=(2, 2), rules=rules)
    with pytest.raises(testing.BrokenPromise) as caught:
        testing.check(game, effort=0.01, save=tmp_path / "toy.jsonl")
    return str(caught.value)


@pytest.mark.parametrize(
    ("mistake", "is_advised"),
    [
        (lambda pile, table: pile.pop(), True),
        (lambda pile, table: pile.append("d"), True),
        (lambda pile, table: table.dice.shuffle(pile), True),
        (lambda pile, table: pile.__class__.no_such_name, False),
        (lambda pile, table: table.pop(), False),
    ],
)
def test_a_pile_that_is_changed_as_a_list_gets_advice(mistake, is_advised, tmp_path):
    async def turn(self, seat, table):
        mistake(self.deck, table)

    assert ("A Pile is not a list" in report_of(turn, tmp_path)) == is_advised


def test_a_forgotten_await_is_shown_at_its_own_line_alone(tmp_path):
    async def turn(self, seat, table):
        await table.choose(seat, ["go"])
        table.choose(seat, ["the line"])

    report = report_of(turn, tmp_path)
    assert "the line" in report
    assert "async def" not in report
