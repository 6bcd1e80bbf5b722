"""The game in words: what has happened, and what a move would do."""

from boardgame import Phrase, Table
from boardgame_classics.backgammon import board
from boardgame_classics.backgammon.board import BAR, HOME, NAMES, OFF, Side
from boardgame_classics.backgammon.view import View


def tell_opening(table: Table, seat: int, faces: list[int]) -> None:
    table.say(
        "{seat:name} rolls {high} against {low}, and starts with those dice.",
        seat=seat,
        high=max(faces),
        low=min(faces),
    )


def tell_roll(table: Table, seat: int, faces: list[int]) -> None:
    high, low = max(faces), min(faces)
    if high == low:
        table.say("{seat:name} rolls double {face}.", seat=seat, face=high)
    else:
        table.say("{seat:name} rolls {high} and {low}.", seat=seat, high=high, low=low)


def tell_stuck(table: Table, seat: int, dice: list[int], played: list[int]) -> None:
    if played:
        table.say("{seat:name} cannot play the {die}.", seat=seat, die=dice[0])
    else:
        table.say("{seat:name} cannot move.", seat=seat)


def tell_step(table: Table, seat: int, start: int, end: int, hits: bool) -> None:
    """The points go by the mover's own numbers, as in the usual notation."""
    if start == BAR:
        table.say("{seat:name} enters on {end}.", seat=seat, end=end)
    elif end == OFF:
        table.say("{seat:name} bears off from {start}.", seat=seat, start=start)
    else:
        table.say("{seat:name} moves from {start} to {end}.", seat=seat, start=start, end=end)
    if hits:
        table.say("{seat:name} hits, and {other:name} goes to the bar.", seat=seat, other=1 - seat)


def tell_win(table: Table, seat: int, points: int) -> None:
    if points == 3:
        table.say("{seat:name} bears off the last checker: a backgammon!", seat=seat)
    elif points == 2:
        table.say("{seat:name} bears off the last checker: a gammon!", seat=seat)
    else:
        table.say("{seat:name} bears off the last checker.", seat=seat)


def describe(view: View, seat: int, move: str) -> Phrase:
    if move == "roll":
        is_opening = view.roller is None
        return Phrase("one die each; the higher starts") if is_opening else Phrase("roll two dice")
    start, end = board.read(move)
    die = board.die_for(start, end, view.dice)
    if end == OFF:
        return Phrase("bear off with the {die}", die=die)
    if board.is_hit(view.sides[1 - seat], end):
        return Phrase("hit a blot with the {die}", die=die)
    if view.sides[seat][end] == 1:
        return Phrase("make a point with the {die}", die=die)
    if view.sides[seat][end] == 0:
        return Phrase("a blot, with the {die}", die=die)
    return Phrase("safe, with the {die}", die=die)


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    verb, *places = move.split() or [""]
    if not view.dice:
        return Phrase("roll first") if verb == "move" else None
    if verb == "roll":
        return Phrase("you have rolled; now move a checker")
    if verb != "move" or len(places) != 2 or not all(place in NAMES for place in places):
        return None
    return _why_not(view.sides[seat], view.sides[1 - seat], view.dice, *board.read(move))


def _why_not(mine: Side, theirs: Side, dice: list[int], start: int, end: int) -> Phrase:
    if end >= start:
        return Phrase("your checkers move from 24 down to 1")
    if mine[BAR] and start != BAR:
        return Phrase("your checker on the bar must enter first")
    if not mine[start]:
        return Phrase("you have no checker there")
    if end == OFF and board.rearmost(mine) > HOME:
        return Phrase("bring all your checkers home, to points 1 to 6, before you bear off")
    if end != OFF and board.is_blocked(theirs, end):
        return Phrase("your opponent holds point {point}", point=end)
    steps = [
        s for s in board.steps(mine, theirs, dice) if (s[0], board.landing(*s)) == (start, end)
    ]
    if not steps:
        return Phrase("that takes a {distance}; move by one die at a time", distance=start - end)
    legal = board.legal_steps(mine, theirs, dice)[0]
    if board.leaves_a_play(mine, theirs, legal, sum(dice) - legal[1]):
        return Phrase("you must play both dice, and after that move you could not")
    return Phrase("only one die can be played, so it must be the higher")
