"""What a player sees."""

from attrs import define

from boardgame_classics.hearts.tricks import Trick


@define
class View:
    """A spectator has no `hand`, `passed` or `received`."""

    target: int
    hand_number: int
    pass_to: int  # how many seats to the left this hand's cards go; 0 for no pass
    is_passing: bool
    waiting_for: list[int]  # empty once the hand is over
    hand: list[str]
    passed: list[str]
    received: list[str]
    leader: int
    trick: list[str]  # from the leader's card
    tricks: list[Trick]  # the finished ones of this hand
    hearts_broken: bool
    voids: list[str]  # by seat, the suits that it has shown it lacks
    taken: list[int]  # by seat, the points in this hand's tricks
    last_scores: list[int]  # by seat, what the last finished hand scored
    totals: list[int]
