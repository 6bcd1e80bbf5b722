"""A table with no network, and a clock that the test turns."""

import json

from boardgame import Language
from boardgame_web.limits import Limits
from boardgame_web.tables import events
from boardgame_web.tables.lobby import new_roster
from boardgame_web.tables.table import HostedTable
from boardgame_web.tables.visitor import Visitor
from tests.web.clients import PEOPLE

LIMITS = Limits()


class Evening:
    def __init__(self, engine, store, game, seats, **options):
        self.engine, self.store, self.time, self.questions = engine, store, 0.0, []
        self.code = store.create(
            new_roster(engine, {"game": game, "seats": seats, **options}, LIMITS)
        )
        self.open()
        self.people = [self.arrive() for kind in seats if kind == "human"]

    def open(self):
        self.table = HostedTable(
            self.code, self.engine, self.store, LIMITS, self.questions.append, lambda: self.time
        )

    @property
    def match(self):
        return self.table.live.match

    def arrive(self, token=""):
        events.arrive(self.table, visitor := Visitor(Language("en"), token, "link", None, None))
        return visitor

    def depart(self, visitor):
        events.depart(self.table, visitor)

    def bot_moved(self, request, move):
        events.bot_moved(self.table, request, move)

    def say(self, visitor, kind, **parts):
        """The refusal, if there is one."""
        count = len(self.table.room.outbox)
        events.receive(self.table, visitor, {"type": kind, **parts})
        answers = [json.loads(text) for _, text in self.table.room.outbox[count:]]
        return next((answer["text"] for answer in answers if answer["type"] == "refused"), None)

    def begin(self):
        for visitor, (name, colour) in zip(self.people, PEOPLE, strict=False):
            self.say(visitor, "sit", name=name, colour=colour)
        self.say(self.people[0], "start", first=0)
        return self.people

    def move(self, visitor, move=None, **changes):
        move = move or self.match.moves(visitor.seat)[0]
        parts = {"seat": visitor.seat, "played": self.match.played, "move": move}
        return self.say(visitor, "move", **parts | changes)

    def wait(self, seconds):
        end = self.time + seconds
        while (due := self.table.next_due()) is not None and due <= end:
            self.time = due
            events.tick(self.table)
        self.time = end

    def last(self, visitor, kind):
        mail = [json.loads(text) for to, text in self.table.room.outbox if to is visitor]
        return [message for message in mail if message["type"] == kind][-1]


def notices(e, visitor):
    mail = [json.loads(text) for to, text in e.table.room.outbox if to is visitor]
    return [message["text"] for message in mail if message["type"] == "notice"]
