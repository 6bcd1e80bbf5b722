"""The commands' options."""

import sys
from math import inf
from typing import Annotated

from typer import Argument, Exit, Option

from boardgame import Engine, Language, SaveError

Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")]


def serve(
    engine: Engine,
    language: Language,
    host: Annotated[
        str,
        Option(metavar="ADDRESS", help="Where to listen. With 0.0.0.0 your network can join."),
    ] = "127.0.0.1",
    port: Port = 8000,
    grace: Annotated[
        int,
        Option(
            min=1,
            max=86400,
            metavar="SECONDS",
            help="How long a player may be away before they forfeit.",
        ),
    ] = 60,
    url: Annotated[
        str | None,
        Option("--url", metavar="URL", help="The address that friends open, behind a proxy."),
    ] = None,
    expire: Annotated[
        int | None,
        Option(
            min=1,
            max=36500,
            metavar="DAYS",
            help="Delete any table after so many days with no change, even if people played at it.",
        ),
    ] = None,
    delete: Annotated[
        str | None,
        Option(metavar="CODE", help="Delete the table whose link ends in this code, and stop."),
    ] = None,
    program: Annotated[
        list[str] | None,
        Option(metavar="NAME=COMMAND", help="Add a program as the kind of bot NAME. Can repeat."),
    ] = None,
    program_seconds: Annotated[
        float, Option(metavar="SECONDS", help="How long a program may take over a choice.")
    ] = 30,
) -> None:
    """Host tables for friends to play in their browsers.

    Examples:

        boardgame serve
        boardgame serve --host 0.0.0.0
        boardgame serve --url https://games.example.org
    """
    from boardgame_web.limits import DAY, Limits
    from boardgame_web.serving.server import delete_table, run

    engine = engine.with_programs(program or (), program_seconds)
    limits = Limits(grace=grace, played_kept=(expire or inf) * DAY)
    try:
        if delete is None:
            run(engine, language, host, port, url, limits)
        else:
            delete_table(language, delete)
    except SaveError as error:  # the command would add this plugin's frames, as if it had a fault
        print(language.say(error), file=sys.stderr)
        raise Exit(1) from None


def dev(
    engine: Engine,
    language: Language,
    game: Annotated[str, Argument(metavar="GAME", help="The game to work on.")],
    players: Annotated[int | None, Option(metavar="N", help="How many play.")] = None,
    config: Annotated[str | None, Option(metavar="FILE", help="A YAML file of settings.")] = None,
    preset: Annotated[str | None, Option(metavar="NAME", help="One of the game's presets.")] = None,
    changes: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="Change one setting. Can repeat."),
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same dice.")
    ] = None,
    record: Annotated[str | None, Option(metavar="FILE", help="A record to open.")] = None,
    port: Port = 8001,
) -> None:
    """Work on a game in a browser: it reloads as you save, and shows every secret.

    Examples:

        boardgame dev my-game --plugin my_game.py
        boardgame dev lasvegas --players 4 --preset neutral
    """
    from boardgame_web.workbench.script import Script, new_seed
    from boardgame_web.workbench.site import run

    seed = new_seed() if seed is None else seed
    script = Script(
        game=game, players=players, config=config, preset=preset, changes=changes or [], seed=seed
    )
    script.check(engine)
    run(engine, language, script.opening_record(record) if record else script, port)
