"""`dice.deal`."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgame import Dice, PluginError


def test_hands_have_their_sizes_and_leftovers_are_dropped():
    hands = Dice(Random(1)).deal(range(10), [3, 0, 4])
    assert list(map(len, hands)) == [3, 0, 4]
    assert len({item for hand in hands for item in hand}) == 7


@pytest.mark.parametrize("allowed", [None, lambda hand, item: hand or item["n"] % 2])
def test_the_order_of_the_items_has_no_effect(allowed):
    items = [{"n": n} for n in range(12)]
    deals = [Dice(Random(1)).deal(order, [5, 5], allowed) for order in (items, items[::-1])]
    assert deals[0] == deals[1]


@given(
    st.lists(st.sets(st.integers(0, 2)), max_size=6),
    st.lists(st.integers(0, 3), min_size=3, max_size=3),
    st.integers(),
)
def test_a_deal_is_found_whenever_one_exists(takers, sizes, seed):
    slots = [hand for hand, size in enumerate(sizes) for _ in range(size)]
    exists = any(
        all(hand in takers[item] for hand, item in zip(slots, items, strict=True))
        for items in permutations(range(len(takers)), len(slots))
    )

    def deal():
        return Dice(Random(seed)).deal(range(len(takers)), sizes, lambda h, i: h in takers[i])

    if exists:
        hands = deal()
        assert list(map(len, hands)) == sizes
        assert all(hand in takers[item] for hand, items in enumerate(hands) for item in items)
    else:
        with pytest.raises(PluginError, match="deal"):
            deal()


def test_a_tight_deal_is_about_as_fair_as_a_loose_one():
    """Hand 0 holds no low card. Card 0 is then in each other hand half the time, and card 20 is
    among hand 0's 13 of the 26 high ones half the time."""
    dice, places = Dice(Random(1)), Counter()
    for _ in range(600):
        hands = dice.deal(range(39), [13] * 3, lambda hand, card: hand or card >= 13)
        places.update((card, hand) for hand in range(3) for card in hands[hand])
    shares = [places[key] / 600 for key in [(0, 1), (0, 2), (20, 0), (20, 1), (20, 2)]]
    assert shares == pytest.approx([0.5, 0.5, 0.5, 0.25, 0.25], abs=0.07)
