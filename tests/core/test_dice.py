from collections import Counter
from random import Random

import pytest

from boardgame import Dice, ScriptedDice
from boardgame.game.dice import DeckDice


@pytest.mark.parametrize("faces", [1, 2, 6, 20, 100, 255, 256, 300])
def test_fair_dice_show_every_face_about_equally(faces):
    dice = Dice(Random(1))
    counts = Counter(
        dice.rolls(200 * faces, faces) + [dice.roll(faces) for _ in range(200 * faces)]
    )
    assert set(counts) == set(range(1, faces + 1))
    chi_squared = sum((count - 400) ** 2 / 400 for count in counts.values())
    assert chi_squared <= faces + 4 * (2 * faces) ** 0.5


def test_a_fair_shuffle_gives_every_order_about_equally():
    dice, orders = Dice(Random(1)), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        dice.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_deck_has_six_of_each_face_before_any_seventh():
    dice = DeckDice(Random(1))
    for _ in range(3):
        assert Counter([*dice.rolls(35), dice.roll()]) == dict.fromkeys(range(1, 7), 6)


def test_a_scripted_shuffle_orders_cards_that_cannot_be_hashed():
    cards = [{"rank": 1}, {"rank": 2}, {"rank": 1}]
    ScriptedDice(shuffles=[[{"rank": 2}, {"rank": 1}, {"rank": 1}]]).shuffle(cards)
    assert [card["rank"] for card in cards] == [2, 1, 1]
