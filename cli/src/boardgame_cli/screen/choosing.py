"""A person's turn at the full screen: the draft, and what it offers to click."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise

from attrs import evolve

from boardgame.hosting.draft import Draft, Option, confirming_move, pickables, picked_at_first
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Move
from boardgame.hosting.set_draft import SetDraft
from boardgame.languages.language import Language
from boardgame.scene import Button, Card, Link, Spot, Thing
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.sketch import Target, move_target

COMMIT, CANCEL = Target("commit", "\ncommit"), Target("cancel", "\ncancel")
LONG_STEP = 10  # how far a stepper's larger buttons go


def pick_target(thing: int) -> Target:
    """Return the target of a pickable thing. A newline keeps its name apart from any move."""
    return Target("pick", f"\n{thing}")


class Choosing:
    """Collects a person's clicks until they make a move. `described` adds a move's effect."""

    def __init__(
        self, frame: Frame, seat: int, language: Language, described: Callable[[Move], Move]
    ) -> None:
        position = frame.position
        self.seat, self.say, self.described = seat, language.say, described
        self.moves = {move.move: move for move in position.moves}
        self.some, self.asked, drawn = position.some, position.prompt, pickables(position.scene)
        self.draft = (
            SetDraft.of_some(self.some, drawn) if self.some else Draft.of(list(self.moves), drawn)
        )
        self.draft = self.draft.begin(picked_at_first(position.scene))
        self._confirming = confirming_move(position.scene)
        self._undrawn = range(len(drawn), len(self.draft.things))  # items that only the tray has
        self.number = 0  # the stepper's place among the draft's numbers
        self.words = position.words
        things = [thing for thing in position.scene.walk() if thing.pick]
        undrawn = [self._say_words(self.draft.things[n].word) for n in self._undrawn]
        self._labels = [self._with_verb(thing, self._label(thing)) for thing in things] + undrawn
        self._names = [self._name(thing) for thing in things] + undrawn
        self._carried = [thing.move for thing in position.scene.walk() if thing.move in self.moves]
        scene = _with_targets(position.scene, count()) if things else position.scene
        self._frame = evolve(frame, position=evolve(position, scene=scene))

    @property
    def is_in_a_set(self) -> bool:
        return any(one.has_set for one in self.draft.candidates)

    @property
    def commit(self) -> Target:
        """Return the target that confirms the draft: the scene's own button, if it has one."""
        is_drawn = self._confirming and self.draft.picked
        return Target("commit", str(self._confirming)) if is_drawn else COMMIT

    def take(self, target: Target) -> str | None:
        """Apply a click to the draft. Return the move to play, if the draft is now complete."""
        draft = self.draft
        if target.action in ("commit", "play"):
            return draft.complete if target.action == "commit" else target.move
        if target.action == "step":
            self.number = min(max(self.number + int(target.move), 0), len(draft.numbers) - 1)
            return None
        self.draft, self.number = self._after(target), 0
        is_longer = self.draft.previous is draft or self.draft.previous is draft.start
        return self.draft.complete if is_longer and not self.draft.needs_confirming else None

    def frame(self) -> Frame:
        draft = self.draft
        lit = {
            n: thing.word for n, thing in enumerate(draft.things) if thing.word in draft.next_picks
        }
        picked = {pick.thing for pick in draft.picked}
        things = {
            pick_target(n): Move(last_word(thing.word), self._labels[n], "")
            for n, thing in enumerate(draft.things)
            if draft.can_click(n)
        }
        for n in picked.intersection(self._undrawn):
            things[pick_target(n)] = things[pick_target(n)]._replace(label=f"✓ {self._labels[n]}")
        if not self.is_in_a_set:  # list new picks before those that can be taken back
            things = dict(sorted(things.items(), key=lambda item: int(item[0].move) in picked))
        left = {one.move for one in (draft.start if self._confirming else draft).candidates}
        left.discard(self.commit.move)
        carried = {move_target(move): self.moves[move] for move in self._carried if move in left}
        options, ends = dict(self._options()), dict(self._ends())
        # The list has one thing for each word, and one that is not yet picked if there is any.
        listed = {lit[n]: pick_target(n) for n in sorted(lit, key=lambda n: n not in picked)}
        drawn = dict.fromkeys(word for n, word in lit.items() if n not in self._undrawn)
        undrawn = [pick_target(n) for n in self._undrawn if n in lit or n in picked]
        return evolve(
            self._frame,
            offers=things | options | carried | ends,
            tray=[*ends, *options, *undrawn, *(listed[word] for word in drawn)],
            picked=frozenset(map(pick_target, picked)),
            quiet=frozenset(things.keys() - map(pick_target, [*lit, *picked])),
            prompt=Line(self._prompt(), self.seat),
        )

    def meaning(self, target: Target) -> str:
        """Say what a click on the target would do: make a whole move, or add one more pick."""
        if target.action == "play":
            return self._effect(target.move)
        if target.action not in ("pick", "answer"):
            return ""
        after = self._after(target)
        is_longer = after.previous is self.draft
        if is_longer and after.complete and not after.needs_confirming:
            return self._effect(after.complete)
        if target.action == "answer" or self.draft.complete or self._is_picked(int(target.move)):
            return ""  # the draft's own prompt matters more
        *picked, thing = (self._names[pick.thing] for pick in after.picked)
        if picked:
            return self.say("{picked}, and then {thing}", picked=picked, thing=thing)
        return self.say("pick {thing}", thing=thing)

    def stepper(self) -> Target | None:
        numbers = self.draft.numbers
        return Target("answer", numbers[self.number]) if numbers else None

    def step_to(self, number: str) -> bool:
        """Set the stepper to the first number that begins with these digits, if there is one."""
        fitting = [at for at, word in enumerate(self.draft.numbers) if word.startswith(number)]
        self.number = fitting[0] if fitting else self.number
        return bool(fitting)

    def _is_picked(self, thing: int) -> bool:
        return any(pick.thing == thing for pick in self.draft.picked)

    def _after(self, target: Target) -> Draft:
        if target.action == "pick":
            return self.draft.click(int(target.move))
        return self.draft.start if target == CANCEL else self.draft.choose(Option(target.move))

    def _options(self) -> Iterator[tuple[Target, Move]]:
        draft = self.draft
        numbers = set(draft.numbers)
        if value := self.stepper():
            steps = [1, LONG_STEP] if len(numbers) > 2 * LONG_STEP else [1]
            yield from (_step(-step, draft.numbers) for step in reversed(steps))
            yield value, Move(value.move, self._say_words(*draft.stem, value.move), "")
            yield from (_step(step, draft.numbers) for step in steps)
        for word, move in draft.options:
            if not word and move:
                yield move_target(move), Move(move, self._rest(move), "")
            elif word not in numbers:
                label = self._say_words(word) + ("" if move else "…")
                whole = self.moves[move].label if move and not draft.stem else label
                yield Target("answer", word), Move(word, whole, "")

    def _rest(self, move: str) -> str:
        """Return a move's label, or after picks only its remaining words, such as "queen"."""
        draft = self.draft
        if not draft.picked:
            return self.moves[move].label
        one = next(one for one in draft.candidates if one.move == move)
        steps = one.words[len(draft.stem) - len(one.said) :]
        words = ("+".join(map(self._say_words, step)) for step in steps)
        return " ".join(words) or self.moves[move].label

    def _ends(self) -> Iterator[tuple[Target, Move]]:
        if self.draft.complete:
            yield self.commit, Move("", self.say("Confirm (c)"), "")
        if self.draft.previous and self.commit == COMMIT:
            yield CANCEL, Move("", self.say("Cancel (Esc)"), "")

    def _prompt(self) -> str:
        draft, seat = self.draft, self.seat
        picked = [self._names[pick.thing] for pick in draft.picked]
        if draft.complete:
            move = self._set(picked) if self.some else self._effect(draft.complete)
            return self.say("{seat:name}: {move}?", seat=seat, move=move)
        if self.asked and not (picked and draft.next_picks) and not draft.answers:
            return self.say("{seat:name}: {words}", seat=seat, words=self.asked)
        if picked and not draft.next_picks and self._are_options_described():
            return self.say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)
        if picked and not draft.answers:
            return self.say("{seat:name}: {picked}, and then?", seat=seat, picked=picked)
        if draft.next_picks:
            return self.say("{seat:name}: click to pick, or use the arrows and Enter.", seat=seat)
        if draft.stem and any(option.word for option in draft.options):
            return self.say("{seat:name}: {words}…", seat=seat, words=self._say_words(*draft.stem))
        if len(self.moves) == 1:
            only = self._effect(*self.moves)
            return self.say("{seat:name}: {move}. Click, or press Enter.", seat=seat, move=only)
        return self.say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)

    def _set(self, names: Sequence[str]) -> str:
        assert self.some
        return f"{self._say_words(self.some.verb)} {' '.join(names)}"

    def _are_options_described(self) -> bool:
        """Return whether the game has words for each option, which say more than the picks."""
        return all(
            not word and move and self.moves[move].effect for word, move in self.draft.options
        )

    def _with_verb(self, thing: Thing, label: str) -> str:
        """Put a pick's other words before its label, so that "play" and "buy" are told apart."""
        *before, _ = str(thing.pick).split(" ")
        return label if self.some or not before else f"{self._say_words(*before)} {label}"

    def _effect(self, move: str) -> str:
        return self.described(self.moves[move]).effect or self.moves[move].label

    def _label(self, thing: Thing) -> str:
        """Label a card or a button with its text, and any other thing with its pick's word."""
        title = isinstance(thing, Card) and thing.title
        written = title or (isinstance(thing, Card | Button) and thing.text)
        return str(written or self._say_words(last_word(str(thing.pick))))

    def _name(self, thing: Thing) -> str:
        """Name a thing for the prompt. A spot or a link uses its own label if it has one."""
        label = thing.label if isinstance(thing, Spot | Link) else ""
        return str(label or self._label(thing))

    def _say_words(self, *words: str) -> str:
        return " ".join(self.words.get(word, word) for word in words)


def _step(by: int, numbers: Sequence[str]) -> tuple[Target, Move]:
    """Make a stepper's button. It shows the amount added, or only signs if the gaps vary."""
    gaps = {int(b) - int(a) for a, b in pairwise(numbers)}
    signs = ("+" if by > 0 else "-") * min(abs(by), 2)
    label = f"{by * min(gaps):+}" if len(gaps) == 1 else signs
    return Target("step", str(by)), Move("", label, "")


def _with_targets(thing: Thing, numbers: Iterator[int]) -> Thing:
    """Return the scene with each pickable thing's move set to the name of its target."""
    if thing.pick:
        thing = evolve(thing, move=pick_target(next(numbers)).move)
    inside = thing._inside()
    return thing._holding([_with_targets(inner, numbers) for inner in inside]) if inside else thing
