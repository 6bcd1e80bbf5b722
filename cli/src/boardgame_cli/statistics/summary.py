"""A simulation in words and tables, the same for the terminal and for the page."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist, fmean
from typing import Literal

from attrs import frozen

from boardgame import Language, Phrase, Simulation
from boardgame.simulation.results import Showing, Spread, interval
from boardgame.simulation.run import Run
from boardgame.words import clip, harmless

Side = Literal["players", "seats", "teams"]

_HEADINGS = {"players": Phrase("Player"), "seats": Phrase("Seat"), "teams": Phrase("Team")}


@frozen
class TextTable:
    headings: list[str]
    rows: list[list[str]]
    labels: int  # how many columns hold words; the rest hold numbers
    findings: list[str]


class Summary:
    def __init__(self, run: Run, language: Language) -> None:
        self.run, self.job, self.total = run, run.job, run.results()
        self.runs = self.total.sweep or (self.total,)
        self.game = self.job.registry.game(self.job.game)
        self.language = language.of(self.game)
        self.sides: list[Side] = ["players", "seats"]
        if self.job.teams():
            self.sides.append("teams")

    def title(self) -> str:
        facts = {"game": self.game.title, "games": self.run.played, "seed": self.job.seed}
        if self.total.sweep:
            return self.language.say(
                "{game}: {games:,} {games:game|games} for each value, seed {seed}", **facts
            )
        return self.language.say("{game}: {games:,} {games:game|games}, seed {seed}", **facts)

    def warnings(self) -> Iterator[str]:
        say, played, seats = self.language.say, self.run.played, len(self.job.names)
        if played < self.run.games:
            yield say(
                "Partial results: stopped after {played:,} of {games:,} {games:game|games}.",
                played=played,
                games=self.run.games,
            )
        if self.total.unfinished:
            yield say(
                "{count:,} {count:game was|games were} unfinished after {most:,} "
                "{most:move|moves}, with no win for anyone. --max-moves sets that limit.",
                count=self.total.unfinished,
                most=self.job.max_moves,
            )
        if played % seats and played < 100 * seats:
            yield say(
                "The players did not have every seat equally often. For that, play a multiple "
                "of {seats} games.",
                seats=seats,
            )

    def wins(self, side: Side) -> TextTable:
        say = self.language.say
        showings: list[Sequence[Showing]] = [getattr(run, side) for run in self.runs]
        parts = range(max(len(showing.scores) for group in showings for showing in group))
        rows = []
        for place, name in enumerate(self.names(side)):
            for run, group in zip(self.runs, showings, strict=True):
                showing = group[place]
                scores = [*showing.scores, *[None] * len(parts)]
                rows.append(
                    [
                        name if run is self.runs[0] else "",
                        *self._value(run),
                        self.percent(showing.win_rate),
                        f"{self.percent(showing.low)} - {self.percent(showing.high)}",
                        *(self._mean(scores[part]) for part in parts),
                    ]
                )
        labels = [say(_HEADINGS[side]), *self._key()]
        scored = [say(self.game._score_label(part)) for part in parts]
        headings = [*labels, say("Wins"), say("95% interval"), *scored]
        return TextTable(headings, rows, len(labels), self._findings(side))

    def games(self) -> TextTable:
        say = self.language.say
        headings = [say("Moves"), say("Shortest"), say("Longest")]
        headings += [say("Ties"), say("Nobody won"), say("Unfinished")]
        rows = []
        for run in self.runs:
            ends = [run.length.least, run.length.most] if run.length else []
            rows.append(
                [
                    *self._value(run),
                    self._mean(run.length),
                    *([self.number(end) for end in ends] or ["-", "-"]),
                    *(self._share(n, run) for n in (run.ties, run.nobody_won, run.unfinished)),
                ]
            )
        return TextTable([*self._key(), *headings], rows, len(self._key()), [])

    def notes(self) -> Iterator[str]:
        say = self.language.say
        yield say("Scores and moves are means, with the standard deviation in brackets.")
        if isinstance(self.job.first, str):
            yield say("{name} started every game, in whichever seat.", name=self.job.first)
        yield say(
            "{moves:,} {moves:move|moves} in {seconds} s.",
            moves=self.total.moves,
            seconds=self.number(self.total.seconds, 1),
        )
        if 0 < self.run.compiled < self.run.played:
            yield say("Some games were played compiled, and the others in plain Python.")
        elif self.run.compiled:
            yield say("The games were played compiled.")

    def names(self, side: Side) -> list[str]:
        if side == "players":
            return list(self.job.names)
        if side == "teams":
            say = self.language.say
            return [say("{seats:Seat|Seats} {seats}", seats=team) for team in self.job.teams()]
        return [
            self.language.say("Seat {seat} (starts)", seat=seat)
            if seat == self.job.first
            else self.language.say("Seat {seat}", seat=seat)
            for seat in range(len(self.job.names))
        ]

    def number(self, value: float, decimals: int = 0) -> str:
        units, _, rest = f"{abs(value):.{decimals}f}".partition(".")
        sign = "-" if round(value, decimals) < 0 else ""
        mark = self.language.say("{value:,}", value=0.5)[1] if rest else ""
        return f"{sign}{self.language.say('{value:,}', value=int(units))}{mark}{rest}"

    def percent(self, share: float) -> str:
        """A share as a percentage. A long run gets a second decimal, for its narrow intervals."""
        return self.number(100 * share, 1 if self.run.played < 500_000 else 2) + "%"

    def _findings(self, side: Side) -> list[str]:
        """Who stands out. Each test is stricter for there being several (Bonferroni)."""
        say, names = self.language.say, self.names(side)
        if len(names) == 1:
            return []
        z = NormalDist().inv_cdf(1 - 0.025 / (len(names) * len(self.runs)))
        findings = []
        for run in self.runs:
            rates = [showing.win_rate for showing in getattr(run, side)]
            even = fmean(rates)
            ranges = [interval(rate, run.games, z) for rate in rates]
            ahead = [name for name, (low, _) in zip(names, ranges, strict=True) if low > even]
            behind = [name for name, (_, high) in zip(names, ranges, strict=True) if high < even]
            facts = {"even": self.percent(even), "names": ahead or behind}
            if ahead:
                finding = say("Clearly above an even share of {even}: {names}.", **facts)
            elif behind:
                finding = say("Clearly below an even share of {even}: {names}.", **facts)
            else:
                continue
            findings.append(f"{label(run)}: {finding}" if run.change else finding)
        return findings or [say("These differences in wins could be chance.")]

    def _key(self) -> list[str]:
        return [harmless(run.change.partition("=")[0]) for run in self.runs[:1] if run.change]

    def _value(self, run: Simulation) -> list[str]:
        return [label(run).partition("=")[2]] if run.change else []

    def _mean(self, spread: Spread | None) -> str:
        if spread is None:
            return "-"
        size = max(abs(spread.mean), spread.deviation)
        decimals = 0 if size >= 1000 else 1 if size >= 10 else 2
        return f"{self.number(spread.mean, decimals)} ({self.number(spread.deviation, decimals)})"

    def _share(self, count: int, run: Simulation) -> str:
        return f"{self.number(count)} ({self.percent(count / run.games)})" if count else "0"


def label(run: Simulation) -> str:
    return harmless(clip(" ".join((run.change or "").split()), 200))
