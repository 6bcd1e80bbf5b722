"""Keeps the script in the server, and starts a new runner process after each save."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path

from boardgame import Engine, InputError
from boardgame.workers import Worker, WorkerFailed
from boardgame_web.tables.messages import Message
from boardgame_web.workbench import runner
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.watching import folders_of, saves


class Bench:
    """Passes questions to the runner. It awaits `changed` when the pages need redrawing."""

    def __init__(
        self, engine: Engine, script: Script, changed: Callable[[], Awaitable[None]]
    ) -> None:
        self.files, self.script, self.changed = engine.files, script, changed
        self.folders = list(map(str, folders_of(engine, script)))
        self.loads, self.start_folder = 0, Path.cwd()
        self._runner: Worker | None = None
        self._asking = asyncio.Lock()
        self._folders_changed = asyncio.Event()

    async def ask(self, question: Message) -> Message:
        async with self._asking:
            try:
                if self._runner is None:
                    await self._load()
                return await self._ask(question)
            except WorkerFailed:
                self.close()
                raise InputError(
                    "The game's process has ended. The terminal may show why. Save a file to "
                    "reload."
                ) from None

    async def reload(self, script: Script | None = None) -> None:
        """Load the files again, and play the script, or this other one."""
        if self._runner:
            self._runner.kill()  # it may be in an endless loop
        async with self._asking:
            self.close()
            self.script = script or self.script
        await self.changed()

    async def watch(self) -> None:
        while True:
            self._folders_changed.clear()
            watching = asyncio.create_task(self._reload_on_saves())
            try:
                await self._folders_changed.wait()
            finally:
                watching.cancel()

    def close(self) -> None:
        worker, self._runner = self._runner, None
        if worker:
            worker.close()

    async def _reload_on_saves(self) -> None:
        reloads = set()  # they run beside the watching, so that a save ends a load that hangs
        async for _ in saves(self.folders):
            reloads.add(task := asyncio.create_task(self.reload()))
            task.add_done_callback(reloads.discard)

    async def _load(self) -> None:
        self._runner = Worker()
        self._runner.submit(os.chdir, self.start_folder)  # it may have been made anew
        self.loads += 1
        files = list(map(str, self.files))
        await self._ask({"type": "load", "files": files, "script": self.script})

    async def _ask(self, question: Message) -> Message:
        assert self._runner
        answer = await asyncio.wrap_future(self._runner.submit(runner.answer, question))
        self.script = answer.get("script", self.script)
        if answer.get("folders", self.folders) != self.folders:
            self.folders = answer["folders"]
            self._folders_changed.set()
        return answer
