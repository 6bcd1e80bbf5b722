"""Playing one game while measuring it. It is a loop of its own, so `loop.run` pays nothing."""

from collections.abc import Sequence
from typing import Any

from attrs import define

from boardgame.play.loop import Chooser, NextSeed, choose_move
from boardgame.play.referee import Referee
from boardgame.play.standings import Standing, rank_scores

QUARTERS = (1, 2, 3)
NOBODY = -1


@define
class Measures:
    """How one finished game went."""

    margin: Any  # a number, or None with only one side
    lead_changes: int
    leader_wins: list[float | None]  # after each of the quarters; None with no leader
    choices: int
    branching: float | None
    counts: dict[str, float]


class Watch:
    """Follows the lead and the choices of one game. A side is a team, or a seat that has none."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        plan = referee.plan
        self.sides: list[int] = [
            (plan.team_of(seat) or 0) if plan.teams else seat for seat in range(len(plan.names))
        ]
        self.made = 0
        self.choices = 0
        self.options = 0  # summed over the choices
        self.scores: list[Any] = [()] * len(plan.names)  # by seat, after the last move
        self.leads: list[tuple[int, int]] = [(0, NOBODY)]  # from which move, which side

    def run(self, choosers: Sequence[Chooser | None], next_seed: NextSeed, most: int) -> int:
        """Play the game that `loop.run` would, and return how many moves were made."""
        referee, turns = self.referee, self.referee.turns
        while self.made < most and not turns.over:
            seat = turns._waiting[0] if turns._waiting else turns.current
            moves = referee.options(seat)
            if len(moves) > 1:
                self.choices += 1
                self.options += len(moves)
            referee.play(seat, choose_move(referee, seat, moves, choosers[seat], next_seed))
            self.made += 1
            if self._update_scores():
                self._note_leader()
        return self.made

    def measures(self, standings: Sequence[Standing]) -> Measures:
        leaders = [side for _, side in self.leads if side != NOBODY]
        changes = [at for at in range(1, len(leaders)) if leaders[at] != leaders[at - 1]]
        return Measures(
            self._margin(standings),
            len(changes),
            [self._leaders_win(quarter, standings) for quarter in QUARTERS],
            self.choices,
            self.options / self.choices if self.choices else None,
            self.referee.table._counts or {},
        )

    def _update_scores(self) -> bool:
        """Read the scores, and return whether any changed. Only changed ones are checked."""
        state, scores, changed = self.referee.state, self.scores, False
        for seat in range(len(scores)):
            score: Any = state.score(seat)
            if type(score) is not tuple or score != scores[seat] or not score:
                scores[seat], changed = self.referee.score(seat), True
        return changed

    def _note_leader(self) -> None:
        places: Sequence[Any] = rank_scores(self.referee.plan, self.scores.copy())
        best = min(places)
        leader = self.sides[places.index(best)]
        if places.count(best) > 1:
            for seat, side in enumerate(self.sides):
                if side != leader and places[seat] == best:
                    leader = NOBODY
        if leader != self.leads[-1][1]:
            self.leads.append((self.made, leader))

    def _leaders_win(self, quarter: int, standings: Sequence[Standing]) -> float | None:
        move = (quarter * self.made + 3) // 4
        leader = [side for since, side in self.leads if since <= move][-1]
        return None if leader == NOBODY else standings[self.sides.index(leader)].won

    def _margin(self, standings: Sequence[Standing]) -> Any:
        """Return the gap between the first two sides. A team has its best member's score."""
        places: Any = rank_scores(self.referee.plan, [one.score for one in standings])
        order: list[Any] = sorted([(one.rank, places[one.seat], one.seat) for one in standings])
        first = order[0][2]
        for entry in order:
            if self.sides[entry[2]] != self.sides[first]:
                ahead: Any = standings[first].score
                behind: Any = standings[entry[2]].score
                return abs(ahead[0] - behind[0])
        return None
