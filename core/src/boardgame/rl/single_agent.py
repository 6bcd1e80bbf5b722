"""The Gymnasium environment, with one agent and bots at the other seats."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from attrs import evolve
from gymnasium import Env, spaces

from boardgame.errors import IllegalMove, InputError
from boardgame.match.match import Match
from boardgame.play.kinds import HUMAN, Entrant, bot_names, with_functions
from boardgame.play.names import check_seat
from boardgame.play.plan import Plan
from boardgame.play.seeds import checked_seed
from boardgame.rl.encoding import Encoding
from boardgame.rl.episodes import RENDER_MODES, Episodes


class SingleAgentEnvironment(Env[Any, Any]):
    """One seat's side of a game. An episode is a whole match, and its reward comes at the end."""

    # Gymnasium reads it from the class, and wants a frame rate even for text.
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        sample: Match,
        max_moves: int,
        render_mode: str | None,
        play_forced: bool,
        bots: Entrant | Sequence[Entrant],
        seat: int | None,
    ) -> None:
        self.plan, self._encoding = sample.plan, Encoding(sample)
        self._episodes = Episodes(max_moves, play_forced)
        is_for_all = isinstance(bots, str) or callable(bots)
        listed: Any = [bots] if is_for_all else bots
        registry, kinds = with_functions(self.plan.registry, listed)
        self.plan = evolve(self.plan, registry=registry)
        self._bots = _checked_bots(self.plan, kinds[0] if is_for_all else kinds)
        self._fixed_seat = None if seat is None else check_seat(seat, len(sample.names))
        self._seat = 0
        self._unseeded: object = None  # the generator, if no seed was given for it
        self._has_ended = False  # as far as the agent has been told
        self.render_mode = render_mode
        self.moves = self._encoding.moves
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = self._encoding.observation_space()

    @property
    def match(self) -> Match:
        """The match under way, to look into or to save. It is not for the agent's eyes."""
        return self._episodes.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """A seed settles the seat, the dice and the bots, also for later resets with none."""
        seed = None if seed is None else checked_seed(seed)
        if seed is None and self._np_random in (None, self._unseeded):
            self._np_random = None  # Gymnasium makes a fresh one, so that forked workers differ
            self._unseeded = self.np_random
        super().reset(seed=seed)
        seats = len(self.plan.names)
        seat = int(self.np_random.integers(seats)) if self._fixed_seat is None else self._fixed_seat
        from_agent = (HUMAN, *self._bots)
        plan = evolve(self.plan, kinds=from_agent[-seat:] + from_agent[:-seat])
        self._episodes.start(
            plan, int.from_bytes(self.np_random.bytes(16)) if seed is None else seed
        )
        self._seat, self._has_ended = seat, False
        self._episodes.play_until_asked()
        return self._report(illegal_action=False)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """A random legal move stands in for an action that the mask forbids, and the info says so.

        Gymnasium expects every action of the space to be taken. To end the match instead would
        pay an agent whose rewards are negative, and to do nothing would hang one with no mask.
        """
        match, legal = self.match, self._episodes.moves(self._seat)
        if self._has_ended:
            raise IllegalMove("The match is over. Call reset() for another.")
        move = self._encoding.move(action)
        is_illegal = bool(legal) and move not in legal
        if is_illegal:
            move = legal[int(self.np_random.integers(len(legal)))]
        if legal:
            match.play(self._seat, move)
        self._has_ended = self._episodes.play_until_asked() is None
        reward = self._episodes.rewards()[self._seat] if match.over else 0.0
        observation, info = self._report(is_illegal)
        return observation, reward, match.over, self._has_ended and not match.over, info

    def action_masks(self) -> Any:
        """Whether each action is legal, under the name that sb3-contrib looks for."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """Show what a spectator has been told since the last call, and now sees."""
        return self._episodes.render(self.render_mode)

    def _mask(self) -> Any:
        """`reset` cannot report that a match is over already, so then any action is allowed."""
        legal = self._episodes.moves(self._seat)
        if legal or self._has_ended:
            return self._encoding.mask(legal)
        return np.ones(len(self.moves), np.int8)

    def _report(self, illegal_action: bool) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._mask(), "seat": self._seat, "illegal_action": illegal_action}
        return self._encoding.observation(self.match, self._seat), info


def _checked_bots(plan: Plan, bots: str | Sequence[str]) -> tuple[str, ...]:
    """Return the kind of bot at each other seat."""
    others = len(plan.names) - 1
    kinds = (bots,) if isinstance(bots, str) else tuple(bots)
    for kind in kinds:
        if plan.bot(kind) is None:
            raise InputError(
                '"{kind}" is not a bot. Choose from: {names}.',
                kind=kind,
                names=bot_names(plan.registry, plan.game),
            )
    if isinstance(bots, str):
        return kinds * others
    if len(kinds) != others:
        raise InputError(
            "bots= lists {count} for {others} other {others:seat|seats}. "
            "List one bot for each, or give one name for all.",
            count=len(kinds),
            others=others,
        )
    return kinds
