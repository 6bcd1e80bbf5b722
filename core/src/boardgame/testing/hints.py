"""Hints about likely mistakes that break no promise."""

from collections.abc import Iterator
from difflib import get_close_matches

from boardgame.game import Game
from boardgame.game.rules import OPTIONAL, is_written
from boardgame.testing import promises
from boardgame.testing.promises import attempt
from boardgame.testing.trial import Context, Trial


class Hints:
    def __init__(self) -> None:
        self._turn_passed: set[bool] = set()
        self._an_eliminated_seat_won = False

    def note_match(self, trial: Trial) -> None:
        """Take note of a finished match, unless a forfeit passed the turn for the game."""
        referee = trial.referee
        if len(trial.seats) == 1 or referee.leavers:
            return
        self._turn_passed.add(len({seat for seat, _ in trial.steps}) > 1)
        if referee.table._winners is None and (remaining := referee.turns.remaining):
            results = attempt(promises.ANSWERS, trial.own("score"), referee.results)
            winners = [standing.seat for standing in results if standing.won]
            self._an_eliminated_seat_won |= set(winners).isdisjoint(remaining)

    def notes(self, game: Game, context: Context) -> Iterator[str]:
        if self._turn_passed == {False}:
            yield "In every match one seat made all the moves. Call table.turns.advance()."
        if self._an_eliminated_seat_won:
            yield (
                "An eliminated seat beat one that was left, since the scores alone decide the "
                "ranks. If it should not, end with table.end(table.turns.remaining)."
            )
        offered = {move.split(" ")[0] for move in context.moves}
        for word in sorted({move.split(" ")[0] for move in context.drawn_moves} - offered):
            if near := get_close_matches(word, offered, n=1, cutoff=0.7):
                yield f'draw() gives the move "{word}", which was never legal. Is it "{near[0]}"?'
        own = [name for name, value in vars(game.rules).items() if callable(value)]
        for name in OPTIONAL:
            near = get_close_matches(name, own, n=1, cutoff=0.85)
            if near and not is_written(game.rules, name) and not near[0].startswith("_"):
                yield f"The engine never calls {near[0]}(). Is it meant to be {name}()?"
