"""Writes the match so far as the source of a test, which fails only if the next step does."""

import ast
import json
import re
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from pprint import pformat

from boardgame import Language, Match
from boardgame.hosting import Menu
from boardgame_web.workbench.rehearsal import Rehearsal

WIDTH = 96

_REORDERING = '''class RecordedDice(ScriptedDice):
    """Shuffles as in the match: each order lists the old place of the item at each new one."""

    def __init__(self, rolls, orders):
        super().__init__(rolls)
        self.orders = orders

    def shuffle(self, items):
        items[:] = [items[place] for place in self.orders.pop(0)]
'''


def as_test(rehearsal: Rehearsal, next_fails: bool) -> str:
    match = rehearsal.match
    count = match.played + 1 if next_fails else match.played
    shuffled, files = rehearsal.dice.shuffled, rehearsal.engine.files
    # Items that cannot be written down are shuffled by their places.
    by_places = not all(_is_literal(item) for _, items in shuffled for item in items)
    names = [*["Engine"] * bool(files), *["ScriptedDice"] * by_places, "testing"]
    body = [
        *_call("match = testing.start(", _arguments(rehearsal, match, by_places), ")"),
        *_steps(rehearsal, count),
        *([] if next_fails else ["", *_assertions(match)]),
    ]
    name = re.sub(r"\W", "_", f"test_{match.game.name}_after_{count}_steps")
    test = f"def {name}():\n" + textwrap.indent("\n".join(body), "    ") + "\n"
    parts = [f"from boardgame import {', '.join(names)}\n", *[_REORDERING] * by_places, test]
    return "\n\n".join(parts)


def _arguments(rehearsal: Rehearsal, match: Match, by_places: bool) -> Iterable[str]:
    engine, dice, game = rehearsal.engine, rehearsal.dice, match.game
    yield from (_text(game.name), str(len(match.names)))
    if engine.files:
        yield f"engine=Engine(files={_text([str(Path(file).absolute()) for file in engine.files])})"
    if changes := Menu(engine, game.name, Language("en")).changes(match.setup):
        yield "setup={" + ", ".join(f"{_text(c.key)}: {_setting(c.value)}" for c in changes) + "}"
    usual = {"first": 0, **game.usual_parts, **engine.setup_and_parts(game.name)[1]}
    options = {"first": rehearsal.script.first, **match.plan.parts}
    if dice.rolled or dice.shuffled:
        del options["dice"]  # the test lists what they gave
    for key, value in options.items():
        if value != usual[key]:
            yield f"{key}={_text(value)}"
    if by_places:
        yield f"dice=RecordedDice({dice.rolled}, {[order for order, _ in dice.shuffled]})"
        return
    if dice.rolled:
        yield f"rolls={dice.rolled}"
    if dice.shuffled:
        yield "shuffles=[" + ", ".join(f"[{', '.join(items)}]" for _, items in dice.shuffled) + "]"


def _steps(rehearsal: Rehearsal, count: int) -> Iterable[str]:
    moves: list[str] = []
    for step in [*rehearsal.script.steps[:count], None]:
        if step and step.move is not None:
            moves.append(f"({step.seat}, {_text(step.move)})")
            continue
        if moves:
            yield from _call("testing.play(", ["match", *moves], ")")
        if step:
            yield f"match.forfeit({step.seat})"
        moves = []


def _assertions(match: Match) -> Iterable[str]:
    if match.over:
        places = [f"({one.seat}, {one.rank})" for one in match.standings()]
        yield from _call("assert [(s.seat, s.rank) for s in match.standings()] == [", places, "]")
    for seat in match.active:
        yield from _call(f"assert match.moves({seat}) == [", map(_text, match.moves(seat)), "]")
    reader = next(iter(match.active), None)
    view = pformat(match.view(reader), width=WIDTH - 4, compact=True, sort_dicts=False)
    if _is_literal(view):
        shown = f"(\n{textwrap.indent(view, '    ')}\n)" if len(view) > WIDTH - 30 else view
        yield f"assert match.view({reader}) == {shown}"


def _call(opening: str, items: Iterable[str], closing: str) -> list[str]:
    """Write a call on one line if it fits, or else with its items on lines of their own."""
    items = list(items)
    if len(line := opening + ", ".join(items) + closing) <= WIDTH:
        return [line]
    lines = [""]
    for item in items:
        if lines[-1] and len(lines[-1] + item) > WIDTH - 6:
            lines.append("")
        lines[-1] += f"{item}, "
    return [opening, *(textwrap.indent(line.rstrip(), "    ") for line in lines), closing]


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _setting(value: str) -> str:
    return value if re.fullmatch(r"0|[1-9]\d*", value) else _text(value)


def _is_literal(text: str) -> bool:
    with suppress(ValueError, SyntaxError, TypeError, RecursionError):
        ast.literal_eval(text)
        return True
    return False
