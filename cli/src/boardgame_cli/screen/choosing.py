"""A person's turn at the full screen: the draft, and what it offers to click."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise

from attrs import evolve

from boardgame.hosting.draft import Draft, Option, confirming_move, pickables, picked_at_first
from boardgame.hosting.hints import Hint
from boardgame.hosting.move_names import capital
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Move
from boardgame.hosting.set_draft import SetDraft
from boardgame.languages.language import Language
from boardgame.scene import Button, Card, Link, Spot, Thing
from boardgame_cli.screen.drawing import cards
from boardgame_cli.screen.drawing.frame import Frame, Line, Offer
from boardgame_cli.screen.drawing.sketch import Target, move_target

COMMIT, CANCEL = Target("commit", "\ncommit"), Target("cancel", "\ncancel")
LONG_STEP = 10  # how far a stepper's larger buttons go


def pick_target(thing: int) -> Target:
    """Return the target of a pickable thing. A newline keeps its name apart from any move."""
    return Target("pick", f"\n{thing}")


def is_of_a_pick(target: Target) -> bool:
    """Return whether a target stands for a pickable thing, whether or not it can be picked now."""
    return target.action in ("pick", "why") and target.move.startswith("\n")


class Choosing:
    """Collects a person's clicks until they make a move. `described` adds a move's words."""

    def __init__(
        self, frame: Frame, seat: int, language: Language, described: Callable[[Move], Move]
    ) -> None:
        position = frame.position
        self.seat, self.say, self.described = seat, language.say, described
        self.moves = {move.move: move for move in position.moves}
        self.some, self.asked, drawn = position.some, position.prompt, pickables(position.scene)
        tentative = {move.move for move in position.moves if move.tentative}
        self.draft = (
            SetDraft.of_some(self.some, drawn)
            if self.some
            else Draft.of(list(self.moves), drawn, tentative)
        )
        self.draft = self.draft.begin(picked_at_first(position.scene))
        self._confirming = confirming_move(position.scene)
        self.hint: Hint | None = None
        self._lit: Draft | None = None  # the draft of a move that is shown, and was not picked
        self._undrawn = range(len(drawn), len(self.draft.things))  # items that only the tray has
        self.number = 0  # the stepper's place among the draft's numbers
        self.words, self.prompts = position.words, position.prompts
        self._names_used = Counter(move.text.partition(": ")[0] for move in position.moves)
        things = [thing for thing in position.scene.walk() if thing.pick]
        undrawn = [self._say_words(self.draft.things[n].word) for n in self._undrawn]
        self._labels = [self._with_verb(thing, self._label(thing)) for thing in things] + undrawn
        self._names = [self._name(thing) for thing in things] + undrawn
        self._carried = [thing.move for thing in position.scene.walk() if thing.move in self.moves]
        scene = _with_targets(position.scene, count()) if things else position.scene
        self._frame = evolve(frame, position=evolve(position, scene=scene), explains=True)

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
        if target.action == "commit" or self._ends_lit_move(target):
            return draft.complete
        if target.action == "play":
            return target.move
        if target.action == "step":
            self.number = min(max(self.number + int(target.move), 0), len(draft.numbers) - 1)
            return None
        self.draft, self.number = self._after(target), 0
        is_longer = self.draft is not draft and self.draft.previous in (draft, draft.start)
        return self.draft.complete if is_longer and not self.draft.needs_confirming else None

    def light(self, move: str) -> Target | None:
        """Show a legal move on the table. Return what to point at, or else fill in its picks."""
        for draft in (self._base, self.draft.start):
            self.draft = draft
            if move_target(move) in self.frame().offers:
                return move_target(move)
        is_set = self.some or any(one.has_set for one in draft.candidates if one.move == move)
        self.draft = draft.whole(move)
        self._lit = None if is_set else self.draft
        return None

    def is_next(self, target: Target) -> bool:
        """Return whether a target is a thing that would add a pick to the draft."""
        is_pick = target.action == "pick" and not self._is_picked(int(target.move))
        return is_pick and self.draft.things[int(target.move)].word in self.draft.next_picks

    def attempt(self, target: Target) -> tuple[str, list[str]]:
        """Return what a press on a thing tried: its move, or else the picks that end with it."""
        if not is_of_a_pick(target):
            return target.move, []
        word = self.draft.things[int(target.move)].word
        return "", [*(pick.word for pick in self._base.picked), word]

    def words_on(self, target: Target) -> str:
        """Return all the words of the card that a target stands for, if it has a face."""
        things = (thing for thing in self._frame.position.scene.walk() if thing.move == target.move)
        card = next((one for one in things if isinstance(one, Card) and cards.reading(one)), None)
        return cards.in_full(card) if card else ""

    def frame(self) -> Frame:
        draft = self.draft
        lit = {
            n: thing.word for n, thing in enumerate(draft.things) if thing.word in draft.next_picks
        }
        picked = {pick.thing for pick in draft.picked}
        things = {
            pick_target(n): Offer(last_word(thing.word), self._labels[n])
            for n, thing in enumerate(draft.things)
            if n in picked or self._base.can_click(n)
        }
        for n in picked.intersection(self._undrawn):
            things[pick_target(n)] = things[pick_target(n)]._replace(text=f"✓ {self._labels[n]}")
        if not self.is_in_a_set:  # list new picks before those that can be taken back
            things = dict(sorted(things.items(), key=lambda item: int(item[0].move) in picked))
        left = {one.move for one in (draft.start if self._confirming else self._base).candidates}
        left.discard(self.commit.move)
        carried = {move_target(move): self._offer(move) for move in self._carried if move in left}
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
            hint=self.hint,
        )

    def meaning(self, target: Target) -> str:
        """Say what a click on the target would do: make a whole move, or add one more pick."""
        if target.action == "play":
            return self._text(target.move)
        if target.action not in ("pick", "answer") or self._ends_lit_move(target):
            return ""
        after = self._after(target)
        is_longer = after.previous is self._base
        if is_longer and after.complete and not after.needs_confirming:
            return self._text(after.complete)
        if target.action == "answer" or self.draft.complete or self._is_picked(int(target.move)):
            return ""  # the draft's own prompt matters more
        *picked, thing = (self._names[pick.thing] for pick in after.picked)
        if picked:
            return self.say("{picked}, and then {thing}", picked=picked, thing=thing)
        return capital(self.say("pick {thing}", thing=thing))

    def stepper(self) -> Target | None:
        numbers = self.draft.numbers
        return Target("answer", numbers[self.number]) if numbers else None

    def step_to(self, number: str) -> bool:
        """Set the stepper to the first number that begins with these digits, if there is one."""
        fitting = [at for at, word in enumerate(self.draft.numbers) if word.startswith(number)]
        self.number = fitting[0] if fitting else self.number
        return bool(fitting)

    @property
    def _base(self) -> Draft:
        """The draft that a pick adds to. A move that is only shown is in nobody's way."""
        return self.draft.start if self.draft is self._lit else self.draft

    def _ends_lit_move(self, target: Target) -> bool:
        last = [pick_target(pick.thing) for pick in self.draft.picked[-1:]]
        return self.draft is self._lit and target in last

    def _is_picked(self, thing: int) -> bool:
        return any(pick.thing == thing for pick in self.draft.picked)

    def _after(self, target: Target) -> Draft:
        if target.action == "pick":
            return self._base.click(int(target.move))
        return self.draft.start if target == CANCEL else self.draft.choose(Option(target.move))

    def _options(self) -> Iterator[tuple[Target, Offer]]:
        draft = self.draft
        numbers = set(draft.numbers)
        if value := self.stepper():
            steps = [1, LONG_STEP] if len(numbers) > 2 * LONG_STEP else [1]
            yield from (_step(-step, draft.numbers) for step in reversed(steps))
            yield value, Offer(value.move, capital(self._say_words(*draft.stem, value.move)))
            yield from (_step(step, draft.numbers) for step in steps)
        for word, move in draft.options:
            if not word and move:
                yield move_target(move), self._rest(move)
            elif word not in numbers:
                text = self._rest(move).text if move else f"{capital(self._say_words(word))}…"
                yield Target("answer", word), Offer(word, text)

    def _offer(self, move: str) -> Offer:
        """Offer a whole move. Its button leaves out the detail, unless that tells it apart."""
        text = self.moves[move].text
        name = text.partition(": ")[0]
        return Offer(move, name if self._names_used[name] == 1 else text)

    def _rest(self, move: str) -> Offer:
        """Offer a move, or after picks only its remaining words, such as "Queen"."""
        draft = self.draft
        one = next(one for one in draft.candidates if one.move == move)
        steps = one.words[len(draft.stem) - len(one.said) :] if draft.picked else ()
        words = (", ".join(map(self._say_words, step)) for step in steps)
        return Offer(move, capital(" ".join(words))) if steps else self._offer(move)

    def _ends(self) -> Iterator[tuple[Target, Offer]]:
        if self.draft.complete:
            words = self.say("Confirm (c)")
            if self.commit != COMMIT and self.draft.complete in self.moves:
                words = f"{self.moves[self.draft.complete].text} (c)"
            yield self.commit, Offer("", words)
        if self.draft.previous and self.commit == COMMIT:
            yield CANCEL, Offer("", self.say("Cancel (Esc)"))

    def _prompt(self) -> str:
        draft, seat = self.draft, self.seat
        picked = [self._names[pick.thing] for pick in draft.picked]
        if draft.complete:
            move = self._set(picked) if self.some else self._text(draft.complete)
            return self.say("{seat:name}: {move}?", seat=seat, move=move)
        asked = next((self.prompts[w] for w in draft.lead_in[::-1] if w in self.prompts), "")
        is_under_way = draft.answers or (draft.previous and draft.next_picks and not self.some)
        if asked := asked or ("" if is_under_way else self.asked):
            return self.say("{seat:name}: {words}", seat=seat, words=asked)
        if picked and not draft.next_picks and self._are_options_described():
            return self.say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)
        if picked and not draft.answers:
            return self.say("{seat:name}: {picked}, and then?", seat=seat, picked=picked)
        if draft.next_picks:
            return self.say("{seat:name}: click to pick, or use the arrows and Enter.", seat=seat)
        if draft.stem and any(option.word for option in draft.options):
            words = capital(self._say_words(*draft.stem))
            return self.say("{seat:name}: {words}…", seat=seat, words=words)
        if len(self.moves) == 1:
            only = self._text(*self.moves)
            return self.say("{seat:name}: {move}. Click, or press Enter.", seat=seat, move=only)
        return self.say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)

    def _set(self, names: Sequence[str]) -> str:
        assert self.some
        if not names:
            return self._text(self.some.move([]))
        return f"{capital(self._say_words(self.some.verb))} {', '.join(names)}"

    def _are_options_described(self) -> bool:
        """Return whether the game has words for each option, which say more than the picks."""
        return all(
            not word and move and self.moves[move].effect for word, move in self.draft.options
        )

    def _with_verb(self, thing: Thing, label: str) -> str:
        """Put a pick's other words before its label, so that "play" and "buy" are told apart."""
        *before, _ = str(thing.pick).split(" ")
        return label if self.some or not before else f"{self._say_words(*before)} {label}"

    def _text(self, move: str) -> str:
        return self.described(self.moves[move]).text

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


def _step(by: int, numbers: Sequence[str]) -> tuple[Target, Offer]:
    """Make a stepper's button. It shows the amount added, or only signs if the gaps vary."""
    gaps = {int(b) - int(a) for a, b in pairwise(numbers)}
    signs = ("+" if by > 0 else "-") * min(abs(by), 2)
    label = f"{by * min(gaps):+}" if len(gaps) == 1 else signs
    return Target("step", str(by)), Offer("", label)


def _with_targets(thing: Thing, numbers: Iterator[int]) -> Thing:
    """Return the scene with each pickable thing's move set to the name of its target."""
    if thing.pick:
        thing = evolve(thing, move=pick_target(next(numbers)).move)
    inside = thing._inside()
    return thing._holding([_with_targets(inner, numbers) for inner in inside]) if inside else thing
