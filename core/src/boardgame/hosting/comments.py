"""A review in a reader's words, as plain data that any front end can draw."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import Any

from attrs import asdict, frozen

from boardgame.analysis.reviewing.results import Performance, Review
from boardgame.errors import InputError
from boardgame.hosting.highlights import Highlight, mistakes, turning_points
from boardgame.hosting.hints import amount
from boardgame.hosting.position import Player
from boardgame.hosting.presenter import Presenter
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.words import Phrase

_VERDICTS = {
    "play": Phrase("For {seats:name}, play counted for more than luck."),
    "luck": Phrase("For {seats:name}, luck counted for more than play."),
    "unclear": Phrase("For {seats:name}, it is too close to tell luck from play."),
}


@frozen(kw_only=True)
class Commentary:
    players: tuple[Player, ...]
    findings: tuple[str, ...]
    measure: str  # what the graph shows
    chances: tuple[tuple[float, ...], ...]
    shown: tuple[tuple[str, ...], ...]  # the same with their errors, as people write them
    axis: tuple[tuple[float, str], ...]  # the graph's lowest, middle and highest value, with labels
    table: tuple[tuple[str, ...], ...]  # headings, then a row for each seat
    turning_points: tuple[Highlight, ...]
    mistakes: tuple[Highlight, ...]
    notes: tuple[str, ...]  # what the numbers are

    def to_json(self) -> dict[str, Any]:
        rows = ("players", "turning_points", "mistakes")
        return asdict(self, recurse=False) | {
            name: [row._asdict() for row in getattr(self, name)] for name in rows
        }


def commentary(match: Match, review: Review, language: Language) -> Commentary:
    presenter = Presenter(match, language)
    if len(review.chances) != match.played + 1 or len(review.players) != len(match.names):
        raise InputError("That review is of another match. Review this one.")
    language, players = presenter.language, presenter.position(None, -1, pauses=False).players
    say, is_score, write = language.say, review.reward == "score", Figures(review, language)
    values = [value for row in review.chances for value in row]
    low, high = (min(values), max(*values, min(values) + 1)) if is_score else (0, 1)
    rows = zip(review.chances, review.chance_errors, strict=True)
    shown = tuple(tuple(map(write.plain, row, errors)) for row, errors in rows)
    return Commentary(
        players=players,
        findings=tuple(map(say, _findings(match, review, shown))),
        measure=say("Expected score") if is_score else say("Chance to win"),
        chances=review.chances,
        shown=shown,
        axis=tuple((value, write.plain(value)) for value in (low, (low + high) / 2, high)),
        table=_table(match, review, players, shown, write),
        turning_points=tuple(turning_points(match, review, language)),
        mistakes=tuple(mistakes(match, review, language)),
        notes=tuple(map(say, _notes(match, review))),
    )


@frozen
class Figures:
    """Writes a review's numbers, each with its error."""

    review: Review
    language: Language

    def plain(self, value: float, error: float = 0.0) -> str:
        text, margin = self._amount(value), self._amount(error)
        return text if margin == self._amount(0.0) else f"{text}±{margin.removesuffix('%')}"

    def signed(self, value: float, error: float) -> str:
        is_zero = self._amount(abs(value)) == self._amount(0.0)
        return ("" if is_zero else "+-"[value < 0]) + self.plain(abs(value), error)

    def _amount(self, value: float) -> str:
        return amount(value, self.review.reward, self.language)


def _findings(match: Match, review: Review, shown: Sequence[Sequence[str]]) -> Iterator[Phrase]:
    if not match.played:
        yield Phrase("No move has been made, so there is nothing to judge yet.")
        return
    if match.over and len(match.names) == 1:
        yield Phrase(
            "{seat:name} scored {scored}, where a bot would expect {expected}.",
            seat=0,
            scored=shown[-1][0],
            expected=shown[0][0],
        )
    else:
        verdict = match.verdict()
        yield Phrase(verdict.template, **verdict.facts)
    steps = match.record.steps
    if match.course.has_chance and not any(step.choices != 1 for step in steps):
        yield Phrase("Nobody had a choice to make, so it was all luck.")
        return
    if not match.course.has_chance:
        yield Phrase("Nothing was left to chance, so luck had no part in it.")
    elif match.over:
        for kind, words in _VERDICTS.items():
            if seats := [one.seat for one in review.players if one.verdict == kind]:
                yield Phrase(words.template, seats=seats)
    choosers = {step.seat for step in steps if step.choices > 1 and not step.by}
    yield from _ranking([one for one in review.players if one.seat in choosers])
    if match.leavers:
        yield Phrase("{seats:name} left, which counts as a choice.", seats=list(match.leavers))
    if helped := sorted({step.seat for step in steps if step.by}):
        yield Phrase("The moves that a bot made for {seats:name} are not theirs.", seats=helped)
    if not review.mistakes:
        yield Phrase("No clear mistake was found.")


def _ranking(players: Sequence[Performance]) -> Iterator[Phrase]:
    """Name who chose best and who worst, but only if they stand clear of each of the others."""

    def is_ahead(one: Performance, other: Performance) -> bool:
        return one.accuracy - other.accuracy > hypot(one.accuracy_error, other.accuracy_error)

    for one in players:
        others = [other for other in players if other is not one]
        if others and all(is_ahead(one, other) for other in others):
            yield Phrase("Move for move, {seat:name} chose best.", seat=one.seat)
        elif others[1:] and all(is_ahead(other, one) for other in others):
            yield Phrase("Move for move, {seat:name} chose worst.", seat=one.seat)


def _table(
    match: Match,
    review: Review,
    players: Sequence[Player],
    shown: Sequence[Sequence[str]],
    write: Figures,
) -> tuple[tuple[str, ...], ...]:
    say, accounts = write.language.say, review.players
    columns = [
        [say("Player"), *(player.name for player in players)],
        [say("At first"), *shown[0]],
        [say("Skill"), *(write.signed(one.skill, one.error.skill) for one in accounts)],
    ]
    if len(players) > 1:
        columns += [[say("Others"), *(write.signed(p.others, p.error.others) for p in accounts)]]
    columns += [[say("Luck"), *(write.signed(one.luck, one.error.luck) for one in accounts)]]
    columns += [[say("Result") if review.over else say("Now"), *shown[-1]]]
    return tuple(zip(*columns, strict=True))


def _notes(match: Match, review: Review) -> Iterator[Phrase]:
    yield Phrase("These are a bot's estimates, each with its 95% margin after the ±.")
    yield Phrase("Skill is what a player's own moves cost, judged by what they knew: 0 is best.")
    if len(match.names) > 1:
        yield Phrase("Others is what the others' moves gave or took.")
    yield Phrase("Luck is what dice and cards gave.")
    if review.compiled:
        yield Phrase("The review used the game's compiled build.")
