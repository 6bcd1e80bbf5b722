"""The command's options."""

from typing import Annotated

from typer import Option

from boardgame import Engine, Language


def serve(
    engine: Engine,
    language: Language,
    host: Annotated[
        str,
        Option(metavar="ADDRESS", help="Where to listen. With 0.0.0.0 your network can join."),
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")
    ] = 8000,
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
) -> None:
    """Host tables for friends to play in their browsers.

    Examples:

        boardgame serve
        boardgame serve --host 0.0.0.0
        boardgame serve --url https://games.example.org
    """
    from boardgame_web.limits import Limits
    from boardgame_web.serving.server import run

    run(engine, language, host, port, url, Limits(grace=grace))
