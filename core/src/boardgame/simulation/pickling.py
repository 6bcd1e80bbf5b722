"""A job packed for another process, which loads the plugins itself and checks their versions."""

import pickle
from functools import lru_cache
from typing import Any

from attrs import fields

from boardgame.errors import BoardgameError, InputError
from boardgame.match.copying import dumps
from boardgame.plugins.blame import FAILURES, cause_of
from boardgame.plugins.parts import DiceKind, PlayerKind, Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.simulation.batch import Batch, play_batch
from boardgame.simulation.job import Job
from boardgame.words import Phrase


def pack(job: Job) -> bytes:
    kind = type(job)
    parts = {f.name: getattr(job, f.name) for f in fields(kind) if f.init and f.name != "registry"}
    try:
        return pickle.dumps((_needs(job), job.registry, kind, dumps(parts)))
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
        needs, registry, kind, parts = pickle.loads(packed)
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
        job: Job = kind(registry=registry, **pickle.loads(parts))
        return job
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
    plan, registry = job.runner(1, 0).plan, job.registry
    parts: list[tuple[Any, str]] = [(TurnOrder, plan.turn_order.name), (Scoring, plan.scoring.name)]
    for variant in job.variants:
        parts += [(PlayerKind, kind.partition(":")[0]) for kind in variant.kinds]
        parts.append((DiceKind, variant.dice))
    plugins = [registry.plugins[0].name, plan.plugin]
    plugins += [registry.find(kind, name, job.game)[1] for kind, name in dict.fromkeys(parts)]
    versions = _versions(job.registry)
    return {key: versions[key] for key in [("game", job.game), *(("plugin", p) for p in plugins)]}
