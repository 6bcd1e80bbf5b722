"""Asking which game, and who plays it."""

from collections.abc import Callable
from typing import TypeVar

from boardgame import Engine, Game, InputError
from boardgame.hosting.menu import Menu, Option
from boardgame.hosting.seats import free_name, is_person, shown_name
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.lookalikes import looks_taken
from boardgame.play.names import clean_name, find_seat, seat_names
from boardgame.setups.scalars import fold
from boardgame_cli.commands.listing import blurb
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.table.memory import KeptSeat
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.seating import Seating, usual_count, usual_seats

Answer = TypeVar("Answer")


def ask_game(terminal: Terminal, engine: Engine) -> str:
    names = [game.name for game in engine.games()]
    for game in engine.games():
        terminal.write(f"{game.name}: {blurb(game, terminal.language)}")
    question, last = terminal.language.say("Which game?"), terminal.memory.get("game", "")
    default = last if last in names else names[0]
    return _ask(terminal, question, default, lambda name: engine.game(name.lower()).name)


def ask_seating(terminal: Terminal, engine: Engine, game: Game, options: PlayOptions) -> Seating:
    say, memory = terminal.language.of(game).say, terminal.memory
    fewest, most = game.players
    total = fewest
    if fewest < most:
        question = say("How many players ({fewest}-{most})?", fewest=fewest, most=most)
        usual_total = usual_count(game, memory, options.setup(engine, game.name))
        total = _ask(terminal, question, str(usual_total), lambda n: _count(game, n))
    options.check(engine, game.name, total)
    for team in options.teams(engine, game.name, total):
        if len(team) > 1:
            terminal.say("Players {numbers} are a team.", numbers=[seat + 1 for seat in team])
    levels = Menu(engine, game.name, terminal.language).bots()
    terminal.say("For a bot, answer yes or name its level:")
    for level in levels:
        terminal.write(f"  {level.label}: {level.about}".rstrip(": "))
    names: list[str] = []
    seats: list[KeptSeat] = []
    for usual in usual_seats(engine, game, total, memory):
        kind = _ask_kind(terminal, engine, game, levels, len(seats), usual.kind)
        is_bot = not is_person(engine, game.name, kind)
        free = free_name(kind if is_bot else HUMAN, len(seats), names)
        is_same = is_bot == (usual.kind != HUMAN) and not looks_taken(usual.name, names)
        names.append(_ask_name(terminal, (is_same and usual.name) or free, names))
        seats.append(KeptSeat("" if names[-1] == free else names[-1], kind, usual.colour))
    first, shown = 0, [shown_name(name, terminal.language) for name in names]
    if total > 1:
        first = _ask(terminal, say(game.who_starts), shown[0], lambda name: _first(name, shown))
    memory.keep_seats(game.name, seats)
    colours = () if options.teams(engine, game.name, total) else tuple(s.colour for s in seats)
    return Seating(tuple(names), tuple(seat.kind for seat in seats), first, colours)


def _ask_kind(
    terminal: Terminal, engine: Engine, game: Game, levels: list[Option], seat: int, usual: str
) -> str:
    say = terminal.language.say
    answers = {level.name: level.label for level in levels}
    answers |= {HUMAN: say("no"), engine.bots(game.name)[0]: say("yes")}
    by_label = {fold(level.label): level.name for level in levels}
    return _ask(
        terminal,
        say("Is player {number} a bot?", number=seat + 1),
        answers[usual],
        lambda answer: by_label.get(fold(answer)) or _kind(terminal, engine, game, answer),
    )


def _ask_name(terminal: Terminal, default: str, taken: list[str]) -> str:
    question = terminal.language.say("Name of player {number}?", number=len(taken) + 1)
    shown = shown_name(default, terminal.language)
    return _ask(
        terminal,
        question,
        shown,
        lambda name: clean_name(default if name == shown else name, taken),
    )


def _ask(terminal: Terminal, question: str, default: str, read: Callable[[str], Answer]) -> Answer:
    while True:
        answer = terminal.ask_or_quit(f"{question} [{default}]")
        try:
            return read(answer or default)
        except InputError as error:
            terminal.say(error.phrase)


def _count(game: Game, answer: str) -> int:
    if not (answer.isdecimal() and len(answer) < 9):
        raise InputError("Type a number.")
    return len(seat_names(game, int(answer)))


def _kind(terminal: Terminal, engine: Engine, game: Game, answer: str) -> str:
    bots, say = engine.bots(game.name), terminal.language.say
    for words, kind in ((("yes", say("yes")), bots[0]), (("no", say("no"), HUMAN), HUMAN)):
        if any(fold(word).startswith(fold(answer)) for word in words):
            return kind
    if is_person(engine, game.name, answer):
        return answer
    if answer.partition(":")[0] not in bots:
        raise InputError("Type yes, no, or a kind of bot: {bots}.", bots=bots)
    find_bot(engine._registry, game, answer)
    return answer


def _first(answer: str, names: list[str]) -> int:
    """The questions have counted the players from 1."""
    numbers = [str(seat + 1) for seat in range(len(names))]
    return (
        numbers.index(answer) if answer in set(numbers) - set(names) else find_seat(answer, names)
    )
