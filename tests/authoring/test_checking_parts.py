"""`check` tries a game's turn order, dice and scoring, and plays under the house rules given."""

import pytest
from attrs import define

from boardgame import Script, testing
from boardgame.game.game import PARTS
from boardgame.testing.strategies import Strategy
from tests.authoring.planted import Sound, game


@pytest.fixture(autouse=True)
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("boardgame.testing.shrinking.WORK", 1000)
    monkeypatch.setattr("boardgame.testing.hash_order.compare", lambda *_: True)
    monkeypatch.setattr("boardgame.testing.checking.make_strategies", lambda *_: [Strategy()])


def notes(one, **options):
    return testing.check(one, effort=0.02, **options).notes


@define
class Deaf(Script):
    """It passes the turn and names the winner itself, and uses no chance."""

    left: int = 6

    @classmethod
    def start(cls, setup, table):
        return cls()

    async def turn(self, seat, table):
        self.left -= int(await table.choose(seat, ["1", "2"]))
        table.turns.give((seat + 1) % table.seats) if self.left > 0 else table.end([seat])

    def score(self, seat):
        return (0,)


class NeverTwice(Sound):
    last = None

    def play(self, seat, move, table):
        assert seat != self.last or len(table.turns.remaining) < table.seats, "twice running"
        self.last = seat
        super().play(seat, move, table)


@pytest.mark.parametrize("players", [(2, 2), (2, 4)])
def test_each_ignored_part_is_noted_unless_it_is_fixed(players):
    for part, note in zip(PARTS, notes(game(Deaf, players=players)), strict=True):
        assert f'"{part}" changed nothing' in note and "fixed=" in note
    assert notes(game(Deaf, players=players, fixed=PARTS)) == ()


def test_only_dice_can_matter_to_a_lone_player():
    [note] = notes(game(Deaf, players=(1, 1)))
    assert '"dice"' in note


def test_a_game_that_breaks_under_a_part_is_told_to_follow_or_fix_it():
    [note] = notes(game(NeverTwice))
    assert all(words in note for words in ("twice running", "turn_order: snake", "fixed="))
    assert notes(game(NeverTwice, fixed=("turn_order",))) == ()


def test_the_house_rules_of_a_setup_a_preset_or_a_change_are_played(tmp_path):
    (tmp_path / "odd.yaml").write_text("house_rules: {turn_order: snake}")
    for options in [
        {"setup": tmp_path / "odd.yaml"},
        {"changes": ["house_rules.turn_order=snake"]},
        {},
    ]:
        with pytest.raises(testing.BrokenPromise, match=r"turn_order: snake.*fixed="):
            notes(game(NeverTwice, presets=tmp_path), **options)


def test_a_sound_game_passes_under_other_dice():
    @define
    class Rolls(Deaf):
        async def turn(self, seat, table):
            self.left -= table.dice.roll(2)
            await Deaf.turn(self, seat, table)

    rolls = game(Rolls, fixed=("turn_order", "scoring"))
    assert notes(rolls, setup={"house_rules": {"dice": "deck"}}) == ()


def test_a_secret_that_is_carried_only_late_in_a_match_is_found():
    @define
    class Late(Deaf):
        left: int = 40

        async def turn(self, seat, table):
            face = table.dice.roll(6) if self.left < 20 else 0
            await table.choose(seat, ["on"])
            self.left -= 1
            if self.left == 0:
                table.end([face % table.seats])

    with pytest.raises(testing.BrokenPromise, match="`face`"):
        notes(game(Late, players=(2, 2)))
