"""A review in a reader's words, as plain data that any front end can draw."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from attrs import asdict, frozen

from boardgame.analysis.reviewing.results import Review
from boardgame.errors import InputError
from boardgame.hosting.hints import amount
from boardgame.hosting.position import Player
from boardgame.hosting.presenter import Presenter
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.words import Phrase, clip

MOST_TURNING_POINTS = 3
LEAST_SWING = 0.1  # the change in the chance to win that makes a turning point
STEPS_APART = 4  # turning points closer than this count as one
MOST_MISTAKES, MOST_OF_A_SEAT = 8, 3


class Highlight(NamedTuple):
    """A highlight is a position worth a look. For a mistake, it comes just before `move`."""

    step: int  # how many steps lead to it
    seat: int  # who was to move, and through whose eyes to show it
    text: str
    move: str = ""
    better: str = ""


@frozen(kw_only=True)
class Commentary:
    players: tuple[Player, ...]
    findings: tuple[str, ...]
    measure: str  # what the graph shows
    chances: tuple[tuple[float, ...], ...]
    shown: tuple[tuple[str, ...], ...]  # the same, as people write them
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
    say, is_score = language.say, review.reward == "score"
    written = partial(amount, reward=review.reward, language=language)
    values = [value for row in review.chances for value in row]
    low, high = (min(values), max(*values, min(values) + 1)) if is_score else (0, 1)
    return Commentary(
        players=players,
        findings=tuple(map(say, _findings(match, review, written))),
        measure=say("Expected score") if is_score else say("Chance to win"),
        chances=review.chances,
        shown=tuple(tuple(map(written, row)) for row in review.chances),
        axis=tuple((value, written(value)) for value in (low, (low + high) / 2, high)),
        table=tuple(_table(review, players, language)),
        turning_points=tuple(_turning_points(match, review, language)),
        mistakes=tuple(_mistakes(match, review, language)),
        notes=(
            say("All these numbers are a bot's estimates, and it can be wrong."),
            say(
                "Skill is what a player's own moves gave away, judged by what they knew: 0 is the "
                "best. Luck is the rest: dice, cards and the others' moves."
            ),
            *([say("The review used the game's compiled build.")] if review.compiled else []),
        ),
    )


def _findings(match: Match, review: Review, written: Callable[[float], str]) -> Iterator[Phrase]:
    if not match.played:
        yield Phrase("No move has been made, so there is nothing to judge yet.")
        return
    if match.over and len(match.names) == 1:
        expected, scored = (written(row[0]) for row in (review.chances[0], review.chances[-1]))
        yield Phrase(
            "{seat:name} scored {scored}, where a bot would expect {expected}.",
            seat=0,
            scored=scored,
            expected=expected,
        )
    else:
        verdict = match.verdict()
        yield Phrase(verdict.template, **verdict.facts)
    steps = match.record.steps
    if not any(step.choices > 1 for step in steps):
        yield Phrase("Nobody had a choice to make, so it was all luck.")
        return
    if len(match.names) > 1 and not (match.course.opening or any(step.chance for step in steps)):
        yield Phrase("Nothing was left to chance, so luck here is the others' moves.")
    if match.leavers:
        yield Phrase("{seats:name} left. That counts as luck.", seats=list(match.leavers))
    if helped := sorted({step.seat for step in steps if step.by}):
        yield Phrase("The moves that a bot made for {seats:name} count as luck.", seats=helped)
    if review.reward == "win" and match.over:
        fell = [one for one in review.players if one.skill + one.luck < -LEAST_SWING / 2]
        fell = [one for one in fell if one.seat not in match.leavers]
        if seats := [one.seat for one in fell if one.skill < one.luck]:
            yield Phrase("For {seats:name}, it was more their own moves than luck.", seats=seats)
        if seats := [one.seat for one in fell if one.skill >= one.luck]:
            yield Phrase("For {seats:name}, it was more luck than their own moves.", seats=seats)
    if not review.mistakes:
        yield Phrase("No clear mistake was found.")


def _table(
    review: Review, players: tuple[Player, ...], language: Language
) -> Iterator[tuple[str, ...]]:
    def plain(value: float) -> str:
        return amount(value, review.reward, language)

    def signed(value: float) -> str:
        size = plain(abs(value))
        return size if size == plain(0.0) else "+-"[value < 0] + size

    say = language.say
    end = say("Result") if review.over else say("Now")
    yield say("Player"), say("At the start"), say("Skill"), say("Luck"), end
    first, last = review.chances[0], review.chances[-1]
    for seat, one in enumerate(review.players):
        shifts = signed(one.skill), signed(one.luck)
        yield players[seat].name, plain(first[seat]), *shifts, plain(last[seat])


def _turning_points(match: Match, review: Review, language: Language) -> Iterator[Highlight]:
    steps, numbers = match.record.steps, _largest_swings(review)
    told = [len(then.course.log.heard[None]) for then in match.walk()] if numbers else []
    for number in numbers:
        step, (before, after) = steps[number - 1], review.chances[number - 1 : number + 1]
        swings = _swings(review, number)
        seat = max(range(len(swings)), key=lambda seat: (swings[seat], seat == step.seat))
        # A roll matters for the move that it allows, so that is told with it.
        leads_on = step.choices == 1 and number < len(steps) and steps[number].seat == step.seat
        last = number + leads_on
        events = match.course.log.heard[None][told[number - 1] : told[last]]
        what = " ".join(map(language.say, events))
        if step.move and not what:
            what = f"{_in_words(match, number - 1, step.seat, step.move, language)}."
        text = language.say(
            "Step {number}: {seat:name} goes from {before} to {after}. {what}",
            number=last,
            seat=seat,
            before=amount(before[seat], review.reward, language),
            after=amount(after[seat], review.reward, language),
            what=clip(what, 140),
        )
        yield Highlight(last, step.seat, text)


def _largest_swings(review: Review) -> list[int]:
    swings = {number: max(_swings(review, number)) for number in range(2, len(review.chances))}
    numbers: list[int] = []
    for number in sorted(swings, key=swings.__getitem__, reverse=True):
        is_new = all(abs(number - other) >= STEPS_APART for other in numbers)
        if is_new and swings[number] >= LEAST_SWING and len(numbers) < MOST_TURNING_POINTS:
            numbers.append(number)
    return sorted(numbers)


def _swings(review: Review, number: int) -> list[float]:
    """Return, for each seat, how much of a step's change in its chances lasts.

    With hidden information each seat judges by what it knows, so the chances also oscillate.
    """
    chances, span = review.chances, max(STEPS_APART, len(review.players))
    before, after = chances[max(number - span, 0) : number], chances[number : number + span]
    swings = []
    for seat in range(len(review.players)):
        sudden = after[0][seat] - before[-1][seat]
        lasting = fmean(row[seat] for row in after) - fmean(row[seat] for row in before)
        swings.append(round(min(abs(sudden), abs(lasting)), 6) if sudden * lasting > 0 else 0.0)
    return swings


def _in_words(match: Match, step: int, seat: int, move: str, language: Language) -> str:
    """Word a move that a seat could make after so many steps, without its detail."""
    return Presenter(match.at(step), language).worded(seat, move).text.partition(": ")[0]


def _mistakes(match: Match, review: Review, language: Language) -> Iterator[Highlight]:
    listed: Counter[int] = Counter()
    most = max(MOST_OF_A_SEAT, MOST_MISTAKES // len(review.players))
    for one in review.mistakes:
        if listed[one.seat] < most and (listed.total() < MOST_MISTAKES or not listed[one.seat]):
            listed[one.seat] += 1
            text = language.say(
                'Step {number}: {seat:name} played "{move}". Better was "{better}", by {loss}.',
                number=one.number,
                seat=one.seat,
                move=_in_words(match, one.number - 1, one.seat, one.move, language),
                better=_in_words(match, one.number - 1, one.seat, one.better, language),
                loss=amount(one.loss, review.reward, language),
            )
            yield Highlight(one.number - 1, one.seat, text, one.move, one.better)
