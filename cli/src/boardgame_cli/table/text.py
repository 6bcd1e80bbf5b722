"""Standings and other tables as plain text."""

from collections.abc import Container, Iterator

from rich.cells import cell_len

from boardgame.hosting.position import Position, Result
from boardgame.languages.language import Language


def standings_lines(position: Position, language: Language) -> list[str]:
    """Return the final table, with headings and the best player first. The house rules follow."""
    if not position.result:
        return []
    rows = [[language.say("Rank"), language.say("Player"), *position.result.labels, ""]]
    for place in position.result.places:
        rows.append(
            [str(place.rank or "-"), position.players[place.seat].name, *place.score, place.note]
        )
    lines = [line.rstrip() for line in in_columns(rows, len(rows[0]))]
    return [*lines, position.result.note] if position.result.note else lines


def ending(result: Result, told: Container[str] = ()) -> str:
    """Say who won and why the game ended, without a reason that the reader was just `told`."""
    is_new = result.reason not in told and result.reason not in result.verdict
    return f"{result.reason} {result.verdict}" if is_new else result.verdict


def in_columns(rows: list[list[str]], labels: int) -> Iterator[str]:
    """Line rows up in columns. The first `labels` columns align left, and the rest right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)]
        cells = enumerate(zip(row, gaps, strict=False))
        yield "  ".join(cell + gap if at < labels else gap + cell for at, (cell, gap) in cells)
