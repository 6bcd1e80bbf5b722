"""Holds the limits on a setup's size, and the message for each."""

from boardgame.words import Phrase

MOST_BYTES = 1_000_000
MOST_CHANGES, LONGEST_CHANGES = 200, 50_000
MOST_DEPTH = 20
MOST_VALUES = 50_000

TOO_BIG = Phrase("it is over the limit of 1 MB; a setup holds only settings")
TOO_DEEP = Phrase("it is nested over the limit of {most} deep; flatten it", most=MOST_DEPTH)
TOO_MANY = Phrase(
    "with any aliases written out it is over the limit of 1 MB or {most:,} values; shorten it",
    most=MOST_VALUES,
)
