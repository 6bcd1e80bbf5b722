"""What a simulation plays: any of its games follows from the job and the game's number."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, Self, cast

from attrs import evolve, field, frozen

from boardgame.analysis.simulation.bot_matches import BotMatches, Outcome
from boardgame.analysis.simulation.opening import Opening
from boardgame.analysis.simulation.pairs import Pairs, figures_of
from boardgame.analysis.simulation.probing import GAMES_TRIED, GivenOpening, settle_opening
from boardgame.analysis.simulation.sweep import (
    Combination,
    SetupWith,
    Sweep,
    combinations_of,
)
from boardgame.analysis.simulation.tally import Tally
from boardgame.compiling.cache import current_build
from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.inputs.values import checked_count, is_list, whole
from boardgame.match.match import Match
from boardgame.play.kinds import Entrant, bot_names, find_bot, with_functions
from boardgame.play.lookalikes import looks_taken
from boardgame.play.names import LONGEST_NAME, clean_name, find_seat, seat_names, split_player
from boardgame.play.plan import make_plan
from boardgame.play.seeds import checked_seed
from boardgame.plugins.registry import Registry

USUAL_PLAYERS = 4

NamedBot = tuple[str | None, str]  # its name, if it was given one, and its kind


@frozen
class Condition:
    """What is played, and by whom: the whole of a run, or one combination of its sweep."""

    setup: Any
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    parts: Mapping[str, Any]  # the names of those that are not left to the game
    first: int | str = 0  # a seat, or the name of a player who starts wherever they sit
    values: tuple[tuple[str, str], ...] = ()  # each swept key with its value, as typed
    change: str | None = None  # the same, in one line
    opening: Opening = field(factory=Opening)


@frozen(kw_only=True)
class Job:
    """The games to play, numbered from 1. A sweep plays each number once in every condition."""

    registry: Registry
    game: str
    conditions: tuple[Condition, ...]
    seed: int
    max_moves: int
    metrics: bool = False
    moves: bool = False
    runners: dict[tuple[int, ...], BotMatches] = field(init=False, factory=dict)  # made so far

    def __attrs_post_init__(self) -> None:
        for condition in range(len(self.conditions)):
            self.runner(1, condition)  # which refuses what cannot be played

    @property
    def setups(self) -> tuple[Condition, ...]:
        """The conditions that get results of their own."""
        return self.conditions

    def with_openings(self, given: Sequence[GivenOpening]) -> Self:
        """Return this job with the opening that was given for each condition, or its default."""
        seeds = [self.seed_of(number) for number in range(1, GAMES_TRIED + 1)]
        conditions = [
            evolve(one, opening=settle_opening(self.runner(1, at).plan, given[at], seeds))
            for at, one in enumerate(self.conditions)
        ]
        return evolve(self, conditions=tuple(conditions))

    def seating(self, number: int, condition: int) -> list[int]:
        """Return the player at each seat. After each game everyone moves on by one seat."""
        seats = len(self.conditions[condition].names)
        return [(seat - number + 1) % seats for seat in range(seats)]

    def play(self, number: int, condition: int, seed: int) -> Outcome:
        return self.runner(number, condition).play(seed, self.max_moves, self.metrics, self.moves)

    def runner(self, number: int, condition: int) -> BotMatches:
        played = self.conditions[condition]
        key = condition, (number - 1) % len(played.names)
        if key not in self.runners:
            seating = self.seating(number, condition)
            names, kinds = [played.names[n] for n in seating], [played.kinds[n] for n in seating]
            self.runners[key] = self._make_runner(played, names, kinds)
        return self.runners[key]

    def tally(self, condition: int, numbers: range, outcomes: Sequence[Outcome]) -> Tally:
        played = self.conditions[condition]
        seats = len(played.names)
        tally = Tally.empty(seats)
        for offset, number in enumerate(numbers[:seats]):
            tally.count(outcomes[offset::seats], self.seating(number, condition))
        if not played.opening.has_chance:
            tally.count_starts(outcomes)
        if self.moves or not played.opening.is_default:
            tally.count_moves(outcomes, openings=not played.opening.is_default)
        return tally

    def pairs(self, numbers: range, outcomes: Sequence[Sequence[Outcome]]) -> list[Pairs]:
        """Compare these games of each later condition with those of the first."""
        if len(self.conditions) < 2:
            return []
        figures = []
        for condition, games in enumerate(outcomes):
            plans = (self.runner(number, condition).plan for number in numbers)
            played = zip(games, plans, strict=True)
            figures.append([figures_of(game, plan.kinds, plan.first) for game, plan in played])
        seats = [len(condition.names) for condition in self.conditions]
        later = range(1, len(seats))
        return [Pairs.of(figures[0], figures[at], seats[at] == seats[0]) for at in later]

    def teams(self, condition: int) -> tuple[tuple[int, ...], ...]:
        return self.runner(1, condition).plan.teams

    def seed_of(self, number: int) -> int:
        return int.from_bytes(blake2b(b"%d/%d" % (self.seed, number), digest_size=8).digest())

    def match(self, number: int, condition: int) -> Match:
        """Play one game again, with its record."""
        runner = self.runner(checked_count("number", number), condition)
        match = runner.begin(self.seed_of(number))
        runner.finish(match, self.max_moves)
        return match

    @property
    def observed(self) -> bool:
        return self.runner(1, 0).observed

    def build(self, warns: bool = False) -> Path | None:
        """Find the build to use. With observers there is none: they would hear a retry twice."""
        return None if self.observed else current_build(self.registry.game(self.game), warns)

    def _make_runner(self, condition: Condition, names: list[str], kinds: list[str]) -> BotMatches:
        first = (
            names.index(condition.first) if isinstance(condition.first, str) else condition.first
        )
        options = {"setup": condition.setup, "first": first, **condition.parts}
        plan = make_plan(self.registry, self.game, names, kinds=kinds, **options)
        return BotMatches(plan, condition.opening)


def plan_job(
    registry: Registry,
    game: str,
    players: int | Sequence[Entrant] | None,
    *,
    setup_with: SetupWith,
    preset: str | None,
    sweep: Sweep | None,
    seed: int | None,
    first: int | str,
    max_moves: int,
    metrics: bool = False,
    moves: bool = False,
    opening: GivenOpening = None,
    seats: int | None = None,
    changes: Sequence[str] = (),
    **parts: str | None,
) -> Job:
    """Make a job, checking all that was asked for before any game is played.

    `setup_with` reads the setup and its house rules, with a preset. The `parts` go before those.
    `seats` is the size of the table for a list of `players`. The `changes` may not be swept.
    """
    rules, given = registry.game(game), []
    if is_list(players):
        entrants = cast(Sequence[Entrant], players)
        seat_names(rules, max(len(entrants), rules.players[0]))  # too few may yet be filled up
        registry, kinds = with_functions(registry, entrants)
        given, players = [read_bot(registry, rules, kind) for kind in kinds], seats if kinds else 0
    options = {"players": players or None, "preset": preset, "opening": opening}
    combinations = combinations_of(registry, game, setup_with, options, parts, sweep, changes)

    def condition_of(one: Combination) -> Condition:
        count: Any = players if one.players is None else one.players
        if count is None:
            count = max(len(given), rules.nearest_count(len(given) or USUAL_PLAYERS, one.setup))
        bots = _filled(registry, rules, given, len(seat_names(rules, count)))
        names = seat_names(rules, named(bots))
        return Condition(
            one.setup,
            names,
            tuple(kind for _, kind in bots),
            one.parts,
            _starter(first, names) if isinstance(first, str) else whole(first),
            one.values,
            one.change,
        )

    return Job(
        registry=registry,
        game=game,
        conditions=tuple(map(condition_of, combinations)),
        seed=seed_for_run(seed),
        max_moves=checked_count("max_moves", max_moves),
        metrics=metrics,
        moves=moves,
    ).with_openings([one.opening or opening for one in combinations])


def seed_for_run(seed: int | None) -> int:
    """Check a run's seed. The default is short enough to type, as it guards no secret."""
    return int.from_bytes(os.urandom(4)) if seed is None else checked_seed(seed)


def _filled(registry: Registry, game: Game, bots: list[NamedBot], seats: int) -> list[NamedBot]:
    """Put the game's default bot in the seats that are left."""
    if seats < len(bots):
        raise InputError(
            "The sweep has a table of {seats}, but {count} bots are named. Name fewer: the "
            "default bot fills the other seats.",
            seats=seats,
            count=len(bots),
        )
    return [*bots, *((None, bot_names(registry, game)[0]) for _ in range(seats - len(bots)))]


def read_bot(registry: Registry, game: Game, player: str) -> NamedBot:
    name, kind = split_player(player)
    if find_bot(registry, game, kind) is None:
        raise InputError(
            'In a simulation every player is a bot, and "{kind}" is not. Choose from: {names}.',
            kind=kind,
            names=bot_names(registry, game),
        )
    return name, kind


def named(bots: Sequence[NamedBot]) -> list[str]:
    """Name the bots. One with no name is called by its kind, with a number if needed."""
    taken = {name for name, _ in bots if name}
    unnamed = Counter(kind for name, kind in bots if not name)
    names = []
    for name, kind in bots:
        stem = kind[: LONGEST_NAME - 4]
        options = [stem] if unnamed[kind] == 1 else []
        options += [f"{stem} {number}" for number in range(1, len(bots) + 1)]
        names.append(name or next(option for option in options if not looks_taken(option, taken)))
        taken.add(names[-1])
    return names


def _starter(first: str, names: Sequence[str]) -> int | str:
    """Read `--first` as a player's name, or else as a seat's number."""
    seat = find_seat(first, names)
    return names[seat] if names[seat].casefold() == clean_name(first).casefold() else seat
