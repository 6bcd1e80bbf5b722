"""The report: one web page that needs no other file."""

from collections.abc import Iterable, Iterator
from html import escape

from boardgame_cli.statistics import charts
from boardgame_cli.statistics.summary import Summary, TextTable

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff;
  max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem; line-height: 1.2 }
h2 { font-size: 1.25rem; margin: 2.5rem 0 .5rem }
figure { margin: 1rem 0 }
figcaption, .note { color: #555; font-size: .9rem }
.finding { font-weight: 600; margin: .25rem 0 }
.warning { background: #fff3cd; border-left: 4px solid #e69f00; padding: .5rem .75rem }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #ddd; text-align: left }
.number { text-align: right; white-space: nowrap }
"""


def page(summary: Summary) -> str:
    title = escape(summary.title())
    lines = [
        "<!doctype html>",
        f'<html lang="{summary.language.code.replace("_", "-")}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        f"<title>{title}</title>",
        f"<style>{STYLE}</style>",
        f"<h1>{title}</h1>",
        *_body(summary),
        "</html>\n",
    ]
    return "\n".join(lines)


def _body(summary: Summary) -> Iterator[str]:
    say = summary.language.say
    yield from _paragraphs(summary.warnings(), "warning")
    headings = {"players": say("By player"), "seats": say("By seat"), "teams": say("By team")}
    for side in summary.sides:
        table = summary.wins(side)
        yield f"<h2>{escape(headings[side])}</h2>"
        yield from _paragraphs(table.findings, "finding")
        yield _figure(say("Win rates, with their 95% intervals"), charts.wins(summary, side))
        yield from _table(table)
    if summary.total.length:
        yield f"<h2>{escape(say('Scores'))}</h2>"
        caption = say("{score}: the mean of each player", score=summary.game._score_label(0))
        yield _figure(caption, charts.scores(summary, "players"))
    yield f"<h2>{escape(say('Games'))}</h2>"
    if summary.total.length:
        yield _figure(say("How long the finished games were"), charts.lengths(summary))
    yield from _table(summary.games())
    yield from _paragraphs(summary.notes(), "note")
    yield f"<h2>{escape(say('What was played'))}</h2>"
    yield from _table(_what_was_played(summary))


def _what_was_played(summary: Summary) -> TextTable:
    job, say = summary.job, summary.language.say
    plan = job.runners[0][0].plan
    players = [f"{name}={kind}" for name, kind in zip(job.names, job.kinds, strict=True)]
    rows = [
        [say("Game"), f"{job.game} {summary.game.version}"],
        ["--player", ", ".join(players)],
        ["--turn-order", plan.turn_order.name],
        ["--dice", plan.dice],
        ["--scoring", plan.scoring.name],
    ]
    setups = [job.registry.settings(job.game).describe(variant.setup) for variant in job.variants]
    values: dict[str, dict[str, None]] = {}
    for setting in (setting for settings in setups for setting in settings):
        values.setdefault(setting.key, {})[setting.value] = None
    rows += [[key, "; ".join(texts)] for key, texts in values.items()]
    return TextTable([say("Setting"), say("Value")], rows, 2, [])


def _paragraphs(texts: Iterable[str], kind: str) -> Iterator[str]:
    return (f'<p class="{kind}">{escape(text)}</p>' for text in texts)


def _figure(caption: str, svg: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{svg}</figure>"


def _table(table: TextTable) -> Iterator[str]:
    yield '<div class="table"><table>'
    for tag, row in [("th", table.headings), *(("td", row) for row in table.rows)]:
        kinds = [""] * table.labels + [' class="number"'] * len(row)
        cells = zip(kinds, map(escape, row), strict=False)
        yield f"<tr>{''.join(f'<{tag}{kind}>{text}</{tag}>' for kind, text in cells)}</tr>"
    yield "</table></div>"
