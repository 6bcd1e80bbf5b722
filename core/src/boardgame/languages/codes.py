"""The codes of languages, and which catalogue suits a reader."""

import re
from collections.abc import Iterable
from typing import NamedTuple

LONGEST_CODE = 60
_CODE = re.compile(r"([a-z]{2,3})(?:_([a-z]{4}))?(?:_([a-z]{2}|\d{3}))?(_[a-z\d_]*)?", re.ASCII)
_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}


class Code(NamedTuple):
    language: str
    script: str = ""
    region: str = ""

    def __str__(self) -> str:
        return "_".join(filter(None, self))


def read_code(text: str, exact: bool = False) -> Code | None:
    """Read "pt-br", "zh_Hans_CN", "es_419" or "sr_RS.UTF-8@latin".

    Unless it must be `exact`, an encoding and whatever follows the region are passed over.
    """
    if len(text) > LONGEST_CODE:
        return None
    name, _, modifier = text.strip().lower().replace("-", "_").partition("@")
    name, dot, _ = name.partition(".")
    if name in ("c", "posix") and not exact:
        return Code("en")
    found = _CODE.fullmatch(name)
    if not found or (exact and (dot or found[4])):
        return None
    script = (found[2] or "").title() or _MODIFIERS.get(modifier, "")
    return Code(found[1], script, (found[3] or "").upper())


def is_known(code: Code) -> bool:
    """Whether there is such a language, and so rules for its numbers and plurals."""
    if code.language == "en":
        return True
    from babel.localedata import exists

    return exists(code.language)


def nearest(wanted: Code, offered: Iterable[Code]) -> list[Code]:
    """Those of the wanted language and, if any is, of its script. Its own region comes first."""
    codes = [code for code in offered if code.language == wanted.language and is_known(code)]
    if len(codes) > 1 and wanted.language != "en":
        codes = [code for code in codes if _script(code) == _script(wanted)] or codes
    return sorted(
        codes,
        key=lambda code: (code != wanted, code.region != wanted.region, bool(code.region), code),
    )


def _script(code: Code) -> str:
    """Its script, or the usual one: Hant for zh_TW."""
    from babel.core import get_global, parse_locale

    usual = get_global("likely_subtags")
    full = usual.get(str(code)) or usual.get(code.language, code.language)
    return code.script or parse_locale(full)[2] or ""
