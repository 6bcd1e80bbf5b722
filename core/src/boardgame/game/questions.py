"""What a script awaits: the questions that `table.choose` and its relatives put to the players."""

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, Final, Generic, TypeVar

from boardgame.errors import PluginError
from boardgame.inputs.values import has_own_str, quote
from boardgame.words import Phrase, Words

_Answer = TypeVar("_Answer")

DONE: Final = Phrase("done").template  # the move that ends a choice of several items


class Question(Generic[_Answer]):
    """Awaiting a question hands it to the referee, who sends the answer back."""

    __slots__ = ("prompt",)

    def __init__(self, prompt: Words | None) -> None:
        self.prompt = prompt

    def __await__(self) -> Generator[Any, Any, _Answer]:
        answer: _Answer = yield self
        return answer


class Choice(Question[_Answer]):
    """One seat chooses one move."""

    __slots__ = ("moves", "seat", "values")

    def __init__(self, seat: int, options: Any, prompt: Words | None) -> None:
        self.seat, self.prompt = seat, prompt
        self.moves: list[str] = [*options]
        self.values: Any = None  # what each move gives the script, if not the move itself
        if type(options) is not list:
            if type(options) is dict or isinstance(options, Mapping):
                self.values = options
            elif isinstance(options, str):
                raise PluginError(
                    "the options {given} are one string. Give a list of moves.",
                    given=quote(options),
                )
        if not self.moves:
            raise PluginError(
                "seat {seat} is asked to choose, but has no options. Offer a move such as a pass, "
                "or do not ask.",
                seat=seat,
            )

    def value(self, move: str) -> Any:
        return move if self.values is None else self.values[move]


class SomeChoice(Question[_Answer]):
    """One seat picks items, a step for each, until it is done or has the most that it may."""

    __slots__ = ("fewest", "items", "left", "most", "picked", "seat", "verb", "words")

    def __init__(
        self,
        seat: int,
        verb: str,
        items: Iterable[Any],
        fewest: int,
        most: int | None,
        prompt: Words | None,
    ) -> None:
        self.seat, self.verb, self.prompt = seat, verb, prompt
        self.items: dict[str, Any] = {}  # by word
        self.words: list[str] = []  # one for each item
        self.picked: list[str] = []
        for item in items:
            word = word_for(item)
            if self.items.setdefault(word, item) != item:
                raise PluginError(
                    'two different items are both written "{word}". Give their class a __str__ '
                    "that tells them apart.",
                    word=word,
                )
            self.words.append(word)
        self.left = self.words.copy()  # those not picked
        if most is not None and not 0 <= fewest <= most:
            raise PluginError(
                "choose_some() cannot take from {fewest} to {most} items.", fewest=fewest, most=most
            )
        self.fewest, self.most = min(fewest, len(self.left)), most

    def moves(self) -> list[str]:
        picks = [f"{self.verb} {word}" for word in dict.fromkeys(self.left)]
        if self.most == 0:
            return [DONE]
        return [DONE, *picks] if len(self.picked) >= self.fewest else picks

    def take(self, move: str) -> bool:
        """Make one of `moves`, and return whether the choice is complete."""
        if move == DONE:
            return True
        word = move[len(self.verb) + 1 :]
        self.left.remove(word)
        self.picked.append(word)
        return len(self.picked) == self.most

    def start_again(self) -> None:
        self.left, self.picked = self.words.copy(), []

    def steps_of(self, move: str) -> list[str] | None:
        """Split a whole set, written "VERB a+b" or "VERB a+", into its moves, if it is legal."""
        verb, _, written = move.rpartition(" ")
        words, left = written.removesuffix("+").split("+"), self.left.copy()
        if verb != self.verb or "+" not in written:
            return None
        for word in words:
            if word not in left:
                return None
            left.remove(word)
        count = len(self.picked) + len(words)
        if count < self.fewest or (self.most is not None and count > self.most):
            return None
        return [f"{verb} {word}" for word in words] + [DONE] * (count != self.most)


def word_for(item: Any) -> str:
    """Return the word that stands for an item in a move: its `str`, with no space and no "+"."""
    is_bare_tuple = isinstance(item, tuple) and not has_own_str(item)
    word = "-".join(map(str, item)) if is_bare_tuple else str(item)
    return word.replace(" ", "-").replace("+", "plus")


class GroupChoice(Question[_Answer]):
    """Several seats choose at once. With `passing`, the first other answer ends the question."""

    __slots__ = ("known", "options_of", "passing", "seats")

    def __init__(
        self,
        seats: tuple[int, ...],
        options_of: Callable[[int], Any],
        passing: str | None,
        prompt: Words | None,
    ) -> None:
        if not callable(options_of):
            raise PluginError(
                "the options for several seats must be a function of the seat, such as "
                "`lambda seat: [...]`."
            )
        self.seats, self.options_of, self.passing, self.prompt = seats, options_of, passing, prompt
        self.known: dict[int, Choice[Any]] = {}  # until the cards are dealt afresh

    def options(self, seat: int) -> Choice[Any]:
        if seat not in self.known:
            options, passing = self.options_of(seat), self.passing
            choice = self.known[seat] = Choice(seat, options or [passing] * bool(passing), None)
            if passing is not None and passing not in choice.moves:
                choice.moves.insert(0, passing)
        return self.known[seat]
