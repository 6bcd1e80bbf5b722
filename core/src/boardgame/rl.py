"""A game as a PettingZoo environment, for training agents. It needs the extra `rl`."""

import json
import operator
from random import Random
from typing import Any

from boardgame.engine import Engine, SetupSource, installed_engine
from boardgame.errors import IllegalMove, InputError, PluginError
from boardgame.inputs.values import check_type, checked_count, quote
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.play.seeds import checked_seed
from boardgame.play.standings import Standing
from boardgame.plugins.blame import exit_as_failure, raised_by
from boardgame.words import Phrase, choices, clip

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as missing:
    raise ImportError(
        "boardgame.rl needs PettingZoo. Install it with: pip install pettingzoo"
    ) from missing

__all__ = ["env"]

_RENDER_MODES = ("ansi", "human")
_TO_DECLARE = {
    "all_moves": Phrase("all_moves=, a function from (setup, seats) to every move there can be"),
    "observe": Phrase("observe=, a function from (view, seat) to a fixed number of numbers"),
}


def env(
    game: str,
    players: int | None = None,
    *,
    setup: SetupSource = None,
    preset: str | None = None,
    first: int = 0,
    turn_order: str | None = None,
    scoring: str | None = None,
    dice: str = "fair",
    max_moves: int = 100_000,
    render_mode: str | None = None,
    engine: Engine | None = None,
) -> "Environment":
    """An AEC environment. Agent "player_N" has seat N, and action N is the move `moves[N]`."""
    check_type("engine", engine, Engine | None)
    engine = engine or installed_engine()
    declared = engine.game(game)
    if lacking := [what for name, what in _TO_DECLARE.items() if getattr(declared, name) is None]:
        raise InputError(
            "{game} is not ready for learning. Add to its Game(...):\n{lacking:lines}",
            game=declared.title,
            lacking=lacking,
        )
    if render_mode not in (None, *_RENDER_MODES):
        raise InputError(
            'No render mode "{mode}". {choices}',
            mode=clip(render_mode),
            choices=choices(str(render_mode), _RENDER_MODES),
        )
    sample = engine.start(
        game,
        players,
        setup=setup,
        preset=preset,
        seed=0,
        first=first,
        turn_order=turn_order,
        scoring=scoring,
        dice=str(dice),
    )
    return Environment(sample, checked_count("max_moves", max_moves), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """A game's AEC environment. Agents stay until the rewards: one that is out may yet rank."""

    def __init__(self, sample: Match, max_moves: int, render_mode: str | None) -> None:
        super().__init__()
        self._plan, self._max_moves = sample._plan, max_moves
        self._match: Match | None = None
        self._seeds = Random()
        self._events_shown = 0
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{sample.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(sample.names))]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}

        assert sample.game.all_moves
        with exit_as_failure(sample._plan.plugin):
            self.moves = tuple(sample.game.all_moves(sample.setup, len(sample.names)))
        self._actions = {move: action for action, move in enumerate(self.moves)}
        if len(self._actions) < len(self.moves) or {type(move) for move in self.moves} != {str}:
            raise PluginError(
                "all_moves() gave {moves}. Return every move once, as a string.",
                moves=clip(repr(self.moves)),
            )._blame(self._plan.plugin)
        self._size = self._numbers(sample, 0).size
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {agent: self._space() for agent in self._seats}

    @property
    def match(self) -> Match:
        """The match under way, to look into or to save. It is not for the agents' eyes."""
        if self._match is None:
            raise InputError("No match has started. Call reset() first.")
        return self._match

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed settles this match, and those that later resets with none will start."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            seed = checked_seed(seed)
            self._seeds.seed(f"resets/{seed}")
        self._match, self._events_shown = Match(self._plan, seed), 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._update_agents()

    def observe(self, agent: str) -> dict[str, Any]:
        match, seat = self.match, self._seats[agent]
        numbers = self._numbers(match, seat)
        if numbers.size != self._size:
            raise PluginError(
                "observe() gave {size} numbers, and earlier {usual}. Always return as many.",
                size=numbers.size,
                usual=self._size,
            )._blame(self._plan.plugin)
        mask = np.zeros(len(self.moves), np.int8)
        for move in match.moves(seat) if match.played < self._max_moves else ():
            if move not in self._actions:
                raise PluginError(
                    'the move "{move}" is legal, but all_moves() lacks it. Add it there.',
                    move=move,
                )._blame(self._plan.plugin)
            mask[self._actions[move]] = 1
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        match, agent = self.match, self.agent_selection
        if not self.agents:
            raise IllegalMove("The match is over. Call reset() for another.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            move = self.moves[range(len(self.moves)).index(operator.index(action))]
        except (TypeError, ValueError):
            raise IllegalMove(
                "There is no action {action}. Actions count from 0 to {last}.",
                action=quote(action),
                last=len(self.moves) - 1,
            ) from None
        match.play(self._seats[agent], move)
        self._update_agents()

    def render(self) -> str | None:
        """What a spectator has been told since the last call, and now sees."""
        if self.render_mode is None:
            return None
        match = self.match
        events = match.events(None, self._events_shown)
        self._events_shown += len(events)
        language = Language().of(match.game, self.possible_agents)
        text = "\n".join([*map(language.say, events), json.dumps(match.view(None))])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _update_agents(self) -> None:
        match = self.match
        active = match.active
        self.agent_selection = self.possible_agents[active[0] if active else 0]
        if active and match.played >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        if not active:
            self.terminations = dict.fromkeys(self.agents, True)
            for standing in match.standings():
                self.rewards[self.possible_agents[standing.seat]] = self._reward(standing)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _reward(self, standing: Standing) -> float:
        """The share of the win; or the score's first part, negated if less of it is better."""
        if self.match.game.reward == "win":
            return standing.won
        score = standing.score
        this, more = self._plan.scoring.rank([score, (score[0] + 1, *score[1:])])
        return float(-score[0] if this < more else score[0])

    def _numbers(self, match: Match, seat: int) -> Any:
        observe = self._plan.game.observe
        assert observe
        try:
            given = observe(match._referee.view(seat), seat)
        except SystemExit as error:
            raise raised_by(self._plan.plugin, error) from error
        try:
            numbers = _as_array(given)
        except (TypeError, ValueError):
            numbers = None
        if numbers is None or numbers.ndim != 1 or not _is_finite(numbers):
            raise PluginError(
                "observe() gave {numbers}. Return a flat list of finite numbers.",
                numbers=clip(repr(given)),
            )._blame(self._plan.plugin)
        return numbers

    def _space(self) -> spaces.Dict:
        most = float(np.finfo(np.float32).max)
        return spaces.Dict(
            observation=spaces.Box(-most, most, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )


def _as_array(numbers: Any) -> Any:
    if type(numbers) is list:
        return np.fromiter(numbers, np.float32, len(numbers))  # quicker, as it expects no rows
    return np.array(numbers, np.float32)


def _is_finite(numbers: Any) -> bool:
    """As `np.isfinite(numbers).all()`, which is slower on a short array."""
    return 0 not in np.isfinite(numbers).tobytes()
