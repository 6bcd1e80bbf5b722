"""Who sits where, from `--player`, `--players` and `--first`."""

from collections.abc import Sequence

from attrs import frozen

from boardgame import Engine, Game, InputError
from boardgame.hosting import free_name, is_person
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.names import find_seat, seat_names, split_player
from boardgame.words import clip

USUAL_PLAYERS = 3  # a person against two bots


@frozen
class Seating:
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    first: int = 0
    colours: tuple[str, ...] = ()


def read_players(
    engine: Engine, game: Game, players: Sequence[str], total: int | None, filler: str
) -> list[tuple[str | None, str]]:
    """The name, if any, and the kind at each seat. `filler` takes the seats not named."""
    seats = [_read_player(engine, game, player) for player in players]
    if total is None:
        total = len(seats)
    seat_names(game, total)
    if total < len(seats):
        raise InputError(
            "--players is {total}, but --player is given {count} times. Leave --players out.",
            total=total,
            count=len(seats),
        )
    return seats + [(None, filler)] * (total - len(seats))


def seat_players(
    engine: Engine, game: Game, players: Sequence[str], total: int | None, first: str | None
) -> Seating:
    """With nobody named, a person in the first seat and the game's default bots."""
    if not players:
        players, total = [HUMAN], game._nearest_count(USUAL_PLAYERS) if total is None else total
    seats = read_players(engine, game, players, total, engine.bots(game.name)[0])
    names = [name or "" for name, _ in seats]
    for seat, (name, kind) in enumerate(seats):
        names[seat] = name or free_name(
            HUMAN if is_person(engine, game.name, kind) else kind, seat, names
        )
    cleaned = seat_names(game, names)
    return Seating(
        cleaned, tuple(kind for _, kind in seats), 0 if first is None else find_seat(first, cleaned)
    )


def _read_player(engine: Engine, game: Game, player: str) -> tuple[str | None, str]:
    name, kind = split_player(player)
    try:
        find_bot(engine._registry, game, kind)
    except InputError as error:
        if name or ":" in kind:
            raise
        raise InputError(
            "{cause} For a person, write {name}=human.", cause=error.phrase, name=clip(kind)
        ) from None
    return name, kind
