"""The command compile."""

from itertools import count

from boardgame import Engine, Language, Phrase
from boardgame_cli.commands import options
from boardgame_cli.progress import progress_steps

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
    numbers = count(1)
    with progress_steps() as show_words:

        def show(step: Phrase) -> None:
            show_words(f"{next(numbers)}/{STEPS} {language.say(step)}")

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
