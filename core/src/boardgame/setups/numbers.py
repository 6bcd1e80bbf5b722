"""Reads numbers as people write them: 50.000, $50,000, 50k, 5e4, 50 000,00."""

import re
import unicodedata
from decimal import Decimal

from boardgame.setups.nodes import Mistake
from boardgame.words import clip

LONGEST = 60

_CODES = "usd|brl|eur|gbp|jpy|chf|cad|aud|inr|mxn"
_CURRENCY = re.compile(rf"^(-?)(?:[a-z]{{0,2}}\$|{_CODES}) ?| ?(?:[a-z]{{0,2}}\$|{_CODES})$")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[0-9.,][0-9.,_' ]*?)"
    r"(?:e(?P<exponent>[-+]?[0-9]{1,3}))? ?(?P<suffix>k|mil|m)?"
)
_SUFFIXES = {None: 0, "k": 3, "mil": 3, "m": 6}


def read_number(text: str, whole: bool) -> Decimal | None:
    """Return the number in a text, or `None`. Refuse one that could mean two things.

    In a whole number, a separator followed by exactly three digits groups thousands.
    """
    found = _NUMBER.fullmatch(_without_currency(text)) if len(text) <= LONGEST else None
    if not found:
        return None
    digits = found["digits"]
    scale = int(found["exponent"] or 0) + _SUFFIXES[found["suffix"]]
    grouped, decimal = _as_grouped(digits), _as_decimal(digits)
    if grouped is not None and decimal is not None:
        if found["exponent"]:
            grouped = None
        elif whole and not scale and re.fullmatch(r"\d{1,3}[.,]\d{3}", digits):
            decimal = None
    readings = [
        Decimal(f"{found['sign']}{reading}e{scale}")
        for reading in (grouped, decimal)
        if reading is not None
    ]
    if whole and len(readings) > 1:
        readings = [reading for reading in readings if reading == int(reading)]
    if len(set(readings)) > 1:
        first, second = (f"{reading.normalize():f}" for reading in readings)
        raise Mistake(
            '"{text}" could mean {first} or {second}; write {first}, or {plain}',
            text=clip(text),
            first=first,
            second=second,
            plain=unmistakable(second),
        )
    return readings[0] if readings else None


def unmistakable(number: str) -> str:
    """Pad a decimal so that it cannot be read as thousands: 1.125 becomes 1.1250."""
    return number + "0" if re.fullmatch(r"-?[1-9]\d*\.\d{3}", number) else number


def _without_currency(text: str) -> str:
    """Remove the currency, and turn digits and minus signs into ASCII."""
    letters = []
    for letter in text.strip().casefold():
        kind = unicodedata.category(letter)
        if kind == "Nd":
            letter = str(unicodedata.digit(letter))
        letters.append(
            "-" if letter == "\u2212" else {"Sc": "$", "Pd": "-", "Cf": ""}.get(kind, letter)
        )
    return _CURRENCY.sub(lambda found: found[1] or "", "".join(letters), count=1)


def _as_grouped(digits: str) -> str | None:
    """Read every separator as grouping thousands, or return `None` if that does not fit."""
    if re.fullmatch(r"\d+|[1-9]\d*[.,_' ]\d{3}|[1-9]\d{0,2}([.,_' ])\d{3}(\1\d{3})+", digits):
        return re.sub(r"\D", "", digits)
    return None


def _as_decimal(digits: str) -> str | None:
    """Read the last separator as a decimal mark, or return `None` if that does not fit."""
    found = re.fullmatch(r"(.*)([.,])(\d*)", digits)
    if not found or found[2] in found[1] or not (found[1] or found[3]):
        return None
    units = _as_grouped(found[1] or "0")
    return None if units is None else f"{units}.{found[3]}0"
