"""Finds all that a package says to players, and brings its catalogue up to date."""

import ast
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from boardgame.errors import InputError, SaveError
from boardgame.inputs.files import make_folder, write_whole
from boardgame.languages.catalogue import catalogue_files
from boardgame.languages.codes import is_known, read_code
from boardgame.languages.po_files import read_catalogue
from boardgame.words import clip

# This maps a function or class to the position of its argument that holds words.
_TEXT_ARGUMENTS = dict.fromkeys(
    ["say", "pause", "Phrase", "Text", "Status", "Prompt", "Button", "Card", "Panel"], 0
)
_TEXT_ARGUMENTS["tell"] = 1
_KEYWORDS = {"Card": ["title"], "Spot": ["label"], "Link": ["label"], "end": ["reason"]}
_KEYWORDS |= {part: ["about"] for part in ("TurnOrder", "DiceKind", "Scoring")}
_ERRORS = {"BoardgameError", "IllegalMove", "InputError", "PluginError", "SaveError"}


def source_words(folder: Path) -> Iterator[str]:
    """Yield the literal templates in a package's code, and the help of its options."""
    modules = [_nodes(file) for file in sorted(folder.rglob("*.py"))]
    classes = [node for nodes in modules for node in nodes if isinstance(node, ast.ClassDef)]
    errors = [one.name for one in classes if not _ERRORS.isdisjoint(map(_name, one.bases))]
    text_arguments = _TEXT_ARGUMENTS | dict.fromkeys([*_ERRORS, *errors], 0)
    for nodes in modules:
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            place = 0 if _is_count(call.func) else text_arguments.get(_name(call.func))
            arguments = [] if place is None else call.args[place : place + 1]
            arguments += [
                keyword.value
                for keyword in call.keywords
                if keyword.arg in _KEYWORDS.get(_name(call.func), ["help", "prompt"])
            ]
            for argument in arguments:
                yield from _literals(argument)


def _nodes(file: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(file.read_bytes(), file)))
    except SyntaxError as error:
        raise InputError(
            '"{path}" cannot be read: {cause}.', path=str(file), cause=str(error)
        ) from None


def _name(node: ast.expr) -> str:
    return getattr(node, "attr", getattr(node, "id", ""))


def _is_count(node: ast.expr) -> bool:
    """Tell whether this is `table.count`, and not the `count` of a list or a string."""
    return isinstance(node, ast.Attribute) and node.attr == "count" and _name(node.value) == "table"


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from _literals(node.body)
        yield from _literals(node.orelse)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value


def needs_translating(words: Iterable[str]) -> list[str]:
    """List each text once, skipping those that have only fields and punctuation."""
    unique = dict.fromkeys(words)
    return [
        text for text in unique if re.search(r"[^\W\d]{2}|\|", re.sub(r"\{[^|{}]*\}", "", text))
    ]


def update_catalogue(folder: Path, code: str, words: Iterable[str]) -> tuple[Path, int]:
    """Write `locale/CODE.po`, and count what is left to translate.

    Translations that are no longer needed stay at the end of the file, commented out.
    """
    locale = read_code(code)
    if locale is None or not is_known(locale):
        raise InputError(
            '"{code}" is not the code of a language. Use one such as pt or pt_BR.', code=clip(code)
        )
    path = catalogue_files(folder).get(locale, folder / "locale" / f"{locale}.po")
    old = read_catalogue(path) if path.exists() else Catalog()
    known = {message.id: message for message in [*old.obsolete.values(), *old] if message.id}
    new, left = Catalog(locale.language), 0
    for text in needs_translating(words):
        message = known.pop(text, None)
        if message is None or not message.string or message.fuzzy:
            left += 1
        if message is None:
            new.add(text).flags.clear()
        else:
            message.flags &= {"fuzzy"}  # Babel guesses a format, which our fields do not follow
            new[text] = message
    new.obsolete.update({str(text): old for text, old in known.items() if old.string})
    entries = BytesIO()
    write_po(entries, new, width=100, omit_header=True)
    try:
        make_folder(path.parent)
        write_whole(path, _HEADER.format(code=locale).encode() + entries.getvalue())
    except OSError as error:
        raise SaveError(
            '"{path}" cannot be written, and is left as it was: {cause}.',
            path=str(path),
            cause=error.strerror,
        ) from None
    return path, left


_HEADER = """msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""
