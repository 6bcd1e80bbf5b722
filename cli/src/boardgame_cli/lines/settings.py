"""Changing the preset, the settings and the house rules, one numbered line at a time."""

from boardgame import InputError, Phrase
from boardgame.hosting.menu import Field
from boardgame.setups.scalars import fold
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.table.settings import SAVE_AS, Settings

_PRESET = ""  # the key of the preset's line, which no setting can have


def ask_settings(terminal: Terminal, settings: Settings) -> Settings:
    say, listed = terminal.language.say, None
    question = say("Type a number to change it, reset, save, or Enter to go on:")
    while True:
        fields = {str(number): field for number, field in enumerate(_fields(settings), 1)}
        if fields != listed:
            for number, field in fields.items():
                terminal.paragraph(f"{number:>2}  {field.label}: {field.shown}", "      ")
        listed, answer = fields, terminal.ask_or_quit(question)
        if not answer:
            return settings
        if answer in fields:
            settings = _ask_value(terminal, settings, fields[answer])
        elif is_word(terminal, answer, Phrase("reset")):
            settings = settings.reset()
        elif is_word(terminal, answer, Phrase("save")):
            _save(terminal, settings)
        else:
            terminal.say("Type a number from 1 to {most}, or quit.", most=len(fields))


def is_word(terminal: Terminal, answer: str, word: Phrase) -> bool:
    """Whether the answer is this word, in English or in the player's language."""
    return fold(answer) in (word.template, fold(terminal.language.say(word)))


def _fields(settings: Settings) -> list[Field]:
    presets = tuple(settings.presets())
    name, shown, _ = next(one for one in presets if one.name == settings.preset)
    preset = Field(_PRESET, settings.language.say("Preset"), "", "", name, shown, name, presets)
    return [preset, *settings.fields()] if len(presets) > 1 else settings.fields()


def _ask_value(terminal: Terminal, settings: Settings, field: Field) -> Settings:
    """Ask until the answer is valid. Enter keeps the value."""
    if words := settings.help(field):
        terminal.paragraph(words, "")
    for choice in field.choices:
        terminal.paragraph(f"  {choice.label}: {choice.about}".rstrip(": "), "    ")
    names = {fold(word): one.name for one in field.choices for word in (one.label, one.name)}
    question = f"{field.label} [{field.shown if field.choices else field.typed or field.shown}]"
    while answer := terminal.ask_or_quit(question):
        text = names.get(fold(answer), answer)
        try:
            if field.key == _PRESET:
                return settings.with_preset(text)
            return settings.changed({field.key: text})
        except InputError as error:
            terminal.write("\n".join(settings.reasons(error, field.key).values()))
    return settings


def _save(terminal: Terminal, settings: Settings) -> None:
    while name := terminal.ask_or_quit(terminal.language.say(SAVE_AS)):
        try:
            terminal.write(settings.save(name))
            return
        except InputError as error:
            terminal.say(error.phrase)
