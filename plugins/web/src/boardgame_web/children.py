"""Child processes that answer a line of JSON with another, and that a plugin cannot disturb."""

import asyncio
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Data = dict[str, Any]
Reply = Callable[[Data], object]

_LONGEST_ANSWER = 2**26


class Child:
    """The parent's end. Once the process has ended, reading raises `EOFError`."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @classmethod
    async def start(cls, module: str, *arguments: str) -> "Child":
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", module, *arguments),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            limit=_LONGEST_ANSWER,
        )
        return cls(process)

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    def write(self, question: Data) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps(question).encode() + b"\n")

    async def read(self) -> Data:
        assert self._process.stdout
        answer: Data = json.loads(await self._process.stdout.readuntil())
        return answer

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()

    async def end(self) -> None:
        self.kill()
        await self._process.communicate()


def answer_forever(answer: Callable[[Data, Reply], object]) -> None:
    """The child's end. Plugins can neither read the questions nor write among the answers."""
    with (
        suppress(BrokenPipeError),  # the parent has been killed
        os.fdopen(os.dup(0), "rb") as questions,
        os.fdopen(os.dup(1), "wb", 0) as answers,
    ):
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        for line in questions:
            answer(json.loads(line), lambda data: answers.write(json.dumps(data).encode() + b"\n"))
