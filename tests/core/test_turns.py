import pytest

from boardgame import IllegalMove, PluginError
from tests.toys import Auction, engine_of, play, puppet, snapshot, told


@pytest.mark.parametrize(
    ("calls", "active"),
    [
        (["pass"], 0),
        (["turns.advance()"], 1),
        (["turns.advance(); turns.advance()"], 2),
        (["turns.reverse(); turns.advance()"], 3),
        (["turns.give(2)"], 2),
        (["turns.sit_out(1); turns.advance()"], 2),
        (["turns.sit_out(0)"], 1),
        (["turns.sit_out(2); turns.give(2)"], 3),
        (["turns.sit_out(1); turns.new_round()"], 1),
        (["turns.eliminate(1); turns.new_round()"], 2),
        (["turns.new_round(3)", "turns.new_round()"], 0),
        (["turns.reverse(); turns.new_round(); turns.advance()"], 2),
        (["[turns.sit_out(s) for s in (1, 2, 3)]; turns.advance()"], 0),
    ],
)
def test_the_turn_goes_where_the_game_sends_it(calls, active):
    assert puppet(*calls).active == (active,)


def test_turns_tell_who_is_left():
    check = "assert (turns.remaining, turns.playing, turns.after(0)) == ((0, 2, 3), (0, 3), 3)"
    assert puppet("turns.eliminate(1); turns.sit_out(2)", check).active == (0,)


def test_nobody_to_move_is_the_games_bug():
    with pytest.raises(PluginError, match=r'Plugin "toy".*nobody is left to move'):
        puppet("[turns.sit_out(s) for s in range(4)]")


def test_a_seat_that_does_not_exist_is_the_games_bug():
    with pytest.raises(PluginError, match="-1 is not a seat"):
        puppet("turns.give(-1)")


def test_an_ask_leaves_current_alone_and_is_resolved_once():
    match = puppet("turns.ask([2, 1])")
    assert match.active == (2, 1)
    play(match, "pass", "pass")
    assert match.view(None) == {"seen": [["resolve", [1, 2]]], "current": 0, "starter": 0}


def test_asking_nobody_resolves_at_once():
    assert puppet("turns.ask([])").view(None)["seen"] == [["resolve", []]]


def test_simultaneous_moves_both_count_in_either_order():
    one, other = (engine_of(Auction).start("toy", 2) for _ in range(2))
    one.play(0, "bid 1")
    one.play(1, "bid 3")
    other.play(1, "bid 3")
    other.play(0, "bid 1")
    assert one.view(None)["points"] == [1, 3]
    assert snapshot(one) == snapshot(other)


def test_a_sealed_answer_is_final_and_reaches_no_view_event_or_sandbox():
    matches = [play(engine_of(Auction).start("toy", 2, seed=1), bid) for bid in ("bid 1", "bid 3")]
    assert snapshot(matches[0]) == snapshot(matches[1])
    with pytest.raises(IllegalMove):
        matches[0].play(0, "bid 2")
    sandbox = matches[1].decision(1).imagine()
    assert sandbox.active == (0, 1)
    play(sandbox, "bid 2", "bid 2")
    assert sandbox.score(0) == (2,)


def test_a_forfeit_eliminates_first_then_tidies_then_passes_the_turn():
    match = puppet()
    match.forfeit(0)
    assert match.view(None)["seen"] == [["forfeit", 0, 0, [1, 2, 3]]]
    assert match.active == (1,)
    assert told(match) == ["Player 1 leaves the game."]


def test_a_forfeit_drops_a_sealed_answer_and_may_complete_the_ask():
    match = play(puppet("turns.ask([0, 1, 2])"), "pass", "pass")
    match.forfeit(0)
    assert match.active == (2,)
    match.forfeit(2)
    assert match.view(None)["seen"][-1] == ["resolve", [1]]
    assert match.active == (1,)


def test_the_last_one_left_wins_and_the_game_is_not_called():
    match = puppet("turns.eliminate(2)", players=3)
    match.forfeit(1)
    assert match.over
    assert match.view(None)["seen"] == []
    assert [(s.seat, s.rank, s.won) for s in match.standings()] == [(0, 1, 1), (2, 2, 0), (1, 3, 0)]


@pytest.mark.parametrize(("players", "facts"), [(1, {}), (2, {"last_one_wins": False})])
def test_otherwise_the_match_ends_when_nobody_is_left(players, facts):
    match = puppet(players=players, **facts)
    for seat in range(players):
        assert not match.over
        match.forfeit(seat)
    assert match.over
    assert not any(standing.won for standing in match.standings())


def test_a_second_forfeit_and_one_after_the_end_do_nothing():
    match = puppet(players=3)
    for seat in (1, 1, 2, 0):
        match.forfeit(seat)
    assert (match.leavers, match.played) == ((1, 2), 2)


def test_a_leaver_never_moves_again():
    match = engine_of(Auction).start("toy", 3)
    match.forfeit(1)
    play(match, "bid 1", "bid 1")
    assert match.active == (0, 2)
