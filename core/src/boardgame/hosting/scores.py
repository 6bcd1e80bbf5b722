"""The running score over the rematches of one table."""

from collections.abc import Sequence
from os import PathLike

from boardgame.engine import Engine
from boardgame.inputs.paths import user_path
from boardgame.languages.language import Language
from boardgame.match.reading import read_ends
from boardgame.play.standings import Standing
from boardgame.words import Phrase

MOST_SCORES = 10  # of someone who plays alone


def final_standings(engine: Engine, path: str | PathLike[str]) -> Sequence[Standing]:
    """Return the standings that end a record, or none if its match is not over.

    Only a record from before results were stored is played again.
    """
    record, _ = read_ends(user_path(path))
    if record.result:
        return record.result.standings
    return engine.load(path).standings() if record.over else ()


def running_score(
    results: Sequence[Sequence[Standing]], language: Language, fewest: int = 2
) -> str:
    """Word the standings of a table's finished matches, oldest first. Under `fewest` give "".

    Players are known by name, and those of the last match are listed. A shared win is a fraction.
    """
    if len(results) < max(fewest, 1):
        return ""
    names = [one.name for one in sorted(results[-1], key=lambda one: one.seat)]
    if len(names) == 1:
        scores = [language.score(one[0].score)[0][1] for one in results[-MOST_SCORES:]]
        return language.say("Scores so far: {scores}.", scores="; ".join(scores))
    wins = {
        name: round(sum(one.won for result in results for one in result if one.name == name), 2)
        for name in names
    }
    rows = [
        language.say(Phrase("{name} {wins:,}", name=name, wins=int(won) if won % 1 == 0 else won))
        for name, won in sorted(wins.items(), key=lambda row: -row[1])
    ]
    return language.say(
        "Wins in {count} {count:match|matches}: {wins}.", count=len(results), wins=" · ".join(rows)
    )
