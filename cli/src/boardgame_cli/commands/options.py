"""Options that mean the same wherever they occur."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

from boardgame import Game, PlayerKind
from boardgame.engine import installed_engine
from boardgame.inputs.paths import user_path
from boardgame.inputs.values import checked_count
from boardgame.plugins.parts import PART_KINDS

MAX_MOVES = 100_000


def _complete(kind: type[Any]) -> Callable[[str], list[str]]:
    """Return the function that completes the name of a part of this kind."""
    return lambda incomplete: [
        name for name in installed_engine().registry.names(kind) if name.startswith(incomplete)
    ]


def file_option(help: str) -> Any:
    return Option(metavar="FILE", help=help, parser=user_path)


def file_argument(metavar: str, help: str) -> Any:
    return Argument(metavar=metavar, help=help, parser=user_path)


def _part_option(part: str, help: str) -> Any:
    def complete(context: Context, incomplete: str) -> list[str]:
        """Offer the parts that the game on this command line can take."""
        engine = installed_engine()
        words = [context.params.get("game"), *context.args]  # an unfinished line has it in `args`
        game = next((game for game in engine.games() if game.name in words), None)
        names = engine.registry.names(PART_KINDS[part], game.name if game else None)
        names = [game.usual_parts[part]] if game and part in game.fixed else names
        return [name for name in names if name.startswith(incomplete)]

    return Option(metavar="NAME", help=help, autocompletion=complete, show_default=False)


def _game_argument(metavar: str, help: str) -> Any:
    return Argument(metavar=metavar, help=help, autocompletion=_complete(Game))


GameName = Annotated[str, _game_argument("GAME", help="An installed game.")]
AnyGame = Annotated[
    str | None, _game_argument("[GAME]", help="An installed game. With none, choose from a list.")
]
Player = Annotated[
    list[str] | None,
    Option(
        "--player",
        "-p",
        metavar="[NAME=]KIND",
        help="One seat, such as Ana=human, greedy or search:2000. Give it once for each seat.",
        autocompletion=_complete(PlayerKind),
    ),
]
Program = Annotated[
    list[str] | None,
    Option(metavar="NAME=COMMAND", help="Add a program as the kind of bot NAME. Can repeat."),
]
ProgramSeconds = Annotated[
    float, Option(metavar="SECONDS", help="How long a program may take over a choice.")
]
Players = Annotated[
    int | None, Option(metavar="N", help="How many play. Bots fill the seats not named.")
]
First = Annotated[str | None, Option(metavar="NAME", help="Who starts. By default the first seat.")]
Config = Annotated[Path | None, file_option(help="A YAML file of settings.")]
Preset = Annotated[str | None, Option(metavar="NAME", help="One of the game's presets.")]
Set = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change one setting. Can repeat.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
TurnOrderName = Annotated[
    str | None, _part_option("turn_order", help="Who follows whom, such as counterclockwise.")
]
DiceName = Annotated[
    str | None,
    _part_option("dice", help="fair; deck, where luck evens out; or typed, for real dice."),
]
ScoringName = Annotated[
    str | None, _part_option("scoring", help="How scores rank, such as lowest.")
]
MaxMoves = Annotated[
    int,
    Option(
        metavar="N",
        min=1,
        callback=lambda value: checked_count("--max-moves", value),
        help="Stop when bots alone have made this many moves.",
    ),
]
Effort = Annotated[
    float, Option(metavar="N", help="How hard to look: 10 takes ten times as long as 1.")
]
Plain = Annotated[bool, Option("--plain", help="Use lines of text, and not the full screen.")]
Json = Annotated[bool, Option("--json", help="Write one JSON value to standard output.")]
Workers = Annotated[
    int | None,
    Option(metavar="N", min=1, help="How many processes play. By default one for each core."),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the Dask cluster at tcp://HOST:PORT.")
]
NoCompiled = Annotated[
    bool, Option("--no-compiled", help="Play in plain Python, even if the game is compiled.")
]
Report = Annotated[Path | None, file_option(help="Write a web page with findings and charts.")]
AnyRecord = Annotated[
    Path | None, file_argument("[FILE]", help="A record. With none, choose from a list.")
]
