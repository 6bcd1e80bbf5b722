"""A table at work: what its visitors may ask for, and what its clocks and bots do.

One thread calls it. Each change is on disk before anyone is told of it. If a method raises, the
table is thrown away and read again from disk, so none has to tidy up after a failure.
"""

import time
from collections.abc import Callable

from boardgame import Engine, InputError, Phrase
from boardgame.hosting import HUMAN
from boardgame_web.limits import Limits
from boardgame_web.tables import seat_changes
from boardgame_web.tables.bots import BotRequest, HintRequest
from boardgame_web.tables.handover import link_message
from boardgame_web.tables.history import EarlierResults
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.messages import Message, unreadable
from boardgame_web.tables.roster import HOSTS_CHOICES
from boardgame_web.tables.state import TableState
from boardgame_web.tables.store import Store
from boardgame_web.tables.visitor import Visitor


class HostedTable(TableState):
    def __init__(
        self,
        code: str,
        engine: Engine,
        store: Store,
        limits: Limits,
        ask_bot: Callable[[BotRequest | HintRequest], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(code, engine, store, limits, now)
        self.ask_bot = ask_bot
        self.earlier = EarlierResults(engine, store, code)

    def arrive(self, visitor: Visitor) -> None:
        visitor.seat = self.roster.seat_of(visitor.token)
        visitor.language = visitor.language.of(self.game)
        self.room.visitors.append(visitor)
        if self.live and visitor.seat is not None:
            self.live.clocks.stop_holding()  # the page that held the pause may be dead
        self.send_table()
        if self.live:
            self.send_positions([visitor], is_news=False)
            if self.roster.has_left(visitor.token):
                self.say(visitor, "notice", seat_changes.YOU_LEFT)
        elif not any(seat.kind == HUMAN for seat in self.roster.seats):
            seat_changes.begin(self)

    def depart(self, visitor: Visitor) -> None:
        if visitor in self.room.visitors:
            self.room.visitors.remove(visitor)
            if self.live and visitor.seat is not None:
                self.live.clocks.stop_holding()
            self.send_table()

    def receive(self, visitor: Visitor, message: Message) -> None:
        """Do what a visitor asks, or tell them why not."""
        try:
            if visitor in self.room.visitors:
                self._for_anyone(visitor, message)
        except InputError as refusal:
            self.say(visitor, "refused", refusal)

    def bot_moved(self, request: BotRequest, move: str) -> None:
        live, seat = self.live, request.seat
        if not live or request.key is not live.key:
            return
        if not live.play_for(request, move):
            live.clocks.update(self.room.present, self.now())
            return
        if not live.clocks.is_bots(seat):
            notice = Phrase("Time ran out, so a bot moved for {seat:name}.", seat=seat)
            for visitor in self.room.visitors:
                self.say(visitor, "notice", notice)
        self.send_positions(self.room.visitors)

    def hint_found(self, request: HintRequest, hint: Message | None) -> None:
        live = self.live
        if not live or request.key is not live.key:
            return
        if hint and live.host.is_current(request.seat, request.played):
            live.hints[request.seat] = request, hint
            self._send_hint(live, request.seat)
        else:
            del live.hints[request.seat]
            for visitor in self.room.at(request.seat):
                self.say(visitor, "refused", Phrase("No hint was found for this move."))

    def next_due(self) -> float | None:
        """When `tick` next has something to do."""
        return self.live.clocks.next_due() if self.live else None

    def tick(self) -> None:
        """Act on one clock that has run out."""
        if not (live := self.live):
            return
        now = self.now()
        gone = [seat for seat, due in live.clocks.grace_ends.items() if due <= now]
        if gone and self.roster.away == "bot":
            live.clocks.cover(gone[0])
            self.send_table()
        elif gone:
            seat_changes.leave(self, live, gone[0])
        elif late := [seat for seat, due in live.clocks.move_at.items() if due <= now]:
            self._request_move(live, late[0])

    def _for_anyone(self, visitor: Visitor, message: Message) -> None:
        seat, live = visitor.seat, self.live
        match message:
            case {"type": "sit" | "stand" | "start"} if live:
                raise InputError("The match has begun.")
            case {"type": "sit", "name": name, "colour": colour}:
                seat_changes.sit(self, visitor, name, colour, message.get("seat"))
            case {"type": "join", "name": name} if live:
                seat_changes.join(self, visitor, name)
            case {"type": "take", "key": key}:
                seat_changes.follow_link(self, visitor, key)
            case {"type": "ask", "seat": wanted}:
                seat_changes.ask_for_seat(self, visitor, wanted)
            case {"type": "result", "match": number} if 0 < number < self.roster.match:
                position = self.earlier.last_position(number, visitor.language)
                self.room.send(visitor, "result", match=number, position=position)
            case {"type": "rematch"} if live and self.roster.is_joining(visitor.token):
                seat_changes.ask_rematch(self, live, None, without_absent=False)
            case {"type": "pace"} if not self.roster.people:  # bots alone play
                self._for_the_host(message)
            case _ if seat is None:
                raise InputError("You are watching, and have no seat at this table.")
            case _:
                self._for_a_player(visitor, seat, message)

    def _for_a_player(self, visitor: Visitor, seat: int, message: Message) -> None:
        live = self.live
        match message:
            case {"type": "stand", "seat": other}:
                seat_changes.stand(self, seat, other)
            case {"type": "link"}:
                key = self.roster.new_link_key(seat)
                self.save_seats()
                self.room.send(visitor, "link", **link_message(visitor.link, key))
            case {"type": "start"} if seat != self.host:
                raise InputError("The first player at the table starts the match.")
            case {"type": "away" | "pace" | "hints" | "answer"} if seat != self.host:
                raise InputError("Only the host, the first player at the table, can do that.")
            case {"type": "start" | "away" | "pace" | "hints" | "answer"}:
                self._for_the_host(message)
            case _ if live is None:
                raise InputError("The match has not begun.")
            case {"type": "move" | "describe"} if message["seat"] != seat:
                raise InputError("That seat is not yours.")
            case {"type": "move", "played": played, "move": move}:
                live.play(seat, played, move)
                self.send_positions(self.room.visitors)
            case {"type": "describe", "played": played, "move": move}:
                effect = live.describe(seat, played, move, visitor.language)
                self.room.send(visitor, "description", played=played, move=move, effect=effect)
            case {"type": "hint"} if self.roster.hints == "off":
                raise InputError("Hints are not allowed at this table.")
            case {"type": "hint"}:
                if request := live.hint_request(seat, visitor.language):
                    self.ask_bot(request)
                self._send_hint(live, seat)
            case {"type": "reading"} if live.clocks.hold_for(seat):
                self.send_table()
            case {"type": "continue"}:
                if live.clocks.finish_reading(seat, self.room.present, self.now()):
                    self.send_table()
            case {"type": "forfeit"}:
                seat_changes.leave(self, live, seat)
            case {"type": "rematch"}:
                seat_changes.ask_rematch(self, live, seat, bool(message.get("without_absent")))

    def _for_the_host(self, message: Message) -> None:
        roster, clocks = self.roster, self.live and self.live.clocks
        match message:
            case {"type": "start", "first": first} if first in range(len(roster.seats)):
                if (bot := message.get("bot")) not in [None, *self.engine.bots(roster.game)]:
                    raise unreadable()
                roster.first = first
                seat_changes.begin(self, bot)
                return
            case {"type": "answer", "request": number, "yes": yes}:
                seat_changes.answer_request(self, number, yes)
                return
            case {"type": "away", "choice": "forfeit"} if clocks and self.absent:
                raise InputError("That cannot be chosen while someone is away.")
            case {"type": key, "choice": choice} if choice in HOSTS_CHOICES[key]:
                setattr(roster, key, choice)
                if clocks and key == "pace":
                    clocks.change_pace()
            case _:
                raise unreadable()
        self.save_seats()
        self.send_table()

    def _send_hint(self, live: LiveMatch, seat: int) -> None:
        if hint := live.hints[seat][1]:
            for visitor in self.room.at(seat):
                self.room.send(visitor, "hint", **hint)

    def _request_move(self, live: LiveMatch, seat: int) -> None:
        """Ask the seat's bot for a move; for a person, the game's default bot."""
        moves, request = live.match.moves(seat), live.bot_request(seat)
        if len(moves) == 1:
            self.bot_moved(request, moves[0])
        else:
            self.ask_bot(request)
