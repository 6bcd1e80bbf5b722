"""What a review finds."""

from typing import Any, Literal

from attrs import asdict, frozen


@frozen
class Mistake:
    number: int  # of the step, from 1
    seat: int
    move: str
    better: str
    loss: float


@frozen
class Performance:
    """One seat's match: its chance at the start, plus `skill`, plus `luck`, is its result."""

    seat: int
    name: str
    skill: float
    luck: float


@frozen(kw_only=True)
class Review:
    """A bot's estimates. With `reward` "score", each chance to win is an expected score."""

    game: str
    over: bool
    reward: Literal["win", "score"]
    chances: tuple[tuple[float, ...], ...]  # at the start and after each step, by seat
    mistakes: tuple[Mistake, ...]  # the worst first
    players: tuple[Performance, ...]
    compiled: bool  # whether a build of the game did the work

    def to_json(self) -> dict[str, Any]:
        return {
            **asdict(self, recurse=False),
            "chances": list(map(list, self.chances)),
            "mistakes": list(map(asdict, self.mistakes)),
            "players": list(map(asdict, self.players)),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        parts: dict[str, Any] = {
            "chances": tuple(map(tuple, data["chances"])),
            "mistakes": tuple(Mistake(**one) for one in data["mistakes"]),
            "players": tuple(Performance(**one) for one in data["players"]),
        }
        return cls(**data | parts)
