"""Format 1: a header line, then a line for each move or forfeit."""

import json
from typing import Any

from attrs import asdict, define, field, frozen

from boardgame.errors import InputError
from boardgame.match.chance import Draw
from boardgame.match.entries import value_of, wrong_value
from boardgame.match.result import FinalResult, result_from_json, result_to_json
from boardgame.words import clip

FORMAT = 1
MOST_BYTES = 100_000_000
MOST_LINES = 1_000_000
LONGEST_LINE = 4_000_000  # in bytes
DEEPEST = 100
MOST_DIGITS = 400


@frozen(kw_only=True)
class Header:
    game: str
    version: str
    players: list[str]
    kinds: list[str]
    colours: list[str]
    first: int
    setup: dict[str, Any]
    turn_order: str
    scoring: str
    dice: str
    seed: int
    chance: tuple[Draw, ...]


@define  # never changed, but a frozen one is slow to make
class Step:
    """A move, or with `None` a forfeit, and the chance that it drew."""

    seat: int
    move: str | None
    chance: tuple[Draw, ...]
    choices: int = field(default=0, eq=False)  # how many moves the seat had; not stored
    by: str | None = None  # the kind of bot that moved for the seat


@frozen
class Ending:
    """What the last step of a finished match adds. The oldest records have no result."""

    result: FinalResult | None


# Writing


def header_line(header: Header) -> str:
    return json.dumps({"format": FORMAT, **asdict(header), "chance": _draws(header.chance)})


def step_line(step: Step, number: int, ending: Ending | None = None) -> str:
    entry: dict[str, Any] = {"step": number}
    entry |= {"forfeit": step.seat} if step.move is None else {"seat": step.seat, "move": step.move}
    if step.by:
        entry["by"] = step.by
    if step.chance:
        entry["chance"] = _draws(step.chance)
    if ending:
        if ending.result:
            entry["result"] = result_to_json(ending.result)
        entry["over"] = True  # last, since engine 1.0 looks for it at the end of the file
    return json.dumps(entry)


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
    """The step that should have this number. The oldest records do not number theirs."""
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
        return Step(value_of(entry, "seat", int), value_of(entry, "move", str), chance, by=by)
    if "move" in entry:
        raise InputError("it holds both a move and a forfeit")
    return Step(value_of(entry, "forfeit", int), None, chance)


def ending_of(entry: dict[str, Any], header: Header) -> Ending | None:
    over = "over" in entry and value_of(entry, "over", bool)
    if "result" in entry:
        return Ending(
            value_of(entry, "result", dict, lambda it: result_from_json(it, header.players))
        )
    return Ending(None) if over else None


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
