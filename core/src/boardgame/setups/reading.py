"""Reads nodes as the types that a game's setup class declares."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from attrs import NOTHING, Factory, define, evolve, fields, fields_dict

from boardgame.errors import InputError, PluginError
from boardgame.setups.nodes import Items, Mistake, Mistakes, Node, Origin, Pairs, Scalar
from boardgame.setups.parsing import from_python, parse_value
from boardgame.setups.scalars import fold, is_blank, read_scalar, setting_name, shown, wrong_value
from boardgame.setups.shapes import Shape, shapes_of
from boardgame.words import Phrase, choices, clip

INVALID: Any = object()  # stands for a value whose mistake is already in `Mistakes`


@define
class NodeReader:
    mistakes: Mistakes

    def read_class(self, setup: type, layers: Sequence[Node], path: str = "") -> Any:
        """Build the class from layers. Later layers override earlier ones, and all are checked."""
        return self.build(setup, *self.read_values(setup, layers, path), path, layers[-1].place)

    def read_values(
        self, setup: type, layers: Sequence[Node], path: str
    ) -> tuple[dict[str, Any], dict[str, Origin]]:
        """Return the value of each setting that the layers give, and the place of each."""
        shapes = shapes_of(setup)
        given: dict[str, list[Node]] = {name: [] for name in shapes}
        for layer in layers:
            for name, node in self.entries(layer, setup, path):
                given[name].append(node)
        values, places = {}, {}
        for name, shape in shapes.items():
            nodes, default = given[name], fields_dict(setup)[name].default
            places[name] = (nodes or layers)[-1].place
            if shape.form == "class" and nodes and not self.is_none(shape, nodes[-1]):
                nodes = [node for node in nodes if not self.is_none(shape, node)]
                if isinstance(default := _default_value(default), shape.make):
                    nodes.insert(0, from_python(default, places[name]))
                values[name] = self.read_class(shape.make, nodes, f"{path}{name}.")
            elif nodes:
                values[name] = [self.read(shape, node, path + name) for node in nodes][-1]
            elif default is NOTHING:
                why = Phrase("it is missing; add it, as {needs}", needs=shape.needs())
                self.mistakes.add(Origin(places[name].source), path + name, why)
                values[name] = INVALID
        return values, places

    def entries(self, layer: Node, setup: type, path: str) -> list[tuple[str, Node]]:
        """List one layer's values under the declared names of their settings."""
        shapes = shapes_of(setup)
        found: dict[str, tuple[str, Node]] = {}
        for pairs in self.merged(Shape("class", setup), layer, path.rstrip(".")):
            seen: dict[str, Origin] = {}
            for key, node in pairs:
                typed = clip(key.value, 1000) if isinstance(key, Scalar) else "?"
                head, dot, rest = typed.partition(".")
                name = setting_name(setup, head)
                if name is None or (dot and shapes[name].form != "class"):
                    why = Phrase("no such setting. {choices}", choices=choices(fold(typed), shapes))
                    self.mistakes.add(key.place, path + clip(typed), why)
                elif self.is_new(dotted := name + dot + fold(rest), key.place, seen, path + name):
                    if dot:
                        node = Pairs(key.place, [(Scalar(key.place, rest), node)])
                    found[dotted] = name, evolve(node, place=key.place)
        return list(found.values())

    def build(
        self,
        setup: type,
        values: dict[str, Any],
        places: dict[str, Origin],
        path: str,
        end: Origin,
    ) -> Any:
        """Run the class's validators one by one, so that each mistake gets its own line."""
        before = len(self.mistakes.found)
        draft: Any = object.__new__(setup)
        for field in fields(setup):
            value = values.get(field.name, _default_value(field.default))
            if value is not INVALID and value is not NOTHING:
                with suppress(Exception):  # a converter that fails here does so again below
                    converted = field.converter(value) if field.converter else value
                    object.__setattr__(draft, field.name, converted)
        for field in fields(setup):
            if field.validator and field.name in places and hasattr(draft, field.name):
                try:
                    field.validator(draft, field, getattr(draft, field.name))
                except AttributeError:
                    pass  # it reads a setting that is itself wrong; the class checks again below
                except (ValueError, TypeError, InputError) as error:
                    self.mistakes.add(places[field.name], path + field.name, _reason(error))
        if len(self.mistakes.found) > before or any(value is INVALID for value in values.values()):
            return INVALID
        try:
            made = setup(**{f.alias: values[f.name] for f in fields(setup) if f.name in values})
        except (ValueError, TypeError, InputError) as error:
            self.mistakes.add(Origin(end.source), path.rstrip("."), _reason(error))
            return INVALID
        _check_converters(made)
        return made

    def read(self, shape: Shape, node: Node, key: str) -> Any:
        try:
            if self.is_none(shape, node):
                return None
            if shape.form == "class":
                return self.read_class(shape.make, [node], key + ".")
            if shape.form == "list":
                return self.read_list(shape, node, key)
            if shape.form == "mapping":
                return self.read_mapping(shape, node, key)
            return read_scalar(shape, node)
        except Mistake as mistake:
            self.mistakes.add(node.place, key, mistake.phrase)
            return INVALID

    def read_list(self, shape: Shape, node: Node, key: str) -> Any:
        if _is_empty(shape, node):
            node = Items(node.place)
        if isinstance(node, Scalar) and isinstance(node.value, str) and node.value.strip():
            text = node.value.strip()
            if text.startswith("[") or not node.quoted or shape.inner[0].form != "text":
                text = text if text.startswith("[") else f"[{text.replace(';', ', ')}]"
                node = parse_value(text, shape, node.place)
        if is_blank(node):
            raise wrong_value(shape, node)
        items = node.items if isinstance(node, Items) else [node]
        if len(items) not in shape.bounds:
            raise _wrong_length(shape, len(items))
        shapes = shape.inner if shape.fixed else shape.inner * len(items)
        for item_shape, (first, second) in zip(shapes, pairwise(items), strict=False):
            _check_comma(item_shape, first, second, in_list=True)
        values = [self.read(*pair, key) for pair in zip(shapes, items, strict=True)]
        return INVALID if any(value is INVALID for value in values) else shape.make(values)

    def read_mapping(self, shape: Shape, node: Node, key: str) -> Any:
        if _is_empty(shape, node):
            node = Pairs(node.place)
        before = len(self.mistakes.found)
        values = {}
        for pairs in self.merged(shape, node, key):
            seen: dict[Any, Origin] = {}
            for typed, value in pairs:
                name = self.read(shape.inner[0], typed, key)
                if name is not INVALID and self.is_new(name, typed.place, seen, key):
                    values[name] = self.read(shape.inner[1], value, f"{key}: {clip(name)}")
        if len(self.mistakes.found) > before:
            return INVALID
        if len(values) not in shape.bounds:
            raise _wrong_length(shape, len(values))
        return values

    def merged(self, shape: Shape, node: Node, key: str) -> list[list[tuple[Node, Node]]]:
        """List the pairs of each mapping that `<<` merges in, then the node's own, which win."""
        groups, own = [], []
        for name, value in self.pairs(shape, node, key):
            if not (isinstance(name, Scalar) and name.value == "<<" and not name.quoted):
                own.append((name, value))
                continue
            for source in reversed(value.items) if isinstance(value, Items) else [value]:
                if isinstance(source, Pairs):
                    groups += self.merged(shape, source, key)
                else:
                    why = Phrase("`<<` merges `key: value` pairs, not {given}", given=shown(source))
                    self.mistakes.add(name.place, key, why)
        return [*groups, own]

    def pairs(self, shape: Shape, node: Node, key: str) -> list[tuple[Node, Node]]:
        try:
            if is_blank(node) and shape.form == "class":
                return []
            if isinstance(node, Scalar) and isinstance(node.value, str) and ":" in node.value:
                text = node.value.strip()
                text = text if text.startswith("{") else f"{{{text}}}"
                node = parse_value(text, shape, node.place)
            if not isinstance(node, Pairs):
                raise wrong_value(shape, node)
            pairs = [_split_at_colon(*pair) for pair in node.pairs]
            for (first, value), (second, its_value) in pairwise(pairs):
                before = first if is_blank(value) else value
                if is_blank(value) or is_blank(its_value):
                    _check_comma(Shape("whole"), before, second, in_list=False)
        except Mistake as mistake:
            self.mistakes.add(node.place, key, mistake.phrase)
            return []
        return pairs

    def is_new(self, name: Any, place: Origin, seen: dict[Any, Origin], key: str) -> bool:
        if name not in seen:
            seen[name] = place
            return True
        if place.line:
            why = Phrase(
                "{name} is given twice, on line {first} and line {second}; keep one",
                name=clip(name),
                first=seen[name].line,
                second=place.line,
            )
        else:
            why = Phrase("{name} is given twice; keep one", name=clip(name))
        self.mistakes.add(place, key, why)
        return False

    def is_none(self, shape: Shape, node: Node) -> bool:
        if not (shape.optional and isinstance(node, Scalar)):
            return False
        if node.quoted and shape.form in ("text", "choice"):
            return False
        word = clip(node.value, 1000)
        return (word.lower() if shape.form == "text" else fold(word)) in ("", "~", "null", "none")


def _is_empty(shape: Shape, node: Node) -> bool:
    """Whether a form's field for a list or a mapping was left empty, or says "none".

    In a file, a key with nothing after it is more likely a slip.
    """
    if not (isinstance(node, Scalar) and isinstance(node.value, str)) or node.place.line:
        return False
    is_of_numbers = all(inner.form in ("whole", "decimal") for inner in shape.inner)
    return not node.value.strip() or (is_of_numbers and fold(node.value) in ("none", "nenhum"))


def _default_value(default: Any) -> Any:
    factory: Any = Factory
    if isinstance(default, factory):
        return NOTHING if default.takes_self else default.factory()
    return default


def _reason(error: Exception) -> str | Phrase:
    if isinstance(error, InputError):
        return error.phrase
    reason = error.args[0] if error.args else type(error).__name__
    return reason if isinstance(reason, Phrase) else str(reason)


def _wrong_length(shape: Shape, count: int) -> Mistake:
    return Mistake(
        "this needs {needs}, but its length is {count}", needs=shape.needs(), count=count
    )


def _split_at_colon(key: Node, value: Node) -> tuple[Node, Node]:
    """Split `{10000:6}`, which YAML takes for a key with no value."""
    if (
        isinstance(key, Scalar)
        and not key.quoted
        and is_blank(value)
        and ":" in clip(key.value, 1000)
    ):
        name, _, rest = key.value.partition(":")
        return evolve(key, value=name), Scalar(key.place, rest)
    return key, value


def _check_comma(shape: Shape, first: Node, second: Node, in_list: bool) -> None:
    """Refuse `50,000` inside brackets, where the comma separates two values."""
    if not (isinstance(first, Scalar) and isinstance(second, Scalar) and second.glued):
        return
    tail = r"\d+" if shape.form == "decimal" else r"\d{3}(\.\d+)?"
    if shape.form not in ("whole", "decimal") or not re.fullmatch(tail, second.value):
        return
    if not re.search(r"(?<![\d.])\d{1,3}$" if shape.form == "whole" else r"^\D*\d+$", first.value):
        return
    joined = ("." if len(second.value) != 3 else "").join([first.value, second.value])
    facts = {"first": clip(first.value), "second": clip(second.value), "joined": clip(joined)}
    if in_list:
        raise Mistake(
            '"{first},{second}" could be one number or two; write {joined}, or {first}, {second} '
            "with a space",
            **facts,
        )
    raise Mistake(
        'inside braces the comma splits the number "{first},{second}"; write {joined}', **facts
    )


def _check_converters(setup: Any) -> None:
    """A record holds converted values, so converting them again must change nothing."""
    for field in fields(type(setup)):
        value = again = getattr(setup, field.name, None)
        with suppress(Exception):
            again = field.converter(value) if field.converter else value
        if again is not value and again != value:
            raise PluginError(
                'the converter of the setting "{name}" changes a value each time, so a saved match '
                "would open with another. Work the value out in start() instead.",
                name=field.name,
            )
