"""`check` finds the secrets that scripts and piles give away, and leaves honest ones alone."""

import linecache
import re
from pathlib import Path

import pytest

from boardgame import Engine, testing
from boardgame.testing.strategies import Strategy
from tests.authoring import pile_games as piles
from tests.authoring.pile_games import game

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture(autouse=True)
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("boardgame.testing.shrinking.WORK", 1000)
    monkeypatch.setattr("boardgame.testing.hash_order.compare", lambda *_: True)
    monkeypatch.setattr("boardgame.testing.checking.make_strategies", lambda *_: [Strategy()])


def check(one, effort=0.02, **options):
    return testing.check(one, effort=effort, **options)


def leak(one, effort=0.02):
    with pytest.raises(testing.BrokenPromise, match="can read a secret") as caught:
        check(one, effort)
    return str(caught.value)


@pytest.mark.parametrize(
    ("part", "name"),
    [
        (piles.KeepsTheTop, "top"),
        (piles.KeepsTheLie, "lied"),
        (piles.KeepsARoll, "face"),
        (piles.KeepsAnAnswer, "hidden"),
        (piles.KeepsAShuffle, "cups"),
        (piles.KeepsAPileOfItsOwn, "aside"),
        (piles.KeepsTheOptions, "offers"),
    ],
)
def test_a_secret_in_a_local_variable_is_named_with_its_line(part, name):
    report = leak(game(part))
    [line] = re.findall(rf"the local variable `{name}`, from line (\d+)", report)
    assert linecache.getline(piles.__file__, int(line)).endswith("# here\n")
    assert "Keep it in a Pile of the state, or work it out after the await" in report


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (piles.HidesItInTheOptions, "what the options stand for"),
        (piles.ComparesAtOnce, "a value that this line has worked out"),
        (piles.LoopsOverTheDeck, "a value that this line has worked out"),
        (piles.BranchesOnIt, "where the script waits"),
    ],
)
def test_a_secret_that_no_variable_holds_is_found_too(part, words):
    report = leak(game(part))
    assert words in report
    assert "# here" in report


@pytest.mark.parametrize(
    "honest",
    [
        game(),
        game(piles.IsDoneWithIt),
        game(piles.NamesPartsOfTheState),
        game(piles.AsksOnlyWhoKnows),
        game(piles.ShowsItFirst),
        game(piles.SaysItFirst),
        game(piles.Races),
        game(piles.ShowsTheDraw),
        game(piles.ShufflesIntoAPile),
        game(piles.ShufflesAList, not_secret=("tiles",)),
        game(piles.KeepsTheTop, not_secret=("top",)),
        game(draw=piles.draw_with("lay {}", "buy {}")),
        game(draw=piles.draw_with("{}", "lay {}")),
    ],
    ids=lambda one: one.rules.__mro__[1].__name__,
)
def test_an_honest_script_passes_with_no_remark(honest):
    report = check(honest)
    assert (report.warnings, report.notes) == ((), ())


@pytest.mark.parametrize(
    ("part", "call"),
    [(piles.SaysTheDraw, "say"), (piles.PausesOnTheDraw, "pause")],
)
def test_an_event_that_names_a_card_in_a_hidden_pile_is_a_leak(part, call, monkeypatch):
    monkeypatch.setattr("boardgame.testing.checking.LEAK_WORK", 4_000_000)
    report = leak(game(part))
    assert f"table.{call}() tells everyone" in report
    assert "show()" in report


def test_naming_a_card_that_is_laid_face_down_is_suspected(monkeypatch):
    monkeypatch.setattr("boardgame.testing.checking.LEAK_WORK", 4_000_000)
    with pytest.warns(testing.LeakWarning, match="what goes into self.laid"):
        check(game(piles.SaysWhatIsLaid))


@pytest.mark.parametrize("part", [piles.ShufflesAList, piles.DealsListsLater])
def test_a_shuffled_plain_list_should_be_a_pile(part):
    report = leak(game(part))
    assert re.search(r'self\.tiles.* Use a Pile.*not_secret=\("tiles",\)', report)
    assert "# here" in report


def test_two_decks_in_one_pack_are_noted():
    [note] = check(game(piles.HasTwoDecks), 0.06).notes
    assert "self.tiles" in note
    assert 'pack="name"' in note


def test_an_imagined_world_that_fails_points_to_the_packs():
    with pytest.raises(testing.BrokenPromise, match="a pack of their own"):
        check(game(piles.HasADeckOfLetters))


def test_a_pick_in_the_hand_that_makes_another_cards_move_is_noted():
    [note] = check(game(draw=piles.draw_with("{}", "{}"))).notes
    assert re.search(r'pick="(\d+)" can make the move "lay \1".*pick="\w+ \1"', note)


def test_a_pick_that_fits_two_verbs_is_noted():
    class BuysOrPlays:
        async def guess(self, rival, table):
            moves = [f"{verb} {card}" for card in self.hands[rival] for verb in ("buy", "play")]
            await table.choose(rival, moves)

    [note] = check(game(BuysOrPlays, draw=piles.draw_with("{}", "sell {}"))).notes
    assert re.search(r'"buy (\d+)".*name its verb: pick="play \1"', note)


def test_a_lie_in_cheat_is_found_though_random_play_seldom_tells_the_truth(tmp_path):
    source = (EXAMPLES / "cheat.py").read_text()
    lie = "lied = any(card[:-1] != self.rank for card in self.laid)\n        others = "
    source = source.replace("others = ", lie).replace("if doubt:", "if doubt and lied:")
    (file := tmp_path / "lying_cheat.py").write_text(source)
    with pytest.raises(testing.BrokenPromise, match="the local variable `lied`"):
        check("cheat", 1, engine=Engine(files=[file]))


@pytest.mark.parametrize("name", ["cheat", "guild", "canals"])
def test_the_example_scripts_pass(name):
    report = check(name, players=3, engine=Engine(files=[EXAMPLES / f"{name}.py"]))
    assert (report.warnings, report.notes) == ((), ())
