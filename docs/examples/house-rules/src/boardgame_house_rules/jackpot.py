from typing import Annotated

from attrs import define, field, frozen

from boardgame import Between, Table
from boardgame_lasvegas import GAME, LasVegas, Setup


@frozen
class JackpotSetup(Setup):
    stake: Annotated[int, Between(0, 50_000)] = 10_000


@define(auto_attribs=False)  # only a `field()` is new state
class Jackpot(LasVegas):
    """Each casino adds the stake to a jackpot as it pays. A player alone at a casino takes it."""

    setup: JackpotSetup
    pot: int = field(default=0)

    def pay_out(
        self, notes: list[int], bets: list[int], players: tuple[int, ...], table: Table
    ) -> None:
        super().pay_out(notes, bets, players, table)
        self.pot += self.setup.stake
        for seat in players:
            if 0 < bets[seat] == sum(bets):
                table.say("{seat:name} takes the jackpot of ${pot:,}.", seat=seat, pot=self.pot)
                self.money[seat] += self.pot
                self.pot = 0


JACKPOT = GAME.variant(name="jackpot", title="Jackpot", rules=Jackpot, setup=JackpotSetup)
