import json
import re
from pathlib import Path

import pytest

from boardgame import InputError, Recorder, SaveError, ScriptedDice
from tests.toys import Auction, Race, engine_of, let_bots_play, play, play_out, snapshot


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.mark.parametrize("dice", ["fair", "deck"])
@pytest.mark.parametrize(
    ("game", "setup"),
    [("lasvegas", {"rounds": 2, "dice_per_player": 3}), ("ludo", {"pieces_per_player": 2})],
)
def test_saved_and_loaded_at_any_move_a_match_goes_on_the_same(engine, path, game, setup, dice):
    kinds = ["random", "search:8", "greedy"]
    unbroken, match = (
        engine.start(game, 3, setup=setup, kinds=kinds, seed=9, first=1, dice=dice) for _ in "ab"
    )
    for _ in range(60):
        let_bots_play(match, most=1).save(path)
        match = engine.load(path)
    assert snapshot(match) == snapshot(let_bots_play(unbroken, most=60))


def test_a_half_answered_ask_and_a_forfeit_survive_saving(path):
    engine = engine_of(Auction)
    match = play(engine.start("toy", 3), "bid 3")
    match.forfeit(2)
    match.save(path)
    assert play(engine.load(path), "bid 1").view(None)["points"] == [3, 1, 0]


def test_the_record_is_as_the_spec_shows_it(path):
    import boardgame_pig

    from boardgame import Engine

    spec = Path(__file__).parents[2] / "specs" / "records.md"
    path.write_text(re.search(r"```json\n(.*?)```", spec.read_text("utf-8"), re.DOTALL)[1])
    shown = [json.loads(line) for line in path.read_text().splitlines()]
    Engine(plugins=[boardgame_pig]).load(path).save(path)
    written = [json.loads(line) for line in path.read_text().splitlines()]
    assert written == shown


def test_replay_needs_neither_the_dice_nor_the_bots(path):
    engine = engine_of(Race)
    match = play(engine.start("toy", 2, dice=ScriptedDice([6, 6, 6])), "roll", "roll", "roll")
    match.save(path)
    path.write_text(path.read_text().replace("scripted", "gone").replace("human", "gone"))
    assert snapshot(engine.load(path)) == snapshot(match)


@pytest.mark.filterwarnings("ignore:.*Line 4 was cut off")
def test_a_torn_last_line_loses_that_move_alone(path):
    engine = engine_of(Race)
    whole = play(engine.start("toy", 2, seed=1), "roll", "roll", "roll")
    whole.save(path)
    data = path.read_bytes()
    last = len(data.splitlines()[-1])
    for cut in range(1, last + 2):
        path.write_bytes(data[:-cut])
        with Recorder.resume(path, engine) as recorder:
            assert recorder.match.played == (3 if cut == 1 else 2)
            play(recorder.match, *["roll"] * (3 - recorder.match.played))
            recorder.flush()
        assert path.read_bytes().rstrip() == data.rstrip()


def test_a_record_saved_again_by_an_editor_still_opens(path):
    engine = engine_of(Race)
    match = play(engine.start("toy", 2), "roll", "roll")
    match.save(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert snapshot(engine.load(path)) == snapshot(match)


@pytest.mark.parametrize(
    "line",
    [
        '{"seat": 1, "move": "fly"}',
        '{"seat": 0, "move": "step"}',
        '{"seat": 1, "move": "roll"}',
        '{"seat": 1, "move": "step", "chance": [{"faces": 6, "rolls": [1]}]}',
        '{"forfeit": 9}',
    ],
)
def test_a_record_that_the_rules_reject_names_the_line_and_both_versions(path, line):
    play(engine_of(Race, version="1.5").start("toy", 2), "step").save(path)
    path.write_text(data := path.read_text() + line + "\n")
    with pytest.raises(InputError, match=r"Line 3 .* Toy 1\.5, and 2\.0 is installed"):
        Recorder.resume(path, engine_of(Race, version="2.0"))
    assert path.read_text() == data


@pytest.mark.parametrize(
    "line", ["{oops", "[]", '{"seat": true, "move": "step"}', '{"forfeit": 0, "chance": [7]}']
)
def test_a_damaged_line_in_the_middle_is_named(path, line):
    engine_of(Race).start("toy", 2).save(path)
    path.write_text(path.read_text() + line + '\n{"seat": 0, "move": "step"}\n')
    with pytest.raises(InputError, match=r"Line 2 .* is damaged"):
        engine_of(Race).load(path)


@pytest.mark.parametrize(
    "data", [b"", b"rounds: 3", b"\x89PNG\xff", b"[1]", b'{"format": 1}', b"[" * 100_000]
)
def test_a_file_that_is_not_a_record_is_neither_loaded_nor_replaced(path, data):
    path.write_bytes(data)
    with pytest.raises(InputError, match="is not a record"):
        engine_of(Race).load(path)
    if data:
        with pytest.raises(InputError, match="left as it is"):
            engine_of(Race).start("toy", 2).save(path)
    assert path.read_bytes() == data


def test_a_later_format_asks_for_a_newer_engine(path):
    path.write_text('{"format": 2}')
    with pytest.raises(InputError, match=r"format 2.*newer"):
        engine_of(Race).load(path)


def test_a_recorder_follows_moves_and_undos(path, tmp_path):
    match = engine_of(Race).start("toy", 2)
    with Recorder.create(path, match) as recorder:
        play(match, "roll", "roll")
        recorder.flush()
        match.undo()
        play(match, "step")
        recorder.flush()
        match.save(tmp_path / "whole")
        assert path.read_bytes() == (tmp_path / "whole").read_bytes()


def test_one_writer_at_a_time(path):
    engine = engine_of(Race)
    match = engine.start("toy", 2)
    with Recorder.create(path, match):
        for second in (lambda: Recorder.resume(path, engine), lambda: match.save(path)):
            with pytest.raises(InputError, match="another process"):
                second()
        assert engine.load(path).played == 0
    with pytest.raises(InputError, match="already exists"):
        Recorder.create(path, match)


def test_after_a_full_disk_the_next_flush_catches_up(path):
    resource = pytest.importorskip("resource")
    engine = engine_of(Race)
    match = engine.start("toy", 2)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Recorder.create(path, match) as recorder:
        play_out(match)
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 9, limits[1]))
        try:
            with pytest.raises(SaveError, match="cannot be written"):
                recorder.flush()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        recorder.flush()
    assert snapshot(engine.load(path)) == snapshot(match)


def test_save_replaces_a_longer_record_and_that_of_another_match(path):
    engine = engine_of(Race)
    match = play(engine.start("toy", 2, seed=1), "step", "step")
    match.save(path)
    match.undo()
    match.save(path)
    assert engine.load(path).played == 1
    engine.start("toy", 2, seed=9).save(path)
    assert engine.load(path).seed == 9


def test_a_record_is_a_value_that_later_moves_leave_alone():
    engine = engine_of(Race)
    match = play(engine.start("toy", 2), "roll", "step")
    record, seen = match.record, snapshot(match)
    play(match, "roll")
    assert [(step.seat, step.move) for step in record.steps] == [(0, "roll"), (1, "step")]
    assert snapshot(engine.load(record)) == seen
    assert engine.load(record).record == record


@pytest.mark.parametrize("dice", [lambda: "fair", lambda: ScriptedDice([6, 5, 4, 3, 2])])
def test_a_match_at_a_step_is_a_new_one_that_goes_on_with_the_same_dice(dice):
    match = engine_of(Race).start("toy", 2, dice=dice())
    seen = [snapshot(match), *(snapshot(play(match, "roll")) for _ in range(4))]
    for step in range(4):
        earlier = match.at(step)
        assert snapshot(earlier) == seen[step]
        assert snapshot(play(earlier, "roll")) == seen[step + 1]
    assert snapshot(match) == snapshot(match.at(4)) == seen[4]
    with pytest.raises(InputError, match="from 0 to 4, not 5"):
        match.at(5)
