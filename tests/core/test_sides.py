"""Teams, places, draws and stand-ins."""

import json

import numpy as np
import pytest

from boardgame import InputError, Language, PluginError
from boardgame.hosting import Presenter
from tests.toys import Puppet, PuppetSetup, Race, engine_of, puppet

PAIRS = {"teams": lambda setup, seats: [(0, 2), (1, 3)]}


def results(match):
    """Each seat's rank and share of the win. A puppet's scores are 0, 0, 1 and 1."""
    return [(one.rank, one.won) for one in sorted(match.standings(), key=lambda one: one.seat)]


def test_partners_share_their_best_rank_and_each_gets_the_win():
    match = puppet("table.end([0])", **PAIRS)
    assert results(match) == [(1, 1), (3, 0), (1, 1), (3, 0)]
    assert [one.team for one in match.standings()] == [0, 0, 1, 1]
    assert str(match.verdict()) == "Player 1 and Player 3 win."


def test_tied_teams_split_one_win():
    assert results(puppet("table.end()", **PAIRS)) == [(1, 0.5)] * 4


def test_a_leaver_ranks_last_and_lends_a_partner_nothing():
    match = puppet(**PAIRS)
    match.forfeit(2)
    assert not match.over
    match.forfeit(0)
    assert results(match) == [(4, 0), (1, 1), (3, 0), (1, 1)]


def test_partners_alone_against_the_game_play_on_when_one_leaves():
    match = puppet(teams=lambda setup, seats: [range(seats)])
    match.forfeit(1)
    assert not match.over


@pytest.mark.parametrize("teams", [[(0, 1)], [(0, 1), (1, 2, 3)], [0, 1], [(0, 1, 2, 3), ()], 5])
def test_teams_list_every_seat_once(teams):
    with pytest.raises(PluginError, match="List every seat once"):
        puppet(teams=lambda setup, seats: teams)


def test_screens_show_who_is_with_whom_in_related_colours():
    players = Presenter(puppet(**PAIRS), Language("en")).position(None).players
    assert [(p.team, p.colour, p.status) for p in players] == [
        (0, "red", "with Player 3"),
        (1, "blue", "with Player 4"),
        (0, "orange", "with Player 1"),
        (1, "cyan", "with Player 2"),
    ]


def test_finishers_rank_first_in_their_order_and_move_no_more():
    match = puppet("table.finish(0)", "table.finish(3)", "table.finish(0)")
    assert (match.over, match.active) == (False, (1,))
    match.forfeit(0)
    assert match.leavers == ()
    match.forfeit(2)
    assert match.over
    assert results(match) == [(1, 1), (3, 0), (4, 0), (2, 0)]
    assert str(match.verdict()) == "Player 1 wins."


def test_a_draw_splits_one_win():
    match = puppet("table.end([0, 1], shared=True)")
    assert results(match) == [(1, 0.5), (1, 0.5), (3, 0), (3, 0)]
    assert str(match.verdict()) == "Player 1 and Player 2 draw."
    assert str(puppet("table.end([0, 1], shared=True)", players=2).verdict()) == "It is a draw."


@pytest.mark.parametrize("bot", ["greedy", "search:40"])
def test_a_bot_takes_a_win_over_a_draw(bot):
    class Imagined(Puppet):
        def imagine(self, seat, dice):
            return self.copy()

    calls = ["table.end([0, 1], shared=True)", "table.end([0])"]
    match = engine_of(Imagined, setup=PuppetSetup).start("toy", 2, setup={"calls": calls})
    assert match.think(0, bot) == calls[1]


def test_a_forfeit_ends_a_game_that_needs_every_seat_with_the_leaver_last():
    match = puppet(stand_in=True)
    match.forfeit(3)
    assert match.over
    assert results(match) == [(2, 0), (2, 0), (1, 1), (4, 0)]


def test_a_bots_move_for_a_seat_is_kept_and_marked(tmp_path):
    engine = engine_of(Race)
    match = engine.start("toy", 2)
    match.play(0, "step", by="greedy")
    match.play(1, "step")
    match.save(path := tmp_path / "match")
    assert [json.loads(line).get("by") for line in path.read_text().splitlines()[1:]] == [
        "greedy",
        None,
    ]
    loaded = engine.load(path)
    assert [(one.by, one.forfeited) for one in loaded.standings()] == [
        ("greedy", False),
        (None, False),
    ]
    assert Presenter(loaded, Language("en")).position(1).players[0].status == "a bot is playing"
    loaded.play(0, "step")
    assert Presenter(loaded, Language("en")).position(1).players[0].status == ""


@pytest.mark.parametrize("by", ["human", "nobody"])
def test_only_a_bot_stands_in(by):
    match = engine_of(Race).start("toy", 2)
    with pytest.raises(InputError):
        match.play(0, "step", by=by)
    assert match.played == 0


def test_teams_may_be_an_array():
    engine = engine_of(Race, teams=lambda setup, seats: np.array([(0, 2), (1, 3)]))
    assert {one.seat: one.team for one in engine.start("toy", 4).standings()}[2] == 0
