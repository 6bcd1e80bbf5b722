"""The steps of a move: its words in order, each of them one item or a set of several."""

from collections import Counter
from collections.abc import Iterable

Step = tuple[str, ...]
Steps = tuple[Step, ...]


def split_moves(moves: Iterable[str]) -> dict[str, Steps]:
    """Split moves into steps. `+` makes a set, unless an item is empty or two moves clash."""
    words = {move: move.split(" ") for move in moves}
    items = {word: tuple(word.split("+")) for split in words.values() for word in split}
    items = {word: step if all(step) else (word,) for word, step in items.items()}
    steps = {move: tuple([items[word] for word in split if word]) for move, split in words.items()}
    unordered = {step: tuple(sorted(step)) for step in items.values()}
    keys = {m: tuple([unordered[step] for step in its]) for m, its in steps.items() if "+" in m}
    counts = Counter(keys.values())
    for move, key in keys.items():
        if counts[key] > 1:
            steps[move] = tuple((word,) for word in words[move] if word)
    return steps


def last_word(text: str) -> str:
    """Return the word that a pick stands for: "estate" for "play estate"."""
    return text.rpartition(" ")[2]


def without_word(steps: Steps, word: str) -> Steps:
    """Remove a word from the first step, and drop that step if it is then empty."""
    first = steps[0]
    if len(first) == 1:
        return steps[1:]
    at = first.index(word)
    return (first[:at] + first[at + 1 :], *steps[1:])
