"""Putting a move together from its own words: picks on the scene, and then words that are asked.

The page's draft.js does the same, and both run the cases in tests/drafts.json.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import evolve, frozen

from boardgame.hosting.move_steps import Steps, last_word, split_moves, without_word
from boardgame.scene import Button, Card, Die, Thing

FEW = 8  # up to this many moves are offered whole, and this many numbers without a stepper


class Pickable(NamedTuple):
    """A pickable is a thing that stands for a word. A heap does so `times` times."""

    word: str  # the thing's whole `pick`, with any words that must come before it
    times: int = 1


class Picked(NamedTuple):
    word: str
    thing: int  # its place among the pickable things


class Option(NamedTuple):
    """An option is a next word or a whole move. `move` is set if only that move would remain."""

    word: str  # empty for a move that is offered whole
    move: str | None = None


class Candidate(NamedTuple):
    """A candidate is a legal move that the draft can still become, with its remaining steps."""

    move: str
    picks: Steps
    words: Steps  # those that no thing stands for
    has_set: bool
    said: tuple[str, ...] = ()  # the words that were answered, or that needed no asking


def pickables(scene: Thing) -> list[Pickable]:
    """Return the things that have a `pick`, in reading order."""
    things = (thing for thing in scene.walk() if thing.pick)
    counts = ((t.pick, t.count if isinstance(t, Card | Die) else None) for t in things)
    return [Pickable(str(pick), 1 if count is None else count) for pick, count in counts]


def picked_at_first(scene: Thing) -> list[int]:
    """Return the places, among the pickable things, of those that the scene draws as picked."""
    things = (thing for thing in scene.walk() if thing.pick)
    return [at for at, thing in enumerate(things) if getattr(thing, "picked", False)]


def confirming_move(scene: Thing) -> str | None:
    """Return the move of the scene's button that confirms, if it has one."""
    return next((t.move for t in scene.walk() if isinstance(t, Button) and t.confirms), None)


@frozen(eq=False)
class Draft:
    """A draft is part of a move. A step returns a new draft, or this one if it is not allowed."""

    things: Sequence[Pickable]
    candidates: Sequence[Candidate]
    picked: tuple[Picked, ...] = ()
    answers: tuple[str, ...] = ()
    previous: "Draft | None" = None
    tentative: Collection[str] = ()  # the moves whose forced picks are made for the player

    @classmethod
    def of(
        cls, moves: Sequence[str], things: Sequence[Pickable], tentative: Collection[str] = ()
    ) -> "Draft":
        """Return the first draft of a position. A pick that every move begins with is made."""
        candidates = _read_moves(moves, {thing.word for thing in things})
        draft = cls(things, candidates, tentative=tentative)
        while (forced := draft._forced()) and all(one.picks for one in forced.candidates):
            draft = evolve(forced, previous=None)
        return draft

    # What to show

    @cached_property
    def next_picks(self) -> Collection[str]:
        """Return the words that can be picked next. Their things are lit."""
        steps = dict.fromkeys(one.picks[0] for one in self.candidates if one.picks)
        return dict.fromkeys(word for step in steps for word in step).keys()

    @cached_property
    def options(self) -> list[Option]:
        """Return what needs no more picks: a few whole moves, or else their next words."""
        ready = [one for one in self._ready if one.move != self.complete]
        if len(ready) <= FEW:
            return [Option("", one.move) for one in ready]
        leads: dict[str, list[Candidate]] = {}
        for one in ready:
            for word in dict.fromkeys(one.words[0]) if one.words else ():
                leads.setdefault(word, []).append(one)
        return [Option(word, _only_move(left)) for word, left in leads.items()] + [
            Option("", one.move) for one in ready if not one.words
        ]

    @property
    def stem(self) -> tuple[str, ...]:
        """Return the words that come before those of the options, such as "bid 3"."""
        return self._ready[0].said if self._ready else ()

    @property
    def numbers(self) -> list[str]:
        """Return the options that are numbers, lowest first, if there are enough for a stepper."""
        words = [o.word for o in self.options if re.fullmatch(r"-?[0-9]{1,15}", o.word)]
        return sorted(words, key=int) if len(words) > FEW else []

    @property
    def lead_in(self) -> list[str]:
        """Return the words that all moves have between the last pick and the next, as "take"."""
        last = last_word(self.picked[-1].word) if self.picked else None
        found = set()
        for one in self.candidates:
            if one.picks:
                words = one.move.replace("+", " ").split()
                words = words[words.index(last) + 1 :] if last in words else words
                places = [words.index(w) for w in map(last_word, one.picks[0]) if w in words]
                found.add(tuple(words[: min(places, default=0)]))
        return list(found.pop()) if len(found) == 1 else []

    @cached_property
    def complete(self) -> str | None:
        """Return the move that the draft spells out, if it is a whole one."""
        if not self.previous:
            return None
        done = self._ready if len(self._ready) == 1 else [c for c in self._ready if not c.words]
        return done[0].move if len(done) == 1 else None

    @property
    def needs_confirming(self) -> bool:
        """Return whether a whole move must be confirmed: it has a set, or could be extended."""
        return len(self.candidates) > 1 or self.candidates[0].has_set

    def can_click(self, thing: int) -> bool:
        """Return whether a click on the thing may change the draft, even if it is not lit."""
        word, used = self.things[thing].word, [pick.thing for pick in self.picked]
        may_switch = len(used) == 1 and word in self.start.next_picks
        return word in self.next_picks or thing in used or may_switch

    # Steps

    def begin(self, things: Sequence[int]) -> "Draft":
        """Pick those of these things that a move can go on with. A click takes each back."""
        draft = self
        for thing in things:
            if (word := self.things[thing].word) in draft.next_picks:
                draft = draft._with(Picked(word, thing))
        return draft

    def click(self, thing: int) -> "Draft":
        """Pick a thing, take its pick back, or let it replace the only pick so far."""
        word, times = self.things[thing]
        used = [pick.thing for pick in self.picked]
        if word in self.next_picks:
            is_spent = used.count(thing) >= times and self._is_in_open_set(thing)
            if not (is_spent and self._unused(word) is not None):
                return self._onward(self._with(Picked(word, thing)))
        if thing in (pick.thing for pick in self.start.picked):
            return self._onward(self)
        if thing in used:
            return self._without(len(used) - 1 - used[::-1].index(thing))
        if len(used) == 1 and word in self.start.next_picks:
            other = self.start._with(Picked(word, thing))
            if (onward := self._onward(other)).complete in self.tentative:
                return onward
            if other.needs_confirming or not other.complete:
                return other
        return self

    def pick(self, word: str) -> "Draft":
        """Pick a word from a list, or by typing it."""
        if word not in self.next_picks:
            return self
        return self._onward(self._with_word(word))

    def choose(self, option: Option) -> "Draft":
        """Narrow the draft to the moves that fit one of its `options`."""
        if option.word:
            left = [
                one._replace(
                    words=without_word(one.words, option.word), said=(*one.said, option.word)
                )
                for one in self._ready
                if one.words and option.word in one.words[0]
            ]
        else:
            left = [
                Candidate(one.move, (), (), False) for one in self._ready if one.move == option.move
            ]
        answers = (*self.answers, option.word)
        return evolve(self, candidates=left, answers=answers, previous=self) if left else self

    def whole(self, move: str) -> "Draft":
        """Return the finished draft of a legal move, with its things picked."""
        draft = self.start
        for step in next(one.picks for one in draft.candidates if one.move == move):
            for word in step:
                draft = draft._with_word(word)
        return draft.choose(Option("", move))

    @property
    def start(self) -> "Draft":
        """Return the empty draft that this one grew from."""
        return self.previous.start if self.previous else self

    # Narrowing

    @cached_property
    def _ready(self) -> list[Candidate]:
        """Return the candidates that need no more picks, without their shared leading words."""
        ready = [one for one in self.candidates if not one.picks]
        shared = 0
        for steps in zip(*(one.words for one in ready), strict=False):
            if len(steps[0]) > 1 or steps.count(steps[0]) < len(steps):
                break
            shared += 1
        if not shared:
            return ready
        said = tuple(word for (word,) in ready[0].words[:shared])
        return [Candidate(m, (), w[shared:], s, before + said) for m, _, w, s, before in ready]

    def _forced(self) -> "Draft | None":
        """Return the draft after the only possible pick, if all its moves are tentative."""
        is_forced = len(self.next_picks) == 1 and all(
            one.picks and one.move in self.tentative and not one.has_set for one in self.candidates
        )
        return self._with_word(*self.next_picks) if is_forced else None

    def _onward(self, draft: "Draft") -> "Draft":
        """Make the picks that are forced after a step from this draft, as part of that step."""
        while forced := draft._forced():
            draft = forced
        return draft if self in (draft, draft.previous) else evolve(draft, previous=self)

    def _with_word(self, word: str) -> "Draft":
        thing = self._unused(word)
        first = next(at for at, one in enumerate(self.things) if one.word == word)
        return self._with(Picked(word, first if thing is None else thing))

    def _with(self, pick: Picked) -> "Draft":
        word = pick.word
        left = [
            Candidate(move, without_word(picks, word), words, has_set)
            for move, picks, words, has_set, _ in self.candidates
            if picks and word in picks[0]
        ]
        return Draft(self.things, left, (*self.picked, pick), (), self, self.tentative)

    def _without(self, at: int) -> "Draft":
        """Take a pick back, with those after it unless they are of the same set."""
        before = self
        while len(before.picked) > at:
            assert before.previous
            before = before.previous
        draft = before
        for pick in self.picked[at + 1 :]:
            if not draft._goes_together(pick.word, self.picked[at].word):
                return before
            draft = draft._with(pick)
        return draft

    def _goes_together(self, word: str, other: str) -> bool:
        """Return whether a set that can come next has both words."""
        steps = (one.picks[0] for one in self.candidates if one.picks)
        return any(word in step and other in step and len(step) > 1 for step in steps)

    def _is_in_open_set(self, thing: int) -> bool:
        """Return whether the thing was picked for a set that could hold its word again."""
        draft, word = self, self.things[thing].word
        while draft.previous and thing in (pick.thing for pick in draft.picked):
            draft = draft.previous
        return any(one.picks and one.picks[0].count(word) > 1 for one in draft.candidates)

    def _unused(self, word: str) -> int | None:
        """Return the first thing for this word that can still be picked once more."""
        used = Counter(pick.thing for pick in self.picked)
        things = enumerate(self.things)
        return next((at for at, one in things if one.word == word and used[at] < one.times), None)


def _only_move(left: Sequence[Candidate]) -> str | None:
    return left[0].move if len(left) == 1 else None


def _read_moves(moves: Sequence[str], pickable: Collection[str]) -> list[Candidate]:
    split = split_moves(moves)
    stems = {its[:at] for its in split.values() for at, step in enumerate(its) if len(step) > 1}
    if long_picks := sorted((pick for pick in pickable if " " in pick), key=len, reverse=True):
        by_word: dict[str, list[str]] = {}
        for pick in long_picks:
            by_word.setdefault(last_word(pick), []).append(pick)
        named = {move: _with_long_picks(steps, by_word) for move, steps in split.items()}
    else:
        named = split
    parts = {
        step: (tuple(w for w in step if w in pickable), tuple(w for w in step if w not in pickable))
        for step in {step for steps in named.values() for step in steps}
    }
    return [
        Candidate(
            move,
            tuple([picks for step in steps if (picks := parts[step][0])]),
            tuple([words for step in steps if (words := parts[step][1])]),
            # A word that stands where another move has a set is a set of one.
            bool(stems) and any(split[move][:at] in stems for at in range(len(steps))),
        )
        for move, steps in named.items()
    ]


def _with_long_picks(steps: Steps, picks: Mapping[str, Sequence[str]]) -> Steps:
    """Replace each word with the first of its picks whose other words come just before it."""
    named, before = [], " "
    for step in steps:
        fitting = (
            next((p for p in picks.get(word, ()) if (before + word).endswith(f" {p}")), word)
            for word in step
        )
        named.append(tuple(fitting))
        before += "+".join(step) + " "
    return tuple(named)
