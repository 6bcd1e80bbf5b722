"""What kind of match this was, which decides how it is judged."""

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
    steps, guide = match.course.steps, guide_of(match.plan)
    has_secrets, strayed = False, []
    for step, then in zip(steps, match.walk(), strict=False):
        referee = then.course.referee
        has_secrets = has_secrets or referee.is_asking or not referee.is_seen_alike()
        if guide and step.move and step.choices > 1 and len(strayed) < MOST_ASKED:
            decision = Decision(referee, step.seat, then.moves(step.seat), 0, then.course.log.told)
            strayed.append(ask_bot(guide, decision) != step.move)
    has_secrets = has_secrets and not match.game.once_public
    slips = min(sum(strayed) / len(strayed), MOST_SLIPS) if strayed and has_secrets else 0.0
    draws = sum(bool(step.chance) for step in steps)
    is_alone_with_chance = len(match.names) == 1 and bool(draws or match.course.opening)
    return Survey(has_secrets, draws <= RARE * len(steps) and not is_alone_with_chance, slips)
