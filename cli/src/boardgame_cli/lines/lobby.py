"""Asking which game, and who plays it."""

from collections.abc import Callable
from typing import TypeVar

from boardgame import Engine, Game, InputError, Phrase
from boardgame.hosting import Seat, Seating
from boardgame.hosting.menu import Menu, Option
from boardgame.hosting.seats import free_name, shown_name
from boardgame.play.kinds import HUMAN, find_bot
from boardgame.play.lookalikes import looks_taken
from boardgame.play.names import clean_name, find_seat, seat_names
from boardgame.setups.scalars import fold
from boardgame_cli.commands.listing import blurb
from boardgame_cli.lines.settings import ask_settings, is_word
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.players import usual_count, usual_seats
from boardgame_cli.table.settings import Settings

Answer = TypeVar("Answer")


class _WantsSettings(Exception):
    """The player typed `settings` in place of a number of players or a kind of player."""


def ask_game(terminal: Terminal, engine: Engine) -> str:
    names = [game.name for game in engine.games()]
    for game in engine.games():
        terminal.write(f"{game.name}: {blurb(game, terminal.language)}")
    question, last = terminal.language.say("Which game?"), terminal.memory.get("game", "")
    default = last if last in names else names[0]
    return _ask(terminal, question, default, lambda name: engine.game(name.lower()).name)


def ask_seating(terminal: Terminal, engine: Engine, options: PlayOptions) -> Seating:
    """Ask who plays. The settings are only shown, unless the player asks to change them."""
    settings = Settings.recall(engine, terminal.language, options, terminal.memory)
    while True:
        terminal.paragraph(settings.summary(), "  ")
        terminal.say("For presets, settings and house rules, type settings.")
        try:
            seating = _ask_seats(terminal, settings.seating)
        except _WantsSettings:
            settings = ask_settings(terminal, settings)
        except InputError as error:  # the game's one number of players may not suit the settings
            if not settings.differences():
                raise
            terminal.say(error.phrase)
            settings = ask_settings(terminal, settings)
        else:
            settings.remember(terminal.memory)
            return seating


def _ask_seats(terminal: Terminal, seating: Seating) -> Seating:
    game, memory = seating.game, terminal.memory
    say, (fewest, most) = terminal.language.of(game).say, game.players

    def seat_so_many(answer: str) -> None:
        _heed_settings(terminal, answer)
        seating.seats = usual_seats(seating, _count(game, answer), memory)
        seating.check()

    if fewest < most:
        question = say("How many players ({fewest}-{most})?", fewest=fewest, most=most)
        _ask(terminal, question, str(usual_count(seating, memory)), seat_so_many)
    else:
        seat_so_many(str(fewest))
    teams = seating.teams()
    for team in dict.fromkeys(teams):
        numbers = [number for number, own in enumerate(teams, 1) if own == team]
        if team is not None and len(numbers) > 1:
            terminal.say("Players {numbers} are a team.", numbers=numbers)
    levels = Menu(seating.engine, game.name, terminal.language).bots(seating.bots)
    terminal.say("For a bot, answer yes or name its level:")
    for level in levels:
        terminal.write(f"  {level.label}: {level.about}".rstrip(": "))
    names: list[str] = []
    seats: list[Seat] = []
    for last in seating.seats:
        kind = _ask_kind(terminal, seating, levels, len(seats), last.kind)
        is_bot = not seating.is_person(kind)
        free = free_name(kind if is_bot else HUMAN, len(seats), names)
        is_same = is_bot == (last.kind != HUMAN) and not looks_taken(last.name, names)
        names.append(_ask_name(terminal, (is_same and last.name) or free, names))
        seats.append(Seat(kind, "" if names[-1] == free else names[-1], last.colour))
    if len(names) > 1 and game.who_starts:
        shown = [shown_name(name, terminal.language) for name in names]
        seating.first = _ask(terminal, say(game.who_starts), shown[0], lambda it: _first(it, shown))
    memory.keep_seats(game.name, seats, seating.default_bot)
    seating.seats = [
        Seat(seat.kind, name, seat.colour if team is None else "")  # partners get related colours
        for seat, name, team in zip(seats, names, teams, strict=True)
    ]
    return seating


def _ask_kind(
    terminal: Terminal, seating: Seating, levels: list[Option], seat: int, usual: str
) -> str:
    say = terminal.language.say
    answers = {level.name: level.label for level in levels}
    answers |= {HUMAN: say("no"), seating.default_bot: say("yes")}
    by_label = {fold(level.label): level.name for level in levels}
    return _ask(
        terminal,
        say("Is player {number} a bot?", number=seat + 1),
        answers[usual],
        lambda answer: by_label.get(fold(answer)) or _kind(terminal, seating, answer),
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


def _heed_settings(terminal: Terminal, answer: str) -> None:
    if is_word(terminal, answer, Phrase("settings")):
        raise _WantsSettings


def _count(game: Game, answer: str) -> int:
    if not (answer.isdecimal() and len(answer) < 9):
        raise InputError("Type a number.")
    return len(seat_names(game, int(answer)))


def _kind(terminal: Terminal, seating: Seating, answer: str) -> str:
    _heed_settings(terminal, answer)
    bots, say = seating.bots, terminal.language.say
    for words, kind in ((("yes", say("yes")), bots[0]), (("no", say("no"), HUMAN), HUMAN)):
        if any(fold(word).startswith(fold(answer)) for word in words):
            return kind
    if seating.is_person(answer):
        return answer
    if answer.partition(":")[0] not in bots:
        raise InputError("Type yes, no, or a kind of bot: {bots}.", bots=bots)
    find_bot(seating.engine.registry, seating.game, answer)
    return answer


def _first(answer: str, names: list[str]) -> int:
    """Read who starts, by name or by number. The questions count the players from 1."""
    numbers = [str(seat + 1) for seat in range(len(names))]
    is_number = answer in numbers and answer not in names
    return numbers.index(answer) if is_number else find_seat(answer, names)
