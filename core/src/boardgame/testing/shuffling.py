"""Finding shuffled cards in a plain list, which a game with no `view` shows to every seat."""

from collections import deque
from collections.abc import Iterator
from inspect import currentframe
from itertools import islice
from traceback import FrameSummary, walk_stack
from typing import Any

from boardgame.game import Dice
from boardgame.game.piles import Hidden, Pile
from boardgame.play.scripts import start_referee
from boardgame.plugins.blame import is_own
from boardgame.testing import promises
from boardgame.testing.exemptions import Exemptions, exemption
from boardgame.testing.places import kind_of, value_at
from boardgame.testing.promises import Fault, attempt
from boardgame.testing.snapshots import Route, Snapshots
from boardgame.testing.trial import MOVE_WORK, Scenario, Trial

MOST_STEPS = 400  # of a match
TRIES = 3  # of each line that shuffles


class _WatchedDice(Dice):
    """A match's own dice. They note each shuffle of a plain list, and can change one."""

    def __init__(self, scenario: Scenario, changed: int = -1) -> None:
        self._fair, self._changed = scenario.dice(), changed
        self.shuffles: list[tuple[FrameSummary, list[Any]]] = []

    def roll(self, faces: int = 6) -> int:
        return self._fair.roll(faces)

    def shuffle(self, items: list[Any]) -> None:
        self._fair.shuffle(items)
        frames = [frame for frame, _ in walk_stack(currentframe())]
        if any(frame.f_code is Pile.shuffle.__code__ for frame in frames):
            return
        if len(self.shuffles) == self._changed:
            items[:] = [*items[1:], *items[:1]]
        for frame in islice(filter(is_own, frames), 1):
            line = FrameSummary(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name)
            self.shuffles.append((line, items.copy()))


def shuffled_lists(exemptions: Exemptions, trial: Trial) -> None:
    """Test that the outcome of no shuffle lies in a plain list of the state."""
    context, dice, done = trial.context, _WatchedDice(trial.scenario), 0
    for count, state in enumerate(_states(trial, dice)):
        for number, (line, items) in enumerate(dice.shuffles[done:], done):
            context.shuffles[line.filename, line.lineno] += 1
            if context.shuffles[line.filename, line.lineno] > TRIES:
                continue
            changed = _WatchedDice(trial.scenario, number)
            other = next(islice(_states(trial, changed), count, None))
            for route in _lists_of(items, state, other, context.snapshots):
                if not exemptions.cover(route, None):
                    del trial.steps[count:]
                    detail = (
                        f"{kind_of(route)} is a plain list of shuffled items, and the game has no "
                        "view(), so every player and bot sees it all. Use a Pile, and its "
                        f"shuffle(). If it lies open on purpose, declare {exemption(route)}."
                    )
                    raise Fault(promises.KEEPS_SECRETS, detail, [line], shrinks=False)
        done = len(dice.shuffles)


def _states(trial: Trial, dice: Dice) -> Iterator[Any]:
    """Yield the state of the trial's match with these dice: at its start, and after each step."""
    plan = trial.scenario.plan
    referee = attempt(promises.STARTS, trial.own("start"), start_referee, plan, dice)
    yield referee.state
    for step in trial.steps[:MOST_STEPS]:
        trial.context.charge(MOVE_WORK // 4)
        if step.move is None:
            attempt(promises.FORFEITS, trial.own("forfeit"), referee.forfeit, step.seat)
        else:
            attempt(promises.PLAYABLE, trial.own("play"), referee.play, step.seat, step.move)
        yield referee.state


def _lists_of(items: list[Any], state: Any, other: Any, snapshots: Snapshots) -> Iterator[Route]:
    """Yield the plain lists of these items that differ between the two states."""
    shuffled = [snapshots.of(item) for item in items]
    for route, value in snapshots.walk(state):
        is_in_pile = any(isinstance(value_at(state, route[:n]), Hidden) for n in range(len(route)))
        if isinstance(value, list | tuple | deque) and value and not is_in_pile:
            held = [snapshots.of(item) for item in value]
            differs = snapshots.of(value) != snapshots.of(value_at(other, route))
            if differs and all(item in shuffled for item in held):
                yield route
