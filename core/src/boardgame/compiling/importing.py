"""Makes a new process import a build's modules in place of their sources.

It is run by its path, since importing it would first load the plain engine.
"""

import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path


class BuildFinder:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = self.folder.joinpath(*name.split("."))
        for path in (f"{stem}{EXTENSION_SUFFIXES[0]}", stem / f"__init__{EXTENSION_SUFFIXES[0]}"):
            if Path(path).exists():
                return spec_from_file_location(name, path)
        return None


def use_build(folder: str) -> None:
    assert "boardgame" not in sys.modules, "compiled and plain modules must never mix"
    sys.meta_path.insert(0, BuildFinder(folder))
