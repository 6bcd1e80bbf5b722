"""Bradley-Terry ratings from who finished ahead of whom, and how sure they are."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product
from math import exp, log, sqrt

from attrs import define, frozen

Matrix = list[list[float]]

ELO = 400 / log(10)  # points for each unit of log odds
LONGEST_STEP = 1.0
CLOSE_ENOUGH = 1e-10
MOST_STEPS = 200


@define
class _TableSums:
    """Sums over the games of one set of bots: their half points, and the products of those."""

    games: int
    halves: list[int]
    products: list[list[int]]


class Meetings:
    """Keeps what the ratings need of the games, in whole numbers so that order cannot matter."""

    def __init__(self, bots: int) -> None:
        self.bots = bots
        self.halves = [[0] * bots for _ in range(bots)]  # 2 for finishing ahead, 1 for level
        self.tables: dict[tuple[int, ...], _TableSums] = {}

    def add(self, ranks: Iterable[tuple[int, int]]) -> None:
        """Add a game, as the bot and the rank of each side. A bot never meets itself."""
        sides = sorted(ranks)
        table = tuple(bot for bot, _ in sides)
        earned = [0] * len(table)
        for (side, (bot, rank)), (_, (other, its_rank)) in permutations(enumerate(sides), 2):
            if bot != other:
                halves = (rank <= its_rank) + (rank < its_rank)
                self.halves[bot][other] += halves
                earned[side] += halves
        if table not in self.tables:
            self.tables[table] = _TableSums(0, [0] * len(table), [[0] * len(table) for _ in table])
        sums = self.tables[table]
        sums.games += 1
        for side, halves in enumerate(earned):
            sums.halves[side] += halves
            for other, its_halves in enumerate(earned):
                sums.products[side][other] += halves * its_halves

    def largest_group(self) -> list[int]:
        """Return the most bots that a chain of finished games joins. Only they can be compared."""
        groups: list[set[int]] = []
        for table in map(set, self.tables):
            joined = table.union(*(group for group in groups if group & table))
            groups = [joined, *(group for group in groups if not group & table)]
        return max(sorted(sorted(group) for group in groups if len(group) > 1), key=len, default=[])

    def among(self, group: list[int]) -> "Meetings":
        """Return the meetings of one such group, with its bots numbered from 0."""
        kept = Meetings(len(group))
        kept.halves = [[self.halves[a][b] for b in group] for a in group]
        kept.tables = {
            tuple(map(group.index, table)): sums
            for table, sums in self.tables.items()
            if table[0] in group
        }
        return kept

    def share(self, bot: int, other: int) -> float | None:
        """Return how often a bot finished ahead of another, with a tie as half, if they met."""
        both = self.halves[bot][other] + self.halves[other][bot]
        return self.halves[bot][other] / both if both else None


@frozen
class Fit:
    """The ratings, on Elo's scale with a mean of 0."""

    ratings: list[float]
    is_padded: bool  # whether draws had to be made up to keep them finite
    _covariances: tuple[Matrix, Matrix]

    def error(self, bot: int, other: int | None = None) -> float:
        """Return the standard error of a rating or of a gap: the larger of the two estimates."""
        variances = [
            of[bot][bot] + (0 if other is None else of[other][other] - 2 * of[bot][other])
            for of in self._covariances
        ]
        return ELO * sqrt(max(variances))


def fit(meetings: Meetings) -> Fit:
    """Find the likeliest ratings, by Newton's method.

    The pairs at one table are not independent, so the errors are estimated twice: from how whole
    games scatter about the fit, and from how they would if each were a random order of its sides.
    The first alone would be zero when every game ends alike.
    """
    if not meetings.bots:
        return Fit([], False, ([], []))
    points, is_padded = _padded_points(meetings)
    bots, strengths = range(meetings.bots), [0.0] * meetings.bots
    for _ in range(MOST_STEPS):
        chances = [[chance_ahead(strengths[a] - strengths[b]) for b in bots] for a in bots]
        met = [[points[a][b] + points[b][a] for b in bots] for a in bots]
        inverse = _inverse_information(met, chances)
        surplus = [sum(points[a]) - _dot(met[a], chances[a]) for a in bots]
        steps = [_dot(row, surplus) for row in inverse]
        if (longest := max(map(abs, steps))) < CLOSE_ENOUGH:
            break
        strengths = [strengths[a] + steps[a] * min(1, LONGEST_STEP / longest) for a in bots]
    sides = max(map(len, meetings.tables), default=2)
    by_model = [[(sides + 1) / 3 * cell for cell in row] for row in inverse]
    by_games = _times(_times(inverse, _scatter(meetings, chances)), inverse)
    return Fit([round(ELO * one, 6) + 0.0 for one in strengths], is_padded, (by_model, by_games))


def _padded_points(meetings: Meetings) -> tuple[Matrix, bool]:
    """Return each bot's points against each other, with at most one made-up draw for a bot.

    Two bots get their share of it unless a chain of results leads from each to the other. With no
    such chain, as when one never lost, the likeliest gap between them is endless.
    """
    bots = range(meetings.bots)
    reach = [{b for b in bots if a == b or meetings.halves[a][b]} for a in bots]
    for via, bot in product(bots, bots):
        if via in reach[bot]:
            reach[bot] |= reach[via]
    apart = [[not (b in reach[a] and a in reach[b]) for b in bots] for a in bots]
    share = 1 / (meetings.bots - 1)
    points = [[(meetings.halves[a][b] + share * apart[a][b]) / 2 for b in bots] for a in bots]
    return points, any(map(any, apart))


def chance_ahead(lead: float) -> float:
    """Turn a lead in log odds into the chance of finishing ahead."""
    return 1 / (1 + exp(min(-lead, 700)))


def _inverse_information(met: Matrix, chances: Matrix) -> Matrix:
    """Return the pseudo-inverse. The matrix is singular, as only gaps between ratings matter."""
    bots = range(len(met))
    weights = [[met[a][b] * chances[a][b] * chances[b][a] for b in bots] for a in bots]
    shift = sum(map(sum, weights)) / len(met) ** 2
    shifted = [
        [shift + (sum(weights[a]) if a == b else -weights[a][b]) for b in bots] for a in bots
    ]
    return [[cell - 1 / (shift * len(met) ** 2) for cell in row] for row in _inverse(shifted)]


def _scatter(meetings: Meetings, chances: Matrix) -> Matrix:
    """Sum, over the games, the product of two bots' points above those expected of them."""
    scatter = [[0.0] * meetings.bots for _ in range(meetings.bots)]
    for table, sums in sorted(meetings.tables.items()):
        expected = [sum(chances[bot][other] for other in table if other != bot) for bot in table]
        for a, b in product(range(len(table)), repeat=2):
            scatter[table[a]][table[b]] += (
                sums.products[a][b] / 4
                - (sums.halves[a] * expected[b] + sums.halves[b] * expected[a]) / 2
                + sums.games * expected[a] * expected[b]
            )
    return scatter


def _inverse(matrix: Matrix) -> Matrix:
    """Invert by Gauss-Jordan elimination. A positive definite matrix needs no row swaps."""
    size = len(matrix)
    rows = [[*row, *(float(a == b) for b in range(size))] for a, row in enumerate(matrix)]
    for at in range(size):
        pivot = [cell / rows[at][at] for cell in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[size:] for row in rows]


def _times(left: Matrix, right: Matrix) -> Matrix:
    columns = list(zip(*right, strict=True))
    return [[_dot(row, column) for column in columns] for row in left]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))
