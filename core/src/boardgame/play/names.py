"""Seats and their players' names, cleaned and checked."""

import unicodedata
from collections.abc import Sequence

from boardgame.errors import InputError
from boardgame.game.game import Game
from boardgame.words.quoting import clip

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
    names = tuple(map(clean_name, players))
    folded = [name.casefold() for name in names]
    for seat, name in enumerate(names):
        if folded.index(folded[seat]) < seat:
            raise InputError(
                'Two players are called "{name}". Give each their own name.', name=name
            )
    return names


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
