"""One child process that calls functions for its parent, with a game's build or in plain Python.

It is a plain child process, alike on every system. One of `multiprocessing` would run the user's
script again, take Ctrl-C for itself, and outlive a parent that is killed.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from boardgame.compiling import importing

_START = f"""
import runpy, sys
_, script, build, *sys.path[:] = sys.argv
if build:
    runpy.run_path(script)["use_build"](build)
from {__name__} import serve
serve(bool(build))
"""
_SET_SIGNAL_FOR_PARENTS_DEATH = 1
_Answer = TypeVar("_Answer")


class WorkerDied(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class Worker:
    """`Worker(current_build(game))` plays that game compiled, if it has a build.

    A build plays no other game, and cannot read settings: send it setups that are already read.
    """

    def __init__(self, build: Path | None = None) -> None:
        self.build = build
        # It has a process group of its own, so that Ctrl-C reaches the parent alone.
        self.process = subprocess.Popen(
            [sys.executable, "-Pc", _START, importing.__file__, build or "", *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def call(self, function: Callable[..., _Answer], *arguments: object) -> _Answer:
        """Call a module's function there. The arguments and the answer are pickled."""
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump((function, arguments), self.process.stdin)
            self.process.stdin.flush()
            answer: _Answer = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.process.kill()
            raise WorkerDied(self.process.wait()) from None
        return answer

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes its pipes, and waits for it
            pass


def serve(is_compiled: bool) -> None:
    """Run a worker. It ends when its input does, even in the middle of a game."""
    if is_compiled and sys.platform == "linux":  # an endless compiled loop never lets `listen` run
        import ctypes

        ctypes.CDLL(None).prctl(_SET_SIGNAL_FOR_PARENTS_DEATH, signal.SIGKILL)
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a game prints must not get among the answers
    sys.stdout = sys.stderr
    gc.set_threshold(20_000)  # games leave few cycles, so looking for them often is waste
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
            function, arguments = requests.get()
            pickle.dump(function(*arguments), answers)
            answers.flush()
    os._exit(0)
