"""Reads the codes of languages, and picks the catalogues that suit a reader."""

from collections.abc import Iterable
from typing import NamedTuple

LONGEST_CODE = 60
_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}
_ENGLISH = ("c", "posix", "en", "en_us")  # These are read without the cost of loading Babel.


class Code(NamedTuple):
    language: str
    script: str = ""
    region: str = ""

    def __str__(self) -> str:
        return "_".join(filter(None, self))


ENGLISH = Code("en")


def read_code(text: str) -> Code | None:
    """Read a code such as "pt-br", "zh_Hans_CN" or "sr_RS.UTF-8@latin", or return `None`."""
    text = text.strip().replace("-", "_")
    if text.partition(".")[0].lower() in _ENGLISH:
        return ENGLISH
    from babel import parse_locale

    try:
        language, region, script, *rest = parse_locale(text)
    except ValueError:
        return None
    script = script or _MODIFIERS.get(rest[-1] or "", "")
    return Code(language, script, region or "") if len(text) <= LONGEST_CODE else None


def is_known(code: Code) -> bool:
    """Tell whether Babel has rules for this language's numbers and plurals."""
    from babel.localedata import exists

    return exists(code.language)


def nearest(wanted: Code, offered: Iterable[Code]) -> list[Code]:
    """List the offered codes of the wanted language and script, with the wanted region first."""
    codes = [code for code in offered if code.language == wanted.language and is_known(code)]
    if len(codes) > 1 and wanted.language != "en":
        codes = [code for code in codes if _script(code) == _script(wanted)] or codes
    return sorted(
        codes,
        key=lambda code: (code != wanted, code.region != wanted.region, bool(code.region), code),
    )


def _script(code: Code) -> str:
    """Return a code's script, or else its usual one, such as Hant for zh_TW."""
    from babel.core import get_global, parse_locale

    usual = get_global("likely_subtags")
    full = usual.get(str(code)) or usual.get(code.language, code.language)
    return code.script or parse_locale(full)[2] or ""
