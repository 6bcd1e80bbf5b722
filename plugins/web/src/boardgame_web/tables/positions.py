"""A match as one visitor may see it, in their language. Nothing else of a match leaves."""

from typing import Any

from attrs import fields

from boardgame import Event, Language, Match, scene
from boardgame.scene import Thing
from boardgame_web.tables.messages import Message, as_text, write
from boardgame_web.tables.visitor import Visitor

LOG_LENGTH = 200  # the events that a page gets when it opens

_FORMS = {
    name: (name.lower(), [(field.name, field.default) for field in fields(getattr(scene, name))])
    for name in scene.__all__
}


class Position:
    """Made anew after each move. Visitors who see the same scene share the work of writing it.

    What follows a move is `live`. Otherwise the log starts again, and has no pauses.
    """

    def __init__(self, match: Match, live: bool) -> None:
        self.match, self.live = match, live
        self.pauses = 0  # among the news
        self._scenes: dict[int | None, Thing] = {}
        self._written: list[tuple[str, Thing, str]] = []

    def news(self, visitor: Visitor) -> list[Message]:
        """The events that the visitor has not had."""
        since = visitor.heard if self.live else 0
        events = self.match.events(visitor.seat, since)
        visitor.heard = since + len(events)
        lines = [self._event(event, visitor) for event in events[-LOG_LENGTH:]]
        self.pauses = max(self.pauses, sum("scene" in line for line in lines))
        return lines

    def write(self, visitor: Visitor, **parts: Any) -> str:
        match, seat, language = self.match, visitor.seat, visitor.language
        rest = write(
            "position",
            live=self.live,
            played=match.played,
            active=match.active,
            leavers=match.leavers,
            moves=[] if seat is None else self._moves(seat, language),
            result=self._result(language) if match.over else None,
            **parts,
        )
        return f'{rest[:-1]},"scene":{self._scene(seat, language)}}}'

    def _scene(self, seat: int | None, language: Language) -> str:
        if seat not in self._scenes:
            self._scenes[seat] = self.match.scene(seat)
        drawn = self._scenes[seat]
        for code, other, text in self._written:
            if code == language.code and other == drawn:
                return text
        text = as_text(as_data(drawn, language))
        self._written.append((language.code, drawn, text))
        return text

    def _event(self, event: Event, visitor: Visitor) -> Message:
        line: Message = {"text": visitor.language.say(event)}
        if "{seat:name}" in event.template:
            line["seat"] = event.facts["seat"]
        if event.pause and self.live:
            line["scene"] = as_data(self.match.scene(visitor.seat, event.pause), visitor.language)
        return line

    def _moves(self, seat: int, language: Language) -> list[Message]:
        return [
            {
                "move": move,
                "label": language.move(move),
                "effect": language.say(self.match.describe(seat, move) or ""),
            }
            for move in self.match.moves(seat)
        ]

    def _result(self, language: Language) -> Message:
        standings = self.match.standings()
        return {
            "verdict": language.say(self.match.verdict()),
            "labels": [label for label, _ in language.score(standings[0].score)],
            "standings": [
                {
                    "seat": standing.seat,
                    "rank": standing.rank,
                    "score": [text for _, text in language.score(standing.score)],
                    "won": standing.won,
                    "forfeited": standing.forfeited,
                }
                for standing in standings
            ],
        }


def as_data(thing: Thing, language: Language) -> Message:
    """A thing's kind, and each field that is not at its default."""
    kind, defaults = _FORMS[type(thing).__name__]
    data: Message = {"kind": kind}
    for name, default in defaults:
        value = getattr(thing, name)
        if value == default or value is None:
            continue
        if name == "things":
            value = [as_data(inner, language) for inner in value]
        elif name == "text":
            value = language.say(value)
        data[name] = value
    return data
