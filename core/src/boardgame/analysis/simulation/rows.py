"""A row for each game and seat: the command's CSV file, and `Simulation.rows`."""

from collections.abc import Iterator, Sequence
from typing import Any

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.bot_matches import Outcome
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.measuring import NAMES
from boardgame.analysis.simulation.opening import in_one_line
from boardgame.game.game import PARTS

COLUMNS = ("game", "seat", "player", "kind", "finished", "moves", "rank", "won")


class Rows:
    """Makes the rows. An empty cell is `None`.

    The first batch settles the columns, but for the counts: each adds one when it first comes up.
    """

    def __init__(self, job: Job, first: Batch, metrics: bool) -> None:
        game = job.registry.game(job.game)
        self.job, self.has_teams, self.has_metrics = job, game.teams is not None, metrics
        scores = [standing.score for games in first.outcomes for standing in games[0].standings]
        self.parts = max(len(game.score_labels), *map(len, scores))
        later = [f"score_{part}" for part in range(2, self.parts + 1)]
        last = ["team"] * self.has_teams + ["change"] * bool(job.conditions[0].change)
        self.has_opening = any(condition.opening.moves for condition in job.setups)
        last += [*PARTS, *["opening"] * self.has_opening, *(NAMES if metrics else ())]
        self.columns = [*COLUMNS, "score", *later, *last]
        self.counts: list[str] = []
        self.labels = [
            [*filter(None, [condition.change]), *job.runner(1, at).plan.parts.values()]
            for at, condition in enumerate(job.setups)
        ]

    def of(self, batch: Batch) -> Iterator[list[Any]]:
        for number, *outcomes in zip(batch.numbers, *batch.outcomes, strict=True):
            for at, condition in enumerate(self.job.setups):
                outcome, seating = outcomes[at], self.job.seating(number, at)
                shared = self.labels[at] + self._of_game(outcome)
                for player, one in zip(seating, outcome.standings, strict=True):
                    who = [one.seat, condition.names[player], condition.kinds[player]]
                    result = [int(outcome.over), outcome.moves, one.rank if outcome.over else None]
                    team = [one.team] * self.has_teams
                    yield [number, *who, *result, one.won, *self._score(one.score), *team, *shared]

    def padded(self, row: list[Any]) -> list[Any]:
        """Fill in the counts that first came up after this row's game."""
        filler = 0 if row[COLUMNS.index("finished")] else None
        return row + [filler] * (len(self.columns) - len(row))

    def as_dict(self, row: list[Any]) -> dict[str, Any]:
        return dict(zip(self.columns, self.padded(row), strict=True))

    def _of_game(self, outcome: Outcome) -> list[Any]:
        cells: list[Any] = [in_one_line(outcome.opening) or None] if self.has_opening else []
        if self.has_metrics and (measures := outcome.measures):
            for name in sorted(measures.counts.keys() - self.counts):
                self.counts.append(name)
                self.columns.append(f"count {name}")
            counts = [measures.counts.get(name, 0) for name in self.counts]
            cells += [*measures.by_name().values(), *counts]
        return cells

    def _score(self, score: Sequence[float]) -> list[object]:
        """Return a score's cells. If it has more parts than columns, the last holds the rest."""
        cells: list[object] = [part if type(part) is int else float(part) for part in score]
        if len(cells) > self.parts:
            cells[self.parts - 1 :] = [" ".join(map(str, cells[self.parts - 1 :]))]
        return cells + [None] * (self.parts - len(cells))
