"""The document and its plain parts. Each function takes text, and gives HTML."""

from collections.abc import Iterable
from html import escape
from typing import Literal

from attrs import Factory, frozen

from boardgame import Language

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff;
  max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem; line-height: 1.2 }
h2 { font-size: 1.25rem; line-height: 1.3; margin: 2.5rem 0 .5rem }
figure { margin: 1.25rem 0; display: flow-root }
figcaption { margin-bottom: .5rem }
figcaption, summary, .note { color: #555; font-size: .9rem }
summary { cursor: pointer; padding: .2rem 0 }
pre { font-size: .8rem }
.finding { border-left: 4px solid #0072b2; margin: 0; padding: .3rem .75rem; background: #f1f7fb }
.warning { background: #fff3cd; border-left: 4px solid #e69f00; padding: .5rem .75rem }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .9rem;
  font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #ddd; text-align: left }
.number { text-align: right }
td.number { white-space: nowrap }
svg { display: block; overflow: visible; font-size: 13px }
text { fill: #555 }
.grid { stroke: #e4e4e4 }
.level { stroke: #222; stroke-dasharray: 4 3 }
.line { fill: none; stroke-width: 2.5; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.legend, .row { display: flex; gap: 0 1rem; font-size: .9rem }
.legend { flex-wrap: wrap; justify-content: center }
.legend svg { display: inline; margin-right: .3rem }
.row { justify-content: space-between; margin-top: .4rem; overflow-wrap: anywhere }
.row span + span { white-space: nowrap }
.heat td, .heat th { text-align: center; border: 2px solid #fff; padding: .4rem .2rem }
.heat td { white-space: nowrap }
@media (max-width: 40rem) { /* A wide row wraps, since scrolling would cut a number short. */
  .wide tr { display: flex; flex-wrap: wrap; gap: 0 .9rem; padding: .4rem 0;
    border-bottom: 1px solid #ddd }
  .wide tr:has(> th:last-child), .wide td:empty { display: none }
  .wide td, .wide th { padding: 0; border: 0; text-align: left; overflow-wrap: anywhere }
  .wide tr > ::before { content: attr(data-label); display: block; font: .7rem/1.5 system-ui }
  .wide tr > :first-child:not(.number) { width: 100%; font-weight: 600 }
  .heat.wide { font-size: .9rem }
  .heat.wide tr { gap: 2px }
  .heat.wide td { padding: .2rem .4rem; text-align: center }
}
"""


@frozen
class TextTable:
    headings: list[str]
    rows: list[list[str]]
    labels: int  # how many columns hold words; the rest hold numbers
    findings: list[str] = Factory(list)  # The terminal prints these under the table.


def document(title: str, language: Language, body: Iterable[str]) -> str:
    """Return a whole page. The `body` is HTML from the functions of this package."""
    lines = [
        "<!doctype html>",
        f'<html lang="{language.code.replace("_", "-")}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        f"<title>{escape(title)}</title>",
        f"<style>{STYLE}</style>",
        f"<h1>{escape(title)}</h1>",
        *body,
        "</html>\n",
    ]
    return "\n".join(lines)


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraphs(texts: Iterable[str], kind: Literal["", "finding", "warning", "note"] = "") -> str:
    return "\n".join(f'<p class="{kind}">{escape(text)}</p>' for text in texts)


def figure(caption: str, chart: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{chart}</figure>"


def folded(label: str, html: str) -> str:
    """Hide the HTML until its label is clicked."""
    return f"<details><summary>{escape(label)}</summary>{html}</details>"


def table(text: TextTable) -> str:
    def cell(tag: str, column: int, words: str) -> str:
        kind = ' class="number"' * (column >= text.labels)
        return f'<{tag}{kind} data-label="{escape(text.headings[column])}">{escape(words)}</{tag}>'

    lines = [f'<div class="table"><table class="{"wide" * (len(text.headings) > 2)}">']
    for tag, row in [("th", text.headings), *(("td", row) for row in text.rows)]:
        lines.append(f"<tr>{''.join(cell(tag, *pair) for pair in enumerate(row))}</tr>")
    return "\n".join([*lines, "</table></div>"])
