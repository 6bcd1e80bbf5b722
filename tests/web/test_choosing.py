"""Putting a move together in Chromium, and taking sides."""

import re

import pytest
from playwright.sync_api import expect

import boardgame
from benchmarks import big_games
from tests.web.clients import step
from tests.web.hands import (
    A_MOMENT_LATER,
    DESKTOP,
    PHONE,
    Finger,
    enter,
    play,
    point_of,
    press,
    sit,
    touch,
)

NAMES = ["Ana", "Bia", "Caio", "Duda"]


@pytest.fixture
def passing(shelf, resume):
    """Hearts, where all four are to pass three cards."""
    return lambda screen: resume(shelf.start("hearts", NAMES, seed=1), **screen)


def test_a_draft_outlasts_the_others_answers_and_waits_for_confirm(passing):
    ana, others, record = passing(PHONE)
    cards, saved = ana.locator(".scene [data-pick]"), record.read_text()
    for n in (4, 0, 9):
        touch(ana, cards.nth(n))
    expect(ana.locator(".prompt")).to_contain_text(re.compile(r"Picked: \w+\W, \w+\W, \w+\W"))
    expect(ana.locator(".confirm")).to_contain_text("to Bia")
    expect(ana.locator(".scene .legal")).to_have_count(0)
    assert record.read_text() == saved
    step(others)
    ana.wait_for_selector('.match[data-played="1"]')
    expect(ana.locator(".scene [aria-pressed=true]")).to_have_count(3)
    touch(ana, cards.nth(0))
    expect(ana.locator(".scene .picked")).to_have_count(2)
    touch(ana, ana.get_by_role("button", name="Cancel"))
    expect(ana.locator(".scene .legal")).to_have_count(13)
    expect(ana.locator(".scene .picked")).to_have_count(0)


def test_a_draft_is_dropped_when_the_moves_change(shelf, resume):
    match = shelf.start("backgammon", NAMES[:2], seed=1)
    while not any(move.startswith("move") for move in match.moves(0)):
        match.play(match.active[0], match.moves(match.active[0])[0])
    ana, _, _ = resume(match, **PHONE)
    elsewhere = ana.context.new_page()
    elsewhere.goto(ana.url)
    elsewhere.wait_for_selector(".scene .legal")
    touch(ana, ana.locator(".scene .legal[data-pick='13']"))
    expect(ana.locator(".scene .picked")).to_have_count(1)
    play(elsewhere, touch, match.moves(0)[-1])
    ana.wait_for_selector(f'.match[data-played="{match.played + 1}"]')
    assert ana.locator(".scene .picked").count() == 0


def test_a_double_tap_or_a_held_key_picks_once(passing):
    ana, _, _ = passing(PHONE)
    point, picked = point_of(ana.locator(".scene .legal").first), ana.locator(".scene .picked")
    finger = Finger(ana)
    finger.tap(point)
    finger.tap(point, after=0.15)
    assert picked.count() == 1
    touch(ana, picked)
    assert picked.count() == 0
    ana.keyboard.press("ArrowRight")
    for _ in range(4):
        ana.keyboard.down("Enter")
    assert picked.count() == 1
    ana.keyboard.press("Escape")
    assert picked.count() == 0


def test_a_double_tap_does_not_press_the_button_that_it_brings_up(shelf, resume):
    match = shelf.start("odd", NAMES[:2])
    ana, [bia], _ = resume(match, **PHONE)
    point = point_of(ana.get_by_role("button", name="Pick…"))
    finger = Finger(ana)
    finger.tap(point)
    finger.tap(point, after=0.15)
    point = point_of(ana.get_by_role("button", name="More"))
    for after in (None, 0.15, 0.15):  # but a stepper counts every tap
        finger.tap(point, after)
    touch(ana, ana.get_by_role("button", name="Pick 3"))
    assert bia.until("position")["events"][0]["text"] == "Ana: pick 3"


def test_a_bid_is_made_with_the_stepper_and_then_word_by_word(shelf, resume):
    ana, others, _ = resume(shelf.start("liars-dice", NAMES, seed=1), **DESKTOP)
    number = ana.get_by_role("spinbutton")
    number.fill("21")
    expect(ana.get_by_role("button", name="Not on offer. Try 1 to 20.")).to_be_disabled()
    for key in ("Enter", "ArrowDown", "PageDown", "ArrowUp", "Enter"):
        number.press(key)
    expect(ana.locator(".prompt")).to_contain_text("Picked: bid 11")
    expect(ana.locator(".scene .legal")).to_have_count(0)
    for key in ("ArrowRight", "Enter"):
        ana.keyboard.press(key)
    others[0].until("position")
    assert others[0].position["moves"][1]["move"] == "bid 11 3"


def test_any_pick_can_be_chosen_from_a_list(passing):
    ana, others, _ = passing(DESKTOP)
    for _ in range(3):
        ana.get_by_role("button", name="Choose from a list").focus()
        enter(ana)
        enter(ana)
    expect(ana.locator(".confirm")).to_be_focused()
    enter(ana)
    assert not others[0].until("position")["players"][0]["active"]


def test_past_200_moves_the_pointed_one_is_described_on_request(serve, browse):
    server = serve(boardgame.Engine(plugins=[big_games]))
    ana = sit(browse(f"{server.url}/tables/{server.new_table('many-spots', ['human'])}"), "Ana")
    ana.locator("[data-pick=s1]").click()
    ana.locator("[data-pick=s21]").hover()
    expect(ana.locator(".prompt")).to_contain_text("Makes the move move s1 s21")


def test_friends_take_one_side_and_one_leaves_a_bot_to_play_on(serve, browse):
    server = serve(bot_pace=60)
    code = server.new_table("partners", ["human"] * 4)
    ana = sit(browse(f"{server.url}/tables/{code}", **PHONE), "Ana")
    bia = browse(ana.url, **PHONE)
    bia.get_by_role("radio", name="Team 1 with Ana").check()
    expect(bia.get_by_role("radio", name="orange")).to_be_checked()
    sit(bia, "Bia")
    expect(ana.locator("h3:text('Team 1') + .seats")).to_contain_text("Bia")
    press(ana, "Start with bots in the free seats")
    expect(ana.locator(".player").first).to_contain_text("with Bia")

    press(bia, "Leave the game")
    expect(bia.get_by_role("dialog")).to_contain_text("leave your seat to a bot")
    bia.evaluate(A_MOMENT_LATER)
    bia.locator("dialog .danger").click()
    expect(bia.locator(".prompt")).to_contain_text("You are watching")
    expect(ana.locator(".player").nth(2).locator(".tag")).to_have_text("Bot")
    press(ana, "Win")
    expect(ana.locator(".result h2")).to_contain_text("Ana and Bia win")
    expect(ana.locator(".standings .won")).to_contain_text(["with Bia", "with Ana"])


def test_a_mill_says_that_the_next_pick_takes_and_a_board_is_one_tab_stop(shelf, resume):
    match = shelf.start("morris", NAMES[:2], seed=1)
    for point in ("a1", "b2", "d1", "d2"):
        match.play(match.active[0], f"place {point}")
    ana, _, _ = resume(match, **PHONE)
    stops = ana.locator(".scene [tabindex='0']")
    expect(stops).to_have_count(1)
    touch(ana, ana.locator("[data-pick=g1]"))
    expect(ana.locator(".prompt")).to_contain_text("A mill! Take a piece.")
    assert sorted(stop.get_attribute("data-pick") for stop in stops.all()) == ["b2", "d2", "g1"]
