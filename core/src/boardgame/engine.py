"""The engine: a set of plugins, and the matches started from them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from boardgame.analysis.simulation.results import Simulation, Tournament
from boardgame.builtin import load_plugins
from boardgame.errors import InputError, warn
from boardgame.game import Dice, Game
from boardgame.match.match import Match
from boardgame.match.reading import RecordFile, read_file
from boardgame.match.record import Record
from boardgame.match.restoring import restore
from boardgame.play.kinds import Entrant, bot_names
from boardgame.play.plan import make_plan
from boardgame.play.seeds import checked_seed
from boardgame.plugins.blame import exit_as_failure
from boardgame.plugins.files import PluginFile, files_of
from boardgame.setups.writing import Setting

if TYPE_CHECKING:
    from boardgame.workers.programs import Program

SetupSource = Mapping[str, Any] | str | PathLike[str] | object
_P = ParamSpec("_P")
_R = TypeVar("_R")


class Engine:
    """The core's parts with the given plugins alone, or with all that are installed.

    `files` are Python files, which are run and added as plugins.
    """

    def __init__(
        self, plugins: Iterable[object] | None = None, *, files: Sequence[str | PathLike[str]] = ()
    ) -> None:
        if isinstance(files, str):
            raise InputError('Give the files as a list, as in Engine(files=["pig.py"]).')
        self.registry = load_plugins(plugins)
        self.add_files(files)

    def add_files(self, files: Sequence[str | PathLike[str]]) -> None:
        for file in map(PluginFile.read, files):
            if file.path not in self.files:
                self.registry = self.registry.adding(file)

    @property
    def files(self) -> list[Path]:
        """The files that were loaded as plugins."""
        return files_of(self.registry)

    def with_programs(
        self, programs: Sequence[str], seconds: float = 30, log: Path | None = None
    ) -> "Engine":
        """Return an engine with a kind of bot for each "NAME=COMMAND", as `program` makes them."""
        other = copy(self)
        for given in programs:
            from boardgame.workers.programs import with_program

            other.registry = with_program(other.registry, given, seconds, log)
        return other

    @property
    def programs(self) -> dict[str, "Program"]:
        """The kinds of bot that are programs."""
        from boardgame.workers.programs import programs_of

        return programs_of(self.registry)

    def games(self) -> list[Game]:
        """List the games on offer, by name."""
        return self.registry.games()

    def game(self, name: str) -> Game:
        return self.registry.game(name)

    def bots(self, game: str) -> list[str]:
        """List the kinds of bot that can play a game, the default of `simulate` first."""
        return bot_names(self.registry, self.game(game))

    def presets(self, game: str) -> dict[str, str]:
        """Map the name of each of a game's presets to the comment at the top of its file."""
        return self.registry.settings(game).presets()

    def setup(
        self,
        game: str,
        setup: SetupSource = None,
        *,
        preset: str | None = None,
        changes: Sequence[str] = (),
    ) -> Any:
        """Read a setup: the defaults, the preset, `setup`, then each "KEY=VALUE" of `changes`."""
        return self.setup_and_parts(game, setup, preset=preset, changes=changes)[0]

    def setup_and_parts(
        self,
        game: str,
        setup: SetupSource = None,
        *,
        preset: str | None = None,
        changes: Sequence[str] = (),
        **parts: str | None,
    ) -> tuple[Any, dict[str, Any]]:
        """Read a setup, and the parts that its `house_rules` name. The given `parts` go first."""
        loader = self.registry.settings(game)
        with exit_as_failure(loader.plugin):
            read, named = loader.read_with_parts(setup, preset, changes)
        return read, named | {part: name for part, name in parts.items() if name}

    def settings(self, game: str, setup: SetupSource = None) -> list[Setting]:
        """List each setting of a setup as a person would type it, with its meaning and range."""
        return self.registry.settings(game).describe(self.setup(game, setup))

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
        dice: str | Dice | None = None,
        kinds: Sequence[str] | None = None,
        colours: Sequence[str] = (),
        stored_names: bool = False,
    ) -> Match:
        """Start a match. `kinds` names each seat's bot, or "human", for `Match.think`.

        With `stored_names`, as for a rematch, no name is refused for how it looks.
        """
        own_dice = None
        if not isinstance(dice, str | None):
            own_dice, dice = dice, str(getattr(dice, "name", "custom"))
        setup, parts = self.setup_and_parts(
            game, setup, preset=preset, turn_order=turn_order, dice=dice, scoring=scoring
        )
        plan = make_plan(
            self.registry,
            game,
            players,
            setup=setup,
            first=first,
            kinds=kinds,
            colours=colours,
            stored_names=stored_names,
            has_own_dice=own_dice is not None,
            **parts,
        )
        for kind in plan.kinds:
            plan.bot(kind)
        return Match(plan, checked_seed(seed), own_dice)

    def load(self, path: str | PathLike[str] | Record, *, dice: Dice | None = None) -> Match:
        """Open a record, or its file. The match goes on with the dice that it names, or these."""
        stored = RecordFile.of(path) if isinstance(path, Record) else read_file(path)
        match, notes = restore(self.registry, stored, dice)
        for note in notes:
            warn(note)
        return match

    def simulate(
        self,
        game: str,
        players: int | Sequence[Entrant] | None = None,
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
        dice: str | None = None,
        max_moves: int = 100_000,
        compiled: bool = True,
        metrics: bool = False,
        rows: bool = False,
        moves: bool = False,
        opening: int | str | Sequence[str] | None = None,
    ) -> Simulation:
        """Play many games between bots, each "KIND", "NAME=KIND" or a function. Seats rotate.

        Workers use the game's build, if it is `compiled`. `workers=1` stays in this process.
        """
        from boardgame.analysis.simulation.job import plan_job
        from boardgame.analysis.simulation.run import Run

        job = plan_job(
            self.registry,
            game,
            players,
            setup_with=lambda other: self.setup_and_parts(game, setup, preset=other),
            preset=preset,
            sweep=sweep,
            seed=seed,
            first=first,
            turn_order=turn_order,
            scoring=scoring,
            dice=dice,
            max_moves=max_moves,
            metrics=metrics,
            moves=moves,
            opening=opening,
            changes=_keys_of(setup),
        )
        run = Run(job, games, workers, scheduler, compiled and workers != 1, rows)
        return run.finish().results()

    def tournament(
        self,
        game: str,
        bots: Sequence[Entrant] | None = None,
        *,
        players: int | None = None,
        games: int | None = None,
        seed: int | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        setup: SetupSource = None,
        preset: str | None = None,
        turn_order: str | None = None,
        scoring: str | None = None,
        dice: str | None = None,
        max_moves: int = 100_000,
        compiled: bool = True,
        sweep: Mapping[str, Sequence[Any]] | None = None,
        opening: int | str | Sequence[str] | None = None,
    ) -> Tournament:
        """Rate bots, given as `simulate` takes them, at tables of so many `players`.

        With no `bots` the game's levels play, by default 100 games. Others play 1,000.
        """
        from boardgame.analysis.simulation.tournament import TournamentRun, plan_tournament

        job = plan_tournament(
            self.registry,
            game,
            bots,
            players=players,
            setup_with=lambda other: self.setup_and_parts(game, setup, preset=other),
            preset=preset,
            sweep=sweep,
            opening=opening,
            seed=seed,
            turn_order=turn_order,
            scoring=scoring,
            dice=dice,
            changes=_keys_of(setup),
            max_moves=max_moves,
        )
        run = TournamentRun(job, games, workers, scheduler, compiled and workers != 1)
        return run.finish().results()


def _keys_of(setup: SetupSource) -> list[str]:
    return [key for key in setup if isinstance(key, str)] if isinstance(setup, Mapping) else []


@cache
def installed_engine() -> Engine:
    return Engine()


def _typed_as(_: Callable[Concatenate[Engine, _P], _R]) -> Callable[[Any], Callable[_P, _R]]:
    """Tell type checkers that a function takes what this method does."""
    return lambda function: function


def program(*command: str | PathLike[str], seconds: float = 30) -> "Program":
    """Start a program, with no shell, and return a bot that gives it `seconds` for each choice."""
    from boardgame.workers.programs import start_program

    return start_program(list(map(str, command)), seconds, None)


@_typed_as(Engine.start)
def start(game: str, players: int | Sequence[str] | None = None, **options: Any) -> Match:
    """`Engine.start`, with the installed plugins."""
    return installed_engine().start(game, players, **options)


def load(path: str | PathLike[str] | Record, *, dice: Dice | None = None) -> Match:
    """`Engine.load`, with the installed plugins."""
    return installed_engine().load(path, dice=dice)


@_typed_as(Engine.simulate)
def simulate(
    game: str, players: int | Sequence[Entrant] | None = None, **options: Any
) -> Simulation:
    """`Engine.simulate`, with the installed plugins."""
    return installed_engine().simulate(game, players, **options)


@_typed_as(Engine.tournament)
def tournament(game: str, bots: Sequence[Entrant] | None = None, **options: Any) -> Tournament:
    """`Engine.tournament`, with the installed plugins."""
    return installed_engine().tournament(game, bots, **options)
