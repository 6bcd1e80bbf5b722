"""Moves that can be taken back, and the shortcuts that they allow."""

import pytest
from attrs import define, field

import boardgame
from boardgame import IllegalMove, Language, Observer, Pile, Rules, Script
from boardgame.hosting import Host
from boardgame.scene import Map, Spot
from tests.toys import engine_of, plugin, snapshot

ENGLISH = Language("en")


@define
class Walk(Rules):
    """Three steps a turn along a line. The rules call every move tentative."""

    deck: Pile[int]
    hand: Pile[int]
    open: Pile[int]
    at: int = 0
    left: int = 3

    @classmethod
    def start(cls, setup, table):
        return cls(Pile([1, 1, 1, 2]), Pile([7], seen_by=0), Pile([], seen_by="all"))

    def moves(self, seat, turns):
        steps = [f"go {self.at} {self.at + far}" for far in (1, 2)]
        return [*steps, "roll", "shuffle", "peek", "lay", "win"]

    def play(self, seat, move, table):
        table.tentative()
        table.say("{move}.", move=move)
        if move == "roll":
            table.dice.roll()
        elif move == "shuffle":
            self.deck.shuffle(table.dice)
        elif move == "peek":
            self.deck.deal(self.hand)
        elif move == "lay":
            self.hand.deal(self.open)
        elif move == "win":
            table.end([seat])
        else:
            self.at, self.left = int(move.split()[2]), self.left - 1
        if not self.left:
            self.left = 3
            table.turns.advance()

    def score(self, seat):
        return (0,)


def line(view, seat):
    return Map(20, 1, [Spot(x + 0.5, 0.5, pick=str(x)) for x in range(20)])


def host_of(rules, players=2, *plugins, **facts):
    names = ["Ana", "Bia", "Caio"][:players]
    return Host(engine_of(rules, *plugins, **facts).start("toy", names, seed=1))


def test_tentative_moves_are_their_players_alone_until_confirmed():
    host = host_of(Walk)
    before = snapshot(host.match), host.position(1, ENGLISH), host.position(None, ENGLISH)
    assert all(host.propose(0, move) for move in ("go 0 1", "go 1 2", "go 2 3"))
    assert (snapshot(host.match), host.position(1, ENGLISH), host.position(None, ENGLISH)) == before
    own = host.position(0, ENGLISH)
    assert (own.undoable, own.moves, [one.active for one in own.players]) == (3, (), [True, False])
    host.take_back()
    assert host.propose(0, "go 2 4")
    host.confirm()
    assert [step.move for step in host.match.record.steps] == ["go 0 1", "go 1 2", "go 2 4"]
    assert (host.match.active, host.pending) == ((1,), None)


@pytest.mark.parametrize("move", ["roll", "shuffle", "peek"])
def test_chance_or_a_card_that_is_turned_up_is_never_tentative(move):
    host = host_of(Walk)
    host.propose(0, "go 0 1")
    assert not host.propose(0, move)
    assert (host.match.played, host.pending) == (2, None)


def test_a_card_that_its_player_knows_can_be_taken_back():
    assert host_of(Walk).propose(0, "lay")


def test_a_tentative_last_move_shows_no_result_yet():
    host = host_of(Walk)
    assert host.propose(0, "win")
    assert (host.position(0, ENGLISH).result, host.match.over) == (None, False)


def test_an_illegal_move_confirms_nothing():
    host = host_of(Walk)
    host.propose(0, "go 0 1")
    with pytest.raises(IllegalMove):
        host.propose(0, "go 0 1")
    assert (host.match.played, host.pending.moves) == (0, ["go 0 1"])


def test_tentative_moves_outlast_another_players_leaving_but_not_their_own():
    host = host_of(Walk, 3)
    host.propose(0, "go 0 1")
    host.leave(2)
    assert (host.pending.moves, host.pending.match.leavers) == (["go 0 1"], (2,))
    host.leave(0)
    assert (host.pending, [step.move for step in host.match.record.steps]) == (None, [None, None])


def test_an_observer_hears_of_a_move_only_once_it_is_confirmed():
    heard = []
    listener = Observer("listener", lambda event: heard.append(str(event)))
    host = host_of(Walk, 2, plugin("listener", observers=[listener]))
    host.propose(0, "go 0 1")
    assert heard == []
    host.confirm()
    assert heard == ["go 0 1."]


@define
class OwnView(Rules):
    """Its secret is in a plain list."""

    deck: list[int]
    seen: list[int] = field(factory=list)

    @classmethod
    def start(cls, setup, table):
        table.dice.shuffle(deck := [1, 1, 1, 2])
        return cls(deck)

    def moves(self, seat, turns):
        return ["draw", "whisper", "wait"]

    def play(self, seat, move, table):
        table.tentative()
        if move == "draw":
            self.seen.append(self.deck.pop())
        elif move == "whisper":
            table.tell(seat, "It is {card}.", card=self.deck[-1])

    def view(self, seat, turns):
        return self.seen

    def score(self, seat):
        return (0,)


class Imagined(OwnView):
    def imagine(self, seat, dice):
        other = self.copy()
        dice.shuffle(other.deck)
        return other


@pytest.mark.parametrize(
    ("rules", "move", "expected"),
    [
        (Imagined, "draw", False),
        (Imagined, "whisper", False),
        (Imagined, "wait", True),
        (OwnView, "draw", False),
    ],
)
def test_a_secret_in_no_pile_is_not_shown_by_a_tentative_move(rules, move, expected):
    assert host_of(rules).propose(0, move) is expected


@define
class Asking(Script):
    @classmethod
    def start(cls, setup, table):
        return cls()

    async def turn(self, seat, table):
        await table.choose_some(seat, "drop", ["a", "b", "c"], 2, 2)
        table.tentative()
        await table.choose_all([0, 1], lambda seat: ["rock", "paper"])
        table.tentative()

    def score(self, seat):
        return (0,)


def test_a_whole_set_can_be_tentative_and_an_answer_to_an_ask_cannot():
    host = host_of(Asking)
    assert host.propose(0, "drop a+c")
    assert [host.propose(0, "rock"), host.propose(1, "rock")] == [False, False]
    assert host.match.played == 4


def test_a_shortcut_makes_several_tentative_moves_and_one_undo_takes_them_back():
    host = host_of(Walk, draw=line, describe=lambda view, seat, move: f"to {move.split()[-1]}")
    moves = {one.move: one for one in host.position(0, ENGLISH).moves if one.tentative}
    assert [move for move in moves if move[:2] == "go"] == [f"go 0 {n}" for n in range(1, 7)]
    assert (moves["go 0 3"].text, "roll" in moves, "peek" in moves) == (
        "To 1, then to 3",
        False,
        False,
    )
    assert host.propose(0, "go 0 4")
    assert (host.pending.moves, host.position(0, ENGLISH).undoable) == (["go 0 2", "go 2 4"], 1)
    host.take_back()
    host.play(0, "go 0 6")
    assert (host.match.played, host.match.active) == (3, (1,))


@pytest.mark.parametrize("game", ["backgammon", "yacht"])
def test_a_match_played_tentatively_leaves_the_same_record(game):
    plain, host = (boardgame.start(game, ["Ana", "Bia"], seed=5) for _ in range(2))
    host, kept = Host(host), 0
    while not plain.over and plain.played < 80:
        seat = plain.active[0]
        plain.play(seat, move := plain.moves(seat)[-1])
        kept += host.propose(seat, move)
        if plain.active != (seat,):
            host.confirm()
    host.confirm()
    assert kept > 20
    assert host.match.record == plain.record
