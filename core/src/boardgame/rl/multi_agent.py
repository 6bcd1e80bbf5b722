"""The PettingZoo environment, with an agent at every seat."""

from random import Random, SystemRandom
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from boardgame.errors import IllegalMove
from boardgame.match.match import Match
from boardgame.play.seeds import checked_seed
from boardgame.rl.encoding import Encoding
from boardgame.rl.episodes import RENDER_MODES, Episodes, agent_names


class Environment(AECEnv):  # type: ignore[misc]
    """A game's AEC environment. An agent that is out stays until the end, for its reward."""

    def __init__(
        self, sample: Match, max_moves: int, render_mode: str | None, play_forced: bool
    ) -> None:
        super().__init__()
        self.plan, self._encoding = sample.plan, Encoding(sample)
        self._episodes = Episodes(max_moves, play_forced)
        self._seeds: Random | None = None  # until a seed is given, so that forks differ
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{sample.game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = agent_names(sample)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.moves = self._encoding.moves
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {agent: self._space() for agent in self._seats}

    @property
    def match(self) -> Match:
        """The match under way, to look into or to save. It is not for the agents' eyes."""
        return self._episodes.match

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed settles this match, and those that later resets with none will start."""
        if seed is None:
            seed = (self._seeds or SystemRandom()).getrandbits(128)
        else:
            seed = checked_seed(seed)
            self._seeds = Random(f"resets/{seed}")
        self._episodes.start(self.plan, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, Any]:
        episodes, seat = self._episodes, self._seats[agent]
        return {
            "observation": self._encoding.observation(episodes.match, seat),
            "action_mask": self._encoding.mask(episodes.moves(seat)),
        }

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        match, agent = self._episodes.match, self.agent_selection
        if not self.agents:
            raise IllegalMove("The match is over. Call reset() for another.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        match.play(self._seats[agent], self._encoding.move(action))
        self._play_on()

    def render(self) -> str | None:
        """Show what a spectator has been told since the last call, and now sees."""
        return self._episodes.render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _play_on(self) -> None:
        seat = self._episodes.play_until_asked()
        if seat is None:
            self._end()
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _end(self) -> None:
        active = self.match.active
        self.agent_selection = self.possible_agents[active[0] if active else 0]
        if active:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        for seat, reward in self._episodes.rewards().items():
            self.rewards[self.possible_agents[seat]] = reward
        self._accumulate_rewards()

    def _space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=self._encoding.observation_space(),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )
