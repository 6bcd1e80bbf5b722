"""The bot `search`: Monte Carlo search over imagined matches.

The moves race in heats, and the worse half drops out after each. Within a heat all moves are
tried in the same imagined worlds, with the same dice, so that luck cancels out. After its first
move a playout follows the game's own `greedy`. With none, it follows a tree of the replies that
have done well so far, and then plays at random. Of moves that do equally well, it takes
the one that wins soonest. Short of a win at once, a game's own `greedy` breaks such ties better.
"""

from collections.abc import Sequence
from functools import partial
from math import ceil, log, log2, sqrt
from random import Random

from attrs import define, field

from boardgame.game import Dice
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import bot_names
from boardgame.play.loop import Chooser, run
from boardgame.play.referee import Referee
from boardgame.play.standings import rank_scores

PLAYOUTS = 600
LONGEST_PLAYOUT = 1000
_EXPLORATION = 0.7
_LARGEST_REWARD = 1e100


@define
class _Node:
    """A move in the tree, and how it has done for the seat that made it."""

    tries: int = 0
    total: float = 0.0
    haste: float = 0.0  # of a first move: each win, divided by the moves that it took
    offered: int = 1  # how often it was legal when its parent was reached
    replies: dict[tuple[int, str], "_Node"] = field(factory=dict)


def search(decision: Decision, playouts: int = PLAYOUTS) -> str:
    searcher = _Searcher(decision)
    racing = list(decision.moves)
    decision.rng.shuffle(racing)
    if searcher.guide:  # it breaks ties
        racing.sort(key=searcher.guide(decision).__ne__)
    del racing[playouts:]
    nodes = {move: _Node() for move in racing}
    while len(racing) > 1 and playouts >= len(racing):
        worlds = max(1, playouts // ceil(log2(len(racing))) // len(racing))
        for _ in range(worlds):
            world = decision.rng.getrandbits(64)
            for move in racing:
                searcher.try_move(move, nodes[move], Random(world))
        playouts -= worlds * len(racing)
        racing.sort(key=lambda move: (-nodes[move].total, -nodes[move].haste))
        del racing[ceil(len(racing) / 2) :]
    return racing[0]


class _Searcher:
    def __init__(self, decision: Decision) -> None:
        self.real, self.seat = decision._referee, decision.seat
        plan = self.real.plan
        self.game = plan.game
        default = plan.bot(bot_names(plan.registry, plan.game)[0])
        self.guide = partial(ask_bot, default) if default and default.own else None
        self.lowest, self.highest = 0.0, 1.0  # the range of the rewards seen
        self.sign = 1
        if self.game.reward == "score":
            rest = self.real.score(self.seat)[1:]
            less, more = rank_scores(plan, [(0, *rest), (1, *rest)])
            self.sign = 1 if more <= less else -1

    def try_move(self, move: str, node: _Node, rng: Random) -> None:
        world = self.real.imagine(self.seat, Dice(rng))
        last_round = world.turns._round if self.game.estimate else None
        world.play(self.seat, move)
        path = [(self.seat, node)]
        if not self.guide:
            self.descend(world, path, rng)
        most = self.game.horizon if self.game.estimate else LONGEST_PLAYOUT
        choosers = [self.chooser(world)] * world.table.seats
        moves = len(path) + run(world, choosers, rng.getrandbits, most, last_round)
        if world.turns.over and (moves == 1 or not self.guide):
            node.haste += world.results()[self.seat].won / moves
        rewards = self.rewards(world, {seat for seat, _ in path})
        for seat, step in path:
            step.tries += 1
            step.total += rewards[seat]

    def chooser(self, world: Referee) -> Chooser | None:
        if (guide := self.guide) is None:
            return None
        return lambda seat, moves, bot_seed: guide(Decision(world, seat, list(moves), bot_seed))

    def descend(self, world: Referee, path: list[tuple[int, _Node]], rng: Random) -> None:
        """Follow the tree to a move not tried before. It stops at an ask: answers are secret."""
        node = path[0][1]
        while node.tries and not world.turns._needs_settling:
            seat = world.turns.current
            move = self.reply(node, seat, world.moves(seat), rng)
            node = node.replies.setdefault((seat, move), _Node())
            path.append((seat, node))
            world.play(seat, move)

    def reply(self, node: _Node, seat: int, moves: Sequence[str], rng: Random) -> str:
        if untried := [move for move in moves if (seat, move) not in node.replies]:
            return untried[int(rng.random() * len(untried))]
        reach = _EXPLORATION * (self.highest - self.lowest)

        def upper_bound(move: str) -> float:
            reply = node.replies[seat, move]
            reply.offered += 1
            return reply.total / reply.tries + reach * sqrt(log(reply.offered) / reply.tries)

        return max(moves, key=upper_bound)

    def rewards(self, world: Referee, seats: set[int]) -> dict[int, float]:
        if self.game.estimate and not world.turns.over:
            rewards = {seat: _finite(world.estimate(seat)) for seat in seats}
        elif self.game.reward == "score":
            rewards = {seat: self.sign * _finite(world.score(seat)[0]) for seat in seats}
        else:
            # A little for the rank, so that a lost or endless game is still played with sense.
            results = world.results()
            rewards = {seat: results[seat].won + 0.02 / results[seat].rank for seat in seats}
        self.lowest = min(self.lowest, *rewards.values())
        self.highest = max(self.highest, *rewards.values())
        return rewards


def _finite(reward: float) -> float:
    """A reward that can be summed: infinities of both signs would add up to NaN."""
    return max(-_LARGEST_REWARD, min(reward, _LARGEST_REWARD))
