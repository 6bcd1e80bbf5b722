"""Hunting for secrets that `view`, `table.say` or `imagine` hands to a player or a bot.

A match is played again with one card changed. The game should treat the card in one way: `view`,
`draw`, the events and `imagine` all show it to a seat, or all hide it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import cycle, pairwise
from random import Random
from traceback import FrameSummary
from typing import Any

from attrs import frozen

from boardgame.game import Dice, Game, as_json
from boardgame.game.piles import Hidden
from boardgame.game.rules import is_written
from boardgame.match.record import Step
from boardgame.play.referee import Referee
from boardgame.plugins.blame import FAILURES
from boardgame.testing import promises
from boardgame.testing.exemptions import Exemptions, exemption
from boardgame.testing.places import kind_of, replaced, value_at, view_of
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import Fault, definition
from boardgame.testing.snapshots import Field, Route, format_route, is_mutable, parts
from boardgame.testing.trial import Context, Scenario, Trial
from boardgame.testing.variations import Said, Twins, Variation, Variations, screen
from boardgame.words import clip
from boardgame.workers.watchdog import Hang

MATCHES, MOVES = 60, 80  # the matches that are kept, and how much of each
VARIATIONS = 20  # of one match at a time
SIGHTINGS, SHARE = 8, 0.9  # with fewer, it could be chance, or a rule that shows some cards
OVERTIME = 4  # times the work, to settle a suspicion
DEEPEST = 6
IMAGININGS = 16  # of each twin; an honest `imagine` keeps both once in 4**16 times at most


@frozen
class Change:
    """A place in the state that a variation changes, and that some seat sees."""

    route: Route
    owner: int | None  # its seat, if it is in a collection with a part for each seat
    value: Any
    gone: Counter[Any]  # the atoms that it holds in the real match alone
    come: Counter[Any]  # and in the varied one alone
    is_card: bool  # whether it holds what was dealt, and not a sum of it
    viewers: set[int]  # whose view shows it
    watchers: set[int]  # whose screen shows it


@frozen
class Leak:
    fault: Fault
    is_proven: bool  # or else an honest game may do the same, and it is only a warning


class Leaks:
    def __init__(self, game: Game, context: Context, exemptions: Exemptions) -> None:
        self._game, self._context, self._exemptions = game, context, exemptions
        self._matches: list[tuple[Scenario, list[Step]]] = []
        self._chances: Counter[object] = Counter()  # by suspicion, how often it could have shown
        self._sightings: Counter[object] = Counter()
        self._suspected: dict[object, tuple[object, Leak]] = {}  # with its culprit
        self._foreseen: dict[str, Leak] = {}  # through `imagine`, by the kind of place
        self._dice = Dice(Random(0))

    def note_match(self, trial: Trial) -> None:
        if len(self._matches) < MATCHES and not self._game.once_public:
            self._matches.append((trial.scenario, trial.steps[:MOVES]))

    def hunt(self, work: float) -> None:
        """Judge variations for so much work. One that the game fails in is left to the probes."""
        began, played = self._context.work, {}
        for number, (scenario, steps) in cycle(enumerate(self._matches)):
            if self._context.work - began > work * (OVERTIME if self._is_undecided() else 1):
                return
            self._context.charge(VIEW_WORK * VARIATIONS)
            with suppress(*FAILURES, Hang):
                if number not in played:
                    played[number] = Variations(scenario, steps, self._context)
                for _ in range(VARIATIONS):
                    if variation := played[number].sample():
                        self._judge(variation)

    def found(self) -> list[Leak]:
        """Return a leak for each culprit. The proven ones come first."""
        found: dict[object, Leak] = {}
        for suspicion, (culprit, leak) in self._suspected.items():
            is_sure = self._sightings[suspicion] >= max(SIGHTINGS, SHARE * self._chances[suspicion])
            if is_sure and (leak.is_proven or culprit not in found):
                found[culprit] = leak
        return sorted([*found.values(), *self._foreseen.values()], key=lambda x: not x.is_proven)

    def _is_undecided(self) -> bool:
        sightings = self._sightings.items()
        return any(SHARE * self._chances[key] <= count < SIGHTINGS for key, count in sightings)

    def _count(self, suspicion: object, culprit: object, leak: Leak | None) -> None:
        self._chances[suspicion] += 1
        if leak:
            self._sightings[suspicion] += 1
            self._suspected.setdefault(suspicion, (culprit, leak))

    def _judge(self, variation: Variation) -> None:
        for twins in variation.twins if self._game.can_imagine else ():
            self._judge_imagine(variation, twins)
        is_open_move = variation.chooser is not None and not variation.is_answer
        if len(variation.real.views) == 1 or not variation.real.referee.active:
            return
        if is_open_move and self._game.writes_view:
            return
        changes = list(self._changes(variation))
        outsiders = set(range(len(variation.real.views))).difference(*(c.viewers for c in changes))
        for change in changes:
            if self._exemptions.cover(change.route, change.value):
                continue
            if variation.chooser is not None and not self._game.writes_view:
                if outsiders:  # a card that is laid face down, and not a claim about it
                    self._judge_events(variation, change, min(outsiders), must_name=True)
            elif variation.chooser is not None:  # a card that is passed, and not one that is played
                if outsiders and change.owner not in (None, variation.chooser):
                    self._judge_events(variation, change, min(outsiders))
            elif variation.is_shuffle or change.owner is not None:
                self._judge_view(variation, change)
                if outsiders:
                    self._judge_events(variation, change, min(outsiders))

    def _judge_imagine(self, variation: Variation, twins: Twins) -> None:
        """Find what `imagine` always gets right, though the seat has no way to know it."""
        referees = twins.real, twins.varied
        states = [self._context.snapshots.of(referee.state) for referee in referees]
        routes = [
            route
            for route in _differences(states[0], states[1])
            if not self._exemptions.cover(route, value_at(states[0], route))
        ]
        for referee, state in zip(referees, states, strict=True):
            routes = self._kept_by_imagine(referee, twins.seat, state, routes)
        for route in routes[:1]:
            one, other = (clip(repr(value_at(state, route))) for state in states)
            remedy = (
                "Deal it afresh in imagine()"
                if is_written(self._game.rules, "imagine")
                else "Keep every card that it could be in a Pile of the same pack"
            )
            detail = (
                f"A bot could read {kind_of(route)}. In two matches that seat {twins.seat} cannot "
                f"tell apart, {format_route(route)} is {one} and {other}, and imagine() always "
                f"keeps it. {remedy}. If it is no secret, declare "
                f"{exemption(route)}."
            )
            lines = definition(getattr(self._game.rules, "imagine", None))
            steps = variation.steps[: twins.played]
            fault = Fault(promises.KEEPS_SECRETS, detail, lines, variation.scenario, steps)
            leak = Leak(fault, is_proven=twins.is_seen or variation.chooser is None)
            if kind_of(route) not in self._foreseen or not self._foreseen[kind_of(route)].is_proven:
                self._foreseen[kind_of(route)] = leak

    def _kept_by_imagine(
        self, referee: Referee, seat: int, state: Any, routes: list[Route]
    ) -> list[Route]:
        """Return those places in `state`, a snapshot, that the seat's `imagine` never changes."""
        for _ in range(IMAGININGS):
            if routes:
                self._context.charge(VIEW_WORK)
                world = self._context.snapshots.of(referee.imagine(seat, self._dice).state)
                routes = [r for r in routes if value_at(world, r) == value_at(state, r)]
        return routes

    def _judge_events(
        self, variation: Variation, change: Change, outsider: int, must_name: bool = False
    ) -> None:
        """Find the lines that say something else when a card that only some see is another."""
        real, varied = variation.real.said, variation.varied.said
        for lines in dict.fromkeys(said.lines for said in real):
            one, other = ([s for s in events if s.lines == lines] for events in (real, varied))
            pairs = zip(one, other, strict=True) if len(one) == len(other) else ()
            said, instead = next(((a, b) for a, b in pairs if a.content != b.content), (None, None))
            suspicion, leak = (lines, exemption(change.route), variation.chooser is None), None
            if (
                said
                and instead
                and said.shown == instead.shown
                and change.is_card
                and variation.lasts
            ):
                named = _values(said.content) - _values(instead.content)
                if named & change.come and not named & change.gone:
                    continue  # it names the card that this one changed places with
                if named & change.gone or not must_name:
                    fault = _event_fault(variation, change, outsider, said)
                    is_unused = said.text == instead.text  # programs get it, and people do not
                    leak = Leak(fault, is_unused or self._is_secret(variation, change, outsider))
            self._count(suspicion, lines[0], leak)

    def _is_secret(self, variation: Variation, change: Change, outsider: int) -> bool:
        """A view may leave out what all have heard. A secret is a hand that `imagine` redeals."""
        snapshot, referee = self._context.snapshots.of, variation.real.referee
        piles = (value_at(stage.referee.state, change.route) for stage in variation.stages)
        return (
            self._game.can_imagine
            and not _are_discards([_atoms(snapshot(pile)) for pile in piles])
            and not self._kept_by_imagine(
                referee, outsider, snapshot(referee.state), [change.route]
            )
        )

    def _judge_view(self, variation: Variation, change: Change) -> None:
        """Find the views that show a card which `draw` or `table.tell` keeps from their seats."""
        real, varied, owner = variation.real, variation.varied, change.owner
        hearers = {seat for seat, heard in enumerate(real.heard) if heard != varied.heard[seat]}
        deaf = change.viewers - hearers - {owner}

        def count(hider: str, outsiders: set[int], is_proven: bool) -> None:
            leak = None
            if outsiders and change.is_card:
                detail = (
                    f"view() shows {kind_of(change.route)} to other seats, though {hider} from "
                    f"them. Seat {min(outsiders)}'s view gives away that "
                    f"{format_route(change.route)} is {clip(repr(change.value))}. Bots and "
                    "programs get the whole view. Put only the seat's own in view(), and deal the "
                    "others afresh in imagine(). If it is open on purpose, declare "
                    f"{exemption(change.route)}."
                )
                leak = Leak(_fault(variation, detail, definition(self._game.rules.view)), is_proven)
            self._count((hider, exemption(change.route)), exemption(change.route), leak)

        if self._game.draw:
            is_hand = variation.is_shuffle and owner is not None  # a roll that is said is public
            blind = (change.viewers if is_hand else deaf) - change.watchers - {owner}
            count("draw() hides it", blind if change.watchers else set(), bool(blind & deaf))
        if owner in real.told:
            is_drawn = self._game.draw is not None and deaf <= change.watchers
            count("table.tell() keeps it", deaf if owner in hearers else set(), not is_drawn)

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
                    gone, come = before - after, after - before
                    yield Change(route, owner, old, gone, come, is_card, viewers, watchers)


def _fault(variation: Variation, detail: str, lines: list[FrameSummary]) -> Fault:
    return Fault(promises.KEEPS_SECRETS, detail, lines, variation.scenario, variation.steps)


def _event_fault(variation: Variation, change: Change, outsider: int, said: Said) -> Fault:
    (file, line), call = said.lines[0], "table.say" if said.shown is None else "table.pause"
    is_pile = isinstance(change.value, Hidden)
    remedy = "call its show() first" if is_pile else f"declare {exemption(change.route)}"
    detail = (
        f"{call}() tells everyone what goes into {kind_of(change.route)}, which the view hides "
        f'from other seats. Seat {outsider} hears "{clip(said.text, 100)}", with all its facts, '
        f"from {file}, line {line}. Use table.tell(seat, ...) there, and {call}() for what all "
        f"may know. If it is shown on purpose, {remedy}."
    )
    return _fault(variation, detail, [FrameSummary(file, line, call)])


def _differences(one: Any, other: Any, route: Route = ()) -> Iterator[Route]:
    """Yield the innermost places at which two snapshots differ."""
    ours, theirs = dict(parts(one)), dict(parts(other))
    if ours and ours.keys() == theirs.keys():
        for key in ours:
            if ours[key] != theirs[key]:
                yield from _differences(ours[key], theirs[key], (*route, key))
    elif route:
        yield route


def _places(
    value: Any, seats: int, route: Route = (), owner: int | None = None
) -> Iterator[tuple[Route, int | None]]:
    """Yield each field of a state, or each seat's part of it, with the seat that owns it."""
    inside = parts(value) if len(route) < DEEPEST and not isinstance(value, Hidden) else []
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
    """Count the numbers and strings in a snapshot. `{"wood": 2}` counts as two of "wood"."""
    atoms: Counter[Any] = Counter()
    if not isinstance(snapshot, list | tuple | dict):
        return Counter([snapshot])
    for key, item in parts(snapshot):
        if isinstance(snapshot, dict) and not isinstance(key, Field):
            atoms[key] += item if isinstance(item, int) else 1
        atoms += _atoms(item)
    return atoms


def _values(data: Any) -> Counter[Any]:
    """Count the numbers and strings in JSON data, without its keys."""
    items = data.values() if isinstance(data, dict) else data
    is_nested = isinstance(data, dict | list | tuple)
    return sum(map(_values, items), Counter()) if is_nested else Counter([data])


def _are_discards(piles: list[Counter[Any]]) -> bool:
    """Whether a pile starts empty, and then only grows or is cleared whole."""
    return not piles[0] and all(old <= new or not new for old, new in pairwise(piles))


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
