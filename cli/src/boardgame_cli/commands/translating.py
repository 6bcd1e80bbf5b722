"""The command translate."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument

from boardgame import Command, Engine, Game, InputError, Language
from boardgame.game.game import WHO_STARTS
from boardgame.languages.catalogue import paragraphs
from boardgame.setups.writing import label_for
from boardgame.words import choices, clip


def translate(
    engine: Engine,
    language: Language,
    package: Annotated[str, Argument(metavar="PACKAGE", help="An installed plugin's import name.")],
    code: Annotated[str, Argument(metavar="CODE", help="The language to write, such as es.")],
) -> None:
    """Start or update a plugin's catalogue for a language.

    Examples:

        boardgame translate boardgame_my_game es
    """
    from boardgame.languages.extraction import update_catalogue

    path, left = update_catalogue(_folder(engine, package), code, words_of(engine, package))
    print(language.say("Wrote {path}. Left to translate: {left}.", path=str(path), left=left))


def words_of(engine: Engine, package: str) -> Iterator[str]:
    """Yield every text that a package can show to a player."""
    from boardgame.languages.extraction import source_words
    from boardgame_cli.app import BUILT_IN, root
    from boardgame_cli.help_text import help_paragraphs

    yield from source_words(_folder(engine, package))
    for game in engine.games():
        if game.package == package:
            bases = [
                one for one in engine.games() if one.name in engine.registry.lineage(game.name)
            ]
            others = [base for base in bases if base.package != package]
            theirs = {text for base in others for text in _game_words(engine, base)}
            yield from (text for text in _game_words(engine, game) if text not in theirs)
    for function in [root, *BUILT_IN, *(part.run for part, _ in engine.registry.offers(Command))]:
        if function.__module__.partition(".")[0] == package:
            yield from (text for text in help_paragraphs(function) if not text.startswith("\b"))


def _game_words(engine: Engine, game: Game) -> Iterator[str]:
    """Yield what a game declares: its rules, labels, moves' words, and settings' comments."""
    yield from (game.title, game.summary, *game.score_labels, *game.score_formats, *game.move_words)
    if game.who_starts not in ("", WHO_STARTS.template):
        yield game.who_starts
    yield from paragraphs(game.read_rules())
    for name, about in engine.presets(game.name).items():
        yield from (label_for(name), about)
    for setting in engine.settings(game.name):
        yield from (label_for(setting.key), setting.meaning)
        yield from map(label_for, setting.needs.facts.get("names", ()))


def _folder(engine: Engine, package: str) -> Path:
    names = {plugin.module.partition(".")[0] for plugin in engine.registry.plugins}
    packages = sorted(name for name in names if hasattr(sys.modules.get(name), "__path__"))
    if package not in packages:
        raise InputError(
            'No plugin has the package "{name}". {choices}',
            name=clip(package),
            choices=choices(package, packages),
        )
    return Path(next(iter(sys.modules[package].__path__)))
