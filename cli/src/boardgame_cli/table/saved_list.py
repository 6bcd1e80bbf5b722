"""The saved matches as a list: what each record says of itself, and choosing one."""

import time
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgame import BoardgameError, Engine, InputError, Language, Phrase
from boardgame.game.game import PARTS
from boardgame.hosting.menu import house_rules_in_words
from boardgame.hosting.seats import shown_name
from boardgame.match.reading import read_ends
from boardgame.words import harmless
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.streams import warn
from boardgame_cli.table import saves
from boardgame_cli.table.text import in_columns

NO_SAVES = Phrase("There is no saved match. Start one with `boardgame play`.")
OF_BOTS = Phrase("Matches of bots alone:")
MOST_OFFERED = 20  # of people's matches, and half as many of bots alone


class Saved(NamedTuple):
    path: Path
    game: str
    players: list[str]
    over: bool
    played: int
    when: float
    verdict: Phrase | None  # the oldest records have none
    of_bots: bool
    parts: dict[str, str]

    @classmethod
    def read(cls, path: Path, engine: Engine) -> "Saved":
        record, played = read_ends(path)
        header, verdict = record.header, record.result.verdict if record.result else None
        when, of_bots = path.stat().st_mtime, saves.is_of_bots(header, engine.registry)
        parts = {part: getattr(header, part) for part in PARTS}
        return cls(
            path, header.game, header.players, record.over, played, when, verdict, of_bots, parts
        )


def saved_matches(engine: Engine, language: Language) -> Iterator[Saved]:
    """Yield the saved matches, newest first. An unreadable file is left out with a warning."""
    for path in saves.records():
        try:
            yield Saved.read(path, engine)
        except InputError as error:
            warn(language.say(error))


def print_list(matches: list[Saved], engine: Engine, terminal: Terminal, numbered: bool) -> None:
    """Print each match with its number or its path. Those of bots alone must come last."""
    first_of_bots = next((saved for saved in matches if saved.of_bots), None)
    rows = in_columns([_row(saved, engine, terminal.language) for saved in matches], 3)
    for number, (saved, row) in enumerate(zip(matches, map(str.rstrip, rows), strict=True), 1):
        if saved is first_of_bots:
            terminal.say(OF_BOTS)
        path = harmless(str(saved.path))
        terminal.write(f"{number:>2}  {row}" if numbered else f"{row}\n  {path}")


def delete_saved(matches: list[Saved], engine: Engine, terminal: Terminal) -> None:
    """Show the matches, and delete them. A person at a terminal is asked first."""
    print_list(matches, engine, terminal, numbered=False)
    if not terminal.has_person or terminal.confirms(terminal.language.say("Delete for good?")):
        for saved in matches:
            saves.delete(saved.path)
            terminal.say('Deleted "{path}".', path=str(saved.path))


def choose_saved(engine: Engine, language: Language, unfinished: bool) -> Path:
    """Ask at the terminal which of the newest matches is meant."""
    of_people: list[Saved] = []
    of_bots: list[Saved] = []
    for saved in saved_matches(engine, language):
        if not (unfinished and saved.over):
            (of_bots if saved.of_bots else of_people).append(saved)
        if len(of_people) > MOST_OFFERED:
            break
    terminal, offered = Terminal(language), of_people[:MOST_OFFERED] + of_bots[: MOST_OFFERED // 2]
    if not offered:
        raise InputError((saves.NO_UNFINISHED if unfinished else NO_SAVES).template)
    paths = {str(number): saved.path for number, saved in enumerate(offered, 1)}
    print_list(offered, engine, terminal, numbered=True)
    if len(offered) < len(of_people) + len(of_bots):
        terminal.say("`boardgame saves` lists the older ones.")
    while (
        answer := terminal.ask_or_quit(f"{language.say('Which match?')} [1]") or "1"
    ) not in paths:
        terminal.say("Type a number from 1 to {most}, or quit.", most=len(paths))
    return paths[answer]


def _row(saved: Saved, engine: Engine, language: Language) -> list[str]:
    say, title = language.say, harmless(saved.game)
    names = [shown_name(harmless(name), language) for name in saved.players]
    state = say("Unfinished, after {count:,} {count:move|moves}.", count=saved.played)
    state = say("Finished.") if saved.over else state
    note = ""
    with suppress(BoardgameError), warnings.catch_warnings(action="ignore"):
        game = engine.game(saved.game)  # which may be installed no longer
        say = language.of(game, names).say
        title = say(game.title)
        unusual = {part: n for part, n in saved.parts.items() if n != game.usual_parts[part]}
        note = harmless(house_rules_in_words(unusual, language.of(game)))
        state = say(saved.verdict or engine.load(saved.path).verdict()) if saved.over else state
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.when))
    return [date, title, f"{', '.join(names)}. {state}" + (note and f" ({note})")]
