"""The preset, settings and house rules on a start screen, which both modes draw."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from boardgame import Engine, InputError, Language, Phrase
from boardgame.game.game import PARTS
from boardgame.hosting.menu import Field, Menu, Option
from boardgame.inputs.paths import quoted, user_path
from boardgame.match.saving import already_exists
from boardgame.setups.house_rules import KEY
from boardgame.setups.nodes import mistakes_in
from boardgame.setups.writing import as_yaml
from boardgame_cli.parts import TYPED
from boardgame_cli.setup_file import setup_text
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.options import PlayOptions

SAVE_AS = Phrase("Save the settings in which new file?")
Texts = Mapping[str, str]
_OPENERS = "{[\"'"


class Settings:
    """Holds valid choices, in three layers: those `kept` from before, the flags, and the `typed`.

    The first and the last are texts by their fields' keys. A change gives a new `Settings`, or
    raises an `InputError`.
    """

    def __init__(
        self, engine: Engine, language: Language, flags: PlayOptions, kept: Texts, typed: Texts
    ) -> None:
        assert flags.game
        self._engine, self._game = engine, flags.game
        self._flags, self._kept, self._typed = flags, kept, typed
        self.language = language.of(engine.game(flags.game))
        self.menu, self.preset = Menu(engine, flags.game, language), flags.preset or ""
        changes = [*_as_changes(kept), *flags.changes, *_as_changes(typed)]
        overruled: dict[str, Any] = {part: None for part in PARTS if f"{KEY}.{part}" in typed}
        self.seating = evolve(flags, changes=changes, **overruled).seat(engine, flags.game)

    @classmethod
    def recall(
        cls, engine: Engine, language: Language, flags: PlayOptions, memory: Memory
    ) -> "Settings":
        """Fill in what the flags leave open from memory. A preset or a file leaves nothing open."""
        settings = cls(engine, language, flags, {}, {})
        if flags.preset or flags.config:
            return settings
        with suppress(InputError):
            settings = settings.with_preset(memory.get(f"preset of {flags.game}", ""))
        kept = memory.get(f"settings of {flags.game}", {})
        return settings._over({key: str(text) for key, text in kept.items()})

    def remember(self, memory: Memory) -> None:
        """Keep the preset and what differs from it, except real dice, which only a flag chooses."""
        usual = {one.key: one.value for one in self._of_preset(self.preset).fields()}
        differing = {
            one.key: one.value
            for one in self.fields()
            if one.value != usual.get(one.key) and (one.key, one.value) != (f"{KEY}.dice", TYPED)
        }
        game = self._game
        memory.set(**{f"preset of {game}": self.preset, f"settings of {game}": differing})

    def presets(self) -> list[Option]:
        return [Option("", self.language.say("Standard")), *self.menu.presets()]

    def fields(self) -> list[Field]:
        """Return the settings and the house rules. A field's choices always include its value."""
        fields = []
        for one in self.menu.settings(self.seating.setup) + self.menu.house_rules(
            self.seating.parts
        ):
            is_missing = one.choices and all(choice.name != one.value for choice in one.choices)
            own = (Option(one.value, one.shown, one.meaning),) if is_missing else ()
            fields.append(one._replace(choices=one.choices + own))
        return fields

    def help(self, field: Field) -> str:
        """Say what a setting means and what can be typed. A house rule's choices say their own."""
        if field.choices:
            return field.meaning if field.needs else ""
        return f"{field.meaning} {self.language.say('Takes {needs}.', needs=field.needs)}".strip()

    def differences(self) -> list[Field]:
        """Return what differs from the game's defaults, the house rules first."""
        return self.menu.in_force(self.seating.parts) + self.menu.changes(self.seating.setup)

    def summary(self) -> str:
        changed = self.differences()
        if not changed:
            return self.language.say("Settings: standard")
        return self.language.say(
            "Settings, {count} {count:change|changes}: {changes}",
            count=len(changed),
            changes="; ".join(f"{one.label}: {one.shown}" for one in changed),
        )

    def changed(self, typed: Texts) -> "Settings":
        typed = {**self._typed, **typed}
        return Settings(self._engine, self.language, self._flags, self._kept, typed)

    def with_preset(self, preset: str) -> "Settings":
        """Choose a preset. Other changes stay, unless the preset settles them or refuses them."""
        own = {one.key for one in self._of_preset(preset).differences()}
        kept, typed = (
            {key: text for key, text in texts.items() if key not in own}
            for texts in (self._kept, self._typed)
        )
        flags = evolve(self._flags, preset=preset or None)
        settings = Settings(self._engine, self.language, flags, {}, {})._over(kept)
        return _with_valid(typed, settings.changed)

    def reset(self) -> "Settings":
        return self._of_preset("")

    def reasons(self, error: InputError, key: str) -> dict[str, str]:
        """Say why a change is refused, by field. A reason that names no field goes to `key`."""
        whys = " ".join(self.menu.say(why) for _, why in mistakes_in(error))
        return self.menu.mistakes(error) or {key: whys or self.menu.say(error)}

    def save(self, name: str) -> str:
        """Write a new file for `--config`, and return a sentence that says so."""
        path, seating = user_path(name.strip()), self.seating
        text = setup_text(self._engine, self._game, self.language, seating.setup, seating.parts)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except FileExistsError:
            raise already_exists(path) from None
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            raise InputError(
                '"{path}" cannot be written: {cause}.', path=str(path), cause=cause
            ) from None
        return self.language.say(
            "Saved. Use with: boardgame play {game} --config {path}",
            game=self._game,
            path=quoted(str(path)),
        )

    def _of_preset(self, preset: str) -> "Settings":
        flags = PlayOptions(game=self._game, preset=preset or None, max_moves=self._flags.max_moves)
        return Settings(self._engine, self.language, flags, {}, {})

    def _over(self, kept: Texts) -> "Settings":
        engine, language = self._engine, self.language
        return _with_valid(kept, lambda valid: Settings(engine, language, self._flags, valid, {}))


def _with_valid(texts: Texts, apply: Callable[[Texts], Settings]) -> Settings:
    """Apply the texts, leaving out those that are refused."""
    with suppress(InputError):
        return apply(texts)
    valid: dict[str, str] = {}
    for key, text in texts.items():
        with suppress(InputError):
            apply(valid | {key: text})
            valid[key] = text
    return apply(valid)


def _as_changes(texts: Texts) -> list[str]:
    """Spell the texts as `--set` takes them, where pairs without braces must be in quotes."""
    return [
        f"{key}={as_yaml(text) if ':' in text and text.lstrip()[0] not in _OPENERS else text}"
        for key, text in texts.items()
    ]
