"""Seats people, lets them leave or change device, starts each match, and deletes the table."""

from attrs import evolve

from boardgame import InputError, Phrase, Recorder
from boardgame.hosting import HUMAN
from boardgame_web.tables.live_match import LiveMatch
from boardgame_web.tables.table import HostedTable
from boardgame_web.tables.visitor import Visitor

YOU_LEFT = Phrase("You left this match, so a bot plays in your place. You can watch.")
OPENER_SECONDS = 60  # for the opener to sit down, before a friend who was quicker acts as host


def sit(table: HostedTable, visitor: Visitor, name: str, colour: str, seat: int | None) -> None:
    _check_has_no_seat(table, visitor)
    table.give_token(visitor, table.roster.sit(name, colour, seat))
    if table.roster.is_opener(visitor.token):
        table.opener_by = None
    elif table.roster.match == 1 and len(table.roster.people) == 1:
        table.opener_by = table.now() + OPENER_SECONDS
    if sum(seat.kind == HUMAN for seat in table.roster.seats) == 1:
        begin(table)
    else:
        table.send_table()


def stand(table: HostedTable, seat: int, other: int) -> None:
    if other != seat and not (seat == table.host and other in table.absent):
        raise InputError("That seat is not yours.")
    table.roster.free(other)
    table.save_seats()
    table.send_table()


def join(table: HostedTable, visitor: Visitor, name: str) -> None:
    """Promise a watcher a bot's seat in the next match."""
    _check_has_no_seat(table, visitor)
    table.give_token(visitor, table.roster.join(name))
    table.send_table()


def leave(table: HostedTable, live: LiveMatch, seat: int) -> None:
    """Forfeit a person's seat; or, if the game needs it filled, hand it to a bot."""
    if live.match.over or seat in live.match.leavers:
        raise InputError("You are already out of this match.")
    ahead = table.room.at(live.host.pending.seat) if live.host.pending else []
    live.host.leave(seat)
    if seat not in live.host.stand_ins:
        live.clocks.restart(seat)
        table.send_positions([one for one in table.room.visitors if one not in ahead])
        table.send_positions(ahead, is_news=False)  # their logs held their tentative moves
        return
    leavers = table.room.at(seat)
    table.roster.hand_over(seat, live.host.stand_ins[seat])
    table.save_seats()
    live.clocks.restart(seat)
    table.send_table()
    table.send_positions(leavers, is_news=False)  # a spectator's, with a spectator's log
    they_left = Phrase("{seat:name} left, so a bot plays in their place.", seat=seat)
    table.say(leavers, "notice", YOU_LEFT)
    table.say([other for other in table.room.visitors if other not in leavers], "notice", they_left)


def follow_link(table: HostedTable, visitor: Visitor, key: str) -> None:
    seat = table.roster.linked_seat(key)
    if seat != visitor.seat:
        _check_has_no_seat(table, visitor)
        _move_seat(table, seat, visitor)


def ask_for_seat(table: HostedTable, visitor: Visitor, seat: int) -> None:
    _check_has_no_seat(table, visitor)
    if seat not in table.absent:
        raise InputError("That seat is not free. Choose another.")
    table.requests.add(visitor, seat)
    table.send_table()


def answer_request(table: HostedTable, number: int, yes: bool) -> None:
    visitor, seat = table.requests.take(number)
    if yes:
        _move_seat(table, seat, visitor)
    else:
        table.say([visitor], "notice", Phrase("The host did not give you that seat."))
        table.send_table()


def begin(table: HostedTable, bot: str | None = None) -> None:
    """Start the match, with this kind of bot in the free seats."""
    roster, before = table.roster, list(table.roster.seats)
    has_room = any(seat.is_free for seat in before)
    roster.fill(bot or (table.seating.default_bot if has_room else ""), table.seating)
    while table.store.has_begun(table.code, roster.match):  # table.json was an older one
        roster.match += 1
    roster.deleting = []
    try:
        match = evolve(table.seating, first=roster.first).start()
    except InputError:  # the settings may not suit so many players, or the scoring that bot
        roster.seats[:] = before
        table.send_table()
        raise
    table.opener_by = None
    table.save_seats()
    table.record.unlink(missing_ok=True)  # left empty by a crash
    table.live = LiveMatch(Recorder.create(table.record, match), table.limits, roster)
    table.send_table()
    table.send_positions(table.room.visitors, is_news=False)


def ask_rematch(
    table: HostedTable, live: LiveMatch, seat: int | None, without_absent: bool
) -> None:
    """Go on to the next match once all the players want to.

    With `without_absent`, those who are away or have left the match lose their seats.
    """
    if not live.match.over:
        raise InputError("The match is not over.")
    roster = table.roster
    table.wants_rematch |= set() if seat is None else {seat}
    awaited = set(roster.people) - table.wants_rematch
    if awaited and not (without_absent and awaited <= {*table.absent, *live.match.leavers}):
        table.send_table()
        return
    table.close()
    first = live.host.rematch(table.engine).first
    roster.next_match(first, [visitor.token for visitor in table.room.visitors])
    left_out = [visitor for visitor in table.room.visitors if visitor.seat in awaited]
    if awaited:
        roster.drop(awaited, table.seating)
    table.live, table.wants_rematch = None, set()
    table.save_seats()
    table.say(left_out, "notice", Phrase("The others have gone on without you."))
    if table.absent or any(seat.is_free for seat in roster.seats):
        table.send_table()
    else:
        begin(table)


def ask_to_delete(table: HostedTable, seat: int, yes: bool) -> None:
    """Note a player's wish, or take it back. The table is deleted once all its players wish it."""
    roster = table.roster
    wishing = {*roster.deleters, seat} if yes else set(roster.deleters) - {seat}
    if wishing == set(roster.people):
        table.close()
        table.store.delete(table.code)
        table.is_deleted = True
        return
    roster.deleting = [roster.seats[one].token_sha256 for one in sorted(wishing)]
    table.save_seats()
    table.send_table()
    if yes:
        words = Phrase(
            "{name} asks to delete this table. It stays until every player has asked.",
            name=roster.seats[seat].name,
        )
        table.say(table.room.visitors, "notice", words)


def _move_seat(table: HostedTable, seat: int, visitor: Visitor) -> None:
    before = table.room.at(seat)
    table.give_token(visitor, table.roster.give(seat))
    table.send_table()
    table.send_positions([visitor, *before], is_news=False)
    moved = Phrase("{name} now plays from another device.", name=table.roster.seats[seat].name)
    table.say([other for other in table.room.visitors if other is not visitor], "notice", moved)


def _check_has_no_seat(table: HostedTable, visitor: Visitor) -> None:
    if visitor.seat is not None or table.roster.is_joining(visitor.token):
        raise InputError("You already have a seat.")
