"""Noticing a card whose pick names no verb, so that a click on it may make an unmeant move."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boardgame.scene import Card, Hand, Thing


class DoubtfulPicks:
    def __init__(self) -> None:
        self._verbs: dict[str, dict[str, None]] = defaultdict(dict)  # by word, in order
        self._elsewhere: dict[str, set[str]] = {}  # by doubtful word: the verbs of other cards

    def note(self, scene: Thing, moves: Sequence[str]) -> None:
        """A pick is doubtful if it fits two verbs, or a move that a card outside the hand makes."""
        cards = [thing for thing in scene.walk() if isinstance(thing, Card)]
        held = {id(one) for hand in scene.walk() if isinstance(hand, Hand) for one in hand.walk()}
        outside = {
            text for card in cards if id(card) not in held for text in (card.pick, card.move)
        }
        verbs: dict[str, list[str]] = defaultdict(list)
        claimed = {thing.pick for thing in scene.walk()}  # a bare pick cannot make these moves
        for verb, *words in (move.split(" ") for move in moves if move not in claimed):
            if len(words) == 1:
                verbs[words[0]].append(verb)
        for card in cards:
            if (word := str(card.pick)) in verbs:
                self._verbs[word] |= dict.fromkeys(verbs[word])
                taken = {verb for verb in verbs[word] if f"{verb} {word}" in outside}
                if len(verbs[word]) > 1 or (id(card) in held and (taken or word in outside)):
                    self._elsewhere.setdefault(word, set()).update(taken)

    def notes(self) -> Iterator[str]:
        for word in sorted(self._elsewhere, key=lambda word: -len(self._verbs[word]))[:1]:
            moves = " or ".join(f'"{verb} {word}"' for verb in self._verbs[word])
            own = [verb for verb in self._verbs[word] if verb not in self._elsewhere[word]]
            verb = own[0] if own and "play" not in own else "play"
            yield (
                f'A click on a card with pick="{word}" can make the move {moves}, wherever the '
                f'card lies. If it should have one meaning, name its verb: pick="{verb} {word}".'
            )
