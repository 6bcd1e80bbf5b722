"""Making a match of a record, by playing its steps again."""

import gc
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from attrs import evolve

from boardgame.errors import BoardgameError, InputError
from boardgame.game import Dice, Game
from boardgame.inputs.values import checked_count
from boardgame.match.match import Match
from boardgame.match.naming import named
from boardgame.match.reading import Record, read
from boardgame.match.result import FinalResult, standings_to_json
from boardgame.play.plan import make_plan
from boardgame.plugins.blame import FAILURES, plugin_at_fault, raised_by
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase, clip, harmless


class RecordWarning(UserWarning):
    """Something that whoever opens a record should know."""


def load(
    registry: Registry, file: BinaryIO, path: Path, dice: Dice | None, at: int | None = None
) -> tuple[Match, Record]:
    """The match in a file, or as it stood `at` a step. Its `_warnings` are issued too."""
    try:
        match, record = _load(registry, file, path, dice, at)
    except MemoryError:
        pass  # the message needs the memory that the error's frames hold
    else:
        for phrase in match._warnings:
            warnings.warn(str(phrase), RecordWarning, stacklevel=3)
        return match, record
    gc.collect()
    raise InputError(
        'There is not enough memory to open "{path}". The file is untouched: allow more, or use '
        "another machine.",
        path=str(path),
    )


def _load(
    registry: Registry, file: BinaryIO, path: Path, dice: Dice | None, at: int | None
) -> tuple[Match, Record]:
    record = read(file, path)
    if at is not None and at != len(record.steps):
        checked_count("--at", at, len(record.steps), least=0)
        record = evolve(record, steps=record.steps[:at], ending=None, cut_off=None)
    try:
        match = _restore(registry, record, path, dice)
    except BoardgameError as error:
        if record.ending and record.ending.result:
            error.phrase = _with_result(error.phrase, record.ending.result)
        error.phrase = named(error.phrase, [harmless(clip(n)) for n in record.header.players])
        raise
    if record.cut_off:
        cause = Phrase("Line {number} was cut off, so its move is left out.", number=record.cut_off)
        match._warnings.append(_warning(path, cause))
    return match, record


def _restore(registry: Registry, record: Record, path: Path, dice: Dice | None) -> Match:
    header = record.header
    game = registry.game(header.game)
    result = record.ending and record.ending.result
    made = result.version if result else header.version
    versions = {"game": game.title, "made": clip(made), "installed": game.version}
    line = record.lines[0]
    try:
        plan = make_plan(
            registry,
            game.name,
            header.players,
            setup=registry.settings(game.name).read(header.setup),
            first=header.first,
            turn_order=header.turn_order,
            scoring=header.scoring,
            dice=header.dice,
            kinds=header.kinds,
            colours=header.colours,
            stored_names=True,
        )
        match = Match(plan, header.seed, dice, header.chance)
        for number, step in enumerate(record.steps, 1):
            if result and match.over:
                break
            line = record.lines[number]
            match._repeat(step)
    except FAILURES as error:
        if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
            raise MemoryError from None
        if not isinstance(error, BoardgameError):
            plugin = plugin_at_fault(error, registry) or registry.find(Game, game.name)[1]
            error = raised_by(plugin, error)
        raise InputError(
            'Line {line} of "{path}" does not fit the installed rules ({cause}). It was made '
            "with {game} {made}, and {installed} is installed. The file is untouched: open "
            "it with the version that made it.",
            line=line,
            path=str(path),
            cause=error.phrase,
            **versions,
        ) from error
    match._version = header.version
    if result and not _ends_as_recorded(match, record, result):
        note = Phrase(
            "The match was played with {game} {made}, and by the installed {installed} it would "
            "end otherwise. The recorded result stands.",
            **versions,
        )
        match._keep_result(result, record.steps[match.played :], note)
        match._warnings.append(_warning(path, note))
    elif result:
        match._result = result
    elif _may_end_otherwise(match, record):
        note = Phrase(
            "The match was played with {game} {made}, and its record keeps no result. By the "
            "installed {installed} it may end otherwise.",
            **versions,
        )
        match._warnings.append(_warning(path, note))
    return match


def _ends_as_recorded(match: Match, record: Record, result: FinalResult) -> bool:
    if match.over and match.played == len(record.steps):
        with suppress(Exception):  # the result stands even if the scoring now fails
            return standings_to_json(match.standings()) == standings_to_json(result.standings)
    return False


def _may_end_otherwise(match: Match, record: Record) -> bool:
    if not match.over:
        return bool(record.ending)
    versions = record.header.version, match.game.version
    return len({version.split(".")[0] for version in versions}) > 1


def _with_result(refusal: Phrase, result: FinalResult) -> Phrase:
    places = [
        Phrase("{rank}. {seat:name}: {score}", rank=one.rank, seat=one.seat, score=list(one.score))
        for one in result.standings
    ]
    return Phrase(
        "{refusal}\nThe recorded result: {verdict}\n{places:lines}",
        refusal=refusal,
        verdict=result.verdict,
        places=places,
    )


def _warning(path: Path, cause: Phrase) -> Phrase:
    return Phrase('Warning about "{path}": {cause}', path=str(path), cause=cause)
