"""Playing seeded games with a build and without it, to see that they are the same."""

import traceback
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from inspect import signature
from pathlib import Path
from time import process_time
from typing import Any

from attrs import evolve

from boardgame.analysis.simulation.bot_matches import BotMatches
from boardgame.analysis.simulation.job import USUAL_PLAYERS, Job, plan_job
from boardgame.analysis.simulation.pickling import pack, unpack
from boardgame.errors import BoardgameError
from boardgame.game import Game
from boardgame.play.kinds import bot_names
from boardgame.plugins.blame import cause_of
from boardgame.plugins.parts import PlayerKind
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase, clip
from boardgame.workers.same_code import OtherCode, loaded_code
from boardgame.workers.worker import Worker

MOST_GAMES = 100  # of each job
SECONDS = 0.3  # for each job, after which no more games are begun
MOST_MOVES = 3000
SEARCH_MOVES = 60
SEARCH_PLAYOUTS = 12


class Comparison:
    """Tries a build of one game with each of its bots, and counts the games that agreed."""

    def __init__(self, registry: Registry, game: Game) -> None:
        self.game, self.jobs, self.games = game, list(_jobs(registry, game)), 0

    def check(self, build: Path) -> None:
        with closing(Worker()) as plain, closing(Worker(build)) as compiled:
            for job in self.jobs:
                expected = self._play(plain, job, MOST_GAMES, SECONDS)
                found = self._play(compiled, job, len(expected), None)
                for number, (one, other) in enumerate(zip(expected, found, strict=True), 1):
                    if one != other:
                        raise self._refusal(job, _difference(number, one, other))
                self.games += len(expected)

    def _play(self, worker: Worker, job: Job, games: int, seconds: float | None) -> list[list[str]]:
        try:
            packed = pack(job, loaded_code(job.runner(1, 0).plan))
            return worker.call(_describe_games, packed, games, seconds)
        except OtherCode as difference:
            raise BoardgameError(
                "{game} cannot be compiled, since {name} was changed after it was imported.",
                game=self.game.title,
                name=difference.phrase.facts["name"],
            ) from None
        except BoardgameError as failure:
            cause = failure.phrase
        if worker.build:
            raise self._refusal(job, Phrase("Compiled, it fails: {cause}", cause=cause))
        raise self._refusal(job, Phrase("It fails in plain Python too: {cause}", cause=cause))

    def _refusal(self, job: Job, cause: Phrase) -> BoardgameError:
        return BoardgameError(
            "The build of {game} was thrown away, and the game runs as before. It was tried with "
            "the bots {bots}.\n{cause}",
            game=self.game.title,
            bots=list(job.conditions[0].kinds),
            cause=cause,
        )


def _jobs(registry: Registry, game: Game) -> Iterator[Job]:
    """Yield a job for each bot of the engine and the game, then random play at other tables."""

    def job(kinds: list[str], most: int, preset: str | None = None, dice: str | None = None) -> Job:
        read = partial(registry.settings(game.name).read_with_parts, None)
        options: dict[str, Any] = {"sweep": None, "seed": 1, "first": 0, "max_moves": most}
        return plan_job(
            registry, game.name, kinds, setup_with=read, preset=preset, dice=dice, **options
        )

    seats = game.nearest_count(USUAL_PLAYERS)
    ours = (registry.plugins[0].name, registry.find(Game, game.name)[1])
    for name in bot_names(registry, game):
        bot, plugin = registry.find(PlayerKind, name, game.name)
        if bot.choose and plugin in ours:
            if "playouts" in signature(bot.choose).parameters:
                yield job([f"{name}:{SEARCH_PLAYOUTS}"] * seats, SEARCH_MOVES)
            else:
                yield job([name] * seats, MOST_MOVES)
    yield job(
        ["random"] * game.players[0], MOST_MOVES, dice=None if "dice" in game.fixed else "deck"
    )
    yield job(["random"] * game.players[1], MOST_MOVES)
    for preset in registry.settings(game.name).presets():
        setup = registry.settings(game.name).read(None, preset, ())
        yield job(["random"] * game.nearest_count(seats, setup), MOST_MOVES, preset)


def _describe_games(packed: bytes, games: int, seconds: float | None) -> list[list[str]]:
    """Play games in a worker. Return each one's result, and the first one's moves and views."""
    job, began = unpack(packed), process_time()
    played, opening = [], job.conditions[0].opening
    try:
        for number in range(1, games + 1):
            runner = BotMatches(evolve(job.runner(number, 0).plan, observed=False), opening)
            story = list(_story(runner, job)) if number == 1 else []
            outcome = runner.play(job.seed_of(number), job.max_moves, metrics=number % 2 == 0)
            ending = [*map(repr, outcome.standings), f"{outcome.moves} moves"]
            played.append([*story, *ending, repr(outcome.measures)])
            if seconds and process_time() > began + seconds:
                break
    except Exception as error:
        cause = error.__cause__ or error
        frame = traceback.extract_tb(cause.__traceback__)[-1]
        raise BoardgameError(
            "{cause} (in {function}, {file})",
            cause=cause_of(cause),
            function=frame.name,
            file=frame.filename,
        ) from None
    return played


def _story(runner: BotMatches, job: Job) -> Iterator[str]:
    match = runner.begin(job.seed_of(1))
    while not match.over and match.played < job.max_moves:
        seat = match.active[0]
        match.play(seat, move := match.think(seat))
        yield f"{match.played}. {move} {match.view(seat)}"


def _difference(number: int, plain: list[str], compiled: list[str]) -> Phrase:
    one, other = next(pair for pair in zip(plain, compiled, strict=False) if pair[0] != pair[1])
    same = next((n for n, pair in enumerate(zip(one, other, strict=False)) if len({*pair}) > 1), 0)
    return Phrase(
        "Game {number} differs.\n  Plain:    {plain}\n  Compiled: {compiled}",
        number=number,
        plain=clip(one[max(same - 60, 0) :], 120),
        compiled=clip(other[max(same - 60, 0) :], 120),
    )
