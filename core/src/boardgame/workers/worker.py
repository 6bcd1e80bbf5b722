"""A child process that calls functions for its parent, with a game's build or in plain Python.

The parent sends a pickled function and its arguments. The child answers with pickled pairs: any
number of ("progress", value), and then ("result", value) or ("error", exception).

It does not use `multiprocessing`, whose children would run the user's script again, take Ctrl-C for
themselves, and outlive a parent that is killed.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, TypeVar, cast

from boardgame.compiling import importing
from boardgame.errors import BoardgameError
from boardgame.plugins.blame import FAILURES, cause_of

_START = f"""
import runpy, sys
_, script, build, *sys.path[:] = sys.argv
if build:
    runpy.run_path(script)["use_build"](build)
from {__name__} import serve
serve(bool(build))
"""
_SET_SIGNAL_FOR_PARENTS_DEATH = 1
_Result = TypeVar("_Result")
Progress = Callable[[Any], object]

_answers: list[BinaryIO] = []  # in a child, the pipe to its parent


class WorkerFailed(BoardgameError):
    """A worker could not do what it was asked. The message is a clause, such as "it raised…"."""


class WorkerDied(WorkerFailed):
    pass


class Worker:
    """The parent's end. `Worker(current_build(game))` plays that game compiled, if it has a build.

    A build plays no other game, and cannot read settings: send it setups that are already read.
    """

    def __init__(self, build: Path | None = None, env: Mapping[str, str] | None = None) -> None:
        self.build = build
        # It has a process group of its own, so that Ctrl-C reaches the parent alone.
        self.process = subprocess.Popen(
            [sys.executable, "-Pc", _START, importing.__file__, build or "", *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **(env or {})},
            process_group=0,  # in a session of its own, Linux would ignore its niceness
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._thread = ThreadPoolExecutor(1)

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def call(
        self, function: Callable[..., _Result], *arguments: object, progress: Progress = bool
    ) -> _Result:
        """Call a module's function there. An error of the engine's is raised again here."""
        assert self.process.stdin and self.process.stdout
        request = pickle.dumps((function, arguments))
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            while (answer := pickle.load(self.process.stdout))[0] == "progress":
                progress(answer[1])
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            self.kill()
            raise WorkerDied("it died (status {status})", status=self.process.wait()) from None
        if answer[0] == "error":
            raise answer[1]
        return cast(_Result, answer[1])

    def submit(
        self, function: Callable[..., _Result], *arguments: object, progress: Progress = bool
    ) -> Future[_Result]:
        """Make that call on a thread, for a caller that must not wait."""
        return self._thread.submit(self.call, function, *arguments, progress=progress)

    def kill(self) -> None:
        """End the process. A call that is waiting for it raises `WorkerDied`."""
        self.process.kill()

    def close(self) -> None:
        self.kill()
        self._thread.shutdown(wait=False, cancel_futures=True)
        with suppress(OSError), self.process:  # this closes its pipes, and waits for it
            pass


def report_progress(value: object) -> None:
    """In a child, pass a value to the `progress` function of the call that is running."""
    _send("progress", value)


def serve(is_compiled: bool) -> None:
    """Run the child's end. It ends when its input does, even in the middle of a game."""
    if is_compiled and sys.platform == "linux":  # an endless compiled loop never lets `listen` run
        import ctypes

        ctypes.CDLL(None).prctl(_SET_SIGNAL_FOR_PARENTS_DEATH, signal.SIGKILL)
    asked = os.fdopen(os.dup(0), "rb")
    _answers.append(os.fdopen(os.dup(1), "wb"))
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
            _send(*answer_of(*requests.get()))
    os._exit(0)


def answer_of(function: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, Any]:
    """Make a call, and return its result or its error in a form that can be pickled."""
    try:
        return "result", function(*arguments)
    except BoardgameError as error:
        return "error", error
    except FAILURES as error:
        return "error", WorkerFailed("it raised {cause}", cause=cause_of(error))


def _send(kind: str, value: object) -> None:
    _answers[0].write(pickle.dumps((kind, value)))
    _answers[0].flush()
