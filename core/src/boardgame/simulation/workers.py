"""Who plays the batches: this process, processes of its own, or a cluster."""

import os
from collections.abc import Callable
from typing import Protocol

from boardgame.errors import InputError
from boardgame.inputs.values import checked_count
from boardgame.simulation.batch import Batch, play_batch
from boardgame.simulation.job import Job

MOST_WORKERS = 512


class Workers(Protocol):
    batch_seconds: float  # long enough to be worth sending, short enough to show progress
    capacity: int  # how many batches may be under way at once

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        """Hand a batch out, and return the function that waits for it."""

    def close(self) -> None:
        """Drop all work under way."""


class InProcess:
    batch_seconds = 0.1
    capacity = 1

    def __init__(self, job: Job) -> None:
        self.job = job

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        return lambda: play_batch(self.job, numbers, keep_outcomes)

    def close(self) -> None:
        pass


def start_workers(
    job: Job, games: int, workers: int | None, scheduler: str | None, compiled: bool
) -> Workers:
    """With `compiled` they use a current build, for which even one needs a process of its own."""
    if scheduler is not None:
        if workers is not None:
            raise InputError(
                "A cluster has its own workers. Give a scheduler or workers, not both."
            )
        from boardgame.simulation.cluster import Cluster

        return Cluster(job, scheduler, compiled)
    count = worker_count(workers)
    build = job.build() if compiled else None
    if min(count, games) == 1 and not build:
        return InProcess(job)
    from boardgame.simulation.processes import Processes

    return Processes(job, min(count, games), build)


def worker_count(workers: int | None) -> int:
    """By default, one for each core."""
    if workers is not None:
        return checked_count("workers", workers, MOST_WORKERS)
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
