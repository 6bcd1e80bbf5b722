"""The commands that tell what is installed: games, plugins, rules and setup."""

import io
import textwrap
from collections import defaultdict

from boardgame import Engine, Game, Language
from boardgame.plugins.hooks import OFFERS
from boardgame.plugins.loading import broken_note
from boardgame.plugins.registry import NO_GAMES
from boardgame.setups.house_rules import KEY
from boardgame.setups.writing import as_settings
from boardgame_cli.commands import options
from boardgame_cli.failures import explain
from boardgame_cli.streams import print_json, results, warn


def games(engine: Engine, language: Language, json: options.Json = False) -> None:
    """List the installed games."""
    found = engine.games()
    if json:
        print_json([{"name": g.name, "title": g.title, "players": g.players} for g in found])
    else:
        width = max((len(game.name) for game in found), default=0)
        for game in found:
            print(f"{game.name:{width}}  {blurb(game, language)}")
    if not found:
        (warn if json else print)(language.say(NO_GAMES))
    if note := broken_note(engine.registry.plugins):
        warn(language.say(note).strip())


def blurb(game: Game, language: Language) -> str:
    fewest, most = game.players
    return language.say(
        "{title}, {range} {most:player|players}. {summary}",
        title=game.title,
        range=f"{fewest}-{most}" if fewest < most else most,
        most=most,
        summary=language.of(game).say(game.summary),
    ).strip()


def plugins(engine: Engine, language: Language) -> None:
    """List the plugins, what each offers, and why any failed to load."""
    hooks = {kind: hook.removeprefix("boardgame_") for hook, kind in OFFERS.items()}
    lines: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for plugin in engine.registry.plugins:
        offers = lines[f"{plugin.name} {plugin.version}".strip()]
        if plugin.failure:
            offers[language.say("failed")].append(explain(plugin.failure, engine, language))
        for part in plugin.parts:
            only = getattr(part, "game", None)
            hook = next(name for kind, name in hooks.items() if isinstance(part, kind))
            offers[hook.replace("_", " ")].append(f"{part.name} ({only})" if only else part.name)
    for title, offers in lines.items():
        print(title)
        for hook, names in offers.items():
            print(textwrap.indent(f"{hook}: {', '.join(names)}", "  "))


def rules(
    engine: Engine,
    language: Language,
    game: options.GameName,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    turn_order: options.TurnOrderName = None,
    dice: options.DiceName = None,
    scoring: options.ScoringName = None,
) -> None:
    """Print a game's rules."""
    from boardgame.hosting import Menu
    from boardgame_cli.lines.terminal import Terminal
    from boardgame_cli.table.options import checked_setup

    flags = {"turn_order": turn_order, "dice": dice, "scoring": scoring}
    chosen, parts = checked_setup(engine, game, config, preset, changes, **flags)
    Terminal(language).markdown(Menu(engine, game, language).rules(chosen, parts))


def setup(
    engine: Engine,
    language: Language,
    game: options.GameName,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    turn_order: options.TurnOrderName = None,
    dice: options.DiceName = None,
    scoring: options.ScoringName = None,
    json: options.Json = False,
) -> None:
    """Print a game's settings as a file to edit.

    Examples:

        boardgame setup lasvegas > mine.yaml
        boardgame play lasvegas --config mine.yaml
    """
    from boardgame_cli.setup_file import setup_text
    from boardgame_cli.table.options import checked_setup

    flags = {"turn_order": turn_order, "dice": dice, "scoring": scoring}
    chosen, parts = checked_setup(engine, game, config, preset, changes, **flags)
    if json:
        print_json(as_settings(chosen) | ({KEY: parts} if parts else {}))
        return
    file = results()
    if isinstance(file, io.TextIOWrapper) and not file.isatty():
        file.reconfigure(encoding="utf-8")  # so that the file reads back the same
    file.write(setup_text(engine, game, language, chosen, parts))
