"""A heat map: a table whose cells are darker for larger values."""

from collections.abc import Sequence
from html import escape

from boardgame_cli.pages.axes import Show

DARKEST = 0.62  # black text can still be read on it


def heat_map(
    rows: Sequence[tuple[str, Sequence[float | None]]],
    columns: Sequence[str],
    titles: tuple[str, str],
    show: Show,
    shaded: bool,
) -> str:
    """The `titles` say what the rows and the columns are values of."""
    values = [value for _, row in rows for value in row if value is not None] or [0]
    low, span = min(values), max(values) - min(values)

    def cell(value: float | None) -> str:
        depth = DARKEST * (value - low) / span if shaded and span and value is not None else 0
        style = f"background: rgb(0 114 178 / {max(depth, 0.05):.2f})"
        return f'<td style="{style}">{"-" if value is None else escape(show(value))}</td>'

    lines = [
        f'<tr><td><th colspan="{len(columns)}">{escape(titles[1])}</th></tr>',
        f"<tr>{''.join(f'<th>{escape(name)}</th>' for name in (titles[0], *columns))}</tr>",
        *(f"<tr><th>{escape(name)}</th>{''.join(map(cell, row))}</tr>" for name, row in rows),
    ]
    return f'<div class="table"><table class="heat">{"".join(lines)}</table></div>'
