"""What the terminal remembers from one match to the next: the players, and their choices."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgame import InputError, clean_name
from boardgame.hosting import COLOURS, Seat, data_folder, make_folder, write_whole


class Memory:
    """Keeps choices in a JSON file. They are a convenience, so a bad file is ignored."""

    def __init__(self, path: Path | None = None) -> None:
        """With no path, nothing is saved, so a script plays the same way each time."""
        self._path = path
        self._values = self._read()

    @classmethod
    def of_user(cls) -> "Memory":
        return cls(data_folder() / "choices.json")

    def get(self, key: str, default: Any) -> Any:
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def set(self, **values: object) -> None:
        self._values |= self._read() | values  # another terminal may have written meanwhile
        if self._path:
            with suppress(OSError):
                make_folder(self._path.parent)
                write_whole(self._path, f"{json.dumps(self._values, indent=1)}\n".encode())

    def seats(self) -> list[Seat]:
        """Return the players of the last matches by seat, up to the first damaged entry."""
        seats = []
        with suppress(InputError, TypeError, ValueError):
            for name, kind, colour in self.get("seats", []):
                name = "" if name == "" else clean_name(name)
                seats.append(Seat(str(kind), name, colour if colour in COLOURS else ""))
        return seats

    def keep_seats(self, game: str, seats: list[Seat], default_bot: str) -> None:
        """Remember these seats. A default name is empty, and so is the game's default bot."""
        rows = [
            (one.name, "" if one.kind == default_bot else one.kind, one.colour) for one in seats
        ]
        rows += [(one.name, one.kind, one.colour) for one in self.seats()[len(seats) :]]
        self.set(game=game, seats=[*map(list, rows)], **{f"players of {game}": len(seats)})

    def _read(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError):
            if self._path:
                found = json.loads(self._path.read_bytes())
                return found if isinstance(found, dict) else {}
        return {}
