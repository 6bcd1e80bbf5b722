"""The setups that a simulation compares: every combination of the values that it sweeps."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from attrs import fields_dict, frozen

from boardgame.analysis.simulation.opening import in_one_line
from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.game.game import PARTS
from boardgame.inputs.values import is_list, quote
from boardgame.plugins.registry import Registry
from boardgame.setups.house_rules import KEY
from boardgame.setups.limits import LONGEST_CHANGES
from boardgame.setups.nodes import Mistake, Origin
from boardgame.setups.scalars import fold
from boardgame.setups.writing import as_settings, as_yaml
from boardgame.words import clip

Sweep = Mapping[str, Sequence[Any]]
SetupWith = Callable[[str | None], tuple[Any, Mapping[str, str]]]  # by preset, with its parts

MOST_VALUES = 50  # of each key
MOST_KEYS = 8
MOST_COMBINATIONS = 400
OPTIONS = ("players", "preset", "opening", *PARTS)
NO_PRESET = "none"


@frozen
class Combination:
    """One value for each swept key. What is not swept is `None`, and stays as the run has it."""

    setup: Any
    parts: Mapping[str, str]
    values: tuple[tuple[str, str], ...] = ()  # each key with its value, as typed
    players: int | None = None
    opening: str | None = None

    @property
    def change(self) -> str | None:
        return "; ".join(f"{key}={value}" for key, value in self.values) or None


def swept_options(game: Game, sweep: Sweep) -> list[str]:
    """List the keys of a sweep that are options of the run, and not settings of the game."""
    return [key for key in OPTIONS if key in sweep and key not in fields_dict(game.setup)]


def refuse_clashes(
    game: Game, sweep: Sweep, options: Collection[str] = (), changes: Iterable[str] = ()
) -> None:
    """Refuse to sweep what is given a value too: by an option, a "KEY=VALUE" or another sweep."""
    swept = swept_options(game, sweep)
    taken = [_plain_key(change) for change in changes]
    for key in sweep:
        own = _plain_key(str(key))
        overlaps = any(own.startswith(other) or other.startswith(own) for other in taken)
        is_part = any(own == _plain_key(f"{KEY}.{option}") for option in options)
        if key in options if key in swept else overlaps or is_part:
            raise InputError(
                '"{key}" is swept, and is also given another value. Keep one of the two.',
                key=clip(key),
            )
        taken.append(own)


def _plain_key(text: str) -> str:
    """Return the key that a text starts with, in one spelling, with a dot after each part."""
    return fold(re.split("[=:]", text)[0]).replace("_", "") + "."


def combinations_of(
    registry: Registry,
    game: str,
    setup_with: SetupWith,
    given: Mapping[str, Any],
    flags: Mapping[str, str | None],
    sweep: Sweep | None,
    settings: Iterable[str],
) -> list[Combination]:
    """List the combinations, last key fastest.

    `given` are the run's players, preset and opening. The parts in `flags` go before a setup's
    house rules. Neither those nor the `settings` that were changed may be swept.
    """
    setup, house_rules = setup_with(given["preset"])
    parts = {part: name for part, name in flags.items() if name}
    if sweep is None:
        return [Combination(setup, {**house_rules, **parts})]
    typed = _as_typed(registry.game(game), sweep)
    options, loader = swept_options(registry.game(game), typed), registry.settings(game)
    setups: dict[str | None, Any] = {None: (setup, house_rules)}
    if "preset" in options:
        for name in typed["preset"]:
            is_none = name == NO_PRESET and name not in loader.presets()
            setups[name] = setup_with(None if is_none else name)
    found = []
    for values in product(*typed.values()):
        pairs = tuple(zip(typed, values, strict=True))
        chosen = {key: value for key, value in pairs if key in options}
        changes = [f"{key}={value}" for key, value in pairs if key not in options]
        setup, house_rules = setups[chosen.get("preset")]
        try:
            changed, swept = loader.read_with_parts(setup, changes=changes)
        except InputError as error:
            raise InputError(
                "Each value of a sweep is read as --set reads it.\n{cause}", cause=error.phrase
            ) from None
        players = _count(chosen["players"]) if "players" in chosen else None
        swept |= {part: chosen[part] for part in PARTS if part in chosen}
        all_parts = {**house_rules, **parts, **swept}
        found.append(Combination(changed, all_parts, pairs, players, chosen.get("opening")))
    _refuse_repeats(found, registry.game(game).usual_parts)
    named = [key for key, value in {**given, **parts}.items() if value is not None]
    refuse_clashes(registry.game(game), typed, named, settings)
    return found


def _as_typed(game: Game, sweep: Sweep) -> dict[str, list[str]]:
    """Check the sweep's limits, and return each key's values as text."""
    if not (isinstance(sweep, Mapping) and sweep and all(map(is_list, sweep.values()))):
        raise InputError("A sweep gives each setting a list of values: {{KEY: [A, B, C]}}.")
    if len(sweep) > MOST_KEYS:
        raise InputError("A run sweeps up to {most} settings. Sweep fewer.", most=MOST_KEYS)
    sizes = [len(values) for values in sweep.values()]
    if not all(1 <= size <= MOST_VALUES for size in sizes):
        raise InputError("A sweep takes 1 to {most} values.", most=MOST_VALUES)
    if prod(sizes) > MOST_COMBINATIONS:
        raise InputError(
            "These sweeps make {count:,} combinations, and a run takes up to {most}. Sweep fewer "
            "values.",
            count=prod(sizes),
            most=MOST_COMBINATIONS,
        )
    typed: dict[str, list[str]] = {}
    left = LONGEST_CHANGES
    for key, text in _texts(game, sweep):
        if (left := left - len(f"{key}={text}")) < 0:
            raise InputError(
                "A sweep has up to {most:,} characters in all. Shorten it.", most=LONGEST_CHANGES
            )
        typed.setdefault(key, []).append(text)
    return typed


def _texts(game: Game, sweep: Sweep) -> Iterator[tuple[str, str]]:
    options = swept_options(game, sweep)
    for key, values in sweep.items():
        for value in values:
            text = NO_PRESET if key in options and key == "preset" and value is None else value
            if key in options and key == "opening" and is_list(value):
                text = in_one_line(list(map(str, value))) or "0"
            yield clip(key, LONGEST_CHANGES), text if isinstance(text, str) else _typed(text)


def _typed(value: object) -> str:
    from boardgame.setups.parsing import from_python

    try:
        from_python(value, Origin("sweep"))  # which refuses one past the limits of a setup
        return as_yaml(as_settings(value))
    except Mistake as limit:
        raise InputError("A value of the sweep: {cause}.", cause=limit.phrase) from None
    except (TypeError, ValueError):
        raise InputError(
            "{value} cannot be a setting. Sweep numbers, text, lists or mappings.",
            value=quote(value),
        ) from None


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise InputError(
            'A sweep of players takes counts, as in players=2,3,4, and not "{text}".',
            text=clip(text),
        )
    return int(text)


def _refuse_repeats(combinations: Sequence[Combination], usual: dict[str, str]) -> None:
    played = [
        (one.players, one.opening, {**usual, **one.parts}, as_settings(one.setup))
        for one in combinations
    ]
    for place, one in enumerate(played):
        if (first := played.index(one)) < place:
            raise InputError(
                '"{one}" and "{other}" are the same setup. Sweep each value once.',
                one=clip(combinations[first].change),
                other=clip(combinations[place].change),
            )
