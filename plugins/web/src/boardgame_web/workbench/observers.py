"""Keeps plugins' observers from hearing the steps that the workbench plays again and again."""

from functools import partial
from typing import Any

from attrs import define, evolve

from boardgame import Engine, Observer


@define
class ObserverGate:
    """Passes events on to an engine's observers only while it is open."""

    is_open: bool = False

    def put_before(self, engine: Engine) -> None:
        engine.registry.plugins = [
            evolve(plugin, parts=tuple(map(self._gated, plugin.parts)))
            for plugin in engine.registry.plugins
        ]

    def _gated(self, part: Any) -> Any:
        return evolve(part, hear=partial(self._hear, part)) if isinstance(part, Observer) else part

    def _hear(self, observer: Observer, event: Any) -> None:
        if self.is_open:
            observer.hear(event)
