"""The facts that a game declares about itself."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from inspect import cleandoc
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from attrs import evolve, field, frozen, has

from boardgame.errors import InputError, PluginError
from boardgame.game.copying import clone
from boardgame.game.questions import DONE
from boardgame.game.rules import Script, check_methods, is_written, takes_arguments
from boardgame.inputs.encodings import decode
from boardgame.inputs.values import is_list, quote, whole
from boardgame.words import Phrase, Words

if TYPE_CHECKING:
    from boardgame.scene import Thing

MOST_RULES_BYTES = 1_000_000
MOST_COUNTS_TRIED = 16
PARTS = ("turn_order", "dice", "scoring")
WHO_STARTS = Phrase("Who starts?")


def _whole_numbers(numbers: Any) -> Any:
    return tuple(map(whole, numbers)) if is_list(numbers) else numbers


@frozen
class NoSettings:
    """The setup of a game that has none."""


@frozen(kw_only=True)
class Game:
    """A game, as a plugin offers it through `boardgame_games`. See docs/reference/api.md."""

    name: str
    title: str
    players: tuple[int, int] = field(converter=_whole_numbers)
    rules: type[Any]
    setup: type[Any] = NoSettings
    version: str = ""  # by default the plugin's

    # Files
    defaults: Path | None = None
    presets: Path | None = None
    assets: Path | None = None

    # Words
    summary: str = ""
    rules_text: str | Path = ""
    who_starts: str = WHO_STARTS.template  # empty if the rules decide, and nobody is asked
    score_labels: tuple[str, ...] = ()
    score_formats: tuple[str, ...] = ()
    move_words: tuple[str, ...] = ()

    # Screens. Each function gets a seat's view, and so can show nothing else.
    draw: "Callable[[Any, int | None], Thing] | None" = None
    describe: Callable[[Any, int, str], Words | None] | None = None
    refusal: Callable[[Any, int, str], Words | None] | None = None
    where: Callable[[Any, int | None], Sequence[Words]] | None = None
    once_public: bool = False

    # Play
    turn_order: str = "clockwise"
    scoring: str = "highest"
    fixed: tuple[str, ...] = ()  # the parts that make no sense to change in this game
    last_one_wins: bool = True
    rivals: bool = False  # says that players compete, though the last one left does not win
    teams: Callable[[Any, int], Sequence[Sequence[int]] | None] | None = None
    stand_in: bool = False

    # Bots and learning
    reward: Literal["win", "score"] = "win"
    estimate: Callable[[Any, int], float] | None = None
    horizon: int = field(default=200, converter=whole)
    alike: Callable[[Any, int, str], object] | None = None
    all_moves: Callable[[Any, int], Sequence[str]] | None = None
    observe: Callable[[Any, int], Sequence[float]] | None = None
    observation_bounds: Callable[[Any, int], Sequence[tuple[float, float]]] | None = None

    # For `check`
    not_secret: tuple[str, ...] = ()

    # Other versions of the game
    upgrade: Callable[[Any], Any] | None = None  # brings a stored record's header up to date
    base: "Game | None" = field(default=None, repr=False)  # the game that this is a variant of
    module: str = field(default="", repr=False)  # where `variant` was called

    def variant(self, *, name: str, title: str, **changes: Any) -> "Game":
        """Return a new game with these arguments changed.

        It keeps this one's bots, presets, pictures and translations.
        """
        if name in (game.name for game in self.lineage):
            raise PluginError('A variant of "{name}" needs a name of its own.', name=name)
        fresh: dict[str, Any] = {"version": "", "upgrade": None}
        fresh["module"] = sys._getframe(1).f_globals.get("__name__", "")
        if changes.get("scoring", self.scoring) != self.scoring:
            fresh["estimate"] = None
        return evolve(self, name=name, title=title, base=self, **fresh | changes)

    @property
    def lineage(self) -> "tuple[Game, ...]":
        """This game, the one that it is a variant of, and so on."""
        return (self, *self.base.lineage) if self.base else (self,)

    @property
    def package(self) -> str:
        """The import name of the package that holds the game's own words."""
        return (self.module or self.rules.__module__).partition(".")[0]

    @property
    def usual_parts(self) -> dict[str, str]:
        """The names of the parts that the game is played with, unless house rules name others."""
        return {"turn_order": self.turn_order, "dice": "fair", "scoring": self.scoring}

    @cached_property
    def writes_view(self) -> bool:
        return is_written(self.rules, "view")

    @cached_property
    def can_imagine(self) -> bool:
        """Whether bots can try moves in a sandbox."""
        return is_written(self.rules, "imagine") or not self.writes_view

    @cached_property
    def is_script(self) -> bool:
        return issubclass(self.rules, Script)

    @property
    def translated_words(self) -> tuple[str, ...]:
        """The words of moves that a catalogue translates: the game's, and the engine's own."""
        return (*self.move_words, DONE) if self.is_script else self.move_words

    def nearest_count(self, players: int, setup: Any = None) -> int:
        """Return the number of players nearest to this that the game and a setup's teams allow."""
        fewest, most = self.players
        nearest = min(max(players, fewest), most)
        counts = (nearest + way * away for away in range(MOST_COUNTS_TRIED) for way in (1, -1))
        return next((n for n in counts if fewest <= n <= most and self._suits(setup, n)), nearest)

    def _suits(self, setup: Any, seats: int) -> bool:
        """Whether so many players can be put in the teams of a setup."""
        try:
            if self.teams and setup is not None:
                self.teams(clone(setup), seats)
        except InputError:
            return False
        return True

    def read_rules(self) -> str:
        """Return the rules for players: `rules_text`, or else the docstring of the rules' class.

        A variant with no text of its own has its class's docstring, and then its base's rules.
        """
        if (base := self.base) and self.rules_text == base.rules_text:
            own = "" if self.rules is base.rules else cleandoc(self.rules.__doc__ or "")
            return f"{own}\n\n{base.read_rules()}".strip()
        if isinstance(self.rules_text, str):
            return self.rules_text or cleandoc(self.rules.__doc__ or "")
        try:
            with self.rules_text.open("rb") as file:
                data = file.read(MOST_RULES_BYTES + 1)
        except OSError as error:
            raise PluginError(
                "its rules cannot be read ({cause}). Ship that file in the package, as UTF-8.",
                cause=str(error),
            ).blame(self.name) from error
        if len(data) > MOST_RULES_BYTES:
            raise PluginError("its rules are over the limit of 1 MB. Shorten them.").blame(
                self.name
            )
        return re.sub(r"\r\n?", "\n", decode(data))

    def score_label(self, part: int) -> Phrase:
        """Return the name of one part of the score."""
        if part < len(self.score_labels):
            return Phrase(self.score_labels[part].replace("{", "{{").replace("}", "}}"))
        return Phrase("Tie-break {number}", number=part) if part else Phrase("Score")


_FUNCTIONS = {
    "draw": ("view", "seat"),
    "describe": ("view", "seat", "move"),
    "refusal": ("view", "seat", "move"),
    "where": ("view", "seat"),
    "alike": ("view", "seat", "move"),
    "estimate": ("state", "seat"),
    "teams": ("setup", "seats"),
    "all_moves": ("setup", "seats"),
    "observe": ("view", "seat"),
    "observation_bounds": ("setup", "seats"),
    "upgrade": ("header",),
}


def check_game(game: Game) -> None:
    """Refuse a declaration that no match could be started from."""
    if not re.fullmatch(r"\w[\w.-]*", game.name):
        raise PluginError(
            'the game\'s name "{name}" cannot be typed. Use letters, digits, "-" and "_".',
            name=game.name,
        )
    match game.players:
        case (int(fewest), int(most)) if 1 <= fewest <= most:
            pass
        case _:
            raise PluginError(
                "Game(players={players}) is not a range. Give the fewest and the most, as (2, 4).",
                players=repr(game.players),
            )
    if not (isinstance(game.setup, type) and has(game.setup)):
        raise PluginError("Game(setup=...) is not an attrs class. Put @attrs.frozen on the class.")
    if not isinstance(game.rules, type):
        raise PluginError("Game(rules=...) is not a class. Give the class, not an object of it.")
    if game.reward not in ("win", "score"):
        raise PluginError('Game(reward=...) must be "win" or "score".')
    if not (is_list(game.fixed) and all(part in PARTS for part in game.fixed)):
        raise PluginError("Game(fixed=...) takes a tuple of these: {parts}.", parts=PARTS)
    _check_words(game)
    for name, arguments in _FUNCTIONS.items():
        function = getattr(game, name)
        if function is not None and not takes_arguments(function, len(arguments)):
            raise PluginError(
                "Game({name}=...) must be a function of ({arguments}). Give it those arguments.",
                name=name,
                arguments=arguments,
            )
    check_methods(game.rules)


def _check_words(game: Game) -> None:
    texts = [(name, getattr(game, name)) for name in ("title", "summary", "who_starts")]
    for name in ("score_labels", "score_formats", "move_words"):
        if isinstance(given := getattr(game, name), str):
            raise PluginError(
                'Game({name}=...) is one string. Give a tuple of them, as ("first",).', name=name
            )
        texts += [(name, text) for text in given] if is_list(given) else []
    for name, text in texts:
        if not isinstance(text, str | Phrase):
            raise PluginError(
                "Game({name}=...) has {text} in place of words. Give a string.",
                name=name,
                text=quote(text),
            )
