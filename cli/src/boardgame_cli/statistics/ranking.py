"""Saying whether the first of several figures is clearly first, or how many games would tell."""

from collections.abc import Sequence
from math import ceil, floor, hypot, inf, log10

from attrs import frozen

from boardgame import Language
from boardgame.analysis.simulation.estimates import FEWEST_FOR_A_MEAN, z_for

POWER = 0.84  # With this many standard errors to spare, a real gap is found four times in five.
MOST_GAMES = 100_000  # Nobody is told to play more, unless it is at most ten times their run.


@frozen
class Entry:
    name: str
    value: float
    error: float  # the standard one
    figure: str  # the value with its interval, as it is written


def games_needed(games: int, gap: float, error: float, z: float) -> float:
    """Return about how many games would show a gap, which has this error after `games`."""
    needed = games * ((z + POWER) * error / gap) ** 2 if gap else inf
    if needed > max(MOST_GAMES, 10 * games):
        return inf
    needed = max(needed, 1.5 * games, FEWEST_FOR_A_MEAN)
    step = 10 ** (floor(log10(needed)) - 1)
    return int(ceil(needed / step) * step)


def how_sure(ranked: Sequence[Entry], games: int, language: Language, rankings: int = 1) -> str:
    """Judge the first entry against the others. The run makes so many such `rankings`."""
    say, (first, *others) = language.say, ranked
    z = z_for(len(others) * rankings)
    gaps = [(one, abs(first.value - one.value), hypot(first.error, one.error)) for one in others]
    close = [found for found in gaps if found[1] <= z * found[2] or games < FEWEST_FOR_A_MEAN]
    if not close:
        return say("That is clear. Next is {name}: {figure}.", **_facts(others[0]))
    rival, gap, error = close[0]
    if (needed := games_needed(games, gap, error, z)) == inf:
        return say("It cannot be told from {name}: {figure}.", **_facts(rival))
    return say(
        "It would take about {games:,} games to tell it from {name}: {figure}.",
        games=needed,
        **_facts(rival),
    )


def what_it_would_take(language: Language, games: float, gap: str) -> str:
    """Return a sentence to add to another, or nothing if no number of games is worth telling."""
    if games == inf:
        return ""
    return " " + language.say(
        "It would take about {games:,} games to show a gap of {gap}.", games=games, gap=gap
    )


def with_ends(language: Language, value: str, low: str, high: str) -> str:
    return language.say("{value} ({low} to {high})", value=value, low=low, high=high)


def _facts(entry: Entry) -> dict[str, str]:
    return {"name": entry.name, "figure": entry.figure}
