import json
import subprocess
import sys

import pytest

from boardgame import Command, Engine, __version__, load
from boardgame_cli.main import run
from tests.toys import plugin


def test_games_lists_what_is_installed(capsys):
    assert run(["games", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert {"name": "ludo", "title": "Ludo", "players": [2, 4]} in listed


@pytest.mark.parametrize("arguments", [["games"], ["play"], ["play", "lasvegas"]])
def test_with_no_game_installed_it_says_how_to_get_one(capsys, monkeypatch, arguments):
    monkeypatch.setattr("boardgame.builtin.installed", list)
    assert run(arguments) == (0 if arguments == ["games"] else 2)
    assert "pip install ./plugins/*" in "".join(capsys.readouterr())


def test_version_help_and_completion(command, capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out == f"boardgame {__version__}\n"
    assert run(["play", "--help"]) == 0
    assert "boardgame play lasvegas -p Ana=human" in capsys.readouterr().out
    asked = {"_BOARDGAME_COMPLETE": "complete_bash", "COMP_WORDS": "boardgame play la"}
    assert command(env=asked | {"COMP_CWORD": "2"}).stdout.split() == ["lasvegas"]


@pytest.mark.parametrize("game", ["lasvegas", "ludo"])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_printed_setup_gives_the_same_setup_back(engine, tmp_path, capsys, game, language):
    for preset in engine.presets(game):
        assert run(["setup", game, "--preset", preset, "--lang", language]) == 0
        (tmp_path / "mine.yaml").write_text(text := capsys.readouterr().out, encoding="utf-8")
        assert engine.setup(game, tmp_path / "mine.yaml") == engine.setup(game, preset=preset)
        assert text.count("\n\n# ") == len(engine.settings(game)) + 1  # and the house rules


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("play lasvega", 'No game "lasvega". Did you mean "lasvegas"? Choose from: backgammon, '),
        ("plya", 'Did you mean "play"?'),
        ("play", "Name the game"),
        ("rules", "GAME is missing"),
        ("play ludo --preset quik", 'Did you mean "quick"?'),
        ("play ludo -p Ana=humn -p random", 'Did you mean "human"?'),
        ("play ludo -p Ana -p Bia", "write Ana=human"),
        ("play ludo --dice fare", 'Did you mean "fair"?'),
        ("play ludo --set castle=no", 'Did you mean "castles"?'),
        ("play ludo --players 5", "2-4 players, not 5"),
        ("play ludo -p human --players 1", "2-4 players, not 1"),
        ("play ludo -p A=human -p a=random", "Two players are called"),
        ("play ludo --players 2 -p random -p random -p random", "Leave --players out"),
        ("play ludo --first Nobody", "Choose from: Player 1, Astro, Bip"),
        ("play ludo --seed x", "--seed needs a whole number"),
        ("play ludo --plian", "--plain"),
        ("play ludo --lang xx", 'No language "xx"'),
        ("replay pyproject.toml", "is not a record"),
        ("resume pyproject.toml", "is not a record"),
        ("replay docs", "is a folder"),
        ("resume gone.jsonl", "no file"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(capsys, home, arguments, says):
    assert run(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), home.exists()) == ("", 1, False)
    assert says in err


def test_one_broken_plugin_stops_no_command(command, install):
    install("broken", "import nothing_like_this")
    assert "ludo" in command("games").stdout
    assert "No module named 'nothing_like_this'" in command("plugins").stdout
    assert "boardgame-broken" in command("play", "broken", status=1).stderr


def test_a_plugin_adds_a_command(capsys):
    def count(engine: Engine, plugin: str, times: int = 1):
        print(len(engine.games()), plugin * times)

    engine = Engine([plugin(commands=[Command("count", count)])])
    assert run(["count", "ab", "--times", "2", "--lang", "en"], engine) == 0
    assert capsys.readouterr().out == "0 abab\n"
    assert run(["--help"], engine) == 0
    assert "count" in capsys.readouterr().out


@pytest.mark.parametrize("answer", ["1 / 0", "'fly'"])
def test_a_bot_that_fails_is_named_and_the_record_stays_whole(command, install, tmp_path, answer):
    source = f"""
        from boardgame import PlayerKind, hookimpl
        boardgame_players = hookimpl(lambda: [PlayerKind("wild", lambda _: {answer})])
    """
    install("wild", source)
    arguments = ["play", "lasvegas", "-p", "random", "-p", "wild", "--seed", 1]
    done = command(*arguments, "--save", "m", status=1)
    assert 'Plugin "boardgame-wild": the bot "wild"' in done.stderr
    assert load(tmp_path / "m").played == 3
    assert "Traceback" in command(*arguments, "--debug", status=1).stderr


def test_a_closed_pipe_ends_quietly():
    arguments = ["play", "ludo", "-p", "random", "-p", "random"]
    with subprocess.Popen(
        [sys.executable, "-m", "boardgame_cli", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


def test_listing_games_loads_nothing_heavy():
    code = "import sys; from boardgame_cli.main import run; run(['games']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"rich", "textual", "starlette", "hypothesis", "dask", "babel", "numpy"}
    assert not heavy & set(loaded)


def test_a_plugins_command_does_not_replace_a_built_in_one(capsys):
    assert run(["plugins"], Engine([plugin(commands=[Command("plugins", lambda: 1 / 0)])])) == 0
    assert "commands: plugins" in capsys.readouterr().out


def test_a_command_that_takes_a_common_option_is_refused_and_left_out_of_the_help(capsys):
    def clash(debug: bool = False): ...

    engine = Engine([plugin(commands=[Command("clash", clash)])])
    assert run(["clash"], engine) == 1
    assert "every command has --debug already" in capsys.readouterr().err
    assert run(["--help"], engine) == 0
    assert "clash" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    ["--lang pt play -h", "play -h --lang=pt", "play --plian --lang pt", "plya --lang pt"],
)
def test_the_language_holds_wherever_it_is_given(capsys, line):
    run(line.split())
    portuguese = capsys.readouterr()
    run(line.replace("pt", "en").split())
    assert capsys.readouterr() != portuguese


@pytest.mark.parametrize("line", ["--debug rules nothing", "rules nothing --debug"])
def test_debug_holds_wherever_it_is_given(capsys, line):
    assert run(line.split()) == 2
    assert "Traceback" in capsys.readouterr().err
