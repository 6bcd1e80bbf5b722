"""A `greedy` that understands ties, and an estimate of a position for `search`.

The weights were tuned by play against random and short-sighted opponents.
"""

from functools import lru_cache
from math import exp, inf, sqrt

from boardgame import Decision
from boardgame_lasvegas.payout import NEUTRAL, line_up
from boardgame_lasvegas.placing import FACE
from boardgame_lasvegas.rules import LasVegas
from boardgame_lasvegas.view import View

DIE_IN_HAND = 0.36  # what keeping a die is worth, as a share of a casino's average top note
SPREAD = 0.9  # how much luck typically changes a round's winnings, in average notes

Rivals = list[tuple[int, int]]  # each one's place in the bets, and dice in hand


def greedy(decision: Decision) -> str:
    """Place for the most expected money with the fewest dice, and favour spoiling others' bets."""
    view: View = decision.view
    seat = decision.seat
    rivals, price, spoiling = (
        rivals_of(view, seat),
        price_of_a_die(view),
        spoiling_weight(view, seat),
    )
    best, most = "", -inf
    for move in decision.moves:
        face = FACE[move]
        own, neutral = view.roll.count(face), view.neutral_roll.count(face)
        notes, before = view.notes[face - 1], view.bets[face - 1]
        after = before.copy()
        after[seat] += own
        after[NEUTRAL] += neutral
        gain = expected_note(notes, after, seat, rivals)
        if before[seat]:
            gain -= expected_note(notes, before, seat, rivals)
        if sum(before) > before[seat]:  # else there is no bet to spoil
            gain -= spoiling * others_gain(notes, before, after, seat)
        gain -= price * (own + neutral / 2)
        if gain > most:
            best, most = move, gain
    return best


def rivals_of(view: View, seat: int) -> Rivals:
    """Return the other players, and the neutral dice if there are any."""
    rivals = [(other, hand) for other, hand in enumerate(view.hands) if other != seat]
    in_hand, placed = sum(view.neutral_hands), 0
    for bets in view.bets:
        placed += bets[NEUTRAL]
    if in_hand or placed:
        rivals.append((NEUTRAL, in_hand))
    return rivals


def price_of_a_die(view: View) -> float:
    best_notes = 0
    for notes in view.notes:
        if notes:
            best_notes += notes[0]
    return DIE_IN_HAND * best_notes / len(view.notes)


def spoiling_weight(view: View, seat: int) -> float:
    """Return how much the others' losses count. It grows as they run out of dice."""
    others = len(view.hands) - 1
    return max(0.25, 1 - 0.1 * (sum(view.hands) - view.hands[seat]) / others) / others


def expected_note(notes: list[int], bets: list[int], seat: int, rivals: Rivals) -> float:
    """Return the money that a seat can expect at a casino, once its rivals have placed."""
    own = bets[seat]
    if not (own and notes):
        return 0.0
    first, second, third = 1.0, 0.0, 0.0  # the chances of each rank, with no tie
    for rival, hand in rivals:
        lead = own - bets[rival]
        if lead > hand:  # this rival cannot catch up
            continue
        behind, ahead = chances(hand, lead)
        third = third * behind + second * ahead
        second = second * behind + first * ahead
        first *= behind
    if len(notes) == 1:
        return first * notes[0]
    return first * notes[0] + second * notes[1] + (third * notes[2] if len(notes) > 2 else 0.0)


@lru_cache(maxsize=4096)
def chances(hand: int, lead: int) -> tuple[float, float]:
    """Return the chances that a rival with `hand` dice ends behind this lead, and ahead of it."""
    joins, one_more = min(0.9, 0.23 * hand**0.22), 0.6 * hand / (hand + 3)
    behind = ahead = total = 0.0
    for added in range(hand + 1):
        chance = joins * (1 - one_more) * one_more ** (added - 1) if added else 1 - joins
        total += chance
        if added < lead:
            behind += chance
        elif added > lead:
            ahead += chance
    return behind / total, ahead / total


def others_gain(notes: list[int], before: list[int], after: list[int], seat: int) -> int:
    """Return how much more the other players would win at a casino if its bets changed so."""
    had, have = places_of_others(seat, *before), places_of_others(seat, *after)
    gain = 0
    if had != have:
        for place, note in enumerate(notes):
            gain += note * ((place in have) - (place in had))
    return gain


@lru_cache(maxsize=50_000)
def places_of_others(seat: int, *bets: int) -> list[int]:
    neutral = len(bets) - 1
    return [place for place, winner in enumerate(line_up(*bets)) if winner not in (seat, neutral)]


def estimate(game: LasVegas, seat: int) -> float:
    """Estimate the chance to win as a round starts. A lead counts for more near the end."""
    notes = game.setup.notes
    average = sum([value * count for value, count in notes.items()]) / sum(notes.values())
    spread = SPREAD * average * sqrt(game.setup.rounds - game.round + 1)
    odds = 0.0
    for money in game.money:
        odds += exp(min(50.0, (money - game.money[seat]) / spread))
    return 1 / odds
