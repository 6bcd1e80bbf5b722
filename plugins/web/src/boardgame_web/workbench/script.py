"""What an author has played so far, in a form that outlasts a change of the rules."""

import secrets
from collections import defaultdict, deque
from operator import index
from random import Random
from typing import Any

from attrs import define, evolve, field

from boardgame import Dice, DiceKind, Engine, InputError, Step
from boardgame.hosting import read_record

Draw = dict[str, Any]  # as in a record's file: see specs/records.md
MOST_DRAWS = 10_000  # that are stored for a step, since an endless loop may roll without end


@define(kw_only=True)
class Script:
    game: str
    players: int | list[str] | None
    config: str | dict[str, Any] | None  # a file, which is read again at each reload; or a record's
    preset: str | None = None
    changes: list[str] = field(factory=list)
    first: int = 0
    stored: dict[str, str] = field(factory=dict)  # a record's version and parts
    seed: int
    steps: list[Step] = field(factory=list)  # with no chance of their own, as an edit may draw more
    chance: list[list[Draw]] = field(factory=list)  # of the setting up, and then of each step
    at: int = 0  # how many of them to play
    next_rolls: list[int] = field(factory=list)  # those that the author has set
    own: "Script | None" = None  # the command line's, while this one is a record's

    def check(self, engine: Engine) -> None:
        """Refuse a game, settings or a number of players that the command line got wrong."""
        fewest, most = engine.game(self.game).players
        engine.setup(self.game, self.config, preset=self.preset, changes=self.changes)
        if isinstance(self.players, int) and not fewest <= self.players <= most:
            engine.start(self.game, self.players)  # it raises the error that gives the range

    def opening_record(self, path: str) -> "Script":
        """Return the script of a record of the same game, at its last step."""
        header, *steps = read_record(path)
        if header["game"] != self.game:
            raise InputError(
                'That is a record of "{other}". Open one of "{game}".',
                other=header["game"][:100],
                game=self.game,
            )
        return Script(
            game=self.game,
            players=header["players"],
            config=header["setup"],
            first=header["first"],
            stored={key: header[key] for key in ("version", "turn_order", "dice", "scoring")},
            seed=header["seed"],
            steps=[
                Step(step["seat" if "move" in step else "forfeit"], step.get("move"))
                for step in steps
            ],
            chance=[line.get("chance", []) for line in (header, *steps)],
            at=len(steps),
            own=self.own or self,
        )

    def cut(self, count: int) -> None:
        """Keep only the first `count` steps."""
        self.steps, self.chance = self.steps[:count], self.chance[: count + 1]

    def afresh(self, players: int) -> "Script":
        """Return the script of a new match, with the settings of the command line."""
        return evolve(self.own or self, players=players, seed=new_seed(), steps=[], chance=[], at=0)


def new_seed() -> int:
    return secrets.randbits(32)


class ScriptDice(Dice):
    """Repeats each step's rolls and shuffles, as long as the rules still ask for the same ones.

    A new draw comes from dice of the match's kind, and is then stored with its step. So a roll
    that an edit adds to one step changes no other step. Those dice are drawn from for a repeated
    roll too, so that a deck runs down as in any match.
    """

    def __init__(self, script: Script, kind: DiceKind) -> None:
        self.script, self.kind, self.name = script, kind, kind.name
        self._next: int | None = None  # the step that the kind's dice have come to
        self.rolled: list[int] = []  # every roll of the match
        self.shuffled: list[tuple[list[int], list[str]]] = []  # each order, and its items' reprs
        self.skipped: list[tuple[int, int]] = []  # faces that were set, on dice that lack them

    def begin(self, number: int) -> None:
        """Start a step, or with 0 the setting up. Any new draws are added to those that it had."""
        if is_new := number == len(self.script.chance):
            self.script.chance.append([])
        if number != self._next:
            self._wind_to(number)
        self._next = number + 1
        draws = self._draws = self.script.chance[number]
        self._set = self.script.next_rolls if is_new else []
        self._rolls: dict[int, deque[int]] = defaultdict(deque)  # by faces
        self._orders: dict[int, deque[list[int]]] = defaultdict(deque)  # by length
        for draw in draws:
            if "shuffle" in draw:
                self._orders[len(draw["shuffle"])].append(draw["shuffle"])
            else:
                self._rolls[draw["faces"]].extend(draw["rolls"])

    def roll(self, faces: int = 6) -> int:
        drawn, kept = index(self._source.roll(faces)), self._rolls[faces]
        self.rolled.append(kept.popleft() if kept else self._new(faces, drawn))
        return self.rolled[-1]

    def shuffle(self, items: list[Any]) -> None:
        self._source.shuffle(order := list(range(len(items))))
        if self._orders[len(items)]:
            order = self._orders[len(items)].popleft()
        else:
            self._store({"shuffle": order})
        items[:] = [items[place] for place in order]
        self.shuffled.append((order, [repr(item) for item in items]))

    def _wind_to(self, number: int) -> None:
        """Make the kind's dice afresh, and run them past the draws of the earlier steps."""
        self._source = self.kind.make(Random(self.script.seed))
        for draws in self.script.chance[:number]:
            for draw in draws:
                if "shuffle" in draw:
                    self._source.shuffle(list(draw["shuffle"]))
                else:
                    self._source.rolls(len(draw["rolls"]), draw["faces"])

    def _new(self, faces: int, drawn: int) -> int:
        face = drawn
        if self._set and (face := self._set.pop(0)) > faces:
            self.skipped.append((face, faces))
            face = drawn
        self._store({"faces": faces, "rolls": [face]})
        return face

    def _store(self, draw: Draw) -> None:
        if len(self._draws) < MOST_DRAWS:
            self._draws.append(draw)
