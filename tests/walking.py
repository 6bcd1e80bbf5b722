"""A toy game with tentative moves, a prompt for part of a move, and a reason for its end."""

from attrs import define

from boardgame import Phrase, Rules
from boardgame.scene import Column, Map, Prompt, Spot
from tests.toys import game_of


@define
class Walk(Rules):
    """One piece walks a line. A step to 4 takes a stone, and wins."""

    at: int = 0

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        ends = [self.at + 1, self.at + 2][: 4 - self.at]
        takes = {4: [" take 7", " take 8"]}
        return [f"go {self.at} {end}{more}" for end in ends for more in takes.get(end, [""])]

    def play(self, seat, move, table):
        self.at = int(move.split()[2])
        if self.at == 4:
            table.say("A stone is taken.")
            table.end([seat], reason=Phrase("The line is walked."))
        else:
            table.tentative()

    def score(self, seat):
        return (0,)

    def imagine(self, seat, dice):
        return self.copy()


def line(view, seat):
    spots = [Spot(x + 0.5, 0.5, shape="square", pick=str(x)) for x in range(9)]
    return Column([Map(9, 1, spots), Prompt("Walk on."), Prompt("Take a stone.", after="take")])


WALK = game_of(Walk, draw=line, refusal=lambda view, seat, move: f"{move[-1]} is too far")
