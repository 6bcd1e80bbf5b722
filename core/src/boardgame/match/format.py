"""Format 1: a header line, then a line for each move or forfeit."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from attrs import asdict, field, frozen

from boardgame.errors import InputError
from boardgame.match.chance import Draw

FORMAT = 1
LONGEST_LINE = 4_000_000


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


@frozen
class Step:
    """A move, or with `None` a forfeit, and the chance that it drew."""

    seat: int
    move: str | None
    chance: tuple[Draw, ...]
    over: bool = False
    choices: int = field(default=0, eq=False)  # how many moves the seat had; not stored
    by: str | None = None  # the kind of bot that moved for the seat


@frozen
class Record:
    header: Header
    steps: list[Step]
    ends: list[int]  # where the header's line ends in the file, and then each step's


def header_line(header: Header) -> bytes:
    return _line({"format": FORMAT, **asdict(header), "chance": _draws(header.chance)})


def step_line(step: Step) -> bytes:
    entry: dict[str, Any] = (
        {"forfeit": step.seat} if step.move is None else {"seat": step.seat, "move": step.move}
    )
    if step.by:
        entry["by"] = step.by
    if step.chance:
        entry["chance"] = _draws(step.chance)
    if step.over:
        entry["over"] = True
    return _line(entry)


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode("ascii") + b"\n"


def _draws(draws: tuple[Draw, ...]) -> list[dict[str, Any]]:
    return [
        {"faces": draw.faces, "rolls": draw.values} if draw.faces else {"shuffle": draw.values}
        for draw in draws
    ]


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise InputError('"{path}" is a folder. Name a record in it.', path=str(path))
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise InputError('There is no file "{path}". Check the name.', path=str(path)) from None
    except OSError as error:
        raise InputError(
            '"{path}" cannot be read: {cause}.', path=str(path), cause=error.strerror
        ) from None


def read(file: BinaryIO, path: Path) -> Record:
    """A whole record. A last line that was cut short is left out."""
    record = Record(read_header(file, path), [], [file.tell()])
    number = 1
    while line := file.readline(LONGEST_LINE):
        number += 1
        if not line.strip():
            continue
        try:
            record.steps.append(_step(json.loads(line)))
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            torn = isinstance(error, json.JSONDecodeError | UnicodeDecodeError)
            if torn and len(line) < LONGEST_LINE and not file.read(LONGEST_LINE).strip():
                break
            raise InputError(
                'Line {number} of "{path}" is damaged. To keep the moves before it, delete that '
                "line and the rest in a copy of the file.",
                number=number,
                path=str(path),
            ) from None
        record.ends.append(file.tell())
    return record


def read_header(file: BinaryIO, path: Path) -> Header:
    try:
        entry = json.loads(file.readline(LONGEST_LINE))
        if _typed(entry["format"], int) > FORMAT:
            raise InputError(
                '"{path}" is a record of format {found}, and this engine reads up to {known}. '
                "Install a newer one.",
                path=str(path),
                found=entry["format"],
                known=FORMAT,
            )
        texts = ("game", "version", "turn_order", "scoring", "dice")
        return Header(
            **{key: _typed(entry[key], str) for key in texts},
            players=_texts(entry["players"]),
            kinds=_texts(entry["kinds"]),
            colours=_texts(entry["colours"]),
            first=_typed(entry["first"], int),
            seed=_typed(entry["seed"], int),
            setup=_typed(entry["setup"], dict),
            chance=tuple(map(_draw, entry["chance"])),
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(
            '"{path}" is not a record of a match. Give a file that `boardgame play` saved.',
            path=str(path),
        ) from None


def is_finished(path: Path) -> bool:
    """Whether a record's last line ended its match. Reads only the end of the file."""
    with opened(path) as file:
        read_header(file, path)
        file.seek(max(0, path.stat().st_size - 64))
        return file.read().rstrip().endswith(b'"over": true}')


def _step(entry: Any) -> Step:
    chance = tuple(map(_draw, _typed(entry, dict).get("chance", ())))
    if "forfeit" in entry:
        return Step(_typed(entry["forfeit"], int), None, chance)
    by = _typed(entry["by"], str) if "by" in entry else None
    return Step(_typed(entry["seat"], int), _typed(entry["move"], str), chance, by=by)


def _draw(entry: Any) -> Draw:
    if "shuffle" in entry:
        order = tuple(_typed(place, int) for place in entry["shuffle"])
        if sorted(order) != list(range(len(order))):
            raise ValueError("not a permutation")
        return Draw(0, order)
    faces = _typed(entry["faces"], int)
    if not entry["rolls"] or not all(1 <= _typed(face, int) <= faces for face in entry["rolls"]):
        raise ValueError("no such face")
    return Draw(faces, tuple(entry["rolls"]))


def _texts(items: Any) -> list[str]:
    return [_typed(item, str) for item in _typed(items, list)]


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(f"not a {kind.__name__}")
    return value
