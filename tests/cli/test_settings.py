"""Settings and house rules in the terminal: choosing, remembering, saving and showing them."""

import json

import pytest

from boardgame import Engine, Language, load
from boardgame_cli.main import run
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.settings import Settings
from tests.cli.test_coming_back import at_a_terminal  # noqa: F401

SEATS = ["2", "", "", "", "", "", "quit"]
FIXED = """
from boardgame_lasvegas import GAME as VEGAS
from boardgame import hookimpl

@hookimpl
def boardgame_games():
    return [VEGAS.variant(name="strict", title="Strict", fixed=("scoring",), who_starts="")]
"""


@pytest.fixture
def converse(at_a_terminal):  # noqa: F811
    return at_a_terminal


def recalled(game, remembered, code="en", **flags):
    memory = Memory()
    memory.set(**remembered)
    options = PlayOptions(game=game, max_moves=1, **flags)
    return Settings.recall(Engine(), Language(code, "boardgame_cli"), options, memory)


def test_settings_are_checked_saved_remembered_and_reset(converse, tmp_path):
    (tmp_path / "old").write_text("mine")
    typed = ["settings", "2", "99", "4", "9", "From a deck", "save", "old", "no/where", "new", ""]
    out = converse("play lasvegas --save a", *typed, *SEATS)
    assert "Casinos: " in out and "already exists" in out and "cannot be written" in out
    assert (tmp_path / "old").read_text() == "mine"
    assert "Dice: From a deck; Casinos: 4" in converse("play lasvegas --save b", *SEATS)
    converse("play lasvegas --players 2 --save c", "quit")
    converse("play lasvegas --players 2 --config new --save d", "quit")
    converse("play lasvegas --save e", "settings", "reset", "", *SEATS)
    played = [(match.setup.casinos, match.plan.dice) for match in map(load, "abcde")]
    assert played == [(4, "deck"), (4, "deck"), (6, "fair"), (4, "deck"), (6, "fair")]
    assert "Settings: standard" in converse("play lasvegas", "quit")


def test_flags_go_before_what_is_remembered():
    kept = {"settings of lasvegas": {"casinos": "4", "rounds": "2", "house_rules.dice": "deck"}}
    settings = recalled("lasvegas", kept, changes=["casinos=6"], dice="fair")
    setup = settings.seating.setup
    assert (setup.casinos, setup.rounds, settings.seating.parts) == (6, 2, {"dice": "fair"})
    assert settings.changed({"house_rules.dice": "deck"}).seating.parts == {"dice": "deck"}
    assert recalled("lasvegas", kept, preset="neutral").seating.setup.rounds == 4
    assert not recalled("lasvegas", kept, config={"rounds": 4}).differences()


def test_what_is_no_longer_valid_is_forgotten():
    kept = {"casinos": "99", "gone": "1", "minimum": [{}], "house_rules.dice": "x", "rounds": "2"}
    settings = recalled("lasvegas", {"settings of lasvegas": kept, "preset of lasvegas": "gone"})
    assert settings.summary() == "Settings, 1 change: Rounds: 2"
    assert recalled("ludo", {"preset of ludo": "teams"}).seating.setup.teams


def test_real_dice_are_not_remembered():
    memory = Memory()
    recalled("lasvegas", {}, dice="typed").remember(memory)
    assert memory.get("settings of lasvegas", {"unset": ""}) == {}


@pytest.mark.parametrize("code", ["en", "pt"])
def test_each_value_reads_back_as_it_is_shown_and_as_it_is_saved(code, tmp_path):
    engine = Engine()
    for game in engine.games():
        for preset in [None, *engine.presets(game.name)]:
            settings = recalled(game.name, {}, code, preset=preset)
            again = settings.reset().changed({one.key: one.typed for one in settings.fields()})
            assert again.seating.setup == settings.seating.setup
            again.save(str(path := tmp_path / f"{game.name}-{preset}"))
            read = engine.setup_and_parts(game.name, path)
            assert read == (again.seating.setup, again.seating.parts)


def test_setup_and_rules_take_house_rules(in_process):
    plain = in_process("setup", "lasvegas").stdout
    assert "#   dice: fair  # deck" in plain and "\nhouse_rules" not in plain
    given = ["lasvegas", "--set", "house_rules.dice=deck"]
    assert in_process("setup", *given).stdout.endswith("\nhouse_rules:\n  dice: deck\n")
    assert json.loads(in_process("setup", *given, "--json").stdout)["house_rules"] == {
        "dice": "deck"
    }
    assert "Scoring: Lowest wins" in in_process("rules", "lasvegas", "--scoring", "lowest").stdout


def test_a_fixed_part_is_refused_at_once_and_nobody_is_asked_who_starts(
    converse, in_process, tmp_path
):
    (tmp_path / "strict.py").write_text(FIXED)
    for name in ("play", "rules", "setup"):
        done = in_process(name, "strict", "--plugin", "strict.py", "--scoring", "lowest", status=2)
        assert "cannot be changed" in done.stderr and not done.stdout
    out = converse("play strict --plugin strict.py", "2", "", "", "", "", "quit")
    assert "Type help for help" in out and "Who starts" not in out


def test_the_house_rules_are_shown_wherever_the_match_is(in_process):
    words, bots = "Scoring: Lowest wins", ["-p", "random", "-p", "greedy"]
    game = ["lasvegas", "--scoring", "lowest", "--set", "rounds=1"]
    assert words in in_process("play", *game, *bots, "--save", "over").stdout
    assert words in in_process("replay", "over").stdout
    assert words in in_process("saves").stdout
    assert json.loads(in_process("saves", "--json").stdout)[0]["scoring"] == "lowest"
    assert words in in_process("play", *game, "--save", "on", typed="rules\n").stdout
    assert words in in_process("resume", "on", typed="rules\n").stdout
    for name in ("simulate", "tournament"):
        done = in_process(name, *game, *bots, "--games", 2, "--workers", 1)
        assert words in done.stdout.splitlines()[0]


def test_completion_offers_no_other_part_for_a_fixed_one(capsys, monkeypatch, tmp_path):
    (tmp_path / "strict.py").write_text(FIXED)
    engine = Engine(files=[tmp_path / "strict.py"])
    monkeypatch.setattr("boardgame_cli.commands.options.installed_engine", lambda: engine)
    monkeypatch.setattr("sys.argv", ["boardgame"])
    monkeypatch.setenv("_BOARDGAME_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_CWORD", "4")
    for game, offered in (("strict", ["highest"]), ("lasvegas", ["highest", "lowest"])):
        monkeypatch.setenv("COMP_WORDS", f"boardgame play {game} --scoring ")
        with pytest.raises(SystemExit):
            run([])
        assert capsys.readouterr().out.split() == offered
