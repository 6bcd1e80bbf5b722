"""A job packed for another process, which loads the plugins itself and checks their versions."""

import pickle
from functools import lru_cache
from pathlib import Path
from typing import Any

from attrs import fields

from boardgame.analysis.simulation.batch import Batch, play_batch
from boardgame.analysis.simulation.job import Job
from boardgame.errors import BoardgameError, InputError
from boardgame.match.pickling import dumps
from boardgame.plugins.blame import FAILURES, cause_of
from boardgame.plugins.parts import PART_KINDS, PlayerKind
from boardgame.plugins.registry import Registry
from boardgame.workers.same_code import Loaded, check_code
from boardgame.workers.worker import WorkerFailed


def pack(job: Job, code: Loaded | None = None) -> bytes:
    """Pack a job. With `code`, a worker plays it only if it loads just that."""
    kind = type(job)
    parts = {f.name: getattr(job, f.name) for f in fields(kind) if f.init and f.name != "registry"}
    try:
        return pickle.dumps((_needs(job), job.registry, kind, dumps(parts), code))
    except FAILURES as error:
        raise InputError(
            "The plugins cannot be sent to a worker ({cause}). Put them in a module that can be "
            "imported, or use one worker.",
            cause=cause_of(error),
        ) from error


def play_packed(packed: bytes, numbers: range, keep_outcomes: bool) -> Batch:
    return play_batch(unpack(packed), numbers, keep_outcomes)


def prepare(packed: bytes, compiled: bool) -> Path | None:
    """Load a job on a cluster's worker, and return the build that it has for it."""
    job = unpack(packed)
    return job.build() if compiled else None


@lru_cache(maxsize=4)
def unpack(packed: bytes) -> Job:
    """Load a job's plugins. It raises `WorkerFailed` if this process lacks what the job needs."""
    try:
        needs, registry, kind, parts, code = pickle.loads(packed)
        _check_versions(registry, needs)
        job: Job = kind(registry=registry, **pickle.loads(parts))
    except BoardgameError as error:
        raise WorkerFailed("{cause}", cause=error.phrase) from None
    if code:
        check_code(code)
    return job


def _check_versions(registry: Registry, needs: dict[tuple[str, str], str]) -> None:
    for plugin in registry.plugins:
        if plugin.failure and ("plugin", plugin.name) in needs:
            raise plugin.failure
    has = _versions(registry)
    for name, version in needs.items():
        if name not in has:
            raise BoardgameError("it lacks {name} {version}", name=name[1], version=version)
        if has[name] != version:
            raise BoardgameError(
                "it has {name} {other}, and this run uses {version}",
                name=name[1],
                other=has[name],
                version=version,
            )


def _versions(registry: Registry) -> dict[tuple[str, str], str]:
    games = {("game", game.name): game.version for game in registry.games()}
    loaded = [plugin for plugin in registry.plugins if not plugin.failure]
    return games | {("plugin", plugin.name): plugin.version for plugin in reversed(loaded)}


def _needs(job: Job) -> dict[tuple[str, str], str]:
    """List the versions of the game, the engine and each plugin with a part in the job."""
    plan, registry = job.runner(1, 0).plan, job.registry
    parts: list[tuple[Any, str]] = []
    for condition in job.conditions:
        parts += [(PlayerKind, kind.partition(":")[0]) for kind in condition.kinds]
        named = {**plan.game.usual_parts, **condition.parts}
        parts += [(PART_KINDS[part], name) for part, name in named.items()]
    plugins = [registry.plugins[0].name, plan.plugin]
    plugins += [registry.find(kind, name, job.game)[1] for kind, name in dict.fromkeys(parts)]
    versions = _versions(job.registry)
    return {key: versions[key] for key in [("game", job.game), *(("plugin", p) for p in plugins)]}
