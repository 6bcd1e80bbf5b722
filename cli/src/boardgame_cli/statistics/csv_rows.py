"""The CSV file: a row for each game and seat."""

import csv
import unicodedata
from collections.abc import Sequence

from boardgame.simulation.batch import Batch
from boardgame.simulation.job import Job
from boardgame_cli.statistics.files import OutputFile

COLUMNS = ("game", "seat", "player", "kind", "finished", "moves", "rank", "won")


class CsvRows:
    def __init__(self, job: Job, output: OutputFile) -> None:
        self.job = job
        self.writer = csv.writer(output, lineterminator="\n")
        self.players = [
            (as_text(name), as_text(kind)) for name, kind in zip(job.names, job.kinds, strict=True)
        ]
        self.changes = [[as_text(v.change)] if v.change else [] for v in job.variants]
        self.has_teams = job.registry.game(job.game).teams is not None
        self.parts = 0

    def write(self, batch: Batch) -> None:
        if not self.parts:
            self._write_headings(batch)
        rows = []
        for number, *outcomes in zip(batch.numbers, *batch.outcomes, strict=True):
            players = [self.players[player] for player in self.job.seating(number)]
            for outcome, change in zip(outcomes, self.changes, strict=True):
                for player, standing in zip(players, outcome.standings, strict=True):
                    game = [number, standing.seat, *player, int(outcome.over), outcome.moves]
                    result = [standing.rank if outcome.over else "", standing.won]
                    team = [standing.team] * self.has_teams
                    rows.append([*game, *result, *self._score(standing.score), *team, *change])
        self.writer.writerows(rows)

    def _write_headings(self, batch: Batch) -> None:
        scores = [standing.score for games in batch.outcomes for standing in games[0].standings]
        labels = self.job.registry.game(self.job.game).score_labels
        self.parts = max(len(labels), *map(len, scores))
        later = [f"score_{part}" for part in range(2, self.parts + 1)]
        last = ["team"] * self.has_teams + ["change"] * bool(self.changes[0])
        self.writer.writerow([*COLUMNS, "score", *later, *last])

    def _score(self, score: Sequence[float]) -> list[object]:
        """A score's cells. If it has more parts than columns, the last holds the rest."""
        cells: list[object] = [part if type(part) is int else float(part) for part in score]
        if len(cells) > self.parts:
            cells[self.parts - 1 :] = [as_text(" ".join(map(str, cells[self.parts - 1 :])))]
        return cells + [""] * (self.parts - len(cells))


def as_text(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    bare = unicodedata.normalize("NFKC", cell).lstrip()
    return f"'{cell}" if bare.startswith(("=", "+", "-", "@")) else cell
