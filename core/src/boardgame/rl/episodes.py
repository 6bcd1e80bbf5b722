"""The matches of an environment: the moves that no agent is asked for, the end, and rendering."""

import json
from collections.abc import Sequence

from boardgame.errors import InputError
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.play.kinds import HUMAN
from boardgame.play.plan import Plan
from boardgame.play.standings import Standing

RENDER_MODES = ("ansi", "human")


def agent_names(match: Match) -> list[str]:
    return [f"player_{seat}" for seat in range(len(match.names))]


class Episodes:
    """This plays one match after another. Agents have the seats whose kind is "human"."""

    def __init__(self, max_moves: int, play_forced: bool) -> None:
        self._max_moves, self._play_forced = max_moves, play_forced
        self._match: Match | None = None
        self._events_shown = 0

    @property
    def match(self) -> Match:
        if self._match is None:
            raise InputError("No match has started. Call reset() first.")
        return self._match

    def start(self, plan: Plan, seed: int) -> None:
        self._match, self._events_shown = Match(plan, seed), 0

    def moves(self, seat: int) -> Sequence[str]:
        """Return a seat's legal moves; none once the match is cut short."""
        match = self.match
        return match.course.legal.get(seat, ()) if len(match.course.steps) < self._max_moves else ()

    def play_until_asked(self) -> int | None:
        """Play for the bots, and forced moves, up to the seat whose agent must be asked.

        `None` means that the match is over, or cut short.
        """
        match = self.match
        while match.course.legal and len(match.course.steps) < self._max_moves:
            seat = next(iter(match.course.legal))  # the first that is active
            is_agent = match.plan.kinds[seat] == HUMAN
            if is_agent and not self._play_forced:
                return seat
            moves = match.moves(seat)
            if is_agent and len(moves) > 1:
                return seat
            match.play(seat, moves[0] if len(moves) == 1 else match.think(seat))
        return None

    def rewards(self) -> dict[int, float]:
        """Return each seat's reward, once the match is over."""
        return {standing.seat: self._reward(standing) for standing in self.match.standings()}

    def render(self, mode: str | None) -> str | None:
        if mode is None:
            return None
        match = self.match
        events = match.events(None, self._events_shown)
        self._events_shown += len(events)
        language = Language().of(match.game, agent_names(match))
        text = "\n".join([*map(language.say, events), json.dumps(match.view(None))])
        if mode == "ansi":
            return text
        print(text)
        return None

    def _reward(self, standing: Standing) -> float:
        """Return the share of the win, or the main score, negated if less of it is better."""
        if self.match.game.reward == "win":
            return standing.won
        score = standing.score
        this, more = self.match.plan.scoring.rank([score, (score[0] + 1, *score[1:])])
        return float(-score[0] if this < more else score[0])
