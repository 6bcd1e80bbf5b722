"""A match in the line mode, from its first move to the standings."""

import sys
import time

from boardgame.game.questions import DONE
from boardgame.hosting.move_names import plain_prompt
from boardgame.hosting.move_steps import split_moves
from boardgame.hosting.position import Position
from boardgame.hosting.text.drawing import Drawing
from boardgame.hosting.text.move_list import MOST_WHOLE, Left, MoveList, move_text
from boardgame.hosting.text.typed_moves import how_to_type, read_answer, spellings_in, steps_left
from boardgame.words import Phrase
from boardgame_cli.lines.terminal import NO_BREAK, Quit, Terminal
from boardgame_cli.lines.unsaved import rescue
from boardgame_cli.lines.whereabouts import whereabouts
from boardgame_cli.streams import print_json, warn
from boardgame_cli.table import switches
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import ending, standings_lines

LAST_EVENTS = 5  # how many are repeated when a match is resumed
COMMANDS = {
    "help": (Phrase("help"), Phrase("this list")),
    "rules": (Phrase("rules"), Phrase("how to play")),
    "hint": (Phrase("hint"), Phrase("what a bot would do, with the chances")),
    "undo": (Phrase("undo"), Phrase("back to your last choice")),
    "where": (Phrase("where"), Phrase("where each piece stands, in words")),
    "board": (Phrase("board"), Phrase("draw the table")),
    "leave": (Phrase("leave"), Phrase("give up your seat; the others play on")),
    "quit": (Phrase("quit"), Phrase("stop here; `boardgame resume` goes on")),
}
# These words are read as commands even when they are also part of a move.
BEFORE_MOVES = ("help", "rules", "hint", "undo", "leave", "quit")
SWITCHES = {
    "pictures": (Phrase("pictures"), switches.PICTURES),
    "auto": (Phrase("auto"), switches.SOLE_MOVES),
    "autoroll": (Phrase("autoroll"), switches.SOLE_BUTTONS),
    "bell": (Phrase("bell"), switches.BELL),
}
HELP = Phrase(
    "Type a move, or just its number or word. Enter plays the only move. The items of a set may "
    "come in any order, with spaces between them."
)


class LineTable:
    def __init__(self, session: Session, terminal: Terminal, json: bool) -> None:
        self.session, self.terminal, self.json = session, terminal, json
        self.language = terminal.language = session.language
        self.quiet = json and not session.people
        self.told = dict.fromkeys([None, *session.people], 0)  # how many events each has read
        self.holder: int | None = None  # who last had the screen to themselves
        self.is_sealing = False  # what is being typed answers an ask, and must be wiped
        self.is_wiped = False  # the screen was cleared, and no turn has been shown since
        self.last_moved = time.monotonic()  # when a person last moved

    def resume(self) -> None:
        """Repeat the last few events, and play on."""
        self.skip_old_events(but=LAST_EVENTS)
        self.run()

    def run(self) -> None:
        session = self.session
        if session.people and not session.position(None).result:
            self.terminal.say("{title}. Type help for help.", title=session.title)
            if self.terminal.has_person and whereabouts(session.position(None), self.language):
                self.terminal.say(
                    "With a screen reader, type pictures to hide the board, and where to hear it."
                )
        may_ask = True
        try:
            self.show_warnings()
            while (seat := session.next_mover()) is not None:
                self.show_warnings()
                self.tell(session.viewer())
                if seat in session.people:
                    self.take_turn(seat)
                else:
                    session.play(seat, session.host.thinker(seat)())
            if not self.quiet:
                self.show_end()
        except Quit:
            pass
        except KeyboardInterrupt:
            may_ask = False  # the signal may have come from a program
            self.terminal.write()
            raise
        finally:
            session.close()
            self.wipe_answer()
            loss = rescue(session, self.terminal, may_ask)
            self.show_warnings()
            if loss and sys.exception():
                warn(self.language.say(loss))
            if not self.quiet and (farewell := session.farewell()):
                self.terminal.say(farewell)
        if self.json:
            print_json(session.outcome())
        if loss:
            raise loss

    def take_turn(self, seat: int) -> None:
        if not (sys.stdin.isatty() and self.session.has_secrets()):
            self.holder = None
        elif seat != self.holder:
            self.pass_device(seat)
        self.is_sealing = self.holder is not None and self.session.seals_answers()
        self.is_wiped = False
        position = self.session.turn(seat)
        if move := switches.sole_move(position, self.terminal.memory):
            self.tell(position.seat)
            time.sleep(switches.pause_before(position, 0) if self.terminal.has_person else 0)
            return self.play(seat, position, move)
        self.show(position)
        prompt = _asked(position, "")[1] or position.prompt
        if prompt not in ("", plain_prompt(position.some, self.language)):
            self.terminal.write(prompt, "bold")
        self.list_moves(position)
        if self.session.file.trouble:
            warn(self.language.say("The match is not saved. Each move tries again."))
        self.ring()
        name, only = position.players[seat].name, position.sole and position.sole.move
        begun = ""  # the first words of a move, if the rest is asked for apart
        is_asked = False  # `begun` ends in the word of a prompt, which may be typed again
        while True:
            shown = f"[{self.label(position, only)}]" if only else begun
            typed = self.terminal.ask(f"{name} {shown}".rstrip() + ">")
            stem = begun.removesuffix(f" {typed.partition(' ')[0]}") if is_asked else begun
            longer = f"{stem} {typed}".strip() if typed else ""
            if move := only if only and not typed else self.read_move(position, longer, typed):
                self.last_moved = time.monotonic()
                return self.play(seat, position, move)
            if command := self.read_command(typed):
                if command in SWITCHES:
                    SWITCHES[command][1].turn(self.terminal.memory)
                    self.show_switch(command)
                elif getattr(self, f"do_{command}")(seat, position):
                    return None
                continue
            begun, prompt = _begin(position, longer, typed)
            if is_asked := bool(prompt):
                self.terminal.write(prompt, "bold")
            if typed and not begun:
                self.terminal.say(self.session.refusal(seat, longer))
            self.list_moves(position, begun)

    def play(self, seat: int, position: Position, move: str) -> None:
        self.session.play(seat, move)
        self.tell(None if self.wipe_answer() else position.seat)

    def label(self, position: Position, move: str) -> str:
        return self.language.move(move.removesuffix("+") if position.some else move)

    def ring(self) -> None:
        has_waited = time.monotonic() - self.last_moved > switches.LONG_WAIT
        if has_waited and self.terminal.has_person and switches.BELL.is_on(self.terminal.memory):
            self.terminal.console.bell()

    def read_move(self, position: Position, longer: str, typed: str) -> str | None:
        """Return the move that was typed. `longer` is `typed` after the words typed earlier."""
        whole = (move.move.casefold() for move in position.moves)
        if not typed or (
            self.read_command(typed) in BEFORE_MOVES and typed.casefold() not in whole
        ):
            return None
        move = read_answer(longer, position)
        if move or longer == typed or _left(position, longer):
            return move
        begins_anew = bool(_left(position, typed))
        return read_answer(typed, position) if begins_anew else None

    def read_command(self, typed: str) -> str | None:
        known = {name: word for name, (word, _) in (*COMMANDS.items(), *SWITCHES.items())}
        words = {self.language.say(word): name for name, word in known.items()}
        words |= {name: name for name in known} | {"?": "help"}
        return words.get(typed.casefold())

    # The commands. Each returns whether the turn must be shown afresh.

    def do_help(self, seat: int, position: Position) -> bool:
        self.terminal.say(HELP)
        for word, meaning in COMMANDS.values():
            self.terminal.write(f"  {self.language.say(word)}: {self.language.say(meaning)}")
        self.terminal.say("These turn something on or off:")
        for name in SWITCHES:
            self.show_switch(name)
        self.list_moves(position)
        return False

    def do_where(self, seat: int, position: Position) -> bool:
        lines = self.session.where(position.seat) or whereabouts(position, self.language)
        for line in lines or Drawing(position, self.language, boards=False).table():
            self.terminal.write(line)
        return False

    def do_board(self, seat: int, position: Position) -> bool:
        for line in Drawing(position, self.language).table():
            self.terminal.write(line)
        return False

    def do_rules(self, seat: int, position: Position) -> bool:
        self.terminal.markdown(self.session.rules())
        return False

    def do_hint(self, seat: int, position: Position) -> bool:
        hint = self.session.host.hinter(seat, self.language)()
        self.terminal.write(hint.heading)
        for one in hint.moves:
            self.terminal.write(f"  {one.worth:>4}  {move_text(one.label, one.text)}")
        return False

    def do_undo(self, seat: int, position: Position) -> bool:
        if not self.session.undo():
            self.terminal.say("There is no choice of yours to take back.")
            return False
        self.wipe_answer()
        self.terminal.say("Taken back.")
        self.skip_old_events(but=0)
        return True

    def do_leave(self, seat: int, position: Position) -> bool:
        is_meant = self.terminal.confirms(self.session.host.leaving_question(seat, self.language))
        if is_meant:
            self.session.host.leave(seat)
        return is_meant

    def do_quit(self, seat: int, position: Position) -> bool:
        raise Quit

    # Showing

    def tell(self, viewer: int | None, all_of_it: bool = False) -> None:
        """Print new events. A shared screen shows public ones once, and private ones in turn."""
        if self.quiet:
            return
        private_only = viewer is not None and len(self.session.people) > 1 and not all_of_it
        position = self.session.position(viewer, self.told[viewer])
        self.told[viewer] = position.heard
        if private_only and (new := self.session.position(None).heard - self.told[None]):
            self.told[None] += new
            for event in [one for one in position.events if one.public][-new:]:
                self.terminal.write(event.text)  # as it was put to this viewer
        for event in position.events:
            if not (private_only and event.public):
                self.terminal.write(event.text)

    def skip_old_events(self, but: int) -> None:
        self.told = {seat: max(0, self.session.position(seat).heard - but) for seat in self.told}

    def wipe_answer(self) -> bool:
        """Clear the screen if it shows a secret answer or its hint. Return whether it did."""
        if not self.is_sealing:
            return False
        self.terminal.clear()
        self.is_sealing, self.is_wiped, self.holder = False, True, None
        return True

    def pass_device(self, seat: int) -> None:
        if not self.is_wiped:  # a wiped screen shows only public events, which may stay
            self.terminal.clear()
        self.terminal.ask(
            self.language.say("Pass the device to {seat:name}, then press Enter.", seat=seat)
        )
        self.holder = seat
        self.tell(self.session.viewer(seat), all_of_it=True)

    def show(self, position: Position) -> None:
        self.tell(position.seat)
        self.terminal.write()
        boards = switches.PICTURES.is_on(self.terminal.memory)
        for line in Drawing(position, self.language, boards).table():
            self.terminal.write(line)

    def show_switch(self, name: str) -> None:
        (word, switch), say = SWITCHES[name], self.language.say
        state = say("on") if switch.is_on(self.terminal.memory) else say("off")
        self.terminal.write(f"  {say(word)}: {say(switch.words)} ({state})")

    def list_moves(self, position: Position, begun: str = "") -> None:
        say = self.language.say
        if some := position.some:
            verb = self.language.move(some.verb).capitalize()
            self.terminal.paragraph(f"{verb}: {how_to_type(some, self.language)}", "  ")
            if not some.fewest:
                self.terminal.say("For none, type {done}.", done=self.language.move(DONE))
            return
        left = _left(position, begun)
        moves = [move for move, _ in left]
        if len(moves) <= MOST_WHOLE and all(move_text(m.label, m.text) == m.label for m in moves):
            labels = [move.label.replace(" ", NO_BREAK) for move in moves]
            self.terminal.paragraph(say("Moves: {moves}", moves=labels), "  ")
            return
        self.terminal.say("Moves:")
        for line in MoveList(self.language, position.words).lines(left, begun):
            if len(moves) <= MOST_WHOLE:
                self.terminal.write(f"  {line}")
            else:
                self.terminal.paragraph(f"  {line}", "    ")

    def show_end(self) -> None:
        position = self.session.position(self.session.viewer())
        self.show(position)
        self.terminal.write()
        for line in standings_lines(position, self.language):
            self.terminal.write(line)
        if not position.result:
            self.terminal.write(self.language.say("The match is not over."), "bold")
            return
        told = [event.text for event in self.session.position(position.seat, -LAST_EVENTS).events]
        self.terminal.write(ending(position.result, told), "bold")
        if score := self.session.running_score():
            self.terminal.write(score)

    def show_warnings(self) -> None:
        while self.session.warnings:
            warn(self.language.say(self.session.warnings.pop(0)))


def _begin(position: Position, *tries: str) -> tuple[str, str]:
    """Return the typed beginning of a move whose rest is to be asked for, and the game's prompt.

    That is so where the game has a prompt for the rest, or the moves are too many to list.
    """
    verbs = dict.fromkeys(move.label.partition(" ")[0] for move in position.moves)
    for typed in () if position.some else filter(None, tries):
        if len(position.moves) > MOST_WHOLE and _left(position, typed):
            return _asked(position, typed)
        for begun in (typed, *(f"{verb} {typed}" for verb in verbs if position.prompts)):
            if (asked := _asked(position, begun))[1]:
                return asked
    return "", ""


def _asked(position: Position, begun: str) -> tuple[str, str]:
    """Add the next word if all the moves share it and it has a prompt. Return that prompt too."""
    steps = {rest[:1] for _, rest in _left(position, begun)} if position.prompts else set()
    match list(steps):
        case [[[word]]] if word in position.prompts:
            return f"{begun} {position.words.get(word, word)}", position.prompts[word]
    return begun, ""


def _left(position: Position, begun: str) -> Left:
    """Return the moves that begin with these words, each with its remaining steps."""
    steps = split_moves(move.move for move in position.moves)
    words = spellings_in(position)
    rests = ((move, steps_left(begun, steps[move.move], words)) for move in position.moves)
    return [(move, rest) for move, rest in rests if rest is not None]
