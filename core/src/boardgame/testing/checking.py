"""`check`: many matches under many probes, for as long as its measure of work lasts."""

import warnings
from itertools import count, cycle
from os import PathLike

from attrs import evolve, frozen

from boardgame.engine import Engine, SetupSource
from boardgame.errors import InputError
from boardgame.game.game import Game
from boardgame.play.plan import make_plan
from boardgame.play.seeds import checked_seed
from boardgame.testing import copies, elsewhere, probes, promises, repeats
from boardgame.testing.leaks import Leaks
from boardgame.testing.promises import Fault, definition
from boardgame.testing.scripts import find
from boardgame.testing.shrinking import Shrinker
from boardgame.testing.slips import Slips
from boardgame.testing.telling import broken_promise
from boardgame.testing.trial import Bench, Deal, Trial
from boardgame.testing.whims import Whim, make_up

MAX_MOVES = 20_000
MOST_EFFORT = 1000

# At an effort of 1:
CLOSE_WORK, CLOSE_MATCHES = 3_000_000, 150
QUICK_WORK, QUICK_MATCHES = 1_000_000, 600
WHIMS = 100
STEPS_ELSEWHERE = 1000

MATCH_WORK = 1_000_000  # after which a match is merely played to its end
DEEP_WORK = 250  # what each move earns towards the costly probes


class LeakWarning(UserWarning):
    """A bot could read a secret."""


@frozen
class Report:
    """What a check that passed has done. `notes` tell what it could not do, and likely slips."""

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
    effort: float = 1,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    save: str | PathLike[str] | None = None,
    engine: Engine | None = None,
) -> Report:
    """Test a game against the engine's contract, or raise `BrokenPromise`.

    It covers every player count and preset, less those that `players`, `setup` and `preset` rule
    out. A leak to bots is a warning, in the report and through Python's `warnings`.
    """
    __tracebackhide__ = True  # pytest shows the report alone
    if not 0 < effort <= MOST_EFFORT:
        raise InputError("The effort is more than 0, and at most {most:,}.", most=MOST_EFFORT)
    engine, name = find(game, engine)
    checker = _Checker(engine, name, effort, checked_seed(seed), max_moves)
    checker.seat(players, setup, preset)
    fault = checker.find_fault()
    if fault:
        raise broken_promise(fault, save)
    found = tuple(checker.leaks.warnings())
    for warning in found:
        warnings.warn(warning, LeakWarning, stacklevel=2)
    notes = (*checker.notes, *checker.slips.notes(checker.game, checker.bench))
    return Report(checker.matches, checker.moves, found, notes)


class _Checker:
    def __init__(self, engine: Engine, name: str, effort: float, seed: int, max_moves: int) -> None:
        self.engine, self.game = engine, engine.game(name)
        self.effort, self.seed, self.max_moves = effort, seed, max_moves
        self.bench, self.leaks, self.slips = Bench(engine), Leaks(), Slips()
        self.deals: list[Deal] = []
        self.whims: list[Whim] = []
        self.remembered: list[Trial] = []
        self.notes: list[str] = []
        self.matches = self.moves = 0
        self.began = self.credit = 0  # the work at this match's start, and that due to deep probes

    def seat(self, players: int | None, setup: SetupSource, preset: str | None) -> None:
        """One deal for each player count and preset."""
        engine, name, (fewest, most) = self.engine, self.game.name, self.game.players
        presets = [preset] if preset or setup is not None else [None, *engine.presets(name)]
        engine.settings(name)
        self.game._read_rules()
        for one in presets:
            chosen = engine.setup(name, setup, preset=one)
            for seats in range(fewest, most + 1) if players is None else [players]:
                self.deals.append(
                    Deal(make_plan(engine._registry, name, seats, setup=chosen), self.seed, one)
                )
        if not self.game._can_imagine:
            self.notes.append("The game has no imagine(), so no bot can look ahead in it.")

    def find_fault(self) -> Fault | None:
        self.whims = make_up(max(10, int(WHIMS * min(self.effort, 10))), self.seed)
        with self.bench.watchdog:
            try:
                self.open_each()
                self.play_many(CLOSE_WORK, CLOSE_MATCHES, closely=True)
                self.play_many(QUICK_WORK, QUICK_MATCHES, closely=False)
            except Fault as fault:
                return Shrinker(fault, self.bench).shrink(self.deals, self.whims)
        try:
            if not elsewhere.compare(self.remembered, self.effort):
                self.notes.append(
                    "Another process cannot import the game, so it was not tried there for a "
                    "dependence on the order of sets."
                )
        except Fault as fault:
            return fault
        return None

    def open_each(self) -> None:
        """Start each deal with several seeds. A game may refuse one, with an `InputError`."""
        for deal in self.deals.copy():
            try:
                Trial(deal, self.bench).play_out(lambda _: None, ())
            except Fault as fault:
                if not (fault.refused and len(self.deals) > 1):
                    raise fault.refused or fault from None
                self.deals.remove(deal)
                seats = len(deal.plan.names)
                self.notes.append(f"Left out, with {seats} playing: {fault.detail}")
                continue
            trials = [Trial(evolve(deal, seed=deal.seed + n), self.bench) for n in range(4)]
            for trial in trials:
                trial.play_out(lambda _: None, ())
            states = [trial.referee.state for trial in trials]
            self.bench.portraits.learn(*states[:2])
            self.leaks.openings[deal.preset, len(deal.plan.names)] = states

    def play_many(self, work: int, matches: int, closely: bool) -> None:
        """Every deal is played closely at least twice: to its end, and with forfeits."""
        limit, least = self.bench.work + work * self.effort, 2 * len(self.deals) * closely
        for number, deal, whim in zip(count(), cycle(self.deals), cycle(self.whims)):
            if number >= least and (self.bench.work > limit or number >= matches * self.effort):
                return
            lap = number // len(self.deals)
            if lap == 0 and closely:
                whim = Whim()
            elif lap == 1 and closely:  # soon enough that any game gets to them
                whim = evolve(whim, forfeits=tuple((at % 6, who) for at, who in whim.forfeits))
            elif lap % 2 == 0:
                whim = evolve(whim, forfeits=(), length=whim.length if lap % 4 else 0)
            plan = evolve(deal.plan, first=whim.first % len(deal.plan.names))
            self.play(Deal(plan, self.seed + self.matches, deal.preset), whim, closely)

    def play(self, deal: Deal, whim: Whim, closely: bool) -> None:
        trial = Trial(deal, self.bench)
        self.began, self.credit = self.bench.work, 0
        each = [probes.invariants, *[self.look_closely] * closely]
        afterwards = [
            self.has_ended,
            self.slips.look_back,
            *[repeats.again, repeats.reloaded] * closely,
        ]
        trial.play_out(whim.chooser(deal.seed, self.max_moves), each, afterwards)
        self.matches, self.moves = self.matches + 1, self.moves + len(trial.steps)
        if closely and sum(len(t.moments) for t in self.remembered) < STEPS_ELSEWHERE * self.effort:
            self.remembered.append(trial)

    def look_closely(self, trial: Trial) -> None:
        """Cheap probes at every moment; costly ones at new kinds of moment, and when due."""
        referee = trial.referee
        if self.bench.work - self.began < MATCH_WORK and len(trial.moments) == len(trial.steps):
            trial.run(probes.answers, repeats.remember)
            self.credit += DEEP_WORK
        elif not referee.turns.over:
            return
        kind = (
            frozenset(word for s in referee.active for word in self.verbs(trial, s)),
            frozenset(event.template for event in trial.log.heard[None][trial.told :][-1:]),
            bool(referee.leavers),
            bool(referee.sealed),
        )
        self.bench.tried[kind] += 1
        is_new = self.bench.tried[kind] == 1 and len(self.bench.tried) < 60
        if is_new or self.credit >= 0 or referee.turns.over:
            before = self.bench.work
            trial.run(probes.answers, probes.steadiness, probes.screens, probes.extras)
            trial.run(copies.copies, copies.every_move, copies.imaginings)
            trial.run(probes.bots, self.leaks.hunt)
            self.credit -= self.bench.work - before

    def verbs(self, trial: Trial, seat: int) -> list[str]:
        return [move.split(" ")[0].strip("0123456789") for move in trial.moves(seat)]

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
