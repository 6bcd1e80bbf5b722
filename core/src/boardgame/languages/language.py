"""A reader's language: its catalogues, numbers and plurals."""

import os
import re
import sys
from collections.abc import Sequence
from copy import copy
from typing import Any

from boardgame.errors import BadTemplate, BoardgameError
from boardgame.game import Event, Game
from boardgame.languages.catalogue import catalogue, codes, paragraphs
from boardgame.words import Phrase, Words, fill, harmless
from boardgame.words.grammar import grammar


class Language:
    """Puts phrases, events, errors and moves into one language.

    `code` is such as "pt" or "pt_BR.UTF-8", or several joined by ":"; with none, the system's are
    used. The first that has a catalogue wins, or else English. `packages` are the import names
    of those whose catalogues to read, beside the engine's.
    """

    def __init__(self, code: str | None = None, *packages: str) -> None:
        asked = _system_codes() if code is None else code.split(":")
        self._preferred = [form for one in asked for form in forms_of(one)]
        self._game: Game | None = None
        self._names: Sequence[str] = ()
        self._read((*packages, "boardgame"))

    def of(self, game: Game, names: Sequence[str] = ()) -> "Language":
        """The same language with a game's catalogue too, and the names at its seats."""
        other = copy(self)
        other._game, other._names = game, names
        other._read((game.rules.__module__.partition(".")[0], *self._packages))
        return other

    def _read(self, packages: tuple[str, ...]) -> None:
        self._packages = packages
        self.codes: tuple[str, ...] = codes(packages)
        self.code: str = next((one for one in self._preferred if one in self.codes), "en")

    def say(self, words: Words | Event | BoardgameError, /, **facts: Any) -> str:
        """The text to show. A string with no facts is looked up, but not filled in."""
        if isinstance(words, BoardgameError):
            words = words.phrase
        if isinstance(words, str):
            if not facts:
                return harmless(self._translate(words))
            words = Phrase(words, **facts)
        try:
            return fill(
                words.template, words.facts, self._names, grammar(self.code), self._translate
            )
        except (LookupError, ValueError, TypeError, AttributeError) as error:
            raise BadTemplate(
                'the template "{template}" cannot be filled in ({cause}). Write a player as '
                "{{seat:name}}, and give each field a fact of the right kind.",
                template=words.template,
                cause=repr(error),
            )._blame(self._packages[0]) from error

    def move(self, move: str) -> str:
        """A move as this reader would type it."""
        words = self._game.move_words if self._game else ()
        parts = [
            part
            for word in re.split("( )", move)
            for part in ([word] if word in words else re.split(r"(\+)", word))
        ]
        return harmless("".join([self._translate(w) if w in words else w for w in parts]))

    def rules(self, game: Game) -> str:
        """A game's rules for players, as Markdown."""
        own = self.of(game)
        text = "\n\n".join(map(own.say, paragraphs(game._read_rules() or game.summary)))
        return text or own.say("This game has no written rules.")

    def score(self, score: Sequence[float]) -> list[tuple[str, str]]:
        """The label and the text of each part of a score."""
        game = self._game
        formats = game.score_formats if game else ()
        return [
            (
                self.say(game._score_label(part) if game else "Score"),
                self.say(formats[part] if part < len(formats) else "{value:,}", value=value),
            )
            for part, value in enumerate(score)
        ]

    def _translate(self, text: str) -> str:
        if self.code != "en":
            for package in self._packages:
                if found := catalogue(package, self.code).get(text):
                    return found
        return text


def forms_of(code: str) -> list[str]:
    """From "pt-br.UTF-8": "pt_BR", then "pt"."""
    language, _, region = re.split(r"[.@]", code)[0].replace("-", "_").partition("_")
    language = "en" if language in ("C", "POSIX") else language.lower()
    return [f"{language}_{region.upper()}", language]


def _system_codes() -> list[str]:
    """The languages that the system asks for, in gettext's order."""
    usual = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG")
    found = [code for code in (*os.getenv("LANGUAGE", "").split(":"), usual) if code]
    if sys.platform == "win32" and not found:
        import ctypes
        import locale

        found = [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return found
