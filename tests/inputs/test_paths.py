"""`~` is the home folder in every path."""

from pathlib import Path

import pytest

from boardgame import BoardgameError, Recorder
from boardgame.compiling.cache import cache_folder
from boardgame.hosting import data_folder


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    (tmp_path / "user").mkdir()
    (tmp_path / "user/short.yaml").write_text("rounds: 1")
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "user"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "user"


def test_in_python_and_the_environment(engine, user, monkeypatch):
    match = engine.start("lasvegas", setup="~/short.yaml")
    match.save(Path("~/a.jsonl"))
    Recorder.create("~/b.jsonl", match).close()
    Recorder.resume("~/b.jsonl", engine).close()
    assert engine.load("~/a.jsonl").setup.rounds == 1
    assert {file.name for file in user.iterdir()} == {"short.yaml", "a.jsonl", "b.jsonl"}
    monkeypatch.setenv("BOARDGAME_HOME", "~/games")
    assert data_folder() == user / "games"
    assert cache_folder() == user / "games" / "compiled"


def test_in_commands(command, user):
    game = ["lasvegas", "--config=~/short.yaml", "-p", "random", "-p", "random"]
    command("play", *game, "--save=~/a.jsonl")
    command("replay", "~/a.jsonl", "--json")
    command("simulate", *game, "--games=1", "--csv=~/a.csv", "--report=~/a.html")
    assert {file.name for file in user.iterdir()} == {"short.yaml", "a.jsonl", "a.csv", "a.html"}
    assert "~no-such-user" in command("resume", "~no-such-user/a", status=2).stderr


def test_a_file_may_still_start_with_a_tilde(engine, tmp_path):
    engine.start("lasvegas", seed=4).save("./~old.jsonl")
    assert (tmp_path / "~old.jsonl").exists()
    assert engine.load("~old.jsonl").seed == 4


def test_an_impossible_path_gets_a_sentence(engine):
    path = "x" * 256
    match = engine.start("lasvegas")
    for use in (
        match.save,
        engine.load,
        lambda path: engine.setup("lasvegas", path),
        lambda path: Recorder.create(path, match),
        lambda path: Recorder.resume(path, engine),
    ):
        with pytest.raises(BoardgameError, match="xxx"):
            use(path)
