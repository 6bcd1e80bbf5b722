"""A simulation in words and tables, the same for the terminal and for the page."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter

from attrs import evolve

from boardgame import Language, Phrase, Spread
from boardgame.analysis.simulation.estimates import Estimate, Mean, z_for
from boardgame.analysis.simulation.run import Run
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.pages.numbers import decimals_for, number, percent
from boardgame_cli.statistics.measures import Measure, metric_measures, outcome_measures
from boardgame_cli.statistics.remarks import (
    compiled_note,
    fault_warnings,
    games_played,
    how_it_was_played,
    partial_warning,
    repeats_warning,
    seating_warning,
    with_house_rules,
)
from boardgame_cli.statistics.samples import Contender, Grouping, Sample, one_line

_HEADINGS = {"players": Phrase("Player"), "seats": Phrase("Seat"), "teams": Phrase("Team")}


class Summary:
    def __init__(self, run: Run, language: Language) -> None:
        self.run, self.job, self.total = run, run.job, run.results()
        self.game = self.job.registry.game(self.job.game)
        self.language = language.of(self.game)
        self.samples: list[Sample] = []
        for at, results in enumerate(self.total.sweep or (self.total,)):
            plan, condition = self.job.runner(1, at).plan, self.job.conditions[at]
            self.samples.append(Sample(results, condition, plan.teams, plan.sides, self.language))
        self.has_wins = any(sample.has_wins for sample in self.samples)
        self.keys = [one_line(key) for key, _ in self.job.conditions[0].values]
        self.groupings: list[Grouping] = ["seats"]
        if not all(sample.has_equal_players for sample in self.samples):
            self.groupings.insert(0, "players")
        if any(sample.teams for sample in self.samples):
            self.groupings.append("teams")
        self.metrics = _with_estimates(metric_measures(self.samples, self.game, self.language))
        self.measures = _with_estimates(outcome_measures(self.samples, self.game, self.language))
        self.measures += self.metrics
        compared = [len(sample.contenders(by)) for sample in self.samples for by in self.groupings]
        # The one more is the leader's wins.
        self.z = z_for(sum(count for count in compared if count > 1) + 1)

    def title(self) -> str:
        return with_house_rules(games_played(self.run, self.language), self.job, self.language)

    def warnings(self) -> Iterator[str]:
        say = self.language.say
        yield from partial_warning(self.run, self.language)
        yield from repeats_warning(self.total, self.language)
        faults: Counter[str] = Counter()
        for sample in self.samples:
            faults.update({one.name: one.faults for one in sample.results.players})
        yield from fault_warnings(faults, self.language)
        if self.total.unfinished:
            yield say(
                "{count:,} {count:game was|games were} unfinished after {most:,} "
                "{most:move|moves}, with no win for anyone. --max-moves sets that limit.",
                count=self.total.unfinished,
                most=self.job.max_moves,
            )
        counts = {len(condition.names) for condition in self.job.conditions}
        if "players" in self.groupings:
            yield from seating_warning(self.run, counts, self.language)

    def rules(self) -> Iterator[str]:
        return how_it_was_played(self.job, self.language)

    def wins(self, by: Grouping) -> TextTable:
        say = self.language.say
        listed = [(sample, sample.showings(by)) for sample in self.samples]
        parts = range(max(len(one.scores) for _, group in listed for one in group.values()))
        rows: dict[str, list[list[str]]] = {}
        for sample, group in listed:
            for name, showing in group.items():
                scores = [*showing.scores, *[None] * len(parts)]
                wins = [self.percent(showing.win_rate), self.interval(showing.low, showing.high)]
                row = [
                    "" if name in rows else name,
                    *sample.values,
                    *(wins if self.has_wins else ()),
                    *(self._mean(scores[part]) for part in parts),
                ]
                rows.setdefault(name, []).append(row)
        labels = [say(_HEADINGS[by]), *self.keys]
        scored = [say(self.game.score_label(part)) for part in parts]
        headings = [*labels, *[say("Wins"), say("95% interval")] * self.has_wins, *scored]
        in_order = [row for own in rows.values() for row in own]
        return TextTable(headings, in_order, len(labels), self._findings(by))

    def games(self) -> TextTable:
        say = self.language.say
        headings = [say("Moves"), say("Shortest"), say("Longest")]
        headings += [say("Ties"), say("Nobody won"), say("Unfinished")]
        rows = []
        for sample in self.samples:
            run = sample.results
            ends = [run.length.least, run.length.most] if run.length else []
            rows.append(
                [
                    *sample.values,
                    self._mean(run.length),
                    *([self.number(end) for end in ends] or ["-", "-"]),
                    *(
                        self._count_and_share(n, run.games)
                        for n in (run.ties, run.nobody_won, run.unfinished)
                    ),
                ]
            )
        return TextTable([*self.keys, *headings], rows, len(self.keys))

    def metrics_table(self) -> TextTable:
        rows = [
            [
                measure.title if sample is self.samples[0] else "",
                *sample.values,
                self._with_spread(measure, one),
            ]
            for measure in self.metrics
            for sample, one in zip(self.samples, measure.estimates, strict=True)
        ]
        say = self.language.say
        return TextTable([say("Measure"), *self.keys, say("Mean")], rows, 1 + len(self.keys))

    def notes(self) -> Iterator[str]:
        say, first = self.language.say, self.job.conditions[0].first
        yield say("Scores and moves are means, with the standard deviation in brackets.")
        if isinstance(first, str):
            yield say("{name} started every game, in whichever seat.", name=first)
        yield say(
            "{moves:,} {moves:move|moves} in {seconds} s.",
            moves=self.total.moves,
            seconds=self.number(self.total.seconds, 1),
        )
        yield from compiled_note(self.run, self.language)

    def outliers(self, sample: Sample, by: Grouping) -> tuple[list[Contender], list[Contender]]:
        """Return those clearly above an even share of the wins, and those clearly below it."""
        contenders = sample.contenders(by)
        if len(contenders) < 2 or sample.results.repeated:
            return [], []
        even, bounds = sample.even(by), [(one, one.wins.bounds(self.z)) for one in contenders]
        above = [one for one, (low, _) in bounds if low > even]
        return above, [one for one, (_, high) in bounds if high < even]

    def outlier_finding(
        self, sample: Sample, by: Grouping, name: Callable[[Contender], str]
    ) -> str:
        """Say who is clearly above an even share, or else who is below it. It may be nobody."""
        above, below = self.outliers(sample, by)
        facts = {"even": self.percent(sample.even(by)), "names": list(map(name, above or below))}
        if above:
            return self.language.say("Clearly above an even share of {even}: {names}.", **facts)
        if below:
            return self.language.say("Clearly below an even share of {even}: {names}.", **facts)
        return ""

    def number(self, value: float, decimals: int = 0) -> str:
        return number(self.language, value, decimals)

    def percent(self, share: float) -> str:
        """Write a share as a percentage, with a second decimal for a long run."""
        return percent(self.language, share, 1 if self.run.played < 500_000 else 2)

    def interval(self, low: float, high: float) -> str:
        return f"{self.percent(low)} - {self.percent(high)}"

    def change(self, measure: Measure, difference: float) -> str:
        """Write a difference in a measure, with its sign."""
        text = self.value(evolve(measure, level=None), difference)
        return "+" * (not text.startswith("-")) + text

    def value(self, measure: Measure, value: float) -> str:
        if measure.is_share:
            return "+" * (measure.level is not None and value > 0) + self.percent(value)
        largest = max(abs(one.value) for one in measure.estimates if one)
        return self.number(value, decimals_for(largest))

    def _findings(self, by: Grouping) -> list[str]:
        if all(len(one.showings(by)) < 2 or one.results.repeated for one in self.samples):
            return []
        if not self.has_wins:
            return []
        findings = [
            f"{sample.label}: {finding}" if self.keys else finding
            for sample in self.samples
            if (finding := self.outlier_finding(sample, by, attrgetter("name")))
        ]
        return findings or [self.language.say("These differences in wins could be chance.")]

    def _with_spread(self, measure: Measure, estimate: Estimate | None) -> str:
        if estimate and measure.is_share:
            return self.percent(estimate.value)
        if isinstance(estimate, Mean):
            return self._mean(Spread(estimate.value, estimate.deviation, 0, 0))
        return "-"

    def _mean(self, spread: Spread | None) -> str:
        if spread is None:
            return "-"
        decimals = decimals_for(max(abs(spread.mean), spread.deviation))
        return f"{self.number(spread.mean, decimals)} ({self.number(spread.deviation, decimals)})"

    def _count_and_share(self, count: int, games: int) -> str:
        return f"{self.number(count)} ({self.percent(count / games)})" if count else "0"


def _with_estimates(measures: Iterable[Measure]) -> list[Measure]:
    return [measure for measure in measures if any(measure.estimates)]
