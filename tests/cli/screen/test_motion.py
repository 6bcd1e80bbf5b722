"""Things are seen to travel from one frame to the next."""

import pytest

from boardgame.scene import Card, Column, Grid, Hand, Map, Piece, Spot, Square
from boardgame_cli.screen.drawing.canvas import Canvas
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.motion import Motion
from boardgame_cli.screen.drawing.sketch import Sketch, move_target
from boardgame_cli.screen.drawing.window import Window
from tests.cli.screen.test_drawing import alone, text
from tests.cli.screen.test_things import where


def film(before, after, seconds=0.7):
    """The canvases from the moment that `after` is shown, for a second."""
    window, motion = Window(80, 24), Motion()
    for thing in (before, after):
        frame = alone(thing)
        look = Look(frame.position.players, offers={"a": move_target("a")})
        drawing = window.draw(frame, look, frame.prompt, Sketch(1, 1))
        motion.expect(seconds)
        flying = motion.follow(drawing, 0)
    later = (motion.follow(drawing, tick / 30) for tick in range(1, 30))
    return [Canvas(drawing, now) for now in (flying, *later)]


def on_a_grid(x, **piece):
    return Grid(9, 5, [Square(x, 0, [Piece("z", seat=0, **piece)])])


def on_a_map(x, **piece):
    held = [Piece("z", seat=0, **piece)]
    return Map(9, 5, [Spot(at, 1, held * (at == x)) for at in range(9)])


@pytest.mark.parametrize("board", [on_a_grid, on_a_map])
def test_a_piece_glides_and_is_in_one_place_at_a_time(board):
    canvases = film(board(1), board(8))
    columns = [where(canvas, "Az")[0] for canvas in canvases]
    assert columns == sorted(columns)
    assert len(set(columns)) > 4
    assert all(text(canvas).count("Az") == 1 for canvas in canvases)


@pytest.mark.parametrize("board", [on_a_grid, on_a_map])
def test_a_piece_goes_by_way_of_its_via(board):
    rows = [where(canvas, "Az")[1] for canvas in film(board(1), board(8, via=[(4, 4)]))]
    assert max(rows) > rows[-1] + 2


def test_a_journey_ends_within_the_time_allowed():
    for seconds, ticks in ((0, 0), (0.1, 3)):
        canvases = film(on_a_grid(1), on_a_grid(8), seconds)
        assert len(set(map(text, canvases[ticks:]))) == 1


def test_a_thing_under_way_takes_its_click_where_it_will_land():
    first, *_, last = film(on_a_map(1), on_a_map(8, move="a"))
    assert text(first) != text(last)
    assert first.zones == last.zones


def test_a_card_travels_from_a_hand_to_the_table():
    def table(played, held):
        return Column([Map(4, 4, [Spot(2, 1, played, shape="square", size=2)]), Hand(held)])

    card = [Card("Q♠", key="QS")]
    canvases = film(table([], card), table(card, []))
    assert where(canvases[0], "▏Q")[1] > where(canvases[-1], "▏Q")[1]


@pytest.mark.parametrize(("pace", "blinks"), [(1, True), (3, True), (1, False)])
def test_the_table_moves_a_piece_unless_that_is_turned_off(play, preferences, pace, blinks):
    async def script(player):
        preferences.pace, preferences.blinks = pace, blinks
        table = player.table
        table.show(alone(on_a_grid(1)))
        table.show(alone(on_a_grid(8)))
        first = where(table.surface.canvas, "Az")
        await player.until(lambda: table._gliding is None)
        assert (first != where(table.surface.canvas, "Az")) == (pace == 1 and blinks)

    play(script, "ludo", "Ana=human", "Bia=human")
