"""The CSV file: a row for each game and seat."""

import csv
import unicodedata
from functools import lru_cache

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.rows import Rows
from boardgame_cli.statistics.files import OutputFile


class CsvRows:
    def __init__(self, job: Job, output: OutputFile) -> None:
        self.job = job
        self.writer = csv.writer(output, lineterminator="\n")
        self.rows: Rows | None = None

    def write(self, batch: Batch) -> None:
        if self.rows is None:
            self.rows = Rows(self.job, batch)
            self.writer.writerow(self.rows.columns)
        self.writer.writerows(
            [as_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in self.rows.of(batch)
        )


@lru_cache(maxsize=1024)
def as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    bare = unicodedata.normalize("NFKC", cell).lstrip()
    return f"'{cell}" if bare.startswith(("=", "+", "-", "@")) else cell
