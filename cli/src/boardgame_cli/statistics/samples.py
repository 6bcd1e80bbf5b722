"""The games of one condition of a run, with the names of its players, seats and teams."""

from statistics import fmean
from typing import Literal

from attrs import frozen

from boardgame import Language, Showing, Simulation
from boardgame.analysis.simulation.estimates import Share
from boardgame.analysis.simulation.job import Condition
from boardgame.words import clip, harmless

Grouping = Literal["players", "seats", "teams"]


@frozen
class Contender:
    """A seat, a team, or all the players who are the same bot."""

    name: str
    showings: list[Showing]
    wins: Share  # This is the mean over the showings.


@frozen
class Sample:
    """The results of one condition: a whole run, or one combination of its sweep."""

    results: Simulation
    condition: Condition
    teams: tuple[tuple[int, ...], ...]
    sides: int
    language: Language

    @property
    def label(self) -> str:
        return one_line(self.condition.change or "")

    @property
    def values(self) -> list[str]:
        return [one_line(value) for _, value in self.condition.values]

    @property
    def places(self) -> Grouping:
        """Whether places at the table are compared by team or by seat."""
        return "teams" if self.teams else "seats"

    @property
    def finished(self) -> int:
        return self.results.games - self.results.unfinished

    @property
    def has_wins(self) -> bool:
        """Whether wins tell anything. They do not where one side plays alone, and never loses."""
        return self.sides > 1 or self.results.nobody_won > 0

    @property
    def has_equal_players(self) -> bool:
        """Whether the players are all one bot, with no names of their own."""
        kind, names = self.condition.kinds[0], self.condition.names
        is_unnamed = all(name.rstrip("0123456789 ") == kind.rstrip("0123456789") for name in names)
        return is_unnamed and len(self.contenders("players")) < 2

    @property
    def even_if_finished(self) -> float:
        """The share of the finished games that each place would win if all were equal."""
        return self.even(self.places) * self.results.games / self.finished

    def showings(self, by: Grouping) -> dict[str, Showing]:
        return dict(zip(self._names(by), getattr(self.results, by), strict=True))

    def even(self, by: Grouping) -> float:
        return fmean(showing.win_rate for showing in getattr(self.results, by))

    def contenders(self, by: Grouping) -> list[Contender]:
        """List whom to compare. Bots of one kind count as one, unless one always starts."""
        groups: dict[tuple[str, bool], dict[str, Showing]] = {}
        for place, (name, showing) in enumerate(self.showings(by).items()):
            kind = self.condition.kinds[place] if by == "players" else name
            groups.setdefault((kind, name == self.condition.first), {})[name] = showing
        return [
            Contender(
                next(iter(group)) if len(group) == 1 else f"{kind} (×{len(group)})",
                list(group.values()),
                Share(fmean(one.win_rate for one in group.values()), self.results.games),
            )
            for (kind, _), group in groups.items()
        ]

    def _names(self, by: Grouping) -> list[str]:
        say = self.language.say
        if by == "players":
            return list(self.condition.names)
        if by == "teams":
            return [say("{seats:Seat|Seats} {seats}", seats=team) for team in self.teams]
        return [
            say("Seat {seat} (starts)", seat=seat)
            if seat == self.condition.first
            else say("Seat {seat}", seat=seat)
            for seat in range(len(self.condition.names))
        ]


def one_line(typed: str) -> str:
    """Make typed text into one short line that is safe to print."""
    return harmless(clip(" ".join(typed.split()), 200))
