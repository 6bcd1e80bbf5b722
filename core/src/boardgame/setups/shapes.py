"""Turns a setting's declared type into a `Shape`, which says what may be written for it."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from attrs import evolve, field, fields, frozen, has

from boardgame.errors import PluginError
from boardgame.game.bounds import Between
from boardgame.words import Phrase

Form = Literal["whole", "decimal", "truth", "text", "choice", "list", "mapping", "class"]

_SCALARS: dict[Any, Form] = {int: "whole", float: "decimal", bool: "truth", str: "text"}
_LISTS: dict[Any, type] = {
    list: list,
    tuple: tuple,
    Sequence: tuple,
    set: set,
    frozenset: frozenset,
}
_NEEDS = {
    "whole": Phrase("a whole number"),
    "decimal": Phrase("a number"),
    "truth": Phrase("true or false"),
    "text": Phrase("text"),
    "list": Phrase("a list"),
    "mapping": Phrase("`key: value` pairs"),
    "class": Phrase("`key: value` pairs"),
}


@frozen
class Shape:
    form: Form
    make: Any = None  # the class to build, or the choices
    inner: tuple["Shape", ...] = ()  # a list's item, or a mapping's key and value
    fixed: bool = False  # a tuple with a shape for each item
    bounds: Between = field(factory=Between)
    optional: bool = False

    def holds_text(self, outer: tuple[type, ...] = ()) -> bool:
        """Tell whether a value may contain text whose punctuation and spaces must be kept."""
        if self.form == "class" and self.make not in outer:
            return any(one.holds_text((*outer, self.make)) for one in shapes_of(self.make).values())
        if self.form == "choice":
            return not all(word_for(choice).isascii() for choice in self.make)
        return self.form == "text" or any(one.holds_text(outer) for one in self.inner)

    def needs(self) -> Phrase:
        """Describe what may be written here, with its range."""
        if self.form == "choice":
            what = Phrase("one of {names}", names=[word_for(choice) for choice in self.make])
        else:
            what = _NEEDS[self.form]
        if span := _span(self.bounds):
            if self.form in ("whole", "decimal"):
                what = Phrase("{what}, {span}", what=what, span=span)
            else:
                what = Phrase("{what} of length {span}", what=what, span=span)
        if self.form == "mapping":
            key, value = (shape.needs() for shape in self.inner)
            what = Phrase("{what} (key: {key}; value: {value})", what=what, key=key, value=value)
        elif self.form == "list" and not self.fixed:
            what = Phrase("{what} (each: {each})", what=what, each=self.inner[0].needs())
        return Phrase("{what}, or none", what=what) if self.optional else what


def word_for(choice: object) -> str:
    return str(choice.value if isinstance(choice, Enum) else choice)


def _span(bounds: Between) -> Phrase | None:
    low, high = bounds.low, bounds.high
    if low is not None and high is not None:
        return Phrase("{low} to {high}", low=low, high=high)
    if low is not None:
        return Phrase("{low} or more", low=low)
    return None if high is None else Phrase("{high} or less", high=high)


@lru_cache
def shapes_of(setup: type) -> dict[str, Shape]:
    """Return the shape of each setting in an attrs class."""
    try:
        hints = get_type_hints(setup, include_extras=True)
    except NameError as error:
        raise PluginError(
            "the types in {setup} cannot be found ({cause}). Define them at the top of the module.",
            setup=setup.__name__,
            cause=str(error),
        ) from error
    return {
        one.name: _bounded(_shape(hints.get(one.name, one.type), one.name), one.validator)
        for one in fields(setup)
        if one.init
    }


def _bounded(shape: Shape, validator: Any) -> Shape:
    """Add the bounds that attrs' `ge` and `le` validators declare."""
    for part in getattr(validator, "_validators", [validator]):
        side = {">=": "low", "<=": "high"}.get(getattr(part, "compare_op", ""))
        if side:
            shape = evolve(shape, bounds=evolve(shape.bounds, **{side: part.bound}))
    return shape


def _shape(hint: Any, name: str) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        shape = _shape(arguments[0], name)
        bounds = [note for note in arguments if isinstance(note, Between)]
        return evolve(shape, bounds=bounds[-1]) if bounds else shape
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return evolve(_shape(arguments[arguments[0] is NoneType], name), optional=True)
    if origin is Literal:
        return Shape("choice", arguments)
    if origin in _LISTS and arguments:
        fixed = origin is tuple and arguments[-1] is not Ellipsis
        inner = tuple(_shape(item, name) for item in (arguments if fixed else arguments[:1]))
        bounds_of_length = Between(len(inner), len(inner)) if fixed else Between()
        return Shape("list", _LISTS[origin], inner, fixed, bounds_of_length)
    if origin in (dict, Mapping) and arguments:
        return Shape("mapping", dict, tuple(_shape(item, name) for item in arguments))
    if hint in _SCALARS:
        return Shape(_SCALARS[hint])
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Shape("choice", tuple(hint))
    if isinstance(hint, type) and has(hint):
        return Shape("class", hint)
    raise PluginError(
        'the setting "{name}" has the type {hint}, which cannot be read from YAML. Use int, '
        "float, bool, str, Literal, an Enum, list[X], tuple[X, ...], dict[K, V], X | None or an "
        "attrs class.",
        name=name,
        hint=getattr(hint, "__name__", None) or str(hint),
    )
