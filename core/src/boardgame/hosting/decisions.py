"""A bot's decision as data and in words, and the move that an answer in words means."""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache, partial
from inspect import isfunction
from typing import Any

from boardgame.engine import Engine
from boardgame.game import Event, Log, as_json
from boardgame.game.questions import SomeChoice
from boardgame.hosting.menu import Menu
from boardgame.hosting.move_steps import split_moves
from boardgame.hosting.position import Position
from boardgame.hosting.presenter import MOST_DESCRIBED, Presenter
from boardgame.hosting.text.drawing import Drawing
from boardgame.hosting.text.move_list import MoveList
from boardgame.hosting.text.typed_moves import read_move, spellings_in
from boardgame.languages.language import Language
from boardgame.match.course import Course
from boardgame.match.match import Match
from boardgame.play.decision import Decision
from boardgame.play.plan import Plan
from boardgame.plugins.registry import Registry
from boardgame.setups.writing import as_settings
from boardgame.workers.worker import Worker

LATEST_EVENTS = 20


class Moment(Match):
    """A match that stands at a decision, to be looked at. It has no past, and cannot move."""

    def __init__(self, decision: Decision) -> None:
        referee = decision._referee
        self.plan, self._kept, self._last_scene = referee.plan, None, None
        self.course = course = object.__new__(Course)
        course.referee, course.log = referee, Log(self.names)
        course.steps, course.stand_ins = [], {}
        course.legal = {seat: [] for seat in referee.active} | {decision.seat: decision.moves}


class Reader:
    """Words one seat's decisions. It keeps all that the next decision can use again."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._english = Language("en").of(plan.game, plan.names)
        self._setup = json.dumps(as_settings(plan.setup))
        self._presenters: dict[str, Presenter] = {}  # by language
        self._told: tuple[list[Event], list[str]] = [], []

    @classmethod
    def of(cls, decision: Decision) -> "Reader":
        plan, key = decision._referee.plan, (cls, decision.seat)
        reader: Reader = plan.kept.get(key) or plan.kept.setdefault(key, cls(plan))
        return reader

    def to_json(self, decision: Decision) -> dict[str, Any]:
        return {
            "game": self._plan.game.name,
            "seat": decision.seat,
            "setup": json.loads(self._setup),
            "moves": list(decision.moves),
            "view": as_json(decision.view),
            "events": self._sentences(decision).copy(),
        }

    def text(self, decision: Decision) -> str:
        language, presenter = self._english, self._presenter(decision, "en")
        position, where = presenter.position(decision.seat), presenter.where(decision.seat)
        table = Drawing(position, language, boards=not where).table()
        parts = {
            "The table": [*where, *(line.plain for line in table)],
            "Latest events": self._sentences(decision)[-LATEST_EVENTS:],
            "Your move": list(self._question(decision, position)),
        }
        sections = ("\n".join([f"# {title}", "", *part]) for title, part in parts.items() if part)
        plan = self._plan
        rules = _rules_in_force(plan.registry, plan.game.name, self._setup, **plan.parts)
        return "\n\n".join([rules, *sections])

    def read(self, decision: Decision, answer: str) -> str | None:
        """Read an answer in English, and then in each other language of the game."""
        for code in dict.fromkeys(["en", *self._english.codes]):
            position = self._presenter(decision, code).position(decision.seat)
            if move := read_move(answer, position.moves, spellings_in(position)):
                return move
        return None

    def _question(self, decision: Decision, position: Position) -> Iterator[str]:
        yield f"You are {position.players[decision.seat].name}. {position.prompt}".rstrip()
        if isinstance(question := decision._referee.question, SomeChoice):
            yield f"Pick one at a time. Picked so far: {', '.join(question.picked) or 'none'}."
        yield "Answer with one of these moves:"
        steps = split_moves(decision.moves)
        left = [(move, steps[move.move]) for move in position.moves]
        for line in MoveList(self._english, {}).lines(left, most_whole=MOST_DESCRIBED):
            yield f"  {line}"

    def _presenter(self, decision: Decision, code: str) -> Presenter:
        moment, last = Moment(decision), self._presenters.get(code)
        presenter = last.moved_to(moment) if last else Presenter(moment, Language(code))
        self._presenters[code] = presenter
        return presenter

    def _sentences(self, decision: Decision) -> list[str]:
        events, (known, sentences) = decision._heard(), self._told
        if events[: len(known)] != known:
            sentences = []
        sentences = sentences + [self._english.say(event) for event in events[len(sentences) :]]
        self._told = events, sentences
        return sentences


@lru_cache(maxsize=64)
def _rules_in_force(registry: Registry, game: str, setup: str, **parts: str) -> str:
    """Word the rules for a setup, which is given as JSON."""
    if not isfunction(Decision.text):  # this is a build, which cannot read settings
        with closing(Worker()) as plain:
            return plain.call(partial(_rules_in_force, registry, game, setup, **parts))
    engine = Engine([])
    engine.registry = registry
    return Menu(engine, game, Language("en")).rules(json.loads(setup), parts).strip()
