"""From a match to sights: its scenes, its log, and what the last move changed."""

from collections.abc import Iterator

from attrs import evolve

from boardgame import Event
from boardgame.scene import Panel, Square, Thing
from boardgame_cli.screen.drawing.sight import Line, Sight
from boardgame_cli.table.sitting import Sitting, standings_lines

LOG_SHOWN = 100


class Story:
    """Follows a match from where it stands. After an undo, start another."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.match, self.language = sitting, sitting.match, sitting.language
        self._logs: dict[int | None, list[Line]] = {}
        self._told: dict[int | None, int] = {}
        self._places: dict[object, object] = {}
        self._marks: frozenset[object] = frozenset()
        self.skip_news()

    def log(self, viewer: int | None) -> list[Line]:
        lines = self._logs.setdefault(viewer, [])
        lines += map(self._line, self.match.events(viewer, len(lines)))
        return lines

    def sight(self, viewer: int | None) -> Sight:
        """The table as it stands, with the standings if the match is over."""
        sight = self._sight(viewer, pause=0, told=len(self.log(viewer)))
        if not self.match.over:
            return sight
        seats = [None, *(standing.seat for standing in self.match.standings())]
        return evolve(
            sight,
            standings=list(map(Line, standings_lines(self.sitting), seats)),
            prompt=Line(self.language.say(self.match.verdict())),
        )

    def stops(self, viewer: int | None) -> Iterator[Sight]:
        """The moments worth stopping at since the last call, each with the news that led to it."""
        start = self._told[viewer]
        events = self.match.events(viewer, start)
        self.skip_news()
        for told, event in enumerate(events, start + 1):
            if event.pause:
                *news, headline = self.log(viewer)[start:told]
                sight = self._sight(viewer, event.pause, told)
                self._places, self._marks, start = {}, frozenset(), told
                yield evolve(sight, active=(), news=news, prompt=headline)

    def skip_news(self) -> None:
        self._told = {seat: len(events) for seat, events in self.match._log.heard.items()}

    def _sight(self, viewer: int | None, pause: int, told: int) -> Sight:
        scene = self.sitting.scene(viewer, pause)
        common = self.sitting.viewer()  # two people's scenes differ by more than the last move
        shared = scene if viewer == common else self.sitting.scene(common, pause)
        before, self._places = self._places, _places(shared)
        changed = {key for key, held in self._places.items() if before.get(key, held) != held}
        self._marks = frozenset(changed) or self._marks
        log = self.log(viewer)[max(told - LOG_SHOWN, 0) : told]
        return Sight(scene, self.sitting.statuses(scene), self.match.active, log, self._marks)

    def _line(self, event: Event) -> Line:
        seat = event.facts.get("seat")
        is_seat = type(seat) is int and 0 <= seat < len(self.match.names)
        return Line(self.language.say(event), seat if is_seat else None)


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
