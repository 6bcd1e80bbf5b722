"""Hints about likely mistakes that break no promise."""

from collections.abc import Iterator
from difflib import get_close_matches

from boardgame.game import Game
from boardgame.game.rules import OPTIONAL, is_written
from boardgame.testing import promises
from boardgame.testing.promises import attempt
from boardgame.testing.trial import Context, Trial

MOST_MOVES = 10_000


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
            deserving = (*remaining, *referee.turns._finished)
            self._an_eliminated_seat_won |= set(winners).isdisjoint(deserving)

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
        words = {word.casefold(): word for word in context.legal_words}
        strays = sorted(context.drawn_picks - context.legal_words)
        if strays and context.drawn_picks.isdisjoint(context.legal_words):
            near = get_close_matches(strays[0].casefold(), words, n=1)
            yield (
                f'draw() gives picks such as "{strays[0]}", but none was ever a word of a legal '
                "move, so nothing lights up." + (f' Is it "{words[near[0]]}"?' if near else "")
            )
        if context.most_moves > MOST_MOVES:
            yield (
                f"A position had {context.most_moves:,} moves. Past {MOST_MOVES:,} the tables grow "
                "slow: make it two moves of the same seat."
            )
        own = [name for name, value in vars(game.rules).items() if callable(value)]
        for name in OPTIONAL:
            near = get_close_matches(name, own, n=1, cutoff=0.85)
            if near and not is_written(game.rules, name) and not near[0].startswith("_"):
                yield f"The engine never calls {near[0]}(). Is it meant to be {name}()?"
