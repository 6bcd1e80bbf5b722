"""Noticing two decks in one pack: bots then imagine cards in piles that never hold their kind."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from boardgame.game import Dice
from boardgame.game.piles import EVERYONE, Pile
from boardgame.game.rules import is_written
from boardgame.testing import promises
from boardgame.testing.promises import attempt
from boardgame.testing.snapshots import Route, format_route
from boardgame.testing.trial import Trial
from boardgame.words import clip

MATCHES_PER_CARD = 4  # on average, before a deck counts as known in full


class Packs:
    """A deck is the cards of those hidden piles that real play links, by a card that both held."""

    def __init__(self) -> None:
        self._real: dict[Route, set[Any]] = defaultdict(set)
        self._imagined: dict[Route, set[Any]] = defaultdict(set)
        self._seeds: dict[Any, set[int]] = defaultdict(set)  # by card: the matches that had it

    def note(self, trial: Trial) -> None:
        referee, game = trial.referee, trial.game
        if game.writes_view or is_written(game.rules, "imagine") or not referee.active:
            return
        piles = list(_hidden_piles(trial, referee.state))
        for route, pile in piles:
            self._real[route].update(pile)
            for card in pile:
                self._seeds[card].add(trial.scenario.seed)
        if len(piles) > 1:
            arguments = referee.imagined_state, referee.active[0], Dice(trial.rng())
            for route, pile in _hidden_piles(trial, attempt(promises.IMAGINES, None, *arguments)):
                self._imagined[route].update(pile)

    def notes(self) -> Iterator[str]:
        decks = [(routes, cards) for routes, cards in self._decks() if self._is_known(cards)]
        for at, (routes, _) in enumerate(decks):
            for others, cards in decks[at + 1 :]:
                for route in routes:
                    if strays := self._imagined[route] & cards:
                        yield (
                            f"Bots imagine {clip(min(map(repr, strays)))} of "
                            f"{format_route(others[0])} in {format_route(route)}, but no real "
                            "match mixed their cards. If they are two decks, give the piles of "
                            'each a pack of their own: Pile(..., pack="name").'
                        )
                        return

    def _decks(self) -> list[tuple[list[Route], set[Any]]]:
        decks: list[tuple[list[Route], set[Any]]] = []
        for route, cards in self._real.items():
            linked = [deck for deck in decks if deck[1] & cards]
            routes = [one for its_routes, _ in linked for one in its_routes]
            decks = [deck for deck in decks if deck not in linked]
            decks.append(([*routes, route], cards.union(*(its for _, its in linked))))
        return decks

    def _is_known(self, cards: set[Any]) -> bool:
        return sum(len(self._seeds[card]) for card in cards) >= MATCHES_PER_CARD * len(cards)


def _hidden_piles(trial: Trial, state: Any) -> Iterator[tuple[Route, Pile[Any]]]:
    for route, value in trial.context.snapshots.walk(state):
        if isinstance(value, Pile) and value._seen != EVERYONE:
            yield route, value
