"""A game whose results are known beforehand, and that misbehaves on request."""

import os
import threading
from pathlib import Path

from attrs import define, frozen

from boardgame import Game, PlayerKind, Rules, hookimpl


@frozen
class Setup:
    ending: str = "score"  # or "first", "tie", "team", "nobody", "never"
    fault: str = ""  # after a roll of 1: "raise", "exit", "print"; or at the "start"
    faces: int = 100
    note: str = ""


@define
class Toss(Rules):
    """Each seat rolls once. Scores are tenths, which floats cannot add exactly."""

    setup: Setup
    rolls: list[int]

    @classmethod
    def start(cls, setup, table):
        if setup.fault == "start":
            raise ValueError("no box")
        return cls(setup, [0] * table.seats)

    def moves(self, seat, turns):
        return ["roll", "pass"]

    def play(self, seat, move, table):
        ending = self.setup.ending
        self.rolls[seat] = table.dice.roll(self.setup.faces) if move == "roll" else 0
        if self.rolls[seat] == 1:
            self.misbehave()
        if seat == table.seats - 1 and ending != "never":
            table.end({"first": [0], "team": [0, 2], "nobody": []}.get(ending))
        table.turns.advance()

    def misbehave(self):
        match self.setup.fault:
            case "raise":
                raise ValueError("snake eyes")
            case "exit":
                os._exit(9)
            case "print":
                print("chatter")

    def score(self, seat):
        return (0 if self.setup.ending == "tie" else self.rolls[seat] / 10,)

    def view(self, seat, turns):
        return self.rolls


decisions = iter(range(10**9))


def stalling(decision):
    """Where STALL names a file, it plays a while, makes that file, and thinks for ever."""
    if "STALL" in os.environ and next(decisions) >= 500:
        Path(os.environ["STALL"]).touch()
        threading.Event().wait()
    return "roll"


@hookimpl
def boardgame_games():
    return [Game(name="toss", title="Toss", players=(1, 4), rules=Toss, setup=Setup)]


@hookimpl
def boardgame_players():
    return [
        PlayerKind("rolling", lambda decision: "roll", game="toss"),
        PlayerKind("passing", lambda decision: "pass", game="toss"),
        PlayerKind("stalling", stalling, game="toss"),
    ]
