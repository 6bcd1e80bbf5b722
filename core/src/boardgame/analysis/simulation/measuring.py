"""Playing one game while watching it. It is a loop of its own, so `loop.run` pays nothing."""

from collections.abc import Sequence
from typing import Any

from attrs import define

from boardgame.analysis.simulation.opening import Choice, Opener
from boardgame.play.loop import BOT_SEED_BITS, Chooser, NextSeed, choose_move
from boardgame.play.referee import Referee
from boardgame.play.standings import Standing, rank_scores

QUARTERS = (1, 2, 3)
NOBODY = -1
NAMES = (  # of a game's measures, in the CSV and in `differences`
    "margin",
    "relative_margin",
    "lead_changes",
    "leader_wins_25",
    "leader_wins_50",
    "leader_wins_75",
    "choices",
    "branching",
)


@define
class Measures:
    """How one finished game went."""

    margin: Any  # a number, or None with only one side
    relative_margin: float | None
    lead_changes: int
    leader_wins: list[float | None]  # after each of the quarters; None with no leader
    choices: int
    branching: float | None
    counts: dict[str, float]

    def by_name(self) -> dict[str, Any]:
        leads = [self.margin, self.relative_margin, self.lead_changes, *self.leader_wins]
        return dict(zip(NAMES, [*leads, self.choices, self.branching], strict=True))


class Watch:
    """Follows the lead and the choices of one game. A side is a team, or a seat that has none."""

    def __init__(self, referee: Referee, opener: Opener, metrics: bool, moves: bool) -> None:
        self.referee, self.opener = referee, opener
        self.follows_lead, self.keeps_choices = metrics, moves
        self.stays = metrics or moves  # whether it plays on after the opening
        self.kept: list[Choice] = []  # the bots' real choices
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
        """Play as `loop.run` would while there is anything to watch. Return how many moves."""
        referee, turns, opener = self.referee, self.referee.turns, self.opener
        while self.made < most and not turns.over and (self.stays or opener.left):
            seat = turns._waiting[0] if turns._waiting else turns.current
            moves = referee.options(seat)
            is_choice = len(moves) > 1
            if is_choice:
                self.choices += 1
                self.options += len(moves)
            if opener.left and moves:
                move = opener.move(seat, moves, next_seed(BOT_SEED_BITS) if is_choice else 0)
            else:
                move = choose_move(referee, seat, moves, choosers[seat], next_seed)
                if is_choice and self.keeps_choices:
                    self.kept.append((seat, tuple(moves), move))
            referee.play(seat, move)
            self.made += 1
            if self.follows_lead and self._update_scores():
                self._note_leader()
        return self.made

    def measures(self, standings: Sequence[Standing]) -> Measures:
        leaders = [side for _, side in self.leads if side != NOBODY]
        changes = [at for at in range(1, len(leaders)) if leaders[at] != leaders[at - 1]]
        margin = self._margin(standings)
        size = sum([abs(one.score[0]) for one in standings]) / len(standings)
        return Measures(
            margin,
            margin / size if size and margin is not None else None,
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
