"""Games that try the server and the page: one that misbehaves, and one with odd things to draw."""

import os
import sys
import time
from threading import Event

from attrs import define

from boardgame import Game, PlayerKind, Rules, hookimpl
from boardgame.scene import Card, Column, Die, Grid, Piece, Row, Square, Text, Tower

STUCK = Event()


@define
class Odd(Rules):
    """<script>alert(1)</script> Any move is **fine**. [Here](javascript:alert(1))"""

    last: str = ""

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return ["pass", "win", "raise", "loop", "shout"] + [f"pick {n}" for n in range(30)]

    def play(self, seat, move, table):
        self.last = move
        if move == "raise":
            raise KeyError("the secret is 42")
        if move == "loop":
            STUCK.set()
            try:
                while True:
                    pass
            finally:
                STUCK.clear()
        table.say("{seat:name}: {move}", seat=seat, move="!" * 500_000 if move == "shout" else move)
        if move == "win":
            table.end([seat])
        table.turns.advance()

    def score(self, seat):
        return (0,)

    def view(self, seat, turns):
        return {"last": self.last}


def draw(view, seat):
    pieces = [Piece(str(n), seat=0, move=f"pick {n}") for n in range(4)]
    squares = [Square(0, 0, [Tower(pieces[:2], seat=0)]), Square(1, 0, pieces[2:], mark="star")]
    others = [Die(None), Die(20, count=9), Card(None), Card("<b>A long name</b>"), Piece("x")]
    return Column([Grid(2, 1, squares), Row(others), Text(f"last: {view['last']}")])


@define
class Partners(Odd):
    """Four players in two teams, until one of them wins or calls it a draw."""

    def moves(self, seat, turns):
        return ["pass", "win", "draw"]

    def play(self, seat, move, table):
        if move == "draw":
            table.end(range(4), shared=True)
        else:
            super().play(seat, move, table)


def endless(decision):
    while True:
        pass


def quitter(decision):
    os.write(1, b"Goodbye\n")
    sys.exit(0)


@hookimpl
def boardgame_games():
    return [
        Game(name="odd", title="Odd", players=(2, 3), rules=Odd),
        Game(name="drawn", title="Drawn", players=(2, 3), rules=Odd, draw=draw),
        Game(
            name="partners",
            title="Partners",
            players=(4, 4),
            rules=Partners,
            teams=lambda setup, seats: [(0, 2), (1, 3)],
            stand_in=True,
        ),
    ]


@hookimpl
def boardgame_players():
    return [
        PlayerKind("endless", endless, game="odd"),
        PlayerKind("sleeper", lambda decision: time.sleep(1000), game="odd"),
        PlayerKind("quitter", quitter, game="odd"),
        PlayerKind("passer", lambda decision: "pass", game="partners"),
        PlayerKind("guest", None),
        PlayerKind("cheat", lambda decision: "no such move", game="odd"),
    ]
