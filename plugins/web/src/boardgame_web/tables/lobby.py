"""Lists what the lobby offers, and checks a visitor's choice against that."""

import logging
from types import NoneType

from attrs import fields_dict
from markdown_it import MarkdownIt

from boardgame import Engine, Game, Language
from boardgame.hosting import HUMAN, Menu, Seating, explain, is_person
from boardgame_web.limits import Limits, Refusal
from boardgame_web.tables.messages import Message, Shape, shaped, unreadable
from boardgame_web.tables.roster import HOSTS_CHOICES, Roster, Ticket

LONGEST_TURN = 3600

_NEW_TABLE: Shape = {
    "game": (str,),
    "seats": (list,),
    "preset": (str, NoneType),
    "settings": (dict, NoneType),
    "turn_seconds": (int, NoneType),
    "away": (str, NoneType),
    "pace": (str, NoneType),
    "hints": (str, NoneType),
}
MARKDOWN = MarkdownIt("js-default").disable("image")  # raw HTML stays text


def hosts_choices() -> Message:
    """Return the options of each choice that a host makes, and the one that a new table has."""
    return {
        key: {"options": options, "usual": fields_dict(Roster)[key].default}
        for key, options in HOSTS_CHOICES.items()
    }


def offers(engine: Engine, language: Language, limits: Limits) -> list[Message]:
    """Describe every game that works. A broken one is left out, and logged."""
    found = []
    for game in engine.games():
        try:
            found.append(_offer(engine, game, language.of(game), limits))
        except (Exception, SystemExit) as error:
            cause = explain(error, engine, Language()) or error
            logging.getLogger(__name__).error("%s: %s", game.name, cause)
    return found


def _offer(engine: Engine, game: Game, language: Language, limits: Limits) -> Message:
    (fewest, most), menu = game.players, Menu(engine, game.name, language)
    return {
        "name": game.name,
        "title": language.say(game.title),
        "summary": language.say(game.summary),
        "players": [fewest, max(fewest, min(most, limits.seats))],
        "who_starts": language.say(game.who_starts),
        "rules": MARKDOWN.render(language.rules(game)),
        "bots": (bots := offered_bots(engine, game)),
        "levels": [bot._asdict() for bot in menu.bots(bots)],
        "presets": [
            preset._asdict()
            | {"values": _values(menu, engine.setup(game.name, preset=preset.name))}
            for preset in menu.presets()
        ],
        "settings": [
            setting._asdict() | {"choices": [choice._asdict() for choice in setting.choices]}
            for setting in menu.settings()
        ],
    }


def offered_bots(engine: Engine, game: Game) -> list[str]:
    """List the kinds of bot that a page may ask for, the default first."""
    return Seating(engine, game, engine.setup(game.name), []).bots


def _values(menu: Menu, setup: object) -> dict[str, str]:
    return {setting.key: setting.typed for setting in menu.settings(setup)}


def new_roster(engine: Engine, options: Message, limits: Limits) -> Roster:
    """Return a new table's roster. Only what the lobby offers passes: no file, no other budget."""
    options = shaped(options, _NEW_TABLE)
    game = engine.game(options["game"])
    kinds, settings = options["seats"], options["settings"] or {}
    fewest, most = game.players[0], min(game.players[1], limits.seats)
    if not fewest <= len(kinds) <= most:
        raise Refusal("This game takes {fewest} to {most} players.", fewest=fewest, most=most)
    kinds = [HUMAN if is_person(engine, game.name, kind) else kind for kind in map(str, kinds)]
    known = [HUMAN, *offered_bots(engine, game)]
    if any(kind not in known for kind in kinds):
        raise Refusal("A seat is for one of: {kinds}.", kinds=known)
    if not all(isinstance(value, str) for value in settings.values()):
        raise unreadable()
    if not 0 <= (seconds := options["turn_seconds"] or 0) <= LONGEST_TURN:
        raise Refusal("The time for a move is at most {most:,} seconds.", most=LONGEST_TURN)
    chosen = {key: options[key] for key in HOSTS_CHOICES if options[key]}
    if any(choice not in HOSTS_CHOICES[key] for key, choice in chosen.items()):
        raise unreadable()
    roster = Roster(
        game=game.name,
        preset=options["preset"],
        settings=settings,
        turn_seconds=seconds,
        seats=list(map(Ticket, kinds)),
        **chosen,
    )
    roster.seating(engine).check()
    return roster
