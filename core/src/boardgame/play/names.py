"""Cleans and checks seats and the names of players."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.inputs.values import quote, whole
from boardgame.play.lookalikes import BLANK, can_be_seen, looks_taken
from boardgame.words import choices, clip

LONGEST_NAME = 40


def check_seat(seat: object, seats: int) -> int:
    """Return the seat as an `int`, or refuse it if there is no such seat."""
    seat = whole(seat)
    if not isinstance(seat, int) or not 0 <= seat < seats:
        raise InputError(
            "There is no seat {seat}. Seats count from 0 to {last}.",
            seat=quote(seat),
            last=seats - 1,
        )
    return int(seat)


def seat_names(
    game: Game, players: int | Sequence[str] | None, stored: bool = False
) -> tuple[str, ...]:
    """Clean and check the players' names. A count gives "Player 1" and so on.

    Names that were `stored` may be invisible or look alike, so that their match still opens.
    """
    fewest, most = game.players
    given: Any = fewest if players is None else whole(players)
    if isinstance(given, str):  # no type checker catches this: it is a sequence of letters
        raise InputError("Give the players as a list of names or as a count.")
    count = given if type(given) is int else len(given)
    if not fewest <= count <= most:
        raise InputError(
            "{game} is for {range} players, not {count}.",
            game=game.title,
            range=f"{fewest}-{most}" if fewest < most else most,
            count=quote(count),
        )
    if type(given) is int:
        return tuple(f"Player {seat + 1}" for seat in range(count))
    names: list[str] = []
    for name in given:
        names.append(_stored_name(name, names) if stored else clean_name(name, names))
    return tuple(names)


def find_seat(wanted: str, names: Sequence[str]) -> int:
    """Find a seat by its player's name, or by its number from 0."""
    for options in ([name.casefold() for name in names], list(map(str, range(len(names))))):
        if (key := clean_name(wanted).casefold()) in options:
            return options.index(key)
    raise InputError(
        'No player "{name}". {choices}', name=clip(wanted), choices=choices(wanted, names)
    )


def split_player(player: str) -> tuple[str | None, str]:
    """Split "NAME=KIND" into the name and the kind. "KIND" alone has no name."""
    name, equals, kind = player.rpartition("=")
    return clean_name(name) if equals else None, kind.strip()


def clean_name(name: str, taken: Sequence[str] = ()) -> str:
    """Remove control characters and stray spaces from a player's name.

    It is refused if it is too long, cannot be seen, or looks the same as one that is `taken`.
    """
    typed = _without_controls(name)
    cleaned = _checked_length(" ".join(BLANK.sub(" ", typed).split()) or typed)
    if not can_be_seen(cleaned):
        raise InputError("That name cannot be seen. Choose one with a letter or a symbol.")
    _check_unique(cleaned, taken)
    if looks_taken(cleaned, taken):
        raise InputError(
            '"{name}" looks the same as another player\'s name. Choose another.', name=cleaned
        )
    return cleaned


def _stored_name(name: str, taken: Sequence[str]) -> str:
    name = _checked_length(_without_controls(name))
    _check_unique(name, taken)
    return name


def _without_controls(name: str) -> str:
    letters = re.sub(r"\s", " ", name)
    joiners = "\u200c\u200d"  # part of some scripts and emoji
    kept = (c for c in letters if c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip(joiners + " ")


def _checked_length(name: str) -> str:
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(
            'A name has 1 to {most} characters, and "{name}" does not. Choose another.',
            most=LONGEST_NAME,
            name=clip(name),
        )
    return name


def _check_unique(name: str, taken: Sequence[str]) -> None:
    if name.casefold() in (other.casefold() for other in taken):
        raise InputError('Two players are called "{name}". Give each their own name.', name=name)
