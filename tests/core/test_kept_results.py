"""A finished match keeps its result, whatever becomes of the rules."""

import json
import warnings

import pytest
from attrs import define

from boardgame import Engine, IllegalMove, InputError, Language, Recorder
from boardgame.hosting import Presenter
from tests.toys import Race, engine_of, play


def changed(**methods):
    return engine_of(define(type("Changed", (Race,), methods)), version="2.0")


def ending_at(target):
    return changed(start=classmethod(lambda cls, setup, table: cls(target, [0, 0])))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.fixture
def match(path):
    match = play(engine_of(Race, version="1.5").start("toy", ["Ana", "Bia"]), *["step"] * 39)
    match.save(path)
    return match


@pytest.mark.parametrize(
    "engine",
    [
        changed(score=lambda self, seat: (-self.totals[seat],)),
        changed(score=lambda self, seat: 1 / 0),
        ending_at(10),
        ending_at(30),
    ],
    ids=["scoring", "broken scoring", "sooner", "later"],
)
def test_the_recorded_result_is_shown_with_a_warning(path, match, engine):
    data = path.read_bytes()
    with pytest.warns(UserWarning, match=r"Toy 1\.5.* 2\.0"):
        recorder = Recorder.resume(path, engine)
    with recorder:
        recorder.flush()
    loaded, moments = recorder.match, list(recorder.match.replay())
    assert [moment.played for moment in moments] == list(range(40))
    for one in (loaded, loaded.copy(), moments[-1]):
        assert (one.over, one.active, one.standings()) == (True, (), match.standings())
        position = Presenter(one, Language("en")).position(None)
        assert position.result.verdict == str(one.verdict()) == "Ana wins."
        assert "1.5" in position.events[-1].text
        with pytest.raises(IllegalMove, match="over"):
            one.play(1, "step")
    loaded.save(path)
    assert path.read_bytes() == data
    loaded.undo()
    assert not loaded.over


def test_a_new_version_with_the_same_result_does_not_warn(path, match):
    with warnings.catch_warnings(action="error"):
        assert changed().load(path).standings() == match.standings()


def test_moves_that_no_longer_fit_are_refused_with_the_result(path, match):
    with pytest.raises(InputError, match=r"(?s)Line 2 .*Ana wins\.\n1\. Ana: 20\n2\. Bia: 19"):
        changed(moves=lambda self, seat, turns: ["roll"]).load(path)


def change_last_line(path, change):
    *lines, last = path.read_text().splitlines()
    change(entry := json.loads(last))
    path.write_text("\n".join([*lines, json.dumps(entry)]))


def test_a_record_with_no_result_warns_if_the_first_number_differs(path, match):
    change_last_line(path, lambda entry: entry.pop("result"))
    with pytest.warns(UserWarning, match=r"Toy 1\.5.*no result.* 2\.0"):
        changed().load(path)
    with pytest.warns(UserWarning, match=r"Toy 1\.5.*no result.* 0 "):
        engine_of(Race, version="0").load(path)
    with warnings.catch_warnings(action="error"):
        engine_of(Race, version="1.9").load(path)


def test_an_installed_plugin_has_its_version_also_when_it_is_given(engine):
    assert engine.game("ludo").version == Engine().game("ludo").version != "0"


@pytest.mark.parametrize("template", ["{seat.real}", "{seat:>999999999}", "\x1b[2J", "{nobody}"])
def test_a_verdict_is_only_a_sentence(path, match, template):
    change_last_line(path, lambda entry: entry["result"]["verdict"].update(template=template))
    with pytest.raises(InputError, match=r'Line 40 .*"(template|verdict)" cannot be'):
        changed().load(path)


@pytest.mark.parametrize(("key", "value"), [("won", 2), ("score", [None]), ("rank", "1")])
def test_a_damaged_standing_is_named_by_its_key(path, match, key, value):
    change_last_line(path, lambda entry: entry["result"]["standings"][0].update({key: value}))
    with pytest.raises(InputError, match=f'"{key}" cannot be'):
        changed().load(path)
