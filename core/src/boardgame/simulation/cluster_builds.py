"""Using a build on a Dask worker. A child process does, so the worker's modules stay plain."""

from threading import get_ident

from boardgame.simulation.batch import Batch
from boardgame.simulation.pickling import play_packed, unpack
from boardgame.simulation.processes import play_compiled
from boardgame.simulation.worker import Worker
from boardgame.words import Phrase

_children: dict[int, tuple[str, Worker | None]] = {}  # by thread: its last run, and its child


def play_with_build(run: str, packed: bytes, numbers: range, keep_outcomes: bool) -> Batch | Phrase:
    """Play a batch with this machine's build of the game, or else in plain Python."""
    thread = get_ident()
    last_run, child = _children.pop(thread, ("", None))
    if last_run != run:
        if child:
            child.close()
        job = unpack(packed)
        build = None if isinstance(job, Phrase) else job.build()
        child = Worker(build) if build else None
    _children[thread] = run, child
    if child:
        if batch := play_compiled(child, packed, numbers, keep_outcomes):
            return batch
        child.close()
        _children[thread] = run, None
    return play_packed(packed, numbers, keep_outcomes)


def end_children(run: str) -> None:
    for last_run, child in list(_children.values()):
        if child and last_run == run:
            child.process.kill()
            child.process.wait()
