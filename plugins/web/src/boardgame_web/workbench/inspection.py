"""Works out all that the workbench's page shows of the current step."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve

from boardgame import Dice, Engine, IllegalMove, Language, Match, Phrase, testing
from boardgame.hosting import Menu
from boardgame_web.tables.live_match import LOG_LENGTH
from boardgame_web.tables.lobby import MARKDOWN
from boardgame_web.tables.messages import Message
from boardgame_web.workbench.failures import FAILURES, explain_failure
from boardgame_web.workbench.rehearsal import Rehearsal
from boardgame_web.workbench.script import Script

STEPS_AROUND = 100  # how many steps are listed on either side of the current one

_MISFITS = Phrase('Step {number}, "{move}", no longer fits, so the match stops before it.')
_FAILS = Phrase('Step {number}, "{move}", fails, so the match stops before it.')


class Inspection:
    """Plays a script up to its current step, or up to the first step that now fails."""

    def __init__(self, engine: Engine, script: Script, tick: Callable[[], None]) -> None:
        self.rehearsal, self.script = Rehearsal(engine, script, tick), script
        self.failure: BaseException | None = None  # why the next step fails
        self.before: list[Any] | None = None  # the state and the views before the last step
        self.heard = dict.fromkeys([None, *range(len(self.match.names))], 0)
        try:
            while self.match.played < script.at:
                self.rehearsal.step()
        except FAILURES as error:
            self.failure = error
            self.rehearsal.go_back(self.match.played)
        if self.match.played:
            before = self.match.at(self.match.played - 1, dice=Dice())
            self.before = _trees(before, [])
            self.heard = {reader: len(before.events(reader)) for reader in self.heard}

    @property
    def match(self) -> Match:
        return self.rehearsal.match

    def shown(self, eyes: int | str, language: Language) -> Message:
        """Return what `eyes` sees: a seat, "spectator" or "turn". Failures go in `problem`."""
        match, failures = self.match, list[BaseException]()
        presenter = self.rehearsal.host.presenter(language)
        language, seats = presenter.language, range(len(match.names))
        on_turn = None if eyes == "spectator" else next(iter(match.active), None)
        seat = eyes if isinstance(eyes, int) and eyes in seats else on_turn
        position = _attempt(
            lambda: evolve(presenter.position(seat, -LOG_LENGTH), sole=None), failures
        )
        first = max(0, match.played - STEPS_AROUND)
        steps = enumerate(self.script.steps[first : match.played + STEPS_AROUND], first + 1)
        shown = {
            "game": _attempt(lambda: self._about_game(language), failures),
            "position": position and position.to_json(),
            "fresh": len(match.events(seat)) - self.heard[seat],
            "names": match.names,
            "at": match.played,
            "total": len(self.script.steps),
            "steps": [{"number": n, "seat": s.seat, "move": s.move} for n, s in steps],
            "next_rolls": self.script.next_rolls,
            "moves": [{"seat": one, "moves": match.moves(one)} for one in match.active],
            "waiting": [
                {"file": Path(one.filename).name, "line": one.lineno, "code": one.line}
                for one in testing.waiting_lines(match)
            ],
            "events": _attempt(lambda: self._events(language), failures) or [],
            "trees": _trees(match, failures),
            "before": self.before,
        }
        problems = [self._explain_stop(language)] if self.failure else []
        problems += [
            explain_failure(error, self.rehearsal.engine, language) for error in failures[:1]
        ]
        return shown | {"problem": "\n\n".join(problems)}

    def _events(self, language: Language) -> list[Message]:
        """Return the last step's events. A private one lists the seats that were told it."""
        hearers: dict[tuple[str, int], list[int]] = {}  # by the text, and which time it is told
        for seat in range(len(self.match.names)):
            events = self.match.events(seat, self.heard[seat])
            texts = [language.say(event) for event in events if not event.public]
            for at, text in enumerate(texts):
                hearers.setdefault((text, texts[:at].count(text)), []).append(seat)
        public = map(language.say, self.match.events(None, self.heard[None]))
        private = [{"text": text, "seats": seats} for (text, _), seats in hearers.items()]
        return [*({"text": text, "seats": None} for text in public), *private]

    def _about_game(self, language: Language) -> Message:
        game = self.match.game
        menu = Menu(self.rehearsal.engine, game.name, language)
        return {
            "title": language.say(game.title),
            "players": game.players,
            "rules": MARKDOWN.render(menu.rules(self.match.setup, self.match.plan.parts)),
            "bots": self.rehearsal.engine.bots(game.name),
        }

    def _explain_stop(self, language: Language) -> str:
        assert self.failure
        step = self.script.steps[self.match.played]
        words = _MISFITS if isinstance(self.failure, IllegalMove) else _FAILS
        move = step.move or language.say("leaves the game")
        heading = language.say(words.template, number=self.match.played + 1, move=move)
        return f"{heading}\n{explain_failure(self.failure, self.rehearsal.engine, language)}"


def _trees(match: Match, failures: list[BaseException]) -> list[Any]:
    """Return the state, a spectator's view, and each seat's."""
    views = [partial(match.view, seat) for seat in (None, *range(len(match.names)))]
    return [_attempt(tree, failures) for tree in (partial(testing.plain_state, match), *views)]


def _attempt(call: Callable[[], Any], failures: list[BaseException]) -> Any:
    try:
        return call()
    except FAILURES as error:
        failures.append(error)
        return None
