"""A seat may forget, and never knows too much."""

from random import Random

import pytest
from attrs import define
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgame import Cup, Pile, PluginError
from boardgame.game import Dice, as_json, clone
from boardgame.game.secrets import imagined, view_of

READERS = [0, 1, 2, None]
SEEN_BY = [None, None, 0, 1, 2, (0, 1), "all"]


def dice(seed=0):
    return Dice(Random(seed))


def sees(seen_by, seat):
    seats = seen_by if isinstance(seen_by, tuple) else (seen_by,)
    return seen_by == "all" or (seat is not None and seat in seats)


def run(cards, operations, seed):
    """Return the piles, and all that each reader has seen on the way.

    The seed decides what nobody at a real table could see: the shuffles, and which card is chosen.
    """
    rng, piles = Random(seed), [Pile(seen_by=who) for who in SEEN_BY]
    piles[0] = Pile(cards)
    piles[0].shuffle(Dice(rng))
    seen = {seat: [] for seat in READERS}
    for name, first, second, count in operations:
        pile, to, shown, audience = piles[first], piles[second], [], None
        if name == "deal":
            pile.deal(to, count, bottom=count == 2)
        elif name == "shuffle":
            pile.shuffle(Dice(rng))
        elif name == "show":
            shown, audience = list(pile), SEEN_BY[second]
            pile.show(audience)
        elif pile:
            card = rng.choice(pile)
            pile.move(card, to, show=name == "play", bottom=count == 2)
            shown, audience = [card], "all" if name == "play" else None
        for seat in READERS:
            open_piles = [list(one) for one in piles if sees(one.seen_by, seat)]
            seen[seat].append((open_piles, shown if sees(audience, seat) else None))
    return piles, seen


PLACES = st.integers(0, len(SEEN_BY) - 1)
OPERATIONS = st.tuples(
    st.sampled_from(["deal", "deal", "move", "play", "shuffle", "show"]),
    PLACES,
    PLACES,
    st.integers(1, 3),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["abcd", "aabc", "aabb", "aaabb"]),
    st.lists(PLACES, min_size=1, max_size=2),
    st.lists(OPERATIONS, max_size=8),
)
def test_worlds_that_a_seat_cannot_tell_apart_give_it_the_same(cards, hands, operations):
    operations = [("deal", 0, hand, 2) for hand in hands] + operations
    first = {}
    for seed in range(12):
        piles, seen = run(cards, operations, seed)
        for seat in READERS:
            view = view_of(piles, seat)
            given_to_seat = [as_json(view), repr(view)]
            if seat is not None:
                world = imagined(piles, seat, dice())
                given_to_seat += [as_json([view_of(world, one) for one in READERS]), repr(world)]
                assert view_of(world, seat) == view
                assert sorted(card for pile in world for card in pile) == sorted(cards)
            assert first.setdefault((seat, repr(seen[seat])), given_to_seat) == given_to_seat


def hands_of(cards="abcdef"):
    deck, hands = Pile(cards), [Pile(seen_by=seat) for seat in range(3)]
    for hand in hands:
        deck.deal(hand, 2)
    return hands


def test_a_seat_keeps_knowing_a_card_that_it_passed():
    hands = hands_of()
    hands[0].move("a", hands[1])
    assert as_json(view_of(hands, 0)) == [["b"], ["a", None, None], [None, None]]
    assert as_json(view_of(hands, 2)) == [[None], [None, None, None], ["e", "f"]]
    assert all("a" in imagined(hands, 0, dice(seed))[1] for seed in range(20))


def test_a_card_chosen_out_of_sight_makes_others_forget_the_pile():
    hands = hands_of()
    hands[0].move("a", hands[1])
    hands[1].move("c", hands[2])
    assert as_json(view_of(hands, 0))[1] == [None, None]


def test_a_shuffle_is_forgotten_by_those_who_do_not_see_the_pile():
    deck = Pile("abc")
    deck.show()
    assert view_of(deck, None) == ["a", "b", "c"]
    deck.shuffle(dice())
    assert view_of(deck, 0) == [None] * 3


def test_dealing_more_than_there_is_gives_what_there_is():
    deck, hand = Pile("ab"), Pile(seen_by=0)
    assert (deck.deal(hand, 5), len(deck), list(hand)) == (["a", "b"], 0, ["a", "b"])


def test_unknown_cards_stay_in_their_pack():
    piles = [Pile("ab", pack=0), Pile("cd", pack=0), Pile("xy", pack=1)]
    worlds = [imagined(piles, 0, dice(seed)) for seed in range(30)]
    assert {card for world in worlds for card in world[0]} == set("abcd")
    assert {card for world in worlds for card in world[2]} == set("xy")


def test_cards_left_in_a_deck_that_the_game_dropped_may_be_in_any_hand():
    hands = hands_of("abcdefgh")
    held = {card for seed in range(40) for card in imagined(hands, 0, dice(seed))[1]}
    assert held == set("cdefgh")


@define
class Voids:
    hands: list

    def may_hold(self, seat, pile, card):
        return not (pile is self.hands[1] and card == "e")


def test_may_hold_adds_what_a_seat_can_work_out():
    assert all("e" in imagined(Voids(hands_of()), 0, dice(seed)).hands[2] for seed in range(20))


def test_a_cup_is_hidden_until_it_is_shown_and_again_once_it_is_rolled():
    cup = Cup(3, faces=20, seen_by=0)
    cup.roll(dice())
    assert (view_of(cup, 0), view_of(cup, 1)) == (list(cup), [None] * 3)
    assert imagined(cup, 0, dice(1)) == cup != imagined(cup, 1, dice(1))
    cup.show()
    assert view_of(cup, None) == imagined(cup, 1, dice(1)) == cup
    cup.roll(dice())
    assert view_of(cup, 1) == [None] * 3


def test_a_pile_that_stands_twice_is_one_pile_in_a_copy():
    pile = Pile("ab")
    first, second = clone([pile, {"again": pile}])
    assert first is second["again"] is not pile


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Pile([["a"]]), "cannot be a card"),
        (lambda: Pile([None]), "cannot be a card"),
        (lambda: Pile(seen_by="everyone"), "names no seats"),
        (lambda: Pile("a").move("b", Pile()), "not in the pile"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(PluginError, match=message):
        mistake()
