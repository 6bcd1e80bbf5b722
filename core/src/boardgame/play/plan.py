"""All that is settled before a match starts: the game, the seats and the parts."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from operator import index
from random import Random
from typing import Any, Literal

from attrs import field, frozen

from boardgame.errors import InputError, PluginError
from boardgame.game import Dice, Game
from boardgame.game.copying import clone
from boardgame.game.dice import DeckDice, plain_dice
from boardgame.inputs.values import is_array, whole
from boardgame.play.kinds import HUMAN, Bot, Entrant, find_bot, function_bot, is_person
from boardgame.play.names import check_seat, seat_names
from boardgame.plugins.blame import FAILURES, raised_by
from boardgame.plugins.parts import DiceKind, Scoring, TurnOrder
from boardgame.plugins.registry import Part, Registry
from boardgame.words import clip

OWN_DICE = ("scripted", "custom")  # the names of dice that were given as an object
LONGEST_RING = 100_000
LONGEST_WORD = 1000  # of a kind or a colour


@frozen(kw_only=True)
class Plan:
    """The game, seats and parts of a match. It has no seed or state, so many matches share one."""

    registry: Registry
    game: Game
    plugin: str
    setup: Any  # many matches share it, so give the rules a clone
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    colours: tuple[str, ...]
    first: int
    turn_order: TurnOrder
    scoring: Scoring
    dice: str
    observed: bool = True  # whether plugins' observers hear its matches
    ring: tuple[int, ...] = field(init=False)
    teams: tuple[tuple[int, ...], ...] = field(init=False)  # empty if each plays alone
    kept: dict[Any, Any] = field(init=False, factory=dict, eq=False)  # what bots work out once
    _bots: dict[str, Bot | None] = field(init=False, factory=dict)

    @ring.default
    def _ring(self) -> tuple[int, ...]:
        seats, order = len(self.names), self.turn_order
        try:
            given = order.ring(seats)
            listed = islice(given, LONGEST_RING) if isinstance(given, Iterable) else ()
            ring = tuple(map(whole, listed))
        except InputError:  # it may refuse a number of players
            raise
        except FAILURES as error:
            raise raised_by(self.plugin_of(order), error) from error
        if not all(isinstance(seat, int) for seat in ring) or set(ring) != set(range(seats)):
            raise PluginError(
                'the turn order "{name}" gave {ring}. List every seat, and nothing else.',
                name=order.name,
                ring=clip(repr(ring or given)),
            ).blame(self.plugin_of(order))
        return ring

    @teams.default
    def _teams(self) -> tuple[tuple[int, ...], ...]:
        seats = len(self.names)
        try:
            given = self.game.teams(clone(self.setup), seats) if self.game.teams else None
        except InputError:  # it may refuse a number of players
            raise
        except FAILURES as error:
            raise raised_by(self.plugin, error) from error
        with suppress(TypeError):
            listed: Any = given if is_array(given) else given or ()
            teams = tuple(tuple(sorted(map(index, team))) for team in listed)
            if not teams or (all(teams) and sorted(sum(teams, ())) == list(range(seats))):
                return teams
        raise PluginError(
            "teams() gave {teams}. List every seat once, as in [(0, 2), (1, 3)], or give None.",
            teams=clip(repr(given)),
        ).blame(self.plugin)

    def team_of(self, seat: int) -> int | None:
        return next((number for number, team in enumerate(self.teams) if seat in team), None)

    def __deepcopy__(self, memo: object) -> "Plan":
        return self  # it never changes

    @property
    def dice_to_go_on_with(self) -> str:
        """The dice for a loaded match. Fair dice follow those that were given as an object."""
        return "fair" if self.dice in OWN_DICE else self.dice

    @property
    def parts(self) -> dict[str, str]:
        """The names of the turn order, the dice and the scoring."""
        order, scoring = self.turn_order.name, self.scoring.name
        return {"turn_order": order, "dice": self.dice_to_go_on_with, "scoring": scoring}

    @property
    def house_rules(self) -> dict[str, str]:
        """The parts that are not the game's usual ones."""
        usual = self.game.usual_parts
        return {part: name for part, name in self.parts.items() if name != usual[part]}

    @property
    def sides(self) -> int:
        """How many teams, or else players, there are. Those who play for one score are one side."""
        game = self.game
        is_together = game.reward == "score" and not (game.last_one_wins or game.rivals)
        return len(self.teams) or (1 if is_together else len(self.names))

    @property
    def reward(self) -> Literal["win", "score"]:
        """What bots play for. With opponents it is the win, even in a game of scores."""
        return self.game.reward if self.sides == 1 else "win"

    @property
    def estimate(self) -> Callable[[Any, int], float] | None:
        """The game's `estimate`, which holds only under its own scoring, and with even dice."""
        if (found := self._dice_to_imagine()) and found[0].make not in (Dice, DeckDice):
            return None
        return self.game.estimate if self.scoring.name == self.game.scoring else None

    def fresh_dice(self, rng: Random) -> Dice:
        """Return dice to imagine with: a new set of the match's kind, if that is seeded."""
        found = self._dice_to_imagine()
        return plain_dice(found[0].make(rng), found[1]) if found else Dice(rng)

    def _dice_to_imagine(self) -> tuple[DiceKind, str] | None:
        """Return the match's kind of dice and its plugin, or `None` to imagine fair ones."""
        if self.dice_to_go_on_with == "fair":
            return None
        if DiceKind not in self.kept:
            offered = self.registry.names(DiceKind, self.game.name)
            name = self.dice if self.dice in offered else "fair"  # own dice have any name
            self.kept[DiceKind] = self.registry.find(DiceKind, name, self.game.name)
        found: tuple[DiceKind, str] = self.kept[DiceKind]
        return found if found[0].seeded else None

    @property
    def people(self) -> list[int]:
        """The seats at which a person chooses."""
        kinds = enumerate(self.kinds)
        return [seat for seat, kind in kinds if is_person(self.registry, self.game.name, kind)]

    def plugin_of(self, part: TurnOrder | Scoring) -> str:
        return self.registry.find(type(part), part.name, self.game.name)[1]

    def bot(self, kind: str) -> Bot | None:
        """Call `find_bot`, and keep its answer."""
        if kind not in self._bots:
            self._bots[kind] = find_bot(self.registry, self.game, kind, self.scoring.name)
        return self._bots[kind]

    def thinker(self, kind: Entrant, name: str) -> Bot:
        """Return the bot for a kind or a function. `name` is the player's, for an error."""
        if callable(kind):
            return function_bot(kind)
        if (bot := self.bot(kind)) is None:
            raise InputError("{name} is not a bot. Name a kind of bot.", name=name)
        return bot


def make_plan(
    registry: Registry,
    name: str,
    players: int | Sequence[str] | None,
    *,
    setup: Any,
    first: int = 0,
    turn_order: str | None = None,
    scoring: str | None = None,
    dice: str | None = None,
    kinds: Sequence[str] | None = None,
    colours: Sequence[str] = (),
    stored_names: bool = False,
    stored_parts: bool = False,
    has_own_dice: bool = False,
) -> Plan:
    """Check and gather what a match needs. With `stored_parts`, even a fixed part is kept."""
    game, plugin = registry.find(Game, name)
    chosen = {"turn_order": turn_order, "dice": None if has_own_dice else dice, "scoring": scoring}
    for part, part_name in chosen.items():
        if part_name and not stored_parts:
            registry.chosen_part(game, part, part_name)
    names = seat_names(game, players, stored_names)
    first = check_seat(first, len(names))
    return Plan(
        registry=registry,
        game=game,
        plugin=plugin,
        setup=setup,
        names=names,
        kinds=_one_each(kinds, len(names)) or (HUMAN,) * len(names),
        colours=_one_each(colours, len(names)),
        first=first,
        turn_order=_part(registry, TurnOrder, turn_order, game.turn_order, name),
        scoring=_part(registry, Scoring, scoring, game.scoring, name),
        dice=dice or "fair",
    )


def _one_each(given: Sequence[str] | None, seats: int) -> tuple[str, ...]:
    """Check the players' kinds or colours. There are none, or one for each seat."""
    texts = () if given is None else tuple(map(str, given))
    if len(texts) not in (0, seats) or any(len(text) > LONGEST_WORD for text in texts):
        raise InputError("Give one kind and one colour, as a short text, for each player.")
    return texts


def _part(
    registry: Registry, kind: type[Part], chosen: str | None, default: str, game: str
) -> Part:
    """Look up the chosen part, or the game's default. A missing default is the plugin's fault."""
    try:
        return registry.find(kind, chosen or default, game)[0]
    except InputError as error:
        if chosen:
            raise
        failure = PluginError("its Game(...) names a missing part. {cause}", cause=error.phrase)
        raise failure.blame(registry.find(Game, game)[1]) from None
