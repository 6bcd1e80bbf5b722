"""What a bot is given: one seat's knowledge, and sandboxes to think in."""

from collections.abc import Callable
from random import Random
from typing import Any

from boardgame.errors import PluginError
from boardgame.game import Dice, Event, as_json
from boardgame.inputs.values import whole
from boardgame.play.kinds import Bot, Entrant
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.play.names import check_seat
from boardgame.play.referee import Referee
from boardgame.play.standings import Standing
from boardgame.plugins.blame import FAILURES, cause_of, plugin_at_fault, raised_by, raised_in_rules
from boardgame.words import Phrase, clip

NO_MOVE = Phrase("it gave no legal move")


class Decision:
    """A seat's choice among `moves`. A bot is a function from this to a move."""

    __slots__ = ("_bot_seed", "_events", "_referee", "_rng", "_view", "fault", "moves", "seat")

    def __init__(
        self,
        referee: Referee,
        seat: int,
        moves: list[str],
        bot_seed: int,
        events: Callable[[int], list[Event]] | None = None,
    ) -> None:
        self.seat = seat
        self.moves = moves
        self._referee, self._bot_seed, self._events = referee, bot_seed, events
        self._rng: Random | None = None
        self._view: Any = None
        self.fault: Phrase | None = None  # why the move had to be made at random, if it was

    @property
    def view(self) -> Any:
        """Return the seat's view, in the types that the game's `view` returns."""
        if self._view is None:
            referee = self._referee
            if self._events is None and referee.plan.game.writes_view:  # a playout needs no copy
                self._view = referee.state.view(self.seat, referee.turns)
            else:
                self._view = referee.view(self.seat)
        return self._view

    @property
    def events(self) -> list[Event]:
        """All that the seat has been told."""
        return [event._copy() for event in self._heard()]

    @property
    def rng(self) -> Random:
        """The bot's own generator. It repeats with the seed, and tells nothing of the dice."""
        if self._rng is None:
            self._rng = Random(self._bot_seed)
        return self._rng

    def imagine(self) -> "Sandbox":
        """Return a match to try moves in, with imagined secrets and fresh dice of its kind."""
        dice = _fresh_dice(self._referee, self.rng)
        return Sandbox(self._referee.imagine(self.seat, dice), self.rng)

    def to_json(self) -> dict[str, Any]:
        """Return the game, seat, setup, moves, view and events, ready for `json.dumps`."""
        data: dict[str, Any] = self._reader().to_json(self)
        return data

    def text(self) -> str:
        """Return what a person in this seat could read: the rules, table, events and moves."""
        return str(self._reader().text(self))

    def read(self, answer: object) -> str | None:
        """Return the legal move that a person who typed this would mean, or `None`."""
        typed = str(answer).strip()
        move: str | None = typed if typed in self.moves else self._reader().read(self, typed)
        return move

    def _reader(self) -> Any:
        from boardgame.hosting.decisions import Reader  # the one import from a higher layer

        return Reader.of(self)

    def _heard(self) -> list[Event]:
        """Return the log's own events, which must not be changed."""
        return self._events(self.seat) if self._events else []

    def _give_up(self, why: Phrase) -> str:
        """Note a fault, and return a random move."""
        name = self._referee.plan.names[self.seat]
        self.fault = Phrase("A random move was made for {name}: {why}.", name=name, why=why)
        return self.rng.choice(self.moves)


class Sandbox:
    """An imagined match. Any seat's view, moves and score may be read in it."""

    __slots__ = ("_referee", "_rng")

    def __init__(self, referee: Referee, rng: Random) -> None:
        self._referee, self._rng = referee, rng

    @property
    def over(self) -> bool:
        return self._referee.turns.over

    @property
    def active(self) -> tuple[int, ...]:
        return self._referee.active

    def moves(self, seat: int) -> list[str]:
        return self._referee.moves(whole(seat))

    def play(self, seat: int, move: str) -> None:
        seat = whole(seat)
        if move not in (legal := self.moves(seat)):
            self._referee.refuse(seat, move, legal)
        self._referee.play(seat, move)

    def view(self, seat: int | None) -> Any:
        return as_json(self.seen(seat))

    def seen(self, seat: int | None) -> Any:
        """The seat's view, in the types that the game's `view` returns."""
        if seat is not None:
            seat = check_seat(seat, self._referee.table.seats)
        return self._referee.view(seat)

    def think(self, seat: int, kind: Entrant) -> str:
        """Return what a bot of this kind, or this function, would play here."""
        referee, seat = self._referee, whole(seat)
        if not (moves := self.moves(seat)):
            referee.refuse(seat, "", moves)
        decision = Decision(referee, seat, moves, self._rng.getrandbits(BOT_SEED_BITS), _no_events)
        return ask_bot(referee.plan.thinker(kind, str(kind)), decision)

    def score(self, seat: int) -> tuple[float, ...]:
        seat = check_seat(seat, self._referee.table.seats)
        return self._referee.score(seat)

    def standings(self) -> list[Standing]:
        return self._referee.standings()

    def copy(self) -> "Sandbox":
        """Return the same position and secrets, with fresh dice."""
        return Sandbox(self._referee.copy(_fresh_dice(self._referee, self._rng)), self._rng)


def _no_events(seat: int) -> list[Event]:
    return []


def _fresh_dice(referee: Referee, rng: Random) -> Dice:
    return referee.plan.fresh_dice(Random(rng.getrandbits(64)))


def ask_bot(bot: Bot, decision: Decision) -> str:
    """Get a bot's move. If the bot raises or breaks the rules, the error names it."""
    legal = tuple(decision.moves)
    if len(legal) == 1:
        return legal[0]
    try:
        move = bot.choose(decision)
    except FAILURES as error:
        plan = decision._referee.plan
        plugin = plugin_at_fault(error, plan.registry, plan.plugin) or bot.plugin
        if isinstance(error, PluginError):
            error.blame(plugin)
            raise
        if plugin != bot.plugin or raised_in_rules(error):
            raise raised_by(plugin, error) from error
        raise PluginError(
            'the bot "{kind}" raised {cause}. Fix it, or choose another bot.',
            kind=bot.kind,
            cause=cause_of(error),
        ).blame(bot.plugin) from error
    if not isinstance(move, str) or move not in legal:
        raise PluginError(
            'the bot "{kind}" chose {move}, which is not legal. It must return one of: {legal}.',
            kind=bot.kind,
            move=clip(repr(move)),
            legal=legal,
        ).blame(bot.plugin)
    return move
