"""The default opponent at a table: the best bot that answers in about a second."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median
from time import monotonic, thread_time

from boardgame.bots.horizon import LEAST_MOVES, LONGEST_PLAYOUT
from boardgame.bots.search import MOST_MOVES, PLAYOUTS
from boardgame.errors import InputError
from boardgame.play.kinds import bot_names
from boardgame.play.loop import run
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.scripts import start_referee
from boardgame.plugins.blame import FAILURES

ANSWER_SECONDS = 1.0
SMALLER_BUDGETS = (200, 60)
TIMING_SECONDS = 0.25
TIMED_PLAYOUTS = 15
MOVES_BETWEEN = 3  # from the start of one timed playout to that of the next
MOST_KEPT = 1000

_chosen: dict[tuple[object, ...], str] = {}  # by the game, its setup and its scoring


def default_bot(plan: Plan) -> str:
    """Return the game's own `greedy`, or else as much `search` as the game is quick enough for."""
    game, plain = plan.game, bot_names(plan.registry, plan.game)[0]
    try:
        bot = plan.bot(plain)
    except InputError:  # its own greedy is for another scoring, and it cannot be imagined
        return "random"
    if not game.can_imagine or (bot and bot.own):
        return plain
    search = plan.bot("search")
    if not search or search.own:  # the cost of a game's own search is unknown
        return plain
    key = game.name, game.rules, repr(plan.setup), plan.scoring.name
    if len(_chosen) > MOST_KEPT:
        _chosen.clear()
    return _chosen.get(key) or _chosen.setdefault(key, _quick_search(plan) or plain)


def _quick_search(plan: Plan) -> str | None:
    """Return the strongest `search` that is quick enough. A game that fails here has none."""
    try:
        timings = list(islice(_timed_playouts(plan), TIMED_PLAYOUTS))
    except FAILURES:
        return None
    if not timings:
        return None
    seconds, moves = map(median, zip(*timings, strict=True))
    budgets = {"search": min(PLAYOUTS, MOST_MOVES / moves)}
    budgets |= {f"search:{playouts}": playouts for playouts in SMALLER_BUDGETS}
    return next((kind for kind in budgets if budgets[kind] * seconds <= ANSWER_SECONDS), None)


def _timed_playouts(plan: Plan) -> Iterator[tuple[float, int]]:
    """Yield the seconds and the moves of playouts, along a random game that nobody hears.

    They are seconds of the processor, so that a busy machine makes the same choice.
    """
    rng, deadline = Random(0), monotonic() + TIMING_SECONDS
    while True:
        match = start_referee(plan, plan.fresh_dice(rng))
        while not match.turns.over:
            began = thread_time()
            imagined = match.imagine(match.active[0], plan.fresh_dice(rng), False)
            made = _play_out(imagined, rng, deadline)
            if monotonic() > deadline:
                return
            yield thread_time() - began, made
            run(match, [None] * match.table.seats, rng.getrandbits, MOVES_BETWEEN)
        if monotonic() > deadline:
            return


def _play_out(match: Referee, rng: Random, deadline: float) -> int:
    """Play at random for about as long as a playout of `search`, and return the moves made."""
    plan, seats, last_round = match.plan, range(match.table.seats), match.turns._round
    scores, made = list(map(match.score, seats)), 0
    least = LEAST_MOVES * len(seats) if plan.sides > 1 else LONGEST_PLAYOUT
    while not match.turns.over and made < LONGEST_PLAYOUT and monotonic() < deadline:
        stride = 1 + made // 4
        run(match, [None] * len(seats), rng.getrandbits, stride)
        made += stride
        if plan.estimate:
            if made > plan.game.horizon or match.turns._round > last_round:
                break
        elif made >= least and list(map(match.score, seats)) != scores:
            break
    return max(made, 1)
