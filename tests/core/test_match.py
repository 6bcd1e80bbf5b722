import json
import pickle
import subprocess
import sys

import pytest
from attrs import evolve

import boardgame
import boardgame_lasvegas
from boardgame import Engine, IllegalMove, InputError, ScriptedDice
from tests.toys import Guess, Race, engine_of, play, play_out, plugin, puppet, snapshot, told

GAMES = ["lasvegas", "ludo"]


def test_a_refused_move_lists_the_legal_ones_and_changes_nothing():
    match = engine_of(Race).start("toy", ["Ana", "Bia"])
    before = snapshot(match)
    for seat, move in [(0, "fly"), (0, None), (0, ["roll"]), (1, "roll"), (7, "roll"), (-1, "")]:
        with pytest.raises(IllegalMove) as refusal:
            match.play(seat, move)
        assert refusal.value.legal == (("roll", "step") if seat == 0 else ())
    with pytest.raises(IllegalMove, match=r'Ana cannot play "fly"\. Legal moves: roll, step'):
        match.play(0, "fly")
    assert snapshot(match) == before


def test_errors_survive_a_trip_to_another_process():
    with pytest.raises(IllegalMove) as refusal:
        engine_of(Race).start("toy", 2).play(0, "{fly}")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (str(copy), copy.legal) == (str(refusal.value), refusal.value.legal)


@pytest.mark.parametrize("failure", [RuntimeError, KeyboardInterrupt])
@pytest.mark.parametrize("dice", ["fair", "deck", None])
def test_a_move_that_fails_leaves_the_match_and_its_dice_as_they_were(failure, dice):
    failures = []

    class Fragile(Race):
        def play(self, seat, move, table):
            super().play(seat, move, table)
            if failures:
                raise failures.pop()

    def begin():
        source = dice or ScriptedDice([1, 2, 3, 4, 5, 6] * 9)
        return play(engine_of(Fragile).start("toy", 2, seed=5, dice=source), "roll", "roll")

    match, twin = begin(), begin()
    failures.append(failure())
    with pytest.raises(failure):
        play(match, "roll")
    assert snapshot(match) == snapshot(twin)
    assert snapshot(play_out(match)) == snapshot(play_out(twin))


@pytest.mark.parametrize("dice", ["fair", "deck", None])
def test_undo_takes_back_the_last_move_and_buys_no_fresh_roll(dice):
    source = dice or ScriptedDice([4, 1, 6])
    match = play(engine_of(Race).start("toy", 2, seed=3, dice=source), "roll")
    before = snapshot(match)
    after = snapshot(play(match, "roll"))
    for _ in range(5):
        match.undo()
        assert snapshot(match) == before
        assert snapshot(play(match, "roll")) == after


def test_undo_can_go_back_to_a_seats_last_real_choice(engine):
    match = play(engine.start("lasvegas", 2, seed=1), "roll")
    before = snapshot(match)
    play_out(match, most=4)
    match.undo([0])
    assert snapshot(match) == before
    with pytest.raises(InputError, match="no move to take back"):
        match.undo([0])


@pytest.mark.parametrize("game", GAMES)
def test_changing_what_the_api_returned_changes_nothing(engine, game):
    match = play_out(engine.start(game, 3, seed=2), most=61)
    before = repr(snapshot(match))
    seat = match.active[0]
    decision = match.decision(seat)
    wreck([match.view(seat), match.moves(seat), match.standings(), decision.moves])
    wreck([event.facts for event in match.events(seat) + decision.events])
    wreck([getattr(decision.view, name) for name in decision.view.__slots__])
    wreck([getattr(match.setup, name) for name in match.setup.__slots__])
    match.events(seat).clear()
    assert repr(snapshot(match)) == before
    assert match.setup == engine.setup(game)


def wreck(value):
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            wreck(item)
        value.clear()


def test_an_event_keeps_a_snapshot_of_its_facts():
    match = play(engine_of(Race).start("toy", 2), "step", "step")
    first = match.events(0)[0]
    assert (first.template, first.facts["totals"]) == ("{seat:name} gains {gain}.", [1, 0])
    assert len(match.events(0, since=1)) == 1


def test_a_private_event_reaches_its_seat_alone():
    dice = ScriptedDice(shuffles=[[4, 2, 1, 3, 5, 6]])
    match = engine_of(Guess).start("toy", 2, dice=dice)
    assert [told(match, seat) for seat in (0, 1, None)] == [["You hold 4."], ["You hold 2."], []]


@pytest.mark.parametrize("game", GAMES)
def test_every_query_works_for_every_seat_at_every_moment(engine, game):
    whole = play_out(engine.start(game, 3, seed=4), most=70)
    whole.forfeit(0)
    play_out(whole, most=20).forfeit(1)
    moves_by_view = {}
    for match in whole.replay():
        assert match.over or all(match.moves(seat) for seat in match.active)
        for seat in (None, 0, 1, 2):
            view = match.view(seat)
            assert json.loads(json.dumps(view)) == view
            assert match.scene(seat)
            moves = match.moves(seat)
            assert moves_by_view.setdefault((seat, json.dumps(view)), moves) == moves
            assert all(match.describe(seat, move) for move in moves)
    assert snapshot(match) == snapshot(whole)


def test_nothing_that_a_player_receives_shows_the_seed_or_the_deck(engine):
    low = [10_000] * 6 + [20_000] * 8
    decks = [[90_000] * 6 + rest for rest in (low, low[::-1])]
    setup = {"notes": {90_000: 6, 10_000: 6, 20_000: 8}}
    one, other = (
        engine.start("lasvegas", 2, setup=setup, seed=seed, dice=ScriptedDice([], [deck]))
        for seed, deck in zip((123456789, 987654321), decks, strict=True)
    )
    assert snapshot(one) == snapshot(other)
    assert one.scene(0) == other.scene(0)


def test_different_seeds_differ_and_one_seed_repeats_in_any_process(engine):
    deals = [str(engine.start("lasvegas", 2, seed=seed).view(0)) for seed in (1, -1, 2, None, None)]
    assert len(set(deals)) == len(deals)
    code = "import boardgame; print(boardgame.start('lasvegas', 2, seed=1).view(0))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == deals[0]


def test_with_no_seed_it_is_too_long_to_search_for(engine):
    assert max(engine.start("ludo", 2).seed.bit_length() for _ in range(20)) == 128


@pytest.mark.parametrize(
    ("call", "ranks", "won", "verdict"),
    [
        ("table.end()", [3, 3, 1, 1], [0, 0, 0.5, 0.5], "Player 3 and Player 4 share the win."),
        ("table.end([0, 2])", [1, 4, 1, 3], [1, 0, 1, 0], "Player 1 and Player 3 win."),
        ("table.end(())", [3, 3, 1, 1], [0, 0, 0, 0], "Nobody wins."),
    ],
)
def test_the_game_or_the_scoring_says_who_won(call, ranks, won, verdict):
    match = puppet(call)
    assert [standing.rank for standing in match.standings()] == sorted(ranks)
    by_seat = sorted(match.standings(), key=lambda standing: standing.seat)
    assert [(s.rank, s.won) for s in by_seat] == list(zip(ranks, won, strict=True))
    assert (match.active, str(match.verdict())) == ((), verdict)


def test_leavers_rank_behind_all_who_stayed_by_score_among_themselves():
    match = puppet(players=5)
    for seat in (0, 4, 2, 3):
        match.forfeit(seat)
    assert [(s.seat, s.rank, s.forfeited) for s in match.standings()] == [
        (1, 1, False),
        (4, 2, True),
        (2, 3, True),
        (3, 3, True),
        (0, 5, True),
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "lasvega"}, 'Did you mean "lasvegas"\\? Choose from: lasvegas, ludo'),
        ({"players": 1}, "for 2-5 players, not 1"),
        ({"players": 10**12}, "for 2-5 players"),
        ({"players": "Ana"}, "list of names"),
        ({"players": ["Ana", "ana "]}, 'Two players are called "ana"'),
        ({"players": ["Ana", "x" * 41]}, "1 to 40 characters"),
        ({"players": ["Ana", "\x1b"]}, "1 to 40 characters"),
        ({"first": 2}, "no seat 2"),
        ({"preset": "neutrl"}, 'Did you mean "neutral"'),
        ({"dice": "fare"}, 'Did you mean "fair"'),
        ({"scoring": "low"}, 'Did you mean "lowest"'),
        ({"turn_order": "x"}, "clockwise, counterclockwise"),
        ({"kinds": ["human", "gredy"]}, 'Did you mean "greedy"'),
        ({"kinds": ["human", "random:5"]}, "takes no budget"),
        ({"kinds": ["human", "search:0"]}, "A budget is from 1"),
        ({"seed": "7"}, "A seed is a whole number"),
        ({"dice": ScriptedDice()}, "No scripted shuffle"),
        ({"dice": ScriptedDice(shuffles=[[1]])}, "is not an order of"),
    ],
)
def test_a_wrong_start_names_the_cause_and_the_fix(engine, options, message):
    with pytest.raises(InputError, match=message):
        engine.start(**{"game": "lasvegas", "players": 2} | options)


def test_a_name_is_text():
    match = play(engine_of(Race).start("toy", ["{0} [b]\x1b[31m\u202e", "Bia"]), "step")
    assert told(match) == ["{0} [b][31m gains 1."]


def test_scripted_dice_that_do_not_fit_are_refused():
    match = engine_of(Race).start("toy", 2, dice=ScriptedDice([7]))
    with pytest.raises(InputError, match="from 1 to 6"):
        play(match, "roll")
    with pytest.raises(InputError, match="run out"):
        play(match, "roll")


def test_the_module_functions_use_the_installed_plugins(tmp_path):
    match = play_out(boardgame.start("lasvegas", players=["Ana", "Bia"], setup={"rounds": 1}))
    match.save(tmp_path / "match.jsonl")
    assert boardgame.load(tmp_path / "match.jsonl").standings() == match.standings()


def test_a_describe_that_changes_its_view_spoils_nothing():
    def describe(view, seat, move):
        view.hands[seat] += 1
        return str(view.hands[seat])

    game = evolve(boardgame_lasvegas.boardgame_games()[0], describe=describe)
    dice = ScriptedDice([1, 2, 3, 3], [[50_000] * 6])
    setup = {"dice_per_player": 2, "notes": {50_000: 6}}
    match = Engine(plugins=[plugin(games=[game])]).start("lasvegas", 2, setup=setup, dice=dice)
    match.play(0, "roll")
    assert [match.describe(0, move) for move in ["place 1", "place 2", "place 1"]] == ["3"] * 3
    assert match.view(0)["hands"] == [2, 2]
    play(match, "place 1", "roll", "place 3")
    assert match.describe(0, "roll") == "2"
