"""The report: the findings, and then the charts and tables that they come from."""

from collections.abc import Iterable, Iterator

from boardgame_cli.pages.frame import TextTable, document, folded, heading, paragraphs, table
from boardgame_cli.statistics import charts
from boardgame_cli.statistics.changes import changes, changes_table
from boardgame_cli.statistics.findings import findings
from boardgame_cli.statistics.moves import moves_table, openings_table
from boardgame_cli.statistics.samples import Grouping, Sample
from boardgame_cli.statistics.summary import Summary

ALWAYS_CHARTED = 2  # A sweep's other measures get a chart only if they clearly change.
MOST_CHARTED = 16


def page(summary: Summary) -> str:
    return document(summary.title(), summary.language, _body(summary))


def _body(summary: Summary) -> Iterator[str]:
    say = summary.language.say
    yield paragraphs(summary.warnings(), "warning")
    yield paragraphs(findings(summary), "finding")
    yield paragraphs(summary.rules(), "note")
    yield from _section(say("Which opening wins?"), _with_notes(openings_table(summary)))
    yield from _sweep(summary) if summary.keys else _one_setup(summary, summary.samples[0])
    yield from _section(say("Does the leader run away?"), charts.leaders(summary))
    if summary.metrics and not summary.keys:
        yield from _section(say("How does it play?"), [table(summary.metrics_table())])
    yield heading(say("All the numbers"))
    if parts := _with_notes(moves_table(summary, in_full=True)):
        yield folded(say("By move"), "".join(parts))
    if parts := _with_notes(changes_table(summary)):
        yield folded(say("Differences"), "".join(parts))
    labels = {"players": say("By player"), "seats": say("By seat"), "teams": say("By team")}
    yield from (folded(labels[by], table(summary.wins(by))) for by in summary.groupings)
    yield folded(say("Games"), table(summary.games()))
    if summary.metrics and summary.keys:
        yield folded(say("How does it play?"), table(summary.metrics_table()))
    yield folded(say("What was played"), table(_what_was_played(summary)))
    caution = say(
        '"Clearly" allows for all the comparisons of its kind: at most one report in 20 says it '
        "of mere chance. The figures describe these bots, and people may play otherwise."
    )
    yield paragraphs([caution, *summary.notes()], "note")


def _one_setup(summary: Summary, sample: Sample) -> Iterator[str]:
    say = summary.language.say
    if not sample.finished:
        return
    bots_differ = len(sample.contenders("players")) > 1
    if bots_differ and sample.has_wins:
        yield from _section(say("Which bot wins?"), [charts.wins(summary, sample, "players")])
    if len(sample.contenders(sample.places)) > 1 and sample.has_wins:
        yield from _section(
            say("Does the seat matter?"), [charts.wins(summary, sample, sample.places)]
        )
    by: Grouping = "players" if bots_differ else sample.places
    yield from _section(say("What do players score?"), charts.scores(summary, sample, by))
    yield from _section(say("How long is a game?"), [charts.lengths(summary, sample)])


def _sweep(summary: Summary) -> Iterator[str]:
    say, found = summary.language.say, changes(summary)
    titles = {one.measure.key: one.measure.title for one in found}
    changed = {one.measure.key for one in found if one.is_clear}
    charted = [
        one for at, one in enumerate(summary.measures) if at < ALWAYS_CHARTED or one.key in changed
    ]
    figures = [charts.swept(summary, one, one.key in changed) for one in charted[:MOST_CHARTED]]
    notes = [] if len(summary.keys) > 1 else [say("The bands are 95% intervals.")]
    if unclear := [title for key, title in titles.items() if key not in changed]:
        notes.append(say("No clear change in: {measures:;}.", measures=unclear))
    if figures:
        title = say("What does the sweep change?")
        yield from _section(title, [*figures, paragraphs(notes, "note")])


def _with_notes(text: TextTable) -> list[str]:
    return [table(text), paragraphs(text.findings, "note")] if text.rows else []


def _section(title: str, parts: Iterable[str]) -> list[str]:
    listed = list(parts)
    return [heading(title), *listed] if listed else []


def _what_was_played(summary: Summary) -> TextTable:
    job, say = summary.job, summary.language.say
    values: dict[str, dict[str, None]] = {}
    for number, condition in enumerate(job.conditions):
        plan = job.runner(1, number).plan
        players = zip(condition.names, condition.kinds, strict=True)
        rows = [
            (say("Game"), f"{job.game} {summary.game.version}"),
            ("--player", ", ".join(f"{name}={kind}" for name, kind in players)),
            ("--turn-order", plan.turn_order.name),
            ("--dice", plan.dice),
            ("--scoring", plan.scoring.name),
        ]
        settings = job.registry.settings(job.game).describe(condition.setup)
        for key, value in [*rows, *((setting.key, setting.value) for setting in settings)]:
            values.setdefault(key, {})[value] = None
    listed = [[key, "; ".join(texts)] for key, texts in values.items()]
    return TextTable([say("Setting"), say("Value")], listed, 2)
