"""Sets and races at a table on the server."""

import pytest
from playwright.sync_api import expect

from boardgame.hosting import Host
from tests.shedding import shedding
from tests.toys import engine_of
from tests.web.hands import press, sit


@pytest.fixture
def engine():
    return engine_of(shedding())


def test_two_answers_that_cross_give_one_winner_and_the_other_is_told(serve, engine):
    server = serve()
    ana, bia, caio = pages = server.begin("toy", 3)
    ana.move("drop tin+gold")
    for page in pages:
        page.until("position")
    assert bia.position["prompt"] == caio.position["prompt"] == "Any objection?"
    caio.move("object")
    ana.until("position")
    bia.move("object")  # she has not read of Caio's answer
    assert bia.until("refused")["text"] == "Caio was quicker."
    steps = engine.load(server.record(ana.code)).course.steps
    assert [(step.seat, step.move) for step in steps[3:]] == [(2, "object")]


@pytest.mark.parametrize("moves", [["done"], ["drop tin+tin+gold"], ["drop tin", "drop gold+"]])
def test_the_others_cannot_count_the_picks_even_after_a_restart(evening, moves):
    e = evening("toy")
    ana, bia = e.begin()
    e.table.room.outbox.clear()
    for move in moves:
        assert e.move(ana, move, played=0) is None
    assert sum(to is bia for to, _ in e.table.room.outbox) == 1
    assert e.last(bia, "position")["position"]["played"] == 1
    e.table.close()
    e.open()
    bia = e.arrive(bia.token)
    assert e.last(bia, "position")["position"]["played"] == 1
    assert e.move(bia, "allow", played=0)
    assert e.move(bia, "allow", played=1) is None


def test_a_bot_pauses_before_a_race_and_once_for_a_set(evening):
    e = evening("toy", bots=["random"])
    ana, bia = e.begin()
    pause = e.table.live.clocks.bot_seconds
    e.move(ana, "done")
    e.wait(0.9 * pause)
    assert not e.questions
    e.move(bia, "object")
    e.move(bia, "done")
    e.wait(0.9 * pause)
    assert not e.questions
    e.move(ana, "object")
    e.wait(0.9 * pause)
    assert not e.questions  # the race's clock does not run on into the bot's own turn
    e.wait(0.2 * pause)
    e.bot_moved(e.questions.pop(), Host(e.match).thinker(2)())
    assert e.match.active == (0, 1)


def test_a_clock_finishes_a_set_that_was_begun(evening):
    e = evening("toy", turn_seconds=30)
    ana, _ = e.begin()
    e.move(ana, "drop tin")
    e.wait(31)
    e.bot_moved(e.questions.pop(), Host(e.match).thinker(0)())
    assert e.match.active == (1,)


def test_a_player_may_leave_in_the_middle_of_a_set(evening):
    e = evening("toy", people=3)
    ana, bia, _ = e.begin()
    e.move(ana, "drop tin")
    assert e.say(ana, "forfeit") is None
    assert e.move(bia, "object", played=e.last(bia, "position")["position"]["played"]) is None


def test_items_that_are_not_drawn_are_picked_on_buttons_in_a_browser(serve, browse, engine):
    server = serve()
    code = server.new_table("toy")
    ana = sit(browse(f"{server.url}/tables/{code}"), "Ana")
    bia = server.visit(code).sit("Bia", "blue")
    press(ana, "Start the game")
    expect(ana.get_by_role("status").filter(has_text="Drop: choose 0 to 3")).to_be_visible()
    for name in ("gold", "✓ gold", "gold"):
        press(ana, name)
    expect(ana.locator(".prompt > p")).to_have_text(["Picked: gold", "Drop: choose 0 to 3"])
    press(ana, "Confirm Drop gold")
    bia.until("position", lambda position: position["moves"])
    steps = engine.load(server.record(code)).course.steps
    assert [step.move for step in steps] == ["drop gold", "done"]
