"""A match as its host holds it: checked, recorded, and never left half moved."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any, cast

from attrs import evolve

from boardgame.bots.outlook import evaluate
from boardgame.errors import IllegalMove, InputError, PluginError
from boardgame.game import Dice, Event, Game, Log, as_json, detach
from boardgame.inputs.values import checked_count, checked_since, whole
from boardgame.match.blaming import blame, blames_game
from boardgame.match.chance import Chance, Draw, named_dice
from boardgame.match.describing import LentView
from boardgame.match.format import Ending, Header, Step
from boardgame.match.naming import named
from boardgame.match.observing import observers_of, tell_observers
from boardgame.match.result import FinalResult
from boardgame.match.saving import header_for, save
from boardgame.match.twins import pickled, replaying, twin_of, unpickled
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import MOST_PLAYOUTS, Entrant
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.play.names import check_seat, check_seats
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.seeds import seeded_rng
from boardgame.play.standings import Standing, verdict
from boardgame.plugins.blame import FAILURES
from boardgame.words import Phrase, Words, clip

if TYPE_CHECKING:
    from boardgame.scene import Thing


class Match:
    """One playing of a game, from `boardgame.start` or `boardgame.load`.

    It belongs to the host. Until it is over, give a player only what takes their seat:
    `view`, `scene`, `moves`, `describe` and `events`.
    """

    def __init__(
        self, plan: Plan, seed: int, dice: Dice | None = None, opening: Sequence[Draw] | None = None
    ) -> None:
        self._plan, self._seed = plan, seed
        self._chance = Chance(partial(named_dice, plan, seed) if dice is None else dice)
        self._steps: list[Step] = []
        self._bot_seeds: list[int] = []  # one for each real choice
        self._bots_rng = seeded_rng(seed, "bots")
        self._observers = observers_of(plan)
        self._observed = 0
        self._last_scene: Thing | None = None
        self._version = plan.game.version  # that the match began with
        self._warnings: list[Phrase] = []  # about the record that it came from
        self._is_edited: Callable[[Match], bool] | None = None  # set by `testing.state`
        self._legal: dict[int, list[str]] = {}
        self._described: dict[int, LentView] = {}  # by seat, until the next move
        self._result: FinalResult | None = None  # that of a finished record
        self._note: Phrase | None = None  # tells the players, if the rules now give another
        self._unplayed = 0  # the record's last steps, if the rules now end before them
        self._open(opening)

    # What was settled at the start

    @property
    def game(self) -> Game:
        return self._plan.game

    @property
    def names(self) -> tuple[str, ...]:
        return self._plan.names

    @property
    def kinds(self) -> tuple[str, ...]:
        """Each seat's kind of player: "human", or a bot's name."""
        return self._plan.kinds

    @property
    def colours(self) -> tuple[str, ...]:
        """The colours that the host gave for its screens, if any."""
        return self._plan.colours

    @property
    def setup(self) -> Any:
        return self._plan.fresh_setup()

    @property
    def seed(self) -> int:
        return self._seed

    # Where it stands

    @property
    def over(self) -> bool:
        return self._referee.turns.over or self._result is not None

    @property
    def active(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return () if self._result else self._referee.active

    @property
    def leavers(self) -> tuple[int, ...]:
        """The seats that have forfeited."""
        if self._result and self._note:
            return tuple(one.seat for one in self._result.standings if one.forfeited)
        return self._referee.leavers

    @property
    def played(self) -> int:
        """How many moves and forfeits have been made."""
        return len(self._steps)

    def moves(self, seat: int) -> list[str]:
        """A seat's legal moves; none if it is not active."""
        if type(seat) is not int and whole(seat) not in tuple(self._legal):
            return []
        return list(self._legal.get(whole(seat), ()))

    @blames_game
    def view(self, seat: int | None) -> Any:
        """All that a seat sees, ready for `json.dumps`. `None` is a spectator."""
        return as_json(self._view(seat))

    def scene(self, seat: int | None, pause: int = 0) -> "Thing":
        """A seat's drawing of the game: now, or at the `pause` of an event."""
        return named(self._scene(seat, pause), self.names)

    @blames_game
    def describe(self, seat: int, move: str) -> Words | None:
        """What a legal move would do, or why another is refused, if the game can say."""
        seat = whole(seat)
        if seat not in self.active:
            return None
        if move not in self._legal[seat]:
            return named(self._referee.refusal(seat, move), self.names)
        if self.game.describe is None:
            return None
        if seat not in self._described or self._is_edited:
            self._described = {seat: LentView(self._view(seat))}
        return named(self.game.describe(self._described[seat].lend(), seat, move), self.names)

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """All that a seat has been told, less the first `since` events."""
        if seat is not None:
            seat = check_seat(seat, len(self.names))
        return self._log.told(seat, checked_since(since))

    @blames_game
    def standings(self) -> list[Standing]:
        """Every seat's result, best first. Nobody has won before the end."""
        if self._result and self._note:
            standings = self._result.standings
        else:
            standings = self._referee.standings()
        bots = {step.seat: step.by for step in self._steps if step.by} if self._stand_ins else {}
        return [
            evolve(
                one,
                team=self._plan.team_of(one.seat),
                by=bots.get(one.seat),
                name=self.names[one.seat],
            )
            for one in standings
        ]

    def verdict(self) -> Event:
        """A sentence on who won, with the tie-break if one decided it."""
        words = self._verdict()
        return Event(words.template, words.facts, names=self.names)

    # Changing it

    def play(self, seat: int, move: str, *, by: str | None = None) -> None:
        """Make a move. If it fails for any reason, the match is left as it was.

        `by` is the kind of bot that chose it in place of the seat's own player.
        """
        try:  # as `blames_game` does, without the cost of a call
            if type(seat) is not int or move not in self._legal.get(seat, ()):
                self._check(whole(seat), move)
                seat = int(whole(seat))
            if by is not None and (not isinstance(by, str) or self._plan.bot(by) is None):
                raise InputError("{name} is not a bot. Name a kind of bot.", name=clip(by))
            self._commit(seat, move, by)
        except FAILURES as error:
            blame(error, self._plan)
            raise

    @blames_game
    def forfeit(self, seat: int) -> None:
        """The seat leaves and loses. Does nothing if it is already out, or after the end."""
        seat = check_seat(seat, len(self.names))
        if self._can_forfeit(seat):
            self._commit(seat, None)

    @blames_game
    def undo(self, seats: Sequence[int] | None = None) -> None:
        """Take back the last move; or all back to the last real choice of one of these seats."""
        seats = None if seats is None else check_seats(seats, len(self.names))
        self._check_unedited()
        for count in reversed(range(len(self._steps) - self._unplayed)):
            step = self._steps[count]
            if seats is None or (step.seat in seats and step.choices > 1):
                self._rewind(count)
                return
        raise InputError("There is no move to take back.")

    # Bots

    @blames_game
    def decision(self, seat: int) -> Decision:
        """What a bot at an active seat is given. Later moves do not change it."""
        seat = whole(seat)
        if seat not in self.active:
            self._check(seat, "")
        while len(self._bot_seeds) <= self._choices:
            self._bot_seeds.append(self._bots_rng.getrandbits(BOT_SEED_BITS))
        log, told = self._log, len(self._log.heard[seat])
        return Decision(
            self._referee.copy(Dice(seeded_rng(0, "unused"))),
            seat,
            self.moves(seat),
            self._bot_seeds[self._choices],
            lambda seat: log.told(seat, until=told),
        )

    def think(self, seat: int, kind: Entrant | None = None) -> str:
        """The move that the seat's bot, or this kind or function, would make. Changes nothing."""
        decision = self.decision(seat)
        kind = self.kinds[seat] if kind is None or kind == "" else kind
        return ask_bot(self._plan.thinker(kind, self.names[seat]), decision)

    @blames_game
    def evaluate(self, seat: int, playouts: int = 600) -> dict[str, float]:
        """Each legal move's chance to win, or its expected score, from what the seat knows."""
        decision = self.decision(seat)
        return evaluate(
            decision, decision.moves, checked_count("playouts", playouts, MOST_PLAYOUTS)
        )

    # Records and copies

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record so far. It replaces any undamaged record there, but no other file."""
        self._check_unedited()
        save(self._header(), self._steps, self._ending(), path)

    def replay(self) -> Iterator["Match"]:
        """A match of its own for the start, and another after each step of this one."""
        self._check_unedited()
        return (moment.copy() for moment in replaying(self))

    @blames_game
    def copy(self) -> "Match":
        """A twin that goes on the same, dice and bots included. Neither affects the other."""
        return cast(Match, twin_of(self))

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickled, (type(self), pickled(self))

    # For the engine alone

    def _header(self) -> Header:
        return header_for(self._plan, self._version, self._seed, self._opening)

    def _ending(self) -> Ending | None:
        """What the record's last line adds, once the match is over."""
        if not self.over:
            return None
        try:
            result = self._result or FinalResult(
                self.game.version, self.standings(), self._verdict()
            )
        except FAILURES:  # the move is saved even if the scoring fails
            result = None
        return Ending(result)

    def _keep_result(self, result: FinalResult, unplayed: Sequence[Step], note: Phrase) -> None:
        """End with a recorded result that the rules no longer give, and tell everyone so."""
        self._result, self._note, self._unplayed = result, note, len(unplayed)
        self._legal = {}
        for step in unplayed:
            self._steps.append(step)
        self._log.add(note.template, dict(note.facts))

    def _verdict(self) -> Phrase:
        if self._result:
            return self._result.verdict
        if not self.over:
            return Phrase("The match is not over.")
        by_score = self._referee.table._winners is None and not self._referee.turns._finished
        return verdict(self._plan, self.standings(), by_score)

    def _check_unedited(self) -> None:
        if self._is_edited and self._is_edited(self):
            raise InputError(
                "This match was changed through testing.state, so its moves do not lead to it, "
                "and it cannot be saved, replayed or undone. Reach the position by moves instead."
            )

    @blames_game
    def _scene(self, seat: int | None, pause: int) -> "Thing":
        from boardgame.game.drawing import draw

        seat = None if seat is None else check_seat(seat, len(self.names))
        pause = checked_count("pause", pause or 0, len(self._log.pauses), least=0)
        view = detach(self._log.pauses[pause - 1][seat]) if pause else self._view(seat)
        self._last_scene = draw(self.game, view, seat, len(self.names), self._last_scene)
        return self._last_scene

    @blames_game
    def _open(self, recorded: Sequence[Draw] | None) -> None:
        """Set the game up, with fresh chance or with that of a record."""
        self._steps, self._choices, self._log = [], 0, Log(self.names)
        self._stand_ins: dict[int, str | None] = {}  # the bot that made a seat's latest move
        self._result, self._note, self._unplayed = None, None, 0
        if recorded is not None:
            self._chance.follow(recorded)
        self._referee = Referee.start(self._plan, self._chance, self._log)
        self._chance.go_live()
        self._opening = tuple(self._chance.drawn)
        self._list_moves()
        self._observe(live=recorded is None)

    @blames_game
    def _repeat(self, step: Step) -> None:
        """Make a recorded step again."""
        check_seat(step.seat, len(self.names))
        if step.move is not None:
            self._check(step.seat, step.move)
        elif not self._can_forfeit(step.seat):
            raise InputError("that seat cannot forfeit")
        self._chance.follow(step.chance)
        made = self._make(step.seat, step.move, step.by)
        self._chance.go_live()
        self._steps.append(made)
        self._observe(live=False)

    def _commit(self, seat: int, move: str | None, by: str | None = None) -> None:
        count = len(self._steps)
        try:
            self._steps.append(self._make(seat, move, by))
        except BaseException:
            self._rewind(count)
            raise
        self._observe(live=True)

    def _make(self, seat: int, move: str | None, by: str | None) -> Step:
        drawn = len(self._chance.drawn)
        if move is None:
            choices = 0
            self._referee.forfeit(seat)
        else:
            choices = len(self._legal[seat])
            self._choices += choices > 1
            self._referee.play(seat, move)
        self._list_moves()
        if by or seat in self._stand_ins:
            self._stand_ins = self._stand_ins | {seat: by}  # a twin may share the old one
        return Step(seat, move, tuple(self._chance.drawn[drawn:]), choices, by)

    def _rewind(self, count: int) -> None:
        """Rebuild the match from its first steps. This spares every move a copy of the state."""
        steps = self._steps[:count]
        self._chance.rewind(len(self._opening) + sum(len(step.chance) for step in steps))
        try:
            self._open(self._opening)
            for step in steps:
                self._repeat(step)
        except InputError as error:
            raise PluginError(
                "the same moves and dice gave another game ({cause}). Take all chance from "
                "table.dice, and keep all state in the Rules object.",
                cause=error.phrase,
            ) from error
        finally:
            self._steps = steps

    def _check(self, seat: int, move: str) -> None:
        legal = self._legal.get(seat, []) if isinstance(seat, int) else []
        if self._result:
            raise IllegalMove("The match is over, so there are no legal moves.")
        if move not in legal:
            self._referee.refuse(seat, move, legal)

    def _can_forfeit(self, seat: int) -> bool:
        return not self.over and seat in self._referee.turns.remaining

    def _list_moves(self) -> None:
        referee = self._referee
        self._legal, self._described = {}, {}
        for seat in referee.active:
            self._legal[seat] = referee.checked_moves(seat)

    def _view(self, seat: int | None) -> Any:
        if seat is not None:
            seat = check_seat(seat, len(self.names))
        return self._referee.view(seat)

    def _observe(self, live: bool) -> None:
        since, self._observed = self._observed, len(self._log.heard[None])
        if live and self._observers:
            tell_observers(self._observers, self._log, since)
