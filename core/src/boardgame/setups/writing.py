"""Writes a setup as JSON data, or as YAML that reads back the same."""

import json
import re
from collections.abc import Mapping
from enum import Enum
from typing import Any

from attrs import fields, frozen, has

from boardgame.inputs.values import is_array, plain
from boardgame.words import Phrase


@frozen
class Setting:
    """One setting as a person would type it. A nested one has a dotted `key`."""

    key: str
    value: str
    meaning: str  # the comment above it in the game's YAML
    needs: Phrase


def label_for(name: str) -> str:
    """Turn a key, a preset or a choice into a heading: `arm_length` becomes "Arm length"."""
    words = name.replace("_", " ").replace(".", ": ")
    return words[:1].upper() + words[1:]


def as_settings(value: Any) -> Any:
    """Turn a setup into JSON data."""
    if has(type(value)):
        return {f.name: as_settings(getattr(value, f.name)) for f in fields(type(value)) if f.init}
    if isinstance(value, Mapping):
        return {_key(as_settings(key)): as_settings(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(as_settings, value))
    if isinstance(value, list | tuple) or is_array(value):
        return list(map(as_settings, value))
    return value.value if isinstance(value, Enum) else plain(value)


def _key(key: Any) -> str:
    return key if isinstance(key, str) else as_yaml(key)


def as_yaml(data: Any) -> str:
    """Write JSON data as one line of YAML."""
    from boardgame.setups.numbers import unmistakable

    if isinstance(data, dict):
        pairs = (f"{as_yaml(key)}: {as_yaml(item)}" for key, item in data.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(as_yaml, data)) + "]"
    if not isinstance(data, str):
        return unmistakable(json.dumps(data))
    is_word = re.fullmatch(r"[A-Za-z0-9]+([_-][A-Za-z0-9]+)*", data)
    if is_word and data.lower() not in ("null", "none"):
        return data
    letters = (c if c.isprintable() and c not in '"\\' else _escaped(c) for c in data)
    return '"' + "".join(letters) + '"'


def _escaped(letter: str) -> str:
    return "\\" + letter if letter in '"\\' else f"\\U{ord(letter):08x}"


def describe(setup: Any, meanings: Mapping[str, str], path: str = "") -> list[Setting]:
    from boardgame.setups.shapes import shapes_of

    settings = []
    for name, shape in shapes_of(setup.__class__).items():
        key, value = path + name, getattr(setup, name)
        if has(type(value)):
            settings += describe(value, meanings, key + ".")
        else:
            text = as_yaml(as_settings(value))
            settings.append(Setting(key, text, meanings.get(key, ""), shape.needs()))
    return settings


def comments(text: str) -> dict[str, str]:
    """Find the comment above or beside each key. The file's first comment has the key ""."""
    found: dict[str, str] = {}
    above: list[str] = []
    parents: list[tuple[int, str]] = []
    for line in text.splitlines():
        if line.lstrip().startswith("#"):
            above.append(line.lstrip("# \t").rstrip())
            continue
        if above:
            found.setdefault("", " ".join(above))
        if entry := re.match(r"(\s*)(\w+):[^#\"']*(?:#\s*(.*))?", line):
            depth = len(entry[1])
            parents = [*(parent for parent in parents if parent[0] < depth), (depth, entry[2])]
            if meaning := " ".join(above) or entry[3]:
                found[".".join(key for _, key in parents)] = meaning
        above = []
    return found
