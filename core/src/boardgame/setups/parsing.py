"""Makes nodes of YAML text or of a program's values, within limits, guessing no types."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import count, pairwise
from typing import Any

import yaml
from attrs import fields, has

from boardgame.inputs.values import is_array, plain
from boardgame.setups.limits import MOST_BYTES, MOST_DEPTH, MOST_VALUES, TOO_BIG, TOO_DEEP, TOO_MANY
from boardgame.setups.nodes import Items, Mistake, Mistakes, Node, Origin, Pairs, Scalar
from boardgame.setups.tidying import split_lines, tidy, tidy_line
from boardgame.words import Phrase, clip

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MIXED_INDENTS = Phrase("this line is indented with a tab, and others with spaces; use spaces")


def parse_file(text: str, source: str | Phrase, mistakes: Mistakes) -> Node:
    """A file's settings. If its YAML is broken, each is tried alone, to find every fault."""
    lines = tidy(text, source, mistakes)
    builder = _Builder(source)
    try:
        try:
            return builder.build("\n".join(lines), 1)
        except yaml.YAMLError:
            builder = _Builder(source)
        whole, typed = Pairs(Origin(source, 1)), split_lines(text)
        for start, end in pairwise([*_entry_starts(lines), len(lines)]):
            try:
                entry = builder.build("\n".join(lines[start:end]), start + 1)
            except yaml.YAMLError as error:
                mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
                line = min(start + (mark.line if mark else 0), end - 1)
                key = clip(lines[start].partition(":")[0].strip(" {"))
                why = _broken(lines[line])
                if (tabbed := _stray_tab(typed[start:end])) is not None:
                    line, why = start + tabbed, _MIXED_INDENTS
                mistakes.add(Origin(source, line + 1), key, why)
            else:
                whole.pairs.extend(entry.pairs if isinstance(entry, Pairs) else [(entry, entry)])
        return whole
    except Mistake as limit:
        mistakes.add(Origin(source, builder.line), "", limit.phrase)
        return Pairs(Origin(source))


def parse_value(text: str, place: Origin) -> Node:
    """One value, such as that of a `--set`."""
    try:
        return _Builder(place.source, place).build(tidy_line(text), 1)
    except yaml.YAMLError:
        raise Mistake.of(_broken(text)) from None


def _broken(line: str) -> Phrase:
    return Phrase(
        '"{line}" cannot be read; write `key: value`, line it up with its neighbours, and close '
        "each bracket and quote",
        line=clip(line.strip()),
    )


def _stray_tab(lines: list[str]) -> int | None:
    """The first line that is indented with a tab, if another is with spaces."""
    if not any(re.match(r" ++[^\s#]", line) for line in lines):
        return None
    return next((n for n, line in enumerate(lines) if re.match(r" *+\t\s*+[^#]", line)), None)


def _entry_starts(lines: list[str]) -> list[int]:
    filled = [index for index, line in enumerate(lines) if line]
    first = lines[filled[0]]
    entry = re.compile(rf" {{0,{len(first) - len(first.lstrip())}}}[^\s\]}}-]")
    if first.lstrip().startswith("{"):
        return filled[:1]
    return filled[:1] + [index for index in filled[1:] if entry.match(lines[index])]


class _Builder:
    """Builds nodes from PyYAML's events, and counts an alias as all that it stands for."""

    def __init__(self, source: str | Phrase, place: Origin | None = None) -> None:
        self.source, self.place = source, place
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.size = self.line = 0
        self.last_end = (-1, -1)

    def build(self, text: str, first_line: int) -> Node:
        self.first_line = first_line
        self.events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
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
    """Nodes for what a program gave. Its strings are read as quoted text is."""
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
