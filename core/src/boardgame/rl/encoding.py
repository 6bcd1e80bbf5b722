"""A game's moves as actions and its views as arrays, with the checks of what it declares."""

import operator
from collections.abc import Iterable
from typing import Any, NoReturn

import numpy as np
from gymnasium import spaces

from boardgame.errors import IllegalMove, InputError, PluginError
from boardgame.game import Game
from boardgame.inputs.values import quote
from boardgame.match.match import Match
from boardgame.plugins.blame import exit_as_failure, raised_by
from boardgame.words import Phrase, clip

_LARGEST = float(np.finfo(np.float32).max)
_TO_DECLARE = {
    "all_moves": Phrase("all_moves=, a function from (setup, seats) to every move there can be"),
    "observe": Phrase("observe=, a function from (view, seat) to a fixed number of numbers"),
}


def check_ready(game: Game) -> None:
    if lacking := [what for name, what in _TO_DECLARE.items() if getattr(game, name) is None]:
        raise InputError(
            "{game} is not ready for learning. Add to its Game(...):\n{lacking:lines}",
            game=game.title,
            lacking=lacking,
        )


class Encoding:
    """An encoding serves every match that has the setup and the seats of a sample match."""

    def __init__(self, sample: Match) -> None:
        self._plugin = sample.plan.plugin
        self.moves = self._all_moves(sample)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._lowest, self._highest = self._bounds(sample, self._observed(sample, 0).size)
        self.observation(sample, 0)

    def observation_space(self) -> spaces.Box:
        """Return the space. A range with no width is widened by 1, or Gymnasium would warn."""
        highest = self._highest + (self._lowest == self._highest)
        return spaces.Box(self._lowest, highest, dtype=np.float32)

    def observation(self, match: Match, seat: int) -> Any:
        numbers = self._observed(match, seat)
        if numbers.size != self._lowest.size:
            raise PluginError(
                "observe() gave {size} numbers, and earlier {usual}. Always return as many.",
                size=numbers.size,
                usual=self._lowest.size,
            ).blame(self._plugin)
        # This is quicker than `.all()` on a short array. NaN is within no bounds.
        if 0 in (numbers >= self._lowest).tobytes() or 0 in (numbers <= self._highest).tobytes():
            self._refuse_outlier(numbers)
        return numbers

    def mask(self, legal: Iterable[str]) -> Any:
        mask = bytearray(len(self.moves))  # quicker to fill than an array
        for move in legal:
            if move not in self._actions:
                raise PluginError(
                    'the move "{move}" is legal, but all_moves() lacks it. Add it there.',
                    move=move,
                ).blame(self._plugin)
            mask[self._actions[move]] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, action: Any) -> str:
        if type(action) is int and 0 <= action < len(self.moves):
            return self.moves[action]
        try:
            return self.moves[range(len(self.moves)).index(operator.index(action))]
        except (TypeError, ValueError):
            raise IllegalMove(
                "There is no action {action}. Actions count from 0 to {last}.",
                action=quote(action),
                last=len(self.moves) - 1,
            ) from None

    def _all_moves(self, sample: Match) -> tuple[str, ...]:
        assert sample.game.all_moves
        with exit_as_failure(self._plugin):
            moves = tuple(sample.game.all_moves(sample.setup, len(sample.names)))
        if {type(move) for move in moves} != {str} or len(set(moves)) < len(moves):
            raise PluginError(
                "all_moves() gave {moves}. Return every move once, as a string.",
                moves=clip(repr(moves)),
            ).blame(self._plugin)
        return moves

    def _bounds(self, sample: Match, size: int) -> tuple[Any, Any]:
        """Return each number's lowest and highest. By default they are those of a float32."""
        given: Any = [(-_LARGEST, _LARGEST)] * size
        if sample.game.observation_bounds:
            with exit_as_failure(self._plugin):
                given = sample.game.observation_bounds(sample.setup, len(sample.names))
        try:
            pairs = np.array([(lowest, highest) for lowest, highest in given], np.float64)
            lowest, highest = pairs.reshape(len(pairs), 2).T
        except (TypeError, ValueError, OverflowError):
            raise PluginError(
                "observation_bounds() gave {bounds}. Return a list of (lowest, highest) pairs.",
                bounds=quote(given),
            ).blame(self._plugin) from None
        if len(pairs) != size:
            raise PluginError(
                "observation_bounds() gave {pairs} {pairs:pair|pairs}, and observe() {size} "
                "{size:number|numbers}. Return one pair for each number.",
                pairs=len(pairs),
                size=size,
            ).blame(self._plugin)
        if not (in_order := lowest <= highest).all():
            index = int(in_order.argmin())
            raise PluginError(
                "observation_bounds() gave {pair} at index {index}. "
                "Give two numbers, the lowest first.",
                pair=f"({lowest[index]:g}, {highest[index]:g})",
                index=index,
            ).blame(self._plugin)
        return _as_float32(lowest), _as_float32(highest)

    def _observed(self, match: Match, seat: int) -> Any:
        observe = match.plan.game.observe
        assert observe
        try:
            given = observe(match.course.referee.view(seat), seat)
        except SystemExit as error:
            raise raised_by(self._plugin, error) from error
        try:
            if type(given) is list:  # quicker, as it expects no rows
                return np.fromiter(given, np.float32, len(given))
            numbers = np.array(given, np.float32)
        except (TypeError, ValueError):
            numbers = None
        if numbers is None or numbers.ndim != 1:
            self._refuse_numbers(given)
        return numbers

    def _refuse_outlier(self, numbers: Any) -> NoReturn:
        if not np.isfinite(numbers).all():
            self._refuse_numbers(numbers.tolist())
        index = int(((numbers < self._lowest) | (numbers > self._highest)).argmax())
        raise PluginError(
            "observe() gave {number} at index {index}, where observation_bounds() allows "
            "{lowest} to {highest}. Fix the number, or widen its bounds.",
            number=str(numbers[index]),
            index=index,
            lowest=str(self._lowest[index]),
            highest=str(self._highest[index]),
        ).blame(self._plugin)

    def _refuse_numbers(self, given: object) -> NoReturn:
        raise PluginError(
            "observe() gave {numbers}. Return a flat list of finite numbers.",
            numbers=clip(repr(given)),
        ).blame(self._plugin)


def _as_float32(bounds: Any) -> Any:
    return bounds.clip(-_LARGEST, _LARGEST).astype(np.float32)
