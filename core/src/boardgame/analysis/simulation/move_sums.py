"""Running totals of how often each move was offered and chosen, and of the wins that followed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from attrs import Factory, define

from boardgame.analysis.simulation.opening import Choice
from boardgame.errors import InputError

MOST_MOVES = 200  # Past this many, moves are grouped.
MOST_FIRST_WORDS = 5000
WHOLE_WIN = 720_720**2  # Shares are counted in these parts, so that their sums are exact.
AND_MORE = " …"


@define
class MoveTotals:
    """The sums of one move. The squares and the products are of each game's two counts."""

    offered: int = 0
    chosen: int = 0
    offered_squares: int = 0
    chosen_squares: int = 0
    products: int = 0
    games: int = 0  # in which it was chosen
    wins: int = 0  # of each such game, the mean share of the seats that chose it

    def add(self, other: "MoveTotals") -> None:
        self.offered += other.offered
        self.chosen += other.chosen
        self.offered_squares += other.offered_squares
        self.chosen_squares += other.chosen_squares
        self.products += other.products
        self.games += other.games
        self.wins += other.wins


Level = tuple[str, int]  # a first word, and a place in what `_names` returns


@define
class MoveSums:
    """Counts each move whole, by its first two words and by its first word.

    A game counts once in a group's wins, so a group cannot be summed from its moves afterwards.
    A level with too many names to be shown is dropped, which keeps memory flat.
    """

    levels: dict[Level, dict[str, MoveTotals] | None] = Factory(dict)

    def count(self, choices: Iterable[Choice], won: Sequence[float]) -> None:
        """Add one game. `won` is each seat's share of the win."""
        offered: Counter[tuple[Level, str]] = Counter()
        choosers: dict[tuple[Level, str], list[int]] = {}
        for seat, moves, made in choices:
            offered.update({name for move in moves for name in _names(move)})
            for name in _names(made):
                choosers.setdefault(name, []).append(seat)
        for name, offers in offered.items():
            times = len(seats := choosers.get(name, []))
            totals = MoveTotals(offers, times, offers * offers, times * times, offers * times)
            if shares := [won[seat] for seat in sorted(set(seats))]:
                totals.games, totals.wins = 1, round(WHOLE_WIN * sum(shares) / len(shares))
            self._add(*name, totals)

    def add(self, other: "MoveSums") -> None:
        for level, moves in other.levels.items():
            if moves is None:
                self.levels[level] = None
            for name, totals in (moves or {}).items():
                self._add(level, name, totals)
        if len(self.levels) > 3 * MOST_FIRST_WORDS:
            raise InputError(
                "This game's moves start with over {most:,} different words, so they cannot be "
                "grouped and counted.",
                most=MOST_FIRST_WORDS,
            )

    def grouped(self) -> dict[str, MoveTotals]:
        """Return the moves. While they are too many, the largest family is grouped further."""
        families: dict[str, list[dict[str, MoveTotals]]] = {}
        for (word, _), moves in sorted(self.levels.items()):
            if moves:
                families.setdefault(word, []).append(moves)
        while sum(len(levels[0]) for levels in families.values()) > MOST_MOVES:
            largest = max(families.values(), key=lambda levels: len(levels[0]))
            if len(largest[0]) == 1:
                break
            del largest[0]
        return dict(sorted(pair for levels in families.values() for pair in levels[0].items()))

    def _add(self, level: Level, name: str, totals: MoveTotals) -> None:
        if (moves := self.levels.setdefault(level, {})) is not None:
            moves.setdefault(name, MoveTotals()).add(totals)
            if len(moves) > MOST_MOVES:
                self.levels[level] = None


@lru_cache(maxsize=4096)
def _names(move: str) -> tuple[tuple[Level, str], ...]:
    words = move.split(" ", 2)
    two = move if len(words) < 3 else " ".join(words[:2]) + AND_MORE
    names = move, two, words[0] + AND_MORE
    return tuple(((words[0], place), name) for place, name in enumerate(names))
