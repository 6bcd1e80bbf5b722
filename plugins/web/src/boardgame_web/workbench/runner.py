"""The process that loads the game, and does what the workbench's page asks."""

import json
from functools import cache
from pathlib import Path

from boardgame import BoardgameError, Engine, InputError, Language, Match, Phrase, Step
from boardgame.hosting import picture_path
from boardgame.workers import Watchdog
from boardgame_web.limits import Limits
from boardgame_web.tables.messages import Message
from boardgame_web.workbench.as_test import as_test
from boardgame_web.workbench.failures import FAILURES, explain_failure
from boardgame_web.workbench.inspection import Inspection
from boardgame_web.workbench.observers import ObserverGate
from boardgame_web.workbench.rehearsal import Rehearsal
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.watching import folders_of


class Runner:
    """Answers questions. An answer has the `script` if that changed, and any `reply` to send."""

    def __init__(self) -> None:
        self.watchdog, self.engine = Watchdog(Limits().game_call), Engine([])
        self.observers = ObserverGate()
        self.script: Script | None = None
        self.inspection: Inspection | None = None
        self.failure: BaseException | None = None  # from loading, setting up, or a bot

    def answer(self, question: Message) -> Message:
        language = Language(question.get("language"), "boardgame_web")
        try:
            with self.watchdog:
                return self._answer(question, language)
        except FAILURES as error:
            return {
                "reply": {"type": "refused", "text": explain_failure(error, self.engine, language)}
            }

    def _answer(self, question: Message, language: Language) -> Message:
        inspection = self.inspection
        match question:
            case {"type": "load", "files": files, "script": script}:
                return self._load(files, script)
            case {"type": "show", "eyes": eyes}:
                shown = inspection.shown(eyes, language) if inspection else {}
                if self.failure:
                    shown["problem"] = explain_failure(self.failure, self.engine, language)
                return dict(json.loads(json.dumps(shown)))  # the server lacks the game's classes
            case {"type": "restart", "players": players} if self.script:
                return self._replay(self.script.afresh(max(1, min(players, Limits().seats))))
            case _ if not inspection:
                raise InputError("Fix the error first. The game reloads when you save.")
            case {"type": "picture", "image": image}:
                try:
                    return {"path": str(picture_path(inspection.match.game, image))}
                except BoardgameError:
                    return {}
            case {"type": "describe", "seat": seat, "played": played, "move": move}:
                text = inspection.rehearsal.host.worded(seat, move, language).text
                reply = {"type": "description", "played": played, "move": move, "text": text}
                return {"reply": reply}
            case {"type": "why", "seat": seat, "move": move, "picks": picks}:
                picks = [str(pick) for pick in picks or ()]
                text = inspection.rehearsal.host.why_not(seat, language, move or "", picks)
                return {"reply": {"type": "why", "text": text}}
            case {"type": "test"}:
                source = as_test(inspection.rehearsal, next_fails=inspection.failure is not None)
                return {"reply": {"type": "test", "source": source}}
        return self._change(inspection.rehearsal, question, language)

    def _load(self, files: list[str], script: Script) -> Message:
        try:
            self.engine = Engine(files=list(map(_short_path, files)))
            self.observers.put_before(self.engine)
            folders = folders_of(self.engine, script)
        except FAILURES as error:
            self.failure = error
            return {}
        return self._replay(script) | {"folders": list(map(str, folders))}

    def _change(self, rehearsal: Rehearsal, question: Message, language: Language) -> Message:
        note, failure = None, None
        _check(question, rehearsal.match)
        self.observers.is_open = True
        try:
            note = _act(rehearsal, question)
        except FAILURES as error:
            failure = error
        for face, faces in rehearsal.dice.skipped:
            note = Phrase(
                "A die of {faces} faces cannot show {face}, so it was rolled.",
                faces=faces,
                face=face,
            )
        answer = self._replay(rehearsal.script)
        if not (self.failure or (self.inspection and self.inspection.failure)):  # so a bot failed
            self.failure = failure
        return answer | ({"reply": {"type": "notice", "text": language.say(note)}} if note else {})

    def _replay(self, script: Script) -> Message:
        """Play the script again from its start."""
        self.script = script
        self.observers.is_open = not script.chance  # it is a new match
        try:
            self.inspection, self.failure = (
                Inspection(self.engine, script, self.watchdog.tick),
                None,
            )
        except FAILURES as error:
            self.inspection, self.failure = None, error
        return {"script": script}


_runner = cache(Runner)


def answer(question: Message) -> Message:
    """Answer a question. The server calls this in the worker process."""
    return _runner().answer(question)


def _short_path(file: str) -> str:
    """Return the path relative to the current folder, if the file is inside that folder."""
    path = Path(file)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _check(question: Message, match: Match) -> None:
    match question:
        case {"type": "move", "seat": seat, "played": played, "move": move}:
            first, *_ = match.steps_for(Step(seat, move))
            if played != match.played or first.move not in match.moves(seat):
                raise InputError("The match has moved on since you chose that move.")
        case {"type": "dice", "faces": faces}:
            if not all(type(face) is int and face > 0 for face in faces):
                raise InputError("Type the faces as whole numbers from 1, such as 6 6 1.")
        case {"type": "until", "words": words} if not words.replace("+", " ").strip():
            raise InputError("Type a word of the move to look for.")
        case {"type": "bots" | "until" | "forfeit"} if match.over:
            raise InputError("The match is over. Step back, or start another.")


def _act(rehearsal: Rehearsal, question: Message) -> Phrase | None:
    script = rehearsal.script
    match question:
        case {"type": "go", "step": step}:
            script.at = max(0, min(step, len(script.steps)))
        case {"type": "dice", "faces": faces}:
            script.next_rolls = faces
        case {"type": "move", "seat": seat, "move": move}:
            rehearsal.play(seat, move)
        case {"type": "forfeit", "seat": seat}:
            rehearsal.add(Step(seat, None))
        case {"type": "bots", "kind": kind, "count": count}:
            return rehearsal.let_bots_play(kind, count)
        case {"type": "until", "kind": kind, "words": words}:
            return rehearsal.look_for(kind, words)
    return None
