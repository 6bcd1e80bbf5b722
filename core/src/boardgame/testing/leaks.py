"""Hunting for secrets that `imagine` hands to bots.

A part of the state is swapped for what stood there at another time. If one seat's view changes
and another's does not, it is a secret from the second, and its `imagine` must sometimes change it.
"""

from collections import Counter, defaultdict
from copy import deepcopy
from random import Random
from typing import Any

from boardgame.game import Dice, as_json
from boardgame.testing.copies import imagine
from boardgame.testing.exemptions import Exemptions, exemption
from boardgame.testing.places import ABSENT, kind_of, replaced, value_at, view_of
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.snapshots import Route, format_route, is_mutable, parts
from boardgame.testing.trial import Trial
from boardgame.words import clip

PLACES = 6  # looked at in one moment
IMAGININGS = 6
SPARES = 6  # values kept to swap in, for each kind of place
SIGHTINGS = 5  # fewer could be chance
DEEPEST = 8

Secret = tuple[int, int, int | None, str]  # how many play; from whom; whose; the kind of place


class Leaks:
    def __init__(self, exemptions: Exemptions) -> None:
        self._exemptions = exemptions
        self.openings: dict[object, list[Any]] = {}  # states that differ by the dice alone
        self._spares: dict[str, list[Any]] = defaultdict(list)
        self._sightings: Counter[Secret] = Counter()
        self._redealt: set[Secret] = set()
        self._evidence: dict[Secret, str] = {}
        self._places: dict[Secret, Route] = {}

    def hunt(self, trial: Trial) -> None:
        game, referee, rng = trial.game, trial.referee, trial.rng()
        if game.once_public or not game.can_imagine or referee.turns.over:
            return
        seat = rng.choice(referee.active)
        views = [_view(trial, referee.state, one) for one in trial.seats]
        worlds: list[Any] = []
        routes = [_random_route(referee.state, rng) for _ in range(PLACES)]
        for route in dict.fromkeys([*routes, *self._suspects(trial, seat, rng)]):
            value = value_at(referee.state, route)
            if not (route and _holds_something(value)) or self._exemptions.cover(route, value):
                continue
            if not (viewers := self._viewers(trial, seat, route, views, rng)):
                continue
            worlds = worlds or [imagine(trial, seat, Dice(rng)).state for _ in range(IMAGININGS)]
            snapshot = trial.context.snapshots.of
            changed = any(snapshot(value_at(world, route)) != snapshot(value) for world in worlds)
            for viewer in viewers:
                secret = (len(trial.seats), seat, viewer, kind_of(route))
                self._sightings[secret] += 1
                self._places[secret] = route
                if changed:
                    self._redealt.add(secret)
                elif secret not in self._evidence or self._evidence[secret].endswith("None"):
                    self._evidence[secret] = (
                        f"with {len(trial.seats)} playing, after {len(trial.steps)} moves, "
                        f"{format_route(route)} is {clip(repr(value))}"
                    )

    def _suspects(self, trial: Trial, seat: int, rng: Random) -> list[Route]:
        """Places that this seat's `imagine` has so far left alone, which are worth another look."""
        routes = [
            route
            for secret, route in self._places.items()
            if secret[:2] == (len(trial.seats), seat) and secret not in self._redealt
        ]
        return rng.sample(routes, min(len(routes), PLACES))

    def _viewers(
        self, trial: Trial, seat: int, route: Route, views: list[Any], rng: Random
    ) -> list[int | None]:
        """Who sees this place, if the seat does not. `None`: it was dealt, and nobody sees it."""
        state, snapshot = trial.referee.state, trial.context.snapshots.of
        value, spares = value_at(state, route), self._spares[kind_of(route)]
        openings = self.openings[trial.case.preset, len(trial.seats)]
        dealt = [] if parts(value) else [value_at(opening, route) for opening in openings]
        others = [
            s for s in (*spares, *dealt) if s is not ABSENT and snapshot(s) != snapshot(value)
        ]
        if len(others) >= len(spares) or rng.random() < 0.2:
            spares[:] = [*spares[1 - SPARES :], deepcopy(value) if is_mutable(value) else value]
        if not others:
            return []
        try:
            swapped = replaced(state, route, rng.choice(others))
            if _view(trial, swapped, seat) != views[seat]:
                return []
            viewers: list[int | None] = [
                other for other in trial.seats if _view(trial, swapped, other) != views[other]
            ]
        except (Exception, SystemExit):  # no game could reach that state, so its view need not work
            return []
        by_chance = any(snapshot(one) != snapshot(dealt[0]) for one in dealt)
        return viewers or ([None] if by_chance else [])

    def warnings(self) -> list[str]:
        found: dict[str, str] = {}
        never_changed: Counter[str] = Counter()  # at any table, by any seat
        sometimes = {kind for *_, kind in self._redealt}
        for (*_, kind), count in self._sightings.items():
            never_changed[kind] += 0 if kind in sometimes else count
        for secret, count in sorted(self._sightings.items(), key=lambda item: len(item[0][3])):
            _, seat, viewer, kind = secret
            count = max(count, never_changed[kind])
            enough = SIGHTINGS if viewer is not None else 2 * SIGHTINGS
            if count < enough or secret in self._redealt or kind.startswith(tuple(found)):
                continue
            sees = "the dice dealt and nobody sees" if viewer is None else f"seat {viewer} sees"
            found[kind] = (
                f"A bot could read {kind}, which {sees}. Seat {seat} does not see it, yet "
                f"imagine() never changed it in {count * IMAGININGS} tries. For "
                f"example, {self._evidence[secret]}. Deal it afresh in imagine(); or, if all that "
                "the game hides was once public, declare Game(once_public=True). If the seat "
                "can work it out from what it has seen, it is no leak: declare "
                f"{exemption(self._places[secret])}."
            )
        return list(found.values())


def _view(trial: Trial, state: Any, seat: int) -> Any:
    trial.context.charge(VIEW_WORK * 2)
    return as_json(view_of(trial.referee, state, seat))


def _holds_something(value: Any) -> bool:
    """Whether it is not empty. An empty hand is seldom a secret."""
    if isinstance(value, list | tuple | dict):
        return any(_holds_something(item) for _, item in parts(value))
    return value is not ABSENT


def _random_route(value: Any, rng: Random) -> Route:
    """The way to a random place in a state."""
    route: Route = ()
    while (inside := parts(value)) and len(route) < DEEPEST:
        if route and len(inside) < 20 and rng.random() < 0.2 and is_mutable(value):
            break
        key, value = rng.choice(inside)
        route += (key,)
    return route
