"""What a scene may be made of, and its pictures."""

import json

import pytest

from boardgame import Language, Phrase, PluginError
from boardgame.hosting import Position, Presenter, picture_path
from boardgame.scene import (
    Card,
    Column,
    Die,
    Hand,
    Link,
    Map,
    Panel,
    Piece,
    Row,
    Sheet,
    Spot,
    Stack,
    Text,
)
from tests.every_kind import SAMPLES
from tests.toys import Race, engine_of, game_of


def position_of(thing):
    match = engine_of(Race, draw=lambda view, seat: thing).start("toy", ["Ana", "Bia"])
    return Presenter(match, Language("en")).position(0)


@pytest.mark.parametrize(
    ("thing", "fault"),
    [
        (Text("x", tint="gold"), "its tint must be one of: red, orange"),
        (Die(3, move="keep 3", pick="3"), "a move or a pick, and not both"),
        (Die(3, pick=3), "a word of a move"),
        (Map(4, 4, [Spot(5, 1)]), r"Spot\(5, 1\), but it lies off its Map"),
        (Map(4, 4, [Spot(float("nan"), 1)]), "off its Map"),
        (Map(4, 4, [Link((0, 0), (0, -1))]), "off its Map"),
        (Map(4, 4, [Spot(1, 1, size=(1, 0))]), "its size"),
        (Map(4, 4, [Spot(1, 1, shape="star")]), "its shape"),
        (Map(0, 4, []), "above 0"),
        (Map(4, 4, [Piece()]), "a Map holds only these: Spot, Link"),
        (Row([Spot(1, 1)]), "a Spot stands in a Map"),
        (Hand([Die(1)]), "a Hand holds only"),
        (Stack([Piece()], towards="north"), "its towards"),
        (Sheet([[Panel("x")]]), "a Sheet holds only"),
        (Piece(via=[3, 4]), "via must list places"),
        (Piece(came_from=3), "came_from must be a place"),
        (Piece(key=[1]), "its key"),
    ],
)
def test_a_scene_that_cannot_be_drawn_is_refused(thing, fault):
    with pytest.raises(PluginError, match=fault):
        position_of(thing)


def test_every_kind_goes_to_json_and_back_in_words():
    name = Phrase("{seat:name}", seat=1)
    more = [
        Map(
            2,
            2,
            [Spot(1, 1, [Piece(via=[[0, 0]], came_from=[0, 1], key=3)], size=[1, 2], label=name)],
        ),
        Sheet([Row([Card(name, title=name)], move="roll")], header=[name]),
    ]
    position = position_of(Column([*more, *(thing for thing, _ in SAMPLES.values())]))
    text = json.dumps(position.to_json())
    assert Position.from_json(json.loads(text)) == position
    assert json.dumps(position.to_json()["scene"]).count('"Bia"') == 4


def test_a_face_down_card_has_no_identity():
    assert Card(None, key="QS", title="Queen", icon="♠") == Card(None)


def test_past_200_moves_they_are_described_on_request():
    class Wide(Race):
        def moves(self, seat, turns):
            return [f"bid {n}" for n in range(201)]

    match = engine_of(Wide, describe=lambda view, seat, move: move.upper()).start("toy", 2)
    presenter = Presenter(match, Language("en"))
    assert {move.effect for move in presenter.position(0).moves} == {None}
    assert presenter.describe(0, "bid 7") == "BID 7"


def test_only_a_picture_in_the_assets_is_given_out(tmp_path):
    (assets := tmp_path / "assets").mkdir()
    for path in (assets / "a.png", assets / "notes.txt", tmp_path / "outside.png"):
        path.write_bytes(b"x")
    (assets / "big.png").write_bytes(bytes(2_000_001))
    (assets / "link.png").symlink_to(tmp_path / "outside.png")
    game = game_of(Race, assets=assets)
    assert picture_path(game, "a.png") == assets / "a.png"
    for name, fault in {
        "b.png": "no such file",
        "notes.txt": "must end in",
        "big.png": "over 2,000,000 bytes",
        "../outside.png": "outside",
        "link.png": "outside",
        str(assets / "a.png"): "outside",
        "a\0.png": "cannot be read",
    }.items():
        with pytest.raises(PluginError, match=fault):
            picture_path(game, name)
