"""Runs a tournament for the command, and shows its ratings and who finished ahead of whom."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext, redirect_stdout
from math import ceil, comb, floor, inf
from pathlib import Path
from typing import Any

from attrs import asdict

from boardgame import Language, Tournament
from boardgame.analysis.simulation.estimates import z_for
from boardgame.analysis.simulation.ratings import ELO, chance_ahead
from boardgame.analysis.simulation.results import Z_95
from boardgame.analysis.simulation.tournament import TournamentRun
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.pages.numbers import number, percent
from boardgame_cli.signals import uninterrupted
from boardgame_cli.statistics.csv_rows import CsvRows
from boardgame_cli.statistics.files import OutputFile
from boardgame_cli.statistics.playing import play
from boardgame_cli.statistics.printing import print_results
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
from boardgame_cli.statistics.samples import one_line
from boardgame_cli.statistics.skill import setup_findings, setups_table
from boardgame_cli.streams import print_json, warn

SECONDS_FOR_THE_LEVELS = 60
SMALL_GAP = 191  # A bot that leads by this many points finishes ahead three times in four.


def run_tournament(
    run: TournamentRun,
    language: Language,
    json: bool,
    csv: Path | None,
    overwrite: bool,
    is_hurried: bool,
    suggest_compiling: bool,
) -> None:
    """Play the tournament and print its results. If it `is_hurried`, stop after about a minute."""
    most_seconds = SECONDS_FOR_THE_LEVELS if is_hurried else inf
    with OutputFile(csv, overwrite) if csv else nullcontext() as output:
        rows = CsvRows(run.job, output) if output else None
        with redirect_stdout(sys.stderr):  # What a game prints is no part of the results.
            write = rows.write if rows else None
            stopped = play(run, language, suggest_compiling and not is_hurried, write, most_seconds)
        try:
            if rows and run.played:
                with uninterrupted():
                    rows.keep(is_whole=run.played >= run.games)
        finally:
            if json:
                print_json(_as_json(run.results(), is_partial=run.played < run.games))
            else:
                _print(run, language, is_out_of_time=not stopped)
            sys.stdout.flush()
    if output and run.played:
        warn(language.say('Wrote "{path}".', path=str(output.path)))
    if stopped:
        raise stopped


def _as_json(results: Tournament, is_partial: bool) -> dict[str, Any]:
    fields = asdict(results, filter=lambda field, _: not field.name.startswith("_"))
    sweep = [_as_json(one, is_partial) for one in results.sweep]
    return fields | {"sweep": sweep, "partial": is_partial}


def _print(run: TournamentRun, language: Language, is_out_of_time: bool) -> None:
    results, job = run.results(), run.job
    game = job.registry.game(results.game)
    say = language.of(game).say
    facts = {"game": game.title, "games": run.played, "seed": results.seed}
    answers, tables = [], []
    if results.sweep:
        title = games_played(run, language.of(game))
        if run.played:
            answers = list(setup_findings(results, job.conditions[-1].kinds[0], language))
            tables = [setups_table(results, language), _ratings(results, language, [])]
    else:
        title = say(
            "{game}: {games:,} {games:game|games} at tables of {seats}, seed {seed}",
            seats=len(job.sides[0]),
            **facts,
        )
        if results.ratings:
            found = [] if results.repeated else [_finding(results, language, job.of_levels)]
            tables = [_ratings(results, language, found), _head_to_head(results, language)]
    print_results(
        language,
        with_house_rules(title, job, language.of(game)),
        _warnings(run, results, language, is_out_of_time),
        answers,
        how_it_was_played(job, language),
        tables,
        _notes(run, results, language),
    )


def _warnings(
    run: TournamentRun, results: Tournament, language: Language, is_out_of_time: bool
) -> Iterator[str]:
    say = language.say
    yield from partial_warning(run, language)
    yield from repeats_warning(results, language)
    yield from fault_warnings(sum(run.faults, Counter[str]()), language)
    if run.played >= run.games:
        yield from seating_warning(run, [len(run.names)], language)
    elif is_out_of_time:
        yield say("A minute was up. With --games it plays them all.")
    if results.unfinished:
        yield say(
            "{count:,} {count:game was|games were} unfinished after {most:,} {most:move|moves}, "
            "and left out. --max-moves sets that limit.",
            count=results.unfinished,
            most=run.job.max_moves,
        )


def _ratings(results: Tournament, language: Language, findings: list[str]) -> TextTable:
    say = language.say
    rows = [
        [
            one_line(setup.change or "") * (place == 1) if results.sweep else str(place),
            one.name,
            number(language, one.rating),
            say("{low} to {high}", low=number(language, one.low), high=number(language, one.high)),
        ]
        for setup in results.sweep or [results]
        for place, one in enumerate(setup.ratings, 1)
    ]
    headings = ["", say("Player"), say("Rating"), say("95% interval")]
    return TextTable(headings, rows, 2, findings)


def _finding(results: Tournament, language: Language, of_levels: bool) -> str:
    """Judge the gap between the first and the last, allowing for all the pairs compared."""
    say, best, worst = language.say, results.ratings[0], results.ratings[-1]
    assert results.skill
    gap = results.skill.gap
    reach = z_for(comb(len(results.ratings), 2)) * (results.skill.high - gap) / Z_95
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
    setups = results.sweep or [results]
    if unrated := list(dict.fromkeys(name for one in setups for name in one.unrated)):
        yield say(
            "No rating, for lack of a finished game against these bots: {names}.",
            names=unrated,
        )
    yield say("191 points mean finishing ahead three times in four. A tie counts as half.")
    if results._is_padded:
        yield say("Some bots never finished ahead of others, so the true gaps may be far larger.")
    kind = "/".join(dict.fromkeys(setup.kinds[-1] for setup in run.job.setups))
    if run.job.of_levels and kind != run.names[-1]:
        yield say(
            "To be quick, search played as {kind}. With -p search it thinks longer.", kind=kind
        )
    yield from compiled_note(run, language)
