"""What the players are told."""

from collections.abc import Callable, Container, Mapping
from typing import Any

from attrs import field, frozen

from boardgame.errors import BadTemplate
from boardgame.game.plain_data import detach
from boardgame.words import Phrase, fields, fill


@frozen
class Event:
    """Something that happened: a template and a snapshot of its facts. `str` gives the English.

    `pause` is 0, or the number of a moment worth stopping at, for `Match.scene`.
    """

    template: str
    facts: Mapping[str, Any]
    public: bool = True
    pause: int = 0
    _names: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return fill(self.template, self.facts, self._names)

    def _copy(self) -> "Event":
        return Event(self.template, detach(self.facts), self.public, self.pause, self._names)


class Log:
    """The events of a match, kept by who heard them. `None` is a spectator."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.heard: dict[int | None, list[Event]] = {s: [] for s in (None, *range(len(names)))}
        self.pauses: list[dict[int | None, Any]] = []  # each seat's view at each pause
        self.view: Callable[[int | None], Any] | None = None  # set once there is a state

    def add(
        self,
        template: str,
        facts: dict[str, Any],
        hearers: Container[int | None] | None = None,
        pause: bool = False,
    ) -> None:
        _check_template(template, facts)
        number = 0
        if pause and self.view:
            self.pauses.append({seat: self.view(seat) for seat in self.heard})
            number = len(self.pauses)
        event = Event(template, detach(facts), hearers is None, number, self.names)
        for seat, events in self.heard.items():
            if hearers is None or seat in hearers:
                events.append(event)

    def add_for_each(self, words: Callable[[int | None], Phrase]) -> None:
        """Add one public event, which each reader hears in their own words."""
        for seat, events in self.heard.items():
            said = words(seat)
            if not isinstance(said, Phrase):
                raise BadTemplate("the function given to say_to_each() must return a Phrase.")
            _check_template(said.template, facts := dict(said.facts))
            events.append(Event(said.template, detach(facts), True, 0, self.names))

    def copy(self) -> "Log":
        """Return a log that goes on apart from this one. The caller sets its `view`."""
        other = Log(self.names)
        other.heard = {seat: events.copy() for seat, events in self.heard.items()}
        other.pauses = self.pauses.copy()
        return other

    def told(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Event]:
        return [event._copy() for event in self.heard[seat][since:until]]


def _check_template(template: str, facts: dict[str, Any]) -> None:
    try:
        needed = fields(template)
    except (ValueError, TypeError) as error:
        raise BadTemplate(
            "the template {template} is malformed ({cause}). Give a string, and double a brace "
            "to show one.",
            template=repr(template),
            cause=str(error),
        ) from None
    if not facts.keys() >= needed:
        raise BadTemplate(
            'the template "{template}" has the unknown field "{name}". Pass {name}=... with it, '
            "or fix the field. It was given: {given}.",
            template=template,
            name=min(needed - facts.keys()),
            given=list(facts) or "-",
        )
