"""The referee of a script.

A coroutine cannot be copied, but it can be run again. So this keeps the state as it was when the
turn began, with a journal of the turn's answers and chance. A copy plays those again, in silence.
"""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple, cast

from boardgame.errors import NobodyCanMove, PluginError
from boardgame.game import Dice, Log, Table, Turns, clone
from boardgame.game.awaiting import NOWHERE, line_at, not_awaited, noticing_unawaited
from boardgame.game.questions import Choice, GroupChoice, SomeChoice
from boardgame.game.rules import Rules, optional_method
from boardgame.play.journal import Graft, NotedDice
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee, checked_state

MOST_UNASKED: Final = 10_000  # turns, and answers for leavers, with nobody asked in between
STUBBORN_ANSWERS: Final = 100  # after which a leaver tries the next option, lest the turn never end
_TURN_OVER: Final = object()


def start_referee(
    plan: Plan,
    dice: Dice,
    log: Log | None = None,
    counting: bool = False,
    will_be_copied: bool = True,
) -> Referee:
    """Set a game up, and return its referee at the first choice."""
    table = Table(len(plan.names), dice, Turns(plan.ring, plan.first))
    if log:
        table._listen(log)
    if counting:
        table._counts = {}
    state = checked_state(plan.game.rules.start(clone(plan.setup), table), "start")
    if plan.game.is_script:
        referee: Referee = ScriptReferee(plan, state, table, [] if will_be_copied else None)
    else:
        referee = Referee(plan, state, table)
    if log:
        referee.listen(log)
    referee.settle()
    return referee


class Grafted(NamedTuple):
    """In the journal: another state took the place of this one, as a seat imagined it."""

    state: Any
    imaginer: int | None


class ScriptReferee(Referee):
    def __init__(self, plan: Plan, state: Rules, table: Table, notes: list[Any] | None) -> None:
        """`notes` is the chance to give again. With `None`, this referee cannot be copied."""
        super().__init__(plan, state, table)
        self.dice: NotedDice | None = None
        if notes is not None:
            table.dice = self.dice = NotedDice(table.dice, notes)
        table._is_scripted = True
        self.coroutine: Any = None
        self.turn_start: Referee | None = None  # copies share it, so nothing may change it
        self.journal: list[Any] = []  # of `(seat, move)`, `(seat, None)` for a leaver, `Grafted`
        self.untidied: list[int] = []  # those who have left in this turn

    # Asking

    @property
    def is_race(self) -> bool:
        return type(self.question) is GroupChoice and self.question.passing is not None

    def options(self, seat: int) -> Sequence[str]:
        question = self.question
        if isinstance(question, Choice):
            return question.moves
        if isinstance(question, SomeChoice):
            return question.moves()
        return cast(GroupChoice[Any], question).options(seat).moves

    def play(self, seat: int, move: str) -> None:
        if self.dice is not None:
            self.journal.append((seat, move))
        question = self.question
        if isinstance(question, Choice):
            self.resume(question.value(move))
        elif isinstance(question, SomeChoice):
            if question.take(move):
                self.resume(_picked(question))
        elif self.is_race and move != question.passing:
            self.resume((seat, question.options(seat).value(move)))
        else:
            self.sealed[seat] = move
            self.turns._answered(seat)
            if not self.turns._waiting:
                self.resume(self.answer_for_leavers(0))

    def forfeit(self, seat: int) -> None:
        self.journal.append((seat, None))
        super().forfeit(seat)
        if self.turns.over:
            self.close_turn()

    def go_on_without(self, seat: int) -> None:
        """The game's `forfeit` waits until the turn is over, so it never repairs half of one."""
        self.untidied.append(seat)
        self.turns._answered(seat)
        if not self.turns._waiting:
            self.resume(self.answer_for_leavers(0))

    def answer_for_leavers(self, unasked: int) -> Any:
        """Return the answer to a question for which only leavers are missing.

        They pass, or take their first option.
        """
        question, option = self.question, unasked // STUBBORN_ANSWERS
        if isinstance(question, Choice):
            moves = question.moves
            return question.value(moves[option % len(moves)])
        if isinstance(question, SomeChoice):
            while not question.take(question.moves()[0]):
                pass
            return _picked(question)
        if self.is_race:
            return None
        options = {seat: question.options(seat) for seat in question.seats}
        return {
            seat: its.value(self.sealed.get(seat) or its.moves[option % len(its.moves)])
            for seat, its in options.items()
        }

    # Running the script

    def settle(self) -> None:
        if self.coroutine is None and not self.turns.over:
            self.pass_over_those_out()
            self.resume(None)

    def resume(self, answer: Any) -> None:
        if self.table.heard:
            with noticing_unawaited():
                self.run(answer)
        else:
            self.run(answer)

    def run(self, answer: Any) -> None:
        """Run the script with this answer, and turn after turn, until a seat must choose."""
        turns, table, unasked = self.turns, self.table, 0
        while not turns.over:
            if unasked > MOST_UNASKED:
                raise self.endless()
            unasked += 1
            if turns._asked is not None:
                turns._asked, self.sealed = None, {}
            turns._waiting = ()
            if self.coroutine is None:
                self.open_turn()
                answer = None
            try:
                question = self.coroutine.send(answer)
            except StopIteration:
                question = _TURN_OVER
            except Exception as error:
                self.explain(error)
                raise
            if question is _TURN_OVER:
                self.end_turn()
                continue
            self.question, table._unawaited = question, None
            is_usual = turns._asked is None and not (self.leavers or turns.over)
            if is_usual and type(question) is Choice:
                turns._waiting = (question.seat,)  # the usual case of `ask`, without its call
                turns._questions += 1
                return
            if not turns.over:
                if self.ask(question):
                    return
                answer = self.answer_for_leavers(unasked - 1)
        self.close_turn()

    def explain(self, error: Exception) -> None:
        """Raise a clearer error, if this one comes of awaiting the wrong thing, or nothing."""
        if not isinstance(error, PluginError):
            if self.table._unawaited is not None:
                raise not_awaited(self.table._unawaited) from error
            if str(error) == "no running event loop":
                raise _awaits_something_else() from error

    def ask(self, question: Any) -> bool:
        """Make the question's seats active. Return whether any of them is still at the table."""
        turns = self.turns
        if not isinstance(question, Choice | SomeChoice | GroupChoice):
            self.coroutine.throw(_awaits_something_else())
        if turns._asked is not None:
            self.coroutine.throw(_asks())
        turns._questions += 1
        if isinstance(question, GroupChoice):
            seats = tuple([seat for seat in question.seats if seat not in self.leavers])
            turns._asked = turns._waiting = seats
        elif question.seat not in self.leavers:
            turns._waiting = (question.seat,)
        return len(turns._waiting) > 0

    def open_turn(self) -> None:
        self.turns._was_passed = False
        if self.dice is not None:
            self.turn_start, self.journal = Referee.copy(self, self.dice.source), []
            self.dice.forget()
        self.begin()

    def begin(self) -> None:
        script: Any = self.state
        self.coroutine = script.turn(self.turns.current, self.table)
        if not hasattr(self.coroutine, "send"):
            raise PluginError("turn() is a plain function. Write `async def turn`.")

    def end_turn(self) -> None:
        turns, self.coroutine = self.turns, None
        if self.table._unawaited is not None:
            raise not_awaited(self.table._unawaited)
        if turns._asked is not None:
            raise _asks()
        while self.untidied and not turns.over:
            optional_method(self.state, "forfeit")(self.untidied.pop(0), self.table)
        if not turns.over:
            if not turns._was_passed:
                turns.advance()
            if turns._out[turns.current]:
                self.pass_over_those_out()

    def close_turn(self) -> None:
        if self.coroutine is not None:
            self.coroutine.close()
        self.coroutine = self.question = self.turns._asked = self.turn_start = None
        self.turns._waiting, self.sealed = (), {}

    def endless(self) -> PluginError:
        code = getattr(type(self.state).turn, "__code__", None)  # type: ignore[attr-defined]
        return NobodyCanMove(
            "turn after turn goes by, and nobody is asked. Await a choice, or call table.end()."
            "{line}",
            line=line_at((code.co_filename, code.co_firstlineno) if code else NOWHERE),
        )

    # Copies

    def copy(self, dice: Dice, state: Any = None) -> Referee:
        other = self.replay(dice)
        if state is not None:
            other.graft(Grafted(state, None))
        return other

    def imagine(self, seat: int, dice: Dice, will_be_copied: bool = True) -> Referee:
        state, other = self.imagined_state(seat, dice), self.replay(dice)
        if not will_be_copied:
            other.table.dice, other.dice = dice, None
        other.graft(Grafted(state, seat))
        return other

    def replay(self, dice: Dice) -> "ScriptReferee":
        """Return a referee that has played this turn again, as far as this one has."""
        assert self.dice is not None, "this referee keeps no journal"
        start = self.turn_start or self  # there is none after the end
        notes = self.dice.notes.copy() if self.turn_start else []
        other = ScriptReferee(self.plan, start.copy_of_state(), start.table._copy(dice), notes)
        other.leavers, other.turn_start = start.leavers, self.turn_start
        if self.turn_start:
            other.begin()
            other.run(None)
            for entry in self.journal:
                if isinstance(entry, Grafted):
                    other.graft(entry)
                elif other.turn_start is not self.turn_start or other.question is None:
                    break
                elif entry[1] is None:
                    other.forfeit(entry[0])
                else:
                    other.play(entry[0], entry[1])
            if other.turn_start is not self.turn_start:
                raise PluginError(
                    "the same answers and dice gave another turn. Take all chance from "
                    "table.dice, and keep all state in the Script object."
                )
        return other

    def graft(self, grafted: Grafted) -> None:
        """Make the state equal another. An imaginer knows nothing of what others have chosen."""
        state, question = grafted.state, self.question
        if self.dice is not None:
            self.journal.append(grafted)
            state = clone(state)
        Graft().onto(self.state, state)
        if isinstance(question, GroupChoice):
            question.known.clear()
            if grafted.imaginer is not None and not self.is_race:
                self.sealed, self.turns._waiting = {}, self.turns._asked or ()
        elif isinstance(question, SomeChoice) and grafted.imaginer not in (None, question.seat):
            question.start_again()

    def take_edits(self) -> None:
        """Start the turn again from the edited state, if that does nothing but ask anew."""
        start = self.turn_start
        if start is None or (unedited := self.replay(Dice()).state) == self.state:
            return
        if self.journal or (unedited != start.state and self.is_changed_by_a_restart(start)):
            self.graft(Grafted(clone(self.state), None))
        else:
            log, self.table._log = self.table._log, None  # its first events are told already
            self.coroutine.close()
            self.coroutine = None
            self.run(None)
            self.table._log = log

    def is_changed_by_a_restart(self, start: Referee) -> bool:
        """Whether the lines before the turn's first question would change the present state."""
        other = ScriptReferee(self.plan, self.copy_of_state(), start.table._copy(Dice()), None)
        other.leavers = start.leavers
        other.run(None)
        return bool(other.state != self.state)

    def __getstate__(self) -> dict[str, Any]:
        """Leave the coroutine out of a pickle. A copy of what is loaded has one again."""
        return vars(self) | {"coroutine": None, "question": None}


def _picked(question: SomeChoice[Any]) -> list[Any]:
    return [question.items[word] for word in question.picked]


def _awaits_something_else() -> PluginError:
    return PluginError(
        "a script has no event loop. It can await only the table's choices, and its own async "
        "functions."
    )


def _asks() -> PluginError:
    return PluginError("a script cannot call turns.ask(). Await table.choose_all() instead.")
