"""Making sure that a worker plays the code that this process has loaded."""

import sys
from importlib.machinery import ExtensionFileLoader

from boardgame.compiling.fingerprints import Fingerprint, fingerprint, first_difference
from boardgame.compiling.sources import loaded_modules
from boardgame.errors import BoardgameError
from boardgame.play.plan import Plan

Loaded = tuple[list[str], Fingerprint]


class OtherCode(BoardgameError):
    """A worker imported a game's modules, and they differ from its parent's."""


def loaded_code(plan: Plan) -> Loaded:
    modules = loaded_modules(plan.registry, plan.game)
    return modules, fingerprint(modules)


def check_code(loaded: Loaded) -> None:
    """In a worker, refuse to play if a script has patched the game, or its files have changed."""
    modules, expected = loaded
    found = fingerprint(modules)
    if any(isinstance(sys.modules[name].__loader__, ExtensionFileLoader) for name in modules):
        return  # this worker has a build, whose fingerprint `current_build` has compared
    if name := first_difference(expected, found):
        raise OtherCode(
            "The games are played in one process, since {name} is not what a new process would "
            "import.",
            name=name,
        )
