"""The game in words: what has happened, what is asked, and what a move would do."""

import re

from boardgame import Phrase, Table
from boardgame_classics.morris.board import (
    EMPTY,
    NAMES,
    NEIGHBOURS,
    NOWHERE,
    Move,
    closes_mill,
    read,
)
from boardgame_classics.morris.view import View

_A_MOVE = re.compile(r"move [a-g][1-7]|(place|move [a-g][1-7]) [a-g][1-7]( take [a-g][1-7])?")


def tell_move(table: Table, seat: int, move: Move) -> None:
    start, end, taken = move
    if start == NOWHERE:
        table.say("{seat:name} places a piece on {end}.", seat=seat, end=NAMES[end])
    else:
        facts = {"seat": seat, "start": NAMES[start], "end": NAMES[end]}
        if end in NEIGHBOURS[start]:
            table.say("{seat:name} moves from {start} to {end}.", **facts)
        else:
            table.say("{seat:name} flies from {start} to {end}.", **facts)
    if taken != NOWHERE:
        table.say("A mill! {seat:name} takes {point}.", seat=seat, point=NAMES[taken])


def _way(start: int, end: int) -> Phrase:
    if start == NOWHERE:
        return Phrase("place on {end}", end=NAMES[end])
    return Phrase("{start} to {end}", start=NAMES[start], end=NAMES[end])


def prompt(view: View, seat: int) -> Phrase:
    if view.hands[seat]:
        return Phrase("Place a piece.")
    return (
        Phrase("Fly a piece to any empty point.") if view.flies(seat) else Phrase("Move a piece.")
    )


def describe(view: View, seat: int, move: str) -> Phrase:
    start, end, taken = read(move)
    if taken != NOWHERE:
        return Phrase("{way} and take {point}", way=_way(start, end), point=NAMES[taken])
    if closes_mill(view.board, 1 - seat, NOWHERE, end):
        return Phrase("{way}: blocks a line", way=_way(start, end))
    return _way(start, end)


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    """Say what is wrong with a move, or with the piece that was picked to move."""
    if not _A_MOVE.fullmatch(move):
        return None
    for name in move.split()[1:]:
        if name != "take" and name not in NAMES:
            return Phrase("the board has no point {point}", point=name)
    start, end, taken = read(move)
    if why := _why_not_start(view, seat, start):
        return why
    if move == f"move {NAMES[start]}":
        is_free = view.flies(seat) or any(view.board[to] == EMPTY for to in NEIGHBOURS[start])
        return None if is_free else Phrase("the piece on {point} is blocked", point=NAMES[start])
    return _why_not_go(view, seat, start, end) or _why_not_take(view, seat, (start, end, taken))


def _why_not_start(view: View, seat: int, start: int) -> Phrase | None:
    if start == NOWHERE and not view.hands[seat]:
        return Phrase("your pieces are all placed; now move one")
    if start != NOWHERE and view.hands[seat]:
        return Phrase("place all your pieces before you move one")
    if start != NOWHERE and view.board[start] != seat:
        return Phrase("you have no piece on {point}", point=NAMES[start])
    return None


def _why_not_go(view: View, seat: int, start: int, end: int) -> Phrase | None:
    if view.board[end] != EMPTY:
        return Phrase("{point} is not empty", point=NAMES[end])
    if start != NOWHERE and end not in NEIGHBOURS[start] and not view.flies(seat):
        return Phrase("a piece moves along a line to the next point")
    return None


def _why_not_take(view: View, seat: int, move: Move) -> Phrase:
    start, end, taken = move
    if not closes_mill(view.board, seat, start, end):
        return Phrase("that closes no mill, so it takes nothing")
    if taken == NOWHERE:
        return Phrase('that closes a mill; add "take" and the point of an opposing piece')
    if view.board[taken] != 1 - seat:
        return Phrase("your opponent has no piece on {point}", point=NAMES[taken])
    return Phrase("{point} is in a mill; take a piece that is not", point=NAMES[taken])
