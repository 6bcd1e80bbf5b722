"""Reads a line of standard input, however long it is."""

import sys

from boardgame import InputError

LONGEST_ANSWER = 1000
LONGEST_SKIPPED = 1_000_000


def read_line() -> str:
    """Return a line, or "" at the end. A long one is cut and ends in "...", so it is invalid."""
    line = sys.stdin.readline(LONGEST_ANSWER + 1)
    if len(line) <= LONGEST_ANSWER or line.endswith("\n"):
        return line
    rest = sys.stdin.readline(LONGEST_SKIPPED)
    if len(rest) == LONGEST_SKIPPED:
        raise InputError(
            "A typed line has up to {most:,} characters. Give one answer on each line.",
            most=LONGEST_ANSWER,
        )
    return line + "..."
