"""How the page draws scenes that it is handed: their colours, sizes, words and motion."""

import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from boardgame import Language, testing
from boardgame.hosting import COLOURS, Presenter
from boardgame.scene import (
    Card,
    Column,
    Die,
    Grid,
    Hand,
    Link,
    Map,
    Panel,
    Piece,
    Row,
    Sheet,
    Spot,
    Square,
    Stack,
    Text,
)
from boardgame.scene.as_json import thing_to_json
from boardgame.scene.things import Tint

ROOM = {"width": 344, "height": 380}  # what a 360x640 phone leaves to a scene of six players
PLAYERS = [{"name": f"Player {n}", "letter": str(n), "colour": c} for n, c in enumerate(COLOURS)]

SET_UP = """async ({ width, height }) => {
    const { Stage } = await import("/page/scene.js");
    window.stage = new Stage();
    const room = { containerType: "size", width: `${width}px`, height: `${height}px` };
    Object.assign(stage.element.style, room);
    document.querySelector("main").replaceChildren(stage.element);
}"""
# Lights all that may be chosen, as a draft would, and holds all motion at its start.
SHOW = """(position) => {
    stage.show(position, true);
    for (const element of stage.targets.all.keys()) element.classList.add("legal", "lit");
    for (const animation of document.getAnimations()) animation.pause();
}"""
ARE_MOVING = "(elements) => elements.map((element) => element.getAnimations().length > 0)"
# Each element's words, with their colour and that of what lies under them.
INKS = """(elements) => elements.map((element) => {
    const shape = element.closest(".piece, .dice, .spot")?.querySelector(".body, .paper");
    let ground = element;
    while (getComputedStyle(ground).backgroundColor.endsWith(", 0)")) ground = ground.parentElement;
    return [
        element.textContent,
        getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"],
        shape ? getComputedStyle(shape).fill : getComputedStyle(ground).backgroundColor,
    ];
})"""
HIT = """([x, y]) => {
    const { element } = stage.targets.at(document.elementFromPoint(x, y)) ?? {};
    return element?.getAttribute("aria-label") ?? element?.textContent;
}"""
# The centres of an element at the keyframes of its journey, which are evenly spaced.
WAY = """(element) => {
    const [journey] = element.getAnimations();
    journey.effect.updateTiming({ easing: "linear", fill: "both" });
    return journey.effect.getKeyframes().map(({ computedOffset }) => {
        journey.currentTime = computedOffset * journey.effect.getTiming().duration;
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    });
}"""


@pytest.fixture
def stage(serve, browse):
    def open_stage(**options):
        page = browse(serve().url, viewport={"width": 360, "height": 640}, **options)
        page.locator("main form").wait_for()
        page.evaluate(SET_UP, ROOM)
        return page

    return open_stage


def show(page, scene):
    moves = {thing.move or thing.pick for thing in scene.walk()} - {None}
    moves = [{"move": move, "label": move, "effect": ""} for move in moves]
    page.evaluate(SHOW, {"scene": thing_to_json(scene), "players": PLAYERS, "moves": moves})


def settle(page):
    page.evaluate("document.getAnimations().forEach((one) => one.cancel())")


def centre(locator):
    box = locator.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def assert_fits(page):
    room = page.locator(".scene").bounding_box()
    for thing in page.locator(".board, .scores, .card, .dice").all():
        box = thing.bounding_box()
        for start, size in (("x", "width"), ("y", "height")):
            assert room[start] - 1 <= box[start] <= room[start] + room[size] - box[size] + 1


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_words_keep_their_contrast_on_every_tint_and_every_players_colour(stage):
    things = [Piece(colour, seat=seat) for seat, colour in enumerate(COLOURS)]
    for tint in get_args(Tint):
        faint = Text(tint, style="faint")
        spots = [Spot(1, 1, tint=tint, label=tint), Spot(2, 1, [faint], tint=tint)]
        things += [
            Panel(tint, [faint, Text(tint, tint=tint), Text(tint, tint="red")], tint=tint),
            Card(tint, title=tint, tint=tint),
            Piece(tint, tint=tint),
            Die(77, tint=tint),
            Sheet([Row([faint], tint=tint)]),
            Map(3, 2, spots),
        ]
    show(page := stage(), Column(things))
    inks = page.locator(".scene :is(.text, h3, .words, b, text, .label)").evaluate_all(INKS)
    assert len(inks) == len(COLOURS) + 12 * 11
    for words, *colours in inks:
        dark, light = sorted(map(luminance, colours))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (words, colours)


def test_thirteen_cards_fit_under_a_board_and_each_index_can_be_hit(stage):
    ranks = ["A", *map(str, range(2, 11)), *"JQK"]
    hand = Hand(Card(f"{rank}♥", pick=rank) for rank in ranks)
    show(page := stage(), Column([Map(9, 9, []), Text("Play"), hand]))
    assert_fits(page)
    for rank in ranks:
        index = page.get_by_label(f"{rank} of hearts").locator("text").first
        box = index.bounding_box()
        assert box["height"] >= 16
        for x in (box["x"] + 1, box["x"] + box["width"] - 1):
            assert page.evaluate(HIT, [x, centre(index)[1]]) == f"{rank} of hearts"


def test_a_sheet_for_six_folds_to_fit_and_a_box_is_pressed_in_its_own_cell_alone(stage):
    rows = [["Little straight", Text(f"+{n}", move=f"score{n}"), *["30"] * 5] for n in range(12)]
    sheet = Sheet([*rows, ["Total", *["250"] * 6]], header=["", *["Eduarda"] * 6])
    show(page := stage(), Column([Row([Die(3)] * 5), sheet]))
    assert_fits(page)
    for n in range(12):
        line = page.locator(".line", has=page.get_by_text(f"+{n}", exact=True))
        assert line.bounding_box()["height"] >= 36
        places = line.get_by_text(f"+{n}", exact=True), line.get_by_text("Little straight")
        assert [page.evaluate(HIT, centre(place)) for place in places] == [f"+{n}", None]


def test_players_letters_head_a_sheet_that_has_no_room_for_their_names(stage):
    page = stage()
    for count, heads in ((2, ["Player 0", "Player 1"]), (6, list("012345"))):
        names = [Text(f"Player {seat}", seat=seat) for seat in range(count)]
        show(page, Sheet([["Total", *["106"] * count]] * 8, header=["", *names]))
        assert page.locator(".half:first-child .head [data-colour]").all_inner_texts() == heads
    expect(page.get_by_role("columnheader", name="Player 5").first).to_be_visible()


def test_a_small_spot_and_a_link_are_hit_from_beside_them(stage):
    spots = [Spot(x, 1, size=0.2, label=name, pick=name) for x, name in ((1, "a"), (2, "b"))]
    show(page := stage(), Map(7, 4, [*spots, Link((1, 3), (6, 3), label="road", pick="road")]))
    (ax, y), (bx, _) = (centre(page.get_by_label(name, exact=True)) for name in "ab")
    assert [page.evaluate(HIT, [ax + (bx - ax) * share, y]) for share in (0.45, 0.55)] == ["a", "b"]
    x, y = centre(page.get_by_label("road"))
    assert page.evaluate(HIT, [x + 50, y + 11]) == "road"


def test_a_stack_grows_from_its_foot_and_shows_its_number_once_it_does_not_fit(stage):
    page = stage()
    for towards, way in {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}.items():
        for count, numbers in ((5, []), (6, ["6"])):
            stack = Stack([Piece(seat=0)] * count, towards=towards)
            spot = Spot(3, 3, [stack], shape="square", size=(5, 1) if way[0] else (1, 5))
            show(page, Map(6, 6, [spot]))
            foot, top = (centre(page.locator(".piece").nth(n)) for n in (0, -1))
            length = 4 * page.locator(".piece").first.bounding_box()["width"]
            assert [(b - a) / length for a, b in zip(foot, top, strict=True)] == pytest.approx(
                way, abs=0.01
            )
            assert page.locator(".count").all_inner_texts() == numbers


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("en", ["Q of spades, north",
                "Player 1: stack of 2, Player 1: piece, place at 2, 1",
                "Player 0: line from north to place at 2, 1",
                "die showing 4 (teal), column 1, row 1"]),
        ("pt-BR", ["Q de espadas, north",
                   "Player 1: pilha de 2, Player 1: peça, lugar em 2, 1",
                   "Player 0: linha de north a lugar em 2, 1"]),
    ],
)  # fmt: skip
def test_things_say_what_they_are_and_whose_and_where(stage, locale, names):
    stack = Stack([Piece(seat=1)] * 2, seat=1)
    things = [Link((1, 1), (2, 1), seat=0), Spot(1, 1, [Card("Q♠")], label="north")]
    grid = Grid(1, 1, [Square(0, 0, [Die(4, tint="teal")])])
    show(page := stage(locale=locale), Column([Map(3, 2, [*things, Spot(2, 1, [stack])]), grid]))
    for name in names:
        expect(page.get_by_label(name, exact=True)).to_have_count(1)


def test_a_card_travels_from_the_hand_to_the_board(stage):
    page, card = stage(reduced_motion="no-preference"), Card("Q♠", key="QS")
    page.evaluate("stage.element.style.alignItems = 'start'")
    show(page, Column([Map(4, 2, [Spot(1, 1)]), Hand([card, Card("2♠")])]))
    queen = page.get_by_label("Q of spades")
    settle(page)
    in_hand = centre(queen)
    show(page, Column([Map(4, 2, [Spot(1, 1, [card])]), Hand([Card("2♠")])]))
    way = queen.evaluate(WAY)
    assert way[0] == pytest.approx(in_hand, abs=1)
    assert way[-1] == pytest.approx(centre(page.locator(".spot")), abs=1)


def test_a_piece_walks_its_corners_new_dice_tumble_and_the_last_move_stays_marked(stage):
    corners = [(0, 0), (2, 0), (2, 2), (0, 2)]

    def scene(at, face, via=()):
        piece = Piece(seat=0, key=1, via=via)
        squares = [Square(*corner, [piece] * (corner == at)) for corner in corners]
        return Column([Grid(3, 3, squares), Row([Die(face, key="rolled"), Die(6, key="kept")])])

    page = stage(reduced_motion="no-preference")
    show(page, scene(corners[0], 1))
    settle(page)
    show(page, scene(corners[3], 1, corners[1:3]))
    squares = [pytest.approx(centre(square), abs=1) for square in page.locator(".square").all()]
    assert page.locator(".piece").evaluate(WAY) == squares

    show(page, scene(corners[3], 2, corners[1:3]))
    assert page.locator(".dice svg").evaluate_all(ARE_MOVING) == [True, False]
    assert page.locator(".piece.moved").count() == page.locator(".trail.winding").count() == 1


def test_a_card_and_a_piece_that_leave_a_board_fade_where_they_were(stage):
    page, stays = stage(reduced_motion="no-preference"), Spot(3, 1, [Piece(seat=1)])
    show(page, Map(4, 2, [Spot(1, 1, [Card("Q♠", key="QS")]), Spot(2, 1, [Piece(seat=0)]), stays]))
    settle(page)
    boxes = [thing.bounding_box() for thing in page.locator(".card, .piece").all()[:2]]
    show(page, Map(4, 2, [stays]))
    leaving = page.locator(".leaving[inert] > *")
    assert [one.bounding_box() for one in leaving.all()] == [pytest.approx(b, abs=1) for b in boxes]
    page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    expect(leaving).to_have_count(0)


def test_nothing_moves_for_someone_who_asks_for_less_motion(stage):
    page = stage()
    for x in (1, 2):
        show(page, Column([Map(3, 2, [Spot(x, 1, [Piece(seat=0)])]), Die(x)]))
        assert page.evaluate("document.getAnimations().length") == 0
    assert page.locator(".piece.moved").count() == 1


def test_a_bare_piece_is_its_sign_in_its_tint_and_the_lines_of_tiles_meet(stage):
    knight = Piece(icon="♞", tint="black", bare=True)
    lines = [Piece(icon="┃", bare=True, rotate=90), Piece(icon="┛", bare=True)]
    tiles = Map(3, 2, [Spot(x, 1, [line], shape="square") for x, line in enumerate(lines, 1)])
    show(page := stage(), Column([Grid(1, 1, [Square(0, 0, [knight], tint="black")]), tiles]))
    expect(page.locator(".piece .body")).to_have_count(0)
    expect(page.locator(".piece text")).to_have_css("fill", "rgb(38, 38, 42)")
    expect(page.locator(".piece text")).to_have_css("stroke", "rgb(255, 255, 255)")
    ends = page.locator(".bed").evaluate_all(
        """(paths) => paths.map((path) => [0, path.getTotalLength()].map((at) => {
            const { x, y } = path.getPointAtLength(at).matrixTransform(path.getScreenCTM());
            return [x, y];
        }))"""
    )
    assert ends[0][0] == pytest.approx(ends[1][1], abs=0.5)


def test_heaps_and_turns_are_shown_and_said(stage):
    cards = [Card(None, count=12), Card("ore", count=0), Card("Q♠", rotate=90)]
    spot = Spot(
        1, 1, [Piece("a", rotate=-90)], shape="square", size=(2, 1), rotate=90, label="pier"
    )
    show(page := stage(), Column([Row(cards), Map(2, 2, [spot])]))
    assert page.locator(".tally").all_inner_texts() == ["12", "0"]
    for name in ("card, face down, heap of 12", "ore, heap of 0", "piece a, turned 270°, pier"):
        expect(page.get_by_label(name, exact=True)).to_have_count(1)
    queen = page.get_by_label("Q of spades, turned 90°").bounding_box()
    ore = page.get_by_label("ore").bounding_box()
    assert queen["width"] == pytest.approx(1.4 * queen["height"], abs=1)
    assert queen["x"] > ore["x"] + ore["width"]
    pier = page.get_by_label("pier, turned 90°").locator(".paper").bounding_box()
    assert pier["height"] == pytest.approx(2 * pier["width"], rel=0.05)


def test_a_ghost_shows_only_while_its_place_is_pointed_at_or_picked(stage):
    ghost = Piece("g", key=1)
    grid = Grid(1, 1, [Square(0, 0, pick="a", ghost=ghost)])
    show(page := stage(), Column([grid, Map(2, 2, [Spot(1, 1, pick="b", ghost=ghost)])]))
    ghosts = page.locator(".ghost")
    for place, shown in ((".square", [True, False]), (".spot", [False, True])):
        page.locator(place).evaluate("(place) => stage.highlight([], [place])")
        assert [one.is_visible() for one in ghosts.all()] == shown
    page.locator(".square").evaluate("(e) => (e.classList.add('picked'), stage.highlight([]))")
    assert [one.is_visible() for one in ghosts.all()] == [True, False]
    assert page.evaluate("stage.motion.now.length") == 0


def test_a_picked_ghost_looks_placed_and_the_piece_that_goes_there_fades(stage):
    spots = [Spot(1, 1, [Piece(seat=0)], pick="a"), Spot(2, 1, pick="b", ghost=Piece(seat=0))]
    show(page := stage(), Map(3, 2, spots))
    for spot, opacity in zip(page.locator(".spot").all(), ("1", "0.4"), strict=True):
        spot.evaluate("(e) => (e.classList.add('picked'), stage.highlight([]))")
        expect(page.locator(".spot").first).to_have_css("opacity", opacity)
    expect(page.locator(".ghost")).to_have_css("opacity", "1")


def test_just_the_pieces_that_say_where_they_came_from_are_marked(stage):
    def scene(other):
        held = {2: Piece("a", came_from=(1, 1)), other: Piece("b")}
        spots = [Spot(x, 1, [held[x]] if x in held else []) for x in range(1, 6)]
        return Column([Map(6, 2, spots), Piece("taken", came_from=(3, 1))])

    page = stage()
    for other in (4, 5):
        show(page, scene(other))
        assert page.locator(".moved").all_text_contents() == ["a"]
        spots = [pytest.approx(centre(spot), abs=1) for spot in page.locator(".spot").all()]
        assert [centre(ring) for ring in page.locator(".came circle").all()] == [spots[0], spots[2]]
    assert (page.locator(".came.taken").count(), page.locator(".trail").count()) == (1, 0)


def test_each_checker_of_a_turn_that_arrives_whole_is_seen_to_move(stage, shelf):
    match = testing.start("backgammon", ["Ana", "Bia"], rolls=(1, 3), engine=shelf)
    page, presenter = stage(reduced_motion="no-preference"), Presenter(match, Language("en"))
    for moves in (["roll"], ["move 8 5", "move 24 23"]):
        settle(page)
        testing.play(match, *moves)
        show(page, presenter.position(0).scene)
    assert page.locator(".piece.moved").evaluate_all(ARE_MOVING) == [True, True]
    assert sum(page.locator(".piece").evaluate_all(ARE_MOVING)) == 2


def test_the_numbers_and_coordinates_of_boards_can_be_read_on_a_phone(stage, shelf):
    page = stage()
    for game, labels, count in (("backgammon", ".label.base", 24), ("morris", ".lettering p", 14)):
        scene = Presenter(shelf.start(game, ["Ana", "Bia"]), Language("en")).position(0).scene
        show(page, scene)
        assert_fits(page)
        sizes = page.locator(labels).evaluate_all(
            "(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
        )
        assert len(sizes) == count
        assert min(sizes) >= 12


def test_pieces_stay_on_their_spots_when_a_map_grows_to_the_left_and_the_top(stage):
    def scene(corner, walker):
        spots = [Spot(x, 1, [Piece("w")] * (x == walker), label=f"s{x}") for x in (1, 2)]
        spots.append(Spot(3, 1, [Piece("still")], label="s3"))
        return Map(4 - corner, 2 - corner, spots, origin=(corner, corner))

    page = stage(reduced_motion="no-preference")
    show(page, scene(0, walker=1))
    settle(page)
    show(page, scene(-2, walker=2))
    spots = [pytest.approx(centre(spot), abs=1) for spot in page.locator(".spot").all()]
    assert page.locator(".piece").evaluate_all(ARE_MOVING) == [True, False]
    assert centre(page.locator(".piece").last) == spots[2]
    way = page.locator(".piece").first.evaluate(WAY)
    assert [way[0], way[-1], centre(page.locator(".trail circle"))] == [*spots[:2], spots[0]]
    assert_fits(page)


def test_banknotes_and_even_rows_are_drawn_only_when_asked_for(stage):
    page, sizes = stage(), {}
    for asked in (False, True):
        panels = [Panel(name, [Card("5", small=True, banknote=asked)]) for name in ("A", "Longer")]
        show(page, Row(panels, even=asked))
        sizes[asked] = [thing.bounding_box() for thing in page.locator(".panel, .card").all()]
    (short, card, long, _), (even, note, other, _) = sizes[False], sizes[True]
    assert short["width"] < long["width"]
    assert even["width"] == pytest.approx(other["width"], abs=1)
    assert short["height"] < even["height"]
    assert card["width"] < note["width"]


def test_a_supply_leaves_the_hand_in_view_and_a_long_press_reads_a_card(stage):
    text = "Draw two cards. Each other player discards down to three, unless they show a wall."
    titles = ["Moat", "Woodcutter", *(f"Card {n}" for n in range(15))]
    supply = Row(Card(text, title=title, icon="♜", count=8, move=title) for title in titles)
    hand = Hand([Card(text, title="Mine")] * 5)
    show(page := stage(has_touch=True), Column([supply, Text("Buy a card"), hand]))
    assert_fits(page)
    bands = page.locator(".faced > b")
    assert not any(bands.evaluate_all("(all) => all.map((b) => b.scrollWidth > b.clientWidth)"))
    assert bands.nth(0).bounding_box()["height"] == bands.nth(2).bounding_box()["height"]

    page.evaluate("window.clicks = 0; stage.element.addEventListener('click', () => clicks++)")
    moat, words = page.locator(".supply .card").first, page.locator(".magnified .words")
    finger, (x, y) = page.context.new_cdp_session(page), centre(moat)
    press = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    finger.send("Input.dispatchTouchEvent", press)
    expect(words).to_have_text(text)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert words.evaluate("(words) => words.scrollHeight <= words.clientHeight")
    assert_fits(page)
    assert page.evaluate("clicks") == 0
    moat.click()
    assert page.evaluate("clicks") == 1
    moat.evaluate("(card) => (card.tabIndex = 0)")
    page.mouse.move(0, 0)
    page.keyboard.press("Shift")
    expect(words).to_have_count(0)
    moat.focus()
    expect(words).to_have_text(text)
