"""A job packed for another process, which loads the plugins itself and checks their versions."""

import pickle
from functools import lru_cache

from attrs import fields

from boardgame.errors import BoardgameError, InputError
from boardgame.match.copying import dumps
from boardgame.plugins.blame import FAILURES, cause_of
from boardgame.plugins.parts import DiceKind, Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.simulation.batch import Batch, play_batch
from boardgame.simulation.job import Job
from boardgame.words import Phrase


def pack(job: Job) -> bytes:
    parts = {f.name: getattr(job, f.name) for f in fields(Job) if f.init and f.name != "registry"}
    try:
        return pickle.dumps((_needs(job), job.registry, dumps(parts)))
    except FAILURES as error:
        raise InputError(
            "The plugins cannot be sent to a worker ({cause}). Put them in a module that can be "
            "imported, or use one worker.",
            cause=cause_of(error),
        ) from error


def play_packed(packed: bytes, numbers: range, keep_outcomes: bool) -> Batch | Phrase:
    """What a worker runs. It gives the batch, or says why it cannot play."""
    job = unpack(packed)
    if isinstance(job, Phrase):
        unpack.cache_clear()  # what it lacks may be installed by the next time
        return job
    return play_batch(job, numbers, keep_outcomes)


@lru_cache(maxsize=4)
def unpack(packed: bytes) -> Job | Phrase:
    try:
        needs, registry, parts = pickle.loads(packed)
        for plugin in registry.plugins:
            if plugin.failure and ("plugin", plugin.name) in needs:
                raise plugin.failure
        has = _versions(registry)
        for name, version in needs.items():
            if name not in has:
                return Phrase("it lacks {name} {version}", name=name[1], version=version)
            if has[name] != version:
                return Phrase(
                    "it has {name} {other}, and this run uses {version}",
                    name=name[1],
                    other=has[name],
                    version=version,
                )
        return Job(registry=registry, **pickle.loads(parts))
    except BoardgameError as error:
        return error.phrase
    except FAILURES as error:
        return Phrase("it raised {cause}", cause=cause_of(error))


def _versions(registry: Registry) -> dict[tuple[str, str], str]:
    games = {("game", game.name): game.version for game in registry.games()}
    loaded = [plugin for plugin in registry.plugins if not plugin.failure]
    return games | {("plugin", plugin.name): plugin.version for plugin in reversed(loaded)}


def _needs(job: Job) -> dict[tuple[str, str], str]:
    """The versions of the game, the engine and each plugin that has a part in the job."""
    runner = job.runners[0][0]
    plan, registry = runner.plan, job.registry
    parts = {TurnOrder: plan.turn_order.name, Scoring: plan.scoring.name, DiceKind: plan.dice}
    plugins = [registry.plugins[0].name, plan.plugin, *(bot.plugin for bot in runner.bots)]
    plugins += [registry.find(kind, name, job.game)[1] for kind, name in parts.items()]
    versions = _versions(job.registry)
    return {key: versions[key] for key in [("game", job.game), *(("plugin", p) for p in plugins)]}
