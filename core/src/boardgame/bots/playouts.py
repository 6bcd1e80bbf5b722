"""Playing an imagined match on from one move, to see how it turns out."""

from collections.abc import Sequence
from random import Random

from boardgame.bots.horizon import LONGEST_PLAYOUT, Horizon
from boardgame.bots.lead import chance_from_scores, finite, score_sign
from boardgame.bots.tree import Node, Tree
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import Bot, bot_names
from boardgame.play.loop import BOT_SEED_BITS, Chooser, run
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.standings import Score, rank_scores

BY_SIZE = ("highest", "lowest")  # the scorings under which a mean score tells what is best
SCORES_KEPT = 32
NO_LIMIT = 2**50
RANK_REWARD = 0.02  # so that a lost or endless game is still played with sense
LEAD_REWARD = 0.2  # the part of the reward that goes by the lead, in a playout that ends


def guide_of(plan: Plan) -> Bot | None:
    """Return the game's own `greedy`, if it has one."""
    default = plan.bot(bot_names(plan.registry, plan.game)[0])
    return default if default and default.own else None


class Playouts:
    """The playouts of one decision. A world is a seed for the imagined secrets and the dice.

    After its first move a playout follows the game's own `greedy`, here called the guide. With
    none, it follows the tree as far as that goes, and then plays at random.
    """

    def __init__(self, decision: Decision, moves_left: int = NO_LIMIT) -> None:
        self.real, self.seat = decision._referee, decision.seat
        self.ended = self.real  # where the last playout stopped
        self.moves_left = moves_left  # for all the playouts together
        plan = self.real.plan
        self.game = plan.game
        self.can_estimate = plan.estimate is not None
        self.most_moves: int = plan.game.horizon if self.can_estimate else LONGEST_PLAYOUT
        self.reward = plan.reward
        self.horizon: Horizon | None = None
        self.first_scores: list[Score] = []
        self.at_once: dict[str, float] = {}  # what each first move gains in lead by itself
        self.start: list[list[float]] = []  # the leads when the last playout began
        self.guide: Bot | None = guide_of(plan)
        self.sees_all, self.slips = False, 0.0
        self.tree = Tree(self.reward == "win")
        self.score_sign = 1  # whether a higher score is better
        if plan.game.reward == "score":
            self.score_sign = score_sign(plan, self.real.score(self.seat))
        self.sign = self.score_sign if self.reward == "score" else 1  # and a higher worth

    def may_stop_early(self, rng: Random) -> None:
        """Let playouts be judged by the lead. That ranks moves well, but gives no chances."""
        if not (self.can_estimate or self.guide) and self.real.plan.sides > 1:
            self.horizon = Horizon(self.real, self.seat, rng)
            self.moves_left -= min(self.horizon.moves_made, self.moves_left // 4)

    def see_all(self, slips: float) -> None:
        """Start from the true position, as only a review may. The guide slips this often."""
        self.sees_all = bool(self.real.sealed) or not self.real.is_seen_alike()
        self.slips = slips

    def node(self, move: str) -> Node:
        """Return a first move's node, which holds its results so far."""
        return self.tree.child(self.tree.root.replies_of(self.seat), move)

    def wins_at_once(self, move: str, world: int) -> bool:
        match = self.real.imagine(self.seat, self.real.plan.fresh_dice(Random(world)), False)
        match.play(self.seat, move)
        return match.turns.over and match.results()[self.seat].won == 1

    def play(self, move: str, world: int) -> float:
        """Make one playout that begins with this move, and return the seat's reward."""
        rng = Random(world)
        dice = self.real.plan.fresh_dice(rng)
        if self.sees_all:
            match = self.real.as_known_to_all(dice)
        else:
            match = self.real.imagine(self.seat, dice, self.guide is not None)
        self.ended = match
        last_round = match.turns._round if self.can_estimate else None
        self.start = self.horizon.leads(match) if self.horizon else []
        match.play(self.seat, move)
        if self.horizon and move not in self.at_once:
            self.at_once[move] = self.horizon.rewards(match, self.start)[self.seat] - 0.5
        if self.guide is None:
            return self.follow_tree(match, move, rng, last_round)
        made = self.finish(match, _Guided(match, self.guide, self.slips).choose, rng, last_round)
        rewards, wins = self.judge(match, [self.seat])
        # Only an immediate win counts as quick here. Other ties go to the game's own bot.
        self.moves_left -= 1 + made
        self.node(move).add(rewards[self.seat], 0.0 if made else wins[self.seat])
        return rewards[self.seat]

    def follow_tree(self, match: Referee, move: str, rng: Random, last_round: int | None) -> float:
        """Follow the tree to a move that is new, then play at random. The tree stops at an ask."""
        tree = self.tree
        path, line = [self.node(move)], _Line(self.seat, move)
        while tree.can_descend(path[-1]) and (seat := match.open_seat) is not None:
            moves = match.options(seat)
            if not moves:
                match.raise_stuck(seat)
            move = tree.choose(path[-1], seat, moves, rng.getrandbits(BOT_SEED_BITS))
            path.append(tree.child(path[-1].replies_of(seat), move))
            line.add(seat, move)
            match.play(seat, move)
        if self.horizon:
            length = len(path) + self.horizon.play_on(match, line.choose, rng, len(path))
        else:
            length = len(path) + self.finish(match, line.choose, rng, last_round)
        self.moves_left -= length
        rewards, wins = self.judge(match, list(range(match.table.seats)))
        for step, node in enumerate(path):
            seat = line.seats[step]
            node.add(rewards[seat], wins[seat] / (length - step))
        tree.share(path, line.seats, line.moves, rewards)
        return rewards[self.seat]

    def finish(self, match: Referee, chooser: Chooser, rng: Random, last_round: int | None) -> int:
        choosers = [chooser] * match.table.seats
        return run(match, choosers, rng.getrandbits, self.most_moves, last_round)

    def judge(self, match: Referee, seats: list[int]) -> tuple[list[float], list[float]]:
        """Return the reward and the share of the win, by seat. Only these seats' are worked out."""
        rewards, wins = [0.0] * match.table.seats, [0.0] * match.table.seats
        if self.can_estimate and not match.turns.over:
            for seat in seats:
                rewards[seat] = self.estimate(match, seat)
            return rewards, wins
        if self.horizon and not match.turns.over:
            return self.horizon.rewards(match, self.start), wins
        results = match.results()
        for seat in seats:
            result = results[seat]
            wins[seat] = result.won
            if self.reward == "score" and match.plan.scoring.name not in BY_SIZE:
                rewards[seat] = self.share_beaten(result.score)
            elif self.reward == "score":
                rewards[seat] = self.sign * finite(result.score[0])
            else:
                rewards[seat] = result.won + RANK_REWARD / result.rank
        if self.horizon:
            for seat, gain in enumerate(self.horizon.rewards(match, self.start)):
                rewards[seat] += LEAD_REWARD * (gain - 0.5)
        return rewards, wins

    def share_beaten(self, score: Score) -> float:
        """Judge a score against the first ones seen. That suits any scoring."""
        if len(self.first_scores) < SCORES_KEPT:
            self.first_scores.append(score)
        own, *others = rank_scores(self.real.plan, [score, *self.first_scores])
        return sum([(own < other) + (own <= other) for other in others]) / (2 * len(others))

    def estimate(self, match: Referee, seat: int) -> float:
        """Return the game's estimate. With opponents, estimated scores become chances to win."""
        if self.game.reward == self.reward:
            return finite(match.estimate(seat))
        return chance_from_scores(match, seat, self.score_sign)


class _Guided:
    """Has the guide choose each move of a playout."""

    def __init__(self, match: Referee, guide: Bot, slips: float) -> None:
        self.match, self.guide, self.slips = match, guide, slips

    def choose(self, seat: int, moves: Sequence[str], bot_seed: int) -> str:
        if self.slips and bot_seed < self.slips * 2**BOT_SEED_BITS:
            return moves[bot_seed % len(moves)]
        return ask_bot(self.guide, Decision(self.match, seat, list(moves), bot_seed))


class _Line:
    """The moves of a playout, and who made each."""

    def __init__(self, seat: int, move: str) -> None:
        self.seats, self.moves = [seat], [move]

    def add(self, seat: int, move: str) -> None:
        self.seats.append(seat)
        self.moves.append(move)

    def choose(self, seat: int, moves: Sequence[str], bot_seed: int) -> str:
        """Choose at random, and note the choice."""
        move = moves[bot_seed % len(moves)]
        self.seats.append(seat)
        self.moves.append(move)
        return move
