"""Picking a few moves to race out of very many sets, such as the ways to pass three cards.

There are far fewer items than sets of them, so the playouts are credited to the items.
"""

from math import fsum
from random import Random

from boardgame.bots.playouts import Playouts

GROUP = 8  # moves that are compared in one world
DOUBT = 16  # an item starts as if it had made no difference in this many playouts
TRUST = 0.3  # the head start of an item that the guide chose, as a part of the usual luck

Item = tuple[int, str]  # the place of a word in a move, and the word or one item of its set


def items_of(move: str) -> list[Item]:
    return [(place, item) for place, word in enumerate(move.split(" ")) for item in word.split("+")]


class Items:
    """Tracks how much better than their group the moves with each item have done."""

    def __init__(self, moves: list[str], advice: str | None) -> None:
        self.of_move = {move: items_of(move) for move in moves}
        self.advised = set(items_of(advice) if advice else [])
        self.tries: dict[Item, int] = {}
        self.gains: dict[Item, float] = {}
        self.playouts = 0
        self.luck = 0.0  # the sum of how far each playout fell from its group's mean

    def learn(self, group: list[str], rewards: list[float]) -> None:
        mean = fsum(rewards) / len(rewards)  # sum() rounds differently from Python 3.12 on
        for move, reward in zip(group, rewards, strict=True):
            self.playouts += 1
            self.luck += abs(reward - mean)
            for item in self.of_move[move]:
                self.tries[item] = self.tries.get(item, 0) + 1
                self.gains[item] = self.gains.get(item, 0.0) + reward - mean

    def promise(self, move: str) -> float:
        head_start = TRUST * self.luck / self.playouts if self.luck else 1.0
        total = 0.0
        for item in self.of_move[move]:
            gain = self.gains.get(item, 0.0) + (DOUBT * head_start if item in self.advised else 0.0)
            total += gain / (self.tries.get(item, 0) + DOUBT)
        return total


def shortlist(
    playouts: Playouts, moves: list[str], advice: str | None, size: int, budget: int, rng: Random
) -> list[str]:
    """Return the `size` moves whose items do best. Each stage samples from fewer of the best."""
    items = Items(moves, advice)
    ranked = sorted(moves, key=items.promise, reverse=True)
    widths = [len(moves)]
    while widths[-1] > 4 * max(size, GROUP):
        widths.append(widths[-1] // 2)
    moves_a_stage = playouts.moves_left // 3 // len(widths)  # the race needs the rest
    for stage, width in enumerate(widths):
        enough = playouts.moves_left - moves_a_stage
        for _ in range(budget // (len(widths) - stage) // GROUP):
            if playouts.moves_left < enough:
                break
            group, world = rng.sample(ranked[:width], GROUP), rng.getrandbits(64)
            items.learn(group, [playouts.play(move, world) for move in group])
            budget -= GROUP
        ranked.sort(key=items.promise, reverse=True)
    return ranked[:size]
