"""Shell commands to suggest to an author, which act on the environment that is running."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from boardgame.inputs.paths import quoted


def program(name: str) -> str:
    """Name one of this environment's programs: bare if the PATH finds it, or else by its path."""
    folder, found = Path(sys.executable).parent, shutil.which(name)
    if found and Path(found).parent == folder:
        return name
    own = sys.executable if name == "python" else shutil.which(name, path=folder)
    return quoted(own or name)


def pip_install() -> str:
    if find_spec("pip") is None and shutil.which("uv"):
        return f"uv pip install --python {quoted(sys.executable)}"
    return f"{program('python')} -m pip install"
