"""`check`: plays many matches under the probes, until its budget of work is spent."""

import warnings
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count, cycle
from os import PathLike
from random import Random

from attrs import evolve, frozen

from boardgame.engine import Engine, SetupSource
from boardgame.game import Game
from boardgame.inputs.paths import user_path
from boardgame.inputs.values import checked_count, checked_effort
from boardgame.play.plan import make_plan
from boardgame.play.scripts import ScriptReferee
from boardgame.play.seeds import checked_seed
from boardgame.plugins.parts import DiceKind
from boardgame.testing import copies, hash_order, probes, promises, replays, screens
from boardgame.testing.carrying import carried_secrets
from boardgame.testing.exemptions import Exemptions
from boardgame.testing.leaks import Leaks
from boardgame.testing.leaving import Leaving
from boardgame.testing.notes import Notes
from boardgame.testing.packs import Packs
from boardgame.testing.parts import Experiments
from boardgame.testing.promises import Fault, definition
from boardgame.testing.reporting import broken_promise
from boardgame.testing.resigning import Resignations
from boardgame.testing.scripted import find
from boardgame.testing.shrinking import Shrinker
from boardgame.testing.shuffling import shuffled_lists
from boardgame.testing.strategies import Strategy, make_strategies
from boardgame.testing.trial import Context, Scenario, Trial

MAX_MOVES = 20_000

# At an effort of 1:
CLOSE_WORK, CLOSE_MATCHES = 3_000_000, 150
QUICK_WORK, QUICK_MATCHES = 1_000_000, 600
LEAK_WORK = 1_000_000
STRATEGIES = 100
HASH_ORDER_STEPS = 1000
AWAIT_VISITS = 12  # to each await of a script, after which only some visits are looked at

LONG_TURN = 4  # steps
MATCH_WORK = 1_000_000  # after which a match is merely played to its end
DEEP_WORK = 250  # what each move earns towards the costly probes


class LeakWarning(UserWarning):
    """A player or a bot may be able to read a secret, but `check` cannot prove it."""


@frozen
class Report:
    """This tells what a check that passed has done, what it suspects, and what it noticed."""

    matches: int
    moves: int
    warnings: tuple[str, ...]
    notes: tuple[str, ...]


def check(
    game: str | Game,
    players: int | None = None,
    *,
    setup: SetupSource = None,
    preset: str | None = None,
    changes: Sequence[str] = (),
    effort: float = 1,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    save: str | PathLike[str] | None = None,
    engine: Engine | None = None,
) -> Report:
    """Test a game against the engine's contract, or raise `BrokenPromise`.

    It covers every player count and preset, less those that the arguments rule out, under the
    house rules that they name. A leak that is only suspected is a warning, in the report and as a
    `LeakWarning`.
    """
    __tracebackhide__ = True  # pytest shows the report alone
    effort, max_moves = checked_effort(effort), checked_count("max_moves", max_moves)
    save = None if save is None else user_path(save)
    engine, name = find(game, engine)
    checker = _Checker(engine, name, effort, checked_seed(seed), max_moves)
    checker.make_scenarios(players, setup, preset, changes)
    fault = checker.find_fault()
    if fault:
        raise broken_promise(fault, save)
    checker.exemptions.refuse_unknown()
    leaks = checker.leaks.found()
    if leaks and leaks[0].is_proven:
        raise broken_promise(evolve(leaks[0].fault, shrinks=False), save)
    found = tuple(leak.fault.detail for leak in leaks)
    for warning in found:
        warnings.warn(warning, LeakWarning, stacklevel=2)
    context = checker.context
    noticers = checker.packs, context.picks, context.resignations
    notes = (*checker.notes, *checker.noticed, *(note for one in noticers for note in one.notes()))
    return Report(checker.matches, checker.moves, found, notes)


class _Checker:
    def __init__(self, engine: Engine, name: str, effort: float, seed: int, max_moves: int) -> None:
        self.engine, self.game = engine, engine.game(name)
        self.effort, self.seed, self.max_moves = effort, seed, max_moves
        self.context, self.noticed = Context(engine, Resignations(max_moves)), Notes()
        self.exemptions = Exemptions(self.game)
        self.leaks = Leaks(self.game, self.context, self.exemptions)
        self.leaving, self.packs = Leaving(), Packs()
        self.hunts = self.game.can_imagine and not self.game.once_public
        self.visits: Counter[object] = Counter()  # by await
        self.rng = Random(seed)
        self.scenarios: list[Scenario] = []
        self.strategies: list[Strategy] = []
        self.remembered: list[Trial] = []
        self.notes: list[str] = []
        self.matches = self.moves = 0
        self.began = 0  # the work that was done before this match
        self.credit = 0  # the work that costly probes may still spend in it

    def make_scenarios(
        self, players: int | None, setup: SetupSource, preset: str | None, changes: Sequence[str]
    ) -> None:
        """Make one scenario for each preset, and each number of players that it suits."""
        engine, name, (fewest, most) = self.engine, self.game.name, self.game.players
        is_chosen = preset or changes or setup is not None
        presets = [preset] if is_chosen else [None, *engine.presets(name)]
        engine.settings(name)
        self.game.read_rules()
        for one in presets:
            chosen, parts = engine.setup_and_parts(name, setup, preset=one, changes=changes)
            if not engine.registry.find(DiceKind, parts.get("dice", "fair"), name)[0].seeded:
                self.notes.append(
                    f'Fair dice stood in for "{parts.pop("dice")}", which have no seed.'
                )
            counts = [*range(fewest, most + 1)] if players is None else [players]
            suited = [seats for seats in counts if self.game._suits(chosen, seats)]
            # Settings that suit none of them are refused, unless they are a preset not asked for.
            for seats in suited or ([] if players and one != preset else counts):
                plan = make_plan(engine.registry, name, seats, setup=chosen, **parts)
                self.scenarios.append(Scenario(plan, self.seed, one))
        if not self.game.can_imagine:
            self.notes.append("The game has no imagine(), so no bot can look ahead in it.")

    def find_fault(self) -> Fault | None:
        wanted = max(10, int(STRATEGIES * min(self.effort, 10)))
        self.strategies = make_strategies(wanted, self.seed)
        with self.context.watchdog:
            try:
                self.open_each()
                self.play_many(CLOSE_WORK, CLOSE_MATCHES, closely=True)
                self.play_many(QUICK_WORK, QUICK_MATCHES, closely=False)
                for scenario, picker in self.leaving.matches():
                    Trial(scenario, self.context).play_out(
                        picker, [probes.invariants], [probes.answers]
                    )
                experiments = Experiments(self.scenarios, self.play_plainly)
                self.notes += experiments.notes()
            except Fault as fault:
                shrinker = Shrinker(self.in_real_play(fault) or fault, self.context)
                return shrinker.shrink(self.scenarios, self.strategies)
            self.leaks.hunt(LEAK_WORK * self.effort)
        try:
            if not hash_order.compare(self.remembered, self.effort):
                self.notes.append(
                    "Another process cannot import the game, so it was not tried there for a "
                    "dependence on the order of sets."
                )
        except Fault as fault:
            return fault
        return None

    def in_real_play(self, fault: Fault) -> Fault | None:
        """For a fault first met in an imagined match, find the same failing line in a real one.

        If there is one, `imagine` or the bot only happened to get there first.
        """
        if fault.error and fault.promise in (promises.IMAGINES, promises.EXTRAS):
            try:
                self.play_many(QUICK_WORK, QUICK_MATCHES, closely=False)
            except Fault as real:
                return real if real.lines[-1:] == fault.lines[-1:] else None
        return None

    def open_each(self) -> None:
        """Start each scenario with several seeds. A game may refuse one, with an `InputError`."""
        for scenario in self.scenarios.copy():
            try:
                states = [self.opening(scenario)]
            except Fault as fault:
                if not (fault.refused and len(self.scenarios) > 1):
                    raise fault.refused or fault from None
                self.scenarios.remove(scenario)
                seats = len(scenario.plan.names)
                self.notes.append(f"Left out, with {seats} playing: {fault.detail}")
                continue
            states += [self.opening(evolve(scenario, seed=scenario.seed + n)) for n in (1, 2, 3)]
            self.context.snapshots.find_constants(*states[:2])

    def opening(self, scenario: Scenario) -> object:
        trial = Trial(scenario, self.context)
        trial.play_out(lambda _: None)
        return trial.referee.state

    def play_many(self, work: int, matches: int, closely: bool) -> None:
        """Every scenario is played closely at least twice: to its end, and with forfeits."""
        limit, least = (
            self.context.work + work * self.effort,
            2 * len(self.scenarios) if closely else 0,
        )
        for number, scenario, strategy in zip(
            count(), cycle(self.scenarios), cycle(self.strategies)
        ):
            if number >= least and (self.context.work > limit or number >= matches * self.effort):
                return
            lap = number // len(self.scenarios)
            if lap == 0 and closely:
                strategy = Strategy()
            elif lap == 1 and closely:  # soon enough that any game gets to them
                early = tuple((at % 6, who) for at, who in strategy.forfeits)
                strategy = evolve(strategy, forfeits=early)
            elif lap % 2 == 0:
                strategy = evolve(strategy, forfeits=(), length=strategy.length if lap % 4 else 0)
            plan = evolve(scenario.plan, first=strategy.first % len(scenario.plan.names))
            self.play(Scenario(plan, self.seed + self.matches, scenario.preset), strategy, closely)

    def play(self, scenario: Scenario, strategy: Strategy, closely: bool) -> None:
        trial = Trial(scenario, self.context)
        self.began, self.credit = self.context.work, 0
        each = [probes.invariants, self.look_closely] if closely else [probes.invariants]
        afterwards = [self.has_ended, self.noticed.note_match, self.leaks.note_match]
        afterwards += [replays.again] if closely else []
        if closely and self.hunts and not self.game.writes_view:
            afterwards.append(partial(shuffled_lists, self.exemptions))
        trial.play_out(strategy.picker(scenario.seed, self.max_moves), each, afterwards)
        self.matches, self.moves = self.matches + 1, self.moves + len(trial.steps)
        remembered = sum(len(t.moments) for t in self.remembered)
        if closely and remembered < HASH_ORDER_STEPS * self.effort:
            self.remembered.append(trial)

    def play_plainly(self, scenario: Scenario) -> Trial:
        """Play a whole match at random. It is not counted, and only the cheapest probes run."""
        trial, picker = (
            Trial(scenario, self.context),
            Strategy().picker(scenario.seed, self.max_moves),
        )
        trial.play_out(picker, [probes.invariants], [self.has_ended, probes.answers])
        return trial

    def look_closely(self, trial: Trial) -> None:
        """Run the cheap probes, and the costly ones if they are due or the moment is a new kind."""
        referee = trial.referee
        if self.context.work - self.began < MATCH_WORK and len(trial.moments) == len(trial.steps):
            trial.run(probes.answers, replays.remember)
            self.credit += DEEP_WORK
        elif not referee.turns.over:
            return
        moves = [move for seat in referee.active for move in trial.moves(seat)]
        self.noticed.most_moves = max(self.noticed.most_moves, len(moves))
        verbs = frozenset(move.split(" ")[0].strip("0123456789") for move in moves)
        self.leaving.note(trial, verbs)
        self.look_at_the_await(trial)
        kind = (
            verbs,
            trial.awaiting(),
            frozenset(event.template for event in trial.new_events()[-1:]),
            bool(referee.leavers),
            bool(referee.sealed),
        )
        self.context.tried[kind] += 1
        is_new = self.context.tried[kind] == 1 and len(self.context.tried) < 60
        if is_new or self.credit >= 0 or referee.turns.over:
            before = self.context.work
            trial.run(probes.answers, probes.consistency, screens.screens, probes.extras)
            trial.run(copies.copies, copies.every_move, copies.imagined_states)
            trial.run(probes.bots, self.exemptions.note_fields, self.packs.note)
            self.credit -= self.context.work - before

    def look_at_the_await(self, trial: Trial) -> None:
        """Look for a carried secret at the first visits, and ever more seldom in all the matches.

        Short turns are counted apart, since random play may seldom have one, such as a true claim.
        """
        if self.hunts and isinstance(trial.referee, ScriptReferee):
            place = trial.awaiting(), min(len(trial.referee.journal), LONG_TURN)
            self.visits[place] += 1
            if self.rng.random() * self.visits[place] < AWAIT_VISITS * max(self.effort, 1):
                trial.run(partial(carried_secrets, self.exemptions))

    def has_ended(self, trial: Trial) -> None:
        if not trial.referee.turns.over:
            raise Fault(
                promises.ENDS,
                f"random play has not finished in {self.max_moves:,} moves. Call table.end() when "
                "the game is won, drawn or stuck, and limit the turns of one that can go round in "
                "circles. If it is merely long, raise --max-moves.",
                definition(trial.own("play")),
                shrinks=False,
            )
