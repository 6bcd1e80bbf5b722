"""Keeps tables on disk: a folder each, with `table.json` and a record for each match."""

import json
import re
import secrets
import shutil
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from attrs import asdict
from filelock import FileLock, Timeout

from boardgame import InputError, SaveError
from boardgame.hosting import HUMAN, make_folder, read_record, write_whole
from boardgame_web.limits import Limits, Refusal
from boardgame_web.tables.roster import Roster, Ticket

FORMAT = 3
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
        # A seat and its tentative moves, by record. They outlast a closed table.
        self.pending: dict[Path, tuple[int, tuple[tuple[str, ...], ...]]] = {}
        # The tables at which no person has moved, each with the address that opened it, if known.
        self.unplayed: dict[str, str] = {}
        self._played: set[str] = set()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other servers out. The lock ends with the process, however that ends."""
        lock = FileLock(self.folder / "lock", timeout=0)
        try:
            make_folder(self.folder, 0o700)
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

    def changed(self, code: str) -> float:
        """Return when a table last changed, in seconds since 1970."""
        folder = self.folder / code
        return max(path.stat().st_mtime for path in (folder, *folder.iterdir()))

    def create(self, roster: Roster, network: str = "") -> str:
        code = "".join(secrets.choice(_LETTERS) for _ in range(12))
        try:
            make_folder(self.folder / code)
            write_whole(self._file(code), _as_json(roster))
        except OSError as error:
            shutil.rmtree(self.folder / code, ignore_errors=True)
            raise self._unwritable(error) from None
        self.unplayed[code] = network
        return code

    def write(self, code: str, roster: Roster) -> None:
        try:
            write_whole(self._file(code), _as_json(roster))
        except OSError as error:
            raise self._unwritable(error) from None

    def delete(self, code: str) -> None:
        try:
            for path in (self.folder / code).iterdir():
                self.turns.pop(path, None)
                self.pending.pop(path, None)
            shutil.rmtree(self.folder / code)
        except OSError as error:
            raise self._unwritable(error) from None
        self.unplayed.pop(code, None)

    def note_played(self, code: str) -> None:
        """Note that a person has moved at a table."""
        self._played.add(code)
        self.unplayed.pop(code, None)

    def read(self, code: str) -> Roster:
        path = self._file(code)
        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
            if len(data) > MOST_BYTES:
                raise ValueError("over the limit of 1 MB")
            entry = json.loads(data)
            if (found := entry.pop("format")) not in range(1, FORMAT + 1):
                raise SaveError(
                    '"{path}" is a table of format {found}, and this server reads {known}. '
                    "Install a newer one.",
                    path=str(path),
                    found=found,
                    known=FORMAT,
                )
            seats = [Ticket(**seat) for seat in entry["seats"]]
            joining = [Ticket(**seat) for seat in entry.get("joining", ())]
            # The keys that an older format lacks take their defaults.
            return Roster(**entry | {"seats": seats, "joining": joining})
        except UNREADABLE as error:
            raise SaveError(
                '"{path}" cannot be read as a table ({cause}). Fix it, or delete its folder.',
                path=str(path),
                cause=repr(error)[:200],
            ) from None

    def prune(self, limits: Limits, in_use: Container[str] = ()) -> None:
        """Delete the tables that have expired, and count those at which no person has moved."""
        for code in {*self.unplayed.copy(), *self.codes()}:
            # A table that cannot be read might hold a person's moves, so it stays.
            with suppress(OSError, InputError, SaveError):
                if not (self.folder / code).exists():
                    self.unplayed.pop(code, None)
                    continue
                age = time.time() - self.changed(code)
                if age > limits.played_kept and code not in in_use:
                    self.delete(code)
                elif code in self._played or code in in_use:
                    continue
                elif any(map(_has_persons_move, (self.folder / code).glob("match-*.jsonl"))):
                    self.note_played(code)
                elif age > limits.kept and code not in in_use:  # it may have opened meanwhile
                    self.delete(code)
                else:
                    self.unplayed.setdefault(code, "")

    def _file(self, code: str) -> Path:
        return self.folder / code / "table.json"

    def _unwritable(self, error: OSError) -> SaveError:
        return SaveError(
            'Tables cannot be saved in "{path}": {cause}. Make room, or set BOARDGAME_HOME to '
            "another folder.",
            path=str(self.folder),
            cause=error.strerror or str(error),
        )


def _as_json(roster: Roster) -> bytes:
    entry = {"format": FORMAT, **asdict(roster)}
    if not roster.deleting:
        del entry["deleting"]
    return (json.dumps(entry, indent=2) + "\n").encode("ascii")


def _has_persons_move(record: Path) -> bool:
    header, *steps = read_record(record)
    people = [seat for seat, kind in enumerate(header["kinds"]) if kind == HUMAN]
    return any("move" in step and step["seat"] in people and "by" not in step for step in steps)
