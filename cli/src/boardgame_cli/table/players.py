"""The players that the terminal seats: those named by flags, or those who played last."""

from collections.abc import Sequence

from attrs import evolve

from boardgame import Game, InputError
from boardgame.hosting import HUMAN, Seat, Seating, free_colours
from boardgame.play.kinds import find_bot
from boardgame.play.names import find_seat, seat_names, split_player
from boardgame.words import clip
from boardgame_cli.table.memory import Memory

USUAL_PLAYERS = 3  # a person against two bots


def usual_count(seating: Seating, memory: Memory) -> int:
    return seating.suited_count(memory.get(f"players of {seating.game.name}", USUAL_PLAYERS))


def usual_seats(seating: Seating, count: int, memory: Memory) -> list[Seat]:
    """Return what a lobby suggests: those who played last, or else a person and bots."""
    bots = seating.bots
    kept = [evolve(seat, kind=seat.kind or bots[0]) for seat in memory.seats()]
    level = next((seat.kind for seat in kept if seat.kind in bots), bots[0])
    seats: list[Seat] = []
    for number in range(count):
        seat = kept[number] if number < len(kept) else Seat(level if number else HUMAN)
        free = free_colours([other.colour for other in seats])
        kind = seat.kind if seat.kind in (HUMAN, *bots) else level
        seats.append(Seat(kind, seat.name, seat.colour if seat.colour in free else free[0]))
    return seats


def seat_players(
    seating: Seating, players: Sequence[str], total: int | None = None, first: str | None = None
) -> Seating:
    """Seat the players of `--player`, `--players` and `--first`. Bots take the other seats."""
    if not players:
        players, total = [HUMAN], seating.suited_count(USUAL_PLAYERS) if total is None else total
    seats = [_read_player(seating, player) for player in players]
    total = max(len(seats), seating.suited_count(len(seats))) if total is None else total
    seats += [Seat(seating.default_bot)] * seats_left(seating.game, total, len(seats))
    names = checked_names(seating := evolve(seating, seats=seats))
    return evolve(seating, first=0 if first is None else find_seat(first, names))


def seats_left(game: Game, total: int, named: int) -> int:
    """Return how many of `--players` are not named by `--player`."""
    seat_names(game, total)
    if total < named:
        raise InputError(
            "--players is {total}, but --player is given {count} times. Leave --players out.",
            total=total,
            count=named,
        )
    return total - named


def checked_names(seating: Seating) -> tuple[str, ...]:
    """Return every seat's name, or refuse two that look the same."""
    return seat_names(seating.game, [seat.name for seat in seating.filled()])


def _read_player(seating: Seating, player: str) -> Seat:
    name, kind = split_player(player)
    try:
        find_bot(seating.engine.registry, seating.game, kind)
    except InputError as error:
        if name or ":" in kind:
            raise
        raise InputError(
            "{cause} For a person, write {name}=human.", cause=error.phrase, name=clip(kind)
        ) from None
    return Seat(kind, name or "")
