"""The command compile."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from boardgame import Engine, Language, Phrase
from boardgame_cli.commands import options
from boardgame_cli.streams import warn

STEPS = 3


def compile(engine: Engine, language: Language, game: options.GameName) -> None:
    """Compile a game, so that simulations of it run several times as fast.

    It takes a minute or so, and is needed again after the game's source changes.

    Examples:

        boardgame compile lasvegas
    """
    from boardgame.analysis.simulation.comparing import Comparison
    from boardgame.compiling.building import build_game
    from boardgame.compiling.cache import current_build
    from boardgame.plugins.files import flags_for

    found = engine.game(game)
    if current_build(found):
        print(language.say("{game} is compiled already, and has not changed.", game=found.title))
        return
    comparison = Comparison(engine.registry, found)
    with _steps(language) as show:
        build_game(engine.registry, found, comparison.check, show)
    print(
        language.say(
            "{game} is compiled, and played {games:,} games just as plain Python did. "
            "`boardgame simulate {name}` now uses the build.",
            game=found.title,
            games=comparison.games,
            name=game + flags_for(engine.registry),
        )
    )


@contextmanager
def _steps(language: Language) -> Iterator[Callable[[Phrase], None]]:
    """Gives the function that shows a step: beside a clock on a terminal, and else as a line."""
    begun: list[Phrase] = []

    def words(step: Phrase) -> str:
        begun.append(step)
        return f"{len(begun)}/{STEPS} {language.say(step)}"

    if not sys.stderr.isatty():
        yield lambda step: warn(words(step))
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn("line"),
        progress.TextColumn("{task.description}", markup=False),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=5,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda step: bar.update(task, description=words(step))
