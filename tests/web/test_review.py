"""Reviews and hints on the server, and in the page."""

import json
import time

from playwright.sync_api import expect

from tests.web.clients import step, wait_until
from tests.web.hands import A_MOMENT_LATER, press


def finished(server, game="lasvegas", **options):
    pages = server.begin(game, **{"settings": {"rounds": "1"}} | options)
    path = f"/tables/{pages[0].code}/reviews/1"
    assert server.fetch(path).status == 404
    assert server.fetch(f"{path}/0").status == 404
    while not pages[0].position["result"]:
        step(pages)
    return path, pages


def answer(server, path):
    while "done" in (found := json.loads(server.fetch(path).text)):
        time.sleep(0.05)
    return found


def test_a_review_comes_after_the_end_and_is_worked_out_once(serve):
    server = serve()
    path, [ana, _] = finished(server)
    review = answer(server, path)["review"]
    assert len(review["chances"]) == ana.position["played"] + 1
    [kept] = (server.folder / ana.code).glob("*.review.json")
    written = kept.stat().st_mtime_ns
    again = json.loads(server.fetch(f"{path}?lang=pt").text)["review"]
    assert (again["chances"], again["measure"]) == (review["chances"], "Chance de vencer")
    assert kept.stat().st_mtime_ns == written

    position = json.loads(server.fetch(f"{path}/1?seat=0").text)["position"]
    assert (position["played"], position["seat"]) == (1, 0)
    assert "refusal" in json.loads(server.fetch(f"{path}/9999").text)
    assert "refusal" in json.loads(server.fetch(f"{path}/1?seat=7").text)
    assert [server.fetch(f"{path}/{odd}").status for odd in ("-1", "x", "1?seat=x")] == [400] * 3


def test_a_review_that_nobody_waits_for_stops(serve):
    server = serve(review_unwatched=0)
    path, [ana, _] = finished(server, settings={})
    assert json.loads(server.fetch(path).text) == {"done": 0}
    time.sleep(1)
    assert not list((server.folder / ana.code).glob("*.review.json"))
    assert json.loads(server.fetch(path).text) == {"done": 0}


def test_hints_are_the_hosts_to_allow_and_go_to_one_seat(serve):
    ana, bia = pages = serve().begin("lasvegas")
    step(pages)
    ana.send("hint")
    assert "not allowed" in ana.until("refused")["text"]
    bia.send("hints", choice="on")
    assert "Only the host" in bia.until("refused")["text"]
    ana.send("hints", choice="on")
    assert bia.until("table", lambda table: table["hints"] == "on")
    bia.send("hint")
    assert "not your turn" in bia.until("refused")["text"]
    ana.send("hint")
    hint = ana.until("hint")
    assert hint["moves"][0]["move"] in [move["move"] for move in ana.position["moves"]]
    assert [one["worth"][-1] for one in hint["moves"]] == ["%"] * 3
    ana.send("hint")
    assert ana.until("hint") == hint
    step(pages)
    assert not any('"heading"' in text for text in bia.traffic)


def test_a_player_takes_a_hint_and_steps_through_the_review(resume, shelf):
    match = shelf.start("lasvegas", ["<b>Ana", "Bia"], setup={"rounds": 1}, seed=2)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    match.undo([0])
    page, [bia], _ = resume(match, viewport={"width": 360, "height": 640})
    page.click(".cog")
    page.select_option("[name=hints]", "on")
    for name in ("Close", "Hint", "Play the best of them"):
        press(page, name)
    bia.until("position")
    while not bia.position["result"]:
        if bia.position["moves"]:
            bia.move(bia.position["moves"][0]["move"])
        else:
            page.evaluate(A_MOMENT_LATER)
            page.click(".scene .lit")
        bia.until("position")
    wait_until(lambda: page.is_visible(".result") or press(page, "Continue"))

    press(page, "Review")
    page.wait_for_selector(".moment")
    page.evaluate(A_MOMENT_LATER)
    page.click(".moment >> nth=0")
    expect(page.locator(".replay > .options [aria-pressed=true]")).to_contain_text("Better: ")
    assert page.locator(".plot polyline").count() == 2
    assert page.locator(".found .standings").inner_text().count("<b>Ana") == 1
    played = int(page.get_attribute(".replay", "data-played"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".replay")).to_have_attribute("data-played", str(played + 1))
    assert page.evaluate("document.querySelector('.review').scrollWidth <= innerWidth")


def test_a_review_that_an_older_version_stored_is_made_again(serve):
    server = serve()
    path, [ana, _] = finished(server)
    old = {"game": "lasvegas", "over": True, "reward": "win", "compiled": False, "mistakes": []}
    kept = server.record(ana.code).with_suffix(".review.json")
    kept.write_text(json.dumps(old | {"chances": [[0.5, 0.5]], "players": []}))
    assert len(answer(server, path)["review"]["chances"]) == ana.position["played"] + 1
    assert "verdict" in json.loads(kept.read_text())["players"][0]


def test_the_review_on_a_phone(resume, shelf):
    match = shelf.start("lasvegas", ["Ana", "Bia"], setup={"rounds": 1}, seed=2)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    page, [bia], _ = resume(match, viewport={"width": 360, "height": 640})
    review, url = page.locator("dialog.review"), page.url
    press(page, "Review")
    words = page.get_attribute(".plot .mistake >> nth=-1", "title")
    page.evaluate(A_MOMENT_LATER)
    page.click(".plot .mistake >> nth=-1")
    expect(page.locator(".happened")).to_have_text(words)
    assert words.startswith(f"After step {page.get_attribute('.replay', 'data-played')}:")
    expect(review.get_by_role("button", name="Close")).to_be_in_viewport()
    assert page.evaluate("document.querySelector('.review').scrollWidth <= innerWidth")
    page.go_back()
    expect(review).to_have_count(0)
    assert page.url == url

    press(page, "Rematch")
    press(page, "Review")
    page.wait_for_selector(".plot")
    bia.send("rematch")
    expect(review).to_have_count(0)
    expect(page.locator(".match")).to_have_attribute("data-played", "0")
