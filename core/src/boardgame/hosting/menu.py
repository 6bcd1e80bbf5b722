"""What a lobby offers for one game, in a reader's words: its bots, presets and settings."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from boardgame.engine import Engine
from boardgame.errors import InputError
from boardgame.game.game import PARTS
from boardgame.languages.language import Language
from boardgame.plugins.parts import PART_KINDS
from boardgame.setups.house_rules import KEY
from boardgame.setups.nodes import mistakes_in
from boardgame.setups.writing import Setting, as_settings, label_for
from boardgame.words import Phrase, Words

LEVELS = {  # from the weakest
    "random": (Phrase("Random"), Phrase("Plays any legal move.")),
    "novice": (Phrase("Novice"), Phrase("Knows the rules, and often goes wrong.")),
    "casual": (Phrase("Casual"), Phrase("Plays well, but slips now and then.")),
    "greedy": (Phrase("Strong"), Phrase("Always takes the move that looks best.")),
    "search": (Phrase("Expert"), Phrase("Thinks ahead, so it takes a moment.")),
}
PART_LABELS = {
    "turn_order": Phrase("Turn order"),
    "dice": Phrase("Dice"),
    "scoring": Phrase("Scoring"),
}
# A text names a setting or a preset in backticks, or bare if it has an underscore.
_NAME = re.compile(r"`[^`\n]*`|\b\w+_\w+\b")
_BUILT_IN = {
    "clockwise": Phrase("Clockwise"),
    "counterclockwise": Phrase("Counterclockwise"),
    "snake": Phrase("Snake"),
    "fair": Phrase("Fair"),
    "deck": Phrase("From a deck"),
    "highest": Phrase("Highest wins"),
    "lowest": Phrase("Lowest wins"),
}


class Option(NamedTuple):
    """An option is a bot, a preset, or one of a setting's choices."""

    name: str  # as files and flags have it
    label: str
    about: str = ""


class Field(NamedTuple):
    """A field is one setting, as a form shows it."""

    key: str
    label: str
    meaning: str
    needs: str
    value: str  # as a file has it
    shown: str  # as people write it
    typed: str  # the friendliest spelling that a setup reads back as the same value
    choices: tuple[Option, ...]  # empty unless it takes one of a few words


class Menu:
    """A menu words the choices before a match. Names and keys stay as files have them."""

    def __init__(self, engine: Engine, game: str, language: Language) -> None:
        self._engine, self._game = engine, engine.game(game)
        self._language = language.of(self._game)

    def bots(self, kinds: Sequence[str] = ()) -> list[Option]:
        """Return the levels from the weakest, and then other bots. Give it `Seating.bots`."""
        kinds = kinds or self._engine.bots(self._game.name)
        levels = [kind for level in LEVELS for kind in kinds if kind.partition(":")[0] == level]
        return [self.bot(kind) for kind in dict.fromkeys([*levels, *kinds])]

    def bot(self, kind: str) -> Option:
        """Describe any kind of bot, even one with a budget or one that is not installed."""
        say = self._language.say
        name, _, budget = kind.partition(":")
        label, about = LEVELS.get(name, (label_for(name), ""))
        return Option(kind, f"{say(label)} ({say(budget)})" if budget else say(label), say(about))

    def presets(self) -> list[Option]:
        say = self._language.say
        presets = self._engine.presets(self._game.name)
        return [
            Option(name, say(label_for(name)), self.say(about)) for name, about in presets.items()
        ]

    def settings(self, setup: object = None) -> list[Field]:
        """Return each setting, with its value in this setup or else its default."""
        setup = self._engine.setup(self._game.name, setup)
        return [self._field(one, setup) for one in self._engine.settings(self._game.name, setup)]

    def changes(self, setup: object) -> list[Field]:
        """Return the settings that differ from the game's defaults."""
        usual = {one.key: one.value for one in self._engine.settings(self._game.name)}
        return [one for one in self.settings(setup) if one.value != usual.get(one.key)]

    def house_rules(self, parts: Mapping[str, str] | None = None) -> list[Field]:
        """Return a field for each part that can be chosen, with its value in `parts`.

        Dice that a person must roll are not offered.
        """
        named = {**self._game.usual_parts, **(parts or {})}
        fields = [self._part_field(part, named[part]) for part in PARTS]
        return [field for field in fields if len(field.choices) > 1]

    def in_force(self, parts: Mapping[str, str] | None) -> list[Field]:
        """Return the parts that are not the game's usual ones."""
        usual = self._game.usual_parts
        changed = [(part, name) for part, name in (parts or {}).items() if name != usual[part]]
        return [self._part_field(part, name) for part, name in changed]

    def rules(self, setup: object = None, parts: Mapping[str, str] | None = None) -> str:
        """Return the players' rules as Markdown, headed by the house rules and changed settings."""
        say = self._language.say
        rules = self._with_labels(self._language.rules(self._game), _as_text)
        changes = self.in_force(parts) + self.changes(setup)
        if not changes:
            return rules
        lines = [
            f"- **{_as_text(one.label)}: {_as_text(one.shown)}** {_as_text(one.meaning)}".rstrip()
            for one in changes
        ]
        note = say("These settings go before anything that the usual rules say below.")
        return "\n\n".join([f"# {say('Rules in force')}", note, "\n".join(lines), rules])

    def mistakes(self, error: InputError) -> dict[str, str]:
        """Turn an error of `Engine.setup` into a labelled sentence for each wrong setting."""
        say = self._language.say
        labels: dict[str, Words] = {f"{KEY}.{part}": PART_LABELS[part] for part in PARTS}
        labels |= {one.key: label_for(one.key) for one in self._engine.settings(self._game.name)}
        return {
            key: f"{say(labels[key])}: {self.say(self._with_choices(why))}"
            for key, why in mistakes_in(error)
            if key in labels
        }

    def say(self, words: Words | InputError) -> str:
        """Say a game's words, with each setting or preset that they name shown by its label."""
        return self._with_labels(self._language.say(words))

    @cached_property
    def _labels(self) -> dict[str, str]:
        game = self._game.name
        names = [*self._engine.presets(game), *(one.key for one in self._engine.settings(game))]
        return {name: self._language.say(label_for(name)) for name in names}

    def _with_labels(self, text: str, escape: Callable[[str], str] = str) -> str:
        def relabel(found: re.Match[str]) -> str:
            label = self._labels.get(found[0].strip("`"))
            return f"“{escape(label)}”" if label else found[0]

        return _NAME.sub(relabel, text)

    def _with_choices(self, words: Phrase) -> Phrase:
        """Put labels in place of the choices that a mistake lists or suggests."""
        say, facts = self._language.say, dict(words.facts)
        for key, fact in facts.items():
            if isinstance(fact, Phrase):
                facts[key] = self._with_choices(fact)
            elif key == "near" and isinstance(fact, str):
                facts[key] = say(label_for(fact))
            elif key == "names" and isinstance(fact, list):
                facts[key] = [say(label_for(str(name))) for name in fact]
        return Phrase(words.template, **facts)

    def _part_field(self, part: str, chosen: str) -> Field:
        game, registry, kind = self._game, self._engine.registry, PART_KINDS[part]
        usual = game.usual_parts[part]
        names = [usual] if part in game.fixed else [usual, *registry.names(kind, game.name)]
        offered = {found.name: found for found, _ in registry.offers(kind, game.name)}
        choices = tuple(
            part_option(name, offered.get(name), self._language)
            for name in dict.fromkeys(names)
            if getattr(offered.get(name), "seeded", True)
        )
        own = part_option(chosen, offered.get(chosen), self._language)
        label = self._language.say(PART_LABELS[part])
        return Field(f"{KEY}.{part}", label, own.about, "", chosen, own.label, chosen, choices)

    def _field(self, setting: Setting, setup: object) -> Field:
        say = self._language.say
        value = as_settings(setup)
        for key in setting.key.split("."):
            value = value[key]
        words = setting.needs.facts.get("names", ())
        choices = tuple(Option(word, say(label_for(word))) for word in words)
        if isinstance(value, bool):
            choices = (Option("true", say("Yes")), Option("false", say("No")))
        chosen = [choice.label for choice in choices if choice.name == setting.value]
        shown = chosen[0] if chosen else self._in_words(value, lambda n: say("{n:,}", n=n))
        spellings = [] if choices else [shown, self._in_words(value, str)]
        if value in ([], {}):
            spellings = [""]
        typed = next(
            (text for text in spellings if self._reads_as(setting, text, setup)), setting.value
        )
        return Field(
            setting.key,
            say(label_for(setting.key)),
            self.say(setting.meaning),
            say(setting.needs),
            setting.value,
            shown,
            typed,
            choices,
        )

    def _in_words(self, value: Any, number: Callable[[int], str]) -> str:
        say = self._language.say
        if value is None or value in ([], {}):
            return say("none")
        if isinstance(value, bool):
            return say("Yes") if value else say("No")
        if isinstance(value, dict):
            keys = [int(key) if re.fullmatch(r"[1-9]\d*", key) else key for key in value]
            pairs = zip(keys, value.values(), strict=True)
            return ", ".join(": ".join(self._in_words(one, number) for one in p) for p in pairs)
        if isinstance(value, list):
            texts = [self._in_words(item, number) for item in value]
            is_nested = any(isinstance(item, list | dict) for item in value)
            return ", ".join(f"({text})" if is_nested else text for text in texts)
        return number(value) if isinstance(value, int) else say("{value}", value=value)

    def _reads_as(self, setting: Setting, text: str, setup: object) -> bool:
        if text == setting.value:
            return True
        try:
            again = self._engine.setup(self._game.name, as_settings(setup) | {setting.key: text})
        except InputError:
            return False
        return bool(as_settings(again) == as_settings(setup))


def part_option(name: str, part: Any, language: Language) -> Option:
    """Word a turn order, dice or scoring. `part` is `None` if it is not installed."""
    label = _BUILT_IN.get(name) or label_for(name)
    return Option(name, language.say(label), language.say(part.about) if part else "")


def house_rules_in_words(parts: Mapping[str, str], language: Language) -> str:
    """Name these parts in one line, such as "Turn order: Snake; Scoring: Lowest wins"."""
    return "; ".join(
        f"{language.say(PART_LABELS[part])}: {part_option(name, None, language).label}"
        for part, name in parts.items()
    )


def _as_text(text: str) -> str:
    """Escape text so that Markdown shows it as it is."""
    return re.sub(r"([\\`*_\[\]<>&~])", r"\\\1", text)
