"""Real touches on a slow phone: Undo and Done, dragging, refusals, stray presses and hints."""

import pytest
from playwright.sync_api import expect

from tests.web.hands import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    Finger,
    enter,
    keys,
    middle,
    point_of,
    press,
    sit,
    touch,
)

NAMES = ["Ana", "Bia", "Caio", "Duda"]


@pytest.fixture
def rolled(shelf, resume):
    """Backgammon, where Ana has 5 and 1 to play."""

    def start(screen=PHONE):
        match = shelf.start("backgammon", NAMES[:2], seed=1)
        match.play(0, "roll")
        assert {"move 13 8", "move 8 7"} <= set(match.moves(0))
        return resume(match, **screen)

    return start


@pytest.fixture
def following(shelf, resume):
    """Hearts, where Ana may play some of her cards and not others."""

    def start(screen=PHONE):
        match = shelf.start("hearts", NAMES, seed=1)
        while match.played < 4 or match.active != (0,):
            match.play(match.active[0], match.moves(match.active[0])[0])
        return resume(match, **screen)

    return start


def spot(page, number):
    return page.locator(f".spot[aria-label^='{number},'], .spot[aria-label='{number}']").first


def test_undo_and_done_keep_the_scene_still_and_tell_the_other_at_the_end(rolled):
    ana, [bia], record = rolled()
    finger, saved, felt = Finger(ana), record.read_text(), ana.locator(".felt").bounding_box()
    thirteen, eight = middle(spot(ana, 13)), middle(spot(ana, 8))
    finger.tap(thirteen)
    finger.tap(eight, after=0.15)
    expect(ana.locator(".done:not(.main)")).to_be_visible()
    touch(ana, ana.locator(".undo"))
    expect(ana.locator(".undo")).to_have_count(0)
    finger.drag(thirteen, middle(spot(ana, 7)))  # both dice at once
    expect(ana.locator(".turn")).to_have_text("Press Done, or Undo.")
    assert (record.read_text(), ana.locator(".felt").bounding_box()) == (saved, felt)
    keys(ana, ana.locator(".done.main"))
    assert bia.until("position")["played"] == 3


def test_a_double_tap_does_not_press_the_done_that_it_brings_up(rolled):
    ana, _, record = rolled()
    finger, saved = Finger(ana), record.read_text()
    finger.drag(middle(spot(ana, 13)), middle(spot(ana, 7)))
    point = point_of(ana.locator(".undo"))
    ana.wait_for_selector(".done.main")
    finger.tap(point)
    ana.wait_for_selector(".undo", state="detached")
    touch(ana, spot(ana, 13))
    press(ana, "Choose from a list")
    row = ana.locator("dialog [data-move='move 13 7']")
    row.evaluate("row => { row.closest('dialog').style.marginBottom = 0; }")
    finger.tap(middle(row))
    done = middle(ana.locator(".done.main"))
    finger.tap(done, after=0.15)
    ana.reload()
    expect(ana.locator(".done.main")).to_be_visible()
    assert record.read_text() == saved


def test_the_only_move_is_not_played_again_after_an_undo(shelf, resume):
    match = shelf.start("backgammon", NAMES[:2], setup={"layout": {13: 1, 1: 14}}, seed=1)
    match.play(0, "roll")
    match.play(0, "move 13 8")
    ana, _, _ = resume(match, **PHONE)
    ana.clock.install()
    press(ana, "Options")
    ana.get_by_label("Play my only move for me").check()
    press(ana, "Close")
    ana.clock.run_for(3000)
    press(ana, "Undo")
    ana.wait_for_selector('.match[data-played="2"]')
    ana.clock.run_for(3000)
    assert ana.locator('.match[data-played="2"] .moves[aria-busy=false]').count() == 1


def test_a_dragged_piece_follows_the_finger_and_a_drop_elsewhere_changes_nothing(rolled):
    ana, _, _ = rolled()
    finger, (x, y) = Finger(ana), middle(spot(ana, 13))
    finger.down((x, y))
    finger.slide((x + 40, y + 30))
    expect(ana.locator(".dragged")).to_have_css("translate", "40px 30px")
    expect(spot(ana, 7)).to_contain_class("legal")
    finger.slide(middle(spot(ana, 19)))
    finger.up()
    expect(ana.locator(".turn.remark")).to_be_visible()
    assert ana.locator(".dragged, .picked, .undo").count() == 0
    assert ana.evaluate("scrollY") == 0


def test_a_mouse_drags_too(rolled):
    ana, _, _ = rolled(DESKTOP)
    ana.mouse.move(*middle(spot(ana, 8)))
    ana.mouse.down()
    ana.mouse.move(*middle(spot(ana, 7)), steps=4)
    expect(ana.locator(".latest.meaning")).to_contain_text("7")
    ana.mouse.up()
    expect(ana.locator(".undo")).to_be_visible()
    assert ana.locator(".picked").count() == 0


def test_a_card_is_played_by_dragging_it_out_of_the_hand_and_the_felt_still_scrolls(following):
    ana, others, _ = following()
    finger, card = Finger(ana), ana.locator(".hand .legal").last
    x, y = point_of(card)
    finger.drag((x, y), (x + 60, y))
    assert ana.locator(".mine .moves[aria-busy=false]").count() == 1
    finger.drag((x, y), (x, y - 150))
    assert not others[0].until("position")["players"][0]["active"]
    expect(ana.locator(".hand .card:not(.down)")).to_have_count(12)
    finger.drag((20, 330), (20, 150))
    ana.wait_for_function("() => scrollY > 0")


def test_a_piece_with_a_move_is_dragged_to_its_ring(serve, join):
    settings = {"enter_on": "1, 2, 3, 4, 5, 6", "pieces_per_player": "1"}
    ana, _ = join(serve(), "ludo", settings, **PHONE)
    press(ana, "Roll the die")
    Finger(ana).drag(point_of(ana.locator(".piece.legal")), middle(ana.locator(".landing")))
    expect(ana.get_by_role("log")).to_contain_text("piece 1 leaves the base")


def test_a_tap_on_a_card_that_cannot_be_played_says_why_also_out_of_turn(following):
    ana, _, _ = following()
    finger, last = Finger(ana), ana.locator(".hand .card:not(.down)").last
    finger.tap(middle(last))
    expect(ana.locator(".turn")).to_contain_text("follow")
    touch(ana, ana.locator(".hand .legal").first)
    expect(ana.locator(".turn")).to_contain_text("Waiting for")
    finger.tap(middle(last))
    expect(ana.locator(".turn")).to_have_text("It is not your turn.")


@pytest.mark.parametrize(("phone", "drift"), [(PHONE, 0), (PHONE, 22), (SIDEWAYS, 22)])
def test_a_double_tap_on_roll_places_no_dice(serve, join, phone, drift):
    ana, _ = join(serve(), "lasvegas", **phone)
    finger, (x, y) = Finger(ana), point_of(ana.locator(".press.legal"))
    finger.tap((x, y))
    ana.wait_for_selector(".panel.legal")
    for across, down in [(drift, 0), (-drift, 0), (0, -drift), (0, drift)]:
        finger.tap((x + across, y + down), after=0.16)
    ana.reload()
    expect(ana.locator(".match")).to_have_attribute("data-played", "1")


def test_quick_taps_on_neighbours_all_count(shelf, resume):
    ana, _, _ = resume(shelf.start("hearts", NAMES, seed=1), **PHONE)
    finger, cards = Finger(ana), ana.locator(".scene [data-pick]")
    points = [point_of(cards.nth(n)) for n in range(3)]
    for point, after in zip(points, (None, 0.1, 0.1), strict=True):
        finger.tap(point, after)
    expect(ana.locator(".scene .picked")).to_have_count(3)


def test_a_double_tap_on_sit_down_keeps_the_seat_and_one_on_rules_keeps_them_open(serve, browse):
    server = serve()
    ana = browse(f"{server.url}/tables/{server.new_table('ludo')}", **PHONE)
    ana.get_by_label("Your name").fill("Ana")
    down, finger = ana.get_by_role("button", name="Sit down"), Finger(ana)
    down.scroll_into_view_if_needed()
    x, y = middle(down)
    finger.tap((x, y))
    ana.get_by_role("button", name="Leave the seat").wait_for()
    for down in (0, -22, 22):
        finger.tap((x, y + down), after=0.15)
    ana.reload()
    expect(ana.get_by_role("button", name="Leave the seat")).to_be_visible()
    point = middle(ana.get_by_role("button", name="Rules"))
    finger.tap(point)
    finger.tap(point, after=0.15)
    assert ana.locator("dialog[open]").count() == 1


def test_the_enter_that_took_a_seat_points_at_no_move(serve, browse, shelf):
    server = serve(shelf, bot_pace=60)
    ana = browse(f"{server.url}/tables/{server.new_table('truco', ['human', 'random'])}")
    ana.get_by_label("Your name").fill("Ana")
    enter(ana)
    ana.wait_for_selector(".match.mine .legal")
    enter(ana)
    assert ana.evaluate("document.activeElement === document.body")
    assert ana.locator(".match.mine .moves[aria-busy=false]").count() == 1


@pytest.mark.parametrize("phone", [PHONE, SIDEWAYS])
def test_a_hint_lights_its_move_covers_nothing_and_is_played_with_one_press(
    serve, browse, shelf, phone
):
    server = serve(shelf)
    code = server.new_table("hearts", ["human"] + ["random"] * 3, hints="on")
    ana = sit(browse(f"{server.url}/tables/{code}", **phone), "Ana")
    press(ana, "Hint")
    expect(ana.locator(".hint li").first).to_contain_text("Pass ")
    expect(ana.locator(".hand .pointed")).to_have_count(3)
    for card in ana.locator(".hand .legal").all():
        point_of(card)
    touch(ana, ana.locator(".hint .main"))
    expect(ana.locator(".hint")).to_be_hidden()
    expect(ana.get_by_role("log")).to_contain_text("pass")
