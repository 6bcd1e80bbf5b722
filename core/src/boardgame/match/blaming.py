"""Naming the plugin at fault, and the players, in a failure that leaves a match."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from boardgame.errors import BoardgameError
from boardgame.match.naming import named
from boardgame.play.plan import Plan
from boardgame.plugins.blame import FAILURES, name_plugin

_Method = TypeVar("_Method", bound=Callable[..., Any])


def blame(error: BaseException, plan: Plan) -> None:
    name_plugin(error, plan.registry, plan.plugin)
    if isinstance(error, BoardgameError):
        error.phrase = named(error.phrase, plan.names)


def blames_game(method: _Method) -> _Method:
    """Decorate a function whose first argument is a match, so that its failures are blamed."""

    @wraps(method)
    def blaming(match: Any, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return method(match, *args, **kwargs)
        except FAILURES as error:
            blame(error, match.plan)
            raise

    return cast(_Method, blaming)
