"""A match in the line mode, from the first question to the standings."""

from pathlib import Path

from boardgame import Engine, Language, Match, Phrase
from boardgame.words.quoting import clip
from boardgame_cli.lines.drawing import Drawing
from boardgame_cli.lines.moves import read_move
from boardgame_cli.lines.questions import ask_game, ask_seating
from boardgame_cli.lines.terminal import NO_BREAK, Quit, Terminal
from boardgame_cli.streams import is_terminal, print_json, warn
from boardgame_cli.table.sitting import Ask, Sitting, Wishes, result, standings_lines

COMMANDS = {
    "help": (Phrase("help"), Phrase("this list")),
    "rules": (Phrase("rules"), Phrase("how to play")),
    "hint": (Phrase("hint"), Phrase("what a bot would do")),
    "undo": (Phrase("undo"), Phrase("back to your last choice")),
    "quit": (Phrase("quit"), Phrase("stop here; `boardgame resume` goes on")),
}
HELP = Phrase("Type a move, or just its number or word. Enter plays the only move.")


def play(engine: Engine, language: Language, wishes: Wishes, json: bool) -> None:
    terminal = Terminal(language, stderr=json)
    try:
        wishes.game = wishes.game or ask_game(terminal, engine)
        wishes.seating = wishes.seating or ask_seating(terminal, engine, engine.game(wishes.game))
        sitting = Sitting.start(engine, language, wishes, _dice_question(terminal))
    except Quit:
        if json:
            print_json({"game": wishes.game, "over": False, "standings": []})
        return
    LineTable(sitting, terminal, json).run(wishes.max_moves)


def resume(engine: Engine, language: Language, path: Path, max_moves: int, json: bool) -> None:
    terminal = Terminal(language, stderr=json)
    table = LineTable(
        Sitting.resume(engine, language, path, _dice_question(terminal)), terminal, json
    )
    table.skip_old_events(but=5)
    table.run(max_moves)


def replay(match: Match, language: Language) -> None:
    sitting = Sitting(match, language)
    sitting.people = []  # a spectator's view
    table = LineTable(sitting, Terminal(language), json=False)
    table.tell(None)
    table.show_end()


def _dice_question(terminal: Terminal) -> Ask:
    def ask(question: Phrase, complaint: Phrase | None) -> str:
        if complaint:
            terminal.say(complaint)
        answer = terminal.ask(terminal.language.say(question))
        if answer.casefold() in ("quit", terminal.language.say("quit")):
            raise Quit
        return answer

    return ask


class LineTable:
    def __init__(self, sitting: Sitting, terminal: Terminal, json: bool) -> None:
        self.sitting, self.match, self.language = sitting, sitting.match, sitting.language
        self.terminal, self.json = terminal, json
        terminal.language = sitting.language
        self.quiet = json and not sitting.people
        self.told = dict.fromkeys([None, *sitting.people], 0)  # how many events each has read
        self.holder: int | None = None  # who last had the screen to themselves

    def run(self, max_moves: int) -> None:
        if self.sitting.people and not self.match.over:
            self.terminal.say("{title}. Type help for help.", title=self.match.game.title)
        try:
            self.play_on(max_moves)
            if not self.quiet:
                self.show_end()
        except Quit:
            pass
        except KeyboardInterrupt:
            self.terminal.write()
            raise
        finally:
            self.sitting.close()
            self.warn_if_unsaved()
            if not self.quiet and (farewell := self.sitting.farewell()):
                self.terminal.say(farewell)
        if self.json:
            print_json(result(self.match))

    def play_on(self, max_moves: int) -> None:
        unattended = 0
        while not self.match.over:
            self.warn_if_unsaved()
            self.tell(self.sitting.viewer())
            seat = self.sitting.mover
            if seat in self.sitting.people:
                unattended = 0
                self.take_turn(seat)
            elif (unattended := unattended + 1) > max_moves:
                warn(self.language.say(self.sitting.capped(max_moves)))
                return
            else:
                self.sitting.play(seat, self.match.think(seat))
        self.tell(self.sitting.viewer())

    def take_turn(self, seat: int) -> None:
        name, moves = self.sitting.names[seat], self.match.moves(seat)
        if seat != self.holder and is_terminal() and self.sitting.has_secrets():
            self.pass_device(seat)
        self.show(self.sitting.viewer(seat))
        self.list_moves(seat)
        prompt = f"{name} [{self.language.move(moves[0])}]>" if len(moves) == 1 else f"{name}>"
        while True:
            typed = self.terminal.ask(prompt)
            move = moves[0] if len(moves) == 1 and not typed else self.read_move(typed, moves)
            if move:
                self.sitting.play(seat, move)
                self.tell(self.sitting.viewer(seat))
                return
            if (command := self.read_command(typed)) is None:
                self.refuse(seat, typed)
            elif getattr(self, command)(seat):
                return

    def read_move(self, typed: str, moves: list[str]) -> str | None:
        """A command's word goes before a move that it is only a part of."""
        if self.read_command(typed) and typed.casefold() not in map(str.casefold, moves):
            return None
        return read_move(typed, moves, self.language)

    def read_command(self, typed: str) -> str | None:
        words = {self.language.say(word): name for name, (word, _) in COMMANDS.items()}
        words |= {name: name for name in COMMANDS} | {"?": "help"}
        return words.get(typed.casefold())

    def refuse(self, seat: int, typed: str) -> None:
        if typed:
            why = self.match.describe(seat, self.as_meant(typed, self.match.moves(seat)))
            if why:
                self.terminal.say('Not "{typed}": {why}.', typed=clip(typed), why=why)
            else:
                self.terminal.say('"{typed}" is not one of your moves.', typed=clip(typed))
        self.list_moves(seat)

    def as_meant(self, typed: str, moves: list[str]) -> str:
        """What was typed, in the game's own words, so that the game can say what is wrong."""
        own = {self.language.move(word): word for word in self.match.game.move_words}
        words = [own.get(word, word) for word in typed.casefold().split()]
        if len(words) == 1 and words[0].isdecimal() and " " in moves[0]:
            words.insert(0, moves[0].split()[0])
        meant = " ".join(words)
        return "" if meant in moves else meant

    # The commands. Each returns whether the turn must be shown afresh.

    def help(self, seat: int) -> bool:
        self.terminal.say(HELP)
        for word, meaning in COMMANDS.values():
            self.terminal.write(f"  {self.language.say(word)}: {self.language.say(meaning)}")
        self.list_moves(seat)
        return False

    def rules(self, seat: int) -> bool:
        self.terminal.markdown(self.language.rules(self.match.game))
        return False

    def hint(self, seat: int) -> bool:
        move = self.sitting.thinker(seat)()
        self.terminal.say("Hint: {move}", move=self.sitting.label(seat, move))
        return False

    def undo(self, seat: int) -> bool:
        if not self.sitting.undo():
            self.terminal.say("There is no choice of yours to take back.")
            return False
        self.terminal.say("Taken back.")
        self.skip_old_events(but=0)
        return True

    def quit(self, seat: int) -> bool:
        raise Quit

    # Showing

    def tell(self, viewer: int | None) -> None:
        """The news. On a shared screen a public event is told once, and a private one in turn."""
        if self.quiet:
            return
        if viewer is not None and len(self.sitting.people) > 1:
            self.tell(None)
        events = self.match.events(viewer, self.told[viewer])
        self.told[viewer] += len(events)
        for event in events:
            if viewer is None or len(self.sitting.people) == 1 or not event.public:
                self.terminal.say(event)

    def skip_old_events(self, but: int) -> None:
        self.told = {seat: max(0, len(self.match.events(seat)) - but) for seat in self.told}

    def pass_device(self, seat: int) -> None:
        self.terminal.clear()
        self.terminal.ask(
            self.language.say("Pass the device to {seat:name}, then press Enter.", seat=seat)
        )
        self.holder = seat
        for event in self.match.events(seat, self.told[seat]):
            self.terminal.say(event)
            self.told[seat] += 1

    def show(self, viewer: int | None) -> None:
        self.tell(viewer)
        self.terminal.write()
        for line in Drawing(self.sitting).table(viewer):
            self.terminal.write(line)

    def list_moves(self, seat: int) -> None:
        moves = self.match.moves(seat)
        labels = [self.sitting.label(seat, move) for move in moves]
        if labels == list(map(self.language.move, moves)):
            whole = [label.replace(" ", NO_BREAK) for label in labels]
            self.terminal.paragraph(self.language.say("Moves: {moves}", moves=whole), "  ")
        else:
            self.terminal.say("Moves:")
            for label in labels:
                self.terminal.write(f"  {label}")

    def show_end(self) -> None:
        self.show(self.sitting.viewer())
        self.terminal.write()
        if self.match.over:
            for line in standings_lines(self.sitting):
                self.terminal.write(line)
        self.terminal.write(self.language.say(self.match.verdict()), "bold")

    def warn_if_unsaved(self) -> None:
        if warning := self.sitting.take_warning():
            warn(self.language.say(warning))
