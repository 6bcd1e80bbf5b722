"""Makes someone's input safe to show, and easy to compare."""

import re
import unicodedata

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Escape control characters, so that no terminal obeys them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def clip(value: object, most: int = 60) -> str:
    """Shorten someone's input, to quote it in a message."""
    try:
        text = str(value)
    except ValueError:  # a number with more digits than Python will write
        text = "..."
    return text if len(text) <= most else text[: most - 3] + "..."


def bare(text: str) -> str:
    """Remove case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
