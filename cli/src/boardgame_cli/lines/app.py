"""Opening the line mode: for a new match, a saved one, or a replay."""

from functools import partial
from pathlib import Path

from boardgame import Engine, Language, Phrase
from boardgame_cli.lines.lobby import ask_game, ask_seating
from boardgame_cli.lines.table import LineTable
from boardgame_cli.lines.terminal import Quit, Terminal
from boardgame_cli.streams import print_json
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.session import Session


def play(engine: Engine, language: Language, options: PlayOptions, json: bool) -> None:
    terminal = Terminal(language, stderr=json)
    try:
        game = options.game = options.game or ask_game(terminal, engine)
        options.seating = options.seating or ask_seating(
            terminal, engine, engine.game(game), options
        )
        session = Session.start(engine, language, options, partial(_ask_dice, terminal))
    except Quit:
        if json:
            print_json({"game": options.game, "over": False, "standings": []})
        return
    LineTable(session, terminal, json).run()


def resume(engine: Engine, language: Language, path: Path, max_moves: int, json: bool) -> None:
    terminal = Terminal(language, stderr=json)
    session = Session.resume(engine, language, path, max_moves, partial(_ask_dice, terminal))
    table = LineTable(session, terminal, json)
    table.skip_old_events(but=5)
    table.run()


def replay(session: Session) -> None:
    session.people = []  # a spectator's view
    LineTable(session, Terminal(session.language), json=False).show_end()


def _ask_dice(terminal: Terminal, question: Phrase, complaint: Phrase | None) -> str:
    if complaint:
        terminal.say(complaint)
    return terminal.ask_or_quit(terminal.language.say(question))
