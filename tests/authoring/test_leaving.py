"""`check` has each player leave at each kind of moment."""

import pytest
from attrs import define

from boardgame import Game, Rules, testing


@define
class Trade(Rules):
    """One step late in the game is an offer, and nothing tidies it up if its maker leaves."""

    step: int = 0
    offer: int | None = None

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        if self.offer is None:
            return ["wait"]
        return [f"accept {turns.remaining.index(self.offer)}"]

    def play(self, seat, move, table):
        self.step += 1
        self.offer = seat if self.step == 57 else None
        table.end() if self.step == 70 else table.turns.advance()

    def score(self, seat):
        return (0,)

    def view(self, seat, turns):
        return self.step


@pytest.mark.parametrize("seed", range(3))
def test_a_forfeit_that_breaks_one_rare_step_is_found(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("boardgame.testing.shrinking.WORK", 1000)
    game = Game(name="trade", title="Trade", players=(3, 3), rules=Trade)
    with pytest.raises(testing.BrokenPromise, match="ValueError") as caught:
        testing.check(game, effort=0.01, seed=seed, save=tmp_path / "m.jsonl")
    assert caught.value.moves[-1][1] is None
