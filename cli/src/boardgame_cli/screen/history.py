"""From positions to frames, which remember the log and what the last move changed."""

from collections.abc import Iterator

from attrs import evolve

from boardgame.hosting.position import Position
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.marks import Marks
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import ending, standings_lines

LOG_SHOWN = 100


class History:
    """Follows a session from where it stands. After an undo, start another."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._logs: dict[int | None, list[Line]] = {}
        self._marks = Marks()
        self._heard = 0  # how many events have been searched for pauses
        self.skip_pauses()

    def log(self, position: Position) -> list[Line]:
        """Return all the events that the position's reader has been told."""
        lines = self._logs.setdefault(position.seat, [])
        if len(lines) < position.heard:
            events = self.session.position(position.seat, len(lines)).events
            lines += (Line(event.text, event.seat) for event in events)
        return lines

    def frame(self, position: Position | None = None) -> Frame:
        """Return the frame of a position. The default is what everyone at the screen may see."""
        common = self.session.viewer()
        position = position or self.session.position(common)
        # Two people's scenes differ by more than the last move, so mark only the shared view.
        self._marks.note(
            (position if position.seat == common else self.session.position(common)).scene
        )
        frame = Frame(
            position, self.log(position)[-LOG_SHOWN:], self._marks.in_scene(position.scene)
        )
        if not position.result:
            return frame
        seats = [None, *(place.seat for place in position.result.places), None]
        standings = map(Line, standings_lines(position, self.session.language), seats)
        words = filter(None, [ending(position.result), self.session.running_score()])
        return evolve(frame, standings=list(standings), prompt=Line("\n".join(words)))

    def pauses(self) -> Iterator[Frame]:
        """Yield a frame for each pause since the last call, with the news that led to it."""
        start = self._heard
        position = self.session.position(self.session.viewer(), start, pauses=True)
        self._heard = position.heard
        for heard, event in enumerate(position.events, start + 1):
            if event.pause:
                log = self.log(position)[:heard]
                *news, headline = log[start:]
                self._marks.note(event.pause.scene)
                marks = self._marks.in_scene(event.pause.scene)
                yield Frame(event.pause, log[-LOG_SHOWN:], marks, headline, news=news)
                self._marks, start = Marks(), heard

    def skip_pauses(self) -> None:
        self._heard = self.session.position(self.session.viewer()).heard
