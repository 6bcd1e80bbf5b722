"""Seats and their players' names, cleaned and checked."""

import unicodedata
from collections.abc import Sequence

from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.words import choices, clip

LONGEST_NAME = 40


def check_seat(seat: object, seats: int) -> None:
    if not isinstance(seat, int) or not 0 <= seat < seats:
        raise InputError(
            "There is no seat {seat}. Seats count from 0 to {last}.",
            seat=clip(repr(seat)),
            last=seats - 1,
        )


def seat_names(game: Game, players: int | Sequence[str] | None) -> tuple[str, ...]:
    """The players' names, cleaned and checked; for a count, "Player 1" and so on."""
    fewest, most = game.players
    if players is None:
        players = fewest
    if isinstance(players, str | bool) or not isinstance(players, int | Sequence):
        raise InputError("Give the players as a list of names or as a count.")
    count = players if isinstance(players, int) else len(players)
    if not fewest <= count <= most:
        raise InputError(
            "{game} is for {range} players, not {count}.",
            game=game.title,
            range=f"{fewest}-{most}" if fewest < most else most,
            count=count,
        )
    if isinstance(players, int):
        return tuple(f"Player {seat + 1}" for seat in range(count))
    return tuple(new_name(name, players[:seat]) for seat, name in enumerate(players))


def new_name(name: str, taken: Sequence[str]) -> str:
    """A cleaned name, which is refused if someone has it already."""
    name = clean_name(name)
    if name.casefold() in (clean_name(other).casefold() for other in taken):
        raise InputError('Two players are called "{name}". Give each their own name.', name=name)
    return name


def find_seat(wanted: str, names: Sequence[str]) -> int:
    """A seat by its player's name, or by its number from 0."""
    for options in ([name.casefold() for name in names], list(map(str, range(len(names))))):
        if (key := clean_name(wanted).casefold()) in options:
            return options.index(key)
    raise InputError(
        'No player "{name}". {choices}', name=clip(wanted), choices=choices(wanted, names)
    )


def split_player(player: str) -> tuple[str | None, str]:
    """The name, if any, and the kind in "KIND" or "NAME=KIND"."""
    if not isinstance(player, str):
        raise InputError('Give each player as text, such as "random" or "Ana=greedy".')
    name, equals, kind = player.rpartition("=")
    return clean_name(name) if equals else None, kind.strip()


def clean_name(name: str) -> str:
    """A player's name without control characters or stray spaces; refused if empty or too long."""
    if not isinstance(name, str):
        raise InputError("A player's name is text, not {name}.", name=clip(repr(name)))
    letters = unicodedata.normalize("NFC", " ".join(name[: LONGEST_NAME * 50].split()))
    joiners = "\u200c\u200d"  # part of some scripts and emoji
    kept = (c for c in letters if c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    cleaned = "".join(kept).strip(joiners + " ")
    if not 1 <= len(cleaned) <= LONGEST_NAME:
        raise InputError(
            'A name has 1 to {most} characters, and "{name}" does not. Choose another.',
            most=LONGEST_NAME,
            name=clip(cleaned),
        )
    return cleaned
