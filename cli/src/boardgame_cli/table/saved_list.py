"""The saved matches as a list: what each record says of itself, and choosing one."""

import time
import warnings
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgame import BoardgameError, Engine, InputError, Language, Phrase
from boardgame.hosting.seats import shown_name
from boardgame.match.reading import read_file
from boardgame.words import harmless
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.streams import warn
from boardgame_cli.table import saves
from boardgame_cli.table.text import in_columns

NO_SAVES = Phrase("There is no saved match. Start one with `boardgame play`.")
MOST_OFFERED = 20


class Saved(NamedTuple):
    path: Path
    game: str
    players: list[str]
    over: bool
    played: int
    when: float
    verdict: Phrase | None  # the oldest records have none


def saved_matches(language: Language) -> list[Saved]:
    """Return the saved matches, newest first. An unreadable file is left out with a warning."""
    found = []
    for path in saves.records():
        try:
            record, when = read_file(path).record, path.stat().st_mtime
        except InputError as error:
            warn(language.say(error))
            continue
        header, verdict = record.header, record.result.verdict if record.result else None
        found.append(
            Saved(path, header.game, header.players, record.over, len(record.steps), when, verdict)
        )
    return found


def as_lines(matches: list[Saved], engine: Engine, language: Language) -> list[str]:
    rows = [_row(saved, engine, language) for saved in matches]
    return [line.rstrip() for line in in_columns(rows, 3)]


def choose_saved(engine: Engine, language: Language, unfinished: bool) -> Path:
    """Ask at the terminal which of the newest matches is meant."""
    matches = [saved for saved in saved_matches(language) if not (unfinished and saved.over)]
    if not matches:
        raise InputError((saves.NO_UNFINISHED if unfinished else NO_SAVES).template)
    terminal, offered = Terminal(language), matches[:MOST_OFFERED]
    paths = {str(number): saved.path for number, saved in enumerate(offered, 1)}
    for number, line in zip(paths, as_lines(offered, engine, language), strict=True):
        terminal.write(f"{number:>2}  {line}")
    if len(offered) < len(matches):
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
    with suppress(BoardgameError), warnings.catch_warnings(action="ignore"):
        game = engine.game(saved.game)  # which may be installed no longer
        say = language.of(game, names).say
        title = say(game.title)
        state = say(saved.verdict or engine.load(saved.path).verdict()) if saved.over else state
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.when))
    return [date, title, f"{', '.join(names)}. {state}"]
