"""The engine: a set of plugins, and the matches started from them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgame.errors import InputError, PluginError
from boardgame.game.dice import Dice
from boardgame.game.game import Game
from boardgame.play.match import Match
from boardgame.play.plan import HUMAN, Plan, bot_names, seat_names
from boardgame.plugins import builtin, loading
from boardgame.plugins.parts import DiceKind, Scoring, TurnOrder
from boardgame.plugins.registry import Part, Registry
from boardgame.records.format import Record, opened, read
from boardgame.words.phrase import clip

if TYPE_CHECKING:
    from boardgame.setups.layers import Settings
    from boardgame.setups.writing import Setting
    from boardgame.simulation.results import Simulation

VERSION = "1.0.0"

SetupSource = Mapping[str, Any] | str | PathLike[str] | object


class Engine:
    """The core's parts with the given plugins alone, or with all that are installed."""

    def __init__(self, plugins: Iterable[object] | None = None) -> None:
        self._given = None if plugins is None else list(plugins)
        core = loading.Plugin("boardgame-engine", VERSION, "core", builtin.__name__)
        others = loading.installed() if self._given is None else map(loading.given, self._given)
        self._registry = Registry([loading.load(core, lambda: builtin), *others])
        self._settings: dict[str, Settings] = {}

    def games(self) -> list[Game]:
        """The games on offer, by name."""
        return sorted((game for game, _ in self._registry.offers(Game)), key=lambda g: g.name)

    def game(self, name: str) -> Game:
        return self._registry.find(Game, name)[0]

    def bots(self, game: str) -> list[str]:
        """The kinds of bot that can play a game, its default opponent first."""
        return bot_names(self._registry, self.game(game))

    def presets(self, game: str) -> dict[str, str]:
        """The names of a game's presets, each with the comment at the top of its file."""
        return self._settings_of(game).presets()

    def setup(
        self,
        game: str,
        setup: SetupSource = None,
        *,
        preset: str | None = None,
        changes: Sequence[str] = (),
    ) -> Any:
        """The defaults, then the preset, then `setup`, then each "KEY=VALUE" of `changes`."""
        return self._settings_of(game).read(preset, setup, changes)

    def settings(self, game: str, setup: SetupSource = None) -> "list[Setting]":
        """Each setting of a setup as a person would type it, with its meaning and range."""
        return self._settings_of(game).describe(self.setup(game, setup))

    def start(
        self,
        game: str,
        players: int | Sequence[str] | None = None,
        *,
        setup: SetupSource = None,
        preset: str | None = None,
        seed: int | None = None,
        first: int = 0,
        turn_order: str | None = None,
        scoring: str | None = None,
        dice: str | Dice = "fair",
        kinds: Sequence[str] | None = None,
        colours: Sequence[str] = (),
    ) -> Match:
        """Start a match. `kinds` names each seat's bot, or "human", for `Match.think`."""
        own_dice = None if isinstance(dice, str) else _checked_dice(dice)
        plan = self._plan(
            game,
            players,
            setup=self.setup(game, setup, preset=preset),
            first=first,
            turn_order=turn_order,
            scoring=scoring,
            dice=dice if isinstance(dice, str) else str(getattr(dice, "name", "custom")),
            kinds=kinds,
            colours=colours,
        )
        if own_dice is None:
            self._registry.find(DiceKind, plan.dice, game)
        for kind in plan.kinds:
            plan.bot(kind)
        match = Match(plan, checked_seed(seed), own_dice)
        match._open()
        return match

    def load(self, path: str | PathLike[str], *, dice: Dice | None = None) -> Match:
        """The match in a record. It goes on with the dice that it names, or with these."""
        path = Path(path)
        with opened(path) as file:
            record = read(file, path)
        return self._restore(record, path, dice)

    def simulate(
        self,
        game: str,
        players: int | Sequence[str] | None = None,
        *,
        games: int = 1000,
        seed: int | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        setup: SetupSource = None,
        preset: str | None = None,
        sweep: Mapping[str, Sequence[Any]] | None = None,
        first: int | str = 0,
        turn_order: str | None = None,
        scoring: str | None = None,
        dice: str = "fair",
        max_moves: int = 100_000,
    ) -> "Simulation":
        """Play many games between bots, each given as "KIND" or "NAME=KIND". Seats rotate."""
        from boardgame.simulation.job import plan_job
        from boardgame.simulation.run import Run

        job = plan_job(
            self,
            game,
            players,
            setup=self.setup(game, setup, preset=preset),
            sweep=sweep,
            seed=seed,
            first=first,
            turn_order=turn_order,
            scoring=scoring,
            dice=dice,
            max_moves=max_moves,
        )
        return Run(job, games).finish(workers, scheduler)

    def _settings_of(self, name: str) -> "Settings":
        from boardgame.setups.layers import Settings

        game, plugin = self._registry.find(Game, name)
        if name not in self._settings:
            self._settings[name] = Settings(game, plugin)
        return self._settings[name]

    def _plan(
        self,
        name: str,
        players: int | Sequence[str] | None,
        *,
        setup: Any,
        first: int = 0,
        turn_order: str | None = None,
        scoring: str | None = None,
        dice: str = "fair",
        kinds: Sequence[str] | None = None,
        colours: Sequence[str] = (),
    ) -> Plan:
        game, plugin = self._registry.find(Game, name)
        names = seat_names(game, players)
        if type(first) is not int or not 0 <= first < len(names):
            raise InputError(
                "There is no seat {seat}. Seats count from 0 to {last}.",
                seat=clip(repr(first)),
                last=len(names) - 1,
            )
        for given in filter(None, (kinds, colours)):
            if len(given) != len(names) or not all(isinstance(item, str) for item in given):
                raise InputError("Give one kind and one colour, as text, for each player.")
        return Plan(
            registry=self._registry,
            game=game,
            plugin=plugin,
            setup=setup,
            names=names,
            kinds=tuple(kinds or [HUMAN] * len(names)),
            colours=tuple(colours),
            first=first,
            turn_order=self._part(TurnOrder, turn_order, game.turn_order, name),
            scoring=self._part(Scoring, scoring, game.scoring, name),
            dice=dice,
        )

    def _part(self, kind: type[Part], chosen: str | None, default: str, game: str) -> Part:
        """A default that does not exist is the fault of the game's plugin, not of the caller."""
        try:
            return self._registry.find(kind, chosen or default, game)[0]
        except InputError as error:
            if chosen:
                raise
            failure = PluginError("its Game(...) names a missing part. {cause}", cause=error.phrase)
            raise failure._of(self._registry.find(Game, game)[1]) from None

    def _restore(self, record: Record, path: Path, dice: Dice | None) -> Match:
        header = record.header
        game = self.game(header.game)
        line = 1
        try:
            plan = self._plan(
                game.name,
                header.players,
                setup=self.setup(game.name, header.setup),
                first=header.first,
                turn_order=header.turn_order,
                scoring=header.scoring,
                dice=header.dice,
                kinds=header.kinds,
                colours=header.colours,
            )
            match = Match(plan, header.seed, dice)
            match._open(header.chance)
            for step in record.steps:
                line += 1
                match._repeat(step)
        except Exception as error:
            cause = error.phrase if isinstance(error, InputError | PluginError) else repr(error)
            raise InputError(
                'Line {line} of "{path}" does not fit the installed rules ({cause}). It was made '
                "with {game} {made}, and {installed} is installed. The file is untouched: open "
                "it with the version that made it.",
                line=line,
                path=str(path),
                cause=cause,
                game=game.title,
                made=clip(header.version),
                installed=game.version,
            ) from error
        return match


def checked_seed(seed: int | None) -> int:
    """With none, 128 random bits: a small seed can be found from the first deal."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if type(seed) is not int or seed.bit_length() > 1024:
        raise InputError("A seed is a whole number of up to 1,024 bits.")
    return seed


def _checked_dice(dice: Dice) -> Dice:
    if isinstance(dice, type) or not hasattr(dice, "roll"):
        raise InputError("Give the dice by name, or as an object such as ScriptedDice([3, 5]).")
    return dice


@cache
def installed_engine() -> Engine:
    return Engine()


def start(game: str, players: int | Sequence[str] | None = None, **options: Any) -> Match:
    """`Engine.start`, with the installed plugins."""
    return installed_engine().start(game, players, **options)


def load(path: str | PathLike[str], *, dice: Dice | None = None) -> Match:
    """`Engine.load`, with the installed plugins."""
    return installed_engine().load(path, dice=dice)


def simulate(game: str, players: int | Sequence[str] | None = None, **options: Any) -> "Simulation":
    """`Engine.simulate`, with the installed plugins."""
    return installed_engine().simulate(game, players, **options)
