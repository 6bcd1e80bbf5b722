"""Tells whether a name can be seen, and whether two names look the same."""

import re
import unicodedata
from collections.abc import Iterable

# These letters and symbols are drawn as empty space.
BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Joiners, variation selectors and tags are not drawn at all, nor is a second dot on an i or a j.
_UNSEEN = re.compile(
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]|(?<=[ij])\u0307"
)


def can_be_seen(name: str) -> bool:
    """Tell whether a name has anything besides spaces and loose accents."""
    return any(unicodedata.category(letter)[0] not in "MZ" for letter in _visible(name))


def looks_taken(name: str, taken: Iterable[str]) -> bool:
    """Tell whether a taken name differs from this one only in case or in look-alike letters."""
    return any(_spellings(name) & _spellings(other) for other in taken)


def _spellings(name: str) -> set[str]:
    """Spell a name in lower case twice: with its own letters, and with their ASCII look-alikes."""
    letters = _visible(name)
    return {" ".join(one.casefold().split()) for one in (letters, "".join(map(_ascii, letters)))}


def _ascii(letter: str) -> str:
    if letter.isascii() or unicodedata.combining(letter):
        return letter
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    twins: list[str] = [twin["c"] for twin in confusables_data.get(letter, ())]
    twin = next(filter(str.isascii, twins), letter)
    return "I" if twin == "l" and letter.isupper() else twin  # Unicode lists every I under l


def _visible(name: str) -> str:
    return unicodedata.normalize("NFKD", BLANK.sub(" ", _UNSEEN.sub("", name)))
