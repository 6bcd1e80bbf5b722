"""What a player may change about the table. It lasts from one match to the next."""

from attrs import define, field

from boardgame.hosting.seats import BOT_SECONDS, PACES
from boardgame.words import Phrase
from boardgame_cli.screen.guard import InputGuard
from boardgame_cli.table.memory import Memory


@define
class Preferences:
    pace: int = 1
    blinks: bool = True
    guard: InputGuard = field(factory=InputGuard)
    memory: Memory = field(factory=Memory)

    @classmethod
    def recall(cls, memory: Memory) -> "Preferences":
        return cls(memory.get("pace", 1) % len(PACES), memory.get("blinks", True), memory=memory)

    @property
    def seconds(self) -> float:
        return BOT_SECONDS * list(PACES.values())[self.pace][1]

    @property
    def pace_name(self) -> Phrase:
        return list(PACES.values())[self.pace][0]

    def change_pace(self, step: int, round_again: bool = False) -> None:
        pace = self.pace + step
        self.pace = pace % len(PACES) if round_again else min(max(pace, 0), len(PACES) - 1)
        self.memory.set(pace=self.pace)

    def turn_blinking(self) -> None:
        self.blinks = not self.blinks
        self.memory.set(blinks=self.blinks)
