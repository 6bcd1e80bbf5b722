"""The default opponent at a table. A clock that the game moves stands in for a slow game."""

import pytest

from boardgame import InputError, Language, PlayerKind, Rules
from boardgame.hosting import Host, Menu, Seat, Seating, opponent
from tests.toys import Race, engine_of, plugin


def seating(engine, **parts):
    return Seating(engine, engine.game("toy"), engine.setup("toy"), [Seat(), Seat()], parts=parts)


@pytest.fixture
def slow_race(monkeypatch):
    class Slow(Race):
        now = cost = 0.0

        def play(self, seat, move, table):
            Slow.now += Slow.cost
            super().play(seat, move, table)

    for clock in ("monotonic", "thread_time"):
        monkeypatch.setattr(opponent, clock, lambda: Slow.now)
    return Slow


@pytest.mark.parametrize(
    ("cost", "kind"),
    [
        (1e-5, "search"),
        (3e-4, "search:200"),
        (1e-3, "search:60"),
        (5e-3, "greedy"),
        (0.1, "greedy"),
    ],
)
def test_a_slower_game_gets_a_smaller_search_after_one_short_timing(slow_race, cost, kind):
    slow_race.cost, engine = cost, engine_of(slow_race, stand_in=True)
    seats = seating(engine)
    assert seats.default_bot == seats.bots[0] == kind
    assert 0 < (spent := slow_race.now) < 0.31
    assert Host(seats.start()).bot_for(0) == kind
    assert slow_race.now == spent
    offered = [bot.name for bot in Menu(engine, "toy", Language("en")).bots(seats.bots)]
    assert kind in offered and offered[-1] == "search"
    assert engine.bots("toy")[0] == "greedy"


def test_a_game_with_its_own_greedy_is_timed_only_under_another_scoring(slow_race):
    slow_race.cost = 1e-6
    own = plugin(players=[PlayerKind("greedy", lambda decision: "roll", game="toy")])
    engine = engine_of(slow_race, own)
    assert (seating(engine).default_bot, slow_race.now) == ("greedy", 0)
    assert seating(engine, scoring="lowest").default_bot == "search"


def test_a_game_that_fails_in_the_timing_gets_greedy():
    class Broken(Race):
        def play(self, seat, move, table):
            raise KeyError(move)

    assert seating(engine_of(Broken)).default_bot == "greedy"


def test_the_timing_is_not_heard_and_rolls_none_of_the_matchs_dice():
    heard = []

    class Listening(Race):
        def play(self, seat, move, table):
            heard.append(table.heard)
            super().play(seat, move, table)

    match = engine_of(Listening).start("toy", 2, seed=1)
    twin = match.copy()
    assert Host(match).bot_for(0) == "search"
    assert heard and not any(heard)
    for one in (match, twin):
        one.play(0, "roll")
    assert match.record.steps == twin.record.steps


@pytest.mark.parametrize("kind", ["greedy", "novice", "casual"])
def test_a_bot_that_cannot_play_for_the_scoring_is_refused_and_not_offered(kind):
    class Unimagined(Rules):
        start, moves, play, score = Race.start, Race.moves, Race.play, Race.score

        def view(self, seat, turns):
            return []

    own = plugin(players=[PlayerKind("greedy", lambda decision: "roll", game="toy")])
    engine = engine_of(Unimagined, own)
    assert kind in seating(engine).bots
    seats = seating(engine, scoring="lowest")
    assert seats.bots == ["random"]
    seats.seats = [Seat(), Seat(kind)]
    for refusing in (seats.check, seats.start):
        with pytest.raises(InputError, match=f'"{kind}" plays for another scoring'):
            refusing()
