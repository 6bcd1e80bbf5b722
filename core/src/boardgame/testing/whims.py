"""How the players of a trial behave. Hypothesis makes them up, and is fond of the odd ones."""

from random import Random

from attrs import frozen

from boardgame.errors import BoardgameError
from boardgame.testing.installing import pip_install
from boardgame.testing.promises import Step
from boardgame.testing.trial import Chooser, Trial


@frozen
class Whim:
    """An opening in which the players keep to a pattern. After it they play at random."""

    pattern: tuple[int, ...] = (0,)  # places in the list of moves, over and over
    length: int = 0
    forfeits: tuple[tuple[int, int], ...] = ()  # after how many moves, and who
    first: int = 0

    def chooser(self, seed: int, most: int) -> Chooser:
        rng, forfeits = Random(seed), dict(self.forfeits)

        def choose(trial: Trial) -> Step | None:
            count, remaining = len(trial.steps), trial.referee.turns.remaining
            seat = rng.choice(trial.referee.active)
            moves = trial.moves(seat)
            if count >= most:
                return None
            if count in forfeits:  # 0 is the seat that is to move
                return remaining[(remaining.index(seat) + forfeits[count]) % len(remaining)], None
            if count < self.length:
                return seat, moves[self.pattern[count % len(self.pattern)] % len(moves)]
            return seat, rng.choice(moves)

        return choose


def make_up(count: int, seed: int) -> list[Whim]:
    try:
        import hypothesis
        from hypothesis import strategies as some
    except ImportError:
        raise BoardgameError(
            "Checking a game needs Hypothesis, from the extra `check`. Install it with: "
            "{install} hypothesis",
            install=pip_install(),
        ) from None

    whims: list[Whim] = []
    forfeit = some.tuples(some.integers(0, 12) | some.integers(0, 200), some.integers(0, 3))

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(
        some.lists(some.integers(-3, 8), min_size=1, max_size=5).map(tuple),
        some.integers(0, 80),
        some.lists(forfeit, min_size=1, max_size=3).map(tuple),
        some.integers(0, 11),
    )
    def note(
        pattern: tuple[int, ...], length: int, forfeits: tuple[tuple[int, int], ...], first: int
    ) -> None:
        whims.append(Whim(pattern, length, forfeits, first))

    note()
    Random(seed).shuffle(whims)
    return whims
