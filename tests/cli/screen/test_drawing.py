"""What the cells show, with no application running."""

from typing import get_args

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from boardgame import Language, ScriptedDice, scene
from boardgame.hosting import COLOURS, Position
from boardgame.hosting.position import Move, Player
from boardgame.hosting.wording import in_words
from boardgame.scene.boards import Shape
from boardgame_cli.screen.drawing.canvas import Canvas
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.inks import SEATS
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.sketch import Sketch, move_target
from boardgame_cli.screen.drawing.window import Window
from boardgame_cli.screen.history import History
from boardgame_cli.table.session import Session


def paint(window, frame, moves=(), **how):
    offers = {move: move_target(move) for move in moves}
    frame = evolve(frame, offers={move_target(move): Move(move, move, "") for move in moves})
    look = Look(frame.position.players, offers=offers, **how)
    return Canvas(window.draw(frame, look, frame.prompt, Sketch(1, 1)))


def text(canvas):
    return "\n".join(map("".join, canvas.letters))


def alone(thing, names=("Ana", "Bia")):
    seats = zip(names, "ABCDE", COLOURS, strict=False)
    players = tuple(Player(*seat, "human", "", seat[1] == "A", False) for seat in seats)
    return Frame(Position(seat=None, played=0, players=players, scene=thing))


def history_of(match):
    return History(Session(None, match, Language("en"), 0))


def test_every_colour_of_a_seat_has_a_shade():
    assert SEATS.keys() == COLOURS.keys()


@pytest.mark.parametrize(
    ("game", "seats", "preset"),
    [
        ("lasvegas", 5, None),
        ("lasvegas", 5, "neutral"),
        ("lasvegas", 2, "neutral"),
        ("ludo", 4, None),
    ],
)
def test_a_whole_game_fits_80_by_24_and_the_board_stays_put(engine, game, seats, preset):
    match = engine.start(game, seats, preset=preset, seed=3)
    history, window, corners = history_of(match), Window(80, 24), set()
    while not match.over and match.played < 250:
        seat = match.active[0]
        moves = match.moves(seat)
        canvas = paint(window, history.frame(), moves)
        assert not window.scrolls
        assert {target.move for zone, target in canvas.zones if zone.y < 21} >= {*moves[:1]}
        corners.add(text(canvas).index(" Player 1 " if game == "ludo" else "Casino 1") % 81)
        match.play(seat, match.think(seat, "random"))
        for stop in history.pauses():
            shown = " ".join(text(paint(window, stop)).split())
            assert all(f"Casino {casino}: " in shown for casino in range(1, 7))
            assert not window.scrolls
    assert len(corners) == 1


def test_the_fullest_casino_fits_80_by_24(engine):
    match = engine.start("lasvegas", 5, preset="neutral", seed=1)
    match.play(0, "roll")
    view = match.seen(None)
    view.notes[0], view.bets[0] = [90000, *[10000] * 4], [8, 7, 6, 5, 4, 3]
    drawn = in_words(match.game.draw(view, None), Language("en").of(match.game)).thing
    window = Window(80, 24)
    paint(window, alone(drawn, match.names), match.moves(0))
    assert not window.scrolls


def test_a_larger_window_gets_a_larger_board(engine):
    frame = history_of(engine.start("ludo", 2)).frame()
    windows = [Window(80, 24), Window(120, 36), Window(180, 50)]
    for window in windows:
        paint(window, frame)
    assert [window.layout.size.square for window in windows] == [(3, 1), (4, 2), (6, 3)]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_as_many_pips_as_its_face(face):
    assert text(paint(Window(80, 24), alone(scene.Die(face, count=2)))).count("●") == 2 * face


def test_without_colour_or_blinking_signs_tell_what_can_move_and_where(engine):
    match = engine.start("ludo", ["Ana", "Bia"], dice=ScriptedDice([6, 3]))
    history = history_of(match)
    for move in ("roll", "move 1", "roll"):
        history.frame()
        match.play(0, move)
    frame, window = history.frame(), Window(80, 24)

    waiting = text(paint(window, frame, ["move 1"], coloured=False))
    pointed = text(paint(window, frame, ["move 1"], coloured=False, pointed=move_target("move 1")))

    assert "▸A1" in waiting
    assert "▸A2" not in waiting
    assert waiting.count("◇") == 1  # where it came from
    assert "▶A1 ·  ·  ◎" in pointed


words = st.text(st.sampled_from("ab 名é\u0301\u200d[]\n"), max_size=50)
owned = {"seat": st.sampled_from([None, 0, 1]), "move": st.sampled_from([None, "a", "b"])}
owned["tint"] = st.sampled_from([None, "black", "red"])
icons = st.sampled_from(["", "♞", "🏮"])
pieces = st.builds(scene.Piece, words, icon=icons, **owned)
texts = st.builds(scene.Text, words, **owned)
towers = st.builds(scene.Tower, st.lists(pieces, max_size=3), **owned)
ways = st.sampled_from(["up", "down", "left", "right"])
stacks = st.builds(scene.Stack, st.lists(pieces, max_size=7), towards=ways, **owned)
cards = st.builds(
    scene.Card,
    st.sampled_from([None, "10♥", "Q♠"]) | words,
    small=st.booleans(),
    title=st.just("") | words,
    icon=icons,
    **owned,
)
faces = st.none() | st.integers(-1, 100)
dice = st.builds(scene.Die, faces, count=st.integers(0, 20), small=st.booleans(), **owned)
held = st.lists(pieces | texts | towers | stacks | cards | dice, max_size=4)
places, spans = st.integers(0, 3), st.integers(1, 4)
squares = st.builds(scene.Square, places, places, held, width=spans, height=spans, **owned)
along, sizes = st.integers(0, 6) | st.floats(0, 6), st.sampled_from([0.01, 0.5, 1, 2.5, 9])
shapes, extents = st.sampled_from(get_args(Shape)), sizes | st.tuples(sizes, sizes)
spots = st.builds(scene.Spot, along, along, held, shape=shapes, size=extents, label=words, **owned)
ends = st.tuples(along, along)
links = st.builds(scene.Link, ends, ends, label=words, **owned)
cells = st.lists(texts | dice | cards | pieces, max_size=4)
leaves = st.one_of(
    pieces,
    texts,
    towers,
    stacks,
    cards,
    dice,
    st.builds(scene.Button, words, **owned),
    st.builds(scene.Grid, st.just(7), st.just(7), st.lists(squares, max_size=4), **owned),
    st.builds(scene.Map, st.just(6), st.just(6), st.lists(spots | links, max_size=6), **owned),
    st.builds(scene.Hand, st.lists(cards, max_size=6), **owned),
    st.builds(scene.Sheet, st.lists(cells, max_size=4), header=cells, **owned),
)
trees = st.recursive(
    leaves,
    lambda inner: st.one_of(
        st.builds(scene.Row, st.lists(inner, max_size=4), **owned),
        st.builds(scene.Column, st.lists(inner, max_size=4), **owned),
        st.builds(scene.Panel, words, st.lists(inner, max_size=4), **owned),
    ),
    max_leaves=12,
)


@given(trees, st.integers(1, 160), st.integers(1, 50), words, st.booleans())
def test_any_scene_fills_any_window_exactly(thing, width, height, name, coloured):
    frame = evolve(alone(thing, (name, "Bia")), log=[Line(name, 0)], prompt=Line(name, 1))
    how = {"coloured": coloured, "pointed": move_target("a"), "picked": {move_target("b")}}
    canvas = paint(Window(width, height), frame, "ab", **how)
    assert [cell_len(row) for row in text(canvas).split("\n")] == [width] * height
