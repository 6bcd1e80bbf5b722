"""Pickling a plan and its plugins, so that another process can load them for itself."""

import copyreg
import pickle
import sys
from types import SimpleNamespace
from typing import Any, cast

from attrs import fields

from boardgame.builtin import load_plugins
from boardgame.errors import InputError
from boardgame.play.plan import Plan
from boardgame.plugins.hooks import OFFERS
from boardgame.plugins.parts import Scoring, TurnOrder
from boardgame.plugins.registry import Registry


def dumps(value: object) -> bytes:
    """Pickle a value, even one with a game that a script or a notebook defines."""
    import cloudpickle  # type: ignore[import-untyped]

    return cast(bytes, cloudpickle.dumps(value))


def _portable(plugin: object) -> object:
    """Another process never runs the user's script, so a script as a plugin sends its hooks."""
    if plugin is not sys.modules["__main__"]:
        return plugin
    names = [*OFFERS, "__name__", "__version__"]
    return SimpleNamespace(**{key: value for key, value in vars(plugin).items() if key in names})


def _pack_registry(registry: Registry) -> tuple[Any, ...]:
    """Pickle a registry as the sources of its plugins, each apart, as one may import another."""
    plugins = None if registry.given is None else list(map(_portable, registry.given))
    return _unpack_registry, (dumps(plugins), list(map(dumps, registry.extras)))


def _unpack_registry(plugins: bytes, extras: list[bytes]) -> Registry:
    registry = load_plugins(pickle.loads(plugins))
    for extra in extras:
        registry = registry.adding(pickle.loads(extra))
    return registry


def _pack_plan(plan: Plan) -> tuple[Any, ...]:
    """Pickle a plan as its plugins and the names of its parts."""
    facts = {one.name: getattr(plan, one.name) for one in fields(Plan) if one.init}
    facts |= {part: facts[part].name for part in ("game", "turn_order", "scoring")}
    return _unpack_plan, (facts.pop("registry"), plan.game.version, dumps(facts))


def _unpack_plan(registry: Registry, version: str, packed: bytes) -> Plan:
    facts = pickle.loads(packed)
    game = facts["game"] = registry.game(facts["game"])
    if game.version != version:
        raise InputError(
            "This was pickled with {game} {made}, and {installed} is installed. To keep a match "
            "across versions, use `save`.",
            game=game.title,
            made=version,
            installed=game.version,
        )
    facts["turn_order"] = registry.find(TurnOrder, facts["turn_order"], game.name)[0]
    facts["scoring"] = registry.find(Scoring, facts["scoring"], game.name)[0]
    return Plan(registry=registry, **facts)


copyreg.pickle(Registry, _pack_registry)
copyreg.pickle(Plan, _pack_plan)
