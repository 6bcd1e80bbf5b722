"""Child processes that do work for this one, and a watchdog for code that never returns."""

from boardgame.workers.watchdog import Hang, Watchdog, interrupt
from boardgame.workers.worker import Worker, WorkerDied, WorkerFailed, report_progress

__all__ = [
    "Hang",
    "Watchdog",
    "Worker",
    "WorkerDied",
    "WorkerFailed",
    "interrupt",
    "report_progress",
]
