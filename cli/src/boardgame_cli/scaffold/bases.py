"""Works out how a new variant imports the game that it is made from."""

import sys
from types import ModuleType

from attrs import fields_dict

from boardgame import Engine, Game, InputError
from boardgame.game.game import NoSettings

FOR_RULES = ("from attrs import frozen", "from boardgame import Between")
FOR_A_GAME = "from boardgame import Game, hookimpl"
FOR_A_FILE = ("from attrs import frozen", "from boardgame import Between, Game, hookimpl")


def base_fields(engine: Engine, name: str) -> dict[str, str]:
    """Return the words that a variant's templates need about its base."""
    game, owner = engine.registry.find(Game, name)
    plugin = next(one for one in engine.registry.plugins if one.name == owner)
    is_file = any(getattr(extra, "name", None) == owner for extra in engine.registry.extras)
    if is_file or not _is_importable(game, plugin.module):
        raise InputError(
            "A variant of {game} cannot import it. Install it as a package whose classes and "
            "boardgame_games stand at the top of their modules.",
            game=game.title,
        )
    classes = [game.rules] if game.setup is NoSettings else [game.rules, game.setup]
    imports: dict[str, list[str]] = {}
    for kind in classes:
        exporters = (m for m in _around(kind.__module__) if _exports(m, kind))
        module = next((one.__name__ for one in exporters), kind.__module__)
        imports.setdefault(module, []).append(kind.__name__)
    lines = [f"from {one} import {', '.join(sorted(imports[one]))}" for one in imports]
    setting = "handicap"
    while setting in fields_dict(game.setup):
        setting = f"extra_{setting}"
    game_import, expression = _declaration(game, plugin.module)
    return {
        "base_title": " ".join(game.title.replace('"', "").replace("\\", "").split()),
        "base_rules": game.rules.__name__,
        "base_setup": "" if game.setup is NoSettings else f"({game.setup.__name__})",
        "class_imports": _in_order(*FOR_RULES, *lines),
        "game_imports": _in_order(FOR_A_GAME, game_import),
        "all_imports": _in_order(*FOR_A_FILE, game_import, *lines),
        "base": expression,
        "setting": setting,
        "requires": f', "{owner}"',
    }


def _in_order(*imports: str) -> str:
    """Join lines of imports in the order that ruff wants."""
    return "\n".join(sorted(imports, key=lambda line: (line.startswith("from"), line.split()[1])))


def _is_importable(game: Game, module: str) -> bool:
    return hasattr(sys.modules.get(module), "boardgame_games") and all(
        getattr(sys.modules.get(kind.__module__), kind.__name__, None) is kind
        for kind in (game.rules, game.setup)
    )


def _around(module: str) -> list[ModuleType]:
    """List the packages around a module, the outermost first, and then the module."""
    names = module.split(".")
    return [sys.modules[".".join(names[: depth + 1])] for depth in range(len(names))]


def _exports(module: ModuleType, kind: type) -> bool:
    names = vars(module)
    return kind.__name__ in names.get("__all__", ()) and names[kind.__name__] is kind


def _declaration(game: Game, hook_module: str) -> tuple[str, str]:
    """Return an import, and the expression that then gives the game."""
    for module in [*_around(game.module or game.rules.__module__)[::-1], sys.modules[hook_module]]:
        for name, value in vars(module).items():
            if isinstance(value, Game) and value.name == game.name:
                return f"from {module.__name__} import {name} as BASE", "BASE"
    return (
        f"import {hook_module}",
        f'next(game for game in {hook_module}.boardgame_games() if game.name == "{game.name}")',
    )
