from random import Random

import pytest

import boardgame_classics
from boardgame import Dice, Engine, IllegalMove, Language, testing
from boardgame.hosting import Host
from boardgame.scene import Card, Hand, Sheet, Spot, Status
from boardgame_classics.hearts import GAME
from boardgame_classics.hearts.cards import PACK, in_order, points_in
from boardgame_classics.hearts.tricks import playable
from tests.toys import play_out

ENGINE = Engine([boardgame_classics])
NAMES = ["Ana", "Bia", "Caio", "Duda"]


def deal(*hands, **setup):
    """The hands hold these cards, and are filled from the rest of the pack in its order."""
    given = [hand.split() for hand in hands] + [[]] * (4 - len(hands))
    rest = iter(card for card in PACK if not any(card in hand for hand in given))
    pack = [c for hand in given for c in hand + [next(rest) for _ in range(13 - len(hand))]]
    return testing.start(
        GAME, NAMES, engine=ENGINE, shuffles=[pack] * 5, setup={"passing": False} | setup
    )


def play(match, cards):
    return testing.play(match, *(f"play {card}" for card in cards.split()))


def legal(match):
    return " ".join(move.removeprefix("play ") for move in match.moves(match.active[0]))


def play_hand(match):
    number = match.view(None)["hand_number"]
    while not match.over and match.view(None)["hand_number"] == number:
        testing.play(match, match.moves(match.active[0])[0])
    return match


def mixed(**setup):
    """Duda has one club, and Ana takes the first trick if she plays the ace."""
    return deal(
        "AC KC 2D 3D 2H 3H 4H 2S 3S 4S 5S 6S 7S",
        "2C 3C 4C 5C 4D 5D 6D 5H 6H 7H 8S 9S TS",
        "6C 7C 8C 9C TC JC 7D 8D 8H 9H TH JS KS",
        **setup,
    )


def things(match, seat, kind, **when):
    return [thing for thing in match.scene(seat, **when).walk() if isinstance(thing, kind)]


def test_h1_everyone_is_dealt_thirteen_cards():
    hands = [deal().view(seat)["hand"] for seat in range(4)]
    assert hands == [list(PACK[at : at + 13]) for at in (0, 13, 26, 39)]


def test_h2_cards_go_left_right_across_and_then_stay():
    match, receivers = deal(passing=True, target=500), []
    for _ in range(5):
        if match.view(0)["is_passing"]:
            testing.play(match, *[(seat, match.moves(seat)[0]) for seat in range(4)])
        receivers.append(match.active[0])  # Ana was dealt the two of clubs, and passes it
        if len(receivers) < 5:
            play_hand(match)
    assert receivers == [1, 3, 2, 0, 1]


def test_h3_everyone_chooses_any_three_at_once():
    match = mixed(passing=True)
    assert match.active == (0, 1, 2, 3)
    assert len(match.moves(0)) == 286
    assert "pass AC+2D+7S" in match.moves(0)


def test_h4_the_cards_change_hands_once_all_have_chosen():
    match = deal(passing=True)
    testing.play(match, "pass 2C+4C+AC", "pass 2D+3D+4D", "pass 2H+3H+4H")
    assert match.view(1)["hand"] == list(PACK[13:26])
    testing.play(match, "pass QS+KS+AS")
    assert match.view(1)["hand"] == ["2C", "4C", "AC", *PACK[16:26]]
    told = "Bia passes 2♦ 3♦ 4♦ to Caio, and gets 2♣ 4♣ A♣ from Ana."
    assert told in map(str, match.events(1))


def test_h5_the_two_of_clubs_leads():
    assert (mixed().active, legal(mixed())) == ((1,), "2C")


def test_h6_players_follow_suit_if_they_can():
    match = play(mixed(), "2C")
    assert (match.active, legal(match)) == ((2,), "6C 7C 8C 9C TC JC")
    assert legal(play(match, "6C QC AC KC 3C 7C")).split() == match.view(3)["hand"]


def test_h7_no_points_fall_on_the_first_trick_unless_the_hand_has_nothing_else():
    assert playable(["2D", "2H", "QS", "KS"], ["2C"], True, False) == ["2D", "KS"]
    assert playable(["2H", "QS"], ["2C"], True, False) == ["2H", "QS"]


def test_h8_the_highest_of_the_suit_led_takes_the_trick_and_leads():
    match = play(mixed(), "2C 6C QC KC AC 3C 7C AS")
    assert [trick["taker"] for trick in match.view(None)["tricks"]] == [0, 0]
    assert play(match, "2D 4D 7D 9D").active == (3,)


def test_h9_hearts_are_not_led_until_one_is_played():
    assert "2H" not in legal(play(mixed(), "2C 6C QC AC"))
    assert "2H" in legal(play(mixed(), "2C 6C QC AC KC 3C 7C AH"))
    assert playable(["2H", "3H"], [], False, False) == ["2H", "3H"]
    assert playable(["2H", "QS"], [], False, False) == ["QS"]


@pytest.mark.parametrize("breaks", [False, True])
def test_h9_the_queen_breaks_hearts_only_with_the_setting(breaks):
    match = play(mixed(queen_breaks_hearts=breaks), "2C 6C QC AC KC 3C 7C QS")
    assert ("2H" in legal(match)) == breaks


def test_h10_a_heart_is_one_point_and_the_queen_thirteen():
    assert points_in(["2H", "AH", "QS", "KS", "QD"]) == 15
    match = play(mixed(), "2C 6C QC AC KC 3C 7C QS")
    assert (match.view(0)["taken"], match.view(0)["totals"]) == ([13, 0, 0, 0], [0] * 4)
    assert sum(play_hand(match).view(0)["totals"]) == 26


def test_h11_shooting_the_moon_gives_the_others_twenty_six():
    match = play_hand(deal())  # Ana holds every club
    assert match.view(0)["totals"] == [0, 26, 26, 26]
    assert "Ana shoots the moon!" in map(str, match.events(None))


def test_h12_the_game_ends_at_the_target_and_the_lowest_wins():
    assert not play_hand(deal(target=27)).over
    match = play_hand(deal(target=26))
    assert match.over
    assert [(s.seat, s.rank) for s in match.standings()] == [(0, 1), (1, 2), (2, 2), (3, 2)]


def test_h13_a_player_sees_no_other_hand():
    match = deal()
    for seat in (0, None):
        seen = repr((match.view(seat), match.events(seat), match.scene(seat)))
        assert "QS" not in seen
        assert "♠" not in seen


def test_h14_a_forfeit_ends_the_match_with_the_leaver_last():
    match = play(mixed(), "2C 6C QC AC KC 3C 7C QS")
    match.forfeit(2)
    assert GAME.stand_in
    assert match.over
    assert [(s.seat, s.score) for s in match.standings()][-1] == (2, (0,))


def test_an_imagined_deal_keeps_the_voids_and_the_passed_cards():
    for seed in range(12):
        match = play_out(testing.start(GAME, seed=seed), seed, most=4 + 4 * seed)
        real = testing.state(match)
        other = real.imagine(0, Dice(Random(seed)))
        other.check_invariants()
        assert other.hands[0] == real.hands[0]
        assert {*real.passed[0]} & {*other.hands[1]} == {*real.passed[0]} & {*real.hands[1]}
        assert other.passed[1:3] == [[], []]
        assert seed > 6 or other.hands != real.hands
        assert seed or "2C" in other.hands[match.active[0]]


def test_an_imagined_deal_knows_that_points_on_the_first_trick_mean_nothing_else():
    hearts = " ".join(PACK[26:38])
    match = play(deal("", f"{hearts} QS"), "2C QS")
    for seed in range(5):
        hand = testing.state(match).imagine(0, Dice(Random(seed))).hands[1]
        assert points_in(hand) >= len(hand) == 12
        assert hand == in_order(hand)


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ("", "play 3C", "the two of clubs leads"),
        ("", "play AS", "you do not hold A♠"),
        ("", "play 10H", "as in TH"),
        ("", "pass 2C+3C+4C", "no cards are passed now"),
        ("2C", "play 7D", "you must follow clubs"),
        ("2C 6C QC AC", "play 2H", "hearts are not broken yet"),
    ],
)
def test_a_refusal_names_the_rule(before, move, why):
    with pytest.raises(IllegalMove, match=why):
        testing.play(play(mixed(), before), move)


def test_the_last_trick_stays_round_the_viewer_until_the_next_lead():
    def laid_out(match):
        spots = sorted((s for s in things(match, 2, Spot) if s.things), key=lambda s: (-s.y, s.x))
        return [(spot.seat, spot.things[0].text) for spot in spots]

    match = play(mixed(), "2C 6C QC AC")
    assert laid_out(match) == [(2, "6♣"), (3, "Q♣"), (1, "2♣"), (0, "A♣")]
    assert laid_out(play(match, "2D")) == [(0, "2♦")]


def test_the_hand_is_red_and_black_and_its_cards_keep_their_keys():
    [hand] = things(mixed(), 0, Hand)
    assert {(card.text[-1], card.tint) for card in hand.things} == {
        ("♣", "black"),
        ("♦", "red"),
        ("♠", "black"),
        ("♥", "red"),
    }
    assert [card.key for card in things(play(mixed(), "2C"), None, Card)] == ["2C"]


def test_the_winning_card_is_marked_and_the_last_trick_stays_in_sight():
    match = play(mixed(), "2C 6C QC AC")
    spots = things(match, 1, Spot)
    assert [(s.seat, c.key) for s in spots for c in s.things if c.marked] == [(0, "AC")]
    play(match, "KC")
    assert not any(card.marked for spot in things(match, 1, Spot) for card in spot.things)
    last = [(card.seat, card.text, card.marked) for card in things(match, None, Card) if card.small]
    assert last == [(1, "2♣", False), (2, "6♣", False), (3, "Q♣", False), (0, "A♣", True)]


def test_received_cards_are_marked_from_the_exchange_until_their_holder_plays():
    def marked(seat):
        return {card.key for card in things(match, seat, Card) if card.marked}

    match = mixed(passing=True)
    for seat, cards in enumerate(["2D+3D+2H", "4D+5D+6D", "7D+8D+8H"]):
        match.play(seat, f"pass {cards}")
    assert marked(1) == set()
    match.play(3, match.moves(3)[0])
    assert (marked(1), marked(None)) == ({"2D", "3D", "2H"}, set())
    play(match, "2C")
    assert (marked(1), marked(2)) == (set(), {"4D", "5D", "6D"})


def test_a_pressed_card_that_cannot_be_played_says_why():
    def why(match, seat, cards):
        return Host(match).why_not(seat, Language("en"), picks=cards.split())

    assert why(play(mixed(), "2C"), 2, "7D") == "You must follow clubs."
    assert why(mixed(passing=True), 0, "AC KC 2D 3D").startswith("Only three cards are passed")


def test_the_result_says_who_reached_the_target():
    result = Host(play_hand(deal(target=26))).position(0, Language("en")).result
    assert result.reason.endswith("Duda have reached 26 points. The lowest score wins.")


def test_play_pauses_on_the_scores_once_a_hand():
    match = play_hand(deal())
    [pause] = [event for event in match.events(0) if event.pause]
    assert str(pause) == "Hand 1 is scored: Ana +0, Bia +26, Caio +26, Duda +26."
    [sheet] = things(match, 0, Sheet, pause=pause.pause)
    assert [cell.text for cell in sheet.rows[-1].things[1:]] == ["0", "26", "26", "26"]
    assert str(things(match, 0, Status, pause=pause.pause)[0].text) == "0 points"


def test_greedy_passes_bare_high_spades_and_throws_the_queen():
    assert "QS+AS" in mixed(passing=True).think(3, "greedy")
    assert play(mixed(), "2C 6C QC AC KC 3C 7C").think(3, "greedy") == "play QS"


def test_hearts_keeps_every_promise():
    report = testing.check(GAME, setup={"target": 30}, effort=0.05, engine=ENGINE)
    assert (report.warnings, report.notes) == ((), ())
