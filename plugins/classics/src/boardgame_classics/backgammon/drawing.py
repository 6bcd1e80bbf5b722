"""The board, from the side of whoever looks at it. A unit is the width of a checker."""

from boardgame import Phrase
from boardgame.scene import Column, Die, Map, Piece, Spot, Stack, Status, Thing
from boardgame_classics.backgammon.board import BAR, OFF, opposite, pips
from boardgame_classics.backgammon.view import View

POINT = 5  # its length
DIE, USED_DIE, DICE_APART = 1.3, 0.75, 1.5
WIDTH, HEIGHT = 14, 12
TOP, MIDDLE, BOTTOM = POINT / 2, HEIGHT / 2, HEIGHT - POINT / 2
BAR_X, TRAY_X = 6.5, 13.5
HALVES = LEFT_HALF, RIGHT_HALF = 3, 10


def draw(view: View, seat: int | None) -> Thing:
    me = seat or 0
    spots = [
        *[Spot(x, MIDDLE, shape="square", size=(6, HEIGHT), tint="brown") for x in HALVES],
        Spot(BAR_X, MIDDLE, shape="square", size=(1, HEIGHT), tint="black"),
        *[_point(view, me, point) for point in range(1, BAR)],
        *_bar_and_tray(view, me, is_mine=True),
        *_bar_and_tray(view, 1 - me, is_mine=False),
        *_dice(view, me),
    ]
    counts = [
        Status(Phrase("{pips} {pips:pip|pips}", pips=pips(side)), seat=owner)
        for owner, side in enumerate(view.sides)
    ]
    return Column([Map(WIDTH, HEIGHT, spots), *counts])


def _point(view: View, me: int, point: int) -> Spot:
    """Draw a point. Point 1 is at the bottom right, and the numbers run clockwise from there."""
    is_near = point <= 12
    column = 12 - point if is_near else point - 13
    checkers = _checkers(view, me, point) or _checkers(view, 1 - me, opposite(point))
    return Spot(
        column + (0.5 if column < 6 else 1.5),
        BOTTOM if is_near else TOP,
        _stack(checkers, is_near),
        shape="point-up" if is_near else "point-down",
        size=(1, POINT),
        label=str(point),
        tint="black" if point % 2 else "white",
        pick=str(point),
    )


def _bar_and_tray(view: View, owner: int, is_mine: bool) -> list[Spot]:
    """Draw a player's bar beside the board that they enter, and their tray beside their home."""
    return [
        Spot(
            BAR_X,
            TOP if is_mine else BOTTOM,
            _stack(_checkers(view, owner, BAR), is_mine),
            shape="square",
            size=(1, POINT),
            label=Phrase("bar"),
            tint="black",
            pick="bar" if is_mine else None,
        ),
        Spot(
            TRAY_X,
            BOTTOM if is_mine else TOP,
            _stack(_checkers(view, owner, OFF), is_mine),
            shape="square",
            size=(1, POINT),
            label=Phrase("off"),
            seat=owner,
            pick="off" if is_mine else None,
        ),
    ]


def _checkers(view: View, owner: int, place: int) -> list[Piece]:
    side = view.sides[owner]
    checkers = view.checkers[owner][sum(side[:place]) : sum(side[: place + 1])]
    return [Piece(seat=owner, key=f"{owner}-{checker}") for checker in checkers]


def _stack(checkers: list[Piece], is_upwards: bool) -> list[Thing]:
    return [Stack(checkers, towards="up" if is_upwards else "down")] if checkers else []


def _dice(view: View, me: int) -> list[Spot]:
    """Draw the dice in the half to the roller's right. A used die is smaller and grey."""
    spots = []
    if view.roller is not None:
        dice = [Die(face, tint="grey") for face in view.played]
        dice += [Die(face, seat=view.roller) for face in view.dice]
        spots += _lay_out(dice, view.roller == me)
    if view.turn is not None and not view.dice:
        spots += _lay_out([Die(None, seat=view.turn, move="roll")] * 2, view.turn == me)
    return spots


def _lay_out(dice: list[Die], is_mine: bool) -> list[Spot]:
    x = (RIGHT_HALF if is_mine else LEFT_HALF) - DICE_APART * (len(dice) - 1) / 2
    return [_die(die, x + DICE_APART * at) for at, die in enumerate(dice)]


def _die(die: Die, x: float) -> Spot:
    size, label = (USED_DIE, Phrase("used")) if die.seat is None else (DIE, "")
    return Spot(x, MIDDLE, [die], shape="square", size=size, label=label, tint="brown")
