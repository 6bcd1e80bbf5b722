"""All that one reader is shown at one moment, as plain data in their language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from attrs import field, frozen

from boardgame.game.questions import DONE
from boardgame.scene import Thing
from boardgame.scene.as_json import thing_from_json, thing_to_json


class Player(NamedTuple):
    name: str
    letter: str
    colour: str
    kind: str
    status: str  # the game's words about this seat, and the engine's
    active: bool
    left: bool
    team: int | None = None


class Move(NamedTuple):
    move: str  # what to hand back
    label: str  # as the reader would type it
    effect: str | None  # empty if the game does not say; `None` until `Presenter.worded` is asked
    text: str = ""  # as people read it. What follows a ": " is detail, which may be set smaller
    tentative: bool = False  # it can be taken back, so a front end may finish it for the reader


class SoleMove(NamedTuple):
    """This is the reader's only legal move, which a front end may play for them."""

    move: str
    button: bool  # it is drawn as one, as a roll is, and not on a piece or a card
    secret: bool  # the others must not learn from its speed that there was no choice


class Some(NamedTuple):
    """The reader is to pick from `fewest` to `most` of these words, and then confirm."""

    verb: str
    words: tuple[str, ...]  # a word stands once for each item
    fewest: int
    most: int

    def move(self, picked: Sequence[str]) -> str:
        """Return the move that hands back a whole set."""
        return f"{self.verb} {'+'.join(picked)}{'+' * (len(picked) == 1)}" if picked else DONE


class News(NamedTuple):
    """News is one event, in the reader's words."""

    text: str
    seat: int | None = None  # whom it is about
    public: bool = True
    pause: "Position | None" = None  # the game as it then stood, for the screen to stop at


class Place(NamedTuple):
    """A place is a row of the final standings."""

    seat: int
    rank: int | None  # `None` in a game that all have lost together
    score: tuple[str, ...]
    won: float
    note: str = ""  # that the player left, or that a bot played for them


class Result(NamedTuple):
    verdict: str
    labels: tuple[str, ...]  # of the parts of a score
    places: tuple[Place, ...]  # best first
    note: str = ""  # the house rules that it was played under
    reason: str = ""  # why the game ended


@frozen(kw_only=True)
class Position:
    """A position is all that a front end draws. It comes from `Presenter.position`."""

    seat: int | None  # whose view it is; `None` is a spectator
    played: int
    players: tuple[Player, ...]
    scene: Thing  # with its words as strings, and its statuses moved to `players`
    moves: tuple[Move, ...] = ()
    some: Some | None = None  # `moves` then has its picks, to make one at a time
    prompt: str = ""  # what the reader is asked, if the game says
    prompts: dict[str, str] = field(factory=dict)  # what is asked after a word of a move
    undoable: int = 0  # how many tentative moves of the reader's wait for Undo or Done
    sole: SoleMove | None = None
    words: dict[str, str] = field(factory=dict)  # those of moves that have a translation
    sealed: Move | None = None  # the reader's own answer to an ask that is still open
    events: tuple[News, ...] = ()
    heard: int = 0  # how many events the reader has been told, these included
    result: Result | None = None

    def to_json(self) -> dict[str, Any]:
        """Return data for `json.dumps`. Positions share parts of it, so do not change it."""
        result = self.result
        return {
            "seat": self.seat,
            "played": self.played,
            "players": _players_to_json(self.players),
            "scene": thing_to_json(self.scene),
            "moves": [move._asdict() for move in self.moves],
            "some": self.some and self.some._asdict(),
            "prompt": self.prompt,
            "prompts": self.prompts,
            "undoable": self.undoable,
            "sole": self.sole and self.sole._asdict(),
            "words": self.words,
            "sealed": self.sealed and self.sealed._asdict(),
            "events": [e._asdict() | {"pause": e.pause and e.pause.to_json()} for e in self.events],
            "heard": self.heard,
            "result": result
            and result._asdict() | {"places": [p._asdict() for p in result.places]},
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Position":
        """Rebuild a position from what `to_json` gave in this version of the engine."""
        if result := data["result"]:
            places = (Place(**p | {"score": tuple(p["score"])}) for p in result["places"])
            result = Result(**result | {"labels": tuple(result["labels"]), "places": tuple(places)})
        return cls(
            seat=data["seat"],
            played=data["played"],
            players=tuple(Player(**player) for player in data["players"]),
            scene=thing_from_json(data["scene"]),
            moves=tuple(Move(**move) for move in data["moves"]),
            some=data["some"] and Some(**data["some"] | {"words": tuple(data["some"]["words"])}),
            prompt=data["prompt"],
            prompts=data["prompts"],
            undoable=data["undoable"],
            sole=data["sole"] and SoleMove(**data["sole"]),
            words=data["words"],
            sealed=data["sealed"] and Move(**data["sealed"]),
            events=tuple(
                News(**event | {"pause": event["pause"] and cls.from_json(event["pause"])})
                for event in data["events"]
            ),
            heard=data["heard"],
            result=result,
        )


@lru_cache(maxsize=16)  # each reader of a move is sent the same players
def _players_to_json(players: tuple[Player, ...]) -> list[dict[str, Any]]:
    return [player._asdict() for player in players]
