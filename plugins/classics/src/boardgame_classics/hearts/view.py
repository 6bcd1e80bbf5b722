"""What a player sees."""

from attrs import define

from boardgame_classics.hearts.tricks import SEATS, Trick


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

    def players_of(self, number: int) -> list[int]:
        """Return who played each card of a trick. Tricks count from 0, and the open one is last."""
        is_open = number == len(self.tricks)
        leader = self.leader if is_open else self.tricks[number].leader
        return [(leader + place) % SEATS for place in range(len(self.trick) if is_open else SEATS)]


@define
class ReorderedView(View):
    """The view of a hand in which a turn has not gone to the left."""

    players: list[int]  # who played each card of this hand, in order

    def players_of(self, number: int) -> list[int]:
        return self.players[number * SEATS : (number + 1) * SEATS]
