"""The board, from the side of whoever looks at it. A unit is the width of a checker."""

from collections.abc import Sequence

from boardgame import Phrase
from boardgame.scene import Column, Die, Map, Piece, Prompt, Spot, Stack, Status, Thing
from boardgame_classics.backgammon.board import BAR, OFF, opposite, pips
from boardgame_classics.backgammon.telling import prompt
from boardgame_classics.backgammon.view import View

POINT = 5.6  # its length
DIE, USED_DIE, DICE_APART = 1.45, 0.85, 1.5
WIDTH, HEIGHT = 14, 13.2
TOP, MIDDLE, BOTTOM = POINT / 2, HEIGHT / 2, HEIGHT - POINT / 2
BAR_X, TRAY_X = 6.5, 13.5
HALVES = LEFT_HALF, RIGHT_HALF = 3, 10


def draw(view: View, seat: int | None) -> Thing:
    me = seat or 0
    spots = [
        *[Spot(x, MIDDLE, shape="square", size=(6, HEIGHT), tint="brown") for x in HALVES],
        Spot(BAR_X, MIDDLE, shape="square", size=(1, HEIGHT), tint="black"),
        *[_point(view, me, point) for point in range(1, BAR)],
        *_bar_and_tray(view, me, me),
        *_bar_and_tray(view, me, 1 - me),
        *_dice(view, seat),
    ]
    counts = [
        Status(Phrase("{pips} {pips:pip|pips}", pips=pips(side)), seat=owner)
        for owner, side in enumerate(view.sides)
    ]
    return Column([Map(WIDTH, HEIGHT, spots), *counts, Prompt(prompt(view, me))])


def _locate(place: int, is_mine: bool) -> tuple[float, float]:
    """Return the middle of a place, as its owner counts it.

    My point 1 is at the bottom right, and the numbers run clockwise from there. A player's bar is
    beside the board that they enter, and their tray is beside their home.
    """
    column = 12 - place if place <= 12 else place - 13
    x = {OFF: TRAY_X, BAR: BAR_X}.get(place, column + (0.5 if column < 6 else 1.5))
    return x, BOTTOM if (place <= 12) == is_mine else TOP


def _grows_up(place: int, is_mine: bool) -> bool:
    """Checkers stack from the edge of the board, but on the bar from its middle."""
    return (_locate(place, is_mine)[1] == BOTTOM) != (place == BAR)


def _point(view: View, me: int, point: int) -> Spot:
    return Spot(
        *_locate(point, is_mine=True),
        _stack(view, me, me, point) or _stack(view, me, 1 - me, opposite(point)),
        shape="point-up" if point <= 12 else "point-down",
        size=(1, POINT),
        label=str(point),
        tint="black" if point % 2 else "white",
        pick=str(point),
    )


def _bar_and_tray(view: View, me: int, owner: int) -> list[Spot]:
    is_mine = owner == me
    return [
        Spot(
            *_locate(BAR, is_mine),
            _stack(view, me, owner, BAR),
            shape="square",
            size=(1, POINT),
            label=Phrase("bar"),
            tint="black",
            pick="bar" if is_mine else None,
        ),
        Spot(
            *_locate(OFF, is_mine),
            _stack(view, me, owner, OFF),
            shape="square",
            size=(1, POINT),
            label=Phrase("off"),
            seat=owner,
            pick="off" if is_mine else None,
        ),
    ]


def _stack(view: View, me: int, owner: int, place: int) -> list[Thing]:
    side = view.sides[owner]
    checkers = [
        Piece(seat=owner, key=f"{owner}-{checker}", came_from=_origin(view, me, owner, checker))
        for checker in view.checkers[owner][sum(side[:place]) : sum(side[: place + 1])]
    ]
    towards_up = _grows_up(place, owner == me)
    return [Stack(checkers, towards="up" if towards_up else "down")] if checkers else []


def _origin(view: View, me: int, owner: int, checker: int) -> tuple[float, float] | None:
    """Return where a checker stood before the last turn, if that turn moved it."""
    own = [carry for carry in view.carried if carry[0] == owner]
    at = next((at for at, carry in enumerate(own) if carry[1] == checker), None)
    if at is None:
        return None
    place = own[at][2]
    left = sum((start == place) - (end == place) for _, _, start, end in own[at:])
    from_foot = min(view.sides[owner][place] + left - 0.5, POINT - 0.5)
    x, y = _locate(place, owner == me)
    return x, y + (POINT / 2 - from_foot) * (1 if _grows_up(place, owner == me) else -1)


def _dice(view: View, seat: int | None) -> list[Spot]:
    """Draw the last roll in the half to its roller's right, and the reader's dice to roll."""
    spots = []
    if view.roller is not None:
        faces = [(face, True) for face in view.played] + [(face, False) for face in view.dice]
        spots += _lay_out(sorted(faces, reverse=True), view.roller, view.roller == (seat or 0))
    if seat is not None and view.turn == seat and not view.dice:
        spots += _lay_out([(None, False)] * 2, seat, is_mine=True)
    return spots


def _lay_out(faces: Sequence[tuple[int | None, bool]], owner: int, is_mine: bool) -> list[Spot]:
    """Lay out faces, each with whether it is used. A used die stays in place, small and grey."""
    left = (RIGHT_HALF if is_mine else LEFT_HALF) - DICE_APART * (len(faces) - 1) / 2
    spots = []
    for at, (face, is_used) in enumerate(faces):
        key, move = f"die {owner}-{at}", None if face else "roll"
        die = (
            Die(face, key=key, tint="grey")
            if is_used
            else Die(face, key=key, seat=owner, move=move)
        )
        size, label = (USED_DIE, Phrase("used")) if is_used else (DIE, "")
        x = left + DICE_APART * at
        spots.append(Spot(x, MIDDLE, [die], shape="square", size=size, label=label, tint="brown"))
    return spots
