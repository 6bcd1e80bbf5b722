"""Shows progress on standard error. A display on a terminal is erased at the end."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from boardgame_cli.streams import warn


@contextmanager
def progress_bar(words: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function that takes how many are done, and of how many. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn

    with _display(words, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()) as update:
        yield lambda done, total: update(completed=done, total=total)


@contextmanager
def progress_steps() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a step: beside a clock on a terminal, and else as a line."""
    if not sys.stderr.isatty():
        yield warn
        return
    from rich.progress import SpinnerColumn, TimeElapsedColumn

    with _display("", SpinnerColumn("line"), TimeElapsedColumn()) as update:
        yield lambda words: update(description=words)


@contextmanager
def _display(words: str, *columns: Any) -> Iterator[Callable[..., None]]:
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    text, console = TextColumn("{task.description}", markup=False), Console(stderr=True)
    with Progress(text, *columns, console=console, transient=True, refresh_per_second=5) as display:
        yield partial(display.update, display.add_task(words, total=None))
