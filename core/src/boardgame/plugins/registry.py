"""Looks parts up by name."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from boardgame.errors import InputError, PluginError
from boardgame.game import Game
from boardgame.plugins.loading import Extra, Plugin, broken_note
from boardgame.plugins.parts import (
    PART_KINDS,
    Command,
    DiceKind,
    Observer,
    PlayerKind,
    Scoring,
    TurnOrder,
)
from boardgame.words import Phrase, choices, clip

if TYPE_CHECKING:
    from boardgame.setups.layers import SetupLoader

Part = TypeVar("Part")

NO_GAMES = Phrase(
    "No game is installed. In the project's folder run `pip install ./plugins/*`, "
    "or write your own with `boardgame new NAME`."
)

_FILES = Phrase(" For one that is in a file of its own, add --plugin FILE.py.")
_NOUNS = {
    Game: Phrase("game"),
    TurnOrder: Phrase("turn order"),
    DiceKind: Phrase("kind of dice"),
    PlayerKind: Phrase("kind of player"),
    Scoring: Phrase("scoring"),
    Command: Phrase("command"),
}


class Registry:
    """The parts of all the plugins that loaded."""

    def __init__(
        self, plugins: list[Plugin], given: list[object] | None = None, extras: Sequence[Extra] = ()
    ) -> None:
        self.plugins = plugins
        self.given = given  # The modules given to `Engine`, or `None` for those installed.
        self.extras = extras  # The files and functions that were added afterwards.
        self._settings: dict[str, SetupLoader] = {}
        self._lineages: dict[str | None, list[str | None]] = {}

    def adding(self, extra: Extra) -> "Registry":
        """Return a registry with one more plugin. Refuse a part whose name is taken."""
        plugin = extra.load()
        owners = {_identity(part): one.name for one in self.plugins for part in one.parts}
        for part in plugin.parts:
            if not isinstance(part, Observer) and _identity(part) in owners:
                raise PluginError(
                    'it offers the {noun} "{name}", and so does {other}. Give it another name.',
                    noun=next(noun for kind, noun in _NOUNS.items() if isinstance(part, kind)),
                    name=part.name,
                    other=owners[_identity(part)],
                ).blame(plugin.name)
        return Registry([*self.plugins, plugin], self.given, [*self.extras, extra])

    def games(self) -> list[Game]:
        return sorted((game for game, _ in self.offers(Game)), key=lambda game: game.name)

    def game(self, name: str) -> Game:
        return self.find(Game, name)[0]

    def settings(self, game: str) -> "SetupLoader":
        """Return the loader of a game's setups."""
        from boardgame.setups.layers import SetupLoader

        found = self.find(Game, game)
        if game not in self._settings:
            self._settings[game] = SetupLoader(*found, partial(self.chosen_part, found[0]))
        return self._settings[game]

    def chosen_part(self, game: Game, part: str, name: str) -> Any:
        """Return the part that is named for a new match. Refuse one that the game has fixed."""
        usual = game.usual_parts[part]
        if part in game.fixed and name != usual:
            raise InputError(
                'In {game} the {noun} cannot be changed to "{name}". Choose from: {names}.',
                game=game.title,
                noun=_NOUNS[PART_KINDS[part]],
                name=clip(name),
                names=[usual],
            )
        return self.find(PART_KINDS[part], name, game.name)[0]

    def lineage(self, game: str | None) -> list[str | None]:
        """List the values of a part's `game` that suit this game, the closest first."""
        if game not in self._lineages:
            names: list[str | None] = [one.name for one in self.ancestry(game)]
            self._lineages[game] = [*(names or [game]), None]
        return self._lineages[game]

    def ancestry(self, name: str | None) -> list[Game]:
        """List a game, its bases, and then the games whose rules and views it inherits."""
        games = [part for one in self.plugins for part in one.parts if isinstance(part, Game)]
        if not (game := next((one for one in games if one.name == name), None)):
            return []
        rules = game.lineage[-1].rules
        view = getattr(rules, "view", None)  # A game's bots can read only that game's view.
        parents = [kind for kind in rules.__mro__[1:] if getattr(kind, "view", None) is view]
        inherited = [one for kind in parents for one in games if one.rules is kind]
        return [
            *game.lineage,
            *(one for one in inherited if not (one.base and one.base.rules is one.rules)),
        ]

    def offers(self, kind: type[Part], game: str | None = None) -> list[tuple[Part, str]]:
        """List each part of a kind that this game can use, with the name of its plugin."""
        suiting = self.lineage(game)
        return [
            (part, plugin.name)
            for plugin in self.plugins
            for part in plugin.parts
            if isinstance(part, kind) and getattr(part, "game", None) in suiting
        ]

    def names(self, kind: type[Any], game: str | None = None) -> list[str]:
        return sorted({part.name for part, _ in self.offers(kind, game)})

    def find(self, kind: type[Part], name: str, game: str | None = None) -> tuple[Part, str]:
        """Return the named part and its plugin. The game's own goes before a general one."""
        offers: list[tuple[Any, str]] = self.offers(kind, game)
        named = [offer for offer in offers if offer[0].name == name]
        owners = [getattr(part, "game", None) for part, _ in named]
        closest = min(owners, key=self.lineage(game).index, default=None)
        named = [offer for offer, owner in zip(named, owners, strict=True) if owner == closest]
        if len(named) > 1:
            raise PluginError(
                'The {noun} "{name}" is offered by more than one plugin: {plugins}. '
                "Uninstall one of them.",
                noun=_NOUNS[kind],
                name=name,
                plugins=[plugin for _, plugin in named],
            )
        if not named:
            raise self._missing(kind, name, game)
        return named[0]

    def _missing(self, kind: type, name: str, game: str | None) -> Exception:
        for plugin in self.plugins:
            if plugin.failure and kind is Game and name in (plugin.entry, plugin.name):
                return plugin.failure
        names = self.names(kind, game)
        broken = [plugin.name for plugin in self.plugins if plugin.failure]
        failures = [plugin.failure.phrase for plugin in self.plugins if plugin.failure]
        if self.given is not None and (kind is Game or failures):
            return InputError(
                'No {noun} "{name}". {choices} Engine(plugins=[...]) has only the plugins in its '
                "list: add the module that offers it.{failures:lines}",
                noun=_NOUNS[kind],
                name=clip(name),
                choices=choices(name, names) if names else Phrase("No plugin here offers one."),
                failures=[Phrase(" Failed to load: {names}.", names=broken), *failures]
                if failures
                else [],
            )
        return InputError(
            'No {noun} "{name}". {choices}{broken}{files}',
            noun=_NOUNS[kind],
            name=clip(name),
            choices=choices(name, names) if names else NO_GAMES,
            broken=broken_note(self.plugins),
            files="" if kind is PlayerKind and name.istitle() else _FILES,
        )


def _identity(part: Any) -> tuple[object, ...]:
    return type(part), part.name, getattr(part, "game", None)
