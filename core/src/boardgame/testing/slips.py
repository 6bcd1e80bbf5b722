"""What breaks no promise, but is seldom meant."""

from collections.abc import Iterator
from difflib import get_close_matches

from boardgame.game.game import Game
from boardgame.game.rules import OPTIONAL, is_written
from boardgame.testing import promises
from boardgame.testing.promises import attempt
from boardgame.testing.trial import Bench, Trial


class Slips:
    def __init__(self) -> None:
        self._turn_passed: set[bool] = set()
        self._an_eliminated_seat_won = False

    def look_back(self, trial: Trial) -> None:
        """At a match that is over. A forfeit passes the turn whatever the game does."""
        referee = trial.referee
        if len(trial.seats) == 1 or referee.leavers:
            return
        self._turn_passed.add(len({seat for seat, _ in trial.steps}) > 1)
        if referee.table._winners is None and (remaining := referee.turns.remaining):
            results = attempt(promises.ANSWERS, trial.own("score"), referee.results)
            winners = [standing.seat for standing in results if standing.won]
            self._an_eliminated_seat_won |= set(winners).isdisjoint(remaining)

    def notes(self, game: Game, bench: Bench) -> Iterator[str]:
        if self._turn_passed == {False}:
            yield "In every match one seat made all the moves. Call table.turns.advance()."
        if self._an_eliminated_seat_won:
            yield (
                "An eliminated seat beat one that was left, since the scores alone decide the "
                "ranks. If it should not, end with table.end(table.turns.remaining)."
            )
        offered = {move.split(" ")[0] for move in bench.moves}
        for word in sorted({move.split(" ")[0] for move in bench.drawn_moves} - offered):
            if near := get_close_matches(word, offered, n=1, cutoff=0.7):
                yield f'draw() gives the move "{word}", which was never legal. Is it "{near[0]}"?'
        own = [name for name, value in vars(game.rules).items() if callable(value)]
        for name in OPTIONAL:
            near = get_close_matches(name, own, n=1, cutoff=0.85)
            if near and not is_written(game.rules, name) and not near[0].startswith("_"):
                yield f"The engine never calls {near[0]}(). Is it meant to be {name}()?"
