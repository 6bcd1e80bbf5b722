"""A review in lines of text. A person may look at its moments, and play on from one."""

from collections.abc import Iterator
from itertools import islice

from rich.text import Text

from boardgame.hosting.comments import Commentary, Moment
from boardgame.words import Phrase
from boardgame_cli.lines.drawing import Drawing
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.streams import can_fill_screen
from boardgame_cli.table import switches
from boardgame_cli.table.reviewing import bars, heights, table_lines
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import in_columns, move_text

GRAPH_WIDTH = 50
STOPS = 8  # of a graph that is told in numbers

_MADE, _BETTER = Phrase("Played: {move}"), Phrase("Better: {move}")


def print_review(terminal: Terminal, commentary: Commentary) -> list[Moment]:
    """Returns the moments, in the order of their numbers."""
    say, moments = terminal.language.say, list[Moment]()
    for finding in commentary.findings:
        terminal.write(finding, "bold")
    for lines in (_graph(terminal, commentary), table_lines(commentary)):
        terminal.write()
        for number, line in enumerate(lines):
            terminal.write(line, "" if number else "bold")
    for heading, listed in (
        (say("The worst mistakes"), commentary.mistakes),
        (say("Turning points"), commentary.turning_points),
    ):
        if listed:
            terminal.write()
            terminal.write(heading, "bold")
        for moment in listed:
            moments.append(moment)
            terminal.paragraph(f"{len(moments):>2}. {moment.text}", "    ")
    terminal.write()
    terminal.paragraph(" ".join(commentary.notes), "")
    return moments


def choose_moment(terminal: Terminal, session: Session, moments: list[Moment]) -> Moment | None:
    """Show the moments that are asked for. Returns the one to play on from, if any."""
    say, shown = terminal.language.say, None
    while moments:
        question = say("Type a number to see that position, or press Enter to finish.")
        if shown:
            question = say("Type play to play on from here, another number, or press Enter.")
        if not (typed := terminal.ask_or_quit(f"\n{question}").casefold()):
            break
        if shown and typed in ("play", say("play")):
            return shown
        if typed in map(str, range(1, len(moments) + 1)):
            shown = moments[int(typed) - 1]
            for line in moment_lines(session, shown, switches.PICTURES.is_on(terminal.memory)):
                terminal.write(line)
        else:
            terminal.say("Type a number from 1 to {most}, or quit.", most=len(moments))
    return None


def moment_lines(session: Session, moment: Moment, boards: bool = True) -> Iterator[Text]:
    """The position, and at a mistake what each of the two moves would do."""
    then = next(islice(session.seen_by(moment.seat).replay(), moment.step, None))
    position, say = then.position(moment.seat), session.language.say
    yield from Drawing(position, session.language, boards).table()
    moves = {move.move: move for move in position.moves}
    for words, move in ((_MADE, moment.move), (_BETTER, moment.better)):
        if move:
            yield Text(
                say(words.template, move=move_text(then.described(moment.seat, moves[move])))
            )


def _graph(terminal: Terminal, commentary: Commentary) -> Iterator[str]:
    """Bars, or numbers for a screen reader and for a terminal that has no blocks."""
    say, seats = terminal.language.say, list(enumerate(commentary.players))
    if can_fill_screen() and switches.PICTURES.is_on(terminal.memory):
        (_, low), *_, (_, high) = commentary.axis
        yield say(
            "{measure}, from {low} to {high}, as a bot estimates it",
            measure=commentary.measure,
            low=low,
            high=high,
        )
        rows = [[one.name, *bars(heights(commentary, n, GRAPH_WIDTH), 1)] for n, one in seats]
        yield from in_columns(rows, 2)
        return
    last = len(commentary.chances) - 1
    steps = sorted({last * stop // STOPS for stop in range(STOPS + 1)})
    yield commentary.measure
    rows = [[one.name, *(commentary.shown[step][n] for step in steps)] for n, one in seats]
    yield from in_columns([[say("Step"), *map(str, steps)], *rows], 1)
