"""Writes the files of `boardgame new`, from templates for `string.Template`."""

import keyword
import os
import re
import shutil
import sys
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from string import Template

from boardgame import Engine, Game, InputError, PlayerKind
from boardgame.inputs.files import make_folder, write_whole
from boardgame.match.saving import already_exists, unwritable
from boardgame.words import clip
from boardgame_cli.scaffold.bases import base_fields

LONGEST_NAME = 40
FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    ".gitignore": "gitignore",
    "src/$package/__init__.py": "init.py",
    "src/$package/rules.py": "rules.py",
    "src/$package/drawing.py": "drawing.py",
    "src/$package/setup.yaml": "setup.yaml",
    "src/$package/presets/short.yaml": "preset.yaml",
    "src/$package/rules.md": "rules.md",
    "src/$package/py.typed": None,
    "tests/test_rules.py": "test_rules.py",
}
VARIANT_FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "variant_README.md",
    ".gitignore": "gitignore",
    "src/$package/__init__.py": "variant_init.py",
    "src/$package/rules.py": "variant_rules.py",
    "src/$package/setup.yaml": "variant_setup.yaml",
    "src/$package/py.typed": None,
    "tests/test_rules.py": "variant_test_rules.py",
}
_NAME = r"[a-z][a-z0-9]*([-_][a-z0-9]+)*"
_DEVICES = r"con|prn|aux|nul|(com|lpt)[0-9]"  # Windows allows no folder of these names


def write(name: str, engine: Engine, base: str | None = None) -> dict[str, str]:
    """Make the folder `name`, whole or not at all. Returns the words that fill its templates."""
    fields = _fields(name, engine, base)
    _check_free(fields, engine)
    folder = Path(name)
    try:
        folder.mkdir()
        try:
            for target, template in (FILES if base is None else VARIANT_FILES).items():
                _copy(template, folder / Template(target).substitute(fields), fields)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except FileExistsError:
        raise already_exists(Path(name)) from None
    except OSError as error:
        raise unwritable(folder, error) from None
    return fields


def write_file(name: str, engine: Engine, is_bot: bool, base: str | None = None) -> Path:
    """Write a game or a bot as one file, which replaces no other."""
    fields = _fields(name, engine, base)
    path = Path(f"{fields['module']}.py")
    if os.path.lexists(path):
        raise already_exists(path)
    parts = (part for plugin in engine.registry.plugins for part in plugin.parts)
    taken = {part.name for part in parts if isinstance(part, PlayerKind if is_bot else Game)}
    if name in taken or fields["module"] in sys.stdlib_module_names or find_spec(fields["module"]):
        raise InputError(
            'The name "{name}" is taken by a game, a bot or a module. Choose another.', name=name
        )
    template = "bot.py" if is_bot else "game.py" if base is None else "variant.py"
    try:
        write_whole(path, _filled(template, fields).encode())
    except OSError as error:
        raise unwritable(path, error) from None
    return path


def _fields(name: str, engine: Engine, base: str | None) -> dict[str, str]:
    _check_form(name)
    words = re.split("[-_]", name)
    fields = {
        "name": name,
        "module": "_".join(words),
        "package": "boardgame_" + "_".join(words),
        "distribution": "boardgame-" + "-".join(words),
        "title": " ".join(map(str.capitalize, words)),
        "rules": "".join(map(str.capitalize, words)) + "Rules",
        "setup": "".join(map(str.capitalize, words)) + "Setup",
        "requires": "",
    }
    if base is not None:
        fields |= base_fields(engine, base)
    parts = ("race", "track") if base is None else ("handicap",)
    return fields | {part: _filled(f"{part}.py", fields).rstrip() for part in parts}


def _filled(template: str, fields: dict[str, str]) -> str:
    source = Path(__file__).parent / "templates" / f"{template}.in"
    return Template(source.read_text(encoding="utf-8")).substitute(fields)


def _copy(template: str | None, target: Path, fields: dict[str, str]) -> None:
    make_folder(target.parent)
    write_whole(target, _filled(template, fields).encode() if template else b"")


def _is_valid_name(name: str) -> bool:
    reserved = keyword.iskeyword(name) or re.fullmatch(_DEVICES, name)
    return len(name) <= LONGEST_NAME and bool(re.fullmatch(_NAME, name)) and not reserved


def _check_form(name: str) -> None:
    if not _is_valid_name(name):
        letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
        near = "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))
        raise InputError(
            '"{name}" cannot name a package. Use up to {most} small letters, digits and "-", with '
            'a letter first, and no word that Python or Windows reserves: for example "{near}".',
            name=clip(name),
            most=LONGEST_NAME,
            near=next(filter(_is_valid_name, [near, f"my-{near}", "my-game"])),
        )


def _check_free(fields: dict[str, str], engine: Engine) -> None:
    plugins = engine.registry.plugins
    taken = {"boardgame", *(game.name for game in engine.games())}
    taken |= {name for plugin in plugins for name in (plugin.name, plugin.entry)}
    wanted = {fields["name"].replace("_", "-"), fields["distribution"]}
    if wanted & {name.lower().replace("_", "-") for name in taken} or find_spec(fields["package"]):
        raise InputError(
            'The name "{name}" is taken by an installed game or package. Choose another.',
            name=fields["name"],
        )
