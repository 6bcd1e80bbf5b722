"""A move as people read it, where the game does not describe it: "Pass 6♣, 9♣" for `pass 6C+9C`."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Some
from boardgame.languages.language import Language
from boardgame.scene import Button, Card, Link, Panel, Spot, Thing


class MoveNames:
    """Names each word of a move as a worded scene shows the thing that stands for it."""

    def __init__(self, scene: Thing, language: Language) -> None:
        self._scene, self._language = scene, language

    def name(self, move: str) -> str:
        names = self._names
        if (whole := names.get(("button", move))) is not None:
            return whole
        words = move.split(" ")
        said = [
            self._word(word, " ".join(words[max(at - 1, 0) : at])) for at, word in enumerate(words)
        ]
        is_verb = len(words) == 1 and move.isalpha() and move.islower()
        if (drawn := names.get(("move", move))) and not is_verb and "+" not in words[-1]:
            said.pop()
            while len(said) > 1 and said[-1] in drawn.split():  # "7 × 6" is both words of "bid 7 6"
                said.pop()
            said.append(drawn)
        return capital(" ".join(said))

    def _word(self, word: str, before: str) -> str:
        names, translate = self._names, self._language.move
        items = word.removesuffix("+").split("+")
        found = [
            names.get(("pick", f"{before} {one}")) or names.get(("pick", one)) for one in items
        ]
        if not all(items) or (word.endswith("+") and not (before and len(items) == 1)):
            return translate(word)  # a plus sign that joins no set
        return ", ".join(name or translate(one) for name, one in zip(found, items, strict=True))

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        """The names that tell their things apart, by each thing's move or pick."""
        named = dict(self._named_things())
        meanings = {(kind, name, last_word(words)) for (kind, words), name in named.items()}
        uses = Counter((kind, name) for kind, name, _ in meanings)
        return {key: name for key, name in named.items() if uses[key[0], name] == 1}

    def _named_things(self) -> Iterator[tuple[tuple[str, str], str]]:
        for thing in self._scene.walk():
            if (thing.move or thing.pick) and (name := " ".join(_name_of(thing).split())):
                if thing.pick:
                    yield ("pick", thing.pick), name
                if thing.move:
                    is_whole = isinstance(thing, Button) and any(map(str.isalpha, name))
                    yield ("button" if is_whole else "move", thing.move), name


def _name_of(thing: Thing) -> str:
    if isinstance(thing, Card):
        return str(thing.title or thing.text or "")
    if isinstance(thing, Button | Panel):
        return str(thing.text)
    return str(thing.label) if isinstance(thing, Spot | Link) else ""


def capital(text: str) -> str:
    """Begin a text with a capital, unless its first word is a name such as "g7"."""
    first = text.partition(" ")[0]
    return text if any(map(str.isdigit, first)) else text[:1].upper() + text[1:]


def plain_prompt(some: Some | None, language: Language) -> str:
    """Say how many items to pick, for a script that gives no prompt."""
    if not some:
        return ""
    say, verb = language.say, language.move(some.verb).capitalize()
    if some.fewest == some.most:
        return say("{verb}: choose {most}", verb=verb, most=some.most)
    return say("{verb}: choose {fewest} to {most}", verb=verb, fewest=some.fewest, most=some.most)
