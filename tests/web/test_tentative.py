"""Undo and Done at a server's table."""

import json

import pytest

from boardgame_web.tables import history
from tests.web.evening import Evening


class Turn:
    """Ana has rolled in a game of Backgammon, and it is her move."""

    def __init__(self, e):
        self.e, people = e, e.begin()
        e.move(people[0], "roll")
        self.ana = people[e.match.active[0]]
        self.bia = people[1 - self.ana.seat]

    @property
    def position(self):
        return self.e.last(self.ana, "position")["position"]

    def press(self, kind, **parts):
        parts = {"seat": self.ana.seat, "played": self.position["played"]} | parts
        return self.e.say(self.ana, kind, **parts)

    def step(self):
        assert self.press("move", move=self.position["moves"][0]["move"]) is None

    def mail_of_bia(self):
        return [json.loads(text) for to, text in self.e.table.room.outbox if to is self.bia]


@pytest.fixture
def turn(shelf, store):
    return Turn(Evening(shelf, store, "backgammon", ["human"] * 2, turn_seconds=30, hints="on"))


def test_nobody_else_learns_of_tentative_moves_until_done(turn):
    e, start = turn.e, turn.position
    before = turn.mail_of_bia(), e.table.record.read_bytes(), e.table.next_due()
    e.wait(5)
    turn.step()
    turn.press("undo")
    assert (turn.position["scene"], turn.position["undoable"]) == (start["scene"], 0)
    turn.step()
    turn.step()
    assert (turn.position["moves"], turn.position["undoable"]) == ([], 2)
    assert (turn.mail_of_bia(), e.table.record.read_bytes(), e.table.next_due()) == before
    assert "not your turn" in e.move(turn.bia, "roll")
    turn.press("done")
    seen = e.last(turn.bia, "position")["position"]
    assert (seen["played"], seen["moves"][0]["move"], turn.position["events"]) == (3, "roll", [])
    assert e.table.record.read_bytes().count(b'"move') >= 3


def test_a_reload_keeps_them_even_if_the_table_closes_meanwhile(turn):
    turn.step()
    before = turn.position
    turn.e.table.close()
    turn.e.open()
    turn.ana = turn.e.arrive(turn.ana.token)
    assert (turn.position["scene"], turn.position["undoable"]) == (before["scene"], 1)


def test_a_clock_that_runs_out_plays_on_from_them(turn):
    e = turn.e
    turn.step()
    made = e.table.live.host.pending.moves
    e.wait(30)
    assert [step.move for step in e.questions[0].record.steps[1:]] == made
    assert e.last(turn.bia, "position")["position"]["played"] == 2


def test_one_made_while_the_bot_thinks_does_not_start_the_clock_again(turn):
    e = turn.e
    e.wait(30)
    turn.step()
    e.bot_moved(e.questions.pop(), e.match.moves(turn.ana.seat)[0])
    e.wait(0)
    assert e.last(turn.bia, "position")["position"]["played"] >= 2


def test_a_second_undo_or_done_for_the_same_position_is_refused(turn):
    turn.step()
    turn.step()
    played = turn.position["played"]
    assert turn.press("undo") is None
    assert "moved on" in turn.press("undo", played=played)
    assert "moved on" in turn.press("done", played=played)
    assert "not yours" in turn.e.say(turn.bia, "done", seat=turn.ana.seat, played=played - 1)
    assert turn.position["undoable"] == 1


def test_a_hint_is_for_the_position_after_them(turn):
    turn.step()
    turn.press("hint")
    assert turn.e.questions[0].pending == tuple(turn.e.table.live.host.pending.moves)


def test_a_press_that_cannot_be_played_is_explained(turn):
    turn.press("why", move=None, picks=["12"])
    assert turn.e.last(turn.ana, "why")["text"] == "You have no checker there."


def test_no_newcomer_route_or_clock_tells_of_them(turn, shelf, store):
    e = turn.e

    def all_that_others_can_ask():
        pages = [e.arrive(), e.arrive(turn.bia.token)]
        e.say(turn.bia, "why", seat=turn.bia.seat, move="roll", picks=None)
        e.say(turn.bia, "leaving")
        return [
            [e.last(page, kind) for page in pages for kind in ("table", "position")],
            [e.last(turn.bia, kind) for kind in ("why", "leaving")],
            [e.move(turn.bia, "roll", played=played) for played in range(5)],
            [e.say(turn.bia, "done", seat=turn.bia.seat, played=played) for played in range(5)],
            history.summary(shelf, store, e.code),
            history.is_over(store, e.table.record),
            store.changed(e.code),
        ]

    before = all_that_others_can_ask()
    while turn.position["moves"]:
        turn.step()
        assert all_that_others_can_ask() == before
    assert turn.position["undoable"]


def test_a_seat_that_moves_takes_them_along_and_leaves_none_on_the_old_device(turn):
    e, start = turn.e, turn.position
    turn.step()
    turn.press("link")
    e.say(phone := e.arrive(), "take", key=e.last(turn.ana, "link")["link"].partition("=")[2])
    assert e.last(phone, "position")["position"]["undoable"] == 1
    assert (turn.position["played"], turn.position["undoable"]) == (start["played"], 0)


def test_they_are_dropped_unseen_if_their_player_leaves(turn):
    turn.step()
    turn.press("forfeit")
    assert [step.move for step in turn.e.match.record.steps] == ["roll", None]
