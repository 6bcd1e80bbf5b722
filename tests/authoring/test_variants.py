"""A variant of one of our games keeps what its base has, and `new --variant` writes one."""

import importlib
import runpy
import subprocess
import sys
from pathlib import Path

import boardgame_house_rules
import pytest
from attrs import evolve
from boardgame_house_rules.jackpot import JACKPOT, Jackpot

import boardgame_lasvegas
import boardgame_ludo
from boardgame import Engine, InputError, Language, testing
from boardgame_cli.commands.translating import words_of
from boardgame_cli.main import run
from tests.toys import play_out, plugin

GAMES = [game.name for game in Engine().games()]
PROMISED = {
    "lasvegas": ["open_round", "draw_notes", "place_dice", "pay_out", "score"],
    "ludo": ["roll_die", "move_piece", "reward", "come_home", "pass_turn", "score"],
}


def test_a_player_alone_at_a_casino_takes_the_jackpot():
    setup = {"rounds": 1, "dice_per_player": 1, "stake": 7}
    match = testing.start(JACKPOT, 2, rolls=[2, 5], setup=setup)
    notes = [casino[0] for casino in testing.state(match).notes]
    testing.play(match, "roll", "place 2", "roll", "place 5")
    assert testing.state(match).money == [notes[1] + 2 * 7, notes[4] + 3 * 7]


def test_the_example_keeps_the_contract():
    assert not testing.check(JACKPOT, 3, setup={"rounds": 1}, effort=0.1).warnings


@pytest.mark.parametrize(("name", "method"), [(n, m) for n in PROMISED for m in PROMISED[n]])
def test_a_promised_method_can_be_overridden(engine, name, method):
    base, calls = engine.game(name), []

    def counted(self, *arguments):
        calls.append(type(self))
        return getattr(base.rules, method)(self, *arguments)

    rules = type("Changed", (base.rules,), {method: counted})
    setup = {"rounds": 1} if name == "lasvegas" else {"pieces_per_player": 1}
    variant = base.variant(name="changed", title="Changed", rules=rules)
    played = [play_out(testing.start(game, 2, setup=setup, seed=1)) for game in (base, variant)]
    assert played[0].standings() == played[1].standings()
    assert set(calls) == {rules}


def test_a_variant_alone_in_an_engine_has_its_bases_bots_presets_and_translations():
    engine = Engine([boardgame_house_rules])
    match = engine.start("jackpot", 2, preset="neutral", seed=1)
    assert [game.name for game in engine.games()] == ["jackpot"]
    assert match.plan.bot("greedy").own and match.setup.neutral_dice
    assert type(testing.state(match).copy()) is Jackpot
    assert Language("pt").of(JACKPOT).move("place 3") == "colocar 3"


def test_a_subclass_under_a_plain_new_game_keeps_the_bot_unless_its_view_differs():
    class Plain(boardgame_lasvegas.LasVegas):
        pass

    class Blind(boardgame_lasvegas.LasVegas):
        def view(self, seat, turns):
            return None

    games = [evolve(boardgame_lasvegas.GAME, name=r.__name__, rules=r) for r in (Plain, Blind)]
    engine = Engine([boardgame_lasvegas, plugin(games=games)])
    assert engine.start("Plain").plan.bot("greedy").own
    assert not engine.start("Plain", scoring="lowest").plan.bot("greedy").own
    assert not engine.start("Blind").plan.bot("greedy").own


def test_a_variants_defaults_and_presets_go_over_its_bases(tmp_path):
    (tmp_path / "defaults.txt").write_text("pieces_per_player: 2\n")
    (tmp_path / "calm.yaml").write_text("castles: no\n")
    small = boardgame_ludo.GAME.variant(
        name="small", title="Small", defaults=tmp_path / "defaults.txt", presets=tmp_path
    )
    engine = Engine([boardgame_ludo, plugin(games=[small])])
    assert engine.setup("small") == evolve(engine.setup("ludo"), pieces_per_player=2)
    assert set(engine.presets("small")) == {"calm", *engine.presets("ludo")}
    assert all(setting.meaning for setting in engine.settings("small"))
    assert "Small" not in words_of(engine, "boardgame_ludo")


def test_a_record_opens_only_as_the_game_that_made_it():
    engines = {"jackpot": Engine([boardgame_house_rules]), "lasvegas": Engine([boardgame_lasvegas])}
    for name, other in [("jackpot", "lasvegas"), ("lasvegas", "jackpot")]:
        with pytest.raises(InputError, match=f'"{name}"'):
            engines[other].load(engines[name].start(name).record)


def test_only_a_variants_own_words_are_left_to_translate():
    engine = Engine([boardgame_lasvegas, boardgame_house_rules])
    words = set(words_of(engine, "boardgame_house_rules"))
    assert {"Jackpot", "Stake", Jackpot.__doc__, "The score nearest the mean wins."} <= words
    assert words.isdisjoint(words_of(engine, "boardgame_lasvegas"))


@pytest.fixture
def new(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line, engine=None: (
        run(["new", *line.split()], engine),
        "".join(capsys.readouterr()),
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_new_variant_of_any_game_changes_the_score_and_plays_on(new, game):
    assert new(f"odd-{game} --variant {game} --file")[0] == 0
    engine = Engine(files=[f"odd_{game}.py"])
    usual, odd = (engine.start(name, seed=1) for name in (game, f"odd-{game}"))
    assert testing.state(odd).score(0)[0] == testing.state(usual).score(0)[0] + 1
    for _ in range(4):
        odd.play(odd.active[0], odd.think(odd.active[0], "greedy"))
    assert type(testing.state(odd.copy())) is odd.game.rules is not usual.game.rules
    assert odd.plan.bot("greedy").own


@pytest.mark.parametrize("game", ["lasvegas", "lanterns"])
def test_a_new_variants_package_passes_its_own_tests(new, monkeypatch, game):
    engine = Engine([importlib.import_module(f"boardgame_{game}")])
    assert new(f"own-{game} --variant {game}", engine)[0] == 0
    monkeypatch.syspath_prepend(Path(f"own-{game}/src").resolve())
    tests = runpy.run_path(f"own-{game}/tests/test_rules.py")
    tests["test_the_first_player_starts_with_the_handicap"]()
    tests["test_the_variant_keeps_the_engines_contract"]()


@pytest.mark.long
def test_what_new_writes_passes_ruff_and_mypy(new):
    for game in GAMES:
        assert new(f"file-{game} --variant {game} --file")[0] == 0
    assert new("whole --variant ludo")[0] == 0
    for tool in ["ruff check --isolated", "ruff format --isolated --check --line-length 100"]:
        subprocess.run([sys.executable, "-m", *tool.split(), *Path().glob("*.py")], check=True)
        subprocess.run([sys.executable, "-m", *tool.split()], check=True, cwd="whole")
    files = [*Path().glob("*.py"), "whole/src", "whole/tests"]
    subprocess.run([sys.executable, "-m", "mypy", "--strict", *files], check=True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--variant lasvega", "lasvegas"),
        ("--variant chess --file", "ludo"),
        ("--variant ludo --bot", "not both"),
    ],
)
def test_a_variant_that_cannot_be_made_is_refused(new, tmp_path, options, said):
    status, printed = new(f"odd {options}")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert said in printed
