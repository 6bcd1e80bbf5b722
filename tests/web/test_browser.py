"""The page, in the system's Chromium."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.every_kind import SAMPLES
from tests.web.clients import step
from tests.web.hands import enter, mouse, press, sit

PHONE = {"viewport": {"width": 360, "height": 700}}


def take_turn(page):
    """In Las Vegas: roll, and click the first casino that blinks."""
    page.locator(".press.legal").click()
    page.locator(".panel.legal").first.click()
    expect(page.locator(".panel.legal")).to_have_count(0)


def test_two_browsers_go_from_the_lobby_to_the_end_and_a_rematch(serve, browse, engine):
    server, markup = serve(), "<img src=x onerror=alert(1)>"
    ana = browse(server.url, reduced_motion="no-preference")
    ana.get_by_role("radio", name="Las Vegas").check()
    ana.get_by_text("Settings").click()
    ana.locator("[name=rounds]").fill("0")
    press(ana, "Open the table")
    expect(ana.locator(".complaint:not(:empty)").first).to_contain_text("1 to 100")
    ana.locator("[name=rounds]").fill("1")
    ana.locator("[name=dice_per_player]").fill("1")
    press(ana, "Open the table")
    sit(ana, "Ana")
    bia = browse(ana.get_by_role("textbox", name="The table's link").input_value(), **PHONE)
    expect(bia.get_by_role("radio", name="pink")).to_be_visible()
    expect(bia.get_by_role("radio", name="red")).to_have_count(0)
    sit(bia, markup)
    press(ana, "Start the game")

    take_turn(ana)
    bia.reload()
    expect(bia.locator(".player.on-turn")).to_contain_text("<img")
    expect(bia.get_by_role("log")).to_contain_text("Ana places 1 die")
    assert bia.evaluate("document.documentElement.scrollWidth") == 360
    take_turn(bia)
    for page in (ana, bia):
        expect(page.get_by_role("log")).to_contain_text("Round 1 is paid out.")
        page.evaluate("document.querySelector('.go-on:not([hidden])')?.click()")
        expect(page.locator(".standings")).to_contain_text(markup)
        assert page.locator("main img").count() == 0

    with ana.expect_download() as download:
        ana.get_by_role("link", name="Download the record").click()
    assert engine.load(download.value.path()).over
    press(ana, "Rematch")
    expect(bia.locator(".standings")).to_contain_text("wants a rematch")
    press(bia, "Rematch")
    expect(bia.locator(".prompt")).to_contain_text("Your turn")


def test_a_browser_that_closes_is_counted_down_and_forfeits(serve, browse):
    server = serve(grace=2)
    link = f"{server.url}/tables/{server.new_table('ludo')}"
    ana, bia = (sit(browse(link), name) for name in ("Ana", "Bia"))
    press(ana, "Start the game")
    expect(bia.locator(".prompt")).to_contain_text("Waiting for Ana")
    bia.evaluate(
        """() => new MutationObserver(() => (window.seen += document.body.textContent))
            .observe(document.body, { childList: true, subtree: true })"""
    )
    ana.close()
    expect(bia.locator(".result h2")).to_have_text("Bia wins as the last one left.")
    expect(bia.locator(".standings tbody tr").last).to_contain_text("left the game")
    assert "away, forfeits in 2 s" in bia.evaluate("seen")


def test_a_browser_comes_back_by_itself_after_the_server_is_killed(launch, join):
    server = launch()
    ana, _ = join(server, "lasvegas")
    press(ana, "Roll 8 dice")
    expect(ana.get_by_role("log")).to_contain_text("Ana rolls")
    server.kill()
    expect(ana.get_by_role("alert")).to_contain_text("cannot be reached")
    launch(port=server.port)
    expect(ana.get_by_role("alert")).to_be_empty()
    ana.locator(".panel.legal").first.click()
    expect(ana.get_by_role("log")).to_contain_text("Ana places")


def test_ludo_by_keyboard_and_a_piece_leaves_a_trail(serve, join):
    ana, _ = join(serve(), "ludo", settings={"enter_on": "[1, 2, 3, 4, 5, 6]"})
    ana.get_by_role("button", name="Roll the die").press("Enter")
    expect(ana.get_by_role("button", name="Ana: piece 1, column 3, row 3. piece 1")).to_be_visible()
    expect(ana.locator(".move").first).to_be_focused()
    expect(ana.locator(".landing.pointed")).to_have_count(1)
    assert ana.evaluate("document.getAnimations().length") == 0
    enter(ana)
    expect(ana.get_by_role("img", name="Ana: piece 1, column 2, row 7")).to_be_visible()
    expect(ana.locator(".trail")).to_have_count(1)


def test_every_move_can_be_played_with_no_drawing_or_from_a_stack(serve, join):
    server = serve()
    ana, bia = join(server, "odd", **PHONE)
    press(ana, "Pick…")
    ana.get_by_role("spinbutton").fill("29")
    press(ana, "Pick 29")
    expect(ana.locator(".scene")).to_contain_text("last: pick 29")

    ana, bia = join(server, "drawn", **PHONE)
    expect(ana.locator(".scene")).to_contain_text("<b>A long name</b>")
    ana.get_by_role("button", name="Ana: piece 0, piece 1").click()
    mouse(ana, ana.locator("dialog [data-move='pick 1']"))
    assert bia.until("position")["events"][0]["text"] == "Ana: pick 1"
    step([bia])
    ana.get_by_role("button", name="Ana: piece 3").click()
    assert bia.until("position")["events"][0]["text"] == "Ana: pick 3"


def test_a_browser_reads_its_own_language_and_can_switch(serve, browse, bilingual):
    server = serve(bilingual)
    ana, _ = server.begin("drawn")
    watcher = browse(f"{server.url}/tables/{ana.code}", locale="pt-BR")
    expect(watcher.locator(".scene")).to_contain_text("Um nome comprido")
    watcher.locator("#language select").select_option("en")
    expect(watcher.locator(".scene")).to_contain_text("A long name")
    expect(watcher.locator(".prompt")).to_contain_text("You are watching")


def test_every_kind_of_thing_is_seen_and_an_unknown_kind_is_an_error(
    serve, join, engine_of_every_kind
):
    ana, _ = join(serve(engine_of_every_kind), "every-kind")
    for kind, (_, words) in SAMPLES.items():
        place = ana.locator({"Status": ".players", "Prompt": ".prompt"}.get(kind, ".scene"))
        expect(place.get_by_text(re.compile(f"^\\W?{re.escape(words)}$")), kind).to_be_visible()
    draw_unknown = """async () => {
        const { Stage } = await import("/page/scene.js");
        new Stage().show({ scene: { kind: "spinner" }, players: [], moves: [] }, false);
    }"""
    with pytest.raises(Error, match='cannot draw a "spinner"'):
        ana.evaluate(draw_unknown)


def test_a_sealed_answer_is_shown_to_its_seat_even_after_a_reload(serve, join):
    ana, bia = join(serve(), "lanterns")
    ana.locator(".legal").first.click()
    assert bia.until("position")["sealed"] is None
    expect(ana.locator(".prompt")).to_contain_text(
        re.compile(r"You chose “Hang \d+.*Waiting for Bia")
    )
    ana.reload()
    expect(ana.locator(".prompt")).to_contain_text("You chose")
    step([bia])
    expect(ana.locator(".prompt")).not_to_contain_text("You chose")
