"""The copier shares nothing that can change, and keeps the shape of what it copies."""

from collections import Counter, deque
from typing import NamedTuple

import pytest
from attrs import define, frozen

from boardgame import Rules
from boardgame.errors import NotPlainData
from boardgame.game import clone, detach


@frozen
class Frozen:
    part: object


@define
class State(Rules):
    one: object
    other: object = None


class Pair(NamedTuple):
    left: object
    right: object


@pytest.mark.parametrize("copy", [clone, detach])
def test_what_can_change_is_copied_each_time(copy):
    holder = Frozen(([[1], ["a", [2]]], {"x": Pair([3], 4.5)}, deque([[6]])))
    first = copy(holder)
    rows, pairs, queue = holder.part
    for inner in (rows[0], rows[1][1], pairs["x"].left, queue[0]):
        inner.append(0)
    assert first == Frozen(([[1], ["a", [2]]], {"x": Pair([3], 4.5)}, deque([[6]])))
    assert copy(holder) == holder


@pytest.mark.parametrize("copy", [clone, detach])
def test_what_cannot_change_is_shared(copy):
    setup = Frozen((1, Pair("a", Frozen(None))))
    assert copy(State(setup)).one is setup


def test_a_state_keeps_its_subclass_and_all_its_attributes():
    class Variant(State):
        pass

    state = Variant([1])
    state.bonus = [2]
    other = state.copy()
    assert (type(other), other.one, other.bonus) == (Variant, [1], [2])
    assert other.bonus is not state.bonus


def test_two_fields_that_are_one_object_stay_one():
    class Foreign:
        pass

    state = State([], Foreign())
    state.other.row = state.one
    state.one.append(state)
    other = state.copy()
    assert other.other is not state.other
    assert other.other.row is other.one is not state.one
    assert other.one[0] is other


@pytest.mark.parametrize("held", [{1, 2}, Counter("aab"), bytearray(2)])
def test_other_containers_keep_their_type(held):
    other = State(held).copy().one
    assert (type(other), other) == (type(held), held)
    assert other is not held


def test_a_constant_of_a_state_is_still_refused_in_a_view():
    held = Frozen(frozenset({1}))
    assert clone(held) is held
    with pytest.raises(NotPlainData):
        detach(held)
