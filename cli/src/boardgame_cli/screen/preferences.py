"""What a player may change about the table. It lasts from one match to the next."""

from attrs import define, field

from boardgame.words import Phrase
from boardgame_cli.screen.guard import InputGuard

PACES = (  # the seconds that each of a bot's moves takes at least
    (Phrase("slow"), 1.8),
    (Phrase("normal"), 0.9),
    (Phrase("fast"), 0.3),
    (Phrase("instant"), 0.0),
)


@define
class Preferences:
    pace: int = 1
    blinks: bool = True
    guard: InputGuard = field(factory=InputGuard)

    @property
    def seconds(self) -> float:
        return PACES[self.pace][1]

    @property
    def pace_name(self) -> Phrase:
        return PACES[self.pace][0]

    def change_pace(self, step: int, round_again: bool = False) -> None:
        pace = self.pace + step
        self.pace = pace % len(PACES) if round_again else min(max(pace, 0), len(PACES) - 1)
