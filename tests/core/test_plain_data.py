"""A detached value shares nothing that can change with its source."""

from attrs import define, frozen

from boardgame.game import detach


@frozen
class Frozen:
    part: object


@define
class Plain:
    part: object


def test_an_object_that_cannot_change_is_still_never_shared():
    setup = Frozen((1, "a"))
    copies = [detach(setup), detach(setup), detach(setup)]
    assert copies == [setup] * 3
    assert len({id(one) for one in [setup, *copies]}) == 4
    assert detach(Frozen((2, "b"))) == Frozen((2, "b"))


def test_an_object_that_can_change_is_copied_each_time():
    holder, plain = Frozen([[1], ["a", [2]]]), Plain(1)
    first, _ = detach(holder), detach(plain)
    holder.part[0].append(3)
    holder.part[1][1].append(4)
    plain.part = 2
    assert first == Frozen([[1], ["a", [2]]])
    assert (detach(holder), detach(plain)) == (holder, plain)
