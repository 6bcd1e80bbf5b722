"""The positions of a reviewed match that are worth a look: mistakes and turning points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from statistics import fmean
from typing import NamedTuple

from boardgame.analysis.reviewing.results import Review
from boardgame.analysis.reviewing.survey import has_secrets
from boardgame.game import Event
from boardgame.hosting.hints import amount
from boardgame.hosting.presenter import Presenter
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.words import Phrase

MOST_TURNING_POINTS = 3
LEAST_SWING = 0.1  # the change in the chance to win that makes a turning point
STEPS_APART = 4  # turning points closer than this count as one
MOST_MISTAKES, MOST_OF_A_SEAT = 8, 3
MOST_EVENTS = 2  # that a turning point tells


class Highlight(NamedTuple):
    """A highlight is a position worth a look. For a mistake, it comes just before `move`."""

    step: int  # how many steps lead to it
    seat: int  # who was to move, and through whose eyes to show it
    text: str
    move: str = ""
    better: str = ""
    is_pause: bool = False  # it is shown as the game stood at that step's pause, such as a payout


def mistakes(match: Match, review: Review, language: Language) -> Iterator[Highlight]:
    listed: Counter[int] = Counter()
    most = max(MOST_OF_A_SEAT, MOST_MISTAKES // len(review.players))
    for one in review.mistakes:
        if listed[one.seat] < most and (listed.total() < MOST_MISTAKES or not listed[one.seat]):
            listed[one.seat] += 1
            step = one.number - 1
            presenter = Presenter(match.at(step), language)
            text = language.say(
                '{when}: {seat:name} played "{move}". Better was "{better}", by about {loss}.',
                when=Phrase("After step {step}", step=step) if step else Phrase("At the start"),
                seat=one.seat,
                move=_in_short(presenter, one.seat, one.move, one.better),
                better=_in_short(presenter, one.seat, one.better, one.move),
                loss=amount(one.loss, review.reward, language),
            )
            yield Highlight(step, one.seat, text, one.move, one.better)


def _in_short(presenter: Presenter, seat: int, move: str, other: str) -> str:
    """Word a move without its detail, unless only that tells it from the other."""
    text, others = (presenter.worded(seat, one).text for one in (move, other))
    head = text.partition(": ")[0]
    return text if move != other and head == others.partition(": ")[0] else head


def turning_points(match: Match, review: Review, language: Language) -> Iterator[Highlight]:
    """Yield the largest lasting changes of a chance.

    Where cards are hidden, chances change at moves whose weight nobody could see. So there they
    are only compared at deals, and at steps that told more than the move, such as a trick's end.
    """
    steps, is_hidden = match.record.steps, has_secrets(match)
    counts = [len(then.course.log.heard[None]) for then in match.walk()]
    spans = list(pairwise([0, *counts]))  # of the public events, by step
    moments = [
        number
        for number, (start, end) in enumerate(spans)
        if not is_hidden or number in (0, 1, len(steps)) or end - start > 1
    ]
    for at, seat in _largest_swings(review, moments):
        number, step = moments[at], steps[moments[at] - 1]
        if number == 1 and match.course.opening:
            point = Highlight(0, seat, language.say("It is the luck of the draw."))
        else:
            point = _what_happened(match, number, spans, language)
            if is_hidden and step.chance:
                also = language.say("That includes what was then dealt or rolled.")
                point = point._replace(text=f"{point.text} {also}")
        before, after = (review.chances[moments[n]][seat] for n in (at - 1, at))
        text = language.say(
            "{when}: {seat:name} goes from {before} to {after}. {what}",
            when=Phrase("Step {step}", step=point.step) if point.step else Phrase("At the start"),
            seat=seat,
            before=amount(before, review.reward, language),
            after=amount(after, review.reward, language),
            what=point.text,
        )
        yield point._replace(text=text)


def _what_happened(
    match: Match, number: int, spans: Sequence[tuple[int, int]], language: Language
) -> Highlight:
    """Tell a step as its player was told it. A roll is told with the move that it allowed."""
    steps = match.record.steps
    step, (start, end) = steps[number - 1], spans[number]
    public = [event for event in match.course.log.heard[step.seat] if event.public]
    leads_on = step.choices == 1 and number < len(steps) and steps[number].seat == step.seat
    last = number + 1 if leads_on and not _pauses(public[start:end]) else number
    events = public[start : spans[last][1]]
    pauses = _pauses(events)
    events = [events[0], pauses[-1]] if pauses else events[-MOST_EVENTS:]
    text = " ".join(dict.fromkeys(map(language.say, events)))
    if step.move and not text:
        presenter = Presenter(match.at(number - 1), language)
        text = f"{_in_short(presenter, step.seat, step.move, step.move)}."
    return Highlight(last, step.seat, text, is_pause=bool(pauses))


def _pauses(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.pause]


def _largest_swings(review: Review, moments: Sequence[int]) -> list[tuple[int, int]]:
    """Return the places of the turning points among the moments, each with its seat."""
    seats, found = range(len(review.players)), list[tuple[int, int]]()
    swings = {
        (at, seat): _swing(review, moments, at, seat)
        for at in range(1, len(moments))
        for seat in seats
    }
    for at, seat in sorted(swings, key=lambda key: -swings[key]):
        is_new = all(abs(moments[at] - moments[other]) >= STEPS_APART for other, _ in found)
        if is_new and swings[at, seat] >= LEAST_SWING and len(found) < MOST_TURNING_POINTS:
            found.append((at, seat))
    return sorted(found)


def _swing(review: Review, moments: Sequence[int], at: int, seat: int) -> float:
    """Return how much of the change in a seat's chance lasts, or 0 if it is within the error."""
    span = max(STEPS_APART, len(review.players))
    before = [review.chances[n][seat] for n in moments[max(at - span, 0) : at]]
    after = [review.chances[n][seat] for n in moments[at : at + span]]
    sudden, lasting = after[0] - before[-1], fmean(after) - fmean(before)
    error = hypot(*(review.chance_errors[moments[n]][seat] for n in (at - 1, at)))
    is_real = sudden * lasting > 0 and abs(sudden) > error
    return round(min(abs(sudden), abs(lasting)), 6) if is_real else 0.0
