"""How bare pieces, heaps, turns, ghosts, growing maps and many cards look in a terminal."""

import pytest
from attrs import evolve

from boardgame import Language
from boardgame.hosting.text.drawing import Drawing
from boardgame.hosting.text.turning import arrow, turned
from boardgame.scene import (
    Button,
    Card,
    Column,
    Grid,
    Hand,
    Map,
    Panel,
    Piece,
    Row,
    Spot,
    Square,
    Text,
)
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.motion import Motion
from boardgame_cli.screen.drawing.sketch import Sketch, move_target
from boardgame_cli.screen.drawing.window import Window
from boardgame_cli.screen.marks import Marks
from tests.cli.screen.test_drawing import alone, paint, text
from tests.cli.screen.test_things import A, boards, on_a_spot, shown, where

LONG = "Draw two cards, and then give one to the player on your left"


def on_a_square(thing, **square):
    return Grid(2, 2, [Square(0, 0, thing and [thing], **square)])


def loose(thing):
    return thing


def ink_at(canvas, words):
    x, y = where(canvas, words)
    return canvas.inks[y][x]


def lines(thing):
    drawing = Drawing(alone(thing).position, Language("en"))
    return [line.plain for line in drawing.lines(thing)]


def drawn(window, scene):
    frame = alone(scene)
    return window.draw(frame, Look(frame.position.players), frame.prompt, Sketch(1, 1))


@pytest.mark.parametrize("place", [loose, on_a_square, on_a_spot])
@pytest.mark.parametrize(("tint", "colour"), [("black", inks.BLACK), ("white", inks.WHITE)])
def test_a_bare_knight_keeps_its_colour_and_can_be_seen(place, tint, colour):
    canvas = shown(place(Piece(icon="♞", tint=tint, seat=0, bare=True)))
    ink = ink_at(canvas, "♞")
    assert ink.colour == colour
    assert inks.contrast(inks.luminance(colour), inks.luminance(ink.ground)) >= 3
    assert not {"█", "▐"} & set(text(canvas).split("\n")[where(canvas, "♞")[1]])


@pytest.mark.parametrize("place", [loose, on_a_square, on_a_spot])
def test_a_bare_piece_shows_its_owner_and_its_state_without_colour(place):
    scene = place(Piece(icon="♞", seat=1, bare=True, move="a"))
    hows = [{"quiet": {A}}, {}, {"pointed": A}, {"picked": {A}}]
    pictures = {text(shown(scene, "a", coloured=False, **how)) for how in hows}
    assert len(pictures) == len(hows)
    assert all("B♞" in picture for picture in pictures)


def test_bare_lines_join_from_tile_to_tile():
    tile = Piece(icon="╹", bare=True)
    ends = [Spot(x, 0, [evolve(tile, rotate=90 + 180 * x)], shape="square") for x in (0, 1)]
    picture = text(shown(Map(2, 1, ends, origin=(-0.5, -0.5))))
    assert set(picture[picture.index("╺") + 1 : picture.index("╸")]) == {"━"}


@pytest.mark.parametrize("place", [loose, on_a_spot, lambda card: Hand([card])])
@pytest.mark.parametrize(
    "card", [Card(None), Card("Q♠"), Card("Ore"), Card(LONG, title="Gift"), Card("x", small=True)]
)
@pytest.mark.parametrize("count", [0, 12])
def test_a_heap_shows_its_number(place, card, count):
    scene = place(evolve(card, count=count))
    assert f"×{count}" in text(shown(scene))
    assert f"]x{count}" in "".join(lines(scene))


def test_signs_turn_clockwise_and_other_turns_get_an_arrow():
    assert [turned("┗", degrees) for degrees in (0, 90, -90, 450, 45)] == [*"┗┏┛┏", None]
    assert [turned("↑", 45), turned("▲", 180), turned("F", 90)] == ["↗", "▼", None]
    assert [arrow(degrees) for degrees in (0, 360, 5, 90, -5)] == ["", "", "↗", "→", "↖"]


@pytest.mark.parametrize(
    "scene",
    [
        Card("Q♠", rotate=90),
        Card("Ore", rotate=90),
        Card(None, rotate=90),
        Hand([Card(LONG, title="Gift", rotate=90)]),
        Piece("F", rotate=90),
        on_a_square(Piece(seat=0, rotate=90)),
        on_a_square(Piece(icon="♞", bare=True, rotate=90)),
        on_a_spot(Piece(seat=0, rotate=90)),
        on_a_spot(Piece(seat=0), shape="square", rotate=90),
        on_a_spot((), shape="square", label="mill", rotate=90),
    ],
)
def test_no_turn_is_lost(scene):
    assert "→" in text(shown(scene))
    assert "(turned 90°)" in "".join(lines(scene))


def test_the_line_mode_says_what_to_type_for_a_loose_sign():
    signs = (Piece(icon="┃", bare=True, rotate=turn, pick=str(turn)) for turn in (0, 90))
    assert lines(Row(signs)) == ["┃ <0> | ━ <90>"]


@pytest.mark.parametrize("place", [on_a_square, on_a_spot])
@pytest.mark.parametrize("ghost", [Piece("z"), Piece("z", bare=True), Card("z"), Text("z")])
def test_a_ghost_looks_placed_and_shows_only_while_its_place_is_picked(place, ghost):
    scene = place((), move="a", ghost=ghost)
    assert "z" not in text(shown(scene, "a"))
    canvas = shown(scene, "a", picked={A})
    assert not ink_at(canvas, "z").faint
    assert canvas.target_at(*where(canvas, "z")) == A


def strip(left, at=0):
    """A row of tiles from `left` to 1, with a piece on one of them."""
    spots = [Spot(x, 0, [Piece("z")] * (x == at), shape="square") for x in range(left, 2)]
    return Map(2 - left, 7, spots, origin=(left - 0.5, -3.5))


def test_nothing_moves_when_a_map_grows_to_the_left():
    window = Window(80, 24)
    before, after = (where(paint(window, alone(strip(left))), "z") for left in (-1, -2))
    assert before == after


@pytest.mark.parametrize(("at", "flights"), [(0, 0), (1, 1)])
def test_only_what_moved_is_animated_when_a_map_is_scaled_anew(at, flights):
    window, motion = Window(80, 24), Motion()
    motion.follow(drawn(window, strip(-1)), 0)
    motion.expect(1)
    assert len(motion.follow(drawn(window, strip(-20, at)), 0)) == flights


def test_a_piece_on_a_new_spot_is_marked():
    marks, grown = Marks(), strip(-2, at=-2)
    marks.note(strip(-1, at=None))
    marks.note(grown)
    assert marks.in_scene(grown) == {("◆", -2, 0)}


@pytest.mark.parametrize(("size", "corner"), [((6, 3), 0), ((21, 21), 8)])
def test_eighteen_tiles_use_the_room(size, corner):
    places = [(corner + x + 0.5, corner + y + 0.5) for x in range(6) for y in range(3)]
    window = Window(80, 24)
    drawing = drawn(window, Map(*size, [Spot(*at, [Text("z")], shape="square") for at in places]))
    assert not window.scrolls
    assert 12 <= next(boards(drawing))[3] <= 21


def test_a_supply_and_a_hand_fit_80_by_24_and_each_card_can_be_read():
    supply = [Card(LONG, title=f"Pile {n}.", count=10, move=f"buy {n}") for n in range(17)]
    hand = Hand(Card(LONG, title=f"Held {n}.", move=f"play {n}") for n in range(5))
    frame, window = alone(Column([Row(supply), Button("End"), hand])), Window(80, 24)
    canvas = paint(window, frame, ["buy 3", "play 1"])
    assert not window.scrolls
    assert all(card.title in text(canvas) for card in (*supply, *hand.things))
    assert canvas.target_at(*where(canvas, "Pile 4.")).action == f"read Pile 4.: {LONG}"
    for move in ("buy 3", "play 1"):
        pointed = paint(window, frame, ["buy 3", "play 1"], pointed=move_target(move))
        assert LONG in " ".join(text(pointed).split())


def test_buttons_shrink_before_a_long_hand_does():
    heap = Row([Panel("Heap", [Card(None, count=3)])])
    hand = Hand(Card(f"{n}♠") for n in range(26))
    window = Window(80, 24)
    paint(window, alone(Column([Text("Due"), heap, Button("Doubt"), hand])))
    assert not window.scrolls
    assert (window.layout.size.tall, window.layout.size.card) == (1, 4)


def test_a_small_card_is_a_banknote_only_if_it_asks():
    card = Card("$5", small=True)
    assert "░" not in text(shown(Panel("p", [card])))
    assert ink_at(shown(Panel("p", [card])), "$5").ground == inks.IVORY
    assert "░" in text(shown(Panel("p", [evolve(card, banknote=True)])))


def test_panels_share_a_large_size_only_in_an_even_row():
    panels = [Panel("p", move="a"), Panel("q", [Text("wide " * 3)] * 2, move="b")]

    def sizes(even):
        zones = shown(Row(panels, even=even), "ab").zones
        return {zone.size for zone, target in zones if target.move and zone.y < 20}

    (large,) = sizes(True)
    assert len(sizes(False)) == 2
    assert all(size.height < large.height for size in sizes(False))
