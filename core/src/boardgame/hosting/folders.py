"""Where the user's matches and tables are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

from boardgame.inputs.paths import user_path


def data_folder() -> Path:
    """Return `BOARDGAME_HOME`, or else the system's folder for data. It may not exist yet."""
    chosen = os.environ.get("BOARDGAME_HOME")
    return user_path(chosen or user_data_path("boardgame", appauthor=False))
