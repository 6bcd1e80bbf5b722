"""A `greedy` that understands ties, and an estimate of a position for `search`."""

from math import exp, sqrt

from boardgame import Decision
from boardgame_lasvegas.payout import share_notes
from boardgame_lasvegas.rules import FACE, LasVegas
from boardgame_lasvegas.view import View

DIE_IN_HAND = 0.15  # of a casino's average best note
SPITE = 1.0
SPREAD = 0.75  # of a round's winnings, in such notes


def greedy(decision: Decision) -> str:
    """Gain the most on the others at one casino, for the fewest dice."""
    view: View = decision.view
    seat = decision.seat
    price = DIE_IN_HAND * best_note(view.notes)
    best, best_gain = "", 0.0
    for move in decision.moves:
        face = FACE[move]
        notes, bets = view.notes[face - 1], view.bets[face - 1]
        own, after = view.roll.count(face), bets.copy()
        after[seat] += own
        after[-1] += view.neutral_roll.count(face)
        gain = lead(notes, after, seat) - lead(notes, bets, seat) - price * own
        if not best or gain > best_gain:
            best, best_gain = move, gain
    return best


def lead(notes: list[int], bets: list[int], seat: int) -> float:
    prizes = share_notes(notes, bets)
    prizes.pop(len(bets) - 1, 0)
    mine = prizes.pop(seat, 0)
    return mine - SPITE * sum(prizes.values()) / (len(bets) - 2)


def best_note(casinos: list[list[int]]) -> float:
    return max(1, sum([notes[0] for notes in casinos if notes]) / len(casinos))


def estimate(game: LasVegas, seat: int) -> float:
    """The chance to win from the start of a round: a lead counts for more near the end."""
    notes = game.setup.notes
    average = sum([value * count for value, count in notes.items()]) / sum(notes.values())
    spread = SPREAD * average * sqrt(game.setup.rounds - game.round + 1)
    mine = game.money[seat]
    return 1 / sum([exp(min(50, (money - mine) / spread)) for money in game.money])
