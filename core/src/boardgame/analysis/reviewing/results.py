"""What a review finds."""

from typing import Any, Literal

from attrs import asdict, frozen

from boardgame.errors import InputError

Verdict = Literal["luck", "play", "unclear"]


@frozen
class Mistake:
    number: int  # of the step, from 1
    seat: int
    move: str
    better: str
    loss: float


@frozen
class Errors:
    """The half-width of a 95% interval for each part of a result."""

    skill: float
    others: float
    luck: float


@frozen
class Performance:
    """One seat's match: its first chance, plus `skill`, `others` and `luck`, is its result."""

    seat: int
    name: str
    skill: float
    others: float
    luck: float
    error: Errors
    verdict: Verdict
    accuracy: float  # 1 if no other move did better than theirs, with each choice counting alike
    accuracy_error: float


@frozen(kw_only=True)
class Review:
    """A bot's estimates. With `reward` "score", each chance to win is an expected score."""

    game: str
    over: bool
    reward: Literal["win", "score"]
    chances: tuple[tuple[float, ...], ...]  # before the deal and after each step, by seat
    chance_errors: tuple[tuple[float, ...], ...]  # the half-width of each one's 95% interval
    mistakes: tuple[Mistake, ...]  # the worst first
    players: tuple[Performance, ...]
    compiled: bool  # whether a build of the game did the work

    def to_json(self) -> dict[str, Any]:
        return {
            **asdict(self, recurse=False),
            "chances": list(map(list, self.chances)),
            "chance_errors": list(map(list, self.chance_errors)),
            "mistakes": list(map(asdict, self.mistakes)),
            "players": list(map(asdict, self.players)),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        if "chance_errors" not in data:
            raise InputError("That review is from an older version. Review the match again.")
        players = [one | {"error": Errors(**one["error"])} for one in data["players"]]
        parts: dict[str, Any] = {
            "chances": tuple(map(tuple, data["chances"])),
            "chance_errors": tuple(map(tuple, data["chance_errors"])),
            "mistakes": tuple(Mistake(**one) for one in data["mistakes"]),
            "players": tuple(Performance(**one) for one in players),
        }
        return cls(**data | parts)
