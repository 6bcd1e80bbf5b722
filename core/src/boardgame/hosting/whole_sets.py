"""A choice of several items as one move, so that nobody sees the steps in the middle of it."""

from collections.abc import Callable

from boardgame.game.questions import DONE, SomeChoice
from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Some
from boardgame.match.match import Match


def open_set(match: Match) -> Some | None:
    """Return what is left to pick, if the match waits for a choice of several items."""
    return None if match.over else left_to_pick(match.course.referee.question)


def left_to_pick(question: object) -> Some | None:
    if not isinstance(question, SomeChoice):
        return None
    made, most = len(question.picked), len(question.words)
    most = most if question.most is None else min(most, question.most)
    some = Some(question.verb, tuple(question.left), max(question.fewest - made, 0), most - made)
    return some if some.most else None


def only_move(match: Match, seat: int) -> str | None:
    """Return an active seat's move, if it has only one way to answer."""
    if some := open_set(match):
        is_forced = some.fewest == len(some.words) or (
            some.fewest == some.most and len(set(some.words)) == 1
        )
        return some.move(some.words[: some.fewest]) if is_forced else None
    moves = match.moves(seat)
    return moves[0] if len(moves) == 1 else None


def whole_move(match: Match, seat: int, choose: Callable[[Match], str]) -> str:
    """Return the move that `choose` gives. For a set it is asked for each pick, on a copy."""
    if not (some := open_set(match)):
        return choose(match)
    match, picked = match.copy(), []
    while (move := choose(match)) != DONE:
        picked.append(last_word(move))
        if len(picked) == some.most:
            break  # the last pick would run the script on, and might roll real dice
        match.play(seat, move)
    return some.move(picked)
