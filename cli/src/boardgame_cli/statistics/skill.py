"""Comparing the setups of a tournament's sweep: how much skill matters, and how close games are."""

from collections.abc import Iterator
from math import sqrt

from boardgame import Language, Tournament
from boardgame.analysis.simulation.ratings import ELO, chance_ahead
from boardgame.analysis.simulation.results import Z_95
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.pages.numbers import percent
from boardgame_cli.statistics.ranking import Entry, how_sure, with_ends
from boardgame_cli.statistics.samples import one_line


def setup_findings(results: Tournament, equals: str, language: Language) -> Iterator[str]:
    """Name the closest setup, and the one least decided by luck. `equals` is a kind of bot."""
    say, games = language.say, results.sweep[0].games
    setups = [one for one in results.sweep if not one.repeated]
    margins = [entry for one in setups if (entry := _margin(one, language))]
    if len(margins) > 1:
        margins.sort(key=lambda entry: entry.value)
        words = say(
            "Closest: {setup}, where between {bot} bots the winning margin is {figure} of the "
            "mean score.",
            setup=margins[0].name,
            bot=equals,
            figure=margins[0].figure,
        )
        yield f"{words} {how_sure(margins, games, language, 2)}"
    skills = [entry for one in setups if (entry := _skill(one, language))]
    if len(skills) > 1 and (skill := next(one.skill for one in setups if one.skill)):
        skills.sort(key=lambda entry: -entry.value)
        words = say(
            "Least decided by luck: {setup}, where {best} finishes ahead of {worst} in {figure} "
            "of their games.",
            setup=skills[0].name,
            best=skill.best,
            worst=skill.worst,
            figure=skills[0].figure,
        )
        yield f"{words} {how_sure(skills, games, language, 2)}"


def setups_table(results: Tournament, language: Language) -> TextTable:
    say, rows = language.say, []
    for one in results.sweep:
        entries = _margin(one, language), _skill(one, language)
        rows.append([one_line(one.change or ""), *(e.figure if e else "-" for e in entries)])
    headings = [say("Setup"), say("Margin between equals"), say("Best ahead of worst")]
    return TextTable(headings, rows, 1, [say("The 95% intervals are in brackets.")])


def _margin(setup: Tournament, language: Language) -> Entry | None:
    if not (margin := setup.relative_margin) or setup._margins < 2:
        return None
    error = margin.deviation / sqrt(setup._margins)
    shares = margin.mean, max(margin.mean - Z_95 * error, 0), margin.mean + Z_95 * error
    figure = with_ends(language, *(percent(language, share, 1) for share in shares))
    return Entry(one_line(setup.change or ""), margin.mean, error, figure)


def _skill(setup: Tournament, language: Language) -> Entry | None:
    if not (skill := setup.skill):
        return None
    shares = (chance_ahead(gap / ELO) for gap in (skill.gap, skill.low, skill.high))
    figure = with_ends(language, *(percent(language, share, 1) for share in shares))
    return Entry(one_line(setup.change or ""), skill.gap, (skill.high - skill.gap) / Z_95, figure)
