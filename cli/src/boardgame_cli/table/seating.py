"""Who sits where, from `--player`, `--players` and `--first`."""

from collections.abc import Sequence

from attrs import frozen

from boardgame import Engine, Game, InputError, clean_name
from boardgame.hosting import free_name
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.names import seat_names
from boardgame.words.phrase import choices
from boardgame.words.quoting import clip


@frozen
class Seating:
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    first: int = 0
    colours: tuple[str, ...] = ()


def default_count(game: Game) -> int:
    """You against two bots, or the nearest that the game allows."""
    fewest, most = game.players
    return min(max(3, fewest), most)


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
        players, total = [HUMAN], default_count(game) if total is None else total
    seats = read_players(engine, game, players, total, engine.bots(game.name)[0])
    names = [name or "" for name, _ in seats]
    for seat, (name, kind) in enumerate(seats):
        names[seat] = name or free_name(kind, seat, names)
    cleaned = seat_names(game, names)
    return Seating(cleaned, tuple(kind for _, kind in seats), find_seat(first, cleaned))


def find_seat(wanted: str | None, names: Sequence[str]) -> int:
    """A seat by its player's name, or by its number from 0."""
    if wanted is None:
        return 0
    for options in ([name.casefold() for name in names], list(map(str, range(len(names))))):
        if (key := clean_name(wanted).casefold()) in options:
            return options.index(key)
    raise InputError(
        'No player "{name}". {choices}', name=clip(wanted), choices=choices(wanted, names)
    )


def _read_player(engine: Engine, game: Game, player: str) -> tuple[str | None, str]:
    name, equals, kind = player.rpartition("=")
    kind = kind.strip()
    try:
        find_bot(engine._registry, game, kind)
    except InputError as error:
        if equals or ":" in kind:
            raise
        raise InputError(
            "{cause} For a person, write {name}=human.", cause=error.phrase, name=clip(kind)
        ) from None
    return clean_name(name) if equals else None, kind
