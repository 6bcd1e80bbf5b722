"""A bot that counts its chances and now and then bluffs, and the estimate for `search`."""

from itertools import permutations
from math import exp, sqrt
from random import Random

from boardgame import Decision
from boardgame_classics.truco.cards import low_to_high, pack_of, strength
from boardgame_classics.truco.rules import Truco
from boardgame_classics.truco.setup import side_of
from boardgame_classics.truco.tricks import TRICKS, Play, taker_of, winning_side

STRONG, WEAK = 0.7, 0.3  # chances to win the hand
RAISE_BACK = 0.85
BLUFFS = 0.12  # the share of its weak positions in which it calls truco
TIES = 0.07  # the share of tricks that are tied


def greedy(decision: Decision) -> str:
    view: Truco = decision.view
    seat = decision.seat
    if view.is_blind():
        return decision.moves[0]
    chance, card = Odds(view, seat).best_card()
    if view.caller is not None and side_of(view.caller) != side_of(seat):
        chance *= sqrt(chance)  # a rival who has raised is likely to hold good cards
    if "accept" in decision.moves:
        return answer(view, seat, chance, decision.rng)
    if view.raises(seat) and will_raise(view, seat, chance, decision.rng):
        return view.raises(seat)[0]
    return f"cover {card}" if view.may_cover() and is_wasted(view, card) else f"play {card}"


def will_raise(view: Truco, seat: int, chance: float, rng: Random) -> bool:
    """Raise with a strong hand, though seldom before the first trick, and bluff with a weak one."""
    if is_enough(view, side_of(seat), view.stake):
        return False
    if chance < WEAK:
        return view.stake == 1 and rng.random() < (BLUFFS if view.takers else BLUFFS / 2)
    needed = STRONG if view.stake == 1 else RAISE_BACK
    return chance > needed and rng.random() < (0.9 if view.takers else 0.3)


def answer(view: Truco, seat: int, chance: float, rng: Random) -> str:
    """Accept if playing on gives a better chance to win the game than running does."""
    side = side_of(seat)
    if view.raises(seat) and not is_enough(view, side, view.bid):
        is_bluff = view.bid == 3 and rng.random() < BLUFFS / 4
        if chance > RAISE_BACK or is_bluff:
            return view.raises(seat)[0]
    won, lost = game_chance(view, side, view.bid, 0), game_chance(view, side, 0, view.bid)
    playing = chance * won + (1 - chance) * lost
    return "accept" if playing >= game_chance(view, side, 0, view.stake) else "run"


def is_enough(view: Truco, side: int, stake: int) -> bool:
    return view.points[side] + stake >= view.setup.target


def is_wasted(view: Truco, card: str) -> bool:
    """Return whether the card is lower than one in the trick, so that showing it gains nothing."""
    own = strength(card, view.manilha)
    return any(strength(play.card, view.manilha) > own for play in view.tricks[-1])


class Odds:
    """A seat's chances in a hand, taking each card that it has not seen to be a random one."""

    def __init__(self, view: Truco, seat: int) -> None:
        self.view, self.seat = view, seat
        seen = {*view.face_up, *view.covered, *view.hands[seat]}
        unseen = [card for card in pack_of(view.setup.clean_pack) if card not in seen]
        self.unseen = [strength(card, view.manilha) for card in unseen]
        self.trick: list[Play] = view.tricks[-1] if view.tricks else []
        self.has_played = any(play.seat == seat for play in self.trick)

    def best_card(self) -> tuple[float, str]:
        """Return the best chance in any order of play, and the lowest card that starts one."""
        cards = self.cards()
        shares = {card: self.share_below(card) for card in cards}
        best, choice = -1.0, ""
        for order in permutations(cards):
            later = [self.trick_odds(shares[card]) for card in order[0 if self.has_played else 1 :]]
            trick = self.trick if self.has_played else [*self.trick, Play(self.seat, order[0])]
            chance = self.hand_chance(self.view.takers, [self.odds_of(trick), *later])
            if chance > best + 1e-9:
                best, choice = chance, order[0] if order else ""
        return best, choice

    def cards(self) -> list[str]:
        """Sort the seat's cards. If it has seen its partner's, count the better of each two."""
        view = self.view
        seats = [self.seat] if view.tricks else view.players_of(side_of(self.seat))
        cards = low_to_high([card for seat in seats for card in view.hands[seat]], view.manilha)
        return cards[1::2] if len(seats) > 1 else cards

    def share_below(self, card: str | None) -> float:
        """Return the share of the unseen cards that this one beats, counting a tie as half."""
        own = strength(card, self.view.manilha)
        below = len([other for other in self.unseen if other < own])
        return (below + self.unseen.count(own) / 2) / len(self.unseen)

    def odds_of(self, trick: list[Play]) -> tuple[float, float]:
        """Return the chances to win and to tie a trick that has this seat's card in it."""
        side, size = side_of(self.seat), self.view.seats // 2
        ours = [self.share_below(play.card) for play in trick if side_of(play.seat) == side]
        theirs = [self.share_below(play.card) for play in trick if side_of(play.seat) != side]
        taker = taker_of(trick, self.view.manilha)
        own, rivals = max(ours), size - len(theirs)
        holds = own**rivals  # the chance that no rival who is still to play beats it
        if len(ours) < size:
            holds *= own
        helped = help_over(max(ours + theirs), rivals) if len(ours) < size else 0.0
        if taker is None:
            return helped, holds
        return helped + (holds if side_of(taker) == side else 0.0), 0.0

    def trick_odds(self, share: float) -> tuple[float, float]:
        """Return the chances to win and to tie a later trick, with a card that beats this share."""
        wins = share if self.view.seats == 2 else share**3 + help_over(share, 2)
        ties = 4 * TIES * wins * (1 - wins)
        return wins - ties / 2, ties

    def hand_chance(self, takers: list[int | None], odds: list[tuple[float, float]]) -> float:
        side = winning_side(takers)
        if side is not None:
            return 1.0 if side == side_of(self.seat) else 0.0
        if len(takers) == TRICKS:
            return 0.5
        wins, ties = odds[0]
        return (
            wins * self.hand_chance([*takers, self.seat], odds[1:])
            + ties * self.hand_chance([*takers, None], odds[1:])
            + (1 - wins - ties) * self.hand_chance([*takers, self.seat + 1], odds[1:])
        )


def help_over(share: float, rivals: int) -> float:
    """Return the chance that a partner's card beats this share of the pack, and so many rivals."""
    return (1 - share ** (rivals + 1)) / (rivals + 1)


def game_chance(game: Truco, side: int, gained: int, lost: int) -> float:
    """Estimate a side's chance to win after these points. A lead counts for more near the end."""
    ours = game.setup.target - game.points[side] - gained
    theirs = game.setup.target - game.points[1 - side] - lost
    if ours <= 0 or theirs <= 0:
        return 1.0 if ours <= 0 else 0.0
    return 1 / (1 + exp((ours - theirs) / sqrt(ours + theirs)))


def estimate(game: Truco, seat: int) -> float:
    """Estimate the chance to win as a hand starts."""
    return game_chance(game, side_of(seat), 0, 0)
