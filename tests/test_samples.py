"""Files of format 1, which every later version must open. The samples are never changed.

The server's table is opened in web/test_storing.py.
"""

import json
import shutil
from pathlib import Path

import pytest

import boardgame_classics
from boardgame import Engine, Recorder
from tests.toys import play_out

SAMPLES = Path(__file__).parent / "samples"
CLASSICS = Engine([boardgame_classics])


def test_a_finished_record_of_las_vegas_opens(engine):
    match = engine.load(SAMPLES / "lasvegas-format-1.jsonl")
    assert (match.over, match.played, match.seed) == (True, 73, 2**127 + 9)
    assert (match.kinds, match.colours) == (("human", "human", "greedy"), ("blue", "red", "pink"))
    assert (match.setup.rounds, match.setup.neutral_dice) == (2, 8)
    assert [(s.name, s.rank, s.score, s.forfeited) for s in match.standings()] == [
        ("Ana", 1, (310_000, 4), False),
        ("João", 2, (170_000, 3), False),
        ("Bip", 3, (0, 0), True),
    ]


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_record_with_a_result_opens_and_is_written_the_same(engine, tmp_path):
    sample = SAMPLES / "lasvegas-result-format-1.jsonl"
    match = engine.load(sample)
    assert (
        str(match.verdict())
        == "João wins the tie-break: level with Ana on Money, decided by Notes."
    )
    assert match.leavers == (2,)
    match.save(tmp_path / "again")
    assert lines_of(tmp_path / "again") == lines_of(sample)


def test_an_unfinished_record_of_ludo_opens_and_goes_on(engine, tmp_path):
    sample = SAMPLES / "ludo-format-1.jsonl"
    path = Path(shutil.copy(sample, tmp_path))
    with Recorder.resume(path, engine) as recorder:
        match = recorder.match
        assert (match.view(None)["steps"], match.active) == ([[51, 0], [28, 3], [0, -1]], (1,))
        while not match.over:
            match.play(match.active[0], match.think(match.active[0], "greedy"))
        recorder.flush()
    assert path.read_bytes().startswith(sample.read_bytes())
    assert engine.load(path).standings() == match.standings()


def test_setup_files_open(engine):
    vegas = engine.setup("lasvegas", SAMPLES / "lasvegas-setup-format-1.yaml")
    assert (vegas.minimum, vegas.rounds, sum(vegas.notes.values())) == (60_000, 3, 54)
    ludo = engine.setup("ludo", SAMPLES / "ludo-setup-format-1.yaml")
    assert (ludo.enter_on, ludo.castles, ludo.finish) == ((6,), False, "exact")
    assert (ludo.safe_squares, ludo.void_third_six) == ((0, 8), True)


@pytest.mark.parametrize(
    ("name", "played", "places"),
    [("hearts-counterclockwise", 56, [3, 0, 1, 2]), ("backgammon-lowest", 162, [1, 0])],
)
@pytest.mark.filterwarnings("error")
def test_a_record_that_names_a_part_which_was_ignored_opens(name, played, places):
    match = CLASSICS.load(SAMPLES / f"{name}-format-1.jsonl")
    assert (match.over, match.played) == (True, played)
    assert [standing.seat for standing in match.standings()] == places


def test_hearts_that_was_played_clockwise_goes_on_so(tmp_path):
    sample = SAMPLES / "hearts-counterclockwise-unfinished-format-1.jsonl"
    path = Path(shutil.copy(sample, tmp_path))
    with Recorder.resume(path, CLASSICS) as recorder:
        match = play_out(recorder.match)
        recorder.flush()
    seats = [step.seat for step in match.record.steps[4:]]
    assert all(seats[at] == (seats[at - 1] + 1) % 4 for at in range(52) if at % 4)
    assert path.read_bytes().startswith(sample.read_bytes())
    assert CLASSICS.load(path).standings() == match.standings()


def test_a_new_record_of_hearts_keeps_its_turn_order():
    match = play_out(CLASSICS.start("hearts", setup={"target": 1}, turn_order="counterclockwise"))
    assert CLASSICS.load(match.record).plan.turn_order.name == "counterclockwise"
