"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated, Literal

from attrs import field, frozen

from boardgame import Between, InputError

Faces = tuple[Annotated[int, Between(1, 6)], ...]


def _each_once(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(numbers))


@frozen
class Setup:
    pieces_per_player: Annotated[int, Between(1, 9)]
    arm_length: Annotated[int, Between(4, 10)]
    enter_on: Faces = field(converter=_each_once)
    roll_again_on: Faces = field(converter=_each_once)
    castles: bool
    finish: Literal["bounce", "exact"]
    safe_squares: tuple[Annotated[int, Between(0)], ...] = field(converter=_each_once)
    void_third_six: bool
    roll_again_on_capture: bool
    roll_again_on_finish: bool
    tries_to_enter: Annotated[int, Between(1, 3)] = 1
    play_for_places: bool = False
    teams: bool = field(default=False)

    @enter_on.validator
    def _some_face_enters(self, _: object, faces: Faces) -> None:
        if not faces:
            raise InputError("no piece could ever leave its base; list at least one face")

    @roll_again_on.validator
    def _some_face_passes(self, _: object, faces: Faces) -> None:
        if len(set(faces)) == 6:
            raise InputError("the turn would never pass; list five faces at most")

    @safe_squares.validator
    def _within_an_arm(self, _: object, distances: tuple[int, ...]) -> None:
        if max(distances, default=0) > 2 * self.arm_length:
            raise InputError(
                "each is from 0 to {most}, twice the length of an arm, not {given}",
                most=2 * self.arm_length,
                given=max(distances),
            )

    @teams.validator
    def _not_for_places(self, _: object, teams: bool) -> None:
        if teams and self.play_for_places:
            raise InputError(
                "teams do not play on for places; turn off `teams` or `play_for_places`"
            )


def teams_of(setup: Setup, seats: int) -> list[tuple[int, int]] | None:
    """L25: partners sit opposite each other."""
    if not setup.teams:
        return None
    if seats != 4:
        raise InputError(
            "Ludo in teams takes 4 players, not {seats}. Seat four, or turn off teams.", seats=seats
        )
    return [(0, 2), (1, 3)]


def partner_of(seat: int) -> int:
    return (seat + 2) % 4
