"""Passing a match's public events on to plugins' observers."""

import warnings

from boardgame.game import Log
from boardgame.play.plan import Plan
from boardgame.plugins.blame import FAILURES, with_frames
from boardgame.plugins.parts import Observer

Observers = list[tuple[Observer, str]]  # each with its plugin


def observers_of(plan: Plan) -> Observers:
    return plan.registry.offers(Observer, plan.game.name) if plan.observed else []


def tell_observers(observers: Observers, log: Log, since: int) -> None:
    """Tell them the events after the first `since`. One that raises is taken off the list."""
    for observer, plugin in observers.copy():
        try:
            for event in log.told(None, since):
                observer.hear(event)
        except FAILURES as error:
            observers.remove((observer, plugin))
            text = (
                f'Plugin "{plugin}": the observer "{observer.name}" raised {error!r}, '
                "and hears no more of this match."
            )
            warnings.warn(with_frames(text, error), RuntimeWarning, stacklevel=3)
