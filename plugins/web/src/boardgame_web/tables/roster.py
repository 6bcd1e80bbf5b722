"""What a table plays, and who holds each of its seats. This is what `table.json` keeps."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256

from attrs import define, evolve, field, frozen
from attrs.validators import deep_mapping, in_, instance_of, optional

from boardgame import Engine, InputError, Language, clean_name
from boardgame.hosting import HUMAN, PACES, Menu, Seat, Seating, free_colours

# "away" is what happens when the table needs a move from someone who is away.
HOSTS_CHOICES = {"away": ("forfeit", "bot", "wait"), "pace": tuple(PACES), "hints": ("off", "on")}
LINK_SECONDS = 900  # how long a link that moves a seat works
_TEXT, _WHOLE = instance_of(str), instance_of(int)


@frozen
class Ticket(Seat):
    """A seat, with the token by which a person holds it.

    A person's seat is free while it has no name. A bot gets its name at the start. A bot's seat
    with a token belongs to a person who left, and for whom the bot stands in.
    """

    kind: str = field(validator=_TEXT)
    name: str = field(default="", validator=_TEXT)
    colour: str = field(default="", validator=_TEXT)
    token_sha256: str = field(default="", validator=_TEXT)
    link_sha256: str = field(default="", validator=_TEXT)  # of the key that moves the seat
    link_until: int = field(default=0, validator=_WHOLE)  # in seconds since 1970

    @property
    def is_free(self) -> bool:
        return self.kind == HUMAN and not self.name

    @property
    def has_stand_in(self) -> bool:
        return self.kind != HUMAN and bool(self.token_sha256)


@define(kw_only=True)
class Roster:
    """Everything about a table that is saved, apart from the records of its matches."""

    game: str = field(validator=_TEXT)
    preset: str | None = field(validator=optional(_TEXT))
    settings: dict[str, str] = field(validator=deep_mapping(_TEXT, _TEXT, instance_of(dict)))
    turn_seconds: int = field(validator=_WHOLE)
    away: str = field(default="forfeit", validator=in_(HOSTS_CHOICES["away"]))
    pace: str = field(default="normal", validator=in_(HOSTS_CHOICES["pace"]))
    hints: str = field(default="off", validator=in_(HOSTS_CHOICES["hints"]))
    match: int = field(default=1, validator=_WHOLE)  # each rematch adds one
    first: int = field(default=0, validator=_WHOLE)
    seats: list[Ticket]
    joining: list[Ticket] = field(factory=list)  # people who take bots' seats in the next match
    deleting: list[str] = field(factory=list)  # the `token_sha256` of those who want it deleted
    opener_sha256: str = field(default="", validator=_TEXT)  # of the token of whoever opened it

    @property
    def people(self) -> list[int]:
        """The seats that people hold."""
        return [n for n, seat in enumerate(self.seats) if seat.token_sha256 and seat.kind == HUMAN]

    @property
    def stand_ins(self) -> list[int]:
        """The seats where a bot plays for someone who left."""
        return [number for number, seat in enumerate(self.seats) if seat.has_stand_in]

    @property
    def bots(self) -> list[int]:
        """The seats of bots, those that stand in for someone first."""
        seats = [number for number, seat in enumerate(self.seats) if seat.kind != HUMAN]
        return sorted(seats, key=lambda seat: seat not in self.stand_ins)

    @property
    def available(self) -> list[int]:
        """The seats that a newcomer may take: the free ones, and then those of bots."""
        return [number for number, seat in enumerate(self.seats) if seat.is_free] + self.bots

    @property
    def deleters(self) -> list[int]:
        """The seats of the people who have asked for the table to be deleted."""
        return [seat for seat in self.people if self.seats[seat].token_sha256 in self.deleting]

    def seating(self, engine: Engine) -> Seating:
        """Return the seats as the engine's model, which knows their teams and starts the match."""
        setup, parts = engine.setup_and_parts(self.game, self.settings, preset=self.preset)
        if not dice_roll_themselves(engine, self.game, parts):
            raise InputError("A person must roll those dice, so no table can use them.")
        return Seating(engine, engine.game(self.game), setup, self.seats, self.first, parts)

    def seat_of(self, token: str) -> int | None:
        digest = _digest(token)
        return next((n for n in self.people if self.seats[n].token_sha256 == digest), None)

    def new_opener(self) -> str:
        """Return a token for whoever opens the table. It has no seat, but marks them as host."""
        token = secrets.token_urlsafe(32)
        self.opener_sha256 = _digest(token)
        return token

    def is_opener(self, token: str) -> bool:
        return self.opener_sha256 == _digest(token)

    def pass_on(self, old: str, new: str) -> None:
        """Note that a person's token is replaced, so that the opener stays the opener."""
        if self.is_opener(old):
            self.opener_sha256 = _digest(new)

    def has_left(self, token: str) -> bool:
        """Return whether a bot stands in for the owner of this token."""
        return any(self.seats[n].token_sha256 == _digest(token) for n in self.stand_ins)

    def is_joining(self, token: str) -> bool:
        return any(person.token_sha256 == _digest(token) for person in self.joining)

    def free_colours(self, team: int | None = None) -> list[str]:
        return free_colours([seat.colour for seat in self.seats], team)

    def sit(self, name: str, colour: str, wanted: int | None = None) -> str:
        """Give a person a seat, and return its token.

        A bot in the `wanted` seat moves over to a free one, or goes if there is none.
        """
        if not (available := self.available):
            raise InputError("Every seat is taken. You can watch.")
        wanted = available[0] if wanted is None else wanted
        if wanted not in available:
            raise InputError("That seat is not free. Choose another.")
        name = self._new_name(name)
        if colour not in self.free_colours():
            raise InputError("That colour is not free. Choose another.")
        if self.seats[available[0]].is_free and not self.seats[wanted].is_free:
            self.seats[available[0]] = Ticket(self.seats[wanted].kind)
        self.seats[wanted] = Ticket(HUMAN, name, colour)
        return self.give(wanted)

    def join(self, name: str) -> str:
        """Promise a person a bot's seat in the next match, and return its token."""
        if len(self.joining) >= len(self.bots):
            raise InputError("Every seat is taken. You can watch.")
        token = secrets.token_urlsafe(32)
        self.joining.append(Ticket(HUMAN, self._new_name(name), token_sha256=_digest(token)))
        return token

    def next_match(self, first: int, tokens_here: Sequence[str]) -> None:
        """Seat those who are joining and still here, and free the seats of those who left."""
        self.match, self.first = self.match + 1, first
        here = set(map(_digest, tokens_here))
        joining = [person for person in self.joining if person.token_sha256 in here]
        for seat, person in zip(self.bots, joining, strict=False):
            self.seats[seat] = evolve(person, colour=self.seats[seat].colour)
        self.joining = []
        for seat in self.stand_ins:
            self.free(seat)

    def drop(self, gone: Collection[int], seating: Seating) -> None:
        """Take these seats away; or free them, if the game cannot be played with so few."""
        kept = [seat for number, seat in enumerate(self.seats) if number not in gone]
        if kept and _can_start(evolve(seating, seats=kept, first=0)):
            self.first = (self.first - sum(seat < self.first for seat in gone)) % len(kept)
            self.seats[:] = kept
        else:
            for seat in gone:
                self.free(seat)

    def give(self, seat: int) -> str:
        """Return a new token for a person's seat. Its old token and link stop working."""
        token, person = secrets.token_urlsafe(32), self.seats[seat]
        self.seats[seat] = Ticket(HUMAN, person.name, person.colour, _digest(token))
        if person.token_sha256 and person.token_sha256 == self.opener_sha256:
            self.opener_sha256 = _digest(token)
        return token

    def new_link_key(self, seat: int) -> str:
        """Return the secret of a link that moves this seat. An earlier link stops working."""
        key, until = secrets.token_urlsafe(16), int(time.time()) + LINK_SECONDS
        self.seats[seat] = evolve(self.seats[seat], link_sha256=_digest(key), link_until=until)
        return key

    def linked_seat(self, key: str) -> int:
        for number in self.people:
            seat = self.seats[number]
            if seat.link_sha256 == _digest(key) and time.time() < seat.link_until:
                return number
        raise InputError(
            "That link has been used, or is too old. Make a new one, or ask for the seat."
        )

    def hand_over(self, seat: int, bot: str) -> None:
        """Have this kind of bot stand in for a person."""
        self.seats[seat] = evolve(self.seats[seat], kind=bot)

    def free(self, seat: int) -> None:
        self.seats[seat] = Ticket(HUMAN)

    def fill(self, bot: str, seating: Seating) -> None:
        """Put this kind of bot in each free seat, and give every bot a name and a colour."""
        seats = [Ticket(bot) if seat.is_free else seat for seat in self.seats]
        filled = zip(seats, evolve(seating, seats=seats).filled(), strict=True)
        self.seats[:] = [evolve(old, name=new.name, colour=new.colour) for old, new in filled]

    def _new_name(self, name: str) -> str:
        staying = [seat for seat in self.seats + self.joining if not seat.has_stand_in]
        name, taken = clean_name(name), [seat.name for seat in staying]
        if any(other.casefold() == name.casefold() for other in taken):
            raise InputError('Someone here is called "{name}". Choose another name.', name=name)
        return clean_name(name, taken)


def dice_roll_themselves(engine: Engine, game: str, parts: Mapping[str, str]) -> bool:
    """Return whether these parts' dice are ones that a lobby offers, which need no person."""
    fields = Menu(engine, game, Language("en")).house_rules()
    offered = [dice.name for one in fields if one.key == "house_rules.dice" for dice in one.choices]
    return parts.get("dice", "fair") in ["fair", *offered]


def _can_start(seating: Seating) -> bool:
    try:
        seating.start()
    except InputError:
        return False
    return True


def _digest(token: str) -> str:
    return sha256(token.encode("utf-8", "replace")).hexdigest()
