"""Shows words in a reader's language."""

import os
import re
import sys
from collections.abc import Sequence
from copy import copy
from itertools import takewhile
from typing import Any

from boardgame.errors import BadTemplate, BoardgameError
from boardgame.game import Event, Game
from boardgame.languages.catalogue import catalogue, offered, paragraphs, warn_once
from boardgame.languages.codes import ENGLISH, is_known, nearest, read_code
from boardgame.words import Phrase, Words, fill, harmless
from boardgame.words.grammar import grammar

_CANNOT_FILL = (LookupError, ValueError, TypeError, AttributeError)


class Language:
    """Puts phrases, events, errors and moves into one language.

    `code` is such as "pt" or "pt_BR.UTF-8", or several joined by ":"; with none, the system's are
    used. The first that has a catalogue wins, or else English. `packages` are the import names
    of the packages whose catalogues are read, besides the engine's.
    """

    def __init__(self, code: str | None = None, *packages: str) -> None:
        asked = _system_codes() if code is None else code.split(":")
        self._preferred = list(filter(None, map(read_code, asked)))
        self._game: Game | None = None
        self._names: Sequence[str] = ()
        self._use_packages((*packages, "boardgame"))

    def of(self, game: Game, names: Sequence[str] = ()) -> "Language":
        """Return this language with a game's catalogue added, and the names of its players."""
        other = copy(self)
        other._game, other._names = game, names
        own = [one.package for one in game.lineage]
        own += [kind.__module__.partition(".")[0] for kind in game.rules.__mro__[:-1]]
        own = [package for package in dict.fromkeys(own) if package != "boardgame"]
        other._use_packages((*own, *self._packages))
        return other

    def _use_packages(self, packages: tuple[str, ...]) -> None:
        self._packages = packages
        before_english = takewhile(ENGLISH.__ne__, self._preferred)
        found = (code for one in before_english for code in nearest(one, offered(packages)))
        self.code: str = str(next(found, "en"))

    @property
    def codes(self) -> tuple[str, ...]:
        """Lists English, and each language that has a catalogue."""
        return tuple(str(code) for code in offered(self._packages) if is_known(code))

    def say(self, words: Words | Event | BoardgameError, /, **facts: Any) -> str:
        """Return the text to show. A string with no facts is translated, but not filled in."""
        if isinstance(words, BoardgameError):
            words = words.phrase
        if isinstance(words, str):
            if not facts:
                return harmless(self._translate(words))
            words = Phrase(words, **facts)
        try:
            return self._fill(words)
        except _CANNOT_FILL as error:
            raise BadTemplate(
                'the template "{template}" cannot be filled in ({cause}). Write a player as '
                "{{seat:name}}, and give each field a fact of the right kind.",
                template=words.template,
                cause=repr(error),
            ).blame(self._packages[0]) from error

    def move(self, move: str) -> str:
        """Return a move as this reader would type it."""
        words = self._game.translated_words if self._game else ()
        parts = [
            part
            for word in re.split("( )", move)
            for part in ([word] if word in words else re.split(r"(\+)", word))
        ]
        return harmless("".join([self._translate(w) if w in words else w for w in parts]))

    def rules(self, game: Game) -> str:
        """Return a game's rules for players, as Markdown."""
        own = self.of(game)
        text = "\n\n".join(map(own.say, paragraphs(game.read_rules() or game.summary)))
        return text or own.say("This game has no written rules.")

    def score(self, score: Sequence[float]) -> list[tuple[str, str]]:
        """Return the label and the text of each part of a score."""
        game = self._game
        formats = game.score_formats if game else ()
        return [
            (
                self.say(game.score_label(part) if game else "Score"),
                self.say(formats[part] if part < len(formats) else "{value:,}", value=value),
            )
            for part, value in enumerate(score)
        ]

    def _fill(self, words: Phrase | Event) -> str:
        template, facts = words.template, words.facts
        names = self._names or getattr(words, "_names", ())
        try:
            return fill(template, facts, names, grammar(self.code), self._translate)
        except _CANNOT_FILL:
            text = fill(template, facts, names)
        warn_once(f'The translation of "{template}" into {self.code} has a wrong field. Fix it.')
        return text

    def _translate(self, text: str) -> str:
        if self.code != "en":
            for package in self._packages:
                if found := catalogue(package, self.code).get(text):
                    return found
        return text


def _system_codes() -> list[str]:
    """List the languages that the system asks for, in gettext's order."""
    usual = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG")
    if usual in ("C", "POSIX"):  # These ask for no translation, whatever LANGUAGE says
        return []
    found = [code for code in (*os.getenv("LANGUAGE", "").split(":"), usual) if code]
    if sys.platform == "win32" and not found:
        import ctypes
        import locale

        found = [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return found
