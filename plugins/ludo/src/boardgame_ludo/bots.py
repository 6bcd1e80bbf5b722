"""A `greedy` that captures, flees and builds castles, and an estimate for `search`."""

from math import exp

from boardgame import Decision
from boardgame_ludo.board import PIECE
from boardgame_ludo.rules import Ludo
from boardgame_ludo.track import BASE, lay_track
from boardgame_ludo.view import View


def greedy(decision: Decision) -> str:
    view: View = decision.view
    track = lay_track(view.setup, len(view.steps))
    own = view.steps[decision.seat]
    return max(
        decision.moves,
        key=lambda move: (own[PIECE[move]] == BASE, -abs(track.stretch - own[PIECE[move]])),
    )


def estimate(game: Ludo, seat: int) -> float:
    totals = [sum(own) for own in game.board.steps]
    return 1 / sum(exp((total - totals[seat]) / 40) for total in totals)
