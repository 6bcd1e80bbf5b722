"""Making a match of a record's file, by playing its steps again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from boardgame.errors import BoardgameError, InputError
from boardgame.game import Dice, Game
from boardgame.inputs.values import checked_count
from boardgame.match.match import KeptResult, Match
from boardgame.match.naming import named
from boardgame.match.reading import RecordFile
from boardgame.match.record import FinalResult, Header, Record
from boardgame.match.result_format import standings_to_json
from boardgame.play.plan import Plan, make_plan
from boardgame.plugins.blame import FAILURES, plugin_at_fault, raised_by
from boardgame.plugins.parts import Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase, clip, harmless


def restore(
    registry: Registry, stored: RecordFile, dice: Dice | None = None, at: int | None = None
) -> tuple[Match, list[Phrase]]:
    """Return a file's match, and any warnings about it. With `at`, later steps are not played."""
    record = stored.record
    if at is not None and at != len(record.steps):
        checked_count("--at", at, len(record.steps), least=0)
        record = Record(record.header, record.steps[:at])
        stored = evolve(stored, record=record, cut_off=None)
    try:
        match = _play(registry, stored, dice)
    except BoardgameError as error:
        if record.result:
            error.phrase = _with_result(error.phrase, record.result)
        error.phrase = named(error.phrase, [harmless(clip(n)) for n in record.header.players])
        raise
    notes = [note] if (note := _settle_result(match, record)) else []
    if stored.cut_off:
        notes += [
            Phrase("Line {number} was cut off, so its move is left out.", number=stored.cut_off)
        ]
    return match, [_warning(stored.path, note) for note in notes]


def unfold(plan: Plan, record: Record, dice: Dice | None = None) -> Iterator[Match]:
    """Yield a record's match at its start, and the same match again after each step."""
    header = record.header
    match = Match(plan, header.seed, dice, header.chance, header.version)
    yield match
    for step in record.steps:
        if record.result and match.over:  # the rules now end it sooner
            return
        match.apply(step)
        yield match


def _play(registry: Registry, stored: RecordFile, dice: Dice | None) -> Match:
    record, lines = stored.record, iter(stored.lines)
    game, plugin = registry.find(Game, record.header.game)
    if game.upgrade:
        record = evolve(record, header=game.upgrade(record.header))
    for kind, name in ((TurnOrder, record.header.turn_order), (Scoring, record.header.scoring)):
        registry.find(kind, name, game.name)  # a missing plugin is no fault of the record
    line = next(lines)
    try:
        for match in unfold(_plan(registry, record.header), record, dice):  # noqa: B007
            line = next(lines, line)
    except MemoryError:
        raise
    except FAILURES as error:
        if not isinstance(error, BoardgameError):
            error = raised_by(plugin_at_fault(error, registry) or plugin, error)
        raise InputError(
            'Line {line} of "{path}" does not fit the installed rules ({cause}). It was made '
            "with {game} {made}, and {installed} is installed. The file is untouched: open "
            "it with the version that made it.",
            line=line,
            path=str(stored.path),
            cause=error.phrase,
            **_versions(game, record),
        ) from error
    return match


def _plan(registry: Registry, header: Header) -> Plan:
    return make_plan(
        registry,
        header.game,
        header.players,
        setup=registry.settings(header.game).read(header.setup),
        first=header.first,
        turn_order=header.turn_order,
        scoring=header.scoring,
        dice=header.dice,
        kinds=header.kinds,
        colours=header.colours,
        stored_names=True,
        stored_parts=True,
    )


def _versions(game: Game, record: Record) -> dict[str, str]:
    made = record.result.version if record.result else record.header.version
    return {"game": game.title, "made": clip(made), "installed": game.version}


def _settle_result(match: Match, record: Record) -> Phrase | None:
    """Give the match its recorded result. Return a note if the rules may now give another."""
    note, versions = None, _versions(match.game, record)
    if record.result:
        if not _ends_as_recorded(match, record, record.result):
            note = Phrase(
                "The match was played with {game} {made}, and by the installed {installed} it "
                "would end otherwise. The recorded result stands.",
                **versions,
            )
        standings = [evolve(one, name=match.names[one.seat]) for one in record.result.standings]
        result = evolve(record.result, standings=standings)
        match.keep_result(KeptResult(result, note, record.steps[match.played :]))
    elif _may_end_otherwise(match, record):
        note = Phrase(
            "The match was played with {game} {made}, and its record keeps no result. By the "
            "installed {installed} it may end otherwise.",
            **versions,
        )
    return note


def _ends_as_recorded(match: Match, record: Record, result: FinalResult) -> bool:
    if match.over and match.played == len(record.steps):
        with suppress(Exception):  # the result stands even if the scoring now fails
            return standings_to_json(match.standings()) == standings_to_json(result.standings)
    return False


def _may_end_otherwise(match: Match, record: Record) -> bool:
    if not match.over:
        return record.over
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
