"""What a table plays, and who sits where."""

import secrets
from collections.abc import Sequence
from hashlib import sha256

from attrs import define, evolve, field, frozen
from attrs.validators import deep_mapping, instance_of, optional

from boardgame import InputError, clean_name
from boardgame.hosting import HUMAN, free_colours, free_name

_TEXT, _WHOLE = instance_of(str), instance_of(int)


@frozen
class Seat:
    """A person's seat is free while it has no name. A bot gets its name at the start.

    A bot's seat with a token is that of a person who left, and for whom the bot stands in.
    """

    kind: str = field(validator=_TEXT)
    name: str = field(default="", validator=_TEXT)
    colour: str = field(default="", validator=_TEXT)
    token_sha256: str = field(default="", validator=_TEXT)

    @property
    def is_free(self) -> bool:
        return self.kind == HUMAN and not self.name

    @property
    def has_stand_in(self) -> bool:
        return self.kind != HUMAN and bool(self.token_sha256)


@define(kw_only=True)
class Seating:
    """All of a table that outlasts the server, apart from its records."""

    game: str = field(validator=_TEXT)
    preset: str | None = field(validator=optional(_TEXT))
    settings: dict[str, str] = field(validator=deep_mapping(_TEXT, _TEXT, instance_of(dict)))
    turn_seconds: int = field(validator=_WHOLE)
    match: int = field(default=1, validator=_WHOLE)  # each rematch adds one
    first: int = field(default=0, validator=_WHOLE)
    seats: list[Seat]

    @property
    def people(self) -> list[int]:
        """The seats that people hold."""
        return [n for n, seat in enumerate(self.seats) if seat.token_sha256 and seat.kind == HUMAN]

    @property
    def stand_ins(self) -> list[int]:
        """The seats where a bot plays for someone who left."""
        return [number for number, seat in enumerate(self.seats) if seat.has_stand_in]

    def seat_of(self, token: str) -> int | None:
        digest = _digest(token)
        return next((n for n in self.people if self.seats[n].token_sha256 == digest), None)

    def has_left(self, token: str) -> bool:
        """Whether a bot stands in for the owner of this token."""
        return any(self.seats[n].token_sha256 == _digest(token) for n in self.stand_ins)

    def free_colours(self, team: int | None = None) -> list[str]:
        return free_colours([seat.colour for seat in self.seats], team)

    def sit(self, name: str, colour: str, wanted: int | None = None) -> str:
        """Give a person a seat, and return its token. A bot in the `wanted` one moves over."""
        name, taken = clean_name(name), [seat.name for seat in self.seats]
        free = [number for number, seat in enumerate(self.seats) if seat.is_free]
        if not free:
            raise InputError("Every seat is taken. You can watch.")
        bots = [number for number, seat in enumerate(self.seats) if seat.kind != HUMAN]
        wanted = free[0] if wanted is None else wanted
        if wanted not in free + bots:
            raise InputError("That seat is not free. Choose another.")
        if any(other.casefold() == name.casefold() for other in taken):
            raise InputError('Someone here is called "{name}". Choose another name.', name=name)
        clean_name(name, taken)
        if colour not in self.free_colours():
            raise InputError("That colour is not free. Choose another.")
        token = secrets.token_urlsafe(32)
        if wanted in bots:
            self.seats[free[0]] = Seat(self.seats[wanted].kind)
        self.seats[wanted] = Seat(HUMAN, name, colour, _digest(token))
        return token

    def hand_over(self, seat: int, bot: str) -> None:
        """Have this kind of bot stand in for a person."""
        self.seats[seat] = evolve(self.seats[seat], kind=bot)

    def free(self, seat: int) -> None:
        self.seats[seat] = Seat(HUMAN)

    def fill(self, bot: str, teams: Sequence[int | None]) -> None:
        """Put this kind of bot in each free seat, and give every bot a name and a colour."""
        for number, seat in enumerate(self.seats):
            if not seat.name:
                kind = bot if seat.is_free else seat.kind
                name = free_name(kind, number, [other.name for other in self.seats])
                self.seats[number] = Seat(kind, name, self.free_colours(teams[number])[0])


def _digest(token: str) -> str:
    return sha256(token.encode("utf-8", "replace")).hexdigest()
