"""The route that gives out a game's pictures."""

import pytest
from playwright.sync_api import expect

from boardgame.scene import Card, Map, Piece, Row, Spot
from tests.toys import Race, engine_of

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'
SCRIPT = "<script>document.documentElement.setAttribute('id', 'ran')</script>"


@pytest.fixture
def assets(tmp_path):
    folder = tmp_path / "assets"
    (folder / "more cards").mkdir(parents=True)
    for name in ("a.png", "a.jpg", "a.JPEG", "a.webp", "notes.txt", "page.html", "../outside.png"):
        (folder / name).write_text(name)
    (folder / "more cards" / "sun #1.svg").write_text(SQUARE.format(""))
    (folder / "script.svg").write_text(SQUARE.format(SCRIPT))
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    return folder


@pytest.fixture
def server(serve, assets):
    cards = [
        Card("sun", icon="☀", image="more cards/sun #1.svg"),
        Card("", icon="☾", image="a.png"),
    ]
    return serve(engine_of(Race, assets=assets, draw=lambda view, seat: Row(cards)))


def test_a_picture_comes_with_its_own_type(server):
    pictures = f"/tables/{server.new_table('toy')}/pictures"
    for name, kind in {"a.png": "png", "a.jpg": "jpeg", "a.JPEG": "jpeg", "a.webp": "webp"}.items():
        response = server.fetch(f"{pictures}/{name}")
        assert (response.text, response.getheader("Content-Type")) == (name, f"image/{kind}")
        assert response.getheader("X-Content-Type-Options") == "nosniff"


def test_no_other_file_is_given_out_and_no_folder_is_named(server, assets):
    pictures = f"/tables/{server.new_table('toy')}/pictures"
    outside = ["../outside.png", "%2e%2e%2foutside.png", str(assets.parent / "outside.png")]
    others = ["link.png", "notes.txt", "page.html", "more%20cards", "", "no.png", "a%00.png"]
    for name in [*outside, *others, "a" * 5000 + ".png"]:
        response = server.fetch(f"{pictures}/{name}")
        assert (response.status, response.text) == (404, "" if name else server.fetch("/").text)
    assert server.fetch("/tables/none/pictures/a.png").status == 404


def test_a_script_in_an_svg_does_not_run_even_when_it_is_opened_by_itself(server, chromium):
    path = f"/tables/{server.new_table('toy')}/pictures/script.svg"
    assert server.fetch(path).getheader("Content-Security-Policy").startswith("sandbox;")
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(server.url + path)
        assert page.evaluate("document.documentElement.outerHTML") == SQUARE.format(SCRIPT)


def test_a_picture_shows_and_one_that_cannot_be_loaded_gives_way_to_the_words(server, browse):
    ana, _ = server.begin("toy")
    cards = browse(f"{server.url}/tables/{ana.code}").locator(".card")
    expect(cards.first.locator("img")).to_have_js_property("naturalWidth", 9)
    expect(cards.first.get_by_text("☀")).to_be_hidden()
    expect(cards.last.get_by_text("☾")).to_be_visible()


def test_a_map_a_spot_and_a_piece_show_their_pictures_each_over_the_last(serve, assets, browse):
    image = "more cards/sun #1.svg"
    spots = [Spot(1, 1, image=image), Spot(2, 1, [Piece(seat=0, image=image)], image=image)]
    board = Map(7, 2, spots, image=image)
    server = serve(engine_of(Race, assets=assets, draw=lambda view, seat: board))
    page = browse(f"{server.url}/tables/{server.begin('toy')[0].code}")
    page.wait_for_selector(".piece")
    page.evaluate("document.querySelectorAll('img').forEach(e => e.style.pointerEvents = 'auto')")
    for holder in (".surface > .laid:not(.spot)", ".spot.empty", ".piece"):
        picture = page.locator(f"{holder} > img")
        expect(picture).to_have_js_property("naturalWidth", 9)
        picture.hover()  # which fails if its middle is covered
