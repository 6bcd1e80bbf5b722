"""Reads `--sweep KEY=A,B,C`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from boardgame import InputError
from boardgame.words import clip

_TOKEN = re.compile(r"""(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')|.""", re.DOTALL)


def read_sweep(sweeps: Sequence[str]) -> dict[str, list[str]]:
    grid: dict[str, list[str]] = {}
    for key, values in map(_read_one, sweeps):
        if key in grid:
            raise InputError(
                '"{key}" is swept twice. Give all its values to one --sweep.', key=clip(key)
            )
        grid[key] = values
    return grid


def _read_one(sweep: str) -> tuple[str, list[str]]:
    key, equals, text = sweep.partition("=")
    values = _split(text)
    if not (key.strip() and equals and all(value.strip() for value in values)):
        raise InputError(
            'Write a sweep as KEY=A,B,C, with no empty value, and not as "{text}".',
            text=clip(sweep),
        )
    for value, following in pairwise(values):
        # Nobody starts a number with a zero, but a group of thousands may.
        if value[-1].isdigit() and re.match(r"0\d\d(?!\d)", following):
            raise InputError(
                'In --sweep, commas only separate values, so "{typed}" would be two. '
                "Write {fixed}.",
                typed=clip(f"{value},{following}".strip()),
                fixed=clip(f"{value}{following}".strip()),
            )
    return key.strip(), [value.strip() for value in values]


def _split(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    values, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += token
    return values
