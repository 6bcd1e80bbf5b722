"""An app that passes each click and key through the guard, whichever screen is open."""

from functools import partial

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.widgets import Button, Input

from boardgame_cli.screen.guard import Display, Pressed
from boardgame_cli.screen.preferences import Preferences


class GuardedApp(App[None]):
    preferences: Preferences
    _is_stray = False  # the mouse went down by mistake, so its coming up is ignored too
    _doubted: events.Key | None = None  # a key that waits, in case it is being held

    async def on_event(self, event: events.Event) -> None:
        guard = self.preferences.guard
        if not isinstance(event, events.InputEvent) or event.is_forwarded:
            pass
        elif isinstance(event, events.MouseDown):
            display = _display(self.screen)
            self._is_stray = not guard.allows_click(*event.screen_offset, event.time, display)
            if self._is_stray:
                return
        elif isinstance(event, events.MouseUp) and self._is_stray:
            return
        elif isinstance(event, events.Key):
            is_text = event.is_printable and isinstance(self.focused, Input)
            delay = guard.key_delay(event.key, event.time, self.screen, is_text)
            if delay is not None and self._doubted:
                await self._obey(self._doubted)
            self._doubted = event if delay else None
            if delay:
                self.set_timer(delay, partial(self._obey, event))
            if delay != 0:
                return
        await super().on_event(event)

    async def _obey(self, key: events.Key) -> None:
        """Pass a doubted key on, unless it has repeated or the table has changed since."""
        if key is self._doubted:
            self._doubted = None
            if not self.preferences.guard.has_changed_since(key.time):
                await super().on_event(key)


def _display(screen: Screen[object]) -> Display:
    """Return what stands where on a screen now. The table paints itself, and so says that too."""
    if own := getattr(screen, "pressable", None):
        display: Display = own()
        return display
    buttons = [(button.region, button) for button in screen.query(Button)]

    def at(x: int, y: int) -> Pressed:
        button = next((button for region, button in buttons if region.contains(x, y)), None)
        return Pressed(screen, button, once=button is not None)

    return at
