"""Whole matches between bots, with no record: the path that simulations take.

Per move it makes no hook call, formats nothing and copies nothing.
"""

from collections.abc import Sequence
from functools import partial

from attrs import define

from boardgame.analysis.simulation.measuring import Measures, Watch
from boardgame.bots.simple import random
from boardgame.errors import InputError, PluginError
from boardgame.game import Event
from boardgame.game.dice import plain_dice
from boardgame.match.match import Match
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import Bot
from boardgame.play.loop import Chooser, run
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.scripts import start_referee
from boardgame.play.seeds import seeded_rng
from boardgame.play.standings import Standing
from boardgame.plugins.parts import DiceKind, Observer


@define
class Outcome:
    over: bool
    moves: int
    standings: Sequence[Standing]  # by seat
    measures: Measures | None = None  # of a finished game, if they were asked for
    faults: Sequence[int] = ()  # the seat of each move that had to be made at random


class BotMatches:
    """Plays matches of one plan between bots. A seed gives the game that a `Match` would."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.dice, self.dice_plugin = plan.registry.find(DiceKind, plan.dice, plan.game.name)
        self.observed = plan.observed and bool(plan.registry.offers(Observer, plan.game.name))
        self.bots: list[Bot] = list(map(plan.thinker, plan.kinds, plan.names))
        if not self.dice.seeded:
            raise InputError(
                'The dice "{name}" need a person. Choose other dice.', name=self.dice.name
            )

    def play(self, seed: int, max_moves: int, metrics: bool = False) -> Outcome:
        if self.observed:
            match = self.begin(seed)
            faults = self.finish(match, max_moves)
            if metrics:
                outcome = self.measure_again(match)
            else:
                outcome = Outcome(match.over, match.played, match.course.referee.results())
        else:
            faults = []
            outcome = self._play_unobserved(seed, max_moves, metrics, faults)
        if faults:
            outcome.faults = faults
        return outcome

    def _play_unobserved(
        self, seed: int, max_moves: int, metrics: bool, faults: list[int]
    ) -> Outcome:
        try:
            referee = self._start(seed, counting=metrics)
            chosen: list[str] = []
            events = partial(self._events, referee, seed, chosen)

            def choose(seat: int, moves: Sequence[str], bot_seed: int) -> str:
                move = self._ask(Decision(referee, seat, [*moves], bot_seed, events), faults)
                chosen.append(move)
                return move

            if metrics:
                return self._measure(referee, seed, choose, max_moves)
            made = self._run(referee, seed, choose, max_moves)
            return Outcome(referee.turns.over, made, referee.results())
        except PluginError as error:
            error.blame(self.plan.plugin)
            raise

    def measure_again(self, match: Match) -> Outcome:
        """Measure a match from its moves, so that no bot thinks and no observer hears twice."""
        steps = [step for step in match.course.steps if self.bots[step.seat].choose is not random]
        choices = iter([step.move or "" for step in steps if step.choices > 1])
        referee = self._start(match.seed, counting=True)
        return self._measure(referee, match.seed, lambda *_: next(choices), match.played)

    def begin(self, seed: int) -> Match:
        """Start the same game as a recorded match."""
        return Match(self.plan, seed)

    def finish(self, match: Match, max_moves: int) -> list[int]:
        """Play a match to its end, and return the seat of each fault."""
        faults: list[int] = []
        while not match.over and match.played < max_moves:
            seat = match.active[0]
            match.play(seat, self._ask(match.decision(seat), faults))
        return faults

    def _ask(self, decision: Decision, faults: list[int]) -> str:
        move = ask_bot(self.bots[decision.seat], decision)
        if decision.fault is not None:
            faults.append(decision.seat)
        return move

    def _start(self, seed: int, counting: bool = False) -> Referee:
        dice = plain_dice(self.dice.make(seeded_rng(seed, "dice")), self.dice_plugin)
        is_random = all(bot.choose is random for bot in self.bots)
        return start_referee(self.plan, dice, None, counting, will_be_copied=not is_random)

    def _choosers(self, choose: Chooser) -> list[Chooser | None]:
        return [None if bot.choose is random else choose for bot in self.bots]

    def _run(self, referee: Referee, seed: int, choose: Chooser, most: int) -> int:
        return run(referee, self._choosers(choose), seeded_rng(seed, "bots").getrandbits, most)

    def _measure(self, referee: Referee, seed: int, choose: Chooser, most: int) -> Outcome:
        watch = Watch(referee)
        made = watch.run(self._choosers(choose), seeded_rng(seed, "bots").getrandbits, most)
        over, standings = referee.turns.over, referee.results()
        return Outcome(over, made, standings, watch.measures(standings) if over else None)

    def _events(self, referee: Referee, seed: int, chosen: list[str], seat: int) -> list[Event]:
        """Return a seat's events. None are kept until a bot asks, and the game is then replayed."""
        log = referee.table._log
        if log is None:
            log = self._reach(seed, chosen).course.log
            referee.listen(log)
        return log.heard[seat].copy()

    def _reach(self, seed: int, chosen: list[str]) -> Match:
        """Return the same game as a recorded match, at the choice that follows these."""
        match, choices = self.begin(seed), iter(chosen)
        while True:
            seat = match.active[0]
            asks = len(match.moves(seat)) > 1 and self.bots[seat].choose is not random
            if not (move := next(choices, "") if asks else match.think(seat)):
                return match
            match.play(seat, move)
