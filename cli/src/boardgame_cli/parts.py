"""The terminal's parts: the kind of player `human`, and the dice `typed`."""

import re
import sys
from collections.abc import Callable
from random import Random

from boardgame import Dice, DiceKind, InputError, Language, Phrase, PlayerKind, hookimpl
from boardgame_cli.typed_lines import read_line

TYPED = "typed"

Ask = Callable[[Phrase, Phrase | None], str]


class TypedDice(Dice):
    """Real dice, typed in; the computer still shuffles.

    `ask(question, complaint)` shows a question, with what was wrong with the last answer if
    anything, and returns the answer. It gives up by raising.
    """

    name = TYPED

    def __init__(self, ask: Ask, rng: Random | None = None):
        super().__init__(rng)
        self.ask = ask

    def roll(self, faces: int = 6) -> int:
        return self.rolls(1, faces)[0]

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        question = Phrase(
            "Roll {count} {count:die|dice} and type the {count:face|faces} (1-{faces}):",
            count=count,
            faces=faces,
        )
        complaint = None
        while True:
            typed = self.ask(question, complaint)
            numbers = re.findall(r"\d" if faces < 10 else r"\d{1,9}", typed)
            rolled = list(map(int, numbers))
            only_numbers = not re.search(r"[^\d\s,;]", typed)
            if only_numbers and len(rolled) == count and all(0 < f <= faces for f in rolled):
                return rolled
            complaint = Phrase(
                "That takes {count} {count:number|numbers} from 1 to {faces}.",
                count=count,
                faces=faces,
            )


def _ask_on_stdin(question: Phrase, complaint: Phrase | None) -> str:
    language = Language(None, "boardgame_cli")
    print(*map(language.say, filter(None, [complaint, question])), file=sys.stderr, flush=True)
    if line := read_line():
        return line
    raise InputError("The input ended before the dice were typed.")


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("human", None)]


@hookimpl
def boardgame_dice() -> list[DiceKind]:
    return [DiceKind(TYPED, lambda rng: TypedDice(_ask_on_stdin, rng), seeded=False)]
