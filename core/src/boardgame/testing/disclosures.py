"""Hunting for secrets that `view` or `table.say` hands to the other players.

A match is played again with one card changed. Where the card first shows, the game should treat
it in one way: `view`, `draw` and the events all show it to a seat, or all hide it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

from attrs import frozen

from boardgame.game import Dice, Game, as_json
from boardgame.plugins.blame import FAILURES
from boardgame.testing.exemptions import Exemptions, exemption
from boardgame.testing.places import kind_of, replaced, value_at, view_of
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import SeatMove
from boardgame.testing.snapshots import Field, Route, format_route, is_mutable, parts
from boardgame.testing.trial import Case, Context, Trial
from boardgame.testing.variations import Variation, Variations, screen
from boardgame.words import clip
from boardgame.workers.watchdog import Hang

MATCHES, MOVES = 60, 80  # the matches that are kept, and how much of each
VARIATIONS = 20  # of one match at a time
SIGHTINGS, SHARE = 8, 0.9  # with fewer, it could be chance, or a rule that shows some cards
OVERTIME = 4  # times the work, to settle a suspicion
DEEPEST = 6

_HAND = re.compile(r"(?<![a-z])(hands?|racks?|secrets?|hidden)(?![a-z])")


@frozen
class Change:
    """A place in the state that a variation changes, and that some seat sees."""

    route: Route
    owner: int | None  # if it is in a collection with a part for each seat
    value: Any
    is_card: bool  # it holds what was dealt, and not a tally of it
    viewers: set[int]  # whose view shows it
    watchers: set[int]  # whose screen shows it


class Disclosures:
    def __init__(self, game: Game, context: Context, exemptions: Exemptions) -> None:
        self._game, self._context, self._exemptions = game, context, exemptions
        self._matches: list[tuple[Case, list[SeatMove]]] = []
        self._chances: Counter[object] = Counter()  # by suspicion, how often it could have shown
        self._sightings: Counter[object] = Counter()
        self._warnings: dict[object, tuple[object, str]] = {}  # its culprit, and the words
        self._imagine_deals = False

    def note_match(self, trial: Trial) -> None:
        if len(trial.seats) > 1 and len(self._matches) < MATCHES and not self._game.once_public:
            self._matches.append((trial.case, trial.steps[:MOVES]))

    def hunt(self, work: float) -> None:
        """A variation that the game fails in is dropped: finding faults is the probes' job."""
        began, played = self._context.work, {}
        for number, (case, steps) in cycle(enumerate(self._matches)):
            if self._context.work - began > work * (OVERTIME if self._is_undecided() else 1):
                return
            self._context.charge(VIEW_WORK * VARIATIONS)
            with suppress(*FAILURES, Hang):
                if number not in played:
                    played[number] = Variations(case, steps, self._context)
                for _ in range(VARIATIONS):
                    if (variation := played[number].sample()) and variation.real.referee.active:
                        self._judge(variation)

    def warnings(self) -> list[str]:
        found: dict[object, str] = {}
        for suspicion, (culprit, warning) in self._warnings.items():
            if self._sightings[suspicion] >= max(SIGHTINGS, SHARE * self._chances[suspicion]):
                found.setdefault(culprit, warning)
        return list(found.values())

    def _is_undecided(self) -> bool:
        sightings = self._sightings.items()
        return any(SHARE * self._chances[key] <= count < SIGHTINGS for key, count in sightings)

    def _count(self, suspicion: object, culprit: object, warning: str | None) -> None:
        self._chances[suspicion] += 1
        if warning:
            self._sightings[suspicion] += 1
            self._warnings.setdefault(suspicion, (culprit, warning))

    def _judge(self, variation: Variation) -> None:
        changes = list(self._changes(variation))
        outsiders = set(range(len(variation.real.views))).difference(*(c.viewers for c in changes))
        for change in changes:
            if self._exemptions.cover(change.route, change.value):
                continue
            if variation.chooser is not None:  # a card that is passed, and not one that is played
                if outsiders and change.owner not in (None, variation.chooser):
                    self._judge_events(variation, change, min(outsiders))
            elif variation.is_shuffle or change.owner is not None:
                self._judge_view(variation, change)
                if outsiders:
                    self._judge_events(variation, change, min(outsiders))

    def _judge_events(self, variation: Variation, change: Change, outsider: int) -> None:
        """Does a line say something else when a card that only some see is another?"""
        real, varied = variation.real.said, variation.varied.said
        for lines in dict.fromkeys(said.lines for said in real):
            one, other = ([s for s in events if s.lines == lines] for events in (real, varied))
            pairs = zip(one, other, strict=True) if len(one) == len(other) else ()
            text = next((a.text for a, b in pairs if a.content != b.content), None)
            warning = None
            if text is not None and change.is_card and variation.lasts:
                file, line = lines[0]
                warning = (
                    f"table.say() tells everyone what goes into {kind_of(change.route)}, which "
                    f"view() hides from other seats. {_when(variation)}, seat {outsider} hears "
                    f'"{clip(text, 100)}", with all its facts, from {file}, line {line}. Use '
                    "table.tell(seat, ...) there, and table.say() for what all may know. If it "
                    f"is shown on purpose, declare {exemption(change.route)}."
                )
            suspicion = lines, exemption(change.route), variation.chooser is None
            self._count(suspicion, lines[0], warning)

    def _judge_view(self, variation: Variation, change: Change) -> None:
        """Does a view show a card that the rest of the game treats as another seat's secret?"""
        real, varied, owner = variation.real, variation.varied, change.owner
        hearers = {seat for seat, heard in enumerate(real.heard) if heard != varied.heard[seat]}
        deaf = change.viewers - hearers - {owner}

        def count(reason: str, outsiders: set[int]) -> None:
            warning = None
            if outsiders and change.is_card:
                warning = (
                    f"view() shows {kind_of(change.route)} to other seats, {reason}. "
                    f"{_when(variation)}, seat {min(outsiders)}'s view gives away that "
                    f"{format_route(change.route)} is {clip(repr(change.value))}. Bots and "
                    "programs get the whole view. Put only the seat's own in view(), and deal the "
                    "others afresh in imagine(). If it is open on purpose, declare "
                    f"{exemption(change.route)}."
                )
            self._count((reason, exemption(change.route)), exemption(change.route), warning)

        if self._game.draw:
            is_hand = variation.is_shuffle and owner is not None  # a roll that is said is public
            blind = (change.viewers if is_hand else deaf) - change.watchers - {owner}
            count("though draw() hides it from them", blind if change.watchers else set())
        elif owner is not None and _is_named_as_a_hand(change):
            unmeant = deaf and not self._is_imagined_with_care(variation)
            count("so everyone plays with an open hand", deaf if unmeant else set())
        if owner in real.told:
            reason = "though table.tell() keeps it from them"
            count(reason, deaf if owner in hearers else set())

    def _is_imagined_with_care(self, variation: Variation) -> bool:
        """Whether `imagine` is more than a copy. Then its author has chosen what is secret."""
        referee, snapshot = variation.real.referee, self._context.snapshots.of
        if self._game.can_imagine and not self._imagine_deals:
            dice = Dice(Random(self._context.work))
            imagined = referee.imagine(referee.active[0], dice).state
            self._imagine_deals = snapshot(imagined) != snapshot(referee.state)
        return self._imagine_deals

    def _changes(self, variation: Variation) -> Iterator[Change]:
        referee, context = variation.real.referee, self._context
        snapshot, seats = context.snapshots.of, len(variation.real.views)
        for route, owner in _places(referee.state, seats):
            old = value_at(referee.state, route)
            new = value_at(variation.varied.referee.state, route)
            before, after = _atoms(snapshot(old)), _atoms(snapshot(new))
            if before == after:  # at most the order has changed
                continue
            context.charge(VIEW_WORK * 2 * seats)
            state, viewers, watchers = replaced(referee.state, route, new), set(), set()
            with suppress(*FAILURES):  # no game could reach that state, so its view need not work
                for seat in range(seats):
                    if as_json(view := view_of(referee, state, seat)) != variation.real.views[seat]:
                        viewers.add(seat)
                        shown = screen(referee, referee.view(seat), seat, context)
                        if screen(referee, view, seat, context) != shown:
                            watchers.add(seat)
                outcomes = _atoms(snapshot(variation.outcomes))
                is_card = _is_card(old, before, after, outcomes, variation.is_shuffle)
                if viewers:
                    yield Change(route, owner, old, is_card, viewers, watchers)


def _when(variation: Variation) -> str:
    seats, moves = len(variation.real.views), variation.moves
    when = f"after {moves} move{'s' * (moves > 1)}" if moves else "at the start"
    return f"With {seats} playing, {when}"


def _is_named_as_a_hand(change: Change) -> bool:
    """With no drawing to go by, only its name tells a hand from an army or a row of houses."""
    names = " ".join(key.lower() for key in change.route if isinstance(key, str))
    is_pile = isinstance(change.value, list | set | dict)
    return bool(_HAND.search(names)) or (is_pile and "cards" in names.split())


def _places(
    value: Any, seats: int, route: Route = (), owner: int | None = None
) -> Iterator[tuple[Route, int | None]]:
    """A state's fields, each cut into the seats' parts if it has them, and whose each is."""
    inside = parts(value) if len(route) < DEEPEST else []
    is_record = bool(inside) and all(isinstance(key, str) for key, _ in inside)
    is_object = is_record and isinstance(inside[0][0], Field)
    if route and owner is None and len(inside) == seats and not is_object:
        for index, (key, item) in enumerate(inside):
            seat = key if key in range(seats) else index
            yield from _places(item, seats, (*route, key), seat)
    elif is_record and (
        not route or (is_object and is_mutable(value)) or any(parts(item) for _, item in inside)
    ):
        for key, item in inside:
            yield from _places(item, seats, (*route, key), owner)
    else:
        yield route, owner


def _atoms(snapshot: Any) -> Counter[Any]:
    """The numbers and strings in a snapshot. `{"wood": 2}` counts as two of "wood"."""
    atoms: Counter[Any] = Counter()
    if not isinstance(snapshot, list | tuple | dict):
        return Counter([snapshot])
    for key, item in parts(snapshot):
        if isinstance(snapshot, dict) and not isinstance(key, Field):
            atoms[key] += item if isinstance(item, int) else 1
        atoms += _atoms(item)
    return atoms


def _is_card(
    value: Any, before: Counter[Any], after: Counter[Any], outcomes: Counter[Any], is_shuffle: bool
) -> bool:
    """Whether a place holds the outcome itself or an item that it picked, and not a sum."""
    gone, come = before - after, after - before
    matches = (gone & outcomes, come & outcomes)
    if any(matches) if is_shuffle else all(matches):
        return True
    if isinstance(value, Mapping | int | float) or gone.total() != come.total():
        return False
    are_distinct = len(before) == before.total()
    return gone.total() == 1 or are_distinct or any(isinstance(atom, str) for atom in gone)
