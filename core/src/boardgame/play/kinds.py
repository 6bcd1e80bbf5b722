"""Kinds of player: a person, or a bot that is looked up by its name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import frozen

from boardgame.errors import BoardgameError, InputError
from boardgame.game import Game
from boardgame.plugins.functions import FunctionBot
from boardgame.plugins.parts import PlayerKind
from boardgame.plugins.registry import Registry
from boardgame.words import clip

HUMAN = "human"
MOST_PLAYOUTS = 1_000_000
BUILT_ON_GREEDY = frozenset({"novice", "casual"})  # of the core's bots

Entrant = str | Callable[[Any], str]  # a kind, or a function from a decision to a move


@frozen
class Bot:
    kind: str
    plugin: str
    choose: Callable[[Any], str]
    own: bool  # made for this game


def is_person(registry: Registry, game: str, kind: str) -> bool:
    """Whether a kind is "human", or a plugin's kind with no `choose`."""
    try:
        return kind == HUMAN or not registry.find(PlayerKind, kind, game)[0].choose
    except BoardgameError:  # a record may name a bot that is no longer installed
        return False


def find_bot(registry: Registry, game: Game, kind: str, scoring: str | None = None) -> Bot | None:
    """Look up a kind such as "greedy" or "search:200". A person's kind gives `None`.

    A game's own `greedy` plays for the game's own scoring, so under another the general one plays.
    """
    if kind == HUMAN:
        return None
    name, colon, budget = kind.partition(":")
    part, plugin = registry.find(PlayerKind, name, game.name)
    relies_on = _relied_on(registry, game, part, plugin)
    ancestry = registry.ancestry(game.name)
    made_for = next((one for one in ancestry if one.name == relies_on.game), None)
    if relies_on.name == "greedy" and made_for and made_for.scoring != (scoring or game.scoring):
        part, plugin = registry.find(PlayerKind, name)
        if not game.can_imagine:
            raise InputError(
                'The bot "{kind}" plays for another scoring, and {game} has no imagine(). Choose '
                "another bot.",
                kind=name,
                game=game.title,
            )
    if not _can_play(registry, game, part, plugin):
        raise InputError(
            'The bot "{kind}" looks ahead, and {game} has no imagine(). Choose from: {names}.',
            kind=name,
            game=game.title,
            names=bot_names(registry, game),
        )
    choose = part.choose
    if colon:
        from inspect import signature

        if choose is None or "playouts" not in signature(choose).parameters:
            raise InputError('The bot "{kind}" takes no budget. Write just "{kind}".', kind=name)
        if not (budget.isdecimal() and len(budget) < 9 and 1 <= int(budget) <= MOST_PLAYOUTS):
            raise InputError(
                'A budget is from 1 to {most:,} playouts, as in "{kind}:200", not "{budget}".',
                most=MOST_PLAYOUTS,
                kind=name,
                budget=clip(budget),
            )
        budgeted: Callable[..., str] = choose
        choose = partial(budgeted, playouts=int(budget))
    return None if choose is None else Bot(kind, plugin, choose, own=part.game is not None)


def function_bot(choose: Callable[[Any], str]) -> Bot:
    kind = FunctionBot.named(choose).kind
    return Bot(kind, kind, choose, own=False)


def with_functions(registry: Registry, players: Sequence[Entrant]) -> tuple[Registry, list[str]]:
    """Register each function among the players as a kind. Return the registry and the kinds."""
    kinds: dict[int, str] = {}
    for player in players:
        if callable(player) and id(player) not in kinds:
            parts = (part for plugin in registry.plugins for part in plugin.parts)
            bot = FunctionBot.named(player, {part.name for part in parts})
            registry, kinds[id(player)] = registry.adding(bot), bot.kind
    return registry, [kinds[id(player)] if callable(player) else player for player in players]


def bot_names(registry: Registry, game: Game) -> list[str]:
    """List the bots that can play a game, the default of `simulate` first."""
    names = [
        name
        for name, (part, plugin) in _kinds(registry, game).items()
        if part.choose and _can_play(registry, game, part, plugin)
    ]
    return sorted(names, key=lambda name: (name != "greedy", name != "random", name))


def _kinds(registry: Registry, game: Game) -> dict[str, tuple[PlayerKind, str]]:
    """Map each name to its kind and plugin. A kind made for the game hides a general one."""
    offers, owners = registry.offers(PlayerKind, game.name), registry.lineage(game.name)
    offers.sort(key=lambda offer: -owners.index(offer[0].game))
    return {part.name: (part, plugin) for part, plugin in offers}


def _can_play(registry: Registry, game: Game, part: PlayerKind, plugin: str) -> bool:
    """Whether the game has what a kind needs: `imagine`, or a `greedy` to build on."""
    relies_on = _relied_on(registry, game, part, plugin)
    if relies_on is not part and relies_on.choose is None:
        return False
    return game.can_imagine or not relies_on.imagines


def _relied_on(registry: Registry, game: Game, part: PlayerKind, plugin: str) -> PlayerKind:
    """Return the `greedy` that a kind is built on, or else the kind itself."""
    is_built = part.name in BUILT_ON_GREEDY and plugin == registry.plugins[0].name
    return _kinds(registry, game)["greedy"][0] if is_built else part
