"""The game in words: what has happened, what is asked, and what a move would do."""

from functools import partial
from itertools import groupby

from boardgame import Phrase, Table
from boardgame_classics.backgammon import board
from boardgame_classics.backgammon.board import BAR, HOME, OFF, PLACES, Carry, Side, opposite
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


def tell_turn(table: Table, seat: int, carried: list[Carry], unplayed: list[int]) -> None:
    table.say_to_each(partial(_turn, seat, carried, unplayed))


def _turn(seat: int, carried: list[Carry], unplayed: list[int], reader: int | None) -> Phrase:
    """B14: word a whole turn by the numbers on the reader's board. A spectator has seat 0's."""
    hits = {at + 1 for at, carry in enumerate(carried) if carry[0] != seat}
    made = [(c[2], c[3], at in hits) for at, c in enumerate(carried) if c[0] == seat]
    steps = []
    for (start, end, is_hit), alike in groupby(made):
        step = _step(start, end, is_own=seat == (reader or 0))
        if is_hit:
            step = Phrase("{step} (hit)", step=step)
        elif (count := len(list(alike))) > 1:
            step = Phrase("{step} (×{count})", step=step, count=count)
        steps.append(step)
    if unplayed:
        return Phrase(
            "{seat:name} moves {steps}, and cannot play the {die}.",
            seat=seat,
            steps=steps,
            die=unplayed[0],
        )
    return Phrase("{seat:name} moves {steps}.", seat=seat, steps=steps)


def _step(start: int, end: int, is_own: bool = True) -> Phrase:
    first, last = (start, end) if is_own else (opposite(start), opposite(end))
    if start == BAR:
        return Phrase("bar to {end}", end=last)
    if end == OFF:
        return Phrase("{start} off", start=first)
    return Phrase("{start} to {end}", start=first, end=last)


def why_won(seat: int, points: int) -> Phrase:
    if points == 3:
        return Phrase(
            "A backgammon! {other:name} bore off nothing, and still had a checker on the bar or "
            "in the winner's home board.",
            other=1 - seat,
        )
    if points == 2:
        return Phrase("A gammon! {other:name} bore off nothing.", other=1 - seat)
    return Phrase("{seat:name} bore off all 15 checkers.", seat=seat)


def prompt(view: View, seat: int) -> Phrase:
    dice = view.dice
    if not dice:
        is_opening = view.roller is None
        return Phrase("Roll to see who starts.") if is_opening else Phrase("Roll the dice.")
    if view.sides[seat][BAR]:
        return Phrase("Enter from the bar.")
    if len(dice) == 1:
        return Phrase("Play the {die}.", die=dice[0])
    if dice[0] == dice[1]:
        return Phrase("Play {count} moves of {die}.", count=len(dice), die=dice[0])
    return Phrase("Play the {high} and the {low}.", high=dice[0], low=dice[1])


def describe(view: View, seat: int, move: str) -> Phrase:
    if move == "roll":
        return Phrase("roll the dice")
    start, end = board.read(move)
    if end == OFF:
        return Phrase("bear off from {start}", start=start)
    if board.is_hit(view.sides[1 - seat], end):
        return Phrase("{step}: hits a blot", step=_step(start, end))
    return _step(start, end)


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    """Say what is wrong with a move, or with its first pick alone."""
    if move == "roll":
        return Phrase("you have rolled; now move a checker")
    names = move.removeprefix("move").split()
    if not (1 <= len(names) <= 2 and all(name in PLACES for name in names)):
        return None
    if not view.dice:
        return Phrase("roll first")
    mine, theirs, start = view.sides[seat], view.sides[1 - seat], PLACES[names[0]]
    if mine[BAR] and start != BAR:
        return Phrase("your checker on the bar must enter first")
    if start == OFF:
        return _not_all_home(mine) or Phrase("choose the checker to bear off first")
    if not mine[start]:
        return Phrase("you have no checker there")
    if len(names) == 2:
        return _why_not_to(mine, theirs, view.dice, start, PLACES[names[1]])
    if any(step[0] == start for step in board.legal_steps(mine, theirs, view.dice)):
        return None
    if any(step[0] == start for step in board.steps(mine, theirs, view.dice)):
        return _wastes_a_die(mine, theirs, view.dice)
    return Phrase("that checker cannot move with these dice")


def _why_not_to(mine: Side, theirs: Side, dice: list[int], start: int, end: int) -> Phrase:
    distance = start - end
    if distance <= 0:
        return Phrase("your checkers move from 24 down to 1")
    if end == OFF and (why := _not_all_home(mine)):
        return why
    if end != OFF and board.is_blocked(theirs, end):
        return Phrase("your opponent holds point {point}", point=end)
    if any((s[0], board.landing(*s)) == (start, end) for s in board.steps(mine, theirs, dice)):
        return _wastes_a_die(mine, theirs, dice)
    if end == OFF and dice[0] > distance:
        return Phrase("a higher die bears off only your rearmost checker")
    if distance not in [sum(dice[:count]) for count in range(2, len(dice) + 1)]:
        return Phrase("that takes {distance}, and you have {dice}", distance=distance, dice=dice)
    if mine[BAR] > 1:
        return Phrase("all your checkers on the bar must enter first")
    return Phrase("a checker moves by one die at a time, and each step must be open")


def _not_all_home(mine: Side) -> Phrase | None:
    if board.rearmost(mine) <= HOME:
        return None
    return Phrase("bring all your checkers home, to points 1 to 6, before you bear off")


def _wastes_a_die(mine: Side, theirs: Side, dice: list[int]) -> Phrase:
    """B9: say why a step is refused although its die allows it."""
    legal = board.legal_steps(mine, theirs, dice)[0]
    if board.leaves_a_play(mine, theirs, legal, sum(dice) - legal[1]):
        return Phrase("you must play both dice, and after that move you could not")
    return Phrase("only one die can be played, so it must be the higher")
