"""Headings, warnings and notes that simulations and tournaments share."""

from collections.abc import Collection, Iterator, Mapping
from math import lcm

from boardgame import Language
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.run import BaseRun
from boardgame.hosting.menu import house_rules_in_words


def with_house_rules(title: str, job: Job, language: Language) -> str:
    """Add to a heading the house rules that hold in every game of the job."""
    first, *others = (job.runner(1, at).plan.house_rules for at in range(len(job.conditions)))
    shared = {part: n for part, n in first.items() if all(o.get(part) == n for o in others)}
    return f"{title} ({house_rules_in_words(shared, language)})" if shared else title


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
