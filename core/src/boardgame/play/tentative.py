"""Whether a move may be taken back: the rules must say so, and it must teach its player nothing."""

from collections.abc import Sequence
from random import Random

from boardgame.game import Dice, Log
from boardgame.game.secrets import count_unknown
from boardgame.play.no_chance import DrewChance, NoChance
from boardgame.play.referee import Referee
from boardgame.plugins.blame import FAILURES

WORLDS = 50  # that a move is tried in, to see whether it shows a secret that is in no pile


def imagine(referee: Referee, seat: int, seed: int = 0) -> Referee:
    """Return a position that the seat cannot tell from this one."""
    return referee.imagine(seat, Dice(Random(seed)))


def try_out(referee: Referee, seat: int, moves: Sequence[str]) -> Referee | None:
    """Return a copy after the steps of one move, or `None` if that move is not tentative there.

    It is not if it draws chance, or turns up a card of a pile or the dice of a cup.
    """
    if referee.open_seat != seat:
        return None
    other = referee.copy(NoChance())
    other.listen(Log(referee.plan.names))
    try:
        for move in moves:
            if move not in other.moves(seat):
                return None
            other.table._is_tentative = False
            other.play(seat, move)
    except (DrewChance, *FAILURES):  # a fault of the rules is reported when the move is made
        return None
    if not other.table._is_tentative:
        return None
    return other if count_unknown(other.state, seat) >= count_unknown(referee.state, seat) else None


def is_tentative(referee: Referee, seat: int, moves: Sequence[str], has_shuffled: bool) -> bool:
    """Return whether the rules call a move tentative, and the seat learns nothing by it."""
    if not (after := try_out(referee, seat, moves)):
        return False
    if not referee.plan.game.can_imagine:  # so only a game that seems to hide nothing is trusted
        return not has_shuffled and referee.is_seen_alike()
    shown = _shown(after, seat)
    for seed in range(WORLDS):
        other = try_out(imagine(referee, seat, seed), seat, moves)
        if not other or _shown(other, seat) != shown:
            return False
    return True


def _shown(referee: Referee, seat: int) -> object:
    assert referee.table._log
    events = referee.table._log.heard[seat]
    return referee.view(seat), referee.active, referee.moves(seat), events
