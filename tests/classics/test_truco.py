import json
from random import Random

import pytest

import boardgame_classics
from boardgame import Engine, IllegalMove, InputError, testing
from boardgame.scene import Button, Card
from boardgame_classics.truco import GAME
from boardgame_classics.truco.cards import PACK, face, pack_of, strength

ENGINE = Engine([boardgame_classics])
NAMES = ["Ana", "Bia", "Caio", "Duda"]
HIGH, LOW = "3C 3H 3S", "4C 4H 4S"
FOUR = (HIGH, LOW, "2C 2H 2S", "5C 5H 5S")
WIN = {2: " 3C 4C 3H 4H", 4: " 3C 4C 2C 5C 3H 4H 2H 5H"}  # Ana takes two tricks


def deal(*hands, vira="7D", first=0, **setup):
    """Every hand is dealt like this. By default the queens are the manilhas."""
    top = [*" ".join(hands or (HIGH, LOW)).split(), vira]
    pack = top + [card for card in pack_of(setup.get("clean_pack", False)) if card not in top]
    names = NAMES[: len(hands) or 2]
    return testing.start(GAME, names, engine=ENGINE, shuffles=[pack] * 30, first=first, setup=setup)


def play(match, moves):
    """A bare card is played, and one after a minus sign is covered."""
    for word in moves.split():
        verb = "cover " if word[0] == "-" else "" if word.islower() else "play "
        testing.play(match, verb + word.lstrip("-"))
    return match


def points(match):
    return match.view(None)["points"]


def calls(match):
    return [move for move in match.moves(match.active[0]) if " " not in move]


def at_eleven(*hands, **setup):
    """Ana's side is one point short of the target, and Bia leads."""
    return play(deal(*hands, target=4, **setup), "truco accept" + WIN[len(hands) or 2])


def iron_hand(**setup):
    """It is one all in a game to 2, and Ana leads."""
    return play(deal(target=2, **setup), "truco run run")


def shown(match, seat):
    """All that the seat has been given, as one text."""
    scenes = [match.scene(seat, pause=event.pause) for event in match.events(seat) if event.pause]
    events = [(str(event), event.facts) for event in match.events(seat)]
    return json.dumps(match.view(seat)) + repr([match.scene(seat), scenes, events])


def is_shown(match, seat, card):
    text = shown(match, seat)
    return card in text or face(card) in text


def test_t1_two_play_alone_and_four_in_teams():
    assert deal().plan.teams == ()
    assert deal(*FOUR).plan.teams == ((0, 2), (1, 3))


def test_t1_three_cannot_play():
    with pytest.raises(InputError, match="2 players, or 4 in pairs, not 3"):
        ENGINE.start("truco", 3)


def test_t2_the_pack_has_forty_cards_or_a_clean_twenty_four():
    assert len(set(PACK)) == 40
    assert len(deal().view(0)["deck"]) == 40 - 7
    clean = ENGINE.start("truco", setup={"clean_pack": True})
    assert len(clean.view(0)["deck"]) == 24 - 7
    assert {card[0] for card in pack_of(True)} == set("QJKA23")


def test_t3_everyone_sees_their_three_cards_and_the_vira():
    match = deal(*FOUR)
    for seat, hand in enumerate(FOUR):
        view = match.view(seat)
        assert view["hands"] == [hand.split() if s == seat else [None] * 3 for s in range(4)]
        assert view["face_up"] == ["7D"]


@pytest.mark.parametrize("ranks", ["45", "56", "67", "7Q", "QJ", "JK", "KA", "A2", "23", "34"])
def test_t4_the_manilhas_follow_the_vira(ranks):
    vira, manilha = ranks
    assert deal(vira=vira + "D").view(None)["manilha"] == manilha


def test_t4_in_a_clean_pack_the_queens_follow_the_threes():
    assert deal(HIGH, "KC KH KS", vira="3D", clean_pack=True).view(None)["manilha"] == "Q"


def test_t4_manilhas_rank_by_suit_and_other_cards_by_rank_alone():
    rising = [
        strength(card, "5")
        for card in ["4C", "6C", "7C", "QC", "JC", "KC", "AC", "2C", "3C", "5D", "5S", "5H", "5C"]
    ]
    assert rising == sorted(set(rising))
    assert len({strength("3" + suit, "5") for suit in "DSHC"}) == 1


def test_t5_the_lead_moves_one_seat_with_each_hand():
    match, leaders = deal(*FOUR, first=2), []
    for _ in range(5):
        leaders += match.active
        play(match, "truco run")
    assert leaders == [2, 3, 0, 1, 2]


def test_t6_the_highest_card_takes_the_trick_and_leads():
    match = play(deal(HIGH, LOW, "2C 2H 2S", "QD 5H 5S"), "3C 4C 2C QD")
    assert (match.view(None)["takers"], match.active) == ([3], (3,))
    assert "Duda plays Q♦ (pica-fumo)." in map(str, match.events(0))


def test_t7_a_card_is_covered_only_from_the_second_trick():
    with pytest.raises(IllegalMove, match="no card is covered in the first trick"):
        play(deal(), "-3C")
    assert play(deal(), "3C 4C -3H 4H").view(None)["takers"] == [0, 1]
    with pytest.raises(IllegalMove, match="turned off"):
        play(deal(covered_cards=False), "3C 4C -3H")


def test_t7_covered_cards_tie_with_each_other():
    assert points(play(deal(first=1), "4C 3C -3H -4H")) == [1, 0]


def test_t7_nobody_else_is_ever_shown_a_covered_card():
    match = play(deal(*FOUR), "3C 4C 2C 5C")
    for move in ("-3H", "4H", "2H", "5H"):
        play(match, move)
        assert not any(is_shown(match, seat, "3H") for seat in (1, 2, 3, None))
    assert is_shown(match, None, "4H")


def test_t8_after_a_tie_the_same_player_leads():
    match = play(deal("4D 3H 3S", "3C 4H 4S", "3D 2H 2S", FOUR[3]), "4D 3C 3D 5C")
    assert (match.view(None)["takers"], match.active) == ([None], (0,))


def test_t8_partners_do_not_tie_with_each_other():
    match = play(deal(HIGH, LOW, "3D 2H 2S", FOUR[3], first=1), "4C 3D 5C 3C")
    assert match.view(None)["takers"] == [2]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("3C 5H 6C 4H", [1, 0]),  # T9: won, won
        ("3C 5H 5C 6H 3H 6C", [0, 1]),  # T9: won, lost, lost
        ("3C 3H 5C 6H", [0, 1]),  # tied, lost
        ("3C 5H 6C 6H", [1, 0]),  # won, tied
        ("6C 5H 5C 6H 3H 3C", [1, 0]),  # won, lost, tied
        ("5C 6H 5H 6C 3C 3H", [0, 1]),  # lost, won, tied
        ("3C 3H 6C 6H 5C 4H", [1, 0]),  # tied, tied, won
        ("3C 3H 6C 6H 5C 5H", [0, 0]),  # T14: three ties
    ],
)
def test_t9_t10_two_tricks_win_the_hand_and_the_first_breaks_a_tie(cards, expected):
    played = [card for card in cards.split() if card[1] == "H"]
    other = [*played, *(card for card in ("3H", "6H", "5H") if card not in played)][:3]
    *before, last = cards.split()
    match = play(deal("3C 6C 5C", " ".join(other)), " ".join(before))
    assert match.view(None)["hand_number"] == 1
    assert points(play(match, last)) == expected
    assert match.view(None)["hand_number"] == 2


def test_t11_the_next_seat_answers_and_then_the_caller_plays():
    match = play(deal(*FOUR), "3C truco")
    assert (match.active, match.moves(2)) == ((2,), ["accept", "run", "six"])
    assert play(match, "six").active == (1,)
    assert play(match, "nine accept").active == (1,)
    assert "play 4C" in match.moves(1)


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("truco run", [1, 0]),
        ("truco six run", [0, 3]),
        ("truco six nine run", [6, 0]),
        ("truco six nine twelve run", [0, 9]),
        ("truco accept 3C six run", [0, 3]),
    ],
)
def test_t12_running_gives_what_the_hand_was_worth_before_the_call(said, expected):
    assert points(play(deal(), said)) == expected


@pytest.mark.parametrize(
    ("said", "worth"),
    [("truco", 3), ("truco six", 6), ("truco six nine", 9), ("truco six nine twelve", 12)],
)
def test_t12_t14_an_accepted_call_is_what_the_winners_score(said, worth):
    assert points(play(deal(), f"{said} accept 3C 4C 3H 4H")) == [worth, 0]


def test_t13_a_side_cannot_raise_twice_running():
    match = play(deal(*FOUR), "truco accept")
    assert [calls(match), calls(play(match, "3C")), calls(play(match, "4C"))] == [[], ["six"], []]
    with pytest.raises(IllegalMove, match="your side made the last raise"):
        play(match, "six")


def test_t13_nothing_is_higher_than_twelve():
    match = play(deal(), "truco six nine twelve")
    assert calls(match) == ["accept", "run"]
    assert calls(play(match, "accept")) == []


def test_t13_nobody_raises_in_a_hand_of_eleven():
    match = play(at_eleven(), "accept")
    assert (calls(match), calls(play(match, "4C"))) == ([], [])
    assert calls(iron_hand()) == []


def test_t15_the_hand_of_eleven_comes_at_eleven():
    match = play(deal(), "truco six nine accept 3C 4C 3H 4H 4C truco run truco run")
    assert (points(match), calls(match)) == ([11, 0], ["accept", "run"])


def test_t15_only_the_partners_at_eleven_see_each_others_cards():
    match = at_eleven(*FOUR)
    assert (match.active, calls(match)) == ((2,), ["accept", "run"])
    for seat, known in ((0, [0, 2]), (2, [0, 2]), (1, [1]), (3, [3]), (None, [])):
        assert [s for s, hand in enumerate(match.view(seat)["hands"]) if any(hand)] == known
    assert {"3♣", "3♥", "3♠"} < {t.text for t in match.scene(2).walk() if isinstance(t, Card)}


def test_t15_running_gives_one_point_and_losing_three():
    assert points(play(at_eleven(), "run")) == [3, 1]
    assert points(play(at_eleven(), "accept 4C 3C -3H 4H 4S -3S")) == [3, 3]


def test_t16_the_iron_hand_is_played_by_place_and_wins_the_game():
    match = iron_hand()
    assert match.moves(0) == ["play 1", "play 2", "play 3"]
    assert play(match, "2 3").moves(0) == ["play 1", "play 2"]
    assert match.view(None)["face_up"] == ["4S", "3H", "7D"]
    assert play(match, "1 1").over
    assert points(match) == [2, 1]


def test_t16_nobody_is_shown_a_blind_card_until_it_is_played():
    packs = [Random(seed).sample(PACK, 40) for seed in range(3)]
    others = [*packs[:2], [*packs[2][11::-1], *packs[2][12:]]]
    one, other = (
        play(
            testing.start(GAME, 4, engine=ENGINE, shuffles=s, setup={"target": 2}), "truco run run"
        )
        for s in (packs, others)
    )
    assert testing.state(one).hands != testing.state(other).hands
    for seat in (0, 1, 2, 3, None):
        assert one.view(seat)["hands"] == [[None] * 3] * 4
        assert shown(one, seat) == shown(other, seat)
    described = [str(one.describe(2, move)) for move in one.moves(2)]
    assert described == [f"turn up card {place}" for place in (1, 2, 3)]
    assert play(one, "1").view(2)["hands"][2] == [None] * 2


def test_t16_the_iron_hand_may_be_played_with_sight():
    assert iron_hand(blind_iron_hand=False).moves(0) == ["play 3C", "play 3H", "play 3S"]


def test_t17_the_first_side_at_the_target_wins_together():
    match = play(deal(*FOUR, target=5), "truco six accept" + WIN[4])
    assert match.over
    assert {s.seat: s.score for s in match.standings() if s.won == 1} == {0: (5,), 2: (5,)}


@pytest.mark.parametrize("hands", [(HIGH, LOW), FOUR])
def test_t18_leaving_in_the_middle_of_a_raise_ends_the_match_with_the_leaver_last(hands):
    match = play(deal(*hands), "truco six")
    match.forfeit(0)
    assert match.over
    assert (match.standings()[-1].seat, match.standings()[-1].won) == (0, 0)


@pytest.mark.parametrize("seats", [2, 4])
def test_every_legal_move_is_drawn_and_described_and_no_other_has_a_button(seats):
    rng = Random(seats)
    for seed in range(6):
        match = ENGINE.start("truco", seats, seed=seed, setup={"target": 2 + seed})
        while not match.over:
            [seat] = match.active
            moves = match.moves(seat)
            things = list(match.scene(seat).walk())
            assert {t.move for t in things if isinstance(t, Button)} <= set(moves)
            assert set(moves) <= {thing.move for thing in things}
            assert not any(isinstance(t, Button) for t in match.scene((seat + 1) % seats).walk())
            assert all(match.describe(seat, move) for move in moves)
            match.play(seat, rng.choice(moves))


def choices(hands, moves, vira="7D"):
    """What `greedy` does here, with many seeds."""
    top = [*" ".join(hands).split(), vira]
    shuffles = [top + [card for card in PACK if card not in top]]
    matches = (testing.start(GAME, 2, engine=ENGINE, shuffles=shuffles, seed=n) for n in range(100))
    return [match.think(match.active[0], "greedy") for match in (play(m, moves) for m in matches)]


def test_greedy_sometimes_bluffs_with_the_worst_cards():
    assert 0 < choices((LOW, HIGH), "").count("truco") < 25


def test_greedy_runs_with_bad_cards_and_raises_back_with_the_best():
    assert choices((HIGH, LOW), "truco").count("run") > 85
    assert set(choices((HIGH, "QC QH 4S"), "truco")) == {"six"}


def test_greedy_takes_a_trick_with_the_lowest_card_that_will_do():
    assert set(choices(("JC 4H 4S", "KD 3D 5S"), "JC")) - {"truco"} == {"play KD"}


@pytest.mark.parametrize("pairs", [1, 2])
def test_greedy_beats_random(pairs):
    result = ENGINE.simulate("truco", ["greedy", "random"] * pairs, games=60, seed=1, workers=1)
    assert result.players[0].win_rate > 0.8


def test_truco_keeps_every_promise():
    report = testing.check(GAME, setup={"target": 4}, effort=0.05, engine=ENGINE)
    assert (report.warnings, report.notes) == ((), ())


def test_the_card_that_wins_a_trick_is_marked_and_a_tie_has_none():
    def marked(match):
        return [t.key for t in match.scene(0).walk() if isinstance(t, Card) and t.marked]

    assert marked(play(deal(), "3C")) == []
    assert marked(play(deal(), "3C 4C")) == ["3C"]
    assert marked(play(deal(HIGH, "3D 4H 4S"), "3C 3D")) == []
