"""Putting a set together for `table.choose_some`, with no list of all the sets.

The page's set-draft.js does the same.
"""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, field, frozen

from boardgame.game.questions import DONE
from boardgame.hosting.draft import Candidate, Draft, Pickable, Picked
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Some


@frozen(eq=False)
class SetDraft(Draft):
    """Its candidates are the set so far, if that is enough, and each set of one item more."""

    some: Some = field(kw_only=True)
    items: Sequence[str] = field(kw_only=True)  # the pick of each item

    @classmethod
    def of_some(cls, some: Some, things: Sequence[Pickable]) -> "SetDraft":
        """Return the empty draft. Each item that is not drawn gets a thing after the scene's."""
        drawn = {thing.word for thing in things}
        items = [f"{some.verb} {w}" if f"{some.verb} {w}" in drawn else w for w in some.words]
        undrawn = [Pickable(item) for item in items if item not in drawn]
        return cls([*things, *undrawn], _candidates(some, items, ()), some=some, items=items)

    def click(self, thing: int) -> Draft:
        """Pick a thing, take its pick back, or let it replace the only one that may be picked."""
        word, times = self.things[thing]
        used = [pick.thing for pick in self.picked]
        if word in self.next_picks and (used.count(thing) < times or self._unused(word) is None):
            return self._with(Picked(word, thing))
        if thing in used:
            return self._without(len(used) - 1 - used[::-1].index(thing))
        if self.some.most == 1 and word in self.start.next_picks:
            return self.start._with(Picked(word, thing))
        return self

    def whole(self, move: str) -> Draft:
        """Return the draft of a whole set, or of a single pick."""
        draft, picks = self.start, {last_word(item): item for item in self.items}
        for word in [] if move == DONE else last_word(move).removesuffix("+").split("+"):
            draft = draft.pick(picks[word])
        return draft

    def _with(self, pick: Picked) -> Draft:
        picked = (*self.picked, pick)
        candidates = _candidates(self.some, self.items, picked)
        return evolve(self, candidates=candidates, picked=picked, previous=self)

    def _goes_together(self, word: str, other: str) -> bool:
        return True


def _candidates(some: Some, items: Sequence[str], picked: Sequence[Picked]) -> list[Candidate]:
    words = [last_word(pick.word) for pick in picked]
    left = Counter(items) - Counter(pick.word for pick in picked)
    enough = [Candidate(some.move(words), (), (), True)] if len(words) >= some.fewest else []
    return enough + [
        Candidate(some.move([*words, last_word(item)]), ((item,),), (), True)
        for item in left
        if len(words) < some.most
    ]
