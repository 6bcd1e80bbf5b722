"""A row for each game and seat: the command's CSV file, and `Simulation.rows`."""

from collections.abc import Iterator, Sequence
from typing import Any

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.job import Job

COLUMNS = ("game", "seat", "player", "kind", "finished", "moves", "rank", "won")


class Rows:
    """Makes the rows. The first batch settles the columns, and an empty cell is `None`."""

    def __init__(self, job: Job, first: Batch) -> None:
        game = job.registry.game(job.game)
        self.job, self.has_teams = job, game.teams is not None
        scores = [standing.score for games in first.outcomes for standing in games[0].standings]
        self.parts = max(len(game.score_labels), *map(len, scores))
        later = [f"score_{part}" for part in range(2, self.parts + 1)]
        last = ["team"] * self.has_teams + ["change"] * bool(job.conditions[0].change)
        self.columns = [*COLUMNS, "score", *later, *last]

    def of(self, batch: Batch) -> Iterator[list[Any]]:
        for number, *outcomes in zip(batch.numbers, *batch.outcomes, strict=True):
            for condition, outcome in zip(self.job.conditions, outcomes, strict=True):
                change = [condition.change] if condition.change else []
                for player, one in zip(condition.seating(number), outcome.standings, strict=True):
                    who = [one.seat, condition.names[player], condition.kinds[player]]
                    result = [int(outcome.over), outcome.moves, one.rank if outcome.over else None]
                    team = [one.team] * self.has_teams
                    yield [number, *who, *result, one.won, *self._score(one.score), *team, *change]

    def _score(self, score: Sequence[float]) -> list[object]:
        """Return a score's cells. If it has more parts than columns, the last holds the rest."""
        cells: list[object] = [part if type(part) is int else float(part) for part in score]
        if len(cells) > self.parts:
            cells[self.parts - 1 :] = [" ".join(map(str, cells[self.parts - 1 :]))]
        return cells + [None] * (self.parts - len(cells))
