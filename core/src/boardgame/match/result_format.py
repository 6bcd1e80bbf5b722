"""A record's final result, to and from JSON."""

import re
from collections.abc import Sequence
from math import isfinite
from numbers import Integral
from string import Formatter
from typing import Any

from boardgame.match.json_lines import value_of, wrong_value
from boardgame.match.record import FinalResult
from boardgame.play.standings import Standing
from boardgame.words import Phrase, fill, harmless

_GAP = re.compile(r"\w+:(|name|,|[^{}|]*\|[^{}]*)")
_MOST_GAPS = 10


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
    return FinalResult(
        value_of(data, "version", str),
        value_of(data, "standings", list, lambda entries: _standings(entries, names)),
        value_of(data, "verdict", dict, lambda entry: _verdict(entry, names)),
    )


def _number_to_json(number: float) -> float | str:
    if isinstance(number, Integral):
        return int(number)
    return float(number) if isfinite(number) else str(float(number))


def _phrase_to_json(phrase: Phrase) -> dict[str, Any]:
    facts = {k: _phrase_to_json(v) if isinstance(v, Phrase) else v for k, v in phrase.facts.items()}
    return {"template": phrase.template, "facts": facts}


def _standings(entries: list[Any], names: Sequence[str]) -> list[Standing]:
    standings = [_standing(entry, names) for entry in entries]
    if sorted(one.seat for one in standings) != list(range(len(names))):
        raise ValueError("not one standing for each seat")
    return standings


def _standing(entry: dict[str, Any], names: Sequence[str]) -> Standing:
    numbers = {}
    for key, least, most in (("seat", 0, len(names) - 1), ("rank", 1, len(names)), ("won", 0, 1)):
        numbers[key] = value_of(entry, key, (int, float) if key == "won" else int)
        if not least <= numbers[key] <= most:
            raise wrong_value(entry, key)
    return Standing(
        numbers["seat"],
        names[numbers["seat"]],
        numbers["rank"],
        value_of(entry, "score", list, _score),
        float(numbers["won"]),
        value_of(entry, "forfeited", bool),
    )


def _score(parts: list[Any]) -> tuple[float, ...]:
    score = tuple(float(part) if part in ("inf", "-inf") else part for part in parts)
    if not score or any(type(part) not in (int, float) for part in score):
        raise ValueError("not numbers")
    return score


def _verdict(entry: dict[str, Any], names: Sequence[str]) -> Phrase:
    verdict = _phrase(entry)
    fill(verdict.template, verdict.facts, names)  # this fails if a fact does not fit its field
    return verdict


def _phrase(data: dict[str, Any]) -> Phrase:
    """Read a phrase. A file may come from anyone, so its template may have only plain fields."""
    template = value_of(data, "template", str)
    gaps = [piece[1:] for piece in Formatter().parse(template) if piece[1] is not None]
    plain = {gap for gap in gaps if not gap[2] and _GAP.fullmatch(f"{gap[0]}:{gap[1]}")}
    if len(plain) < len(gaps) or len(gaps) > _MOST_GAPS or harmless(template) != template:
        raise wrong_value(data, "template")
    facts = value_of(data, "facts", dict)
    return Phrase(template, **{k: _phrase(v) if type(v) is dict else v for k, v in facts.items()})
