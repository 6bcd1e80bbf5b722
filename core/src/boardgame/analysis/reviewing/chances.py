"""Every seat's chance in the true position, with only what is still to come imagined."""

from random import Random

from boardgame.analysis.reviewing.budgets import Budget
from boardgame.analysis.reviewing.figures import Figure, Sample
from boardgame.bots.outlook import worths
from boardgame.bots.playouts import NO_LIMIT, Playouts
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.scripts import start_referee


class Forecast:
    """Plays positions out, and keeps each seat's mean result."""

    def __init__(self, plan: Plan, budget: Budget, slips: float, rng: Random) -> None:
        """`slips` is the share of a guide's moves that are made at random instead."""
        self.plan, self.budget, self.slips, self.rng = plan, budget, slips, rng
        self.samples = [Sample() for _ in plan.names]
        self.moves_made = 0
        self._advice: str | None = None  # the guide's move in the position at hand

    def at(self, referee: Referee, step: tuple[int, str] | None = None) -> list[Figure]:
        """Estimate a position; or, with a seat and its move, what that move was set to give."""
        seat, move = step or (referee.active[0], None)
        trials, decision = self._playouts(referee, seat)
        while self.budget.wants_more(self.samples, self.moves_made):
            self._play(trials, move or self._first_move(trials, decision))
        return [sample.figure for sample in self.samples]

    def before_the_deal(self) -> list[Figure]:
        """Estimate the game as it is set up afresh each time."""
        while self.budget.wants_more(self.samples, self.moves_made):
            dice = self.plan.fresh_dice(Random(self.rng.getrandbits(64)))
            referee = start_referee(self.plan, dice)
            if referee.turns.over:
                self._note(Playouts(Decision(referee, 0, [], 0)))
            else:
                trials, decision = self._playouts(referee, referee.active[0])
                self._play(trials, self._first_move(trials, decision))
        return [sample.figure for sample in self.samples]

    def _playouts(self, referee: Referee, seat: int) -> tuple[Playouts, Decision]:
        decision = Decision(referee, seat, referee.moves(seat), self.rng.getrandbits(BOT_SEED_BITS))
        trials = Playouts(decision)
        trials.see_all(self.slips)
        self._advice = ask_bot(trials.guide, decision) if trials.guide else None
        return trials, decision

    def _first_move(self, trials: Playouts, decision: Decision) -> str:
        """Return the guide's move; or, in a game with no bot of its own, the tree's."""
        if self._advice and self.rng.random() >= self.slips:
            return self._advice
        tree, moves, bot_seed = trials.tree, decision.moves, self.rng.getrandbits(BOT_SEED_BITS)
        if self._advice or not tree.root.tries:
            return moves[bot_seed % len(moves)]
        return tree.choose(tree.root, decision.seat, moves, bot_seed)

    def _play(self, trials: Playouts, move: str) -> None:
        trials.moves_left = NO_LIMIT
        trials.play(move, self.rng.getrandbits(64))
        self.moves_made += NO_LIMIT - trials.moves_left
        self._note(trials)

    def _note(self, trials: Playouts) -> None:
        found = worths(trials, list(range(len(self.samples))))
        for sample, worth in zip(self.samples, found, strict=True):
            sample.add(worth, trials.ended.turns.over)
