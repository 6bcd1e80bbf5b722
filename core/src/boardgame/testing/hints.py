"""Hints about likely mistakes that break no promise."""

import re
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
        yield from _misspelt_moves(context)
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


def _misspelt_moves(context: Context) -> Iterator[str]:
    """Drawn moves that were never legal, and are close to one that was.

    One such as "a3-b4", written as legal ones are, may just not have come up. It counts only if
    every scene has it, and none has the legal one.
    """
    legal, drawn = context.legal_verbs, context.drawn_verbs
    notations = {_notation(word) for word in legal}
    for word in sorted(drawn.keys() - legal):
        meant = legal
        if _notation(word) in notations:
            is_always_drawn = drawn[word] == context.tried["scenes to move in"]
            meant = legal - drawn.keys() if is_always_drawn else set()
        if near := get_close_matches(word, meant, n=1, cutoff=0.7):
            yield f'draw() gives the move "{word}", which was never legal. Is it "{near[0]}"?'


def _notation(word: str) -> frozenset[str]:
    """Its words and signs, without numbers and coordinates."""
    return frozenset(re.findall(r"[^\W\d]{3,}|\W", word))
