"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import field, frozen

from boardgame import Between, InputError

MOST_NOTES = 10_000


@frozen
class Setup:
    casinos: Annotated[int, Between(2, 20)]
    minimum: Annotated[int, Between(1)]
    dice_per_player: Annotated[int, Between(1, 50)]
    rounds: Annotated[int, Between(1, 100)]
    notes: dict[Annotated[int, Between(1)], Annotated[int, Between(0, MOST_NOTES)]] = field()
    neutral_dice: Annotated[int, Between(0, 50)]

    @notes.validator
    def _count_notes(self, _: object, notes: dict[int, int]) -> None:
        if not 1 <= (count := sum(notes.values())) <= MOST_NOTES:
            raise InputError(
                "the pile needs 1 to {most:,} notes, not {count:,}", most=MOST_NOTES, count=count
            )
