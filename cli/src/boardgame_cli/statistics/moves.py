"""The moves that the bots chose, and the random moves that openings began with."""

from collections.abc import Iterator, Sequence

from boardgame import MoveStats
from boardgame.analysis.simulation.estimates import FEWEST_FOR_A_MEAN, Share, z_for
from boardgame.analysis.simulation.move_sums import AND_MORE
from boardgame.analysis.simulation.results import Z_95
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.statistics.ranking import (
    Entry,
    games_needed,
    how_sure,
    what_it_would_take,
    with_ends,
)
from boardgame_cli.statistics.samples import Sample, one_line
from boardgame_cli.statistics.summary import Summary

MOST_FAMILIES = 3  # that get a finding
MOST_SETUPS = 3  # A larger sweep has only the table.
MOST_NAMED = 8
FEWEST_OFFERS = 30  # A move with fewer would be the most used by luck.
MOST_PRINTED = 30  # rows of one family, in the terminal


def move_findings(summary: Summary) -> Iterator[str]:
    """Name the most used move of each large family, such as of those that start with "score"."""
    for sample in summary.samples if len(summary.samples) <= MOST_SETUPS else ():
        families = [
            often
            for family in _families(sample)
            if len(often := [one for one in family if one.offered >= FEWEST_OFFERS]) > 1
        ]
        for family in [] if sample.results.repeated else families[:MOST_FAMILIES]:
            rankings = 2 * len(families) * len(summary.samples)
            for words in _most_used(summary, family, sample.results.games, rankings):
                yield f"{sample.label}: {words}" if summary.keys else words


def _most_used(
    summary: Summary, family: Sequence[MoveStats], games: int, rankings: int
) -> Iterator[str]:
    say, ranked = summary.language.say, [_by_use(summary, one) for one in family]
    mean = sum(one.chosen for one in family) / sum(one.offered for one in family)
    words = say(
        "Most used of its kind: {move}, chosen at {figure} of its offers.",
        move=ranked[0].name,
        figure=ranked[0].figure,
    )
    yield f"{words} {how_sure(ranked, games, summary.language, rankings)}"
    z = z_for(rankings * len(family))
    above = [one.name for one in ranked if one.value - z * one.error > mean]
    if above and games >= FEWEST_FOR_A_MEAN:
        names = above[:MOST_NAMED] + ["…"] * (len(above) > MOST_NAMED)
        yield say(
            "Clearly above the mean of {even}: {names}.", even=summary.percent(mean), names=names
        )
    else:
        yield _none_above(summary, ranked[0], mean, z)


def _none_above(summary: Summary, first: Entry, mean: float, z: float) -> str:
    say, gap = summary.language.say, first.value - mean
    words = say("None is clearly above the mean of {even}.", even=summary.percent(mean))
    needed = games_needed(summary.run.played, gap, first.error, z)
    return words + what_it_would_take(summary.language, needed, summary.percent(gap))


def moves_table(summary: Summary, in_full: bool = False) -> TextTable:
    say, rows, left_out = summary.language.say, [], 0
    for sample in summary.samples:
        for family in _families(sample):
            shown = family if in_full else family[:MOST_PRINTED]
            left_out += len(family) - len(shown)
            for one in shown:
                counts = summary.number(one.offered), summary.number(one.chosen)
                figures = [*counts, summary.percent(_use(one)), *_wins(summary, one)]
                rows.append([_name(summary, one), *sample.values, *figures])
    headings = [say("Move"), *summary.keys, say("Offered"), say("Chosen"), say("Used")]
    notes = [say("Only real choices count, after the opening.")]
    if summary.has_wins:
        headings += [say("Wins"), say("95% interval")]
        notes.append(
            say("A move's wins are what went with it, not what it caused. --opening tests a move.")
        )
    if left_out:
        notes.append(say("--json and --report have {count:,} more.", count=left_out))
    return TextTable(headings, rows, 1 + len(summary.keys), notes)


def opening_findings(summary: Summary) -> Iterator[str]:
    say, tried, results = summary.language.say, _openings(summary), summary.total
    if len(tried) < 2 or results.repeated:
        return
    ranked = [_by_wins(summary, one) for one in tried]
    words = say(
        "The opening move that won most: {move}, with {figure}.",
        move=ranked[0].name,
        figure=ranked[0].figure,
    )
    yield f"{words} {how_sure(ranked, results.games, summary.language, 2)}"
    mean = sum((one.win_rate or 0) * one._games for one in tried) / sum(o._games for o in tried)
    z = z_for(2 * len(tried))
    bounds = {
        _name(summary, one): Share(one.win_rate or 0, one._games, mean).bounds(z) for one in tried
    }
    even = summary.percent(mean)
    if above := [name for name, (low, _) in bounds.items() if low > 0]:
        yield say("Clearly above the mean of {even}: {names}.", even=even, names=above)
    else:
        yield _none_above(summary, ranked[0], mean, z)
    if below := [name for name, (_, high) in bounds.items() if high < 0]:
        yield say("Clearly below the mean of {even}: {names}.", even=even, names=below)


def openings_table(summary: Summary) -> TextTable:
    say, tried = summary.language.say, _openings(summary)
    rows = [
        [_name(summary, one), summary.number(one.chosen), *_wins(summary, one)] for one in tried
    ]
    if all(one.offered == summary.total.games for one in tried):
        note = say("This move was drawn at random, so a clear gap in wins is its doing.")
    else:
        note = say("Not every game offered each move, so wins may come from the luck that did.")
    headings = [say("First random move"), say("Games"), say("Wins"), say("95% interval")]
    return TextTable(headings, rows, 1, [note])


def _openings(summary: Summary) -> list[MoveStats]:
    """List the first random moves of a run with no sweep, best first."""
    openings = summary.total.openings if summary.has_wins and not summary.keys else ()
    return sorted((one for one in openings if one.chosen), key=lambda one: -(one.win_rate or 0))


def _families(sample: Sample) -> list[list[MoveStats]]:
    """Sort the moves by their first word, and those of one word together. The busiest go first."""
    families: dict[str, list[MoveStats]] = {}
    for one in sorted(sample.results.move_stats or (), key=lambda one: -_use(one)):
        word, space, _ = one.move.partition(" ")
        families.setdefault(word if space else "", []).append(one)
    return sorted(
        families.values(),
        key=lambda family: (len(family) < 2, -sum(one.chosen for one in family) / len(family)),
    )


def _use(one: MoveStats) -> float:
    return one.chosen / one.offered


def _name(summary: Summary, one: MoveStats) -> str:
    whole = one.move.removesuffix(AND_MORE)
    return one_line(summary.language.move(whole) + one.move[len(whole) :])


def _wins(summary: Summary, one: MoveStats) -> list[str]:
    if not summary.has_wins:
        return []
    if one.win_rate is None:
        return ["-", "-"]
    return [summary.percent(one.win_rate), summary.interval(one.low, one.high)]


def _by_use(summary: Summary, one: MoveStats) -> Entry:
    use, reach = _use(one), Z_95 * one._use_error
    figures = map(summary.percent, (use, max(use - reach, 0), min(use + reach, 1)))
    return Entry(_name(summary, one), use, one._use_error, with_ends(summary.language, *figures))


def _by_wins(summary: Summary, one: MoveStats) -> Entry:
    rate = one.win_rate or 0
    figure = with_ends(summary.language, *map(summary.percent, (rate, one.low, one.high)))
    return Entry(_name(summary, one), rate, (one.high - one.low) / (2 * Z_95), figure)
