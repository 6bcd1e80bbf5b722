"""What a table plays, and who sits where."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from itertools import chain, count

from attrs import define, evolve, field, frozen
from attrs.validators import deep_mapping, instance_of, optional

from boardgame import InputError, Phrase, clean_name

HUMAN = "human"
BOT_NAMES = ("Astro", "Bip", "Chip", "Dino", "Eco", "Flip", "Giga", "Hexa")
COLOURS = {
    "red": Phrase("red"),
    "green": Phrase("green"),
    "yellow": Phrase("yellow"),
    "blue": Phrase("blue"),
    "purple": Phrase("purple"),
    "cyan": Phrase("cyan"),
    "orange": Phrase("orange"),
    "pink": Phrase("pink"),
}

_TEXT, _WHOLE = instance_of(str), instance_of(int)


@frozen
class Seat:
    """A person's seat is free while it has no name. A bot gets its name at the start."""

    kind: str = field(validator=_TEXT)
    name: str = field(default="", validator=_TEXT)
    colour: str = field(default="", validator=_TEXT)
    token_sha256: str = field(default="", validator=_TEXT)

    @property
    def is_free(self) -> bool:
        return self.kind == HUMAN and not self.name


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
        return [number for number, seat in enumerate(self.seats) if seat.token_sha256]

    def seat_of(self, token: str) -> int | None:
        digest = _digest(token)
        return next((n for n in self.people if self.seats[n].token_sha256 == digest), None)

    def free_colours(self) -> list[str]:
        """Those that nobody has; at a table of more than eight, those least used."""
        taken = [seat.colour for seat in self.seats]
        fewest = min(map(taken.count, COLOURS))
        return [colour for colour in COLOURS if taken.count(colour) == fewest]

    def sit(self, name: str, colour: str) -> str:
        """Give a person the first free seat, and return its token."""
        name = clean_name(name)
        free = [number for number, seat in enumerate(self.seats) if seat.is_free]
        if not free:
            raise InputError("Every seat is taken. You can watch.")
        if self._is_taken(name):
            raise InputError('Someone here is called "{name}". Choose another name.', name=name)
        if colour not in self.free_colours():
            raise InputError("That colour is not free. Choose another.")
        token = secrets.token_urlsafe(32)
        self.seats[free[0]] = Seat(HUMAN, name, colour, _digest(token))
        return token

    def fill(self, bots: Sequence[str]) -> None:
        """Put the game's default bot in each free seat, and give every bot a name and a colour."""
        for number, seat in enumerate(self.seats):
            if not seat.name:
                names = chain(BOT_NAMES, (f"Bot {n}" for n in count(1)))
                self.seats[number] = evolve(
                    seat,
                    kind=bots[0] if seat.is_free else seat.kind,
                    name=next(name for name in names if not self._is_taken(name)),
                    colour=self.free_colours()[0],
                )

    def _is_taken(self, name: str) -> bool:
        return any(seat.name.casefold() == name.casefold() for seat in self.seats)


def _digest(token: str) -> str:
    return sha256(token.encode("utf-8", "replace")).hexdigest()
