"""Noticing a game's code that never returns, and a server that has gone."""

import _thread
import os
import signal
import threading
import time


class Watchdog:
    """Raises an error in code that runs for too long, so that its lines are shown."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.due = seconds, float("inf")
        signal.signal(signal.SIGINT, self._interrupted)
        threading.Thread(target=self._watch, args=(os.getppid(),), daemon=True).start()

    def tick(self) -> None:
        self.due = time.monotonic() + self.seconds

    def rest(self) -> None:
        self.due = float("inf")

    def _watch(self, server: int) -> None:
        while os.getppid() == server:
            time.sleep(0.1)
            if time.monotonic() > self.due:
                _thread.interrupt_main()
        os._exit(0)

    def _interrupted(self, *_: object) -> None:
        if time.monotonic() > self.due:  # or else it is Ctrl-C, which is the server's to answer
            self.tick()
            raise TimeoutError(f"still running after {self.seconds:g} seconds")
