"""Keeps tables on disk: a folder each, with `table.json` and a record for each match."""

import json
import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from attrs import asdict
from filelock import FileLock, Timeout

from boardgame import InputError, SaveError
from boardgame_web.limits import Refusal
from boardgame_web.tables.roster import Roster, Ticket

FORMAT = 2
MOST_BYTES = 1_000_000
# What reading a missing or damaged JSON file into our classes can raise.
UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
_CODE = re.compile(r"[a-z2-9]{12}")
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike, nor differ by case alone


class Store:
    """Reads and writes tables by their code, which ends their link and names their folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        # The seats on turn in each record that has been open, so that a summary need not load it.
        self.turns: dict[Path, tuple[int, ...]] = {}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other servers out. The lock ends with the process, however that ends."""
        lock = FileLock(self.folder / "lock", timeout=0)
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise InputError(
                'Another server keeps its tables in "{path}". Stop it, or set BOARDGAME_HOME '
                "to another folder for this one.",
                path=str(self.folder),
            ) from None
        except OSError as error:
            raise self._unwritable(error) from None
        try:
            yield
        finally:
            lock.release()

    def codes(self) -> list[str]:
        return [path.name for path in self.folder.iterdir() if _CODE.fullmatch(path.name)]

    def check(self, code: str) -> None:
        if not (_CODE.fullmatch(code) and self._file(code).is_file()):
            raise Refusal("There is no such table. Check the link, or open a new one.", 404)

    def record(self, code: str, match: int) -> Path:
        return self.folder / code / f"match-{match}.jsonl"

    def has_begun(self, code: str, match: int) -> bool:
        """Return whether a match has a record. An empty file, left by a crash, does not count."""
        return (path := self.record(code, match)).exists() and path.stat().st_size > 0

    def create(self, roster: Roster) -> str:
        code = "".join(secrets.choice(_LETTERS) for _ in range(12))
        self.write(code, roster)
        return code

    def write(self, code: str, roster: Roster) -> None:
        """Save a table in one step, so that a failure leaves the old file as it was."""
        draft = self._file(code).with_suffix(".draft")
        try:
            draft.parent.mkdir(exist_ok=True)
            with draft.open("w", encoding="ascii") as file:
                file.write(json.dumps({"format": FORMAT, **asdict(roster)}, indent=2) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._file(code))
        except OSError as error:
            raise self._unwritable(error) from None

    def read(self, code: str) -> Roster:
        path = self._file(code)
        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
            if len(data) > MOST_BYTES:
                raise ValueError("over the limit of 1 MB")
            entry = json.loads(data)
            if (found := entry.pop("format")) not in (1, FORMAT):
                raise SaveError(
                    '"{path}" is a table of format {found}, and this server reads {known}. '
                    "Install a newer one.",
                    path=str(path),
                    found=found,
                    known=FORMAT,
                )
            seats = [Ticket(**seat) for seat in entry["seats"]]
            joining = [Ticket(**seat) for seat in entry.get("joining", ())]
            # The keys that format 1 lacks take their defaults.
            return Roster(**entry | {"seats": seats, "joining": joining})
        except UNREADABLE as error:
            raise SaveError(
                '"{path}" cannot be read as a table ({cause}). Fix it, or delete its folder.',
                path=str(path),
                cause=repr(error)[:200],
            ) from None

    def prune(self, kept: float) -> None:
        """Delete the tables where nothing has happened for so many seconds."""
        for folder in map(self.folder.joinpath, self.codes()):
            with suppress(OSError):
                changed = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
                if changed < time.time() - kept:
                    for path in folder.iterdir():
                        self.turns.pop(path, None)
                    shutil.rmtree(folder)

    def _file(self, code: str) -> Path:
        return self.folder / code / "table.json"

    def _unwritable(self, error: OSError) -> SaveError:
        return SaveError(
            'Tables cannot be saved in "{path}": {cause}. Make room, or set BOARDGAME_HOME to '
            "another folder.",
            path=str(self.folder),
            cause=error.strerror or str(error),
        )
