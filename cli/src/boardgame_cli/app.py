"""Makes one Typer application of the built-in commands and those of the plugins."""

import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from inspect import Signature, signature
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from boardgame import Command, Engine, InputError, Language, PluginError, __version__
from boardgame.plugins.blame import plugin_at_fault, raised_by
from boardgame.words import choices, clip
from boardgame_cli.commands import (
    authoring,
    compiling,
    listing,
    playing,
    reviewing,
    simulating,
    translating,
)
from boardgame_cli.help_text import translate_help
from boardgame_cli.streams import drop_output, is_closed_pipe, results

Divert = Callable[[], AbstractContextManager[None]]

BUILT_IN: list[Callable[..., Any]] = [
    playing.play,
    playing.resume,
    playing.replay,
    reviewing.review,
    playing.saves,
    listing.games,
    listing.rules,
    listing.setup,
    listing.plugins,
    simulating.simulate,
    simulating.tournament,
    compiling.compile,
    authoring.new,
    authoring.check,
    translating.translate,
]
_BUILT_IN_BY_NAME = {function.__name__: function for function in BUILT_IN}


def _common_options(
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The language, such as pt. By default the system's."),
    ] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show the traceback of an error.")] = False,
    plugin: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE.py", help="Add a file's games and bots. Can repeat."),
    ] = None,
) -> None:
    """These options may stand before or after the name of any command."""


def read_common_options(arguments: Sequence[str]) -> dict[str, Any]:
    """Have Typer parse the common options alone, since they decide which commands there are."""
    parser = _typer_command("boardgame", _common_options)
    parser.add_help_option = False
    context: typer.Context = parser.make_context(
        "boardgame", list(arguments), ignore_unknown_options=True, resilient_parsing=True
    )
    return context.params


def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, simulate and write board games.

    Examples:

        boardgame games
        boardgame play
        boardgame play lasvegas --lang pt
    """
    if version:
        print(f"boardgame {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def build(engine: Engine, code: str | None, divert: Divert = nullcontext) -> Any:
    """Return the `boardgame` command. Our commands that write data run inside `divert()`."""
    names = list(dict.fromkeys([*_BUILT_IN_BY_NAME, *engine.registry.names(Command)]))

    def command(name: str) -> Any:
        if name in _BUILT_IN_BY_NAME:
            return _command(name, _BUILT_IN_BY_NAME[name], engine, code, divert)
        if name in names:
            return _plugin_command(name, engine, code)
        raise InputError(
            'No command "{name}". {choices}', name=clip(name), choices=choices(name, names)
        )

    class LazyGroup(TyperGroup):
        """Builds a command only when it is asked for, which keeps start-up short."""

        def list_commands(self, ctx: Any) -> list[str]:
            return names

        def get_command(self, ctx: Any, cmd_name: str) -> Any:
            with suppress(InputError, PluginError):  # Help and completion skip a broken command.
                return command(cmd_name)

        def resolve_command(self, ctx: Any, args: list[str]) -> Any:
            found = self.get_command(ctx, args[0]) if ctx.resilient_parsing else command(args[0])
            return args[0], found, args[1:]

    app = typer.Typer(
        cls=LazyGroup,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(root)
    group = typer.main.get_command(app)
    _accept_common_options(group)
    translate_help(group, root, Language(code, "boardgame_cli"))
    return group


def _plugin_command(name: str, engine: Engine, code: str | None) -> Any:
    command, plugin = engine.registry.find(Command, name)
    try:
        return _command(name, command.run, engine, code, nullcontext, plugin)
    except Exception as error:
        raise PluginError(
            'Typer cannot make a command of "{name}" ({cause}). Fix its parameters.',
            name=name,
            cause=str(error),
        ).blame(plugin) from error


def _command(
    name: str,
    function: Callable[..., Any],
    engine: Engine,
    code: str | None,
    divert: Divert,
    owner: str = "",
) -> Any:
    """Make a Typer command of a function, and supply the engine and language that it asks for."""
    language = Language(code, function.__module__.partition(".")[0], "boardgame_cli")
    supplies: dict[object, object] = {Engine: engine, Language: language}
    parameters = signature(function, eval_str=True).parameters.values()
    supplied = {p.name: supplies[p.annotation] for p in parameters if p.annotation in [*supplies]}
    options = [p.replace(kind=p.KEYWORD_ONLY) for p in parameters if p.name not in supplied]

    def run(**given: Any) -> None:
        writes_data = function is listing.setup or given.get("json")
        with divert() if writes_data else nullcontext():
            try:
                function(**given, **supplied)
                sys.stdout.flush()
                results().flush()
            except OSError as error:
                if not is_closed_pipe(error):  # Typer would call a closed pipe a failure.
                    raise
                drop_output()
            except (SystemExit, EOFError) as error:  # Only the command's own code may exit.
                plugin = plugin_at_fault(error, engine.registry)
                if plugin is None or plugin == owner:
                    raise
                raise raised_by(plugin, error) from error

    vars(run)["__signature__"] = Signature(options)
    run.__annotations__ = {option.name: option.annotation for option in options}
    command = _typer_command(name, run)
    _accept_common_options(command)
    translate_help(command, function, language)
    return command


def _accept_common_options(command: Any) -> None:
    """List the common options in a command's help, and keep their values from its function."""
    taken = {flag for parameter in command.params for flag in parameter.opts}
    for option in _typer_command("boardgame", _common_options).params:
        if option.opts[0] in taken:
            raise ValueError(f"every command has {option.opts[0]} already")
        option.name, option.expose_value = f"boardgame_{option.name}", False
        command.params.append(option)


def _typer_command(name: str, function: Callable[..., Any]) -> Any:
    app = typer.Typer(rich_markup_mode=None, add_completion=False)
    app.command(name)(function)
    return typer.main.get_command(app)
