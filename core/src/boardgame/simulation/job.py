"""What a simulation plays: any of its games follows from the job and the game's number."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, cast

from attrs import field, frozen

from boardgame.compiling.cache import current_build
from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.inputs.values import checked_count, is_list, length, whole
from boardgame.match.match import Match
from boardgame.play.kinds import Entrant, bot_names, find_bot, with_functions
from boardgame.play.lookalikes import looks_taken
from boardgame.play.names import LONGEST_NAME, clean_name, find_seat, seat_names, split_player
from boardgame.play.plan import make_plan
from boardgame.play.seeds import checked_seed
from boardgame.plugins.registry import Registry
from boardgame.simulation.bot_matches import BotMatches
from boardgame.simulation.sweep import Variant, variants_of

USUAL_PLAYERS = 4


@frozen(kw_only=True)
class Job:
    """The games to play, numbered from 1. A sweep plays each number once in every variant."""

    registry: Registry
    game: str
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    variants: tuple[Variant, ...]
    seed: int
    first: int | str  # a seat, or the name of a player who starts wherever they sit
    parts: Mapping[str, Any]  # the names of the `turn_order`, `scoring` and `dice`
    max_moves: int
    runners: list[list[BotMatches]] = field(init=False)  # by variant, then by rotation

    @runners.default
    def _runners(self) -> list[list[BotMatches]]:
        numbers = range(1, len(self.names) + 1)
        return [[self._make_runner(variant, n) for n in numbers] for variant in self.variants]

    def seating(self, number: int) -> list[int]:
        """The player at each seat. After each game everyone moves on to the next seat."""
        seats = len(self.names)
        return [(seat - number + 1) % seats for seat in range(seats)]

    def runner(self, number: int, variant: int) -> BotMatches:
        return self.runners[variant][(number - 1) % len(self.names)]

    def teams(self, change: str | None = None) -> tuple[tuple[int, ...], ...]:
        """The teams of the variant with this change, or those that all the variants share."""
        pairs = zip(self.variants, self.runners, strict=True)
        found = {runners[0].plan.teams for one, runners in pairs if change in (None, one.change)}
        return found.pop() if len(found) == 1 else ()

    def seed_of(self, number: int) -> int:
        return int.from_bytes(blake2b(b"%d/%d" % (self.seed, number), digest_size=8).digest())

    def match(self, number: int, variant: int) -> Match:
        """One game again, with its record."""
        runner = self.runner(checked_count("number", number), variant)
        match = runner.begin(self.seed_of(number))
        runner.finish(match, self.max_moves)
        return match

    @property
    def observed(self) -> bool:
        return self.runners[0][0].observed

    def build(self) -> Path | None:
        """The build to play with. Observers get none, lest they hear a failed batch twice."""
        return None if self.observed else current_build(self.registry.game(self.game))

    def _make_runner(self, variant: Variant, number: int) -> BotMatches:
        seating = self.seating(number)
        names = [self.names[player] for player in seating]
        kinds = [self.kinds[player] for player in seating]
        first = names.index(self.first) if isinstance(self.first, str) else self.first
        options = {"setup": variant.setup, "first": first, "kinds": kinds, **self.parts}
        return BotMatches(make_plan(self.registry, self.game, names, **options))


def plan_job(
    registry: Registry,
    game: str,
    players: int | Sequence[Entrant] | None,
    *,
    setup: Any,
    sweep: Mapping[str, Sequence[Any]] | None,
    seed: int | None,
    first: int | str,
    max_moves: int,
    **parts: str | None,
) -> Job:
    """Make a job, checking all that was asked for before any game is played."""
    if players is None:
        players = registry.game(game)._nearest_count(USUAL_PLAYERS, setup)
    if is_list(players):
        seat_names(registry.game(game), length(players))
        registry, kinds = with_functions(registry, cast(Sequence[Entrant], players))
        bots = [read_bot(registry, registry.game(game), kind) for kind in kinds]
    else:
        seats = len(seat_names(registry.game(game), cast(int, players)))
        bots = [(None, bot_names(registry, registry.game(game))[0])] * seats
    names = seat_names(registry.game(game), _named(bots))
    return Job(
        registry=registry,
        game=game,
        names=names,
        kinds=tuple(kind for _, kind in bots),
        variants=variants_of(registry, game, setup, sweep),
        # Nobody here hunts for the seed, so it can be short enough to type.
        seed=int.from_bytes(os.urandom(4)) if seed is None else checked_seed(seed),
        first=_starter(first, names) if isinstance(first, str) else whole(first),
        parts=parts,
        max_moves=checked_count("max_moves", max_moves),
    )


def read_bot(registry: Registry, game: Game, player: str) -> tuple[str | None, str]:
    name, kind = split_player(player)
    if find_bot(registry, game, kind) is None:
        raise InputError(
            'In a simulation every player is a bot, and "{kind}" is not. Choose from: {names}.',
            kind=kind,
            names=bot_names(registry, game),
        )
    return name, kind


def _named(bots: Sequence[tuple[str | None, str]]) -> list[str]:
    """A bot with no name goes by its kind, with a number if that alone would not tell it."""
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
    """A player's name, or else a seat's number as text."""
    seat = find_seat(first, names)
    return names[seat] if names[seat].casefold() == clean_name(first).casefold() else seat
