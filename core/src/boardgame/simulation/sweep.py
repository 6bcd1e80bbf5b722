"""The setups that a simulation compares."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from boardgame.errors import InputError
from boardgame.inputs.values import is_list, length, quote
from boardgame.plugins.registry import Registry
from boardgame.setups.limits import LONGEST_CHANGES
from boardgame.setups.nodes import Mistake, Origin
from boardgame.setups.writing import as_settings, as_yaml
from boardgame.words import clip

MOST_VALUES = 50


@frozen
class Variant:
    setup: Any
    change: str | None = None  # "KEY=VALUE", as `--set` takes it


def variants_of(
    registry: Registry, game: str, setup: Any, sweep: Mapping[str, Sequence[Any]] | None
) -> tuple[Variant, ...]:
    """The setup with each value of the sweep in turn. A value given as text is read as typed."""
    if sweep is None:
        return (Variant(setup),)
    key, values = _only_setting(sweep)
    variants: list[Variant] = []
    left = LONGEST_CHANGES
    for value in values:
        change = f"{key}={value if isinstance(value, str) else _typed(value)}"
        if (left := left - len(change)) < 0:
            raise InputError(
                "A sweep has up to {most:,} characters in all. Shorten it.", most=LONGEST_CHANGES
            )
        try:
            variant = Variant(registry.settings(game).read(setup, changes=[change]), change)
        except InputError as error:
            raise InputError(
                "Each value of a sweep is read as --set reads it.\n{cause}", cause=error.phrase
            ) from None
        for earlier in variants:
            if as_settings(earlier.setup) == as_settings(variant.setup):
                raise InputError(
                    '"{one}" and "{other}" are the same setup. Sweep each value once.',
                    one=clip(earlier.change),
                    other=clip(change),
                )
        variants.append(variant)
    return tuple(variants)


def _only_setting(sweep: Mapping[str, Sequence[Any]]) -> tuple[str, Sequence[Any]]:
    if isinstance(sweep, Mapping) and len(sweep) == 1:
        [(key, values)] = sweep.items()
        if is_list(values):
            if not 1 <= length(values) <= MOST_VALUES:
                raise InputError("A sweep takes 1 to {most} values.", most=MOST_VALUES)
            return key, values
    raise InputError("A sweep is one setting with a list of values: {{KEY: [A, B, C]}}.")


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
