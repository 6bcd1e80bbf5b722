"""Whole matches between bots, with no record: the path that simulations take.

Per move it makes no hook call, formats nothing and copies nothing.
"""

from collections.abc import Sequence
from functools import partial
from sys import maxsize

from attrs import define

from boardgame.analysis.simulation.measuring import Measures, Watch
from boardgame.analysis.simulation.opening import Choice, Opener, Opening
from boardgame.analysis.simulation.probing import open_match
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

CHOICES_IN_A_START = 4  # after the opening


@define
class Outcome:
    over: bool
    moves: int
    standings: Sequence[Standing]  # by seat
    measures: Measures | None = None  # of a finished game, if they were asked for
    faults: Sequence[int] = ()  # the seat of each move that had to be made at random
    choices: Sequence[Choice] = ()  # the bots' real ones, if they were asked for
    opening: Sequence[str] = ()
    first_drawn: Choice | None = None  # the opening's first random move
    start: tuple[str, ...] | None = None  # the first choices, if games are apt to repeat


class BotMatches:
    """Plays matches of one plan between bots. A seed gives the game that a `Match` would."""

    def __init__(self, plan: Plan, opening: Opening | None = None) -> None:
        self.plan, self.opening = plan, opening or Opening()
        self.dice, self.dice_plugin = plan.registry.find(DiceKind, plan.dice, plan.game.name)
        self.observed = plan.observed and bool(plan.registry.offers(Observer, plan.game.name))
        self.bots: list[Bot] = list(map(plan.thinker, plan.kinds, plan.names))
        self.may_repeat = not (
            self.opening.has_chance or any(b.choose is random for b in self.bots)
        )
        self.is_plain = not (self.opening.moves or self.may_repeat)
        if not self.dice.seeded:
            raise InputError(
                'The dice "{name}" need a person. Choose other dice.', name=self.dice.name
            )

    def play(
        self, seed: int, max_moves: int, metrics: bool = False, moves: bool = False
    ) -> Outcome:
        if self.observed:
            match = self.begin(seed)
            faults = self.finish(match, max_moves)
            if metrics or moves or not self.is_plain:
                outcome = self.measure_again(match, metrics, moves)
            else:
                outcome = Outcome(match.over, match.played, match.course.referee.results())
        else:
            faults = []
            outcome = self._play_unobserved(seed, max_moves, metrics, moves, faults)
        if faults:
            outcome.faults = faults
        return outcome

    def _play_unobserved(
        self, seed: int, max_moves: int, metrics: bool, moves: bool, faults: list[int]
    ) -> Outcome:
        try:
            referee = self._start(seed, counting=metrics)
            chosen: list[str] = []
            events = partial(self._events, referee, seed, chosen)

            def choose(seat: int, legal: Sequence[str], bot_seed: int) -> str:
                move = self._ask(Decision(referee, seat, [*legal], bot_seed, events), faults)
                chosen.append(move)
                return move

            if metrics or moves or not self.is_plain:
                watch = Watch(referee, Opener(self.opening), metrics, moves)
                return self._measure(watch, seed, choose, chosen, max_moves)
            next_seed = seeded_rng(seed, "bots").getrandbits
            made = run(referee, self._choosers(choose), next_seed, max_moves)
            return Outcome(referee.turns.over, made, referee.results())
        except PluginError as error:
            error.blame(self.plan.plugin)
            raise

    def measure_again(self, match: Match, metrics: bool, moves: bool) -> Outcome:
        """Measure a match from its moves, so that no bot thinks and no observer hears twice."""
        watch = Watch(self._start(match.seed, metrics), Opener(self.opening), metrics, moves)
        steps = match.course.steps
        chosen: list[str] = []

        def choose(seat: int, legal: Sequence[str], bot_seed: int) -> str:
            chosen.append(steps[watch.made].move or "")
            return chosen[-1]

        watch.stays = True
        return self._measure(watch, match.seed, choose, chosen, match.played)

    def begin(self, seed: int) -> Match:
        """Start the same game as a recorded match."""
        return Match(self.plan, seed)

    def finish(self, match: Match, max_moves: int) -> list[int]:
        """Play a match to its end, and return the seat of each fault."""
        faults: list[int] = []
        open_match(match, self.opening, max_moves)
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

    def _measure(
        self, watch: Watch, seed: int, choose: Chooser, chosen: list[str], most: int
    ) -> Outcome:
        referee, opener = watch.referee, watch.opener
        choosers, next_seed = self._choosers(choose), seeded_rng(seed, "bots").getrandbits
        made = watch.run(choosers, next_seed, most)
        if not watch.stays:
            made += run(referee, choosers, next_seed, most - made)
        outcome = Outcome(referee.turns.over, made, referee.results(), choices=watch.kept)
        outcome.opening, outcome.first_drawn = opener.made, opener.first_drawn
        if outcome.over and watch.follows_lead:
            outcome.measures = watch.measures(outcome.standings)
        if self.may_repeat:
            outcome.start = (*opener.made, *chosen[:CHOICES_IN_A_START])
        return outcome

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
        open_match(match, self.opening, maxsize)
        while True:
            seat = match.active[0]
            asks = len(match.moves(seat)) > 1 and self.bots[seat].choose is not random
            if not (move := next(choices, "") if asks else match.think(seat)):
                return match
            match.play(seat, move)
