"""A game whose scene has a thing of every kind, for each front end to show."""

from boardgame import hookimpl, scene
from tests.toys import Race, game_of


def _label(words):
    return [scene.Text(words)]


# By kind: a thing, and words that show only if it is drawn.
SAMPLES = {
    "Text": (scene.Text("words"), "words"),
    "Status": (scene.Status("status", seat=0), "status"),
    "Prompt": (scene.Prompt("what now?"), "what now?"),
    "Button": (scene.Button("press", move="roll"), "press"),
    "Die": (scene.Die(77), "77"),
    "Card": (scene.Card("ace"), "ace"),
    "Piece": (scene.Piece("pc", seat=0), "pc"),
    "Tower": (scene.Tower([scene.Piece(seat=1)] * 3, seat=1), "3"),
    "Row": (scene.Row(_label("in a row")), "in a row"),
    "Column": (scene.Column(_label("in a column")), "in a column"),
    "Panel": (scene.Panel("panel"), "panel"),
    "Grid": (scene.Grid(1, 1, [scene.Square(0, 0, _label("gr"))]), "gr"),
    "Hand": (scene.Hand([scene.Card("K"), scene.Card("J7")]), "J7"),
    "Stack": (scene.Stack([scene.Piece(seat=1)] * 14), "14"),
    "Sheet": (scene.Sheet([["row", "cell"]], header=["", "head"]), "cell"),
    "Map": (scene.Map(2, 2, [scene.Spot(1, 1, _label("mp"))]), "mp"),
    "Spot": (scene.Map(2, 2, [scene.Spot(1, 1, shape="hex", label="sp")]), "sp"),
    "Link": (scene.Map(4, 1, [scene.Link((0, 0), (4, 0), label="road", seat=0)]), "road"),
    "Square": (scene.Grid(2, 1, [scene.Square(1, 0, _label("sq"))]), "sq"),
}
assert SAMPLES.keys() == {*scene.__all__} - {"Thing", "Tint"}, "give the new kind of thing a sample"


def draw(view, seat):
    return scene.Row(thing for thing, _ in SAMPLES.values())


@hookimpl
def boardgame_games():
    return [game_of(Race, name="every-kind", draw=draw)]
