"""Moves, standings and other tables as plain text."""

from collections.abc import Iterator

from rich.cells import cell_len

from boardgame.hosting.position import Move, Position
from boardgame.languages.language import Language


def move_text(move: Move) -> str:
    """A move as it is typed, and what it would do."""
    return f"{move.label} - {move.effect}" if move.effect else move.label


def standings_lines(position: Position, language: Language) -> list[str]:
    """The final table, if the match is over: a line of headings, then the players, best first."""
    if not position.result:
        return []
    rows = [[language.say("Rank"), language.say("Player"), *position.result.labels, ""]]
    for place in position.result.places:
        rows.append(
            [str(place.rank or "-"), position.players[place.seat].name, *place.score, place.note]
        )
    return [line.rstrip() for line in in_columns(rows, len(rows[0]))]


def in_columns(rows: list[list[str]], labels: int) -> Iterator[str]:
    """Rows with their cells lined up: so many `labels` to the left, and the rest to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)]
        cells = enumerate(zip(row, gaps, strict=False))
        yield "  ".join(cell + gap if at < labels else gap + cell for at, (cell, gap) in cells)
