"""The CSV file: a row for each game and seat."""

import csv
import pickle
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from boardgame.analysis.simulation.batch import Batch
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.rows import Rows
from boardgame_cli.statistics.files import OutputFile


class CsvRows:
    """With metrics the rows wait in a temporary file, since any game may add a count's column."""

    def __init__(self, job: Job, output: OutputFile, metrics: bool = False) -> None:
        self.job, self.output = job, output
        self.writer = csv.writer(output, lineterminator="\n")
        self.rows: Rows | None = None
        self.waiting = output.scratch() if metrics else None

    def write(self, batch: Batch) -> None:
        if self.rows is None:
            self.rows = Rows(self.job, batch, metrics=self.waiting is not None)
            self._write([] if self.waiting else [self.rows.columns])
        if self.waiting:
            with self.output.writing():
                pickle.dump(list(self.rows.of(batch)), self.waiting)
        else:
            self._write(self.rows.of(batch))

    def keep(self, is_whole: bool) -> None:
        if self.waiting and self.rows:
            self._write([self.rows.columns])
            with self.output.writing():
                end = self.waiting.tell()
                self.waiting.seek(0)
                while self.waiting.tell() < end:
                    self._write(map(self.rows.padded, pickle.load(self.waiting)))
        self.output.keep(is_whole)

    def _write(self, rows: Iterable[list[Any]]) -> None:
        self.writer.writerows(
            [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )


@lru_cache(maxsize=1024)
def as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    bare = unicodedata.normalize("NFKC", cell).lstrip()
    return f"'{cell}" if bare.startswith(("=", "+", "-", "@")) else cell
