"""Making a match of a record, by playing its steps again."""

from pathlib import Path

from boardgame.errors import BoardgameError, InputError
from boardgame.game import Dice, Game
from boardgame.match.format import Record
from boardgame.match.match import Match
from boardgame.play.plan import make_plan
from boardgame.plugins.blame import plugin_at_fault, raised_by
from boardgame.plugins.registry import Registry
from boardgame.words import clip


def restore(registry: Registry, record: Record, path: Path, dice: Dice | None) -> Match:
    header = record.header
    game = registry.game(header.game)
    line = 1
    try:
        plan = make_plan(
            registry,
            game.name,
            header.players,
            setup=registry.settings(game.name).read(header.setup),
            first=header.first,
            turn_order=header.turn_order,
            scoring=header.scoring,
            dice=header.dice,
            kinds=header.kinds,
            colours=header.colours,
            stored_names=True,
        )
        match = Match(plan, header.seed, dice, header.chance)
        for step in record.steps:
            line += 1
            match._repeat(step)
    except Exception as error:
        if not isinstance(error, BoardgameError):
            plugin = plugin_at_fault(error, registry) or registry.find(Game, game.name)[1]
            error = raised_by(plugin, error)
        raise InputError(
            'Line {line} of "{path}" does not fit the installed rules ({cause}). It was made '
            "with {game} {made}, and {installed} is installed. The file is untouched: open "
            "it with the version that made it.",
            line=line,
            path=str(path),
            cause=error.phrase,
            game=game.title,
            made=clip(header.version),
            installed=game.version,
        ) from error
    return match
