"""A table: its visitors, what they may do, and what they are told.

One thread calls it. Each change is on disk before anyone hears of it. If a method raises, the
table is thrown away and read again from disk, so none has to tidy up after a failure.
"""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from attrs import frozen

from boardgame import Engine, IllegalMove, InputError, Match, Phrase, Recorder
from boardgame_web.limits import Limits
from boardgame_web.tables.clocks import Clocks
from boardgame_web.tables.lobby import house_rules
from boardgame_web.tables.messages import Message, unreadable, write
from boardgame_web.tables.positions import Teller
from boardgame_web.tables.seating import HUMAN, Seat
from boardgame_web.tables.store import Store
from boardgame_web.tables.visitor import Visitor


@frozen
class Question:
    """A move that is wanted from a bot."""

    record: Path
    seat: int
    kind: str
    played: int


@frozen
class Play:
    """A match under way, or over."""

    match: Match
    recorder: Recorder
    clocks: Clocks
    teller: Teller


class Table:
    def __init__(
        self,
        code: str,
        engine: Engine,
        store: Store,
        limits: Limits,
        ask_bot: Callable[[Question], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.code, self.engine, self.store, self.limits = code, engine, store, limits
        self.ask_bot, self.now = ask_bot, now
        self.seating = store.read(code)
        self.game = engine.game(self.seating.game)
        self.changes = house_rules(engine, self.seating)
        self.visitors: list[Visitor] = []
        self.mail: list[tuple[Visitor, str]] = []  # for the caller to deliver
        self.keen: set[int] = set()  # on a rematch
        self.play: Play | None = None
        if self.record.exists() and self.record.stat().st_size:
            self._take_up(Recorder.resume(self.record, engine))

    @property
    def record(self) -> Path:
        return self.store.record(self.code, self.seating.match)

    @property
    def present(self) -> set[int | None]:
        return {visitor.seat for visitor in self.visitors}

    @property
    def host(self) -> int | None:
        """The first seated person who is here. They start the match."""
        return next(filter(self.present.__contains__, self.seating.people), None)

    def close(self) -> None:
        if self.play:
            self.play.recorder.close()

    # What happens to it

    def arrive(self, visitor: Visitor) -> None:
        visitor.seat = self.seating.seat_of(visitor.token)
        self.visitors.append(visitor)
        self._tell_table()
        if self.play:
            self._tell_position(self.play, [visitor], live=False)
        elif not any(seat.kind == HUMAN for seat in self.seating.seats):
            self._begin()

    def depart(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self._settle_rematch()

    def hear(self, visitor: Visitor, message: Message) -> None:
        if visitor not in self.visitors:
            return
        try:
            self._obey(visitor, message)
        except InputError as refusal:
            self._send(visitor, write("refused", text=visitor.language.say(refusal)))

    def answer(self, question: Question, move: str | None) -> None:
        """A bot's move, which is dropped if the match has gone on without it, or is paused."""
        if not self.play or question.record != self.record:
            return
        clocks, seat = self.play.clocks, question.seat
        if clocks.thinking.get(seat) == question.played:
            del clocks.thinking[seat]
        if move is None or not (clocks.running and clocks.is_current(seat, question.played)):
            clocks.wind(self.present, self.now())
            return
        if seat in clocks.people:
            self._announce(Phrase("Time ran out, so a bot moved for {seat:name}.", seat=seat))
        self.play.match.play(seat, move)
        self._moved(self.play, seat)

    def next_due(self) -> float | None:
        """When `tick` next has something to do."""
        return self.play.clocks.next_due() if self.play else None

    def tick(self) -> None:
        """Act on one clock that has run out."""
        if not (play := self.play):
            return
        now = self.now()
        if gone := [seat for seat, due in play.clocks.forfeit_at.items() if due <= now]:
            self._forfeit(play, gone[0])
        elif late := [seat for seat, due in play.clocks.move_at.items() if due <= now]:
            self._prompt(play, late[0])

    # What visitors ask for

    def _obey(self, visitor: Visitor, message: Message) -> None:
        seat, play = visitor.seat, self.play
        match message:
            case {"type": "sit" | "stand" | "start"} if play:
                raise InputError("The match has begun.")
            case {"type": "sit", "name": name, "colour": colour}:
                self._sit(visitor, name, colour)
            case _ if seat is None:
                raise InputError("You are watching, and have no seat at this table.")
            case {"type": "stand", "seat": other}:
                self._stand(seat, other)
            case {"type": "start", "first": first}:
                self._start(seat, first)
            case _ if play is None:
                raise InputError("The match has not begun.")
            case {"type": "move"} if message["seat"] != seat:
                raise InputError("That seat is not yours.")
            case {"type": "move", "played": played, "move": move}:
                self._move(play, seat, played, move)
            case {"type": "continue"}:
                if play.clocks.has_read(seat, self.present, self.now()):
                    self._tell_table()
            case {"type": "forfeit"} if play.match.over or seat in play.clocks.out:
                raise InputError("You are already out of this match.")
            case {"type": "forfeit"}:
                self._forfeit(play, seat)
            case {"type": "rematch"}:
                self._rematch(play, seat)
            case _:
                raise unreadable()

    def _sit(self, visitor: Visitor, name: str, colour: str) -> None:
        if visitor.seat is not None:
            raise InputError("You already have a seat.")
        visitor.token = self.seating.sit(name, colour)
        self._reseat()
        self._send(visitor, write("seated", token=visitor.token))
        if sum(seat.kind == HUMAN for seat in self.seating.seats) == 1:
            self._begin()
        else:
            self._tell_table()

    def _stand(self, seat: int, other: int) -> None:
        is_away = other in self.seating.people and other not in self.present
        if other != seat and not (seat == self.host and is_away):
            raise InputError("That seat is not yours.")
        self.seating.seats[other] = Seat(HUMAN)
        self._reseat()
        self._tell_table()

    def _start(self, seat: int, first: int) -> None:
        if seat != self.host:
            raise InputError("The first player at the table starts the match.")
        if first not in range(len(self.seating.seats)):
            raise unreadable()
        self.seating.first = first
        self._begin()

    def _move(self, play: Play, seat: int, played: int, move: str) -> None:
        if seat not in play.match.active:
            raise InputError("It is not your turn.")
        if not play.clocks.is_current(seat, played):
            raise InputError("The match has moved on since you chose that move.")
        try:
            play.match.play(seat, move)
        except IllegalMove:
            raise
        except InputError as error:  # the game's own, whose words might hold a secret
            raise RuntimeError(str(error)) from error
        self._moved(play, seat)

    def _rematch(self, play: Play, seat: int) -> None:
        if not play.match.over:
            raise InputError("The match is not over.")
        self.keen.add(seat)
        self._settle_rematch()

    def _settle_rematch(self) -> None:
        """It comes once all the players who are here want it. Then tell everyone how it stands."""
        players = self.present - {None}
        if not (players and self.keen >= players):
            self._tell_table()
            return
        self.close()
        self.play, self.keen = None, set()
        self.seating.match += 1
        self.seating.first = (self.seating.first + 1) % len(self.seating.seats)
        if self.present.issuperset(self.seating.people):
            self._begin()
        else:
            self._reseat()
            self._tell_table()

    # The match

    def _reseat(self) -> None:
        self.store.write(self.code, self.seating)
        for visitor in self.visitors:
            visitor.seat = self.seating.seat_of(visitor.token)

    def _begin(self) -> None:
        seating, name = self.seating, self.game.name
        seating.fill(self.engine.bots(name))
        self._reseat()
        try:
            match = self.engine.start(
                name,
                [seat.name for seat in seating.seats],
                kinds=[seat.kind for seat in seating.seats],
                colours=[seat.colour for seat in seating.seats],
                first=seating.first,
                preset=seating.preset,
                setup=seating.settings,
            )
        except InputError:  # settings that do not suit so many players
            self._tell_table()
            raise
        self.record.unlink(missing_ok=True)  # left empty by a crash
        play = self._take_up(Recorder.create(self.record, match))
        self._tell_table()
        self._tell_position(play, self.visitors, live=False)

    def _take_up(self, recorder: Recorder) -> Play:
        clocks = Clocks(recorder.match, self.limits, self.seating.turn_seconds)
        self.play = Play(recorder.match, recorder, clocks, Teller(recorder.match))
        return self.play

    def _prompt(self, play: Play, seat: int) -> None:
        """Ask the seat's bot; for a person whose time is up, the game's default one."""
        clocks, moves, kind = play.clocks, play.match.moves(seat), play.match.kinds[seat]
        del clocks.move_at[seat]
        clocks.thinking[seat] = clocks.asked_at[seat]
        kind = self.engine.bots(self.game.name)[0] if kind == HUMAN else kind
        question = Question(self.record, seat, kind, clocks.asked_at[seat])
        if len(moves) == 1:
            self.answer(question, moves[0])
        else:
            self.ask_bot(question)

    def _forfeit(self, play: Play, seat: int) -> None:
        play.clocks.out.add(seat)
        play.match.forfeit(seat)
        self._moved(play, seat)

    def _moved(self, play: Play, seat: int) -> None:
        play.recorder.flush()
        play.clocks.moved(seat)
        self._tell_position(play, self.visitors, live=True)

    # Telling

    def _tell_position(self, play: Play, visitors: Iterable[Visitor], live: bool) -> None:
        news = {visitor: play.teller.news(visitor, live) for visitor in visitors}
        pauses, now = sum("scene" in line for line in next(iter(news.values()), ())), self.now()
        play.clocks.hold(pauses, now)
        play.clocks.wind(self.present, now)
        clocks = play.clocks.shown(now)
        for visitor, events in news.items():
            self._send(
                visitor, play.teller.position(visitor, live=live, events=events, clocks=clocks)
            )

    def _tell_table(self) -> None:
        seating, present, clocks = self.seating, self.present, self.play and self.play.clocks
        if clocks:
            clocks.wind(present, self.now())
        common = {
            "game": self.game.name,
            "changes": self.changes,
            "turn_seconds": seating.turn_seconds,
            "match": seating.match,
            "begun": bool(clocks),
            "first": seating.first,
            "host": self.host,
            "colours": seating.free_colours(),
            "seats": [
                {
                    "kind": seat.kind,
                    "name": seat.name,
                    "colour": seat.colour,
                    "here": number in present,
                    "keen": number in self.keen,
                }
                for number, seat in enumerate(seating.seats)
            ],
            "clocks": clocks and clocks.shown(self.now()),
        }
        names = [seat.name for seat in seating.seats]
        for visitor in self.visitors:
            visitor.language = visitor.reader.of(self.game, names)
            self._send(visitor, write("table", you=visitor.seat, link=visitor.link, **common))

    def _announce(self, news: Phrase) -> None:
        for visitor in self.visitors:
            self._send(visitor, write("notice", text=visitor.language.say(news)))

    def _send(self, visitor: Visitor, text: str) -> None:
        self.mail.append((visitor, text))
