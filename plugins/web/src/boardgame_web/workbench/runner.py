"""The process that loads the game, and does what the workbench's page asks."""

from attrs import asdict

from boardgame import BoardgameError, Engine, InputError, Language, Match, Phrase
from boardgame.hosting import Presenter, picture_path
from boardgame_web.children import Data, Reply, answer_forever
from boardgame_web.limits import Limits
from boardgame_web.workbench.as_test import as_test, near
from boardgame_web.workbench.failures import FAILURES, told
from boardgame_web.workbench.moment import Moment
from boardgame_web.workbench.rehearsal import Rehearsal
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.watchdog import Watchdog
from boardgame_web.workbench.watching import folders_of


class Runner:
    def __init__(self, watchdog: Watchdog) -> None:
        self.watchdog, self.engine = watchdog, Engine([])
        self.rehearsal: Rehearsal | None = None
        self.moment: Moment | None = None
        self.failure: BaseException | None = None  # of loading, of setting up, or of a bot

    def answer(self, question: Data, reply: Reply) -> None:
        """An answer has the `script` if that may have changed, and any `reply` for the page."""
        language = Language(question.get("language"), "boardgame_web")
        self.watchdog.tick()
        try:
            answer = self._answer(question, language)
        except FAILURES as error:
            answer = {"reply": {"type": "refused", "text": told(error, self.engine, language)}}
        self.watchdog.rest()
        reply(answer)

    def _answer(self, question: Data, language: Language) -> Data:
        moment = self.moment
        match question:
            case {"type": "load", "files": files, "script": script}:
                return self._load(files, Script(**script))
            case {"type": "show", "eyes": eyes}:
                shown = moment.shown(eyes, language) if moment else {}
                if self.failure:
                    shown["problem"] = told(self.failure, self.engine, language)
                return shown
            case {"type": "restart", "players": players} if self.rehearsal:
                self.rehearsal.script = self.rehearsal.script.afresh(
                    max(1, min(players, Limits().seats))
                )
                return self._settle()
            case _ if not moment:
                raise InputError("Fix the error first. The game reloads when you save.")
            case {"type": "picture", "image": image}:
                try:
                    return {"path": str(picture_path(moment.match.game, image))}
                except BoardgameError:
                    return {}
            case {"type": "describe", "seat": seat, "played": played, "move": move}:
                effect = Presenter(moment.match, language).describe(seat, move)
                reply = {"type": "description", "played": played, "move": move, "effect": effect}
                return {"reply": reply}
            case {"type": "test"}:
                return {
                    "reply": {"type": "test", "source": as_test(moment.rehearsal, moment.match)}
                }
        return self._change(moment, question, language)

    def _load(self, files: list[str], script: Script) -> Data:
        try:
            self.engine = Engine(files=list(map(near, files)))
            self.rehearsal = Rehearsal(self.engine, script, self.watchdog.tick)
        except FAILURES as error:
            self.failure = error
            return {}
        folders = folders_of(self.engine, script)
        return self._settle() | {"folders": list(map(str, folders))}

    def _change(self, moment: Moment, question: Data, language: Language) -> Data:
        rehearsal, match, note, failure = moment.rehearsal, moment.match, None, None
        _check(question, match)
        try:
            note = _act(rehearsal, match, question)
        except FAILURES as error:
            failure = error
        for face, faces in rehearsal.dice.skipped:
            note = Phrase(
                "A die of {faces} faces cannot show {face}, so it was rolled.",
                faces=faces,
                face=face,
            )
        answer = self._settle()
        if not (self.failure or (self.moment and self.moment.failure)):  # then it was a bot's
            self.failure = failure
        return answer | ({"reply": {"type": "notice", "text": language.say(note)}} if note else {})

    def _settle(self) -> Data:
        """Play the script afresh."""
        assert self.rehearsal
        try:
            self.moment, self.failure = Moment(self.rehearsal), None
        except FAILURES as error:
            self.moment, self.failure = None, error
        return {"script": asdict(self.rehearsal.script)}


def _check(question: Data, match: Match) -> None:
    match question:
        case {"type": "move", "seat": seat, "played": played, "move": move}:
            if played != match.played or move not in match.moves(seat):
                raise InputError("The match has moved on since you chose that move.")
        case {"type": "dice", "faces": faces}:
            if not all(type(face) is int and face > 0 for face in faces):
                raise InputError("Type the faces as whole numbers from 1, such as 6 6 1.")
        case {"type": "until", "words": words} if not words.replace("+", " ").strip():
            raise InputError("Type a word of the move to look for.")
        case {"type": "bots" | "until" | "forfeit"} if match.over:
            raise InputError("The match is over. Step back, or start another.")


def _act(rehearsal: Rehearsal, match: Match, question: Data) -> Phrase | None:
    script = rehearsal.script
    match question:
        case {"type": "go", "step": step}:
            script.at = max(0, min(step, len(script.steps)))
        case {"type": "dice", "faces": faces}:
            script.next_rolls = faces
        case {"type": "move", "seat": seat, "move": move}:
            rehearsal.add(match, {"seat": seat, "move": move})
        case {"type": "forfeit", "seat": seat}:
            rehearsal.add(match, {"forfeit": seat})
        case {"type": "bots", "kind": kind, "count": count}:
            return rehearsal.let_bots_play(match, kind, count)
        case {"type": "until", "kind": kind, "words": words}:
            return rehearsal.look_for(match, kind, words)
    return None


if __name__ == "__main__":
    answer_forever(Runner(Watchdog(Limits().game_call)).answer)
