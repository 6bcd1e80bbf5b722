"""Holds a table's seats, match and visitors, and writes the messages that show them.

It decides nothing: `events`, `dispatch` and `seat_changes` change it.
"""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from boardgame import Engine, InputError, Phrase, Recorder, SaveError
from boardgame.hosting import Menu, running_score
from boardgame_web.limits import Limits
from boardgame_web.tables.bots import BotRequest, HintRequest
from boardgame_web.tables.handover import SeatRequests
from boardgame_web.tables.history import EarlierResults
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.messages import Message
from boardgame_web.tables.room import Room
from boardgame_web.tables.store import Store
from boardgame_web.tables.visitor import Visitor


class HostedTable:
    def __init__(
        self,
        code: str,
        engine: Engine,
        store: Store,
        limits: Limits,
        ask_bot: Callable[[BotRequest | HintRequest], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.code, self.engine, self.store, self.limits, self.now = code, engine, store, limits, now
        self.ask_bot, self.earlier = ask_bot, EarlierResults(engine, store, code)
        self.roster = roster = store.read(code)
        self.seating = roster.seating(engine)  # it shares the roster's list of seats
        self.game = self.seating.game
        self.room = Room()
        self.requests = SeatRequests()
        self.wants_rematch: set[int] = set()
        self.opener_by: float | None = None  # until when friends wait for the opener to sit down
        self.is_deleted = False
        self.live: LiveMatch | None = None
        self._changes: dict[str, list[Message]] = {}  # by language
        if store.has_begun(code, roster.match):
            try:
                recorder = Recorder.resume(self.record, engine)
            except InputError as error:  # it is damaged
                raise SaveError("{cause}", cause=error.phrase) from None
            self.live = LiveMatch(recorder, limits, roster)
            if kept := store.pending.get(self.record):
                self.live.host.keep_again(*kept)
            self._note_turn(self.live)

    @property
    def record(self) -> Path:
        return self.store.record(self.code, self.roster.match)

    @property
    def host(self) -> int | None:
        """The seat of whoever opened the table, or else that of the first person who is here.

        There is none for a while, if the opener is here and may be about to take a free seat.
        """
        roster = self.roster
        if opener := next((one for one in self.room.visitors if roster.is_opener(one.token)), None):
            is_awaited = self.opener_by is not None and any(one.is_free for one in roster.seats)
            if opener.seat is not None or is_awaited:
                return opener.seat
        return next((seat for seat in roster.people if self.room.at(seat)), None)

    @property
    def absent(self) -> list[int]:
        present = self.room.present
        return [seat for seat in self.roster.people if seat not in present]

    def next_due(self) -> float | None:
        """Return the time at which a clock next runs out."""
        return self.live.clocks.next_due() if self.live else self.opener_by

    def close(self) -> None:
        if self.live:
            self.live.host.close()

    def save_seats(self) -> None:
        self.store.write(self.code, self.roster)
        for visitor in self.room.visitors:
            visitor.seat = self.roster.seat_of(visitor.token)

    def give_token(self, visitor: Visitor, token: str) -> None:
        self.roster.pass_on(visitor.token, token)
        visitor.token = token
        self.save_seats()
        self.room.send(visitor, "seated", token=token)

    def say(self, to: Iterable[Visitor], kind: str, words: Phrase | InputError) -> None:
        for visitor in to:
            language = visitor.language
            language = self.live.host.presenter(language).language if self.live else language
            self.room.send(visitor, kind, text=language.say(words))

    def send_hint(self, live: LiveMatch, seat: int) -> None:
        if hint := live.hints[seat][1]:
            for visitor in self.room.at(seat):
                self.room.send(visitor, "hint", **hint)

    def confirm(self, live: LiveMatch) -> None:
        """Make the tentative moves for good, and show them to everyone."""
        live.host.confirm()
        self.store.note_played(self.code)
        self.send_positions(self.room.visitors)

    def send_positions(self, to: Iterable[Visitor], is_news: bool = True) -> None:
        if not (live := self.live):
            return
        positions, now = {visitor: live.position(visitor, is_news) for visitor in to}, self.now()
        if is_news:  # a pause among tentative moves must not move a clock that others see
            public = [one for one in positions.values() if not one.undoable]
            pauses = [sum(bool(event.pause) for event in one.events) for one in public]
            live.clocks.allow_reading(max(pauses, default=0), now)
        live.clocks.update(self.room.present, now)
        self._note_turn(live)
        clocks = live.clocks.shown(now)
        for visitor, one in positions.items():
            parts = {"position": one.to_json(), "live": is_news, "clocks": clocks}
            if one.result:
                results = [*self.earlier.standings(self.roster.match), live.match.standings()]
                parts["score"] = running_score(results, visitor.language)
            self.room.send(visitor, "position", **parts)

    def send_table(self) -> None:
        roster, present, clocks = self.roster, self.room.present, self.live and self.live.clocks
        self.requests.keep(self.room.visitors, self.absent)
        if clocks:
            clocks.claimed = self.requests.seats
            clocks.update(present, self.now())
        host, results = self.host, self.earlier.standings(roster.match)
        common = {
            "game": self.game.name,
            "turn_seconds": roster.turn_seconds,
            "away": roster.away,
            "pace": roster.pace,
            "bot_seconds": clocks.bot_seconds if clocks else 0,
            "hints": roster.hints,
            "match": roster.match,
            "begun": bool(clocks),
            "first": roster.first,
            "host": host,
            "sides": [] if clocks else self._sides(),
            "seats": [
                {"kind": one.kind, "name": one.name, "colour": one.colour, "here": n in present}
                for n, one in enumerate(roster.seats)
            ],
            "joining": [person.name for person in roster.joining],
            "stand_in": self.game.stand_in,
            "wants_rematch": sorted(self.wants_rematch),
            "deleters": roster.deleters,
            "clocks": clocks and clocks.shown(self.now()),
        }
        for visitor in self.room.visitors:
            own = {
                "you": visitor.seat,
                "you_join": roster.is_joining(visitor.token),
                "link": visitor.link,
                "score": running_score(results, visitor.language, fewest=1),
                "changes": self._changes_for(visitor),
                "requests": self.requests.shown(visitor, host is not None and visitor.seat == host),
            }
            self.room.send(visitor, "table", **own, **common)

    def _note_turn(self, live: LiveMatch) -> None:
        """Tell the routes whose turn it is. After the end, unlock the record for them to read."""
        if live.match.over:
            self.close()
        self.store.turns[self.record] = live.match.active
        if pending := live.host.pending:
            self.store.pending[self.record] = pending.seat, pending.made
        else:
            self.store.pending.pop(self.record, None)

    def _changes_for(self, visitor: Visitor) -> list[Message]:
        """Return the house rules, and then the settings that differ from the game's own."""
        if (code := visitor.language.code) not in self._changes:
            menu = Menu(self.engine, self.game.name, visitor.language)
            self._changes[code] = [
                {"key": one.key, "label": one.label, "meaning": one.meaning, "shown": one.shown}
                for one in menu.in_force(self.seating.parts) + menu.changes(self.seating.setup)
            ]
        return self._changes[code]

    def _sides(self) -> list[Message]:
        """Return each team's seats, and what a newcomer would get there. No teams make one side."""
        available, teams = self.roster.available, self.seating.teams()
        return [
            {
                "team": team,
                "seats": [seat for seat, its in enumerate(teams) if its == team],
                "open_seat": next((seat for seat in available if teams[seat] == team), None),
                "is_default": bool(available) and teams[available[0]] == team,
                "colours": self.roster.free_colours(team),
            }
            for team in sorted(set(teams), key=lambda team: team or 0)
        ]
