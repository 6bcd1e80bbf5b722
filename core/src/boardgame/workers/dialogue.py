"""Someone else's program as a child process, which answers each line with a line."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

LONGEST_ANSWER = 4096  # in bytes
MOST_OUTPUT = 2**18  # the bytes that it may print for one question
SECONDS_TO_SETTLE = 0.02  # the silence that ends an answer of several lines
SECONDS_TO_LEAVE = 0.5

# The guard leads the program's process group, and kills that when its own input ends. That happens
# however this process ends, even if it is killed.
_GUARD = "import os; os.read(0, 1); os.killpg(0, 9)"


class Ended(Exception):
    """The program has closed its output, or has flooded it."""


class Dialogue:
    """A running program. Threads work its pipes, so that nothing it does can block the caller."""

    def __init__(self, command: Sequence[str], on_stderr: Callable[[bytes], None]) -> None:
        pipe, self._owner, self._guard = subprocess.PIPE, os.getpid(), None
        if sys.platform != "win32":
            guard = [sys.executable, "-ISc", _GUARD]
            self._guard = subprocess.Popen(guard, stdin=pipe, process_group=0)
        try:
            group = self._guard.pid if self._guard else None
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, process_group=group
            )
        except BaseException:
            self._end_group()
            raise
        self._questions: SimpleQueue[bytes] = SimpleQueue()  # an empty one ends its input
        self._output: SimpleQueue[bytes] = SimpleQueue()  # an empty piece is the end
        self._printed = 0  # since the last question
        self._is_wordy = False  # whether it has ever printed more than its answer
        self._errors = Thread(target=_pump, args=[self._process.stderr, on_stderr], daemon=True)
        self._errors.start()
        for work in (self._write, self._read):
            Thread(target=work, daemon=True).start()

    @property
    def is_ours(self) -> bool:
        """Whether this process started it, and is not a fork of the one that did."""
        return self._owner == os.getpid()

    @property
    def has_said_more(self) -> bool:
        """Whether it has printed anything that was not asked for."""
        return self._is_wordy or not self._output.empty()

    def ask(self, line: bytes, deadline: float) -> str:
        """Send a line, and return the first line that follows. Raise `TimeoutError` or `Ended`."""
        with suppress(TimeoutError):
            while time.monotonic() < deadline:
                self._next(SECONDS_TO_SETTLE * self._is_wordy)
                self._is_wordy = True
        if self._questions.qsize() > 1:  # it answers without reading
            raise Ended
        self._printed, text = 0, b""
        self._questions.put(line + b"\n")
        while b"\n" not in text:
            text += self._next(deadline - time.monotonic())
        answer, _, rest = text.partition(b"\n")
        self._is_wordy |= bool(rest)
        return answer[:LONGEST_ANSWER].decode(errors="replace")

    def end(self, seconds: float = 0) -> None:
        """End its input, give it so long to leave, and kill it with all that it has started."""
        if self.is_ours:
            self._questions.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
            self._end_group()
            self._process.kill()
            self._process.wait()
            self._errors.join(SECONDS_TO_LEAVE)  # its last words may say what went wrong

    def _end_group(self) -> None:
        guard, self._guard = self._guard, None
        if guard and sys.platform != "win32":
            with guard, suppress(OSError):
                os.killpg(guard.pid, signal.SIGKILL)

    def _next(self, seconds: float) -> bytes:
        try:
            piece = self._output.get(timeout=max(seconds, 0))
        except Empty:
            raise TimeoutError from None
        if not piece:
            raise Ended
        return piece

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for question in iter(self._questions.get, b""):
                pipe.write(question)
                pipe.flush()

    def _read(self) -> None:
        with suppress(Ended):
            _pump(self._process.stdout, self._keep)
        self._output.put(b"")

    def _keep(self, piece: bytes) -> None:
        self._printed += len(piece)
        if self._printed > MOST_OUTPUT:
            raise Ended
        self._output.put(piece)


def _pump(pipe: IO[bytes] | None, take: Callable[[bytes], None]) -> None:
    assert pipe
    with pipe:
        while piece := os.read(pipe.fileno(), 2**16):
            take(piece)
