"""The report: the findings, and then the charts and tables that they come from."""

from collections.abc import Iterable, Iterator

from boardgame_cli.pages.frame import TextTable, document, folded, heading, paragraphs, table
from boardgame_cli.statistics import charts
from boardgame_cli.statistics.findings import findings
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
    yield from _sweep(summary) if summary.keys else _one_setup(summary, summary.samples[0])
    yield from _section(say("Does the leader run away?"), charts.leaders(summary))
    if summary.metrics and not summary.keys:
        yield from _section(say("How does it play?"), [table(summary.metrics_table())])
    yield heading(say("All the numbers"))
    labels = {"players": say("By player"), "seats": say("By seat"), "teams": say("By team")}
    yield from (folded(labels[by], table(summary.wins(by))) for by in summary.groupings)
    yield folded(say("Games"), table(summary.games()))
    if summary.metrics and summary.keys:
        yield folded(say("How does it play?"), table(summary.metrics_table()))
    yield folded(say("What was played"), table(_what_was_played(summary)))
    caution = say(
        '"Clearly" allows for all the comparisons on this page: at most one report in 20 says '
        "it of mere chance. The figures describe these bots, and people may play "
        "otherwise."
    )
    yield paragraphs([caution, *summary.notes()], "note")


def _one_setup(summary: Summary, sample: Sample) -> Iterator[str]:
    say = summary.language.say
    if not sample.finished:
        return
    bots_differ = len(sample.contenders("players")) > 1
    if bots_differ:
        yield from _section(say("Which bot wins?"), [charts.wins(summary, sample, "players")])
    if len(sample.contenders(sample.places)) > 1:
        yield from _section(
            say("Does the seat matter?"), [charts.wins(summary, sample, sample.places)]
        )
    by: Grouping = "players" if bots_differ else sample.places
    yield from _section(say("What do players score?"), charts.scores(summary, sample, by))
    yield from _section(say("How long is a game?"), [charts.lengths(summary, sample)])


def _sweep(summary: Summary) -> Iterator[str]:
    say, measures = summary.language.say, summary.measures
    changed = list(filter(summary.differs, measures))
    charted = [one for at, one in enumerate(measures) if at < ALWAYS_CHARTED or one in changed]
    figures = [charts.swept(summary, measure) for measure in charted[:MOST_CHARTED]]
    notes = [] if len(summary.keys) > 1 else [say("The bands are 95% intervals.")]
    if unclear := [one.title for one in measures if one not in charted]:
        notes.append(say("No clear change in: {measures:;}.", measures=unclear))
    yield from _section(say("What does the sweep change?"), [*figures, paragraphs(notes, "note")])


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
