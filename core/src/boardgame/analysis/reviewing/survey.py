"""What kind of match this was, which decides how it is judged."""

from statistics import fmean
from typing import NamedTuple

from boardgame.bots.playouts import guide_of
from boardgame.match.blaming import blames_game
from boardgame.match.match import Match
from boardgame.play.decision import Decision, ask_bot

RARE = 0.1  # chance is rare if at most this share of the steps drew any
MOST_SLIPS = 0.15
MOST_ASKED = 100  # choices, to see how often the players did as the guide would


class Survey(NamedTuple):
    has_secrets: bool
    is_chance_rare: bool
    slips: float


@blames_game
def survey(match: Match) -> Survey:
    """Look through a match.

    With all hands open, bots that always choose alike would make every chance 0 or 1. So in a
    game with secrets they slip, about as often as these players strayed from the game's own bot.
    """
    steps, is_hidden = match.course.steps, has_secrets(match)
    draws = sum(bool(step.chance) for step in steps)
    is_alone_with_chance = len(match.names) == 1 and match.course.has_chance
    is_rare = draws <= RARE * len(steps) and not is_alone_with_chance
    return Survey(is_hidden, is_rare, min(_straying(match), MOST_SLIPS) if is_hidden else 0.0)


def has_secrets(match: Match) -> bool:
    """Return whether a player ever knew what the others did not."""
    referees = (then.course.referee for then in match.walk())
    is_open = match.game.once_public or len(match.names) == 1
    return not is_open and any(one.is_asking or not one.is_seen_alike() for one in referees)


def _straying(match: Match) -> float:
    """Return the share of the first choices that were not those of the game's own bot."""
    guide, strayed = guide_of(match.plan), list[bool]()
    for step, then in zip(match.course.steps, match.walk(), strict=False):
        if not guide or len(strayed) == MOST_ASKED:
            break
        if step.move and step.choices > 1:
            course = then.course
            decision = Decision(
                course.referee, step.seat, then.moves(step.seat), 0, course.log.told
            )
            strayed.append(ask_bot(guide, decision) != step.move)
    return fmean(strayed) if strayed else 0.0
