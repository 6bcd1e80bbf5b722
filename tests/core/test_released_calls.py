"""Odd arguments that the release took, which its programs may still give."""

from decimal import Decimal

import attrs
import pytest

from boardgame import IllegalMove, InputError, Language, Recorder, scene, testing
from tests.toys import Race, engine_of, play


class Wrapper:
    def __init__(self, inner):
        self.inner = inner

    def __getattr__(self, name):
        return getattr(self.inner, name)


@pytest.fixture
def match():
    return play(engine_of(Race).start("toy", 2, seed=1), "step", "step")


def test_a_wrapper_serves_for_a_match_an_engine_or_a_game(match, tmp_path):
    Recorder.create(tmp_path / "a.jsonl", Wrapper(match)).close()
    with Recorder.resume(tmp_path / "a.jsonl", Wrapper(engine_of(Race))) as recorder:
        assert recorder.match.played == 2
    assert testing.state(Wrapper(match)).totals == [1, 1]
    assert Language("en").of(Wrapper(match.game)).code == "en"


def test_what_is_no_seat_has_no_moves_and_nothing_to_undo(match):
    assert (match.moves(0.0), match.moves("x")) == (match.moves(0), [])
    with pytest.raises(IllegalMove):
        match.play(0.0, "step")
    with pytest.raises(InputError, match="no seat 7"):
        match.undo([7])
    match.undo([None, 1.0, 7])
    assert match.played == 1


def test_a_language_takes_no_package_no_names_and_any_number(match):
    language = Language("en", None).of(match.game, None)
    assert language.score(iter([Decimal(1200)])) == [("Score", "1,200")]


def test_the_name_of_a_file_may_start_with_a_tilde(match, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    match.save("~autosave.jsonl")
    assert engine_of(Race).load(tmp_path / "~autosave.jsonl").played == 2


def test_save_replaces_a_longer_record_and_that_of_another_match(match, tmp_path):
    engine, path = engine_of(Race), tmp_path / "a.jsonl"
    match.save(path)
    match.undo()
    match.save(path)
    assert engine.load(path).played == 1
    engine.start("toy", 2, seed=9).save(path)
    assert engine.load(path).seed == 9


def test_a_front_end_can_read_the_fields_of_all_that_scenes_export():
    for name in scene.__all__:
        assert "seat" in attrs.fields_dict(getattr(scene, name))
