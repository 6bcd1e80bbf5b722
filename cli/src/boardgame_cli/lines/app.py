"""Opening the line mode: for a new match, a saved one, or a replay."""

from contextlib import suppress
from functools import partial
from json import dumps, loads
from pathlib import Path

from boardgame import Engine, Language, Phrase
from boardgame.hosting.comments import Commentary
from boardgame_cli.lines.lobby import ask_game, ask_seating
from boardgame_cli.lines.table import LineTable
from boardgame_cli.lines.terminal import Quit, Terminal
from boardgame_cli.streams import print_json
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.session import Session


def play(engine: Engine, language: Language, options: PlayOptions, json: bool) -> None:
    terminal = Terminal(language, stderr=json)
    try:
        options.game = options.game or ask_game(terminal, engine)
        options.seating = options.seating or ask_seating(terminal, engine, options)
        session = Session.start(engine, language, options, partial(_ask_dice, terminal))
    except Quit:
        if json:
            print_json({"game": options.game, "over": False, "standings": []})
        return
    LineTable(session, terminal, json).run()
    _offer_rematches(session, terminal, json)


def resume(
    engine: Engine, language: Language, path: Path, max_moves: int, json: bool, at: int | None
) -> None:
    terminal = Terminal(language, stderr=json)
    session = Session.resume(engine, language, path, max_moves, partial(_ask_dice, terminal), at)
    LineTable(session, terminal, json).resume()
    _offer_rematches(session, terminal, json)


def _offer_rematches(session: Session, terminal: Terminal, json: bool) -> None:
    """After each match that ends, ask a person at a terminal whether to play another."""
    with suppress(Quit):
        while terminal.has_person and not json and session.people and session.match.over:
            if not terminal.confirms(terminal.language.say("A rematch?")):
                break
            session = session.rematch(partial(_ask_dice, terminal))
            LineTable(session, terminal, json).run()


def replay(session: Session, with_state: bool) -> None:
    terminal = Terminal(session.language)
    table, position = LineTable(session, terminal, json=False), session.position(session.viewer())
    table.show_end()
    if position.moves:
        table.list_moves(position)
    if with_state:
        details = session.moment(with_state)
        for heading, key in ((Phrase("The view:"), "view"), (Phrase("The state:"), "state")):
            terminal.write()
            terminal.say(heading)
            for line in _outline(details[key]):
                terminal.write(f"  {line}")


def review(session: Session, commentary: Commentary, asks: bool) -> None:
    from boardgame_cli.lines.review import choose_highlight, print_review

    terminal = Terminal(session.language)
    highlights = print_review(terminal, commentary)
    with suppress(Quit):
        if (
            asks
            and terminal.has_person
            and (chosen := choose_highlight(terminal, session, highlights))
        ):
            session = session.branch(chosen.step, chosen.seat, partial(_ask_dice, terminal))
            LineTable(session, terminal, json=False).resume()
            _offer_rematches(session, terminal, json=False)


def _outline(data: object) -> list[str]:
    """Return plain data as YAML, with the innermost lists and mappings on one line each."""
    import yaml

    plain = loads(dumps(data))  # YAML refuses subclasses, and writes aliases for repeats
    text = yaml.safe_dump(plain, default_flow_style=None, sort_keys=False, allow_unicode=True)
    return text.splitlines()


def _ask_dice(terminal: Terminal, question: Phrase, complaint: Phrase | None) -> str:
    if complaint:
        terminal.say(complaint)
    return terminal.ask_or_quit(terminal.language.say(question))
