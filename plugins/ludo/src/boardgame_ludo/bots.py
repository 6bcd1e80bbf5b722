"""A `greedy` that captures, flees and builds castles, and an estimate of a position for `search`.

The weights of `greedy` were tuned by play, and those of `estimate` fitted to who went on to win.
"""

from functools import lru_cache
from math import exp, inf

from attrs import define

from boardgame import Decision
from boardgame_ludo.board import CASTLE, PIECE
from boardgame_ludo.rules import Ludo
from boardgame_ludo.track import BASE, ByStep, Track, lay_track
from boardgame_ludo.view import View

RISK_WITHIN_A_ROLL = 0.09  # of losing a piece, for each enemy that far behind
RISK_WITHIN_TWO = 0.015
RISK_ON_A_START = 0.22  # of a player with a piece in the base
CAPTURE = 0.6  # of the victim's worth, since the other opponents gain from it too
CAPTURE_BONUS = 0.045
CHASE = 0.05  # of the worth of an enemy within a roll ahead


@lru_cache(maxsize=64)
def worths(track: Track) -> list[float]:
    """By step, 0 in the base to 1 at home. Late steps count for more: there is more to lose."""
    laps = [step / track.stretch for step in range(track.stretch)]
    ring = [0.105 + 0.27 * lap + 0.52 * lap**2 for lap in laps]
    return [*ring, *[0.94] * (track.home - track.stretch), 1.0, 0.0]


def greedy(decision: Decision) -> str:
    """The move that gains the most, in progress, safety and captures."""
    outlook = look(decision.view, decision.seat)
    best, most = "", -inf
    for move in decision.moves:
        gain = outlook.gain(move)
        if gain > most:
            best, most = move, gain
    return best


@define
class Outlook:
    """The board as one player sees it, with a roll to play."""

    track: Track
    worth: list[float]  # by step
    castles: bool
    roll: int
    own: list[int]  # by piece: its step
    squares: ByStep
    enemies: dict[int, int]  # by square: the step of a piece there
    starts: list[int]  # the squares where an enemy may enter

    def gain(self, move: str) -> float:
        piece = PIECE[move]
        step = self.own[piece]
        target = self.track.targets[self.roll][step]
        assert target is not None
        here, there = self.own.count(step), self.own.count(target)
        movers = here if move == CASTLE[piece] else 1
        gain = movers * (self.worth[target] - self.worth[step])
        gain += self.relief(step, here, here - movers)
        gain += self.relief(target, there, there + movers)
        square = self.squares[target]
        if square is not None and square in self.enemies:
            gain += movers * (CAPTURE_BONUS + CAPTURE * self.worth[self.enemies[square]])
        return gain

    def relief(self, step: int, before: int, after: int) -> float:
        """How much less there is to fear at a step, when the number of pieces there changes."""
        square = self.squares[step]
        if square is None:
            return 0.0
        if self.castles:  # only a lone piece is in peril
            before, after = (1 if before == 1 else 0), (1 if after == 1 else 0)
        return (before - after) * self.peril(step, square)

    def peril(self, step: int, square: int) -> float:
        """What a lone piece there stands to lose, less what it stands to capture."""
        ring = self.track.ring
        risk = RISK_ON_A_START if square in self.starts else 0.0
        prey = 0.0
        for their_square, their_step in self.enemies.items():
            gap = (square - their_square) % ring
            if 0 < gap <= 12 and their_step + gap < self.track.stretch:
                risk += RISK_WITHIN_A_ROLL if gap <= 6 else RISK_WITHIN_TWO
            elif gap >= ring - 6:
                prey += self.worth[their_step]
        return risk * self.worth[step] - CHASE * prey


def look(view: View, seat: int) -> Outlook:
    track = lay_track(view.setup, len(view.steps))
    enemies: dict[int, int] = {}
    starts: list[int] = []
    for opponent in track.opponents[seat]:
        other = opponent.seat
        squares = track.squares[other]
        for step in view.steps[other]:
            square = squares[step]
            if square is not None:
                enemies[square] = step
        start = squares[0]
        if start is not None and BASE in view.steps[other] and other not in view.leavers:
            starts.append(start)
    own, castles = list(view.steps[seat]), view.setup.castles
    return Outlook(
        track, worths(track), castles, view.roll, own, track.squares[seat], enemies, starts
    )


@lru_cache(maxsize=64)
def prospects(track: Track) -> list[float]:
    """By step: how much a piece there adds to the log of its player's odds."""
    laps = [step / track.stretch for step in range(track.stretch)]
    ring = [0.05 + 0.2 * lap + 0.73 * lap**4 for lap in laps]
    return [*ring, *[1.01] * (track.home - track.stretch), 1.07, 0.0]


def estimate(game: Ludo, seat: int) -> float:
    """The chance to win."""
    prospect = prospects(game.board.track)
    mine = everyones = 0.0
    for player, own in enumerate(game.board.steps):
        total = 0.0
        for step in own:
            total += prospect[step]
        everyones += exp(total)
        if player == seat:
            mine = exp(total)
    return mine / everyones
