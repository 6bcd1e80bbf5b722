"""Splitting each seat's result into skill, the others' choices and luck.

Two of the three are measured, and the third is what is left. Where chance is rare, as with a deal
of cards, luck is measured. Where it comes every turn, the choices are, which is far less noisy.
"""

from collections.abc import Container, Sequence

from attrs import frozen

from boardgame.analysis.reviewing.choices import Choice
from boardgame.analysis.reviewing.figures import Figure, Sample, total
from boardgame.analysis.reviewing.judging import Chances, Judgement
from boardgame.analysis.reviewing.results import Errors, Performance, Verdict
from boardgame.match.record import Step

LEAST_LOSS = 0.03
ERRORS_CLEAR = 2.5  # a match has hundreds of choices, so two would flag too many by chance
ERRORS_FOR_A_VERDICT = 2.5


def is_mistake(choice: Choice) -> bool:
    return choice.loss.value >= LEAST_LOSS and choice.loss.is_above_zero(ERRORS_CLEAR)


@frozen(kw_only=True)
class Accounts:
    names: Sequence[str]
    steps: Sequence[Step]
    judgements: Sequence[Judgement]
    chances: Sequence[Chances]  # of each position, the last included
    first: Chances  # before any deal
    sign: int  # -1 if less is better
    is_over: bool
    is_dealt: bool  # chance was drawn before the first move
    has_chance: bool  # then, or at any step
    weighs_luck: bool  # luck was measured, and not play
    is_open_duel: bool  # two play against each other, and nothing is hidden

    def performance(self, seat: int) -> tuple[Performance, Figure]:
        """Return a seat's account, and the first chance that it adds up from."""
        first, end = self.first[seat], self.chances[-1][seat]
        skill, is_alone = self._skill(seat), len(self.names) == 1
        if self.weighs_luck:
            dealt = self.chances[0][seat]
            later = total(one.luck[seat] for one in self.judgements if one.luck)
            luck = later + (dealt - first if self.is_dealt else Figure())
            measured = later + (dealt if self.is_dealt else Figure())
            play = end - dealt - later
            others = play - skill
        else:
            measured = play = skill if is_alone else self._play(seat)
            luck = end - first - play
            others = Figure() if is_alone else play - skill
        if self.weighs_luck and self._is_own_doing(others):
            skill, others = play, Figure()
        elif is_alone:  # anything left is what the bots could not foresee
            first, others = Figure(first.value + others.value, first.variance), Figure()
        accuracy = self._accuracy(seat)
        return Performance(
            seat=seat,
            name=self.names[seat],
            skill=skill.value,
            others=others.value,
            luck=luck.value,
            error=Errors(skill.error, others.error, luck.error),
            verdict=self._verdict(end - first, luck, 4 * measured.variance + first.variance),
            accuracy=accuracy.value,
            accuracy_error=accuracy.error,
        ), first

    def _own_choices(self, seat: int) -> list[Choice]:
        pairs = zip(self.steps, self.judgements, strict=False)
        return [one.choice for step, one in pairs if one.choice and _is_own(step, seat)]

    def _skill(self, seat: int) -> Figure:
        """Sum the losses. Small ones keep their signs, so noise cancels, but hide no clear one."""
        choices = self._own_choices(seat)
        small = total(one.skill for one in choices if not is_mistake(one))
        if self.sign * small.value > 0:
            small = Figure(0.0, small.variance)
        clear = total(one.skill for one in choices if is_mistake(one))
        return clear + small + self._forfeits(seat, [seat])

    def _play(self, seat: int) -> Figure:
        """Sum what everyone's choices did for the seat, against those that were expected."""
        effects = total(one.choice.effects[seat] for one in self.judgements if one.choice)
        return effects + self._forfeits(seat, range(len(self.names)))

    def _forfeits(self, seat: int, leavers: Container[int]) -> Figure:
        return total(
            self.chances[at + 1][seat] - self.chances[at][seat]
            for at, step in enumerate(self.steps)
            if step.move is None and step.seat in leavers
        )

    def _is_own_doing(self, others: Figure) -> bool:
        """Return whether a loss that no single choice showed must be the player's own.

        Alone, or in an open duel, the others' choices can only give.
        """
        loss = Figure(-self.sign * others.value, others.variance)
        return (len(self.names) == 1 or self.is_open_duel) and loss.is_above_zero(ERRORS_CLEAR)

    def _accuracy(self, seat: int) -> Figure:
        """Each choice counts alike here, however little was still at stake."""
        sample = Sample()
        for choice in self._own_choices(seat):
            sample.add(1 - choice.edge, is_ending=True)
        return sample.figure if sample.count else Figure(1.0)

    def _verdict(self, change: Figure, luck: Figure, variance: float) -> Verdict:
        """Say whether luck or play did more towards the change from the first chance."""
        if not self.is_over:
            return "unclear"
        had_choices = any(step.choices != 1 for step in self.steps)
        if not (had_choices and self.has_chance):
            return "luck" if self.has_chance else "play"
        way = 1 if change.value > 0 else -1
        lead = way * (2 * luck.value - change.value)  # of luck over play
        for size, its_variance in ((change.value, change.variance), (lead, variance)):
            if not Figure(abs(size), its_variance).is_above_zero(ERRORS_FOR_A_VERDICT):
                return "unclear"
        return "luck" if lead > 0 else "play"


def _is_own(step: Step, seat: int) -> bool:
    return step.seat == seat and not step.by
