"""Who sits where, from `--player`, `--players` and `--first`."""

from collections.abc import Sequence

from attrs import frozen

from boardgame import Engine, Game, InputError
from boardgame.hosting import free_colours, free_name, is_person
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.names import find_seat, seat_names, split_player
from boardgame.words import clip
from boardgame_cli.table.memory import KeptSeat, Memory

USUAL_PLAYERS = 3  # a person against two bots


@frozen
class Seating:
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    first: int = 0
    colours: tuple[str, ...] = ()


def usual_count(game: Game, memory: Memory, setup: object) -> int:
    return game._nearest_count(memory.get(f"players of {game.name}", USUAL_PLAYERS), setup)


def usual_seats(engine: Engine, game: Game, count: int, memory: Memory) -> list[KeptSeat]:
    """What a lobby suggests: those who played last, or else a person and bots."""
    bots, kept = engine.bots(game.name), memory.seats()
    level = next((seat.kind for seat in kept if seat.kind in bots), bots[0])
    seats: list[KeptSeat] = []
    for seat in range(count):
        name, kind, colour = kept[seat] if seat < len(kept) else ("", level if seat else HUMAN, "")
        free = free_colours([other.colour for other in seats])
        kind = kind if kind in (HUMAN, *bots) else level
        seats.append(KeptSeat(name, kind, colour if colour in free else free[0]))
    return seats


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
    engine: Engine,
    game: Game,
    players: Sequence[str],
    total: int | None,
    first: str | None,
    setup: object = None,
) -> Seating:
    """With nobody named, a person in the first seat and the game's default bots."""
    if not players:
        players = [HUMAN]
        total = game._nearest_count(USUAL_PLAYERS, setup) if total is None else total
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
