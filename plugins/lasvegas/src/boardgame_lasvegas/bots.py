"""A `greedy` that understands ties, and an estimate of a position for `search`.

The weights were tuned by play against random and short-sighted opponents.
"""

from functools import lru_cache
from math import exp, sqrt

from boardgame import Decision
from boardgame_lasvegas.payout import line_up
from boardgame_lasvegas.rules import FACE, LasVegas
from boardgame_lasvegas.view import View

DIE_IN_HAND = 0.36  # what keeping a die is worth, in casinos' best notes
SPREAD = 0.9  # how far a round's luck reaches, in average notes

Rivals = list[tuple[int, int]]  # each one's place in the bets, and dice in hand


def greedy(decision: Decision) -> str:
    """The most expected money for the fewest dice, with something for spoiling the others' bets."""
    view: View = decision.view
    seat, hands = decision.seat, view.hands
    rivals = [(other, hand) for other, hand in enumerate(hands) if other != seat]
    price = DIE_IN_HAND * sum([notes[0] for notes in view.notes if notes]) / len(view.notes)
    # Spoiling counts for more as the others run out of dice to answer with.
    spite = max(0.25, 1 - 0.1 * (sum(hands) - hands[seat]) / len(rivals)) / len(rivals)
    if any(view.neutral_hands) or any(bets[-1] for bets in view.bets):
        rivals.append((len(hands), sum(view.neutral_hands)))

    def gain(move: str) -> float:
        face = FACE[move]
        notes, before = view.notes[face - 1], view.bets[face - 1]
        own, neutral, after = view.roll.count(face), view.neutral_roll.count(face), before.copy()
        after[seat] += own
        after[-1] += neutral
        return (
            expected_note(notes, after, seat, rivals)
            - expected_note(notes, before, seat, rivals)
            - spite * (others_take(notes, after, seat) - others_take(notes, before, seat))
            - price * (own + neutral / 2)
        )

    return max(decision.moves, key=gain)


def expected_note(notes: list[int], bets: list[int], seat: int, rivals: Rivals) -> float:
    """A note comes only if no rival ends level: the best if none ends ahead, the next if one."""
    if not (bets[seat] and notes):
        return 0
    first, second, third = 1.0, 0.0, 0.0
    for rival, hand in rivals:
        behind, ahead = chances(hand, bets[seat] - bets[rival])
        third = third * behind + second * ahead
        second = second * behind + first * ahead
        first *= behind
    if len(notes) == 1:
        return first * notes[0]
    return first * notes[0] + second * notes[1] + (third * notes[2] if len(notes) > 2 else 0)


@lru_cache(maxsize=4096)
def chances(hand: int, lead: int) -> tuple[float, float]:
    """That a rival with dice in hand ends behind such a lead, and ahead of it; else they tie."""
    joins, one_more = min(0.9, 0.23 * hand**0.22), 0.6 * hand / (hand + 3)
    adds = [1 - joins] + [joins * (1 - one_more) * one_more**extra for extra in range(hand)]
    return sum(adds[: max(lead, 0)]) / sum(adds), sum(adds[max(lead + 1, 0) :]) / sum(adds)


def others_take(notes: list[int], bets: list[int], seat: int) -> int:
    total = 0
    for place, winner in enumerate(line_up(*bets)[: len(notes)]):
        if winner != seat and winner != len(bets) - 1:
            total += notes[place]
    return total


def estimate(game: LasVegas, seat: int) -> float:
    """The chance to win from the start of a round: a lead counts for more near the end."""
    notes = game.setup.notes
    average = sum([value * count for value, count in notes.items()]) / sum(notes.values())
    spread = SPREAD * average * sqrt(game.setup.rounds - game.round + 1)
    mine = game.money[seat]
    return 1 / sum([exp(min(50, (money - mine) / spread)) for money in game.money])
