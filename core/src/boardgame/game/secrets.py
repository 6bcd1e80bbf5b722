"""The view and the imagined worlds of a state, from the piles and cups that lie in it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from boardgame.game.copying import COPIER, Copies
from boardgame.game.dice import Dice
from boardgame.game.piles import FOUND, READER, Cup, Pile, reader_of

_State = TypeVar("_State")


def view_of(state: _State, seat: int | None) -> _State:
    """Return a copy of the state with `None` for each card and die that the seat does not know."""
    return cast(_State, COPIER.copy(state, {READER: reader_of(seat)}))


def count_unknown(state: object, seat: int) -> int:
    """Count the cards in piles, and the dice in cups, that a seat does not know."""
    copies: Copies = {READER: reader_of(seat)}
    COPIER.copy(state, copies)
    return sum(found.count(None) for found in copies.get(FOUND, ()))


def imagined(state: _State, seat: int, dice: Dice) -> _State:
    """Return a copy in which all that the seat does not know is dealt and rolled afresh."""
    return _redealt(state, reader_of(seat), seat, dice)


def with_unseen_redealt(state: _State, seats: int, dice: Dice) -> _State:
    """Return a copy in which all that no player knows is dealt and rolled afresh."""
    return _redealt(state, sum([reader_of(seat) for seat in range(seats)]), 0, dice)


def _redealt(state: _State, reader: int, seat: int, dice: Dice) -> _State:
    copies: Copies = {}
    other = COPIER.copy(state, copies)
    packs: dict[Any, list[tuple[Pile[Any], list[Any]]]] = {}
    for found in copies.get(FOUND, ()):
        if isinstance(found, Cup):
            found._imagine(reader, dice)
        elif unknown := found._take_out_unknown(reader):
            packs.setdefault(found.pack, []).append((found, unknown))
    may_hold = getattr(other, "may_hold", None)  # it is asked while the unknown cards are out
    deals = [_deal(pack, seat, dice, may_hold) for pack in packs.values()]
    for pack, hands in zip(packs.values(), deals, strict=True):
        for (pile, _), cards in zip(pack, hands, strict=True):
            pile._fill(cards)
    return cast(_State, other)


def _deal(
    pack: list[tuple[Pile[Any], list[Any]]],
    seat: int,
    dice: Dice,
    may_hold: Callable[[int, Pile[Any], Any], object] | None,
) -> list[list[Any]]:
    def allowed(hand: int, card: Any) -> object:
        return may_hold is None or may_hold(seat, pack[hand][0], card)

    cards = [card for _, unknown in pack for card in unknown]
    return dice.deal(cards, [len(unknown) for _, unknown in pack], allowed if may_hold else None)
