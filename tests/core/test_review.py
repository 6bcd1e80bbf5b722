"""The review of a match, on games whose answers are known; and hints."""

import json
from functools import partial

import boardgame_connect_four
import boardgame_liars_dice
import pytest
from attrs import define, evolve

import boardgame
import boardgame_classics
from boardgame import (
    Game,
    InputError,
    Language,
    Pile,
    PlayerKind,
    PluginError,
    Review,
    Rules,
    testing,
)
from boardgame.analysis.reviewing import running
from boardgame.hosting import commentary, hint
from tests.toys import Race, engine_of, let_bots_play, plugin

review = partial(boardgame.review, workers=1)
ENGLISH = Language("en")


@define
class Doors(Rules):
    """Each player in turn opens a door, and gets what is behind it. The most wins."""

    doors = ("take 1", "take 3")
    got: list[int]

    @classmethod
    def start(cls, setup, table):
        return cls([0] * table.seats)

    def moves(self, seat, turns):
        return self.doors

    def play(self, seat, move, table):
        self.got[seat] = table.dice.roll(100) if move == "roll" else int(move.split()[1])
        table.end() if turns_are_done(seat, table) else table.turns.advance()

    def score(self, seat):
        return (self.got[seat],)

    def view(self, seat, turns):
        return self.got

    def imagine(self, seat, dice):
        return self.copy()


class Lottery(Doors):
    doors = ("roll",)


def turns_are_done(seat, table):
    return seat == table.turns.remaining[-1]


def doors(*moves, players=2, rules=Doors, **facts):
    game = Game(name="doors", title="Doors", players=(1, 4), rules=rules, **facts)
    return testing.play(testing.start(game, ["Ana", "Bia", "Cid", "Dan"][:players]), *moves)


def findings(match):
    return " ".join(commentary(match, review(match), ENGLISH).findings)


def test_a_loss_is_what_the_better_move_would_have_won():
    found = review(doors("take 3", "take 1"))
    [mistake] = found.mistakes
    assert (mistake.number, mistake.seat, mistake.move, mistake.better) == (
        2,
        1,
        "take 1",
        "take 3",
    )
    assert mistake.loss == pytest.approx(0.5)  # a draw
    assert (len(found.chances), found.chances[-1]) == (3, (1, 0))
    assert [one.skill for one in found.players] == [0, pytest.approx(-0.5)]
    for one in found.players:
        end = found.chances[0][one.seat] + one.skill + one.others + one.luck
        assert end == pytest.approx(found.chances[-1][one.seat])
    assert Review.from_json(json.loads(json.dumps(found.to_json()))) == found
    assert list(found.to_json()["players"][0]["error"]) == ["skill", "others", "luck"]


def test_a_review_that_an_older_version_stored_is_not_read():
    old = {"game": "doors", "over": True, "reward": "win", "chances": [], "mistakes": []}
    with pytest.raises(InputError, match="older version"):
        Review.from_json(old | {"players": [], "compiled": False})


def adds_up(found):
    ends = [found.chances[0][p.seat] + p.skill + p.others + p.luck for p in found.players]
    return ends == pytest.approx(found.chances[-1])


def test_with_no_chance_there_is_no_luck_and_the_loser_gave_more_away():
    match = boardgame.start("morris", 2, kinds=["novice", "greedy"], seed=1)
    found = review(let_bots_play(match), effort=0.1)
    loser, winner = found.players
    assert [(one.luck, one.error.luck, one.verdict) for one in found.players] == [
        (0, 0, "play")
    ] * 2
    assert (found.chances[-1], loser.skill < winner.skill, adds_up(found)) == ((0, 1), True, True)


@define
class Dealt(Rules):
    """Each is dealt a secret card, and then keeps it or throws it away. The highest wins."""

    hands: list[Pile[int]]
    deck: Pile[int]

    @classmethod
    def start(cls, setup, table):
        game = cls([Pile(seen_by=seat) for seat in range(table.seats)], Pile(range(1, 9)))
        game.deck.shuffle(table.dice)
        for hand in game.hands:
            game.deck.deal(hand)
        return game

    def moves(self, seat, turns):
        return ["keep", "throw"]

    def play(self, seat, move, table):
        if move == "throw":
            self.hands[seat].deal(self.deck)
        table.end() if turns_are_done(seat, table) else table.turns.advance()

    def score(self, seat):
        return (sum(self.hands[seat]),)


def test_the_first_deal_is_luck_and_chances_are_those_of_the_true_position():
    match = doors("keep", "keep", rules=Dealt)
    winner = match.standings()[0].seat
    found = review(match)
    assert found.chances[0][0] == pytest.approx(0.5, abs=found.chance_errors[0][0] + 0.02)
    assert found.chances[1][winner] > 0.9 or winner == 1
    assert found.players[winner].luck > 0.2
    assert ([one.verdict for one in found.players], adds_up(found)) == (["luck"] * 2, True)
    assert "At the start" in commentary(match, found, ENGLISH).turning_points[0].text


def test_between_equal_bots_the_dice_decide_with_any_seed(engine):
    match = engine.start("lasvegas", 3, kinds=["greedy"] * 3, setup={"rounds": 1}, seed=2)
    reviews = [review(let_bots_play(match), effort=0.1, seed=seed) for seed in range(3)]
    assert all(adds_up(found) for found in reviews)
    assert "play" not in {one.verdict for found in reviews for one in found.players}
    for found in reviews:  # a low effort still gives a fair first chance, with its error
        assert all(0.1 < chance < 0.6 for chance in found.chances[0])
        assert all("±" in shown for shown in commentary(match, found, ENGLISH).shown[0])


@define
class Hopeless(Doors):
    """The first player cannot lose. The second has many choices all the same."""

    left: int = 24

    def play(self, seat, move, table):
        self.got[seat] += int(move.split()[1]) + (100 if seat == 0 else 0)
        self.left -= 1
        table.turns.advance() if self.left else table.end()


def test_choices_in_a_lost_game_still_count():
    def guide(decision):
        return "take 3"

    game = Game(name="doors", title="Doors", players=(2, 2), rules=Hopeless)
    kind = PlayerKind("greedy", guide, game="doors")
    match = boardgame.Engine([plugin(games=[game], players=[kind])]).start("doors", ["Ana", "Bia"])
    found = review(testing.play(match, *["take 3", "take 1"] * 12), effort=0.1)
    assert [(one.skill, round(one.accuracy)) for one in found.players] == [(0, 1), (0, 0)]
    assert "Move for move, Ana chose best." in commentary(match, found, ENGLISH).findings


def test_a_turning_point_at_a_payout_shows_the_payout(engine):
    match = let_bots_play(engine.start("lasvegas", 2, kinds=["greedy"] * 2, seed=2))
    payout = next(then.played for then in match.walk() if then.course.log.pauses)
    chances = [(0.5, 0.5)] * payout + [(0.9, 0.1)] * (match.played + 1 - payout)
    errors = [(0, 0)] * len(chances)
    found = evolve(review(doors("take 3")), chances=chances, chance_errors=errors, mistakes=())
    [point] = commentary(match, found, ENGLISH).turning_points
    assert (point.step, point.is_pause) == (payout, True)
    assert point.text.endswith("Round 1 is paid out.")


def test_a_thrown_win_at_connect_four_is_flagged_with_the_winning_move():
    match = boardgame.Engine([boardgame_connect_four]).start("connect-four")
    first, second, *_, last = match.moves(0)
    testing.play(match, *[first, second] * 3, last, second)
    worst = review(match, effort=0.5).mistakes[0]
    assert (worst.number, worst.move, worst.better) == (7, last, first)
    assert worst.loss > 0.5


def test_a_game_with_no_choices_is_all_luck():
    match = doors("roll", "roll", rules=Lottery)
    found = review(match)
    assert ([one.skill for one in found.players], found.mistakes) == ([0, 0], ())
    assert found.chances[0] == pytest.approx((0.5, 0.5), abs=0.15)
    assert "it was all luck" in findings(match)


def test_what_a_seat_could_not_know_changes_no_loss():
    start = partial(testing.start, "liars-dice", 2, engine=boardgame.Engine([boardgame_liars_dice]))
    losses = []
    for seed, face in enumerate((2, 6)):
        match = start(rolls=[1, 2, 3, 4, 5] + [face] * 5, seed=seed)
        found = review(testing.play(match, match.moves(0)[-1]))
        losses.append((found.mistakes, found.players[0].skill))
    assert losses[0] == losses[1]
    assert losses[0][0][0].loss > 0.1


@pytest.mark.parametrize(("scoring", "made", "better"), [("highest", 1, 3), ("lowest", 3, 1)])
def test_a_solo_game_is_judged_by_its_score(scoring, made, better):
    match = doors(f"take {made}", players=1, scoring=scoring)
    found = review(match)
    assert (found.reward, found.chances[-1]) == ("score", (made,))
    assert [(one.better, one.loss) for one in found.mistakes] == [(f"take {better}", 2)]
    [only] = found.players
    assert (only.luck, only.others, only.skill) == (0, 0, pytest.approx(made - better, abs=0.1))
    assert adds_up(found)
    assert commentary(match, found, ENGLISH).measure == "Expected score"
    assert findings(match).startswith(f"Ana scored {made}")


def test_a_stand_ins_move_is_charged_to_nobody():
    match = doors("take 3")
    match.play(1, "take 1", by="random")
    assert [one.skill for one in review(match).players] == [0, 0]
    assert "a bot made for Bia" in findings(match)


def test_a_forfeit_teams_and_a_draw():
    left = doors("take 3", players=3)
    left.forfeit(1)
    found = review(testing.play(left, "take 3"))
    assert [row[1] for row in found.chances[2:]] == [0, 0]
    assert found.chances[-1] == (0.5, 0, 0.5)
    assert "Bia left" in findings(left)
    teams = doors(
        "take 1", "take 3", "take 1", "take 1", players=4, teams=lambda *_: [(0, 2), (1, 3)]
    )
    assert all(row[:2] == row[2:] for row in review(teams).chances)


def test_a_leaver_has_no_chance_though_the_estimate_forgets_them(engine):
    match = engine.start("lasvegas", 3, seed=1)
    match.forfeit(0)
    last = review(match, effort=0.1).chances[-1]
    assert (last[0], sum(last)) == (0, pytest.approx(1))


def test_an_empty_and_an_unfinished_match():
    assert "No move has been made" in findings(doors())
    found = review(doors("take 1"))
    assert (found.over, len(found.chances), len(found.mistakes)) == (False, 2, 1)


def test_a_long_match_gets_less_effort_and_a_longer_one_a_sentence(monkeypatch):
    match, efforts = doors(*["take 3"] * 4, players=4), []
    judge = running.judge_all
    monkeypatch.setattr(
        running, "judge_all", lambda c, *a: efforts.append(c.method.effort) or judge(c, *a)
    )
    for full in (4, 3, 1):
        monkeypatch.setattr(running, "FULL_STEPS", full)
        review(match)
    assert efforts == [1, 0.5, 0.25]
    monkeypatch.setattr(running, "MOST_STEPS", 3)
    with pytest.raises(InputError, match="4 steps, and a review takes up to 3"):
        review(match)


def test_a_game_that_cannot_be_imagined_is_told_so():
    match = doors(rules=type("Blind", (Doors,), {"imagine": None}))
    with pytest.raises(InputError, match="Doors has no imagine"):
        review(match)
    assert "cannot imagine" in hint(match, 0, ENGLISH).text


def test_workers_give_the_same_review_and_progress_stops_it(engine):
    match, seen = engine.start("lasvegas", setup={"rounds": 1}, seed=2), []
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    alone = review(match, effort=0.2)
    assert review(match, effort=0.2, workers=2, progress=lambda *done: seen.append(done)) == alone
    assert seen == sorted(seen)
    assert seen[-1] == (match.played, match.played)
    assert review(match, effort=0.2, seed=1) != alone
    with pytest.raises(ZeroDivisionError):
        review(match, workers=2, progress=lambda *_: 1 / 0)


def test_a_fault_on_a_worker_is_raised_with_its_cause():
    faulty = type("Faulty", (Doors,), {"imagine": lambda self, seat, dice: self})
    with pytest.raises(PluginError, match="gave the state itself"):
        review(doors(*["take 1"] * 4, players=4, rules=faulty), workers=2, compiled=False)


def test_a_review_is_put_into_words():
    match = doors("take 3", "take 1")
    chances, errors = ((0.5, 0.5), (0.75, 0.25), (1, 0)), ((0.04, 0.04), (0, 0), (0, 0))
    found = evolve(review(match), chances=chances, chance_errors=errors)
    told = commentary(match, found, ENGLISH)
    assert told.findings[:2] == (
        "Ana wins.",
        "Nothing was left to chance, so luck had no part in it.",
    )
    name, first, skill, _, luck, result = told.table[2]
    assert (name, first, skill[:4], luck, result) == ("Bia", "50%±4", "-50%", "0%", "0%")
    assert told.mistakes[0][:3] == (
        1,
        1,
        'After step 1: Bia played "Take 1". Better was "Take 3", by about 50%.',
    )
    assert told.turning_points[0].text == "Step 1: Ana goes from 50% to 75%. Take 3."
    assert "a bot's estimates" in told.notes[0]
    with pytest.raises(InputError, match="another match"):
        commentary(doors(), found, ENGLISH)


def test_a_swing_that_does_not_last_is_no_turning_point():
    match = doors(*["take 3"] * 4, players=4)
    rows = [
        (0.5, 0.5, 0, 0),
        (0.5, 0.5, 0, 0),
        (0.75, 0.25, 0, 0),
        (0.5, 0.5, 0, 0),
        (0.5, 0.5, 0, 0),
    ]
    assert not commentary(match, evolve(review(match), chances=rows), ENGLISH).turning_points


def test_a_hint_gives_the_best_few_moves_with_their_chances():
    found = hint(doors("take 3"), 1, ENGLISH)
    assert found.move == "take 3"
    assert found.text == "Chances to win, as a bot estimates them:\n 50%  Take 3\n  0%  Take 1"


@pytest.mark.parametrize("game", ["backgammon", "hearts", "morris", "truco", "yacht"])
def test_search_and_a_review_work_among_few_moves_of_a_classic(game):
    match = boardgame.Engine([boardgame_classics]).start(game, seed=1)
    for _ in range(8):
        match.play(match.active[0], match.think(match.active[0], "search:8"))
    assert len(review(match, effort=0.01).chances) == 9


def test_a_hint_lists_moves_that_lead_to_one_position_once():
    class Twins(Race):
        def moves(self, seat, turns):
            return ["roll", "step", "walk"]

    text = hint(engine_of(Twins).start("toy", 2, seed=1), 0, ENGLISH).text
    assert "Roll" in text and ("Step" in text) != ("Walk" in text)
