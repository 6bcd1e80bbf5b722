"""A `greedy` that plans its whole turn, and an estimate of a position for `search`.

A position is judged in pips: the race, the points held, and what blots stand to lose. Once the game
is lost, the bot plays to lose as few points as it can.
"""

from math import exp

from boardgame import Decision
from boardgame_classics.backgammon import board
from boardgame_classics.backgammon.board import BAR, CHECKERS, HOME, OFF, Side, opposite
from boardgame_classics.backgammon.rules import Backgammon
from boardgame_classics.backgammon.view import View

LINES = 3  # how many ways to play a double are followed up after each step

# What holding each point is worth: most where it blocks, and some as an anchor.
HELD = [0, 1, 3, 5, 8, 10, 11, 8, 6, 4, 3, 2, 1, 2, 1, 1, 1, 1, 4, 4, 6, 5, 4, 3, 3, 0]
# Of the 36 rolls, how many reach a blot at each distance on an open board.
SHOTS = [0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 1]
WALL = 1.5  # for each held point that stands next to another
TEMPO = 4.0  # what a checker on the bar costs
CLOSED = 0.7  # the extra cost, times the square of the number of points closed to it
BURIED = 2.0  # for each spare checker on points 1 and 2, where it is out of play
STRAGGLER = 1.5  # for each checker still in the other's home board
SPREAD = 25.0  # the lead that is taken to win about three games in four
HOPELESS = 1.6  # a race is lost when it is this many times as long as the other's, plus SPREAD
SURE_PIPS = 3  # any roll bears off two checkers that have no farther to go

Line = tuple[str, Side, Side, list[int]]  # its first move, and the sides and dice that it leaves


def greedy(decision: Decision) -> str:
    """Play the first step of the best way to use the dice that are left."""
    if len(decision.moves) == 1:
        return decision.moves[0]
    view: View = decision.view
    mine, theirs = view.sides[decision.seat], view.sides[1 - decision.seat]
    best = best_line(mine, theirs, view.dice)
    if mine[OFF] > 0 or not is_lost(best[1], best[2]):
        return best[0]
    lines: list[Line] = [("", mine, theirs, view.dice)]
    for _ in view.dice:
        lines = follow_up(lines)
    return min(lines, key=damage)[0]


def is_lost(mine: Side, theirs: Side) -> bool:
    """Return whether a player who has just moved has no real chance left."""
    if theirs[OFF] >= CHECKERS - 2 and board.pips(theirs) <= SURE_PIPS:
        return mine[OFF] < CHECKERS
    return is_hopeless_race(mine, theirs)


def is_hopeless_race(mine: Side, theirs: Side) -> bool:
    if mine[OFF] > 0 or not is_race(mine, theirs):
        return False
    return race_length(mine) > HOPELESS * race_length(theirs) + SPREAD


def is_race(mine: Side, theirs: Side) -> bool:
    """Return whether the sides have passed each other."""
    return board.rearmost(mine) + board.rearmost(theirs) < BAR


def damage(line: Line) -> tuple[int, int, int, float]:
    """Rate a line of a lost game: the points at stake, then how far it is from saving one."""
    mine = line[1]
    to_escape = to_come_home = 0
    for point in range(HOME + 1, BAR + 1):
        to_escape += mine[point] * max(0, point + 1 - opposite(HOME))
        to_come_home += mine[point] * (point - HOME + 2 * ((point - 1) // HOME))
    return board.points_lost(mine), to_escape, to_come_home, -outlook(line)


def best_line(mine: Side, theirs: Side, dice: list[int]) -> Line:
    lines: list[Line] = [("", mine, theirs, dice)]
    for _ in dice:
        if len(dice) > 2 and len(lines) > LINES:
            lines = sorted(lines, key=outlook, reverse=True)[:LINES]
        lines = follow_up(lines)
    return max(lines, key=outlook)


def follow_up(lines: list[Line]) -> list[Line]:
    """Extend each line by every legal step, dropping repeats. A blocked line stays as it is."""
    longer: dict[tuple[int, ...], Line] = {}
    for first, mine, theirs, dice in lines:
        steps = board.legal_steps(mine, theirs, dice)
        if not steps:
            longer[(*mine, *theirs)] = (first, mine, theirs, dice)
        for start, die in steps:
            end = board.landing(start, die)
            me, them, left = mine.copy(), theirs.copy(), dice.copy()
            if board.is_hit(them, end):
                board.shift(them, opposite(end), BAR)
            board.shift(me, start, end)
            left.remove(die)
            longer.setdefault((*me, *them), (first or board.spell(start, end), me, them, left))
    return list(longer.values())


def outlook(line: Line) -> float:
    return lead(line[1], line[2])


def lead(mine: Side, theirs: Side) -> float:
    """Return how many pips ahead a player is who has just moved."""
    if is_race(mine, theirs):
        return 2 * (race_length(theirs) - race_length(mine) - 4)
    return strength(mine, theirs) - strength(theirs, mine) - risk(mine, theirs)


def race_length(side: Side) -> float:
    """Return the pip count, plus a cost for each checker left, quarter to cross and home gap."""
    length = 0.0
    for point in range(1, BAR + 1):
        length += side[point] * (point + 2 + (point - 1) // HOME)
    for point in range(1, HOME + 1):
        length += 0.2 * (side[point] == 0)
    return length


def strength(mine: Side, theirs: Side) -> float:
    total = 0.0
    last_to_block = opposite(board.rearmost(theirs))
    for point in range(1, BAR + 1):
        count = mine[point]
        if count == 0:
            continue
        total -= count * point
        if count >= 2 and point > last_to_block:
            total += HELD[point] + WALL * (point <= 9 and mine[point - 1] >= 2)
        if point <= 2:
            total -= BURIED * (count if count == 1 else count - 2)
        elif point >= opposite(HOME):
            total -= STRAGGLER * count
    return total + mine[OFF] - mine[BAR] * cost_of_the_bar(theirs)


def cost_of_the_bar(theirs: Side) -> float:
    closed = 0
    for point in range(1, HOME + 1):
        closed += theirs[point] >= 2
    return TEMPO + CLOSED * closed * closed


def risk(mine: Side, theirs: Side) -> float:
    """Return the pips that the blots are expected to lose to the next roll."""
    hitters = [opposite(place) for place in range(1, BAR + 1) if theirs[place] > 0]
    on_the_bar = cost_of_the_bar(theirs)
    total = 0.0
    for point in range(1, BAR):
        if mine[point] == 1:
            missed = 1.0
            for hitter in hitters:
                if hitter < point:
                    missed *= 1 - SHOTS[point - hitter] / 36
            # In their own home board they would rather not hit, and leave a blot there.
            will_to_hit = 0.4 if point >= opposite(HOME) else 1.0
            total += will_to_hit * (1 - missed) * (BAR - point + on_the_bar)
    return total / (1 + 0.4 * theirs[BAR])


def estimate(game: Backgammon, seat: int) -> float:
    """Estimate the chance to win, after the last roller has played their remaining dice.

    A decided game counts exactly 0 or 1. So all moves tie, and `search` plays as `greedy` does.
    """
    mover = game.roller or 0
    _, mine, theirs, _ = best_line(game.sides[mover], game.sides[1 - mover], game.dice)
    if mine[OFF] == CHECKERS or is_hopeless_race(theirs, mine):
        chance = 1.0
    elif is_lost(mine, theirs):
        chance = 0.0
    else:
        chance = 1 / (1 + exp(-lead(mine, theirs) / SPREAD))
    return chance if seat == mover else 1 - chance
