"""The dice of a recorded match: every outcome is written down, and can be read back."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any

from boardgame.errors import InputError, PluginError
from boardgame.game import Dice, clone
from boardgame.game.dice import order_of
from boardgame.inputs.values import whole
from boardgame.match.record import Draw
from boardgame.play.plan import Plan
from boardgame.play.seeds import seeded_rng
from boardgame.plugins.parts import DiceKind
from boardgame.words import Phrase, clip


class Chance(Dice):
    """Stands between a game and its source of chance.

    A seeded source is made when first needed and run past the outcomes so far, so a loaded or
    rewound match goes on as it would have. Any other cannot be made again, so outcomes that
    are taken back are kept and handed out first. Either way undo never buys a fresh roll.
    """

    def __init__(self, source: Dice | Callable[[], tuple[Dice, bool, str]]) -> None:
        self._make = source if callable(source) else None
        self._source = None if callable(source) else source
        self._seeded = False
        self._fair: Dice | None = (
            None  # the source, if it is our own fair dice and no record is followed
        )
        self._taken_back: dict[int, deque[Any]] = defaultdict(deque)  # by faces, or minus a length
        self._script: deque[Draw] | None = None
        self.drawn: list[Draw] = []
        self.plugin = ""  # the one that offers the source; empty if the host gave it

    def roll(self, faces: int = 6) -> int:
        if self._fair is None or type(faces) is not int or faces < 1:
            return self.rolls(1, faces)[0]
        face = self._fair.roll(faces)
        self.drawn.append(Draw(faces, (face,)))
        return face

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        count, faces = whole(count), whole(faces)
        if not (isinstance(count, int) and isinstance(faces, int) and count >= 0 and faces >= 1):
            raise PluginError(
                "{count} dice of {faces} faces cannot be rolled. Use whole numbers, and at "
                "least one face.",
                count=repr(count),
                faces=repr(faces),
            )
        if not count:
            return []
        if self._fair is not None:
            rolled = self._fair.rolls(count, faces)
            self.drawn.append(Draw(faces, tuple(rolled)))
            return rolled
        draw = self._read(faces, count) or Draw(faces, self._roll(count, faces))
        self.drawn.append(draw)
        return list(draw.values)

    def shuffle(self, items: list[Any]) -> None:
        before = list(items)
        draw = self._read(0, len(before)) or Draw(0, self._shuffle(before))
        self.drawn.append(draw)
        for place, origin in enumerate(draw.values):
            items[place] = before[origin]

    def follow(self, draws: Iterable[Draw]) -> None:
        """Hand out these outcomes, and no others, until `go_live`."""
        self._script, self._fair = deque(draws), None

    def go_live(self) -> None:
        left, self._script = self._script, None
        if left:
            raise InputError("the record holds more chance than the rules drew")

    def rewind(self) -> None:
        """Take back every outcome, so that the match can be played again from its start."""
        if self._seeded:
            self._source = None
        else:
            for draw in reversed(self.drawn):
                if draw.faces:
                    self._taken_back[draw.faces].extendleft(reversed(draw.values))
                else:
                    self._taken_back[-len(draw.values)].appendleft(draw.values)
        self.drawn, self._script, self._fair = [], None, None

    def copy(self) -> "Chance":
        """Return dice that give the same outcomes from here on."""
        other = copy(self)
        other._fair = None
        other._source = None if self._seeded else clone(self._source)
        other._taken_back = defaultdict(deque, {k: v.copy() for k, v in self._taken_back.items()})
        other.drawn = self.drawn.copy()
        return other

    def _live_source(self) -> Dice:
        """Return the source. If it has to be made, it is run past the outcomes so far."""
        if self._source is None:
            assert self._make
            source, self._seeded, self.plugin = self._make()
            if self._seeded:
                self._taken_back.clear()
            for draw in self.drawn if self._seeded else ():
                if draw.faces:
                    _roll(source, len(draw.values), draw.faces)
                else:
                    source.shuffle(list(range(len(draw.values))))
            self._source = source
        if self._seeded and type(self._source) is Dice:
            self._fair = self._source
        return self._source

    def _read(self, faces: int, count: int) -> Draw | None:
        if self._script is None:
            return None
        draw = self._script.popleft() if self._script else None
        if draw is None or (draw.faces, len(draw.values)) != (faces, count):
            raise InputError("the rules drew other chance than the record holds")
        if taken_back := self._taken_back.get(faces or -count):
            for _ in range(min(count if faces else 1, len(taken_back))):
                taken_back.popleft()
        return draw

    def _roll(self, count: int, faces: int) -> tuple[int, ...]:
        source, taken_back = self._live_source(), self._taken_back[faces]
        if (needed := count - len(taken_back)) > 0:
            fresh = _roll(source, needed, faces)
            if len(fresh) != needed or any(type(f) is not int or not 0 < f <= faces for f in fresh):
                raise self._fault(
                    Phrase(
                        "The dice gave {rolled}, where {count} from 1 to {faces} were needed.",
                        rolled=clip(fresh),
                        count=needed,
                        faces=faces,
                    )
                )
            taken_back.extend(fresh)
        return tuple([taken_back.popleft() for _ in range(count)])

    def _shuffle(self, before: list[Any]) -> tuple[int, ...]:
        source = self._live_source()
        if taken_back := self._taken_back[-len(before)]:
            return tuple(taken_back.popleft())
        after = before.copy()
        source.shuffle(after)
        order = order_of(before, after)
        if order is None:
            raise self._fault(
                Phrase("The dice changed the items in a shuffle. They may only reorder them.")
            )
        return tuple(order)

    def _fault(self, words: Phrase) -> Exception:
        if self.plugin:
            return PluginError(words.template, **words.facts).blame(self.plugin)
        return InputError(words.template, **words.facts)


def _roll(source: Dice, count: int, faces: int) -> Sequence[int]:
    return list(map(whole, [source.roll(faces)] if count == 1 else source.rolls(count, faces)))


def named_dice(plan: Plan, seed: int) -> tuple[Dice, bool, str]:
    """Make the dice that a plan names. Return them, whether they are seeded, and their plugin."""
    kind, plugin = plan.registry.find(DiceKind, plan.dice_to_go_on_with, plan.game.name)
    return kind.make(seeded_rng(seed, "dice")), kind.seeded, plugin
