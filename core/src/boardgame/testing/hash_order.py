"""Checks that a game does not depend on the order of sets, by replaying in other processes."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve

from boardgame.game import Dice, Game, Log
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.seeds import seeded_rng
from boardgame.plugins.parts import Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.testing import promises
from boardgame.testing.promises import Fault, SeatMove, definition
from boardgame.testing.replays import visible_state
from boardgame.testing.snapshots import difference
from boardgame.testing.trial import Trial

_CHILD = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from boardgame.testing.hash_order import main; main()"
)

_MARK = "<boardgame answer>"


def compare(trials: Sequence[Trial], effort: float) -> bool:
    """Replay the trials, and raise the earliest `Fault`. False if the game cannot be imported."""
    try:
        matches = [(_bare(t.case.plan), t.case.seed, t.steps[: len(t.moments) - 1]) for t in trials]
        extras = [extra for t in trials[:1] for extra in t.case.plan.registry.extras]
        message = b"".join(map(pickle.dumps, (sys.path, extras, matches)))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    for hash_seed in "1234" if effort >= 1 else "12":
        done = subprocess.run(
            [sys.executable, "-P", "-c", _CHILD],
            input=message,
            capture_output=True,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        if done.returncode:
            return False
        answers = pickle.loads(bytes.fromhex(done.stdout.split(_MARK.encode())[1].decode()))
        pairs = zip(trials, answers, strict=True)
        if faults := [fault for pair in pairs if (fault := _first_difference(*pair))]:
            raise min(faults, key=lambda fault: len(fault.steps))
    return True


def _bare(plan: Plan) -> dict[str, Any]:
    """As much of a plan as the rules need, with nothing but their classes to import."""
    game = plan.game
    bare = Game(name=game.name, title="", players=game.players, rules=game.rules)
    teams = partial(_settled_teams, plan.teams)
    return {
        "game": evolve(bare, last_one_wins=game.last_one_wins, stand_in=game.stand_in, teams=teams),
        "ring": plan.ring,
        **{name: getattr(plan, name) for name in ("plugin", "setup", "names", "first", "dice")},
    }


def _settled_teams(teams: Sequence[Sequence[int]], *_: object) -> Sequence[Sequence[int]]:
    return teams


def _first_difference(trial: Trial, moments: list[dict[str, Any]]) -> Fault | None:
    for count, (here, there) in enumerate(zip(trial.moments, moments, strict=False)):
        for name, value in there.items():
            if value != here.get(name):
                place, was, now = difference(here.get(name), value, name)
                own = {"the moves": "moves", "the view": "view"}.get(name, "play")
                return Fault(
                    promises.REPEATS,
                    f"{place} is {was}, but {now} in another process. A set of strings has another "
                    "order in each, and so has hash(): use sorted(), a list or a dict.",
                    definition(trial.own(own)),
                    trial.case,
                    tuple(trial.steps[:count]),
                    shrinks=False,
                )
    return None


def main() -> None:
    """The other process. Its answer is marked, since the game may print, even at exit."""
    for extra in pickle.load(sys.stdin.buffer):
        extra.load()
    told = [_play(*match) for match in pickle.load(sys.stdin.buffer)]
    print(_MARK + pickle.dumps(told).hex() + _MARK, flush=True)


def _play(bare: dict[str, Any], seed: int, steps: list[SeatMove]) -> list[dict[str, Any]]:
    ring = bare.pop("ring")
    parts = {"turn_order": TurnOrder("", lambda _: ring), "scoring": Scoring("", lambda _: ring)}
    plan = Plan(registry=Registry([]), kinds=(), colours=(), **parts, **bare)  # type: ignore[arg-type]
    log, moments = Log(plan.names), []
    try:
        referee = Referee.start(plan, Dice(seeded_rng(seed, "dice")), log)
        moments.append(visible_state(referee, log))
        for seat, move in steps:
            referee.forfeit(seat) if move is None else referee.play(seat, move)
            moments.append(visible_state(referee, log))
    except Exception as error:
        moments.append({"the error": repr(error)})
    return moments
