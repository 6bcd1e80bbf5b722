"""Making YAML of what people type, line by line, so that every line keeps its number."""

import re

from boardgame.setups.limits import MOST_DEPTH, TOO_DEEP
from boardgame.setups.nodes import Mistakes, Origin
from boardgame.words import Phrase, clip

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_ODD_SPACE = re.compile("[\t\v\f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_PUNCTUATION = str.maketrans("\uff1a\uff0c\uff3b\uff3d\uff5b\uff5d\uff03", ":,[]{}#")
_CURLY = "\u201c\u201d\u201e\u00ab\u00bb\u2018\u2019\u00b4"
# A quoted value or a comment: what stands between them is all that is tidied.
_KEPT = re.compile(
    rf"""(?<![^\s:,\[{{])
    ( "(?:[^"\\]|\\.){{0,10000}}+"
    | '(?:[^']|''){{0,10000}}+'
    | [{_CURLY}].{{0,1000}}?["{_CURLY}](?=\s*+(?:[:,\]}}\#]|$))
    | \#.* )""",
    re.VERBOSE,
)
_KEY = re.compile(r"""^(\s*+(?:[\w$][\w$.,' -]*+|""):)(?=\S)""")
_BLOCK = re.compile(r":\s+[|>][-+0-9]*\s*$")


def split_lines(text: str) -> list[str]:
    return re.split(r"\r{0,3}\n|\r", text)


def tidy(text: str, source: str | Phrase, mistakes: Mistakes) -> list[str]:
    """The lines as YAML. One that is not `key: value` is noted as a mistake and left blank."""
    lines = split_lines(text)
    margin: int | None = None
    brackets, block = 0, None
    for index, typed in enumerate(lines):
        line = tidy_line(typed) if typed else ""
        indent = len(line) - len(line.lstrip())
        if block is not None and (typed.startswith(" " * (block + 1)) or not typed.strip()):
            continue
        bare = _KEPT.sub('""', line).strip()
        block = indent if _BLOCK.search(bare) else None
        if not bare or line.rstrip() in ("---", "...") or line.startswith("%YAML"):
            lines[index] = ""
            continue
        margin = indent if margin is None else min(margin, indent)
        if indent == margin and not brackets and not _is_entry(bare):
            mistakes.add(Origin(source, index + 1), "", _not_an_entry(line))
            line = ""
        else:
            for bracket in re.findall(r"[][{}]", bare):
                brackets = brackets + 1 if bracket in "[{" else max(0, brackets - 1)
                if brackets > MOST_DEPTH:
                    mistakes.add(Origin(source, index + 1), "", TOO_DEEP)
                    mistakes.check()
        lines[index] = line
    return lines


def tidy_line(line: str) -> str:
    pieces = _KEPT.split(line)
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            piece = _INVISIBLE.sub("", piece).replace("\t", "    ").translate(_PUNCTUATION)
            pieces[index] = _ODD_SPACE.sub(" ", piece)
        elif piece[0] == "#":
            pieces[index] = ""
        elif piece[0] in _CURLY:
            pieces[index] = "'" + piece[1:-1].replace("'", "''") + "'"
    line = re.sub(r"^( *)[\u2013\u2014\u2022] ", r"\1- ", "".join(pieces))
    return "" if line.lstrip().startswith("#") else _KEY.sub(r"\1 ", line).rstrip()


def _is_entry(bare: str) -> bool:
    key, colon, _ = bare.partition(":")
    return bare[0] in "{[-!&*?" or bool(colon and "=" not in key)


def _not_an_entry(line: str) -> Phrase:
    if line.lstrip().startswith("```"):
        return Phrase("this is Markdown's fence around a block of code; remove the line")
    if found := re.fullmatch(r"\s*([\w -]{1,60}?)\s*=\s*(.*)", line):
        return Phrase(
            'write a setting as `key: value`, here "{key}: {value}"',
            key=found[1],
            value=clip(found[2]),
        )
    return Phrase(
        '"{line}" is not of the form `key: value`; if it is a comment, put # before it',
        line=clip(line.strip()),
    )
