"""Workers on this machine.

They are plain child processes, alike on every system. Those of `multiprocessing` would run the
user's script again, take Ctrl-C for themselves, and outlive a parent that is killed.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from boardgame.errors import BoardgameError, PluginError
from boardgame.simulation.batch import Batch
from boardgame.simulation.job import Job
from boardgame.simulation.pickling import pack, play_packed
from boardgame.words import Phrase

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Processes:
    batch_seconds = 0.1

    def __init__(self, job: Job, count: int) -> None:
        self.job, self.packed, self.capacity = job, pack(job), 4 * count
        self.workers: list[subprocess.Popen[bytes]] = []
        self.idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self.threads = ThreadPoolExecutor(count)
        try:
            for _ in range(count):
                self.workers.append(_start_worker())
                self.idle.put(self.workers[-1])
        except BaseException:
            self.close()
            raise

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        future = self.threads.submit(self._ask, numbers, keep_outcomes)
        return lambda: _result(future)

    def close(self) -> None:
        for worker in self.workers:
            worker.kill()
        self.threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            with suppress(OSError), worker:  # closes its pipes, and waits for it
                pass

    def _ask(self, numbers: range, keep_outcomes: bool) -> Batch:
        worker = self.idle.get()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((self.packed, numbers, keep_outcomes), worker.stdin)
            worker.stdin.flush()
            answer: Batch | Phrase = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            worker.kill()
            raise BoardgameError(
                "A worker died (status {status}) in games {first} to {last} of seed {seed}. "
                "If memory ran out, use fewer workers; else use one, to see the cause.",
                status=worker.wait(),
                first=numbers[0],
                last=numbers[-1],
                seed=self.job.seed,
            ) from None
        finally:
            self.idle.put(worker)
        if isinstance(answer, Phrase):
            raise PluginError(
                "A worker cannot load the game: {cause}. Put its plugin in a module that can be "
                "imported, or use one worker.",
                cause=answer,
            )
        return answer


def _result(future: Future[Batch]) -> Batch:
    while not future.done():
        wait([future], timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
    return future.result()


def _start_worker() -> "subprocess.Popen[bytes]":
    """Start a worker in a process group of its own, so that Ctrl-C reaches the parent alone."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def serve() -> None:
    """Run a worker. It ends when its input does, even in the middle of a game."""
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a game prints must not get among the answers
    sys.stdout = sys.stderr
    requests: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(asked))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    with suppress(OSError):  # the parent has gone
        while True:
            pickle.dump(play_packed(*requests.get()), answers)
            answers.flush()
    os._exit(0)
