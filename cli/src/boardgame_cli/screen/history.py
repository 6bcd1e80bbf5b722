"""From positions to frames, which remember the log and what the last move changed."""

from collections.abc import Iterator

from attrs import evolve

from boardgame.hosting.position import Position
from boardgame.scene import Panel, Square, Thing
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import standings_lines

LOG_SHOWN = 100


class History:
    """Follows a session from where it stands. After an undo, start another."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._logs: dict[int | None, list[Line]] = {}
        self._places: dict[object, object] = {}
        self._marks: frozenset[object] = frozenset()
        self._heard = 0  # how many events have been searched for pauses
        self.skip_pauses()

    def log(self, position: Position) -> list[Line]:
        """All that the position's reader has been told."""
        lines = self._logs.setdefault(position.seat, [])
        if len(lines) < position.heard:
            events = self.session.position(position.seat, len(lines)).events
            lines += (Line(event.text, event.seat) for event in events)
        return lines

    def frame(self, position: Position | None = None) -> Frame:
        """The table as it stands, by default as all at the screen may see it."""
        common = self.session.viewer()
        position = position or self.session.position(common)
        # Two people's scenes differ by more than the last move, so the marks come from one.
        self._mark_changes(position if position.seat == common else self.session.position(common))
        frame = Frame(position, self.log(position)[-LOG_SHOWN:], self._marks)
        if not position.result:
            return frame
        seats = [None, *(place.seat for place in position.result.places)]
        standings = map(Line, standings_lines(position, self.session.language), seats)
        return evolve(frame, standings=list(standings), prompt=Line(position.result.verdict))

    def pauses(self) -> Iterator[Frame]:
        """The moments worth stopping at since the last call, each with the news that led to it."""
        start = self._heard
        position = self.session.position(self.session.viewer(), start, pauses=True)
        self._heard = position.heard
        for heard, event in enumerate(position.events, start + 1):
            if event.pause:
                log = self.log(position)[:heard]
                *news, headline = log[start:]
                self._mark_changes(event.pause)
                yield Frame(event.pause, log[-LOG_SHOWN:], self._marks, headline, news=news)
                self._places, self._marks, start = {}, frozenset(), heard

    def skip_pauses(self) -> None:
        self._heard = self.session.position(self.session.viewer()).heard

    def _mark_changes(self, position: Position) -> None:
        before, self._places = self._places, _places(position.scene)
        changed = {key for key, held in self._places.items() if before.get(key, held) != held}
        self._marks = frozenset(changed) or self._marks


def _places(scene: Thing) -> dict[object, object]:
    """What lies on each square and in each panel, whatever can be done with it."""
    places: dict[object, object] = {}
    for place in scene.walk():
        if isinstance(place, Square):
            places[place.column, place.row] = _contents(place)
        elif isinstance(place, Panel):
            places[place.text] = _contents(place)
    return places


def _contents(place: Square | Panel) -> list[Thing]:
    leaves = (thing for thing in place.walk() if not hasattr(thing, "things"))
    return [evolve(thing, move=None) if thing.move else thing for thing in leaves]
