"""The review of a session's match, and its graph in characters."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from boardgame import InputError, Language, Phrase
from boardgame.analysis.reviewing.results import Review
from boardgame.analysis.reviewing.running import check_request, run_review
from boardgame.hosting.comments import Commentary, commentary
from boardgame.hosting.highlights import Highlight
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import in_columns

BLOCKS = " ▁▂▃▄▅▆▇█"


class ReviewOptions(NamedTuple):
    effort: float = 1
    seed: int = 0
    workers: int | None = None
    compiled: bool = True


class Reviewing:
    """Works a review out once, and keeps it."""

    def __init__(self, session: Session, options: ReviewOptions) -> None:
        self.session, self.options = session, options
        self.review: Review | None = None

    def run(self, progress: Callable[[int, int], object]) -> Commentary:
        match = self.session.match
        self.review = self.review or run_review(match, *self.options, progress)
        return commentary(match, self.review, self.session.language)

    def check(self) -> None:
        """Raise the error that `run` would raise, without doing the work."""
        check_request(self.session.match, *self.options[:3])

    def refusal(self) -> str:
        """Return why the match cannot be reviewed, or an empty string if it can."""
        try:
            self.check()
        except InputError as error:
            return self.session.language.say(error)
        return ""


def thinned(commentary: Commentary, seat: int, count: int) -> list[float]:
    """Reduce a seat's chances to `count` values by averaging. The last is the result."""
    *values, last = [row[seat] for row in commentary.chances]
    starts = [len(values) * place // (count - 1) for place in range(count)]
    spans = (values[start : max(end, start + 1)] for start, end in pairwise(starts))
    return [*(fmean(span or [last]) for span in spans), last]


def heights(commentary: Commentary, seat: int, width: int) -> list[float]:
    """Return a seat's chances scaled from 0 at the foot of the graph to 1 at its top."""
    (low, _), *_, (high, _) = commentary.axis
    return [(value - low) / (high - low) for value in thinned(commentary, seat, width)]


def bars(heights: list[float], rows: int) -> list[str]:
    """Draw a bar for each height, as rows from the top. Even a height of 0 shows."""
    eighths = [max(1, round(8 * rows * height)) for height in heights]
    return [
        "".join(BLOCKS[min(max(bar - 8 * row, 0), 8)] for bar in eighths)
        for row in reversed(range(rows))
    ]


def graph_caption(commentary: Commentary, language: Language) -> str:
    (_, low), *_, (_, high) = commentary.axis
    words = Phrase("{measure}, from {low} to {high}, as a bot estimates it")
    return language.say(words.template, measure=commentary.measure, low=low, high=high)


def highlight_lists(commentary: Commentary) -> list[tuple[Phrase, tuple[Highlight, ...]]]:
    """Return the lists of highlights that are not empty, each with its heading."""
    mistakes = Phrase("The worst mistakes"), commentary.mistakes
    turning_points = Phrase("Turning points"), commentary.turning_points
    return [(heading, listed) for heading, listed in (mistakes, turning_points) if listed]


def table_lines(commentary: Commentary) -> Iterator[str]:
    return in_columns(list(map(list, commentary.table)), 1)
