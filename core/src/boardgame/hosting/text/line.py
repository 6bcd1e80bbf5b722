"""A line of text with styled stretches. Rich's own is too slow to draw a table for each choice."""

from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size

Span = tuple[int, int, str]  # its start, its end, and Rich's name for its style


class Line:
    """A line is never changed, so it can be shared."""

    __slots__ = ("plain", "spans")

    def __init__(self, plain: str = "", style: str = "") -> None:
        self.plain = plain
        self.spans: list[Span] = [(0, len(plain), style)] if style.strip() else []

    @staticmethod
    def assemble(*parts: "Line | str") -> "Line":
        line = Line()
        for part in parts:
            if isinstance(part, str):
                line.plain += part
                continue
            if part.spans:
                at = len(line.plain)
                line.spans += [(start + at, end + at, style) for start, end, style in part.spans]
            line.plain += part.plain
        return line

    def __add__(self, other: "Line | str") -> "Line":
        return Line.assemble(self, other)

    def __bool__(self) -> bool:
        return bool(self.plain)

    def __str__(self) -> str:
        return self.plain

    @property
    def cell_len(self) -> int:
        """How many columns of a terminal it takes."""
        return len(self.plain) if self.plain.isascii() else cell_len(self.plain)

    def join(self, lines: Iterable["Line | str"]) -> "Line":
        return Line.assemble(*[part for line in lines for part in (self, line)][1:])

    def cut(self, cells: int) -> "Line":
        """Return as much of its start as fits in so many columns."""
        return self if self.cell_len <= cells else self._start(set_cell_size(self.plain, cells))

    def stripped(self) -> "Line":
        return self._start(self.plain.rstrip())

    def _start(self, plain: str) -> "Line":
        line, last = Line(plain), len(plain)
        line.spans = [(at, min(end, last), style) for at, end, style in self.spans if at < last]
        return line
