"""A program in any language as a bot. For each choice it reads a line, and answers with one."""

import json
import os
import re
import shlex
import time
import weakref
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from attrs import define

from boardgame.errors import InputError
from boardgame.play.decision import NO_MOVE, Decision
from boardgame.play.kinds import HUMAN
from boardgame.plugins.functions import FunctionBot
from boardgame.plugins.parts import PlayerKind
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase, clip
from boardgame.workers.dialogue import SECONDS_TO_LEAVE, Dialogue, Ended

MOST_SECONDS = 86_400
MOST_ERRORS = 2**20  # the bytes of its standard error that are passed on

_LATE = Phrase("it did not answer in time")
_ENDED = Phrase("it ended, or flooded its output")


@define
class _Errors:
    """Passes a program's standard error on to a file, or else to our own."""

    log: Path | None
    passed: int = 0

    def __call__(self, piece: bytes) -> None:
        if self.passed > MOST_ERRORS:
            time.sleep(0.01)  # this slows a flood, which would take the processor from the game
            return
        self.passed += len(piece)
        piece += b"\n[The rest is left out.]\n" * (self.passed > MOST_ERRORS)
        with suppress(OSError), open(self.log or os.dup(2), "ab") as file:  # noqa: PTH123
            file.write(piece)


class Program:
    """A bot that asks a process. A copy, as in a worker, starts a process of its own."""

    def __init__(self, command: tuple[str, ...], seconds: float, log: Path | None) -> None:
        self.command, self.seconds, self.log = command, seconds, log
        files = [word for word in command if Path(word).suffix] or command
        self.__name__ = Path(files[-1]).stem
        self._errors, self._turn = _Errors(log), Lock()
        self._dialogue: Dialogue | None = None
        self._was_asked_twice = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Program, (self.command, self.seconds, self.log)

    def __call__(self, decision: Decision) -> str:
        question = decision.to_json() | {"text": decision.text()}
        with self._turn:
            try:
                move = self._ask(decision, question)
            except (Ended, OSError) as error:
                self.close()  # so a late answer is never taken for the next choice
                return decision._give_up(_LATE if isinstance(error, TimeoutError) else _ENDED)
            except BaseException:
                self.close()
                raise
        return move or decision._give_up(NO_MOVE)

    def start(self) -> Dialogue:
        if not (self._dialogue and self._dialogue.is_ours):
            self._dialogue = Dialogue(self.command, self._errors)
            self._ending = weakref.finalize(self, self._dialogue.end, SECONDS_TO_LEAVE)
        return self._dialogue

    def close(self) -> None:
        """End the process. The next choice starts another."""
        dialogue, self._dialogue = self._dialogue, None
        if dialogue and self._ending.detach():
            dialogue.end()

    def _ask(self, decision: Decision, question: dict[str, Any]) -> str | None:
        if self._was_asked_twice and self.start().has_said_more:
            self.close()  # an answer to the second asking may still be on its way
        self._was_asked_twice = False
        dialogue, deadline = self.start(), time.monotonic() + self.seconds
        answer = dialogue.ask(json.dumps(question).encode(), deadline)
        if move := decision.read(answer):
            return move
        self._was_asked_twice = True
        question["error"] = f'"{clip(answer.strip())}" is not one of your moves.'
        return decision.read(dialogue.ask(json.dumps(question).encode(), deadline))


def start_program(command: list[str], seconds: float, log: Path | None) -> Program:
    """Start a program now, so that one which cannot be started is refused before any game."""
    if not command:
        raise InputError('Name a command, as in program("python", "bot.py").')
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError("Give a program over 0 and up to {most:,} seconds.", most=MOST_SECONDS)
    bot = Program(tuple(command), seconds, log)
    try:
        bot.start()
    except (OSError, ValueError) as error:
        raise InputError(
            'The program "{name}" cannot be started: {cause}. Check its path, or put its '
            'interpreter first, as in "python bot.py".',
            name=clip(bot.command[0], 200),
            cause=getattr(error, "strerror", None) or str(error),
        ) from None
    return bot


def with_program(registry: Registry, given: str, seconds: float, log: Path | None) -> Registry:
    """Add the kind of bot that "NAME=COMMAND" describes."""
    name, _, line = given.partition("=")
    command: list[str] = []
    with suppress(ValueError):
        command = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    if not (command and re.fullmatch(r"\w[\w-]{0,29}", name)):
        raise InputError(
            '--program takes a short name and a command, as in --program "mine=python bot.py", '
            'not "{given}".',
            given=clip(given, 200),
        )
    parts = (part for plugin in registry.plugins for part in plugin.parts)
    if name in {HUMAN, *(part.name for part in parts if isinstance(part, PlayerKind))}:
        raise InputError('"{name}" is a kind of player already. Choose another name.', name=name)
    return registry.adding(FunctionBot(name, start_program(command, seconds, log)))


def programs_of(registry: Registry) -> dict[str, Program]:
    """Return the kinds of bot that are programs."""
    bots = (extra for extra in registry.extras if isinstance(extra, FunctionBot))
    return {bot.kind: bot.choose for bot in bots if isinstance(bot.choose, Program)}
