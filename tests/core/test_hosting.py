"""Positions and seats, as any front end gets them."""

import json

import pytest

from boardgame import Language
from boardgame.hosting import Position, Presenter, free_colours, free_name, rematch_starter
from boardgame.scene import Status
from tests.toys import Auction, Guess, Race, engine_of, play_out

ENGLISH = Language("en")


@pytest.mark.parametrize("game", ["lasvegas", "ludo"])
def test_every_position_of_a_match_goes_to_json_and_back(engine, game):
    match = engine.start(game, 3, seed=2, preset="quick" if game == "ludo" else None)
    presenter, heard = Presenter(match, Language("pt")), 0
    while not match.over:
        position = presenter.position(0, heard)
        assert Position.from_json(json.loads(json.dumps(position.to_json()))) == position
        assert position == Presenter(match, Language("pt")).position(0, heard)
        heard = position.heard
        play_out(match, match.played, most=3)
    position = presenter.position(None)
    assert Position.from_json(json.loads(json.dumps(position.to_json()))) == position
    assert [place.seat for place in position.result.places] == [s.seat for s in match.standings()]


def test_a_position_is_in_the_readers_language_with_statuses_by_the_players(engine):
    position = Presenter(engine.start("lasvegas", 2), Language("pt")).position(0)
    assert [(p.name, p.colour, p.active) for p in position.players] == [
        ("Jogador 1", "red", True),
        ("Jogador 2", "green", False),
    ]
    assert position.players[1].status.startswith("8 dados")
    assert [(move.move, move.label) for move in position.moves] == [("roll", "rolar")]
    assert not any(isinstance(thing, Status) for thing in position.scene.walk())


def test_a_reader_gets_their_own_secrets_alone():
    match = engine_of(Guess).start("toy", 2, seed=1)
    told = [Presenter(match, ENGLISH).position(seat).events for seat in (0, 1, None)]
    assert [[(e.text, e.public) for e in events] for events in told] == [
        [(f"You hold {match.view(0)['card']}.", False)],
        [(f"You hold {match.view(1)['card']}.", False)],
        [],
    ]


def test_a_sealed_answer_is_shown_to_its_owner_alone():
    match = engine_of(Auction).start("toy", 2)
    match.play(1, "bid 3")
    sealed = [Presenter(match, ENGLISH).position(seat).sealed for seat in (0, 1, None)]
    assert [move and move.move for move in sealed] == [None, "bid 3", None]


def test_a_pause_holds_the_table_as_it_stood_unless_the_reader_is_catching_up(engine):
    match = play_out(engine.start("lasvegas", 2, setup={"rounds": 2}, seed=1))
    presenter = Presenter(match, ENGLISH)
    pauses = [event.pause for event in presenter.position(None).events if event.pause]
    assert [pause.scene.things[0].text for pause in pauses] == ["Round 1 of 2", "Round 2 of 2"]
    last = presenter.position(None, -3, pauses=False)
    assert ([event.pause for event in last.events], last.heard) == (
        [None] * 3,
        len(match.events(None)),
    )


@pytest.mark.parametrize(("order", "starter"), [("clockwise", 2), ("counterclockwise", 0)])
def test_the_next_seat_in_turn_order_starts_the_rematch(order, starter):
    assert rematch_starter(engine_of(Race).start("toy", 3, first=1, turn_order=order)) == starter


def test_names_and_colours_are_the_first_that_are_free():
    assert free_name("greedy", 1, ["astro"]) == "Bip"
    assert free_name("human", 1, ["Player 2"]) == "Player 3"
    assert free_colours(["green", "red"])[0] == "yellow"
