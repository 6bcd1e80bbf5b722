"""What stands round the scene: the players, the log, the news, the offers and the keys."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from boardgame.hosting.hints import Advice, Hint
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.inks import FAINT, GOLD, PLAIN, SLATE, STRONG, Ink, block
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.sketch import (
    Sketch,
    Target,
    beside,
    flow,
    label,
    paragraph,
    shorten,
    stack,
    wrap,
)

ARROW = "▶"
LONGEST_NAME = 14
MOST_PROMPT_ROWS = 4
QUIET, LOUD, RULE = Ink(inks.SILVER), Ink(GOLD, bold=True), Ink("#50545a", faint=True)


class Key(NamedTuple):
    key: str
    words: str
    action: str


def side_pane(frame: Frame, look: Look, width: int, height: int, remark: str = "") -> Sketch:
    """Draw the players and their statuses, and then a hint, a long remark, or else the log."""
    players = _players(look, width - 1)
    if players.width >= width - 1 and 2 * len(look.players) < height:
        players = stack(
            stack([_name(seat, look, width - 8), _indented(player.status, width - 2)])
            for seat, player in enumerate(look.players)
        )
    top = int(height > 2 * players.height)
    pane, rule = Sketch(width, height).put(1, top, players), players.height + top
    pane.write(1, rule, "─" * (width - 2), RULE)
    across, down = width - 2, height - rule - 1
    if frame.hint:
        return pane.put(1, rule + 1, _hint(frame.hint, across, down))
    if remark:
        return pane.put(1, rule + 1, paragraph(remark, across, LOUD))
    return pane.put(1, rule + 1, _log(frame.log, look, across, down))


def lower_pane(frame: Frame, look: Look, width: int, height: int) -> Sketch:
    if frame.hint:
        return Sketch(width, height).put(1, 0, _hint(frame.hint, width - 2, height))
    players = _players(look, width - 22)
    split = min(max(-(-(players.width + 1) // 6) * 6, width * 2 // 5), width - 22)
    pane = Sketch(width, height).put(0, 0, players)
    for y in range(height):
        pane.write(split, y, "│", RULE)
    return pane.put(split + 1, 0, _log(frame.log, look, width - split - 1, height))


def _players(look: Look, width: int) -> Sketch:
    names = [_name(seat, look, LONGEST_NAME) for seat in range(len(look.players))]
    column = max(name.width for name in names) + 1
    return stack(
        beside([Sketch(column, 1).put(0, 0, name), label(shorten(status, width - column), QUIET)])
        for name, status in zip(names, (player.status for player in look.players), strict=True)
    )


def _name(seat: int, look: Look, longest: int) -> Sketch:
    arrow = label(ARROW if look.players[seat].active else " ", Ink(GOLD, bold=True))
    name = label(shorten(look.players[seat].name, longest), look.name_ink(seat))
    return beside([arrow, look.badge(seat), name], 1)


def _indented(status: str, width: int) -> Sketch:
    return beside([Sketch(2), paragraph(status, width - 2, QUIET)]) if status else Sketch()


def _log(log: Sequence[Line], look: Look, width: int, height: int) -> Sketch:
    """Draw the newest lines that fit. A click opens the whole log."""
    shown: list[Sketch] = []
    room = height
    for line in reversed(log):
        entry = _entry(line, look, width, QUIET if shown else STRONG)
        room -= entry.height
        if room < 0 and shown:
            break
        shown.insert(0, entry)
    return Sketch(width, height, target=Target("log")).put(0, 0, stack(shown))


def _entry(line: Line, look: Look, width: int, ink: Ink) -> Sketch:
    bullet = label("•", Ink(look.colour(line.seat, inks.GREY)))
    return beside([bullet, paragraph(line.text, width - 2, ink)], 1)


def _hint(hint: Hint, width: int, height: int) -> Sketch:
    """Draw a hint. Where room is short, its moves get one row each, and then the heading goes."""
    heading, moves = paragraph(hint.heading, width, QUIET), list(enumerate(hint.moves))
    for is_whole in (True, False):
        rows = stack(_advice(number, one, width, is_whole) for number, one in moves)
        if heading.height + rows.height <= height:
            return stack([heading, rows])
    return rows


def _advice(number: int, advice: Advice, width: int, is_whole: bool) -> Sketch:
    """Draw one move of a hint. A click on it lights that move on the table."""
    ink = PLAIN if number else LOUD
    worth = label(advice.worth and f"{advice.worth:>4} ", ink)
    room = width - worth.width
    words = paragraph(advice.text if is_whole else shorten(advice.text, room), room, ink)
    row = beside([worth, words])
    row.target = Target(f"light {number}")
    return row


def notice(frame: Frame, look: Look, width: int, height: int, most: int) -> Sketch:
    """Draw the standings or the news. Long news becomes one paragraph, cut to its last rows."""
    lines = [_entry(line, look, width - 2, PLAIN) for line in frame.news]
    if sum(line.height for line in lines) > height:
        rows = wrap("  ".join(f"•\u00a0{line.text}" for line in frame.news), width - 2)
        lines = [label(row) for row in rows[-most:]]
    for text, seat in frame.standings:
        badge = Sketch(3) if seat is None else look.badge(seat)
        lines.append(beside([badge, label(text, FAINT if seat is None else STRONG)], 1))
    body = stack(lines)
    return Sketch(width, body.height, Ink(ground=SLATE)).put(1, 0, body)


def prompt(line: Line, look: Look, width: int, most: int = MOST_PROMPT_ROWS) -> Sketch:
    parts = [] if line.seat is None else [look.badge(line.seat)]
    room = max(width - 2 - 4 * len(parts), 1)
    rows = [*wrap(line.text, room)]
    rows[most - 1 :] = [" ".join(rows[most - 1 :])] if rows[most - 1 :] else []
    words = stack(label(shorten(row, room), LOUD) for row in rows)
    whole = Sketch(width, len(rows), Ink(ground=SLATE)).put(1, 0, beside(parts))
    return whole.put(1 + 4 * len(parts), 0, words)


def offers(frame: Frame, look: Look, width: int) -> list[Sketch]:
    """Draw lines of buttons, one for each offer, whether or not the scene shows it too."""
    targets = frame.offers if frame.tray is None else frame.tray
    return flow([_chip(t, frame.offers[t].text, t == look.pointed, width) for t in targets], width)


@lru_cache(maxsize=2048)  # a map may have hundreds, of which a key changes two
def _chip(target: Target, words: str, is_pointed: bool, width: int) -> Sketch:
    text = shorten(words, width - 2)
    if is_pointed:
        return label(f"▸{text}◂", block(GOLD), target)
    ink = block(inks.SEATS["green"]) if target.action == "commit" else Ink(inks.WHITE, "#50545a")
    return label(f"[{text}]", ink, target)


def keys(shown: Sequence[Key], title: str, width: int) -> Sketch:
    longest = max(cell_len(key.words) for key in shown)
    for gap, most in [(2, longest), *((1, most) for most in range(longest, -1, -1))]:
        parts = [
            beside([label(key, Ink(GOLD, bold=True)), label(shorten(words, most), QUIET)], 1)
            for key, words, *_ in shown
        ]
        line = beside(parts, gap)
        if line.width < width:
            break
    for part, key in zip(parts, shown, strict=True):
        part.target = Target(key.action)
    bar, name = Sketch(width, 1).put(1, 0, line), label(title, FAINT)
    return bar.put(width - name.width - 1, 0, name) if line.width + name.width + 4 < width else bar
