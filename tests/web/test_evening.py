"""An evening in Chromium: stray presses, sleeping tabs, other devices, and forms that keep."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.clients import step
from tests.web.hands import PHONE, SIDEWAYS, enter, point_of, press, sit

QUICK = {"dice_per_player": "1"}
NOISES = """window.heard = [];
    navigator.vibrate = () => heard.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        heard.push(this.frequency.value);
        start.call(this, when);
    }; 0"""


def choose(page, label, value=True):
    press(page, "Options")
    field = page.get_by_role("dialog").get_by_label(label)
    field.set_checked(value) if isinstance(value, bool) else field.select_option(label=value)
    press(page, "Close")


def until_the_payout(ana, bia):
    """With a die each, and Bia last. She starts the next round."""
    press(ana, "Roll 1 die")
    point_of(casino := ana.locator(".panel.legal"))
    casino.click()
    bia.until("position", lambda position: position["moves"])
    step([bia])
    step([bia])
    expect(ana.locator(".go-on")).to_be_visible()


def test_a_thumb_that_just_misses_a_small_piece_still_moves_it(serve, join):
    settings = {"enter_on": "1, 2, 3, 4, 5, 6", "pieces_per_player": "1"}
    ana, _ = join(serve(), "ludo", settings, **PHONE)
    press(ana, "Roll the die")
    x, y = point_of(ana.locator(".piece.legal"))
    ana.touchscreen.tap(x + 19, y)
    expect(ana.get_by_role("log")).to_contain_text("piece 1 leaves the base")


def test_a_pause_waits_and_then_a_late_enter_makes_no_move(serve, join):
    ana, bia = join(serve(), "lasvegas", QUICK)
    ana.clock.install()
    ana.keyboard.press("Tab")
    until_the_payout(ana, bia)
    ana.locator(".go-on").focus()
    ana.keyboard.press("Shift")
    ana.clock.run_for(7500)
    expect(ana.locator(".go-on")).to_be_focused()
    step([bia])
    step([bia])
    expect(ana.locator(".prompt")).to_contain_text("Your turn")
    enter(ana)
    ana.reload()
    expect(ana.locator(".match")).to_have_attribute("data-played", "6")
    press(ana, "See")
    expect(ana.get_by_role("dialog")).to_contain_text("Round 1 of 4")


def test_a_second_enter_after_the_last_pause_asks_for_no_rematch(serve, join):
    ana, bia = join(serve(), "lasvegas", QUICK | {"rounds": "1"})
    until_the_payout(ana, bia)
    ana.locator(".go-on").press("Enter")
    expect(ana.locator(".result")).to_be_focused()


def test_a_frozen_tab_keeps_its_seat_and_catches_up_when_woken(serve, join):
    server = serve(grace=1, ping=0.3)
    ana, bia = join(server, "odd", **PHONE)
    press(ana, "Pass")
    bia.until("position")
    tab = ana.context.new_cdp_session(ana)
    tab.send("Page.setWebLifecycleState", {"state": "frozen"})
    thread = server.tables.threads[bia.code]
    [locked] = [one for one in thread.visitors if one.seat == 0]
    thread._loop.call_soon_threadsafe(locked.dismiss, None)  # as a phone drops its sockets
    table = bia.until("table", lambda table: not table["seats"][0]["here"])
    assert table["clocks"]["away"] == {}
    tab.send("Page.setWebLifecycleState", {"state": "active"})
    bia.until("table", lambda table: table["seats"][0]["here"])
    step([bia])
    expect(ana.locator(".prompt")).to_contain_text("Your turn")


def test_a_link_moves_a_seat_to_a_second_browser_once(serve, join, browse):
    ana, _ = join(serve(), "lasvegas")
    press(ana, "Options")
    press(ana, "Move my seat to another device")
    link = ana.get_by_role("textbox", name="Your seat's link").input_value()
    phone = browse(link, **PHONE)
    expect(phone.locator(".prompt")).to_contain_text("Your turn")
    expect(ana.locator(".prompt")).to_contain_text("You are watching")
    assert phone.url == ana.url
    expect(browse(link).get_by_role("alert")).to_contain_text("has been used")
    ana.goto(ana.url.partition("/tables")[0])
    expect(ana.locator(".recent")).to_contain_text("Waiting for Ana")


def test_the_host_hands_a_seat_back_and_a_latecomer_joins_the_rematch(serve, join, browse):
    ana, bia = join(serve(), "odd")
    bia.socket.close()
    again = browse(ana.url)
    press(again, "I am Bia")
    press(ana, "Give them the seat")
    expect(again.locator(".player", has_text="Bia")).to_contain_text("you")

    server = serve()
    [host] = server.begin("odd", 1, ["random"])
    late = browse(f"{server.url}/tables/{host.code}")
    press(late, "Play in the next match")
    late.get_by_label("Your name").fill("Caio")
    press(late, "Sit down")
    host.until("table", lambda table: table["joining"])
    host.move("win")
    host.send("rematch")
    expect(late.locator(".prompt")).to_contain_text("Your turn")
    press(late, "Options")
    press(late, "Match 1")
    expect(late.get_by_role("dialog")).to_contain_text("Ana wins")


def test_two_tabs_are_one_player_and_the_lobby_says_whose_turn_it_is(serve, browse):
    server = serve()
    one = browse(f"{server.url}/tables/{server.new_table('ludo')}")
    (other := one.context.new_page()).goto(one.url)
    expect(other.get_by_label("Your name")).to_be_visible()
    sit(one, "Ana")
    expect(other.get_by_label("Your name")).to_be_hidden()
    press(other, "Start with bots in the free seats")
    expect(one.locator(".prompt")).to_contain_text("Your turn")
    other.goto(server.url)
    expect(other.locator(".recent")).to_contain_text("Ana and AstroYour turn")


def test_a_turn_is_announced_until_that_is_turned_off(serve, join):
    ana, bia = join(serve(), "odd")
    ana.evaluate(NOISES)
    for is_on in (True, False):
        press(ana, "Pass")
        expect(ana).to_have_title("Odd")
        bia.until("position")
        step([bia])
        expect(ana).to_have_title("● Your turn · Odd")
        heard = ana.evaluate("heard.splice(0)")
        assert ({"vibration", 880, 330} <= {*heard}) if is_on else heard == []
        choose(ana, "Sounds", False)
        choose(ana, "Vibrate", False)


def test_a_sole_move_and_a_sole_button_are_two_switches(serve, join):
    ana, bia = join(serve(), "lasvegas", QUICK)
    choose(ana, "Bots' speed", "Instant")
    choose(ana, "only move")
    expect(ana.locator(".match")).to_have_attribute("data-played", "0")
    choose(ana, "only button")
    assert bia.until("position", lambda position: position["moves"])["played"] == 2


def test_the_form_keeps_what_is_typed_and_marks_a_wrong_field_by_its_label(serve, browse):
    page = browse(serve().url)
    page.get_by_role("radio", name="Ludo").check()
    page.get_by_label("Seat 2").select_option(label="Bot: Novice")
    page.get_by_text("Settings", exact=True).click()
    page.locator("[name=arm_length]").fill("99")
    page.get_by_label("Variant").select_option(label="Classic")
    page.get_by_role("radio", name="Las Vegas").check()
    page.get_by_role("radio", name="Ludo").check()
    page.locator("#language select").select_option("pt")
    expect(page.get_by_text("Abrir a mesa")).to_be_visible()
    press(page, "Abrir a mesa")
    expect(page.locator("[aria-invalid=true]")).to_have_value("99")
    expect(page.locator("[name=safe_squares]")).to_have_value("0, 8")
    expect(page.locator(".complaint:not(:empty)")).to_have_text(re.compile(r"^[^_]+: .*4 a 10"))
    expect(page.locator(".levels")).to_contain_text("regras")
    assert not re.search(r"_|greedy|Classic\b|exact", page.locator("form").inner_text())


def test_dialogs_follow_the_match_and_copying_tells_the_truth(serve, join):
    ana, bia = join(serve(), "odd")
    ana.evaluate(
        "navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false"
    )
    press(ana, "Invite")
    press(ana, "Copy")
    expect(ana.get_by_role("dialog")).to_contain_text("would not copy")
    press(ana, "Close")
    press(ana, "Leave the game")
    bia.send("forfeit")
    expect(ana.get_by_role("dialog")).to_have_count(0)


def test_an_unknown_path_shows_the_way_home(serve, browse):
    page = browse(f"{serve().url}/no/such/page")
    page.locator("main").get_by_role("link", name="New table").click()
    expect(page.get_by_text("What shall we play?")).to_be_visible()


def test_long_names_that_start_alike_can_be_told_apart(shelf, resume):
    names = ["Maria Eduarda Silva", "Maria Eduarda Souza", "Ana", "Bia"]
    page, _, _ = resume(shelf.start("ludo", names), **PHONE)
    expect(page.locator(".player bdi")).to_have_text(["Silva", "Souza", "Ana", "Bia"])


@pytest.mark.parametrize("phone", [PHONE, SIDEWAYS])
@pytest.mark.parametrize("game", ["backgammon", "morris"])
def test_a_long_title_and_the_standings_are_not_cut(shelf, resume, game, phone):
    match = shelf.start(game, ["Wolfeschlegelsteinhausen", "Maria Eduarda Albuquerque"])
    match.forfeit(1)
    page, _, _ = resume(match, **phone)
    for part in ("#title", ".result"):
        assert page.locator(part).evaluate("e => e.scrollWidth <= e.clientWidth"), part


def test_a_wrong_setting_is_explained_under_its_field_and_an_empty_list_is_none(serve, browse):
    page = browse(serve().url, **PHONE)
    page.get_by_role("radio", name="Ludo").check()
    page.get_by_text("Settings", exact=True).click()
    expect(squares := page.locator("[name=safe_squares]")).to_have_value("")
    page.get_by_label("Variant").select_option(label="Classic")
    squares.fill("99")
    press(page, "Open the table")
    expect(page.locator("[name=safe_squares] + .complaint")).to_be_in_viewport(ratio=1)
    squares.fill("")
    press(page, "Open the table")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.locator(".house")).not_to_contain_text("Safe squares")


def test_the_opener_hosts_and_goes_on_without_a_friend_who_left(serve, browse):
    server = serve()
    ana = browse(server.url, **PHONE)
    ana.get_by_role("radio", name="Odd").check()
    ana.get_by_role("radio", name="3", exact=True).check()
    press(ana, "Open the table")
    expect(ana.get_by_label("Your name")).to_be_visible()
    code = ana.url.rpartition("/")[2]
    bia, caio = (server.visit(code).sit(*one) for one in [("Bia", "blue"), ("Caio", "pink")])
    press(sit(ana, "Ana"), "Start the game")
    bia.until("position")
    caio.send("forfeit")
    bia.until("position")
    bia.move("win")
    bia.send("rematch")
    press(ana, "Rematch")
    press(ana, "Go on without Caio")
    expect(ana.locator(".player bdi")).to_have_text(["Bia", "Ana"])
    expect(ana.locator(".log .score")).to_contain_text("Wins in 1 match: Bia 1")
    press(ana, "Leave the game")
    expect(ana.get_by_role("dialog")).to_contain_text("You would lose it.")
    ana.get_by_role("dialog").press("Escape")
    bia.send("forfeit")
    expect(ana.locator(".result .score")).to_have_text("Wins in 2 matches: Bia 1 · Ana 1.")
