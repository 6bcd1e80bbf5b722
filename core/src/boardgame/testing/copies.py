"""What bots rely on: `copy`, `imagine`, and that every offered move can be played."""

from random import Random
from typing import Any

from boardgame.game import Dice, as_json
from boardgame.game.rules import is_written, optional_method
from boardgame.match.record import Step
from boardgame.play.referee import Referee
from boardgame.testing import promises
from boardgame.testing.probes import VIEW_WORK, invariants
from boardgame.testing.promises import Fault, attempt, definition
from boardgame.testing.snapshots import difference
from boardgame.testing.trial import MOVE_WORK, RenderingLog, Trial

MOST_TRIED = 10  # moves at one moment; those that have been tried least go first
TWO_DECKS = "\nIf the game has several decks, give the piles of each a pack of their own."


def copies(trial: Trial) -> None:
    """Test that a copy is the same position, and that no real move has changed the last one."""
    own = trial.own("copy")
    _last_copy_unchanged(trial, promises.COPIES, own)
    other = trial.read_only(promises.COPIES, own, trial.referee.copy, trial.next_dice())
    trial.copies[promises.COPIES] = other.state, trial.context.snapshots.of(other.state)
    for seat in trial.seats:
        if differs := _compare(trial, other, seat, promises.COPIES, own, scores=True):
            detail = f"{differs} in its copy. Copy every field."
            raise Fault(promises.COPIES, detail, definition(own))


def every_move(trial: Trial) -> None:
    """Each move is made in a copy. One that fails there is then made in the match itself."""
    own, rng, tried = trial.own("copy"), trial.rng(), trial.context.moves
    offered = [(seat, move) for seat in trial.referee.active for move in trial.moves(seat)]
    rng.shuffle(offered)
    offered.sort(key=lambda step: tried[step[1]])
    before = trial.snapshot()
    for seat, move in offered[:MOST_TRIED]:
        tried[move] += 1
        trial.context.charge(MOVE_WORK * 3)
        other = attempt(promises.COPIES, own, trial.referee.copy, trial.next_dice())
        other.listen(RenderingLog(trial.scenario.plan.names, trial.language))
        made: list[Step] = []
        try:
            attempt(promises.COPIES, own, _try_move, other, seat, move, rng, made)
        except Fault as fault:
            _unchanged(trial, before, promises.COPIES, own)
            for step in made:
                trial.make(step)
            trial.run(invariants, _list_moves)
            fault.detail = f'"{move}" works in the match but not in its copy: {fault.detail}'
            raise
        trial.context.resignations.note(made[0], other)
    _unchanged(trial, before, promises.COPIES, own)


def _list_moves(trial: Trial) -> None:
    for seat in trial.referee.active:
        trial.moves(seat)


def _try_move(referee: Referee, seat: int, move: str, rng: Random, made: list[Step]) -> None:
    """Make the move, and the other seats' answers if it is part of an ask."""
    others = [other for other in referee.active if other != seat]
    question = referee.question
    for step in [Step(seat, move), *(Step(one, rng.choice(referee.moves(one))) for one in others)]:
        if referee.question is question:  # the first to speak up ends a race
            made.append(step)
            referee.play(step.seat, str(step.move))
    optional_method(referee.state, "check_invariants")()
    for active in referee.active:
        referee.moves(active)


def imagined_states(trial: Trial) -> None:
    """Test that a seat cannot tell what it imagines from the match, and can play on in it."""
    _last_copy_unchanged(trial, promises.IMAGINES, trial.own("imagine"))
    own, rng = trial.own("imagine"), trial.rng()
    for seat in trial.referee.active if trial.game.can_imagine else ():
        world = rng.getrandbits(64)
        other, again = (_imagine(trial, seat, Dice(Random(world))) for _ in range(2))
        if differs := _compare(trial, other, seat, promises.IMAGINES, own, scores=False):
            detail = (
                f"{differs} in what it imagines. If the seat may not know that, take it out of "
                "view(); if it may, keep it in imagine()."
            )
            raise Fault(promises.IMAGINES, detail, definition(own))
        one, two = (trial.context.snapshots.of(referee.state) for referee in (other, again))
        if one != two:
            place, first, second = difference(one, two, "self")
            raise Fault(
                promises.REPEATS,
                f"with the same dice, imagine() made {place} {first} and then {second}. Take all "
                "its chance from the dice that it is handed.",
                definition(own),
            )
        trial.copies[promises.IMAGINES] = again.state, two
        before, move = trial.snapshot(), rng.choice(trial.moves(seat))
        trial.context.charge(MOVE_WORK * 3)
        try:
            attempt(promises.IMAGINES, own, optional_method(other.state, "check_invariants"))
            attempt(promises.IMAGINES, own, _try_move, other, seat, move, rng, [])
        except Fault as fault:
            fault.promise = promises.IMAGINES
            fault.detail = f"in a match that seat {seat} imagines: {fault.detail}"
            if not is_written(trial.game.rules, "imagine"):
                fault.detail += TWO_DECKS
            raise
        _unchanged(trial, before, promises.IMAGINES, own)


def _imagine(trial: Trial, seat: int, dice: Dice) -> Referee:
    own = trial.own("imagine")
    trial.context.charge(MOVE_WORK * 2)
    return trial.read_only(promises.IMAGINES, own, trial.referee.imagine, seat, dice)


def _last_copy_unchanged(trial: Trial, promise: str, own: Any) -> None:
    state, before = trial.copies.pop(promise, (None, None))
    if (after := trial.context.snapshots.of(state)) != before:
        place, was, now = difference(before, after, "self")
        detail = f"a real move changed {place} from {was} to {now} in a copy. Copy that too."
        raise Fault(promise, detail, definition(own))


def _unchanged(trial: Trial, before: Any, promise: str, own: Any) -> None:
    if (after := trial.snapshot()) != before:
        place, was, now = difference(before, after, "self")
        detail = f"a move in a copy changed the real {place} from {was} to {now}. Copy that too."
        raise Fault(promise, detail, definition(own))


def _compare(trial: Trial, other: Referee, seat: int, promise: str, own: Any, scores: bool) -> str:
    """Say how the seat can tell the other state from the real one, if it can."""
    real = trial.referee
    trial.context.charge(VIEW_WORK * 3)

    def seen(referee: Referee) -> dict[str, Any]:
        score = referee.score(seat) if scores else None
        return {"view": as_json(referee.view(seat)), "moves": referee.moves(seat), "score": score}

    truth = attempt(promises.ANSWERS, trial.own("view"), seen, real)
    other_truth = attempt(promise, own, seen, real.copy(real.table.dice, other.state))
    for name, value in truth.items():
        if value != other_truth[name]:
            place, was, now = difference(value, other_truth[name], name)
            return f"seat {seat}'s {place} is {was} in the match, but {now}"
    return ""
