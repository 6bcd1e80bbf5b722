"""A `greedy` that counts cards, and an estimate of a position for `search`.

It passes its riskiest cards, ducks under tricks, flushes out the queen of spades, and throws
its worst card when it cannot follow. It never tries to shoot the moon, but it stops others who do.
"""

from math import exp, fsum, sqrt

from boardgame import Decision
from boardgame_classics.hearts.cards import (
    HEARTS,
    PACK,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    in_order,
    of_suit,
    points_in,
    rank_of,
    suit_of,
)
from boardgame_classics.hearts.rules import Hearts
from boardgame_classics.hearts.tricks import SEATS, winning_card
from boardgame_classics.hearts.view import View

SUIT_CARDS = {suit: of_suit(list(PACK), suit) for suit in SUITS}
QUEEN = rank_of(QUEEN_OF_SPADES)
ENOUGH_GUARDS = 4  # low spades that make the queen, king and ace safe to hold
MOON_ALARM = 18  # so many points, all with one player, look like a shot at the moon
HEARTS_ALARM = 11  # and so many hearts do, while the queen is still to be taken
SPREAD = 4.5  # how much luck typically changes a hand's score, in points


def greedy(decision: Decision) -> str:
    view: View = decision.view
    if view.is_passing:
        return "pass " + "+".join(choose_pass(view.hand))
    cards = [move.removeprefix("play ") for move in decision.moves]
    if len(cards) == 1:
        return decision.moves[0]
    if QUEEN_OF_SPADES in cards and would_feed_moon(view, decision.seat):
        cards.remove(QUEEN_OF_SPADES)
    out = cards_out(view)
    if not view.trick:
        return "play " + min(cards, key=lambda card: lead_risk(view, decision.seat, card, out))
    if suit_of(cards[0]) == suit_of(view.trick[0]):
        return "play " + follow(view, decision.seat, cards, out)
    return "play " + discard(view, decision.seat, cards, out)


def cards_out(view: View) -> dict[str, list[str]]:
    """Return the cards that the others still hold, by suit."""
    seen = {*view.hand, *view.trick}
    for trick in view.tricks:
        seen.update(trick.cards)
    return {suit: [card for card in SUIT_CARDS[suit] if card not in seen] for suit in SUITS}


def choose_pass(hand: list[str]) -> list[str]:
    kept = hand.copy()
    out = {suit: [card for card in SUIT_CARDS[suit] if card not in hand] for suit in SUITS}
    for _ in range(3):
        worst = max(kept, key=lambda card: danger(card, kept, out))
        kept.remove(worst)
        out[suit_of(worst)].append(worst)
    return in_order([card for card in hand if card not in kept])


def danger(card: str, hand: list[str], out: dict[str, list[str]]) -> float:
    """Rate how good it is to be rid of a card. High cards with few low ones beside rate most."""
    suit, rank = suit_of(card), rank_of(card)
    if not out[suit]:
        return 0
    guards = len([other for other in of_suit(hand, suit) if rank_of(other) < min(rank, QUEEN)])
    if suit == SPADES and (QUEEN_OF_SPADES in hand or QUEEN_OF_SPADES in out[SPADES]):
        if rank < QUEEN:
            return -1
        if card == QUEEN_OF_SPADES or QUEEN_OF_SPADES not in hand:
            return (5 if card == QUEEN_OF_SPADES else 4) if guards < ENOUGH_GUARDS else 0.5
        return 0.6
    return share_below(card, out[suit]) * (1.2 if suit == HEARTS else 1) - 0.08 * guards


def share_below(card: str, cards: list[str]) -> float:
    return len([other for other in cards if rank_of(other) < rank_of(card)]) / len(cards)


def lead_risk(view: View, seat: int, card: str, out: dict[str, list[str]]) -> float:
    """Estimate the points that leading the card would cost."""
    suit = suit_of(card)
    if not out[suit]:
        return 30 + points_in([card])
    rivals = [other for other in range(SEATS) if other != seat]
    followers = len([other for other in rivals if suit not in view.voids[other]])
    wins = share_below(card, out[suit]) ** min(followers, len(out[suit]))
    queen_is_out = QUEEN_OF_SPADES in out[SPADES]
    if card == QUEEN_OF_SPADES:
        return 20 if wins else -5
    if suit == SPADES and queen_is_out:
        return 15 if rank_of(card) > QUEEN else -1 - rank_of(card) / 100
    stake = discard_chance(view, rivals, suit, out) * (8 if queen_is_out else 2)
    risk = wins * (stake + (4 if suit == HEARTS else 0.3))
    if suit == SPADES and QUEEN_OF_SPADES in view.hand:
        risk += 2
    return risk + 0.1 * len(of_suit(view.hand, suit))  # a short suit is soon a void


def discard_chance(view: View, seats: list[int], suit: str, out: dict[str, list[str]]) -> float:
    """Estimate the chance that one of these seats cannot follow the suit."""
    if any(suit in view.voids[seat] for seat in seats):
        return 1
    return min(1, len(seats) * 0.7 ** len(out[suit]))


def follow(view: View, seat: int, cards: list[str], out: dict[str, list[str]]) -> str:
    """Follow suit with a high card if that is safe, or else with the highest card that loses."""
    best, suit = winning_card(view.trick), suit_of(view.trick[0])
    under = [card for card in cards if rank_of(card) < rank_of(best)]
    if QUEEN_OF_SPADES in under:
        return QUEEN_OF_SPADES
    cards = [card for card in cards if card != QUEEN_OF_SPADES]
    players = [*view.players_of(len(view.tricks)), seat]
    later = [other for other in range(SEATS) if other not in players]
    points = points_in(view.trick)
    if later and suit == SPADES and QUEEN_OF_SPADES in out[SPADES]:
        cards = [card for card in cards if rank_of(card) < QUEEN] or cards
    if points and is_shooting(view, seat, best):
        return cards[-1]
    is_safe = not view.tricks or discard_chance(view, later, suit, out) < 0.15
    if is_safe and not points:
        return cards[-1]
    if under:
        return under[-1]
    may_be_beaten = later and out[suit] and share_below(cards[0], out[suit]) < 0.7
    return cards[0] if may_be_beaten else cards[-1]


def discard(view: View, seat: int, cards: list[str], out: dict[str, list[str]]) -> str:
    if QUEEN_OF_SPADES in cards:
        return QUEEN_OF_SPADES
    if is_shooting(view, seat, winning_card(view.trick)):  # keep the high cards, to stop it
        return min(cards, key=lambda card: (suit_of(card) == HEARTS, rank_of(card)))
    hearts = of_suit(cards, HEARTS)
    if hearts and len(view.trick) == SEATS - 1 and shooter(view) not in (None, seat):
        return hearts[-1]  # the trick is another's, so this stops the moon
    return max(cards, key=lambda card: danger(card, view.hand, out))


def would_feed_moon(view: View, seat: int) -> bool:
    """Return whether the queen, played now, might go to a rival who is shooting the moon."""
    if shooter(view) in (None, seat):
        return False
    return len(view.trick) < SEATS - 1 or is_shooting(view, seat, winning_card(view.trick))


def shooter(view: View) -> int | None:
    """Return the seat that has taken all the points so far, if they are enough to be a threat."""
    points = max(view.taken)
    if points == 0 or points < sum(view.taken):
        return None
    if any(QUEEN_OF_SPADES in trick.cards for trick in view.tricks):
        is_threat = points >= MOON_ALARM
    else:
        is_threat = points + len(of_suit(view.trick, HEARTS)) >= HEARTS_ALARM
    return view.taken.index(points) if is_threat else None


def is_shooting(view: View, seat: int, best: str) -> bool:
    """Return whether the player of the trick's best card seems to be shooting the moon."""
    player = view.players_of(len(view.tricks))[view.trick.index(best)]
    return player == shooter(view)


def estimate(game: Hearts, seat: int) -> float:
    """Estimate the chance to win as a hand starts. A lead counts for more near the end."""
    hands_left = 1 + (game.setup.target - max(game.totals)) / 8
    spread = SPREAD * sqrt(hands_left)
    return 1 / fsum([exp((game.totals[seat] - total) / spread) for total in game.totals])
