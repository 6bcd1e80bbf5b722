"""A trained policy as a bot."""

from collections.abc import Callable
from typing import Any

from boardgame.hosting.decisions import Moment
from boardgame.play.decision import NO_MOVE, Decision
from boardgame.rl.encoding import Encoding, check_ready


def bot(policy: Callable[[Any, Any], Any]) -> Callable[[Decision], str]:
    """Make a bot of `policy(observation, mask) -> action`, which gets what `env` would give it.

    For an action that the mask forbids, a random move is made, and counted as a fault.
    """

    def choose(decision: Decision) -> str:
        moment = Moment(decision)
        if (encoding := moment.plan.kept.get(Encoding)) is None:
            check_ready(moment.game)
            encoding = moment.plan.kept[Encoding] = Encoding(moment)
        action = policy(encoding.observation(moment, decision.seat), encoding.mask(decision.moves))
        move: str = encoding.move(action)
        return move if move in decision.moves else decision._give_up(NO_MOVE)

    choose.__name__ = getattr(policy, "__name__", "policy")
    return choose
