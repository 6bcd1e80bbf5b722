"""A setup is the plugin's YAML, then a preset, then a file or mapping, then single changes."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from attrs import asdict

from boardgame.errors import InputError, PluginError
from boardgame.game import Game
from boardgame.inputs.encodings import decode
from boardgame.inputs.paths import user_path
from boardgame.setups.house_rules import KEY, with_house_rules
from boardgame.setups.limits import LONGEST_CHANGES, MOST_BYTES, MOST_CHANGES, TOO_BIG
from boardgame.setups.nodes import Mistake, Mistakes, Node, Origin, Pairs, Scalar
from boardgame.setups.parsing import from_python, parse_file, parse_value
from boardgame.setups.reading import NodeReader
from boardgame.setups.scalars import setting_shape
from boardgame.setups.writing import Setting, comments, describe
from boardgame.words import Phrase, choices, clip


class SetupLoader:
    """Loads and describes the setups of one game."""

    def __init__(self, game: Game, plugin: str, check_part: Callable[[str, str], object]) -> None:
        self.game, self.plugin = game, plugin
        self._file_form = with_house_rules(game.setup, check_part)
        self._layers: dict[str | None, list[Node]] = {}  # the plugin's parsed files, by preset
        # A variant's own defaults and presets go over those of its bases.
        owners = [one for one in reversed(game.lineage) if issubclass(game.setup, one.setup)]
        self._defaults = list(dict.fromkeys(Path(one.defaults) for one in owners if one.defaults))
        self._preset_folders = [Path(one.presets) for one in owners if one.presets]

    def presets(self) -> dict[str, str]:
        with self._own_files() as mistakes:
            return {
                name: comments(_text(path, mistakes)).get("", "")
                for name, path in self._preset_files().items()
            }

    def read(self, given: object, preset: str | None = None, changes: Sequence[str] = ()) -> Any:
        return self.read_with_parts(given, preset, changes)[0]

    def read_with_parts(
        self, given: object, preset: str | None = None, changes: Sequence[str] = ()
    ) -> tuple[Any, dict[str, str]]:
        """Return the game's setup, and the names of the parts that its `house_rules` give."""
        mistakes = Mistakes()
        layers = self._own_layers(preset).copy()
        if isinstance(given, str | PathLike):
            layers.append(self._file(user_path(given), mistakes))
        elif given is not None:
            layers.append(_mapping(given, mistakes))
        _check_size(changes)
        layers += [self._change(change, mistakes) for change in changes]
        setup, house_rules = self._read(layers, mistakes)
        mistakes.check()
        named = asdict(house_rules) if house_rules else {}
        return setup, {part: name for part, name in named.items() if name is not None}

    def _read(self, layers: list[Node], mistakes: Mistakes) -> tuple[Any, Any]:
        reader, setup = NodeReader(mistakes), self.game.setup
        values, places = reader.read_values(self._file_form, layers, "")
        house_rules = None if self._file_form is setup else values.pop(KEY, None)
        return reader.build(setup, values, places, "", layers[-1].place), house_rules

    def describe(self, setup: object) -> list[Setting]:
        with self._own_files() as mistakes:
            meanings: dict[str, str] = {}
            for path in self._defaults:
                meanings |= {k: text for k, text in comments(_text(path, mistakes)).items() if text}
            return describe(setup, meanings)

    def _preset_files(self) -> dict[str, Path]:
        files = [file for folder in self._preset_folders for file in sorted(folder.glob("*"))]
        return {file.stem: file for file in files if file.suffix in (".yaml", ".yml")}

    def _own_layers(self, preset: str | None) -> list[Node]:
        if preset not in self._layers:
            paths = self._defaults.copy()
            if preset is not None:
                files = self._preset_files()
                if preset not in files:
                    raise InputError(
                        'No preset "{name}" in {game}. {choices}',
                        name=clip(preset),
                        game=self.game.title,
                        choices=choices(preset, files),
                    )
                paths.append(files[preset])
            with self._own_files() as mistakes:
                layers: list[Node] = [Pairs(Origin(self.game.setup.__name__))]
                layers += [self._file(path, mistakes) for path in paths]
                self._read(layers, mistakes)
            self._layers[preset] = layers
        return self._layers[preset]

    @contextmanager
    def _own_files(self) -> Iterator[Mistakes]:
        """Collect mistakes in the plugin's own files, and blame the plugin for them."""
        mistakes = Mistakes()
        try:
            yield mistakes
            mistakes.check()
        except InputError as error:
            raise PluginError(
                "its own YAML and its class {setup} disagree. Fix one of them.\n{mistakes}",
                setup=self.game.setup.__name__,
                mistakes=error.phrase,
            ).blame(self.plugin) from None
        except PluginError as error:
            error.blame(self.plugin)
            raise

    def _file(self, path: Path, mistakes: Mistakes) -> Node:
        return parse_file(_text(path, mistakes), self._file_form, str(path), mistakes)

    def _change(self, change: str, mistakes: Mistakes) -> Node:
        place = Origin(f"--set {clip(change)}")
        try:
            found = re.fullmatch(r"([^=:]+)[=:](.*)", change, re.DOTALL)
            if not found:
                raise Mistake("write it as KEY=VALUE")
            key, text = found[1].strip(), found[2].strip(" \t\r\n")
            shape = setting_shape(self._file_form, key)
            plain = shape and shape.form == "text" and not text.startswith(('"', "'"))
            value = Scalar(place, text) if plain else parse_value(text, shape, place)
            return Pairs(place, [(Scalar(place, key), value)])
        except Mistake as mistake:
            mistakes.add(place, "", mistake.phrase)
            return Pairs(place)


def _check_size(changes: Sequence[str]) -> None:
    if len(changes) > MOST_CHANGES or sum(map(len, changes)) > LONGEST_CHANGES:
        raise InputError(
            "A setup takes up to {most:,} changes, of {longest:,} characters in all. Give fewer.",
            most=MOST_CHANGES,
            longest=LONGEST_CHANGES,
        )


def _text(path: Path, mistakes: Mistakes) -> str:
    """Return a file's text. If it has none, add the reason to the mistakes."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        why = Phrase("there is no such file; check the name")
    except IsADirectoryError:
        why = Phrase("this is a folder; name a YAML file in it")
    except OSError as error:
        why = Phrase("it cannot be read: {cause}", cause=error.strerror)
    else:
        if len(data) > MOST_BYTES:
            why = TOO_BIG
        elif "\0" in (text := decode(data)):
            why = Phrase("this is not a text file; save the settings as plain text")
        else:
            return text.removesuffix("\x1a")  # DOS ends a file with this character
    mistakes.add(Origin(str(path)), "", why)
    return ""


def _mapping(given: object, mistakes: Mistakes) -> Node:
    place = Origin(Phrase("Setup"))
    try:
        return from_python(given, place)
    except Mistake as mistake:
        mistakes.add(place, "", mistake.phrase)
        return Pairs(place)
