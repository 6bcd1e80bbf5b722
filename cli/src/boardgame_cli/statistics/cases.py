"""One setup of a run, with the names that its players, seats and teams go by."""

from statistics import fmean
from typing import Literal

from attrs import frozen

from boardgame import Language, Showing, Simulation
from boardgame.analysis.simulation.job import Variant
from boardgame.words import clip, harmless
from boardgame_cli.statistics.estimates import Share

Side = Literal["players", "seats", "teams"]


@frozen
class Contender:
    """A seat, a team, or all the players who are the same bot."""

    name: str
    showings: list[Showing]
    wins: Share  # the mean of theirs


@frozen
class Case:
    """A whole run, or one combination of its sweep."""

    results: Simulation
    variant: Variant
    teams: tuple[tuple[int, ...], ...]
    language: Language

    @property
    def label(self) -> str:
        return tidy(self.variant.change or "")

    @property
    def values(self) -> list[str]:
        return [tidy(value) for _, value in self.variant.values]

    @property
    def places(self) -> Side:
        """What a player's place at the table is."""
        return "teams" if self.teams else "seats"

    @property
    def finished(self) -> int:
        return self.results.games - self.results.unfinished

    @property
    def even_if_finished(self) -> float:
        """An even share of the wins in the finished games."""
        return self.even(self.places) * self.results.games / self.finished

    def showings(self, side: Side) -> dict[str, Showing]:
        return dict(zip(self._names(side), getattr(self.results, side), strict=True))

    def even(self, side: Side) -> float:
        return fmean(showing.win_rate for showing in getattr(self.results, side))

    def contenders(self, side: Side) -> list[Contender]:
        """Those that can be compared. Equal bots are one, unless one of them always starts."""
        groups: dict[tuple[str, bool], dict[str, Showing]] = {}
        for place, (name, showing) in enumerate(self.showings(side).items()):
            kind = self.variant.kinds[place] if side == "players" else name
            groups.setdefault((kind, name == self.variant.first), {})[name] = showing
        return [
            Contender(
                next(iter(group)) if len(group) == 1 else f"{kind} (×{len(group)})",
                list(group.values()),
                Share(fmean(one.win_rate for one in group.values()), self.results.games),
            )
            for (kind, _), group in groups.items()
        ]

    def _names(self, side: Side) -> list[str]:
        say = self.language.say
        if side == "players":
            return list(self.variant.names)
        if side == "teams":
            return [say("{seats:Seat|Seats} {seats}", seats=team) for team in self.teams]
        return [
            say("Seat {seat} (starts)", seat=seat)
            if seat == self.variant.first
            else say("Seat {seat}", seat=seat)
            for seat in range(len(self.variant.names))
        ]


def tidy(typed: str) -> str:
    return harmless(clip(" ".join(typed.split()), 200))
