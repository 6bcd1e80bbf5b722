"""Writes a game's settings and house rules as a YAML file, which `--config` reads back."""

import textwrap
from collections.abc import Iterator, Mapping

from boardgame import Engine, Language
from boardgame.hosting import Menu
from boardgame.setups.house_rules import KEY
from boardgame.setups.writing import as_yaml


def setup_text(
    engine: Engine, game: str, language: Language, setup: object, parts: Mapping[str, str]
) -> str:
    language = language.of(engine.game(game))
    lines = _comment(language.say("Use with: boardgame play {game} --config FILE", game=game))
    for name, about in engine.presets(game).items():
        lines += _comment(f"--preset {name}: {language.say(about)}".rstrip(": "))
    parents: list[str] = []
    settings = engine.settings(game, setup)
    for setting in settings:
        *path, key = setting.key.split(".")
        lines.append("")
        for depth, parent in enumerate(path):
            if path[: depth + 1] != parents[: depth + 1]:
                lines.append("  " * depth + f"{parent}:")
        parents, indent = path, "  " * len(path)
        lines += _comment(language.say(setting.meaning), indent)
        lines += _comment(language.say("Takes {needs}.", needs=setting.needs), indent)
        lines.append(f"{indent}{key}: {setting.value}")
    if all(setting.key.partition(".")[0] != KEY for setting in settings):
        lines += _house_rules(Menu(engine, game, language), language, parts)
    return "\n".join(lines) + "\n"


def _house_rules(menu: Menu, language: Language, parts: Mapping[str, str]) -> Iterator[str]:
    """Yield the parts that can be chosen as a comment, and then those that were given."""
    fields = menu.house_rules()
    if fields or parts:
        yield ""
    if fields:
        yield from _comment(language.say("The house rules that can be chosen, one of each:"))
        yield f"# {KEY}:"
    for field in fields:
        others = ", ".join(choice.name for choice in field.choices[1:])
        yield f"#   {field.key.removeprefix(f'{KEY}.')}: {field.value}  # {others}"
    if parts:
        yield f"{KEY}:"
        yield from (f"  {part}: {as_yaml(name)}" for part, name in parts.items())


def _comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(text, 96, break_on_hyphens=False)]
