"""Who sits where in a tournament. It follows from a game's number alone."""

from functools import lru_cache
from math import comb, gcd
from random import Random

GOLDEN_SHARE = 618  # in a thousand: steps of this size spread evenly, however few are taken


def table_of(number: int, bots: int, sides: int) -> tuple[int, ...]:
    """Return the bot on each side of a game. With more sides than bots, some play several.

    A round has a game for each bot. Its first table is played again with each bot replaced by the
    next, so in a round every bot has every side once.
    """
    round_number, shift = divmod(number - 1, bots)
    return tuple((bot + shift) % bots for bot in _first_table(round_number, bots, sides))


@lru_cache(maxsize=16)
def _first_table(round_number: int, bots: int, sides: int) -> tuple[int, ...]:
    """Seat bot 0 with each set of the others in turn, so that all meet equally often."""
    each, more = divmod(sides, bots)
    table = list(range(bots)) * each
    if more:
        companies = comb(bots - 1, more - 1)
        step = companies * GOLDEN_SHARE // 1000
        while gcd(step, companies) != 1:
            step += 1
        table += [0, *_company(round_number * step % companies, range(1, bots), more - 1)]
    Random(round_number).shuffle(table)  # so that nobody always follows the same bot
    return tuple(table)


def _company(place: int, bots: range, size: int) -> list[int]:
    """Return the set at that place in `itertools.combinations(bots, size)`."""
    chosen: list[int] = []
    for bot in bots:
        if len(chosen) < size:
            with_it = comb(bots[-1] - bot, size - len(chosen) - 1)
            if place < with_it:
                chosen.append(bot)
            else:
                place -= with_it
    return chosen
