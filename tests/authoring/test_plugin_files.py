"""A game or a bot in one file: `--plugin`, `Engine(files=...)`, and `new --file` and `--bot`."""

import json
import pickle
import random
import sys
from pathlib import Path

import pytest

import boardgame
from boardgame import Engine
from boardgame_cli.main import run


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys, engine):
    """Runs a command line in this process, in a folder that has the game hill_race.py."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    modules = set(sys.modules)

    def call(line, status=0, engine=engine):
        assert run(line.split(), engine) == status, capsys.readouterr().err
        return "".join(capsys.readouterr())

    call("new hill-race --file")
    yield call
    for name in set(sys.modules) - modules:
        if str(tmp_path) in str(vars(sys.modules[name]).get("__file__")):
            del sys.modules[name]


def test_the_files_that_new_writes_play_together_on_workers(cli, command):
    assert "--plugin my_bot.py" in cli("new my-bot --bot")
    line = "simulate hill-race -p my-bot -p random --games 60 --seed 1 --json"
    line += " --plugin hill_race.py --plugin=my_bot.py --workers"
    alone, apart = json.loads(cli(f"{line} 1")), json.loads(command(*line.split(), 2).stdout)
    assert alone["players"] == apart["players"]
    assert alone["players"][0]["win_rate"] > 0.5


def test_the_option_may_come_before_the_command(cli):
    assert "goal: 29" in cli("--plugin hill_race.py setup hill-race")


@pytest.mark.parametrize("name", ["hill-race", "ludo", "random", "typer"])
def test_new_replaces_no_file_and_takes_no_name_in_use(cli, tmp_path, name):
    Path("hill_race.py").write_text("mine")
    cli(f"new {name} --file", status=2)
    assert [path.read_text() for path in tmp_path.glob("*.py")] == ["mine"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (b"x = 1\ndef f(:\n", ['line 2 of "mine.py"', "def f(:"]),
        (b"x = 1\ny = x / 0\n", ["ZeroDivisionError", "line 2", "y = x / 0"]),
        (b"import sys\nsys.exit(3)\n", ["SystemExit: 3", "line 2"]),
        (b"import missing\n", ["No module named 'missing'", "line 1"]),
        (b"x = 1\n", ["offers nothing", "boardgame_games"]),
        (b"def boardgame_games(): return []\n", ["Put @boardgame.hookimpl on it"]),
        (b"import boardgame\n@boardgame.hookimpl\ndef boardgame_games(): return []", ["nothing"]),
    ],
)
def test_a_broken_file_is_named_with_the_line_and_the_fix(cli, source, expected):
    Path("mine.py").write_bytes(source)
    printed = cli("games --plugin mine.py", status=1)
    assert printed.startswith('Plugin "mine.py"')
    assert [text for text in expected if text not in printed] == []


def test_what_is_no_python_file_is_refused(cli):
    Path("folder.py").mkdir()
    for name in ("nowhere.py", "folder.py", "hill_race"):
        assert f'"{name}" cannot be read' in cli(f"games --plugin {name}", status=2)
    for source in ("x = 1".encode("utf-16"), b"\n\nx = '\xe9'"):
        Path("mine.py").write_bytes(source)
        assert "saved as UTF-8" in cli("games --plugin mine.py", status=2)


def test_a_file_as_windows_saves_it_loads(cli):
    Path("saved.py").write_text(Path("hill_race.py").read_text(), "utf-8-sig", newline="\r\n")
    assert "Hill Race" in cli("games --plugin saved.py")


@pytest.mark.parametrize("name", ["random.py", "boardgame.py", "my game.v2.py"])
def test_a_file_hides_no_module_whatever_its_name(cli, name):
    Path("hill_race.py").rename(name)
    engine = Engine([], files=[name])
    assert engine.simulate("hill-race", games=4, workers=2).games == 4
    assert (sys.modules["random"], sys.modules["boardgame"]) == (random, boardgame)


def test_a_file_takes_the_place_of_no_installed_game(cli):
    Path("mine.py").write_text(Path("hill_race.py").read_text().replace('"hill-race"', '"ludo"'))
    printed = cli("play ludo --plugin mine.py", status=1)
    assert 'offers the game "ludo", and so does boardgame_ludo' in printed


def test_a_file_imports_its_neighbour_which_is_loaded_once(cli):
    cli("new my-bot --bot")
    Path("my_bot.py").write_text(Path("my_bot.py").read_text() + "from hill_race import GAME\n")
    engine = Engine([], files=["my_bot.py", "hill_race.py", "./hill_race.py"])
    assert engine.game("hill-race").rules is sys.modules["my_bot"].GAME.rules
    assert [file.name for file in engine.files] == ["my_bot.py", "hill_race.py"]


def test_another_process_gets_the_text_that_was_read(cli):
    engine = Engine([], files=["hill_race.py"])
    packed = pickle.dumps(engine.start("hill-race", seed=1))
    Path("hill_race.py").write_text("raise ValueError")
    assert engine.simulate("hill-race", games=4, workers=2).games == 4
    del sys.modules["hill_race"]
    assert pickle.loads(packed).moves(0) == ["roll", "boost"]


def test_a_record_names_no_file_and_its_reader_is_told_of_the_option(cli):
    cli("play hill-race --plugin hill_race.py -p random -p random --save m.jsonl")
    assert "hill_race" not in Path("m.jsonl").read_text()
    printed = cli("replay m.jsonl", status=2, engine=Engine())
    assert 'No game "hill-race"' in printed
    assert "--plugin FILE.py" in printed


def test_a_suggested_command_has_the_option(cli):
    printed = cli("play hill-race --plugin hill_race.py -p random -p random --max-moves 3")
    assert f"--plugin {Path('hill_race.py').resolve()}" in " ".join(printed.split())


def test_a_file_adds_a_command_and_what_it_prints_as_it_loads_is_no_output(cli, command):
    Path("mine.py").write_text(
        "import os, boardgame as b\nos.write(1, b'noise')\n"
        "boardgame_commands = b.hookimpl(lambda: [b.Command('hi', lambda: print('hello'))])"
    )
    done = command("hi", "--plugin", "mine.py")
    assert (done.stdout, done.stderr) == ("hello\n", "noise")


@pytest.mark.parametrize("helpers", ["helpers.py", "helpers/__init__.py"])
@pytest.mark.parametrize(
    "line", ["import helpers", "def f(): from helpers import X", "__import__('helpers')"]
)
@pytest.mark.parametrize("is_direct", [True, False])
def test_a_file_never_gets_the_neighbour_of_another(cli, helpers, line, is_direct):
    for name in ("old", "new"):
        Path(name, helpers).parent.mkdir(parents=True)
        Path(name, helpers).write_text("X = 1")
        Path(name, f"via_{name}.py").write_text(line)
        game = Path("hill_race.py").read_text().replace('"hill-race"', f'"{name}"')
        Path(name, "game.py").write_text(game + (line if is_direct else f"import via_{name}"))
    printed = cli("games --plugin old/game.py --plugin new/game.py", status=1)
    assert str(Path("old", helpers)) in printed and str(Path("new", helpers)) in printed
    Path("new/game.py").write_text(game)
    cli("games --plugin old/game.py --plugin new/game.py")
