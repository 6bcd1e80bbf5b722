"""A table as it stands: its seats, its match and its visitors; and telling them of it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from boardgame import Engine, InputError, Phrase, Recorder, SaveError
from boardgame.hosting import Menu
from boardgame_web.limits import Limits
from boardgame_web.tables.handover import SeatRequests
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.lobby import seat_teams
from boardgame_web.tables.messages import Message
from boardgame_web.tables.room import Room
from boardgame_web.tables.store import Store
from boardgame_web.tables.visitor import Visitor


class TableState:
    def __init__(
        self, code: str, engine: Engine, store: Store, limits: Limits, now: Callable[[], float]
    ) -> None:
        self.code, self.engine, self.store, self.limits, self.now = code, engine, store, limits, now
        self.seating = seating = store.read(code)
        self.game = engine.game(seating.game)
        self.setup = engine.setup(seating.game, seating.settings, preset=seating.preset)
        self.teams = seat_teams(engine, seating)
        self.room = Room()
        self.requests = SeatRequests()
        self.wants_rematch: set[int] = set()
        self.live: LiveMatch | None = None
        self._changes: dict[str, list[Message]] = {}  # by language
        if store.has_begun(code, seating.match):
            try:
                recorder = Recorder.resume(self.record, engine)
            except InputError as error:  # it is damaged
                raise SaveError("{cause}", cause=error.phrase) from None
            self.live = LiveMatch(recorder, limits, seating)

    @property
    def record(self) -> Path:
        return self.store.record(self.code, self.seating.match)

    @property
    def host(self) -> int | None:
        """The first seated person who is here. They start the match."""
        return next(filter(self.room.present.__contains__, self.seating.people), None)

    @property
    def absent(self) -> list[int]:
        present = self.room.present
        return [seat for seat in self.seating.people if seat not in present]

    @property
    def default_bot(self) -> str:
        return self.engine.bots(self.game.name)[0]

    def close(self) -> None:
        if self.live:
            self.live.recorder.close()

    def save_seats(self) -> None:
        self.store.write(self.code, self.seating)
        for visitor in self.room.visitors:
            visitor.seat = self.seating.seat_of(visitor.token)

    def give_token(self, visitor: Visitor, token: str) -> None:
        visitor.token = token
        self.save_seats()
        self.room.send(visitor, "seated", token=token)

    def say(self, visitor: Visitor, kind: str, words: Phrase | InputError) -> None:
        language = self.live.presenter(visitor.language).language if self.live else visitor.language
        self.room.send(visitor, kind, text=language.say(words))

    def send_positions(self, to: Iterable[Visitor], is_news: bool = True) -> None:
        if not (live := self.live):
            return
        positions, now = {visitor: live.position(visitor, is_news) for visitor in to}, self.now()
        if is_news:
            pauses = [sum(bool(event.pause) for event in one.events) for one in positions.values()]
            live.clocks.allow_reading(max(pauses, default=0), now)
        live.clocks.update(self.room.present, now)
        self.store.turns[live.journal.record] = live.match.active
        clocks = live.clocks.shown(now)
        for visitor, one in positions.items():
            self.room.send(visitor, "position", position=one.to_json(), live=is_news, clocks=clocks)

    def send_table(self) -> None:
        seating, present, clocks = self.seating, self.room.present, self.live and self.live.clocks
        if clocks:
            clocks.update(present, self.now())
        self.requests.keep(self.room.visitors, self.absent)
        host = self.host
        common = {
            "game": self.game.name,
            "turn_seconds": seating.turn_seconds,
            "away": seating.away,
            "pace": seating.pace,
            "hints": seating.hints,
            "match": seating.match,
            "begun": bool(clocks),
            "first": seating.first,
            "host": host,
            "colours": seating.free_colours(),
            "seats": [self._shown_seat(n, n in present) for n in range(len(seating.seats))],
            "joining": [person.name for person in seating.joining],
            "stand_in": self.game.stand_in,
            "wants_rematch": sorted(self.wants_rematch),
            "clocks": clocks and clocks.shown(self.now()),
        }
        for visitor in self.room.visitors:
            own = {
                "you": visitor.seat,
                "you_join": seating.is_joining(visitor.token),
                "link": visitor.link,
                "changes": self._changes_for(visitor),
                "requests": self.requests.shown(visitor, host is not None and visitor.seat == host),
            }
            self.room.send(visitor, "table", **own, **common)

    def _changes_for(self, visitor: Visitor) -> list[Message]:
        """The settings that differ from the game's own."""
        if (code := visitor.language.code) not in self._changes:
            self._changes[code] = [
                {"key": one.key, "label": one.label, "meaning": one.meaning, "shown": one.shown}
                for one in Menu(self.engine, self.game.name, visitor.language).changes(self.setup)
            ]
        return self._changes[code]

    def _shown_seat(self, number: int, is_here: bool) -> Message:
        seat, team = self.seating.seats[number], self.teams[number]
        shown = {"kind": seat.kind, "name": seat.name, "colour": seat.colour, "here": is_here}
        if team is None:
            return shown
        return shown | {"team": team, "colours": self.seating.free_colours(team)}
