"""Lists what the lobby offers, and checks a visitor's choice against that."""

import logging
from types import NoneType

from attrs import fields_dict
from markdown_it import MarkdownIt

from boardgame import Engine, Game, Language
from boardgame.hosting import HUMAN, Menu, Seating, explain, is_person
from boardgame.workers import Hang, Watchdog
from boardgame_web.limits import Limits, Refusal
from boardgame_web.tables.messages import Message, Shape, shaped, unreadable
from boardgame_web.tables.roster import HOSTS_CHOICES, Roster, Ticket, dice_roll_themselves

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
        except (Exception, SystemExit, Hang) as error:
            cause = explain(error, engine, Language()) or error
            logging.getLogger(__name__).error("%s: %s", game.name, cause)
    return found


def _offer(engine: Engine, game: Game, language: Language, limits: Limits) -> Message:
    (fewest, most), menu = game.players, Menu(engine, game.name, language)
    bots = offered_bots(engine, game, limits)
    presets = {one: engine.setup_and_parts(game.name, preset=one.name) for one in menu.presets()}
    settings, house_rules = _fields(menu, *engine.setup_and_parts(game.name))
    return {
        "name": game.name,
        "title": language.say(game.title),
        "summary": language.say(game.summary),
        "players": [fewest, max(fewest, min(most, limits.seats))],
        "who_starts": game.who_starts and language.say(game.who_starts),
        "rules": MARKDOWN.render(menu.rules()),
        "bots": bots,
        "levels": [bot._asdict() for bot in menu.bots(bots)],
        "presets": [
            preset._asdict() | {"values": _values(menu, setup, parts)}
            for preset, (setup, parts) in presets.items()
            if dice_roll_themselves(engine, game.name, parts)
        ],
        "settings": settings,
        "house_rules": house_rules,
    }


def offered_bots(engine: Engine, game: Game, limits: Limits) -> list[str]:
    """List a game's bots, its default first. That may time the game, so keep it off the loop."""
    setup, parts = engine.setup_and_parts(game.name)
    with Watchdog(limits.game_call):
        return Seating(engine, game, setup, [], parts=parts).bots


def _fields(menu: Menu, setup: object, parts: Message) -> list[list[Message]]:
    """Return the fields of the settings, and of the house rules unless a setting has that key."""
    settings = menu.settings(setup)
    is_taken = any(one.key.partition(".")[0] == "house_rules" for one in settings)
    return [
        [one._asdict() | {"choices": [choice._asdict() for choice in one.choices]} for one in group]
        for group in (settings, [] if is_taken else menu.house_rules(parts))
    ]


def _values(menu: Menu, setup: object, parts: Message) -> dict[str, str]:
    return {one["key"]: one["typed"] for group in _fields(menu, setup, parts) for one in group}


def new_roster(engine: Engine, options: Message, limits: Limits) -> Roster:
    """Return a new table's roster. Only what the lobby offers passes: no file, no other budget."""
    options = shaped(options, _NEW_TABLE)
    game = engine.game(options["game"])
    kinds, settings = options["seats"], options["settings"] or {}
    fewest, most = game.players[0], min(game.players[1], limits.seats)
    if not fewest <= len(kinds) <= most:
        raise Refusal("This game takes {fewest} to {most} players.", fewest=fewest, most=most)
    kinds = [HUMAN if is_person(engine, game.name, kind) else kind for kind in map(str, kinds)]
    known = [HUMAN, *engine.bots(game.name)]
    if any(kind not in known and kind not in offered_bots(engine, game, limits) for kind in kinds):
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
