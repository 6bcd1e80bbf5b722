"""Runs a tournament for the command, and shows its ratings and who finished ahead of whom."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from math import ceil, comb, floor, inf

from attrs import asdict

from boardgame import Language, Tournament
from boardgame.analysis.simulation.ratings import ELO, chance_ahead
from boardgame.analysis.simulation.tournament import TournamentRun
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.pages.numbers import number, percent
from boardgame_cli.statistics.estimates import z_for
from boardgame_cli.statistics.playing import play
from boardgame_cli.statistics.printing import print_results
from boardgame_cli.statistics.remarks import (
    compiled_note,
    fault_warnings,
    partial_warning,
    seating_warning,
    with_house_rules,
)
from boardgame_cli.streams import print_json

SECONDS_FOR_THE_LEVELS = 60
SMALL_GAP = 191  # A bot that leads by this many points finishes ahead three times in four.


def run_tournament(
    run: TournamentRun, language: Language, json: bool, is_hurried: bool, suggest_compiling: bool
) -> None:
    """Play the tournament and print its results. If it `is_hurried`, stop after about a minute."""
    most_seconds = SECONDS_FOR_THE_LEVELS if is_hurried else inf
    with redirect_stdout(sys.stderr):  # What a game prints is no part of the results.
        stopped = play(run, language, suggest_compiling and not is_hurried, None, most_seconds)
    results = run.results()
    if json:
        fields = asdict(results, filter=lambda field, _: not field.name.startswith("_"))
        print_json(fields | {"partial": run.played < run.games})
    else:
        game = run.job.registry.game(results.game)
        title = language.of(game).say(
            "{game}: {games:,} {games:game|games} at tables of {seats}, seed {seed}",
            game=game.title,
            games=results.games,
            seats=len(run.job.sides),
            seed=results.seed,
        )
        title = with_house_rules(title, run.job, language.of(game))
        warnings = _warnings(run, language, is_out_of_time=not stopped)
        tables, notes = [], []
        if results.ratings:
            tables = [_ratings(run, results, language), _head_to_head(results, language)]
            notes = list(_notes(run, results, language))
        print_results(language, title, warnings, tables, notes)
    sys.stdout.flush()
    if stopped:
        raise stopped


def _warnings(run: TournamentRun, language: Language, is_out_of_time: bool) -> Iterator[str]:
    say = language.say
    yield from partial_warning(run, language)
    yield from fault_warnings(run.faults, language)
    if run.played >= run.games:
        yield from seating_warning(run, [len(run.names)], language)
    elif is_out_of_time:
        yield say("A minute was up. With --games it plays them all.")
    if run.unfinished:
        yield say(
            "{count:,} {count:game was|games were} unfinished after {most:,} {most:move|moves}, "
            "and left out. --max-moves sets that limit.",
            count=run.unfinished,
            most=run.job.max_moves,
        )


def _ratings(run: TournamentRun, results: Tournament, language: Language) -> TextTable:
    say = language.say
    rows = [
        [
            str(place),
            one.name,
            number(language, one.rating),
            say("{low} to {high}", low=number(language, one.low), high=number(language, one.high)),
        ]
        for place, one in enumerate(results.ratings, 1)
    ]
    headings = ["", say("Player"), say("Rating"), say("95% interval")]
    return TextTable(headings, rows, 2, [_finding(results, language, run.job.of_levels)])


def _finding(results: Tournament, language: Language, of_levels: bool) -> str:
    """Judge the gap between the first and the last, allowing for all the pairs compared."""
    say, best, worst = language.say, results.ratings[0], results.ratings[-1]
    gap = best.rating - worst.rating
    reach = z_for(comb(len(results.ratings), 2)) * results._gap_error
    if gap <= reach:
        if not of_levels:
            return say("The gap between the first and the last could be chance. Play more games.")
        if gap + reach < SMALL_GAP:
            return say("Skill matters little, if at all: no level is clearly better than another.")
        return say("These games cannot tell how much skill matters: the gaps could be chance.")
    if not of_levels:
        verdict = say("The bots clearly differ")
    elif gap - reach > SMALL_GAP:
        verdict = say("Skill matters a lot")
    else:
        verdict = say("Skill matters a little" if gap + reach < SMALL_GAP else "Skill matters")
    return say(
        "{verdict}: by these ratings, {best} finishes ahead of {worst} in {low} to {high} of "
        "their games.",
        verdict=verdict,
        best=best.name,
        worst=worst.name,
        low=percent(language, floor(100 * chance_ahead((gap - reach) / ELO)) / 100),
        high=percent(language, ceil(100 * chance_ahead((gap + reach) / ELO)) / 100),
    )


def _head_to_head(results: Tournament, language: Language) -> TextTable:
    places = [str(place) for place in range(1, len(results.ratings) + 1)]
    rows = [
        [place, one.name, *("-" if share is None else percent(language, share) for share in shares)]
        for place, one, shares in zip(places, results.ratings, results.head_to_head, strict=True)
    ]
    return TextTable(["", language.say("Finished ahead of"), *places], rows, 2)


def _notes(run: TournamentRun, results: Tournament, language: Language) -> Iterator[str]:
    say = language.say
    if results.unrated:
        yield say(
            "No rating, for lack of a finished game against these bots: {names}.",
            names=list(results.unrated),
        )
    yield say("191 points mean finishing ahead three times in four. A tie counts as half.")
    if results._is_padded:
        yield say("Some bots never finished ahead of others, so the true gaps may be far larger.")
    if run.job.of_levels and (kind := run.job.conditions[0].kinds[-1]) != run.names[-1]:
        yield say(
            "To be quick, search played as {kind}. With -p search it thinks longer.", kind=kind
        )
    yield from compiled_note(run, language)
