"""The result that a record keeps, which can be shown without the rules."""

import re
from collections.abc import Sequence
from math import isfinite
from numbers import Integral
from string import Formatter
from typing import Any

from attrs import frozen

from boardgame.play.standings import Standing
from boardgame.words import Phrase, fill, harmless

_GAP = re.compile(r"\w+:(|name|,|[^{}|]*\|[^{}]*)")
_MOST_GAPS = 10


@frozen
class FinalResult:
    version: str  # of the game, when the match ended
    standings: Sequence[Standing]  # best first
    verdict: Phrase


def result_to_json(result: FinalResult) -> dict[str, Any]:
    return {
        "version": result.version,
        "standings": standings_to_json(result.standings),
        "verdict": _phrase_to_json(result.verdict),
    }


def standings_to_json(standings: Sequence[Standing]) -> list[dict[str, Any]]:
    return [
        {
            "seat": one.seat,
            "rank": one.rank,
            "score": list(map(_number_to_json, one.score)),
            "won": one.won,
            "forfeited": one.forfeited,
        }
        for one in standings
    ]


def result_from_json(data: dict[str, Any], names: Sequence[str]) -> FinalResult:
    """Raises `ValueError`, `LookupError` or `TypeError` for anything but a whole result."""
    standings = [_standing(entry, names) for entry in data["standings"]]
    if sorted(one.seat for one in standings) != list(range(len(names))):
        raise ValueError("not one standing for each seat")
    verdict = _phrase(data["verdict"])
    fill(verdict.template, verdict.facts, names)
    return FinalResult(_typed(data["version"], str), standings, verdict)


def _number_to_json(number: float) -> float | str:
    if isinstance(number, Integral):
        return int(number)
    return float(number) if isfinite(number) else str(float(number))


def _phrase_to_json(phrase: Phrase) -> dict[str, Any]:
    facts = {k: _phrase_to_json(v) if isinstance(v, Phrase) else v for k, v in phrase.facts.items()}
    return {"template": phrase.template, "facts": facts}


def _standing(entry: dict[str, Any], names: Sequence[str]) -> Standing:
    seat, rank = _typed(entry["seat"], int), _typed(entry["rank"], int)
    won = _typed(entry["won"], int, float)
    score = tuple(
        float(part) if part in ("inf", "-inf") else _typed(part, int, float)
        for part in _typed(entry["score"], list)
    )
    if not (score and 1 <= rank <= len(names) and 0 <= won <= 1):
        raise ValueError("out of range")
    return Standing(seat, names[seat], rank, score, float(won), _typed(entry["forfeited"], bool))


def _phrase(data: dict[str, Any]) -> Phrase:
    """A phrase with plain gaps alone, none twice, since a file may come from anyone."""
    template = _typed(data["template"], str)
    gaps = [piece[1:] for piece in Formatter().parse(template) if piece[1] is not None]
    plain = {gap for gap in gaps if not gap[2] and _GAP.fullmatch(f"{gap[0]}:{gap[1]}")}
    if len(plain) < len(gaps) or len(gaps) > _MOST_GAPS or harmless(template) != template:
        raise ValueError("not a plain sentence")
    facts = _typed(data["facts"], dict)
    return Phrase(template, **{k: _phrase(v) if type(v) is dict else v for k, v in facts.items()})


def _typed(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError("wrong type")
    return value
