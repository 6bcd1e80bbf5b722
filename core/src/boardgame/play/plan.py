"""All that is settled before a match starts: the game, the seats and the parts."""

import unicodedata
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from attrs import field, fields, frozen

from boardgame.errors import InputError, PluginError
from boardgame.game.game import Game
from boardgame.plugins.parts import PlayerKind, Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.words.phrase import clip

if TYPE_CHECKING:
    from boardgame.bots.decision import Decision

HUMAN = "human"
LONGEST_NAME = 40
MOST_PLAYOUTS = 1_000_000


@frozen
class Bot:
    kind: str
    plugin: str
    choose: "Callable[[Decision], str]"
    own: bool  # made for this game


@frozen(kw_only=True)
class Plan:
    """Holds no seed and no state, so one plan serves any number of matches and sandboxes."""

    registry: Registry
    game: Game
    plugin: str
    setup: Any
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    colours: tuple[str, ...]
    first: int
    turn_order: TurnOrder
    scoring: Scoring
    dice: str
    ring: tuple[int, ...] = field(init=False)
    fresh_setup: Callable[[], Any] = field(init=False)  # so that no match can change another's
    _bots: dict[str, Bot | None] = field(init=False, factory=dict)

    @ring.default
    def _ring(self) -> tuple[int, ...]:
        ring = tuple(self.turn_order.ring(len(self.names)))
        if sorted(ring) != list(range(len(self.names))):
            raise PluginError(
                'the turn order "{name}" gave {ring}. List every seat once.',
                name=self.turn_order.name,
                ring=repr(ring),
            )._of(self.registry.find(TurnOrder, self.turn_order.name, self.game.name)[1])
        return ring

    @fresh_setup.default
    def _fresh_setup(self) -> Callable[[], Any]:
        """A copy made field by field, which costs a simulation less than `deepcopy`."""
        setup, kind = self.setup, type(self.setup)
        values = [(one.name, getattr(setup, one.name)) for one in fields(kind)]
        copiers = [(name, value, _copier(value)) for name, value in values]

        def fresh() -> Any:
            twin = object.__new__(kind)
            for name, value, copy in copiers:
                object.__setattr__(twin, name, copy(value) if copy else value)
            return twin

        return fresh

    def bot(self, kind: str) -> Bot | None:
        """The bot of a kind such as "greedy" or "search:200"; `None` for a person."""
        if kind not in self._bots:
            self._bots[kind] = None if kind == HUMAN else find_bot(self.registry, self.game, kind)
        return self._bots[kind]


def _copier(value: Any) -> Callable[[Any], Any] | None:
    plain = (int, float, str, type(None))
    if isinstance(value, plain):
        return None
    if type(value) in (list, tuple, dict):
        items = value.values() if isinstance(value, dict) else value
        if all(isinstance(item, plain) for item in items):
            return type(value)
    return deepcopy


def find_bot(registry: Registry, game: Game, kind: str) -> Bot | None:
    name, colon, budget = kind.partition(":")
    part, plugin = registry.find(PlayerKind, name, game.name)
    if part.imagines and not game._can_imagine:
        raise InputError(
            'The bot "{kind}" looks ahead, and {game} has no imagine(). Choose from: {names}.',
            kind=name,
            game=game.title,
            names=bot_names(registry, game),
        )
    choose = part.choose
    if choose is None:
        return None
    if colon:
        from inspect import signature

        if "playouts" not in signature(choose).parameters:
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
    return Bot(kind, plugin, choose, own=part.game is not None)


def bot_names(registry: Registry, game: Game) -> list[str]:
    """The bots that can play a game, its default opponent first."""
    names = {
        part.name
        for part, _ in registry.offers(PlayerKind, game.name)
        if part.choose and (game._can_imagine or not part.imagines)
    }
    return sorted(names, key=lambda name: (name != "greedy", name != "random", name))


def stream(seed: int, purpose: str) -> Random:
    """A generator for one purpose. The seed is hashed, so one stream tells nothing of another."""
    return Random(f"{purpose}/{seed}")


def seat_names(game: Game, players: int | Sequence[str] | None) -> tuple[str, ...]:
    """The players' names, cleaned and checked; for a count, "Player 1" and so on."""
    fewest, most = game.players
    if players is None:
        players = fewest
    if isinstance(players, str | bool) or not isinstance(players, int | Sequence):
        raise InputError("Give the players as a list of names or as a count.")
    count = players if isinstance(players, int) else len(players)
    if not fewest <= count <= most:
        raise InputError(
            "{game} is for {range} players, not {count}.",
            game=game.title,
            range=f"{fewest}-{most}" if fewest < most else most,
            count=count,
        )
    if isinstance(players, int):
        return tuple(f"Player {seat + 1}" for seat in range(count))
    names = tuple(map(clean_name, players))
    folded = [name.casefold() for name in names]
    for seat, name in enumerate(names):
        if folded.index(folded[seat]) < seat:
            raise InputError(
                'Two players are called "{name}". Give each their own name.', name=name
            )
    return names


def clean_name(name: str) -> str:
    """A player's name without control characters or stray spaces; refused if empty or too long."""
    if not isinstance(name, str):
        raise InputError("A player's name is text, not {name}.", name=clip(repr(name)))
    letters = unicodedata.normalize("NFC", " ".join(name[: LONGEST_NAME * 50].split()))
    joiners = "\u200c\u200d"  # part of some scripts and emoji
    kept = (c for c in letters if c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    cleaned = "".join(kept).strip(joiners + " ")
    if not 1 <= len(cleaned) <= LONGEST_NAME:
        raise InputError(
            'A name has 1 to {most} characters, and "{name}" does not. Choose another.',
            most=LONGEST_NAME,
            name=clip(cleaned),
        )
    return cleaned
