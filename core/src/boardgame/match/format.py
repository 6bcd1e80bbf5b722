"""Format 1 of a record's file: a header line, then a line for each step."""

import json
from collections.abc import Iterator
from typing import Any

from attrs import asdict

from boardgame.errors import InputError
from boardgame.match.json_lines import value_of, wrong_value
from boardgame.match.record import Draw, FinalResult, Header, Record, Step
from boardgame.match.result_format import result_from_json, result_to_json
from boardgame.words import clip

FORMAT = 1
MOST_BYTES = 100_000_000
MOST_LINES = 1_000_000
LONGEST_LINE = 4_000_000  # in bytes


# Writing


def record_lines(record: Record, start: int = 0) -> Iterator[str]:
    """Yield a record's lines from line `start`. The header is line 0."""
    header, last = record.header, len(record.steps)
    if start == 0:
        yield json.dumps({"format": FORMAT, **asdict(header), "chance": _draws(header.chance)})
    for number in range(max(start, 1), last + 1):
        entry = _step_to_json(record.steps[number - 1], number)
        if number == last and record.over:
            entry["over"] = True
            if record.result:
                entry["result"] = result_to_json(record.result)
        yield json.dumps(entry)


def _step_to_json(step: Step, number: int) -> dict[str, Any]:
    entry: dict[str, Any] = {"step": number}
    entry |= {"forfeit": step.seat} if step.move is None else {"seat": step.seat, "move": step.move}
    if step.by:
        entry["by"] = step.by
    if step.chance:
        entry["chance"] = _draws(step.chance)
    return entry


def _draws(draws: tuple[Draw, ...]) -> list[dict[str, Any]]:
    return [
        {"faces": draw.faces, "rolls": draw.values} if draw.faces else {"shuffle": draw.values}
        for draw in draws
    ]


# Reading. Each error here holds only the cause: the caller names the file and the line.


def header_of(entry: dict[str, Any]) -> Header:
    if entry["format"] != FORMAT or type(entry["format"]) is not int:
        raise wrong_value(entry, "format")
    texts = ("game", "version", "turn_order", "scoring", "dice")
    return Header(
        **{key: value_of(entry, key, str) for key in texts},
        players=value_of(entry, "players", list, _texts),
        kinds=value_of(entry, "kinds", list, _texts),
        colours=value_of(entry, "colours", list, _texts),
        first=value_of(entry, "first", int),
        seed=value_of(entry, "seed", int),
        setup=value_of(entry, "setup", dict),
        chance=value_of(entry, "chance", list, _chance),
    )


def step_of(entry: dict[str, Any], number: int) -> Step:
    """Read the step that should have this number. The oldest records do not number theirs."""
    if "game" in entry and "format" in entry:
        raise InputError("a second record begins there")
    if "step" in entry and value_of(entry, "step", int) != number:
        raise InputError(
            "it holds step {found} in place of step {due}, so a line is missing, repeated or moved",
            found=clip(entry["step"]),
            due=number,
        )
    chance = value_of(entry, "chance", list, _chance) if "chance" in entry else ()
    if "forfeit" not in entry:
        by = value_of(entry, "by", str) if "by" in entry else None
        return Step(value_of(entry, "seat", int), value_of(entry, "move", str), by, chance)
    if "move" in entry:
        raise InputError("it holds both a move and a forfeit")
    return Step(value_of(entry, "forfeit", int), None, chance=chance)


def ending_of(entry: dict[str, Any], header: Header) -> tuple[bool, FinalResult | None]:
    """Return whether a step's line ends the match, and the result that it keeps."""
    over = "over" in entry and value_of(entry, "over", bool)
    if "result" not in entry:
        return over, None
    return True, value_of(entry, "result", dict, lambda it: result_from_json(it, header.players))


def _chance(entries: list[Any]) -> tuple[Draw, ...]:
    return tuple(map(_draw, entries))


def _draw(entry: Any) -> Draw:
    if "shuffle" in entry:
        order = _items(entry["shuffle"], int)
        if sorted(order) != list(range(len(order))):
            raise ValueError("not a permutation")
        return Draw(0, tuple(order))
    faces, rolls = entry["faces"], _items(entry["rolls"], int)
    if type(faces) is not int or not 1 <= min(rolls) <= max(rolls) <= faces:
        raise ValueError("no such face")
    return Draw(faces, tuple(rolls))


def _texts(items: list[Any]) -> list[str]:
    return _items(items, str)


def _items(items: Any, kind: type) -> list[Any]:
    if type(items) is not list or any(type(item) is not kind for item in items):
        raise TypeError(f"not a list of {kind.__name__}")
    return items
