"""A `greedy` that captures, flees and builds castles, and an estimate of a position for `search`.

The weights of `greedy` were tuned by play, and those of `estimate` fitted to who went on to win.
"""

from functools import lru_cache
from math import exp

from boardgame import Decision
from boardgame_ludo.board import PIECE
from boardgame_ludo.rules import Ludo
from boardgame_ludo.track import BASE, Track, lay_track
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
    return [*ring, *[0.94] * (track.home - track.stretch), 1, 0]


def greedy(decision: Decision) -> str:
    view: View = decision.view
    seat, track = decision.seat, lay_track(view.setup, len(view.steps))
    own, squares, worth = view.steps[seat], track.squares[seat], worths(track)
    enemies: dict[int, int] = {}  # by square: the step of a piece there
    starts = []  # the squares where an enemy may enter
    for other, steps in enumerate(view.steps):
        if other != seat and other not in view.leavers:
            for step in steps:
                if step == BASE:
                    starts.append(track.squares[other][0])
                elif (square := track.squares[other][step]) is not None:
                    enemies[square] = step

    def peril(step: int) -> float:
        """What a lone piece there stands to lose, less what it stands to capture."""
        square = squares[step]
        if square is None:
            return 0
        risk, prey = RISK_ON_A_START if square in starts else 0, 0.0
        for their_square, their_step in enemies.items():
            gap = (square - their_square) % track.ring
            if 0 < gap <= 12 and their_step + gap < track.stretch:
                risk += RISK_WITHIN_A_ROLL if gap <= 6 else RISK_WITHIN_TWO
            elif gap >= track.ring - 6:
                prey += worth[their_step]
        return risk * worth[step] - CHASE * prey

    def exposure(step: int, pieces: int) -> float:
        return 0 if pieces == 0 or (pieces > 1 and view.setup.castles) else pieces * peril(step)

    def gain(move: str) -> float:
        step = own[PIECE[move]]
        target, _, square, _ = track.hops[seat][view.roll][step]
        here, there = own.count(step), own.count(target)
        movers = here if move.startswith("castle") else 1
        total = movers * (worth[target] - worth[step])
        total += exposure(step, here) - exposure(step, here - movers)
        total += exposure(target, there) - exposure(target, there + movers)
        if square is not None and square in enemies:
            total += movers * (CAPTURE_BONUS + CAPTURE * worth[enemies[square]])
        return total

    return max(decision.moves, key=gain)


@lru_cache(maxsize=64)
def prospects(track: Track) -> list[float]:
    """By step: how much a piece there adds to the log of its player's odds."""
    laps = [step / track.stretch for step in range(track.stretch)]
    ring = [0.05 + 0.2 * lap + 0.73 * lap**4 for lap in laps]
    return [*ring, *[1.01] * (track.home - track.stretch), 1.07, 0]


def estimate(game: Ludo, seat: int) -> float:
    """The chance to win."""
    prospect = prospects(game.board.track)
    odds = [exp(sum([prospect[step] for step in own])) for own in game.board.steps]
    return odds[seat] / sum(odds)
