"""Where the user's matches and tables are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`BOARDGAME_HOME`, or else the system's place for a program's data. It may not exist yet."""
    return Path(os.environ.get("BOARDGAME_HOME") or user_data_path("boardgame", appauthor=False))
