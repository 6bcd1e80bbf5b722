"""A review as one web page that needs no other file."""

from collections.abc import Iterator
from functools import partial
from html import escape

from boardgame.hosting.comments import Commentary
from boardgame_cli.lines.review import moment_lines
from boardgame_cli.pages import frame, numbers
from boardgame_cli.pages.axes import Axis
from boardgame_cli.pages.lines import Series, line_chart
from boardgame_cli.table.reviewing import thinned
from boardgame_cli.table.session import Session

MOST_POINTS = 200  # A longer match is thinned to this many for each line.


def review_page(session: Session, commentary: Commentary) -> str:
    title = session.language.say("{game}: a review", game=session.title)
    return frame.document(title, session.language, _body(session, commentary))


def _body(session: Session, commentary: Commentary) -> Iterator[str]:
    say, (headings, *rows) = session.language.say, map(list, commentary.table)
    yield frame.paragraphs(commentary.findings, "finding")
    yield frame.figure(commentary.measure, _graph(session, commentary))
    yield frame.table(frame.TextTable(headings, rows, 1))
    yield frame.paragraphs(commentary.notes, "note")
    for heading, moments in (
        (say("The worst mistakes"), commentary.mistakes),
        (say("Turning points"), commentary.turning_points),
    ):
        yield frame.heading(heading) if moments else ""
        for moment in moments:
            position = escape("\n".join(line.plain for line in moment_lines(session, moment)))
            yield frame.folded(moment.text, f'<pre class="table">{position}</pre>')


def _graph(session: Session, commentary: Commentary) -> str:
    language, last = session.language, len(commentary.chances) - 1
    count = max(min(last + 1, MOST_POINTS), 2)
    steps = [last * point / (count - 1) for point in range(count)]
    lines = [
        Series(player.name, list(zip(steps, thinned(commentary, seat, count), strict=True)))
        for seat, player in enumerate(commentary.players)
    ]
    x = Axis.around([0, last], partial(numbers.short, language), language.say("Step"), whole=True)
    return line_chart(
        lines, x, Axis(commentary.axis[0][0], commentary.axis[-1][0], commentary.axis)
    )
