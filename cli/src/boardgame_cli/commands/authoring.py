"""The commands for those who write games: new and check."""

import os
import warnings
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from boardgame import Command, Engine, InputError
from boardgame_cli.commands import options


def new(
    engine: Engine,
    name: Annotated[str, Argument(metavar="NAME", help="Its name, such as my-game.")],
    file: Annotated[
        bool, Option("--file", help="Write the game as one file, for --plugin.")
    ] = False,
    bot: Annotated[bool, Option("--bot", help="Write a bot, as one file.")] = False,
    variant: Annotated[
        str | None, Option(metavar="GAME", help="Write a variant of this game.")
    ] = None,
) -> None:
    """Write a small working game or bot, to turn into your own.

    Examples:

        boardgame new my-game --file
        boardgame new my-bot --bot
        boardgame new my-game
        boardgame new my-ludo --variant ludo
    """
    from boardgame.testing.shell import pip_install, program
    from boardgame_cli.scaffold import write, write_file

    command = program("boardgame")
    if bot and variant is not None:
        raise InputError("A bot is not a variant. Give --bot or --variant, not both.")
    if bot:
        written = first = write_file(name, engine, is_bot=True)
        game = next((game.name for game in engine.games() if game.can_imagine), "GAME")
        lines = [f"play {game} -p human -p {name}", f"simulate {game} -p {name} -p random"]
        steps = [f"{command} {line} --plugin {written}" for line in lines]
    elif file:
        written = first = write_file(name, engine, is_bot=False, base=variant)
        verbs = ["play", *(["dev"] if "dev" in engine.registry.names(Command) else []), "check"]
        steps = [f"{command} {verb} {name} --plugin {written}" for verb in verbs]
    else:
        written, first = (
            Path(name),
            Path("src", write(name, engine, variant)["package"], "rules.py"),
        )
        steps = [
            f"cd {name}",
            f"{pip_install()} --no-deps -e .",
            f"{command} play {name}",
            f"{pip_install()} pytest hypothesis",
            f"{command} check {name}",
            f"{program('python')} -m pytest",
        ]
    print(f"Wrote a small working {'bot' if bot else 'game'} in {written.resolve()}. Next:\n")
    print(*(f"    {step}" for step in steps), sep="\n")
    print(f"\nThen make it yours, starting with {first}.")


def check(
    engine: Engine,
    game: options.GameName,
    players: Annotated[
        int | None, Option(metavar="N", help="Check this player count alone.")
    ] = None,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    effort: options.Effort = 1,
    seed: options.Seed = None,
    max_moves: Annotated[
        int | None, Option(metavar="N", min=1, help="A match must end within this many moves.")
    ] = None,
    save: Annotated[
        Path | None, options.file_option(help="Where to write the record of a failure.")
    ] = None,
) -> None:
    """Test a game against the engine's contract, and find its bugs.

    Examples:

        boardgame check my-game
        boardgame check my-game --players 3 --set goal=10 --effort 5
    """
    from boardgame.hosting import data_folder
    from boardgame.testing import checking

    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(data_folder() / "hypothesis"))
    title = engine.game(game).title
    with warnings.catch_warnings(action="ignore", category=checking.LeakWarning):
        report = checking.check(
            game,
            players,
            setup=config,
            preset=preset,
            changes=changes or (),
            effort=effort,
            seed=seed or 0,
            max_moves=max_moves or checking.MAX_MOVES,
            save=save,
            engine=engine,
        )
    print(f"{title} kept every promise in {report.matches:,} matches, {report.moves:,} moves.")
    for label, texts in (("Note", report.notes), ("Warning", report.warnings)):
        for text in texts:
            print(f"\n{label}: {text}")
