"""Who sits where before a match. Every lobby draws this one model."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from attrs import define, evolve, field, frozen

from boardgame.engine import Engine
from boardgame.errors import BoardgameError, InputError
from boardgame.game import Dice, Game
from boardgame.hosting.opponent import default_bot
from boardgame.hosting.seats import free_colours, free_name, is_person
from boardgame.match.match import Match
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.plan import Plan, make_plan


@frozen
class Seat:
    """A kind of player, with the name and the colour that were chosen for it, if any."""

    kind: str = HUMAN
    name: str = ""
    colour: str = ""


@define
class Seating:
    """The seats of a match that has not begun. `parts` names its turn order, dice and scoring."""

    engine: Engine
    game: Game
    setup: Any
    seats: Sequence[Seat]
    first: int = 0
    parts: dict[str, Any] = field(factory=dict)

    @property
    def default_bot(self) -> str:
        """The game's own `greedy`, or else the best bot that answers in about a second."""
        try:
            return default_bot(self._plan(self.suited_count(len(self.seats) or 2)))
        except BoardgameError:  # `check` and `start` report it
            return self.engine.bots(self.game.name)[0]

    @property
    def bots(self) -> list[str]:
        """The kinds of bot to offer, the default first."""
        kinds = [kind for kind in self.engine.bots(self.game.name) if self._can_play(kind)]
        return list(dict.fromkeys([self.default_bot, *kinds]))

    def is_person(self, kind: str) -> bool:
        return is_person(self.engine, self.game.name, kind)

    def suited_count(self, wanted: int) -> int:
        """Return the number of players nearest to this one that the game and its setup allow."""
        return self.game.nearest_count(wanted, self.setup)

    def check(self) -> None:
        """Refuse a number of seats, or a bot, that the game, its setup or its parts forbid."""
        plan = self._plan()
        for seat in self.seats:
            plan.bot(seat.kind)

    def teams(self) -> list[int | None]:
        """Return each seat's team. There are none if `check` would refuse these seats."""
        if self.game.teams:
            with suppress(InputError):
                return list(map(self._plan().team_of, range(len(self.seats))))
        return [None] * len(self.seats)

    def filled(self) -> list[Seat]:
        """Return the seats, with a name and a colour for each that lacks one."""
        seats = list(self.seats)
        for number, (seat, team) in enumerate(zip(self.seats, self.teams(), strict=True)):
            kind = HUMAN if self.is_person(seat.kind) else seat.kind
            name = seat.name or free_name(kind, number, [other.name for other in seats])
            colour = seat.colour or free_colours([other.colour for other in seats], team)[0]
            seats[number] = evolve(seat, name=name, colour=colour)
        return seats

    def start(self, seed: int | None = None, dice: Dice | None = None) -> Match:
        """Start the match. Names are taken as they are, so check each one as it is typed."""
        seats, parts = self.filled(), self.parts.copy()
        if dice:
            parts["dice"] = dice
        return self.engine.start(
            self.game.name,
            [seat.name for seat in seats],
            kinds=[seat.kind for seat in seats],
            colours=[seat.colour for seat in seats],
            stored_names=True,
            first=self.first,
            setup=self.setup,
            seed=seed,
            **parts,
        )

    def _can_play(self, kind: str) -> bool:
        try:
            find_bot(self.engine.registry, self.game, kind, self.parts.get("scoring"))
        except InputError:
            return False
        return True

    def _plan(self, count: int = 0) -> Plan:
        registry, name = self.engine.registry, self.game.name
        return make_plan(registry, name, count or len(self.seats), setup=self.setup, **self.parts)
