"""Print a review. A person may then look at its highlights, and play on from one."""

from collections.abc import Iterator
from itertools import islice

from boardgame.hosting.comments import Commentary
from boardgame.hosting.highlights import Highlight
from boardgame.hosting.text.drawing import Drawing
from boardgame.hosting.text.line import Line
from boardgame.words import Phrase
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.streams import can_fill_screen
from boardgame_cli.table import switches
from boardgame_cli.table.reviewing import bars, graph_caption, heights, highlight_lists, table_lines
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import in_columns

GRAPH_WIDTH = 50
STOPS = 6  # how many steps are sampled when the graph is given as numbers

_MADE, _BETTER = Phrase("Played: {move}"), Phrase("Better: {move}")


def print_review(terminal: Terminal, commentary: Commentary) -> list[Highlight]:
    """Print a review, and return its highlights in the order of their printed numbers."""
    say, highlights = terminal.language.say, list[Highlight]()
    for finding in commentary.findings:
        terminal.write(finding, "bold")
    for lines in (_graph(terminal, commentary), table_lines(commentary)):
        terminal.write()
        for number, line in enumerate(lines):
            terminal.write(line, "" if number else "bold")
    for heading, listed in highlight_lists(commentary):
        terminal.write()
        terminal.write(say(heading), "bold")
        for highlight in listed:
            highlights.append(highlight)
            terminal.paragraph(f"{len(highlights):>2}. {highlight.text}", "    ")
    terminal.write()
    terminal.paragraph(" ".join(commentary.notes), "")
    return highlights


def choose_highlight(
    terminal: Terminal, session: Session, highlights: list[Highlight]
) -> Highlight | None:
    """Show each highlight that is asked for. Return the one to play on from, if any."""
    say, shown = terminal.language.say, None
    while highlights:
        question = say("Type a number to see that position, or press Enter to finish.")
        if shown:
            question = say("Type play to play on from here, another number, or press Enter.")
        if not (typed := terminal.ask_or_quit(f"\n{question}").casefold()):
            break
        if shown and typed in ("play", say("play")):
            return shown
        if typed in map(str, range(1, len(highlights) + 1)):
            shown = highlights[int(typed) - 1]
            for line in moment_lines(session, shown, switches.PICTURES.is_on(terminal.memory)):
                terminal.write(line)
        else:
            terminal.say("Type a number from 1 to {most}, or quit.", most=len(highlights))
    return None


def moment_lines(session: Session, highlight: Highlight, boards: bool = True) -> Iterator[Line]:
    """Draw a highlight's position. For a mistake, add the move made and the better one."""
    then = next(islice(session.seen_by(highlight.seat).replay(), highlight.step, None))
    position, say = then.position(highlight.seat), session.language.say
    if highlight.is_pause:
        events = then.position(highlight.seat, 0, pauses=True).events
        position = next(event.pause for event in reversed(events) if event.pause)
    yield from Drawing(position, session.language, boards).table()
    moves = {move.move: move for move in position.moves}
    for words, move in ((_MADE, highlight.move), (_BETTER, highlight.better)):
        if move:
            yield Line(say(words.template, move=then.described(highlight.seat, moves[move]).text))


def _graph(terminal: Terminal, commentary: Commentary) -> Iterator[str]:
    """Draw the chances as bars, or as numbers if pictures are off or cannot be shown."""
    say, seats = terminal.language.say, list(enumerate(commentary.players))
    if can_fill_screen() and switches.PICTURES.is_on(terminal.memory):
        yield graph_caption(commentary, terminal.language)
        rows = [[one.name, *bars(heights(commentary, n, GRAPH_WIDTH), 1)] for n, one in seats]
        yield from in_columns(rows, 2)
        return
    last = len(commentary.chances) - 1
    steps = sorted({last * stop // STOPS for stop in range(STOPS + 1)})
    yield commentary.measure
    rows = [[one.name, *(commentary.shown[step][n] for step in steps)] for n, one in seats]
    yield from in_columns([[say("Step"), *map(str, steps)], *rows], 1)
