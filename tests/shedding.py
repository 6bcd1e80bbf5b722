"""A script that draws nothing: players drop items in secret, and the others race to object."""

from attrs import define

from boardgame import Pile, Script


def shedding(items=("tin", "tin", "tin", "gold"), fewest=0, most=3):
    @define
    class Shedding(Script):
        hands: list[Pile]
        dropped: Pile
        turns_left: int = 4

        @classmethod
        def start(cls, setup, table):
            return cls([Pile(items, seen_by=seat) for seat in range(table.seats)], Pile())

        async def turn(self, seat, table):
            for item in await table.choose_some(seat, "drop", self.hands[seat], fewest, most):
                self.hands[seat].move(item, self.dropped)
            others = [other for other in table.turns.playing if other != seat]
            await table.choose_first(
                others, lambda other: ["allow", "object"], passing="allow", prompt="Any objection?"
            )
            self.turns_left -= 1
            if not self.turns_left:
                table.end()

        def forfeit(self, seat, table):
            pass

        def score(self, seat):
            return (-len(self.hands[seat]),)

    return Shedding
