"""The tree of replies that `search` grows in a game with no `greedy` of its own.

A move that is good later is often good now. So a playout counts for the move that it made, and
also, for less, for each move that the same seat made further on. This is known as RAVE.
"""

from collections.abc import Sequence
from math import sqrt

EXPLORATION = 0.2  # as a part of the range of the rewards
MOST_SHARED = 30.0  # the shared playouts together weigh at most this many of a move's own
MOST_NODES = 500_000  # about 60 MB


class Node:
    """A move, and how it has done for the seat that made it."""

    __slots__ = ("replies", "shared_total", "shared_tries", "total", "tries", "win_speed")

    def __init__(self) -> None:
        self.tries = 0
        self.total = 0.0
        self.win_speed = 0.0  # the sum, over its wins, of 1 / the moves that the win took
        self.shared_tries = 0  # playouts in which the seat made the move, here or later
        self.shared_total = 0.0
        self.replies: dict[int, dict[str, Node]] | None = None  # by seat

    def add(self, reward: float, win_speed: float) -> None:
        self.tries += 1
        self.total += reward
        self.win_speed += win_speed

    def wins_at_once(self) -> bool:
        """Whether it has won on the spot each time that it was tried."""
        return self.tries > 0 and self.win_speed == self.tries

    def value(self, prior: float) -> float:
        """Return the mean reward, blended with the shared playouts while it has few of its own."""
        shared = self.shared_tries + 1.0
        weight = MOST_SHARED / (MOST_SHARED + shared)
        return (self.total + weight * (self.shared_total + prior)) / (self.tries + weight * shared)

    def replies_of(self, seat: int) -> "dict[str, Node]":
        if self.replies is None:
            self.replies = {}
        if seat not in self.replies:
            self.replies[seat] = {}
        return self.replies[seat]


class Tree:
    def __init__(self, plays_to_win: bool) -> None:
        self.root = Node()
        self.size = 0
        self.plays_to_win = plays_to_win  # and not for a score
        self.lowest = self.highest = 0.0  # of the rewards seen

    def prior(self) -> float:
        """Return the value that is assumed for a move that has not been tried."""
        return (self.lowest + self.highest) / 2

    def can_descend(self, node: Node) -> bool:
        return node.tries > 0 and (node.replies is not None or self.size < MOST_NODES)

    def child(self, replies: dict[str, Node], move: str) -> Node:
        node = replies.get(move)
        if node is None:
            node = replies[move] = Node()
            self.size += 1
        return node

    def choose(self, node: Node, seat: int, moves: Sequence[str], seed: int) -> str:
        """Choose the reply to try next: the best so far, with a bonus for those tried least."""
        replies, prior = node.replies_of(seat), self.prior()
        # Square roots come out the same on every machine, which logarithms need not.
        bonus = EXPLORATION * (self.highest - self.lowest) * sqrt(sqrt(node.tries - 1))
        start = seed % len(moves)  # ties go to the first from here
        best, highest = "", 0.0
        for move in [*moves[start:], *moves[:start]]:
            reply = replies.get(move)
            if reply is None:
                promise = prior + bonus
            elif self.plays_to_win and reply.wins_at_once():
                return move
            else:
                promise = reply.value(prior) + bonus / sqrt(reply.tries + 1)
            if promise > highest or not best:
                best, highest = move, promise
        return best

    def share(
        self, path: list[Node], seats: list[int], moves: list[str], rewards: list[float]
    ) -> None:
        """Credit a playout, at each step of its path, to the moves that the seat made from there.

        A move counts only for whoever made it first: a second disc in a column is another move.
        """
        if not self.root.tries:
            self.lowest = self.highest = rewards[0]
        self.root.tries += 1
        self.lowest = min(self.lowest, min(rewards))
        self.highest = max(self.highest, max(rewards))
        made_first_by: dict[str, int] = {}
        for step in range(len(moves) - 1, -1, -1):
            seat = made_first_by[moves[step]] = seats[step]
            if step < len(path):
                parent = path[step - 1] if step else self.root
                self.credit(parent.replies_of(seat), seat, made_first_by, rewards[seat])

    def credit(
        self, replies: dict[str, Node], seat: int, made_first_by: dict[str, int], reward: float
    ) -> None:
        for move, mover in made_first_by.items():
            if mover == seat and (move in replies or self.size < MOST_NODES):
                node = self.child(replies, move)
                node.shared_tries += 1
                node.shared_total += reward
