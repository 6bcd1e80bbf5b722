"""Asking which game, and who plays it."""

from collections.abc import Callable
from typing import TypeVar

from boardgame import Engine, Game, InputError
from boardgame.hosting.seats import free_name, is_person, shown_name
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.names import clean_name, find_seat, seat_names
from boardgame.setups.scalars import fold
from boardgame_cli.commands.listing import blurb
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.seating import USUAL_PLAYERS, Seating

Answer = TypeVar("Answer")


def ask_game(terminal: Terminal, engine: Engine) -> str:
    games = engine.games()
    for game in games:
        terminal.write(f"{game.name}: {blurb(game, terminal.language)}")
    question = terminal.language.say("Which game?")
    return _ask(terminal, question, games[0].name, lambda name: engine.game(name.lower()).name)


def ask_seating(terminal: Terminal, engine: Engine, game: Game, options: PlayOptions) -> Seating:
    say = terminal.language.of(game).say
    fewest, most = game.players
    total = fewest
    if fewest < most:
        question = say("How many players ({fewest}-{most})?", fewest=fewest, most=most)
        total = _ask(
            terminal, question, str(game._nearest_count(USUAL_PLAYERS)), lambda n: _count(game, n)
        )
    for team in options.teams(engine, game.name, total):
        if len(team) > 1:
            terminal.say("Players {numbers} are a team.", numbers=[seat + 1 for seat in team])
    names: list[str] = []
    kinds: list[str] = []
    for seat in range(total):
        question = say("Is player {number} a bot?", number=seat + 1)
        default = say("yes") if seat else say("no")
        kinds.append(_ask(terminal, question, default, lambda k: _kind(terminal, engine, game, k)))
        kind = HUMAN if is_person(engine, game.name, kinds[-1]) else kinds[-1]
        names.append(_ask_name(terminal, free_name(kind, seat, names), names))
    first, shown = 0, [shown_name(name, terminal.language) for name in names]
    if total > 1:
        first = _ask(terminal, say(game.who_starts), shown[0], lambda name: _first(name, shown))
    return Seating(tuple(names), tuple(kinds), first)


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
