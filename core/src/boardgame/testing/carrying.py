"""Finding a secret that a script carries across an `await`, and so into a bot's imagined worlds.

The turn is played again with other hidden cards, other chance, or another answer from a rival. If
the seat that is asked now has seen just the same, the script must hold just the same too.
"""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any

from boardgame.game import Dice, Log, as_json
from boardgame.play.scripts import ScriptReferee
from boardgame.plugins.blame import FAILURES
from boardgame.testing import promises
from boardgame.testing.exemptions import Exemptions
from boardgame.testing.holdings import Holding, Holdings
from boardgame.testing.inspecting import lines_of
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import Fault
from boardgame.testing.trial import Trial
from boardgame.testing.variations import heard_by
from boardgame.words import clip

TWINS = 8  # of one moment
MOST_STEPS = 60  # of a turn
MOST_SWAPS = 6  # in a shuffle that is changed


def carried_secrets(exemptions: Exemptions, trial: Trial) -> None:
    """Test that an asked seat knows all that the waiting script holds outside its state."""
    referee, rng = trial.referee, trial.rng()
    if not isinstance(referee, ScriptReferee) or not referee.active:
        return
    if len(referee.journal) > MOST_STEPS or any(move is None for _, move in referee.journal):
        return
    seat = rng.choice(referee.active)
    real = _Turn(trial, referee, seat, rng)
    try:
        seen = list(real.play())
    except FAILURES:  # the other probes tell why a turn cannot be played again
        return
    for _ in range(TWINS):
        twin = _Turn(trial, referee, seat, rng)
        twin.vary()
        if twin.looks_like(seen):
            _compare(real, twin, exemptions)


class _Turn:
    """The trial's current turn, to be played again as one seat lives through it."""

    def __init__(self, trial: Trial, real: ScriptReferee, seat: int, rng: Random) -> None:
        assert real.turn_start and real.dice
        self.seat, self._trial, self._rng = seat, trial, rng
        self._start, self._answers = real.turn_start, real.journal
        self._dice = _SameDice(real.dice.notes, rng)
        self._redeals, self._changed_answer = False, -1

    def vary(self) -> None:
        """Change the hidden cards, one outcome of chance, or one answer of another seat."""
        rivals = [at for at, (seat, _) in enumerate(self._answers) if seat != self.seat]
        way = self._rng.choice(
            ["cards", *["chance"] * self._dice.has_notes, *["answer"] * bool(rivals)]
        )
        if way == "chance":
            self._dice.change_a_note()
        elif way == "answer":
            self._changed_answer = self._rng.choice(rivals)
        else:
            self._redeals = True

    def play(self) -> Iterator[object]:
        """Yield all that the seat learns, at the start of the turn and after each answer."""
        start, log = self._start, Log(self._start.plan.names)
        state = (
            start.imagined_state(self.seat, Dice(self._rng))
            if self._redeals
            else start.copy_of_state()
        )
        self.referee = referee = ScriptReferee(
            start.plan, state, start.table._copy(self._dice), None
        )
        referee.leavers = start.leavers
        referee.listen(log)
        referee.settle()
        yield self._learnt(log)
        for at, (seat, move) in enumerate(self._answers):
            moves = referee.moves(seat)
            if at == self._changed_answer or move not in moves:
                others = [other for other in moves if other != move]
                alike = [other for other in others if other.split(" ")[0] == move.split(" ")[0]]
                move = self._rng.choice(alike or others)
            referee.play(seat, move)
            yield self._learnt(log)

    def looks_like(self, seen: list[object]) -> bool:
        """Play, and return whether the seat learns just this. The answers may no longer fit."""
        try:
            return all(one == other for one, other in zip(seen, self.play(), strict=True))
        except FAILURES:
            return False

    def holdings(self) -> list[Holding]:
        return list(Holdings(self.referee, self._dice.shuffled, self._trial.context.snapshots))

    def _learnt(self, log: Log) -> object:
        referee, seat = self.referee, self.seat
        self._trial.context.charge(VIEW_WORK)
        prompt = referee.question.prompt if seat in referee.active else None
        asked = referee.active, referee.moves(seat), self._trial.language.say(prompt or "")
        return as_json(referee.view(seat)), heard_by(log, seat), referee.turns.current, asked


class _SameDice(Dice):
    """These give the outcomes of a turn's notes again, for as long as they fit."""

    def __init__(self, notes: list[Any], rng: Random) -> None:
        self._notes, self._rng, self._fair = deque(notes), rng, Dice(rng)
        self._given, self._changed = 0, -1
        self.has_notes = bool(notes)
        self.shuffled: dict[int, list[Any]] = {}  # by id

    def change_a_note(self) -> None:
        self._changed = self._rng.randrange(len(self._notes))

    def roll(self, faces: int = 6) -> int:
        return self.rolls(1, faces)[0]

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        rolled, is_changed = self._next()
        if len(rolled) != count or not all(0 < face <= faces for face in rolled):
            return self._fair.rolls(count, faces)
        if is_changed and count:
            rolled[self._rng.randrange(count)] = self._fair.roll(faces)
        return rolled

    def shuffle(self, items: list[Any]) -> None:
        order, is_changed = self._next()
        if sorted(order) != list(range(len(items))):
            order = self._rng.sample(range(len(items)), len(items))
        for _ in range(self._rng.randint(1, MOST_SWAPS) if is_changed and len(items) > 1 else 0):
            one, other = self._rng.sample(range(len(items)), 2)
            order[one], order[other] = order[other], order[one]
        items[:] = [items[place] for place in order]
        self.shuffled[id(items)] = items

    def _next(self) -> tuple[list[int], bool]:
        note = self._notes.popleft() if self._notes else []
        self._given += 1
        return [note] if isinstance(note, int) else list(note), self._given - 1 == self._changed


def _compare(real: _Turn, twin: _Turn, exemptions: Exemptions) -> None:
    turns = f"In two turns that seat {real.seat} cannot tell apart"
    for here, there in zip(lines_of(real.referee), lines_of(twin.referee), strict=False):
        if here != there:
            detail = (
                f"A bot could read a secret from where the script waits. {turns}, it waits at line "
                f"{here.lineno} and at line {there.lineno}. Await in one place, and look at the "
                "secret after the await."
            )
            raise Fault(promises.KEEPS_SECRETS, detail, [here, there])
    for one, other in zip(real.holdings(), twin.holdings(), strict=True):
        if one.value != other.value and not exemptions.cover((one.name,), None):
            lines = one.lines()
            detail = (
                f"A bot could read {one.what}, from line {lines[0].lineno}, which is kept across "
                f"an await. {turns}, it is {clip(repr(one.value))} and {clip(repr(other.value))}, "
                "and only the state is dealt afresh for a bot. Keep it in a Pile of the state, or "
                "work it out after the await. If all may know it, tell them with table.say()."
            )
            raise Fault(promises.KEEPS_SECRETS, detail, lines)
