"""A match as one visitor may see it, in their language. Nothing else of a match leaves."""

import json
from typing import Any

from boardgame import Event, Language, Match
from boardgame_web.tables.messages import Message, write
from boardgame_web.tables.scenes import SceneWriter
from boardgame_web.tables.visitor import Visitor

LOG_LENGTH = 200  # the events that a page gets when it opens


class Teller:
    """What follows a move is `live`. Otherwise the log starts again, and has no pauses."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.scenes = SceneWriter()

    def news(self, visitor: Visitor, live: bool) -> list[Message]:
        """The events that the visitor has not had."""
        since = visitor.heard if live else 0
        events = self.match.events(visitor.seat, since)
        visitor.heard = since + len(events)
        return [self._event(event, visitor, live) for event in events[-LOG_LENGTH:]]

    def position(self, visitor: Visitor, **parts: Any) -> str:
        match, seat, language = self.match, visitor.seat, visitor.language
        rest = write(
            "position",
            played=match.played,
            active=match.active,
            leavers=match.leavers,
            moves=[] if seat is None else self._moves(seat, language),
            result=self._result(language) if match.over else None,
            **parts,
        )
        return f'{rest[:-1]},"scene":{self._scene(visitor)}}}'

    def _scene(self, visitor: Visitor, pause: int = 0) -> str:
        return self.scenes.write(self.match.scene(visitor.seat, pause), visitor.language)

    def _event(self, event: Event, visitor: Visitor, live: bool) -> Message:
        line: Message = {"text": visitor.language.say(event)}
        if "{seat:name}" in event.template:
            line["seat"] = event.facts["seat"]
        if event.pause and live:
            line["scene"] = json.loads(self._scene(visitor, event.pause))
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
