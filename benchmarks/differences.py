"""Whether a sweep's `differences` can be trusted, in a toy game whose truth is known."""

from attrs import define, frozen

from benchmarks.report import at_least, at_most
from boardgame import Difference, Engine, Game, Rules, Table, Turns, hookimpl

RUNS, GAMES, SEATS = 200, 200, 3


@frozen
class Setup:
    label: int = 0  # It changes nothing.
    wasted: int = 0  # So many dice are thrown away, which changes only who gets which.
    bonus: int = 0  # The last seat gets it.


@define
class Roll(Rules):
    """Each seat rolls a die, and the highest wins."""

    setup: Setup
    points: list[int]

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Roll":
        table.dice.rolls(setup.wasted)
        return cls(setup, [0] * table.seats)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return ["roll"]

    def play(self, seat: int, move: str, table: Table) -> None:
        self.points[seat] = table.dice.roll()
        if seat == SEATS - 1:
            self.points[seat] += self.setup.bonus
            table.end()
        table.turns.advance()

    def score(self, seat: int) -> tuple[int]:
        return (self.points[seat],)


class Plugin:
    @hookimpl
    def boardgame_games(self) -> list[Game]:
        return [Game(name="roll", title="Roll", players=(SEATS, SEATS), rules=Roll, setup=Setup)]


def true_differences(bonus: int) -> dict[str, float]:
    """Work out what a bonus changes, from all the ways that the dice can fall."""
    faces = range(1, 7)
    games = [(a, b, c + bonus) for a in faces for b in faces for c in faces]
    truth = {"score": bonus / SEATS, "seat 2 score": float(bonus)}
    for seat in range(SEATS):
        wins = sum((game[seat] == max(game)) / game.count(max(game)) for game in games)
        truth[f"seat {seat} win_rate"] = wins / len(games) - 1 / SEATS
    return truth | {"starter_advantage": truth["seat 0 win_rate"]}


def covers(one: Difference, truth: dict[str, float]) -> bool:
    assert one.low is not None
    assert one.high is not None
    return one.low - 1e-9 <= truth.get(one.measure, 0) <= one.high + 1e-9


def percent_covered(
    sweep: dict[str, list[int]], truth: dict[str, float], change: str = "", metrics: bool = False
) -> float:
    """Return in how many of 100 runs all the intervals, or all those of a `change`, hold."""
    engine, held = Engine([Plugin()]), 0
    for seed in range(RUNS):
        run = engine.simulate(
            "roll",
            ["random"] * SEATS,
            games=GAMES,
            seed=seed,
            workers=1,
            sweep=sweep,
            metrics=metrics,
        )
        held += all(covers(one, truth) for one in run.differences if change in one.change)
    return 100 * held / RUNS


def main() -> bool:
    same = 100 - percent_covered({"label": [0, 1]}, {}, metrics=True)
    disturbed = 100 - percent_covered({"wasted": [0, 3, 7]}, {}, metrics=True)
    paired = percent_covered({"bonus": [0, 1]}, true_differences(1))
    unpaired = percent_covered({"bonus": [0, 1], "wasted": [0, 3]}, true_differences(1), "bonus=1")
    return all(
        [
            at_most("percent of runs with a claim, for a setting that changes nothing", same, 5),
            at_most("  and for one that only disturbs the dice", disturbed, 5),
            at_least("percent of runs whose intervals all cover a known effect", paired, 92),
            at_least("  and with the dice disturbed too", unpaired, 92),
        ]
    )


if __name__ == "__main__":
    raise SystemExit(not main())
