"""Writing lines and asking questions. Nothing written here is ever read as markup."""

import re
import subprocess
import sys
import textwrap
from typing import Any

from rich.console import Console
from rich.text import Span, Text

from boardgame.hosting.text.line import Line
from boardgame.languages.language import Language
from boardgame.words import Words
from boardgame_cli.streams import is_terminal
from boardgame_cli.table.memory import Memory
from boardgame_cli.typed_lines import read_line

NO_BREAK = "\N{NO-BREAK SPACE}"


class Quit(Exception):
    """The player typed `quit`, or the input ended."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Terminal:
    def __init__(self, language: Language, stderr: bool = False) -> None:
        self.language = language
        self.console = _Console(stderr=stderr, soft_wrap=True)
        self.has_person = is_terminal()
        self.memory = Memory.of_user() if self.has_person else Memory()

    def write(self, line: Text | Line | str = "", style: str = "") -> None:
        if isinstance(line, Line):
            line = Text(line.plain, spans=[Span(*span) for span in line.spans])
        if self.console.is_terminal:
            self.console.print(Text(line, style) if isinstance(line, str) else line)
        else:
            print(line, file=self.console.file)

    def say(self, words: Words, /, **facts: Any) -> None:
        self.write(self.language.say(words, **facts))

    def ask(self, question: str) -> str:
        print(question, end=" ", file=self.console.file, flush=True)
        line = read_line()
        if not (line and sys.stdin.isatty()):
            self.write()
        if not line:
            raise Quit
        return line.strip().lstrip("\ufeff")

    def ask_or_quit(self, question: str) -> str:
        answer = self.ask(question)
        if answer.casefold() in ("quit", self.language.say("quit")):
            raise Quit
        return answer

    def confirms(self, question: str) -> bool:
        yes, no = self.language.say("yes"), self.language.say("no")
        return self.ask(f"{question} {yes}/{no} [{no}]").casefold() in ("y", "yes", yes, yes[0])

    def clear(self) -> None:
        """Wipe the screen and what has scrolled off it."""
        if self.console.is_terminal and self.console.legacy_windows:  # it obeys no escape codes
            self.console.file.flush()
            subprocess.run("cls", shell=True, stdout=self.console.file, check=False)
        elif self.console.is_terminal and not self.console.is_dumb_terminal:
            print("\x1b[H\x1b[2J\x1b[3J", end="", file=self.console.file)
        else:
            self.write("\n" * self.console.height)

    def markdown(self, text: str) -> None:
        """Print Markdown with bold headings, and no ruled lines for a screen reader to read."""
        unbold = re.sub(r"\*\*(.+?)\*\*", r"\1", text)
        for line in re.sub(r"\\([\\`*_\[\]<>&~])", r"\1", unbold).splitlines():
            if line.startswith("#"):
                self.write(line.lstrip("# "), "bold")
            else:
                self.paragraph(line, "  " if line.startswith("- ") else "")

    def paragraph(self, text: str, indent: str) -> None:
        width = min(self.console.width, 100)
        lines = textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)
        self.write(lines.replace(NO_BREAK, " "))
