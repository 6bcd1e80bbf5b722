"""What is said of any run, be it a simulation or a tournament."""

from collections.abc import Iterator

from boardgame import Language
from boardgame.analysis.simulation.run import BaseRun


def partial_warning(run: BaseRun, language: Language) -> Iterator[str]:
    if run.played < run.games:
        yield language.say(
            "Partial results: stopped after {played:,} of {games:,} {games:game|games}.",
            played=run.played,
            games=run.games,
        )


def compiled_note(run: BaseRun, language: Language) -> Iterator[str]:
    if 0 < run.compiled < run.played:
        yield language.say("Some games were played compiled, and the others in plain Python.")
    elif run.compiled:
        yield language.say("The games were played compiled.")
