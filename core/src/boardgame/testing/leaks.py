"""Hunting for secrets that `imagine` hands to bots.

A part of the state is swapped for what stood there at another time. If one seat's view changes
and another's does not, it is a secret from the second, and its `imagine` must sometimes change it.
"""

from collections import Counter, defaultdict
from copy import copy, deepcopy
from random import Random
from typing import Any

from boardgame.game import Dice, as_json
from boardgame.testing.copies import imagine
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.snapshots import Field, Route, format_route, is_mutable, parts
from boardgame.testing.trial import Trial
from boardgame.words import clip

PLACES = 6  # looked at in one moment
IMAGININGS = 6
SPARES = 6  # values kept to swap in, for each kind of place
SIGHTINGS = 5  # fewer could be chance
DEEPEST = 8
_ABSENT = object()

Secret = tuple[int, int, int | None, str]  # how many play; from whom; whose; the kind of place


class Leaks:
    def __init__(self) -> None:
        self.openings: dict[object, list[Any]] = {}  # states that differ by the dice alone
        self._spares: dict[str, list[Any]] = defaultdict(list)
        self._sightings: Counter[Secret] = Counter()
        self._redealt: set[Secret] = set()
        self._evidence: dict[Secret, str] = {}
        self._places: dict[Secret, Route] = {}

    def hunt(self, trial: Trial) -> None:
        game, referee, rng = trial.game, trial.referee, trial.rng()
        if game.once_public or not game._can_imagine or referee.turns.over:
            return
        seat = rng.choice(referee.active)
        views = [_view(trial, referee.state, one) for one in trial.seats]
        worlds: list[Any] = []
        routes = [_random_route(referee.state, rng) for _ in range(PLACES)]
        for route in dict.fromkeys([*routes, *self._suspects(trial, seat, rng)]):
            if not (route and _holds_something(_at(referee.state, route))):
                continue
            if not (viewers := self._viewers(trial, seat, route, views, rng)):
                continue
            worlds = worlds or [imagine(trial, seat, Dice(rng)).state for _ in range(IMAGININGS)]
            value, snapshot = _at(referee.state, route), trial.context.snapshots.of
            changed = any(snapshot(_at(world, route)) != snapshot(value) for world in worlds)
            for viewer in viewers:
                secret = (len(trial.seats), seat, viewer, _kind(route))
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
        value, spares = _at(state, route), self._spares[_kind(route)]
        openings = self.openings[trial.case.preset, len(trial.seats)]
        dealt = [] if parts(value) else [_at(opening, route) for opening in openings]
        others = [
            s for s in (*spares, *dealt) if s is not _ABSENT and snapshot(s) != snapshot(value)
        ]
        if len(others) >= len(spares) or rng.random() < 0.2:
            spares[:] = [*spares[1 - SPARES :], deepcopy(value) if is_mutable(value) else value]
        if not others:
            return []
        try:
            swapped = _with(state, route, rng.choice(others))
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
                "the game hides was once public, declare Game(once_public=True). It is no leak "
                "if the seat can work it out from what it has seen."
            )
        return list(found.values())


def _view(trial: Trial, state: Any, seat: int) -> Any:
    trial.context.charge(VIEW_WORK * 2)
    return as_json(trial.referee.copy(Dice(Random(0)), state).view(seat))


def _holds_something(value: Any) -> bool:
    """Whether it is not empty. An empty hand is seldom a secret."""
    if isinstance(value, list | tuple | dict):
        return any(_holds_something(item) for _, item in parts(value))
    return value is not _ABSENT


def _random_route(value: Any, rng: Random) -> Route:
    """The way to a random place in a state."""
    route: Route = ()
    while (inside := parts(value)) and len(route) < DEEPEST:
        if route and len(inside) < 20 and rng.random() < 0.2 and is_mutable(value):
            break
        key, value = rng.choice(inside)
        route += (key,)
    return route


def _kind(route: Route) -> str:
    keys = (format_route((key,), "") if isinstance(key, str) else "[...]" for key in route)
    return "self" + "".join(keys)


def _at(value: Any, route: Route) -> Any:
    for key in route:
        value = next((item for name, item in parts(value) if name == key), _ABSENT)
    return value


def _with(value: Any, route: Route, new: Any) -> Any:
    """A value that is the same but for one place. The original stays as it is."""
    if not route:
        return new
    key, inner = route[0], _with(_at(value, route[:1]), route[1:], new)
    if isinstance(value, tuple):
        items = [*value[:key], inner, *value[key + 1 :]]
        return getattr(value, "_make", tuple)(items)
    twin = copy(value)
    if isinstance(key, Field):
        object.__setattr__(twin, key, inner)
    else:
        twin[key] = inner
    return twin
