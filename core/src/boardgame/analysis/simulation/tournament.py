"""A tournament: any number of bots take turns at the tables, and each gets a rating."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import frozen

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.bot_matches import BotMatches, Outcome
from boardgame.analysis.simulation.job import Condition, Job, named, read_bot, seed_for_run
from boardgame.analysis.simulation.ratings import Meetings, fit
from boardgame.analysis.simulation.results import Z_95, Rating, Tournament
from boardgame.analysis.simulation.run import USUAL_GAMES, BaseRun
from boardgame.analysis.simulation.schedule import table_of
from boardgame.analysis.simulation.tally import Tally
from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.inputs.values import checked_count, is_list
from boardgame.play.kinds import Entrant, bot_names, find_bot, with_functions
from boardgame.play.names import LONGEST_NAME, clean_name
from boardgame.play.plan import make_plan
from boardgame.plugins.registry import Registry

LEVELS = ("random", "novice", "casual", "greedy", "search")
QUICK_PLAYOUTS = 150  # for `search` among the levels, divided by its number of opponents
GAMES_OF_LEVELS = 100
USUAL_PLAYERS = 2
MOST_BOTS = 100
MOST_RUNNERS = 500


@frozen(kw_only=True)
class TournamentJob(Job):
    """A job whose one condition lists all the bots. A side is a seat, or a team of one bot."""

    sides: tuple[int, ...]  # by seat
    of_levels: bool  # whether the bots were left for us to choose

    def table(self, number: int) -> tuple[int, ...]:
        return table_of(number, len(self.conditions[0].names), max(self.sides) + 1)

    def runner(self, number: int, condition: int) -> BotMatches:
        table, bots = self.table(number), self.conditions[condition]
        if table not in self.runners:
            if len(self.runners) >= MOST_RUNNERS:
                self.runners.clear()
            seated = [table[side] for side in self.sides]
            stems = [bots.names[bot][: LONGEST_NAME - 6] for bot in seated]
            names = [f"{stem} #{seat}" for seat, stem in enumerate(stems)]
            self.runners[table] = self._make_runner(bots, names, [bots.kinds[n] for n in seated])
        return self.runners[table]

    def tally(self, condition: int, numbers: range, outcomes: Sequence[Outcome]) -> Tally:
        return Tally.empty(0)  # the run reads the outcomes themselves


def plan_tournament(
    registry: Registry,
    game: str,
    bots: Sequence[Entrant] | None,
    *,
    players: int | None,
    setup: Any,
    seed: int | None,
    parts: Mapping[str, Any],
    max_moves: int,
) -> TournamentJob:
    """Make a job, checking all that was asked for before any game is played."""
    rules = registry.game(game)
    if players is None:
        players = rules.nearest_count(USUAL_PLAYERS, setup)
    plan = make_plan(registry, game, checked_count("players", players), setup=setup)
    seats = range(len(plan.names))
    sides = tuple((plan.team_of(seat) or 0) if plan.teams else seat for seat in seats)
    if not max(sides):
        raise InputError(
            "At this table nobody plays against anybody, so bots cannot be rated. Seat more "
            "players, or compare the bots' scores with `simulate`."
        )
    entrants = _levels(registry, rules, len(sides)) if bots is None else bots
    if not (is_list(entrants) and 2 <= len(entrants) <= MOST_BOTS):
        raise InputError(
            "A tournament takes a list of 2 to {most} bots. With none, the levels play.",
            most=MOST_BOTS,
        )
    registry, kinds = with_functions(registry, entrants)
    read = [read_bot(registry, rules, kind) for kind in kinds]
    names: list[str] = []
    for name in named(read):
        names.append(clean_name(name, names))
    return TournamentJob(
        registry=registry,
        game=game,
        conditions=(Condition(setup, tuple(names), tuple(kind for _, kind in read), parts),),
        seed=seed_for_run(seed),
        max_moves=checked_count("max_moves", max_moves),
        sides=sides,
        of_levels=bots is None,
    )


def _levels(registry: Registry, game: Game, seats: int) -> list[str]:
    levels = [level for level in LEVELS if level in bot_names(registry, game)]
    if len(levels) < 2:
        raise InputError(
            "{game} has no imagine() and no greedy bot of its own, so it has no levels to "
            "compare. Name the bots.",
            game=game.title,
        )
    if levels[-1] == "search":
        quick = f"search:{QUICK_PLAYOUTS // (seats - 1) or 1}"
        with suppress(InputError):  # a game's own may take no budget
            find_bot(registry, game, quick)
            levels[-1] = f"search={quick}"
    return levels


class TournamentRun(BaseRun):
    job: TournamentJob
    needs_outcomes = True

    def __init__(
        self,
        job: TournamentJob,
        games: int | None,
        workers: int | None,
        scheduler: str | None,
        compiled: bool,
    ) -> None:
        self.names = job.conditions[0].names
        if games is None:  # whole rounds
            games = GAMES_OF_LEVELS if job.of_levels else USUAL_GAMES
            games += -games % len(self.names)
        super().__init__(job, games, workers, scheduler, compiled)
        self.meetings, self.unfinished = Meetings(len(self.names)), 0
        self.faults: Counter[str] = Counter()  # by name

    def add(self, batch: Batch) -> None:
        for number, outcome in zip(batch.numbers, batch.outcomes[0], strict=True):
            for seat in outcome.faults:
                self.faults[self.names[self.job.table(number)[self.job.sides[seat]]]] += 1
            if outcome.over:
                ranks = {self.job.sides[one.seat]: one.rank for one in outcome.standings}
                table = self.job.table(number)
                self.meetings.add((table[side], rank) for side, rank in ranks.items())
            else:
                self.unfinished += 1
        super().add(batch)

    def results(self) -> Tournament:
        rated = self.meetings.largest_group()
        found = fit(meetings := self.meetings.among(rated))
        order = sorted(range(len(rated)), key=lambda bot: -found.ratings[bot])

        def rating(bot: int) -> Rating:
            middle, reach = found.ratings[bot], Z_95 * found.error(bot)
            name = self.names[rated[bot]]
            return Rating(name, middle, middle - reach, middle + reach, self.faults[name])

        return Tournament(
            game=self.job.game,
            seed=self.job.seed,
            games=self.played,
            unfinished=self.unfinished,
            compiled=self.compiled > 0,
            ratings=tuple(map(rating, order)),
            unrated=tuple(name for bot, name in enumerate(self.names) if bot not in rated),
            head_to_head=tuple(tuple(meetings.share(a, b) for b in order) for a in order),
            gap_error=found.error(order[0], order[-1]) if order else 0.0,
            is_padded=found.is_padded,
        )
