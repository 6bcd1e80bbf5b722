"""A heat map: a table whose cells are darker for larger values."""

from collections.abc import Sequence
from html import escape

from boardgame_cli.pages.axes import LETTERS_ACROSS, Show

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

    def cell(column: str, value: float | None) -> str:
        depth = DARKEST * (value - low) / span if shaded and span and value is not None else 0
        style = f"background: rgb(0 114 178 / {max(depth, 0.05):.2f})"
        text = "-" if value is None else escape(show(value))
        return f'<td style="{style}" data-label="{escape(f"{titles[1]}={column}")}">{text}</td>'

    label = f'<th data-label="{escape(titles[0])}">'
    lines = [
        f'<tr><td><th colspan="{len(columns)}">{escape(titles[1])}</th></tr>',
        f"<tr>{''.join(f'<th>{escape(name)}</th>' for name in (titles[0], *columns))}</tr>",
        *(
            f"<tr>{label}{escape(name)}</th>{''.join(map(cell, columns, row))}</tr>"
            for name, row in rows
        ),
    ]
    longest = max(len(text) for text in (*columns, *map(show, values)))
    names = max(len(name) for name in (titles[0], *(name for name, _ in rows)))
    kind = "heat" + " wide" * (names + (longest + 1) * len(columns) > LETTERS_ACROSS)
    return f'<div class="table"><table class="{kind}">{"".join(lines)}</table></div>'
