"""The legal moves as lines of text: each one if they are few, or else word by word."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from attrs import frozen

from boardgame.hosting.move_steps import Steps
from boardgame.hosting.position import Move
from boardgame.hosting.text.typed_moves import tokens_of
from boardgame.languages.language import Language

MOST_WHOLE = 20  # up to this many moves are listed in full
MOST_BRANCHES = 16  # up to this many next words get a line each
MOST_WORDS = 150  # in one line
LONGEST_LINK = 4  # the letters of a word such as "on" or "para"

Left = Sequence[tuple[Move, Steps]]  # moves, each with the steps that it still needs


@frozen
class MoveList:
    language: Language
    words: Mapping[str, str]  # the translations of moves' words

    def lines(self, left: Left, stem: str = "", most_whole: int = MOST_WHOLE) -> Iterator[str]:
        """List moves that all begin with `stem`."""
        say = self.language.say
        if len(left) <= most_whole:
            yield from (move_text(move.label, move.text) for move, _ in left)
            return
        yield from (move_text(move.label, move.text) for move, steps in left if not steps)
        branches: dict[str, list[tuple[Move, Steps]]] = {}
        for move, steps in left:
            for word in dict.fromkeys(steps[0]) if steps else ():
                branches.setdefault(self.words.get(word, word), []).append((move, steps[1:]))
        sets = [move for move, steps in left if steps and len(steps[0]) > 1]
        facts = {"stem": stem or "…", "words": [*branches] if sets else _in_runs([*branches])}
        if sets:
            example = sets[len(sets) // 2].label
            yield say("{stem}, then a set of: {words}. For example: {move}", move=example, **facts)
            return
        lines: list[str] = []
        if len(branches) <= MOST_BRANCHES and any(len(steps) > 1 for _, steps in left):
            for word, further in branches.items():
                lines += self.lines(further, f"{stem} {word}".strip(), 1 if stem else 12)
        is_short = lines and (len(lines) <= MOST_WHOLE or not stem)
        yield from lines if is_short else [say("{stem}, then one of: {words}", **facts)]


@lru_cache(maxsize=1024)
def move_text(label: str, text: str) -> str:
    """Return a move as it is typed, followed by those of its words for people that say more."""
    name, _, detail = text.partition(": ")
    more = detail if _repeats(name, label) else text
    return f"{label} - {more}" if more else label


def _repeats(name: str, label: str) -> bool:
    """Return whether a name has only the typed words, with at most a link between two: "8 to 4"."""
    typed, tokens = {*tokens_of(label), ","}, tokens_of(name)
    new = [at for at, token in enumerate(tokens) if token not in typed]
    return all(
        0 < at < len(tokens) - 1
        and at + 1 not in new
        and tokens[at].isalpha()
        and len(tokens[at]) <= LONGEST_LINK
        for at in new
    )


def _in_runs(words: list[str]) -> list[str]:
    """Shorten a list of words: 1 2 3 4 becomes "1-4", and 5 to 500 by fives "5 10 15 … 500"."""
    numbers = sorted((word for word in words if re.fullmatch(r"0|[1-9][0-9]{0,14}", word)), key=int)
    shown: list[str] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: int(pair[1]) - pair[0]):
        run = [number for _, number in pairs]
        shown += [f"{run[0]}-{run[-1]}"] if len(run) > 3 else run
    if len(shown) > MOST_WHOLE and len({int(b) - int(a) for a, b in pairwise(numbers)}) == 1:
        shown[3:-1] = ["…"]
    shown += sorted(set(words) - set(numbers), key=words.index)
    return shown if len(shown) <= MOST_WORDS else [*shown[:MOST_WORDS], "…"]
