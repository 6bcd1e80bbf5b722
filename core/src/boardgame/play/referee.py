"""The course of play, the same in a match, a simulation and a sandbox."""

from collections.abc import Sequence
from typing import Any, NoReturn

from boardgame.errors import IllegalMove, NobodyCanMove, PluginError
from boardgame.game import Dice, Log, Table
from boardgame.game.plain_data import detach_view
from boardgame.game.rules import Rules, optional_method
from boardgame.game.secrets import view_of, with_unseen_redealt
from boardgame.inputs.values import is_list, plain, quote
from boardgame.play.plan import Plan
from boardgame.play.standings import Score, Standing, is_number, standings_by_seat
from boardgame.words import Phrase, clip

_MOST_EMPTY_ASKS = 10_000


class Referee:
    """Holds a game's state and its table, and calls the rules in the promised order."""

    def __init__(self, plan: Plan, state: Rules, table: Table) -> None:
        self.plan = plan
        self.state = state  # in plain Python it may be any class with the methods of `Rules`
        self.table = table
        self.turns = table.turns
        self.sealed: dict[int, str] = {}  # the secret answers so far
        self.question: Any = None  # what a script awaits
        self.leavers: tuple[int, ...] = ()

    def listen(self, log: Log) -> None:
        """Keep the events in this log from now on."""
        self.table._listen(log)
        log.view = self.view

    @property
    def active(self) -> tuple[int, ...]:
        return () if self.turns.over else self.turns.active

    @property
    def is_asking(self) -> bool:
        """Whether several seats are choosing in secret."""
        return self.turns._asked is not None

    @property
    def is_race(self) -> bool:
        """Whether several seats are asked, and the first to speak up ends the question."""
        return False

    @property
    def is_decided_by_score(self) -> bool:
        """Whether the rules have named no winner, and no seat has finished."""
        return self.table._winners is None and not self.turns._finished

    def moves(self, seat: int) -> list[str]:
        return self.checked_moves(seat) if seat in self.active else []

    @property
    def open_seat(self) -> int | None:
        """The one seat that is to move in the open. There is none in an ask, or after the end."""
        turns = self.turns
        if turns.over or turns._asked is not None:
            return None
        return turns._waiting[0] if turns._waiting else turns.current

    def options(self, seat: int) -> Sequence[str]:
        """Return an active seat's moves, unchecked."""
        return self.state.moves(seat, self.turns)

    def checked_moves(self, seat: int) -> list[str]:
        """Ask the rules for an active seat's moves, and check what they return."""
        moves = self.options(seat)
        is_usual = type(moves) is tuple or type(moves) is list
        if not is_usual and (isinstance(moves, str) or not isinstance(moves, Sequence)):
            raise PluginError(
                "moves() gave {moves}. Return a list of strings.", moves=clip(repr(moves))
            )
        if not moves:
            self.raise_stuck(seat)
        for move in moves:
            if not (isinstance(move, str) and move and move.isprintable()):
                raise PluginError(
                    "moves() offered {move}. A move is a short string that a person can type: "
                    "use str().",
                    move=clip(repr(move)),
                )
        return list(moves)

    def view(self, seat: int | None) -> Any:
        if self.plan.game.writes_view:
            return detach_view(self.state.view(seat, self.turns), seat)
        return view_of(self.state, seat)

    def score(self, seat: int) -> Score:
        score: Any = self.state.score(seat)
        if type(score) is tuple and _are_whole(score):
            return score
        score = tuple(map(plain, score)) if is_list(score) else score
        for part in (score if isinstance(score, (tuple, list)) else None) or [None]:
            if type(part) is not int and not is_number(part):
                raise PluginError(
                    "score() gave {score}. Return a tuple of numbers, such as (points,).",
                    score=clip(repr(score)),
                )
        return tuple(score)

    def estimate(self, seat: int) -> float:
        assert self.plan.game.estimate
        estimate = self.plan.game.estimate(self.state, seat)
        if not is_number(estimate):
            raise PluginError(
                "estimate() gave {estimate}. Return a number.", estimate=clip(repr(estimate))
            )
        return estimate

    def results(self) -> list[Standing]:
        """Return the standings in the order of the seats."""
        scores = [self.score(seat) for seat in range(self.table.seats)]
        return standings_by_seat(self.plan, scores, self.leavers, self.table)

    def standings(self) -> list[Standing]:
        return sorted(self.results(), key=lambda standing: standing.rank)

    def play(self, seat: int, move: str) -> None:
        """Make a move that is known to be legal."""
        if self.turns._asked is None:
            self.state.play(seat, move, self.table)
        else:
            self.sealed[seat] = move
            self.turns._answered(seat)
        if self.turns._needs_settling:
            self.settle()

    def forfeit(self, seat: int) -> None:
        """Take a seat out of the match, and let the game tidy up before the turn moves on.

        Any other order leaves matches stuck, or hands the leaver's roll to the next seat.
        """
        self.leavers += (seat,)
        self.turns.eliminate(seat)
        self.sealed.pop(seat, None)
        self.table.say("{seat:name} leaves the game.", seat=seat)
        remaining = self.turns.remaining
        game, teams = self.plan.game, self.plan.teams
        sides = {self.plan.team_of(other) for other in remaining} if teams else remaining
        if len(sides) <= game.last_one_wins and (len(teams) != 1 or not remaining):
            self.table.end(None if self.turns._finished else remaining)
        elif game.stand_in:
            self.table.end()
        else:
            self.go_on_without(seat)

    def go_on_without(self, seat: int) -> None:
        optional_method(self.state, "forfeit")(seat, self.table)
        self.settle()

    def settle(self) -> None:
        """Resolve an ask that is complete, and move the turn off a seat that is not playing."""
        turns = self.turns
        asks = 0
        while turns._asked is not None and not turns._waiting and not turns.over:
            answers = {seat: self.sealed[seat] for seat in turns._asked}
            turns._asked, self.sealed = None, {}
            optional_method(self.state, "resolve")(answers, self.table)
            if (asks := asks + 1) > _MOST_EMPTY_ASKS:
                self.raise_stuck(None)
        if turns.over or turns._asked is not None:
            return
        self.pass_over_those_out()
        turns._needs_settling = False

    def pass_over_those_out(self) -> None:
        turns = self.turns
        if turns._out[turns.current]:
            turns.advance()
            if turns._out[turns.current]:
                self.raise_stuck(None)

    def copy(self, dice: Dice, state: Any = None) -> "Referee":
        """Return the same position at a table that keeps no events."""
        if state is None:
            state = self.copy_of_state()
        other = Referee(self.plan, state, self.table._copy(dice))
        other.sealed, other.leavers = self.sealed.copy(), self.leavers
        return other

    def copy_of_state(self) -> Any:
        return checked_state(optional_method(self.state, "copy")(), "copy")

    def imagine(self, seat: int, dice: Dice, will_be_copied: bool = True) -> "Referee":
        """Return a position that the seat cannot tell from this one. Secret answers are dropped."""
        other = self.copy(dice, self.imagined_state(seat, dice))
        other.sealed, other.turns._waiting = {}, other.turns._asked or ()
        return other

    def as_known_to_all(self, dice: Dice) -> "Referee":
        """Return the true position, with new cards in piles where no player has seen them."""
        if self.plan.game.writes_view:
            return self.copy(dice)
        return self.copy(dice, with_unseen_redealt(self.state, self.table.seats, dice))

    def is_seen_alike(self) -> bool:
        """Return whether every seat has the same view as a spectator."""
        public = self.view(None)
        return all(self.view(seat) == public for seat in range(self.table.seats))

    def imagined_state(self, seat: int, dice: Dice) -> Any:
        if not self.plan.game.can_imagine:
            raise PluginError(
                "{rules} has no imagine(), so no bot can look ahead in it. Add "
                "`def imagine(self, seat, dice)`, or use a bot that needs none.",
                rules=type(self.state).__name__,
            ).blame(self.plan.plugin)
        state = checked_state(optional_method(self.state, "imagine")(seat, dice), "imagine")
        if state is self.state:
            raise PluginError("imagine() gave the state itself. Return self.copy().")
        return state

    def take_edits(self) -> None:
        """Go on from the state as a test has changed it."""

    def refuse(self, seat: int, move: object, legal: Sequence[str]) -> NoReturn:
        is_seat = isinstance(seat, int) and 0 <= seat < self.table.seats
        name = self.plan.names[seat] if is_seat else quote(seat)
        if self.turns.over:
            error = IllegalMove("The match is over, so there are no legal moves.")
        elif not legal:
            error = IllegalMove(
                "{name} has no legal moves now. Waiting for: {others}.",
                name=name,
                others=[self.plan.names[other] for other in self.active],
            )
        else:
            why = self.refusal(seat, move) if isinstance(move, str) else None
            error = IllegalMove(
                '{name} cannot play "{move}"{why}. Legal moves: {legal}.',
                name=name,
                move=clip(move),
                why=Phrase(": {why}", why=why) if why else "",
                legal=list(legal),
            )
        error.legal, error._names = tuple(legal), self.plan.names
        raise error

    def refusal(self, seat: int, move: str) -> Phrase | str | None:
        explain = self.plan.game.refusal
        return explain(self.view(seat), seat, clip(move)) if explain else None

    def raise_stuck(self, seat: int | None) -> NoReturn:
        if seat is None:
            raise NobodyCanMove(
                "the match is not over, but nobody is left to move. Call table.end(), or "
                "turns.new_round()."
            )
        raise NobodyCanMove(
            "the match is not over, but nobody can move: moves() is empty for seat {seat}. "
            "Offer a move such as a pass, pass the turn, or call table.end().",
            seat=seat,
        )


def _are_whole(parts: tuple[Any, ...]) -> bool:
    for part in parts:
        if type(part) is not int:
            return False
    return len(parts) > 0


def checked_state(state: Any, source: str) -> Any:
    if not hasattr(state, "score"):
        raise PluginError(
            "{source}() gave {state}. Return the game's state.",
            source=source,
            state=clip(repr(state)),
        )
    return state
