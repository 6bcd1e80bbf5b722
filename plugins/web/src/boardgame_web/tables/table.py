"""A table: its visitors, what they may ask for, and what they are sent.

One thread calls it. Each change is on disk before anyone is told of it. If a method raises, the
table is thrown away and read again from disk, so none has to tidy up after a failure.
"""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from boardgame import Engine, InputError, Phrase, Recorder
from boardgame.hosting import HUMAN, rematch_starter
from boardgame_web.limits import Limits
from boardgame_web.tables.bots import BotRequest
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.lobby import house_rules, seat_teams
from boardgame_web.tables.messages import Message, unreadable, write
from boardgame_web.tables.store import Store
from boardgame_web.tables.visitor import Visitor

_YOU_LEFT = Phrase("You left this match, so a bot plays in your place. You can watch.")


class HostedTable:
    def __init__(
        self,
        code: str,
        engine: Engine,
        store: Store,
        limits: Limits,
        ask_bot: Callable[[BotRequest], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.code, self.engine, self.store, self.limits = code, engine, store, limits
        self.ask_bot, self.now = ask_bot, now
        self.seating = store.read(code)
        self.game = engine.game(self.seating.game)
        self.changes = house_rules(engine, self.seating)
        self.teams = seat_teams(engine, self.seating)
        self.visitors: list[Visitor] = []
        self.outbox: list[tuple[Visitor, str]] = []  # for the caller to deliver
        self.wants_rematch: set[int] = set()
        self.live: LiveMatch | None = None
        if self.record.exists() and self.record.stat().st_size:
            recorder = Recorder.resume(self.record, engine)
            self.live = LiveMatch(recorder, limits, self.seating.turn_seconds)
            for seat in self.seating.stand_ins:
                self.live.clocks.hand_over(seat)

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

    @property
    def default_bot(self) -> str:
        return self.engine.bots(self.game.name)[0]

    def close(self) -> None:
        if self.live:
            self.live.recorder.close()

    def arrive(self, visitor: Visitor) -> None:
        visitor.seat = self.seating.seat_of(visitor.token)
        visitor.language = visitor.language.of(self.game)
        self.visitors.append(visitor)
        self._send_table()
        if self.live:
            self._send_positions(self.live, [visitor], is_news=False)
            if self.seating.has_left(visitor.token):
                self._say(visitor, "notice", _YOU_LEFT)
        elif not any(seat.kind == HUMAN for seat in self.seating.seats):
            self._begin()

    def depart(self, visitor: Visitor) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            self._rematch_if_agreed()

    def receive(self, visitor: Visitor, message: Message) -> None:
        """Do what a visitor asks, or tell them why not."""
        try:
            if visitor in self.visitors:
                self._carry_out(visitor, message)
        except InputError as refusal:
            self._say(visitor, "refused", refusal)

    def bot_moved(self, request: BotRequest, move: str | None) -> None:
        live, seat = self.live, request.seat
        if not live or request.record != self.record:
            return
        if not live.play_for(request, move):
            live.clocks.update(self.present, self.now())
            return
        if seat in live.clocks.people:
            notice = Phrase("Time ran out, so a bot moved for {seat:name}.", seat=seat)
            for visitor in self.visitors:
                self._say(visitor, "notice", notice)
        self._send_positions(live, self.visitors)

    def next_due(self) -> float | None:
        """When `tick` next has something to do."""
        return self.live.clocks.next_due() if self.live else None

    def tick(self) -> None:
        """Act on one clock that has run out."""
        if not (live := self.live):
            return
        now = self.now()
        if gone := [seat for seat, due in live.clocks.forfeit_at.items() if due <= now]:
            self._leave(live, gone[0])
        elif late := [seat for seat, due in live.clocks.move_at.items() if due <= now]:
            self._request_move(live, late[0])

    def _carry_out(self, visitor: Visitor, message: Message) -> None:
        seat, live = visitor.seat, self.live
        match message:
            case {"type": "sit" | "stand" | "start"} if live:
                raise InputError("The match has begun.")
            case {"type": "sit", "name": name, "colour": colour}:
                self._sit(visitor, name, colour, message.get("seat"))
            case _ if seat is None:
                raise InputError("You are watching, and have no seat at this table.")
            case {"type": "stand", "seat": other}:
                self._stand(seat, other)
            case {"type": "start"} if seat != self.host:
                raise InputError("The first player at the table starts the match.")
            case {"type": "start", "first": first} if first not in range(len(self.seating.seats)):
                raise unreadable()
            case {"type": "start", "first": first}:
                self.seating.first = first
                self._begin()
            case _ if live is None:
                raise InputError("The match has not begun.")
            case {"type": "move" | "describe"} if message["seat"] != seat:
                raise InputError("That seat is not yours.")
            case {"type": "move", "played": played, "move": move}:
                live.play(seat, played, move)
                self._send_positions(live, self.visitors)
            case {"type": "describe", "played": played, "move": move}:
                effect = live.describe(seat, played, move, visitor.language)
                text = write("description", played=played, move=move, effect=effect)
                self.outbox.append((visitor, text))
            case {"type": "continue"} if live.clocks.finish_reading(seat, self.present, self.now()):
                self._send_table()
            case {"type": "forfeit"}:
                self._leave(live, seat)
            case {"type": "rematch"} if not live.match.over:
                raise InputError("The match is not over.")
            case {"type": "rematch"}:
                self.wants_rematch.add(seat)
                self._rematch_if_agreed()

    def _sit(self, visitor: Visitor, name: str, colour: str, seat: int | None) -> None:
        if visitor.seat is not None:
            raise InputError("You already have a seat.")
        visitor.token = self.seating.sit(name, colour, seat)
        self._save_seats()
        self.outbox.append((visitor, write("seated", token=visitor.token)))
        if sum(seat.kind == HUMAN for seat in self.seating.seats) == 1:
            self._begin()
        else:
            self._send_table()

    def _stand(self, seat: int, other: int) -> None:
        is_away = other in self.seating.people and other not in self.present
        if other != seat and not (seat == self.host and is_away):
            raise InputError("That seat is not yours.")
        self.seating.free(other)
        self._save_seats()
        self._send_table()

    def _leave(self, live: LiveMatch, seat: int) -> None:
        """Forfeit a person's seat; or, if the game needs it filled, hand it to a bot."""
        live.check_is_in(seat)
        if not self.game.stand_in:
            live.forfeit(seat)
            self._send_positions(live, self.visitors)
            return
        leavers = [visitor for visitor in self.visitors if visitor.seat == seat]
        self.seating.hand_over(seat, self.default_bot)
        self._save_seats()
        live.clocks.hand_over(seat)
        self._send_table()
        self._send_positions(live, leavers, is_news=False)  # a spectator's, with a spectator's log
        they_left = Phrase("{seat:name} left, so a bot plays in their place.", seat=seat)
        for visitor in self.visitors:
            self._say(visitor, "notice", _YOU_LEFT if visitor in leavers else they_left)

    def _rematch_if_agreed(self) -> None:
        """Go on to the next match if all the players who are here want to, and send the table."""
        players = self.present - {None}
        if self.live and players and self.wants_rematch >= players:
            self.close()
            self.seating.match += 1
            self.seating.first = rematch_starter(self.live.match)
            self.live, self.wants_rematch = None, set()
            for seat in (freed := self.seating.stand_ins):
                self.seating.free(seat)
            if not freed and self.present.issuperset(self.seating.people):
                self._begin()
                return
            self._save_seats()
        self._send_table()

    def _save_seats(self) -> None:
        self.store.write(self.code, self.seating)
        for visitor in self.visitors:
            visitor.seat = self.seating.seat_of(visitor.token)

    def _begin(self) -> None:
        seating = self.seating
        seating.fill(self.default_bot, self.teams)
        while self.record.exists() and self.record.stat().st_size:  # table.json was an older one
            seating.match += 1
        self._save_seats()
        try:
            match = self.engine.start(
                seating.game,
                [seat.name for seat in seating.seats],
                kinds=[seat.kind for seat in seating.seats],
                colours=[seat.colour for seat in seating.seats],
                stored_names=True,  # each was checked as its player sat down
                first=seating.first,
                preset=seating.preset,
                setup=seating.settings,
            )
        except InputError:  # settings that do not suit so many players
            self._send_table()
            raise
        self.record.unlink(missing_ok=True)  # left empty by a crash
        recorder = Recorder.create(self.record, match)
        self.live = LiveMatch(recorder, self.limits, seating.turn_seconds)
        self._send_table()
        self._send_positions(self.live, self.visitors, is_news=False)

    def _request_move(self, live: LiveMatch, seat: int) -> None:
        """Ask the seat's bot for a move; for a person whose time is up, the game's default bot."""
        moves, kind = live.match.moves(seat), live.match.kinds[seat]
        kind = self.default_bot if kind == HUMAN else kind
        request = BotRequest(self.record, seat, kind, live.clocks.start_thinking(seat))
        if len(moves) == 1:
            self.bot_moved(request, moves[0])
        else:
            self.ask_bot(request)

    def _send_positions(self, live: LiveMatch, to: Iterable[Visitor], is_news: bool = True) -> None:
        positions, now = {visitor: live.position(visitor, is_news) for visitor in to}, self.now()
        pauses = [sum(bool(event.pause) for event in one.events) for one in positions.values()]
        live.clocks.allow_reading(max(pauses, default=0), now)
        live.clocks.update(self.present, now)
        clocks = live.clocks.shown(now)
        for visitor, position in positions.items():
            text = write("position", position=position.to_json(), live=is_news, clocks=clocks)
            self.outbox.append((visitor, text))

    def _send_table(self) -> None:
        seating, present, clocks = self.seating, self.present, self.live and self.live.clocks
        if clocks:
            clocks.update(present, self.now())
        common = {
            "game": self.game.name,
            "changes": self.changes,
            "turn_seconds": seating.turn_seconds,
            "match": seating.match,
            "begun": bool(clocks),
            "first": seating.first,
            "host": self.host,
            "colours": seating.free_colours(),
            "seats": [self._shown_seat(n, n in present) for n in range(len(seating.seats))],
            "stand_in": self.game.stand_in,
            "wants_rematch": sorted(self.wants_rematch),
            "clocks": clocks and clocks.shown(self.now()),
        }
        for visitor in self.visitors:
            text = write("table", you=visitor.seat, link=visitor.link, **common)
            self.outbox.append((visitor, text))

    def _shown_seat(self, number: int, is_here: bool) -> Message:
        seat, team = self.seating.seats[number], self.teams[number]
        shown = {"kind": seat.kind, "name": seat.name, "colour": seat.colour, "here": is_here}
        if team is None:
            return shown
        return shown | {"team": team, "colours": self.seating.free_colours(team)}

    def _say(self, visitor: Visitor, kind: str, words: Phrase | InputError) -> None:
        language = self.live.presenter(visitor.language).language if self.live else visitor.language
        self.outbox.append((visitor, write(kind, text=language.say(words))))
