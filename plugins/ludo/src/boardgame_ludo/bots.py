"""A `greedy` that captures, flees and builds castles, and an estimate of a position for `search`.

The weights of `greedy` were tuned by play, and those of `estimate` fitted to who went on to win.
"""

from functools import lru_cache
from math import exp, inf

from boardgame import Decision
from boardgame_ludo.board import CASTLE, PIECE
from boardgame_ludo.rules import Ludo
from boardgame_ludo.track import BASE, Track, lay_track
from boardgame_ludo.view import View

RISK_WITHIN_A_ROLL = 0.09  # the chance of losing a piece, for each enemy that far behind
RISK_WITHIN_TWO = 0.015
RISK_ON_A_START = 0.22  # the same on the start square of an enemy with a piece in the base
CAPTURE = 0.6  # the share gained of a victim's worth, since the other opponents gain from it too
CAPTURE_BONUS = 0.045
CHASE = 0.05  # the share gained of the worth of an enemy within a roll ahead
LEADING_PARTNER = 0.4  # the weight of the partner who is ahead, as the team waits for the other
LATER_PLACE = 0.02  # what a place is worth when the win has gone, divided by its number


@lru_cache(maxsize=64)
def worths(track: Track) -> list[float]:
    """Return a piece's worth by step, from 0 in the base to 1 at home. Late steps add more."""
    laps = [step / track.stretch for step in range(track.stretch)]
    ring = [0.105 + 0.27 * lap + 0.52 * lap**2 for lap in laps]
    return [*ring, *[0.94] * (track.home - track.stretch), 1.0, 0.0]


def greedy(decision: Decision) -> str:
    """Play the move that gains the most in progress, safety and captures."""
    view: View = decision.view
    outlook = Outlook(view, decision.seat)
    best, most = "", -inf
    for move in decision.moves:
        gain = outlook.gain(move)
        if gain > most:
            best, most = move, gain
    return best


def alike(view: View, seat: int, move: str) -> int | None:
    """Pieces on one step make the same move."""
    return None if move == "roll" else view.steps[seat][PIECE[move]]


class Outlook:
    """An outlook rates the moves of one player, who has a roll to play."""

    def __init__(self, view: View, seat: int) -> None:
        self.track = track = lay_track(view.setup, len(view.steps))
        self.worth = worths(track)
        self.castles = view.setup.castles
        self.own = view.steps[seat]
        self.targets = track.targets[view.roll]
        self.squares = track.squares[seat]
        self.enemies: dict[int, int] = {}  # by square: the step of a piece there
        self.starts: list[int | None] = []  # the squares where an enemy may enter
        enemies, side = self.enemies, track.sides[seat]
        for other, theirs in enumerate(view.steps):
            if track.sides[other] == side or other in view.leavers:
                continue
            squares = track.squares[other]
            if BASE in theirs:
                self.starts.append(squares[0])
            for step in theirs:
                square = squares[step]
                if square is not None:
                    enemies[square] = step

    def gain(self, move: str) -> float:
        piece = PIECE[move]
        step = self.own[piece]
        target = self.targets[step]
        assert target is not None
        here = self.own.count(step)
        movers = here if move == CASTLE[piece] else 1
        gain = movers * (self.worth[target] - self.worth[step])
        left, reached = self.squares[step], self.squares[target]
        if left is not None:
            gain += self.safety_gain(step, left, here, here - movers)
        if reached is not None:
            there = self.own.count(target)
            gain += self.safety_gain(target, reached, there, there + movers)
            if reached in self.enemies:
                gain += movers * (CAPTURE_BONUS + CAPTURE * self.worth[self.enemies[reached]])
        return gain

    def safety_gain(self, step: int, square: int, before: int, after: int) -> float:
        """Return what is gained when the number of own pieces on a square changes.

        A piece outside a castle risks being captured, but may also capture an enemy ahead.
        """
        if self.castles:
            before = 1 if before == 1 else 0
            after = 1 if after == 1 else 0
        if before == after:
            return 0.0
        ring, enemies = self.track.ring, self.enemies
        risk = RISK_ON_A_START if square in self.starts else 0.0
        prey, near_ahead = 0.0, ring - 6
        for their_square in enemies:
            behind = (square - their_square) % ring
            if behind <= 12:
                if behind > 0 and enemies[their_square] + behind < self.track.stretch:
                    risk += RISK_WITHIN_A_ROLL if behind <= 6 else RISK_WITHIN_TWO
            elif behind >= near_ahead:
                prey += self.worth[enemies[their_square]]
        return (before - after) * (risk * self.worth[step] - CHASE * prey)


@lru_cache(maxsize=64)
def prospects(track: Track) -> list[float]:
    """Return, by step, how much a piece there adds to the log of its player's odds.

    With one opponent a piece is seldom captured, so its early steps are already worth much.
    """
    laps = [step / track.stretch for step in range(track.stretch)]
    if len(track.arms) == 2:
        ring = [0.03 + 1.66 * lap - 0.62 * lap**4 for lap in laps]
        return [*ring, *[1.34] * (track.home - track.stretch), 1.44, 0.0]
    ring = [0.05 + 0.2 * lap + 0.73 * lap**4 for lap in laps]
    return [*ring, *[1.01] * (track.home - track.stretch), 1.07, 0.0]


def estimate(game: Ludo, seat: int) -> float:
    """Estimate the chance that the seat's side wins. After a win, later places count a little."""
    prospect = prospects(game.board.track)
    totals: list[float] = []
    for own in game.board.steps:
        total = 0.0
        for step in own:
            total += prospect[step]
        totals.append(total)
    if game.setup.teams:
        teams = [team_total(totals[0], totals[2]), team_total(totals[1], totals[3])]
        return chance_to_be_next(teams, game.board.track.sides[seat], ())
    if not game.finishers:
        return chance_to_be_next(totals, seat, ())
    if seat in game.finishers:
        place = game.finishers.index(seat) + 1
        return 1.0 if place == 1 else LATER_PLACE / place
    chance = chance_to_be_next(totals, seat, game.finishers)
    return LATER_PLACE / (len(game.finishers) + 2 - chance)


def team_total(one: float, other: float) -> float:
    return min(one, other) + LEADING_PARTNER * max(one, other)


def chance_to_be_next(totals: list[float], side: int, finishers: tuple[int, ...]) -> float:
    """Return the chance that a side is the next to finish, given the log of each one's odds."""
    everyones = 0.0
    for other, total in enumerate(totals):
        if other not in finishers:
            everyones += exp(total)
    return exp(totals[side]) / everyones
