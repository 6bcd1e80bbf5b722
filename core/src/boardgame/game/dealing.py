"""Dealing items into hands at random, where some hands may not hold some items."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from boardgame.errors import PluginError
from boardgame.words import clip

Shuffle = Callable[[list[Any]], None]

PLAIN_TRIES = 6
MIXING_ROUNDS = 12


def deal(
    shuffle: Shuffle,
    items: Iterable[Any],
    sizes: Iterable[int],
    allowed: Callable[[int, Any], object] | None,
) -> list[list[Any]]:
    """Shuffle and deal until a deal is allowed. If none soon is, build one, and mix it well."""
    pack, sizes = sorted(items, key=repr), list(sizes)
    if any(size < 0 for size in sizes) or sum(sizes) > len(pack):
        raise PluginError(
            "deal() cannot make lists of {sizes} from {count:,} {count:item|items}.",
            sizes=clip(sizes),
            count=len(pack),
        )
    shuffle(pack)
    sizes.append(len(pack) - sum(sizes))  # the leftovers are one more hand, which takes anything
    holders = [hand for hand, size in enumerate(sizes) for _ in range(size)]  # by item
    if allowed:
        takers = [{h for h in range(len(sizes) - 1) if allowed(h, item)} for item in pack]
        holders = _allowed_holders(shuffle, holders, [t | {len(sizes) - 1} for t in takers], sizes)
    hands: list[list[Any]] = [[] for _ in sizes]
    for item, hand in zip(pack, holders, strict=True):
        hands[hand].append(item)
    return hands[:-1]


def _allowed_holders(
    shuffle: Shuffle, holders: list[int], takers: list[set[int]], sizes: list[int]
) -> list[int]:
    """Choose, for each item, a hand among those that may take it."""
    for _ in range(PLAIN_TRIES):
        if all(hand in hands for hand, hands in zip(holders, takers, strict=True)):
            return holders
        shuffle(holders)
    holders, order = _match(takers, sizes), list(range(len(takers)))
    for _ in range(MIXING_ROUNDS):  # allowed swaps move towards all deals being equally likely
        shuffle(order)
        for one, other in zip(order[::2], order[1::2], strict=False):
            if holders[one] in takers[other] and holders[other] in takers[one]:
                holders[one], holders[other] = holders[other], holders[one]
    return holders


def _match(takers: list[set[int]], sizes: list[int]) -> list[int]:
    """Place each item in turn, moving earlier ones along to other hands to make room."""
    hands: list[list[int]] = [[] for _ in sizes]
    for item in range(len(takers)):
        # By hand: the item that would enter it, and the hand that this item would leave.
        entering: dict[int, tuple[int, int | None]] = dict.fromkeys(takers[item], (item, None))
        queue = deque(sorted(entering))
        while queue and len(hands[queue[0]]) == sizes[queue[0]]:
            full = queue.popleft()
            for held in hands[full]:
                for other in sorted(takers[held] - entering.keys()):
                    entering[other] = (held, full)
                    queue.append(other)
        if not queue:
            raise PluginError(
                "deal() found no deal that fits `allowed`. It must allow the true deal."
            )
        hand: int | None = queue[0]
        while hand is not None:
            moved, left = entering[hand]
            hands[hand].append(moved)
            if left is not None:
                hands[left].remove(moved)
            hand = left
    holders = {item: hand for hand, items in enumerate(hands) for item in items}
    return [holders[item] for item in range(len(takers))]
