"""Playing a match again with one die, card or move changed, up to where that shows."""

from collections.abc import Iterator, Sequence
from inspect import currentframe
from itertools import islice, takewhile
from random import Random
from traceback import walk_stack
from typing import Any

from attrs import evolve, frozen

from boardgame.game import Dice, Log, as_json, clone
from boardgame.match.record import Step
from boardgame.play.referee import Referee
from boardgame.play.scripts import start_referee
from boardgame.plugins.blame import is_own
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.trial import MOVE_WORK, Context, Scenario

MOVE_SHARE = 0.3  # of the variations change a move, and the others change the dice

Lines = tuple[tuple[str, int], ...]  # the author's files and lines on the stack, innermost first


@frozen
class Said:
    """An event, and the lines that it came from."""

    lines: Lines
    content: Any
    text: str
    shown: Any  # a spectator's view, if the event is a pause


@frozen
class Stage:
    """A match after one step, with the events of that step."""

    referee: Referee
    views: list[Any]  # by seat
    moves: list[list[str]]  # by seat
    heard: list[list[Any]]  # by seat, with the seat's view at each pause
    said: list[Said]  # by `table.say`
    told: set[int]  # the seats that were told something in private


@frozen
class Twins:
    """Two positions, on the way to which a seat has seen, heard and been offered just the same."""

    played: int
    seat: int
    real: Referee
    varied: Referee
    is_seen: bool  # whether another seat's view tells them apart


@frozen
class Variation:
    """Two matches that differ in one thing, at the first stage at which that shows to anyone."""

    scenario: Scenario
    steps: tuple[Step, ...]  # of the real match, up to this stage
    real: Stage
    varied: Stage
    stages: list[Stage]  # all those of the real match
    twins: list[Twins]  # up to this stage, wherever a seat to move cannot tell the two apart
    outcomes: tuple[Any, ...]  # the two faces, or the two items that changed places
    is_shuffle: bool
    chooser: int | None  # the seat whose move was changed, if the dice were not
    is_answer: bool  # whether that move was an answer to an ask
    lasts: bool  # whether the views still differ after one more move


class _VariedDice(Dice):
    """A match's own dice, but for one outcome. Each roll and each shuffled item is an outcome."""

    def __init__(self, scenario: Scenario, rng: Random, target: int = -1) -> None:
        super().__init__(rng)
        self._fair, self._target = scenario.dice(), target
        self.count = 0
        self.outcomes: tuple[Any, ...] = ()
        self.is_shuffle = False

    def roll(self, faces: int = 6) -> int:
        face = other = self._fair.roll(faces)
        if self.count == self._target and faces > 1:
            other = (face + self._rng.randrange(faces - 1)) % faces + 1
            self.outcomes = face, other
        self.count += 1
        return other

    def shuffle(self, items: list[Any]) -> None:
        self._fair.shuffle(items)
        if 0 <= (one := self._target - self.count) < len(items):
            other = (one + self._rng.randrange(1, max(len(items), 2))) % len(items)
            items[one], items[other] = items[other], items[one]
            self.outcomes, self.is_shuffle = (items[other], items[one]), True
        self.count += len(items)


class _TracingLog(Log):
    """A log that knows which lines called `table.say`."""

    def __init__(self, names: tuple[str, ...], with_pauses: bool) -> None:
        super().__init__(names)
        self._with_pauses = with_pauses
        self.said: list[Said] = []

    def add(self, template: str, facts: dict[str, Any], *more: Any, **options: Any) -> None:
        before = len(self.heard[None])
        super().add(template, facts, *more, **options)
        for event in self.heard[None][before:]:
            stack = (frame for frame, _ in walk_stack(currentframe()))
            rules = takewhile(lambda frame: frame.f_code is not _play.__code__, stack)
            lines = tuple((f.f_code.co_filename, f.f_lineno) for f in rules if is_own(f))
            if lines and (self._with_pauses or not event.pause):
                shown = as_json(self.pauses[-1][None]) if event.pause else None
                self.said.append(Said(lines, (template, as_json(event.facts)), str(event), shown))


class Variations:
    """This makes variations of a match that has been played. The game's errors pass through."""

    def __init__(self, scenario: Scenario, steps: Sequence[Step], context: Context) -> None:
        self._scenario, self._steps, self._context = scenario, steps, context
        self._rng = Random(scenario.seed)
        dice = _VariedDice(scenario, self._rng)
        self._stages: list[Stage] = []
        self._step_of: list[int] = []  # by outcome
        for count, stage in enumerate(_play(scenario, steps, dice, context, 0)):
            self._stages.append(evolve(stage, referee=stage.referee.copy(dice)))
            self._step_of += [count] * (dice.count - len(self._step_of))
        played = range(len(self._stages) - 1)
        answers = [index for index in played if self._stages[index].referee.is_asking]
        self._to_change = [*played, *answers * (len(played) // (len(answers) + 1))]  # half answers

    def sample(self) -> Variation | None:
        """Change one thing at random. Return `None` if that never shows."""
        if self._to_change and self._rng.random() < MOVE_SHARE:
            return self._with_another_move(self._rng.choice(self._to_change))
        if not self._step_of:
            return None
        target = self._rng.randrange(len(self._step_of))
        dice = _VariedDice(self._scenario, self._rng, target)
        return self._follow(self._steps, dice, self._step_of[target])

    def _with_another_move(self, index: int) -> Variation | None:
        steps, seat, move = list(self._steps), self._steps[index].seat, self._steps[index].move
        if not (others := [m for m in self._stages[index].moves[seat] if m != move]):
            return None
        steps[index] = Step(seat, self._rng.choice(others))
        return self._follow(steps, _VariedDice(self._scenario, self._rng), index + 1, seat)

    def _follow(
        self, steps: Sequence[Step], dice: _VariedDice, since: int, chooser: int | None = None
    ) -> Variation | None:
        stages = _play(self._scenario, steps, dice, self._context, since)
        knowing, twins = {chooser}, []  # the seats that can tell the two matches apart
        for count, varied in enumerate(stages, since):
            if chooser is None and (not dice.outcomes or self._are_equal(*dice.outcomes)):
                return None
            real = self._stages[count]
            shows = real.heard != varied.heard or self._looks_different(real, varied)
            knowing |= {s for s in range(len(real.views)) if _known(real, s) != _known(varied, s)}
            if shows or count == since:
                varied = evolve(varied, referee=varied.referee.copy(dice))
                for seat in sorted(set(real.referee.active) - knowing):
                    is_seen = real.views != varied.views
                    twins.append(Twins(count, seat, real.referee, varied.referee, is_seen))
            if shows:
                after = zip(self._stages[count + 1 :], islice(stages, 1), strict=False)
                return Variation(
                    self._scenario,
                    tuple(self._steps[:count]),
                    real,
                    varied,
                    self._stages,
                    twins,
                    dice.outcomes,
                    dice.is_shuffle,
                    chooser,
                    is_answer=chooser is not None and self._stages[since - 1].referee.is_asking,
                    lasts=all(one.views != other.views for one, other in after),
                )
        return None

    def _are_equal(self, one: Any, other: Any) -> bool:
        return bool(self._context.snapshots.of(one) == self._context.snapshots.of(other))

    def _looks_different(self, real: Stage, varied: Stage) -> bool:
        return any(
            one != other
            and screen(real.referee, real.referee.view(seat), seat, self._context)
            != screen(real.referee, varied.referee.view(seat), seat, self._context)
            for seat, (one, other) in enumerate(zip(real.views, varied.views, strict=True))
        )


def _known(stage: Stage, seat: int) -> object:
    return stage.views[seat], stage.moves[seat], stage.heard[seat]


def screen(referee: Referee, view: Any, seat: int, context: Context) -> Any:
    """Return what a person is shown of a view, as a value to compare."""
    draw = referee.plan.game.draw
    return context.snapshots.of(draw(clone(view), seat)) if draw else as_json(view)


def _play(
    scenario: Scenario, steps: Sequence[Step], dice: Dice, context: Context, since: int
) -> Iterator[Stage]:
    """Yield the stages from `since` on, for as long as the steps are legal."""
    # A game's own view may leave out what a pause shows. Piles are shown by `show` alone.
    log = _TracingLog(scenario.plan.names, with_pauses=not scenario.plan.game.writes_view)
    seats = range(len(scenario.plan.names))
    context.charge(MOVE_WORK * 5)
    referee = start_referee(scenario.plan, dice, log)
    for count in range(len(steps) + 1):
        if count:
            seat, move = steps[count - 1].seat, steps[count - 1].move
            if move is None or move not in referee.moves(seat):
                return
            context.charge(MOVE_WORK)
            referee.play(seat, move)
        if count >= since:
            context.charge(VIEW_WORK * len(seats))
            views = [as_json(referee.view(seat)) for seat in seats]
            told = {seat for seat in seats if not all(e.public for e in log.heard[seat])}
            moves = [referee.moves(seat) for seat in seats]
            yield Stage(
                referee, views, moves, [heard_by(log, seat) for seat in seats], log.said, told
            )
        log.heard, log.pauses, log.said = {seat: [] for seat in log.heard}, [], []


def heard_by(log: Log, seat: int) -> list[Any]:
    """Return what a seat was told, and its view at each pause, as values to compare."""
    events = [(event.template, as_json(event.facts)) for event in log.heard[seat]]
    return [*events, *(as_json(views[seat]) for views in log.pauses)]
