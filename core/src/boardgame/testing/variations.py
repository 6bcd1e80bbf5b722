"""Playing a match again with one die, card or secret answer changed, up to where that shows."""

from collections.abc import Iterator, Sequence
from inspect import currentframe
from itertools import islice, takewhile
from random import Random
from traceback import walk_stack
from typing import Any

from attrs import evolve, frozen

from boardgame.game import Dice, Log, as_json, detach
from boardgame.play.referee import Referee
from boardgame.play.seeds import seeded_rng
from boardgame.plugins.blame import is_own
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import SeatMove
from boardgame.testing.trial import MOVE_WORK, Case, Context

ANSWER_SHARE = 0.25  # of the variations, in a game that asks

Lines = tuple[tuple[str, int], ...]  # the author's files and lines on the stack, innermost first


@frozen
class Said:
    """An event, and the lines that it came from."""

    lines: Lines
    content: Any
    text: str


@frozen
class Moment:
    """A match after one step, with the events of that step."""

    referee: Referee
    views: list[Any]  # by seat
    heard: list[list[Any]]  # by seat, with the seat's view at each pause
    said: list[Said]  # by `table.say`
    told: set[int]  # the seats that were told something in private


@frozen
class Variation:
    """The first moment at which a change shows to anyone, in both matches."""

    moves: int
    real: Moment
    varied: Moment
    outcomes: tuple[Any, ...]  # the two faces, or the two items that changed places
    is_shuffle: bool
    chooser: int | None  # the seat whose answer to an ask was changed, if the dice were not
    lasts: bool  # whether it still matters after one more move


class _VariedDice(Dice):
    """A match's own dice, but for one outcome. Each roll and each shuffled item is an outcome."""

    def __init__(self, seed: int, rng: Random, target: int = -1) -> None:
        super().__init__(rng)
        self._fair, self._target = Dice(seeded_rng(seed, "dice")), target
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

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__(names)
        self.said: list[Said] = []

    def add(self, template: str, facts: dict[str, Any], *more: Any, **options: Any) -> None:
        before = len(self.heard[None])
        super().add(template, facts, *more, **options)
        for event in self.heard[None][before:]:
            stack = (frame for frame, _ in walk_stack(currentframe()))
            rules = takewhile(lambda frame: frame.f_code is not _play.__code__, stack)
            lines = tuple((f.f_code.co_filename, f.f_lineno) for f in rules if is_own(f))
            if lines and not event.pause:
                self.said.append(Said(lines, (template, as_json(event.facts)), str(event)))


class Variations:
    """Of one match that has been played. The game's own errors pass through."""

    def __init__(self, case: Case, steps: Sequence[SeatMove], context: Context) -> None:
        self._case, self._steps, self._context = case, steps, context
        self._rng = Random(case.seed)
        dice = _VariedDice(case.seed, self._rng)
        self._moments: list[Moment] = []
        self._step_of: list[int] = []  # by outcome
        for count, moment in enumerate(_play(case, steps, dice, context, 0)):
            self._moments.append(evolve(moment, referee=moment.referee.copy(dice)))
            self._step_of += [count] * (dice.count - len(self._step_of))
        before_steps = enumerate(self._moments[:-1])
        self._answers = [i for i, moment in before_steps if moment.referee.turns._asked is not None]

    def sample(self) -> Variation | None:
        """Change one thing at random. `None` if that never shows."""
        if self._answers and self._rng.random() < ANSWER_SHARE:
            return self._with_another_answer(self._rng.choice(self._answers))
        if not self._step_of:
            return None
        target = self._rng.randrange(len(self._step_of))
        dice = _VariedDice(self._case.seed, self._rng, target)
        return self._follow(self._steps, dice, self._step_of[target])

    def _with_another_answer(self, index: int) -> Variation | None:
        steps, (seat, move) = list(self._steps), self._steps[index]
        if not (others := [m for m in self._moments[index].referee.moves(seat) if m != move]):
            return None
        steps[index] = seat, self._rng.choice(others)
        return self._follow(steps, _VariedDice(self._case.seed, self._rng), index + 1, seat)

    def _follow(
        self, steps: Sequence[SeatMove], dice: _VariedDice, since: int, chooser: int | None = None
    ) -> Variation | None:
        moments = _play(self._case, steps, dice, self._context, since)
        for count, varied in enumerate(moments, since):
            if chooser is None and (not dice.outcomes or self._are_equal(*dice.outcomes)):
                return None
            real = self._moments[count]
            if real.heard != varied.heard or self._looks_different(real, varied):
                varied = evolve(varied, referee=varied.referee.copy(dice))
                after = zip(self._moments[count + 1 :], islice(moments, 1), strict=False)
                lasts = all(one.views != other.views for one, other in after)
                return Variation(
                    count, real, varied, dice.outcomes, dice.is_shuffle, chooser, lasts
                )
        return None

    def _are_equal(self, one: Any, other: Any) -> bool:
        return bool(self._context.snapshots.of(one) == self._context.snapshots.of(other))

    def _looks_different(self, real: Moment, varied: Moment) -> bool:
        return any(
            one != other
            and screen(real.referee, real.referee.view(seat), seat, self._context)
            != screen(real.referee, varied.referee.view(seat), seat, self._context)
            for seat, (one, other) in enumerate(zip(real.views, varied.views, strict=True))
        )


def screen(referee: Referee, view: Any, seat: int, context: Context) -> Any:
    """What a person is shown of a view, as a value to compare."""
    draw = referee.plan.game.draw
    return context.snapshots.of(draw(detach(view), seat)) if draw else as_json(view)


def _play(
    case: Case, steps: Sequence[SeatMove], dice: Dice, context: Context, since: int
) -> Iterator[Moment]:
    """The moments from `since` on, for as long as the steps are legal."""
    log, seats = _TracingLog(case.plan.names), range(len(case.plan.names))
    context.charge(MOVE_WORK * 5)
    referee = Referee.start(case.plan, dice, log)
    for count in range(len(steps) + 1):
        if count:
            seat, move = steps[count - 1]
            if move is None or move not in referee.moves(seat):
                return
            context.charge(MOVE_WORK)
            referee.play(seat, move)
        if count >= since:
            context.charge(VIEW_WORK * len(seats))
            views = [as_json(referee.view(seat)) for seat in seats]
            told = {seat for seat in seats if not all(e.public for e in log.heard[seat])}
            yield Moment(referee, views, [_heard(log, seat) for seat in seats], log.said, told)
        log.heard, log.pauses, log.said = {seat: [] for seat in log.heard}, [], []


def _heard(log: Log, seat: int) -> list[Any]:
    events = [(event.template, as_json(event.facts)) for event in log.heard[seat]]
    return [*events, *(as_json(views[seat]) for views in log.pauses)]
