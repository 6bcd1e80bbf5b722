"""Decides who may send each kind of message to a table, and does what the message asks."""

from boardgame import InputError
from boardgame_web.tables import seat_changes
from boardgame_web.tables.handover import link_message
from boardgame_web.tables.lobby import offered_bots
from boardgame_web.tables.messages import Message, unreadable
from boardgame_web.tables.roster import HOSTS_CHOICES
from boardgame_web.tables.table import HostedTable
from boardgame_web.tables.visitor import Visitor


def handle(table: HostedTable, visitor: Visitor, message: Message) -> None:
    """Do what a visitor asks. Raise an `InputError` if they may not."""
    seat, live = visitor.seat, table.live
    match message:
        case {"type": "sit" | "stand" | "start"} if live:
            raise InputError("The match has begun.")
        case {"type": "sit", "name": name, "colour": colour}:
            seat_changes.sit(table, visitor, name, colour, message.get("seat"))
        case {"type": "join", "name": name} if live:
            seat_changes.join(table, visitor, name)
        case {"type": "take", "key": key}:
            seat_changes.follow_link(table, visitor, key)
        case {"type": "ask", "seat": wanted}:
            seat_changes.ask_for_seat(table, visitor, wanted)
        case {"type": "result", "match": number} if 0 < number < table.roster.match:
            position = table.earlier.last_position(number, visitor.language)
            table.room.send(visitor, "result", match=number, position=position)
        case {"type": "rematch"} if live and table.roster.is_joining(visitor.token):
            seat_changes.ask_rematch(table, live, None, without_absent=False)
        case {"type": "pace"} if not table.roster.people:  # bots alone play
            _for_the_host(table, message)
        case _ if seat is None:
            raise InputError("You are watching, and have no seat at this table.")
        case _:
            _for_a_player(table, visitor, seat, message)


def _for_a_player(table: HostedTable, visitor: Visitor, seat: int, message: Message) -> None:
    live = table.live
    match message:
        case {"type": "stand", "seat": other}:
            seat_changes.stand(table, seat, other)
        case {"type": "delete", "yes": yes}:
            seat_changes.ask_to_delete(table, seat, yes)
        case {"type": "link"}:
            key = table.roster.new_link_key(seat)
            table.save_seats()
            table.room.send(visitor, "link", **link_message(visitor.link, key))
        case {"type": "start" | "away" | "pace" | "hints" | "answer"} if seat != table.host:
            raise InputError("Only the host can do that.")
        case {"type": "start" | "away" | "pace" | "hints" | "answer"}:
            _for_the_host(table, message)
        case _ if live is None:
            raise InputError("The match has not begun.")
        case {"type": "move" | "describe" | "why" | "undo" | "done"} if message["seat"] != seat:
            raise InputError("That seat is not yours.")
        case {"type": "move", "played": played, "move": move}:
            is_tentative = live.play(seat, played, move)
            if not is_tentative:
                table.store.note_played(table.code)
            is_private = is_tentative or live.match.picks_made  # nobody may count a set's picks
            table.send_positions(table.room.at(seat) if is_private else table.room.visitors)
        case {"type": "undo", "played": played}:
            live.check_has_pending(seat, played)
            live.host.take_back()
            table.send_positions(table.room.at(seat), is_news=False)
        case {"type": "done", "played": played}:
            live.check_has_pending(seat, played)
            table.confirm(live)
        case {"type": "why", "move": move, "picks": picks}:
            if not all(type(pick) is str for pick in picks or ()):
                raise unreadable()
            why = live.host.why_not(seat, visitor.language, move or "", picks or ())
            table.room.send(visitor, "why", text=why)
        case {"type": "describe", "played": played, "move": move}:
            text = live.describe(seat, played, move, visitor.language)
            table.room.send(visitor, "description", played=played, move=move, text=text)
        case {"type": "hint"} if table.roster.hints == "off":
            raise InputError("Hints are not allowed at this table.")
        case {"type": "hint"}:
            if request := live.hint_request(seat, visitor.language):
                table.ask_bot(request)
            table.send_hint(live, seat)
        case {"type": "reading"} if not live.has_pending(seat) and live.clocks.hold_for(seat):
            table.send_table()
        case {"type": "continue"}:
            if live.clocks.finish_reading(seat, table.room.present, table.now()):
                table.send_table()
        case {"type": "leaving"}:
            question = live.host.leaving_question(seat, visitor.language)
            table.room.send(visitor, "leaving", text=question)
        case {"type": "forfeit"}:
            seat_changes.leave(table, live, seat)
        case {"type": "rematch"}:
            seat_changes.ask_rematch(table, live, seat, bool(message.get("without_absent")))


def _for_the_host(table: HostedTable, message: Message) -> None:
    roster, clocks = table.roster, table.live and table.live.clocks
    match message:
        case {"type": "start", "first": first} if first in range(len(roster.seats)):
            bot = message.get("bot")
            if bot is not None and bot not in offered_bots(table.engine, table.game, table.limits):
                raise unreadable()
            roster.first = first
            seat_changes.begin(table, bot)
            return
        case {"type": "answer", "request": number, "yes": yes}:
            seat_changes.answer_request(table, number, yes)
            return
        case {"type": "away", "choice": "forfeit"} if clocks and table.absent:
            raise InputError("That cannot be chosen while someone is away.")
        case {"type": key, "choice": choice} if choice in HOSTS_CHOICES[key]:
            setattr(roster, key, choice)
            if clocks and key == "pace":
                clocks.change_pace()
        case _:
            raise unreadable()
    table.save_seats()
    table.send_table()
