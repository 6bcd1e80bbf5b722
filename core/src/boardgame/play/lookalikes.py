"""Whether a name can be seen, and whether two look the same."""

import re
import unicodedata
from collections.abc import Iterable

# Letters and symbols that are drawn as empty space.
BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Joiners, variation selectors and the rest of what Unicode says to draw as nothing.
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U00016fe4\U000e0000-\U000e0fff]"
)
# A dot on a letter that has one, and an accent on top of itself.
_HIDDEN_ACCENT = re.compile("(?<=[ij])\u0307|([\u0300-\u036f])(?=\\1)")

# What is drawn like each Latin letter or sign: mostly Cyrillic and Greek, and some Armenian.
_TWINS = {
    "A": "\u0410\u0391\u13aa",
    "B": "\u0412\u0392\u13f4",
    "C": "\u0421\u03f9\u13df",
    "E": "\u0415\u0395\u13ac",
    "F": "\u03dc",
    "G": "\u050c",
    "H": "\u041d\u0397\u04ba\u13bb",
    "I": "\u0406\u0399\u04c0",
    "J": "\u0408\u037f",
    "K": "\u041a\u039a",
    "M": "\u041c\u039c\u03fa",
    "N": "\u039d",
    "O": "\u041e\u039f\u0555",
    "P": "\u0420\u03a1",
    "Q": "\u051a",
    "S": "\u0405\u054f",
    "T": "\u0422\u03a4",
    "U": "\u054d",
    "V": "\u0474",
    "W": "\u051c",
    "X": "\u0425\u03a7",
    "Y": "\u0423\u03a5\u04ae",
    "Z": "\u0396",
    "a": "\u0430\u03b1\u0251",
    "c": "\u0441\u03f2\u1d04",
    "d": "\u0501",
    "e": "\u0435",
    "g": "\u0261\u0581",
    "h": "\u04bb\u0570",
    "i": "\u0456\u03b9",
    "j": "\u0458\u03f3",
    "k": "\u03ba",
    "l": "\u04cf\u01c0",
    "n": "\u0578",
    "o": "\u043e\u03bf\u0585\u1d0f",
    "p": "\u0440\u03c1",
    "q": "\u051b",
    "s": "\u0455\ua731",
    "u": "\u03c5\u057d",
    "v": "\u03bd\u0475\u1d20",
    "w": "\u051d\u1d21",
    "x": "\u0445\u03c7",
    "y": "\u0443\u04af\u03b3",
    "z": "\u1d22",
    "'": "\u2018\u2019\u02bc\u2032",
    "-": "\u2010\u2012\u2013\u2212",
}
_AS_LATIN = {ord(twin): latin for latin, twins in _TWINS.items() for twin in twins}


def can_be_seen(name: str) -> bool:
    """Whether it has more than spaces, and marks with no letter to stand on."""
    return any(unicodedata.category(letter)[0] not in "MZ" for letter in _seen(name))


def looks_taken(name: str, taken: Iterable[str]) -> bool:
    """Whether one of these names is the same but for case, or for what the eye cannot tell."""
    looks = _looks(name)
    return any(not looks.isdisjoint(_looks(other)) for other in taken)


def _looks(name: str) -> set[str]:
    """Its letters without case, both as they are and with Latin ones for their twins."""
    seen = _seen(name)
    letters = unicodedata.normalize("NFKD", seen)
    latin = unicodedata.normalize("NFKD", seen.translate(_AS_LATIN)).translate(_AS_LATIN)
    return {" ".join(_HIDDEN_ACCENT.sub("", one).casefold().split()) for one in (letters, latin)}


def _seen(name: str) -> str:
    return BLANK.sub(" ", _UNSEEN.sub("", name))
