"""The last chance to save a match, when a person quits and its file lacks moves."""

from contextlib import suppress

from boardgame import BoardgameError, Phrase, SaveError
from boardgame.inputs.paths import user_path
from boardgame_cli.lines.terminal import Quit, Terminal
from boardgame_cli.table.session import Session

_CHOICES = Phrase(
    "Make room and press Enter, or type another file to save in, or quit to lose the unsaved moves:"
)


def rescue(session: Session, terminal: Terminal, asks: bool) -> SaveError | None:
    """Close a session, and ask until it is saved. Return an error if a person's moves are lost."""
    file = session.file
    session.close()
    with suppress(Quit):
        while file.trouble and session.match.plan.people and asks and terminal.has_person:
            terminal.say("The match is not saved. {cause}", cause=file.trouble)
            try:
                if name := terminal.ask_or_quit(terminal.language.say(_CHOICES)):
                    file.save_as(user_path(name))
                session.close()
            except BoardgameError as error:
                file.trouble = error.phrase
    file.give_up()
    if file.trouble and session.match.plan.people:
        return SaveError("The match is not saved. {cause}", cause=file.trouble)
    return None
