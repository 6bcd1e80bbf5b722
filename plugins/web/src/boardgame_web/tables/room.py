"""The visitors of a table, and the messages that wait to be sent to them."""

from typing import Any

from boardgame_web.tables.messages import write
from boardgame_web.tables.visitor import Visitor


class Room:
    def __init__(self) -> None:
        self.visitors: list[Visitor] = []
        self.outbox: list[tuple[Visitor, str]] = []

    @property
    def present(self) -> set[int | None]:
        """The seats whose players are here, and `None` if anyone watches."""
        return {visitor.seat for visitor in self.visitors}

    def at(self, seat: int) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.seat == seat]

    def send(self, visitor: Visitor, kind: str, /, **parts: Any) -> None:
        self.outbox.append((visitor, write(kind, **parts)))

    def take_outbox(self) -> list[tuple[Visitor, str]]:
        outbox, self.outbox = self.outbox, []
        return outbox
