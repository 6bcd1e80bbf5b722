"""A `greedy` that works out the odds of its turn, and an estimate of a position for `search`.

A box that is left open is worth its *par*, so filling it gains its points less its par. The bot
makes the move with the highest expected gain over the rolls that it has left. On its last turn
against opponents, the win comes first.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import fsum

from boardgame import Decision
from boardgame_classics.yacht.boxes import BOXES, DICE, FACES, points_for
from boardgame_classics.yacht.rules import Yacht
from boardgame_classics.yacht.setup import Setup
from boardgame_classics.yacht.telling import kept_by
from boardgame_classics.yacht.view import View

# SETS lists every set of up to five dice, smallest first. For each set, ONE_MORE and ONE_FEWER
# give the places in SETS of the sets that have one die more, and one die fewer.
SETS = [dice for n in range(DICE + 1) for dice in combinations_with_replacement(FACES, n)]
PLACE = {dice: place for place, dice in enumerate(SETS)}
ONE_MORE = [[PLACE[tuple(sorted((*s, face)))] for face in FACES] for s in SETS if len(s) < DICE]
ONE_FEWER = [sorted({PLACE[s[:at] + s[at + 1 :]] for at in range(len(s))}) for s in SETS]
ROLLS = SETS[len(ONE_MORE) :]

# A box's par is a multiple of its `solo_average`. The multiple starts at these values when all
# boxes are open, and falls to 1 for the last box.
OPENING_PAR = {"fullhouse": 1.9, "fourkind": 2.1, "little": 2.1, "big": 2.2, "yacht": 4.5}


def greedy(decision: Decision) -> str:
    view: View = decision.view
    if not view.has_rolled:
        return "roll"
    boxes = tuple([box for box in BOXES if box not in view.sheets[decision.seat]])

    def gain(move: str) -> float:
        if move.startswith("score "):
            box = move.removeprefix("score ")
            return points_for(box, view.dice, view.setup) - par(view.setup, box, len(boxes))
        return keep_gains(view.setup, boxes, view.rolls_left)[PLACE[tuple(kept_by(move))]]

    if len(boxes) > 1 or len(view.sheets) == 1:
        return max(decision.moves, key=gain)
    chances = win_chances(view, decision.seat, boxes[0], decision.moves)
    if chances.get(f"score {boxes[0]}") == 1:
        return f"score {boxes[0]}"
    return max(decision.moves, key=lambda move: (chances[move], gain(move)))


def win_chances(view: View, seat: int, box: str, moves: list[str]) -> dict[str, float]:
    """Return each move's share of the win, on the seat's last turn.

    While a rival has yet to play, only a sure win counts.
    """
    rivals = [sheet for other, sheet in enumerate(view.sheets) if other != seat]
    best = max([highest_total(view.setup, sheet) for sheet in rivals])
    needed = best - sum(view.sheets[seat].values())
    is_last = all(len(sheet) == len(BOXES) for sheet in rivals)

    def share(points: float) -> float:
        return 1.0 if points > needed else 0.5 if points == needed else 0.0

    by_set = before_rolling([share(points) for points in points_by_roll(view.setup, box)])
    for _ in range(view.rolls_left - 1):
        by_set = before_rolling(with_best_keep(by_set))
    chances: dict[str, float] = {}
    for move in moves:
        if move.startswith("score "):
            chance = share(float(points_for(box, view.dice, view.setup)))
        else:
            chance = by_set[PLACE[tuple(kept_by(move))]]
        chances[move] = chance if is_last or chance == 1 else 0.0
    return chances


def highest_total(setup: Setup, sheet: dict[str, int]) -> float:
    to_come = [max(points_by_roll(setup, box)) for box in BOXES if box not in sheet]
    return sum(sheet.values()) + fsum(to_come)


def estimate(game: Yacht, seat: int) -> float:
    """Add up the points so far, the par of the open boxes, and this turn's expected gain.

    The turn is judged by the dice that were kept, so that one roll's luck cannot mislead `search`.
    """
    boxes = tuple(game.open_boxes(seat))
    points = game.score(seat)[0] + fsum([par(game.setup, box, len(boxes)) for box in boxes])
    if seat != game.turn or game.rolls_left == game.setup.rolls:
        return points
    gains = keep_gains(game.setup, boxes, game.rolls_left + 1)
    return points + gains[PLACE[tuple(game.dice[: game.kept])]]


def par(setup: Setup, box: str, open_boxes: int) -> float:
    share_open = (open_boxes - 1) / (len(BOXES) - 1)
    return solo_average(setup, box) * (1 + (OPENING_PAR.get(box, 1) - 1) * share_open)


@lru_cache(maxsize=256)
def solo_average(setup: Setup, box: str) -> float:
    """Return the average score of a turn that is spent on this box alone."""
    gains = points_by_roll(setup, box)
    for _ in range(setup.rolls - 1):
        gains = with_best_keep(before_rolling(gains))
    return before_rolling(gains)[0]


@lru_cache(maxsize=256)
def points_by_roll(setup: Setup, box: str) -> list[float]:
    return [float(points_for(box, list(roll), setup)) for roll in ROLLS]


def roll_gains(setup: Setup, boxes: tuple[str, ...], rolls_left: int) -> list[float]:
    """Return the gain to expect from playing each of `ROLLS` as well as possible."""
    if rolls_left:
        return with_best_keep(keep_gains(setup, boxes, rolls_left))
    pars = [par(setup, box, len(boxes)) for box in boxes]
    by_box = [
        [points - its_par for points in points_by_roll(setup, box)]
        for box, its_par in zip(boxes, pars, strict=True)
    ]
    return [max(gains) for gains in zip(*by_box, strict=True)]


@lru_cache(maxsize=64)
def keep_gains(setup: Setup, boxes: tuple[str, ...], rolls_left: int) -> list[float]:
    """Return the gain to expect from keeping each of `SETS` and rolling the rest."""
    return before_rolling(roll_gains(setup, boxes, rolls_left - 1))


def before_rolling(by_roll: list[float]) -> list[float]:
    """A set of dice is worth the mean of the six sets that one more die can make of it."""
    by_set = [0.0] * len(ONE_MORE) + by_roll
    for place in reversed(range(len(ONE_MORE))):
        by_set[place] = fsum([by_set[larger] for larger in ONE_MORE[place]]) / len(FACES)
    return by_set


def with_best_keep(by_set: list[float]) -> list[float]:
    """A roll is worth the best of the sets that can be kept from it."""
    best = by_set.copy()
    for place, smaller_sets in enumerate(ONE_FEWER):
        for smaller in smaller_sets:
            best[place] = max(best[place], best[smaller])
    return best[len(ONE_MORE) :]
