"""Reads a table's summary and its earlier results from the files on disk."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from boardgame import Engine, InputError, Language, Standing
from boardgame.hosting import Presenter, final_standings, is_finished
from boardgame_web.tables.messages import Message
from boardgame_web.tables.store import Store

_LOADING = Lock()  # so that many requests for one record load it once


def summary(engine: Engine, store: Store, code: str) -> Message:
    """Return the players and the seats on `turn`: none after the end, `None` before the start."""
    roster, turn = store.read(code), None
    if store.has_begun(code, roster.match):
        record = store.record(code, roster.match)
        try:
            turn = _turn_in(engine, store, record)
        except InputError as error:  # its words might hold a secret
            raise _unreadable() from error
    names = [seat.name for seat in roster.seats]
    return {"game": roster.game, "names": names, "turn": turn}


def is_over(store: Store, record: Path) -> bool:
    """Return whether a match has ended. The record of one in play is locked, and is not opened."""
    turn = store.turns.get(record)
    return is_finished(record) if turn is None else not turn


def _turn_in(engine: Engine, store: Store, record: Path) -> tuple[int, ...]:
    if record not in store.turns:
        with _LOADING:
            if record not in store.turns:
                turn = () if is_finished(record) else engine.load(record).active
                store.turns.setdefault(record, turn)
    return store.turns[record]


class EarlierResults:
    """The results of a table's earlier matches, each read from its record when first asked for."""

    def __init__(self, engine: Engine, store: Store, code: str) -> None:
        self.engine, self.store, self.code = engine, store, code
        self._known: dict[tuple[int, str], Message | None] = {}
        self._standings: list[Sequence[Standing]] = []  # by match; none for a damaged record

    def standings(self, before: int) -> list[Sequence[Standing]]:
        """Return the standings of the matches before this one, oldest first."""
        for number in range(len(self._standings) + 1, before):
            try:
                found = final_standings(self.engine, self.store.record(self.code, number))
            except InputError:
                found = ()
            self._standings.append(found)
        return [one for one in self._standings if one]

    def last_position(self, match: int, language: Language) -> Message:
        """Return a spectator's position at the end of that match."""
        if (key := (match, language.code)) not in self._known:
            self._known[key] = self._read(match, language)
        if not (position := self._known[key]):
            raise _unreadable()
        return position

    def _read(self, number: int, language: Language) -> Message | None:
        try:
            match = self.engine.load(self.store.record(self.code, number))
        except InputError:
            return None
        if not match.over:
            return None
        return Presenter(match, language).position(None, -1, pauses=False).to_json()


def _unreadable() -> InputError:
    return InputError("The record of that match cannot be read. Tell whoever runs the server.")
