"""What must hold at any one moment: the rules' answers, the optional functions and the bots."""

import json
from collections.abc import Callable
from functools import partial
from inspect import signature
from math import isfinite
from numbers import Real
from typing import Any

from boardgame.game import as_json, detach
from boardgame.game.rules import optional_method
from boardgame.inputs.values import is_list
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import bot_names
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.plugins.parts import PlayerKind
from boardgame.testing import promises
from boardgame.testing.promises import Fault, attempt, definition
from boardgame.testing.snapshots import ENGINE, difference, format_route
from boardgame.testing.tracing import more_time
from boardgame.testing.trial import Trial
from boardgame.words import Phrase, clip

VIEW_WORK, BOT_WORK = 20, 200
MOST_DESCRIBED = 12
MOST_SEARCHES = 20  # of a bot that looks ahead


def invariants(trial: Trial) -> None:
    check = optional_method(trial.referee.state, "check_invariants")
    attempt(promises.INVARIANTS, check, check)


def answers(trial: Trial) -> None:
    """Test that `moves`, `view` and `score` work for every seat, and change nothing."""
    referee, before = trial.referee, trial.snapshot()
    trial.context.charge(VIEW_WORK * (len(trial.seats) + 2))
    ask = partial(trial.read_only, promises.ANSWERS, before=before)
    ask(trial.own("moves"), lambda: [referee.moves(seat) for seat in referee.active])
    ask(trial.own("view"), lambda: [referee.view(seat) for seat in (None, *trial.seats)])
    ask(trial.own("score"), referee.results)


def consistency(trial: Trial) -> None:
    """The same question gets the same answer, and the state keeps no part of the engine."""
    referee = trial.referee
    for route, value in trial.context.snapshots.walk(referee.state):
        if isinstance(value, ENGINE):
            raise Fault(
                promises.COPIES,
                f"{format_route(route)} is the engine's {type(value).__name__}, which a copy must "
                "not take along. Use the one that each method is handed, and do not keep it.",
                definition(trial.own("start")),
            )
    for seat in trial.seats:
        trial.context.charge(VIEW_WORK * 3)
        _twice(trial.own("moves"), partial(referee.moves, seat))
        _twice(trial.own("score"), partial(referee.score, seat))
        _twice(trial.own("view"), partial(_json, trial, seat))


def _json(trial: Trial, seat: int) -> Any:
    view = as_json(trial.referee.view(seat))
    return attempt(promises.IS_JSON, trial.own("view"), lambda: json.loads(json.dumps(view)))


def _twice(own: Any, question: Callable[[], Any], promise: str = promises.ANSWERS) -> None:
    first, second = (attempt(promise, own, question) for _ in range(2))
    if first != second:
        place, one, other = difference(first, second, "its answer")
        raise Fault(
            promises.REPEATS,
            f"{getattr(own, '__name__', own)}() was asked twice in one position, and {place} was "
            f"{one} and then {other}. Work it out from its arguments alone.",
            definition(own),
        )


def extras(trial: Trial) -> None:
    """Test the optional functions that the game declares."""
    game, referee = trial.game, trial.referee
    trial.context.charge(VIEW_WORK * len(trial.seats))
    for standing in attempt(promises.ANSWERS, trial.own("score"), referee.results):
        attempt(promises.RENDERS, None, trial.language.score, standing.score)
    for seat in referee.active:
        _explain(trial, seat)
        if game.all_moves:
            _list_all(trial, seat, game.all_moves)
    for seat in trial.seats:
        if game.where:
            _say_where(trial, seat, game.where)
        if game.observe:
            _observe(trial, seat, game.observe)
        if (own := game.estimate) and not referee.turns.over:
            _need_numbers(own, [trial.read_only(promises.EXTRAS, own, own, referee.state, seat)])


def _explain(trial: Trial, seat: int) -> None:
    """`describe` is asked about legal moves, and `refusal` about whatever else may be typed."""
    legal, rng = trial.moves(seat), trial.rng()
    word = legal[0].split(" ")[0]
    known = list(trial.context.moves)
    wrong = ["", "?", word, f"{word} 0", f"{word} 999", f"{word} x", f"{legal[0]} 1"]
    wrong += rng.sample(known, min(len(known), 4))
    asked = {
        trial.game.describe: rng.sample(legal, min(len(legal), MOST_DESCRIBED)),
        trial.game.refusal: [move for move in wrong if move not in legal],
    }
    for own, moves in asked.items():
        for move in moves if own else ():
            assert own
            trial.context.charge(VIEW_WORK * 2)
            try:
                words = attempt(promises.EXTRAS, own, own, trial.referee.view(seat), seat, move)
                if not isinstance(words, str | Phrase | None):
                    detail = f"it gave {clip(repr(words))}. Return a string, a Phrase or None."
                    raise Fault(promises.EXTRAS, detail, definition(own))
                attempt(promises.RENDERS, own, trial.language.say, words or "")
            except Fault as fault:
                fault.detail = f'asked about the move "{move}": {fault.detail}'
                raise


def _say_where(trial: Trial, seat: int, own: Any) -> None:
    lines = attempt(promises.EXTRAS, own, own, trial.referee.view(seat), seat)
    if not (is_list(lines) and all(isinstance(line, str | Phrase) for line in lines)):
        detail = f"it gave {clip(repr(lines))}. Return a list of strings or Phrases."
        raise Fault(promises.EXTRAS, detail, definition(own))
    for line in lines:
        attempt(promises.RENDERS, own, trial.language.say, line)


def _list_all(trial: Trial, seat: int, own: Any) -> None:
    setup, seats = detach(trial.scenario.plan.setup), len(trial.seats)
    listed = attempt(promises.EXTRAS, own, lambda: set(own(setup, seats)))
    trial.context.charge(len(listed))
    if missing := [move for move in trial.moves(seat) if move not in listed]:
        detail = f'all_moves lacks "{missing[0]}", which moves() offers. List every move.'
        raise Fault(promises.EXTRAS, detail, definition(own))


def _observe(trial: Trial, seat: int, own: Any) -> None:
    numbers = attempt(promises.EXTRAS, own, lambda: list(own(trial.referee.view(seat), seat)))
    trial.context.charge(VIEW_WORK + len(numbers))
    _need_numbers(own, numbers)
    key = ("observed", trial.scenario.preset, len(trial.seats))
    length = trial.context.tried[key] = trial.context.tried[key] or len(numbers)
    if len(numbers) != length:
        detail = f"observe gave {length} numbers, and now {len(numbers)}. Always give as many."
        raise Fault(promises.EXTRAS, detail, definition(own))


def _need_numbers(own: Any, numbers: list[Any]) -> None:
    for number in numbers:
        if not (isinstance(number, Real) and isfinite(number)):
            detail = f"it gave {clip(repr(number))}, where a finite number is needed."
            raise Fault(promises.EXTRAS, detail, definition(own))


def bots(trial: Trial) -> None:
    """The game's own bots choose a legal move, the same each time, and touch nothing."""
    plan, referee = trial.scenario.plan, trial.referee
    if referee.turns.over or len(trial.moves(seat := referee.active[0])) < 2:
        return
    for name in bot_names(plan.registry, plan.game):
        kind, _ = plan.registry.find(PlayerKind, name, plan.game.name)
        if not (kind.game and kind.choose):
            continue
        trial.context.tried["bot", name] += 1
        if kind.imagines and trial.context.tried["bot", name] > MOST_SEARCHES:
            continue
        bot = plan.bot(f"{name}:8" if "playouts" in signature(kind.choose).parameters else name)
        think = partial(_think, trial, bot, seat, trial.rng().getrandbits(BOT_SEED_BITS))
        with more_time(trial.context.watchdog):
            trial.read_only(
                promises.EXTRAS, kind.choose, _twice, kind.choose, think, promises.EXTRAS
            )


def _think(trial: Trial, bot: Any, seat: int, seed: int) -> str:
    trial.context.charge(BOT_WORK)
    return ask_bot(bot, Decision(trial.referee, seat, trial.moves(seat), seed, trial.log.told))
