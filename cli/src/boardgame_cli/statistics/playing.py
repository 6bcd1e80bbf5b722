"""Plays a run under a progress bar, and catches what may stop it early."""

from collections.abc import Callable
from contextlib import closing
from math import inf
from pathlib import Path
from time import perf_counter

from boardgame import BoardgameError, Language, PluginError, SaveError
from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.run import BaseRun
from boardgame.plugins.files import flags_for
from boardgame_cli.progress import progress_bar
from boardgame_cli.signals import uninterrupted
from boardgame_cli.streams import drop_lost_terminals, warn

SECONDS_TO_JUDGE = 3  # Until then, starting the workers hides their speed.
LONG_RUN = 120  # seconds


def play(
    run: BaseRun,
    language: Language,
    suggest_compiling: bool,
    write: Callable[[Batch], None] | None = None,
    most_seconds: float = inf,
) -> BaseException | None:
    """Play the run. If Ctrl-C or a lost worker stops it, keep its games and return that error."""
    batches = run.batches(keep_outcomes=bool(write), record_folder=Path())
    setups = len(run.job.setups)
    try:
        with progress_bar(language.say("Playing")) as advance, closing(batches):
            advance(0, run.games * setups)
            for batch in batches:
                with uninterrupted():
                    run.add(batch)
                    if write:
                        write(batch)
                advance(run.played * setups, run.games * setups)
                if perf_counter() > run.began + most_seconds:
                    break
                if suggest_compiling and _will_take_minutes(run):
                    suggest_compiling = False
                    _suggest_compiling(run, language)
    except KeyboardInterrupt as interrupt:
        return interrupt
    except OSError:  # The progress bar may find the terminal closed before SIGHUP comes.
        if not drop_lost_terminals():
            raise
        return KeyboardInterrupt()
    except BoardgameError as error:
        if isinstance(error, PluginError | SaveError) or not run.played:
            raise
        return error
    return None


def _will_take_minutes(run: BaseRun) -> bool:
    seconds = perf_counter() - run.began
    return seconds > SECONDS_TO_JUDGE and seconds / run.played * (run.games - run.played) > LONG_RUN


def _suggest_compiling(run: BaseRun, language: Language) -> None:
    if not (run.compiled or run.job.build()):
        warn(
            language.say(
                "This will take minutes. After `boardgame compile {game}` it would run several "
                "times as fast, with the same results.",
                game=run.job.game + flags_for(run.job.registry),
            )
        )
