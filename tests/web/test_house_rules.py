"""House rules, variants and the default opponent, at the server's tables."""

import asyncio
import json

import pytest
from playwright.sync_api import expect

import boardgame_lasvegas
from boardgame import Dice, DiceKind, Engine
from boardgame.hosting import Seating
from tests.toys import Race, RaceSetup, engine_of, game_of, plugin
from tests.web.clients import step
from tests.web.hands import PHONE, press, sit
from tests.web.test_review import answer

TYPED = DiceKind("typed", Dice, seeded=False)
LOWEST = {"house_rules.scoring": "lowest"}


@pytest.fixture
def toy(tmp_path):
    (presets := tmp_path / "presets").mkdir()
    (presets / "odd.yaml").write_text("house_rules: {turn_order: snake, dice: deck}")
    (presets / "real.yaml").write_text("house_rules: {dice: typed}")

    def make(**facts):
        return engine_of(Race, plugin(dice=[TYPED]), setup=RaceSetup, presets=presets, **facts)

    return make


def offer(server, query=""):
    return json.loads(server.fetch(f"/lobby{query}").text)["games"][-1]


def finish(pages):
    while not pages[0].position["result"]:
        step(pages)
    return pages[0].position["result"]


def test_the_lobby_offers_no_fixed_part_and_no_dice_that_a_person_must_roll(serve, toy):
    game = offer(serve(toy(fixed=("scoring",))))
    assert {one["key"]: [c["name"] for c in one["choices"]] for one in game["house_rules"]} == {
        "house_rules.turn_order": ["clockwise", "counterclockwise", "snake"],
        "house_rules.dice": ["fair", "deck"],
    }
    [preset] = game["presets"]
    assert (preset["name"], preset["values"]["house_rules.dice"]) == ("odd", "deck")


def test_what_is_not_offered_is_refused_in_any_spelling(serve, toy, store):
    server, wish = serve(toy(fixed=("scoring",))), {"game": "toy", "seats": ["human"] * 2}
    keys = ["house_rules.dice", "House rules.Dice", "house-rules.dice"]
    typed = [{key: name} for key in keys for name in ("typed", "Typed", " typed", "'typed'")]
    typed += [{"house_rules": "{dice: typed}"}, {"house_rules": {"dice": "typed"}}]
    for more in [{"preset": "real"}, *({"settings": one} for one in typed)]:
        assert server.fetch("/tables", wish | more).status == 400, more
    refusal = json.loads(server.fetch("/tables", wish | {"settings": LOWEST}).text)
    assert "cannot be changed" in refusal["fields"]["house_rules.scoring"]
    assert store.codes() == []


def test_house_rules_are_shown_to_guests_and_outlast_a_restart_and_a_rematch(evening):
    e = evening(settings={"rounds": "1", "house_rules.dice": "deck"} | LOWEST)
    shown = [one["shown"] for one in e.last(e.people[1], "table")["changes"]]
    assert shown == ["From a deck", "Lowest wins", "1"]
    tokens = [person.token for person in e.begin()]
    e.table.close()
    e.open()
    people = list(map(e.arrive, tokens))
    while not e.match.over:
        e.move(people[e.match.active[0]])
    note = e.last(people[0], "position")["position"]["result"]["note"]
    assert note == "Dice: From a deck; Scoring: Lowest wins"
    for person in people:
        e.say(person, "rematch")
    assert (e.match.played, e.match.plan.house_rules) == (0, {"dice": "deck", "scoring": "lowest"})


def test_the_review_follows_the_scoring(serve):
    server = serve()
    pages = server.begin("lasvegas", settings={"rounds": "1"} | LOWEST)
    best, worst = finish(pages)["places"]
    money = [int("".join(filter(str.isdigit, one["score"][0]))) for one in (best, worst)]
    assert money[0] <= money[1]
    chances = answer(server, f"/tables/{pages[0].code}/reviews/1")["review"]["chances"]
    assert chances[-1][best["seat"]] == best["won"]


def test_a_variant_has_the_pictures_and_translations_of_its_base(serve, tmp_path):
    (tmp_path / "a.png").write_text("a picture")
    rules = type("Own", (boardgame_lasvegas.GAME.rules,), {})
    games = [
        game_of(Race, assets=tmp_path).variant(name="other", title="Other"),
        boardgame_lasvegas.GAME.variant(name="vegas", title="Vegas", rules=rules),
    ]
    server = serve(Engine(plugins=[plugin(games=games)]))
    assert server.fetch(f"/tables/{server.new_table('other')}/pictures/a.png").text == "a picture"
    assert "mais velh" in offer(server, "?lang=pt")["who_starts"]


def test_a_default_bot_with_a_budget_is_found_off_the_loop_and_preselected(
    serve, toy, browse, monkeypatch
):
    def default_bot(seating):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        return "search:20"

    monkeypatch.setattr(Seating, "default_bot", property(default_bot))
    server = serve(toy())
    assert server.fetch("/tables", {"game": "toy", "seats": ["human", "search:21"]}).status == 400
    code = server.new_table("toy", ["human", "human", "search:20"])
    page = sit(browse(f"{server.url}/tables/{code}"), "Ana")
    expect(page.locator(".seats")).to_contain_text("Bot: Expert (20)")
    expect(page.locator("[data-key=level]")).to_have_value("search:20")
    expect(page.locator("[data-key=first]")).to_be_visible()
    page.locator("[data-key=level]").locator("xpath=../following-sibling::button").first.click()
    page.wait_for_selector(".match[data-played]")
    assert [seat.kind for seat in server.tables.store.read(code).seats[1:]] == ["search:20"] * 2


def test_house_rules_go_from_the_form_to_the_result(serve, toy, browse):
    server = serve(toy(who_starts=""))
    page = browse(server.url, **PHONE)
    page.get_by_label("Variant").select_option(label="Odd")
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Turn order")).to_have_value("snake")
    page.get_by_label("Scoring").select_option(label="Lowest wins")
    expect(page.get_by_text("The lowest score wins.")).to_be_visible()
    page.locator("form > button.main").click()
    sit(page, "Ana")
    expect(page.locator(".house dd")).to_have_text(["Snake", "From a deck", "Lowest wins"])
    bia = server.visit(page.url.rpartition("/")[2]).sit("Bia", "blue")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(page.locator("[data-key=first]")).to_have_count(0)
    press(page, "Start the game")
    bia.until("position")
    bia.send("forfeit")
    expect(page.locator(".in-force")).to_contain_text("Turn order: Snake; Dice: From a deck")
