"""Headings, warnings and notes that simulations and tournaments share."""

from collections.abc import Collection, Iterator, Mapping
from math import lcm

from boardgame import Language
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.opening import in_one_line
from boardgame.analysis.simulation.results import Played
from boardgame.analysis.simulation.run import BaseRun
from boardgame.game.game import PARTS
from boardgame.hosting.menu import house_rules_in_words


def with_house_rules(title: str, job: Job, language: Language) -> str:
    """Add to a heading the house rules that hold in every game of the job."""
    first, *others = (job.runner(1, at).plan.house_rules for at in range(len(job.conditions)))
    shared = {part: n for part, n in first.items() if all(o.get(part) == n for o in others)}
    return f"{title} ({house_rules_in_words(shared, language)})" if shared else title


def games_played(run: BaseRun, language: Language) -> str:
    job, say = run.job, language.say
    facts = {"game": job.registry.game(job.game).title, "games": run.played, "seed": job.seed}
    if len(job.conditions[0].values) > 1:
        return say(
            "{game}: {games:,} {games:game|games} for each combination, seed {seed}", **facts
        )
    if job.conditions[0].values:
        return say("{game}: {games:,} {games:game|games} for each value, seed {seed}", **facts)
    return say("{game}: {games:,} {games:game|games}, seed {seed}", **facts)


def how_it_was_played(job: Job, language: Language) -> Iterator[str]:
    """Tell the opening, and the parts that the games were played with."""
    say, language = language.say, language.of(job.registry.game(job.game))
    first, *others = (setup.opening for setup in job.setups)
    if counts := {len(one.moves) for one in (first, *others) if one.is_default and one.moves}:
        yield say(
            "This game has no chance, so each game starts with {count} random "
            "{count:move|moves}. --opening 0 turns that off.",
            count=max(counts),
        )
    elif first.moves and all(other.moves == first.moves for other in others):
        if any(first.moves):
            moves = in_one_line(list(map(language.move, first.as_typed)))
            yield say('Each game starts with "{moves}".', moves=moves)
        else:
            count = len(first.moves)
            yield say("Each game starts with {count} random {count:move|moves}.", count=count)
    plans = [job.runner(1, at).plan for at in range(len(job.setups))]
    parts = {part: "/".join(dict.fromkeys(plan.parts[part] for plan in plans)) for part in PARTS}
    yield say("Turn order: {turn_order}. Dice: {dice}. Scoring: {scoring}.", **parts)


def repeats_warning(results: Played, language: Language) -> Iterator[str]:
    if results.repeated:
        yield language.say(
            "These games begin in only a few ways, so nothing is claimed from them. Vary them "
            'with more random moves, as in --opening 4 or --opening "MOVE; ?; ?; ?".'
        )


def partial_warning(run: BaseRun, language: Language) -> Iterator[str]:
    if run.played < run.games:
        yield language.say(
            "Partial results: stopped after {played:,} of {games:,} {games:game|games}.",
            played=run.played,
            games=run.games,
        )


def seating_warning(run: BaseRun, counts: Collection[int], language: Language) -> Iterator[str]:
    """Warn if a short run could not rotate the seats evenly for one of these player counts."""
    if any(run.played % count and run.played < 100 * count for count in counts):
        yield language.say(
            "The players did not have every seat equally often. For that, play a multiple "
            "of {seats} games.",
            seats=lcm(*counts),
        )


def compiled_note(run: BaseRun, language: Language) -> Iterator[str]:
    if 0 < run.compiled < run.played:
        yield language.say("Some games were played compiled, and the others in plain Python.")
    elif run.compiled:
        yield language.say("The games were played compiled.")


def fault_warnings(faults: Mapping[str, int], language: Language) -> Iterator[str]:
    for name, count in faults.items():
        if count:
            yield language.say(
                "{name} had {count:,} {count:fault|faults}: a random move was made for each.",
                name=name,
                count=count,
            )
