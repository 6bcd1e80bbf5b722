"""`check` finds cards that a view or an event gives away, and leaves honest games alone."""

import linecache
import re

import pytest
from attrs import evolve

from boardgame import PluginError, testing
from boardgame.testing.strategies import Strategy
from tests.authoring import card_games as cards
from tests.authoring import planted
from tests.authoring.card_games import AllInView, NoImagine, PlainCopy, game

pytestmark = pytest.mark.filterwarnings("ignore::boardgame.testing.LeakWarning")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr("boardgame.testing.checking.LEAK_WORK", 2_000_000)
    monkeypatch.setattr("boardgame.testing.hash_order.compare", lambda *_: True)
    monkeypatch.setattr("boardgame.testing.checking.make_strategies", lambda *_: [Strategy()])


def leaks(one):
    return testing.check(one, effort=0.02).warnings


def proven(one):
    with pytest.raises(testing.BrokenPromise, match="can read a secret") as caught:
        leaks(one)
    return str(caught.value)


@pytest.fixture(autouse=True)
def records_in(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


@pytest.mark.parametrize(
    ("leaky", "cause", "field"),
    [
        (game(AllInView, cards.AsArmies, draw=cards.draw_own), "draw() hides it", "armies"),
        (game(AllInView, cards.TellsTheDraw, cards.InADict), "table.tell() keeps it", "hands"),
    ],
)
def test_every_hand_in_the_view_is_a_leak(leaky, cause, field):
    warning = proven(leaky)
    assert "view() shows self." in warning
    assert cause in warning
    assert "Put only the seat's own in view()" in warning
    assert f'Game(not_secret=("{field}",))' in warning


@pytest.mark.parametrize(
    "leaky",
    [
        game(cards.SaysTheDeal, pack="strings"),
        game(cards.SaysTheDraw, cards.InADict, pack="tuples"),
        game(cards.SaysTheDraw, cards.PickedByARoll),
        game(cards.SaysItsName, cards.InPlayers, pack="attrs"),
        game(cards.SaysAPhrase, pack="repeats"),
        game(cards.SaysAnUnusedFact),
        game(cards.SaysAnUnusedFact, NoImagine),
        game(cards.SaysThePass),
    ],
)
def test_saying_a_hidden_card_is_a_leak_with_its_line(leaky):
    warning = proven(leaky)
    assert "Use table.tell(seat, ...)" in warning
    assert "not_secret" in warning
    file, line = re.search(r"facts, from (.*), line (\d+)", warning).groups()
    assert "table.say(" in linecache.getline(file, int(line))


@pytest.mark.parametrize(
    "face_up",
    [
        game(cards.SaysTheDeal, cards.Rolled, NoImagine),
        game(cards.SaysTheDraw, NoImagine),
        game(cards.SaysThePass, NoImagine),
        game(cards.DiscardsAloud),
    ],
)
def test_what_may_be_said_on_purpose_and_left_out_of_the_views_is_only_suspected(face_up):
    with pytest.warns(testing.LeakWarning, match="table.say"):
        assert leaks(face_up)


class ChoosesInSecret:
    """The card that is played is not named, and only its player sees the points."""

    def play(self, seat, move, table):
        self.points[seat] += int(move[-1])
        self.played += 1
        table.end() if self.played == 8 else table.turns.advance()

    def view(self, seat, turns):
        return {**super().view(seat, turns), "points": None if seat is None else self.points[seat]}


def test_a_secret_choice_that_imagine_keeps_is_a_leak():
    assert "A bot could read self.points" in proven(game(ChoosesInSecret))


HONEST = {
    "a told draw": game(cards.TellsTheDraw, draw=cards.draw_own),
    "a market": game(cards.Market),
    "a showdown": game(cards.Showdown),
    "a showdown that waits": game(cards.ShowdownThatWaits),
    "a burnt card": game(cards.Burns),
    "a hand to work out": evolve(game(cards.BurnsTheLastCard, pack="attrs"), players=(2, 2)),
    "a memory game": game(cards.Memory),
    "cards handed over face up": game(cards.HandsOverFaceUp),
    "a lucky draw": game(cards.ShowsALuckyDraw),
    "trumps": game(cards.TurnsUpTrumps),
    "hidden gold": game(cards.EarnsHiddenGold),
    "a theft": game(cards.Steals),
    "cards played at once": game(cards.Asks),
    "open hands and a hidden deck": game(AllInView),
    "open hands that are drawn": game(AllInView, NoImagine, draw=cards.draw_all),
    "open hands that are said": game(AllInView, NoImagine, cards.SaysTheDeal, cards.SaysTheDraw),
    "open hands, whatever their name": game(AllInView, NoImagine, cards.InPlayers),
}


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_game_that_looks_alike_is_no_leak(name):
    assert leaks(HONEST[name]) == ()


@pytest.mark.parametrize(
    "exempt",
    [
        game(AllInView, NoImagine, not_secret=("hands",)),
        game(cards.SaysTheDraw, once_public=True),
        game(cards.SaysTheDraw, cards.InPlayers, PlainCopy, not_secret=["hand", "deck"]),
    ],
)
def test_an_exempt_field_is_no_leak(exempt):
    assert leaks(exempt) == ()


def test_an_exemption_leaves_the_other_fields_in_the_hunt():
    exempt = planted.game(planted.ForeseesTheDeck, players=(2, 2), not_secret=("deck",))
    warning = proven(exempt)
    assert "A bot could read self.hands" in warning
    assert 'Game(not_secret=("hands",))' in warning


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (("hnads",), 'Cards has no such field. Did you mean "hands"?'),
        (("self.hands",), 'Did you mean "hands"?'),
        ("hands", "is not a tuple of names"),
        ((3,), "is not a tuple of names"),
        (None, "is not a tuple of names"),
    ],
)
def test_an_exemption_that_names_no_field_is_refused(names, words):
    with pytest.raises(PluginError, match=re.escape(words)):
        leaks(game(not_secret=names))
