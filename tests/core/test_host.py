"""The host and the seating, which every front end is built on."""

import pytest

from boardgame import InputError, Language, Recorder
from boardgame.hosting import Host, Seat, Seating
from tests.toys import Auction, Race, engine_of


def seating_of(engine, game, *seats, **setup):
    return Seating(engine, engine.game(game), engine.setup(game, setup), seats)


def test_each_move_and_each_undo_is_saved(tmp_path):
    engine, path = engine_of(Race), tmp_path / "match"
    match = engine.start("toy", 2, kinds=["human", "random"])
    host = Host(match, Recorder.create(path, match))
    assert not host.undo()
    host.play(0, "step")
    host.play(1, host.thinker(1)())
    assert engine.load(path).played == 2
    assert host.undo()
    host.close()
    assert engine.load(path).played == 0


def test_a_bot_stands_in_for_a_leaver_and_goes_on_after_a_load():
    engine = engine_of(Race, stand_in=True)
    host = Host(engine.start("toy", 2))
    host.leave(0)
    host.play(0, "step")
    assert (host.people, host.match.record.steps[0].by) == ([1], "search")
    assert Host(engine.load(host.match.record)).people == [1]


def test_a_choice_stays_open_while_others_answer_the_same_question():
    host = Host(engine_of(Auction).start("toy", 3))
    host.play(1, "bid 1")
    assert [host.is_current(seat, 0) for seat in range(3)] == [True, False, True]


def test_a_rematch_has_the_same_seats_and_parts_and_the_next_starter(engine):
    match = engine.start("ludo", ["A", "B", "C"], turn_order="counterclockwise", preset="quick")
    again = Host(match).rematch(engine).start()
    assert (again.names, again.setup, again.active) == (match.names, match.setup, (2,))
    assert again.seed != match.seed


def test_a_seating_names_its_players_and_relates_partners_colours(engine):
    seats = [Seat(name="Ana"), Seat("greedy"), Seat(), Seat("random")]
    seating = seating_of(engine, "ludo", *seats, teams=True)
    assert seating.teams() == [0, 1, 0, 1]
    match = seating.start()
    assert match.names == ("Ana", "Astro", "Player 3", "Bip")
    assert match.colours == ("red", "blue", "orange", "cyan")


def test_a_seating_that_the_setup_does_not_suit_has_no_teams_and_is_refused(engine):
    seating = seating_of(engine, "ludo", Seat(), Seat(), teams=True)
    assert (seating.teams(), seating.suited_count(2)) == ([None, None], 4)
    with pytest.raises(InputError, match="takes 4 players"):
        seating.check()


def test_leaving_names_a_partner_only_if_the_rules_make_them_lose(engine):
    def question(match):
        asked = Host(match).leaving_question(0, Language("en"))
        assert match.played == 0
        return asked

    names, alone = ["Ana", "Bia", "Caio", "Duda"], "Ana, leave the game? You would lose it."
    in_teams = question(engine.start("ludo", names, preset="teams"))
    assert in_teams == "Ana, leave the game? You would lose it, and so would Caio."
    assert question(engine.start("ludo", names)) == alone
    goes_on = engine_of(Race, teams=lambda setup, seats: [(0, 2), (1, 3)])
    assert question(goes_on.start("toy", names)) == alone
