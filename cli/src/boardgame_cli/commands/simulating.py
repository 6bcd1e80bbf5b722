from collections.abc import Callable
from typing import Any

COMMANDS: list[Callable[..., Any]] = []
