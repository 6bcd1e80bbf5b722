import json
from pathlib import Path

import pytest

from boardgame import Engine, Language, ScriptedDice
from boardgame.hosting import Menu

SPECS = Path(__file__).parent.parent / "specs"
CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(SPECS.glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]


@pytest.mark.parametrize("case", CASES)
def test_the_engine_agrees_with_every_step(engine, case):
    dice = ScriptedDice(case["rolls"], case.get("shuffles", ()))
    match = engine.start(
        case["game"], case["players"], first=case["first"], setup=case["setup"], dice=dice
    )
    for step in case["steps"]:
        if "forfeit" in step:
            match.forfeit(step["forfeit"])
        else:
            assert match.active == (step["seat"],)
            assert sorted(match.moves(step["seat"])) == step["legal"]
            match.play(step["seat"], step["move"])
    by_seat = sorted(match.standings(), key=lambda standing: standing.seat)
    assert match.over
    assert [list(standing.score) for standing in by_seat] == case["scores"]
    assert [standing.rank for standing in by_seat] == case["ranks"]


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("game", ["lasvegas", "ludo", "hearts", "truco", "yacht"])
def test_the_rules_show_nothing_to_type(game, language):
    assert "`" not in Menu(Engine(), game, Language(language)).rules()
