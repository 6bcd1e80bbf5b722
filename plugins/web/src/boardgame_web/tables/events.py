"""Moves a table on when something happens: a visitor's message, a bot's answer, or a timeout.

One thread calls it. Each change is on disk before anyone is told of it. If a method raises, the
table is thrown away and read again from disk, so no method has to tidy up after a failure.
"""

from boardgame import InputError, Phrase
from boardgame.hosting import HUMAN
from boardgame_web.tables import dispatch, seat_changes
from boardgame_web.tables.bots import BotRequest, HintRequest
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.messages import Message
from boardgame_web.tables.table import HostedTable
from boardgame_web.tables.visitor import Visitor


def arrive(table: HostedTable, visitor: Visitor) -> None:
    visitor.seat = table.roster.seat_of(visitor.token)
    visitor.language = visitor.language.of(table.game)
    table.room.visitors.append(visitor)
    _presence_changed(table, visitor)
    if table.live:
        table.send_positions([visitor], is_news=False)
        if table.roster.has_left(visitor.token):
            table.say([visitor], "notice", seat_changes.YOU_LEFT)
    elif not any(seat.kind == HUMAN for seat in table.roster.seats):
        seat_changes.begin(table)


def depart(table: HostedTable, visitor: Visitor) -> None:
    if visitor in table.room.visitors:
        table.room.visitors.remove(visitor)
        _presence_changed(table, visitor)


def receive(table: HostedTable, visitor: Visitor, message: Message) -> None:
    """Do what a visitor asks, or tell them why not."""
    try:
        if visitor in table.room.visitors:
            dispatch.handle(table, visitor, message)
    except InputError as refusal:
        table.say([visitor], "refused", refusal)


def bot_moved(table: HostedTable, request: BotRequest, move: str) -> None:
    live, seat = table.live, request.seat
    if not live or request.key is not live.key:
        return
    if not live.play_for(request, move, table.now()):
        live.clocks.update(table.room.present, table.now())
        return
    if not live.clocks.is_played_by_bot(seat):
        notice = Phrase("Time ran out, so a bot moved for {seat:name}.", seat=seat)
        table.say(table.room.visitors, "notice", notice)
    table.send_positions(table.room.visitors)


def hint_found(table: HostedTable, request: HintRequest, hint: Message | None) -> None:
    live, seat = table.live, request.seat
    if not live or request.key is not live.key:
        return
    if hint and live.is_for_now(request):
        live.hints[seat] = request, hint
        table.send_hint(live, seat)
    else:
        del live.hints[seat]
        table.say(table.room.at(seat), "refused", Phrase("No hint was found for this move."))


def tick(table: HostedTable) -> None:
    """Act on one clock that has run out."""
    now = table.now()
    if not (live := table.live):
        if table.opener_by is not None and table.opener_by <= now:
            table.opener_by = None
            table.send_table()
        return
    gone = [seat for seat, due in live.clocks.grace_ends.items() if due <= now]
    if gone and table.roster.away == "bot":
        live.clocks.cover(gone[0])
        table.send_table()
    elif gone:
        seat_changes.leave(table, live, gone[0])
    elif late := [seat for seat, due in live.clocks.move_at.items() if due <= now]:
        _request_move(table, live, late[0])
    elif any(due <= now for due in live.clocks.answer_by.values()):
        table.send_table()  # the countdown goes on


def _presence_changed(table: HostedTable, visitor: Visitor) -> None:
    if table.live and visitor.seat is not None:
        table.live.clocks.is_held = False  # the page that held the pause may be gone
    table.send_table()


def _request_move(table: HostedTable, live: LiveMatch, seat: int) -> None:
    """Ask the seat's bot for a move. For a person's seat, ask the game's default bot.

    It plays on from the person's tentative moves.
    """
    if live.has_pending(seat):
        table.confirm(live)
        if seat not in live.clocks.move_at:
            return
    request = live.bot_request(seat)
    if move := live.host.only_move(seat):
        bot_moved(table, request, move)
    else:
        table.ask_bot(request)
