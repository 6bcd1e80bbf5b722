"""How maps, hands, sheets, stacks and tints look in the cells."""

from itertools import pairwise
from typing import get_args

import boardgame_hex
import boardgame_lanterns
import pytest
from attrs import evolve

from boardgame import Engine, Language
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
    Tower,
)
from boardgame.scene.boards import Shape
from boardgame.scene.things import Tint
from boardgame_cli.screen.choosing import Choosing
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.canvas import Canvas
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.sketch import Sketch, move_target
from boardgame_cli.screen.drawing.window import Window
from boardgame_cli.screen.history import History
from boardgame_cli.screen.marks import Marks
from boardgame_cli.table.session import Session
from tests.cli.screen.test_drawing import alone, paint, text

A, B = move_target("a"), move_target("b")
LONGEST = 60  # the moves of a game that are looked at


def shown(thing, moves=(), size=(80, 24), **how):
    """The cells above the bottom rows, where a button repeats each move."""
    canvas = paint(Window(*size), alone(thing), moves, **how)
    del canvas.letters[-3:]
    return canvas


def where(canvas, words):
    rows = text(canvas).split("\n")
    return next((row.index(words), y) for y, row in enumerate(rows) if words in row)


def boards(sketch, x=0, y=0):
    if sketch.locate:
        yield x, y, sketch.width, sketch.height
    for across, down, part in sketch.parts:
        yield from boards(part, x + across, y + down)


@pytest.mark.parametrize(
    ("game", "seats", "setup", "language"),
    [
        ("backgammon", 2, None, "pt"),
        ("hearts", 4, None, "pt"),
        ("morris", 2, None, "en"),
        ("yacht", 1, None, "en"),
        ("yacht", 6, None, "pt"),
        ("hex", 2, {"size": 7}, "en"),
        ("hex", 2, {"size": 11}, "en"),
        ("lanterns", 4, None, "en"),
    ],
)
def test_a_game_fits_80_by_24_and_its_board_stays_put(game, seats, setup, language):
    example = {"hex": boardgame_hex, "lanterns": boardgame_lanterns}.get(game)
    match = Engine(plugins=example and [example]).start(game, seats, setup=setup, seed=3)
    session = Session(None, match, Language(language), 0)
    history, window, places = History(session), Window(80, 24), set()
    while not match.over and match.played < LONGEST:
        seat = match.active[0]
        frame = Choosing(
            history.frame(session.turn(seat)), seat, session.language, lambda move: move
        ).frame()
        look = Look(frame.position.players, offers={t.move: t for t in frame.offers})
        drawing = window.draw(frame, look, frame.prompt, Sketch(1, 1))
        assert not window.scrolls
        assert window.layout.size.tall > 1
        mark = {"yacht": "Total", "lanterns": "Rope 1"}.get(game)
        places.add(where(Canvas(drawing), mark) if mark else next(boards(drawing)))
        match.play(seat, match.think(seat, "random"))
        for stop in history.pauses():
            paint(window, stop)
            assert not window.scrolls
    paint(window, history.frame())
    assert not window.scrolls
    assert len(places) == 1


@pytest.mark.parametrize("coloured", [True, False])
@pytest.mark.parametrize("shape", get_args(Shape))
@pytest.mark.parametrize("size", [(80, 24), (113, 37)])
def test_every_spot_takes_its_own_click_and_equal_gaps_look_equal(shape, size, coloured):
    spots = [
        Spot(x + 0.5, y + 0.5, [Piece("z")], shape=shape, move=f"{x},{y}")
        for x in range(9)
        for y in range(5)
    ]
    canvas = shown(Map(9, 5, spots), size=size, coloured=coloured)
    letters = [
        (x, y) for y, row in enumerate(canvas.letters) for x, c in enumerate(row) if c == "z"
    ]
    columns = sorted({x for x, _ in letters})
    assert len(letters) == len(spots)
    assert len({b - a for a, b in pairwise(columns)}) == 1
    canvas = shown(Map(9, 5, spots), [spot.move for spot in spots], size, coloured=coloured)
    hit = {canvas.target_at(x, y) for x in range(size[0]) for y in range(size[1] - 5)}
    assert hit >= {move_target(spot.move) for spot in spots}


def test_a_map_too_fine_for_the_window_scrolls_and_loses_no_spot():
    spots = [Spot(x, y, move=f"{x},{y}") for x in range(60) for y in range(2)]
    window = Window(60, 24)
    frame = alone(Map(60, 2, spots))
    look = Look(frame.position.players, offers={s.move: move_target(s.move) for s in spots})
    drawing = window.draw(frame, look, frame.prompt, Sketch(1, 1))
    assert window.scrolls
    assert len({list(drawing.find(move_target(s.move)))[-1][:2] for s in spots}) == len(spots)


def test_a_larger_window_gets_a_larger_map():
    frame = alone(Map(7, 7, [Spot(x + 0.5, y + 0.5) for x in range(7) for y in range(7)]))
    drawings = (
        Window(*size).draw(frame, Look(frame.position.players), frame.prompt, Sketch(1, 1))
        for size in [(80, 24), (120, 36), (180, 50)]
    )
    small, middling, large = (next(boards(drawing))[2] for drawing in drawings)
    assert small < middling < large


def test_links_join_where_they_meet_and_take_a_click():
    links = [Link((0, 1), (2, 1)), Link((1, 0), (1, 2)), Link((0, 1), (0, 2), move="a")]
    canvas = shown(Map(2, 2, links), "a")
    assert {"┼", "┌"} <= set(text(canvas))
    assert canvas.target_at(*where(canvas, "○")) == A


def test_a_click_goes_to_the_innermost_lit_thing():
    board = Map(2, 2, [Spot(1, 1, [Die(77, move="a")], shape="square", size=2, move="b")])
    x, y = where(shown(board), "77")
    assert shown(board, "ab").target_at(x, y) == A
    assert shown(board, "ab").target_at(x, y - 2) == B
    assert shown(board, "ab", quiet={A}).target_at(x, y) == B
    assert shown(board, "a").target_at(x, y - 2) == A


def test_thirteen_cards_lie_in_one_row_and_a_picked_one_is_raised():
    ranks = [*"23456789", "10", *"JQKA"]
    hand = Hand(Card(f"{rank}♥", move=rank) for rank in ranks)
    canvas = shown(hand, ranks, picked={move_target("Q")})
    places = {rank: where(canvas, f"▏{rank}") for rank in ranks}
    assert all(canvas.target_at(*places[rank]) == move_target(rank) for rank in ranks)
    raised = places.pop("Q")[1]
    assert {y for _, y in places.values()} == {raised + 1}


def test_a_card_with_a_face_shows_all_its_words():
    card = Card("Draw two cards, then discard one", title="Scholar", icon="♞", image="s.png")
    for thing in (card, Hand([card] * 3)):
        assert {"Scholar", "♞", *card.text.split()} <= set(
            text(shown(thing)).replace("▏", " ").split()
        )


def test_a_long_sheet_is_folded():
    rows = [[f"Row {number}.", str(number)] for number in range(30)]
    canvas = shown(Sheet(rows, header=["", "Ana"]))
    assert where(canvas, "Row 0.")[1] == where(canvas, "Row 15.")[1]
    assert "Row 29." in text(canvas)


@pytest.mark.parametrize(
    ("towards", "way"), [("up", (0, -1)), ("down", (0, 1)), ("left", (-1, 0)), ("right", (1, 0))]
)
def test_a_stack_grows_its_way_and_shows_its_number_once_full(towards, way):
    def board(pieces):
        size = (1, 5) if way[1] else (5, 1)
        spot = Spot(3, 3, [Stack(pieces, towards=towards)], shape="square", size=size)
        return shown(Map(6, 6, [spot]))

    canvas = board([Piece("x"), Piece("z")])
    steps = (b - a for a, b in zip(where(canvas, "x"), where(canvas, "z"), strict=True))
    assert tuple((step > 0) - (step < 0) for step in steps) == way
    assert "47" in text(board([Piece(seat=0)] * 47))


def test_a_tower_in_a_narrow_square_shows_its_count():
    tower = Tower([Piece(seat=1)] * 3, seat=1)
    assert "♜B3" in text(shown(Grid(15, 15, [Square(0, 0, [tower])])))


def on_a_spot(thing, **spot):
    return Map(4, 4, [Spot(2, 2, thing and [thing], **spot)])


@pytest.mark.parametrize(
    "thing",
    [
        Die(3, move="a"),
        Card("Q♠", move="a"),
        Card("x", small=True, move="a"),
        Hand([Card("Q♠", move="a"), Card("K♠")]),
        Stack([Piece(seat=0, move="a")]),
        Sheet([["row", Text("3", move="a")]]),
        Panel("panel", move="a"),
        Grid(2, 2, [Square(0, 0, [Piece(seat=0)], move="a")]),
        Grid(2, 2, [Square(0, 0, move="a")]),
        Map(4, 4, [Link((0, 0), (4, 4), move="a")]),
        *(on_a_spot((), shape=shape, move="a") for shape in get_args(Shape)),
        *(on_a_spot(Piece(seat=0), shape=shape, move="a") for shape in get_args(Shape)),
    ],
)
def test_idle_lit_pointed_and_picked_differ_without_colour(thing):
    hows = [{"quiet": {A}}, {}, {"pointed": A}, {"picked": {A}}, {"picked": {A}, "pointed": A}]
    canvases = [shown(thing, "a", coloured=False, **how) for how in hows]
    lines = [[ink.underline for row in canvas.inks[:-3] for ink in row] for canvas in canvases]
    assert len({(text(c), *line) for c, line in zip(canvases, lines, strict=True)}) == len(hows)


@pytest.mark.parametrize("tint", get_args(Tint))
def test_words_can_be_read_on_every_tint(tint):
    word = Text("zz")
    things = [
        Row([evolve(word, tint=tint), Card("zz", tint=tint), Card("zz", title="zz", tint=tint)]),
        Row([Piece("zz", tint=tint), Die(77, tint=tint), Panel("p", [word], tint=tint)]),
        Grid(1, 1, [Square(0, 0, [word], tint=tint)]),
        Sheet([Row([word, evolve(word, tint=tint)], tint=tint)]),
        Map(4, 1, [Spot(1, 0.5, [word], tint=tint), Spot(3, 0.5, label="zz", tint=tint)]),
    ]
    canvas = shown(Column(things), size=(120, 60))
    assert text(canvas).count("zz") == 11
    for letters, row in zip(canvas.letters, canvas.inks, strict=False):
        for ink in (ink for letter, ink in zip(letters, row, strict=True) if letter in "z7"):
            assert inks.contrast(inks.luminance(ink.colour), inks.luminance(ink.ground)) >= 4.5
            style = inks.style(ink, "standard", has_words=True)
            assert style.color != style.bgcolor


def test_the_last_move_is_marked_on_a_map_whichever_way_it_is_turned():
    def board(at):
        return Map(3, 1, [Spot(x, 0.5, [Piece(seat=0)] * (x == at)) for x in (0.5, 1.5, 2.5)])

    marks = Marks()
    marks.note(board(1.5))
    marks.note(board(0.5))
    frame = evolve(alone(board(0.5)), marks=marks.in_scene(board(0.5)))
    assert {"◆", "◇"} <= set(text(paint(Window(80, 24), frame)))
    assert marks.in_scene(board(2.5)) == {("◆", 2.5, 0.5)}


def test_a_spot_hides_the_links_listed_before_it():
    link, spot = Link((0, 1), (4, 1)), Spot(2, 1, shape="square", tint="purple")
    under, over = (text(shown(Map(4, 2, things))) for things in ([link, spot], [spot, link]))
    assert 0 < under.count("─") < over.count("─")


def test_an_empty_flat_hex_and_a_dot_show_their_names():
    lake = Spot(8, 2, shape="flat-hex", size=1.9, tint="blue", label="lake")
    dots = [Spot(x, 1, size=1.5, label=f"d{x}", pick=f"d{x}") for x in (1, 3)]
    cells = text(shown(Map(10, 4, [Link((1, 1), (3, 1)), *dots, lake])))
    assert all(name in cells for name in ("lake", "d1", "d3"))
