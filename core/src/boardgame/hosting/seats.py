"""Seats: their names, colours and letters, the speed of their bots, and who starts a rematch."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count
from operator import index
from string import ascii_uppercase, digits

from boardgame.engine import Engine
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.play import kinds
from boardgame.play.kinds import HUMAN
from boardgame.play.lookalikes import looks_taken
from boardgame.words import Phrase, bare

BOT_NAMES = ("Astro", "Bip", "Chip", "Dino", "Eco", "Flip", "Giga", "Hexa")
COLOURS = {  # by the name that records keep
    "red": Phrase("red"),
    "green": Phrase("green"),
    "yellow": Phrase("yellow"),
    "blue": Phrase("blue"),
    "purple": Phrase("purple"),
    "cyan": Phrase("cyan"),
    "orange": Phrase("orange"),
    "pink": Phrase("pink"),
}
BOT_SECONDS = 0.9  # the least time that a bot's move takes, so that people can follow it
PACES = {  # each with its label, and its multiple of BOT_SECONDS
    "slow": (Phrase("slow"), 2.0),
    "normal": (Phrase("normal"), 1.0),
    "fast": (Phrase("fast"), 1 / 3),
    "instant": (Phrase("instant"), 0.0),
}
_FAMILIES = (
    ("red", "orange", "pink"),
    ("blue", "cyan", "purple"),
    ("green", "yellow"),
    ("purple", "pink"),
)


def is_person(engine: Engine, game: str, kind: str) -> bool:
    """Return whether a person plays this kind: `HUMAN`, or a plugin's kind with no `choose`."""
    return kinds.is_person(engine.registry, game, kind)


def free_name(kind: str, seat: int, taken: Sequence[str]) -> str:
    """Return an unused name for an unnamed player. It is the same in every run."""
    pool, stem = ((), "Player") if kind == HUMAN else (BOT_NAMES, "Bot")
    names = chain(pool, (f"{stem} {number}" for number in count(index(seat) + 1)))
    return next(name for name in names if not looks_taken(name, taken))


def free_colours(taken: Sequence[str], team: int | None = None) -> list[str]:
    """Return the colours that nobody has, or if all are taken, those least used.

    Those of the `team`'s family come first, so that partners look related.
    """
    uses = Counter(taken)
    fewest = min(uses[colour] for colour in COLOURS)
    family = () if team is None else _FAMILIES[team % len(_FAMILIES)]
    return [c for c in dict.fromkeys([*family, *COLOURS]) if uses[c] == fewest]


def rematch_starter(match: Match) -> int:
    """Return who starts the next match: the seat after this one's starter, in turn order."""
    ring = list(dict.fromkeys(match.plan.ring))
    return ring[(ring.index(match.plan.first) + 1) % len(ring)]


def shown_name(name: str, language: Language) -> str:
    """Translate a default name such as "Player 1", which records always keep in English."""
    unnamed = re.fullmatch(r"Player (\d+)", name)
    return language.say("Player {number}", number=unnamed[1]) if unnamed else name


def seat_colours(teams: Iterable[int | None]) -> list[str]:
    """Return a default colour for each seat, given its team. Partners get related colours."""
    colours: list[str] = []
    for team in teams:
        colours.append(free_colours(colours, team)[0])
    return colours


def seat_letters(names: Sequence[str]) -> list[str]:
    """Give each seat its initial, or another letter if that is taken, to tell them apart."""
    plain = [bare(name).upper() for name in names]
    initials = [name[:1] for name in plain]
    letters: list[str] = []
    for name in plain:
        others = (c for c in name + ascii_uppercase + digits if c not in initials)
        usable = (c for c in (*name[:1], *others) if c in ascii_uppercase and c not in letters)
        letters.append(next(usable, "#"))
    return letters
