"""Reads one number, switch, text or choice."""

import re
from decimal import Decimal
from math import isfinite
from numbers import Integral, Real
from typing import Any

from boardgame.setups.nodes import Items, Mistake, Node, Scalar
from boardgame.setups.numbers import read_number
from boardgame.setups.shapes import Shape, shapes_of, word_for
from boardgame.setups.tidying import tidy_word
from boardgame.words import Phrase, bare, choices, clip

LARGEST = 10**18

_TRUTHS = dict.fromkeys(["true", "yes", "y", "on", "1", "sim", "verdadeiro"], True)
_TRUTHS |= dict.fromkeys(["false", "no", "n", "off", "0", "nao", "falso"], False)


def fold(word: str) -> str:
    """Normalise a key or a choice: ignore case and accents, and treat spaces and dashes as `_`."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "_", bare(tidy_word(word)))


def setting_name(setup: type, typed: str) -> str | None:
    """Find the setting that a typed key means."""
    names = {fold(name).replace("_", ""): name for name in shapes_of(setup)}
    return names.get(fold(typed).replace("_", ""))


def setting_shape(setup: type, key: str) -> Shape | None:
    """Find the shape of the setting that a typed key, such as `deck.size`, means."""
    head, dot, rest = key.partition(".")
    shape = shapes_of(setup).get(setting_name(setup, head) or "")
    return setting_shape(shape.make, rest) if dot and shape and shape.form == "class" else shape


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value in ("", None)


def shown(node: Node) -> str | Phrase:
    if not isinstance(node, Scalar):
        return Phrase("a list") if isinstance(node, Items) else Phrase("`key: value` pairs")
    if isinstance(node.value, int) and abs(node.value) > LARGEST:
        return Phrase("a number over the limit of {most:,}", most=LARGEST)
    return Phrase("an empty value") if is_blank(node) else f'"{clip(node.value)}"'


def wrong_value(shape: Shape, node: Node) -> Mistake:
    return Mistake("this needs {needs}, not {given}", needs=shape.needs(), given=shown(node))


def read_scalar(shape: Shape, node: Node) -> Any:
    if not isinstance(node, Scalar):
        raise wrong_value(shape, node)
    if shape.form in ("whole", "decimal"):
        return _number(shape, node)
    if not isinstance(node.value, str | Real) or (is_blank(node) and not node.quoted):
        raise wrong_value(shape, node)
    if isinstance(node.value, int) and abs(node.value) > LARGEST:
        raise wrong_value(shape, node)
    text = word_for(node.value)
    if shape.form == "text" and len(text) in shape.bounds:
        return text
    if shape.form == "truth" and fold(text) in _TRUTHS:
        return _TRUTHS[fold(text)]
    if shape.form == "choice":
        return _choice(shape.make, text)
    raise wrong_value(shape, node)


def _number(shape: Shape, node: Scalar) -> float:
    value, whole = node.value, shape.form == "whole"
    number: Decimal | None = None
    if isinstance(value, str):
        number = read_number(tidy_word(value), whole)
    elif isinstance(value, Integral):
        number = None if isinstance(value, bool) else Decimal(int(value))
    elif isinstance(value, Real) and isfinite(value):
        number = Decimal(float(value))
    if number is None or (whole and number != int(number)):
        raise wrong_value(shape, node)
    result = int(number) if whole else float(number)
    if result not in shape.bounds:
        raise wrong_value(shape, node)
    if abs(result) > LARGEST:
        raise Mistake("a number is limited to {most:,}; write a smaller one", most=LARGEST)
    return result


def _choice(options: tuple[Any, ...], text: str) -> Any:
    fitting = [option for option in options if word_for(option) == text] or [
        option
        for option in options
        if fold(text) in (fold(word_for(option)), fold(getattr(option, "name", word_for(option))))
    ]
    if len(fitting) == 1:
        return fitting[0]
    raise Mistake(
        '"{text}" is not a choice here. {choices}',
        text=clip(text),
        choices=choices(text, map(word_for, fitting or options)),
    )
