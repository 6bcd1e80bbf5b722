"""How far a seat is ahead of its best rival, by the scoring in force."""

from math import fsum, sqrt

from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.standings import Score, rank_scores

LARGEST = 1e100
COUNTABLE = 2.0**53  # adding 1 to a float as large as this changes nothing
LUCK = 0.2  # how far final scores may stray, as a part of what is still to be scored


def finite(number: float) -> float:
    """Clamp a number so that it can be summed. Infinities of both signs would add up to NaN."""
    return float(max(-LARGEST, min(number, LARGEST)))


def score_sign(plan: Plan, score: Score) -> int:
    """Return 1 if more of a score's first part is better, and otherwise -1."""
    less, more = rank_scores(plan, [(0, *score[1:]), (1, *score[1:])])
    return 1 if more <= less else -1


def sides_of(match: Referee) -> list[int]:
    """Return each seat's team, or with no teams the seat itself."""
    plan = match.plan
    return [plan.team_of(seat) or 0 if plan.teams else seat for seat in range(len(plan.names))]


def chance_from_scores(match: Referee, seat: int, sign: int) -> float:
    """Turn a game's estimates of the final scores into the seat's chance to win."""
    finals: dict[int, tuple[float, float]] = {}  # by side: the best estimate, and what is to come
    sides = sides_of(match)
    for one, side in enumerate(sides):
        if one not in match.leavers:
            final = finite(match.estimate(one))
            own = final, abs(final - sign * finite(match.score(one)[0]))
            finals[side] = max(finals.get(side, own), own)
    chances = dict.fromkeys(finals, 1.0)
    for side, (final, to_come) in finals.items():
        for other, (its_final, its_to_come) in finals.items():
            if other != side:
                lead, luck = final - its_final, LUCK * (to_come + its_to_come)
                chances[side] *= 0.5 + 0.5 * lead / (sqrt(lead * lead + luck * luck) or 1.0)
    return chances.get(sides[seat], 0.0) / fsum(chances.values())


class Lead:
    """Measures leads in the positions that follow from one."""

    def __init__(self, match: Referee, seat: int) -> None:
        plan, score = match.plan, match.score(seat)
        self.signs: list[int] = []  # whether more of each part is better, worse or neither
        for part in range(len(score)):
            value = score[part] if abs(score[part]) < COUNTABLE else 0
            tried = [(*score[:part], one, *score[part + 1 :]) for one in (value, value + 1)]
            now, more = rank_scores(plan, tried)
            self.signs.append(int(more < now) - int(now < more))
        self.side_of = sides_of(match)

    def scores(self, match: Referee) -> list[Score]:
        return [match.score(seat) for seat in range(match.table.seats)]

    def of(self, seat: int, scores: list[Score], leavers: tuple[int, ...]) -> list[float]:
        """Return the best score of the seat's side, less the best of any rival who is left.

        The score itself follows, to break ties: where all play together, there is never a lead.
        """
        own: list[float] = []
        rival: list[float] = []
        for other, score in enumerate(scores):
            signed = [sign * finite(part) for sign, part in zip(self.signs, score, strict=False)]
            if self.side_of[other] == self.side_of[seat]:
                own = max(own, signed)
            elif other not in leavers:
                rival = max(rival, signed)
        lead = [part - (rival[at] if at < len(rival) else 0.0) for at, part in enumerate(own)]
        return lead + own
