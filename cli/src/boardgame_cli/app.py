"""Making one Typer application of the built-in commands and the plugins'."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from inspect import Parameter, Signature, getdoc, signature
from typing import Annotated, Any

import typer

from boardgame import Command, Engine, InputError, Language, Phrase, PluginError, __version__
from boardgame.languages.catalogue import paragraphs
from boardgame.plugins.blame import is_called_by_engine, plugin_at_fault, raised_by
from boardgame.plugins.loading import Plugin
from boardgame.words import choices, clip
from boardgame_cli.arguments import command_name, values_of
from boardgame_cli.commands import (
    authoring,
    compiling,
    listing,
    playing,
    reviewing,
    simulating,
    translating,
)
from boardgame_cli.streams import SortedOutput, drop_output, is_closed_pipe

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
# A plugin that had such a command first keeps the name. `dev` is our web plugin's.
ADDED_SINCE_1_0 = {"compile", "dev", "review", "saves", "tournament"}

# Typer has no catalogues, so its own words in the help are replaced once it has written them.
_TYPERS_HELP = (
    Phrase("Usage:"),
    Phrase("Arguments:"),
    Phrase("Options:"),
    Phrase("Commands:"),
    Phrase("[required]"),
    Phrase("[default:"),
)
_TYPERS_OPTIONS = {
    "help": Phrase("Show this help."),
    "install_completion": Phrase("Make Tab complete commands in this shell."),
    "show_completion": Phrase("Show the script that does so."),
}

Lang = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The language, such as pt. By default the system's."),
]
Debug = Annotated[bool, typer.Option("--debug", help="Show the traceback of an error.")]
PluginFiles = Annotated[
    list[str] | None,
    typer.Option("--plugin", metavar="FILE.py", help="Add a file's games and bots. Can repeat."),
]
_PLUGIN_FILES = Parameter(
    "boardgame_plugin_files", Parameter.KEYWORD_ONLY, default=None, annotation=PluginFiles
)


def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    lang: Lang = None,
    debug: Debug = False,
    plugin: PluginFiles = None,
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


def own_commands(engine: Engine) -> dict[str, Callable[..., Any]]:
    taken = ADDED_SINCE_1_0.intersection(engine.registry.names(Command))
    return {f.__name__: f for f in BUILT_IN if f.__name__ not in taken}


def writes_data(engine: Engine, arguments: Sequence[str]) -> bool:
    """Whether the command line asks one of our commands for output that a program will read."""
    name = command_name(arguments)
    if "-h" in arguments or "--help" in arguments or name not in own_commands(engine):
        return False
    return name == "setup" or "--json" in arguments


def plugin_files(engine: Engine, arguments: Sequence[str]) -> list[str]:
    """The files named with --plugin, unless the command has an option of its own by that name."""
    files, name = values_of("--plugin", arguments), command_name(arguments)
    if files and name not in own_commands(engine) and name in engine.registry.names(Command):
        with suppress(PluginError):  # which is told when the command is built
            options = _plugin_command(name, engine, None, as_json=False).params
            if not any(option.name == _PLUGIN_FILES.name for option in options):
                return values_of("--plugin", arguments[: arguments.index(name)])
    return files


def build(engine: Engine, code: str | None, arguments: Sequence[str]) -> Any:
    """The command to run. Only the one that is named is built, which keeps start-up short."""
    offered, own = engine.registry.names(Command), own_commands(engine)
    names = [*own, *(name for name in offered if name not in own)]
    wanted = arguments[0] if arguments and not arguments[0].startswith("-") else None
    if wanted is not None and wanted not in names:
        raise InputError(
            'No command "{name}". {choices}', name=clip(wanted), choices=choices(wanted, names)
        )
    app = typer.Typer(
        rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback(invoke_without_command=True)(root)
    group: Any = typer.main.get_command(app)
    _translate(group, root, Language(code, "boardgame_cli"))
    for name in [wanted] if wanted else names:
        try:
            if name in own:
                group.commands[name] = _command(name, own[name], engine, code)
            else:
                group.commands[name] = _plugin_command(name, engine, code, "--json" in arguments)
        except PluginError:
            if wanted:
                raise
    return group


def _plugin_command(name: str, engine: Engine, code: str | None, as_json: bool) -> Any:
    offers = [offer for offer in engine.registry.offers(Command) if offer[0].name == name]
    others = [offer for offer in offers if not _is_ours(offer[0])]
    gives_way = name in ADDED_SINCE_1_0 and len(others) == 1
    command, plugin = others[0] if gives_way else engine.registry.find(Command, name)
    try:
        made = _command(name, command.run, engine, code, plugin)
    except Exception as error:
        raise PluginError(
            'Typer cannot make a command of "{name}" ({cause}). Fix its parameters.',
            name=name,
            cause=str(error),
        ).blame(plugin) from error
    if as_json:
        plugins = [other for other in engine.registry.plugins if other.name != plugin]
        made.callback = _without_prints_of(plugins)(made.callback)
    return made


def _is_ours(command: Command) -> bool:
    return str(getattr(command.run, "__module__", "")).partition(".")[0] == "boardgame_web"


@contextmanager
def _without_prints_of(plugins: Sequence[Plugin]) -> Iterator[None]:
    """Keep what these plugins print out of the output of another's command."""
    output: Any = SortedOutput(lambda frame: is_called_by_engine(frame, plugins))
    with redirect_stdout(output):
        yield


def _command(
    name: str, function: Callable[..., Any], engine: Engine, code: str | None, owner: str = ""
) -> Any:
    """The function with the common options added, and its engine and language supplied."""
    language = Language(code, function.__module__.partition(".")[0], "boardgame_cli")
    supplies: dict[object, object] = {Engine: engine, Language: language}
    parameters = signature(function, eval_str=True).parameters.values()
    supplied = {p.name: supplies[p.annotation] for p in parameters if p.annotation in [*supplies]}
    options = [p.replace(kind=p.KEYWORD_ONLY) for p in parameters if p.name not in supplied]
    options += [
        Parameter("lang", Parameter.KEYWORD_ONLY, default=None, annotation=Lang),
        Parameter("debug", Parameter.KEYWORD_ONLY, default=False, annotation=Debug),
    ]

    def run(lang: object, debug: object, **given: Any) -> None:
        given.pop(_PLUGIN_FILES.name, None)
        try:
            function(**given, **supplied)
            sys.stdout.flush()
        except OSError as error:
            if not is_closed_pipe(error):  # which Typer would call a failure
                raise
            drop_output()
        except (SystemExit, EOFError) as error:  # only a command's own code may end it so
            plugin = plugin_at_fault(error, engine.registry)
            if plugin is None or plugin == owner:
                raise
            raise raised_by(plugin, error) from error

    command = _with_options(name, run, [*options, _PLUGIN_FILES])
    if sum("--plugin" in option.opts for option in command.params) > 1:  # it has its own
        command = _with_options(name, run, options)
    _translate(command, function, language)
    return command


def _with_options(name: str, run: Any, options: list[Parameter]) -> Any:
    run.__signature__ = Signature(options)
    run.__annotations__ = {option.name: option.annotation for option in options}
    app = typer.Typer(rich_markup_mode=None, add_completion=False)
    app.command(name)(run)
    return typer.main.get_command(app)


def help_paragraphs(function: Callable[..., Any]) -> list[str]:
    """A docstring's. Indented ones are examples, and get Typer's mark for keeping their lines."""
    return [
        "\b\n" + text if text.startswith(" ") else " ".join(text.split())
        for text in paragraphs(getdoc(function) or "")
    ]


def _translate(command: Any, function: Callable[..., Any], language: Language) -> None:
    command.help = "\n\n".join(
        text if text.startswith("\b") else language.say(text) for text in help_paragraphs(function)
    )
    command.short_help = command.help.partition("\n\n")[0]
    write_help, get_params = command.get_help, command.get_params

    def get_help(context: typer.Context) -> str:
        parameters = get_params(context)
        for parameter in parameters:
            if words := _TYPERS_OPTIONS.get(parameter.name) or getattr(parameter, "help", None):
                parameter.help = language.say(words)
            if parameter.param_type_name == "argument" and parameter.metavar:
                parameter.display_type_rich = lambda ctx: ""  # or Typer 0.29 adds "<str>"
        command.get_params = lambda _: parameters  # Typer may make its own options anew
        text: str = write_help(context)
        for words in _TYPERS_HELP:
            text = text.replace(words.template, language.say(words))
        return text

    command.get_help = get_help
