"""Turns YAML text or a program's values into nodes, which have no types yet."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from itertools import count
from typing import Any

import yaml
from attrs import fields, has

from boardgame.inputs.values import is_array, plain
from boardgame.setups.limits import MOST_BYTES, MOST_DEPTH, MOST_VALUES, TOO_BIG, TOO_DEEP, TOO_MANY
from boardgame.setups.nodes import Items, Mistake, Mistakes, Node, Origin, Pairs, Scalar
from boardgame.setups.scalars import setting_shape
from boardgame.setups.shapes import Shape
from boardgame.setups.tidying import ascii_punctuation, entry_spans, tidy_key, tidy_keys
from boardgame.words import Phrase, clip

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MOST_TIDIED = 1000  # A file with more top-level lines is no setup, and tidying it would be slow.
_MIXED_INDENTS = Phrase("this line is indented with a tab, and others with spaces; use spaces")


def parse_file(text: str, setup: type, source: str, mistakes: Mistakes) -> Node:
    """Parse a file's settings. If its YAML is broken, parse each alone to find every mistake."""
    typed = re.split(r"\r{0,3}\n|\r", text)
    typed = ["#" if re.match(r"(---|\.\.\.)\s*(#|$)|%YAML", line) else line for line in typed]
    spans = entry_spans(typed)
    if not spans:
        return Pairs(Origin(source))
    lines = [""] * spans[0].start + typed[spans[0].start :]
    for span in spans[:_MOST_TIDIED]:
        lines[span] = _tidy_entry(typed[span], setup)
    builder, settings = _Builder(source), Pairs(Origin(source, 1))
    try:
        with suppress(yaml.YAMLError):
            if not isinstance(whole := builder.build(lines), Scalar):
                return whole
        builder = _Builder(source)
        for span in spans:
            start = span.start
            try:
                entry = builder.build(lines[span], start + 1)
            except yaml.YAMLError as error:
                mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
                line = min(start + (mark.line if mark else 0), span.stop - 1)
                key, colon, _ = lines[start].partition(":")
                why = _broken(lines[line]) if colon else _not_an_entry(lines[line])
                if (tabbed := _stray_tab(typed[span])) is not None:
                    line, why = start + tabbed, _MIXED_INDENTS
                mistakes.add(Origin(source, line + 1), colon and clip(key.strip(" {")), why)
            else:
                if isinstance(entry, Pairs):
                    settings.pairs.extend(entry.pairs)
                else:
                    mistakes.add(entry.place, "", _not_an_entry(lines[start]))
        return settings
    except Mistake as limit:
        mistakes.add(Origin(source, builder.line), "", limit.phrase)
        return Pairs(Origin(source))


def _tidy_entry(lines: list[str], setup: type) -> list[str]:
    """Turn the lines of one top-level setting into YAML, without changing any text in it."""
    lines = [tidy_key(lines[0]), *lines[1:]]
    shape = setting_shape(setup, lines[0].partition(":")[0]) or Shape("class", setup)
    if not shape.holds_text():
        return [tidy_key(ascii_punctuation(line)) for line in lines]
    return lines if _is_valid(lines, shape) else tidy_keys(lines)


def _is_valid(lines: list[str], shape: Shape) -> bool:
    """Tell whether YAML reads these lines, as they are, as a setting of this shape."""
    try:
        entry = _Builder("").build(lines)
    except yaml.YAMLError:
        return False
    except Mistake:  # such as an alias to another setting; parsing the whole file judges it
        return True
    if lines[0].lstrip().startswith("{") or not (isinstance(entry, Pairs) and entry.pairs):
        return True
    if any(isinstance(key, Scalar) and key.value[:1].isspace() for key, _ in entry.pairs):
        return False  # YAML took an indent of odd spaces for the start of a key.
    # YAML reads indented lines such as `size:3` as one text.
    return shape.form in ("text", "choice") or not isinstance(entry.pairs[0][1], Scalar)


def parse_value(text: str, shape: Shape | None, place: Origin) -> Node:
    """Parse one value, such as that of a `--set`."""
    if shape and not shape.holds_text():
        text = "\n".join(map(ascii_punctuation, text.split("\n")))
    try:
        return _Builder(place.source, place).build([text])
    except (yaml.YAMLError, UnicodeError):
        raise Mistake.of(_broken(text)) from None


def _not_an_entry(line: str) -> Phrase:
    if line.lstrip().startswith("```"):
        return Phrase("this is Markdown's fence around a block of code; remove the line")
    if found := re.fullmatch(r"\s*([\w -]{1,60}?)\s*=\s*(.*)", line):
        return Phrase(
            'write a setting as `key: value`, here "{key}: {value}"',
            key=found[1],
            value=clip(found[2]),
        )
    return Phrase(
        '"{line}" is not of the form `key: value`; if it is a comment, put # before it',
        line=clip(line.strip()),
    )


def _broken(line: str) -> Phrase:
    return Phrase(
        '"{line}" cannot be read; write `key: value`, line it up with its neighbours, and close '
        "each bracket and quote",
        line=clip(line.strip()),
    )


def _stray_tab(lines: list[str]) -> int | None:
    """Find the first line that is indented with a tab, if another is indented with spaces."""
    if not any(re.match(r" ++[^\s#]", line) for line in lines):
        return None
    return next((n for n, line in enumerate(lines) if re.match(r" *+\t\s*+[^#]", line)), None)


class _Builder:
    """Builds nodes from PyYAML's events, and counts an alias as all that it stands for."""

    def __init__(self, source: str | Phrase, place: Origin | None = None) -> None:
        self.source, self.place = source, place
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.size = self.line = 0
        self.last_end = (-1, -1)

    def build(self, lines: list[str], first_line: int = 1) -> Node:
        self.first_line = first_line
        self.events: Iterator[yaml.Event] = yaml.parse("\n".join(lines), _LOADER)
        nodes = [self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        return nodes[0] if nodes else Scalar(self.place or Origin(self.source), "")

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark and event.end_mark
        self.line = self.first_line + event.start_mark.line
        place = self.place or Origin(self.source, self.line)
        if depth > MOST_DEPTH:
            raise Mistake.of(TOO_DEEP)
        if tag := getattr(event, "tag", None):
            raise Mistake(
                'the tag "{tag}" is not allowed: a setup holds only plain values; remove it',
                tag=clip(tag.replace("tag:yaml.org,2002:", "!!")),
            )
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor))
        values, size = self.values, self.size
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.count(1, len(event.value))
            glued = self.last_end == (event.start_mark.line, event.start_mark.column - 1)
            node = Scalar(place, event.value, bool(event.style), glued and not event.style)
            if event.value:
                self.last_end = (event.end_mark.line, event.end_mark.column)
        else:
            self.count(1, 0)
            inner = []
            while isinstance(child := next(self.events), yaml.NodeEvent):
                inner.append(self.node(child, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Items(place, inner)
            else:
                node = Pairs(place, list(zip(inner[::2], inner[1::2], strict=True)))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values, self.size - size)
        return node

    def alias(self, name: str) -> Node:
        if name not in self.anchors:
            raise Mistake(
                'the alias "*{name}" stands for nothing; write the value', name=clip(name)
            )
        node, values, size = self.anchors[name]
        self.count(values, size)
        return node

    def count(self, values: int, size: int) -> None:
        self.values += values
        self.size += size
        if self.values > MOST_VALUES or self.size > MOST_BYTES:
            raise Mistake.of(TOO_MANY)


def from_python(value: Any, place: Origin) -> Node:
    """Turn a program's values into nodes. A string counts as quoted text."""
    counter, size = count(), 0

    def convert(value: Any, depth: int) -> Node:
        nonlocal size
        if depth > MOST_DEPTH:
            raise Mistake.of(TOO_DEEP)
        if next(counter) > MOST_VALUES:
            raise Mistake.of(TOO_MANY)
        if has(type(value)):
            value = {f.name: getattr(value, f.name) for f in fields(type(value)) if f.init}
        if isinstance(value, Mapping):
            pairs = value.items()
            return Pairs(place, [(convert(k, depth + 1), convert(v, depth + 1)) for k, v in pairs])
        if isinstance(value, list | tuple | set | frozenset | range) or is_array(value):
            return Items(place, [convert(item, depth + 1) for item in value])
        if isinstance(value, Enum):
            value = value.value
        value = plain(value)
        if isinstance(value, str) and (size := size + len(value)) > MOST_BYTES:
            raise Mistake.of(TOO_BIG)
        return Scalar(place, value, quoted=isinstance(value, str))

    return convert(value, 0)
