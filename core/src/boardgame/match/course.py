"""The course of a match: its steps so far, and the state and the events that they led to."""

from collections.abc import Iterator, Sequence
from copy import copy

from boardgame.errors import IllegalMove
from boardgame.game import Log
from boardgame.match.chance import Chance
from boardgame.match.record import Draw, Step
from boardgame.play.names import check_seat
from boardgame.play.plan import Plan
from boardgame.play.scripts import start_referee


class Course:
    """A referee whose moves are checked and written down. It only ever goes forward."""

    def __init__(self, plan: Plan, chance: Chance, opening: Sequence[Draw] | None = None) -> None:
        """Set the game up, with fresh chance or with the `opening` of a record."""
        self.plan, self.chance, self.log = plan, chance, Log(plan.names)
        self.steps: list[Step] = []
        self.choices = 0  # how many steps were a choice among several moves
        self.stand_ins: dict[int, str] = {}  # by seat: the bot that made its latest move for it
        self.told_before_last = 0  # how many public events came before the last step
        if opening is not None:
            chance.follow(opening)
        self.referee = start_referee(plan, chance, self.log)
        chance.go_live()
        self.opening = tuple(chance.drawn)
        self.list_moves()

    def apply(self, step: Step) -> None:
        """Make a step, with its recorded chance if it has any, or else with fresh chance.

        This is the only way in which a match moves. If the rules raise, the course is left in the
        middle of the step, and must be rebuilt.
        """
        seat, move, chance, referee = step.seat, step.move, self.chance, self.referee
        self.check(step)
        choices, drawn = 0 if move is None else len(self.legal[seat]), len(chance.drawn)
        self.told_before_last = len(self.log.heard[None])
        if step.chance is not None:
            chance.follow(step.chance)
        if move is None:
            referee.forfeit(seat)
        else:
            referee.play(seat, move)
        if step.chance is not None:
            chance.go_live()
        self.list_moves()
        if step.chance is None or step.choices != choices:
            step = Step(seat, move, step.by, tuple(chance.drawn[drawn:]), choices)
        self.steps.append(step)
        self.choices += choices > 1
        if step.by:
            self.stand_ins[seat] = step.by
        elif self.stand_ins:
            self.stand_ins.pop(seat, None)

    def check(self, step: Step) -> None:
        """Refuse a step that the rules do not allow now."""
        if step.move is None:
            if not self.can_forfeit(check_seat(step.seat, len(self.plan.names))):
                raise IllegalMove("That seat is out of the match, so it cannot leave.")
        elif step.move not in (legal := self.legal.get(step.seat, [])):
            self.referee.refuse(step.seat, step.move, legal)

    @property
    def has_chance(self) -> bool:
        """Whether anything has been rolled or shuffled so far."""
        return bool(self.opening) or any(step.chance for step in self.steps)

    def can_forfeit(self, seat: int) -> bool:
        turns = self.referee.turns
        return not turns.over and (seat in turns.remaining or seat in self.legal)

    def list_moves(self) -> None:
        """Ask the rules for the legal moves of each active seat."""
        referee = self.referee
        self.legal: dict[int, list[str]] = {}
        for seat in referee.active:
            self.legal[seat] = referee.checked_moves(seat)

    def again(self, chance: Chance) -> Iterator["Course"]:
        """Play these steps in a new course, which is yielded at the start and after each step."""
        steps, other = self.steps.copy(), Course(self.plan, chance, self.opening)
        yield other
        for step in steps:
            other.apply(step)
            yield other

    def copy(self) -> "Course":
        """Return a course that goes on the same, and shares nothing that changes."""
        other = copy(self)
        other.chance, other.log = self.chance.copy(), self.log.copy()
        other.steps, other.stand_ins = self.steps.copy(), self.stand_ins.copy()
        other.referee = self.referee.copy(other.chance)
        other.referee.listen(other.log)
        return other
