"""The review of a match, on games whose answers are known; and hints."""

import json
from functools import partial

import boardgame_connect_four
import boardgame_liars_dice
import pytest
from attrs import define, evolve

import boardgame
import boardgame_classics
from boardgame import Game, InputError, Language, PluginError, Review, Rules, testing
from boardgame.analysis.reviewing import running
from boardgame.hosting import commentary, hint
from tests.toys import Race, engine_of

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
        end = found.chances[0][one.seat] + one.skill + one.luck
        assert end == pytest.approx(found.chances[-1][one.seat])
    assert Review.from_json(json.loads(json.dumps(found.to_json()))) == found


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
        running, "judge_all", lambda c, *a: efforts.append(c.effort) or judge(c, *a)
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
    found = evolve(review(match), chances=((0.5, 0.5), (0.75, 0.25), (1, 0)))
    told = commentary(match, found, ENGLISH)
    assert told.findings == (
        "Ana wins.",
        "Nothing was left to chance, so luck here is the others' moves.",
        "For Bia, it was more their own moves than luck.",
    )
    assert told.table[2][:3] == ("Bia", "50%", "-50%")
    assert told.mistakes[0][:3] == (
        1,
        1,
        'Step 2: Bia played "Take 1". Better was "Take 3", by 50%.',
    )
    assert told.turning_points[0].text == "Step 2: Bia goes from 25% to 0%. Take 1."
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
