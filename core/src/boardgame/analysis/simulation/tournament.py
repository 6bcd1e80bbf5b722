"""A tournament: any number of bots take turns at the tables, and each gets a rating."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import sqrt

from attrs import evolve, frozen

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.bot_matches import BotMatches, Outcome
from boardgame.analysis.simulation.job import Condition, Job, named, read_bot, seed_for_run
from boardgame.analysis.simulation.pairs import Pairs
from boardgame.analysis.simulation.probing import GivenOpening
from boardgame.analysis.simulation.ratings import Meetings, fit
from boardgame.analysis.simulation.results import Z_95, Rating, Skill, Tournament
from boardgame.analysis.simulation.run import USUAL_GAMES, BaseRun
from boardgame.analysis.simulation.schedule import table_of
from boardgame.analysis.simulation.summarising import spread_of, what_was_played
from boardgame.analysis.simulation.sweep import Combination, SetupWith, Sweep, combinations_of
from boardgame.analysis.simulation.tally import Sums, Tally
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
    """A job whose setups each list all the bots. A side is a seat, or a team of one bot.

    A sweep has a second condition for each setup, in which equal bots show how close it is.
    Between unequal bots, a setup would look less close just because skill matters in it.
    """

    sides: tuple[tuple[int, ...], ...]  # by setup and seat
    of_levels: bool  # whether the bots were left for us to choose

    @property
    def setups(self) -> tuple[Condition, ...]:
        return self.conditions[: len(self.sides)]

    def seating(self, number: int, condition: int) -> list[int]:
        if condition >= len(self.sides):
            return super().seating(number, condition)
        sides = self.sides[condition]
        table = table_of(number, len(self.conditions[condition].names), max(sides) + 1)
        return [table[side] for side in sides]

    def runner(self, number: int, condition: int) -> BotMatches:
        seated, bots = self.seating(number, condition), self.conditions[condition]
        if (key := (condition, *seated)) not in self.runners:
            if len(self.runners) >= MOST_RUNNERS:
                self.runners.clear()
            stems = [bots.names[bot][: LONGEST_NAME - 6] for bot in seated]
            names = [f"{stem} #{seat}" for seat, stem in enumerate(stems)]
            self.runners[key] = self._make_runner(bots, names, [bots.kinds[n] for n in seated])
        return self.runners[key]

    def play(self, number: int, condition: int, seed: int) -> Outcome:
        is_measured = condition >= len(self.sides)
        return self.runner(number, condition).play(seed, self.max_moves, is_measured)

    def tally(self, condition: int, numbers: range, outcomes: Sequence[Outcome]) -> Tally:
        tally = Tally.empty(0)  # the run reads the rest from the outcomes themselves
        tally.count_starts(outcomes)
        return tally

    def pairs(self, numbers: range, outcomes: Sequence[Sequence[Outcome]]) -> list[Pairs]:
        return []


def plan_tournament(
    registry: Registry,
    game: str,
    bots: Sequence[Entrant] | None,
    *,
    players: int | None,
    setup_with: SetupWith,
    preset: str | None,
    sweep: Sweep | None,
    opening: GivenOpening,
    seed: int | None,
    max_moves: int,
    changes: Sequence[str] = (),
    **parts: str | None,
) -> TournamentJob:
    """Make a job, as `plan_job` does."""
    rules, options = registry.game(game), {"players": players, "preset": preset, "opening": opening}
    combinations = combinations_of(registry, game, setup_with, options, parts, sweep, changes)
    sides = tuple(_sides(registry, rules, one, players) for one in combinations)
    if bots is not None:
        if not (is_list(bots) and 2 <= len(bots) <= MOST_BOTS):
            raise InputError(
                "A tournament takes a list of 2 to {most} bots. With none, the levels play.",
                most=MOST_BOTS,
            )
        registry, given = with_functions(registry, bots)
    setups, of_equals = [], []
    for one, seats in zip(combinations, map(len, sides), strict=True):
        entrants = _levels(registry, rules, seats) if bots is None else given
        read = [read_bot(registry, rules, kind) for kind in entrants]
        names: list[str] = []
        for name in named(read):
            names.append(clean_name(name, names))
        kinds = tuple(kind for _, kind in read)
        setups.append(
            Condition(one.setup, tuple(names), kinds, one.parts, 0, one.values, one.change)
        )
        if sweep:
            equals = (bot_names(registry, rules)[0],) * seats
            of_equals.append(evolve(setups[-1], names=equals, kinds=equals))
    return TournamentJob(
        registry=registry,
        game=game,
        conditions=(*setups, *of_equals),
        seed=seed_for_run(seed),
        max_moves=checked_count("max_moves", max_moves),
        sides=sides,
        of_levels=bots is None,
    ).with_openings([one.opening or opening for one in combinations] * 2)


def _sides(
    registry: Registry, game: Game, one: Combination, players: int | None
) -> tuple[int, ...]:
    players = players if one.players is None else one.players
    if players is None:
        players = game.nearest_count(USUAL_PLAYERS, one.setup)
    plan = make_plan(registry, game.name, checked_count("players", players), setup=one.setup)
    seats = range(len(plan.names))
    sides = tuple((plan.team_of(seat) or 0) if plan.teams else seat for seat in seats)
    if not max(sides):
        raise InputError(
            "At this table nobody plays against anybody, so bots cannot be rated. Seat more "
            "players, or compare the bots' scores with `simulate`."
        )
    return sides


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
        self.meetings = [Meetings(len(self.names)) for _ in job.setups]
        self.unfinished = [0] * len(job.setups)
        self.faults: list[Counter[str]] = [Counter() for _ in job.setups]  # by name
        self.tallies = [Tally.empty(0) for _ in job.conditions]
        self.margins = [Sums() for _ in job.setups]  # relative, between equal bots

    def add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.add(more)
        for at, sides in enumerate(self.job.sides):
            for number, outcome in zip(batch.numbers, batch.outcomes[at], strict=True):
                seated = self.job.seating(number, at)
                self.faults[at].update(self.names[seated[seat]] for seat in outcome.faults)
                if outcome.over:
                    ranks = {sides[s.seat]: (seated[s.seat], s.rank) for s in outcome.standings}
                    self.meetings[at].add(ranks.values())
                else:
                    self.unfinished[at] += 1
        for at, games in enumerate(batch.outcomes[len(self.margins) :]):
            self.margins[at] += Sums.of([g.measures.relative_margin for g in games if g.measures])
        super().add(batch)

    def results(self) -> Tournament:
        setups = range(len(self.job.setups))
        if not self.job.setups[0].change:
            return self._results(0)
        totals: Counter[str] = Counter()
        for at in setups:
            for one in self._results(at).ratings:
                totals[one.name] += round(one.rating)
        ranked = [name for name, _ in totals.most_common()]
        sweep = tuple(self._results(at, ranked) for at in setups)
        return Tournament(
            **what_was_played(self.job, None),
            repeated=any(one.repeated for one in sweep),
            games=self.played * len(sweep),
            unfinished=sum(self.unfinished),
            compiled=self.compiled > 0,
            ratings=(),
            unrated=(),
            head_to_head=(),
            skill=None,
            sweep=sweep,
            is_padded=any(one._is_padded for one in sweep),
        )

    def too_few_starts(self, setup: int) -> int | None:
        """Return how many ways a setup's games began, if they repeat too much."""
        tallies = self.tallies[setup :: len(self.job.setups)]
        return next(filter(None, (tally.starts.too_few() for tally in tallies)), None)

    def _results(self, at: int, ranked: Sequence[str] = ()) -> Tournament:
        """Rate the bots in one setup. Skill is measured from the first of `ranked` to the last."""
        rated = self.meetings[at].largest_group()
        found = fit(meetings := self.meetings[at].among(rated))
        order = sorted(range(len(rated)), key=lambda bot: -found.ratings[bot])
        names, starts = [self.names[bot] for bot in rated], self.too_few_starts(at)
        z = Z_95 * (sqrt(self.played / starts) if starts else 1)

        def rating(bot: int) -> Rating:
            middle, reach, name = found.ratings[bot], z * found.error(bot), names[bot]
            return Rating(name, middle, middle - reach, middle + reach, self.faults[at][name])

        ranked, skill = ranked or [names[bot] for bot in order], None
        if ranked and {ranked[0], ranked[-1]} <= set(names):
            best, worst = names.index(ranked[0]), names.index(ranked[-1])
            gap, reach = found.ratings[best] - found.ratings[worst], z * found.error(best, worst)
            skill = Skill(ranked[0], ranked[-1], gap, gap - reach, gap + reach)
        return Tournament(
            **what_was_played(self.job, at),
            repeated=starts is not None,
            games=self.played,
            unfinished=self.unfinished[at],
            compiled=self.compiled > 0,
            ratings=tuple(map(rating, order)),
            unrated=tuple(name for name in self.names if name not in names),
            head_to_head=tuple(tuple(meetings.share(a, b) for b in order) for a in order),
            skill=skill,
            relative_margin=spread_of(self.margins[at]),
            margins=self.margins[at].count,
            is_padded=found.is_padded,
        )
