"""One copy of a view for all the moves that a game describes in a position."""

from typing import Any

from boardgame.game import detach


class LentView:
    """Lends a view again and again, and replaces it if a borrower has changed it."""

    def __init__(self, view: Any) -> None:
        self._original = view
        self._lent = detach(view)

    def lend(self) -> Any:
        if self._lent != self._original:
            self._lent = detach(self._original)
        return self._lent
