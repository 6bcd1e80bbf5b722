"""What `Match.copy` and `pickle` need: lists that copy cheaply, and plugins that travel."""

import copyreg
import pickle
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from attrs import fields

from boardgame.builtin import load_plugins
from boardgame.errors import InputError
from boardgame.play.plan import Plan
from boardgame.plugins.hooks import OFFERS
from boardgame.plugins.parts import Scoring, TurnOrder
from boardgame.plugins.registry import Registry

_T = TypeVar("_T")


def lazy_copy(items: list[_T]) -> list[_T]:
    """A copy of a list that is only ever added to. It costs nothing until it is added to itself."""
    return cast(list[_T], _LazyCopy(items))


class _LazyCopy(Sequence[Any]):
    def __init__(self, items: Any) -> None:
        self._items: list[Any] = items._items if isinstance(items, _LazyCopy) else items
        self._length, self._is_shared = len(items), True

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Any]:
        return islice(self._items, self._length)

    def __getitem__(self, index: Any) -> Any:
        places = range(self._length)[index]
        return (
            [self._items[p] for p in places] if isinstance(places, range) else self._items[places]
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    def append(self, item: Any) -> None:
        if self._is_shared:
            self._items, self._is_shared = list(self), False
        self._items.append(item)
        self._length += 1


def dumps(value: object) -> bytes:
    """As `pickle.dumps`, but it also carries a game that a script or a notebook defines."""
    import cloudpickle  # type: ignore[import-untyped]

    return cast(bytes, cloudpickle.dumps(value))


def _portable(plugin: object) -> object:
    """Another process never runs the user's script, so a script as a plugin sends its hooks."""
    if plugin is not sys.modules["__main__"]:
        return plugin
    names = [*OFFERS, "__name__", "__version__"]
    return SimpleNamespace(**{key: value for key, value in vars(plugin).items() if key in names})


def _pack_registry(registry: Registry) -> tuple[Any, ...]:
    """It travels as what its plugins are loaded from. Each may need those before it."""
    plugins = None if registry.given is None else list(map(_portable, registry.given))
    return _unpack_registry, (dumps(plugins), list(map(dumps, registry.extras)))


def _unpack_registry(plugins: bytes, extras: list[bytes]) -> Registry:
    registry = load_plugins(pickle.loads(plugins))
    for extra in extras:
        registry = registry.adding(pickle.loads(extra))
    return registry


def _pack_plan(plan: Plan) -> tuple[Any, ...]:
    """A plan travels as its plugins and the names of its parts."""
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
